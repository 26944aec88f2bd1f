//! What a connection may take of the host. `docs/hosting.md` states each of these.

use std::time::Duration;

use ratatui::layout::Size;

/// Connections that have no seat yet. One more pushes out the oldest from the address that has most.
pub const MOST_AT_THE_DOOR: usize = 64;
pub const BETWEEN_CONNECTIONS: Duration = Duration::from_millis(2);
/// Long enough to compare a fingerprint.
pub const LOGIN: Duration = Duration::from_secs(60);
/// A connection has one try.
pub const AFTER_A_WRONG_CODE: Duration = Duration::from_secs(1);

/// In bytes, counted afresh each second.
pub const MOST_INPUT: usize = 8 << 10;
/// What a request other than data counts as.
pub const A_REQUEST: usize = 32;
/// A larger window is drawn in its top left.
pub const LARGEST_WINDOW: Size = Size::new(320, 120);

/// For a guest to take in one frame.
pub const READING: Duration = Duration::from_secs(30);
/// Three that go unanswered drop the line.
pub const KEEPALIVE: Duration = Duration::from_secs(10);
/// For the last words to a guest, and again for them to hang up.
pub const PARTING: Duration = Duration::from_secs(1);

//! How long things stay on the table.

use std::time::Duration;

use crate::store::Pace;
use crate::tui::boards::Beat;

/// The next bot thinks during the pause, not after it.
pub fn pause(beat: Beat, pace: Pace) -> Option<Duration> {
    let milliseconds = match beat {
        Beat::None => return None,
        Beat::Move => 500,
        Beat::Result => 1000,
        Beat::Reading => 2000,
        Beat::Fanfare => 3000,
    };
    let percent = match pace {
        Pace::Slow => 200,
        Pace::Normal => 100,
        Pace::Fast => 45,
        Pace::Instant => return None,
    };
    Some(Duration::from_millis(milliseconds * percent / 100))
}

//! Signals that ask the program to end.

use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// Longer than the last attempt to save may take.
const GRACE: Duration = Duration::from_secs(8);

/// Calls `leave` at the first such signal. Should the program still be there after a while, because a
/// terminal or a pipe takes no more, the signal ends it as it would have.
pub fn on_leave(leave: impl FnOnce(i32) + Send + 'static) -> std::io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            thread::spawn(move || leave(signal));
            thread::sleep(GRACE);
            let _ = emulate_default_handler(signal);
        }
    });
    Ok(())
}

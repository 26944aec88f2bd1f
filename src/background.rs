//! Work on another thread: how it gets a front end's attention, and how it keeps out of the way.

use std::sync::Arc;

/// Called from another thread when there is something to collect.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// So that the bots at the table are not kept waiting.
pub fn on_one_core<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match rayon::ThreadPoolBuilder::new().num_threads(1).build() {
        Ok(core) => core.install(work),
        Err(_) => work(),
    }
}

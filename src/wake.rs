//! How another thread gets a front end's attention.

use std::sync::Arc;

/// Called from another thread when there is something to collect.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

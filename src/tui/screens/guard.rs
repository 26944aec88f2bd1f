//! A double press never costs a move.

use std::time::{Duration, Instant};

use super::Env;
use crate::store::Pace;
use crate::tui::keys::Action;

/// Longer than the gap in a double press, and shorter than a decision.
const LENGTH: Duration = Duration::from_millis(200);

/// Until its instant, a move key is taken for the second half of a double press.
#[derive(Default)]
pub struct Guard(Option<Instant>);

impl Guard {
    pub fn raise(&mut self, env: &Env) {
        self.0 = (env.general.pace != Pace::Instant).then(|| env.now + LENGTH);
    }

    /// Whether to drop this action. Any other lowers the guard; a key that is held keeps it up.
    pub fn stops(&mut self, action: Action, env: &Env) -> bool {
        self.0 = self
            .0
            .filter(|&until| env.now < until && action.is_move_key())
            .map(|_| env.now + LENGTH);
        self.0.is_some()
    }
}

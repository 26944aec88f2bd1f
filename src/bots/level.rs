//! How well a bot plays.

use crate::names::choices;

choices! {
    pub enum Level { Easy = "easy", #[default] Medium = "medium", Hard = "hard", Expert = "expert" }
}

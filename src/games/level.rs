//! How well a bot plays.

use super::options::choices;

choices! {
    pub enum Level { Easy = "easy", #[default] Medium = "medium", Hard = "hard", Expert = "expert" }
}

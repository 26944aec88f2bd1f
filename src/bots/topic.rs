//! The kinds of decision, by which statistics show what to work on.

use crate::names::choices;

choices! {
    pub enum Topic {
        #[default] Drawing = "drawing", Discarding = "discarding", Knocking = "knocking",
        Passing = "passing", Bidding = "bidding", Leading = "leading", Following = "following", Shedding = "shedding",
        Splitting = "splitting", Preflop = "preflop", Betting = "betting", Calling = "calling",
    }
}

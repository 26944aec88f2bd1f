//! How long each game's events stay in sight.

use std::time::Duration;

use crate::bots::Bots;
use crate::games::doudizhu::Doudizhu;
use crate::games::gin::Gin;
use crate::games::hearts::Hearts;
use crate::games::holdem::Holdem;
use crate::games::thirteen::Thirteen;
use crate::store::Pace;

/// A game that the host can run.
pub trait Paced: Bots {
    fn beat(event: &Self::Event) -> Beat;

    /// Whether two events of one move are shown one after the other.
    fn pauses_between(_first: &Self::Event, _second: &Self::Event) -> bool {
        false
    }

    /// The events of a move, in the parts that are shown one after the other.
    fn parts(events: &[Self::Event]) -> impl Iterator<Item = &[Self::Event]> {
        events.chunk_by(|a, b| !Self::pauses_between(a, b))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Beat {
    None,
    Move,
    /// Such as a finished trick.
    Result,
    /// Something with a sentence to read.
    Reading,
    Fanfare,
}

impl Beat {
    /// The next bot thinks during the pause, not after it.
    pub fn pause(self, pace: Pace) -> Option<Duration> {
        let milliseconds = match self {
            Self::None => return None,
            Self::Move => 500,
            Self::Result => 1000,
            Self::Reading => 2000,
            Self::Fanfare => 3000,
        };
        pace.scaled(Duration::from_millis(milliseconds))
    }
}

impl Paced for Gin {
    fn beat(event: &Self::Event) -> Beat {
        use crate::games::gin::Event;
        match event {
            Event::Showdown(_) | Event::Dead => Beat::Result,
            _ => Beat::Move,
        }
    }
}

impl Paced for Hearts {
    fn beat(event: &Self::Event) -> Beat {
        use crate::games::hearts::Event;
        match event {
            Event::Passed { .. } | Event::Played { .. } | Event::HeartsBroken => Beat::Move,
            Event::Received { .. } | Event::Won { .. } | Event::NoPointsLeft => Beat::Result,
            Event::Moon { .. } => Beat::Fanfare,
        }
    }
}

impl Paced for Thirteen {
    fn beat(event: &Self::Event) -> Beat {
        use crate::games::thirteen::Event;
        match event {
            Event::AllReady => Beat::Move,
            Event::HomeRun { .. } => Beat::Fanfare,
            _ => Beat::Reading,
        }
    }

    fn pauses_between(first: &Self::Event, second: &Self::Event) -> bool {
        use crate::games::thirteen::Event;
        !matches!((first, second), (Event::Swept { .. }, Event::Swept { .. }))
    }
}

impl Paced for Doudizhu {
    fn beat(event: &Self::Event) -> Beat {
        use crate::games::doudizhu::Event;
        match event {
            Event::Played { combo, .. } if combo.kind.is_explosive() => Beat::Result,
            Event::Said { .. }
            | Event::Played { .. }
            | Event::Passed { .. }
            | Event::NearlyOut { .. } => Beat::Move,
            Event::AllPassed | Event::Landlord { .. } => Beat::Result,
            Event::Kitty { .. } | Event::Out { .. } => Beat::Reading,
            Event::Spring { .. } => Beat::Fanfare,
        }
    }

    fn pauses_between(_: &Self::Event, second: &Self::Event) -> bool {
        use crate::games::doudizhu::Event;
        matches!(second, Event::Spring { .. })
    }
}

impl Paced for Holdem {
    fn beat(event: &Self::Event) -> Beat {
        use crate::games::holdem::Event;
        match event {
            Event::Returned { .. } => Beat::None,
            Event::Posted { .. }
            | Event::Bonus(_)
            | Event::RunAgain(_)
            | Event::Acted { .. }
            | Event::Dealt(_)
            | Event::Won { strength: None, .. } => Beat::Move,
            Event::Shown { .. } | Event::Won { .. } => Beat::Result,
            Event::Odds(_) => Beat::Reading,
        }
    }

    fn pauses_between(first: &Self::Event, second: &Self::Event) -> bool {
        use crate::games::holdem::Event;
        !matches!(
            (first, second),
            (Event::Posted { .. }, Event::Posted { .. })
                | (Event::Shown { .. }, Event::Shown { .. })
                | (_, Event::Odds(_))
        )
    }
}

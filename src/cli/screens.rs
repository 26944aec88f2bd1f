//! From the command line to the screens, and back.

use super::context::Context;
use super::failure::Failure;
use super::output::warn;
use crate::store::Pace;
use crate::table::{MatchRequest, Opening};
use crate::text::say;
use crate::tui::{self, CannotRun, Launch, Start};

pub fn open(context: Context, start: Start, forced_pace: Option<Pace>) -> Result<(), Failure> {
    let Context { home, settings, faults, forced_lang, words } = context;
    let no_terminal = match start {
        Start::Trainer(_) | Start::Mistakes(_) | Start::PreflopDrill(_) => "train-no-terminal",
        Start::Drill(_) => "drill-no-terminal",
        Start::Calendar(_) | Start::Table(MatchRequest { opening: Opening::Daily(_), .. }) => {
            "daily-no-terminal"
        }
        Start::Analysis(..) => "analysis-no-terminal",
        Start::Review(_) => "replay-no-terminal",
        Start::Host(_) | Start::Guest(..) => "host-no-terminal",
        Start::Home | Start::Table(_) => "play-no-terminal",
    };
    let encoding = tui::other_encoding(|name| std::env::var(name).unwrap_or_default());
    let open_door = cfg_select! {
        feature = "host" => { Some(super::door::open_door as _) }
        _ => { None }
    };
    match tui::run(Launch {
        home,
        settings,
        faults,
        forced_lang,
        forced_pace,
        encoding,
        start,
        open_door,
    }) {
        Ok(unseen) => {
            unseen.iter().for_each(|notice| warn(notice));
            Ok(())
        }
        Err(CannotRun::NoTerminal) => Err(Failure::Failed(say!(words, no_terminal))),
        Err(CannotRun::Refused(reason)) => Err(Failure::Failed(reason)),
        Err(CannotRun::Terminal(error)) => Err(error.into()),
    }
}

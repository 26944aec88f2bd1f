//! The steps of a review, and the table as it stood at each.

use crate::review::Replay;
use crate::tui::boards::{Board, OnScreen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Summary,
    /// The table before one of the seat's decisions, by its number among them.
    Decision(usize),
    /// The table after a move, by its index in the deal.
    After(usize),
    Result,
}

impl Step {
    /// A move that the seat did not see, that could change nothing, or after which its view is not known,
    /// has no step.
    pub fn all<G: OnScreen>(replay: &Replay<G>) -> Vec<Self> {
        let is_known = |moves| replay.play.knows(replay.source.seat, moves);
        let mut steps = vec![Self::Summary];
        for (at, (mut deal, &made)) in replay.play.positions().zip(replay.play.moves()).enumerate()
        {
            steps.extend(replay.decisions.iter().position(|it| it.at == at).map(Self::Decision));
            let is_seen = |event: &G::Event| G::seen_by(event, replay.source.seat).is_some();
            if is_known(at + 1)
                && !deal.is_decided()
                && deal.play(made).is_ok_and(|events| events.iter().any(is_seen))
            {
                steps.push(Self::After(at));
            }
        }
        let has_result = replay.outcome().is_some() && is_known(replay.play.moves().len());
        steps.extend(has_result.then_some(Self::Result));
        steps
    }
}

pub struct Position<G: OnScreen> {
    /// How many moves have been made.
    pub moves: usize,
    pub view: G::View,
    /// Of every seat whose cards are known, in order.
    pub views: Vec<G::View>,
    /// As the reviewed seat saw them. The last few are the last move's.
    pub events: Vec<G::Event>,
    pub fresh: usize,
    pub board: G::Board,
}

impl<G: OnScreen> Position<G> {
    pub fn at(step: Step, replay: &Replay<G>) -> Self {
        let seat = replay.source.seat;
        let all = replay.play.moves().len();
        let moves = match step {
            Step::Summary => replay.decisions.first().map_or(0, |first| first.at),
            Step::Decision(number) => replay.decisions[number].at,
            Step::After(at) => at + 1,
            Step::Result => all,
        };
        let play = replay.play.until(moves);
        let mut events = play.events(seat);
        let mut fresh = 0;
        if let Step::After(at) = step {
            let before = replay.play.until(at).events(seat).len();
            // The rest of the last move is the result, which has a step of its own.
            if moves == all && replay.play.state().to_move().is_none() {
                let first = G::parts(&events[before..]).next().map_or(0, <[_]>::len);
                events.truncate(before + first);
            }
            fresh = events.len() - before;
        }
        let known = (0..replay.seats).filter(|&it| play.knows(it, moves));
        let views = Vec::from_iter(known.map(|it| play.state().view(it)));
        let view = play.state().view(seat);
        let mut board = G::Board::default();
        board.follow(&view);
        if let Step::Decision(number) = step {
            board.select(replay.decisions[number].made, &view);
        }
        Self { moves, view, views, events, fresh, board }
    }
}

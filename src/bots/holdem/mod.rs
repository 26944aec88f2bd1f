//! The bots of Hold'em. `easy` and `medium` go by `thumb`. `hard` and `expert` start from the
//! `blueprint` and `search` against the rivals' `ranges`; with two seats left after the flop,
//! `expert` turns to the `solver`.

mod blueprint;
mod manner;
mod ranges;
mod rating;
mod reason;
mod search;
pub mod solver;
mod spot;
#[cfg(test)]
mod tests;
mod thumb;
pub mod training;
mod world;

use rand::seq::IndexedRandom;

pub use rating::outs;
pub use reason::Reason;

use super::{Analysis, Bots, Level, Thought, Topic};
use crate::cards::seeded_rng;
use crate::games::holdem::{Holdem, Move, Street, View};
use crate::games::{Game, Seat};
use manner::Manner;
use rating::Ladder;
use search::{ADVISING, EXPERT, HARD, search, sound_moves};
use solver::solved;
use spot::Spot;

/// By character: how many times as many starting hands it plays as its level does.
const LOOSENESS: [f32; 6] = [1.0, 0.75, 1.35, 0.88, 1.6, 1.15];

impl Bots for Holdem {
    type Reason = Reason;

    fn decide(view: &View, level: Level, thought: &Thought) -> Analysis<Self> {
        let (ladder, rng) = (Ladder::of(view.board_cards()), &mut seeded_rng(thought.seed));
        let (spot, mut rating) =
            (Spot::new(&view.public, view.seat, ladder.texture), ladder.rate(view.hand()));
        let is_cheap = spot.is_cheap();
        if is_cheap {
            rating = rating.flattered(LOOSENESS[thought.character % LOOSENESS.len()]);
        }
        let at_sight =
            |made| Analysis::by_score([(made, 0.0)], |made| Reason::at_sight(view, made));
        let manner = match level {
            Level::Easy => Manner::Loose,
            Level::Medium => Manner::Tight,
            Level::Expert if solver::applies(&view.public) => {
                return solved::decide(view, rng, &thought.stop);
            }
            Level::Hard | Level::Expert => {
                let mut moves = sound_moves(&spot, rating);
                let drawn = moves.choose_weighted(rng, |it| it.1).map_or(moves[0].0, |it| it.0);
                moves.sort_by_key(|it| it.0 != drawn);
                // So early, a few thousand play-outs are noisier than the blueprint.
                return if is_cheap {
                    at_sight(drawn)
                } else {
                    search(
                        view,
                        &moves,
                        None,
                        if level == Level::Hard { HARD } else { EXPERT },
                        thought,
                    )
                };
            }
        };
        at_sight(spot.make(manner.policy(&spot)(rating).draw(rng)))
    }

    fn analyse(view: &View, asked: Option<Move>, thought: &Thought) -> Analysis<Self> {
        if solver::applies(&view.public) {
            return solved::advise(view, asked, &thought.stop);
        }
        let ladder = Ladder::of(view.board_cards());
        let spot = Spot::new(&view.public, view.seat, ladder.texture);
        search(view, &sound_moves(&spot, ladder.rate(view.hand())), asked, ADVISING, thought)
    }

    fn topic(view: &View) -> Topic {
        match view.public.owed(view.seat) {
            _ if view.public.street == Street::Preflop => Topic::Preflop,
            0 => Topic::Betting,
            _ => Topic::Calling,
        }
    }

    fn is_telling(reason: &Reason) -> bool {
        !matches!(reason, Reason::CloseCall { .. })
    }

    fn outcome(&self, seat: Seat) -> f32 {
        let view = self.view(seat);
        view.points(seat) as f32 / view.public.big_blind as f32
    }
}

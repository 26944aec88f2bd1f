//! The bots of Hold'em. `easy` and `medium` go by `heuristic`. `hard` and `expert` start from the
//! `blueprint` and `search` against the rivals' `ranges`; with two seats left after the flop,
//! `expert` turns to the `solver`.

pub(super) mod blueprint;
mod heuristic;
pub(super) mod opponent_type;
mod ranges;
pub(super) mod rating;
mod reason;
mod search;
pub mod solver;
pub(super) mod spot;
#[cfg(test)]
mod tests;
pub(super) mod world;

use rand::seq::IndexedRandom;

pub use rating::outs;
pub use reason::Reason;

use super::{Analysis, Bots, Level, SearchContext};
use crate::cards::seeded_rng;
use crate::games::holdem::{Holdem, MOST_SEATS, Move, Street, View};
use crate::games::{Game, Seat};
use crate::names::choices;
use rating::BoardRanking;
use search::{ADVISING, EXPERT, HARD, search, sound_moves};
use solver::solved;
use spot::Spot;

/// By character: how many times as many starting hands it plays as its level does.
const LOOSENESS: [f32; MOST_SEATS] = [1.0, 0.75, 1.35, 0.88, 1.6, 1.15, 0.8, 1.25, 0.95];

choices! {
    pub enum Topic { #[default] Preflop = "preflop", Betting = "betting", Calling = "calling" }
}

impl Bots for Holdem {
    /// In big blinds.
    const GRADE_BOUNDS: [f32; 4] = [0.05, 0.25, 1.0, 5.0];
    const TOPICS: &[&str] = Topic::KEYS;

    type Reason = Reason;

    fn decide(view: &View, level: Level, context: &SearchContext) -> Analysis<Self> {
        let ranking = BoardRanking::of(view.board_cards());
        let rng = &mut seeded_rng(context.seed);
        let spot = Spot::new(&view.public, view.seat, ranking.texture);
        let mut rating = ranking.rate(view.hand());
        let is_cheap = spot.is_cheap();
        if is_cheap {
            rating = rating.flattered(LOOSENESS[context.character % LOOSENESS.len()]);
        }
        let at_sight =
            |made| Analysis::by_score([(made, 0.0)], |made| Reason::at_sight(view, made));
        let mix = match level {
            Level::Easy => heuristic::beginner(&spot, rating),
            Level::Medium => heuristic::tight(&spot, rating),
            Level::Expert if solver::applies(&view.public) => {
                return solved::decide(view, rng, &context.stop);
            }
            Level::Hard | Level::Expert => {
                let mut moves = sound_moves(&spot, rating);
                let drawn = moves.choose_weighted(rng, |it| it.1).map_or(moves[0].0, |it| it.0);
                moves.sort_by_key(|it| it.0 != drawn);
                // So early, a few thousand rollouts are noisier than the blueprint.
                return if is_cheap {
                    at_sight(drawn)
                } else {
                    search(
                        view,
                        &moves,
                        None,
                        if level == Level::Hard { HARD } else { EXPERT },
                        context,
                    )
                };
            }
        };
        at_sight(spot.make(mix.draw(rng)))
    }

    fn analyse(view: &View, asked: Option<Move>, context: &SearchContext) -> Analysis<Self> {
        if solver::applies(&view.public) {
            return solved::advise(view, asked, &context.stop);
        }
        let ranking = BoardRanking::of(view.board_cards());
        let spot = Spot::new(&view.public, view.seat, ranking.texture);
        search(view, &sound_moves(&spot, ranking.rate(view.hand())), asked, ADVISING, context)
    }

    fn topic(view: &View) -> u8 {
        let topic = match view.public.owed(view.seat) {
            _ if view.public.street == Street::Preflop => Topic::Preflop,
            0 => Topic::Betting,
            _ => Topic::Calling,
        };
        topic as u8
    }

    fn is_telling(reason: &Reason) -> bool {
        !matches!(reason, Reason::CloseCall { .. })
    }

    fn outcome(&self, seat: Seat) -> f32 {
        let view = self.view(seat);
        view.points(seat) as f32 / view.public.big_blind as f32
    }
}

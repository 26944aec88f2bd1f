//! A rival who bets whenever an ordinary one would fold too much: a network that imitates `hard`.

use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::bots::holdem::rating::{BoardRanking, Rating, Texture};
use crate::bots::holdem::solver;
use crate::bots::holdem::spot::{AbstractAction, Mix, Spot};
use crate::bots::learning::{Cells, Networks, Plan, Pupil, Question, Syllabus, Tally, chances};
use crate::bots::{Bots, Level, SearchContext};
use crate::cards::{Rng, seeded_rng};
use crate::games::holdem::{Holdem, Move, PublicState, Rules, Street};
use crate::games::{Game, Seat};

static TRAINED: LazyLock<Networks> = LazyLock::new(|| {
    Networks::from_bytes(include_bytes!("../../../../assets/weights/holdem-shrewd.bin"))
});

/// For a spot in which two seats are left after the flop.
pub fn policy<'a>(spot: &'a Spot) -> impl Fn(Rating) -> Mix + 'a {
    let moves = spot.moves();
    move |rating| {
        let (scores, mut mix) =
            (TRAINED.scores(&ImitationFeatures { spot, moves, rating }), Mix::default());
        let chances = chances(scores.iter().map(|it| it.1));
        scores.iter().zip(chances).for_each(|(&(choice, _), chance)| mix[choice] = chance);
        mix
    }
}

pub struct ImitationFeatures<'a> {
    pub spot: &'a Spot<'a>,
    pub moves: [Move; AbstractAction::ALL.len()],
    pub rating: Rating,
}

impl Question for ImitationFeatures<'_> {
    type Option = AbstractAction;
    const UNIT: f32 = 3.0;

    /// Of those that come to the same move, the last.
    fn options(&self) -> impl Iterator<Item = AbstractAction> {
        let is_last = |&it: &AbstractAction| {
            self.moves.get(it as usize + 1) != Some(&self.moves[it as usize])
        };
        AbstractAction::ALL.into_iter().filter(is_last)
    }

    fn situation(&self, info_sets: &mut Cells<'_, impl Tally>) {
        let Self { spot, rating: Rating { beats, draw, .. }, .. } = *self;
        let (public, step) = (spot.public, |value: f32, steps: &[f32]| {
            (steps.iter().filter(|&&step| value > step).count(), steps.len() + 1)
        });
        let (street, raises) = ((public.street as usize - 1, 3), (spot.raises(), 3));
        let led = |street| {
            (
                spot.led(street)
                    .filter(|_| street < public.street)
                    .map_or(0, |own| 1 + usize::from(own)),
                3,
            )
        };
        info_sets.pick([street, raises, (spot.is_last.into(), 2)]);
        info_sets.pick([(public.raises[0].count.into(), 3), led(Street::Preflop)]);
        info_sets.pick([street, led(Street::Flop), led(Street::Turn)]);
        info_sets.pick([step(spot.pot_odds, &[0.0, 0.16, 0.255, 0.325, 0.41])]);
        info_sets.pick([step(spot.pots_behind(), &[0.1, 0.8, 2.0, 5.0])]);
        info_sets.pick([(spot.texture as usize, 3), street]);
        info_sets.pick([(draw as usize, 4)]);
        info_sets.pick([step(
            beats,
            &[0.15, 0.3, 0.42, 0.52, 0.62, 0.7, 0.78, 0.85, 0.9, 0.94, 0.97, 0.99],
        )]);
        info_sets.weigh([], 3.0 * beats - 1.5);
    }

    fn describe(&self, choice: AbstractAction, info_sets: &mut Cells<'_, impl Tally>) {
        info_sets.pick([(choice as usize, 6), (self.spot.raises(), 2)]);
    }
}

struct Example {
    public: PublicState,
    seat: Seat,
    texture: Texture,
    rating: Rating,
    made: Move,
}

/// Moves that `hard` has made against itself.
pub struct Imitation(Vec<Example>);

impl Imitation {
    pub const DEALS: u64 = 9000;

    /// `progress` is called for each deal.
    pub fn watch(progress: impl Fn() + Sync) -> Self {
        let deals = (0..Self::DEALS).into_par_iter().map(|seed| watch_deal(&mut seeded_rng(seed)));
        Self(deals.inspect(|_| progress()).flatten().collect())
    }
}

fn watch_deal(rng: &mut Rng) -> Vec<Example> {
    let stack = [30, 60, 100, 100, 100, 150][rng.random_range(0..6u32) as usize];
    let setup = Holdem::lone_deal(&Rules { seats: 2, stack, ..Rules::default() }, 0, rng);
    let (mut deal, mut examples) =
        (Holdem::start(&setup).expect("a fresh deal is sound"), Vec::new());
    while let Some(seat) = deal.to_move() {
        let view = deal.view(seat);
        let made =
            Holdem::decide(&view, Level::Hard, &SearchContext::seeded(rng.random())).best().choice;
        if solver::applies(&view.public) {
            let ranking = BoardRanking::of(view.board_cards());
            let (texture, rating) = (ranking.texture, ranking.rate(view.hand()));
            examples.push(Example { public: view.public, seat, texture, rating, made });
        }
        deal.play(made).expect("bots play legally");
    }
    examples
}

impl Syllabus for Imitation {
    const CELLS: &'static [usize] = &[104];
    const PLAN: Plan = Plan { steps: 2500, lessons_a_step: 128, rate: 0.004, fading: 0.2 };

    fn lesson(&self, _: &Networks, rng: &mut Rng, pupil: &mut Pupil<'_>) {
        let Some(example) = self.0.choose(rng) else { return };
        let spot = Spot::new(&example.public, example.seat, example.texture);
        let turn = ImitationFeatures { spot: &spot, moves: spot.moves(), rating: example.rating };
        if let Some(choice) = turn.options().find(|&it| turn.moves[it as usize] == example.made) {
            pupil.reveal(&turn, choice);
        }
    }
}

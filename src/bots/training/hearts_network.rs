//! Trains the expert's networks by self-play.
//!
//! At each decision a few cards are played out in the real deal. A network sees only its seat's
//! cards, so what it learns is their mean worth over all the deals that look the same from there.

use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::backpropagation::NetworkGradients;
use super::hearts_linear::strongest_seat;
use super::task::{Hyperparameters, TrainingTask, explore};
use crate::bots::hearts::facts::highest_equal;
use crate::bots::hearts::linear_policy::{LinearPass, LinearPlay};
use crate::bots::hearts::network_belief::{self, CardHolder};
use crate::bots::hearts::network_policy::{NetworkPass, NetworkPlay};
use crate::bots::hearts::observations::Observations;
use crate::bots::hearts::world::{Goal, World};
use crate::bots::learning::{Chooser, Greedy, Linear, Network};
use crate::bots::{Bots, Level, SearchContext};
use crate::cards::{Card, CardSet, Rng, four_hands, shuffled};
use crate::games::hearts::rules::HeartLead;
use crate::games::hearts::{
    Deal, Direction, HAND, Hearts, Move, PASSED, Rules, SEATS, Score, View,
};
use crate::games::{Game, Seat, Setup};

/// What to pass and to play.
pub struct NetworkPolicyTask<'a> {
    /// Those of `hard`, for opponents who play otherwise, and to show the way to the moon.
    pub linear: &'a Linear,
}

/// In points: see [`explore`].
const TEMPERATURE: f32 = 1.0;
/// How often a deal goes on with a card that is not the best, so that what follows it is known too.
const EXPLORATION: f64 = 0.05;

/// Who plays each seat.
#[derive(Clone, Copy)]
struct Lineup<'a> {
    network: &'a Network,
    linear: &'a Linear,
    /// By seat: the linear model pass and play until this many tricks are done, and then the networks.
    handover: [usize; SEATS],
    /// By seat: that of the linear model.
    goals: [Goal; SEATS],
}

impl Lineup<'_> {
    fn pass(&self, world: &World, seat: Seat) -> CardSet {
        match self.handover[seat] {
            0 => NetworkPass::new(world, seat).finish(self.network),
            _ => LinearPass { goal: self.goals[seat], ..LinearPass::new(world, seat) }
                .choose_three(&mut Greedy(self.linear)),
        }
    }

    fn is_learning(&self, world: &World) -> bool {
        world.public.tricks_done >= self.handover[world.public.turn()]
    }

    fn card(&self, world: &World) -> Card {
        if self.is_learning(world) {
            return self.network.best(&NetworkPlay::new(world));
        }
        let goal = self.goals[world.public.turn()];
        Greedy(self.linear).choose(&LinearPlay::new(&world.public, world.hand(), goal))
    }

    fn result(&self, mut world: World) -> Score {
        world.roll_out(|world| self.card(world));
        Score::new(&world.public, [0; SEATS])
    }
}

/// A seat that shoots is paid so well for the moon that it tries with a poor chance.
fn reward(score: &Score, seat: Seat, goal: Goal) -> f32 {
    /// A shooter minds the points by half, and is paid for the moon besides, or it would never try.
    const POINTS: f32 = 0.5;
    const MOON: f32 = 20.0;

    match goal {
        Goal::Duck => score.lead(seat),
        Goal::Shoot => {
            POINTS * score.lead(seat) + if score.shooter == Some(seat) { MOON } else { 0.0 }
        }
    }
}

fn random_deal(rng: &mut Rng) -> World {
    let mut rules = Rules { jack_of_diamonds: rng.random_ratio(1, 6), ..Rules::default() };
    if rng.random_ratio(1, 12) {
        rules.heart_lead = HeartLead::ALL[rng.random_range(0..4u32) as usize];
        (rules.first_trick_points, rules.queen_breaks_hearts) = rng.random();
    }
    World::dealt(rules, four_hands(rng), Direction::ALL[rng.random_range(0..4u32) as usize])
}

impl TrainingTask for NetworkPolicyTask<'_> {
    type Model = Network;
    const SCHEDULE: Hyperparameters =
        Hyperparameters { weight_decay: 0.1, ..Hyperparameters::new(32_000, 64, 0.0015) };

    fn episode(&self, network: &Network, rng: &mut Rng, gradients: &mut NetworkGradients<'_>) {
        let mut world = random_deal(rng);
        let is_mixed = rng.random_ratio(1, 3);
        let mut lineup = Lineup {
            network,
            linear: self.linear,
            handover: std::array::from_fn(|_| if is_mixed && rng.random() { HAND } else { 0 }),
            goals: world.goals,
        };
        // A moon takes many right cards in a row, which trying one card at a time would never find.
        let bold = strongest_seat(&world.hands);
        match rng.random_range(0..16u32) {
            0 | 1 => world.goals[bold] = Goal::Shoot,
            kind @ (2 | 3) => {
                lineup.goals[bold] = Goal::Shoot;
                lineup.handover[bold] = rng.random_range(1..=HAND as u32) as usize;
                world.goals[bold] = if kind == 2 { Goal::Shoot } else { Goal::Duck };
            }
            _ => {}
        }
        if world.direction != Direction::Hold {
            world.passed = std::array::from_fn(|seat| lineup.pass(&world, seat));
            let seat =
                if rng.random_ratio(1, 4) { bold } else { rng.random_range(0..4u32) as Seat };
            if lineup.handover[seat] == 0 {
                practise_the_pass(&world, seat, &lineup, rng, gradients);
            }
            world.exchange();
            // A search does not know what the other seats passed.
            world.passed = world
                .passed
                .map(|it| Some(it).filter(|_| rng.random_ratio(7, 8)).unwrap_or_default());
        }
        practise_the_play(world, &lineup, rng, gradients);
    }
}

fn practise_the_pass(
    world: &World,
    seat: Seat,
    lineup: &Lineup<'_>,
    rng: &mut Rng,
    gradients: &mut NetworkGradients<'_>,
) {
    let mut question = NetworkPass::new(world, seat);
    let mut known = ArrayVec::<(CardSet, f32), { PASSED * HAND }>::new();
    for _ in 0..PASSED {
        let cards = explore(&lineup.network.scores(&question), TEMPERATURE / 2.0, rng);
        let mut worth = |card| {
            let mut world = *world;
            let pass = question.with(card).finish(lineup.network);
            if let Some(&(_, worth)) = known.iter().find(|it| it.0 == pass) {
                return worth;
            }
            world.passed[seat] = pass;
            world.exchange();
            known.push((pass, reward(&lineup.result(world), seat, world.goals[seat])));
            known[known.len() - 1].1
        };
        let tried: ArrayVec<_, HAND> = cards.iter().map(|&card| (card, worth(card))).collect();
        gradients.regress_advantages(&question, &tried);
        let stray = cards.choose(rng).filter(|_| rng.random_ratio(1, 4));
        question = question.with(*stray.unwrap_or(&cards[0]));
    }
}

fn practise_the_play(
    world: World,
    lineup: &Lineup<'_>,
    rng: &mut Rng,
    gradients: &mut NetworkGradients<'_>,
) {
    // How the deal ends if all go on with their best cards.
    let mut ending = lineup.result(world);
    { world }.roll_out(|world| {
        if !lineup.is_learning(world) {
            return lineup.card(world);
        }
        let question = NetworkPlay::new(world);
        let cards = explore(&lineup.network.scores(&question), TEMPERATURE, rng);
        let after = |&card: &Card| {
            let mut world = *world;
            world.play(card);
            (card, if card == cards[0] { ending } else { lineup.result(world) })
        };
        let endings: ArrayVec<_, HAND> = cards.iter().map(after).collect();
        let worth = |(card, score): &(Card, Score)| {
            (*card, reward(score, world.public.turn(), world.goal()))
        };
        gradients.regress_advantages(
            &question,
            &endings.iter().map(worth).collect::<ArrayVec<_, HAND>>(),
        );
        let stray = endings.last().filter(|_| rng.random_bool(EXPLORATION));
        let (card, score) = *stray.unwrap_or(&endings[0]);
        ending = score;
        card
    });
}

/// Who holds what, at tables of strong, casual and bold players.
pub struct NetworkBeliefTask<'a> {
    pub linear: &'a Linear,
    pub policy: &'a Network,
}

impl TrainingTask for NetworkBeliefTask<'_> {
    type Model = Network;
    const SCHEDULE: Hyperparameters =
        Hyperparameters { weight_decay: 0.2, ..Hyperparameters::new(8000, 64, 0.002) };

    fn episode(&self, _: &Network, rng: &mut Rng, gradients: &mut NetworkGradients<'_>) {
        let mut world = random_deal(rng);
        let dealt = Deal { hands: world.hands.map(|hand| hand.to_string()), pass: world.direction };
        let rules = world.public.rules;
        let mut deal = Hearts::start(&Setup { rules, deal: dealt, totals: Vec::new() })
            .expect("a fresh deal is sound");
        let mut levels: [Option<Level>; SEATS] =
            std::array::from_fn(|_| match rng.random_range(0..10u32) {
                0 => Some(Level::Easy),
                1..4 => Some(Level::Medium),
                _ => None,
            });
        let handover = std::array::from_fn(|_| if rng.random_ratio(1, 3) { HAND } else { 0 });
        if rng.random_ratio(1, 8) {
            let bold = strongest_seat(&world.hands);
            world.goals[bold] = Goal::Shoot;
            levels[bold] = None;
        }
        let lineup =
            Lineup { network: self.policy, linear: self.linear, handover, goals: world.goals };

        while let Some(seat) = deal.to_move().filter(|_| !deal.is_decided()) {
            let view = deal.view(seat);
            if !view.is_passing() && rng.random_ratio(1, 8) {
                practise_reading(
                    &view,
                    std::array::from_fn(|seat| deal.view(seat).hand),
                    gradients,
                );
            }
            let world = World { goals: world.goals, ..World::seen_in(&view) };
            let made = match levels[seat] {
                Some(level) => {
                    Hearts::decide(&view, level, &SearchContext::seeded(0)).best().choice
                }
                None if view.is_passing() => Move::Pass(lineup.pass(&world, seat)),
                None => Move::Play(lineup.card(&world)),
            };
            deal.play(as_people_would(made, &view, rng)).expect("bots play legally");
        }
    }
}

/// Any of equal cards, and now and then any card at all.
fn as_people_would(made: Move, view: &View, rng: &mut Rng) -> Move {
    let Move::Play(chosen) = made else { return made };
    let highest = |card| highest_equal(view, card);
    let is_whim = rng.random_ratio(1, 25);
    let cards = view.playable().iter().filter(|&card| is_whim || highest(card) == highest(chosen));
    Move::Play(shuffled(cards.collect(), rng)[0])
}

fn practise_reading(view: &View, hands: [CardSet; SEATS], gradients: &mut NetworkGradients<'_>) {
    let seen = Observations::new(view);
    let mut partial = seen.certain;
    for card in network_belief::in_order(partial.left) {
        let holder =
            hands.iter().position(|hand| hand.contains(card)).expect("an unseen card is held");
        let seats = partial.seats_for(card);
        if seats.len() > 1 {
            gradients.classify(&CardHolder { seen: &seen, partial: &partial, card, seats }, holder);
        }
        partial.give(card, holder);
    }
}

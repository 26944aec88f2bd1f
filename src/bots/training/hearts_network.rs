//! Trains the networks of Hearts by self-play.
//!
//! The value network learns by TD(λ), from its own later forecasts and the result. Each choice learns from the
//! forecasts that follow its options in the real deal; it sees only its seat's cards, so what it
//! learns is their mean over all the deals that look the same from there.

use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::backpropagation::NetworkGradients;
use super::hearts_shooter::{blunt_card, blunt_pass, strongest_seat};
use super::task::{Hyperparameters, TrainingTask, explore};
use crate::bots::hearts::facts::next_equal;
use crate::bots::hearts::forecast::{Forecast, Outcome, Outlook};
use crate::bots::hearts::network_belief::{self, CardHolder};
use crate::bots::hearts::network_policy::{NetworkPass, NetworkPlay};
use crate::bots::hearts::observations::Observations;
use crate::bots::hearts::world::{Goal, World};
use crate::bots::learning::{Features, Network};
use crate::bots::{Bots, Level, SearchContext};
use crate::cards::{Card, CardSet, Rng, four_hands, shuffled};
use crate::games::hearts::rules::HeartLead;
use crate::games::hearts::{Deal, Direction, HAND, Hearts, Move, PASSED, Rules, SEATS, View};
use crate::games::{Game, Seat, Setup};

/// What to pass and to play, and the forecast.
pub struct NetworkPolicyTask;

/// In points: see [`explore`].
const PLAY_TEMPERATURE: f32 = 2.0;
const PASS_TEMPERATURE: f32 = 0.75;
/// How often a deal goes on with a card that is not the best, so that what follows it is known too.
const EXPLORATION: f64 = 0.04;
/// How much of a forecast's target comes from beyond the next forecast.
const LAMBDA: f32 = 0.55;

/// Who plays each seat.
#[derive(Clone, Copy)]
struct Lineup<'a> {
    network: &'a Network,
    /// By seat: a blunt shooter passes and plays until this many tricks are done, and then the network.
    handover: [usize; SEATS],
}

impl Lineup<'_> {
    fn pass(&self, world: &World, seat: Seat) -> CardSet {
        match self.handover[seat] {
            0 => NetworkPass::new(world, seat).finish(self.network),
            _ => blunt_pass(world.hands[seat]),
        }
    }

    fn is_learning(&self, world: &World) -> bool {
        let seat = world.public.turn();
        world.public.tricks_done >= self.handover[seat] || !world.public.may_shoot(seat)
    }

    fn card(&self, world: &World) -> Card {
        match self.is_learning(world) {
            true => self.network.best(&NetworkPlay::new(world)),
            false => blunt_card(world),
        }
    }

    /// At the end of the trick on the table, or of the next if none is.
    fn look_ahead(&self, mut world: World) -> World {
        world.play_on(1, |world| self.card(world));
        world
    }

    fn worth(&self, world: World, seat: Seat, goal: Goal) -> f32 {
        reward(Outlook { world: &self.look_ahead(world), seat }.forecast(self.network), goal)
    }
}

/// A seat that shoots is paid so well for the moon that it tries with a poor chance.
fn reward(Forecast { lead, moon }: Forecast, goal: Goal) -> f32 {
    /// A shooter minds the points by half, and is paid for the moon besides, or it would never try.
    const POINTS: f32 = 0.5;
    const MOON: f32 = 20.0;

    match goal {
        Goal::Duck => lead,
        Goal::Shoot => POINTS * lead + MOON * moon,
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

impl TrainingTask for NetworkPolicyTask {
    const SCHEDULE: Hyperparameters = Hyperparameters {
        steps: 80_000,
        episodes_a_step: 64,
        learning_rate: 0.003,
        weight_decay: 0.04,
    };

    fn episode(&self, network: &Network, rng: &mut Rng, gradients: &mut NetworkGradients<'_>) {
        let mut world = random_deal(rng);
        let mut lineup = Lineup { network, handover: [0; SEATS] };
        let bold = strongest_seat(&world.hands);
        match rng.random_range(0..16u32) {
            0 | 1 => world.goals[bold] = Goal::Shoot,
            kind @ (2 | 3) => {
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
        let cards = explore(&lineup.network.scores(&question), PASS_TEMPERATURE, rng);
        let mut worth = |card| {
            let mut world = *world;
            let pass = question.with(card).finish(lineup.network);
            if let Some(&(_, worth)) = known.iter().find(|it| it.0 == pass) {
                return worth;
            }
            world.passed[seat] = pass;
            world.exchange();
            known.push((pass, lineup.worth(world, seat, world.goals[seat])));
            known[known.len() - 1].1
        };
        let tried: ArrayVec<_, HAND> = cards.iter().map(|&card| (card, worth(card))).collect();
        gradients.regress_advantages(&question, &tried);
        let stray = cards.choose(rng).filter(|_| rng.random_ratio(1, 4));
        question = question.with(*stray.unwrap_or(&cards[0]));
    }
}

fn practise_the_play(
    mut world: World,
    lineup: &Lineup<'_>,
    rng: &mut Rng,
    gradients: &mut NetworkGradients<'_>,
) {
    let mut trail = Vec::new();
    while !world.public.is_decided() {
        trail.push(world);
        world.play_on(1, |world| {
            if !lineup.is_learning(world) {
                return blunt_card(world);
            }
            let question = NetworkPlay::new(world);
            let cards = explore(&lineup.network.scores(&question), PLAY_TEMPERATURE, rng);
            let [best, .., other] = cards[..] else { return cards[0] };
            let after = |card| {
                let mut world = *world;
                world.play(card);
                world
            };
            let worth =
                |&card| (card, lineup.worth(after(card), world.public.turn(), world.goal()));
            let tried: ArrayVec<_, HAND> = cards.iter().map(worth).collect();
            gradients.regress_advantages(&question, &tried);
            if !rng.random_bool(EXPLORATION) {
                return best;
            }
            learn_from(&mut trail, &lineup.look_ahead(after(best)), lineup.network, gradients);
            other
        });
    }
    learn_from(&mut trail, &world, lineup.network, gradients);
}

/// Teaches every seat's forecast before each trick that led to this world.
fn learn_from(
    trail: &mut Vec<World>,
    end: &World,
    network: &Network,
    gradients: &mut NetworkGradients<'_>,
) {
    let blend = |later: f32, foreseen: f32| LAMBDA * later + (1.0 - LAMBDA) * foreseen;
    for seat in 0..SEATS {
        let Forecast { mut lead, mut moon } = Outlook { world: end, seat }.forecast(network);
        for world in trail.iter().rev() {
            let outlook = Outlook { world, seat };
            let so_far = outlook.lead_so_far();
            let foreseen = gradients.regress_each(&outlook, |outcome| match outcome {
                Outcome::Gain => lead - so_far,
                Outcome::Moon => moon * Outlook::SCALE,
            });
            lead = blend(lead, so_far + foreseen[0]);
            moon = blend(moon, foreseen.get(1).map_or(0.0, |moon| moon / Outlook::SCALE));
        }
    }
    trail.clear();
}

/// Who holds what, at tables of strong, casual and bold players.
pub struct NetworkBeliefTask<'a> {
    pub policy: &'a Network,
}

impl TrainingTask for NetworkBeliefTask<'_> {
    const SCHEDULE: Hyperparameters = Hyperparameters {
        steps: 12_000,
        episodes_a_step: 64,
        learning_rate: 0.002,
        weight_decay: 0.2,
    };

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
        let mut lineup = Lineup { network: self.policy, handover: [0; SEATS] };
        if rng.random_ratio(1, 8) {
            let bold = strongest_seat(&world.hands);
            world.goals[bold] = Goal::Shoot;
            levels[bold] = None;
            lineup.handover[bold] = if rng.random() { HAND } else { 0 };
        }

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

/// The highest of the playable cards that are as good as this one.
fn highest_equal(view: &View, card: Card) -> Card {
    next_equal(&view.public, view.playable(), card).map_or(card, |next| highest_equal(view, next))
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

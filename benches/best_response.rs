//! What local best response (Lisý and Bowling, 2017) wins from Hold'em's `expert`, at two seats and
//! 100 big blinds. It is a lower bound on how exploitable the expert is.
//!
//! The responder knows the expert's strategy, and so its true range. It takes the best of fold, call,
//! pot and all in, as if the hand were then checked down. It is tried from the first round on, and
//! from the turn on with only checks and calls before that, which often wins more.
//!
//! `cargo bench --bench best_response [-- SHUFFLES SEED]`

use cardroom::unstable::holdem::{Holding, Move, Rules, Street, View, expert_mixes};
use cardroom::unstable::{
    Bots, CardSet, Game, Holdem, Interval, Level, SearchContext, Sevens, derive_seed, seeded_rng,
    shuffled,
};
use rayon::prelude::*;

/// Ways to finish the board, for a chance to win.
const RUNOUTS: usize = 300;

/// By holding: the responder's share of the pot against it. `None` where they share a card.
fn shares(view: &View, seed: u64) -> Vec<Option<f64>> {
    let sevens = Sevens::get();
    let seen = view.hand() | view.board_cards();
    let missing = Street::River.cards() - view.board.len();
    let rng = &mut seeded_rng(derive_seed(seed, missing as u64));
    let runouts: Vec<CardSet> = match missing {
        0 => vec![CardSet::EMPTY],
        1 => (CardSet::DECK - seen).iter().map(CardSet::of).collect(),
        _ => (0..RUNOUTS).map(|_| shuffled(CardSet::DECK - seen, rng)[..missing].into()).collect(),
    };
    let boards = Vec::from_iter(runouts.iter().map(|&it| sevens.partial(it | view.board_cards())));
    let own =
        Vec::from_iter(boards.iter().map(|&it| sevens.strength(it + sevens.partial(view.hand()))));
    let share = |cards: CardSet| {
        let other = sevens.partial(cards);
        let met = boards.iter().zip(&own).filter(|it| !it.0.cards.overlaps(cards));
        let results = met
            .map(|(&board, own)| 1.0 + f64::from(own.cmp(&sevens.strength(board + other)) as i8));
        let (sum, count) = results.fold((0.0, 0.0), |it, result| (it.0 + result, it.1 + 2.0));
        sum / count
    };
    Holding::all().map(|it| Some(it.cards()).filter(|it| !it.overlaps(seen)).map(share)).collect()
}

/// The expert's range, as its strategy gives it.
#[derive(Clone)]
struct Belief {
    weights: Vec<f64>,
    shares: Vec<Option<f64>>,
}

impl Belief {
    fn total(&self) -> f64 {
        self.weights.iter().zip(&self.shares).filter(|it| it.1.is_some()).map(|it| it.0).sum()
    }

    fn mean(&self, of: impl Fn(usize, f64) -> f64) -> f64 {
        let each = self.weights.iter().zip(&self.shares).enumerate();
        let sum: f64 =
            each.filter_map(|(at, (weight, share))| Some(weight * of(at, (*share)?))).sum();
        sum / self.total().max(f64::MIN_POSITIVE)
    }

    /// After any of some moves. A holding that the strategy leaves out drops out for good.
    fn given(&self, deal: &Holdem, expert: usize, is_made: impl Fn(Move) -> bool) -> Self {
        let mixes = expert_mixes(&deal.view(expert));
        let chance = |at: usize| {
            mixes.iter().filter(|it| is_made(it.0)).filter_map(|it| it.1[at]).sum::<f32>()
        };
        let weights =
            self.weights.iter().enumerate().map(|(at, weight)| weight * f64::from(chance(at)));
        Self { weights: weights.collect(), shares: self.shares.clone() }
    }
}

fn respond(deal: &Holdem, view: &View, belief: &Belief) -> Move {
    let (public, seat) = (&view.public, view.seat);
    let pot = public.pot as f64;
    let owed = public.owed(seat) as f64;
    let wins = belief.mean(|_, share| share);
    let mut best = (public.stay(seat), wins * pot - (1.0 - wins) * owed);
    let mut totals = Vec::from_iter(
        public
            .raise_span(seat)
            .into_iter()
            .flat_map(|span| [public.pot_raise(seat, 1.0).min(*span.end()), *span.end()]),
    );
    totals.dedup();
    for total in totals {
        let mut raised = deal.clone();
        raised.play(Move::Raise(total)).expect("it is within the span");
        let [folds, stays] = [true, false]
            .map(|folds| belief.given(&raised, 1 - seat, |it| (it == Move::Fold) == folds));
        let folds = folds.total() / (folds.total() + stays.total()).max(f64::MIN_POSITIVE);
        let wins = stays.mean(|_, share| share);
        let more = (total - public.price) as f64;
        let worth =
            folds * pot + (1.0 - folds) * (wins * (pot + more) - (1.0 - wins) * (owed + more));
        if worth > best.1 {
            best = (Move::Raise(total), worth);
        }
    }
    if best.1 < 0.0 && owed > 0.0 { Move::Fold } else { best.0 }
}

/// The responder's winnings in big blinds, with less luck in them and no bias: the result is
/// averaged over the expert's true range, and what each new card did to the equities is taken off.
fn play(mut deal: Holdem, own: usize, from: Street, seed: u64) -> f64 {
    let expert = 1 - own;
    let mut view = deal.view(own);
    let mut belief = Belief { weights: vec![1.0; Holding::COUNT], shares: shares(&view, seed) };
    let mut luck = vec![0.0; Holding::COUNT];
    let mut public = view.public;
    while let Some(seat) = deal.to_move() {
        let dealt = deal.view(own).board.len() > view.board.len();
        view = deal.view(own);
        if dealt {
            let before = std::mem::replace(&mut belief.shares, shares(&view, seed));
            for ((luck, before), after) in luck.iter_mut().zip(before).zip(&belief.shares) {
                *luck += after
                    .zip(before)
                    .map_or(0.0, |(after, before)| view.public.pot as f64 * (after - before));
            }
        }
        let made = if seat == expert {
            let context = SearchContext::seeded(derive_seed(seed, 100 + view.moves.len() as u64));
            let made = Holdem::decide(&deal.view(seat), Level::Expert, &context).best().choice;
            belief = belief.given(&deal, expert, |it| it == made);
            made
        } else if view.public.street >= from {
            respond(&deal, &view, &belief)
        } else {
            view.public.stay(seat)
        };
        public = view.public.after(seat, made);
        deal.play(made).expect("both sides play legally");
    }

    let stake = public.players[0].paid.min(public.players[1].paid) as f64;
    let result = |at: usize, share: f64| {
        let share =
            if public.is_showdown() { share } else { f64::from(public.players[own].is_live) };
        stake * (2.0 * share - 1.0) - luck[at]
    };
    let held = Holding::of(deal.view(expert).hand()).index();
    let chips = match belief.shares[held] {
        Some(share) if belief.weights[held] == 0.0 => result(held, share),
        _ => belief.mean(result),
    };
    chips / public.big_blind as f64
}

pub fn main() {
    let mut numbers = std::env::args().filter_map(|it| it.parse::<u64>().ok());
    let shuffles = numbers.next().unwrap_or(600);
    let seed = numbers.next().unwrap_or(3031);
    for (from, name) in [(Street::Preflop, "the first round"), (Street::Turn, "the turn")] {
        let both_ways = |number| {
            let seed = derive_seed(seed, number);
            let setup = Holdem::lone_deal(
                &Rules { seats: 2, ..Rules::default() },
                0,
                &mut seeded_rng(seed),
            );
            let deal = Holdem::start(&setup).expect("a shuffled deal is sound");
            50.0 * (play(deal.clone(), 0, from, seed) + play(deal, 1, from, seed))
        };
        let results: Vec<f64> = (0..shuffles).into_par_iter().map(both_ways).collect();
        let Interval { mean, margin } = Interval::of(&results);
        let margin = margin.unwrap_or(f64::NAN);
        println!(
            "from {name} on: {mean:+.0} ± {margin:.0} big blinds per 100, over {shuffles} shuffles from both seats"
        );
    }
}

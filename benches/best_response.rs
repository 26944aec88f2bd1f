//! What local best response (Lisý and Bowling, 2017) wins from Hold'em's `expert`, at two seats and
//! 100 big blinds. It is a lower bound on how exploitable the expert is.
//!
//! The responder knows the expert's strategy, and so its true range. It takes the best of fold, call,
//! pot and all in, as if the hand were then checked down. It is tried from the first round on, and
//! from the turn on with only checks and calls before that, which often wins more.
//!
//! `cargo bench --bench best_response [-- SHUFFLES SEED]`

use cardroom::unstable::holdem::{
    Holding, Mixes, Move, PublicState, Rules, Street, View, expert_mixes,
};
use cardroom::unstable::{
    Bots, CardSet, Game, Holdem, Interval, Level, SearchContext, Sevens, derive_seed, seeded_rng,
    shuffled,
};
use rayon::prelude::*;

/// Boards that stand for all before the flop. With few, the responder would gain by their errors.
const RUNOUTS: usize = 4000;

/// By holding: the responder's share of the pot against it. `None` where they share a card.
fn shares(view: &View, seed: u64) -> Vec<Option<f64>> {
    let sevens = Sevens::get();
    let seen = view.hand() | view.board_cards();
    let rng = &mut seeded_rng(seed);
    let runouts: Vec<CardSet> = match view.public.street {
        Street::River => vec![CardSet::EMPTY],
        Street::Turn => (CardSet::DECK - seen).iter().map(CardSet::of).collect(),
        Street::Flop => {
            Holding::all().map(Holding::cards).filter(|it| !it.overlaps(seen)).collect()
        }
        Street::Preflop => {
            (0..RUNOUTS).map(|_| shuffled(CardSet::DECK - seen, rng)[..5].into()).collect()
        }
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
struct Belief {
    weights: Vec<f64>,
    shares: Vec<Option<f64>>,
}

impl Belief {
    fn possible(&self) -> impl Iterator<Item = (f64, f64)> {
        self.weights.iter().zip(&self.shares).filter_map(|(&weight, &share)| Some((weight, share?)))
    }

    fn total(&self) -> f64 {
        self.possible().map(|it| it.0).sum::<f64>().max(f64::MIN_POSITIVE)
    }

    /// The responder's share of the pot at a showdown.
    fn wins(&self) -> f64 {
        self.possible().map(|(weight, share)| weight * share).sum::<f64>() / self.total()
    }

    /// After any of some moves. A holding that the strategy leaves out drops out for good.
    fn given(&self, mixes: &Mixes, is_made: impl Fn(Move) -> bool) -> Self {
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
    let wins = belief.wins();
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
        let mixes = expert_mixes(&raised.view(1 - seat));
        let [folds, stays] =
            [true, false].map(|folds| belief.given(&mixes, |it| (it == Move::Fold) == folds));
        let folds = folds.total() / (folds.total() + stays.total());
        let wins = stays.wins();
        let more = (total - public.price) as f64;
        let worth =
            folds * pot + (1.0 - folds) * (wins * (pot + more) - (1.0 - wins) * (owed + more));
        if worth > best.1 {
            best = (Move::Raise(total), worth);
        }
    }
    if best.1 < 0.0 && owed > 0.0 { Move::Fold } else { best.0 }
}

/// In chips: what the responder wins if it may only fold, or call and check the hand down.
fn checked_down(public: &PublicState, own: usize, wins: f64) -> f64 {
    let [ours, theirs] = [own, 1 - own].map(|seat| public.players[seat]);
    let showdown = theirs.paid as f64 * (2.0 * wins - 1.0);
    match (ours.is_live, theirs.is_live) {
        (false, _) => -ours.paid as f64,
        (_, false) => theirs.paid as f64,
        _ if ours.paid < theirs.paid => showdown.max(-ours.paid as f64),
        _ => showdown,
    }
}

/// The responder's winnings in big blinds, with less luck in them and no bias, after AIVAT (Burch and
/// others, 2018). The result is averaged over the expert's true range. Each new card and each move of
/// the expert then has what it added to a check-down taken off, less what it adds on average.
fn play(mut deal: Holdem, own: usize, from: Street, seed: u64) -> f64 {
    let mut view = deal.view(own);
    let mut belief = Belief { weights: vec![1.0; Holding::COUNT], shares: shares(&view, seed) };
    let mut luck = 2.0 * view.public.big_blind as f64 * (belief.wins() - 0.5);
    let mut public = view.public;
    while let Some(seat) = deal.to_move() {
        let is_dealt = deal.view(own).board.len() > view.board.len();
        view = deal.view(own);
        if is_dealt {
            let before = belief.wins();
            belief.shares = shares(&view, seed);
            luck += public.pot as f64 * (belief.wins() - before);
        }
        let made = if seat != own {
            let context = SearchContext::seeded(derive_seed(seed, 100 + view.moves.len() as u64));
            let made = Holdem::decide(&deal.view(seat), Level::Expert, &context).best().choice;
            let mixes = expert_mixes(&deal.view(seat));
            let worth = |made| {
                let after = belief.given(&mixes, |it| it == made);
                (after.total(), checked_down(&public.after(seat, made), own, after.wins()))
            };
            let each = mixes.iter().map(|it| worth(it.0));
            let (total, sum) =
                each.fold((0.0, 0.0), |it, (weight, worth)| (it.0 + weight, it.1 + weight * worth));
            luck += worth(made).1 - sum / total;
            belief = belief.given(&mixes, |it| it == made);
            made
        } else if public.street >= from {
            respond(&deal, &view, &belief)
        } else {
            public.stay(seat)
        };
        public = public.after(seat, made);
        deal.play(made).expect("both sides play legally");
    }

    let held = Holding::of(deal.view(1 - own).hand()).index();
    let is_unforeseen = belief.weights[held] == 0.0;
    let wins = belief.shares[held].filter(|_| is_unforeseen).unwrap_or_else(|| belief.wins());
    (checked_down(&public, own, wins) - luck) / public.big_blind as f64
}

fn main() {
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

//! The drill of Hold'em's first round: which spot comes next, and what is kept of the answer.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Attempt, ReviewSource};
use crate::bots::holdem::book_moves;
use crate::bots::rounded;
use crate::cards::{CardSet, Rng, derive_seed, random_seed, seeded_rng, shuffled, write_cards};
use crate::coach::Schedule;
use crate::games::holdem::{AnteBy, Chips, Deal, Holdem, Move, Rules, Street};
use crate::games::options::Options;
use crate::games::{Game, GameId, Play, Setup};
use crate::poker::{Holding, StartingHand};
use crate::store::history::{Entry, Line, Spot, SpotEntry};
use crate::store::{Fault, Home};

pub struct PreflopDrill {
    missed: Schedule<Spot>,
    rules: Rules,
    seed: u64,
    is_seed_given: bool,
    /// How many spots the seed has given.
    dealt: u64,
    /// The one that has been set, and the missed one whose lesson it brings back.
    current: Option<(Spot, Option<Spot>)>,
    /// In this run.
    pub answered: usize,
    pub correct: usize,
    home: Home,
}

impl PreflopDrill {
    /// It takes the seats, the stacks and whether there is an ante from the player's own rules.
    pub fn open(own: &Rules, seed: Option<u64>, home: &Home) -> (Self, Vec<Fault>) {
        let (statistics, faults) = home.statistics();
        let rules = table(own.seats, own.stack, own.ante > 0);
        let drill = Self {
            missed: statistics.spots,
            rules,
            seed: seed.unwrap_or_else(random_seed),
            is_seed_given: seed.is_some(),
            dealt: 0,
            current: None,
            answered: 0,
            correct: 0,
            home: home.clone(),
        };
        (drill, faults)
    }

    pub fn is_repeat(&self) -> bool {
        self.current.as_ref().is_some_and(|it| it.1.is_some())
    }

    /// A missed spot that is due, though never two in a row; or else a new one. It comes as a whole
    /// deal, with the index of the move that is asked for.
    pub fn next_spot(&mut self) -> (ReviewSource, usize) {
        let rng = &mut seeded_rng(derive_seed(self.seed, self.dealt));
        // A seed always begins with its own first spot.
        let may_repeat = !self.is_repeat() && (self.dealt > 0 || !self.is_seed_given);
        let due = self.missed.due(|spot| may_repeat && staged(spot, &mut seeded_rng(0)).is_some());
        let missed = due.cloned();
        let repeat = due.and_then(|spot| staged(&with_a_like_hand(spot, rng), rng));
        let mut play = repeat.unwrap_or_else(|| {
            self.dealt += 1;
            fresh(&self.rules, rng)
        });

        let at = play.moves().len();
        let view = play.state().view(play.state().to_move().unwrap_or(0));
        let spot = Spot {
            seats: view.public.seats,
            stack: view.rules.stack,
            ante: view.rules.ante > 0,
            moves: play.moves().iter().map(Move::to_string).collect(),
            hand: StartingHand::of(view.hand()).to_string(),
        };
        self.current = Some((spot, missed));
        while play.state().to_move().is_some() {
            _ = play.make(Move::Fold).or_else(|_| play.make(Move::Check));
        }
        (ReviewSource { record: play.record(), seat: view.seat, origin: None }, at)
    }

    pub fn note(&mut self, Attempt { made, loss, is_good, is_assisted }: Attempt) {
        let Some((spot, missed)) = self.current.clone() else { return };
        let stands_for = missed.as_ref().map(|it| it.hand.clone());
        let entry = SpotEntry { spot, stands_for, made, loss: rounded(loss), correct: is_good };
        self.answered += 1;
        self.correct += usize::from(is_good && !is_assisted);
        self.missed.note_in_place_of(missed, entry.spot.clone(), is_good && !is_assisted);
        self.home.log(Line::exercise("spot", GameId::Holdem, is_assisted, Entry::Spot(entry)));
    }
}

/// One that the book fits.
fn table(seats: usize, stack: Chips, has_ante: bool) -> Rules {
    let rules = Rules { seats, stack, ..Rules::default() };
    if has_ante {
        Rules { ante: rules.big_blind, ante_by: AnteBy::BigBlind, ..rules }
    } else {
        rules
    }
}

/// A deal that the book has played up to a decision worth asking about.
fn fresh(rules: &Rules, rng: &mut Rng) -> Play<Holdem> {
    /// How often a spot has no raise before it, one, and more.
    const RAISES: [(usize, f32); 3] = [(0, 0.4), (1, 0.42), (2, 0.18)];
    /// Short stacks hardly re-raise, so after this many deals any kind of spot will do.
    const PATIENCE: usize = 300;
    /// Most hands are plain folds, and teach nothing. In big blinds: the loss from which a hand is
    /// one, and how often such a hand is set all the same.
    const PLAIN: (f32, f64) = (0.2, 0.08);

    let wanted = RAISES.choose_weighted(rng, |it| it.1).map_or(0, |it| it.0);
    for tried in 0.. {
        let setup = Holdem::lone_deal(rules, tried, rng);
        let asked = rng.random_range(0..rules.seats);
        let mut play = Play::<Holdem>::start(setup).expect("the drill's own rules make a deal");
        while let Some(seat) = play.state().to_move() {
            let view = play.state().view(seat);
            let Some(moves) = book_moves(&view).filter(|_| view.public.street == Street::Preflop)
            else {
                break;
            };
            let raises = view.public.raise_count();
            let is_plain = moves
                .iter()
                .all(|it| it.made == Move::Fold || it.value < -PLAIN.0 * (1 + raises) as f32);
            if seat == asked
                && (raises.min(2) == wanted || tried > PATIENCE)
                && (!is_plain || rng.random_bool(PLAIN.1))
            {
                return play;
            }
            let drawn = moves.choose_weighted(rng, |it| it.chance).map_or(Move::Fold, |it| it.made);
            if play.make(drawn).is_err() {
                break;
            }
        }
    }
    unreachable!("the book has the first decision of every table")
}

/// The same spot with one of the other hands whose moves are worth most nearly the same.
fn with_a_like_hand(spot: &Spot, rng: &mut Rng) -> Spot {
    const NEAREST: usize = 3;
    let mut values = |spot: &Spot| {
        let play = staged(spot, rng)?;
        let moves = book_moves(&play.state().view(play.state().to_move()?))?;
        let best = moves.iter().max_by(|a, b| a.chance.total_cmp(&b.chance))?.made;
        Some((best, Vec::from_iter(moves.iter().map(|it| it.value))))
    };
    let Some((best, own)) = values(spot) else { return spot.clone() };
    let hands = Holding::all().map(|it| StartingHand::of(it.cards()).to_string());
    let others = BTreeSet::from_iter(hands.filter(|hand| *hand != spot.hand));
    let mut alike = Vec::from_iter(others.into_iter().filter_map(|hand| {
        let other = Spot { hand, ..spot.clone() };
        let (_, theirs) = values(&other).filter(|it| it.0 == best)?;
        Some((other, own.iter().zip(theirs).map(|(a, b)| (a - b).abs()).sum::<f32>()))
    }));
    alike.sort_by(|a, b| a.1.total_cmp(&b.1));
    alike.truncate(NEAREST);
    alike.choose(rng).map_or(spot, |it| &it.0).clone()
}

/// A stored spot with new suits and other hands. `None` if it is no spot of the first round.
fn staged(spot: &Spot, rng: &mut Rng) -> Option<Play<Holdem>> {
    let rules = Rules::from_values(&table(spot.seats, spot.stack, spot.ante).changes()).ok()?;
    let played = |setup: Setup<Holdem>| {
        let mut play = Play::<Holdem>::start(setup).ok()?;
        spot.moves.iter().try_for_each(|made| play.make(made.parse().ok()?).ok())?;
        let seat = play.state().to_move()?;
        (play.state().view(seat).public.street == Street::Preflop).then_some((seat, play))
    };
    let mut setup = Holdem::lone_deal(&rules, 0, rng);
    let (seat, _) = played(setup.clone())?;

    let holdings = Holding::all().map(Holding::cards);
    let holdings =
        Vec::from_iter(holdings.filter(|&it| StartingHand::of(it).to_string() == spot.hand));
    let own = *holdings.choose(rng)?;
    let pack = shuffled(CardSet::DECK - own, rng);
    let (board, rest) = pack.split_at(Street::River.cards());
    let mut hands =
        Vec::from_iter(rest.chunks(2).take(rules.seats).map(|it| write_cards(it.iter().copied())));
    hands[seat] = own.to_string();
    setup.deal = Deal { hands, board: write_cards(board.iter().copied()), ..setup.deal };
    played(setup).map(|it| it.1)
}

//! What every game provides.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::options::Options;
use super::{BadDeal, GameId, Points, Seat};
use crate::cards::{BadCards, Card, CardSet, Rank, Rng};

/// One deal of a game. It knows no terminal, file, clock or language.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    const ID: GameId;
    const AIM: Aim;
    /// The names of the fields of [`Game::Deal`], so that a misspelt one is not passed over.
    const DEAL_FIELDS: &[&str];
    /// Whether every two seats settle, so that statistics count points against one opponent.
    const SETTLES_IN_PAIRS: bool = false;
    const FEATS: &[Feat<Self>];
    /// Feats that players think of as a share of their chances, and not as a count.
    const RATES: &[Rate] = &[];

    type Rules: Options;
    /// Every card as a record writes it, unchecked until [`Game::start`].
    type Deal: Clone + Debug + Send + Sync + Serialize + DeserializeOwned;
    type Move: Copy + Debug + Eq + Send + Sync + Display + FromStr<Err = BadMove>;
    type Illegal: Clone + Debug + PartialEq + Send;
    type Event: Clone + Debug + PartialEq + Send;
    /// All that one seat may know, and nothing else.
    type View: Clone + Debug + PartialEq + Serialize + Send + Sync;
    type Match: Match<Self>;

    /// How many sit down to a match.
    fn players(rules: &Self::Rules) -> usize;

    /// In a game with blinds, results of different stakes compare only in these.
    fn big_blind(_rules: &Self::Rules) -> Option<Points> {
        None
    }

    /// Whether a match with these rules can have a deal with those.
    fn is_played_under(deal: &Self::Rules, rules: &Self::Rules) -> bool {
        deal.values() == rules.values()
    }

    /// A deal outside any match. Running numbers go through the game's kinds of deal.
    fn lone_deal(rules: &Self::Rules, number: usize, rng: &mut Rng) -> Setup<Self>;

    fn start(setup: &Setup<Self>) -> Result<Self, BadDeal>;

    /// What has happened in a deal that has just started. That may be all of it.
    fn opening_events(&self) -> Vec<Self::Event> {
        Vec::new()
    }

    /// How many are dealt in.
    fn seats(&self) -> usize;

    /// `None` once the deal is over.
    fn to_move(&self) -> Option<Seat>;

    /// Where seats choose at the same time: the deal as it would be at a later seat's turn, as far as
    /// that seat can tell. It is good for that seat's view and for checking its move, and no more.
    fn turn_brought_forward(&self, _seat: Seat) -> Option<Self> {
        None
    }

    /// The one way to change a deal. The events are unfiltered: see [`Game::seen_by`].
    fn play(&mut self, made: Self::Move) -> Result<Vec<Self::Event>, Self::Illegal>;

    /// As much of an event as a seat may know.
    fn seen_by(event: &Self::Event, seat: Seat) -> Option<Self::Event>;

    fn view(&self, seat: Seat) -> Self::View;

    /// Takes out of a record's `deal` what is never shown to this seat, even afterwards.
    fn muck(&self, _deal: &mut serde_json::Value, _seat: Seat) {}

    /// The moves of the seat whose view this is: none when it is not to move.
    fn legal(view: &Self::View) -> Vec<Self::Move>;

    /// Why the seat to move may not make a move.
    fn check(&self, made: Self::Move) -> Result<(), Self::Illegal> {
        self.clone().play(made).map(drop)
    }

    /// For a game in which [`Game::legal`] gives only the ends of a span of moves.
    fn allows(view: &Self::View, made: Self::Move) -> bool {
        Self::legal(view).contains(&made)
    }

    /// The seat's move, if it has no other.
    fn only_move(view: &Self::View) -> Option<Self::Move> {
        if let [only] = Self::legal(view)[..] { Some(only) } else { None }
    }

    /// Whether all seats can tell that the moves still to come cannot change the score.
    fn is_decided(&self) -> bool {
        false
    }

    /// Whether the seat is to move, and can tell that the deal ends the same whatever it plays from here.
    fn can_claim(_view: &Self::View) -> bool {
        false
    }

    /// What a finished deal adds to each seat's total.
    fn points(&self) -> Option<Vec<Points>>;

    /// What an unfinished deal adds to each seat's total if this seat walks away from a stake in it.
    fn forfeit(&self, _seat: Seat) -> Option<Vec<Points>> {
        None
    }
}

/// The standing between deals. Players keep their numbers through a match.
pub trait Match<G: Game>: Clone + Debug + Send + Serialize + DeserializeOwned {
    fn begin(rules: &G::Rules, rng: &mut Rng) -> Self;

    fn next_deal(&self, rules: &G::Rules, rng: &mut Rng) -> Setup<G>;

    /// The player in each seat of the next deal.
    fn seating(&self) -> Vec<usize> {
        (0..self.totals().len()).collect()
    }

    /// The standing once a finished deal is scored.
    fn after(&self, deal: &G) -> Self;

    /// By player.
    fn totals(&self) -> Vec<Points>;

    /// A standing from a save, given the sum of each player's deals. `None` if no match comes to it.
    fn checked(self, _sums: &[Points]) -> Option<Self> {
        Some(self)
    }

    /// In a match of a set length: the number of the next deal, and of the last.
    fn progress(&self, _rules: &G::Rules) -> Option<[usize; 2]> {
        None
    }

    fn finish(&self, rules: &G::Rules) -> Option<Finish>;
}

/// All that a deal starts from.
#[derive(Clone, Debug)]
pub struct Setup<G: Game> {
    pub rules: G::Rules,
    pub deal: G::Deal,
    /// The match score before this deal, by seat. Empty means zeros.
    pub totals: Vec<Points>,
}

/// How a match ended, by player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    pub winners: Vec<usize>,
    /// With any bonuses that come only at the end.
    pub totals: Vec<Points>,
}

impl Finish {
    /// Equal totals share the win.
    pub fn by_highest(totals: Vec<Points>) -> Self {
        let highest = totals.iter().max();
        let winners = (0..totals.len()).filter(|&player| totals.get(player) == highest).collect();
        Self { winners, totals }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    MostPoints,
    FewestPoints,
}

impl Aim {
    /// Points turned so that more is better.
    pub fn gain(self, points: f64) -> f64 {
        match self {
            Self::MostPoints => points,
            Self::FewestPoints => -points,
        }
    }
}

/// Something worth counting in the statistics.
pub struct Feat<G> {
    /// Its name in history and in the catalogues.
    pub key: &'static str,
    pub done_by: fn(&G, Seat) -> bool,
}

pub struct Rate {
    pub feat: &'static str,
    /// The feat that is its chance; with none, every deal is.
    pub among: Option<&'static str>,
}

/// Text that names no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadMove {
    Empty,
    /// The word needs a card after it.
    MissingCard,
    /// It is no move of a game whose moves are words.
    Word(String),
    MissingAmount,
    Amount(String),
    Cards(BadCards),
    /// The sizes of rows that make no split.
    Rows(Vec<usize>),
    /// The rest come only from reading a move against a hand.
    LeftOut(CardSet),
    NotHeld(Card),
    TooFewHeld {
        rank: Rank,
        held: usize,
    },
}

impl From<BadCards> for BadMove {
    fn from(fault: BadCards) -> Self {
        Self::Cards(fault)
    }
}

//! A hand as any history tells it, and the record that it comes to.

use jiff::civil::DateTime;
use serde_json::{Value, json};

use super::amount::CENTS;
use crate::cards::{Card, write_cards};
use crate::games::holdem::{
    AnteBy, Betting, Chips, Extras, Holdem, Illegal, MOST_SEATS, Move, PublicState, Rules,
};
use crate::games::options::Options;
use crate::games::{GameId, Play, Points, Record, Seat};

/// Why a hand is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    OtherGame(&'static str),
    OtherLanguage,
    TooManySeats,
    NoBlinds,
    ThreeRunOuts,
    UnknownStacks,
    Cancelled,
    CutShort,
    Unreadable,
    /// Its cards or its betting cannot have been as it says.
    Illegal,
    /// Its bets do not add up to its pot.
    WrongPot,
    /// These two are found only in storing it.
    NoHero,
    Known,
}

/// Nobody's name is in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    /// The site's number for it.
    pub source: Option<String>,
    /// By the site's clock.
    pub date: Option<DateTime>,
    /// The hero's.
    pub seat: Option<Seat>,
    pub record: Record,
    pub points: Option<Vec<Points>>,
}

impl Imported {
    pub fn as_json(&self) -> Value {
        let mut whole = json!(self.record);
        self.source.as_deref().inspect(|&source| whole["source"] = source.into());
        self.seat.inspect(|&seat| whole["seat"] = seat.into());
        whole
    }
}

/// Amounts are in cents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Fold,
    /// A check or a call, of so much if the history says.
    Stay(Option<Chips>),
    Bet(Chips),
    RaiseTo(Chips),
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub stack: Chips,
    pub cards: Option<[Card; 2]>,
    pub ante: Chips,
    pub blind: Chips,
    pub dead: Chips,
}

/// Amounts are in cents.
#[derive(Clone, Debug, Default)]
pub struct Hand {
    pub source: Option<String>,
    pub date: Option<DateTime>,
    pub betting: Betting,
    /// The table's small and big blind.
    pub stakes: [Chips; 2],
    /// The most that a seat may put in, at a table with such a limit.
    pub cap: Option<Chips>,
    /// If so, its chips are cents even where every amount is whole.
    pub is_money: bool,
    /// Those who were dealt in, in order of play.
    pub players: Vec<Player>,
    pub button: Seat,
    pub hero: Option<Seat>,
    pub bonus: Chips,
    pub actions: Vec<(Seat, Action)>,
    pub boards: [Vec<Card>; 2],
    /// Before the rake, if the history says.
    pub pot: Option<Chips>,
}

impl Hand {
    /// The cents to a chip of the record.
    fn unit(&self) -> Chips {
        let forced = self.players.iter().flat_map(|it| [it.stack, it.ante, it.blind, it.dead]);
        let bets = self.actions.iter().filter_map(|it| match it.1 {
            Action::Bet(cents) | Action::RaiseTo(cents) => Some(cents),
            _ => None,
        });
        let is_whole =
            forced.chain(bets).chain(self.stakes).chain([self.bonus]).all(|it| it % CENTS == 0);
        if is_whole && !self.is_money { CENTS } else { 1 }
    }

    /// The plainest rules, and the fewest extras, under which each seat posts what it did.
    fn forced_bets(&self, stacks: &[Chips], unit: Chips) -> (Rules, Extras) {
        let by_seat =
            |of: fn(&Player) -> Chips| Vec::from_iter(self.players.iter().map(|it| of(it) / unit));
        let [small_blind, big_blind] = self.stakes.map(|it| it / unit);
        let ante = by_seat(|it| it.ante).into_iter().max().unwrap_or(0);
        let base =
            Rules { small_blind, big_blind, ante, betting: self.betting, ..Rules::default() };
        let bonus = self.bonus / unit;
        let fits = |rules: &Rules| {
            let public = PublicState::post(rules, stacks, self.button).0;
            self.players.iter().zip(public.players).all(|(real, own)| {
                let left = (real.stack - real.ante - real.blind - real.dead).max(0);
                own.stack == left / unit && own.bet == real.blind.min(real.stack - real.ante) / unit
            })
        };
        let antes = [AnteBy::All, AnteBy::BigBlind].map(|ante_by| Rules { ante_by, ..base });
        let mut plain =
            [false, true].into_iter().flat_map(|straddle| antes.map(|it| Rules { straddle, ..it }));
        if let Some(rules) = plain.find(fits) {
            return (rules, Extras { bonus, ..Extras::default() });
        }
        let is_even = self.players.iter().all(|it| it.ante == it.stack.min(ante * unit));
        let dead = if is_even { by_seat(|it| it.dead) } else { by_seat(|it| it.dead + it.ante) };
        let dead = if dead.iter().any(|&it| it > 0) { dead } else { Vec::new() };
        let rules = Rules { ante: if is_even { ante } else { 0 }, ..base };
        (rules, Extras { blinds: by_seat(|it| it.blind), dead, bonus, free_folds: false })
    }

    /// With the betting as they leave it.
    fn moves(
        &self,
        mut public: PublicState,
        unit: Chips,
        extras: &mut Extras,
    ) -> Result<(Vec<String>, PublicState), Skip> {
        let mut moves = Vec::new();
        // Against a blind that is all in for less, a site takes only what can be matched.
        let matched = |public: &PublicState, seat: Seat| {
            (public.contested_reach(seat) - public.players[seat].bet).min(public.owed(seat)).max(0)
        };
        for &(seat, action) in &self.actions {
            let made = match action {
                // A site may let the last seat with chips check to nobody.
                Action::Stay(None | Some(0)) if public.to_move().is_none() => continue,
                Action::Stay(Some(cents))
                    if ![public.owed(seat), matched(&public, seat)]
                        .map(|it| it * unit)
                        .contains(&cents) =>
                {
                    return Err(Skip::Illegal);
                }
                Action::Stay(_) => public.stay(seat),
                Action::Fold => Move::Fold,
                Action::Bet(cents) => Move::Raise(public.players[seat].bet + cents / unit),
                Action::RaiseTo(cents) => Move::Raise(cents / unit),
            };
            let made = match public.check(made) {
                _ if public.to_move() != Some(seat) => return Err(Skip::Illegal),
                Ok(_) => made,
                Err(Illegal::NothingOwed) => {
                    extras.free_folds = true;
                    made
                }
                // What nobody can match comes back, so it is a call.
                Err(Illegal::NobodyToRaise | Illegal::NoChipsToRaise) => public.stay(seat),
                Err(_) => return Err(Skip::Illegal),
            };
            public.apply(seat, made);
            moves.push(made.to_string());
        }
        if let Some(seat) =
            public.to_move().filter(|&it| public.owed(it) > 0 && matched(&public, it) == 0)
        {
            public.apply(seat, Move::Call);
            moves.push(Move::Call.to_string());
        }
        public.to_move().map_or(Ok((moves, public)), |_| Err(Skip::CutShort))
    }

    pub fn into_record(self) -> Result<Imported, Skip> {
        match self.players.len() {
            ..2 => return Err(Skip::CutShort),
            2..=MOST_SEATS => {}
            _ => return Err(Skip::TooManySeats),
        }
        if self.stakes.contains(&0) || self.players.iter().any(|it| it.stack == 0) {
            return Err(Skip::Unreadable);
        }
        if self.players.iter().all(|it| it.blind == 0) {
            return Err(Skip::NoBlinds);
        }
        let unit = self.unit();
        let stacks = Vec::from_iter(self.players.iter().map(|it| it.stack / unit));
        let (rules, mut extras) = self.forced_bets(&stacks, unit);
        let opening = PublicState::post_with(&rules, &extras, &stacks, self.button).0;
        let (moves, public) = self.moves(opening, unit, &mut extras)?;
        let pot = public.pot - public.uncalled().map_or(0, |back| back.1);
        if self.pot.is_some_and(|stated| stated != pot * unit) {
            return Err(Skip::WrongPot);
        }

        let hands = Vec::from_iter(self.players.iter().map(|it| it.cards.map(write_cards)));
        let [board, second_board] = self.boards.map(write_cards);
        let mut deal =
            json!({ "hands": hands, "board": board, "stacks": stacks, "button": self.button });
        let more = json!(extras).as_object().cloned().unwrap_or_default();
        more.into_iter().for_each(|(field, value)| deal[field] = value);
        if !second_board.is_empty() {
            deal["second_board"] = second_board.into();
        }
        let record = Record {
            game: GameId::Holdem,
            rules: rules.changes(),
            deal,
            totals: Vec::new(),
            moves,
        };
        let points = Play::<Holdem>::read(&record).map_err(|_| Skip::Illegal)?.points();
        let seat = self.hero.filter(|&seat| self.players[seat].cards.is_some());
        Ok(Imported { source: self.source, date: self.date, seat, record, points })
    }
}

/// The player who is asked for; or else the only one whose cards are given, or the one called Hero.
pub fn hero(
    player: Option<&str>,
    face_up: &[Seat],
    called: impl Fn(&str) -> Option<Seat>,
) -> Option<Seat> {
    match (player, face_up) {
        (Some(name), _) => called(name),
        (_, &[only]) => Some(only),
        _ => called("Hero"),
    }
}

//! What a transcript asks for, and where each answer goes in its record.

use serde_json::json;

use crate::cards::UNSEEN_CARD;
use crate::games::hearts::Direction;
use crate::games::holdem::Position;
use crate::games::{Points, Record, Seat};

/// The player's.
pub const YOU: Seat = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Of so many cards.
    Hand(usize),
    Totals,
    Move(Seat),
    // Gin Rummy.
    Upcard,
    Dealer,
    Drawn,
    // Hearts.
    Direction,
    ReceivedFrom(Seat),
    Leader,
    // Dou Dizhu.
    FirstBidder,
    Kitty,
    // Hold'em.
    Position,
    Stacks,
    /// The street that brings the board to so many cards.
    Board(usize),
    Shown(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Seat(Seat),
    Direction(Direction),
    /// With the seat of the button.
    Position(Position, Seat),
}

/// The form of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Cards(usize),
    Choice(Vec<Choice>),
    /// One for each seat.
    Numbers,
    Move(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Cards or a move, as a record writes them.
    Written(String),
    Choice(Choice),
    Numbers(Vec<Points>),
    /// What the record has already, or that nobody saw it.
    Skipped,
}

impl Question {
    pub fn key(self) -> &'static str {
        match self {
            Self::Hand(_) => "hand",
            Self::Totals => "totals",
            Self::Move(_) => "move",
            Self::Upcard => "upcard",
            Self::Dealer => "dealer",
            Self::Drawn => "drawn",
            Self::Direction => "direction",
            Self::ReceivedFrom(_) => "received",
            Self::Leader => "leader",
            Self::FirstBidder => "first",
            Self::Kitty => "kitty",
            Self::Position => "position",
            Self::Stacks => "stacks",
            Self::Board(_) => "board",
            Self::Shown(_) => "shown",
        }
    }

    pub fn wanted(self, seats: usize) -> Wanted {
        let seats_from = |first| Wanted::Choice((first..seats).map(Choice::Seat).collect());
        match self {
            Self::Hand(count) => Wanted::Cards(count),
            Self::Upcard | Self::Drawn | Self::Board(4..) => Wanted::Cards(1),
            Self::Shown(_) => Wanted::Cards(2),
            Self::ReceivedFrom(_) | Self::Kitty | Self::Board(_) => Wanted::Cards(3),
            Self::Totals | Self::Stacks => Wanted::Numbers,
            Self::Move(seat) => Wanted::Move(seat),
            Self::Dealer | Self::FirstBidder => seats_from(YOU),
            Self::Leader => seats_from(YOU + 1),
            Self::Direction => {
                Wanted::Choice(Direction::ALL.iter().copied().map(Choice::Direction).collect())
            }
            Self::Position => {
                let mut all = Vec::from_iter(
                    (0..seats).map(|button| (Position::of(YOU, button, seats), button)),
                );
                all.sort();
                Wanted::Choice(all.into_iter().map(|it| Choice::Position(it.0, it.1)).collect())
            }
        }
    }

    pub(super) fn write(self, answer: Answer, record: &mut Record) {
        let Record { deal, totals, moves, .. } = record;
        let written = match (self, answer) {
            (Self::Totals, Answer::Numbers(numbers)) => return *totals = numbers,
            (_, Answer::Numbers(stacks)) => return deal["stacks"] = json!(stacks),
            (_, Answer::Choice(Choice::Seat(seat))) => return deal[self.key()] = json!(seat),
            (_, Answer::Choice(Choice::Direction(pass))) => return deal["pass"] = json!(pass),
            (_, Answer::Choice(Choice::Position(_, button))) => {
                return deal["button"] = json!(button);
            }
            (_, Answer::Written(text)) => text,
            (Self::Move(_) | Self::Shown(_), Answer::Skipped) => [UNSEEN_CARD; 2].join(" "),
            (_, Answer::Skipped) => return,
        };
        let pile = |field: &str| {
            Vec::from_iter(
                deal[field].as_str().unwrap_or_default().split_whitespace().map(String::from),
            )
        };
        match self {
            Self::Hand(_) => deal["hands"][YOU] = written.into(),
            Self::Shown(seat) => deal["hands"][seat] = written.into(),
            Self::Move(_) => moves.push(written),
            Self::ReceivedFrom(seat) => moves[seat] = written,
            Self::Board(_) => {
                deal["board"] = [pile("board"), vec![written]].concat().join(" ").into()
            }
            Self::Drawn => {
                let mut stock = pile("stock");
                stock.resize(
                    moves.iter().filter(|it| *it == "draw").count() - 1,
                    UNSEEN_CARD.into(),
                );
                deal["stock"] = [stock, vec![written]].concat().join(" ").into();
            }
            _ => deal[self.key()] = written.into(),
        }
    }
}

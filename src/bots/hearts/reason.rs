//! Why a move is worth making, from facts that can be checked in the view.

use serde::{Deserialize, Serialize};

use crate::cards::{Card, CardSet, Suit};
use crate::games::hearts::{JACK, Move, PENALTIES, QUEEN, SEATS, View, penalty_points};
use crate::games::{Points, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    OnlyMove,
    /// No one fact of the position explains the move.
    Balance,
    /// The queen or a spade above her goes, with this many low spades kept.
    PassHighSpade {
        card: Card,
        guards: usize,
    },
    PassToEmpty(Suit),
    /// One card of the suit stays.
    PassToShorten(Suit),
    /// The highest card given away.
    PassHigh(Card),
    Shoot {
        percent: usize,
    },
    StopMoon(Seat),
    WinJack,
    QueenUnder(Card),
    HighestLoser(Card),
    /// A higher card would lose too, and is kept.
    Loser {
        top: Card,
        kept: Card,
    },
    FirstTrickIsFree,
    LastToCleanTrick,
    /// Every playable card wins the trick.
    MustWin,
    /// Wins a trick that it could have ducked.
    TakesCheaply {
        points: Points,
    },
    MayBeOvertaken {
        higher: usize,
    },
    /// Nobody still to play has shown a void, and this many cards of the suit are out.
    OthersShouldFollow {
        suit: Suit,
        out: usize,
    },
    TakesLead,
    ShedQueen,
    ShedQueenCatcher,
    EmptiesSuit(Suit),
    ShedHeart,
    /// No unseen card of its suit is higher.
    ShedWinner,
    Shed {
        lower: usize,
        out: usize,
    },
    SmokeOutQueen,
    SureLoser,
    Lead {
        higher: usize,
        out: usize,
    },
}

/// From this chance up, in percent, a move is made with the moon in mind.
const MOON_IN_MIND: usize = 15;

impl Reason {
    /// `moons` is how often in a hundred the move led to the seat's own moon, where it was played out.
    pub(super) fn of(view: &View, made: Move, moons: usize) -> Self {
        match (made, view.public.trick.top()) {
            _ if view.playable().len() == 1 => Self::OnlyMove,
            _ if moons >= MOON_IN_MIND => Self::Shoot { percent: moons },
            (Move::Pass(cards), _) => passing(view.hand - cards, cards),
            (Move::Play(card), None) => leading(view, card),
            (Move::Play(card), Some(top)) if top.suit() != card.suit() => discarding(view, card),
            (Move::Play(card), Some(top)) if card > top => beating(view, card, top),
            (Move::Play(QUEEN), Some(top)) => Self::QueenUnder(top),
            (Move::Play(card), Some(top)) => match (view.hand & CardSet::below(top)).last() {
                Some(kept) if kept != card => Self::Loser { top, kept },
                _ => Self::HighestLoser(top),
            },
        }
    }
}

fn passing(kept: CardSet, given: CardSet) -> Reason {
    let guards = (kept & CardSet::below(QUEEN)).len();
    let high_spade = (given & CardSet::above(QUEEN).with(QUEEN)).first().filter(|_| guards < 4);
    let shortest = given.iter().map(|card| (kept.in_suit(card.suit()).len(), card.suit())).min();
    match (high_spade, shortest) {
        (Some(card), _) => Reason::PassHighSpade { card, guards },
        (_, Some((0, suit))) => Reason::PassToEmpty(suit),
        (_, Some((1, suit))) => Reason::PassToShorten(suit),
        _ => Reason::PassHigh(given.iter().max_by_key(|card| card.rank()).unwrap_or(QUEEN)),
    }
}

fn leading(view: &View, card: Card) -> Reason {
    let out = view.unseen().in_suit(card.suit());
    let higher = (out & CardSet::above(card)).len();
    let wins = |card| !view.unseen().overlaps(CardSet::above(card));
    if view.playable().iter().all(wins) {
        Reason::MustWin
    } else if card < QUEEN && out.contains(QUEEN) {
        Reason::SmokeOutQueen
    } else if higher > 0 && higher == out.len() {
        Reason::SureLoser
    } else if view.hand.in_suit(card.suit()).len() == 1 {
        Reason::EmptiesSuit(card.suit())
    } else if higher == 0 {
        Reason::Balance
    } else {
        Reason::Lead { higher, out: out.len() }
    }
}

fn beating(view: &View, card: Card, top: Card) -> Reason {
    let public = &view.public;
    let trick = view.public.trick.set().with(card);
    let out = view.unseen().in_suit(card.suit());
    let higher = (out & CardSet::above(card)).len();
    let is_last = public.trick.cards().len() == SEATS - 1;
    let wins = is_last || higher == 0;
    let points = penalty_points(trick);
    let could_duck = view.hand.overlaps(CardSet::below(top));
    let threat = public.moon_threat().filter(|&seat| seat != view.seat);
    match threat {
        Some(seat) if wins && points > 0 => Reason::StopMoon(seat),
        _ if wins && public.rules.jack_of_diamonds && trick.contains(JACK) => Reason::WinJack,
        _ if public.tricks_done == 0 && !public.rules.first_trick_points && points == 0 => {
            Reason::FirstTrickIsFree
        }
        _ if is_last && points == 0 => Reason::LastToCleanTrick,
        _ if is_last && !could_duck => Reason::MustWin,
        _ if wins && points > 0 && could_duck => Reason::TakesCheaply { points },
        _ if points == 0
            && out.len() >= 5
            && public.trick.behind().all(|seat| !public.is_void(seat, card.suit()))
            && higher < 3 =>
        {
            Reason::OthersShouldFollow { suit: card.suit(), out: out.len() }
        }
        _ if !wins => Reason::MayBeOvertaken { higher },
        _ if !could_duck && !view.hand.overlaps(CardSet::below(card)) => Reason::MustWin,
        _ => Reason::TakesLead,
    }
}

fn discarding(view: &View, card: Card) -> Reason {
    let public = &view.public;
    let out = view.unseen().in_suit(card.suit());
    let has_lost_trick = |&seat: &Seat| {
        seat != public.trick.winner() && public.trick.plays().any(|(player, _)| player == seat)
    };
    let threat = public.moon_threat().filter(has_lost_trick);
    match threat {
        _ if card == QUEEN => Reason::ShedQueen,
        Some(seat) if PENALTIES.contains(card) => Reason::StopMoon(seat),
        _ if card > QUEEN && out.contains(QUEEN) => Reason::ShedQueenCatcher,
        _ if view.hand.in_suit(card.suit()).len() == 1 => Reason::EmptiesSuit(card.suit()),
        _ if card.suit() == Suit::Hearts => Reason::ShedHeart,
        _ if 2 * (out & CardSet::below(card)).len() <= out.len() => Reason::Balance,
        _ if !out.overlaps(CardSet::above(card)) => Reason::ShedWinner,
        _ => Reason::Shed { lower: (out & CardSet::below(card)).len(), out: out.len() },
    }
}

//! Why a move is made: a fact of the position that has been checked.

use serde::{Deserialize, Serialize};

use super::planning::{Decomposition, breaks_bomb, suggestions};
use super::sure_win::is_unbeatable;
use crate::games::Seat;
use crate::games::doudizhu::combo::plays;
use crate::games::doudizhu::{Combo, Hand, Kind, Move, Rank, View, next};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// Its twos, jokers and bombs, and how many plays the hand falls into.
    Holding {
        best: Hand,
        plays: u8,
        wins: Option<usize>,
    },
    GoesOut,
    SureWin,
    NoAnswer,
    LeavePartner(Seat),
    SaveBomb,
    /// Every answer would leave as many plays as there are now, or more.
    KeepShape,
    /// The cheapest answer is a two or a joker.
    SaveTop(Rank),
    FeedPartner {
        seat: Seat,
        cards: usize,
    },
    /// The enemy has too few cards to follow in kind.
    StarveEnemy {
        seat: Seat,
        cards: usize,
    },
    /// The highest that can be spared, before an enemy who could go out.
    Block {
        seat: Seat,
        cards: usize,
    },
    StopEnemy {
        seat: Seat,
        cards: usize,
    },
    KeepsLead {
        plays: u8,
    },
    /// It takes whole ranks, and leaves fewer plays.
    FitsPlan {
        plays: u8,
    },
    /// In how many of a hundred rollouts the side wins.
    Wins(usize),
    Balance,
}

impl Reason {
    pub(super) fn sure(view: &View, play: Combo) -> Self {
        if play.cards == view.hand() { Self::GoesOut } else { Self::SureWin }
    }

    pub(super) fn of(view: &View, made: Move, wins: Option<usize>) -> Self {
        let hand = view.hand();
        if !view.public.is_playing() {
            let tops = hand.among(hand.at_least(1).above(Rank::ACE));
            let best = tops + (hand - tops).among(hand.exactly(4));
            // After a pass, the side that wins may not be the one in question.
            return Self::Holding {
                best,
                plays: Decomposition::of(hand).plays,
                wins: wins.filter(|_| made != Move::Pass),
            };
        }
        let fact = match view.check(made) {
            Ok(Some(play)) => of_play(view, play),
            _ => of_pass(view),
        };
        fact.or(wins.map(Self::Wins)).unwrap_or(Self::Balance)
    }
}

fn of_pass(view: &View) -> Option<Reason> {
    let public = &view.public;
    let hand = view.hand();
    let (seat, _) = view.public.last?;
    let answers = suggestions(hand, public.to_beat(), &public.rules);
    let Some(cheapest) =
        answers.iter().filter(|play| !play.kind.is_explosive()).map(|play| play.rank).min()
    else {
        return Some(match () {
            () if answers.is_empty() => Reason::NoAnswer,
            () if public.are_allies(view.seat, seat) => Reason::LeavePartner(seat),
            () if public.enemy_cards(view.seat) > 5 => Reason::SaveBomb,
            () => return None,
        });
    };
    let spoils = |play: &Combo| {
        play.kind.is_explosive()
            || breaks_bomb(hand, *play)
            || Decomposition::of(hand - play.cards).plays >= Decomposition::of(hand).plays
    };
    match () {
        () if public.are_allies(view.seat, seat) => Some(Reason::LeavePartner(seat)),
        () if cheapest > Rank::ACE => Some(Reason::SaveTop(cheapest)),
        () => answers.iter().all(spoils).then_some(Reason::KeepShape),
    }
}

fn of_play(view: &View, play: Combo) -> Option<Reason> {
    let public = &view.public;
    let hand = view.hand();
    let following = next(view.seat);
    let left = Decomposition::of(hand - play.cards).plays;
    let is_lead = public.to_beat().is_none();
    let is_partner = public.are_allies(view.seat, following);
    let alike = || {
        plays(hand, public.to_beat(), &public.rules)
            .into_iter()
            .filter(move |other| other.is_like(play))
    };
    let could_go_out = play.kind <= Kind::Pair && public.cards[following] == play.size();
    let near = [following, next(following)]
        .into_iter()
        .filter(|&seat| !public.are_allies(view.seat, seat));
    let near = near.min_by_key(|&seat| public.cards[seat]).filter(|&seat| public.cards[seat] <= 2);
    let seat = following;
    let cards = public.cards[following];
    Some(match (near, public.last) {
        _ if play.cards == hand => Reason::GoesOut,
        _ if is_partner && could_go_out && alike().all(|other| other.rank >= play.rank) => {
            Reason::FeedPartner { seat, cards }
        }
        _ if !is_partner && could_go_out && alike().all(|other| other.rank <= play.rank) => {
            Reason::Block { seat, cards }
        }
        (Some(seat), _) if is_lead && play.size() > public.cards[seat] => {
            Reason::StarveEnemy { seat, cards: public.cards[seat] }
        }
        (Some(seat), Some((last, _))) if last == seat => {
            Reason::StopEnemy { seat, cards: public.cards[seat] }
        }
        _ if is_unbeatable(public, view.unseen(), play) => Reason::KeepsLead { plays: left },
        _ if left < Decomposition::of(hand).plays
            && hand.among(play.cards.at_least(1)) == play.cards =>
        {
            Reason::FitsPlan { plays: left }
        }
        _ => return None,
    })
}

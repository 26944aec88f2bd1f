//! Wins that are certain however the unseen cards lie, and the multiplier that each is sure of.
//!
//! It is minimax against enemies who may hold any of the unseen cards, and hold them again at their next
//! turn. The seat takes the lead back at once or counts as lost. A partner passes unless it goes out.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::games::doudizhu::combo::{plays, possible_answers};
use crate::games::doudizhu::{Combo, Hand, Kind, PublicState, SEATS, View};
use crate::games::{Points, Seat};

/// A larger hand is tried only with plays that cannot be beaten, since it has too many orders.
const MOST_CARDS_TO_RETAKE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SureWin {
    pub play: Combo,
    pub multiplier: Points,
}

/// The largest first; of equal ones a play that goes out, a bomb, and then the longest.
pub fn sure_wins(view: &View) -> Vec<SureWin> {
    let View { public, seat, .. } = view;
    if !public.is_playing() {
        return Vec::new();
    }
    let hand = view.hand();
    let mut search = Minimax { view, unseen: view.unseen(), known: HashMap::new() };
    let sure = |play| Some(SureWin { play, multiplier: search.after(public, hand, play)? });
    let options = plays(hand, public.to_beat(), &public.rules);
    let mut wins = Vec::from_iter(options.into_iter().filter_map(sure));
    wins.sort_by_key(|&SureWin { play, multiplier }| {
        let goes_out = play.size() == public.cards[*seat];
        Reverse((multiplier, goes_out, play.kind.is_explosive(), play.size()))
    });
    wins
}

/// The multiplier if the seat to move played all its bombs and won, with a spring if one is still on.
pub fn utmost(public: &PublicState, hand: Hand) -> Points {
    let spring = u8::from(public.may_spring(public.turn));
    public.rules.multiplier(public.bombs + hand.bombs() as u8 + spring)
}

/// Whether no enemy can hold an answer to the play, however the unseen cards lie.
pub fn is_unbeatable(public: &PublicState, unseen: Hand, play: Combo) -> bool {
    let mut enemies = (0..SEATS).filter(|&seat| !public.are_allies(public.turn, seat));
    enemies
        .all(|enemy| possible_answers(unseen, public.cards[enemy], play, &public.rules).is_empty())
}

/// All of a position at the seat's lead that can differ within one search.
type Lead = (Hand, [usize; SEATS], u8);

/// Each method gives the multiplier that the seat is sure to win at, or `None` if it may lose.
struct Minimax<'a> {
    view: &'a View,
    unseen: Hand,
    known: HashMap<Lead, Option<Points>>,
}

impl Minimax<'_> {
    fn after(&mut self, public: &PublicState, hand: Hand, play: Combo) -> Option<Points> {
        let left = hand - play.cards;
        let may_be_beaten = left.is_empty() || hand.len() <= MOST_CARDS_TO_RETAKE;
        if !may_be_beaten && !is_unbeatable(public, self.unseen, play) {
            return None;
        }
        self.solve(laid(public, Some(play)), left)
    }

    fn solve(&mut self, public: PublicState, hand: Hand) -> Option<Points> {
        let seat = self.view.seat;
        match (public.to_move(), public.to_beat()) {
            (None, _) => public.has_won(seat).then(|| public.multiplier()),
            (Some(mover), Some(table)) if !public.are_allies(seat, mover) => {
                self.by_enemy(&public, hand, table)
            }
            (Some(mover), Some(table)) if mover != seat => self.by_partner(&public, hand, table),
            (_, Some(_)) => self.by_seat(&public, hand),
            (_, None) => {
                let lead = (hand, public.cards, public.bombs);
                if let Some(&known) = self.known.get(&lead) {
                    return known;
                }
                let found = self.by_seat(&public, hand);
                self.known.insert(lead, found);
                found
            }
        }
    }

    fn by_seat(&mut self, public: &PublicState, hand: Hand) -> Option<Points> {
        let most = Some(utmost(public, hand));
        let mut best = None;
        for play in plays(hand, public.to_beat(), &public.rules).into_iter().rev() {
            best = best.max(self.after(public, hand, play));
            if best >= most {
                break;
            }
        }
        best
    }

    /// Of each kind it tries the highest answer, and the lowest, which lets another enemy play too.
    fn by_enemy(&mut self, public: &PublicState, hand: Hand, table: Combo) -> Option<Points> {
        let answers =
            possible_answers(self.unseen, public.cards[public.turn], table, &public.rules);
        let kinds = answers.chunk_by(|a, b| a.kind == b.kind).rev();
        let ends = kinds.flat_map(|kind| [kind.last(), kind[..kind.len() - 1].first()]).flatten();
        let mut moves = ends.copied().map(Some).chain([None]);
        moves.try_fold(Points::MAX, |least, play| {
            Some(least.min(self.solve(laid(public, play), hand)?))
        })
    }

    fn by_partner(&mut self, public: &PublicState, hand: Hand, table: Combo) -> Option<Points> {
        let lowest = self.pool_of(public.turn).at_least(1).lowest();
        let is_fed = public.cards[public.turn] == 1 && table.kind == Kind::Single;
        // Only its size matters here.
        let last_card = (is_fed && lowest > Some(table.rank)).then_some(table);
        self.solve(laid(public, last_card), hand)
    }

    /// A partner has none of the kitty that the landlord still holds.
    fn pool_of(&self, partner: Seat) -> Hand {
        let others = (0..SEATS).filter(|&seat| seat != partner);
        others.fold(self.unseen, |pool, seat| pool - self.view.known_of(seat))
    }
}

fn laid(public: &PublicState, play: Option<Combo>) -> PublicState {
    let mut after = *public;
    after.lay(play);
    after
}

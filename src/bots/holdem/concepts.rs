//! What two moves of Hold'em can differ in. The solver gives every value, so none is sampled but the equity.

use super::rating::outs;
use crate::bots::explanation::{Comparison, concepts};
use crate::bots::{Explanation, MOST_OUTCOMES};
use crate::games::Seat;
use crate::games::holdem::{Move, Street, View};

concepts! {
    /// A raise as a share of the pot, for these two.
    TooBig = "too_big": Less Share;
    TooSmall = "too_small": More Share;
    /// Before the flop: how often a sound player makes the move with this hand.
    Range = "range": More Share;
    /// The same, where the hand is to be played and is folded.
    TooTight = "too_tight": More Share;
    /// The same, where it is to be raised and is only called or checked.
    Passive = "passive": More Share;
    /// The equity beyond what the price asks; none for a fold.
    Price = "price": More Share;
    /// The outs that are played for; none for a fold.
    Draw = "draw": More Count;
    /// What the move wins in big blinds, where later bets and not the price decide.
    LaterBets = "later_bets": More Amount;
    /// The big blinds put in with the better hand.
    Value = "value": More Amount;
    /// How often all rivals fold.
    FoldEquity = "fold_equity": More Share;
    /// The same, where the hand is so strong that it wants them in.
    Trap = "trap": Less Share;
    /// The big blinds put in with a weak hand.
    Bluff = "bluff": Less Amount;
    /// The same with a middling one.
    PotControl = "pot_control": Less Amount;
}

/// What the solver says of a move.
#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub made: Move,
    /// In big blinds, beside a fold.
    pub value: f32,
    /// How often it is made with this hand.
    pub mix: f32,
    pub all_fold: f32,
    /// The share of the pot that a showdown with the rivals' ranges would bring.
    pub equity: f32,
    /// The share of the seat's range that makes it.
    pub range: f32,
}

impl Figures {
    /// In the order of their names.
    pub fn outcomes(&self) -> [f32; MOST_OUTCOMES] {
        [self.mix, self.all_fold, self.equity, self.range]
    }
}

/// In big blinds.
fn put_in(View { public, seat, .. }: &View, made: Move) -> f32 {
    let bet = public.players[*seat].bet;
    let chips = match made {
        Move::Fold | Move::Check => 0,
        Move::Call => public.owed(*seat),
        Move::Raise(total) => total.min(public.contested_reach(*seat)) - bet,
    };
    chips as f32 / public.big_blind as f32
}

/// What a raise adds to a call, as a share of the pot after that call.
pub fn size(view @ View { public, seat, .. }: &View, made: Move) -> f32 {
    let pot = public.pot_to_win(*seat) as f32 / public.big_blind as f32;
    (put_in(view, made) - put_in(view, public.stay(*seat))) / pot
}

/// The rivals that the equity is against. Before the flop, most of those who have yet to act will fold,
/// so they count only while nobody else is in.
pub fn contenders(view: &View) -> Vec<Seat> {
    let is_in = |&seat: &Seat| view.public.players[seat].stack == 0 || view.has_moved(seat);
    let (are_in, waiting): (Vec<_>, _) = view.public.rivals(view.seat).partition(is_in);
    if are_in.is_empty() { waiting } else { are_in }
}

/// How often all must fold for a raise to pay even if it never wins a showdown.
pub fn break_even(view @ View { public, .. }: &View, raise: Move) -> f32 {
    let risk = put_in(view, raise);
    risk / (risk + public.pot as f32 / public.big_blind as f32)
}

pub fn compare(view: &View, both @ [made, best]: [Figures; 2]) -> Explanation<Concept> {
    /// In fair shares of the pot.
    const AHEAD: f32 = 1.25;
    const MIDDLING: f32 = 0.8;
    /// Equity, and how often all fold.
    const STRONG: f32 = 0.75;
    const OFTEN: f32 = 0.15;

    let public = &view.public;
    let mut comparison = Comparison::new(best.value - made.value);
    if made.value >= best.value {
        return comparison.ranked();
    }
    let mut add = |concept, of: &dyn Fn(&Figures) -> f32| {
        comparison.add_cause(concept, both.each_ref().map(of));
    };
    let equity = made.equity.max(best.equity);
    let fair_shares = equity * (contenders(view).len() + 1) as f32;
    let is_preflop = public.street == Street::Preflop;
    let is_unraised = is_preflop && public.raise_count() == 0;
    let chips = |it: &Figures| put_in(view, it.made);
    let staying = |it: &Figures, value: f32| if it.made == Move::Fold { 0.0 } else { value };
    let edge = |it: &Figures| staying(it, equity - public.pot_odds(view.seat));

    match (made.made, best.made) {
        (Move::Raise(own), Move::Raise(better)) => {
            let concept = if own > better { Concept::TooBig } else { Concept::TooSmall };
            add(concept, &|it| size(view, it.made));
        }
        (Move::Fold, _) if is_preflop => add(Concept::TooTight, &|it| it.mix),
        (_, Move::Raise(_)) if is_preflop => add(Concept::Passive, &|it| it.mix),
        _ if is_preflop => add(Concept::Range, &|it| it.mix),
        _ => {}
    }
    match (made.made, best.made) {
        _ if is_unraised => {}
        (Move::Raise(_), Move::Raise(_)) => {}
        (Move::Fold | Move::Call, Move::Fold | Move::Call) => {
            let goes_on = public.after(view.seat, Move::Call).to_move().is_some();
            let pot = public.pot_to_win(view.seat) as f32 / public.big_blind as f32;
            // A call that is nearly at the odds loses by what comes after it.
            let is_later = goes_on
                && best.made == Move::Fold
                && -edge(&made) * pot < (best.value - made.value) / 3.0;
            if !is_later {
                add(Concept::Price, &edge);
            }
            if is_later || edge(&best) <= edge(&made) {
                let outs = outs(view.hand(), view.board_cards()).len() as f32;
                add(Concept::Draw, &|it| staying(it, outs));
                if goes_on {
                    add(Concept::LaterBets, &|it| it.value);
                }
            }
        }
        (_, Move::Raise(_)) if fair_shares > AHEAD => add(Concept::Value, &chips),
        (_, Move::Raise(_)) if best.all_fold >= OFTEN => {
            add(Concept::FoldEquity, &|it| it.all_fold)
        }
        (Move::Raise(_), _) if is_preflop => {}
        (Move::Raise(_), Move::Check | Move::Call)
            if equity >= STRONG && made.all_fold >= OFTEN =>
        {
            add(Concept::Trap, &|it| it.all_fold)
        }
        (Move::Raise(_), _) if fair_shares >= MIDDLING => add(Concept::PotControl, &chips),
        (Move::Raise(_), _) => add(Concept::Bluff, &chips),
        _ => {}
    }
    comparison.ranked()
}

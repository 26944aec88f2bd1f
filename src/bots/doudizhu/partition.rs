//! Exact ways to part a hand into plays.

use std::collections::HashMap;

use crate::games::doudizhu::combo::{could_beat, plays};
use crate::games::doudizhu::{Combo, Hand, Rules, SEATS, View};

/// The lowest card must go in some play, so only the plays that hold it need trying.
fn first_plays(hand: Hand, rules: &Rules) -> impl Iterator<Item = Combo> {
    let lowest = hand.at_least(1).lowest();
    plays(hand, None, rules)
        .into_iter()
        .filter(move |play| play.cards.at_least(1).lowest() == lowest)
}

/// The fewest plays that empty a hand; of those, ones that keep the most bombs whole.
pub fn fewest_plays(hand: Hand, rules: &Rules) -> Vec<Combo> {
    /// More than all the bombs of a hand can take off.
    const ONE_PLAY: i32 = 100;

    fn best(hand: Hand, rules: &Rules, known: &mut HashMap<Hand, (i32, Combo)>) -> i32 {
        if let Some(&(price, _)) = known.get(&hand) {
            return price;
        }
        let priced = |play: Combo| {
            (
                ONE_PLAY - i32::from(play.kind.is_explosive())
                    + best(hand - play.cards, rules, known),
                play,
            )
        };
        let Some(found) = first_plays(hand, rules).map(priced).min_by_key(|&(price, _)| price)
        else {
            return 0;
        };
        known.insert(hand, found);
        found.0
    }

    let mut known = HashMap::new();
    let mut left = hand;
    best(hand, rules, &mut known);
    let next = || known.get(&left).map(|&(_, play)| play).inspect(|play| left = left - play.cards);
    std::iter::from_fn(next).collect()
}

/// Whether no enemy can hold an answer to the play, however the unseen cards lie.
pub fn is_unbeatable(view: &View, unseen: Hand, play: Combo) -> bool {
    let public = &view.public;
    let mut enemies = (0..SEATS).filter(|&seat| !public.are_allies(view.seat, seat));
    !enemies.any(|enemy| could_beat(unseen, public.cards[enemy], play, &public.rules))
}

/// A play that wins for certain: it and all that follow it, but the last, cannot be beaten.
pub fn sure_win(view: &View) -> Option<Combo> {
    let mut search = SureWin { view, unseen: view.unseen(), known: HashMap::new() };
    let mut options = plays(view.hand(), view.public.to_beat(), &view.public.rules);
    // Bombs first, since a certain win is worth more for each; then the shortest way out.
    options.sort_by_key(|play| std::cmp::Reverse((play.kind.is_explosive(), play.size())));
    options.into_iter().find(|&play| {
        let left = view.hand() - play.cards;
        left.is_empty() || is_unbeatable(view, search.unseen, play) && search.runs_out(left, true)
    })
}

struct SureWin<'a> {
    view: &'a View,
    unseen: Hand,
    known: HashMap<(Hand, bool), bool>,
}

impl SureWin<'_> {
    /// `has_spare` allows one play that could be beaten, which is kept for last.
    fn runs_out(&mut self, hand: Hand, has_spare: bool) -> bool {
        if let Some(&known) = self.known.get(&(hand, has_spare)) {
            return known;
        }
        let runs = hand.is_empty()
            || first_plays(hand, &self.view.public.rules).any(|play| {
                let is_sure = is_unbeatable(self.view, self.unseen, play);
                (is_sure || has_spare) && self.runs_out(hand - play.cards, has_spare && is_sure)
            });
        self.known.insert((hand, has_spare), runs);
        runs
    }
}

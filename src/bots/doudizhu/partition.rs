//! Exact ways to part a hand into plays.

use std::collections::HashMap;

use crate::games::doudizhu::combo::plays;
use crate::games::doudizhu::{Combo, Hand, Rules};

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

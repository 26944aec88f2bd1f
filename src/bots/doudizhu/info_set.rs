//! The information set of the seat to move: the plays that it considers, and small facts of them.

use arrayvec::ArrayVec;

use super::planning::{Decomposition, sensible_plays};
use super::world::World;
use crate::games::doudizhu::{Combo, Hand, Kind, next};

const MOST_PLAYS: usize = 20;

pub const MOST_CHOICES: usize = MOST_PLAYS + 1;

/// A lead that makes the hand this much dearer is not considered, unless someone is nearly out.
const WORST_LEAD: i16 = 130;

/// A play with the plan of what it leaves; a pass has no play.
pub type Continuation = (Option<Combo>, Decomposition);

/// One turn of play.
pub struct InfoSet {
    pub hand: Hand,
    pub unseen: Hand,
    pub choices: ArrayVec<Continuation, MOST_CHOICES>,
}

impl InfoSet {
    /// The seat to move knows the other two hands only as one heap.
    pub fn of(world: &World) -> Self {
        let public = &world.public;
        let hand = world.hand();
        let following = next(public.turn);
        let unseen = world.hands[following] + world.hands[next(following)];
        let before = Decomposition::of(hand);
        let to_beat = public.to_beat();
        let mut choices = ArrayVec::<Continuation, _>::new();
        let is_open_lead = to_beat.is_none() && public.cards.iter().all(|&cards| cards > 2);
        sensible_plays(hand, to_beat, &public.rules, |play, after| {
            if is_open_lead
                && after.plays >= before.plays
                && after.cost - before.cost > WORST_LEAD
                && !choices.is_empty()
            {
                return;
            }
            choices.push((Some(play), after));
            if choices.len() > MOST_PLAYS {
                let dearest = (0..choices.len()).max_by_key(|&index| choices[index].1);
                choices.swap_remove(dearest.unwrap_or(0));
            }
        });
        match choices.iter().find(|(_, after)| after.plays == 0) {
            Some(&out) => choices = [out].into_iter().collect(),
            None => choices.extend(to_beat.map(|_| (None, before))),
        }
        Self { hand, unseen, choices }
    }

    pub fn only_choice(&self) -> Option<Continuation> {
        if let [only] = self.choices[..] { Some(only) } else { None }
    }

    /// How many higher bodies of its kind the unseen cards hold, in five steps.
    #[inline(always)]
    pub fn answers(&self, play: Combo) -> usize {
        let higher =
            self.unseen.at_least(play.kind.width()).run_starts(play.length()).above(play.rank);
        [0, 1, 2, 3, 3, 3].get(higher.len()).map_or(4, |&step| step)
            * usize::from(play.kind != Kind::Rocket)
    }

    /// Whether the cards left could take the lead back in the same kind: not, perhaps, or surely.
    #[inline(always)]
    pub fn retakes(&self, left: Hand, top: Combo) -> usize {
        let best =
            |cards: Hand| cards.at_least(top.kind.width()).run_starts(top.length()).highest();
        usize::from(best(left) > Some(top.rank))
            + usize::from(best(left).is_some() && best(left) >= best(self.unseen))
    }
}

/// Pass, single, pair, trio, trio with kicker, straight, pair chain, plane, four with two, bomb.
#[inline(always)]
pub fn kind_of(play: Option<Combo>) -> usize {
    play.map_or(0, |play| [1, 2, 3, 4, 4, 5, 6, 7, 7, 7, 8, 8, 9, 9][play.kind as usize])
}

/// Pass, single, pair, anything longer, bomb.
#[inline(always)]
pub fn class_of(play: Option<Combo>) -> usize {
    [0, 1, 2, 3, 3, 3, 3, 3, 3, 4][kind_of(play)]
}

#[inline(always)]
pub fn count_step(cards: usize) -> usize {
    [0, 0, 1, 2, 3, 3, 4, 4, 4, 4].get(cards).map_or(5 + usize::from(cards > 14), |&step| step)
}

//! The trained policy: the plays that it considers, and what its tables look at.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::bots::doudizhu::bidding;
use crate::bots::doudizhu::planning::{Decomposition, sensible_plays};
use crate::bots::doudizhu::world::{Action, World, action};
use crate::bots::learning::{Cells, Chooser, Decision, Tally, Weights};
use crate::games::Seat;
use crate::games::doudizhu::{Combo, Hand, Kind, PublicState, Rank, SEATS, next};

pub const WEIGHTS: usize = 16_384;

pub static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../assets/weights/doudizhu-policy.bin"))
});

const MOST_PLAYS: usize = 20;
pub const MOST_CHOICES: usize = MOST_PLAYS + 1;
/// A lead that makes the hand this much dearer is not considered, unless someone is nearly out.
const WORST_LEAD: i16 = 130;

/// A play with the plan of what it leaves; a pass has no play.
pub type Continuation = (Option<Combo>, Decomposition);

/// One turn of play.
pub struct InfoSet<'a> {
    public: &'a PublicState,
    pub hand: Hand,
    pub unseen: Hand,
    before: Decomposition,
    /// The seat's place after the landlord, by how far back the play to beat was made.
    situation: usize,
    pub choices: ArrayVec<Continuation, MOST_CHOICES>,
}

impl<'a> InfoSet<'a> {
    pub fn new(public: &'a PublicState, hand: Hand, unseen: Hand) -> Self {
        let (before, to_beat, mut choices) =
            (Decomposition::of(hand), public.to_beat(), ArrayVec::<Continuation, _>::new());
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
        let behind = |seat: Seat| (public.turn + SEATS - seat) % SEATS;
        let situation = SEATS * public.landlord().map_or(0, behind)
            + public.last.map_or(0, |(seat, _)| behind(seat));
        Self { public, hand, unseen, before, situation, choices }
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

impl Decision for InfoSet<'_> {
    type Option = Continuation;

    fn options(&self) -> impl Iterator<Item = Continuation> {
        self.choices.iter().copied()
    }

    fn describe(&self, (play, after): Continuation, tally: &mut impl Tally) {
        let (public, cells) = (self.public, &mut Cells::within(0..WEIGHTS, tally));
        let (at, kind, class) = ((self.situation, 9), (kind_of(play), 10), (class_of(play), 5));
        let [ahead, behind] =
            [next(public.turn), next(next(public.turn))].map(|seat| count_step(public.cards[seat]));
        // A pass is judged by the play that it leaves standing.
        let top = play.or(public.to_beat());
        let (rank, answers) = top.map_or((0, 0), |top| (top.rank.index(), self.answers(top)));
        let (answers, plays_left) = ((answers, 5), (usize::from(after.plays).saturating_sub(1), 6));
        let left = self.hand - play.map_or(Hand::EMPTY, |play| play.cards);
        let gain = self.before.cost - after.cost;

        let highest = self.unseen.at_least(1).highest().unwrap_or(Rank::THREE);
        let winners = left.among(left.at_least(1).above(highest)).len()
            + left.count(highest)
            + 2 * left.exactly(4).len();
        let bombs_out = self.unseen.bombs();
        let retakes = top.map_or(0, |top| self.retakes(left, top));
        let low_singles = left.exactly(1).len() - left.exactly(1).above(Rank::THREE.plus(8)).len();

        cells.pick([at, kind, (rank, 15)]);
        cells
            .weigh([at, (count_step(public.enemy_cards(public.turn)), 7)], f32::from(gain) / 100.0);
        cells.pick([at, class, ((gain + 250).max(0) as usize / 35, 12)]);
        cells.pick([at, kind, (ahead, 7)]);
        cells.pick([at, kind, (behind, 7)]);
        cells.pick([at, class, answers, plays_left]);
        cells.pick([at, class, (ahead, 3), (behind, 3), answers]);
        cells.pick([at, (usize::from(play.is_none()), 2), (kind_of(top), 10), answers]);
        cells.pick([
            at,
            class,
            ((after.cost + 150).max(0) as usize / 70, 9),
            (count_step(public.enemy_cards(public.turn)) / 2, 4),
        ]);
        cells.pick([at, class, (winners, 4), plays_left]);
        cells.pick([at, class, (bombs_out, 2), (plays_left.0, 4), (answers.0, 2)]);
        cells.pick([at, kind, (retakes, 3), (plays_left.0 / 2, 3)]);
        cells.pick([
            at,
            (usize::from(self.before.plays + 1).saturating_sub(after.plays.into()), 4),
            class,
        ]);
        cells.pick([at, (low_singles, 4), (ahead, 3), (behind, 3)]);
        cells.weigh(
            [at, (ahead, 3), (behind, 3)],
            play.map_or(0.0, |play| play.size() as f32 / 4.0),
        );
    }
}

/// In the auction, what a casual player says.
pub fn choose(world: &World, chooser: &mut impl Chooser) -> Action {
    if !world.public.is_playing() {
        return (bidding::casual(&world.public, world.hand()), None);
    }
    let turn = world.turn();
    action(turn.only_choice().unwrap_or_else(|| chooser.choose(&turn)).0)
}

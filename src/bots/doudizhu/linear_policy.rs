//! The features of `hard`'s linear policy.

use super::bidding;
use super::info_set::{Continuation, InfoSet, class_of, count_step, kind_of};
use super::world::{Action, World, action};
use crate::bots::learning::{
    Asset, Chooser, FeatureEncoder, FeatureSink, Features, Layout, Linear, Tables, asset,
};
use crate::games::doudizhu::{Hand, Rank, next};

pub static TRAINED: Asset<Linear> = asset!("doudizhu-linear-policy", layout);

fn layout() -> Layout {
    let world = World::sample();
    Layout(vec![Tables::of(&InfoSet::of(&world))])
}

impl Features<Linear> for InfoSet<'_> {
    type Option = Continuation;

    fn options(&self) -> impl Iterator<Item = Continuation> {
        self.choices.iter().copied()
    }

    fn encode_option(
        &self,
        (play, after): Continuation,
        features: &mut FeatureEncoder<'_, impl FeatureSink>,
    ) {
        let public = self.public;
        let at = (self.situation, 9);
        let kind = (kind_of(play), 10);
        let class = (class_of(play), 5);
        let [ahead, behind] =
            [next(public.turn), next(next(public.turn))].map(|seat| count_step(public.cards[seat]));
        // A pass is judged by the play that it leaves standing.
        let top = play.or(public.to_beat());
        let (rank, answers) = top.map_or((0, 0), |top| (top.rank.index(), self.answers(top)));
        let answers = (answers, 5);
        let plays_left = (usize::from(after.plays).saturating_sub(1), 6);
        let left = self.hand - play.map_or(Hand::EMPTY, |play| play.cards);
        let gain = self.before.cost - after.cost;

        let highest = self.unseen.at_least(1).highest().unwrap_or(Rank::THREE);
        let winners = left.among(left.at_least(1).above(highest)).len()
            + left.count(highest)
            + 2 * left.exactly(4).len();
        let bombs_out = self.unseen.bombs();
        let retakes = top.map_or(0, |top| self.retakes(left, top));
        let low_singles = left.exactly(1).len() - left.exactly(1).above(Rank::THREE.plus(8)).len();

        features.one_hot([at, kind, (rank, 15)]);
        features.weighted(
            [at, (count_step(public.enemy_cards(public.turn)), 7)],
            f32::from(gain) / 100.0,
        );
        features.one_hot([at, class, ((gain + 250).max(0) as usize / 35, 12)]);
        features.one_hot([at, kind, (ahead, 7)]);
        features.one_hot([at, kind, (behind, 7)]);
        features.one_hot([at, class, answers, plays_left]);
        features.one_hot([at, class, (ahead, 3), (behind, 3), answers]);
        features.one_hot([at, (usize::from(play.is_none()), 2), (kind_of(top), 10), answers]);
        features.one_hot([
            at,
            class,
            ((after.cost + 150).max(0) as usize / 70, 9),
            (count_step(public.enemy_cards(public.turn)) / 2, 4),
        ]);
        features.one_hot([at, class, (winners, 4), plays_left]);
        features.one_hot([at, class, (bombs_out, 2), (plays_left.0, 4), (answers.0, 2)]);
        features.one_hot([at, kind, (retakes, 3), (plays_left.0 / 2, 3)]);
        features.one_hot([
            at,
            (usize::from(self.before.plays + 1).saturating_sub(after.plays.into()), 4),
            class,
        ]);
        features.one_hot([at, (low_singles, 4), (ahead, 3), (behind, 3)]);
        features.weighted(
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
    let turn = InfoSet::of(world);
    action(turn.only_choice().unwrap_or_else(|| chooser.choose(&turn)).0)
}

//! What the coach watches for in a play-out, and which concepts bear on which two moves.

use super::concepts::{
    Concept, dead_draws, gin_outs, high_cards, live_neighbours, melds_with, outs, outs_of,
};
use super::network_policy::TRAINED;
use super::search::GinSearch;
use super::utility;
use super::world::World;
use crate::bots::search::{Coaching, Contrast, PlayOut, Tallies};
use crate::cards::{Card, CardSet};
use crate::games::Game;
use crate::games::gin::melds::{deadwood, deadwood_after_discard, loose, pips};
use crate::games::gin::{Ending, Gin, Move};

/// From so many of the opponent's turns on, a knock may come at any time.
const LATE: u8 = 5;

impl Coaching for GinSearch<'_> {
    fn listed(&self) -> Vec<Move> {
        Gin::legal(self.view)
    }

    fn actions_for(&self, made: Move) -> Vec<Move> {
        Vec::from_iter(self.view.allows(made).then_some(made))
    }

    fn play_out(&self, start: &World, made: Move, horizon: usize) -> PlayOut {
        let seat = self.view.seat;
        let mut tallies = self.first_turn(start.clone(), made);
        let mut world = start.clone();
        let lead = self.forecast(&mut world, made, horizon);
        let payoff = self.finish(&mut world, lead);

        let points = world.state.points();
        let end = world.state.showdown();
        let ending = |winner| end.filter(|it| it.winner == winner).map(|it| it.ending);
        let is_undercut = ending(1 - seat) == Some(Ending::Undercut);
        let is_gin = matches!(ending(seat), Some(Ending::Gin | Ending::BigGin));
        tallies.set(Concept::MatchScore, utility::chance_after(self.view, points));
        tallies.set(Concept::Undercut, is_undercut);
        tallies.set(Concept::EarlyKnock, ending(seat).is_some_and(|it| it != Ending::Knock));
        tallies.set(Concept::LateKnock, ending(1 - seat).is_some());
        PlayOut {
            payoff,
            result: utility::by_chance(self.view, points),
            outcomes: [ending(seat).is_some(), is_gin, is_undercut, false],
            tallies,
        }
    }

    fn compare(&self, moves: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        if utility::urgency(self.view) > 0.0 {
            contrast.match_score(Concept::MatchScore);
        }
        match moves {
            [Move::Discard(made), Move::Discard(best)] => self.discards([made, best], contrast),
            [Move::Knock(made), Move::Knock(best)] => {
                let left = [made, best].map(|card| self.view.deadwood_without(card).into());
                contrast.comparison.add_cause(Concept::Deadwood, left);
                contrast.tally(Concept::Undercut, 30.0);
            }
            [Move::Knock(_), Move::Discard(_)] => {
                // The undercut is no reason to wait, if waiting loses more deals.
                let [by_knocking, by_waiting] = contrast.means(Concept::LateKnock);
                if by_waiting <= by_knocking {
                    contrast.tally(Concept::Undercut, 30.0);
                }
                contrast.tally(Concept::EarlyKnock, 25.0);
                contrast.tally(Concept::LateKnock, 25.0);
            }
            [Move::Discard(_), Move::Knock(_) | Move::BigGin] => {
                contrast.tally(Concept::LateKnock, 40.0)
            }
            [Move::Take, _] | [_, Move::Take] => self.pick_ups(moves, contrast),
            _ => {}
        }
    }
}

impl GinSearch<'_> {
    /// What the seat's next discard leaves, and gives.
    fn first_turn(&self, mut world: World, mut made: Move) -> Tallies {
        let seat = self.view.seat;
        let mut tallies = Tallies::default();
        let mut thrown = None;
        loop {
            match made {
                Move::Discard(_) | Move::Knock(_) if world.state.public.turn != seat => {
                    tallies.set(Concept::FreeTurn, true)
                }
                Move::Discard(card) | Move::Knock(card) => thrown = Some(card),
                _ => {}
            }
            world.state.apply(made);
            if thrown.is_some() || world.state.public.to_move().is_none() {
                break;
            }
            made = world.choose(&TRAINED);
        }
        let kept = world.state.hands[seat];
        let other = world.state.hands[1 - seat];
        let outs = outs(self.view, kept) - kept - thrown.into();
        let feeds =
            world.state.public.to_move().and(thrown).is_some_and(|it| melds_with(other, it));
        tallies.set(Concept::Feeds, feeds);
        tallies.set(Concept::TakeFeeds, feeds);
        tallies.set(Concept::LiveOuts, (outs - other).len() as u8);
        tallies.set(Concept::TakeOuts, outs.len() as u8);
        tallies.set(Concept::TakeDeadwood, deadwood(kept));
        tallies
    }

    /// In points, for a point of deadwood. It counts for more as a knock draws near.
    fn deadwood_worth(&self) -> f32 {
        (0.22 + 0.04 * f32::from(self.view.opponent().turns)).min(0.6)
    }

    fn discards(&self, cards @ [made, best]: [Card; 2], contrast: &mut Contrast<'_, Concept>) {
        let view = self.view;
        let kept = cards.map(|card| view.hand.without(card));
        let sizes = |of: &dyn Fn(CardSet) -> CardSet| kept.map(|kept| of(kept).len());
        let left = kept.map(|kept| usize::from(deadwood(kept)));
        let melded = sizes(&|kept| kept - loose(kept));
        if melded[0] < melded[1] && left[0] > left[1] {
            contrast.count(Concept::Meld, melded, 4.0);
            return contrast.count(Concept::Deadwood, left, self.deadwood_worth());
        }
        contrast.tally(Concept::Feeds, 12.0);

        let out_counts = sizes(&|kept| outs(view, kept));
        if dead_draws(view, kept[0]).contains(best) && out_counts[0] <= out_counts[1] {
            contrast.count(Concept::DeadDraw, sizes(&|kept| dead_draws(view, kept)), 1.0);
        }
        contrast.count(Concept::GinOuts, sizes(&|kept| gin_outs(view, kept)), 4.0);
        contrast.count(Concept::Outs, out_counts, 1.2);
        if view.opponent().turns >= LATE && pips(made) + 3 <= pips(best) && left[0] > left[1] {
            let saved = (left[0] - left[1]) as f32;
            contrast.count(Concept::HighCards, sizes(&high_cards), saved * self.deadwood_worth());
        }
        contrast.count(Concept::Deadwood, left, self.deadwood_worth());
        if out_counts[0] == out_counts[1] {
            contrast.tally(Concept::LiveOuts, 2.0);
        }
        if !contrast.comparison.has_cause() {
            let loss = contrast.comparison.loss();
            let own_outs =
                [(kept[0], best), (kept[1], made)].map(|it| outs_of(view, it.0, it.1).len());
            let neighbours = [best, made].map(|card| live_neighbours(view, card).len());
            if own_outs[0] < own_outs[1] {
                contrast.count(Concept::CardOuts, own_outs, loss);
            } else if neighbours[0] + 2 <= neighbours[1] {
                contrast.count(Concept::Neighbours, neighbours, 0.3);
            }
        }
    }

    fn pick_ups(&self, moves: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        let view = self.view;
        let melds = view.public.upcard().is_some_and(|card| melds_with(view.hand, card));
        let from_stock = outs(view, view.hand).len() as f32 / view.unseen().len() as f32;
        let chances = moves.map(|made| if made == Move::Take { melds.into() } else { from_stock });
        let concept = if melds { Concept::MissedTake } else { Concept::IdleTake };
        contrast.comparison.add(concept, chances, 14.0);
        contrast.tally(Concept::FreeTurn, 8.0);
        contrast.tally(Concept::TakeOuts, 1.5);
        // The policy may throw a safer card than the highest, and that is no fault of the take.
        let upcard = CardSet::from(view.public.upcard());
        let least = f32::from(deadwood_after_discard(view.hand | upcard, upcard));
        if moves[0] != Move::Take || least > contrast.means(Concept::TakeDeadwood)[1] {
            contrast.tally(Concept::TakeDeadwood, 1.5 * self.deadwood_worth());
        }
        contrast.tally(Concept::TakeFeeds, 12.0);
    }
}

//! What the coach watches for in a play-out, and which concepts bear on which two moves.

use super::concepts::{
    Concept, NEARLY_OUT, broken, cards_of, controls, follow_ups, kept, lowest_kept, nearest_enemy,
    partner, unseen_above, weak_plays,
};
use super::heuristic;
use super::partition::fewest_plays;
use super::planning::breaks_bomb;
use super::search::{DoudizhuSearch, USUAL_WIN, choose, points_a_utility};
use super::world::{Action, World, size_of_win};
use crate::bots::Analysis;
use crate::bots::search::{Coaching, Contrast, Payoff, PlayOut, Tallies};
use crate::games::doudizhu::{Combo, Doudizhu, Kind, Move, Phase, Rank, SEATS, View, next};

/// The place of `win` among the outcomes.
const WIN: usize = 0;
/// So few cards are a single or a pair, or two singles.
const LAST_PLAY: usize = 2;
/// A smaller chance is not what a move is made for.
const OFTEN: f32 = 0.3;

impl Coaching for DoudizhuSearch<'_> {
    /// With what weaker players would do, which the policy's shortlist may well leave out.
    fn listed(&self) -> Vec<Move> {
        let public = &self.view.public;
        if !public.is_playing() {
            return public.sayings().collect();
        }
        let tempting = [heuristic::beginner, heuristic::casual].map(|level| {
            Analysis::<Doudizhu>::by_score(level(public, self.view.hand())).best().choice
        });
        public.to_beat().map(|_| Move::Pass).into_iter().chain(tempting).collect()
    }

    fn actions_for(&self, made: Move) -> Vec<Action> {
        Vec::from_iter(self.view.check(made).map(|play| (made, play)))
    }

    fn play_out(&self, start: &World, made @ (_, play): Action, horizon: usize) -> PlayOut {
        let view = self.view;
        let seat = view.seat;
        let (end, mut tallies) = watch(view, *start, made);
        let public = &end.public;
        let sure = self.sure_win(play).map(|win| win.multiplier);
        let wins = sure.is_some() || public.has_won(seat);
        let multiplier = match sure {
            Some(least) if !public.has_won(seat) || public.multiplier() < least => least,
            _ => public.multiplier(),
        };
        let is_landlord = public.landlord() == Some(seat);
        let points = public.points()[seat] as f32;
        tallies.set(Concept::SureWin, wins);
        tallies.set(Concept::Multiplier, multiplier as f32);
        tallies.set(Concept::Overbid, is_landlord && !wins);
        tallies.set(Concept::Underbid, is_landlord && wins);
        tallies.set(Concept::Stake, points);
        let outcomes = [wins, wins && multiplier > view.public.multiplier(), false, false];
        if !view.public.is_playing() {
            let payoff = Payoff { points, utility: points / USUAL_WIN };
            return PlayOut { payoff, result: payoff.utility, outcomes, tallies };
        }

        let sign = if wins { 1.0 } else { -1.0 };
        let now = view.public.multiplier();
        let points = match sure {
            Some(_) => points_a_utility(view) * (multiplier / now) as f32,
            None => points,
        };
        PlayOut {
            payoff: Payoff { points, utility: self.forecast(&mut { *start }, made, horizon) },
            result: sign * size_of_win(multiplier) / size_of_win(now),
            outcomes,
            tallies,
        }
    }

    fn compare(&self, moves: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        match self.view.public.phase {
            Phase::Playing { .. } => {
                self.endings(moves, contrast);
                self.bombs(moves, contrast);
                self.hands(moves, contrast);
                self.tempo(moves, contrast);
                if !contrast.comparison.has_cause() {
                    self.effects(moves, contrast);
                }
            }
            phase => {
                let [made, best] = moves.map(boldness);
                if matches!(phase, Phase::Auction { .. }) {
                    let concept = if made > best { Concept::Overbid } else { Concept::Underbid };
                    if concept == Concept::Overbid || contrast.means(concept)[1] >= OFTEN {
                        contrast.tally(concept, 2.0);
                    }
                }
                if !contrast.comparison.has_cause() {
                    contrast.tally(Concept::Stake, 0.6 / USUAL_WIN);
                }
            }
        }
    }
}

fn boldness(made: Move) -> u8 {
    match made {
        Move::Pass => 0,
        Move::Bid(bid) => bid,
        _ => 1,
    }
}

fn sheds_low(made: Move) -> bool {
    cards_of(made).cards().next().is_some_and(|it| it < Rank::QUEEN)
}

/// Plays a world to its end, and notes what happens on the way.
fn watch(view: &View, mut world: World, mut made: Action) -> (World, Tallies) {
    let seat = view.seat;
    let is_ally = |other| view.public.are_allies(seat, other);
    let mut tallies = Tallies::default();
    let mut leader = None;
    let mut own_plays = 0;
    let mut shed = 0;
    for turn in 0.. {
        let mover = world.public.turn;
        if turn > 0 && world.public.is_playing() && world.public.to_beat().is_none() {
            leader = leader.or(Some(mover));
        }
        world.make(made);
        if let (_, Some(play)) = made {
            let is_at_once = (1..SEATS).contains(&turn);
            let is_small = play.rank < Rank::ACE && !play.kind.is_explosive();
            let is_big = play.rank > Rank::ACE && !play.kind.is_explosive();
            let happened = [
                (
                    Concept::LastCards,
                    is_at_once && !is_ally(mover) && world.hands[mover].is_empty(),
                ),
                (Concept::FeedsPartner, is_at_once && is_ally(mover)),
                (Concept::Blocks, turn == 1 && is_small),
                (Concept::DrawsOut, leader.is_none() && !is_ally(mover) && is_big),
                (Concept::EnemyBomb, !is_ally(mover) && play.kind.is_explosive()),
            ];
            happened.into_iter().filter(|it| it.1).for_each(|it| tallies.set(it.0, true));
            own_plays += usize::from(mover == seat && leader.is_none());
            shed += if is_ally(mover) || leader.is_some() { 0 } else { play.size() };
        }
        if world.public.to_move().is_none() {
            // One who goes out has the last word.
            leader = leader.or(Some(mover));
            break;
        }
        made = choose(&world);
    }
    tallies.set(Concept::Lead, leader.is_some_and(is_ally));
    tallies.set(Concept::Overtakes, leader.is_some() && leader == partner(view));
    tallies.set(Concept::Retake, leader == Some(seat) && own_plays > 0);
    tallies.set(Concept::FollowUp, own_plays > 1);
    tallies.set(Concept::EnemySheds, shed as f32);
    (world, tallies)
}

impl DoudizhuSearch<'_> {
    /// What decides a deal that is nearly over.
    fn endings(&self, moves: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        /// A side that wins so often has only the size of its win to think of.
        const AS_GOOD_AS_WON: f32 = 0.9;
        let view = self.view;
        let public = &view.public;
        let [made_is_sure, best_is_sure] =
            self.plays(moves).map(|play| self.sure_win(play).is_some());
        if best_is_sure && !made_is_sure {
            contrast.tally(Concept::SureWin, 2.5);
        }
        if contrast.chances(WIN).iter().all(|&chance| chance >= AS_GOOD_AS_WON) {
            contrast.tally(Concept::Multiplier, 1.0 / public.multiplier() as f32);
        }
        contrast.tally(Concept::LastCards, 1.5);

        let Some(partner) = partner(view) else { return };
        if public.cards[partner] <= NEARLY_OUT {
            contrast.tally(Concept::FeedsPartner, 0.7);
        }
        if self.overtakes(moves) {
            contrast.tally(Concept::Overtakes, 0.5);
        }
    }

    fn bombs(&self, moves @ [made, _]: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        let view = self.view;
        let bombs = moves.map(|it| kept(view, it).bombs());
        match view.check(made).ok().flatten() {
            _ if bombs[0] >= bombs[1] => {}
            Some(play) if breaks_bomb(view.hand(), play) => {
                contrast.count(Concept::BreaksBomb, bombs, 0.6)
            }
            _ => contrast.count(Concept::SavesBomb, bombs, 0.4),
        }
    }

    /// What the hands that the two moves leave differ in.
    fn hands(&self, moves @ [made, best]: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        /// In utility.
        const A_PLAY: f32 = 0.1;
        let view = self.view;
        let rules = &view.public.rules;
        let kept = moves.map(|it| kept(view, it));
        let plans = kept.map(|hand| fewest_plays(hand, rules));
        let plans = plans.each_ref().map(|plan| &plan[..]);
        let plays = plans.map(<[_]>::len);
        let breaks = plays[0] > plays[1]
            && plays[0] >= fewest_plays(view.hand(), rules).len()
            && broken(view, moves).is_some();
        if breaks {
            contrast.count(Concept::BreaksChain, plays, 1.5 * A_PLAY);
        }
        let is_gatekeeper =
            partner(view).is_some() && view.public.landlord() == Some(next(view.seat));
        if is_gatekeeper && cards_of(best).len() <= 2 {
            contrast.tally(Concept::Blocks, 0.25);
        }
        // Against a last play there is no later, to save anything for.
        if let Some(left) = self.enemy_cards().filter(|&it| it <= LAST_PLAY) {
            let exposed = plans.map(|plan| weak_plays(plan, left));
            return contrast.count(Concept::Exposed, exposed, contrast.comparison.loss());
        }
        contrast.count(Concept::Control, kept.map(|hand| controls(hand).len()), 0.15);
        // Any play leaves fewer than a pass does. That is no reason to spend a high card, and no price of waiting.
        let is_trivial =
            best == Move::Pass && plays[0] < plays[1] || made == Move::Pass && !sheds_low(best);
        if !breaks && !is_trivial {
            contrast.count(Concept::PlaysLeft, plays, A_PLAY);
        }
        self.low_cards(moves, plans, contrast);
    }

    /// Which of them the two moves are left with, given the fewest plays after each.
    fn low_cards(
        &self,
        moves @ [made, best]: [Move; 2],
        plans: [&[Combo]; 2],
        contrast: &mut Contrast<'_, Concept>,
    ) {
        let view = self.view;
        let plays = plans.map(<[_]>::len);
        let is_long_lead = view.public.to_beat().is_none() && cards_of(made).len() > 2;
        let weak = plans.map(|plan| weak_plays(plan, 2));
        let is_by_order = plays[0] <= plays[1] || !contrast.comparison.has_cause();
        if is_long_lead && sheds_low(best) && is_by_order && weak[0] > weak[1] {
            return contrast.comparison.add_cause(Concept::WeakFirst, weak.map(|it| it as f32));
        }
        let is_alike = cards_of(made).len() <= cards_of(best).len() || plays[0] >= plays[1];
        // In a longer play, the lowest card says little of what is kept.
        let is_long =
            self.plays(moves).iter().flatten().any(|play| play.length() > 1 || play.size() > 4);
        if let Some(ranks) = lowest_kept(moves).filter(|it| it[0] < it[1] && is_alike && !is_long) {
            contrast.count(Concept::SmallCards, ranks.map(|it| unseen_above(view, it)), 0.01);
        }
    }

    fn tempo(&self, moves: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        let is_lead = self.view.public.to_beat().is_none();
        // A two or a joker keeps the lead, and has no need to win it back.
        let is_small_lead = is_lead && controls(cards_of(moves[1])).is_empty();
        if !self.overtakes(moves) {
            contrast.tally(if is_small_lead { Concept::Retake } else { Concept::Lead }, 0.4);
        }
        if !is_lead && moves[1] != Move::Pass && contrast.means(Concept::DrawsOut)[1] >= OFTEN {
            contrast.tally(Concept::DrawsOut, 0.25);
        }
        // A lead that holds the round needs no second play in it.
        let holds = contrast.means(Concept::Retake)[0] >= 0.5;
        let [again, best_again] = contrast.means(Concept::FollowUp);
        if let [Some(made), Some(best)] = self.plays(moves)
            && is_small_lead
            && made.kind != best.kind
            && !holds
            && self.enemy_cards() > Some(LAST_PLAY)
            && best_again > again
        {
            let counts = [made, best].map(|lead| follow_ups(self.view, lead));
            contrast.count(Concept::FollowUp, counts, 0.06);
        }
    }

    /// What the enemies make of each move, where nothing in the seat's own hand tells them apart.
    fn effects(&self, moves: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        /// A smaller chance is nothing that a player would plan for.
        const BOMB_IN_SIGHT: f32 = 0.15;
        let view = self.view;
        let is_near = self.enemy_cards().is_some_and(|it| it <= NEARLY_OUT);
        if let [Some(made), Some(best)] = self.plays(moves)
            && is_near
            && matches!(made.kind, Kind::Single | Kind::Pair)
            && best.beats(made)
            && best.kind == made.kind
        {
            let above = [made, best].map(|play| unseen_above(view, play.rank) as f32);
            return contrast.comparison.add_cause(Concept::TooLow, above);
        }
        // More cards fall on a pair than on a single, and fewer on an ace than on a four: neither is a cause.
        if view.public.to_beat().is_some() && moves[0] != Move::Pass {
            contrast.tally(Concept::EnemySheds, 0.15);
        }
        if contrast.means(Concept::EnemyBomb)[0] >= BOMB_IN_SIGHT {
            contrast.tally(Concept::EnemyBomb, 0.8);
        }
    }

    /// Whether the move beats a partner's play that is best left standing.
    fn overtakes(&self, [_, best]: [Move; 2]) -> bool {
        let standing = self.view.public.standing_play();
        best == Move::Pass && standing.is_some_and(|(seat, _)| Some(seat) == partner(self.view))
    }

    /// Of the enemy who has the fewest.
    fn enemy_cards(&self) -> Option<usize> {
        nearest_enemy(self.view).map(|enemy| self.view.public.cards[enemy])
    }

    fn plays(&self, moves: [Move; 2]) -> [Option<Combo>; 2] {
        moves.map(|it| self.view.check(it).ok().flatten())
    }
}

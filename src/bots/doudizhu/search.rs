//! Plays the policy's best moves out, in worlds that fit what the seat has seen.

use super::determinizer::Determinizer;
use super::info_set::InfoSet;
use super::network_belief::{self, BeliefModel};
use super::network_bidding::{self, NetworkBid};
use super::network_policy::{self, NetworkPlay};
use super::partition::sure_win;
use super::world::{Action, World, action};
use super::{Reason, bidding, endgame, linear_policy};
use crate::bots::Finding;
use crate::bots::learning::Greedy;
use crate::bots::search::{BATCH, Candidate, Effort, Payoff, Policy, RolloutPolicy, Search};
use crate::cards::Rng;
use crate::games::Points;
use crate::games::doudizhu::{Combo, Doudizhu, Hand, Move, PublicState, Rank, SEATS, View, next};

pub const HARD: Effort = Effort { rollouts: 800, width: 6 };
pub const EXPERT: Effort = Effort { rollouts: 1200, width: 4 };
pub const ADVICE: Effort = Effort { rollouts: 5000, width: 7 };

pub const FINDINGS: &[Finding] = &[Finding { key: "win", is_welcome: true }];

/// A landlord's, in points. In the auction it counts as 1.
const USUAL_WIN: f32 = 6.0;
/// What one unit of the linear policy's score is usually worth, where a win is 1 and a loss −1.
const WORTH_A_UNIT: f32 = 0.02;
/// How much the exact result of a small endgame counts beside the network's rollout. Not wholly,
/// since it lets every seat see all hands.
const EXACTNESS: f32 = 0.3;
/// See [`rudeness`]. It is about the noise of a search.
const RUDENESS: f32 = 0.08;
/// In standard deviations of the prior.
const REACH: f32 = 5.0;

/// About what a win is worth, where it counts as 1.
pub fn points_a_utility(View { public, seat, .. }: &View) -> f32 {
    match public.landlord().filter(|_| public.is_playing()) {
        None => USUAL_WIN,
        Some(landlord) => {
            let shares = (0..SEATS)
                .filter(|&other| other != landlord && (other == *seat || landlord == *seat));
            let points = Points::from(public.stake)
                * public.multiplier()
                * shares.map(|it| public.doubling(it)).sum::<Points>();
            points as f32 / World::size_of_win(public)
        }
    }
}

/// What overtaking a partner's good play is charged, so that it is done for a clear gain and never
/// from noise, as when the deal is as good as won.
fn rudeness(public: &PublicState, play: Option<Combo>) -> f32 {
    let Some((play, (seat, table))) = play.zip(public.last) else { return 0.0 };
    let landlord_has_passed = next(public.turn) == seat;
    let is_good = landlord_has_passed
        || table.rank >= Rank::ACE
        || play.rank > Rank::ACE
        || play.kind.is_explosive();
    if seat != public.turn && public.are_allies(seat, public.turn) && is_good {
        RUDENESS
    } else {
        0.0
    }
}

fn network_bid(public: &PublicState, hand: Hand) -> Move {
    network_bidding::TRAINED.best(&NetworkBid { public, hand })
}

pub struct DoudizhuSearch<'a> {
    view: &'a View,
    policy: Policy,
    determinizer: Determinizer<'a>,
    /// The network's. Before the play there is nothing to read but bids.
    belief: Option<BeliefModel>,
    /// Rollouts may fumble what follows a sure win, so it needs no support from them. A bot has
    /// played it without a search.
    sure_win: Option<Combo>,
}

impl<'a> DoudizhuSearch<'a> {
    pub fn for_bot(view: &'a View, policy: Policy) -> Self {
        let belief =
            (policy == Policy::Network && view.public.is_playing()).then(|| BeliefModel::new(view));
        Self { view, policy, determinizer: Determinizer::new(view), belief, sure_win: None }
    }

    pub fn for_coach(view: &'a View) -> Self {
        let sure_win = view.public.is_playing().then(|| sure_win(view)).flatten();
        Self { sure_win, ..Self::for_bot(view, Policy::Network) }
    }

    /// Of the sensible moves only.
    fn priors(&self) -> Vec<(Action, f32)> {
        let world @ World { public, .. } = &self.determinizer.seen;
        match (self.policy, public.is_playing()) {
            _ if self.sure_win.is_some() => vec![(action(self.sure_win), 0.0)],
            (Policy::Linear, false) => {
                let usual = bidding::casual(public, world.hand());
                let prior = |made| ((made, None), if made == usual { 0.0 } else { -WORTH_A_UNIT });
                public.sayings().map(prior).collect()
            }
            (Policy::Linear, true) => {
                let ranking = linear_policy::TRAINED.ranking(&InfoSet::of(world)).into_iter();
                ranking.map(|((play, _), score)| (action(play), WORTH_A_UNIT * score)).collect()
            }
            (Policy::Network, false) => {
                let points =
                    network_bidding::TRAINED.scores(&NetworkBid { public, hand: world.hand() });
                points.iter().map(|&(made, points)| ((made, None), points / USUAL_WIN)).collect()
            }
            (Policy::Network, true) => {
                let scores = network_policy::TRAINED.scores(&NetworkPlay::new(world));
                scores.iter().map(|&(play, worth)| (action(play), worth)).collect()
            }
        }
    }

    fn choose(&self, world: &World) -> Action {
        match self.policy {
            Policy::Linear => linear_policy::choose(world, &mut Greedy(&linear_policy::TRAINED)),
            Policy::Network if world.public.is_playing() => {
                NetworkPlay::new(world).best(&network_policy::TRAINED)
            }
            Policy::Network => (network_bid(&world.public, world.hand()), None),
        }
    }
}

impl Search for DoudizhuSearch<'_> {
    type Game = Doudizhu;

    fn candidates(&self, width: usize) -> Vec<Candidate<Action>> {
        Candidate::shortlist(self.priors(), width)
    }

    fn reach(&self) -> f32 {
        REACH * self.prior_sd()
    }

    fn actions_for(&self, made: Move) -> Vec<Action> {
        Vec::from_iter(self.view.check(made).map(|play| (made, play)))
    }

    fn move_of((made, _): Action) -> Move {
        made
    }

    fn reason(&self, (made, play): Action, wins: Option<usize>) -> Reason {
        match self.sure_win.filter(|_| play == self.sure_win) {
            Some(play) => Reason::sure(self.view, play),
            None => Reason::of(self.view, made, wins),
        }
    }
}

impl RolloutPolicy for DoudizhuSearch<'_> {
    type World = World;
    type Action = Action;

    /// Where a win is 1 and a loss −1.
    fn prior_sd(&self) -> f32 {
        match self.policy {
            Policy::Linear => 0.15,
            Policy::Network => 0.1,
        }
    }

    fn determinize(&self, rng: &mut Rng) -> Vec<World> {
        let world = |_| match (&self.belief, self.policy) {
            (Some(belief), _) => {
                self.determinizer.with(belief.imagine(&network_belief::TRAINED, rng), Hand::EMPTY)
            }
            (None, Policy::Linear) => self.determinizer.by_the_bids(bidding::casual, rng),
            (None, Policy::Network) => self.determinizer.by_the_bids(network_bid, rng),
        };
        (0..BATCH).map(world).collect()
    }

    fn roll_out(&self, start: &World, made @ (_, play): Action) -> Payoff {
        let seat = start.public.turn;
        let mut world = *start;
        world.make(made);
        let is_solved = self.policy == Policy::Network && endgame::is_small(start);
        let wins_exactly = is_solved.then(|| endgame::wins(&world, seat));
        world.roll_out(|world| self.choose(world));

        let wins = world.public.has_won(seat);
        let amends = wins_exactly
            .map_or(0.0, |exactly| 2.0 * EXACTNESS * (f32::from(exactly) - f32::from(wins)));
        let points = world.public.points()[seat] as f32;
        // Before play the stake is what is being chosen.
        let utility = if start.public.is_playing() {
            world.worth(seat) + amends - rudeness(&start.public, play)
        } else {
            points / USUAL_WIN
        };
        Payoff {
            points,
            utility,
            success: wins,
            findings: [wins && start.public.is_playing(), false, false],
        }
    }
}

//! Plays the policy's best moves out, in worlds that fit what the seat has seen.

use super::determinizer::Determinizer;
use super::endgame;
use super::network_belief::{self, BeliefModel};
use super::network_bidding::{self, NetworkBid};
use super::network_policy::{NetworkPlay, TRAINED};
use super::sure_win::{SureWin, sure_wins, utmost};
use super::world::{Action, World, action, size_of_win};
use crate::bots::search::{BATCH, Candidate, Effort, Payoff, RolloutPolicy, Search};
use crate::cards::Rng;
use crate::games::Points;
use crate::games::doudizhu::{Combo, Doudizhu, Hand, Move, PublicState, Rank, SEATS, View, next};

pub const HARD: Effort = Effort { rollouts: 200, width: 3, horizon: 0 };
pub const EXPERT: Effort = Effort { rollouts: 2000, width: 5, horizon: 8 };
pub const ADVICE: Effort = Effort { rollouts: 6400, width: 7, horizon: 10 };

/// A landlord's, in points. In the auction it counts as 1.
pub const USUAL_WIN: f32 = 6.0;
/// How much the exact result of a small endgame counts beside the network's rollout. Not wholly,
/// since it lets every seat see all hands.
const EXACTNESS: f32 = 0.3;
/// See [`rudeness`]. It is about the noise of a search.
const RUDENESS: f32 = 0.08;
/// The standard deviation of a move's true worth about its prior, in wins.
const PRIOR_SD: f32 = 0.12;
/// In standard deviations of the prior.
const REACH: f32 = 5.0;
/// Once a hand is down to so many cards, a few moves decide the deal, and every level looks at them.
const ENDING: usize = 6;
/// And with so few, the prior can be wrong by a whole win.
const LAST_CARDS: usize = 2;

/// What a win at the multiplier of the moment is worth, which counts as 1.
pub fn points_a_utility(View { public, seat, .. }: &View) -> f32 {
    match public.landlord().filter(|_| public.is_playing()) {
        None => USUAL_WIN,
        Some(landlord) => {
            let shares = (0..SEATS)
                .filter(|&other| other != landlord && (other == *seat || landlord == *seat));
            let points = Points::from(public.stake)
                * public.multiplier()
                * shares.map(|it| public.doubling(it)).sum::<Points>();
            points as f32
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

pub fn choose(world: &World) -> Action {
    match world.public.is_playing() {
        true => NetworkPlay::new(world).best(&TRAINED),
        false => (network_bid(&world.public, world.hand()), None),
    }
}

pub struct DoudizhuSearch<'a> {
    pub view: &'a View,
    determinizer: Determinizer<'a>,
    /// Without it only the bids are read. Before the play there is nothing else.
    belief: Option<BeliefModel>,
    /// Rollouts may fumble what follows a sure win, so none of theirs counts for less than it.
    sure_wins: Vec<SureWin>,
}

impl<'a> DoudizhuSearch<'a> {
    pub fn for_hard(view: &'a View) -> Self {
        Self {
            view,
            determinizer: Determinizer::new(view),
            belief: None,
            sure_wins: sure_wins(view),
        }
    }

    pub fn for_expert(view: &'a View) -> Self {
        let belief = view.public.is_playing().then(|| BeliefModel::new(view));
        Self { belief, ..Self::for_hard(view) }
    }

    /// Plays a world on from a play as far as the horizon, in choices of a play by any seat, and
    /// forecasts its utility.
    pub fn forecast(&self, world: &mut World, made @ (_, play): Action, horizon: usize) -> f32 {
        let start = *world;
        let seat = self.view.seat;
        world.advance(made, horizon, &TRAINED);
        let mut worth = world.forecast(seat, &TRAINED);
        if endgame::is_small(&start) {
            let mut open = start;
            open.make(made);
            worth += EXACTNESS * (endgame::worth(&open, seat) - worth);
        }
        let least = self.sure_win(play).map_or(f32::MIN, |win| size_of_win(win.multiplier));
        worth.max(least) / size_of_win(start.public.multiplier())
    }

    fn fewest_cards(&self) -> usize {
        self.view.public.cards.into_iter().min().unwrap_or(0)
    }

    /// Of the sensible moves only.
    fn priors(&self) -> Vec<(Action, f32)> {
        let world @ World { public, .. } = &self.determinizer.seen;
        if !public.is_playing() {
            let points =
                network_bidding::TRAINED.scores(&NetworkBid { public, hand: world.hand() });
            return points.iter().map(|&(made, it)| ((made, None), it / USUAL_WIN)).collect();
        }
        let scores = TRAINED.scores(&NetworkPlay::new(world));
        scores.iter().map(|&(play, worth)| (action(play), worth)).collect()
    }

    pub fn sure_win(&self, play: Option<Combo>) -> Option<&SureWin> {
        self.sure_wins.iter().find(|win| Some(win.play) == play)
    }
}

impl Search for DoudizhuSearch<'_> {
    type Game = Doudizhu;

    /// A sure win is risked only for a larger one, by a bomb or a spring that it would leave unused.
    fn candidates(&self, width: usize) -> Vec<Candidate<Action>> {
        let Some(win) = self.sure_wins.first() else {
            return Candidate::shortlist(self.priors(), width);
        };
        let sure = Candidate { action: action(Some(win.play)), prior: 0.0 };
        if win.multiplier >= utmost(&self.view.public, self.view.hand()) {
            return vec![sure];
        }
        let others = Candidate::shortlist(self.priors(), width).into_iter();
        let others = others.filter(|it| it.action != sure.action);
        let risky = others.map(|it| Candidate { prior: it.prior - PRIOR_SD, ..it });
        [sure].into_iter().chain(risky).collect()
    }

    fn reach(&self) -> f32 {
        REACH * self.prior_sd()
    }

    fn move_of((made, _): Action) -> Move {
        made
    }
}

impl RolloutPolicy for DoudizhuSearch<'_> {
    type World = World;
    type Action = Action;

    fn prior_sd(&self) -> f32 {
        if self.fewest_cards() <= LAST_CARDS { 4.0 * PRIOR_SD } else { PRIOR_SD }
    }

    fn determinize(&self, rng: &mut Rng) -> Vec<World> {
        let world = |_| match &self.belief {
            Some(belief) => {
                self.determinizer.with(belief.imagine(&network_belief::TRAINED, rng), Hand::EMPTY)
            }
            None => self.determinizer.by_the_bids(network_bid, rng),
        };
        (0..BATCH).map(world).collect()
    }

    fn roll_out(&self, &(mut world): &World, made @ (_, play): Action, horizon: usize) -> Payoff {
        let public = &self.view.public;
        if !public.is_playing() {
            // The stake is what is being chosen, so it goes by points.
            world.make(made);
            world.roll_out(choose);
            let points = world.public.points()[self.view.seat] as f32;
            return Payoff { points, utility: points / USUAL_WIN };
        }
        let horizon = if self.fewest_cards() <= ENDING { horizon.max(4) } else { horizon };
        let utility = self.forecast(&mut world, made, horizon) - rudeness(public, play);
        Payoff { points: points_a_utility(self.view) * utility, utility }
    }
}

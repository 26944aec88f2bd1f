//! Plays the policy's best moves out, in worlds that fit what the seat has seen.

use super::dealer::Dealer;
use super::mind::{Expert, Mind, USUAL_WIN};
use super::partition::sure_win;
use super::world::{Act, World, act};
use super::{Reason, ending};
use crate::bots::search::{BATCH, Candidate, Effort, Payoff, Playouts, Verdict, challenge, race};
use crate::bots::{Analysis, Finding, Thought};
use crate::cards::Rng;
use crate::games::Points;
use crate::games::doudizhu::{Combo, Doudizhu, Move, PublicState, Rank, SEATS, View, next};

pub const HARD: Effort = Effort { playouts: 800, width: 6 };
pub const EXPERT: Effort = Effort { playouts: 1200, width: 4 };
const ADVICE: Effort = Effort { playouts: 5000, width: 7 };

pub const FINDINGS: &[Finding] = &[Finding { key: "win", is_welcome: true }];

pub fn decide<M: Mind>(view: &View, effort: Effort, thought: &Thought) -> Analysis<Doudizhu> {
    let search = Search::<M>::new(view);
    let mut candidates = Candidate::shortlist(M::guesses(&search.dealer.seen), effort.width);
    candidates.retain(|it| it.prior > -5.0 * M::DOUBT);
    if candidates.len() == 1 || thought.stop.is_raised() {
        return Analysis::by_score([(candidates[0].plan.0, 0.0)], |made| {
            Reason::of(view, made, None)
        });
    }
    rated(view, race(&search, &candidates, effort.playouts, thought), None)
}

pub fn advise(view: &View, asked: Option<Move>, thought: &Thought) -> Analysis<Doudizhu> {
    let (search, sure) =
        (Search::<Expert>::new(view), view.public.is_playing().then(|| sure_win(view)).flatten());
    // The play-outs may fumble what follows a sure win, so it needs no support from them.
    let guesses = match sure {
        Some(_) => vec![(act(sure), 0.0)],
        None => Expert::guesses(&search.dealer.seen),
    };
    let mut verdicts =
        race(&search, &Candidate::shortlist(guesses, ADVICE.width), ADVICE.playouts, thought);
    if let Some(plan) = asked.and_then(|made| Some((made, view.check(made).ok()?))) {
        challenge(&search, &mut verdicts, plan, ADVICE.playouts, thought);
    }
    rated(view, verdicts, sure)
}

fn rated(view: &View, verdicts: Vec<Verdict<Act>>, sure: Option<Combo>) -> Analysis<Doudizhu> {
    Analysis::new(verdicts.iter().map(|verdict| match verdict.plan {
        (made, Some(play)) if sure == Some(play) => verdict.rated(made, Reason::sure(view, play)),
        (made, _) => verdict.rated(made, Reason::of(view, made, Some(verdict.coups))),
    }))
}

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
    if seat != public.turn && public.are_allies(seat, public.turn) && is_good { 0.08 } else { 0.0 }
}

struct Search<'a, M> {
    dealer: Dealer<'a>,
    mind: M,
}

impl<'a, M: Mind> Search<'a, M> {
    fn new(view: &'a View) -> Self {
        Self { dealer: Dealer::new(view), mind: M::new(view) }
    }
}

impl<M: Mind> Playouts for Search<'_, M> {
    type World = World;
    type Plan = Act;
    const DOUBT: f32 = M::DOUBT;

    fn worlds(&self, rng: &mut Rng) -> Vec<World> {
        (0..BATCH).map(|_| self.mind.imagine(&self.dealer, rng)).collect()
    }

    fn play_out(&self, start: &World, made @ (_, play): Act) -> Payoff {
        let (mut world, seat) = (*start, start.public.turn);
        world.make(made);
        let is_won =
            (M::EXACTNESS > 0.0 && ending::is_small(start)).then(|| ending::wins(&world, seat));
        world.play_out(M::choose);
        let wins = world.public.has_won(seat);
        let amends =
            is_won.map_or(0.0, |is_won| 2.0 * M::EXACTNESS * (f32::from(is_won) - f32::from(wins)));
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
            coup: wins,
            findings: [wins && start.public.is_playing(), false, false],
        }
    }
}

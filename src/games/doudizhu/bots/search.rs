//! Plays the policy's best moves out, in worlds that fit what the seat has seen.

use super::policy::{TRAINED, Turn, World};
use super::{Reason, bidding};
use crate::cards::Dice;
use crate::games::doudizhu::partition::sure_win;
use crate::games::doudizhu::standing::deal_out;
use crate::games::doudizhu::{
    Combo, Doudizhu, Hand, KITTY, Move, Open, Phase, Rank, SEATS, View, next,
};
use crate::games::learning::Greedy;
use crate::games::search::{BATCH, Candidate, Effort, Payoff, Playouts, Verdict, challenge, race};
use crate::games::{Analysis, Finding, Thought};

const HARD: Effort = Effort { playouts: 800, width: 6 };
const ADVICE: Effort = Effort { playouts: 10_000, width: 10 };

/// What one unit of the policy's score is usually worth, where a win is 1 and a loss −1.
const WORTH_A_UNIT: f32 = 0.02;

/// A landlord's, in points. In the auction it counts as 1.
const USUAL_WIN: f32 = 6.0;

pub const FINDINGS: &[Finding] = &[Finding { key: "win", is_welcome: true }];

/// A move, with its play if it is one.
type Plan = (Move, Option<Combo>);

pub fn decide(view: &View, thought: &Thought) -> Analysis<Doudizhu> {
    match Candidate::shortlist(leanings(view), HARD.width)[..] {
        [Candidate { plan: (made, _), .. }] => {
            Analysis::by_score([(made, 0.0)], |made| Reason::of(view, made, None))
        }
        ref candidates => {
            rated(view, race(&Search::new(view), candidates, HARD.playouts, thought), None)
        }
    }
}

pub fn advise(view: &View, asked: Option<Move>, thought: &Thought) -> Analysis<Doudizhu> {
    let sure = view.open.is_playing().then(|| sure_win(view)).flatten();
    // The play-outs may fumble what follows a sure win, so it needs no support from them.
    let guesses =
        sure.map_or_else(|| leanings(view), |play| vec![((Move::Play(play.cards), sure), 0.0)]);
    let search = Search::new(view);
    let mut verdicts =
        race(&search, &Candidate::shortlist(guesses, ADVICE.width), ADVICE.playouts, thought);
    if let Some(plan) = asked.and_then(|made| Some((made, view.check(made).ok()?))) {
        challenge(&search, &mut verdicts, plan, ADVICE.playouts, thought);
    }
    rated(view, verdicts, sure)
}

fn rated(view: &View, verdicts: Vec<Verdict<Plan>>, sure: Option<Combo>) -> Analysis<Doudizhu> {
    Analysis::new(verdicts.iter().map(|verdict| match verdict.plan {
        (made, Some(play)) if sure == Some(play) => verdict.rated(made, Reason::sure(view, play)),
        (made, _) => verdict.rated(made, Reason::of(view, made, Some(verdict.coups))),
    }))
}

/// About what a win is worth, where it counts as 1.
pub fn points_a_utility(View { open, seat, .. }: &View) -> f32 {
    match open.landlord().filter(|_| open.is_playing()) {
        None => USUAL_WIN,
        Some(landlord) => {
            let shares = (0..SEATS)
                .filter(|&other| other != landlord && (other == *seat || landlord == *seat));
            let points = i32::from(open.stake)
                * open.multiplier()
                * shares.map(|it| open.doubling(it)).sum::<i32>();
            points as f32 / World::size_of_win(open)
        }
    }
}

/// The sensible moves, each with its worth as guessed without play-outs.
fn leanings(view: &View) -> Vec<(Plan, f32)> {
    let open = &view.open;
    if !open.is_playing() {
        let usual = bidding::casual(open, view.hand());
        let guess = |made| ((made, None), if made == usual { 0.0 } else { -0.02 });
        return [Move::Pass].into_iter().chain(open.offers()).map(guess).collect();
    }
    let ranking = TRAINED.ranking(&Turn::new(open, view.hand(), view.unseen()));
    let plan = |play: Option<Combo>| (play.map_or(Move::Pass, |play| Move::Play(play.cards)), play);
    ranking.into_iter().map(|((play, _), score)| (plan(play), WORTH_A_UNIT * score)).collect()
}

/// What overtaking a partner's good play is charged, so that it is done for a clear gain and never
/// from noise, as when the deal is as good as won.
fn rudeness(open: &Open, play: Option<Combo>) -> f32 {
    let Some((play, (seat, table))) = play.zip(open.last) else { return 0.0 };
    let landlord_has_passed = next(open.turn) == seat;
    let is_good = landlord_has_passed
        || table.rank >= Rank::ACE
        || play.rank > Rank::ACE
        || play.kind.is_explosive();
    if seat != open.turn && open.are_allies(seat, open.turn) && is_good { 0.08 } else { 0.0 }
}

struct Search<'a> {
    view: &'a View,
    /// The unseen cards that could be anywhere.
    loose: Hand,
    /// By seat.
    known: [Hand; SEATS],
    played: [Hand; SEATS],
}

impl<'a> Search<'a> {
    fn new(view: &'a View) -> Self {
        let known: [Hand; SEATS] = std::array::from_fn(|seat| view.known_of(seat));
        let loose = known.iter().fold(view.unseen(), |loose, &cards| loose - cards);
        Self { view, loose, known, played: std::array::from_fn(|seat| view.played_by(seat)) }
    }

    fn any_world(&self, dice: &mut Dice) -> World {
        let (open, others) = (self.view.open, [next(self.view.seat), next(next(self.view.seat))]);
        let [first, second] = others.map(|seat| open.cards[seat] - self.known[seat].len());
        let [first, second, kitty] = deal_out(self.loose, [first, second, KITTY], dice);
        let mut hands = [self.view.hand(); SEATS];
        (hands[others[0]], hands[others[1]]) =
            (first + self.known[others[0]], second + self.known[others[1]]);
        World { open, hands, kitty }
    }

    /// How many of the others' words in the auction a casual player would not have said with these cards.
    fn surprises(&self, world: &World) -> usize {
        let view = self.view;
        let said = view.turns.iter().take_while(|turn| matches!(turn.phase, Phase::Auction { .. }));
        let mut open = Open::new(view.open.rules, view.turns.first().map_or(0, |turn| turn.seat));
        said.filter(|turn| {
            let kitty =
                if view.open.landlord() == Some(turn.seat) { view.kitty.0 } else { Hand::EMPTY };
            let usual =
                || bidding::casual(&open, world.hands[turn.seat] + self.played[turn.seat] - kitty);
            let is_odd =
                turn.seat != view.seat && (usual() == Move::Pass) != (turn.made == Move::Pass);
            open.say(turn.made);
            is_odd
        })
        .count()
    }
}

impl Playouts for Search<'_> {
    type World = World;
    type Plan = Plan;
    const DOUBT: f32 = 0.15;

    fn worlds(&self, dice: &mut Dice) -> Vec<World> {
        // The least surprising of a few: bids are read, but a strange one is not disbelieved.
        const TRIES: usize = 4;
        let likely = |_| {
            let mut best = (usize::MAX, self.any_world(dice));
            best.0 = self.surprises(&best.1);
            for _ in 1..TRIES {
                if best.0 == 0 {
                    break;
                }
                let world = self.any_world(dice);
                best = std::cmp::min_by_key(best, (self.surprises(&world), world), |it| it.0);
            }
            best.1
        };
        (0..BATCH).map(likely).collect()
    }

    fn play_out(&self, start: &World, (made, play): Plan) -> Payoff {
        let (mut world, seat) = (*start, self.view.seat);
        if start.open.is_playing() {
            world.play(play)
        } else {
            world.say(made)
        }
        world.play_out(&mut [Greedy(&TRAINED); SEATS]);
        let points = world.open.points()[seat] as f32;
        // Before play the stake is what is being chosen.
        let utility = if start.open.is_playing() {
            world.worth(seat) - rudeness(&start.open, play)
        } else {
            points / USUAL_WIN
        };
        let wins = world.open.has_won(seat);
        Payoff {
            points,
            utility,
            coup: wins,
            findings: [wins && start.open.is_playing(), false, false],
        }
    }
}

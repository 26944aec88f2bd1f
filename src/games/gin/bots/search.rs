//! Plays the policy's best moves out against hands that fit the opponent's play.

use rand::RngExt;

use super::Reason;
use super::policy::{self, Discard, Temper, Turn};
use super::reading::Signs;
use crate::cards::{Dice, shuffled};
use crate::games::gin::melds::deadwood;
use crate::games::gin::round::Round;
use crate::games::gin::{Ending, Gin, Move, Phase, View};
use crate::games::learning::Greedy;
use crate::games::search::{BATCH, Candidate, Effort, Payoff, Playouts, challenge, race};
use crate::games::{Analysis, Finding, Thought};

pub const HARD: Effort = Effort { playouts: 800, width: 4 };
pub const ADVICE: Effort = Effort { playouts: 6000, width: 6 };

pub const FINDINGS: &[Finding] = &[
    Finding { key: "win", is_welcome: true },
    Finding { key: "gin", is_welcome: true },
    Finding { key: "undercut", is_welcome: false },
];

/// What winning the game is worth beside the points, in points.
const GAME_WORTH: f32 = 40.0;
/// So near the target most knocks win the game, and a bonus adds nothing.
const NEARLY_HOME: i32 = 10;
/// The points that one unit of the policy's score usually stands for.
const POINTS_A_UNIT: f32 = 0.25;

pub fn analyse(
    view: &View,
    asked: Option<Move>,
    effort: Effort,
    thought: &Thought,
) -> Analysis<Gin> {
    let search = Search { view, signs: Signs::new(&view.open, view.hand) };
    let candidates = Candidate::shortlist(leanings(view), effort.width);
    let mut verdicts = race(&search, &candidates, effort.playouts, thought);
    if let Some(made) = asked.filter(|&made| view.allows(made)) {
        challenge(&search, &mut verdicts, made, effort.playouts, thought);
    }
    Analysis::new(
        verdicts.iter().map(|verdict| verdict.rated(verdict.plan, Reason::of(view, verdict.plan))),
    )
}

/// The sensible moves, each with its worth in points as the policy guesses it.
fn leanings(view: &View) -> Vec<(Move, f32)> {
    let (turn, weights) = (Turn::new(&view.open, view.hand), &*policy::TRAINED);
    let take = || turn.take().map(|take| (Move::Take, weights.score(&take, true)));
    let scores: Vec<_> = match (view.open.phase, turn.knock()) {
        (Phase::Offer { .. }, _) => [(Move::Pass, 0.0)].into_iter().chain(take()).collect(),
        (Phase::Draw, _) => [(Move::Draw, 0.0)].into_iter().chain(take()).collect(),
        (Phase::MustDraw(_), _) => vec![(Move::Draw, 0.0)],
        _ if view.allows(Move::BigGin) => vec![(Move::BigGin, 0.0)],
        (_, Some(knock)) if knock.left == 0 => vec![(Move::Knock(knock.card), 0.0)],
        (_, knock) => {
            let discards = weights.ranking(&Discard(turn));
            let best = discards[0].1;
            // Kept on the shortlist however little the policy likes it: it knows no score or bonus.
            let knock =
                knock.map(|knock| (Move::Knock(knock.card), weights.score(&knock, true).max(-0.5)));
            discards
                .into_iter()
                .map(|(card, score)| (Move::Discard(card), score - best))
                .chain(knock)
                .collect()
        }
    };
    scores.into_iter().map(|(made, score)| (made, POINTS_A_UNIT * score)).collect()
}

struct Search<'a> {
    view: &'a View,
    signs: Signs,
}

impl Playouts for Search<'_> {
    type World = (Round, Temper);
    type Plan = Move;
    const DOUBT: f32 = 1.0;

    fn worlds(&self, dice: &mut Dice) -> Vec<Self::World> {
        let View { seat, hand, open, .. } = self.view;
        let others = self.signs.hands(BATCH, dice);
        let imagine = |other| {
            let mut hands = [other; 2];
            hands[*seat] = *hand;
            let has_waited = deadwood(other) <= open.limit && self.view.opponent().turns > 0;
            let temper = if has_waited || dice.random() { Temper::Patient } else { Temper::Eager };
            (
                Round::imagined(open.clone(), hands, &shuffled(self.signs.unseen - other, dice)),
                temper,
            )
        };
        others.into_iter().map(imagine).collect()
    }

    fn play_out(&self, (round, temper): &Self::World, plan: Move) -> Payoff {
        let View { seat, standing, open, .. } = self.view;
        let (mut round, mut policy) = (round.clone(), Greedy(&policy::TRAINED));
        round.apply(plan);
        while let Some(mover) = round.open.to_move() {
            let temper = match open.rules.target - standing.totals[mover] {
                ..=NEARLY_HOME => Temper::Eager,
                _ if mover == *seat => Temper::Patient,
                _ => *temper,
            };
            round.apply(Turn::new(&round.open, round.hands[mover]).choose(temper, &mut policy));
        }
        let end = round.showdown();
        let points =
            [0, 1].map(|seat| end.filter(|it| it.winner == seat).map_or(0, |it| it.points()));
        let worth = |seat: usize| {
            let needed = open.rules.target - standing.totals[seat];
            if points[seat] < needed { points[seat] as f32 } else { needed as f32 + GAME_WORTH }
        };
        let ended = |winner, endings: &[Ending]| {
            end.is_some_and(|it| it.winner == winner && endings.contains(&it.ending))
        };
        Payoff {
            points: (points[*seat] - points[1 - seat]) as f32,
            utility: worth(*seat) - worth(1 - seat),
            coup: false,
            findings: [
                points[*seat] > 0,
                ended(*seat, &[Ending::Gin, Ending::BigGin]),
                ended(1 - seat, &[Ending::Undercut]),
            ],
        }
    }
}

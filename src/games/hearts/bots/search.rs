//! Plays the policy's best cards and passes out, both ducking and shooting.

use super::Reason;
use super::policy::{Give, Goal, TRAINED, Turn, World};
use super::worlds::Dealer;
use crate::cards::{Card, CardSet, Dice, shuffled};
use crate::games::hearts::{HAND, Hearts, Move, PASSED, PENALTIES, QUEEN, SEATS, Score, View};
use crate::games::learning::{Decision, Greedy, chances};
use crate::games::search::{BATCH, Candidate, Effort, Payoff, Playouts, challenge, race};
use crate::games::{Analysis, Finding, Game, Thought};

pub const HARD: Effort = Effort { playouts: 2200, width: 6 };
pub const ADVICE: Effort = Effort { playouts: 20_000, width: 10 };

pub const FINDINGS: &[Finding] = &[
    Finding { key: "queen", is_welcome: false },
    Finding { key: "moon", is_welcome: false },
    Finding { key: "clean", is_welcome: true },
];

/// What winning the match is worth beside the points, in points.
const MATCH_WORTH: f32 = 15.0;
/// The points that one unit of the policy's score usually stands for.
const POINTS_A_UNIT: f32 = 0.06;
/// How many ways to shoot are tried, and what they are taken to cost until play-outs say otherwise.
const SHOTS: usize = 2;
const SHOT_PRIOR: f32 = -0.5;

type Plan = (Move, Goal);

pub fn analyse(
    view: &View,
    asked: Option<Move>,
    effort: Effort,
    thought: &Thought,
) -> Analysis<Hearts> {
    let mut candidates = Candidate::shortlist(leanings(view, Goal::Duck), effort.width);
    let has_choice = view.is_passing() || view.playable().len() > 1;
    let may_shoot = has_choice && view.open.may_shoot(view.seat);
    if may_shoot {
        let shots = Candidate::shortlist(leanings(view, Goal::Shoot), SHOTS);
        candidates.extend(
            shots.into_iter().map(|shot| Candidate { prior: shot.prior + SHOT_PRIOR, ..shot }),
        );
    }
    let search = Search { view, dealer: Dealer::new(view) };
    let mut verdicts = race(&search, &candidates, effort.playouts, thought);
    let asked = asked.filter(|&made| made != verdicts[0].plan.0 && Hearts::allows(view, made));
    // The player may have meant it either way, and is given the benefit of the better.
    let goals = [Goal::Duck].into_iter().chain(may_shoot.then_some(Goal::Shoot));
    for plan in goals.filter_map(|goal| Some((asked?, goal))) {
        challenge(&search, &mut verdicts, plan, effort.playouts, thought);
    }
    // A failed try for the moon says nothing of what its first card is worth.
    let others =
        verdicts[1..].iter().filter(|it| it.plan.1 == Goal::Duck || Some(it.plan.0) == asked);
    Analysis::new(verdicts[..1].iter().chain(others).map(|verdict| {
        let (made, _) = verdict.plan;
        verdict.rated(made, Reason::of(view, made, verdict.coups))
    }))
}

/// The sensible moves, each with its worth in points as the policy guesses it.
fn leanings(view: &View, goal: Goal) -> Vec<(Plan, f32)> {
    let scores: Vec<_> = if view.is_passing() {
        likeliest_passes(view, goal)
            .into_iter()
            .map(|(cards, chance)| (Move::Pass(cards), libm::logf(chance)))
            .collect()
    } else {
        let ranking = TRAINED.ranking(&Turn::new(&view.open, view.hand, goal));
        let is_first_of_its_kind = |place: usize| {
            ranking[..place].iter().all(|&(better, _)| !are_equal(view, better, ranking[place].0))
        };
        (0..ranking.len())
            .filter(|&place| is_first_of_its_kind(place))
            .map(|place| (Move::Play(ranking[place].0), ranking[place].1))
            .collect()
    };
    scores.into_iter().map(|(made, score)| ((made, goal), POINTS_A_UNIT * score)).collect()
}

/// Whether two held cards score alike and have no card between them that matters.
fn are_equal(view: &View, a: Card, b: Card) -> bool {
    let between = CardSet::above(a.min(b)) & CardSet::below(a.max(b));
    let points = |card| view.open.rules.points(CardSet::of(card));
    a.suit() == b.suit()
        && points(a) == points(b)
        && !between.overlaps(view.unseen() | view.open.trick.set())
}

/// Passes with the chance that a softened policy picks each, in any order.
fn likeliest_passes(view: &View, goal: Goal) -> Vec<(CardSet, f32)> {
    let mut passes = vec![(CardSet::EMPTY, 1.0)];
    for _ in 0..PASSED {
        let mut longer: Vec<(CardSet, f32)> = Vec::new();
        for (cards, so_far) in passes {
            let give = Give {
                rules: &view.open.rules,
                direction: view.standing.pass,
                hand: view.hand - cards,
                goal,
            };
            for (card, chance) in give
                .options()
                .zip(chances(give.options().map(|card| 0.5 * TRAINED.score(&give, card))))
            {
                match longer.iter_mut().find(|(same, _)| *same == cards.with(card)) {
                    Some((_, sum)) => *sum += so_far * chance,
                    None => longer.push((cards.with(card), so_far * chance + f32::MIN_POSITIVE)),
                }
            }
        }
        longer.sort_by(|a, b| b.1.total_cmp(&a.1));
        longer.truncate(16);
        passes = longer;
    }
    passes
}

struct Search<'a> {
    view: &'a View,
    dealer: Dealer<'a>,
}

impl Search<'_> {
    /// A fresh deal of the other 39 cards, with the passes that the other seats would make.
    fn before_the_pass(&self, dice: &mut Dice) -> (World, [CardSet; SEATS]) {
        let View { seat, hand, open, standing, .. } = self.view;
        let mut hands = [*hand; SEATS];
        for (step, cards) in shuffled(self.view.unseen(), dice).chunks(HAND).enumerate() {
            hands[(seat + 1 + step) % SEATS] = cards.into();
        }
        let world = World { open: *open, hands, goals: [Goal::Duck; SEATS] };
        (
            world,
            std::array::from_fn(|seat| {
                world.give(seat, standing.pass).choose_three(&mut Greedy(&TRAINED))
            }),
        )
    }
}

impl Playouts for Search<'_> {
    /// With the passes, where they are still to be handed over.
    type World = (World, [CardSet; SEATS]);
    type Plan = Plan;
    const DOUBT: f32 = 0.6;

    fn worlds(&self, dice: &mut Dice) -> Vec<Self::World> {
        if self.view.is_passing() {
            (0..BATCH).map(|_| self.before_the_pass(dice)).collect()
        } else {
            self.dealer
                .likely(BATCH, dice)
                .into_iter()
                .map(|world| (world, Default::default()))
                .collect()
        }
    }

    fn play_out(&self, &(mut world, mut passes): &Self::World, (made, goal): Plan) -> Payoff {
        let View { seat, standing, .. } = *self.view;
        world.goals[seat] = goal;
        match made {
            Move::Pass(cards) => {
                passes[seat] = cards;
                world.exchange(passes, standing.pass);
            }
            Move::Play(card) => world.play(card),
        }
        world.play_out(&mut [Greedy(&TRAINED); SEATS]);
        let score = Score::new(&world.open, standing.totals);
        let ending = match world.open.rules.has_won(score.added_to(standing.totals), seat) {
            Some(true) => MATCH_WORTH,
            Some(false) => -MATCH_WORTH,
            None => 0.0,
        };
        Payoff {
            points: score.lead(seat),
            utility: score.lead(seat) + ending,
            coup: score.shooter == Some(seat),
            findings: [
                score.shooter.is_none() && world.open.won[seat].contains(QUEEN),
                score.shooter.is_some_and(|shooter| shooter != seat),
                score.shooter.is_none() && !world.open.won[seat].overlaps(PENALTIES),
            ],
        }
    }
}

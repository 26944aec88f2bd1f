//! From a game's search to the coach's table. A race finds the best move. Then every move is played out
//! beside it in fresh worlds, since in those of the race the winner has had more than its share of luck.

use std::ops::Range;

use super::contrast::{Contrast, Gap, PlayOut};
use super::decision::{Move, Search};
use super::race::{BATCH, Effort, mean, play_batches, race};
use crate::bots::explanation::Comparison;
use crate::bots::{Analysis, Bots, Depth, Estimate, Rated, SearchContext};

type Concept<S> = <<S as Search>::Game as Bots>::Concept;

/// What the coach needs of a search besides what a bot does.
pub trait Coaching: Search {
    /// The moves that the table always has.
    fn listed(&self) -> Vec<Move<Self>>;

    /// What a player may have meant by a move. Empty if it is illegal.
    fn actions_for(&self, made: Move<Self>) -> Vec<Self::Action>;

    fn play_out(&self, world: &Self::World, action: Self::Action, horizon: usize) -> PlayOut;

    /// Adds the concepts that bear on a move and the best. Those that teach most come first.
    fn compare(&self, moves: [Move<Self>; 2], contrast: &mut Contrast<'_, Concept<Self>>);
}

/// Beyond any batch of a race.
const FIRST_FRESH_BATCH: usize = 1 << 24;
/// How many of a race's moves the table has, besides the listed ones.
const MOST_RACED: usize = 8;

/// A move that is `asked` about is rated too, and never changes which is best. Where it may have been
/// meant in several ways, the player has the benefit of the best.
pub fn advise<S: Coaching>(
    search: &S,
    asked: Option<Move<S>>,
    effort: Effort,
    context: &SearchContext,
) -> Analysis<S::Game> {
    let effort = effort.at(context.depth);
    let mut raced = race(search, &search.candidates(effort.width), effort, context);
    raced.sort_by(|a, b| b.utility.total_cmp(&a.utility));
    let winner = raced[0].action;
    let mut survey = Survey { search, effort, context, rows: vec![(winner, Vec::new())] };
    if context.depth == Depth::Usual {
        let raced = raced.iter().take(MOST_RACED).map(|it| S::move_of(it.action));
        let actions = raced.chain(search.listed()).flat_map(|made| search.actions_for(made));
        actions.filter(|&it| S::is_plain(it) || !S::is_plain(winner)).for_each(|it| survey.add(it));
    }
    let share = effort.rollouts / (2 * BATCH * survey.rows.len());
    let batches = share.clamp(survey.most_batches().min(6), 12);
    survey.play(&Vec::from_iter(0..survey.rows.len()), 0..batches);
    survey.promote();
    if let Some(made) = asked.filter(|&made| made != S::move_of(survey.rows[0].0)) {
        survey.settle(made, batches);
    }
    survey.rated()
}

struct Survey<'a, S: Coaching> {
    search: &'a S,
    effort: Effort,
    context: &'a SearchContext,
    /// The best first. All begin with the same worlds.
    rows: Vec<(S::Action, Vec<PlayOut>)>,
}

impl<S: Coaching> Survey<'_, S> {
    /// For the move that is graded.
    fn most_batches(&self) -> usize {
        (self.effort.rollouts / (2 * BATCH)).max(2)
    }

    fn add(&mut self, action: S::Action) {
        if self.rows.iter().all(|row| row.0 != action) {
            self.rows.push((action, Vec::new()));
        }
    }

    fn play(&mut self, rows: &[usize], batches: Range<usize>) {
        let Self { search, effort, context, .. } = *self;
        let actions = Vec::from_iter(rows.iter().map(|&row| self.rows[row].0));
        let fresh = FIRST_FRESH_BATCH + batches.start..FIRST_FRESH_BATCH + batches.end;
        let play_out = |world: &S::World, action| search.play_out(world, action, effort.horizon);
        for (&row, more) in
            rows.iter().zip(play_batches(search, &actions, fresh, context, play_out))
        {
            self.rows[row].1.extend(more);
        }
    }

    fn loss(&self, row: usize) -> Gap {
        Gap::between(&self.rows[0].1, &self.rows[row].1, |it| it.payoff.utility)
    }

    /// A move that the race overlooked takes the lead, if it is clearly better.
    fn promote(&mut self) {
        let sure_gains = (1..self.rows.len()).map(|row| {
            let Gap { mean, margin } = self.loss(row);
            (row, -mean - margin)
        });
        let leader = sure_gains.max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((row, _)) = leader.filter(|&(_, gain)| gain > S::Game::GRADE_BOUNDS[0]) {
            self.rows.swap(0, row);
        }
    }

    /// Doubles the worlds of a move for as long as its grade is in doubt.
    fn settle(&mut self, made: Move<S>, mut batches: usize) {
        let known = self.rows.len();
        self.search.actions_for(made).into_iter().for_each(|action| self.add(action));
        if self.rows.len() > known {
            self.play(&Vec::from_iter(known..self.rows.len()), 0..batches);
        }
        let own = (1..self.rows.len()).filter(|&row| S::move_of(self.rows[row].0) == made);
        let Some(row) = own.min_by(|&a, &b| self.loss(a).mean.total_cmp(&self.loss(b).mean)) else {
            return;
        };
        let action = self.rows[row].0;
        self.rows.retain(|it| it.0 == action || S::move_of(it.0) != made);
        let row = self.rows.iter().position(|it| it.0 == action).expect("it was kept");

        while batches < self.most_batches() && !self.context.stop.is_raised() {
            let Gap { mean, margin } = self.loss(row);
            let bounds = &S::Game::GRADE_BOUNDS[1..];
            let is_near_a_bound = bounds.iter().any(|bound| (mean - bound).abs() < margin);
            // Frequencies that are to explain a slip need more worlds than its size does.
            let wants_facts = mean > bounds[0] && batches < self.most_batches() / 6;
            if !is_near_a_bound && !wants_facts {
                break;
            }
            let more = (2 * batches).min(self.most_batches());
            self.play(&[0, row], batches..more);
            batches = more;
        }
    }

    fn rated(&self) -> Analysis<S::Game> {
        let (leader, best) = &self.rows[0];
        let leader = S::move_of(*leader);
        let rate = |(row, (action, made)): (usize, &(S::Action, Vec<PlayOut>))| {
            let choice = S::move_of(*action);
            let loss = self.loss(row);
            let points = Gap::between(best, made, |it| it.payoff.points);
            let mut contrast = Contrast { comparison: Comparison::new(loss.mean), made, best };
            if choice != leader && loss.mean > 0.0 {
                self.search.compare([choice, leader], &mut contrast);
            }
            let estimate = Estimate {
                points: mean(best, |it| it.payoff.points) - points.mean,
                margin: points.margin,
                utility_margin: loss.margin,
                outcomes: std::array::from_fn(|index| mean(made, |it| it.outcomes[index].into())),
                ..Estimate::default()
            };
            Rated {
                choice,
                utility: mean(best, |it| it.payoff.utility) - loss.mean.max(0.0),
                estimate: Some(estimate),
                explanation: contrast.comparison.ranked(),
            }
        };
        Analysis::new(self.rows.iter().enumerate().map(rate))
    }
}

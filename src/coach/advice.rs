//! The coach's table for one position: each move with its cost, and why it is not the best.

use serde::{Deserialize, Serialize};

use super::{Bounds, Grade};
use crate::bots::{Analysis, Bots, Estimate, Explanation, Level, Rated, SearchContext, Stop};
use crate::cards::seed_of;

/// One line of the table.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Assessed<G: Bots> {
    #[serde(with = "as_written")]
    pub choice: G::Move,
    /// Beside the best, in the game's own points.
    pub loss: f32,
    /// Half the width of the 95% interval of the loss.
    pub margin: f32,
    pub grade: Grade,
    pub estimate: Estimate,
    /// Empty unless it is clearly worse than the best.
    pub explanation: Explanation<G::Concept>,
}

impl<G: Bots> Assessed<G> {
    pub fn new(rated: &Rated<G>, best: &Rated<G>, view: &G::View) -> Self {
        let scale = G::points_a_utility(view);
        let estimate @ Estimate { utility_margin, is_in_mix, .. } =
            rated.estimate.unwrap_or_default();
        let loss = if is_in_mix { 0.0 } else { best.utility - rated.utility };
        let grade = match Bounds::of::<G>().grade(loss) {
            _ if is_in_mix && rated.choice != best.choice => Grade::Good,
            grade if loss <= utility_margin => grade.min(Grade::Good),
            grade => grade,
        };
        let mut assessed = Self {
            choice: rated.choice,
            loss: scale * loss,
            margin: scale * utility_margin,
            grade,
            estimate,
            explanation: Explanation::default(),
        };
        if assessed.is_clearly_worse() {
            assessed.explanation = rated.explanation.clone();
        }
        assessed
    }

    pub fn is_clearly_worse(&self) -> bool {
        self.grade != Grade::Best && self.loss > self.margin
    }

    /// The one that accounts for most of its loss.
    pub fn concept(&self) -> Option<G::Concept> {
        self.explanation.facts.first().map(|fact| fact.concept)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Advice<G: Bots> {
    /// Best first; never empty.
    moves: Vec<Assessed<G>>,
    /// The place of the other move that a player is likeliest to make.
    tempting: Option<usize>,
}

impl<G: Bots> Advice<G> {
    pub fn new(analysis: &Analysis<G>, view: &G::View) -> Self {
        let assess = |rated| Assessed::new(rated, analysis.best(), view);
        let mut moves = Vec::from_iter(analysis.moves().iter().map(assess));
        moves.sort_by(|a, b| a.loss.total_cmp(&b.loss));

        // What a casual player would do, or else the best move that has something to teach.
        let casual = G::decide(view, Level::Medium, &SearchContext::seeded(0)).best().choice;
        let teaching = || (1..moves.len()).filter(|&place| moves[place].concept().is_some());
        let tempting = teaching().find(|&place| moves[place].choice == casual);
        let tempting = tempting.or(teaching().next()).or((moves.len() > 1).then_some(1));
        Self { moves, tempting }
    }

    pub fn moves(&self) -> &[Assessed<G>] {
        &self.moves
    }

    pub fn best(&self) -> &Assessed<G> {
        &self.moves[0]
    }

    pub fn place_of(&self, made: G::Move) -> Option<usize> {
        self.moves.iter().position(|it| it.choice == made)
    }

    /// The move that the best is explained against.
    pub fn tempting(&self) -> Option<&Assessed<G>> {
        self.moves.get(self.tempting?)
    }
}

/// Seeded by the view, so that one position always gets the same advice, and grades agree with it.
pub fn context_of<G: Bots>(view: &G::View, stop: Stop) -> SearchContext {
    SearchContext { stop, ..SearchContext::seeded(seed_of(view)) }
}

pub fn advise<G: Bots>(view: &G::View, stop: Stop) -> Advice<G> {
    Advice::new(&G::analyse(view, None, &context_of::<G>(view, stop)), view)
}

pub fn beliefs<G: Bots>(view: &G::View, stop: Stop) -> G::Beliefs {
    G::beliefs(view, &context_of::<G>(view, stop))
}

/// A move as a record writes it.
mod as_written {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(
        made: &impl std::fmt::Display,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        out.collect_str(made)
    }

    pub fn deserialize<'de, M: std::str::FromStr, D: Deserializer<'de>>(
        from: D,
    ) -> Result<M, D::Error> {
        String::deserialize(from)?.parse().map_err(|_| D::Error::custom("no move"))
    }
}

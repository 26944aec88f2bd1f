//! Statistics, derived from the history.

use std::collections::{BTreeMap, VecDeque};

use super::history::{Entry, Line, Outcome};
use super::{Fault, Home};
use crate::games::{Game, GameId, Level, with_game};

/// More results than any chart has room for.
const RECENT: usize = 200;

#[derive(Debug)]
pub struct Statistics(pub BTreeMap<GameId, GameStatistics>);

#[derive(Debug, Default)]
pub struct GameStatistics {
    /// All that was finished, assisted or not.
    pub all: Tally,
    pub groups: BTreeMap<Group, Tally>,
    pub abandoned: u32,
    /// Oldest first.
    pub recent_matches: VecDeque<Recent<bool>>,
    /// The player's lead over the others' mean in each deal, oldest first.
    pub recent_leads: VecDeque<Recent<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recent<T> {
    pub result: T,
    pub assisted: bool,
}

/// What is counted apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Level(Level),
    Mixed,
    Assisted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub matches: u32,
    pub wins: u32,
    /// Wins in a row, up to the latest match.
    pub streak: u32,
    pub best_streak: u32,
    pub deals: u32,
    points: i64,
    feats: BTreeMap<String, u32>,
}

impl Group {
    /// The group of an unassisted match against these opponents.
    pub fn against(levels: &[Level]) -> Self {
        match levels {
            [first, rest @ ..] if rest.iter().all(|level| level == first) => Self::Level(*first),
            _ => Self::Mixed,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Level(level) => level.key(),
            Self::Mixed => "mixed",
            Self::Assisted => "assisted",
        }
    }
}

impl Tally {
    pub fn win_rate(&self) -> Option<f64> {
        (self.matches > 0).then(|| f64::from(self.wins) / f64::from(self.matches))
    }

    pub fn points_a_deal(&self) -> Option<f64> {
        (self.deals > 0).then(|| self.points as f64 / f64::from(self.deals))
    }

    pub fn feat(&self, key: &str) -> u32 {
        self.feats.get(key).copied().unwrap_or(0)
    }

    fn add(&mut self, entry: &Entry) {
        match entry {
            Entry::Deal(deal) => {
                self.deals += 1;
                self.points += i64::from(deal.own_points());
                deal.feats
                    .iter()
                    .for_each(|feat| *self.feats.entry(feat.clone()).or_default() += 1);
            }
            Entry::Match(end) => {
                let won = end.outcome == Outcome::Won;
                self.matches += 1;
                self.wins += u32::from(won);
                self.streak = if won { self.streak + 1 } else { 0 };
                self.best_streak = self.best_streak.max(self.streak);
            }
        }
    }
}

impl GameStatistics {
    pub fn is_empty(&self) -> bool {
        self.groups.is_empty() && self.abandoned == 0
    }

    fn add(&mut self, line: &Line) {
        let assisted = line.assisted;
        match &line.entry {
            Entry::Match(end) if end.outcome == Outcome::Abandoned => return self.abandoned += 1,
            Entry::Match(end) => {
                remember(&mut self.recent_matches, end.outcome == Outcome::Won, assisted)
            }
            Entry::Deal(deal) => {
                let lead = with_game!(line.game, G => G::AIM)
                    .gain(f64::from(deal.own_points()) - deal.others_mean());
                remember(&mut self.recent_leads, lead, assisted);
            }
        }
        let group = if assisted { Group::Assisted } else { Group::against(&line.levels) };
        self.groups.entry(group).or_default().add(&line.entry);
        self.all.add(&line.entry);
    }
}

fn remember<T>(recent: &mut VecDeque<Recent<T>>, result: T, assisted: bool) {
    if recent.len() == RECENT {
        recent.pop_front();
    }
    recent.push_back(Recent { result, assisted });
}

/// The keys of a game's feats, in the order shown.
pub fn feats(game: GameId) -> Vec<&'static str> {
    with_game!(game, G => G::FEATS.iter().map(|feat| feat.key).collect())
}

impl Home {
    pub fn statistics(&self) -> (Statistics, Vec<Fault>) {
        let mut games: BTreeMap<_, GameStatistics> =
            GameId::ALL.iter().map(|&game| (game, Default::default())).collect();
        let faults = self.read_history(|line| games.entry(line.game).or_default().add(&line));
        (Statistics(games), faults)
    }
}

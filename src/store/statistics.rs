//! Statistics, derived from the history.

use std::collections::{BTreeMap, VecDeque};

use super::history::{DealEntry, Entry, Line, Outcome};
use super::{Fault, Home, Practice};
use crate::games::options::Options;
use crate::games::{Game, GameId, Interval, Level, Rate, Samples, with_game};

/// More results than any chart has room for.
const RECENT: usize = 200;

pub struct Statistics {
    pub games: BTreeMap<GameId, GameStatistics>,
    pub trainer: Practice,
}

#[derive(Debug, Default)]
pub struct GameStatistics {
    /// All that was finished, assisted or not.
    pub all: Tally,
    pub groups: BTreeMap<Group, Tally>,
    pub abandoned: u32,
    /// Oldest first.
    pub recent_matches: VecDeque<Recent<bool>>,
    /// The player's lead over the others' mean in each deal, or the big blinds won; oldest first.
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub matches: u32,
    pub wins: u32,
    /// Wins in a row, up to the latest match.
    pub streak: u32,
    pub best_streak: u32,
    pub deals: u32,
    points: f64,
    /// In a game with blinds, each deal's result times a hundred.
    big_blinds: Samples,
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
        (self.deals > 0).then(|| self.points / f64::from(self.deals))
    }

    pub fn big_blinds_per_100(&self) -> Option<Interval> {
        self.big_blinds.interval()
    }

    pub fn rate(&self, rate: &Rate) -> Option<f64> {
        let chances = rate.among.map_or(self.deals, |feat| self.feat(feat));
        (chances > 0).then(|| f64::from(self.feat(rate.feat)) / f64::from(chances))
    }

    pub fn feat(&self, key: &str) -> u32 {
        self.feats.get(key).copied().unwrap_or(0)
    }

    fn add(&mut self, line: &Line) {
        match &line.entry {
            Entry::Trainer(_) => {}
            Entry::Deal(deal) => {
                self.deals += 1;
                self.points += points(line.game, deal);
                big_blinds(line.game, deal).inspect(|won| self.big_blinds.add(100.0 * won));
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
            Entry::Trainer(_) => return,
            Entry::Match(end) if end.outcome == Outcome::Abandoned => return self.abandoned += 1,
            Entry::Match(end) => {
                remember(&mut self.recent_matches, end.outcome == Outcome::Won, assisted)
            }
            Entry::Deal(deal) => {
                let lead = big_blinds(line.game, deal).unwrap_or_else(|| lead(line.game, deal));
                remember(&mut self.recent_leads, lead, assisted);
            }
        }
        let group = if assisted { Group::Assisted } else { Group::against(&line.levels) };
        self.groups.entry(group).or_default().add(line);
        self.all.add(line);
    }
}

pub fn settles_in_pairs(game: GameId) -> bool {
    with_game!(game, G => G::SETTLES_IN_PAIRS)
}

/// Where seats settle in pairs, against one opponent, so that tables of any size compare.
fn points(game: GameId, deal: &DealEntry) -> f64 {
    let opponents = if settles_in_pairs(game) { deal.points.len().max(2) - 1 } else { 1 };
    f64::from(deal.own_points()) / opponents as f64
}

pub fn has_blinds(game: GameId) -> bool {
    with_game!(game, G => G::big_blind(&Default::default()).is_some())
}

fn big_blinds(game: GameId, deal: &DealEntry) -> Option<f64> {
    let rules = Some(&deal.record.rules).filter(|_| has_blinds(game))?;
    let big_blind = with_game!(game, G => G::big_blind(&Options::from_values(rules).ok()?))?;
    Some(f64::from(deal.own_points()) / f64::from(big_blind))
}

fn lead(game: GameId, deal: &DealEntry) -> f64 {
    let rival = if settles_in_pairs(game) { 0.0 } else { deal.others_mean() };
    with_game!(game, G => G::AIM).gain(points(game, deal) - rival)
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

pub fn rates(game: GameId) -> &'static [Rate] {
    with_game!(game, G => G::RATES)
}

impl Home {
    pub fn statistics(&self) -> (Statistics, Vec<Fault>) {
        let mut games: BTreeMap<_, GameStatistics> =
            GameId::ALL.iter().map(|&game| (game, Default::default())).collect();
        let mut trainer = Practice::default();
        let faults = self.read_history(|line| match &line.entry {
            Entry::Trainer(hand) => trainer.add(hand, line.assisted),
            _ => games.entry(line.game).or_default().add(&line),
        });
        (Statistics { games, trainer }, faults)
    }
}

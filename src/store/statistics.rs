//! Statistics, derived from the history.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::history::{DealEntry, Entry, Line, Outcome, Spot};
use super::{DayResult, Days, Ladders, Logged, Practice, ReviewKey};
use crate::bots::Level;
use crate::coach::{ConceptId, Mark, Schedule};
use crate::games::holdem::Position;
use crate::games::options::Options;
use crate::games::{Aim, Game, GameId, Points, Rate, Seat, with_game};
use crate::interval::{Interval, Samples};

/// More results than any chart has room for.
const RECENT: usize = 200;

/// How many of a game's latest deals can be picked for review, and count towards skill.
/// As many again are kept of those among friends.
pub const PAST: usize = 1000;

#[derive(Serialize, Deserialize)]
pub struct Statistics {
    pub games: BTreeMap<GameId, GameStatistics>,
    pub trainer: Practice,
    pub retries: Retries,
    /// The missed spots of the pre-flop drill.
    pub spots: Schedule<Spot>,
    pub ladders: Ladders,
    pub days: Days,
}

/// A finished deal, and where to find its record.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Past {
    pub id: String,
    pub match_id: String,
    /// That of its match, once it has one.
    pub outcome: Option<Outcome>,
    pub review: ReviewKey,
    pub game: GameId,
    /// When it ended, in Unix time.
    pub second: i64,
    pub number: usize,
    pub points: Points,
    /// See [`result`]; in big blinds where there are any. NaN where an imported hand leaves it unknown.
    pub result: f64,
    pub opponents: usize,
    pub opposition: Group,
    pub assisted: bool,
    /// Of its line in the history, if it has got there.
    pub byte: Option<u64>,
    /// The number of a hand that was imported.
    #[serde(skip)]
    pub source: Option<String>,
    /// `None` until it is graded.
    #[serde(skip)]
    pub marks: Option<Vec<Mark>>,
}

impl Past {
    /// Not with help, nor among friends, where a bot may have held the seat.
    pub fn shows_skill(&self) -> bool {
        !self.assisted && !self.is_among_friends()
    }

    pub fn is_among_friends(&self) -> bool {
        self.opposition == Group::Friends
    }

    /// `None` for a line of anything but a deal that can be reviewed.
    pub fn of(Logged { line, review, byte, .. }: &Logged) -> Option<Self> {
        let Entry::Deal(deal) = &line.entry else { return None };
        Some(Self {
            id: line.id.clone(),
            match_id: deal.match_id.clone(),
            outcome: None,
            review: (*review)?,
            game: line.game,
            second: line.date.as_second(),
            number: deal.number,
            points: deal.own_points(),
            result: big_blinds(line.game, deal)
                .unwrap_or_else(|| result(line.game, &deal.points, deal.seat)),
            opponents: deal.opponents(),
            opposition: Group::opposing(line),
            assisted: line.assisted,
            byte: *byte,
            source: None,
            marks: None,
        })
    }
}

/// A mistake: the id of its deal, and the index of the move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slip {
    pub deal: String,
    pub at: usize,
}

/// How the practice of mistakes stands.
#[derive(Default, Serialize, Deserialize)]
pub struct Retries {
    pub solved: BTreeSet<Slip>,
    pub missed: Schedule<Slip>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct GameStatistics {
    /// All that was finished against bots, assisted or not.
    pub all: Tally,
    pub groups: BTreeMap<Group, Tally>,
    pub abandoned: u32,
    /// Oldest first.
    pub recent_matches: VecDeque<Recent<bool>>,
    /// The player's lead over the others' mean in each deal, or the big blinds won; oldest first.
    pub recent_leads: VecDeque<Recent<f64>>,
    /// Oldest first.
    pub past: VecDeque<Past>,
    /// How many deals have come to `past`: against bots, and among friends.
    pub(super) arrived: [usize; 2],
    /// In Hold'em: the big blinds won in each unassisted deal, times a hundred.
    pub by_position: BTreeMap<Position, Samples>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recent<T> {
    pub result: T,
    pub assisted: bool,
}

/// What is counted apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Group {
    Level(Level),
    Mixed,
    Assisted,
    Friends,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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

impl Default for Statistics {
    fn default() -> Self {
        let games = GameId::ALL.iter().map(|&game| (game, Default::default())).collect();
        Self {
            games,
            trainer: Practice::default(),
            retries: Retries::default(),
            spots: Schedule::default(),
            ladders: Ladders::default(),
            days: Days::default(),
        }
    }
}

impl Statistics {
    /// Lines must come in the order of their dates.
    pub fn add(&mut self, logged: &Logged) {
        let line = &logged.line;
        match &line.entry {
            Entry::Trainer(hand) => self.trainer.add(hand, line.assisted),
            Entry::Retry(retry) => {
                let slip = Slip { deal: retry.deal.clone(), at: retry.at };
                let is_solved = retry.correct && !line.assisted;
                self.retries.solved.extend(is_solved.then(|| slip.clone()));
                self.retries.missed.note(slip, is_solved);
                retry.puzzle.iter().for_each(|puzzle| self.ladders.note_seen(puzzle));
            }
            Entry::Spot(it) => {
                let missed = it.stands_for.clone().map(|hand| Spot { hand, ..it.spot.clone() });
                self.spots.note_in_place_of(missed, it.spot.clone(), it.correct && !line.assisted)
            }
            Entry::Puzzle(it) => {
                self.ladders.note_seen(&it.puzzle);
                if let Some(concept) = ConceptId::from_key(line.game, &it.concept) {
                    self.ladders.note(concept, it.correct && !line.assisted);
                }
            }
            Entry::Daily(entry) => {
                let (game, assisted) = (line.game, line.assisted);
                self.days.add(DayResult { game, entry: entry.clone(), assisted })
            }
            Entry::Deal(_) | Entry::Match(_) => {
                self.games.entry(line.game).or_default().add(logged)
            }
        }
    }

    /// The deals of one game or of all, newest first. Of all games, only the first [`PAST`] have no gaps.
    pub fn latest(&self, game: Option<GameId>) -> Vec<&Past> {
        let games = self.games.iter().filter(|(id, _)| game.is_none_or(|game| game == **id));
        let mut all = Vec::from_iter(games.flat_map(|(_, figures)| figures.past.iter().rev()));
        all.sort_by_key(|past| Reverse((past.second, past.byte.unwrap_or(u64::MAX))));
        all
    }

    /// The same by match, each with its latest deal first.
    pub fn matches(&self, game: Option<GameId>) -> Vec<Vec<&Past>> {
        let mut places = BTreeMap::new();
        let mut matches: Vec<Vec<&Past>> = Vec::new();
        for past in self.latest(game) {
            let place = *places.entry((past.game, &past.match_id)).or_insert(matches.len());
            matches.resize_with(matches.len().max(place + 1), Vec::new);
            matches[place].push(past);
        }
        matches
    }

    /// Those that would count towards skill, newest first.
    pub fn ungraded(&self, game: Option<GameId>) -> impl Iterator<Item = &Past> {
        self.latest(game).into_iter().filter(|past| past.shows_skill() && past.marks.is_none())
    }
}

impl Group {
    fn opposing(line: &Line) -> Self {
        if line.people.is_empty() { Self::against(&line.levels) } else { Self::Friends }
    }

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
            Self::Friends => "friends",
        }
    }
}

impl Tally {
    pub fn win_rate(&self) -> Option<f64> {
        (self.matches > 0).then(|| f64::from(self.wins) / f64::from(self.matches))
    }

    /// Its ends, at 95%.
    pub fn win_rate_interval(&self) -> Option<[f64; 2]> {
        (self.matches > 0).then(|| Interval::of_chance(self.wins, self.matches))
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
            _ => {}
        }
    }
}

impl GameStatistics {
    /// Each kind of deal pushes out only its own, so that friends cost the rating none.
    fn remember(&mut self, deal: Past) {
        let is_shared = deal.is_among_friends();
        self.past.push_back(deal);
        self.arrived[usize::from(is_shared)] += 1;
        if self.arrived[usize::from(is_shared)] > PAST
            && let Some(oldest) = self.past.iter().position(|it| it.is_among_friends() == is_shared)
        {
            self.past.remove(oldest);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty() && self.abandoned == 0
    }

    fn add(&mut self, logged: &Logged) {
        let line = &logged.line;
        let assisted = line.assisted;
        if let Entry::Match(end) = &line.entry {
            let own = self.past.iter_mut().rev().filter(|past| past.match_id == line.id);
            own.take(end.deals).for_each(|past| past.outcome = Some(end.outcome));
        }
        if let Some(deal) = Past::of(logged) {
            self.remember(deal);
        }
        let group = if assisted { Group::Assisted } else { Group::opposing(line) };
        match &line.entry {
            Entry::Match(end) if end.unplayed => return,
            Entry::Match(end) if end.outcome == Outcome::Abandoned => {
                return self.abandoned += u32::from(group != Group::Friends);
            }
            _ if group == Group::Friends => return self.groups.entry(group).or_default().add(line),
            Entry::Match(end) => {
                remember(&mut self.recent_matches, end.outcome == Outcome::Won, assisted)
            }
            Entry::Deal(deal) => {
                let lead = big_blinds(line.game, deal).unwrap_or_else(|| lead(line.game, deal));
                remember(&mut self.recent_leads, lead, assisted);
                if let Some(position) = logged.position.filter(|_| !assisted) {
                    self.by_position.entry(position).or_default().add(100.0 * lead);
                }
            }
            _ => return,
        }
        self.groups.entry(group).or_default().add(line);
        self.all.add(line);
    }
}

pub fn settles_in_pairs(game: GameId) -> bool {
    with_game!(game, G => G::SETTLES_IN_PAIRS)
}

/// Where seats settle in pairs, against one opponent, so that tables of any size compare.
fn points(game: GameId, deal: &DealEntry) -> f64 {
    let opponents = if settles_in_pairs(game) { deal.opponents() } else { 1 };
    deal.own_points() as f64 / opponents as f64
}

/// How a deal came out for a seat, in points that are better the more they are.
pub fn result(game: GameId, points: &[Points], seat: Seat) -> f64 {
    let own = points.get(seat).map_or(0.0, |&own| own as f64);
    let others = points.iter().map(|&it| it as f64).sum::<f64>() - own;
    match with_game!(game, G => G::AIM) {
        Aim::FewestPoints => others / (points.len().max(2) - 1) as f64 - own,
        Aim::MostPoints if own + others == 0.0 => own,
        // Only the winner scores, so a loss is their gain.
        Aim::MostPoints => own - others,
    }
}

pub fn has_blinds(game: GameId) -> bool {
    with_game!(game, G => G::big_blind(&Default::default()).is_some())
}

fn big_blinds(game: GameId, deal: &DealEntry) -> Option<f64> {
    let rules = Some(&deal.record.rules).filter(|_| has_blinds(game))?;
    let big_blind = with_game!(game, G => G::big_blind(&Options::from_record(rules).ok()?))?;
    Some(deal.own_points() as f64 / big_blind as f64)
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

//! All that passes between a seat's front end and the host. None of it holds a hidden card or a seed.

use std::time::Instant;

use jiff::civil::Date;

use super::company::{Company, Courtesy, Notice};
use crate::bots::{Bots, Level};
use crate::coach::{Advice, Judgement};
use crate::games::{Game, GameId, Points};
use crate::review::ReviewSource;
use crate::store::history::Outcome;
use crate::store::{General, Pace};

#[derive(Clone, Debug)]
pub enum Command<G: Game> {
    /// The tutor may object first.
    Play(G::Move),
    PlayAnyway(G::Move),
    /// In practice only: judges the move, and does not make it.
    Try(G::Move),
    Advice,
    /// Asks to see the ranges, which give the advice away.
    Chart,
    /// The same for the coach's working.
    Working,
    Undo,
    /// Lets the rest of a deal whose end is certain play itself.
    Claim,
    /// Ends the pause.
    Hurry,
    /// Drops every pause of this deal.
    Skip,
    /// Once every person has sent it, the next deal begins, or after the last the next match.
    NextDeal,
    Resign,
    /// Asks for the finished deal.
    Review,
    /// Asks for the id by which the history knows this match.
    Report,
    Prefer(Preferences),
    Company(Courtesy),
}

/// How one person wants the table run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub pace: Pace,
    pub tutor: bool,
    pub play_forced_moves: bool,
    pub auto_pass: bool,
}

impl Preferences {
    /// In Dou Dizhu a forced move is a pass, or the last card.
    pub(super) fn plays_forced(self, game: GameId) -> bool {
        self.play_forced_moves || self.auto_pass && game == GameId::Doudizhu
    }
}

impl From<&General> for Preferences {
    fn from(&General { pace, tutor, play_forced_moves, auto_pass, .. }: &General) -> Self {
        Self { pace, tutor, play_forced_moves, auto_pass }
    }
}

/// What a seat can see after a step of the host, and what is new in it.
#[derive(Debug)]
pub struct Update<G: Bots> {
    pub observation: Observation<G>,
    pub news: Vec<News<G>>,
}

#[derive(Debug)]
pub enum News<G: Bots> {
    /// The position is another, so advice and half-made choices no longer hold.
    Changed(Change<G>),
    /// Events have come into sight.
    Shown(Vec<G::Event>),
    Refused(Refusal<G::Illegal>),
    /// The move waits for the coach.
    Judging(G::Move),
    Advice(Advice<G>),
    /// The chart of the view may be shown.
    Chart,
    /// And the coach's working on it.
    Working,
    /// The tutor has held a move back.
    Objection(Box<Judgement<G>>),
    /// The answer to [`Command::Try`].
    Judged(Box<Judgement<G>>),
    /// From now on the match counts as assisted.
    Assisted,
    Review(Box<ReviewSource>),
    Report(String),
    /// The lobby is over.
    Started,
    /// Of a player.
    Notice(usize, Notice),
}

#[derive(Clone, Debug)]
pub enum Change<G: Game> {
    MatchBegun,
    DealBegun,
    Moved,
    Undone(G::Move),
    /// Somebody has left the match, which ends it.
    Left,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal<Illegal> {
    Illegal(Illegal),
    NotYourTurn,
    DealOver,
    NothingToUndo,
    NothingToReview,
    OnlyInPractice,
    NoChart,
    NotCertain,
    NotAmongFriends,
    OnlyTheHost,
    NotStarted,
}

#[derive(Clone, Debug)]
pub struct Observation<G: Game> {
    pub view: G::View,
    /// All of this deal's that have been shown.
    pub events: Vec<G::Event>,
    /// The latest of them, while the table pauses on them.
    pub lingering: Vec<G::Event>,
    pub pause_ends: Option<Instant>,
    pub to_move: ToMove,
    pub is_coach_thinking: bool,
    pub can_undo: bool,
    pub can_review: bool,
    pub is_assisted: bool,
    pub scoreboard: Scoreboard<G>,
}

impl<G: Game> Observation<G> {
    /// Whether the deal is over, and all of it has been shown.
    pub fn is_done(&self) -> bool {
        self.to_move == ToMove::Nobody && self.pause_ends.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToMove {
    You,
    Bot,
    OtherPerson,
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person,
    Bot(Level),
}

impl Occupant {
    pub fn level(self) -> Option<Level> {
        if let Self::Bot(level) = self { Some(level) } else { None }
    }
}

/// The match around the deal. It gives away nothing that is still to be shown.
#[derive(Clone, Debug)]
pub struct Scoreboard<G: Game> {
    pub rules: G::Rules,
    /// By player.
    pub occupants: Vec<Occupant>,
    /// The player whom this is for.
    pub you: usize,
    /// The player in each seat of this deal.
    pub seating: Vec<usize>,
    /// Counted from 1.
    pub deal_number: usize,
    /// Of the daily deals.
    pub day: Option<Date>,
    /// In a match of a set length: the number of this deal, and of the last.
    pub progress: Option<[usize; 2]>,
    /// The points of each deal that is scored, and their sums; by player.
    pub sheet: Vec<Vec<Points>>,
    pub totals: Vec<Points>,
    pub is_resumed: bool,
    /// Whether the match would count if the player left it now, and what that would cost in points.
    pub is_begun: bool,
    pub stake: Points,
    pub end: Option<MatchEnd<G>>,
    /// At a shared table.
    pub company: Option<Company>,
}

impl<G: Game> Scoreboard<G> {
    /// Whether the others play on without this player. Their view is then of no deal in play.
    pub fn is_out(&self) -> bool {
        !self.seating.contains(&self.you)
    }

    /// The bots', in the order of the players.
    pub fn levels(&self) -> Vec<Level> {
        self.occupants.iter().filter_map(|it| it.level()).collect()
    }
}

#[derive(Clone, Debug)]
pub struct MatchEnd<G: Game> {
    pub outcome: Outcome,
    /// Empty unless it was played to its end.
    pub winners: Vec<usize>,
    /// By player, with any bonuses.
    pub totals: Vec<Points>,
    pub standing: G::Match,
    /// Whether other people play on.
    pub goes_on: bool,
}

impl<G: Game> MatchEnd<G> {
    pub fn was_left(&self) -> bool {
        matches!(self.outcome, Outcome::Resigned | Outcome::Abandoned)
    }
}

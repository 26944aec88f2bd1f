//! How a game is put into words, for the screens and for line mode alike.

use super::{Lang, Words, number, say};
use crate::bots::{Bots, Level};
use crate::cards::{Card, read_cards, tidy};
use crate::games::{BadMove, Game, GameId, Points, Seat, with_game};
use crate::review::Replay;
use crate::store::General;
use crate::table::{Occupant, Paced, Scoreboard};

pub trait Narrator: Paced {
    const RULES_PAGE: [&str; 2];
    /// For each word that a typed move may start with: the entry that lists its spellings, and
    /// the word as records write it.
    const MOVE_WORDS: &[(&str, &str)];

    /// Reads a move that the seat has typed.
    fn read(typed: &str, _view: &Self::View) -> Result<Self::Move, BadMove> {
        read_move::<Self>(typed)
    }

    /// The position tells a bet from a raise, and one kind of pass from another.
    fn move_name(made: Self::Move, view: &Self::View, words: Words) -> String;

    /// For a game whose moves have a short name that leaves out their cards.
    fn move_in_full(made: Self::Move, view: &Self::View, words: Words) -> String {
        Self::move_name(made, view, words)
    }

    /// The part of the deal that a review names a decision by, in a game that has such parts.
    fn stage(_view: &Self::View, _words: Words) -> Option<String> {
        None
    }

    fn refusal(fault: &Self::Illegal, words: Words) -> String;

    /// A question to put before a legal move that is most likely a slip.
    fn warning(_made: Self::Move, _view: &Self::View, _words: Words) -> Option<String> {
        None
    }

    fn event(event: &Self::Event, cast: &Cast) -> String;

    fn reason(reason: &Self::Reason, cast: &Cast) -> String;

    /// For a game that explains a worse move by its own reason, and not by the best move's.
    fn lesson(_made: &Self::Reason, _words: Words) -> Option<String> {
        None
    }

    /// What the seat is to do now.
    fn prompt(view: &Self::View, cast: &Cast) -> String;

    /// What can be typed now.
    fn typing_hint(view: &Self::View, words: Words) -> String;

    fn hand(view: &Self::View, words: Words) -> String;

    /// All else that is in sight.
    fn table(view: &Self::View, cast: &Cast) -> Vec<String>;

    /// What a setting adds to the table, such as a card counter.
    fn aid(_view: &Self::View, _general: &General, _cast: &Cast) -> Option<String> {
        None
    }

    /// How a finished deal was scored.
    fn result(view: &Self::View, cast: &Cast) -> Vec<String>;

    /// How the totals of a finished match came about, if there is more to them than the deals.
    fn bonuses(_scoreboard: &Scoreboard<Self>, _cast: &Cast) -> Vec<String> {
        Vec::new()
    }
}

/// Who sits where, and the words to speak of them in.
#[derive(Clone, Debug)]
pub struct Cast {
    pub words: Words,
    /// By player.
    pub players: Vec<String>,
    /// The player in each seat.
    seating: Vec<usize>,
    /// The player who is "you".
    pub person: Option<usize>,
}

impl Cast {
    pub fn of<G: Game>(scoreboard: &Scoreboard<G>, words: Words) -> Self {
        let Scoreboard { occupants, you, seating, .. } = scoreboard;
        let name = |(player, &occupant): (usize, _)| match occupant {
            _ if player == *you => say!(words, "you"),
            Occupant::Person => say!(words, "seat-name", seat = player),
            Occupant::Bot(level) => {
                let earlier_bots = occupants[..player].iter().filter_map(|it| it.level()).count();
                Self::bot_name(level, earlier_bots, words)
            }
        };
        let players = occupants.iter().enumerate().map(name).collect();
        Self { words, players, seating: seating.clone(), person: Some(*you) }
    }

    /// The reviewed seat is "you". The others have their names if they are the player's own opponents.
    pub fn of_replay<G: Bots>(replay: &Replay<G>, words: Words) -> Self {
        let levels = replay.levels();
        let name = |seat: Seat| match (levels, seat.checked_sub(1)) {
            _ if seat == replay.source.seat => say!(words, "you"),
            (Some(levels), Some(index)) => Self::bot_name(levels[index], index, words),
            _ => say!(words, "seat-name", seat),
        };
        Self {
            words,
            players: (0..replay.seats).map(name).collect(),
            seating: (0..replay.seats).collect(),
            person: Some(replay.source.seat),
        }
    }

    /// Seats by number, where no person plays.
    pub fn numbered(seats: usize, words: Words) -> Self {
        Self {
            words,
            players: (0..seats).map(|seat| say!(words, "seat-number", seat)).collect(),
            seating: (0..seats).collect(),
            person: None,
        }
    }

    /// `index` counts the opponents from 0.
    pub fn bot_name(level: Level, index: usize, words: Words) -> String {
        let names = say!(words, format!("names-{}", level.key()));
        names.split(',').cycle().nth(index).unwrap_or_default().trim().into()
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.players[self.seating[seat]]
    }

    pub fn player(&self, seat: Seat) -> usize {
        self.seating[seat]
    }

    /// `None` for a player who is not dealt in.
    pub fn seat_of(&self, player: usize) -> Option<Seat> {
        self.seating.iter().position(|&seated| seated == player)
    }

    /// "You 7, Pip −3", for these seats.
    pub fn scores(
        &self,
        seats: impl Iterator<Item = Seat>,
        points: impl Fn(Seat) -> Points,
    ) -> String {
        self.words.list(seats.map(|seat| self.score(self.player(seat), points(seat))))
    }

    /// "You 7", "Pip −3", from totals by player.
    pub fn totals(&self, totals: &[Points]) -> Vec<String> {
        totals.iter().enumerate().map(|(player, &points)| self.score(player, points)).collect()
    }

    fn score(&self, player: usize, points: Points) -> String {
        say!(
            self.words,
            "named-total",
            who = self.players[player].as_str(),
            points = number(points)
        )
    }

    /// The name for within a sentence: "you", not "You".
    pub fn object(&self, seat: Seat) -> String {
        let is_you = self.person == Some(self.player(seat));
        if is_you { say!(self.words, "you-object") } else { self.name(seat).into() }
    }
}

/// Reads a move as people type it, in either language.
pub fn read_move<G: Narrator>(typed: &str) -> Result<G::Move, BadMove> {
    let typed = tidy(typed);
    let reworded = G::MOVE_WORDS.iter().flat_map(|&(key, word)| {
        let rests =
            Words::spellings(key).into_iter().filter_map(|spelling| typed.strip_prefix(&spelling));
        rests.map(move |rest| format!("{word} {rest}"))
    });
    let readings: Vec<_> =
        std::iter::once(typed.parse()).chain(reworded.map(|text| text.parse())).collect();
    // A word that was understood says more about the fault than one that was taken for a card.
    let telling = readings
        .iter()
        .find(|reading| reading.is_ok())
        .or(readings.iter().find(|reading| **reading == Err(BadMove::MissingCard)));
    telling.unwrap_or(&readings[0]).clone()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paragraph {
    Heading(&'static str),
    Bullet(&'static str),
    /// Cards to show, and what they show.
    Example {
        cards: Vec<Card>,
        caption: &'static str,
    },
    Prose(&'static str),
}

/// A rules page has a paragraph a line: `# heading`, `- bullet`, `> cards | caption`, or prose.
pub fn rules_page(game: GameId, lang: Lang) -> impl Iterator<Item = Paragraph> {
    let page = with_game!(game, G => G::RULES_PAGE)[lang as usize];
    page.lines().filter(|line| !line.is_empty()).map(|line| match line.split_once(' ') {
        Some(("#", heading)) => Paragraph::Heading(heading),
        Some(("-", bullet)) => Paragraph::Bullet(bullet),
        Some((">", example)) => {
            let (cards, caption) = example.split_once(" | ").unwrap_or((example, ""));
            Paragraph::Example { cards: read_cards(cards).unwrap_or_default(), caption }
        }
        _ => Paragraph::Prose(line),
    })
}

//! What must be asked about a deal of each game.

use serde_json::{Value, json};

use super::question::{Question, YOU};
use crate::bots::Bots;
use crate::cards::UNSEEN_CARD;
use crate::games::doudizhu::{self, Doudizhu};
use crate::games::gin::{self, Gin};
use crate::games::hearts::{self, Hearts};
use crate::games::holdem::{self, Holdem, Street};
use crate::games::thirteen::{self, Thirteen};
use crate::games::unseen::is_unseen;
use crate::games::{Game, Play, Record, Seat};

pub trait Transcribed: Bots {
    /// Before the first move.
    const SETUP: &[Question];
    /// Whether the other seats' moves may go untold.
    const HAS_HIDDEN_MOVES: bool = false;
    /// Whether a word is a whole move often enough that a line may hold several.
    const HAS_SHORT_MOVES: bool = true;

    /// A deal of which nothing is known, but for its hands.
    fn blank(rules: &Self::Rules) -> Value;

    /// What the player has seen, and the record still lacks.
    fn lacking(_play: &Play<Self>, _record: &Record) -> Option<Question> {
        None
    }

    /// A move of another seat that nobody is asked about.
    fn unseen_move(_play: &Play<Self>) -> Option<String> {
        None
    }
}

fn is_in_the_dark<G: Game>(play: &Play<G>) -> bool {
    !play.knows(YOU, play.moves().len())
}

impl Transcribed for Gin {
    const SETUP: &[Question] =
        &[Question::Hand(gin::HAND), Question::Upcard, Question::Dealer, Question::Totals];

    fn blank(_: &gin::Rules) -> Value {
        json!({ "dealer": 1 })
    }

    fn lacking(play: &Play<Self>, _: &Record) -> Option<Question> {
        (is_in_the_dark(play) && !play.is_over()).then_some(Question::Drawn)
    }
}

impl Transcribed for Hearts {
    const SETUP: &[Question] =
        &[Question::Hand(hearts::HAND), Question::Direction, Question::Totals];

    fn blank(rules: &hearts::Rules) -> Value {
        json!({ "pass": rules.passing.cycle()[0] })
    }

    fn lacking(play: &Play<Self>, record: &Record) -> Option<Question> {
        let giver = play.state().view(YOU).standing.pass.giver(YOU);
        let is_pass_unseen =
            giver != YOU && record.moves.get(giver).is_some_and(|it| is_unseen(it));
        is_in_the_dark(play).then_some(if is_pass_unseen {
            Question::ReceivedFrom(giver)
        } else {
            Question::Leader
        })
    }

    fn unseen_move(play: &Play<Self>) -> Option<String> {
        let is_due =
            matches!(play.state().view(YOU).phase, hearts::Phase::Passing { turn } if turn != YOU);
        is_due.then(|| [UNSEEN_CARD; hearts::PASSED].join(" "))
    }
}

impl Transcribed for Thirteen {
    const SETUP: &[Question] = &[Question::Hand(thirteen::HAND)];
    const HAS_HIDDEN_MOVES: bool = true;
    const HAS_SHORT_MOVES: bool = false;

    fn blank(_: &thirteen::Rules) -> Value {
        json!({})
    }
}

impl Transcribed for Doudizhu {
    const SETUP: &[Question] = &[Question::Hand(doudizhu::HAND), Question::FirstBidder];
    const HAS_SHORT_MOVES: bool = false;

    fn blank(_: &doudizhu::Rules) -> Value {
        json!({ "kitty": null })
    }

    fn lacking(play: &Play<Self>, _: &Record) -> Option<Question> {
        (is_in_the_dark(play) && !play.is_over()).then_some(Question::Kitty)
    }
}

impl Transcribed for Holdem {
    const SETUP: &[Question] = &[Question::Hand(2), Question::Position, Question::Stacks];

    fn blank(rules: &holdem::Rules) -> Value {
        json!({ "stacks": vec![rules.starting_chips(); rules.seats], "button": 0 })
    }

    fn lacking(play: &Play<Self>, record: &Record) -> Option<Question> {
        let holdem::View { public, board, .. } = play.state().view(YOU);
        let reached = public.street_dealt();
        let street =
            Street::ALL.into_iter().find(|it| it.cards() > board.len()).filter(|&it| it <= reached);
        let is_unasked =
            |&seat: &Seat| public.is_showdown() && record.deal["hands"][seat].is_null();
        street
            .map(|it| Question::Board(it.cards()))
            .or(public.live().find(is_unasked).map(Question::Shown))
    }
}

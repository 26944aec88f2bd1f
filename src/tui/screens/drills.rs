//! The choice of a drill: a game, and then one of its lessons or all.

use std::rc::Rc;

use super::Request;
use super::picker::{Pickable, Picker};
use crate::coach::Puzzle;
use crate::games::GameId;
use crate::review::Syllabus;
use crate::store::Ladders;
use crate::text::{Words, coach, explanation, say};

pub fn games(ladders: Ladders, words: Words) -> Picker {
    let ladders = Rc::new(ladders);
    let item = |&game: &GameId| -> Pickable {
        let ladders = ladders.clone();
        let note = say!(words, "drill-lessons", count = Puzzle::concepts(game).len());
        (
            words.game(game),
            note,
            Box::new(move || Request::Open(Box::new(lessons(game, &ladders, words)))),
        )
    };
    let spots: Pickable =
        (say!(words, "spots-title"), String::new(), Box::new(|| Request::PreflopDrill));
    Picker::new(
        say!(words, "drill-title"),
        GameId::ALL.iter().map(item).chain([spots]).collect(),
        0,
    )
}

fn lessons(game: GameId, ladders: &Ladders, words: Words) -> Picker {
    let item = |name, note, syllabus| -> Pickable {
        (name, note, Box::new(move || Request::Drill(syllabus)))
    };
    let each = Puzzle::concepts(game).into_iter().map(|concept| {
        let ladder = ladders.of(concept);
        let note = if ladder.tried > 0 { coach::step(ladder, words) } else { String::new() };
        item(explanation::name(concept, words), note, Syllabus::Concept(concept))
    });
    let all = item(say!(words, "drill-all"), String::new(), Syllabus::Game(game));
    Picker::new(words.game(game), [all].into_iter().chain(each).collect(), 0)
}

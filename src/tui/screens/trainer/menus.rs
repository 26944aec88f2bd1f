//! The trainer's menu, and its lists of drills and of scorings.

use crate::games::GameId;
use crate::games::thirteen::Preset;
use crate::text::thirteen::rows;
use crate::text::{Lang, Words, say, trainer as text};
use crate::trainer::{Drill, Trainer};
use crate::tui::keys::Action;
use crate::tui::screens::picker::{Pickable, Picker};
use crate::tui::screens::settings::SettingsScreen;
use crate::tui::screens::{Request, StatisticsPage};

pub fn menu(trainer: &Trainer, words: Words) -> Picker {
    let item = |key, note, request: fn() -> Request| -> Pickable {
        (say!(words, key), note, Box::new(request))
    };
    let scoring = rows::scoring(&trainer.exercise().view.rules, words);
    let items = vec![
        item("menu-go-on", String::new(), || Request::Close),
        item("trainer-drills", text::drill(trainer.drill(), words), || {
            Request::Deliver(Action::Drills)
        }),
        item("trainer-type-hand", String::new(), || Request::Deliver(Action::OwnHand)),
        item("thirteen-option-preset", scoring, || {
            Request::Replace(Box::new(SettingsScreen::of(GameId::Thirteen)))
        }),
        item("stats-title", String::new(), || Request::Statistics(Some(StatisticsPage::Trainer))),
        item("menu-home", String::new(), || Request::Home),
        item("home-quit", String::new(), || Request::Quit),
    ];
    Picker::new(say!(words, "menu-title"), items, 0)
}

/// Each is delivered as its number among [`Drill::all`].
pub fn drills(trainer: &Trainer, words: Words) -> Picker {
    let practice = trainer.practice();
    let item = |(index, drill)| -> Pickable {
        let note = match drill {
            Drill::Random => None,
            Drill::Weakest => practice.weakest().map(|family| text::family(family, words)),
            Drill::Family(family) => practice
                .families
                .get(&family)
                .map(|losses| say!(words, "trainer-drill-loss", loss = text::mean_loss(losses))),
        };
        (
            text::drill(drill, words),
            note.unwrap_or_default(),
            Box::new(move || Request::Deliver(Action::Drill(index))),
        )
    };
    let now = Drill::all().position(|drill| drill == trainer.drill()).unwrap_or(0);
    Picker::new(say!(words, "trainer-drills"), Drill::all().enumerate().map(item).collect(), now)
}

/// Each is delivered as its number among the presets.
pub fn scorings(words: Words) -> Picker {
    let item = |(index, preset): (usize, &Preset)| -> Pickable {
        let note = say!(words, "trainer-scoring-note", preset = preset.key());
        let request = move || Request::Deliver(Action::Preset(index));
        (rows::scoring(&preset.rules(), words), note, Box::new(request))
    };
    let likeliest = if words.lang == Lang::Chinese { Preset::Fujian } else { Preset::Classic };
    let items = Preset::ALL.iter().enumerate().map(item).collect();
    Picker::new(say!(words, "trainer-ask-scoring"), items, likeliest as usize)
}

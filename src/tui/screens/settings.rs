//! The settings screen. A change applies, and is stored, at once.

use ratatui::layout::Rect;
use serde_json::Value;

use super::{Env, Request, Screen};
use crate::cards::{Card, Rank, Suit};
use crate::games::GameId;
use crate::games::options::Spec;
use crate::store::{General, Section};
use crate::text::{Words, options, say};
use crate::tui::canvas::{Canvas, centre};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::sprite::{CardSize, Look};
use crate::tui::widgets::{Field, Form, card_face};

pub struct SettingsScreen {
    lines: Vec<(Section, Spec)>,
    form: Form,
}

impl SettingsScreen {
    pub fn all() -> Self {
        Self::new(Section::all())
    }

    pub fn of(game: GameId) -> Self {
        Self::new([Section::Game(game)].into_iter())
    }

    /// Those that matter at a shared table.
    pub fn among_friends() -> Self {
        let mut screen = Self::new([Section::General].into_iter());
        screen.lines.retain(|line| ![General::LEVEL, General::TUTOR].contains(&line.1));
        screen
    }

    fn new(sections: impl Iterator<Item = Section>) -> Self {
        let lines =
            |section: Section| section.form_specs().into_iter().map(move |spec| (section, spec));
        Self { lines: sections.flat_map(lines).collect(), form: Form::default() }
    }
}

pub fn field(section: Section, spec: Spec, value: &Value, words: Words) -> Field {
    Field {
        heading: None,
        label: options::label(section, spec, words),
        value: options::value(section, spec, value, words),
        help: options::help(section, spec, value, words),
        is_default: section.shown(spec, &section.defaults()) == *value,
    }
}

pub fn form_bindings(enter: Binding) -> Vec<Binding> {
    vec![
        Binding::new(Keys::Vertical, "key-choose"),
        Binding::new(Keys::Tab, "key-choose").shown(Show::Never),
        Binding::new(Keys::Sideways, "key-change"),
        enter,
        Binding::HELP,
        Binding::new(Keys::Escape, "key-back"),
        Binding::QUIT,
    ]
}

impl Screen for SettingsScreen {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        form_bindings(Binding::new(Keys::Enter, "key-change").shown(Show::Never))
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        let action = match action {
            Action::Back => return Some(Request::Close),
            Action::Confirm => Action::Sideways(Way::Forward),
            other => other,
        };
        let (index, way) = self.form.update(action, self.lines.len())?;
        Some(Request::Store(env.stepped(self.lines[index].0, self.lines[index].1, way)))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        let with_heading = |&(section, spec): &(Section, Spec)| {
            let heading = match section {
                Section::Game(game) if section.form_specs()[0] == spec => {
                    Some(env.words.game(game))
                }
                _ => None,
            };
            Field {
                heading,
                ..field(section, spec, &section.shown(spec, &env.values(section)), env.words)
            }
        };
        let fields: Vec<Field> = self.lines.iter().map(with_heading).collect();
        let height = (Form::height(&fields) + 2).min(area.height - 1);
        let inside = canvas.panel(centre(area, 66, height), &say!(env.words, "settings-title"));
        self.form.draw(canvas, inside, &fields);
        // Beside the form, cards show what a change of looks does.
        let size = CardSize::Small;
        let left = inside.right() + 3;
        let samples =
            Suit::ALL.into_iter().zip([Look::Plain, Look::Fresh, Look::Chosen, Look::Dim]);
        for ((suit, look), y) in samples.zip((inside.y..).step_by(size.height().into())) {
            card_face(canvas, size.at(left, y), Card::new(Rank::ACE, suit), look, false);
        }
    }
}

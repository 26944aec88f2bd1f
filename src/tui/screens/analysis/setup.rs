//! Choosing the game and the rules of a deal to analyse. The settings stay as they are.

use ratatui::layout::Rect;

use super::table::open_analysis;
use crate::games::GameId;
use crate::games::options::Values;
use crate::store::{Home, Section};
use crate::text::say;
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Binding, Keys, Way};
use crate::tui::screens::settings::{field, form_bindings};
use crate::tui::screens::{Env, Request, Screen};
use crate::tui::widgets::{Field, Form, buttons};

pub struct AnalysisSetup {
    game: GameId,
    /// `None` until they differ from the settings.
    rules: Option<Values>,
    form: Form,
    home: Home,
}

impl AnalysisSetup {
    pub fn new(home: &Home) -> Self {
        Self { game: GameId::ALL[0], rules: None, form: Form::default(), home: home.clone() }
    }

    fn rules(&self, env: &Env) -> Values {
        self.rules.clone().unwrap_or_else(|| env.values(Section::Game(self.game)))
    }
}

impl Screen for AnalysisSetup {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        form_bindings(Binding::new(Keys::Enter, "key-start"))
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        match action {
            Action::Back => return Some(Request::Close),
            Action::Confirm | Action::Pick(Form::START) => {
                return Some(open_analysis(self.game, self.rules(env), &self.home));
            }
            _ => {}
        }
        let section = Section::Game(self.game);
        let specs = section.form_specs();
        let (index, way) = self.form.update(action, specs.len() + 1)?;
        match index.checked_sub(1) {
            Some(rule) => {
                self.rules =
                    Some(section.stepped(specs[rule], &self.rules(env), way == Way::Forward))
            }
            None => {
                self.game = GameId::ALL[way.step(self.game as usize, GameId::ALL.len())];
                self.rules = None;
            }
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env @ &Env { words, .. }: &Env) {
        let section = Section::Game(self.game);
        let rules = self.rules(env);
        let mut fields = vec![Field {
            heading: None,
            label: say!(words, "analysis-game"),
            value: words.game(self.game),
            help: say!(words, "analysis-game-help"),
            is_default: true,
        }];
        fields.extend(
            section
                .form_specs()
                .into_iter()
                .map(|it| field(section, it, &section.shown(it, &rules), words)),
        );
        fields[1].heading = Some(say!(words, "new-rules"));
        // As high for every game, so that the first line stays under the pointer.
        let inside = canvas.panel(centre(area, 66, 22), &say!(words, "analysis-title"));
        self.form.draw(
            canvas,
            Rect { y: inside.y + 1, height: inside.height - 2, ..inside },
            &fields,
        );
        buttons(
            canvas,
            row(inside, inside.height - 1),
            &[say!(words, "analysis-start")],
            None,
            Form::START,
        );
    }
}

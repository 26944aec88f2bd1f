//! Choosing the level and the rules of a new match. Against bots, the choices are remembered.

use ratatui::layout::Rect;
use ratatui::text::Line;
use serde_json::Value;

use super::settings::{field, form_bindings};
use super::{Env, Request, Screen, SettingChange};
use crate::bots::Level;
use crate::games::options::{Options, Spec, Values};
use crate::games::{Game, GameId, with_game};
use crate::store::statistics::Group;
use crate::store::{General, Section};
use crate::table::{MatchRequest, Opening, TableRequest, most_guests, with_room_for};
use crate::text::{Cast, Words, say};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Binding, Keys, Way};
use crate::tui::widgets::{Field, Form, buttons};

#[derive(Clone)]
pub struct NewMatch {
    game: GameId,
    /// Whether starting abandons a match.
    has_save: bool,
    /// For each opponent.
    levels: Vec<Level>,
    rules: Values,
    /// For a shared table.
    party: Option<Party>,
    form: Form,
}

#[derive(Clone, Copy)]
struct Party {
    guests: usize,
    /// Its place among the [`TIMERS`].
    timer: usize,
}

/// In seconds.
const TIMERS: [u16; 5] = [0, 15, 30, 60, 120];

#[derive(Clone, Copy)]
enum Row {
    Guests(Party),
    Timer(Party),
    AllLevels,
    Opponent(usize),
    Rule(Spec),
}

impl NewMatch {
    pub fn new(game: GameId, has_save: bool, env: &Env) -> Self {
        let rules = env.settings.values(Section::Game(game)).clone();
        let mut screen = Self {
            game,
            has_save,
            levels: vec![env.general.level],
            rules,
            party: None,
            form: Form::default(),
        };
        screen.seat_opponents();
        // Until a scoring has been chosen, that is the first question.
        let is_preset = |row: &Row| matches!(row, Row::Rule(it) if Some(*it) == Section::Game(game).preset_spec());
        let preset = screen.rows().iter().position(is_preset);
        screen.form.cursor =
            preset.filter(|_| screen.rules == Section::Game(game).defaults()).unwrap_or(0);
        screen
    }

    pub fn among_friends(game: GameId, has_save: bool, env: &Env) -> Self {
        Self {
            party: Some(Party { guests: 1, timer: 0 }),
            form: Form::default(),
            ..Self::new(game, has_save, env)
        }
    }

    /// The rules may say how many play, and must leave room for the guests.
    fn seat_opponents(&mut self) {
        let guests = self.party.map_or(0, |party| party.guests);
        let players = with_game!(self.game, G => {
            let rules = with_room_for::<G>(guests, Options::from_values(&self.rules).unwrap_or_default());
            self.rules = rules.values();
            G::players(&rules)
        });
        self.levels.resize(players - 1, self.levels[0]);
    }

    fn rows(&self) -> Vec<Row> {
        let party =
            self.party.into_iter().flat_map(|party| [Row::Guests(party), Row::Timer(party)]);
        let has_own_levels = self.levels.len() > 1 && self.party.is_none();
        let opponents = (0..self.levels.len()).filter(|_| has_own_levels).map(Row::Opponent);
        let rules = Section::Game(self.game).form_specs().into_iter().map(Row::Rule);
        party.chain([Row::AllLevels]).chain(opponents).chain(rules).collect()
    }

    fn field(&self, row: Row, words: Words) -> Field {
        let level = |key: &str| Field {
            is_default: true,
            ..field(Section::General, General::LEVEL, &key.into(), words)
        };
        let section = Section::Game(self.game);
        let plain =
            |label, value, help| Field { heading: None, label, value, help, is_default: true };
        match row {
            Row::Guests(Party { guests, .. }) => plain(
                say!(words, "friends-guests"),
                guests.to_string(),
                say!(words, "friends-guests-help"),
            ),
            Row::Timer(Party { timer, .. }) => {
                let seconds = TIMERS[timer];
                let help = say!(words, "friends-timer-help", seconds);
                plain(
                    say!(words, "friends-timer"),
                    say!(words, "friends-timer-value", seconds),
                    help,
                )
            }
            Row::AllLevels => level(Group::against(&self.levels).key()),
            Row::Opponent(index) => Field {
                label: format!("  {}", Cast::bot_name(self.levels[index], index, words)),
                ..level(self.levels[index].key())
            },
            Row::Rule(spec) => {
                let heading = (section.form_specs()[0] == spec).then(|| say!(words, "new-rules"));
                Field { heading, ..field(section, spec, &section.shown(spec, &self.rules), words) }
            }
        }
    }

    fn start(&self, env: &Env) -> Request {
        if let Some(Party { guests, timer }) = self.party {
            return Request::Host(TableRequest {
                is_fresh: true,
                guests: Some(guests),
                rules: Some(self.rules.clone()),
                level: Some(self.levels[0]),
                timer: Some(TIMERS[timer]),
                ..TableRequest::resuming(self.game, env.general.pace)
            });
        }
        let section = Section::Game(self.game);
        let level = match Group::against(&self.levels) {
            Group::Level(level) if level != env.general.level => {
                Some((Section::General, General::LEVEL, Value::from(level.key())))
            }
            _ => None,
        };
        let changes: Vec<SettingChange> =
            env.changes(section, &self.rules).into_iter().chain(level).collect();
        Request::Sit(
            MatchRequest {
                game: self.game,
                opening: Opening::Fresh,
                levels: self.levels.clone(),
                seed: None,
            },
            changes,
        )
    }
}

impl Screen for NewMatch {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        form_bindings(Binding::new(Keys::Enter, "key-start"))
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        match action {
            Action::Back => return Some(Request::Close),
            Action::Confirm | Action::Pick(Form::START) => return Some(self.start(env)),
            _ => {}
        }
        let rows = self.rows();
        let (index, way) = self.form.update(action, rows.len())?;
        let next = |level: Level| Level::ALL[way.step(level as usize, Level::ALL.len())];
        match rows[index] {
            Row::Guests(party) => {
                let guests = way.step(party.guests - 1, most_guests(self.game)) + 1;
                self.party = Some(Party { guests, ..party });
            }
            Row::Timer(party) => {
                self.party = Some(Party { timer: way.step(party.timer, TIMERS.len()), ..party })
            }
            Row::AllLevels => self.levels = vec![next(self.levels[0])],
            Row::Opponent(index) => self.levels[index] = next(self.levels[index]),
            Row::Rule(spec) => {
                self.rules =
                    Section::Game(self.game).stepped(spec, &self.rules, way == Way::Forward);
            }
        }
        self.seat_opponents();
        if let Row::Rule(_) = rows[index] {
            // Opponents above it may have come or gone.
            self.form.cursor = index + self.rows().len() - rows.len();
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, Env { words, .. }: &Env) {
        let fields: Vec<Field> =
            self.rows().into_iter().map(|row| self.field(row, *words)).collect();
        let footer = 1 + u16::from(self.has_save);
        let [title, abandons, start] = match self.party {
            Some(_) => ["friends-new-title", "friends-abandons", "friends-open"],
            None => ["new-title", "new-abandons", "new-start"],
        };
        let title = say!(words, title, game = words.game(self.game));
        let inside = canvas.panel(centre(area, 66, Form::height(&fields) + footer + 3), &title);
        self.form.draw(
            canvas,
            Rect { y: inside.y + 1, height: inside.height - footer - 1, ..inside },
            &fields,
        );
        if self.has_save {
            canvas.line(
                row(inside, inside.height - 2),
                Line::styled(say!(words, abandons, game = self.game.key()), canvas.theme.bad)
                    .centered(),
            );
        }
        buttons(canvas, row(inside, inside.height - 1), &[say!(words, start)], None, Form::START);
    }

    fn game_for_help(&self, _: &Env) -> Option<(GameId, Values)> {
        let defaults = Section::Game(self.game).defaults();
        Some((
            self.game,
            self.rules.clone().into_iter().filter(|(key, value)| defaults[key] != *value).collect(),
        ))
    }
}

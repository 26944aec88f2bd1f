//! Pages to read: help and rules, a deal's log, the score sheet.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Env, Request, Screen};
use crate::cards::Card;
use crate::games::GameId;
use crate::games::options::Values;
use crate::store::Section;
use crate::text::{Paragraph, Words, rules_page, say, wrap};
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::widgets::{chips, tabs};

/// One line, already wrapped.
enum Row {
    Gap,
    Heading(String),
    Text(String),
    Example(Vec<Card>, String),
    /// Keys, each with what it does.
    Keys(Vec<(String, String)>),
}

struct Tab {
    title: String,
    rows: Vec<Row>,
}

pub struct Page {
    tabs: Vec<Tab>,
    /// Of the text.
    width: u16,
    tab: usize,
    scroll: usize,
}

/// Longer lines are hard to read, so a page grows only in height.
const TEXT_WIDTH: u16 = 72;
const KEY_COLUMNS: u16 = 3;

impl Page {
    /// The keys of a screen, then the rules of its game, or a tab for every game.
    pub fn help(
        bindings: &[Binding],
        taught: Option<(GameId, Values)>,
        Env { words, settings, .. }: &Env,
    ) -> Self {
        let mut keys: Vec<(String, String)> = Vec::new();
        for binding in bindings {
            let label = say!(words, binding.label);
            let caps: String = binding.keys.caps().into_iter().map(|cap| cap.0).collect();
            if !caps.is_empty() && keys.iter().all(|known| known.0 != caps && known.1 != label) {
                keys.push((caps, label));
            }
        }
        let tab = |(game, changes): (GameId, Values)| {
            let mut rows = vec![Row::Heading(say!(words, "help-keys"))];
            rows.extend(keys.chunks(KEY_COLUMNS.into()).map(|keys| Row::Keys(keys.to_vec())));
            rows.extend(text(&say!(words, "help-more-keys")));
            rows.extend(rules(game, &changes, *words));
            Tab { title: words.game(game), rows }
        };
        let games = taught.map_or_else(
            || {
                GameId::ALL
                    .iter()
                    .map(|&game| (game, settings.values(Section::Game(game)).clone()))
                    .collect()
            },
            |taught| vec![taught],
        );
        Self { tabs: games.into_iter().map(tab).collect(), width: TEXT_WIDTH, tab: 0, scroll: 0 }
    }

    pub fn log(lines: &[String], env: &Env) -> Self {
        let empty = lines.is_empty().then(|| say!(env.words, "log-empty"));
        Self::at_its_end(
            say!(env.words, "log-title"),
            lines.iter().chain(&empty).flat_map(|line| text(line)).collect(),
        )
    }

    /// The first line is the heading and the last the totals.
    pub fn sheet(lines: &[String], env: &Env) -> Self {
        let row = |(index, line): (usize, &String)| {
            if index % (lines.len() - 1) == 0 {
                Row::Heading(line.clone())
            } else {
                Row::Text(line.clone())
            }
        };
        Self::at_its_end(
            say!(env.words, "sheet-title"),
            lines.iter().enumerate().map(row).collect(),
        )
    }

    fn at_its_end(title: String, rows: Vec<Row>) -> Self {
        let widths = rows.iter().map(|row| match row {
            Row::Heading(text) | Row::Text(text) => width(text),
            _ => 0,
        });
        let width = widths.chain([width(&title) + 2]).max().unwrap_or(0);
        Self { tabs: vec![Tab { title, rows }], width, tab: 0, scroll: usize::MAX }
    }

    /// The lines that the frame and the tabs take.
    fn trim(&self) -> u16 {
        if self.tabs.len() > 1 { 4 } else { 2 }
    }

    /// How many rows show, and the first of them at the end of the page.
    fn window(&self, area: Rect) -> (usize, usize) {
        let rows = self.tabs[self.tab].rows.len();
        let shown = rows.min(area.height.saturating_sub(self.trim()).into());
        (shown, rows - shown)
    }
}

fn text(text: &str) -> Vec<Row> {
    wrap(text, TEXT_WIDTH.into()).into_iter().map(Row::Text).collect()
}

fn bullet(text: &str) -> impl Iterator<Item = Row> + use<> {
    let lines = wrap(text, usize::from(TEXT_WIDTH) - 2).into_iter().enumerate();
    lines.map(|(index, line)| Row::Text(format!("{} {line}", if index == 0 { '•' } else { ' ' })))
}

fn rules(game: GameId, changes: &Values, words: Words) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut previous = None;
    for paragraph in rules_page(game, changes, words) {
        let runs_on = matches!(
            (&previous, &paragraph),
            (Some(Paragraph::Heading(_)), _) | (Some(Paragraph::Bullet(_)), Paragraph::Bullet(_))
        );
        rows.extend((!runs_on).then_some(Row::Gap));
        match &paragraph {
            Paragraph::Heading(heading) => rows.push(Row::Heading(heading.clone())),
            Paragraph::Bullet(point) => rows.extend(bullet(point)),
            Paragraph::Example { cards, caption } => {
                rows.push(Row::Example(cards.clone(), caption.clone()))
            }
            Paragraph::Prose(prose) => rows.extend(text(prose)),
        }
        previous = Some(paragraph);
    }
    rows
}

impl Screen for Page {
    fn bindings(&self, env: &Env) -> Vec<Binding> {
        let scrolls = self.window(env.area).1 > 0;
        vec![
            Binding::new(Keys::Vertical, "key-scroll").when(scrolls),
            Binding::new(Keys::Pages, "key-page").when(scrolls),
            Binding::new(Keys::Sideways, "key-game").when(self.tabs.len() > 1),
            Binding::new(Keys::Tab, "key-game").shown(Show::Never),
            Binding::new(Keys::Escape, "key-back"),
            Binding::new(Keys::Enter, "key-back").shown(Show::Never),
            Binding::letter('?', Action::Back, "key-back").shown(Show::Never),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        let (shown, last) = self.window(env.area);
        let scrolled = |way, rows: usize| match way {
            Way::Back => self.scroll.min(last).saturating_sub(rows),
            Way::Forward => self.scroll.saturating_add(rows).min(last),
        };
        (self.tab, self.scroll) = match action {
            Action::Back | Action::Confirm => return Some(Request::Close),
            Action::Vertical(way) => (self.tab, scrolled(way, 1)),
            Action::Page(way) => (self.tab, scrolled(way, shown.saturating_sub(1))),
            Action::Sideways(way) | Action::Next(way) if self.tabs.len() > 1 => {
                (way.step(self.tab, self.tabs.len()), 0)
            }
            Action::Pick(tab) if tab < self.tabs.len() => (tab, 0),
            _ => return None,
        };
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        let theme = canvas.theme;
        let Tab { title, rows } = &self.tabs[self.tab];
        let (shown, last) = self.window(area);
        let frame = centre(area, self.width + 6, shown as u16 + self.trim());
        let first = self.scroll.min(last);
        let title = if self.tabs.len() > 1 { say!(env.words, "help-title") } else { title.clone() };
        let inside = canvas.panel(frame, &title);
        if self.tabs.len() > 1 {
            tabs(
                canvas,
                row(inside, 0),
                &self.tabs.iter().map(|tab| tab.title.clone()).collect::<Vec<_>>(),
                self.tab,
            );
        }
        let body = Rect::new(inside.x + 1, inside.y + self.trim() - 2, self.width, shown as u16);
        for (content, line) in rows[first..].iter().zip(body.rows()) {
            match content {
                Row::Gap => {}
                Row::Heading(text) => {
                    _ = canvas.line(line, Line::styled(text.clone(), theme.accent))
                }
                Row::Text(text) => _ = canvas.line(line, canvas.prose(text, theme.text)),
                Row::Example(cards, caption) => {
                    let indent =
                        canvas.line(line, chips(canvas, cards.iter().copied())).width.max(24) + 1;
                    canvas.line(
                        Rect {
                            x: line.x + indent,
                            width: line.width.saturating_sub(indent),
                            ..line
                        },
                        canvas.prose(caption, theme.faint),
                    );
                }
                Row::Keys(keys) => {
                    for ((cap, label), x) in
                        keys.iter().zip((line.x..).step_by((self.width / KEY_COLUMNS).into()))
                    {
                        canvas.line(
                            Rect { x, ..line },
                            vec![
                                Span::styled(format!("{cap:<5} "), theme.strong),
                                Span::styled(label.clone(), theme.faint),
                            ],
                        );
                    }
                }
            }
        }
        let thumb = (shown * shown / rows.len()).max(1);
        if let Some(top) = (shown.saturating_sub(thumb) * first).checked_div(last) {
            (top..top + thumb)
                .for_each(|y| canvas.put(frame.right() - 1, body.y + y as u16, "┃", theme.accent));
        }
    }

    fn is_pop_up(&self) -> bool {
        true
    }

    fn wheel(&self, way: Way) -> Vec<Action> {
        vec![Action::Vertical(way); 3]
    }
}

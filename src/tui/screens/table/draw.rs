//! Drawing the table: the title, the felt, the log at the side and the lines that speak to the player.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::{Advice, Remark, Stage, TableScreen, ending};
use crate::games::Analysis;
use crate::table::Turn;
use crate::text::{say, table, wrap};
use crate::tui::boards::{Board, OnScreen, Scene};
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::keys::Action;
use crate::tui::screens::Env;
use crate::tui::widgets::{CardSize, Sheet, title_bar};

const SIDE_WIDTH: u16 = 30;
/// The felt gives up no more than this to the log, and keeps room for large cards before it does.
const NARROWEST_FELT: [u16; 2] = [80, 100];

impl<G: OnScreen> TableScreen<G> {
    pub(super) fn draw_table(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        let (view, cast, events) = (self.sitting.view(), self.cast(env.words), self.events());
        let padding = u16::from(area.height >= 40);
        let heights =
            [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(3 + 2 * padding)];
        let [title, middle, status] = Layout::vertical(heights).areas(area);
        let size = CardSize::fitting(middle);
        let has_side = middle.width >= SIDE_WIDTH + size.pick(NARROWEST_FELT[0], NARROWEST_FELT[1]);
        let [felt, side] = Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length(if has_side { SIDE_WIDTH } else { 0 }),
        ])
        .areas(middle);

        let (deals, totals) = self.scores();
        let sheet = Sheet::new((deals, totals.clone()), &cast);
        let scene = Scene {
            view: &view,
            cast: &cast,
            events: &events,
            lingering: self.lingering.as_ref().map_or(&[], |(events, _)| events),
            totals,
            sheet: (!has_side).then_some(&sheet),
            size,
            general: env.general,
        };
        if self.stage != Stage::Play || !self.is_persons_turn() || self.lingering.is_some() {
            canvas.target(area, Action::Confirm);
        }
        match self.stage {
            Stage::Play => self.board.draw(canvas, felt, &scene),
            Stage::ScoreSheet => G::Board::draw_result(canvas, felt, &scene),
            Stage::MatchOver => ending::draw(canvas, felt, &self.sitting, &scene),
        }
        if has_side {
            self.draw_side(canvas, side, &sheet);
        }
        self.draw_title(canvas, title, &scene);
        canvas.fill(status, canvas.theme.panel);
        self.draw_status(canvas, status.inner(Margin::new(1, padding)), &scene);
    }

    fn draw_title(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, G>) {
        let words = canvas.words;
        let (mut details, right) = G::Board::title(scene);
        let deal = match self.sitting.progress() {
            Some([deal, deals]) => say!(words, "title-deal-of", deal, deals),
            None => say!(words, "title-deal", deal = self.sitting.deal_number()),
        };
        details.insert(0, deal);
        details.push(table::opposition(&self.sitting.plan().levels, words));
        details.extend(self.sitting.is_assisted().then(|| say!(words, "level-assisted")));
        title_bar(
            canvas,
            area,
            &words.game(G::ID),
            &details,
            if self.stage == Stage::Play { &right } else { "" },
        );
    }

    fn draw_side(&self, canvas: &mut Canvas<'_>, area: Rect, sheet: &Sheet) {
        let theme = canvas.theme;
        let share = if self.stage == Stage::Play { area.height / 3 } else { area.height * 2 / 3 };
        let [top, bottom] = Layout::vertical([
            Constraint::Length(sheet.height().min(share.max(9))),
            Constraint::Fill(1),
        ])
        .areas(area);
        sheet.draw_across(canvas, top);

        let inside = canvas.panel(bottom, &say!(canvas.words, "log-title"));
        let log = self.log(canvas.words);
        if log.is_empty() {
            canvas.paragraph(inside, &say!(canvas.words, "log-empty"), theme.faint);
        }
        let style = |index: usize| if index + 1 == log.len() { theme.text } else { theme.faint };
        let wrapped = |(index, entry): (usize, &String)| {
            wrap(entry, inside.width.into()).into_iter().map(move |line| (line, style(index)))
        };
        let lines: Vec<_> = log.iter().enumerate().flat_map(wrapped).collect();
        for ((text, style), line) in
            lines[lines.len().saturating_sub(inside.height.into())..].iter().zip(inside.rows())
        {
            canvas.line(line, canvas.prose(text, *style));
        }
    }

    fn draw_status(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, G>) {
        let (theme, words) = (canvas.theme, canvas.words);
        let (mut headline, detail) = self.status(scene);
        if self.just_assisted {
            let note = say!(words, "now-assisted");
            match width(&headline) + width(&note) + 2 <= area.width {
                true => _ = canvas.line(area, Line::styled(note, theme.faint).right_aligned()),
                false => headline = note,
            }
        }
        let taken = canvas.paragraph(area, &headline, theme.strong).clamp(1, 2);
        let rest = Rect { y: area.y + taken, height: area.height - taken, ..area };
        match (&self.typed, &self.remark, &self.advice) {
            (Some(typed), remark, _) => {
                typed.draw(canvas, rest);
                let beneath = match remark {
                    Some(Remark::Refusal(why)) => canvas.prose(why, theme.bad.bold()),
                    _ if self.is_persons_turn() => {
                        canvas.prose(&G::typing_hint(scene.view, words), theme.faint)
                    }
                    _ => Line::default(),
                };
                canvas.line(row(rest, 1), beneath);
            }
            (_, Some(Remark::Refusal(why)), _) => _ = canvas.paragraph(rest, why, theme.bad.bold()),
            (_, Some(Remark::Note(note)), _) => _ = canvas.paragraph(rest, note, theme.text),
            (.., Advice::Awaited(_)) => {
                _ = canvas.paragraph(rest, &say!(words, "advice-thinking"), theme.faint)
            }
            (.., Advice::Given(analysis)) => draw_advice(canvas, rest, analysis, scene),
            (.., Advice::Unasked) => _ = canvas.paragraph(rest, &detail, theme.text),
        }
    }

    /// The first line, and what stands beneath it when there is nothing more pressing.
    fn status(&self, scene: &Scene<'_, G>) -> (String, String) {
        let Scene { cast, events, lingering, .. } = *scene;
        let words = cast.words;
        let news =
            |events: &[G::Event]| words.sentences(events.iter().map(|event| G::event(event, cast)));
        match (self.stage, self.sitting.turn()) {
            (Stage::MatchOver, _) => {
                let bonuses = G::bonuses(&self.sitting, cast);
                let key = if bonuses.is_empty() { "ending-again" } else { "ending-bonuses" };
                (say!(words, key), bonuses.join("\n"))
            }
            (Stage::ScoreSheet, _) => G::Board::verdict(scene),
            (_, Turn::Person) if lingering.is_empty() => {
                (self.board.prompt(scene), self.board.hint(scene).unwrap_or_default())
            }
            _ if lingering.is_empty() => {
                (news(&events[events.len().saturating_sub(1)..]), String::new())
            }
            _ => (news(&lingering[..1]), news(&lingering[1..])),
        }
    }
}

fn draw_advice<G: OnScreen>(
    canvas: &mut Canvas<'_>,
    area: Rect,
    analysis: &Analysis<G>,
    &Scene { view, cast, .. }: &Scene<'_, G>,
) {
    let (theme, words, best) = (canvas.theme, canvas.words, analysis.best());
    let label = canvas.line(area, Line::styled(say!(words, "advice-label"), theme.accent));
    let area = Rect { x: label.right() + 2, width: area.width - label.width - 2, ..area };
    let choice = G::move_name_at(best.choice, view, words);
    let used = canvas.paragraph(
        area,
        &say!(
            words,
            "advice-line",
            choice = choice.as_str(),
            reason = G::reason(&best.reason, cast)
        ),
        theme.text,
    );
    canvas.line(area, canvas.prose(&choice, theme.strong));

    let mut others: Vec<String> = table::alternatives(analysis, view, words).collect();
    while width(&others.join(" · ")) > area.width {
        others.pop();
    }
    canvas.line(row(area, used), canvas.prose(&others.join(" · "), theme.faint));
}

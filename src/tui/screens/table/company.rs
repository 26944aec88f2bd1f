//! What a shared table shows over the deal: who has spoken, come or gone, whom it waits for, and the timer.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::table::{Company, Notice, Phrase};
use crate::text::{Cast, Words, company, say};
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::keys::Action;
use crate::tui::screens::Request;
use crate::tui::screens::picker::{Pickable, Picker};

const NOTICE_STAYS: Duration = Duration::from_secs(5);
/// From so many seconds down, the timer stands out.
const RUNNING_OUT: u64 = 5;

/// The company as it is to be drawn at an instant.
pub struct Overlay<'a> {
    pub company: &'a Company,
    pub you: usize,
    /// The latest: of whom, and when it came.
    pub notice: Option<(usize, Notice, Instant)>,
    pub now: Instant,
}

pub fn phrases(words: Words) -> Picker {
    let item = |&phrase: &Phrase| -> Pickable {
        let request = move || Request::Deliver(Action::Say(phrase));
        (company::phrase(phrase, words), String::new(), Box::new(request))
    };
    Picker::new(say!(words, "menu-say"), Phrase::ALL.iter().map(item).collect(), 0)
}

impl Overlay<'_> {
    /// The reader's own, or else the first to run out.
    fn due(&self) -> Option<Instant> {
        let people = &self.company.people;
        people[self.you].due.or(people.iter().filter_map(|it| it.due).min())
    }

    fn notice_ends(&self) -> Option<Instant> {
        Some(self.notice?.2 + NOTICE_STAYS).filter(|&end| end > self.now)
    }

    /// When it next looks different.
    pub fn deadline(&self) -> Option<Instant> {
        let tick = self.due().and_then(|due| {
            let whole = company::seconds_left(due, self.now).checked_sub(1)?;
            due.checked_sub(Duration::from_secs(whole))
        });
        tick.into_iter().chain(self.notice_ends()).min()
    }

    pub fn draw_notice(&self, canvas: &mut Canvas<'_>, title: Rect, cast: &Cast) {
        let own = &self.company.people[self.you];
        let notice = self.notice.filter(|_| self.notice_ends().is_some() && !own.has_stand_in);
        if let Some(text) =
            notice.and_then(|(player, notice, _)| company::notice(player, notice, cast))
        {
            label(canvas, title, &text, canvas.theme.chosen);
        }
    }

    /// Over the three lines beneath the felt.
    pub fn draw_turn(&self, canvas: &mut Canvas<'_>, status: Rect, cast: &Cast) {
        let theme = canvas.theme;
        let words = canvas.words;
        let own = &self.company.people[self.you];
        if own.has_stand_in {
            canvas.fill(row(status, 2), theme.chosen);
            let text = say!(words, "friends-own-stand-in");
            canvas.line(row(status, 2), Line::styled(text, theme.chosen).centered());
            return;
        }
        let seconds = self.due().map(|due| company::seconds_left(due, self.now));
        let timer = seconds.map(|seconds| say!(words, "friends-seconds", seconds));
        if !own.is_awaited
            && let Some(awaited) = company::awaited(self.company, cast)
        {
            let text = [awaited].into_iter().chain(timer).collect::<Vec<_>>().join(" ");
            canvas.fill(row(status, 2), theme.panel);
            canvas.line(row(status, 2), Line::styled(text, theme.accent));
        } else if let Some(timer) = timer {
            let style = if seconds <= Some(RUNNING_OUT) {
                theme.bad.bold().reversed()
            } else {
                theme.chosen
            };
            label(canvas, status, &timer, style);
        }
    }
}

/// At the right end of an area's first line, over whatever is there.
fn label(canvas: &mut Canvas<'_>, area: Rect, text: &str, style: ratatui::style::Style) {
    let across = (width(text) + 2).min(area.width);
    let place = Rect::new(area.right() - across, area.y, across, 1);
    canvas.fill(place, style);
    canvas.line(place, Line::styled(text, style).centered());
}

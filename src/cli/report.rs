//! What the coach makes of many deals, as text: the report on a match, and the player's leaks.

use indicatif::ProgressBar;

use crate::bots::Stop;
use crate::coach::Mark;
use crate::games::GameId;
use crate::review::{Graded, Grader, Report};
use crate::store::statistics::{PAST, Past, Statistics};
use crate::store::{Form, Home};
use crate::text::{Words, explanation, form, say};

/// With its progress shown.
pub fn grade(waiting: Vec<Past>, home: &Home, mut add: impl FnMut(Graded)) {
    let progress = ProgressBar::new(waiting.len() as u64);
    for source in progress.wrap_iter(Grader::sources(waiting, home)) {
        Graded::of(source, home, &Stop::default()).into_iter().for_each(&mut add);
    }
    progress.finish_and_clear();
}

/// A slip with its cost, and the command that shows it, if its deal is among the latest of all games.
fn example(
    name: String,
    (past, mark): &(Past, Mark),
    all: &Statistics,
    words: Words,
) -> Vec<String> {
    let reason = form::slip_cost(past.game, mark, words);
    let place = all.latest(None).iter().take(PAST).position(|it| it.review == past.review);
    let imported = past.source.as_ref().map(|_| format!("--hand {}", past.id));
    let deal = imported.or(place.map(|place| format!("--last {}", place + 1)));
    let decision = form::decision_number(past, mark);
    let command = deal.map(|deal| format!("    cardroom review {deal} --working {decision}"));
    [format!("  {}", words.list([name, reason]))].into_iter().chain(command).collect()
}

pub fn of_match(game: GameId, match_id: &str, home: &Home, words: Words) -> Vec<String> {
    let mut statistics = home.statistics().0;
    grade(Report::of(&statistics, game, match_id).ungraded, home, |it| it.add_to(&mut statistics));
    let report = Report::of(&statistics, game, match_id);
    let mut lines = form::report_lines(&report, words);
    lines.extend((!report.costliest.is_empty()).then(|| form::costliest_heading(&report, words)));
    for slip @ (past, mark) in &report.costliest {
        lines.extend(example(form::slip(past, mark, words), slip, &statistics, words));
    }
    lines
}

/// Each with its lesson, the player's examples and its drill.
pub fn of_leaks(form: &Form, statistics: &Statistics, words: Words) -> Vec<String> {
    let mut lines = vec![words.game(form.game)];
    lines.extend(form.leaks.is_empty().then(|| say!(words, "leak-none")));
    for leak in &form.leaks {
        lines.extend([
            form::leak(leak, words),
            format!("  {}", explanation::lesson(leak.concept, words)),
        ]);
        for slip @ (past, _) in &leak.examples {
            lines.extend(example(form::deal_name(past, words), slip, statistics, words));
        }
        let reason = format!("cardroom drill {} {}", form.game.key(), leak.concept.key());
        lines.push(format!(
            "  {}",
            say!(words, "advice-line", choice = say!(words, "leak-drill"), reason)
        ));
    }
    lines
}

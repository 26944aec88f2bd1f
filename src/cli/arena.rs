//! `cardroom arena`: bots against bots.

use std::io;
use std::num::NonZero;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::failure::Failure;
use super::output::print_lines;
use super::rules::RuleArguments;
use super::values::{a_game, one_of};
use crate::bots::{Analysis, Level, Rated};
use crate::games::options::Options;
use crate::games::{GameId, with_game};
use crate::interval::Interval;
use crate::table::arena::{Contest, EntrantResult, TracedMove};
use crate::text::{Cast, Narrator, Words, columns, say};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true, value_parser = a_game())]
    game: GameId,
    #[arg(required = true, value_name = "LEVEL", ignore_case = true, value_parser = one_of(Level::KEYS.iter().copied(), Level::from_key))]
    levels: Vec<Level>,
    #[arg(long, value_name = "N", default_value = "1000")]
    deals: NonZero<usize>,
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long)]
    trace: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, words: Words) -> Result<(), Failure> {
    with_game!(arguments.game, G => contest::<G>(arguments, words))
}

fn contest<G: Narrator>(arguments: &Arguments, words: Words) -> Result<(), Failure> {
    let rules = arguments.rules.apply::<G>(Default::default(), words)?;
    let seats = G::players(&rules);
    let deals = arguments.deals.get();
    let seed = arguments.seed;
    let entrants = match arguments.levels[..] {
        [alone] => vec![alone; 2],
        ref levels if levels.len() <= seats => levels.to_vec(),
        ref levels => {
            return Err(Failure::Usage(say!(words, "arena-too-many", seats, got = levels.len())));
        }
    };
    let contest = Contest::<G> { rules, entrants, deals, seed, keeps_decisions: arguments.trace };

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed_precise}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let progress = ProgressBar::new(deals as u64).with_style(style);
    let cast = Cast::numbered(seats, words);
    let standings = contest.run(|bout| {
        progress.inc(1);
        let trace = |decision| match arguments.json {
            true => trace_json(bout.number, decision, &cast).to_string(),
            false => trace_text(bout.number, decision, &cast),
        };
        if arguments.trace {
            progress.suspend(|| print_lines(bout.decisions.iter().map(trace)))
        } else {
            Ok(())
        }
    });
    progress.finish_and_clear();
    let standings = standings?;

    if arguments.json {
        let entrants: Vec<_> = standings.iter().map(standing_json).collect();
        let rules = contest.rules.changes();
        return Ok(print_lines([
            json!({ "game": G::ID, "deals": deals, "seed": seed, "rules": rules, "entrants": entrants }),
        ])?);
    }
    print_lines([say!(
        words,
        "arena-title",
        game = words.game(G::ID),
        deals,
        seed = seed.to_string()
    )])?;
    Ok(print_standings(&standings, words)?)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn print_standings(standings: &[EntrantResult], words: Words) -> io::Result<()> {
    let margin = |interval: Interval| {
        interval.margin.map_or_else(|| "?".into(), |margin| format!("{margin:.2}"))
    };
    let headings = ["arena-level", "arena-points", "arena-gain", "arena-think", "arena-p99"];
    let rows = standings.iter().map(|standing| {
        vec![
            crate::text::form::level(standing.level, words),
            format!("{:.2} ± {}", standing.points.mean, margin(standing.points)),
            format!("{:+.2} ± {}", standing.gain.mean, margin(standing.gain)),
            format!("{:.2}", milliseconds(standing.mean_think)),
            format!("{:.2}", milliseconds(standing.p99_think)),
        ]
    });
    let rows: Vec<_> =
        std::iter::once(headings.map(|key| say!(words, key)).to_vec()).chain(rows).collect();
    print_lines(columns(&rows, 3).into_iter().chain([say!(words, "arena-note")]))
}

fn standing_json(standing: &EntrantResult) -> Value {
    json!({
        "level": standing.level,
        "points": standing.points.mean,
        "points_margin": standing.points.margin,
        "gain": standing.gain.mean,
        "gain_margin": standing.gain.margin,
        "think_ms": milliseconds(standing.mean_think),
        "think_ms_p99": milliseconds(standing.p99_think),
    })
}

fn trace_text<G: Narrator>(deal: usize, decision: &TracedMove<G>, cast: &Cast) -> String {
    let TracedMove { rotation, at, seat, level, ref analysis } = *decision;
    let rating = |rated: &Rated<G>| match rated.estimate {
        Some(estimate) => {
            format!("{} {:+.2} ± {:.2}", rated.choice, estimate.points, estimate.margin)
        }
        None => format!("{} {:+.1}", rated.choice, rated.utility),
    };
    let choice = analysis.best().choice.to_string();
    let reason = reason(analysis, cast);
    let moves = cast.words.list(analysis.moves().iter().map(rating));
    say!(
        cast.words,
        "arena-trace",
        deal,
        rotation,
        at,
        seat,
        level = level.key(),
        choice,
        reason,
        moves
    )
}

/// A bot has its ratings and no more; reasons that teach are the coach's.
fn reason<G: Narrator>(analysis: &Analysis<G>, cast: &Cast) -> String {
    match analysis.moves() {
        [best, next, ..] => {
            let lead = format!("{:.2}", best.utility - next.utility);
            say!(cast.words, "arena-lead", lead, next = next.choice.to_string())
        }
        _ => say!(cast.words, "arena-no-other"),
    }
}

fn trace_json<G: Narrator>(deal: usize, decision: &TracedMove<G>, cast: &Cast) -> Value {
    let TracedMove { rotation, at, seat, level, ref analysis } = *decision;
    let rating = |rated: &Rated<G>| {
        let (points, margin) =
            rated.estimate.map(|estimate| (estimate.points, estimate.margin)).unzip();
        json!({ "move": rated.choice.to_string(), "utility": rated.utility, "points": points, "margin": margin })
    };
    json!({
        "deal": deal, "rotation": rotation, "at": at, "seat": seat, "level": level,
        "move": analysis.best().choice.to_string(),
        "reason": reason(analysis, cast),
        "rated": analysis.moves().iter().map(rating).collect::<Vec<_>>(),
    })
}

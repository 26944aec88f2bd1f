//! `cardroom stats`: the statistics as text, JSON or CSV.

use std::io;

use serde_json::{Map, Value, json};

use super::{Context, Failure, print_lines, warn_of};
use crate::games::GameId;
use crate::store::history::{Entry, Line};
use crate::store::statistics::{GameStatistics, Statistics, Tally, feats, has_blinds, rates};
use crate::store::{Losses, Practice};
use crate::text::{Words, columns, say, statistics, trainer};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// How many of the latest matches the text shows.
const RECENT: usize = 30;

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    warn_of(&context.faults, context.words);
    if arguments.csv {
        return Ok(print_csv(context)?);
    }
    let (Statistics { games, trainer }, faults) = context.home.statistics();
    warn_of(&faults, context.words);
    if arguments.json {
        let games: Map<_, _> = games
            .iter()
            .map(|(&game, figures)| (game.key().into(), game_json(game, figures)))
            .collect();
        return Ok(print_lines([json!({ "games": games, "trainer": trainer_json(&trainer) })])?);
    }
    let pages: Vec<_> = games
        .iter()
        .map(|(&game, figures)| game_text(game, figures, context.words).join("\n"))
        .chain([trainer_text(&trainer, context.words).join("\n")])
        .collect();
    Ok(print_lines([pages.join("\n\n")])?)
}

fn game_text(game: GameId, figures: &GameStatistics, words: Words) -> Vec<String> {
    let mut lines = vec![words.game(game)];
    if figures.is_empty() {
        lines.push(say!(words, "stats-none"));
        return lines;
    }
    lines.extend(columns(&statistics::rows(game, figures, words), 3));
    lines.push(say!(words, "stats-abandoned", count = figures.abandoned));
    let latest = figures.recent_matches.iter().rev().take(RECENT).rev();
    let results: Vec<_> = latest
        .map(
            |recent| {
                if recent.result { say!(words, "stats-won") } else { say!(words, "stats-lost") }
            },
        )
        .collect();
    lines.extend(
        (!results.is_empty())
            .then(|| say!(words, "stats-recent-line", results = results.join(" "))),
    );
    lines
}

pub fn trainer_text(practice: &Practice, words: Words) -> Vec<String> {
    /// How many figures show the change over time.
    const STRETCHES: usize = 10;
    let mut lines = vec![say!(words, "trainer-title")];
    if practice.hands() == 0 {
        lines.push(say!(words, "stats-none"));
        return lines;
    }
    let families = trainer::families(practice, words).into_iter().skip(1);
    let mut rows = trainer::groups(practice, words);
    // Families part the new hands, so they stand beneath those.
    rows.splice(
        2..2,
        families.map(|mut row| {
            row[0].insert_str(0, "  ");
            row
        }),
    );
    lines.extend(columns(&rows, 3).into_iter().chain(trainer::notes(practice, words)));
    let (means, length) = practice.fresh.over_time(STRETCHES);
    let means = Vec::from_iter(means.iter().map(|mean| format!("{mean:.2}"))).join(" ");
    lines.extend((!means.is_empty()).then(|| say!(words, "practice-trend", length, means)));
    lines
}

fn trainer_json(practice: &Practice) -> Value {
    let tally = |losses: &Losses| json!({ "hands": losses.hands(), "correct": losses.correct, "loss_a_hand": losses.mean() });
    json!({
        "hands": practice.hands(),
        "streak": practice.streak,
        "best_streak": practice.best_streak,
        "unsolved": practice.missed.unsolved(),
        "weakest": practice.weakest(),
        "groups": {
            "new": tally(&practice.fresh),
            "repeated": tally(&practice.repeated),
            "assisted": tally(&practice.assisted),
        },
        "families": practice.families.iter().map(|(family, losses)| (family.key(), tally(losses))).collect::<Value>(),
    })
}

fn game_json(game: GameId, figures: &GameStatistics) -> Value {
    let tally = |tally: &Tally| {
        let mut fields = json!({
            "deals": tally.deals,
            "matches": tally.matches,
            "wins": tally.wins,
            "win_rate": tally.win_rate(),
            "streak": tally.streak,
            "best_streak": tally.best_streak,
            "points_a_deal": tally.points_a_deal(),
            "feats": feats(game).into_iter().map(|feat| (feat.into(), tally.feat(feat).into())).collect::<Map<_, _>>(),
        });
        if has_blinds(game) {
            let won = tally.big_blinds_per_100();
            fields["big_blinds_per_100"] = won.map(|won| won.mean).into();
            fields["big_blinds_margin"] = won.and_then(|won| won.margin).into();
            fields["rates"] =
                rates(game).iter().map(|rate| (rate.feat, tally.rate(rate))).collect();
        }
        fields
    };
    let mut all = tally(&figures.all);
    all["abandoned"] = figures.abandoned.into();
    all["groups"] =
        figures.groups.iter().map(|(group, figures)| (group.key(), tally(figures))).collect();
    all
}

fn print_csv(context: &Context) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(io::stdout().lock());
    let mut written = csv.write_record([
        "date", "game", "match", "deal", "levels", "assisted", "seat", "points", "others", "feats",
    ]);
    let faults =
        context.home.read_history(|Line { date, game, levels, assisted, entry, .. }| {
            if let (Entry::Deal(deal), Ok(())) = (entry, &written) {
                let levels = levels.iter().map(|level| level.key()).collect::<Vec<_>>().join(" ");
                let (points, others) = (deal.own_points(), format!("{:.2}", deal.others_mean()));
                written = csv.serialize((
                    date,
                    game,
                    &deal.match_id,
                    deal.number,
                    levels,
                    assisted,
                    deal.seat,
                    points,
                    others,
                    deal.feats.join(" "),
                ));
            }
        });
    warn_of(&faults, context.words);
    written.map_err(|error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    })?;
    csv.flush()
}

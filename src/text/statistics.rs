//! Statistics as rows of text.

use super::holdem::position_label;
use super::table::group;
use super::{Words, coach, columns, cost, form, percent, say, signed};
use crate::bots::Level;
use crate::coach::Grade;
use crate::games::GameId;
use crate::interval::Interval;
use crate::store::statistics::{
    GameStatistics, Group, Tally, feats, has_blinds, rates, settles_in_pairs,
};
use crate::store::{Form, Skill, Trend};

/// In place of a figure that there is none of.
pub const BLANK: &str = "-";

/// A heading row, then a row for each figure, with a column for each level and for what is counted apart.
pub fn rows(game: GameId, statistics: &GameStatistics, words: Words) -> Vec<Vec<String>> {
    let if_played = |group| statistics.groups.contains_key(&group).then_some(group);
    let groups: Vec<Group> = Level::ALL
        .iter()
        .copied()
        .map(Group::Level)
        .chain(if_played(Group::Mixed))
        .chain([Group::Assisted])
        .chain(if_played(Group::Friends))
        .collect();
    let row = |label: String, figure: &dyn Fn(&Tally) -> Option<String>| {
        let cell =
            |group| statistics.groups.get(group).and_then(figure).unwrap_or_else(|| BLANK.into());
        std::iter::once(label).chain(groups.iter().map(cell)).collect::<Vec<_>>()
    };
    let count = |key: &str, of: &dyn Fn(&Tally) -> u32| {
        row(say!(words, key), &|tally| Some(of(tally).to_string()))
    };
    let points = if settles_in_pairs(game) { "stats-points-each" } else { "stats-points" };
    let mut rows = vec![
        std::iter::once(String::new())
            .chain(groups.iter().map(|&each| group(each, words)))
            .collect(),
        count("stats-matches", &|tally| tally.matches),
        count("stats-wins", &|tally| tally.wins),
        row(say!(words, "stats-win-rate"), &|tally| tally.win_rate().map(percent)),
        row(say!(words, "stats-win-interval"), &|tally| {
            let [least, most] = tally.win_rate_interval()?;
            Some(format!("{:.0}–{:.0}%", 100.0 * least, 100.0 * most))
        }),
        count("stats-streak", &|tally| tally.streak),
        count("stats-best-streak", &|tally| tally.best_streak),
        count("stats-deals", &|tally| tally.deals),
    ];
    if has_blinds(game) {
        let mean = say!(words, "stats-big-blinds");
        let margin = say!(words, "stats-margin");
        rows.push(row(mean, &|tally| Some(signed(tally.big_blinds_per_100()?.mean, 0))));
        rows.push(row(margin, &|tally| {
            Some(format!("± {:.0}", tally.big_blinds_per_100()?.margin?))
        }));
    } else {
        rows.push(row(say!(words, points), &|tally| {
            Some(format!("{:.1}", tally.points_a_deal()?))
        }));
    }
    for feat in feats(game) {
        let key = format!("{}-feat-{feat}", game.key());
        rows.push(match rates(game).iter().find(|rate| rate.feat == feat) {
            Some(rate) => row(say!(words, key), &|tally| tally.rate(rate).map(percent)),
            None => count(&key, &|tally| tally.feat(feat)),
        });
    }
    rows
}

/// A heading row, and a row for each position that has been played. Empty if none has.
pub fn position_rows(statistics: &GameStatistics, words: Words) -> Vec<Vec<String>> {
    let heading =
        ["holdem-by-position", "stats-deals", "stats-big-blinds"].map(|key| say!(words, key));
    let rows = statistics.by_position.iter().filter_map(|(&position, won)| {
        let Interval { mean, margin } = won.interval()?;
        let margin = margin.map(|margin| format!(" ± {margin:.0}")).unwrap_or_default();
        Some(vec![
            position_label(position, words),
            won.count().to_string(),
            signed(mean, 0) + &margin,
        ])
    });
    (!statistics.by_position.is_empty()).then(|| heading.into()).into_iter().chain(rows).collect()
}

pub fn loss_title(game: GameId, words: Words) -> String {
    say!(words, "skill-loss", unit = cost::unit(game))
}

pub fn with_margin(Interval { mean, margin }: Interval) -> String {
    margin.map_or_else(|| format!("{mean:.2}"), |margin| format!("{mean:.2} ± {margin:.2}"))
}

pub fn mistakes(skill: &Skill, words: Words) -> String {
    let mistakes: usize = skill.grades.range(Grade::Mistake..).map(|it| it.1).sum();
    say!(words, "skill-mistakes", mistakes, count = skill.all.count())
}

/// The headings of the overview, and the cells of a game beneath them.
pub fn overview_headings(words: Words) -> [String; 4] {
    ["stats-wins", "stats-win-rate", "stats-streak", "rating-title"].map(|key| say!(words, key))
}

pub fn overview_cells(all: &Tally, form: &Form) -> [String; 4] {
    let arrow = match form.trend() {
        Some(Trend::Rising) => "▲",
        Some(Trend::Falling) => "▼",
        Some(Trend::Steady) | None => " ",
    };
    let has_matches = all.matches > 0;
    [
        has_matches.then(|| format!("{}/{}", all.wins, all.matches)),
        all.win_rate().map(percent),
        has_matches.then(|| all.streak.to_string()),
        form.rating().map(|rating| format!("{} {arrow}", form::figure(rating))),
    ]
    .map(|cell| cell.unwrap_or_else(|| BLANK.into()))
}

/// The same as sentences.
pub fn overview_line(all: &Tally, form: &Form, words: Words) -> String {
    let wins = all.win_rate().map(|rate| {
        let Tally { wins, matches, streak, .. } = *all;
        say!(words, "overview-wins", wins, matches, rate = percent(rate), streak)
    });
    let parts = [wins, Some(form::rating(form, words)), form::work_on(form, words)];
    let reason = words
        .sentences(parts.into_iter().flatten().map(|text| say!(words, "coach-sentence", text)));
    say!(words, "advice-line", choice = words.game(form.game), reason)
}

/// All that is known of the player's skill at a game.
pub fn skill_lines(game: GameId, skill: &Skill, words: Words) -> Vec<String> {
    /// How many figures show the change over time.
    const STRETCHES: usize = 10;
    let mut lines = Vec::new();
    if skill.all.count() > 0 {
        let named = skill
            .by_cost()
            .into_iter()
            .map(|(topic, it)| (format!("  {}", coach::topic(topic, words)), it));
        let rows = [(loss_title(game, words), skill.all)].into_iter().chain(named).map(
            |(name, losses)| {
                vec![
                    name,
                    losses.interval().map(with_margin).unwrap_or_default(),
                    format!("×{}", losses.count()),
                ]
            },
        );
        let means =
            Vec::from_iter(skill.over_time(STRETCHES).0.iter().map(|mean| format!("{mean:.2}")))
                .join(" ");
        lines.extend(columns(&Vec::from_iter(rows), 3));
        lines.extend([say!(words, "skill-trend", means), mistakes(skill, words)]);
    }
    if skill.ungraded > 0 {
        let waiting = say!(
            words,
            "coach-sentence",
            text = say!(words, "skill-ungraded", count = skill.ungraded)
        );
        lines.push(words.sentences([waiting, say!(words, "skill-grade-hint")]));
    }
    lines
}

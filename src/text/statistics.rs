//! Statistics as rows of text.

use super::table::group;
use super::{Words, say};
use crate::games::GameId;
use crate::store::statistics::{GameStatistics, Group, Tally, feats, settles_in_pairs};

/// A heading row, then a row for each figure, with a column for each level and for what is counted apart.
pub fn rows(game: GameId, statistics: &GameStatistics, words: Words) -> Vec<Vec<String>> {
    let mixed = statistics.groups.contains_key(&Group::Mixed).then_some(Group::Mixed);
    let groups: Vec<Group> = game
        .levels()
        .iter()
        .copied()
        .map(Group::Level)
        .chain(mixed)
        .chain([Group::Assisted])
        .collect();
    let row = |label: String, figure: &dyn Fn(&Tally) -> Option<String>| {
        let cell =
            |group| statistics.groups.get(group).and_then(figure).unwrap_or_else(|| "-".into());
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
        row(say!(words, "stats-win-rate"), &|tally| {
            Some(format!("{:.0}%", 100.0 * tally.win_rate()?))
        }),
        count("stats-streak", &|tally| tally.streak),
        count("stats-best-streak", &|tally| tally.best_streak),
        count("stats-deals", &|tally| tally.deals),
        row(say!(words, points), &|tally| Some(format!("{:.1}", tally.points_a_deal()?))),
    ];
    rows.extend(
        feats(game)
            .into_iter()
            .map(|feat| count(&format!("{}-feat-{feat}", game.key()), &|tally| tally.feat(feat))),
    );
    rows
}

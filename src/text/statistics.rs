//! Statistics as rows of text.

use super::table::group;
use super::{Words, percent, say, signed};
use crate::games::GameId;
use crate::store::statistics::{
    GameStatistics, Group, Tally, feats, has_blinds, rates, settles_in_pairs,
};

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
        row(say!(words, "stats-win-rate"), &|tally| tally.win_rate().map(percent)),
        count("stats-streak", &|tally| tally.streak),
        count("stats-best-streak", &|tally| tally.best_streak),
        count("stats-deals", &|tally| tally.deals),
    ];
    if has_blinds(game) {
        let (mean, margin) = (say!(words, "stats-big-blinds"), say!(words, "stats-margin"));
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

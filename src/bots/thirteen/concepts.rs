//! What two splits can differ in. Most concepts name a choice that players know, and their value is the
//! chance of the row that gains most by it.

use super::solver::Appraisal;
use crate::bots::Explanation;
use crate::bots::explanation::{Comparison, concepts};
use crate::games::thirteen::{Row, Rules, Shown, Split, Sweep};
use crate::poker::{Kind, Strength};

concepts! {
    /// The points expected, for these three.
    Foul = "foul": More Amount;
    Declare = "declare": More Amount;
    PlayOn = "play_on": More Amount;
    /// The points expected from the bonuses of rows.
    Bonus = "bonus": More Amount;
    /// How often all three rows are lost.
    Swept = "swept": Less Share;
    BreakFullHouse = "break_full_house": More Share;
    KeepFullHouse = "keep_full_house": More Share;
    PairsOverRun = "pairs_over_run": More Share;
    RunOverPairs = "run_over_pairs": More Share;
    StraightOrFlush = "straight_or_flush": More Share;
    SplitTwoPair = "split_two_pair": More Share;
    KeepTwoPair = "keep_two_pair": More Share;
    FrontPair = "front_pair": More Share;
    Kickers = "kickers": More Share;
    /// The chance of that row, where no choice with a name is behind it.
    Front = "front": More Share, price;
    Middle = "middle": More Share, price;
    Back = "back": More Share, price;
}

impl Concept {
    pub const ROWS: [Self; 3] = [Self::Front, Self::Middle, Self::Back];
}

/// The row whose chance rises most from a split to the best.
pub fn gaining_row([made, best]: [[f32; 3]; 2]) -> Row {
    let rise = |&row: &Row| best[row as usize] - made[row as usize];
    Row::EACH.into_iter().max_by(|a, b| rise(a).total_cmp(&rise(b))).unwrap_or(Row::Back)
}

pub fn compare(made: &Appraisal, best: &Appraisal, rules: &Rules) -> Explanation<Concept> {
    let mut comparison = Comparison::new(best.value - made.value);
    let values = [made.value, best.value];
    match (made.shown, best.shown) {
        _ if made.value >= best.value => {}
        (Shown::Foul(..), _) => comparison.add_cause(Concept::Foul, values),
        (_, Shown::Special(..)) => comparison.add_cause(Concept::Declare, values),
        (Shown::Special(..), _) => comparison.add_cause(Concept::PlayOn, values),
        (Shown::Sound(own), Shown::Sound(better) | Shown::Foul(better, _)) => {
            let outlooks = [made.outlook, best.outlook];
            let gainer = gaining_row(outlooks.map(|it| it.wins));
            let chances = |row: Row| outlooks.map(|it| it.wins[row as usize]);
            let [bonuses, rows] = [
                best.outlook.for_bonuses - made.outlook.for_bonuses,
                best.outlook.for_rows - made.outlook.for_rows,
            ];
            if bonuses > rows.max(0.0) && bonus_row([own, better], rules).is_some() {
                comparison.add_cause(Concept::Bonus, outlooks.map(|it| it.for_bonuses));
            }
            let named = choice_between([own, better], gainer);
            comparison.add_cause(named.unwrap_or(Concept::ROWS[gainer as usize]), chances(gainer));
            for row in Row::EACH.into_iter().filter(|&row| row != gainer) {
                // A row that is won and not lost makes two points.
                comparison.add(Concept::ROWS[row as usize], chances(row), 2.0);
            }
            let is_worth_telling = made.outlook.swept - best.outlook.swept >= 0.03;
            if is_worth_telling && matches!(rules.sweep, Sweep::PlusThree | Sweep::Double) {
                comparison.add(Concept::Swept, outlooks.map(|it| it.swept), 3.0);
            }
        }
    }
    comparison.ranked()
}

/// The row that earns a larger bonus in the best split.
pub fn bonus_row(splits: [Split; 2], rules: &Rules) -> Option<Row> {
    Row::EACH.into_iter().find(|&row| {
        let [made, best] = splits.map(|it| rules.worth(row, rules.wheel.strength(it[row]).kind()));
        best > made
    })
}

fn choice_between(splits: [Split; 2], gainer: Row) -> Option<Concept> {
    let strengths = splits.map(|split| split.0.map(Strength::of));
    let kinds = strengths.map(|rows| rows.map(Strength::kind));
    let more = |wanted: &[Kind]| {
        let [made, best] = kinds.map(|rows| rows.iter().filter(|it| wanted.contains(it)).count());
        best as isize - made as isize
    };
    let runs = more(&[Kind::Straight, Kind::Flush]);
    let [made, best] = strengths.map(|rows| rows[gainer as usize]);
    let groups = |it: Strength| match it.kind() {
        Kind::HighCard => Vec::new(),
        Kind::TwoPair => Vec::from_iter(it.ranks().take(2)),
        _ => Vec::from_iter(it.ranks().take(1)),
    };
    let is_by_kickers = made.kind() == best.kind() && groups(made) == groups(best);
    let parts_two_pair = |whole: [Strength; 3], apart: [Strength; 3]| {
        let is_lone_pair =
            |rank| apart.iter().any(|&it| it.kind() == Kind::Pair && groups(it) == [rank]);
        let mut two_pairs = whole.into_iter().filter(|it| it.kind() == Kind::TwoPair);
        two_pairs.any(|it| groups(it).into_iter().all(is_lone_pair))
    };
    Some(match () {
        () if more(&[Kind::Quads, Kind::StraightFlush]) != 0 => return None,
        () if more(&[Kind::FullHouse]) < 0 => Concept::BreakFullHouse,
        () if more(&[Kind::FullHouse]) > 0 => Concept::KeepFullHouse,
        () if runs < 0 => Concept::PairsOverRun,
        () if runs > 0 => Concept::RunOverPairs,
        () if more(&[Kind::Flush]) != 0 => Concept::StraightOrFlush,
        () if parts_two_pair(strengths[0], strengths[1]) => Concept::SplitTwoPair,
        () if parts_two_pair(strengths[1], strengths[0]) => Concept::KeepTwoPair,
        () if is_by_kickers && best.kind() < Kind::Straight => Concept::Kickers,
        () if gainer == Row::Front && best.kind() == Kind::Pair => Concept::FrontPair,
        () => return None,
    })
}

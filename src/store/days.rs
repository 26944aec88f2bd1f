//! The results of the daily deals. They go by the day that the deals are of, so no clock can upset them.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::history::DailyEntry;
use crate::games::GameId;

pub fn today() -> Date {
    Timestamp::now().to_zoned_datetime(TimeZone::system()).date()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayResult {
    pub game: GameId,
    pub entry: DailyEntry,
    pub assisted: bool,
}

impl DayResult {
    /// What each deal made more than its par.
    pub fn gains(&self) -> impl Iterator<Item = f64> {
        self.entry.results.iter().zip(&self.entry.pars).map(|(result, par)| result - par)
    }

    pub fn score(&self) -> f64 {
        self.gains().sum()
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Days(BTreeMap<Date, Vec<DayResult>>);

impl Days {
    /// Only the first attempt counts.
    pub fn add(&mut self, result: DayResult) {
        if self.result(result.entry.day, result.game).is_none() {
            self.0.entry(result.entry.day).or_default().push(result);
        }
    }

    pub fn on(&self, day: Date) -> &[DayResult] {
        self.0.get(&day).map_or(&[], Vec::as_slice)
    }

    pub fn result(&self, day: Date, game: GameId) -> Option<&DayResult> {
        self.on(day).iter().find(|result| result.game == game)
    }

    /// Oldest first.
    pub fn all(&self) -> impl Iterator<Item = &DayResult> {
        self.0.values().flatten()
    }

    /// The days in a row, up to this one, on which some game's deals were finished.
    pub fn run_to(&self, day: Date) -> usize {
        let earlier = std::iter::successors(Some(day), |day| day.yesterday().ok());
        earlier.take_while(|day| self.0.contains_key(day)).count()
    }

    /// It lives until today is over, and a traveller may have played tomorrow's deals already.
    pub fn streak(&self, today: Date) -> usize {
        let near = [today.yesterday(), Ok(today), today.tomorrow()];
        near.into_iter().flatten().map(|day| self.run_to(day)).max().unwrap_or(0)
    }

    pub fn best_streak(&self) -> usize {
        let is_last = |day: &&Date| day.tomorrow().is_ok_and(|next| !self.0.contains_key(&next));
        self.0.keys().filter(is_last).map(|&day| self.run_to(day)).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn result(day: i8, own: f64) -> DayResult {
        let entry =
            DailyEntry { day: date(2026, 3, day), results: vec![own], pars: vec![5.0], bots: 1 };
        DayResult { game: GameId::Gin, entry, assisted: false }
    }

    fn played(days: &[i8]) -> Days {
        let mut all = Days::default();
        days.iter().for_each(|&day| all.add(result(day, 0.0)));
        all
    }

    #[test]
    fn only_the_first_attempt_counts() {
        let mut days = played(&[1]);
        days.add(result(1, 50.0));
        assert_eq!(Vec::from_iter(days.all().map(DayResult::score)), [-5.0]);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = played(&[1, 2, 3, 4, 7, 8]);
        assert_eq!([8, 9, 10].map(|today| days.streak(date(2026, 3, today))), [2, 2, 0]);
        assert_eq!(days.best_streak(), 4);
    }

    #[test]
    fn a_wrong_clock_or_another_time_zone_costs_no_streak() {
        assert_eq!(played(&[7, 8, 9]).streak(date(2026, 3, 8)), 3, "the date has gone back");
        assert_eq!(played(&[7, 30, 8]).streak(date(2026, 3, 8)), 2, "the clock was ahead");
        assert_eq!(played(&[6, 8, 7]).streak(date(2026, 3, 8)), 3, "a lost day is made up");
    }
}

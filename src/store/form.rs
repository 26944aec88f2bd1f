//! A player's form at a game: the rating, its trend and the leaks, from their recent graded deals.

use std::collections::VecDeque;

use super::leaks::{Leak, Trend};
use super::statistics::{GameStatistics, Past};
use crate::coach::{Rating, Showing};
use crate::games::GameId;
use crate::interval::{Z_90, Z_95};

/// In multiples of the fewest deals that make a rating: how many count, and how many a trend compares.
const RECENT: usize = 10;
const STRETCH: usize = 3;

pub struct Form {
    pub game: GameId,
    /// Of the deals that count, oldest first, and of all before them.
    showings: Vec<Showing>,
    /// How many count.
    pub deals: usize,
    pub leaks: Vec<Leak>,
    pub ungraded: usize,
}

impl Form {
    pub fn of(game: GameId, figures: &GameStatistics) -> Self {
        Self::of_deals(game, &figures.past)
    }

    /// They come oldest first.
    pub fn of_deals(game: GameId, deals: &VecDeque<Past>) -> Self {
        let own = || deals.iter().filter(|deal| deal.shows_skill());
        let shown = own().filter_map(|deal| Some((deal, Showing::of(deal.marks.as_ref()?)?)));
        let (past, showings): (Vec<_>, Vec<_>) = shown.unzip();
        let deals = past.len().min(RECENT * Rating::least_deals(game));
        Self {
            game,
            showings,
            deals,
            leaks: Leak::all(&past[past.len() - deals..]),
            ungraded: own().filter(|deal| deal.marks.is_none()).count(),
        }
    }

    /// How many more deals a rating needs.
    pub fn lacking(&self) -> usize {
        Rating::least_deals(self.game).saturating_sub(self.deals)
    }

    pub fn rating(&self) -> Option<Rating> {
        self.rating_before(self.showings.len(), self.deals)
    }

    /// Of at most `length` deals, up to this many.
    fn rating_before(&self, end: usize, length: usize) -> Option<Rating> {
        let deals = &self.showings[end.saturating_sub(length)..end];
        Rating::of(self.game, deals).filter(|_| deals.len() >= Rating::least_deals(self.game))
    }

    /// From the stretch of deals before the latest to that one. `None` until there are two.
    pub fn trend(&self) -> Option<Trend> {
        let end = self.showings.len();
        let length = (end / 2).min(STRETCH * Rating::least_deals(self.game));
        let now = self.rating_before(end, length)?;
        let before = self.rating_before(end - length, length)?;
        Some(Trend::of(now.value - before.value, now.margin.hypot(before.margin) * Z_90 / Z_95))
    }

    /// The rating as it stood at `count` evenly spaced times at most, each with the number of deals by then.
    pub fn course(&self, count: usize) -> Vec<(usize, Rating)> {
        let least = Rating::least_deals(self.game);
        let end = self.showings.len();
        let stride = (end + 1).saturating_sub(least).div_ceil(count.max(1)).max(1);
        let then = |end| Some((end, self.rating_before(end, RECENT * least)?));
        let mut course = Vec::from_iter((least..=end).rev().step_by(stride).filter_map(then));
        course.reverse();
        course
    }
}

//! Cards that glide. Screens draw each card where it belongs, and motion is worked out from how two
//! frames differ, so that no key ever waits for it.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::canvas::Canvas;
use super::sprite::{Laid, Picture};
use super::widgets::card_face;
use crate::store::Pace;

/// At the normal pace.
const FLIGHT: Duration = Duration::from_millis(180);
/// Between two cards that are dealt.
const STAGGER: Duration = Duration::from_millis(14);
const FRAME: Duration = Duration::from_millis(20);
/// In lines: a card that is raised, or whose hand closes up, does not glide.
const LEAST_WAY: u16 = 2;

struct Flight {
    card: Laid,
    ends: [Position; 2],
    start: Instant,
    length: Duration,
}

#[derive(Default)]
pub struct Motion {
    /// In the last frame.
    laid: Vec<Laid>,
    flights: Vec<Flight>,
    drawn: Option<Instant>,
}

impl Motion {
    /// Takes note of a frame's cards, and says whether any has taken off.
    pub fn follow(&mut self, laid: Vec<Laid>, pace: Pace, now: Instant) -> bool {
        let before = std::mem::replace(&mut self.laid, laid);
        let among =
            |all: &[Laid], card: &Laid| all.iter().rfind(|it| it.picture == card.picture).copied();
        let (Some(length), Some(stagger)) = (pace.scaled(FLIGHT), pace.scaled(STAGGER)) else {
            return false;
        };
        let gone = before.iter().filter(|card| among(&self.laid, card).is_none());
        let mut fresh = Vec::from_iter(gone.filter_map(|&card| {
            Some(Flight { card, ends: [card.middle(), card.route.to?], start: now, length })
        }));
        let mut start = now;
        for card in self
            .laid
            .iter()
            .filter(|&card| among(&self.laid, card).is_some_and(|top| top.area == card.area))
        {
            let from = match among(&before, card) {
                Some(was) => {
                    Some(was.middle()).filter(|from| from.y.abs_diff(card.middle().y) >= LEAST_WAY)
                }
                None => card.route.from,
            };
            fresh.extend(from.map(|from| Flight {
                card: *card,
                ends: [from, card.middle()],
                start,
                length,
            }));
            start += stagger * u32::from(from.is_some());
        }
        self.flights.retain(|old| fresh.iter().all(|it| it.card.picture != old.card.picture));
        let has_taken_off = !fresh.is_empty();
        self.flights.extend(fresh);
        has_taken_off
    }

    /// Ends the flights whose time is up, and gives the cards that are still in the air.
    pub fn airborne(&mut self, now: Instant) -> Vec<Picture> {
        self.flights.retain(|flight| now < flight.start + flight.length);
        self.drawn = Some(now);
        self.flights.iter().map(|flight| flight.card.picture).collect()
    }

    pub fn has_begun(&self) -> bool {
        !self.laid.is_empty()
    }

    pub fn land(&mut self) {
        self.flights.clear();
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, now: Instant) {
        for Flight { card, ends: [from, to], start, length } in
            self.flights.iter().filter(|it| it.start <= now)
        {
            // Fast at first, and slowing to its place.
            let left = 1.0 - (now - *start).div_duration_f32(*length);
            let between = |from: u16, to: u16| {
                (f32::from(to) + left * left * (f32::from(from) - f32::from(to))).round() as u16
            };
            let size = card.size();
            let x = between(from.x, to.x);
            let y = between(from.y, to.y);
            let area =
                size.at(x.saturating_sub(size.width() / 2), y.saturating_sub(size.height() / 2));
            card_face(canvas, area, card.picture, card.look, false);
        }
    }

    /// When the next frame is due.
    pub fn deadline(&self) -> Option<Instant> {
        self.drawn.filter(|_| !self.flights.is_empty()).map(|drawn| drawn + FRAME)
    }
}

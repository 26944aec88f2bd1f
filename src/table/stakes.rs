//! What a deal is played for: a match, or nothing.

use super::live_deal::LiveDeal;
use super::live_match::LiveMatch;
use super::protocol::{MatchEnd, Occupant, Scoreboard};
use crate::bots::Bots;
use crate::games::{Match, Seat};

pub enum Stakes<G: Bots> {
    Match {
        live: LiveMatch<G>,
        is_resumed: bool,
    },
    /// One deal, of which nothing is kept. Its players are its seats.
    Practice(LiveDeal<G>),
}

impl<G: Bots> Stakes<G> {
    pub fn live_match(&self) -> Option<&LiveMatch<G>> {
        if let Self::Match { live, .. } = self { Some(live) } else { None }
    }

    pub fn live_match_mut(&mut self) -> Option<&mut LiveMatch<G>> {
        if let Self::Match { live, .. } = self { Some(live) } else { None }
    }

    pub fn deal(&self) -> &LiveDeal<G> {
        match self {
            Self::Match { live, .. } => &live.deal,
            Self::Practice(deal) => deal,
        }
    }

    pub fn deal_mut(&mut self) -> &mut LiveDeal<G> {
        match self {
            Self::Match { live, .. } => &mut live.deal,
            Self::Practice(deal) => deal,
        }
    }

    /// Whether somebody has got up, so that no more moves are made.
    pub fn is_left(&self) -> bool {
        self.live_match().is_some_and(|live| live.departure.is_some())
    }

    /// `None` for a player who is out.
    pub fn seat_of(&self, player: usize) -> Option<Seat> {
        self.live_match().map_or(Some(player), |live| live.seat_of(player))
    }

    /// By player.
    pub fn occupants(&self) -> Vec<Occupant> {
        match self {
            Self::Match { live, .. } => live.spec.occupants.clone(),
            Self::Practice(deal) => deal
                .bots
                .iter()
                .map(|bot| bot.map_or(Occupant::Person, |it| Occupant::Bot(it.level)))
                .collect(),
        }
    }

    /// Until `is_all_shown`, the score is that before this deal.
    pub fn scoreboard(&self, you: usize, is_all_shown: bool) -> Scoreboard<G> {
        let play = &self.deal().play;
        let occupants = self.occupants();
        let Self::Match { live, is_resumed } = self else {
            let points = play.state().points().filter(|_| is_all_shown).unwrap_or_default();
            let total = |seat| play.totals().get(seat).into_iter().chain(points.get(seat)).sum();
            return Scoreboard {
                rules: play.rules().clone(),
                you,
                seating: (0..occupants.len()).collect(),
                deal_number: 1,
                day: None,
                progress: None,
                sheet: Vec::new(),
                totals: (0..occupants.len()).map(total).collect(),
                is_resumed: false,
                is_begun: false,
                stake: 0,
                end: None,
                company: None,
                occupants,
            };
        };
        let end = |outcome| MatchEnd {
            outcome,
            winners: live.finish().map(|finish| finish.winners).unwrap_or_default(),
            totals: live.final_totals(),
            standing: live.standing_now(),
            goes_on: !live.is_over(),
        };
        Scoreboard {
            rules: live.spec.rules.clone(),
            occupants,
            you,
            seating: live.standing.seating(),
            deal_number: live.deal_number(),
            day: live.spec.occasion.day(),
            progress: live.progress(),
            sheet: if is_all_shown { live.sheet_now() } else { live.sheet.clone() },
            totals: if is_all_shown { live.totals_now() } else { live.totals() },
            is_resumed: *is_resumed,
            is_begun: live.is_begun(),
            stake: live
                .forfeit(you)
                .zip(live.seat_of(you))
                .map_or(0, |(points, seat)| -points[seat]),
            end: live.outcome(you).map(end),
            company: None,
        }
    }
}

//! A save that the history has run ahead of, as a full disk can leave it.

use super::live_match::LiveMatch;
use super::request::OWNER;
use crate::bots::Bots;
use crate::games::{Play, Record};
use crate::store::Occasion;
use crate::store::history::{DealEntry, Entry, Line, Outcome};

/// What the history holds of one match.
pub struct PlayedSoFar<'a> {
    deals: Vec<&'a DealEntry>,
    pub is_assisted: bool,
    pub is_over: bool,
}

impl<'a> PlayedSoFar<'a> {
    pub fn of(id: &str, history: &'a [Line]) -> Self {
        let mut so_far = Self { deals: Vec::new(), is_assisted: false, is_over: false };
        for line in history {
            match &line.entry {
                Entry::Deal(deal) if deal.match_id == id => {
                    so_far.is_over |= deal.forfeited;
                    so_far.deals.push(deal);
                }
                // One that another machine has abandoned can still be played out here.
                Entry::Match(end) if line.id == id => {
                    so_far.is_over |= end.outcome != Outcome::Abandoned
                }
                Entry::Daily(_) if line.id == id => so_far.is_over = true,
                _ => continue,
            }
            so_far.is_assisted |= line.assisted;
        }
        so_far
    }

    pub fn has_deals(&self) -> bool {
        !self.deals.is_empty()
    }

    /// Moves the match on to the last of its deals that is here.
    pub fn catch_up<G: Bots>(&self, live: &mut LiveMatch<G>) {
        live.has_moved[OWNER] |= self.has_deals();
        if !live.deal.is_over() {
            let Some(play) = self.as_played(&live.deal.play, live.deal_number()) else { return };
            live.deal.play = play;
            live.deal.early.clear();
        }
        while !live.is_over() {
            let number = live.deal_number() + 1;
            let dealt = live.spec.dealt(&live.standing_now(), number);
            let found = match live.spec.occasion {
                Occasion::Friends => self.as_logged(&dealt, number),
                _ => self.as_played(&dealt, number),
            };
            let Some(play) = found else { break };
            live.next_deal();
            live.deal.play = play;
        }
        // A save holds only a deal that has every card.
        if !live.deal.play.is_whole() && !live.is_over() {
            live.next_deal();
        }
    }

    /// The deal played to its end, if it is here.
    fn as_played<G: Bots>(&self, dealt: &Play<G>, number: usize) -> Option<Play<G>> {
        self.deals.iter().rev().filter(|it| it.number == number).find_map(|logged| {
            let record = Record { moves: logged.record.moves.clone(), ..dealt.record() };
            let play = Play::<G>::replay(&record).ok().filter(|it| it.is_over())?;
            // Among friends, the history leaves out the hands that were never shown.
            let is_mucked = || {
                logged.seat < play.seats()
                    && play.record_for(logged.seat).deal == logged.record.deal
            };
            (record.deal == logged.record.deal || is_mucked()).then_some(play)
        })
    }

    /// The same with the cards that the history has, since no seed deals those of friends again.
    fn as_logged<G: Bots>(&self, dealt: &Play<G>, number: usize) -> Option<Play<G>> {
        let Record { deal, moves, .. } =
            self.deals.iter().rfind(|it| it.number == number)?.record.clone();
        let play = Play::<G>::read(&Record { deal, moves, ..dealt.record() }).ok()?;
        (play.seats() == dealt.seats() && play.points().is_some()).then_some(play)
    }
}

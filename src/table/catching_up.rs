//! A save that the history has run ahead of, as a full disk can leave it.

use super::live_match::LiveMatch;
use super::request::OWNER;
use crate::bots::Bots;
use crate::games::{Play, Record};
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
        }
        while !live.is_over() {
            let number = live.deal_number() + 1;
            let Some(play) = self.as_played(&live.spec.dealt(&live.standing_now(), number), number)
            else {
                return;
            };
            live.next_deal();
            live.deal.play = play;
        }
    }

    /// The deal played to its end, if it is here.
    fn as_played<G: Bots>(&self, dealt: &Play<G>, number: usize) -> Option<Play<G>> {
        let dealt = dealt.record();
        let same =
            self.deals.iter().rfind(|it| it.number == number && it.record.deal == dealt.deal)?;
        let play = Play::<G>::replay(&Record { moves: same.record.moves.clone(), ..dealt }).ok()?;
        play.state().points().map(|_| play)
    }
}

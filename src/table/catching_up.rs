//! A save that the history has run ahead of, as a full disk can leave it.

use super::{Round, Table, Turn};
use crate::bots::Bots;
use crate::games::{Play, Record};
use crate::store::history::{DealEntry, Entry, Line, Outcome};

impl<G: Bots> Table<G> {
    /// Moves on to the last deal of this match that the history holds. `None` if it holds its end too.
    pub(super) fn caught_up(mut self, history: &[Line]) -> Option<Self> {
        let mut deals = Vec::new();
        for line in history {
            match &line.entry {
                Entry::Deal(deal) if deal.match_id == self.id && deal.forfeited => return None,
                Entry::Deal(deal) if deal.match_id == self.id => deals.push(&**deal),
                // One that another machine has abandoned can still be played out here.
                Entry::Match(end) if line.id == self.id && end.outcome == Outcome::Abandoned => {}
                Entry::Match(_) if line.id == self.id => return None,
                _ => continue,
            }
            self.round.assisted |= line.assisted;
        }

        self.withheld.take_if(|_| !deals.is_empty());
        if self.turn() != Turn::DealOver {
            let Some(round) = self.as_played(&self.round, self.deal_number(), &deals) else {
                return Some(self);
            };
            self.round = round;
        }
        while self.outcome().is_none() {
            let (standing, number) = (self.standing(), self.deal_number() + 1);
            let dealt = Round { assisted: self.assisted, ..self.plan.deal(&standing, number) };
            let Some(round) = self.as_played(&dealt, number, &deals) else { break };
            self.sheet = self.sheet();
            self.standing = standing;
            self.round = round;
        }
        self.log_end();
        Some(self)
    }

    /// The deal played to its end, if one of these lines has it.
    fn as_played(&self, round: &Round<G>, number: usize, deals: &[&DealEntry]) -> Option<Round<G>> {
        let dealt = round.play.record();
        let same = deals.iter().rfind(|it| it.number == number && it.record.deal == dealt.deal)?;
        let play = Play::<G>::replay(&Record { moves: same.record.moves.clone(), ..dealt }).ok()?;
        play.state().points()?;
        Some(Round { play, bots: round.bots.clone(), ..*round })
    }
}

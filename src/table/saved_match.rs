//! Keeping a match for its owner: the save after every change, the history's lines, and their grades.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use super::catching_up::PlayedSoFar;
use super::job::Job;
use super::live_match::{LiveMatch, MatchSpec};
use super::request::OWNER;
use super::restoring::{Damage, restore};
use crate::bots::{Bots, Level, VERSION};
use crate::cards::random_seed;
use crate::games::options::Options;
use crate::games::{Game, Record};
use crate::review::{Grader, ReviewSource};
use crate::store::history::{DailyEntry, DealEntry, Entry, Line, MatchEntry, Outcome};
use crate::store::{
    Busy, FIRST_VERSION, FORMAT_VERSION, Fault, Home, Name, Occasion, Save, SaveFile, SavedCompany,
    Slot,
};

/// Something that the person should be told, while play goes on.
#[derive(Debug)]
pub enum Trouble<G: Game> {
    Store(Fault),
    DamagedSave { kept_at: PathBuf, cause: Damage<G> },
}

pub struct SavedMatch {
    home: Home,
    slot: Slot,
    file: SaveFile,
    ledger: Ledger,
    /// Lines for the history that the next save takes with it.
    unlogged: Vec<Line>,
    /// Started when the first deal is to be graded.
    grading: Option<(Sender<ReviewSource>, Grader)>,
    /// For the daily deals.
    pars: Option<Job<Vec<f64>>>,
}

/// How much of one match has been given its lines.
#[derive(Default)]
struct Ledger {
    id: String,
    deals: usize,
    has_end: bool,
    /// The lines of deals that ended before the owner's first move, which wait for it.
    withheld: Vec<Line>,
}

/// A match as its save and the history left it.
pub struct Resumed<G: Bots> {
    pub live: LiveMatch<G>,
    pub is_assisted: bool,
    pub company: Option<SavedCompany>,
}

impl SavedMatch {
    pub fn claim(home: &Home, slot: Slot) -> Result<Self, Busy> {
        let file = SaveFile::claim(home, slot)?;
        Ok(Self {
            home: home.clone(),
            slot,
            file,
            ledger: Ledger::default(),
            unlogged: Vec::new(),
            grading: None,
            pars: None,
        })
    }

    pub fn id(&self) -> &str {
        &self.ledger.id
    }

    /// The match that is in progress, if there is one.
    pub fn resume<G: Bots>(&mut self) -> (Option<Resumed<G>>, Vec<Trouble<G>>) {
        let (resumed, damage) = match self.load() {
            Ok(resumed) => (resumed, None),
            Err(cause) => {
                (None, Some(Trouble::DamagedSave { kept_at: self.file.set_aside(), cause }))
            }
        };
        let resumed = resumed.or_else(|| self.recall_day());
        (resumed, damage.into_iter().chain(self.file.take_fault().map(Trouble::Store)).collect())
    }

    fn load<G: Bots>(&mut self) -> Result<Option<Resumed<G>>, Damage<G>> {
        let Some(mut save) = self.file.load().map_err(Damage::Json)? else { return Ok(None) };
        self.unlogged = std::mem::take(&mut save.unlogged);
        // A shared table outlasts its match, and waits for a rematch.
        let company = save.company.clone();
        if save.over && company.is_none() {
            return Ok(None);
        }
        let mut live = restore(&save)?;
        let history = self.home.lines_with(&save.id);
        let so_far = PlayedSoFar::of(&save.id, &history);
        if so_far.is_over && company.is_none() {
            return Ok(None);
        }
        so_far.catch_up(&mut live);
        if save.over && !live.is_over() || so_far.is_over && live.outcome(OWNER).is_none() {
            live.departure = Some((OWNER, Outcome::Resigned));
        }
        let has_end = company.is_some() && live.outcome(OWNER).is_some();
        let withheld = if so_far.has_deals() { Vec::new() } else { save.withheld };
        self.ledger = Ledger { id: save.id, deals: live.sheet_now().len(), has_end, withheld };
        Ok(Some(Resumed { live, is_assisted: save.assisted || so_far.is_assisted, company }))
    }

    /// The daily deals as far as the history has them, so that none is played twice, save or no save.
    fn recall_day<G: Bots>(&mut self) -> Option<Resumed<G>> {
        let mut live = LiveMatch::new(MatchSpec::daily(self.slot.occasion.day()?));
        let id = self.slot.name();
        let history = self.home.lines_with(&id);
        let so_far =
            Some(PlayedSoFar::of(&id, &history)).filter(|it| it.has_deals() || it.is_over)?;
        so_far.catch_up(&mut live);
        let deals = live.sheet_now().len();
        self.ledger = Ledger { id, deals, has_end: so_far.is_over, withheld: Vec::new() };
        let is_assisted = so_far.is_assisted || so_far.is_over && !live.is_over();
        Some(Resumed { live, is_assisted, company: None })
    }

    /// Turns to a new match, and says whether the owner has seen its deals before.
    pub fn begin<G: Bots>(&mut self, spec: &MatchSpec<G>) -> bool {
        // Not from the seed: the same deals played again are another match.
        let own = || format!("{}-{:016x}", self.slot.name(), random_seed());
        let id = self.slot.occasion.day().map_or_else(own, |_| self.slot.name());
        self.ledger = Ledger { id, ..Ledger::default() };
        if spec.occasion == Occasion::Friends {
            return false;
        }
        let first = spec.first_deal().record().deal;
        let shuffle = Record::shuffle(&first);
        let history = self.home.lines_with(&shuffle[0].to_string());
        history.iter().filter_map(Line::cards_seen).any(|it| Record::shuffle(it) == shuffle)
    }

    /// Saves the match as it now stands, and logs what has been finished since the last time.
    pub fn keep<G: Bots>(
        &mut self,
        live: &LiveMatch<G>,
        assisted: bool,
        company: Option<SavedCompany>,
    ) {
        let people = company.as_ref().map_or(&[][..], |company| &company.names);
        if self.slot.occasion.day().is_some() && !self.ledger.has_end {
            self.pars.get_or_insert_with(|| live.spec.pars());
        }
        if self.ledger.deals < live.deal_number()
            && let Some(line) = self.deal_line(live, OWNER, assisted)
        {
            self.ledger.deals = live.deal_number();
            self.ledger.withheld.push(line.among(people));
        }
        // Forced bets alone can finish a match.
        let counts = live.is_begun() || live.finish().is_some();
        if counts {
            self.unlogged.append(&mut self.ledger.withheld);
        }
        let outcome = live.outcome(OWNER);
        if let Some(outcome) = outcome
            && !std::mem::replace(&mut self.ledger.has_end, true)
            && (counts || assisted)
        {
            let daily = self.daily_line(live, assisted);
            let line =
                daily.unwrap_or_else(|| self.end_line(live, assisted, counts.then_some(outcome)));
            self.unlogged.push(line.among(people));
        }

        self.file.store(Save {
            version: if self.slot.occasion == Occasion::Solo {
                FIRST_VERSION
            } else {
                FORMAT_VERSION
            },
            id: self.ledger.id.clone(),
            seed: live.spec.seed,
            rules: live.spec.rules.changes(),
            levels: levels(live),
            assisted,
            standing: serde_json::to_value(&live.standing).expect("a standing is plain data"),
            sheet: live.sheet.clone(),
            record: live.deal.play.record(),
            over: live.is_over(),
            unlogged: std::mem::take(&mut self.unlogged),
            withheld: self.ledger.withheld.clone(),
            company,
        });
    }

    /// This deal, once it is finished, as the player may see it.
    pub fn finished_deal<G: Bots>(
        &self,
        live: &LiveMatch<G>,
        player: usize,
        people: &[Name],
    ) -> Option<ReviewSource> {
        let line = self.deal_line(live, player, false).filter(|_| live.deal.is_over())?;
        ReviewSource::of_line(line.among(people))
    }

    /// In the background, while the match goes on.
    pub fn grade<G: Bots>(&mut self, live: &LiveMatch<G>) {
        let Some(source) = self.finished_deal(live, OWNER, &[]) else { return };
        let (queue, grader) = self.grading.get_or_insert_with(|| {
            let (queue, sources) = channel();
            (queue, Grader::start(sources, &self.home, Arc::new(|| ())))
        });
        // The cache has them by now.
        grader.graded().for_each(drop);
        let _ = queue.send(source);
    }

    fn deal_line<G: Bots>(
        &self,
        live: &LiveMatch<G>,
        player: usize,
        assisted: bool,
    ) -> Option<Line> {
        let points = live.scored()?;
        let seat = live.seat_of(player)?;
        let play = &live.deal.play;
        let number = live.deal_number();
        let feats = G::FEATS.iter().filter(|feat| (feat.done_by)(play.state(), seat));
        let entry = DealEntry {
            match_id: self.ledger.id.clone(),
            number,
            seat,
            points,
            feats: feats.map(|feat| feat.key.into()).collect(),
            record: if self.slot.occasion == Occasion::Friends {
                play.record_for(seat)
            } else {
                play.record()
            },
            forfeited: !live.deal.is_over(),
        };
        let id = format!("{}-{number}", self.ledger.id);
        Some(Line::now(id, G::ID, levels(live), assisted, Entry::Deal(entry.into())))
    }

    /// The pars take seconds and the deals minutes, so only a script ever waits here.
    fn daily_line<G: Bots>(&mut self, live: &LiveMatch<G>, assisted: bool) -> Option<Line> {
        let entry = DailyEntry {
            day: self.slot.occasion.day()?,
            results: live.sheet_now().iter().map(|points| live.spec.result(points)).collect(),
            pars: self.pars.take()?.wait()?,
            bots: VERSION,
        };
        Some(Line::now(self.ledger.id.clone(), G::ID, levels(live), assisted, Entry::Daily(entry)))
    }

    /// A match that does not count has no outcome.
    fn end_line<G: Bots>(
        &self,
        live: &LiveMatch<G>,
        assisted: bool,
        outcome: Option<Outcome>,
    ) -> Line {
        let deals = outcome.map_or(0, |_| self.ledger.deals);
        let entry = MatchEntry {
            outcome: outcome.unwrap_or(Outcome::Abandoned),
            deals,
            totals: live.final_totals(),
            first_deal: (deals == 0 && self.slot.occasion == Occasion::Solo)
                .then(|| live.spec.first_deal().record().deal),
            unplayed: outcome.is_none(),
        };
        Line::now(self.ledger.id.clone(), G::ID, levels(live), assisted, Entry::Match(entry))
    }
}

fn levels<G: Bots>(live: &LiveMatch<G>) -> Vec<Level> {
    live.spec.occupants.iter().filter_map(|it| it.level()).collect()
}

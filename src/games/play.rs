//! A deal being played from its record.

use serde::Deserialize;
use serde_json::Value;

use super::options::Options;
use super::unseen::{Draft, FillIn, Filled, Knowledge, is_unseen, is_unseen_hand};
use super::{BadDeal, BadRecord, Game, Points, Record, Seat, Setup, check_fields};

/// The cards of a deal as its record has them.
#[derive(Clone, Debug)]
enum Dealt<G: Game> {
    Whole(G::Deal),
    /// With the moves as they were written, and how many of them were replayed.
    WithGaps {
        deal: Value,
        moves: Vec<String>,
        replayed: usize,
        knowledge: Knowledge,
    },
}

/// A deal in play, which can always be written down or wound back.
#[derive(Clone, Debug)]
pub struct Play<G: Game> {
    rules: G::Rules,
    dealt: Dealt<G>,
    totals: Vec<Points>,
    opening: G,
    state: G,
    moves: Vec<G::Move>,
    events: Vec<G::Event>,
}

impl<G: Game> Play<G> {
    pub fn start(setup: Setup<G>) -> Result<Self, BadDeal> {
        let opening = G::start(&setup)?;
        Ok(Self::new(setup.rules, Dealt::Whole(setup.deal), setup.totals, opening))
    }

    fn new(rules: G::Rules, dealt: Dealt<G>, totals: Vec<Points>, opening: G) -> Self {
        let events = opening.opening_events();
        Self { rules, dealt, totals, state: opening.clone(), opening, moves: Vec::new(), events }
    }

    fn rules_of(record: &Record) -> Result<G::Rules, BadRecord<G>> {
        if record.game != G::ID {
            return Err(BadRecord::OtherGame(record.game));
        }
        check_fields(&record.deal, G::DEAL_FIELDS).map_err(BadRecord::Field)?;
        G::Rules::from_record(&record.rules).map_err(BadRecord::Rule)
    }

    /// Of a record that has every card.
    pub fn replay(record: &Record) -> Result<Self, BadRecord<G>> {
        let setup = Setup {
            rules: Self::rules_of(record)?,
            deal: G::Deal::deserialize(&record.deal).map_err(BadRecord::Shape)?,
            totals: record.totals.clone(),
        };
        let mut play = Self::start(setup).map_err(BadRecord::Deal)?;
        for (at, text) in record.moves.iter().enumerate() {
            let made = text.parse().map_err(|fault| BadRecord::Unreadable { at, fault })?;
            play.make(made).map_err(|fault| BadRecord::Illegal { at, made, fault })?;
        }
        Ok(play)
    }

    pub fn record(&self) -> Record {
        let (deal, moves) = match &self.dealt {
            Dealt::Whole(deal) => (
                serde_json::to_value(deal).expect("a deal is plain data"),
                self.moves.iter().map(ToString::to_string).collect(),
            ),
            Dealt::WithGaps { deal, moves, replayed, .. } => {
                let kept =
                    if self.moves.len() < *replayed { self.moves.len() } else { moves.len() };
                (deal.clone(), moves[..kept].into())
            }
        };
        Record {
            game: G::ID,
            rules: self.rules.changes(),
            deal,
            totals: self.totals.clone(),
            moves,
        }
    }

    /// Without the cards that the seat is never shown, such as a folded hand.
    pub fn record_for(&self, seat: Seat) -> Record {
        let mut record = self.record();
        self.state.muck(&mut record.deal, seat);
        record
    }

    /// `None` for a deal with no stand-in.
    fn knowledge(&self) -> Option<&Knowledge> {
        if let Dealt::WithGaps { knowledge, .. } = &self.dealt { Some(knowledge) } else { None }
    }

    /// Whether every card is known, so that the deal could go on differently.
    pub fn is_whole(&self) -> bool {
        self.knowledge().is_none()
    }

    /// Whether the seat's view after so many moves has no stand-in. No other may be shown.
    pub fn knows(&self, seat: Seat, moves: usize) -> bool {
        self.knowledge().is_none_or(|it| it.real.get(seat).is_some_and(|&real| moves < real))
    }

    pub fn is_over(&self) -> bool {
        self.state.to_move().is_none() || self.knowledge().is_some_and(|it| it.ends_unseen)
    }

    /// `None` too where it depends on unseen cards.
    pub fn to_move(&self) -> Option<Seat> {
        let is_known = self.knowledge().is_none_or(|it| it.is_turn_known);
        self.state.to_move().filter(|_| is_known && !self.is_over())
    }

    /// The view of the seat to move, if it is known.
    pub fn view_to_move(&self) -> Option<G::View> {
        let seat = self.to_move().filter(|&seat| self.knows(seat, self.moves.len()))?;
        Some(self.state.view(seat))
    }

    /// Of a finished deal, unless they depend on unseen cards.
    pub fn points(&self) -> Option<Vec<Points>> {
        self.state.points().filter(|_| self.knowledge().is_none_or(|it| it.is_scored))
    }

    pub fn seats(&self) -> usize {
        self.state.seats()
    }

    pub fn make(&mut self, made: G::Move) -> Result<(), G::Illegal> {
        self.events.extend(self.state.play(made)?);
        self.moves.push(made);
        Ok(())
    }

    pub fn rules(&self) -> &G::Rules {
        &self.rules
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    /// The match score before the deal, by seat. Empty means zeros.
    pub fn totals(&self) -> &[Points] {
        &self.totals
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// What a seat has seen happen.
    pub fn events(&self, seat: Seat) -> Vec<G::Event> {
        self.events.iter().filter_map(|event| G::seen_by(event, seat)).collect()
    }

    /// The deal as it stood before each of its moves.
    pub fn positions(&self) -> impl Iterator<Item = G> {
        self.moves.iter().scan(self.opening.clone(), |state, &made| {
            let before = state.clone();
            state.play(made).ok().map(|_| before)
        })
    }

    /// The same deal with only its first moves.
    pub fn until(&self, kept: usize) -> Self {
        let mut earlier = self.clone();
        earlier.wind_back(kept);
        earlier
    }

    /// Keeps only the first moves.
    pub fn wind_back(&mut self, kept: usize) {
        self.moves.truncate(kept);
        self.state = self.opening.clone();
        self.events = self.state.opening_events();
        self.events.extend(self.moves.iter().flat_map(|&made| self.state.play(made)).flatten());
    }
}

impl<G: FillIn> Play<G> {
    /// Of any record. One with unseen cards is checked as far as it is known.
    pub fn read(record: &Record) -> Result<Self, BadRecord<G>> {
        let Some(hands) = record.deal["hands"].as_array() else { return Self::replay(record) };
        let has_gaps = hands.iter().any(is_unseen_hand)
            || record.moves.iter().any(|made| is_unseen(made))
            || G::has_other_gaps(&record.deal);
        if !has_gaps {
            return Self::replay(record);
        }
        match Self::filled_in(record, &record.moves) {
            // An earlier fault comes first, and a seat whose cards are known gets the rules' own reason.
            Err(fault @ BadRecord::Impossible { at, .. }) => {
                let before = Self::filled_in(record, &record.moves[..at])?;
                let made =
                    record.moves[at].parse().ok().filter(|_| before.view_to_move().is_some());
                let refusal = made.and_then(|made| Some((made, before.state.check(made).err()?)));
                Err(refusal.map_or(fault, |(made, fault)| BadRecord::Illegal { at, made, fault }))
            }
            other => other,
        }
    }

    fn filled_in(record: &Record, written: &[String]) -> Result<Self, BadRecord<G>> {
        let Record { deal, totals, .. } = record;
        let rules = Self::rules_of(record)?;
        let Filled { opening, moves, knowledge } =
            G::fill_in(&Draft { rules: &rules, deal, totals, moves: written })?;
        let replayed = moves.len();
        let dealt =
            Dealt::WithGaps { deal: deal.clone(), moves: written.into(), replayed, knowledge };
        let mut play = Self::new(rules, dealt, totals.clone(), opening);
        for (at, made) in moves.into_iter().enumerate() {
            play.make(made).map_err(|fault| BadRecord::Illegal { at, made, fault })?;
        }
        Ok(play)
    }
}

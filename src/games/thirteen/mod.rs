//! Thirteen Water (十三水).

pub mod arranging;
mod horse;
pub mod ladder;
mod moves;
mod row;
mod rules;
mod showdown;
mod specials;
mod split;
pub mod splits;
mod standing;
mod state;
#[cfg(test)]
pub mod tests;
mod typed;
mod unseen;
mod view;

pub use horse::Horse;
pub use moves::{Event, Illegal, Move};
pub use row::Row;
pub use rules::{Foul, HAND, MOST_SEATS, Preset, Rules, Specials, Sweep, Wheel};
pub use showdown::{Duel, Showdown, Shown};
pub use specials::Special;
pub use split::Split;
pub use state::{Deal, Thirteen};
pub use typed::read_split;
pub use view::{Phase, View};

use self::standing::Standing;
use super::deal::{HIGHEST_TOTAL, Pack, check_totals_of};
use super::{Aim, BadDeal, DealPart, Feat, Game, GameId, Match, Points, Seat, Setup};
use crate::cards::{CardSet, Rng};

impl Game for Thirteen {
    const ID: GameId = GameId::Thirteen;
    const AIM: Aim = Aim::MostPoints;
    const DEAL_FIELDS: &[&str] = &["hands"];
    const SETTLES_IN_PAIRS: bool = true;
    const FEATS: &[Feat<Self>] = &[
        Feat { key: "sweeps", done_by: |deal, seat| deal.any_duel(seat, |duel| duel.is_sweep()) },
        Feat {
            key: "swept",
            done_by: |deal, seat| deal.any_duel(seat, |duel| duel.turned().is_sweep()),
        },
        Feat {
            key: "home_runs",
            done_by: |deal, seat| deal.any_duel(seat, |duel| duel.home_run > 0),
        },
        Feat { key: "specials", done_by: |deal, seat| deal.laid[seat].special().is_some() },
        Feat { key: "fouls", done_by: |deal, seat| matches!(deal.laid[seat], Shown::Foul(..)) },
    ];

    type Rules = Rules;
    type Deal = Deal;
    type Move = Move;
    type Illegal = Illegal;
    type Event = Event;
    type View = View;
    type Match = Standing;

    fn players(rules: &Rules) -> usize {
        rules.seats
    }

    fn lone_deal(rules: &Rules, _: usize, rng: &mut Rng) -> Setup<Self> {
        Standing::begin(rules, rng).next_deal(rules, rng)
    }

    fn start(Setup { rules, deal, totals }: &Setup<Self>) -> Result<Self, BadDeal> {
        let seats = deal.hands.len();
        let mut pack = Pack::default();
        if !(2..=MOST_SEATS).contains(&seats) {
            return Err(BadDeal::HandsCount { least: 2, most: MOST_SEATS, got: seats });
        }
        check_totals_of(seats, totals, -HIGHEST_TOTAL)?;
        let hands = deal.hands.iter().enumerate().map(|(seat, text)| {
            Ok(pack.deal(DealPart::Hand(seat), text, HAND)?.into_iter().collect())
        });
        let hands = hands.collect::<Result<_, _>>()?;
        Ok(Self { rules: Rules { seats, ..*rules }, hands, laid: Vec::new() })
    }

    fn seats(&self) -> usize {
        self.hands.len()
    }

    fn to_move(&self) -> Option<Seat> {
        Some(self.laid.len()).filter(|&seat| seat < self.hands.len())
    }

    /// The seats before it stand in with empty rows, which no view shows before the showdown.
    fn turn_brought_forward(&self, seat: Seat) -> Option<Self> {
        let stand_in = Shown::Foul(Split([CardSet::EMPTY; 3]), [Row::Front, Row::Middle]);
        (self.laid.len() < seat).then(|| Self { laid: vec![stand_in; seat], ..self.clone() })
    }

    fn play(&mut self, made: Move) -> Result<Vec<Event>, Illegal> {
        let seat = self.to_move().ok_or(Illegal::DealOver)?;
        self.laid.push(self.view(seat).check(made)?);
        let shown = self.showdown().map(|showdown| showdown.events(&self.rules));
        Ok(shown.unwrap_or_default())
    }

    fn check(&self, made: Move) -> Result<(), Illegal> {
        self.view(self.to_move().ok_or(Illegal::DealOver)?).check(made).map(drop)
    }

    fn seen_by(event: &Event, _: Seat) -> Option<Event> {
        Some(event.clone())
    }

    fn view(&self, seat: Seat) -> View {
        let phase = self.showdown().map_or(Phase::Splitting { turn: self.laid.len() }, Phase::Over);
        View { seat, hand: self.hands[seat], rules: self.rules, phase }
    }

    fn legal(view: &View) -> Vec<Move> {
        let splits = view.is_to_move().then(|| splits::every(view.hand)).into_iter().flatten();
        let allowed = splits.map(Move::Split).filter(|&made| view.check(made).is_ok());
        let special = view.special().filter(|_| view.is_to_move()).map(|_| Move::Special);
        special.into_iter().chain(allowed).collect()
    }

    fn only_move(_: &View) -> Option<Move> {
        None
    }

    fn points(&self) -> Option<Vec<Points>> {
        let showdown = self.showdown()?;
        Some((0..self.hands.len()).map(|seat| showdown.points(seat)).collect())
    }
}

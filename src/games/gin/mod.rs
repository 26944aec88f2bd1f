//! Gin Rummy.

mod matches;
pub mod melds;
mod moves;
mod rules;
mod showdown;
mod standing;
pub mod state;
#[cfg(test)]
pub mod tests;
mod unseen;
mod view;

use serde::{Deserialize, Serialize};

pub use moves::{Compulsion, Event, Illegal, Move};
pub use rules::{HAND, Rules, STOCK};
pub use showdown::{Ending, Showdown};
pub use standing::Standing;
pub use state::Phase;
pub use view::View;

use self::state::DealState;
use super::deal::{Pack, check_totals};
use super::{Aim, BadDeal, DealPart, Feat, Game, GameId, Match, Points, Seat, Setup};
use crate::cards::{Card, Rng};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    dealer: Seat,
    hands: [String; 2],
    upcard: String,
    /// Top card first.
    stock: String,
    /// The deals that each seat has won so far in this game.
    #[serde(default)]
    won: [u16; 2],
}

#[derive(Clone, Debug)]
pub struct Gin {
    /// The standing before this deal.
    standing: Standing,
    state: DealState,
    /// The card that the seat to move has just drawn or taken.
    newest: Option<Card>,
}

impl Gin {
    fn ended(&self, winner: Seat, endings: &[Ending]) -> bool {
        self.state
            .showdown()
            .is_some_and(|end| end.winner == winner && endings.contains(&end.ending))
    }
}

impl Game for Gin {
    const ID: GameId = GameId::Gin;
    const AIM: Aim = Aim::MostPoints;
    const DEAL_FIELDS: &[&str] = &["dealer", "hands", "upcard", "stock", "won"];
    const FEATS: &[Feat<Self>] = &[
        Feat { key: "gins", done_by: |gin, seat| gin.ended(seat, &[Ending::Gin, Ending::BigGin]) },
        Feat { key: "undercuts", done_by: |gin, seat| gin.ended(seat, &[Ending::Undercut]) },
        Feat { key: "knocks", done_by: |gin, seat| gin.ended(seat, &[Ending::Knock]) },
    ];

    type Rules = Rules;
    type Deal = Deal;
    type Move = Move;
    type Illegal = Illegal;
    type Event = Event;
    type View = View;
    type Match = Standing;

    fn players(_: &Rules) -> usize {
        2
    }

    fn lone_deal(rules: &Rules, number: usize, rng: &mut Rng) -> Setup<Self> {
        Standing { dealer: number % 2, ..Standing::default() }.next_deal(rules, rng)
    }

    fn start(Setup { rules, deal, totals }: &Setup<Self>) -> Result<Self, BadDeal> {
        let standing =
            Standing { totals: check_totals(totals, 0)?, won: deal.won, dealer: deal.dealer };
        if deal.dealer > 1 {
            return Err(BadDeal::NoSuchSeat(deal.dealer));
        }
        if standing.finish(rules).is_some() {
            return Err(BadDeal::MatchOver);
        }
        let mut pack = Pack::default();
        let hands = pack.deal_hands(&deal.hands, HAND)?;
        let upcard = pack.deal(DealPart::Field("upcard"), &deal.upcard, 1)?[0];
        let stock = pack.deal(DealPart::Field("stock"), &deal.stock, STOCK)?;
        Ok(Self {
            standing,
            state: DealState::new(*rules, deal.dealer, hands, upcard, &stock),
            newest: None,
        })
    }

    fn seats(&self) -> usize {
        2
    }

    fn to_move(&self) -> Option<Seat> {
        self.state.public.to_move()
    }

    fn play(&mut self, made: Move) -> Result<Vec<Event>, Illegal> {
        let seat = self.state.public.turn;
        let before = self.state.hands[seat];
        self.state.public.check(before, made)?;
        self.state.apply(made);
        self.newest = (self.state.hands[seat] - before).first();
        let action = match made {
            Move::Pass => Some(Event::Passed { seat }),
            Move::Take => self.newest.map(|card| Event::Took { seat, card }),
            Move::Draw => Some(Event::Drew { seat, card: self.newest }),
            Move::Discard(card) => Some(Event::Discarded { seat, card }),
            Move::Knock(card) => Some(Event::Knocked { seat, card }),
            Move::BigGin => None,
        };
        let dead = (self.state.public.phase == Phase::Dead).then_some(Event::Dead);
        Ok(action
            .into_iter()
            .chain(dead)
            .chain(self.state.showdown().map(Event::Showdown))
            .collect())
    }

    fn seen_by(event: &Event, viewer: Seat) -> Option<Event> {
        Some(match *event {
            Event::Drew { seat, .. } if seat != viewer => Event::Drew { seat, card: None },
            public => public,
        })
    }

    fn view(&self, seat: Seat) -> View {
        View {
            seat,
            hand: self.state.hands[seat],
            newest: self.newest.filter(|_| self.state.public.turn == seat),
            public: self.state.public.clone(),
            standing: self.standing,
            showdown: self.state.showdown(),
        }
    }

    fn legal(view: &View) -> Vec<Move> {
        let with_a_card =
            view.hand.iter().flat_map(|card| [Move::Discard(card), Move::Knock(card)]);
        let all = [Move::Take, Move::Draw, Move::Pass, Move::BigGin].into_iter().chain(with_a_card);
        all.filter(|&made| view.allows(made)).collect()
    }

    fn points(&self) -> Option<Vec<Points>> {
        self.to_move().is_none().then(|| self.state.points().to_vec())
    }
}

//! Dou Dizhu (斗地主).

pub mod combo;
mod hand;
mod moves;
mod notation;
mod phase;
mod public;
mod rules;
pub mod standing;
mod state;
#[cfg(test)]
pub mod tests;
mod unseen;
mod view;

pub use combo::{Combo, Kind, MOST_CARDS};
pub use hand::{Hand, Rank, Ranks};
pub use moves::{Event, Flaw, Illegal, Move};
pub use notation::read_typed;
pub use phase::Phase;
pub use public::{PublicState, next};
pub use rules::{AllPass, Bidding, FourWith, HAND, KITTY, Kickers, Rules, SEATS};
pub use state::{Deal, Doudizhu};
pub use view::{Turn, View};

use self::standing::Standing;
use super::deal::{HIGHEST_TOTAL, check_totals};
use super::{Aim, BadDeal, DealPart, Feat, Game, GameId, Match, Points, Seat, Setup};
use crate::cards::{BadCards, Rng};

impl Game for Doudizhu {
    const ID: GameId = GameId::Doudizhu;
    const AIM: Aim = Aim::MostPoints;
    const DEAL_FIELDS: &[&str] = &["hands", "kitty", "first", "landlord"];
    const FEATS: &[Feat<Self>] = &[
        Feat { key: "landlord", done_by: Self::is_landlord },
        Feat {
            key: "landlord_wins",
            done_by: |deal, seat| deal.is_landlord(seat) && deal.public.has_won(seat),
        },
        Feat { key: "peasant", done_by: Self::is_peasant },
        Feat {
            key: "peasant_wins",
            done_by: |deal, seat| deal.is_peasant(seat) && deal.public.has_won(seat),
        },
        Feat { key: "bombs", done_by: Self::has_bombed },
        Feat {
            key: "springs",
            done_by: |deal, seat| deal.public.has_spring() && deal.public.has_won(seat),
        },
    ];

    type Rules = Rules;
    type Deal = Deal;
    type Move = Move;
    type Illegal = Illegal;
    type Event = Event;
    type View = View;
    type Match = Standing;

    fn players(_: &Rules) -> usize {
        SEATS
    }

    fn lone_deal(rules: &Rules, number: usize, rng: &mut Rng) -> Setup<Self> {
        Standing { totals: [0; SEATS], first: number % SEATS, played: 0 }.next_deal(rules, rng)
    }

    fn start(Setup { rules, deal, totals }: &Setup<Self>) -> Result<Self, BadDeal> {
        check_totals::<SEATS>(totals, -HIGHEST_TOTAL)?;
        if let Some(seat) = deal.first.into_iter().chain(deal.landlord).find(|&seat| seat >= SEATS)
        {
            return Err(BadDeal::NoSuchSeat(seat));
        }
        let mut dealt = Hand::EMPTY;
        let mut read = |part, text: &str, wanted| {
            let mut check = || {
                let hand: Hand = text.parse()?;
                dealt = dealt.joined(hand)?;
                if hand.len() == wanted {
                    Ok(hand)
                } else {
                    Err(BadCards::Count { wanted, got: hand.len() })
                }
            };
            check().map_err(|fault| BadDeal::Cards(part, fault))
        };
        let mut hands = [Hand::EMPTY; SEATS];
        for (seat, text) in deal.hands.iter().enumerate() {
            hands[seat] = read(DealPart::Hand(seat), text, HAND)?;
        }
        let kitty = read(DealPart::Field("kitty"), &deal.kitty, KITTY)?;

        let mut game = Self {
            public: PublicState::new(*rules, deal.first.unwrap_or(0)),
            hands,
            kitty,
            turns: Vec::new(),
        };
        if let Some(landlord) = deal.landlord {
            game.public.appoint(landlord);
            if game.public.is_playing() {
                game.take_kitty(landlord);
            }
        }
        Ok(game)
    }

    fn seats(&self) -> usize {
        SEATS
    }

    fn to_move(&self) -> Option<Seat> {
        self.public.to_move()
    }

    fn play(&mut self, made: Move) -> Result<Vec<Event>, Illegal> {
        let seat = self.public.turn;
        let combo = self.view(seat).check(made)?;
        self.turns.push(Turn { seat, made, phase: self.public.phase });
        Ok(if self.public.is_playing() { self.lay(combo) } else { self.say(made) })
    }

    fn seen_by(event: &Event, _: Seat) -> Option<Event> {
        Some(*event)
    }

    fn view(&self, seat: Seat) -> View {
        let is_over = self.to_move().is_none();
        let shown = |cards, is_shown| if is_shown { cards } else { Default::default() };
        View {
            seat,
            public: self.public,
            hands: std::array::from_fn(|each| shown(self.hands[each], each == seat || is_over)),
            kitty: shown(self.kitty, is_over || self.public.is_playing()),
            turns: self.turns.clone(),
        }
    }

    fn legal(view: &View) -> Vec<Move> {
        let public = &view.public;
        let pass = Some(Move::Pass).filter(|&pass| view.check(pass).is_ok());
        let plays =
            public.is_playing().then(|| combo::plays(view.hand(), public.to_beat(), &public.rules));
        let plays = plays.into_iter().flatten().map(|combo| Move::Play(combo.cards));
        pass.into_iter().chain(public.offers()).chain(plays).filter(|_| view.is_to_move()).collect()
    }

    fn points(&self) -> Option<Vec<Points>> {
        self.to_move().is_none().then(|| self.public.points().into())
    }
}

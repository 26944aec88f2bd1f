//! Texas Hold'em.

mod extras;
mod moves;
mod odds;
mod position;
mod pots;
mod public;
mod rules;
mod standing;
mod state;
#[cfg(test)]
pub mod tests;
mod unseen;
mod view;

pub use extras::Extras;
pub use moves::Community;
pub use moves::{Act, Event, Illegal, Move, Post, PotName, read_chips};
pub use odds::Odds;
pub use position::Position;
pub use pots::{Pots, pots};
pub use public::{Phase, Player, PublicState, Street};
pub use rules::{AnteBy, Betting, Chips, MOST_SEATS, RICHEST, Rules};
pub use state::{Deal, Holdem};
pub use view::View;

use super::deal::{HIGHEST_TOTAL, Pack, check_totals_of};
use super::{Aim, BadDeal, DealPart, Feat, Game, GameId, Points, Rate, Seat, Setup};
use crate::cards::{CardSet, Rng};
use crate::poker::equity::BOARD;

impl Game for Holdem {
    const ID: GameId = GameId::Holdem;
    const AIM: Aim = Aim::MostPoints;
    const DEAL_FIELDS: &[&str] = &[
        "hands",
        "board",
        "stacks",
        "button",
        "blinds",
        "dead",
        "bonus",
        "free_folds",
        "second_board",
    ];
    const FEATS: &[Feat<Self>] = &[
        Feat {
            key: "entered",
            done_by: |deal, seat| {
                deal.did_before_flop(seat, |made| matches!(made, Move::Call | Move::Raise(_)))
            },
        },
        Feat {
            key: "raised",
            done_by: |deal, seat| deal.did_before_flop(seat, |made| matches!(made, Move::Raise(_))),
        },
        Feat { key: "faced_raise", done_by: |deal, seat| deal.answer_to_open(seat).is_some() },
        Feat {
            key: "three_bet",
            done_by: |deal, seat| matches!(deal.answer_to_open(seat), Some(Move::Raise(_))),
        },
        Feat { key: "showdown", done_by: Self::shows_down },
        Feat {
            key: "showdown_won",
            done_by: |deal, seat| deal.shows_down(seat) && deal.takes_a_pot(seat),
        },
    ];
    const RATES: &[Rate] = &[
        Rate { feat: "entered", among: None },
        Rate { feat: "raised", among: None },
        Rate { feat: "three_bet", among: Some("faced_raise") },
        Rate { feat: "showdown_won", among: Some("showdown") },
    ];

    type Rules = Rules;
    type Deal = Deal;
    type Move = Move;
    type Illegal = Illegal;
    type Event = Event;
    type View = View;
    type Match = standing::Standing;

    fn players(rules: &Rules) -> usize {
        rules.seats
    }

    fn big_blind(rules: &Rules) -> Option<Points> {
        Some(rules.big_blind)
    }

    fn is_played_under(deal: &Rules, rules: &Rules) -> bool {
        let &Rules { small_blind, big_blind, ante, .. } = rules;
        Rules { small_blind, big_blind, ante, ..*deal } == *rules
    }

    fn lone_deal(rules: &Rules, number: usize, rng: &mut Rng) -> Setup<Self> {
        let deal =
            Deal::shuffled(vec![rules.starting_chips(); rules.seats], number % rules.seats, rng);
        Setup { rules: rules.after_deals(0), deal, totals: Vec::new() }
    }

    fn start(Setup { rules, deal, totals }: &Setup<Self>) -> Result<Self, BadDeal> {
        let seats = deal.hands.len();
        if !(2..=MOST_SEATS).contains(&seats) {
            return Err(BadDeal::HandsCount { least: 2, most: MOST_SEATS, got: seats });
        }
        if deal.stacks.len() != seats {
            return Err(BadDeal::StacksCount { wanted: seats, got: deal.stacks.len() });
        }
        if let Some(&got) = deal.stacks.iter().find(|stack| !(1..=RICHEST).contains(stack)) {
            return Err(BadDeal::Stack { most: RICHEST, got });
        }
        if deal.button >= seats {
            return Err(BadDeal::NoSuchSeat(deal.button));
        }
        if rules.small_blind > rules.big_blind {
            return Err(BadDeal::BlindsReversed);
        }
        check_totals_of(seats, totals, -HIGHEST_TOTAL)?;
        deal.extras.check(seats)?;
        let mut pack = Pack::default();
        let mut hands = [CardSet::EMPTY; MOST_SEATS];
        for (seat, text) in deal.hands.iter().enumerate() {
            hands[seat] = pack.deal(DealPart::Hand(seat), text, 2)?.into_iter().collect();
        }
        let board = pack.deal(DealPart::Field("board"), &deal.board, BOARD)?;
        let second_board = match &deal.second_board {
            Some(text) => state::deal_second_board(&mut pack, &board, text)?,
            None => Community::new(),
        };
        let public = PublicState::post_with(rules, &deal.extras, &deal.stacks, deal.button).0;
        Ok(Self {
            rules: *rules,
            stacks: deal.stacks.clone(),
            hands,
            board: board.into_iter().collect(),
            second_board,
            extras: deal.extras.clone(),
            moves: Vec::new(),
            public,
        })
    }

    fn opening_events(&self) -> Vec<Event> {
        let posts =
            PublicState::post_with(&self.rules, &self.extras, &self.stacks, self.public.button).1;
        let bonus = (self.extras.bonus > 0).then_some(Event::Bonus(self.extras.bonus));
        bonus
            .into_iter()
            .chain(posts.into_iter().map(|(seat, post, chips)| Event::Posted { seat, post, chips }))
            .chain(self.ending())
            .collect()
    }

    fn seats(&self) -> usize {
        self.public.seats
    }

    fn to_move(&self) -> Option<Seat> {
        self.public.to_move()
    }

    fn play(&mut self, made: Move) -> Result<Vec<Event>, Illegal> {
        let seat = self.public.check(made)?;
        let street = self.public.street;
        let mut events = vec![Event::Acted { seat, act: self.public.act(seat, made) }];
        self.public.apply(seat, made);
        self.moves.push(made);
        events.extend(
            (self.public.street != street).then(|| Event::Dealt(self.board_on(self.public.street))),
        );
        events.extend(self.ending());
        Ok(events)
    }

    fn seen_by(event: &Event, _: Seat) -> Option<Event> {
        Some(event.clone())
    }

    fn view(&self, seat: Seat) -> View {
        let is_seen = |other| other == seat || self.shows_down(other);
        View {
            seat,
            rules: self.rules,
            stacks: self.stacks.clone(),
            moves: self.moves.clone(),
            public: self.public,
            board: self.board_on(self.public.street_dealt()),
            hands: std::array::from_fn(|other| {
                if is_seen(other) { self.hands[other] } else { CardSet::EMPTY }
            }),
            extras: self.extras.clone(),
            second_board: self
                .second_board
                .iter()
                .copied()
                .filter(|_| self.public.is_showdown())
                .collect(),
        }
    }

    fn muck(&self, deal: &mut serde_json::Value, seat: Seat) {
        let View { hands, board, .. } = self.view(seat);
        for other in (0..self.seats()).filter(|&other| hands[other].is_empty()) {
            deal["hands"][other].take();
        }
        deal["board"] = crate::cards::write_cards(board).into();
    }

    /// Of the raises, only the least and the greatest.
    fn legal(view: &View) -> Vec<Move> {
        let span = view.public.raise_span(view.seat).into_iter();
        let raises = span.flat_map(|span| [*span.start(), *span.end()]).map(Move::Raise);
        let all = [Move::Fold, Move::Check, Move::Call].into_iter().chain(raises);
        let mut legal = Vec::from_iter(all.filter(|&made| Self::allows(view, made)));
        legal.dedup();
        legal
    }

    fn allows(view: &View, made: Move) -> bool {
        view.public.check(made) == Ok(view.seat)
    }

    fn points(&self) -> Option<Vec<Points>> {
        let points = |seat| self.public.final_stack(seat, self.cards()) - self.stacks[seat];
        (self.public.phase == Phase::Over).then(|| (0..self.public.seats).map(points).collect())
    }

    /// The seats that are still in share what it has bet, and all others get their bets back.
    fn forfeit(&self, seat: Seat) -> Option<Vec<Points>> {
        let stake = self.stacks[seat] - self.public.players[seat].stack;
        if stake == 0 || self.public.phase == Phase::Over {
            return None;
        }
        let mut points = vec![0; self.public.seats];
        points[seat] = -stake;
        let count = self.public.rivals(seat).count() as Chips;
        for (rival, place) in self.public.rivals(seat).zip(0..) {
            points[rival] = stake / count + Chips::from(place < stake % count);
        }
        Some(points)
    }
}

//! Hearts.

mod matches;
pub mod moves;
mod penalties;
mod places;
pub mod rules;
mod score;
mod standing;
#[cfg(test)]
pub mod tests;
pub mod tricks;
mod unseen;
mod view;

use serde::{Deserialize, Serialize};

pub use moves::{Event, Illegal, Move};
pub use penalties::{JACK, PENALTIES, QUEEN, penalty_points};
pub use rules::{Direction, HAND, PASSED, Rules, SEATS};
pub use score::Score;
pub use standing::Standing;
pub use tricks::Trick;
pub use view::Phase;
pub use view::View;

use self::tricks::PublicState;
use super::deal::{HIGHEST_TOTAL, Pack, check_totals};
use super::{Aim, BadDeal, Feat, Game, GameId, Match, Points, Seat, Setup};
use crate::cards::{Card, CardSet, Rng};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    pub hands: [String; SEATS],
    pub pass: Direction,
}

#[derive(Clone, Debug)]
pub struct Hearts {
    /// The standing before this deal.
    standing: Standing,
    phase: Phase,
    hands: [CardSet; SEATS],
    passes: [CardSet; SEATS],
    public: PublicState,
    tricks: Vec<Trick>,
}

impl Hearts {
    fn pass(&mut self, seat: Seat, cards: CardSet) -> Result<Vec<Event>, Illegal> {
        if let Some(missing) = (cards - self.hands[seat]).first() {
            return Err(Illegal::NotHeld(missing));
        }
        if cards.len() != PASSED {
            return Err(Illegal::PassThree { got: cards.len() });
        }
        let direction = self.standing.pass;
        self.hands[seat] -= cards;
        self.passes[seat] = cards;
        self.phase = Phase::Passing { turn: seat + 1 };
        let mut events = vec![Event::Passed { seat, to: direction.receiver(seat), cards }];
        if seat + 1 == SEATS {
            for seat in 0..SEATS {
                let from = direction.giver(seat);
                self.hands[seat] |= self.passes[from];
                events.push(Event::Received { seat, from, cards: self.passes[from] });
            }
            self.begin_play();
        }
        Ok(events)
    }

    fn begin_play(&mut self) {
        self.public = PublicState::new(self.public.rules, &self.hands);
        self.phase = Phase::Playing;
    }

    fn play_card(&mut self, card: Card) -> Result<Vec<Event>, Illegal> {
        let seat = self.public.turn();
        let was_broken = self.public.broken;
        let was_decided = self.is_decided();
        self.public.check(self.hands[seat], card)?;
        self.hands[seat] = self.hands[seat].without(card);
        let finished = self.public.apply(card);
        let mut events = vec![Event::Played { seat, card }];
        events.extend((self.public.broken && !was_broken).then_some(Event::HeartsBroken));
        if let Some(trick) = finished {
            self.tricks.push(trick);
            events.push(Event::Won {
                seat: trick.winner(),
                points: self.public.rules.points(trick.set()),
            });
            if self.is_decided() && !was_decided {
                events.extend(self.public.shooter().map(|seat| Event::Moon { seat }));
                events.extend((!self.public.is_over()).then_some(Event::NoPointsLeft));
            }
        }
        if self.public.is_over() {
            self.phase = Phase::Over(Score::new(&self.public, self.standing.totals));
        }
        Ok(events)
    }
}

impl Game for Hearts {
    const ID: GameId = GameId::Hearts;
    const AIM: Aim = Aim::FewestPoints;
    const DEAL_FIELDS: &[&str] = &["hands", "pass", "leader"];
    const FEATS: &[Feat<Self>] = &[
        Feat { key: "moons", done_by: |deal, seat| deal.public.shooter() == Some(seat) },
        Feat { key: "queens", done_by: |deal, seat| deal.public.won[seat].contains(QUEEN) },
        Feat {
            key: "clean",
            done_by: |deal, seat| {
                deal.public.shooter().is_none() && !deal.public.won[seat].overlaps(PENALTIES)
            },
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
        let cycle = rules.passing.cycle();
        Standing { totals: [0; SEATS], pass: cycle[number % cycle.len()] }.next_deal(rules, rng)
    }

    fn start(Setup { rules, deal, totals }: &Setup<Self>) -> Result<Self, BadDeal> {
        let standing = Standing { totals: check_totals(totals, -HIGHEST_TOTAL)?, pass: deal.pass };
        if standing.finish(rules).is_some() {
            return Err(BadDeal::MatchOver);
        }
        if !rules.passing.cycle().contains(&deal.pass) {
            return Err(BadDeal::AgainstRules { field: "pass" });
        }
        let hands = Pack::default().deal_hands(&deal.hands, HAND)?;
        let mut hearts = Self {
            standing,
            phase: Phase::Passing { turn: 0 },
            hands,
            passes: Default::default(),
            // Who holds the two of clubs is not known to all until play begins.
            public: PublicState::new(*rules, &Default::default()),
            tricks: Vec::new(),
        };
        if deal.pass == Direction::Hold {
            hearts.begin_play();
        }
        Ok(hearts)
    }

    fn seats(&self) -> usize {
        SEATS
    }

    fn to_move(&self) -> Option<Seat> {
        self.phase.to_move(&self.public)
    }

    fn turn_brought_forward(&self, seat: Seat) -> Option<Self> {
        let is_to_come = matches!(self.phase, Phase::Passing { turn } if turn < seat);
        is_to_come.then(|| Self { phase: Phase::Passing { turn: seat }, ..self.clone() })
    }

    fn play(&mut self, made: Move) -> Result<Vec<Event>, Illegal> {
        match (self.phase, made) {
            (Phase::Over(_), _) => Err(Illegal::DealOver),
            (Phase::Passing { turn }, Move::Pass(cards)) => self.pass(turn, cards),
            (Phase::Passing { .. }, Move::Play(_)) => Err(Illegal::PassThree { got: 1 }),
            (Phase::Playing, Move::Pass(_)) => Err(Illegal::OneCard),
            (Phase::Playing, Move::Play(card)) => self.play_card(card),
        }
    }

    fn seen_by(event: &Event, viewer: Seat) -> Option<Event> {
        match *event {
            Event::Passed { seat, .. } | Event::Received { seat, .. } if seat != viewer => None,
            seen => Some(seen),
        }
    }

    fn view(&self, seat: Seat) -> View {
        let passing = matches!(self.phase, Phase::Passing { .. });
        View {
            seat,
            hand: self.hands[seat],
            passed: self.passes[seat],
            received: if passing {
                CardSet::EMPTY
            } else {
                self.passes[self.standing.pass.giver(seat)]
            },
            phase: self.phase,
            public: self.public,
            tricks: self.tricks.clone(),
            standing: self.standing,
        }
    }

    fn legal(view: &View) -> Vec<Move> {
        if view.is_passing() {
            moves::triples(view.hand).map(Move::Pass).collect()
        } else {
            view.playable().iter().map(Move::Play).collect()
        }
    }

    fn is_decided(&self) -> bool {
        self.public.is_decided()
    }

    /// It has the lead, and no card that can be beaten.
    fn can_claim(view: &View) -> bool {
        let is_to_lead = !view.playable().is_empty() && view.public.trick.top().is_none();
        is_to_lead && view.hand.iter().all(|card| !view.unseen().overlaps(CardSet::above(card)))
    }

    fn points(&self) -> Option<Vec<Points>> {
        match self.phase {
            Phase::Over(score) => Some(score.points.to_vec()),
            _ => None,
        }
    }
}

//! What the coach makes of the other hands.

use super::search::DoudizhuSearch;
use crate::bots::SearchContext;
use crate::bots::search::{mean, sample_worlds};
use crate::games::Seat;
use crate::games::doudizhu::{Hand, Rank, View, next};

/// The other two seats, in the order of play.
pub struct Beliefs(pub [Holder; 2]);

pub struct Holder {
    pub seat: Seat,
    /// The chance that it holds a bomb or the rocket.
    pub bomb: f32,
    /// The rank of its likeliest bomb, if it can have one.
    pub likeliest_bomb: Option<Rank>,
    /// For each of [`Beliefs::BIG_CARDS`], the chance that it holds one or more.
    pub big_cards: [f32; 4],
}

impl Beliefs {
    pub const BIG_CARDS: [Rank; 4] = [Rank::BIG_JOKER, Rank::SMALL_JOKER, Rank::TWO, Rank::ACE];

    pub(super) fn of(view: &View, context: &SearchContext) -> Self {
        let worlds = sample_worlds(&DoudizhuSearch::for_expert(view), context);
        let holder = |seat: Seat| {
            let chance =
                |is_so: &dyn Fn(Hand) -> bool| mean(&worlds, |it| is_so(it.hands[seat]).into());
            let bombs = Rank::all().map(|rank| (rank, chance(&|hand| hand.count(rank) == 4)));
            let likeliest = bombs.filter(|it| it.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1));
            Holder {
                seat,
                bomb: chance(&|hand| hand.bombs() > 0),
                likeliest_bomb: likeliest.map(|it| it.0),
                big_cards: Self::BIG_CARDS.map(|rank| chance(&|hand| hand.count(rank) > 0)),
            }
        };
        Self([next(view.seat), next(next(view.seat))].map(holder))
    }
}

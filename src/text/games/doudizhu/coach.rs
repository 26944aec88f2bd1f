//! The coach of Dou Dizhu in words.

use super::cards;
use crate::bots::doudizhu::concepts::{
    NEARLY_OUT, broken, cards_of, controls, lowest_kept, nearest_enemy, partner,
};
use crate::bots::doudizhu::partition::fewest_plays;
use crate::bots::doudizhu::{Beliefs, Concept};
use crate::games::doudizhu::{Combo, Doudizhu, Hand, Move, Rank, View};
use crate::text::layout::{capitalised, closed_up};
use crate::text::teacher::{Details, Pair};
use crate::text::{Cast, Entry, Grid, Narrator, Teacher, Words, percent, say};

impl Teacher for Doudizhu {
    fn mention(made: Move, view: &View, words: Words) -> String {
        let name = Self::move_name(made, view, words);
        let bid = if let Move::Bid(bid) = made { bid } else { 0 };
        say!(words, "doudizhu-mention", word = made.word(), bid, name)
    }

    fn details(
        concept: Concept,
        pair @ &Pair { view, cast, .. }: &Pair<'_, Self>,
        details: &mut Details,
    ) {
        let words = cast.words;
        let hand = view.hand();
        let moves = pair.moves();
        let [own, better] = moves.map(cards_of);
        let seat = match concept {
            Concept::FeedsPartner | Concept::Overtakes => partner(view),
            _ => nearest_enemy(view),
        };
        if let Some(seat) = seat {
            details.set("who", cast.name(seat).to_owned());
            details.set("left", view.public.cards[seat]);
            let [made, best] = [own, better].map(|it| Combo::read(it, &view.public.rules));
            let contest = match moves[1] {
                Move::Pass => "partner",
                _ if made.zip(best).is_some_and(|(made, best)| made.beats(best)) => "patient",
                _ if view.public.cards[seat] <= NEARLY_OUT => "urgent",
                _ => "other",
            };
            details.set("contest", contest);
        }
        if let Some(mut ranks) = lowest_kept(moves) {
            ranks.sort();
            let [lower, higher] = ranks;
            details.set("lower", cards::rank(lower, words));
            details.set("higher", cards::rank(higher, words));
        }
        let is_chain = Combo::read(own, &view.public.rules).is_some_and(|play| play.length() > 1);
        details.set("can_wait", u8::from(is_chain && (hand - better).contains(own)));
        let strong = controls(hand) + (hand - controls(hand)).among(hand.exactly(4));
        // Set apart, or a two beside a joker would read as their number.
        let listed = |named: Hand, write: fn(Hand, Words) -> String| {
            let (jokers, plain) = named.cards().partition::<Vec<_>, _>(|&it| it > Rank::TWO);
            let plain = (!plain.is_empty()).then(|| write(named.less(Hand::ROCKET), words));
            let jokers = jokers.into_iter().map(|it| cards::rank(it, words));
            words.list(plain.into_iter().chain(jokers))
        };
        let named = match concept {
            Concept::BreaksChain => {
                listed(broken(view, moves).map_or(Hand::EMPTY, |play| play.cards), cards::hand)
            }
            Concept::Control => listed(controls(own.less(better)), cards::hand),
            _ => listed(strong, cards::assets),
        };
        details.optional("cards", named);
        if !view.public.is_playing() {
            details.set("plays", fewest_plays(hand, &view.public.rules).len());
        }
        let [own_wins, wins] = pair.outcome("win");
        details.set("is_losing", u8::from(own_wins < 0.5));
        details.set("own_wins", percent(own_wins.into()));
        details.set("wins", percent(wins.into()));
    }

    fn grid(Beliefs(holders): &Beliefs, view: &View, cast: &Cast) -> Option<Grid> {
        /// From this chance up, a bomb is worth naming.
        const WORTH_FEARING: f32 = 0.1;
        let words = cast.words;
        let unseen = view.unseen();
        let big = Beliefs::BIG_CARDS.into_iter().enumerate().filter(|it| unseen.count(it.1) > 0);
        let rows = holders.iter().map(|holder| {
            let chances =
                [holder.bomb].into_iter().chain(big.clone().map(|it| holder.big_cards[it.0]));
            (cast.name(holder.seat).into(), chances.map(Entry::Chance).collect())
        });
        let bombs = holders.iter().filter(|it| it.bomb >= WORTH_FEARING).filter_map(|holder| {
            let rank = cards::rank(holder.likeliest_bomb?, words);
            Some(closed_up(&say!(
                words,
                "doudizhu-grid-likeliest",
                who = cast.name(holder.seat),
                rank
            )))
        });
        let ranks = big.clone().map(|it| capitalised(cards::rank(it.1, words)));
        Some(Grid {
            title: say!(words, "doudizhu-grid-title"),
            headings: [say!(words, "doudizhu-grid-bomb")].into_iter().chain(ranks).collect(),
            rows: rows.collect(),
            legend: None,
            notes: bombs.collect(),
        })
    }
}

//! The coach of Gin Rummy in words.

use crate::bots::gin::concepts::{awaited_by, gin_outs, high_cards, outs, outs_of};
use crate::bots::gin::{Beliefs, Concept};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::games::gin::melds::{Spread, in_order, loose, neighbours};
use crate::games::gin::{Gin, Move, View};
use crate::text::layout::{capitalised, closed_up};
use crate::text::teacher::{Details, Pair};
use crate::text::{Cast, Entry, Grid, Teacher, Words, percent, say};

fn thrown(made: Move) -> CardSet {
    match made {
        Move::Discard(card) | Move::Knock(card) => CardSet::of(card),
        _ => CardSet::EMPTY,
    }
}

/// The cards that one of `cards` is melded with in a hand.
fn partners(cards: CardSet, hand: CardSet) -> CardSet {
    let melds = Spread::best(hand).melds().into_iter().map(|meld| meld.cards);
    melds.filter(|meld| meld.overlaps(cards)).flatten().collect::<CardSet>() - cards
}

fn ace_low() -> impl Iterator<Item = Rank> {
    [Rank::ACE].into_iter().chain(Rank::all().filter(|&rank| rank != Rank::ACE))
}

impl Teacher for Gin {
    fn mention(made: Move, view: &View, words: Words) -> String {
        let (key, cards) = match made {
            Move::Pass => ("gin-mention-pass", CardSet::EMPTY),
            Move::Draw => ("gin-mention-draw", CardSet::EMPTY),
            Move::BigGin => ("gin-move-big-gin", CardSet::EMPTY),
            Move::Take => ("gin-mention-take", view.public.upcard().into()),
            Move::Discard(_) => ("gin-mention-discard", thrown(made)),
            Move::Knock(_) => ("gin-mention-knock", thrown(made)),
        };
        say!(words, key, card = words.cards(cards))
    }

    fn details(
        concept: Concept,
        pair @ &Pair { view, cast, .. }: &Pair<'_, Self>,
        details: &mut Details,
    ) {
        let listed = |cards| cast.words.cards(in_order(cards));
        let [own, better] = pair.moves().map(thrown);
        let [kept, best_kept] = [own, better].map(|card| view.hand - card);
        let upcard = CardSet::from(view.public.upcard());
        let cards = match concept {
            Concept::Meld => partners(own, best_kept),
            Concept::Feeds => neighbours(own) & view.opponent().took,
            Concept::DeadDraw => better.iter().flat_map(|it| awaited_by(it, kept) - kept).collect(),
            Concept::GinOuts => gin_outs(view, best_kept),
            Concept::Outs => outs(view, best_kept) - outs(view, kept),
            Concept::CardOuts => own.iter().flat_map(|it| outs_of(view, best_kept, it)).collect(),
            Concept::HighCards => high_cards(kept),
            Concept::MissedTake => partners(upcard, view.hand | upcard),
            Concept::TakeOuts if pair.best.choice == Move::Take => {
                neighbours(upcard) & loose(view.hand)
            }
            _ => CardSet::EMPTY,
        };
        details.optional("cards", listed(cards));
        details.set("card", listed(if better.is_empty() { upcard } else { better }));
        details.set("own_card", listed(own));
        let shunned = view.opponent().threw | view.opponent().refused;
        let of_its_rank =
            better.iter().flat_map(|it| CardSet::of_rank(it.rank()).without(it) & shunned);
        details.optional("shunned", listed(of_its_rank.collect()));
        details.set("who", cast.name(1 - view.seat).to_owned());
        details.set("turns", view.opponent().turns);
        details.set("own", view.standing.totals[view.seat]);
        details.set("other", view.standing.totals[1 - view.seat]);
        let knock = if matches!(pair.made.choice, Move::Knock(_)) { kept } else { best_kept };
        details.set("deadwood", Spread::best(knock).deadwood());
        details.set("outs", gin_outs(view, best_kept).len());
    }

    fn grid(beliefs: &Beliefs, view: &View, cast: &Cast) -> Option<Grid> {
        /// From these chances up a card is named as held, or as wanted.
        const LIKELY: f32 = 0.5;
        const DANGEROUS: f32 = 0.25;
        let words = cast.words;
        let who = cast.name(1 - view.seat);
        let entry = |card: Card| match beliefs.holds.iter().find(|it| it.0 == card) {
            Some(&(_, chance)) => Entry::Chance(chance),
            None if view.hand.contains(card) => Entry::Known('●', say!(words, "gin-grid-yours")),
            None if view.opponent().took.contains(card) => {
                Entry::Known('■', say!(words, "gin-grid-taken"))
            }
            None => Entry::Known('·', say!(words, "gin-grid-dead")),
        };
        let row = |suit: Suit| {
            let name = if words.is_spoken() {
                capitalised(words.suit(suit))
            } else {
                suit.symbol().into()
            };
            (name, ace_low().map(|rank| entry(Card::new(rank, suit))).collect())
        };

        let likely = beliefs.holds.iter().filter(|it| it.1 >= LIKELY).map(|it| it.0);
        let held = view.opponent().took | likely.collect();
        let mut wanted = Vec::from_iter(beliefs.wants.iter().filter(|it| it.1 >= DANGEROUS));
        wanted.sort_by(|a, b| b.1.total_cmp(&a.1));
        let wanted = words.list(wanted.iter().take(4).map(|&&(card, chance)| {
            say!(words, "named-total", who = words.card(card), points = percent(chance.into()))
        }));
        let notes = [
            (!held.is_empty()).then(|| {
                say!(words, "gin-grid-collects", who, cards = words.cards(in_order(held)))
            }),
            (!wanted.is_empty()).then(|| say!(words, "gin-grid-wants", who, cards = wanted)),
            Some(say!(words, "gin-grid-deadwood", who, deadwood = beliefs.deadwood.round())),
        ];
        Some(Grid {
            title: closed_up(&say!(words, "gin-grid-title", who)),
            headings: ace_low().map(|rank| words.rank(rank)).collect(),
            rows: Suit::ALL.into_iter().rev().map(row).collect(),
            legend: Some(say!(words, "gin-grid-legend")),
            notes: notes.iter().flatten().map(|it| closed_up(it)).collect(),
        })
    }

    fn match_score(view: &View, cast: &Cast) -> Option<String> {
        let totals = view.standing.totals;
        (totals != [0; 2]).then(|| cast.scores(0..2, |seat| totals[seat]))
    }

    fn recap(view: &View, words: Words) -> Option<String> {
        let buried = view.public.discards - view.public.upcard().into();
        (!buried.is_empty()).then(|| say!(words, "gin-recap", cards = words.in_brief(buried)))
    }
}

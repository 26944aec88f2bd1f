//! The coach of Hearts in words.

use crate::bots::hearts::concepts::{
    bare_honours, beaten_by, cards_of, exits, guards, high_spades, kept, low_cards, shortened,
    shown_out, voids,
};
use crate::bots::hearts::{Beliefs, Concept};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::games::hearts::{Hearts, Move, QUEEN, SEATS, View, penalty_points};
use crate::text::teacher::{Details, Pair};
use crate::text::{Cast, Entry, Grid, Teacher, Words, say};

impl Teacher for Hearts {
    fn mention(made: Move, _: &View, words: Words) -> String {
        let key = match made {
            Move::Pass(_) => "hearts-mention-pass",
            Move::Play(_) => "hearts-mention-play",
        };
        say!(words, key, cards = words.cards(cards_of(made)))
    }

    fn details(
        concept: Concept,
        pair @ &Pair { view, cast, .. }: &Pair<'_, Self>,
        details: &mut Details,
    ) {
        let words = cast.words;
        let public = &view.public;
        let [own, better] = pair.moves().map(cards_of);
        let [left, best_left] = pair.moves().map(|made| kept(view, made));
        let suit_of = |cards: CardSet| cards.first().map_or(Suit::Clubs, |card| card.suit());
        let cards = match concept {
            Concept::HighSpades => high_spades(view, left) - best_left,
            Concept::Guards => high_spades(view, left),
            Concept::Exit => exits(view, best_left) - left,
            Concept::BareHonours => bare_honours(left),
            Concept::Moon => (own - better).iter().filter(|it| it.rank() >= Rank::JACK).collect(),
            Concept::LowCards => low_cards(best_left) - left,
            _ => better - own,
        };
        let suit = match concept {
            Concept::Void => {
                let before = voids(view, left);
                let new = voids(view, best_left).into_iter().find(|it| !before.contains(it));
                new.unwrap_or(Suit::Clubs)
            }
            Concept::ShortSuit => shortened(view, pair.moves()).unwrap_or(Suit::Clubs),
            Concept::IntoVoid => suit_of(own),
            _ => suit_of(better),
        };
        let receiver = view.standing.pass.receiver(view.seat);
        let seats = match concept {
            Concept::IntoVoid => shown_out(view, suit),
            Concept::Moon => Vec::from_iter(public.sole_taker().filter(|&it| it != view.seat)),
            _ => Vec::from_iter((view.passed - public.played).contains(QUEEN).then_some(receiver)),
        };
        details.optional("who", words.names(seats.iter().map(|&seat| cast.name(seat))));
        details.optional("cards", words.cards(cards));
        details.set("card", words.cards(own - better));
        details.set("suit", words.suit(suit));
        let beats = |cards: CardSet| {
            let count = cards.first().map_or(0, |card| beaten_by(view, card));
            let out = view.unseen().in_suit(suit_of(cards)).len();
            let share = if count == 0 {
                "none"
            } else if count == out {
                "all"
            } else {
                "some"
            };
            say!(words, "hearts-beats", share, count, out, suit = words.suit(suit_of(cards)))
        };
        details.set("beats", beats(better));
        details.set("own_beats", beats(own));
        let is_top = |card: Card| !view.unseen().overlaps(CardSet::above(card));
        let is_lead = !view.is_passing() && public.trick.top().is_none();
        details.set("leads_top", u8::from(is_lead && own.iter().all(is_top)));
        details.set(
            "keeps_top",
            u8::from(!view.is_passing() && better.iter().all(is_top) && !own.iter().all(is_top)),
        );
        details.set("guards", guards(left).len());
        details.set("taken", seats.first().map_or(0, |&seat| penalty_points(public.won[seat])));
        details.set("score", cast.scores(0..SEATS, |seat| view.standing.totals[seat]));
    }

    fn grid(Beliefs(rivals): &Beliefs, view: &View, cast: &Cast) -> Option<Grid> {
        let words = cast.words;
        let is_at_large = view.unseen().contains(QUEEN);
        let void = |suit: Suit| {
            let suit = if words.is_spoken() { words.suit(suit) } else { suit.symbol().into() };
            say!(words, "hearts-grid-void", suit)
        };
        let queen = is_at_large.then(|| words.card(QUEEN));
        let rows = rivals.iter().map(|rival| {
            let chances = is_at_large.then_some(rival.queen).into_iter().chain(rival.voids);
            (cast.name(rival.seat).into(), chances.map(Entry::Chance).collect())
        });
        let passed = view.passed - view.public.played;
        let who = cast.name(view.standing.pass.receiver(view.seat));
        let note = say!(words, "hearts-grid-passed", who, cards = words.cards(passed));
        (!rivals.is_empty()).then(|| Grid {
            title: say!(words, if is_at_large { "hearts-grid-title" } else { "hearts-grid-voids" }),
            headings: queen.into_iter().chain(Suit::ALL.map(void)).collect(),
            rows: rows.collect(),
            legend: None,
            notes: (!passed.is_empty())
                .then_some(note)
                .into_iter()
                .chain(Self::recap(view, words))
                .collect(),
        })
    }

    fn match_score(view: &View, cast: &Cast) -> Option<String> {
        let totals = view.standing.totals;
        (totals != [0; SEATS]).then(|| cast.scores(0..SEATS, |seat| totals[seat]))
    }

    /// Whichever are fewer: the cards that are gone, or those still out.
    fn recap(view: &View, words: Words) -> Option<String> {
        let gone = view.public.played - view.public.trick.set();
        let (key, cards) = match view.unseen() {
            out if out.len() < gone.len() => ("hearts-recap-out", out),
            _ => ("hearts-recap-gone", gone),
        };
        (!cards.is_empty()).then(|| say!(words, key, cards = words.in_brief(cards)))
    }
}

//! Hearts in words.

mod coach;

use crate::cards::{Card, CardSet, Suit};
use crate::games::Game;
use crate::games::hearts::{
    Direction, Event, Hearts, Illegal, JACK, Move, PASSED, Phase, QUEEN, SEATS, Trick, View,
};
use crate::text::catalogue::in_both_languages;
use crate::text::{Cast, Narrator, Words, padded, say, signed_points};

impl Narrator for Hearts {
    const RULES_PAGE: [&str; 2] = in_both_languages!("hearts.md");
    const MOVE_WORDS: &[(&str, &str)] = &[("hearts-type-move", "")];

    fn move_name(made: Move, _: &View, words: Words) -> String {
        match made {
            Move::Pass(cards) => words.cards(cards),
            Move::Play(card) => words.card(card),
        }
    }

    fn refusal(fault: &Illegal, words: Words) -> String {
        match *fault {
            Illegal::DealOver => say!(words, "refused-deal-over"),
            Illegal::PassThree { got } => say!(words, "hearts-refused-pass", got),
            Illegal::OneCard => say!(words, "hearts-refused-one-card"),
            Illegal::NotHeld(card) => say!(words, "refused-not-held", card = words.card(card)),
            Illegal::OpenWithTwoOfClubs => say!(words, "hearts-refused-opening"),
            Illegal::FollowSuit(suit) => {
                say!(words, "hearts-refused-follow", suit = words.suit(suit))
            }
            Illegal::NoPointsOnFirstTrick => say!(words, "hearts-refused-first-trick"),
            Illegal::HeartsNotBroken => say!(words, "hearts-refused-unbroken"),
            Illegal::QueenWaitsForHearts => say!(words, "hearts-refused-queen"),
        }
    }

    fn event(event: &Event, cast: &Cast) -> String {
        let words = cast.words;
        match *event {
            Event::Passed { to, cards, .. } => {
                say!(words, "hearts-passed", who = cast.name(to), cards = words.cards(cards))
            }
            Event::Received { from, cards, .. } => {
                say!(words, "hearts-received", who = cast.name(from), cards = words.cards(cards))
            }
            Event::Played { seat, card } => {
                say!(words, "hearts-played", who = cast.name(seat), card = words.card(card))
            }
            Event::HeartsBroken => say!(words, "hearts-broken"),
            Event::Won { seat, points } => say!(words, "hearts-won", who = cast.name(seat), points),
            Event::Moon { seat } => say!(words, "hearts-moon", who = cast.name(seat)),
            Event::NoPointsLeft => say!(words, "hearts-no-points-left"),
        }
    }

    /// A trick is one entry: its number, its cards as they fell, and who took it.
    fn log(events: &[Event], cast: &Cast) -> Vec<String> {
        let words = cast.words;
        let (mut entries, mut cards, mut trick) = (Vec::new(), Vec::new(), 1);
        let row = |trick: usize, cards: &[Card]| {
            format!("{trick:>2} {}", words.cards(cards.iter().copied()))
        };
        for event in events {
            match *event {
                Event::Played { card, .. } => cards.push(card),
                Event::HeartsBroken => {}
                Event::Won { seat, points } => {
                    let points = if points == 0 { String::new() } else { signed_points(points) };
                    let entry =
                        format!("{} {} {points}", padded(&row(trick, &cards), 15), cast.name(seat));
                    entries.push(entry.trim_end().into());
                    (cards, trick) = (Vec::new(), trick + 1);
                }
                _ => entries.push(Self::event(event, cast)),
            }
        }
        entries.extend((!cards.is_empty()).then(|| row(trick, &cards)));
        entries
    }

    fn clock(view: &View) -> Option<(&'static str, usize)> {
        Some(("hearts-axis", view.public.tricks_done + usize::from(!view.is_passing())))
    }

    fn prompt(view: &View, cast: &Cast) -> String {
        let words = cast.words;
        let pass = view.standing.pass;
        match view.public.trick.top().map(|top| top.suit()) {
            _ if view.is_passing() => say!(
                words,
                "hearts-prompt-pass",
                direction = pass.key(),
                who = cast.name(pass.receiver(view.seat))
            ),
            None if view.tricks.is_empty() => {
                say!(words, "hearts-prompt-open", card = words.cards(view.playable()))
            }
            None if Self::can_claim(view) => say!(words, "hearts-prompt-claim"),
            None => say!(words, "hearts-prompt-lead"),
            Some(led) if view.hand.in_suit(led).is_empty() => {
                say!(words, "hearts-prompt-discard", suit = words.suit(led))
            }
            Some(led) => say!(words, "hearts-prompt-follow", suit = words.suit(led)),
        }
    }

    fn typing_hint(view: &View, words: Words) -> String {
        let playable = view.playable();
        if view.is_passing() {
            return say!(
                words,
                "hearts-hint-pass",
                cards = Words::typed(view.hand.iter().take(PASSED))
            );
        }
        // The prompt has said which suit must be followed.
        let follows = view
            .public
            .trick
            .top()
            .is_some_and(|top| playable.overlaps(CardSet::of_suit(top.suit())));
        let barred = Some(view.hand - playable)
            .filter(|it| !it.is_empty() && !follows && playable.len() > 1);
        let only = barred.map(|cards| {
            match (cards.overlaps(CardSet::of_suit(Suit::Hearts)), cards.contains(QUEEN)) {
                (true, false) => say!(words, "hearts-hint-no-heart"),
                (false, _) => say!(words, "hearts-hint-no-queen"),
                (true, true) => say!(words, "hearts-hint-no-penalty"),
            }
        });
        words.sentences(only.into_iter().chain([say!(
            words,
            "hint-card",
            card = Words::typed(playable.first())
        )]))
    }

    fn hand(view: &View, words: Words) -> String {
        say!(words, "your-hand", cards = words.sentences(words.by_suit(view.hand)))
    }

    fn table(view: &View, cast: &Cast) -> Vec<String> {
        let words = cast.words;
        let public = &view.public;
        let plays = |key, trick: &Trick| {
            let play = |(seat, card)| {
                say!(words, "hearts-table-play", who = cast.name(seat), card = words.card(card))
            };
            (!trick.cards().is_empty())
                .then(|| say!(words, key, plays = words.list(trick.plays().map(play))))
        };
        let taken = cast.scores(0..SEATS, |seat| public.rules.points(public.won[seat]));
        let lines = [
            plays("hearts-table-trick", &public.trick),
            view.tricks.last().and_then(|trick| plays("hearts-table-last", trick)),
            Some(say!(words, "hearts-table-points", points = taken)),
            Some(if public.broken {
                say!(words, "hearts-broken")
            } else {
                say!(words, "hearts-table-unbroken")
            }),
            (!public.played.contains(QUEEN)).then(|| say!(words, "hearts-table-queen")),
            (view.standing.pass == Direction::Hold && view.tricks.is_empty())
                .then(|| say!(words, "hearts-table-hold")),
        ];
        lines.into_iter().flatten().collect()
    }

    fn result(view: &View, cast: &Cast) -> Vec<String> {
        let (Phase::Over(score), words) = (view.phase, cast.words) else { return Vec::new() };
        let taker = |card| (0..SEATS).find(|&seat| view.public.won[seat].contains(card));
        let took = |card| {
            Some(say!(
                words,
                "hearts-result-took",
                who = cast.name(taker(card)?),
                card = words.card(card)
            ))
        };
        let first = match score.shooter {
            Some(seat) if score.subtracted => {
                Some(say!(words, "hearts-result-moon-subtract", who = cast.name(seat)))
            }
            Some(seat) => Some(say!(words, "hearts-result-moon-add", who = cast.name(seat))),
            None => took(QUEEN),
        };
        let points = cast.scores(0..SEATS, |seat| score.points[seat]);
        let points = say!(words, "hearts-table-points", points);
        let rules = &view.public.rules;
        let totals = score.added_to(view.standing.totals);
        let plays_on = totals.iter().any(|&total| total >= rules.target)
            && rules.has_won(totals, view.seat).is_none();
        first
            .into_iter()
            .chain(took(JACK).filter(|_| rules.jack_of_diamonds))
            .chain(plays_on.then(|| say!(words, "hearts-result-tie")))
            .chain([points])
            .collect()
    }
}

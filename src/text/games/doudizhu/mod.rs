//! Dou Dizhu in words.

pub mod cards;
mod coach;

use crate::bots::doudizhu::planning::suggestions;
use crate::cards::{BadCards, tidy};
use crate::games::doudizhu::{
    Combo, Doudizhu, Event, Flaw, Hand, Illegal, Kind, Move, Phase, PublicState, Rank, SEATS, View,
    next, read_typed,
};
use crate::games::{BadMove, Points, Seat};
use crate::store::General;
use crate::text::catalogue::in_both_languages;
use crate::text::narrator::read_move;
use crate::text::{Cast, Narrator, Words, say};

impl Narrator for Doudizhu {
    const RULES_PAGE: [&str; 2] = in_both_languages!("doudizhu.md");
    const MOVE_WORDS: &[(&str, &str)] = &[
        ("doudizhu-type-pass", "pass"),
        ("doudizhu-type-call", "call"),
        ("doudizhu-type-rob", "rob"),
        ("doudizhu-type-double", "double"),
        ("doudizhu-type-redouble", "redouble"),
    ];

    /// In the auction a bare number is a bid.
    fn read(typed: &str, view: &View) -> Result<Move, BadMove> {
        let is_bidding = matches!(view.public.phase, Phase::Auction { .. });
        let spelt = |bid: &u8| {
            Words::spellings(&format!("doudizhu-type-bid{bid}"))
                .contains(&tidy(typed).replace(' ', ""))
        };
        let text = tidy(typed);
        let mut play_words = Words::spellings("doudizhu-type-play").into_iter();
        let cards = play_words.find_map(|word| text.strip_prefix(&word)).unwrap_or(&text);
        match (1..=3).find(spelt).filter(|_| is_bidding) {
            Some(bid) => Ok(Move::Bid(bid)),
            None => match (read_move::<Self>(typed), read_typed(cards, view.hand())) {
                (_, Ok(cards)) if view.public.is_playing() && !cards.is_empty() => {
                    Ok(Move::Play(cards))
                }
                (Ok(Move::Play(_)) | Err(BadMove::Cards(_)), cards) => Ok(Move::Play(cards?)),
                (word, _) => word,
            },
        }
    }

    fn read_unseen(typed: &str, view: &View) -> Result<Move, BadMove> {
        Self::read(typed, &View { hands: [Hand::PACK; 3], ..view.clone() })
    }

    fn read_dealt(typed: &str, wanted: usize) -> Result<String, BadCards> {
        let cards = read_typed(typed, Hand::PACK)?;
        let got = cards.len();
        (got == wanted).then(|| cards.to_string()).ok_or(BadCards::Count { wanted, got })
    }

    fn move_name(made: Move, view: &View, words: Words) -> String {
        match made {
            Move::Play(hand) => Combo::read(hand, &Default::default())
                .map_or_else(|| cards::hand(hand, words), |play| cards::cards(play, words)),
            Move::Bid(bid) => say!(words, "doudizhu-bid", bid),
            _ => word(made, view.public.phase, words),
        }
    }

    fn refusal(fault: &Illegal, words: Words) -> String {
        match *fault {
            Illegal::DealOver => say!(words, "refused-deal-over"),
            Illegal::NotToBeSaid(None) => say!(words, "doudizhu-refused-in-play"),
            Illegal::NotToBeSaid(Some(offer)) => {
                say!(words, "doudizhu-refused-now", offer = offer.word())
            }
            Illegal::BidAbove(stake) => say!(words, "doudizhu-refused-bid", least = stake + 1),
            Illegal::MustLead => say!(words, "doudizhu-refused-lead"),
            Illegal::NotHeld { rank, held } => {
                say!(words, "move-too-few", rank = cards::rank(rank, words), held)
            }
            Illegal::NoPlay(flaw) => say!(words, flaw_key(flaw)),
            Illegal::TooLow { table } => {
                say!(words, "doudizhu-refused-low", table = cards::play(table, words))
            }
            Illegal::Unlike { table, .. } if table.kind == Kind::Rocket => {
                say!(words, "doudizhu-refused-rocket")
            }
            Illegal::Unlike { own, table } if own.kind == table.kind => {
                say!(words, "doudizhu-refused-length", wanted = table.size(), got = own.size())
            }
            Illegal::Unlike { own, table } => {
                say!(
                    words,
                    "doudizhu-refused-kind",
                    own = cards::kind(own.kind, words),
                    table = cards::kind(table.kind, words)
                )
            }
        }
    }

    fn event(event: &Event, cast: &Cast) -> String {
        let words = cast.words;
        match *event {
            Event::Said { seat, made, phase } => {
                let bid = if let Move::Bid(bid) = made { bid } else { 0 };
                say!(
                    words,
                    "doudizhu-said",
                    who = cast.name(seat),
                    word = word_key(made, phase),
                    bid
                )
            }
            Event::AllPassed => say!(words, "doudizhu-all-passed"),
            Event::Landlord { seat, stake } => {
                say!(words, "doudizhu-landlord", who = cast.name(seat), stake)
            }
            Event::Kitty { seat, cards } => {
                say!(
                    words,
                    "doudizhu-kitty",
                    who = cast.name(seat),
                    cards = cards::hand(cards, words)
                )
            }
            Event::Played { seat, combo } => {
                say!(
                    words,
                    "doudizhu-played",
                    who = cast.name(seat),
                    play = cards::play(combo, words)
                )
            }
            Event::Passed { seat } => {
                say!(words, "doudizhu-said", who = cast.name(seat), word = "pass", bid = 0)
            }
            Event::NearlyOut { seat, cards } => {
                say!(words, "doudizhu-nearly-out", who = cast.object(seat), cards)
            }
            Event::Out { seat, is_landlord } => {
                say!(words, "doudizhu-out", who = cast.name(seat), side = side_key(is_landlord))
            }
            Event::Spring { by_landlord } => {
                say!(words, "doudizhu-spring", side = side_key(by_landlord))
            }
        }
    }

    fn prompt(view: &View, cast: &Cast) -> String {
        let words = cast.words;
        let public = &view.public;
        if let Some(offer) = public.offers().next() {
            return say!(words, "doudizhu-prompt-say", offer = offer.word(), stake = public.stake);
        }
        let Some((seat, table)) = public.last.filter(|&(seat, _)| seat != view.seat) else {
            return say!(words, "doudizhu-prompt-lead");
        };
        let key = match () {
            () if suggestions(view.hand(), Some(table), &public.rules).is_empty() => {
                "doudizhu-prompt-stuck"
            }
            () if public.are_allies(seat, view.seat) => "doudizhu-prompt-partner",
            () => "doudizhu-prompt-beat",
        };
        say!(words, key, who = cast.name(seat), play = cards::play(table, words))
    }

    fn typing_hint(view: &View, words: Words) -> String {
        let public = &view.public;
        if let Some(offer) = public.offers().next() {
            return say!(
                words,
                "doudizhu-hint-say",
                offer = offer.word(),
                least = public.stake + 1
            );
        }
        let cheapest =
            suggestions(view.hand(), public.to_beat(), &public.rules).first().map(|play| {
                let typed = |rank: Rank| {
                    rank.in_pack().map_or_else(|| cards::rank(rank, words), |it| it.label().into())
                };
                Vec::from_iter(play.laid_out().map(typed)).join(" ")
            });
        match (cheapest, public.to_beat()) {
            (None, _) => say!(words, "doudizhu-hint-pass"),
            (Some(cards), None) => say!(words, "doudizhu-hint-lead", cards),
            (Some(cards), Some(_)) => say!(words, "doudizhu-hint-follow", cards),
        }
    }

    fn hand(view: &View, words: Words) -> String {
        say!(words, "doudizhu-hand", cards = cards::hand(view.hand(), words))
    }

    fn table(view: &View, cast: &Cast) -> Vec<String> {
        let words = cast.words;
        let public = &view.public;
        let Some(landlord) = public.landlord() else {
            return vec![say!(words, "doudizhu-table-auction", stake = public.stake)];
        };
        let counts = cast.scores(0..SEATS, |seat| public.cards[seat] as Points);
        let last =
            public.last.map(|(seat, combo)| Self::event(&Event::Played { seat, combo }, cast));
        let lines = [
            Some(say!(
                words,
                "doudizhu-table-landlord",
                who = cast.name(landlord),
                stake = public.stake,
                multiplier = public.multiplier()
            )),
            public.is_playing().then(|| {
                say!(words, "doudizhu-table-kitty", cards = cards::hand(view.kitty, words))
            }),
            Some(say!(words, "doudizhu-table-counts", counts)),
            last,
        ];
        lines.into_iter().flatten().collect()
    }

    fn aid(view: &View, general: &General, &Cast { words, .. }: &Cast) -> Option<String> {
        (general.card_counter && view.public.is_playing()).then(|| {
            say!(words, "doudizhu-table-unseen", cards = cards::hand(view.unseen(), words))
        })
    }

    fn result(view: &View, cast: &Cast) -> Vec<String> {
        let words = cast.words;
        let public = &view.public;
        if !matches!(public.phase, Phase::Over { .. }) {
            return Vec::new();
        }
        let left = (0..SEATS).filter(|&seat| public.cards[seat] > 0).map(|seat| {
            say!(
                words,
                "doudizhu-left",
                who = cast.name(seat),
                cards = cards::hand(view.hands[seat], words)
            )
        });
        let points = cast.scores(0..SEATS, |seat| public.points()[seat]);
        let points = say!(words, "deal-points", points);
        left.chain(reckoning(public, cast)).chain([points]).collect()
    }
}

pub fn side_key(is_landlord: bool) -> &'static str {
    if is_landlord { "landlord" } else { "peasant" }
}

/// Chinese has a word for each kind of pass.
fn word_key(made: Move, phase: Phase) -> &'static str {
    match (made, phase) {
        (Move::Pass, Phase::Auction { caller: Some(_), .. }) => "no_rob",
        (Move::Pass, Phase::Auction { .. }) => "no_bid",
        (Move::Pass, Phase::Doubling { .. }) => "no_double",
        _ => made.word(),
    }
}

/// A move that is no play, as a button or a seat says it.
pub fn word(made: Move, phase: Phase, words: Words) -> String {
    let bid = if let Move::Bid(bid) = made { bid } else { 0 };
    say!(words, "doudizhu-word", word = word_key(made, phase), bid)
}

fn flaw_key(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::ShortStraight => "doudizhu-flaw-straight",
        Flaw::ShortPairChain => "doudizhu-flaw-pair-chain",
        Flaw::ChainPastAce => "doudizhu-flaw-past-ace",
        Flaw::JokersAsKickers => "doudizhu-flaw-jokers",
        Flaw::Kickers => "doudizhu-flaw-kickers",
        Flaw::HouseRule => "doudizhu-flaw-house-rule",
        Flaw::Other => "doudizhu-flaw-other",
    }
}

/// How the multiplier came about, and then what each peasant settles.
pub fn reckoning(public: &PublicState, cast: &Cast) -> Vec<String> {
    let words = cast.words;
    let multiplier = public.multiplier();
    let Some(landlord) = public.landlord() else { return Vec::new() };
    let bombs =
        (public.bombs > 0).then(|| say!(words, "doudizhu-cause-bombs", bombs = public.bombs));
    let causes = words.list(
        bombs.into_iter().chain(public.has_spring().then(|| say!(words, "doudizhu-cause-spring"))),
    );
    let uncapped = public.rules.uncapped_multiplier(public.raises());
    let how = match () {
        () if public.raises() == 0 => say!(words, "doudizhu-multiplier-plain"),
        () if uncapped > multiplier => {
            say!(words, "doudizhu-multiplier-capped", causes, uncapped, multiplier)
        }
        () => {
            say!(words, "doudizhu-multiplier", causes, multiplier, bombs = public.rules.bombs.key())
        }
    };
    let share = Points::from(public.stake) * multiplier;
    let doubled = |&seat: &Seat| public.doubling(seat) > 1;
    let doubled = [next(landlord), next(next(landlord))].into_iter().filter(doubled).map(|seat| {
        let factor = public.doubling(seat);
        say!(words, "doudizhu-share-doubled", who = cast.name(seat), factor, share = share * factor)
    });
    let each = say!(words, "doudizhu-share", stake = public.stake, multiplier, share);
    vec![how, words.sentences([each].into_iter().chain(doubled))]
}

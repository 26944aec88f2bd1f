//! Gin Rummy in words.

mod coach;

use crate::cards::CardSet;
use crate::games::gin::melds::{MeldKind, Spread, in_order};
use crate::games::gin::{Compulsion, Ending, Event, Gin, Illegal, Move, Phase, Showdown, View};
use crate::games::{Game, Points};
use crate::table::Scoreboard;
use crate::text::catalogue::in_both_languages;
use crate::text::{Cast, Narrator, Words, say};

impl Narrator for Gin {
    const RULES_PAGE: [&str; 2] = in_both_languages!("gin.md");
    const MOVE_WORDS: &[(&str, &str)] = &[
        ("gin-type-draw", "draw"),
        ("gin-type-take", "take"),
        ("gin-type-pass", "pass"),
        ("gin-type-knock", "knock"),
        ("gin-type-big-gin", "big-gin"),
        ("gin-type-discard", ""),
    ];

    fn move_name(made: Move, _: &View, words: Words) -> String {
        match made {
            Move::Pass => say!(words, "gin-move-pass"),
            Move::Take => say!(words, "gin-move-take"),
            Move::Draw => say!(words, "gin-move-draw"),
            Move::Discard(card) => say!(words, "gin-move-discard", card = words.card(card)),
            Move::Knock(card) => say!(words, "gin-move-knock", card = words.card(card)),
            Move::BigGin => say!(words, "gin-move-big-gin"),
        }
    }

    fn refusal(fault: &Illegal, words: Words) -> String {
        match *fault {
            Illegal::DealOver => say!(words, "refused-deal-over"),
            Illegal::TakeOrPassFirst => say!(words, "gin-refused-offer"),
            Illegal::DrawFirst => say!(words, "gin-refused-draw-first"),
            Illegal::AlreadyDrawn => say!(words, "gin-refused-drawn"),
            Illegal::MustDraw(why) => must_draw(why, words),
            Illegal::NotHeld(card) => say!(words, "refused-not-held", card = words.card(card)),
            Illegal::JustTaken(card) => {
                say!(words, "gin-refused-just-taken", card = words.card(card))
            }
            Illegal::TooMuchDeadwood { deadwood, limit } => {
                say!(words, "gin-refused-deadwood", deadwood, limit)
            }
            Illegal::NoBigGin => say!(words, "gin-refused-no-big-gin"),
            Illegal::NotAllMelded => say!(words, "gin-refused-not-melded"),
        }
    }

    fn event(event: &Event, cast: &Cast) -> String {
        let words = cast.words;
        let with_card =
            |key, seat, card| say!(words, key, who = cast.name(seat), card = words.card(card));
        match *event {
            Event::Passed { seat } => say!(words, "gin-passed", who = cast.name(seat)),
            Event::Took { seat, card } => with_card("gin-took", seat, card),
            Event::Drew { seat, card: Some(card) } => with_card("gin-drew-card", seat, card),
            Event::Drew { seat, card: None } => say!(words, "gin-drew", who = cast.name(seat)),
            Event::Discarded { seat, card } => with_card("gin-discarded", seat, card),
            Event::Knocked { seat, card } => with_card("gin-knocked", seat, card),
            Event::Showdown(end) => {
                let key = match end.ending {
                    Ending::Knock => "gin-won-knock",
                    Ending::Undercut => "gin-won-undercut",
                    Ending::Gin => "gin-won-gin",
                    Ending::BigGin => "gin-won-big-gin",
                };
                say!(words, key, who = cast.name(end.winner), points = end.points())
            }
            Event::Dead => say!(words, "gin-dead"),
        }
    }

    fn prompt(view: &View, cast: &Cast) -> String {
        let words = cast.words;
        let card = words.cards(view.public.upcard());
        match view.public.phase {
            Phase::Offer { .. } => say!(words, "gin-prompt-offer", card),
            Phase::Draw => say!(words, "gin-prompt-draw", card),
            Phase::MustDraw(why) => must_draw(why, words),
            _ if view.allows(Move::BigGin) => say!(words, "gin-prompt-big-gin"),
            _ => say!(words, "gin-prompt-discard"),
        }
    }

    fn typing_hint(view: &View, words: Words) -> String {
        let legal = Self::legal(view);
        let knock = legal.iter().filter_map(|made| match *made {
            Move::Knock(card) => Some((view.deadwood_without(card), card)),
            _ => None,
        });
        match (view.public.phase, knock.min()) {
            (Phase::Offer { .. }, _) => say!(words, "gin-hint-offer"),
            (Phase::Draw, _) => say!(words, "gin-hint-draw"),
            (Phase::MustDraw(_), _) => say!(words, "gin-hint-must-draw"),
            _ if view.allows(Move::BigGin) => say!(words, "gin-hint-big-gin"),
            (_, Some((deadwood, card))) => {
                say!(words, "gin-hint-knock", card = Words::typed([card]), deadwood)
            }
            _ => say!(
                words,
                "hint-card",
                card = Words::typed((view.hand - view.public.barred()).last())
            ),
        }
    }

    fn hand(view: &View, words: Words) -> String {
        say!(words, "your-hand", cards = words.sentences(Spread::best(view.hand).describe(words)))
    }

    fn table(view: &View, cast: &Cast) -> Vec<String> {
        let words = cast.words;
        let public = &view.public;
        let took = view.opponent().took;
        let lines = [
            Some(say!(words, "gin-table-stock", stock = public.stock, limit = public.limit)),
            public.doubled.then(|| say!(words, "gin-table-doubled")),
            public.upcard().map(|card| say!(words, "gin-table-upcard", card = words.card(card))),
            (!took.is_empty()).then(|| {
                say!(
                    words,
                    "gin-table-took",
                    who = cast.name(1 - view.seat),
                    cards = words.cards(in_order(took))
                )
            }),
        ];
        lines.into_iter().flatten().collect()
    }

    fn result(view: &View, cast: &Cast) -> Vec<String> {
        let (Some(end), words) = (view.showdown, cast.words) else { return Vec::new() };
        let shows = |seat| {
            say!(
                words,
                "gin-shows",
                who = cast.name(seat),
                cards = words.sentences(end.spreads[seat].describe(words))
            )
        };
        let laid_off = (!end.laid_off.is_empty()).then(|| {
            say!(
                words,
                "gin-laid-off",
                who = cast.name(1 - end.knocker),
                cards = words.cards(in_order(end.laid_off))
            )
        });
        [shows(end.knocker), shows(1 - end.knocker)]
            .into_iter()
            .chain(laid_off)
            .chain([end.sum(words)])
            .collect()
    }

    fn bonuses(scoreboard: &Scoreboard<Self>, cast: &Cast) -> Vec<String> {
        let Some(end) = &scoreboard.end else { return Vec::new() };
        let standing = end.standing;
        let rules = &scoreboard.rules;
        let line = |(seat, total): (usize, Points)| {
            let game = standing.game_bonus(rules, seat);
            let lines = standing.line_bonus(rules, seat);
            let who = cast.name(seat);
            let points = standing.totals[seat];
            let won = standing.won[seat];
            (!end.was_left() && game + lines > 0)
                .then(|| say!(cast.words, "gin-bonuses", who, points, game, lines, won, total))
        };
        end.totals.iter().copied().enumerate().filter_map(line).collect()
    }
}

impl Showdown {
    /// How the points add up.
    pub fn sum(&self, words: Words) -> String {
        let [won, lost] = [self.winner, 1 - self.winner].map(|seat| self.spreads[seat].deadwood());
        let bonus = self.bonus;
        let points = self.points() / if self.doubled { 2 } else { 1 };
        let sum = match self.ending {
            Ending::Knock => say!(words, "gin-sum-knock", lost, won, points),
            Ending::Undercut => say!(words, "gin-sum-undercut", lost, won, bonus, points),
            Ending::Gin | Ending::BigGin => say!(words, "gin-sum-gin", lost, bonus, points),
        };
        if self.doubled { say!(words, "gin-sum-doubled", sum, points = self.points()) } else { sum }
    }
}

fn must_draw(why: Compulsion, words: Words) -> String {
    match why {
        Compulsion::BothPassed => say!(words, "gin-must-draw-passed"),
        Compulsion::TooManyTakes => say!(words, "gin-must-draw-takes"),
    }
}

impl Spread {
    /// A sentence for each meld, and one for the deadwood.
    pub fn describe(&self, words: Words) -> Vec<String> {
        let listed = |cards: CardSet| words.cards(in_order(cards));
        let melds = self.melds().into_iter().map(|meld| match meld.kind {
            MeldKind::Run => say!(words, "gin-spread-run", cards = listed(meld.cards)),
            MeldKind::Set => say!(words, "gin-spread-set", cards = listed(meld.cards)),
        });
        melds
            .chain([say!(
                words,
                "gin-spread-deadwood",
                cards = listed(self.loose),
                deadwood = self.deadwood()
            )])
            .collect()
    }
}

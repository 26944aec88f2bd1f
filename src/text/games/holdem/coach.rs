//! The coach of Hold'em in words.

use crate::bots::holdem::{Concept, break_even, contenders, flush_outs, outs};
use crate::games::Seat;
use crate::games::holdem::{Holdem, Move, PublicState, Street, View};
use crate::poker::StartingHand;
use crate::text::teacher::{Details, Pair};
use crate::text::{Teacher, Words, percent, say, whole_percent};

/// Before the flop: "in BB against CO's raise and a call".
fn situation(view @ View { public, seat, .. }: &View, words: Words) -> String {
    let position = |seat| super::position_label(public.position(seat), words);
    let raiser = public.last_raiser(Street::Preflop);
    let has_called = |&rival: &Seat| {
        Some(rival) != raiser && view.has_moved(rival) && public.players[rival].bet == public.price
    };
    let is_own_limp = |(before, mover, made): (PublicState, _, _)| {
        mover == *seat && made == Move::Call && before.raise_count() == 0
    };
    say!(
        words,
        "holdem-situation",
        seat = public.position(*seat).key(),
        position = position(*seat),
        has_limped = u8::from(view.history().any(is_own_limp)),
        raises = public.raise_count(),
        raiser = raiser.map(position).unwrap_or_default(),
        callers = public.rivals(*seat).filter(has_called).count()
    )
}

impl Teacher for Holdem {
    fn mention(made: Move, View { public, seat, .. }: &View, words: Words) -> String {
        let (word, chips) = match made {
            Move::Fold => ("fold", 0),
            Move::Check => ("check", 0),
            Move::Call => ("call", 0),
            Move::Raise(total) if total == public.players[*seat].reach() => ("all_in", 0),
            Move::Raise(total) if public.price == 0 => ("bet", total),
            Move::Raise(total) => ("raise", total),
        };
        say!(words, "holdem-mention", word, chips)
    }

    fn details(
        _: Concept,
        pair @ &Pair { view, cast, .. }: &Pair<'_, Self>,
        details: &mut Details,
    ) {
        let public = &view.public;
        let share = |it: f32| percent(it.into());
        let [equity, best_equity] = pair.outcome("equity");
        let [folds, best_folds] = pair.outcome("all_fold");
        let [range, best_range] = pair.outcome("range");
        let outs = outs(view.hand(), view.board_cards());
        let flush = flush_outs(view.hand(), view.board_cards());
        let draw = match () {
            () if outs.is_empty() => "none",
            () if flush.is_empty() => "straight",
            () if flush == outs => "flush",
            () => "both",
        };
        details.set("situation", situation(view, cast.words));
        let [made, best] = pair.moves();
        let is_lone_limp = made == Move::Call && public.raise_count() == 0 && range == 0.0;
        details.set("slip", if is_lone_limp { "limp" } else { "other" });
        details.set("advice", if best == Move::Fold { "fold" } else { "other" });
        details.set("played", share(1.0 - if made == Move::Fold { range } else { best_range }));
        let is_behind = |rival| public.seats_to_button(rival) < public.seats_to_button(view.seat);
        details.set("acts_first", u8::from(contenders(view).into_iter().any(is_behind)));
        details.set("hand", StartingHand::of(view.hand()).to_string());
        details.set("cards", cast.words.cards(view.hand()));
        let break_even = break_even(view, best);
        // A raise that needs its equity too is not told as a pure bluff.
        details.optional(
            "break_even",
            if break_even < best_folds { share(break_even) } else { String::new() },
        );
        details.set("equity", share(equity.max(best_equity)));
        details.set("needs", share(public.pot_odds(view.seat)));
        details.set("folds", share(folds));
        details.set("best_folds", share(best_folds));
        details.set("range", share(range));
        details.set("range_percent", whole_percent(range.into()));
        details.set("best_range", share(best_range));
        details.set("outs", outs.len());
        details.set("draw", draw);
    }
}

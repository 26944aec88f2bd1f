//! The coach of Hold'em in words.

use crate::bots::holdem::{Concept, flush_outs, outs};
use crate::games::holdem::{Holdem, Move, View};
use crate::poker::StartingHand;
use crate::text::teacher::{Details, Pair};
use crate::text::{Teacher, Words, percent, say, whole_percent};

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
        let position = public.position(view.seat).key();
        details.set("position", say!(cast.words, "holdem-position", position));
        let slip = match pair.moves()[0] {
            Move::Call if public.raise_count() == 0 => "limp",
            Move::Raise(_) => "size",
            _ => "other",
        };
        details.set("slip", slip);
        details.set("raises", public.raise_count());
        details.set("hand", StartingHand::of(view.hand()).to_string());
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

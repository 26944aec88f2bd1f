//! The coach of Thirteen Water in words.

use super::rows::{foul, ranks, row_phrase, special_name};
use crate::bots::thirteen::Concept;
use crate::bots::thirteen::concepts::{bonus_row, gaining_row};
use crate::games::thirteen::{Move, Row, Thirteen, View};
use crate::poker::{Kind, Strength};
use crate::text::teacher::{Details, Pair};
use crate::text::{Teacher, Words, percent, say};

/// A price names a second row too, if its chance falls by so much.
const A_FALL: f32 = 0.08;

impl Teacher for Thirteen {
    fn mention(made: Move, _: &View, words: Words) -> String {
        say!(
            words,
            if made == Move::Special {
                "thirteen-mention-special"
            } else {
                "thirteen-mention-split"
            }
        )
    }

    fn details(
        concept: Concept,
        pair @ &Pair { view, cast, .. }: &Pair<'_, Self>,
        details: &mut Details,
    ) {
        let words = cast.words;
        let rules = &view.rules;
        if let Some(special) = view.special() {
            details.set("special", special_name(special, words));
        }
        if let Move::Split(split) = pair.made.choice
            && let Some(rows) = split.foul(rules.wheel)
        {
            details.set("cause", foul("thirteen-foul-rows", rows, words));
        }
        let [Move::Split(own), Move::Split(better)] = pair.moves() else { return };
        let wins = [pair.made, pair.best]
            .map(|it| Row::EACH.map(|row| it.estimate.outcomes[row as usize]));
        let row = match Concept::ROWS.iter().position(|&it| it == concept) {
            Some(place) => Row::EACH[place],
            None if concept == Concept::Bonus => {
                bonus_row([own, better], rules).unwrap_or(Row::Back)
            }
            None => gaining_row(wins),
        };
        let cards = [own[row], better[row]];
        let phrases = cards.map(|it| row_phrase(it, words));
        // Rows of one name are told apart by their ranks.
        let [from, to] =
            if phrases[0] == phrases[1] { cards.map(|it| ranks(it, words)) } else { phrases };
        let [flushes, best_flushes] = [own, better]
            .map(|it| it.0.iter().filter(|&&row| Strength::of(row).kind() == Kind::Flush).count());
        details.set(
            "flush",
            ["fewer", "same", "more"][(best_flushes.cmp(&flushes) as i8 + 1) as usize],
        );
        let name = |row: Row| say!(words, "thirteen-row", row = row.key());
        let chances = |row: Row| wins.map(|it| it[row as usize]);
        let falls = |&other: &Row| other != row && chances(other)[0] - chances(other)[1] >= A_FALL;
        let also = Row::EACH.into_iter().find(falls).map(|other| {
            let [a, b] = chances(other).map(|it| percent(it.into()));
            say!(words, "thirteen-also-falls", row = name(other), a, b)
        });
        details.set("also", also.unwrap_or_default());
        details.set("from", from);
        details.set("to", to);
        details.set("row", name(row));
    }
}

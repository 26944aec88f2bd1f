//! A hand in the Poker Hand History format, which is TOML.

use jiff::civil::{Date, DateTime, Time};
use toml_edit::{Document, Item, Table, Value};

use super::amount::{CENTS, read_amount};
use super::hand::{Action, Hand, Player, Skip, hero};
use crate::cards::read_slots;
use crate::games::Seat;
use crate::games::holdem::{Betting, Chips, RICHEST};
use crate::poker::equity::BOARD;

/// Whether a line begins a hand of a file of several.
pub fn is_heading(line: &str) -> bool {
    let line = line.split('#').next().unwrap_or_default().trim_end();
    line.starts_with('[') && line.ends_with(']') && !line.contains([',', '='])
}

/// Whether a line is one that only this format has.
pub fn is_field(line: &str) -> bool {
    let key = line.split_once('=').map(|it| it.0.trim());
    matches!(key, Some("variant" | "starting_stacks" | "blinds_or_straddles"))
}

fn betting(variant: &str) -> Result<Betting, Skip> {
    match variant {
        "NT" => Ok(Betting::NoLimit),
        "PT" => Ok(Betting::PotLimit),
        "FT" => Err(Skip::OtherGame("Limit Hold'em")),
        "NS" => Err(Skip::OtherGame("Short Deck")),
        "PO" | "FO/8" => Err(Skip::OtherGame("Omaha")),
        "F7S" | "F7S/8" => Err(Skip::OtherGame("Stud")),
        "FR" => Err(Skip::OtherGame("Razz")),
        "FB" => Err(Skip::OtherGame("Badugi")),
        "N2L1D" | "F2L3D" => Err(Skip::OtherGame("Draw")),
        _ => Err(Skip::Unreadable),
    }
}

/// A blind that is posted out of turn has a minus sign.
fn cents(value: &Value) -> Option<Chips> {
    let cents = (value.as_float().or(value.as_integer().map(|it| it as f64))? * CENTS as f64).abs();
    (cents <= RICHEST as f64 && (cents - cents.round()).abs() < 1e-3)
        .then_some(cents.round() as Chips)
}

fn amounts(table: &Table, key: &str) -> Option<Vec<Chips>> {
    table.get(key)?.as_array()?.iter().map(cents).collect()
}

fn date(table: &Table) -> Option<DateTime> {
    let number = |key| table.get(key)?.as_integer();
    let day = Date::new(
        number("year")?.try_into().ok()?,
        number("month")?.try_into().ok()?,
        number("day")?.try_into().ok()?,
    );
    let time =
        table.get("time").and_then(Item::as_datetime).and_then(|it| it.to_string().parse().ok());
    Some(day.ok()?.to_datetime(time.unwrap_or(Time::MIN)))
}

/// `None` for a line that is no action.
fn act(hand: &mut Hand, line: &str) -> Option<()> {
    let seats = hand.players.len();
    let seat = |word: &str| {
        word.strip_prefix('p')?.parse::<Seat>().ok()?.checked_sub(1).filter(|&it| it < seats)
    };
    let words = Vec::from_iter(line.split('#').next()?.split_whitespace());
    match words[..] {
        [] | [_, "sm"] | [_, "sm", "-"] => {}
        ["d", "dh", who, cards] | [who, "sm", cards] => {
            if let [Some(a), Some(b)] = read_slots(cards).ok()?[..] {
                hand.players[seat(who)?].cards.get_or_insert([a, b]);
            }
        }
        ["d", "db", cards] => {
            let cards = read_slots(cards).ok()?.into_iter().collect::<Option<Vec<_>>>()?;
            hand.boards[usize::from(hand.boards[0].len() >= BOARD)].extend(cards);
        }
        [who, "f"] => hand.actions.push((seat(who)?, Action::Fold)),
        [who, "cc"] => hand.actions.push((seat(who)?, Action::Stay(None))),
        [who, "cbr", total] => {
            hand.actions.push((seat(who)?, Action::RaiseTo(read_amount(total)?)))
        }
        _ => return None,
    }
    Some(())
}

fn hand(table: &Table, betting: Betting, player: Option<&str>) -> Option<Hand> {
    let stacks = amounts(table, "starting_stacks")?;
    let mut antes = amounts(table, "antes").unwrap_or_default();
    let mut blinds = amounts(table, "blinds_or_straddles")?;
    let big_blind = blinds
        .get(1)
        .copied()
        .filter(|&it| it > 0)
        .or_else(|| table.get("min_bet")?.as_value().and_then(cents))?;
    let small_blind =
        Some(*blinds.first()?).filter(|&it| it > 0).unwrap_or(big_blind).min(big_blind);
    for forced in [&mut antes, &mut blinds] {
        forced.resize(stacks.len(), 0);
        // With two seats the last has the button, and so the small blind.
        if stacks.len() == 2 {
            forced.reverse();
        }
    }
    let seated = |seat: Seat| Player {
        stack: stacks[seat],
        ante: antes[seat],
        blind: blinds[seat],
        ..Player::default()
    };
    let source = table.get("hand").and_then(Item::as_value).map(|it| match it.as_str() {
        Some(text) => text.chars().filter(char::is_ascii_graphic).take(40).collect(),
        None => it.as_integer().unwrap_or_default().to_string(),
    });
    let mut hand = Hand {
        source,
        date: date(table),
        betting,
        stakes: [small_blind, big_blind],
        players: (0..stacks.len()).map(seated).collect(),
        button: stacks.len().checked_sub(1)?,
        ..Hand::default()
    };

    let actions =
        table.get("actions")?.as_array()?.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?;
    let (dealing, rest) =
        actions.split_at(actions.iter().take_while(|it| it.trim().starts_with("d dh")).count());
    dealing.iter().try_for_each(|line| act(&mut hand, line))?;
    let face_up =
        Vec::from_iter((0..stacks.len()).filter(|&seat| hand.players[seat].cards.is_some()));
    rest.iter().try_for_each(|line| act(&mut hand, line))?;
    // A second run deals only the cards that the betting had not seen.
    let [first, second] = &mut hand.boards;
    if !second.is_empty() {
        second.splice(..0, first.get(..BOARD.checked_sub(second.len())?)?.iter().copied());
    }

    let names = || table.get("players").and_then(Item::as_array).into_iter().flatten();
    let is_called = |name: &str| {
        names().position(|it| it.as_str().is_some_and(|it| it.eq_ignore_ascii_case(name)))
    };
    hand.hero = hero(player, &face_up, is_called).filter(|&seat| seat < stacks.len());
    Some(hand)
}

/// One hand, without its heading.
pub fn read(text: &str, player: Option<&str>) -> Result<Hand, Skip> {
    let document = Document::parse(text).map_err(|_| Skip::Unreadable)?;
    let betting = betting(document.get("variant").and_then(Item::as_str).unwrap_or_default())?;
    let mut stacks = document.get("starting_stacks").and_then(Item::as_array).into_iter().flatten();
    if stacks.any(|it| it.as_float().is_some_and(f64::is_infinite)) {
        return Err(Skip::UnknownStacks);
    }
    hand(document.as_table(), betting, player).ok_or(Skip::Unreadable)
}

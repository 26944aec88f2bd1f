//! The line that begins a site's hand.

use jiff::civil::DateTime;

use super::amount::read_amount;
use super::hand::{Hand, Skip};
use crate::games::holdem::Betting;

const OTHER_SITES: [(&str, &str); 13] = [
    ("Full Tilt Poker", "Full Tilt"),
    ("888poker", "888poker"),
    ("#Game No :", "888poker"),
    ("Hand History for Game", "partypoker"),
    ("Hand History For Game", "partypoker"),
    ("Winamax Poker", "Winamax"),
    ("Ignition Hand #", "Ignition"),
    ("Bovada Hand #", "Bovada"),
    ("Bodog", "Bodog"),
    ("CoinPoker Hand #", "CoinPoker"),
    ("Game Hand #", "Winning Poker Network"),
    ("GAME #", "iPoker"),
    ("<session sessioncode", "iPoker"),
];

/// The more particular come first.
const OTHER_GAMES: [(&str, &str); 12] = [
    ("Omaha", "Omaha"),
    ("PLO", "Omaha"),
    ("Courchevel", "Courchevel"),
    ("Stud", "Stud"),
    ("Razz", "Razz"),
    ("Badugi", "Badugi"),
    ("Draw", "Draw"),
    ("6+", "Short Deck"),
    ("Short Deck", "Short Deck"),
    ("ShortDeck", "Short Deck"),
    ("Fusion", "Fusion"),
    ("Hold'em Limit", "Limit Hold'em"),
];

pub fn other_site(line: &str) -> Option<&'static str> {
    OTHER_SITES.iter().find(|(mark, _)| line.contains(mark)).map(|it| it.1)
}

/// Where a hand begins in a line. Files that were joined end to end have it in the middle of one.
pub fn find(line: &str) -> Option<usize> {
    let start = line.find("Poker").filter(|_| !line.contains(" said, "))?;
    let (name, rest) = line[start..].split_once(['#', '№'])?;
    let is_site = name.starts_with("PokerStars") && name.len() < 40 || name == "Poker Hand ";
    // A tournament's summary has a number too, but no colon after it.
    let is_hand = rest
        .trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '-')
        .starts_with(':');
    (is_site && is_hand).then_some(start)
}

/// "($0.25/$0.50 USD)", or "(500/1,000(125))" with an ante.
fn stakes(title: &str) -> Option<([i64; 2], bool)> {
    title.split('(').find_map(|rest| {
        let (small, rest) = rest.split_once('/')?;
        let big = rest.split([')', '/', '-']).next()?;
        let is_money = small.contains(|it: char| !it.is_ascii_digit() && it != ',');
        Some(([read_amount(small)?, read_amount(big)?], is_money))
    })
}

/// "($0.50/$1.00 - $20 Cap - USD)".
fn cap(title: &str) -> Option<i64> {
    read_amount(title.split_once(" Cap")?.0.rsplit(' ').next()?)
}

fn date(title: &str) -> Option<DateTime> {
    let words = Vec::from_iter(title.split(' '));
    let read = |pair: &[&str]| DateTime::strptime("%Y/%m/%d %H:%M:%S", pair.join(" ")).ok();
    words.windows(2).filter(|pair| pair[1].contains(':')).find_map(read)
}

/// Of a line that [`find`] has found a hand at the start of.
pub fn read(line: &str) -> Result<Hand, Skip> {
    let line = line.replace('’', "'");
    let (name, rest) = line.split_once(['#', '№']).ok_or(Skip::Unreadable)?;
    let (number, title) = rest.split_once(':').ok_or(Skip::Unreadable)?;
    if !name.ends_with("Hand ") && !name.ends_with("Game ") {
        return Err(Skip::OtherLanguage);
    }
    // A tournament's name may hold any word, and the game follows it.
    let (before, game) = title.split_at(title.rfind("Hold'em").unwrap_or(0));
    let is_named = |mark| game.contains(mark) || before.trim_end().ends_with(mark);
    if let Some((_, other)) = OTHER_GAMES.iter().find(|it| is_named(it.0)) {
        return Err(Skip::OtherGame(other));
    }
    let betting = match () {
        () if game.contains("Hold'em No Limit") => Betting::NoLimit,
        () if game.contains("Hold'em Pot Limit") => Betting::PotLimit,
        () => return Err(Skip::Unreadable),
    };
    let (stakes, is_money) = stakes(game).ok_or(Skip::Unreadable)?;
    let source = Some(number.chars().take(40).collect());
    Ok(Hand {
        source,
        date: date(game),
        cap: cap(game),
        betting,
        stakes,
        is_money,
        ..Hand::default()
    })
}

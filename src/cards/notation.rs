//! Cards as people type them, and as records write them.

use super::{Card, Rank, Suit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadCards {
    Unknown(String),
    Repeated(Card),
    /// Where suits do not count: more of a rank, as records write it, than the pack has.
    TooMany(char),
    /// Where suits do not count: text that is no rank or joker.
    UnknownRank(String),
    /// `BJ` or `RJ`, where nothing shows which joker it is, or whether it is a joker and a jack.
    UnclearJoker,
    /// A joker with no size, where nothing shows which it is.
    WhichJoker,
    Count {
        wanted: usize,
        got: usize,
    },
}

/// Longer spellings come before those that they start with.
const SUIT_NAMES: [&[&str]; 4] = [
    &["clubs", "club", "c", "♣", "♧", "梅花", "草花", "梅", "草", "花"],
    &["diamonds", "diamond", "d", "♦", "♢", "方块", "方片", "方塊", "方砖", "方", "片"],
    &["hearts", "heart", "h", "♥", "♡", "红桃", "红心", "紅桃", "紅心", "红", "紅", "❤"],
    &["spades", "spade", "s", "♠", "♤", "黑桃", "黑"],
];

const VOIDS: [&str; 6] = ["void", "none", "没有", "无", "無", "缺"];
const RANK_NAMES: [&str; 13] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king", "ace",
];

/// The ASCII twin of what an input method sends in full width.
pub fn fold_width(symbol: char) -> char {
    match symbol {
        '\u{3000}' => ' ',
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(symbol) - 0xFEE0) as u8),
        _ => symbol,
    }
}

/// Typed text with full-width letters, capitals and outer spaces out of the way.
pub fn tidy(typed: &str) -> String {
    typed.chars().map(fold_width).collect::<String>().trim().to_lowercase()
}

/// Reads any number of different cards, in the order given.
pub fn read_cards(text: &str) -> Result<Vec<Card>, BadCards> {
    let cards = match by_suit(text) {
        Some(Ok(cards)) => cards,
        Some(Err(fault)) => read_each(text, card).map_err(|_| fault)?,
        None => read_each(text, ranks_then_suit)?.concat(),
    };
    match (0..cards.len()).find(|&at| cards[..at].contains(&cards[at])) {
        Some(at) => Err(BadCards::Repeated(cards[at])),
        None => Ok(cards),
    }
}

/// As records write a card that nobody saw.
pub const UNSEEN_CARD: &str = "??";

/// Reads cards of which any may be unseen.
pub fn read_slots(text: &str) -> Result<Vec<Option<Card>>, BadCards> {
    let mut slots = Vec::new();
    for stretch in text.split(UNSEEN_CARD) {
        slots.extend(read_cards(stretch)?.into_iter().map(Some).chain([None]));
    }
    slots.pop();
    Ok(slots)
}

/// Reads cards of which any may lack its suit.
pub fn read_ranks_or_cards(text: &str) -> Result<Vec<Named>, BadCards> {
    let named =
        |cards: Vec<Card>| Ok(cards.iter().map(|it| (it.rank(), Some(it.suit()))).collect());
    by_suit(text).and_then(Result::ok).map_or_else(|| read_each(text, rank_or_card), named)
}

/// `♠K94 ♥AJ72` or `SK H10`: each suit, and then its ranks. `None` for text of any other form.
fn by_suit(text: &str) -> Option<Result<Vec<Card>, BadCards>> {
    let typed = plain(text);
    let text = typed.to_ascii_lowercase();
    let mut cards = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    let mut stands_alone = true;
    while !rest.is_empty() {
        let Some((suit, mut after)) = read_suit(rest) else {
            return (!cards.is_empty()).then(|| Err(unknown(&typed, rest)));
        };
        let said = after.trim_start_matches(is_separator);
        if let Some(more) = VOIDS.iter().find_map(|word| said.strip_prefix(word)) {
            rest = more.trim_start_matches(is_separator);
            continue;
        }
        let before = cards.len();
        while let Some((rank, more)) = read_rank(after.trim_start_matches(is_separator)) {
            cards.push(Card::new(rank, suit));
            after = more;
        }
        // A suit with no rank is a void, unless it belongs to the rank before it.
        if cards.len() == before && !stands_alone && !after.starts_with([':', '-', '—']) {
            return None;
        }
        rest = after.trim_start_matches(is_separator);
        stands_alone = rest.len() < after.len();
    }
    (!cards.is_empty()).then_some(Ok(cards))
}

/// One card, or `K94♠`. The suit of several is no letter, since `AKs` is a range.
fn ranks_then_suit(text: &str) -> Option<(Vec<Card>, &str)> {
    if let Some((card, rest)) = card(text) {
        return Some((vec![card], rest));
    }
    let (mut ranks, mut rest) = (Vec::new(), text);
    while let Some((rank, more)) = read_rank(rest) {
        ranks.push(rank);
        rest = more;
    }
    let is_symbol = !rest.starts_with(|first: char| first.is_ascii());
    let (suit, rest) = read_suit(rest).filter(|_| is_symbol && !ranks.is_empty())?;
    Some((ranks.into_iter().map(|rank| Card::new(rank, suit)).collect(), rest))
}

/// Blames the word that the `rest` of a text starts with, as it was typed.
fn unknown(typed: &str, rest: &str) -> BadCards {
    let word = typed[typed.len() - rest.len()..].chars().take_while(|&it| !is_separator(it));
    BadCards::Unknown(word.take(20).collect())
}

fn plain(text: &str) -> String {
    let is_emoji_selector = |symbol: &char| matches!(symbol, '\u{FE0E}' | '\u{FE0F}');
    text.chars().filter(|it| !is_emoji_selector(it)).map(fold_width).collect()
}

/// A rank with its suit, if it was given.
pub type Named = (Rank, Option<Suit>);

/// Reads from the start of a tidy text, and gives back the rest.
pub fn rank_or_card(text: &str) -> Option<(Named, &str)> {
    match card(text) {
        Some((card, rest)) => Some(((card.rank(), Some(card.suit())), rest)),
        None => read_rank(text).map(|(rank, rest)| ((rank, None), rest)),
    }
}

/// Reads a list of whatever `one` can read, with or without separators.
pub fn read_each<T>(
    text: &str,
    one: impl Fn(&str) -> Option<(T, &str)>,
) -> Result<Vec<T>, BadCards> {
    let typed = plain(text);
    let lower = typed.to_ascii_lowercase();
    let mut read = Vec::new();
    let mut rest = lower.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let (item, after) = one(rest).ok_or_else(|| unknown(&typed, rest))?;
        read.push(item);
        rest = after.trim_start_matches(is_separator);
    }
    Ok(read)
}

pub fn read_exactly(text: &str, wanted: usize) -> Result<Vec<Card>, BadCards> {
    let cards = read_cards(text)?;
    if cards.len() == wanted {
        Ok(cards)
    } else {
        Err(BadCards::Count { wanted, got: cards.len() })
    }
}

pub fn write_cards(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(|card| card.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",、。;:/|-–—[]()".contains(symbol)
}

fn card(text: &str) -> Option<(Card, &str)> {
    rank_then_suit(text).or_else(|| suit_then_rank(text))
}

fn rank_then_suit(text: &str) -> Option<(Card, &str)> {
    let (rank, rest) = read_rank(text)?;
    let (suit, rest) = read_suit(rest.strip_prefix(" of ").unwrap_or(rest))?;
    Some((Card::new(rank, suit), rest))
}

/// Among cards of the other form only symbols and Chinese names may come first: `sa` is a slip there.
fn suit_then_rank(text: &str) -> Option<(Card, &str)> {
    let (suit, rest) =
        read_suit(text).filter(|_| !text.starts_with(|first: char| first.is_ascii()))?;
    let (rank, rest) = read_rank(rest)?;
    Some((Card::new(rank, suit), rest))
}

/// From the start of a tidy text.
pub fn read_rank(text: &str) -> Option<(Rank, &str)> {
    let named =
        Rank::all().find_map(|rank| Some((rank, text.strip_prefix(RANK_NAMES[rank.index()])?)));
    let lettered =
        |rank: Rank| Some((rank, text.strip_prefix(rank.letter().to_ascii_lowercase())?));
    named
        .or_else(|| Some((Rank::TEN, text.strip_prefix("10")?)))
        .or_else(|| Rank::all().find_map(lettered))
}

/// From the start of a tidy text.
pub fn read_suit(text: &str) -> Option<(Suit, &str)> {
    Suit::ALL.into_iter().find_map(|suit| {
        SUIT_NAMES[suit as usize].iter().find_map(|name| Some((suit, text.strip_prefix(name)?)))
    })
}

#[cfg(test)]
mod tests {
    use crate::cards::CardSet;
    use proptest::prelude::*;

    use super::*;
    use crate::cards::{card, seeded_rng, shuffled};
    use crate::testing::seeded;

    #[test]
    fn a_card_is_read_in_every_spelling() {
        let ace = Card::new(Rank::ACE, Suit::Spades);
        for text in ["As", "AS", "as", "A♠", "♠A", "A♠\u{FE0F}", "黑桃A", "Ａｓ", "ace of spades"]
        {
            assert_eq!(read_cards(text), Ok(vec![ace]), "{text}");
        }
        for text in ["10d", "Td", "１０Ｄ", "方块10", "♦10", "10 of diamonds"] {
            assert_eq!(read_cards(text), Ok(vec![Card::new(Rank::TEN, Suit::Diamonds)]), "{text}");
        }
    }

    #[test]
    fn cards_are_split_by_spaces_commas_or_nothing() {
        for text in
            ["As 10h 2c", "as,th,2c", "As，10h、2c", "As10h2c", "♠A♥10♣2", " As\u{3000}Th 2c "]
        {
            assert_eq!(read_cards(text).map(write_cards).as_deref(), Ok("As Th 2c"), "{text}");
        }
    }

    #[test]
    fn a_hand_is_read_suit_by_suit() {
        let spellings = [
            "♠K94 ♥A ♣1063",
            "♠K94♥A♣T63",
            "♠: K 9 4, ♥: A, ♦: -, ♣: 10 6 3",
            "♠K94 ♥A ♦ ♣1063",
            "黑桃K94 红桃A 梅花1063",
            "黑桃：K、9、4；红心：A；草花：10、6、3",
            "黑桃K94，红桃A，方块无，梅花1063。",
            "♠K94 ♥A ♦void ♣1063",
            "K94♠ A♥ 1063♣",
            "黑K 黑9 黑4 红A 梅10 梅6 梅3",
            "SK S9 S4 HA C10 C6 C3",
            "S: K94 / H: A / C: T63",
            "spades K94 hearts A clubs T63",
            "Ks-9s-4s / Ah / Tc-6c-3c",
            "♠K 9♠ 4s ♥A ♣10 6♣ ♣3",
        ];
        for text in spellings {
            let read = read_cards(text).map(write_cards);
            assert_eq!(read.as_deref(), Ok("Ks 9s 4s Ah Tc 6c 3c"), "{text}");
        }
        assert_eq!(read_cards("♠A K♥ ♦2").map(write_cards).as_deref(), Ok("As Kh 2d"));
    }

    #[test]
    fn an_error_names_the_card_or_the_count() {
        assert_eq!(read_cards("As 1X 2c"), Err(BadCards::Unknown("1X".into())));
        assert_eq!(read_cards("♠K94 ♥AJ ♣1X"), Err(BadCards::Unknown("1X".into())));
        assert_eq!(read_cards("As A♠"), Err(BadCards::Repeated(card("As"))));
        assert_eq!(read_exactly("As Ks", 3), Err(BadCards::Count { wanted: 3, got: 2 }));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn written_cards_are_read_back(seed: u64, count in 0..=52usize) {
            let cards = shuffled(CardSet::DECK, &mut seeded_rng(seed))[..count].to_vec();
            prop_assert_eq!(read_cards(&write_cards(cards.clone())), Ok(cards));
        }

        #[test]
        fn any_text_gives_cards_or_names_a_fault(text in "([AKT10-9shdc ,♠♥黑桃İＡ]|\\PC){0,12}") {
            if let Err(BadCards::Unknown(word)) = read_cards(&text) {
                prop_assert!(!word.is_empty());
            }
        }
    }
}

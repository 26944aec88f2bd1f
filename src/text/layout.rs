//! Measuring, wrapping and aligning text by the cells that it fills.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use unicode_width::UnicodeWidthStr;

use super::Lang;
use crate::games::Points;

pub fn width(text: &str) -> usize {
    text.width()
}

/// No line breaks at it, and it takes no room.
const JOINER: &str = "\u{2060}";
/// Nor at this space.
const FIRM_SPACE: &str = "\u{a0}";

/// Breaks by the Unicode rules, so that no line of Chinese begins with a comma.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut joined = text.to_owned();
    // A suit symbol may otherwise part from its rank.
    for suit in ["♣", "♦", "♥", "♠"].into_iter().filter(|suit| text.contains(suit)) {
        joined = joined.replace(suit, &format!("{JOINER}{suit}"));
    }
    if text.contains(is_character) {
        joined = Vec::from_iter(joined.split('\n').map(kept_together)).join("\n");
    }
    textwrap::wrap(&joined, width.max(2))
        .iter()
        .map(|line| line.replace(JOINER, "").replace(FIRM_SPACE, " "))
        .collect()
}

fn is_character(letter: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&letter)
}

/// Chinese may break after any character: but not within a game's term or a name, nor beside a rank or a
/// number, nor so that the last stands alone.
fn kept_together(paragraph: &str) -> String {
    static TERMS: LazyLock<Vec<String>> = LazyLock::new(|| {
        Lang::Chinese
            .format("unbroken-terms", &Default::default())
            .replace(',', "")
            .split_whitespace()
            .map(String::from)
            .collect()
    });
    let mut joints = BTreeSet::new();
    for (start, term) in TERMS.iter().flat_map(|term| paragraph.match_indices(term)) {
        joints.extend(term.char_indices().skip(1).map(|(within, _)| start + within));
    }
    let is_figure = |letter: char| letter.is_ascii_digit() || letter.is_ascii_uppercase();
    for (at, _) in paragraph.match_indices(' ') {
        let sides = [paragraph[..at].chars().next_back(), paragraph[at + 1..].chars().next()];
        let has = |is: &dyn Fn(char) -> bool| sides.into_iter().flatten().any(is);
        joints.extend((has(&is_character) && has(&is_figure)).then_some(at + 1));
    }
    let last = paragraph.char_indices().rfind(|it| it.1.is_alphanumeric());
    joints.extend(last.filter(|it| is_character(it.1)).map(|it| it.0));
    let mut joined = paragraph.to_owned();
    for at in joints.into_iter().rev() {
        match joined[..at].ends_with(' ') {
            true => joined.replace_range(at - 1..at, FIRM_SPACE),
            false => joined.insert_str(at, JOINER),
        }
    }
    joined
}

/// With spaces after it, to fill this many cells.
pub fn padded(text: &str, cells: usize) -> String {
    format!("{text}{}", " ".repeat(cells.saturating_sub(width(text))))
}

/// In at most so many cells, with an ellipsis if words had to go.
pub fn clipped(text: &str, cells: usize) -> String {
    if width(text) <= cells {
        text.into()
    } else {
        format!("{}…", wrap(text, cells.saturating_sub(1))[0])
    }
}

/// As much of a name as fits.
pub fn shortened(name: &str, cells: usize) -> &str {
    let mut heads = (0..=name.len()).rev().filter_map(|end| name.get(..end));
    heads.find(|head| width(head) <= cells).unwrap_or_default()
}

/// Rows as aligned lines: the first column to the left, the others to the right.
pub fn columns(rows: &[Vec<String>], gap: usize) -> Vec<String> {
    let widest =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| width(cell)).max();
    let pad = |(column, cell): (usize, &String)| {
        let spaces = " ".repeat(widest(column).unwrap_or(0) - width(cell));
        if column == 0 { format!("{cell}{spaces}") } else { format!("{spaces}{cell}") }
    };
    let line = |row: &Vec<String>| {
        row.iter().enumerate().map(pad).collect::<Vec<_>>().join(&" ".repeat(gap))
    };
    rows.iter().map(|row| line(row).trim_end().into()).collect()
}

/// With a true minus sign, which a screen reader speaks; nothing for zero.
pub fn signed(points: impl Into<f64>, decimals: usize) -> String {
    let text = format!("{:+.decimals$}", points.into());
    if text.contains(|digit| ('1'..='9').contains(&digit)) {
        text.replace('-', "−")
    } else {
        text[1..].into()
    }
}

pub fn signed_points(points: Points) -> String {
    signed(points as f64, 0)
}

/// With a true minus sign, and no plus.
pub fn number(points: Points) -> String {
    signed_points(points).trim_start_matches('+').into()
}

/// Never 0 or 100 for what is only near that.
pub fn whole_percent(share: f64) -> i32 {
    let rounded = (100.0 * share).round() as i32;
    if share > 0.0 && share < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

pub fn percent(share: f64) -> String {
    format!("{}%", whole_percent(share))
}

pub fn capitalised(text: String) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Without the spaces that Chinese does not want: between two of its characters, or beside its
/// punctuation. A sentence can then leave room round an argument, whatever that ends in.
pub fn closed_up(text: &str) -> String {
    let letters = Vec::from_iter(text.chars());
    let is_wide = |letter: char| letter >= '\u{2e80}';
    let is_stop = |letter: char| is_wide(letter) && !letter.is_alphabetic();
    let is_needless = |at: usize| match letters[at.saturating_sub(1)..] {
        [before, ' ', after, ..] => {
            is_wide(before) && is_wide(after) || is_stop(before) || is_stop(after)
        }
        _ => false,
    };
    (0..letters.len()).filter(|&at| at == 0 || !is_needless(at)).map(|at| letters[at]).collect()
}

//! Amounts as sites write them.

use crate::games::holdem::{Chips, RICHEST, read_chips};

/// To a chip, a dollar or any other unit.
pub const CENTS: Chips = 100;

/// In cents. A currency may stand on either side. A comma or a space before three digits parts thousands.
pub fn read_amount(text: &str) -> Option<Chips> {
    let text = text.trim_matches(|it: char| !it.is_ascii_digit() && it != '-');
    let (whole, fraction) = match text.rsplit_once(['.', ',']) {
        Some((whole, fraction)) if fraction.len() < 3 => (whole, fraction),
        _ => (text, ""),
    };
    let units = read_chips(&whole.replace(' ', ",")).ok()?;
    let fraction = match *fraction.as_bytes() {
        [] => 0,
        [tenths @ b'0'..=b'9'] => 10 * (tenths - b'0'),
        [tenths @ b'0'..=b'9', last @ b'0'..=b'9'] => 10 * (tenths - b'0') + (last - b'0'),
        _ => return None,
    };
    units.checked_mul(CENTS)?.checked_add(fraction.into()).filter(|&it| it <= RICHEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_is_read_in_any_currency_and_never_guessed() {
        let read = [
            ("$0.5", 50),
            ("€12.34", 1234),
            ("0,25 €", 25),
            ("1,500", 150_000),
            ("£1,234.50", 123_450),
        ];
        for (text, cents) in read {
            assert_eq!(read_amount(text), Some(cents), "{text}");
        }
        for text in ["", "$", "1.234", "1,23,456", "-5", "1e9", "99999999999999999999"] {
            assert_eq!(read_amount(text), None, "{text}");
        }
    }
}

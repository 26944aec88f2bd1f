//! Names in files and on the command line: enums that have them, and mending a misspelt one.

/// The known word that a misspelt one most likely stands for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.chars().take(40).collect::<String>().to_lowercase();
    let rated = known.into_iter().map(|other| (strsim::jaro_winkler(&word, other), other));
    rated
        .filter(|(likeness, _)| *likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|best| best.1)
}

/// Whether a word is a slip of the hand for a known one, and so too close to mean anything else.
pub fn is_near_miss(word: &str, known: &str) -> bool {
    let letters = word.chars().filter(|it| it.is_alphanumeric()).take(40);
    let word = String::from_iter(letters).to_lowercase();
    // "notes" is two edits from "moves", so a short word is allowed two only as an ending.
    let edits = if known.len() > 5 || word.starts_with(known) { 2 } else { 1 };
    strsim::osa_distance(&word, known) <= edits
}

/// Declares an enum whose variants have names in files and on the command line.
macro_rules! choices {
    ($(#[$about:meta])* pub enum $name:ident { $($(#[$note:meta])* $variant:ident = $key:literal),* $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name { $($(#[$note])* #[serde(rename = $key)] $variant),* }

        #[allow(dead_code, reason = "few choices need all four")]
        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub const KEYS: &[&str] = &[$($key),*];

            pub fn key(self) -> &'static str {
                Self::KEYS[self as usize]
            }

            pub fn from_key(key: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|choice| choice.key() == key)
            }
        }
    };
}
pub(crate) use choices;

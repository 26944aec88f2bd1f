//! A game's rules as they are in force, from its page in `assets/text`.
//!
//! A page has a paragraph a line: `# heading`, `- bullet`, `> cards | caption`, or prose. A line that begins
//! with `+ ` goes on with the paragraph before it. Ahead of all that may stand conditions on the options, such as
//! `[moon=add|safe]` or `[cap!=0]`. `{target}` is the value of that option.

use serde_json::Value;

use super::{Narrator, Words, options};
use crate::cards::{Card, read_cards};
use crate::games::options::Values;
use crate::games::{GameId, with_game};
use crate::store::Section;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paragraph {
    Heading(String),
    Bullet(String),
    /// Cards to show, and what they show.
    Example {
        cards: Vec<Card>,
        caption: String,
    },
    Prose(String),
}

/// The line without its conditions, if they all hold.
fn in_force<'a>(mut line: &'a str, values: &Values) -> Option<&'a str> {
    while let Some((condition, rest)) = line.strip_prefix('[').and_then(|it| it.split_once(']')) {
        let (key, listed) = condition.split_once('=')?;
        let value = match &values[key.trim_end_matches('!')] {
            Value::String(choice) => choice.clone(),
            other => other.to_string(),
        };
        if listed.split('|').any(|it| it == value) == key.ends_with('!') {
            return None;
        }
        line = rest.trim_start();
    }
    Some(line).filter(|it| !it.is_empty())
}

/// `changes` are the options that differ from their defaults.
pub fn rules_page(game: GameId, changes: &Values, words: Words) -> Vec<Paragraph> {
    let section = Section::Game(game);
    let mut values = section.defaults();
    values.extend(changes.clone());
    let page = with_game!(game, G => G::RULES_PAGE)[words.lang as usize];
    let mut lines = Vec::<String>::new();
    for line in page.lines().filter_map(|line| in_force(line, &values)) {
        let specs = section.specs().iter().filter(|spec| line.contains(spec.key));
        let line = specs.fold(line.to_owned(), |line, &spec| {
            line.replace(
                &format!("{{{}}}", spec.key),
                &options::value(section, spec, &values[spec.key], words),
            )
        });
        match (line.strip_prefix("+ "), lines.last_mut()) {
            (Some(more), Some(last)) => {
                *last = words.sentences([std::mem::take(last), more.into()])
            }
            _ => lines.push(line),
        }
    }
    lines.iter().map(|line| paragraph(line)).collect()
}

fn paragraph(line: &str) -> Paragraph {
    match line.split_once(' ') {
        Some(("#", heading)) => Paragraph::Heading(heading.into()),
        Some(("-", bullet)) => Paragraph::Bullet(bullet.into()),
        Some((">", example)) => {
            let (cards, caption) = example.split_once(" | ").unwrap_or((example, ""));
            Paragraph::Example {
                cards: read_cards(cards).unwrap_or_default(),
                caption: caption.into(),
            }
        }
        _ => Paragraph::Prose(line.into()),
    }
}

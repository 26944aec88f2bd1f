//! `--plain`: lines of ordinary text, for screen readers and pipes.

pub mod mistakes;
pub mod table;
pub mod trainer;

use std::io::{self, BufRead};

use super::print_lines;
use crate::cards::tidy;
use crate::games::GameId;
use crate::games::options::Values;
use crate::store::Section;
use crate::text::{Paragraph, Words, options, rules_page, say};

/// `None` at the end of the input.
fn read_line() -> io::Result<Option<String>> {
    let mut line = Vec::new();
    Ok((io::stdin().lock().read_until(b'\n', &mut line)? > 0)
        .then(|| String::from_utf8_lossy(&line).into()))
}

/// How a command may be typed, in either language.
fn spellings(command: &str) -> Vec<String> {
    Words::spellings(&format!("plain-type-{command}"))
}

fn agrees(question: String, words: Words) -> io::Result<bool> {
    print_lines([question, say!(words, "plain-yes-or-no")])?;
    Ok(read_line()?.is_some_and(|line| spellings("yes").contains(&tidy(&line))))
}

/// The rules page, then where these rules differ from it.
fn read_rules(game: GameId, changes: &Values, words: Words) -> io::Result<()> {
    let page = rules_page(game, words.lang).map(|paragraph| match paragraph {
        Paragraph::Heading(text) | Paragraph::Bullet(text) | Paragraph::Prose(text) => text.into(),
        Paragraph::Example { cards, caption } => {
            say!(words, "plain-example", cards = words.cards(cards), caption)
        }
    });
    print_lines(page.chain(options::changes(Section::Game(game), changes, words)))
}

//! `--plain`: lines of ordinary text, for screen readers and pipes.

pub mod practice;
mod seat;
pub mod table;
pub mod trainer;
mod typed;

use std::io::{self, BufRead, Read};

use super::context::Context;
use super::output::{close, print_lines, warn_of};
use crate::cards::tidy;
use crate::games::GameId;
use crate::games::options::Values;
use crate::input::{Limited, decode, read_limited};
use crate::store::{Home, Section};
use crate::text::{Paragraph, Words, options, rules_page, say};

/// Begins any run of line mode, and gives the words for it.
fn begin(context: &Context) -> io::Result<Words> {
    let words = context.words.spoken();
    warn_of(&context.faults, words);
    #[cfg(unix)]
    {
        let home = context.home.clone();
        crate::signals::on_leave(move |signal| {
            close(&home, words);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        })?;
    }
    Ok(words)
}

/// Whatever has been said is on the disk before anything more is asked.
fn settle(home: &Home, words: Words) {
    home.flush();
    warn_of(&home.write_faults(), words);
}

/// In bytes; the longest move needs under 300.
const LONGEST_LINE: usize = 4096;
/// A line that is still going on after so many bytes is taken to have no end.
const ENDLESS: u64 = 64 << 20;

/// `None` at the end of the input. A line that is too long is refused, and the next one is read.
fn read_line(words: Words) -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    loop {
        match read_limited(&mut input, LONGEST_LINE)? {
            None => return Ok(None),
            Some(Limited::Whole(line)) => return Ok(Some(decode(&line).into())),
            Some(Limited::Cut) => {
                print_lines([say!(words, "plain-too-long", bytes = LONGEST_LINE)])?;
                if input.by_ref().take(ENDLESS).skip_until(b'\n')? as u64 == ENDLESS {
                    return Err(io::ErrorKind::FileTooLarge.into());
                }
            }
        }
    }
}

/// How a command may be typed, in either language.
fn spellings(command: &str) -> Vec<String> {
    Words::spellings(&format!("plain-type-{command}"))
}

fn agrees(question: String, words: Words) -> io::Result<bool> {
    print_lines([question, say!(words, "plain-yes-or-no")])?;
    Ok(read_line(words)?.is_some_and(|line| spellings("yes").contains(&tidy(&line))))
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

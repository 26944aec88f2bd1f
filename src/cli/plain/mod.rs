//! `--plain`: lines of ordinary text, for screen readers and pipes.

pub mod analysis;
mod lines;
pub mod practice;
mod seat;
pub mod table;
pub mod trainer;
mod typed;

use std::io;

use self::lines::read_line;
use super::context::Context;
use super::output::{close, print_lines, warn_of};
use crate::cards::tidy;
use crate::games::GameId;
use crate::games::options::Values;
use crate::store::{Home, Section};
use crate::text::{Paragraph, Words, options, rules_page, say};

/// Begins any run of line mode, and gives the words for it.
fn begin(context: &Context) -> io::Result<Words> {
    let words = context.words.spoken();
    warn_of(&context.faults, words);
    #[cfg(unix)]
    {
        let home = context.home.clone();
        // The line editor may have the terminal in raw mode when a signal comes.
        let modes = rustix::termios::tcgetattr(io::stdin());
        crate::signals::on_leave(move |signal| {
            let at_once = rustix::termios::OptionalActions::Now;
            let _ = modes.and_then(|it| rustix::termios::tcsetattr(io::stdin(), at_once, &it));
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

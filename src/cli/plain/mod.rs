//! `--plain`: lines of ordinary text, for screen readers and pipes.

pub mod analysis;
#[cfg(feature = "host")]
pub mod company;
mod console;
mod lines;
pub mod practice;
mod seat;
pub mod table;
pub mod trainer;
mod typed;

use std::io;

use self::lines::{read_line, spellings};
use super::context::Context;
use super::output::{close, warn_of};
use crate::games::GameId;
use crate::games::options::Values;
use crate::store::Home;
use crate::text::{Paragraph, Words, rules_page, say};

/// Begins any run of line mode, and gives the words for it.
fn begin(context: &Context) -> io::Result<Words> {
    begin_with(context, || ())
}

/// The same, with something to be done first if a signal ends the run.
#[cfg_attr(not(unix), expect(unused_variables))]
fn begin_with(context: &Context, on_signal: impl FnOnce() + Send + 'static) -> io::Result<Words> {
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
            on_signal();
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

fn told_rules(game: GameId, changes: &Values, words: Words) -> Vec<String> {
    let page = rules_page(game, changes, words).into_iter().map(|paragraph| match paragraph {
        Paragraph::Heading(text) | Paragraph::Bullet(text) | Paragraph::Prose(text) => text,
        Paragraph::Example { cards, caption } => {
            say!(words, "plain-example", cards = words.cards(cards), caption)
        }
    });
    page.collect()
}

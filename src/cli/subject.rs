//! The deal that a command is about: one of the player's own, or one from a file.

use std::fs::File;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use super::context::Context;
use super::failure::Failure;
use super::output::warn_of;
use crate::review::{BadSource, Replay, ReviewSource};
use crate::store::Home;
use crate::store::statistics::{PAST, Past};
use crate::text::{Explain, Narrator, Words, say};

/// Which deal, and from which seat.
#[derive(Debug, clap::Args)]
pub struct Subject {
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", conflicts_with = "file")]
    pub last: Option<NonZero<usize>>,
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
}

impl Subject {
    pub fn source(&self, Context { home, words, .. }: &Context) -> Result<ReviewSource, Failure> {
        let source = match &self.file {
            Some(path) => read_record(path, *words)?,
            None => own_deal(self.last, home, *words)?.1,
        };
        Ok(ReviewSource { seat: self.seat.unwrap_or(source.seat), ..source })
    }

    pub fn replay<G: Narrator>(
        &self,
        source: ReviewSource,
        context: &Context,
    ) -> Result<Replay<G>, Failure> {
        let words = context.words;
        Replay::open(source).map_err(|fault| match &self.file {
            Some(path) => in_file(path, fault.explain(words), words),
            None => Failure::Failed(fault.explain(words)),
        })
    }
}

pub fn in_file(path: &Path, cause: String, words: Words) -> Failure {
    Failure::Failed(say!(words, "review-bad-file", path = path.display().to_string(), cause))
}

/// `-` is the standard input.
pub fn read_record(path: &Path, words: Words) -> Result<ReviewSource, Failure> {
    let source = match path.as_os_str() == "-" {
        true => ReviewSource::read(io::stdin().lock()),
        false => File::open(path).map_err(BadSource::Unreadable).and_then(ReviewSource::read),
    };
    source.map_err(|fault| in_file(path, fault.explain(words), words))
}

/// The player's latest deal, or the one that is so many back.
pub fn own_deal(
    last: Option<NonZero<usize>>,
    home: &Home,
    words: Words,
) -> Result<(Past, ReviewSource), Failure> {
    let later = last.map_or(0, |it| it.get() - 1);
    let (statistics, faults) = home.statistics();
    warn_of(&faults, words);
    let all: Vec<Past>;
    let deals = if later < PAST {
        statistics.latest(None)
    } else {
        all = home.played().iter().rev().filter_map(Past::of).collect();
        all.iter().collect()
    };
    let key = if deals.is_empty() { "review-no-deal" } else { "review-no-such-deal" };
    let source =
        deals.get(later).and_then(|&past| Some((past.clone(), ReviewSource::of_past(past, home)?)));
    source.ok_or_else(|| Failure::Failed(say!(words, key, count = deals.len())))
}

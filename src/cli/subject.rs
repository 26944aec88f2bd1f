//! The deal that a command is about: one of the player's own, or one from a file.

use std::io::{BufRead, BufReader, Read};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use super::context::Context;
use super::failure::Failure;
use super::import::open;
use super::output::{warn, warn_of};
use crate::import::{Hands, Imported, is_history};
use crate::review::{Replay, ReviewSource};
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
    #[arg(long, value_name = "NUMBER", conflicts_with = "last")]
    hand: Option<String>,
}

impl Subject {
    pub fn source(&self, Context { home, words, .. }: &Context) -> Result<ReviewSource, Failure> {
        let hand = self.hand.as_deref().map(|number| number.trim_start_matches('#'));
        let source = match (&self.file, hand) {
            (Some(path), _) => read_deal(path, hand, *words)?,
            (None, Some(number)) => {
                let missing = || Failure::Failed(say!(words, "import-no-such-hand", number));
                ReviewSource::of_imported(home.imported_by_number(number).ok_or_else(missing)?)
            }
            (None, None) => own_deal(self.last, home, *words)?.1,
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

/// A record, or a hand of a hand history.
pub fn read_deal(path: &Path, hand: Option<&str>, words: Words) -> Result<ReviewSource, Failure> {
    let read = || {
        let mut input = BufReader::new(open(path).map_err(|it| it.explain(words))?);
        if !is_history(input.fill_buf().map_err(|it| it.explain(words))?) {
            return ReviewSource::read(input).map_err(|it| it.explain(words));
        }
        let Imported { record, seat, .. } = find_hand(input, hand, words)?;
        Ok(ReviewSource::of_record(record, seat))
    };
    read().map_err(|cause| in_file(path, cause, words))
}

/// The one with this number, or else at this place from 1. With no number, the first.
fn find_hand(input: impl Read, wanted: Option<&str>, words: Words) -> Result<Imported, String> {
    let place = wanted.map_or(Some(1), |number| number.parse().ok());
    let mut at_place = None;
    for (hand, count) in Hands::new(input, None).zip(1..) {
        match hand.map_err(|fault| fault.explain(words))? {
            _ if wanted.is_none() && count > 1 => {
                warn(&say!(words, "import-first-of-several"));
                break;
            }
            Ok(hand) if wanted.is_some() && hand.source.as_deref() == wanted => return Ok(hand),
            hand if place == Some(count) => at_place = Some(hand),
            _ => {}
        }
    }
    let hand = at_place
        .ok_or_else(|| say!(words, "import-no-such-hand", number = wanted.unwrap_or_default()))?;
    hand.map_err(|skip| say!(words, "import-skipped", count = 1, cause = skip.explain(words)))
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

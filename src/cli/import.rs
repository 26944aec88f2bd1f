//! `cardroom import`: hand histories, stored for review or printed as records.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use super::context::Context;
use super::failure::Failure;
use super::output::{print_lines, warn};
use crate::import::{BadFile, Hands, Imported, LARGEST_FILE, Skip, files_in};
use crate::store::{ImportedHand, Importer};
use crate::text::{Explain, Words, say};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[arg(long)]
    records: bool,
}

enum Destination {
    Store(Importer),
    Output(BufWriter<io::StdoutLock<'static>>),
}

impl Destination {
    fn take(&mut self, hand: Imported, words: Words) -> Result<Result<(), Skip>, Failure> {
        match (self, hand.seat) {
            (Self::Output(out), _) => Ok(Ok(writeln!(out, "{}", hand.as_json())?)),
            (Self::Store(_), None) => Ok(Err(Skip::NoHero)),
            (Self::Store(importer), Some(seat)) => {
                let points = hand.points.map(|all| all[seat]);
                let hand = ImportedHand::new(hand.source, hand.date, seat, points, hand.record);
                let is_new = importer.add(hand).map_err(|it| Failure::Failed(it.explain(words)))?;
                Ok(if is_new { Ok(()) } else { Err(Skip::Known) })
            }
        }
    }

    fn finish(self, words: Words) -> Result<(), Failure> {
        match self {
            Self::Output(mut out) => Ok(out.flush()?),
            Self::Store(mut importer) => {
                importer.flush().map_err(|it| Failure::Failed(it.explain(words)))
            }
        }
    }
}

/// `-` is the standard input.
pub fn open(path: &Path) -> Result<Box<dyn Read>, BadFile> {
    if path.as_os_str() == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).map_err(BadFile::Unreadable)?;
    match file.metadata() {
        Ok(about) if about.len() > LARGEST_FILE => Err(BadFile::TooLarge),
        _ => Ok(Box::new(file)),
    }
}

pub fn run(
    arguments: &Arguments,
    &Context { ref home, words, .. }: &Context,
) -> Result<(), Failure> {
    let mut refused = Vec::new();
    let mut files = Vec::new();
    for path in &arguments.files {
        let found =
            if path.as_os_str() == "-" { vec![Ok(path.clone())] } else { files_in(path).collect() };
        refused.extend(found.is_empty().then(|| (path.clone(), BadFile::NoHands)));
        for file in found {
            file.map_or_else(
                |it| refused.push((path.clone(), BadFile::Unreadable(it))),
                |it| files.push(it),
            );
        }
    }
    let mut destination = match arguments.records {
        true => Destination::Output(BufWriter::new(io::stdout().lock())),
        false => {
            Destination::Store(home.importer().map_err(|it| Failure::Failed(it.explain(words)))?)
        }
    };

    let size = files.iter().filter_map(|path| path.metadata().ok()).map(|it| it.len()).sum();
    let progress = if arguments.records { ProgressBar::hidden() } else { ProgressBar::new(size) };
    progress.set_style(
        ProgressStyle::with_template("{wide_bar} {percent}%").expect("a sound template"),
    );
    let mut taken = 0;
    let mut skipped = BTreeMap::<Skip, usize>::new();
    for path in files {
        let hands = open(&path)
            .map(|file| Hands::new(progress.wrap_read(file), arguments.player.as_deref()));
        for hand in hands.map_err(|fault| refused.push((path.clone(), fault))).into_iter().flatten()
        {
            match hand.map(|hand| {
                hand.map_or_else(|skip| Ok(Err(skip)), |it| destination.take(it, words))
            }) {
                Ok(outcome) => outcome?
                    .map_or_else(|skip| *skipped.entry(skip).or_default() += 1, |()| taken += 1),
                Err(fault) => refused.push((path.clone(), fault)),
            }
        }
    }
    progress.finish_and_clear();
    destination.finish(words)?;

    let skips = skipped
        .iter()
        .map(|(skip, &count)| say!(words, "import-skipped", count, cause = skip.explain(words)));
    if arguments.records {
        skips.for_each(|line| warn(&line));
    } else {
        let next = (taken > 0).then(|| say!(words, "import-next"));
        print_lines(
            [say!(words, "import-done", count = taken)].into_iter().chain(skips).chain(next),
        )?;
    }
    let name = |(path, fault): &(PathBuf, BadFile)| {
        say!(
            words,
            "import-bad-file",
            path = path.display().to_string(),
            cause = fault.explain(words)
        )
    };
    match refused.iter().map(name).collect::<Vec<_>>() {
        faults if !faults.is_empty() => Err(Failure::Failed(faults.join("\n"))),
        _ if taken == 0 && !skipped.contains_key(&Skip::Known) => {
            Err(Failure::Failed(say!(words, "import-nothing")))
        }
        _ => Ok(()),
    }
}

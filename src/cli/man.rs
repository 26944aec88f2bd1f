//! `cardroom man`: one manual page, with a section for each command.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::failure::Failure;
use super::usage;
use crate::text::{Words, say};

pub fn run(words: Words) -> Result<(), Failure> {
    let mut page = Vec::new();
    write_page(words, &mut page)?;
    // The generator's own headings are in English.
    let translated = |page: String, (heading, key): (&str, &str)| {
        page.replace(&format!(" {heading}\n"), &format!(" {}\n", say!(words, key)))
    };
    let page = [("NAME", "man-heading-name"), ("SYNOPSIS", "man-heading-synopsis")]
        .into_iter()
        .fold(String::from_utf8_lossy(&page).into_owned(), translated);
    Ok(io::stdout().write_all(page.as_bytes())?)
}

fn write_page(words: Words, out: &mut dyn Write) -> io::Result<()> {
    let command = usage::command(words);
    let page = Man::new(command.clone());
    page.render_title(out)?;
    // Neither justified nor hyphenated, which would mangle Chinese and the names of values.
    Roff::new().control("ad", ["l"]).control("nh", []).to_writer(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    examples(&command, "SH", words).to_writer(out)?;
    for inner in command.get_subcommands() {
        section(inner, words, out)?;
    }
    for part in ["files", "status"] {
        let heading = say!(words, format!("man-heading-{part}"));
        let text = say!(words, format!("man-{part}"));
        Roff::new().control("SH", [&*heading]).text([roman(text)]).to_writer(out)?;
    }
    Ok(())
}

fn section(command: &Command, words: Words, out: &mut dyn Write) -> io::Result<()> {
    let name = format!("cardroom {}", command.get_name());
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    Roff::new().control("SH", [&*name]).text([roman(about)]).to_writer(out)?;
    let page = Man::new(command.clone().bin_name(name).disable_help_flag(true));
    let mut parts = Vec::new();
    page.render_synopsis_section(&mut parts)?;
    page.render_options_section(&mut parts)?;
    // The sections of a page of its own are sub-sections here.
    out.write_all(String::from_utf8_lossy(&parts).replace("\n.SH ", "\n.SS ").as_bytes())?;
    examples(command, "SS", words).to_writer(out)
}

/// `heading` is the request that begins a section or a sub-section.
fn examples(command: &Command, heading: &str, words: Words) -> Roff {
    let lines = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    roff.control(heading, [&*say!(words, "cli-heading-examples").to_uppercase()]);
    roff.control("nf", []).text([roman(textwrap::dedent(&lines))]).control("fi", []);
    roff
}

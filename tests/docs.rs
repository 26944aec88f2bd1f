//! What the docs and the help tell people to type, and where they send them.

mod support;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use support::Home;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<(PathBuf, String)> {
    let files = ["", "docs"].into_iter().flat_map(|it| fs::read_dir(root().join(it)).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The arguments of each command that stands on a line of its own or between backticks. One
/// with a placeholder, such as GAME or [FILE], cannot be typed as it is.
fn commands(text: &str) -> BTreeSet<String> {
    let is_placeholder = |word: &str| {
        word.contains(['[', '\\', '·'])
            || word == "N"
            || word.bytes().take_while(u8::is_ascii_uppercase).count() > 3
    };
    let pieces = text.lines().flat_map(|line| {
        let whole = (!line.contains('`')).then_some(line.trim());
        line.split('`').skip(1).step_by(2).chain(whole)
    });
    pieces
        .filter_map(|piece| piece.strip_prefix("cardroom ")?.split(['#', '>', '|']).next())
        .filter(|arguments| !arguments.split_whitespace().any(is_placeholder))
        .map(|arguments| arguments.trim().into())
        .collect()
}

/// Two finished deals, for the commands that look back.
fn home_with_history() -> Home {
    let home = Home::new();
    fs::copy(root().join("tests/stored/v1-holdem/history.jsonl"), home.path("history.jsonl"))
        .unwrap();
    home
}

#[track_caller]
fn assert_works(home: &Home, arguments: &str) {
    // One deal of a match is enough.
    let shortened = match arguments.split_once("--deals ") {
        Some((head, tail)) => {
            format!("{head}--deals 1{}", tail.trim_start_matches(char::is_numeric))
        }
        None => arguments.into(),
    };
    let output = home.command(&shortened).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.success() || complaint.contains("The screens need a terminal"),
        "cardroom {arguments}: {complaint}"
    );
}

#[test]
fn every_command_in_the_docs_works() {
    let home = home_with_history();
    let text = String::from_iter(pages().into_iter().map(|it| it.1));
    let found = commands(&text);
    assert!(found.len() > 15, "{found:?}");
    found.iter().for_each(|it| assert_works(&home, &it.replace("--lang zh", "")));
}

#[test]
fn every_command_has_examples_that_work_and_are_the_same_in_chinese() {
    let home = home_with_history();
    let help = home.run("--help", "");
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let names = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    for name in names.filter(|name| !name.is_empty()).chain([""]) {
        let [english, chinese] = ["en", "zh"]
            .map(|lang| commands(&home.run(&format!("{name} --help --lang {lang}"), "")));
        // Those whose examples all name a file have tests of their own.
        let needs_a_file = ["advise", "import"].contains(&name);
        assert!(
            english.is_empty() == needs_a_file && english == chinese,
            "{name}: {english:?} {chinese:?}"
        );
        english.iter().for_each(|it| assert_works(&home, it));
    }
}

#[test]
fn every_link_and_every_cargo_target_in_the_docs_exists() {
    for (path, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            assert!(path.with_file_name(link).exists(), "{link} in {path:?}");
        }
        for (flag, folder) in [("--bench ", "benches"), ("--example ", "examples")] {
            for rest in text.split(flag).skip(1) {
                let name =
                    rest.split(|it: char| !it.is_ascii_lowercase() && it != '_').next().unwrap();
                let target = root().join(folder).join(name);
                assert!(target.exists() || target.with_extension("rs").exists(), "{flag}{name}");
            }
        }
    }
}

//! The real binary in a pseudo-terminal.
#![cfg(unix)]

mod support;

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use support::Home;

/// Only a hung program waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    received: Vec<u8>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

fn cardroom(arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_cardroom"));
    command.args(arguments.split_whitespace().chain(["--lang", "en"]));
    command
}

fn spawn(
    home: &Home,
    mut command: CommandBuilder,
) -> (Box<dyn Child + Send + Sync>, Box<dyn MasterPty + Send>) {
    let pair = native_pty_system().openpty(size(80, 24)).unwrap();
    command.env("CARDROOM_HOME", home.path(""));
    command.env("TERM", "xterm-256color");
    (pair.slave.spawn_command(command).unwrap(), pair.master)
}

fn exit_code(child: &mut Box<dyn Child + Send + Sync>) -> u32 {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        if let Some(status) = child.try_wait().unwrap() {
            return status.exit_code();
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill().unwrap();
    panic!("the program did not end");
}

impl Terminal {
    fn open(home: &Home, arguments: &str) -> Self {
        Self::run(home, cardroom(arguments))
    }

    fn run(home: &Home, command: CommandBuilder) -> Self {
        let mut terminal = Self::start(home, command);
        terminal.until("help");
        terminal
    }

    fn start(home: &Home, command: CommandBuilder) -> Self {
        let (child, master) = spawn(home, command);
        let mut reader = master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = master.take_writer().unwrap();
        Self {
            child,
            master,
            keyboard,
            output,
            parser: vt100::Parser::default(),
            received: Vec::new(),
        }
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks the first of these texts that is on the screen, where it stands lowest.
    fn click(&mut self, texts: &[&str]) -> &mut Self {
        let rows = Vec::from_iter(self.parser.screen().rows(0, 80));
        let place = |text: &&str| {
            let at = |(y, row): (usize, &String)| {
                Some((row[..row.find(text)?].chars().count() + 1, y + 1))
            };
            rows.iter().enumerate().rev().find_map(at)
        };
        let (x, y) = texts
            .iter()
            .find_map(place)
            .unwrap_or_else(|| panic!("no {texts:?} in\n{}", rows.join("\n")));
        self.keys(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// Takes in all that the program has to say for now.
    fn settle(&mut self) -> &mut Self {
        /// A frame ends by hiding the cursor.
        const END_OF_FRAME: &[u8] = b"\x1b[?25l";
        loop {
            let milliseconds = if self.received.ends_with(END_OF_FRAME) { 15 } else { 500 };
            let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(milliseconds)) else {
                return self;
            };
            self.take_in(bytes);
        }
    }

    fn take_in(&mut self, bytes: Vec<u8>) {
        self.parser.process(&bytes);
        self.received.extend(bytes);
    }

    fn shows(&self, text: &str) -> bool {
        self.parser.screen().contents().contains(text)
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    #[track_caller]
    fn until_screen(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !holds(self.parser.screen()) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("still waiting at\n{}", self.parser.screen().contents())
            };
            self.take_in(bytes);
        }
        self
    }

    #[track_caller]
    fn until(&mut self, text: &str) -> &mut Self {
        self.until_screen(|screen| screen.contents().contains(text))
    }

    #[track_caller]
    fn until_restored(&mut self) -> &mut Self {
        self.until_screen(|screen| {
            let has_modes = screen.bracketed_paste()
                || screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !screen.alternate_screen() && !screen.hide_cursor() && !has_modes
        })
    }

    fn is_raw(&self) -> bool {
        !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

/// The history up to the end of its first match, without ids and dates. After that the screens
/// have one more page to turn.
fn first_match(home: &Home) -> Vec<serde_json::Value> {
    let read = |text| {
        let mut line: serde_json::Value = serde_json::from_str(text).unwrap();
        line.as_object_mut()
            .unwrap()
            .retain(|key, _| !["id", "date", "match"].contains(&key.as_str()));
        line
    };
    let history = std::fs::read_to_string(home.path("history.jsonl")).unwrap();
    let mut lines = Vec::from_iter(history.lines().map(read));
    lines
        .truncate(1 + lines.iter().position(|line| line["type"] == "match").expect("a match ends"));
    lines
}

#[test]
fn one_script_gives_the_same_history_through_the_screens_and_through_line_mode() {
    // Each command as keys, and as a line.
    const ADVICE: [&str; 2] = ["a", "advice\n"];
    const ENTER: [&str; 2] = ["\r", "\n"];
    const UNDO: [&str; 2] = ["u", "undo\n"];

    for (game, turns) in
        [("gin", 28), ("hearts", 16), ("thirteen", 4), ("doudizhu", 20), ("holdem", 12)]
    {
        // The last advice waits for the bots.
        let script =
            [vec![ADVICE, ENTER, UNDO], [ADVICE, ENTER].repeat(turns), vec![ADVICE]].concat();
        let [keys, lines] = [0, 1].map(|form| String::from_iter(script.iter().map(|it| it[form])));
        let [on_screen, in_lines] = [(); 2].map(|()| Home::with_three_at_holdem());

        let mut terminal =
            Terminal::open(&on_screen, &format!("play {game} --seed 5 --pace instant"));
        terminal.keys(&keys).keys("\x03").until_restored();
        assert_eq!(exit_code(&mut terminal.child), 0);
        in_lines.run(&format!("play {game} --seed 5 --plain"), &lines);

        assert_eq!(first_match(&on_screen), first_match(&in_lines), "{game}");
        assert!(on_screen.stats(game)["matches"].as_u64() >= Some(1), "{game}");
    }
}

#[test]
fn a_deal_and_its_review_need_only_the_mouse() {
    for game in ["thirteen", "doudizhu", "holdem"] {
        let home = Home::with_three_at_holdem();
        let mut terminal = Terminal::open(&home, &format!("play {game} --seed 5 --pace instant"));
        let is_ready = |screen: &vt100::Screen| {
            let text = screen.contents();
            ["r review", "Go all in"].iter().any(|it| text.contains(it))
                || text.contains("a advice") && !text.contains("Advice")
        };
        // A button has an amount, which tells it from the size of the same name.
        let all_ins = Vec::from_iter((1..10).map(|digit| format!("▸ All in {digit}")));
        let mut chosen = Vec::from_iter(all_ins.iter().map(String::as_str));
        chosen.extend(["▸ Lay", "▸ Pass", "▸ Play", "▸ Raise", "▸ Bet", "▸", "▲", "Enter"]);
        let mut turns = 0..200;
        while !terminal.until_screen(is_ready).settle().shows("r review") {
            turns.next().expect("the clicks make moves");
            if terminal.shows("Go all in") {
                terminal.click(&["Yes"]).until_screen(|it| !it.contents().contains("Go all in"));
            } else {
                // The advice selects its move: then the chosen button is clicked, or the chosen card.
                terminal.click(&["a advice"]).until("Advice").settle().click(&chosen);
            }
        }
        terminal
            .click(&["r review"])
            .until("Summary")
            .until("→ step")
            .click(&["→ step"])
            .until_screen(|screen| !screen.contents().contains("Summary"));
        assert_eq!(exit_code(&mut terminal.keys("\x03").child), 0);
        assert_eq!(home.stats(game)["deals"], 1);
    }
}

#[test]
fn the_deals_of_a_day_are_left_and_resumed_and_end_on_lines_to_share() {
    let home = Home::new();
    let open = || Terminal::open(&home, "daily thirteen --date 2026-01-31 --pace instant");
    open().keys(&"a\r\r".repeat(3)).until("deal 4 of 8").keys("q").until_restored();
    let mut terminal = open();
    terminal.until("deal 4 of 8").keys(&"a\r\r".repeat(5)).until("Costliest decisions");
    terminal.keys("\r").until("January 2026").keys("q").until_restored().until("bots v");
    assert!(terminal.shows("======== 0 points against Expert (assisted)"));
}

#[test]
fn a_setting_leaves_the_mouse_to_the_terminal() {
    let is_captured =
        |screen: &vt100::Screen| screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.until_screen(is_captured).settle().click(&["Settings"]).until("Mouse").settle();
    terminal.click(&["Mouse"]).keys("\x1b[C").until_screen(|screen| !is_captured(screen)).keys("q");
    assert_eq!(exit_code(&mut terminal.child), 0);
    assert!(!is_captured(Terminal::open(&home, "").parser.screen()));
}

#[test]
fn replay_steps_through_the_latest_deal() {
    let home = Home::new();
    home.run("play holdem --plain --seed 3", "fold\n");
    let mut terminal = Terminal::open(&home, "replay");
    terminal
        .until("One decision")
        .keys("\x1b[C")
        .until("Ned folded")
        .keys("\x1b[C")
        .until("decision 1 of 1");
    assert_eq!(exit_code(&mut terminal.keys("q").child), 0);
}

#[test]
fn five_trained_hands_and_a_match_of_thirteen_water_are_in_the_statistics() {
    let home = Home::new();
    let mut trainer = Terminal::open(&home, "train --seed 4");
    for number in 1..=5 {
        trainer.until(&format!("hand {number}")).keys("\t\r\t\r").until("Your split");
        // Any other key first, or Enter would be taken for half of a double press.
        trainer.keys("j\r");
    }
    assert_eq!(exit_code(&mut trainer.keys("q").child), 0);
    let mut table = Terminal::open(&home, "play thirteen --seed 4 --pace instant");
    table.keys("\t\r\t\r").until("next deal").keys("\r\t\r\t\r\r").until("new match");
    assert_eq!(exit_code(&mut table.keys("q").child), 0);

    let stats: serde_json::Value = serde_json::from_str(&home.run("stats --json", "")).unwrap();
    let thirteen = &stats["games"]["thirteen"];
    assert_eq!([&stats["trainer"]["hands"], &thirteen["deals"], &thirteen["matches"]], [5, 2, 1]);
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_match() {
    for (keys, signal) in
        [("q", None), ("\x03", None), ("", Some("TERM")), ("", Some("INT")), ("", Some("HUP"))]
    {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "play gin --seed 5");
        assert!(terminal.keys("/take\r").until("Discard a card").is_raw());
        terminal.keys(keys);
        signal.inspect(|name| _ = terminal.signal(name));
        assert_eq!(exit_code(&mut terminal.until_restored().child), 0);
        assert!(!terminal.is_raw());
        assert!(home.run("play gin --plain", "").contains("Discard a card"));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_to_a_shell_until_it_continues_the_job() {
    let home = Home::new();
    let mut shell = CommandBuilder::new("sh");
    // The brackets put a second process in the job, as a wrapper script would.
    let script = "(\"$0\" play gin --seed 5 --lang en; true); echo in the shell; read line; fg";
    shell.args(["-mc", script, env!("CARGO_BIN_EXE_cardroom")]);
    let mut terminal = Terminal::run(&home, shell);
    assert!(!terminal.keys("\x1a").until_restored().until("in the shell").is_raw());
    assert!(
        terminal
            .keys("\r")
            .until_screen(vt100::Screen::alternate_screen)
            .until("Stock 31")
            .is_raw()
    );
    assert_eq!(exit_code(&mut terminal.keys("q").child), 0);
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_changes_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play gin --seed 5");
    terminal.keys("\x1a/take\r").until("Discard a card");
    assert_eq!(exit_code(&mut terminal.keys("q").child), 0);
}

#[test]
fn a_closed_terminal_ends_the_program() {
    let home = Home::new();
    let (mut child, master) = spawn(&home, cardroom("play hearts"));
    master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(master);
    assert_eq!(exit_code(&mut child), 0);
}

#[test]
fn after_kill_9_the_match_resumes_from_the_home_screen() {
    let home = Home::new();
    let mut first = Terminal::open(&home, "play gin --seed 5");
    first.keys("/take\r").until("Discard a card");
    let deadline = Instant::now() + PATIENCE;
    while !std::fs::read_to_string(home.path("saves/gin.json"))
        .is_ok_and(|save| save.contains("take"))
    {
        assert!(Instant::now() < deadline, "the move was never saved");
        std::thread::yield_now();
    }
    exit_code(&mut first.signal("KILL").child);
    Terminal::open(&home, "").until("Continue Gin Rummy").keys("\r").until("You took the");
}

#[test]
fn a_small_window_gets_a_notice_and_a_waiting_table_writes_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play hearts");
    terminal.master.resize(size(60, 20)).unwrap();
    terminal.until("too small").master.resize(size(80, 24)).unwrap();
    terminal.until("Esc menu");
    let later_writes =
        std::iter::from_fn(|| terminal.output.recv_timeout(Duration::from_millis(700)).ok());
    assert!(later_writes.take(20).count() < 20, "it never falls silent");
}

#[test]
fn a_history_that_stays_locked_is_told_of_and_neither_holds_up_quitting_nor_loses_a_deal() {
    let home = Home::new();
    let lock = std::fs::File::create(home.path("history.lock")).unwrap();
    lock.lock().unwrap();
    let mut terminal = Terminal::open(&home, "play holdem --seed 3 --pace instant");
    terminal.keys("f").until("locked");
    assert_eq!(exit_code(&mut terminal.keys("q").child), 0);
    assert_eq!(home.stats("holdem")["deals"], 1);
}

#[test]
fn a_position_of_hearts_at_trick_three_is_entered_from_scratch_and_gets_advice() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, cardroom("analyse hearts"));
    // A Backspace too many, a word erased, and a slip mended from the start of the line.
    terminal.until("Which 13").keys("\x7f\x7f 39K D 27J H 49Q S 38QA oops\x17\x1b[HC\r");
    terminal.until("Which way").keys("hold\r\r3\r2c Ac Kc 4c\r4s 8s Ks 2s\r");
    terminal.until("What did").keys("Kc\r").until("played already").keys("\x155d 9d Ad\r");
    terminal.until("Advice");
}

#[test]
fn line_mode_at_a_terminal_has_a_line_editor() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, cardroom("analyse holdem --plain"));
    terminal.until("Which 2").keys("Kd\x1b[HAh \r").until("Where did you sit");
}

mod doudizhu;
mod form;
mod friends;
mod holdem;
mod looks;
mod own_games;
mod review;
mod thirteen;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use super::app::App;
use super::boards::{Board, OnScreen, Reaction};
use super::canvas::width;
use super::depth::Depth;
use super::input::Gesture;
use super::keys::Action;
use crate::bots::{Bots, Level, SearchContext};
use crate::games::{Game, GameId, with_game};
use crate::store::history::Line;
use crate::store::{Home, Pace};
use crate::table::{MatchRequest, Opening};
use crate::testing::{empty_home, seeded, write_history};
use crate::text::Lang;
use crate::trainer::Brief;

/// The screens on a buffer, with a clock that moves only when it is told to.
struct Player {
    app: App,
    screen: Buffer,
    now: Instant,
    woken: Receiver<()>,
    home: Home,
    directory: TempDir,
}

#[derive(Clone, Copy)]
struct Start {
    table: Option<(GameId, u64)>,
    level: Level,
    trainer: Option<u64>,
    lang: Lang,
    pace: Pace,
    depth: Depth,
    encoding: Option<&'static str>,
    motion: bool,
    settings: &'static str,
    history: fn() -> Vec<Line>,
}

const HOME: Start = Start {
    table: None,
    level: Level::Easy,
    trainer: None,
    lang: Lang::English,
    pace: Pace::Instant,
    depth: Depth::None,
    encoding: None,
    motion: false,
    settings: "",
    history: Vec::new,
};
const GIN: Start = Start { table: Some((GameId::Gin, 5)), ..HOME };
const HEARTS: Start = Start { table: Some((GameId::Hearts, 3)), ..HOME };
const THIRTEEN: Start = Start { table: Some((GameId::Thirteen, 4)), ..HOME };
const TRAINER: Start = Start { trainer: Some(4), ..HOME };
/// With the shortest matches; the second in other looks.
const SHORT: [&str; 2] = [
    "gin.target = 1\nhearts.target = 10\ndoudizhu.deals = 1\ndoudizhu.doubling = true\nholdem.deals = 2\nholdem.stack = 10\nthirteen.deals = 1\nthirteen.specials = \"fujian\"",
    "theme = \"discreet\"\nascii = true\ngin.target = 1\nhearts.target = 10\ndoudizhu.deals = 1\nholdem.seats = 3\nthirteen.deals = 1",
];

impl Start {
    fn open(self) -> Player {
        let (directory, home) = empty_home();
        std::fs::write(
            directory.path().join("config.toml"),
            format!("motion = {}\n{}", self.motion, self.settings),
        )
        .unwrap();
        write_history(directory.path(), &(self.history)());
        let (settings, faults) = home.load_settings();
        let match_request = self.table.map(|(game, seed)| MatchRequest {
            game,
            opening: Opening::Fresh,
            levels: vec![self.level],
            seed: Some(seed),
        });
        let brief = self
            .trainer
            .map(|seed| super::Start::Trainer(Brief { seed: Some(seed), ..Brief::default() }));
        let launch = super::Launch {
            home: home.clone(),
            settings,
            faults,
            forced_lang: Some(self.lang),
            forced_pace: Some(self.pace),
            encoding: self.encoding.map(String::from),
            open_door: Some(crate::testing::open_door),
            start: match_request.map(super::Start::Table).or(brief).unwrap_or(super::Start::Home),
        };
        let (wake, woken) = channel();
        let app = App::new(launch, self.depth, Arc::new(move || _ = wake.send(()))).unwrap();
        let mut player =
            Player { app, screen: Buffer::default(), now: Instant::now(), woken, home, directory };
        player.resize(80, 24);
        player
    }
}

impl Player {
    fn settle(&mut self) -> &mut Self {
        while self.app.step(self.now) || self.app.is_busy() {
            if self.app.is_busy() {
                self.woken.recv_timeout(Duration::from_secs(30)).expect("the work ends");
            }
        }
        self.screen.reset();
        if !self.app.is_done() {
            self.app.draw(&mut self.screen);
        }
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.screen = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.resize(self.screen.area.as_size());
        self.settle()
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.settle()
    }

    fn gesture(&mut self, gesture: Gesture) -> &mut Self {
        self.app.receive(gesture);
        self.settle()
    }

    /// `⏎` is Enter, `⎋` Escape, and arrows are themselves.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.gesture(Gesture::Key(match key {
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '\t' => KeyCode::Tab,
                letter => KeyCode::Char(letter),
            }));
        }
        self
    }

    fn lines(&self) -> Vec<String> {
        let line = |y| {
            let cells = (0..self.screen.area.width).map(|x| self.screen[(x, y)].symbol());
            let shown = cells.scan(false, |hidden, symbol| {
                Some(if std::mem::replace(hidden, width(symbol) > 1) { "" } else { symbol })
            });
            shown.collect::<String>().trim_end().to_owned()
        };
        (0..self.screen.area.height).map(line).collect()
    }

    fn text(&self) -> String {
        self.lines().join("\n")
    }

    fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no {text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let found = self
            .sees(text)
            .lines()
            .iter()
            .zip(0..)
            .find_map(|(line, y)| Some(Position::new(width(&line[..line.find(text)?]), y)));
        self.gesture(Gesture::Click(found.unwrap()))
    }

    #[track_caller]
    fn follow_advice_until(&mut self, text: &str) -> &mut Self {
        for _ in 0..100 {
            if self.keys("a").shows(text) {
                break;
            }
            self.keys("⏎");
        }
        self.sees(text)
    }

    /// Waits for work in the background.
    #[track_caller]
    fn awaits(&mut self, text: &str) -> &mut Self {
        while !self.settle().shows(text) && self.woken.recv_timeout(Duration::from_secs(20)).is_ok()
        {
        }
        self.sees(text)
    }

    /// The moves of the deal as they are saved.
    fn saved_moves(self) -> Vec<String> {
        self.app.close();
        let file = std::fs::read_dir(self.directory.path().join("saves"))
            .unwrap()
            .map(|it| it.unwrap().path())
            .find(|it| it.extension().unwrap() == "json");
        serde_json::from_slice::<crate::store::Save>(&std::fs::read(file.unwrap()).unwrap())
            .unwrap()
            .record
            .moves
    }
}

#[test]
fn the_screens_around_the_table() {
    let mut player = HOME.open();
    insta::assert_snapshot!("home", player.text());
    insta::assert_snapshot!("new_match", player.keys("↓⏎↓→").text());
    insta::assert_snapshot!("help", player.keys("?").text());
    insta::assert_snapshot!("settings", player.keys("⎋⎋↑↑↑⏎").text());
    insta::assert_snapshot!(
        "menu_in_chinese",
        Start { lang: Lang::Chinese, ..HEARTS }.open().keys("⎋").text()
    );
}

#[test]
fn a_match_of_gin_from_the_deal_to_the_statistics() {
    let mut player = Start { settings: "gin.target = 25", ..GIN }.open();
    insta::assert_snapshot!("gin_discard", player.keys("⏎⏎").text());
    insta::assert_snapshot!("gin_discard_large", player.resize(140, 45).text());
    insta::assert_snapshot!(
        "gin_knock",
        player.resize(80, 24).follow_advice_until("Play on").text()
    );
    insta::assert_snapshot!("gin_showdown", player.follow_advice_until("won the deal").text());
    insta::assert_snapshot!("match_over", player.follow_advice_until("Enter new match").text());
    insta::assert_snapshot!(
        "statistics",
        player.keys("⎋").click("Home").click("Statistics").text()
    );
}

#[test]
fn a_deal_of_hearts_from_the_pass_to_the_score_sheet() {
    let mut player = HEARTS.open();
    insta::assert_snapshot!("hearts_pass", player.keys(" → →").text());
    insta::assert_snapshot!("hearts_received", player.keys(" ⏎").text());
    insta::assert_snapshot!("hearts_advice", player.follow_advice_until("trick 4").text());
    insta::assert_snapshot!("hearts_score_sheet", player.follow_advice_until("Score sheet").text());
}

#[test]
fn a_refused_move_says_why() {
    GIN.open()
        .keys("/draw⏎")
        .sees("First take the upcard or pass it.")
        .keys("/zz⏎")
        .sees("\"zz\" is neither a move nor a card.");
    HEARTS
        .open()
        .keys(" → → → ")
        .sees("A pass is three cards, not 4.")
        .keys("⏎/Qh⏎")
        .sees("You must follow suit: you still have clubs.");
}

#[test]
fn undo_takes_the_move_back_and_says_once_that_the_match_is_assisted() {
    let mut player = HEARTS.open();
    player
        .keys("u")
        .sees("no move to take back")
        .keys(" → → ⏎u")
        .sees("Taken back: 3♣ 4♣ 8♣.")
        .sees("now counts as assisted");
    assert!(!player.keys("⏎u").sees("Taken back").shows("now counts as assisted"));
    assert_eq!(player.saved_moves(), Vec::<String>::new());
}

#[test]
fn cards_piles_and_choices_can_be_clicked() {
    let mut gin = GIN.open();
    gin.click("Pass").click("Stock").click("K");
    assert_eq!(gin.saved_moves()[..4], ["pass", "pass", "draw", "Ks"]);
    let mut hearts = HEARTS.open();
    hearts.click("│K").click("│Q").click("│A").click("Pass to");
    assert_eq!(hearts.saved_moves()[0], "Kc Qd As");
}

#[test]
fn the_wheel_scrolls_a_page_and_steps_through_a_hand() {
    for (start, keys) in [(HEARTS, "?"), (HEARTS, ""), (HOME, "")] {
        let mut player = start.open();
        let before = player.keys(keys).text();
        assert_ne!(player.gesture(Gesture::Wheel { down: true }).text(), before);
        assert_eq!(player.gesture(Gesture::Wheel { down: false }).text(), before);
    }
}

#[test]
fn a_whole_match_of_each_game_needs_only_the_mouse() {
    for &game in GameId::ALL {
        let mut player = Start { table: Some((game, 5)), settings: SHORT[0], ..HOME }.open();
        for _ in 0..200 {
            if player.shows("new match") {
                break;
            }
            // The advice selects its move: then the chosen button is clicked, or the chosen card.
            if player.shows("a advice") {
                player.click("a advice");
            }
            let chosen = ["Yes", "▸ Lay", "▸ Pass", "▸ Play", "▸ ", "▲", "Enter"];
            let chosen = chosen.into_iter().find(|it| player.shows(it));
            player.click(chosen.unwrap());
        }
        player.click("new match").sees("deal 1").click("Esc menu").click("Home").click("Quit");
        assert!(player.app.is_done());
        assert_eq!(player.home.statistics().0.games[&game].all.matches, 1);
    }
}

#[test]
fn a_double_press_never_costs_a_move() {
    let mut player = Start { pace: Pace::Normal, ..GIN }.open();
    player.wait(300).keys("→⏎⏎").sees("Discard a card.");
    assert_eq!(player.saved_moves(), ["take"]);
}

#[test]
fn a_finished_trick_stays_for_a_second() {
    let mut player = Start { pace: Pace::Normal, ..HEARTS }.open();
    while !player.shows("took the trick") {
        if player.shows("a advice") && player.app.deadline().is_none() {
            player.keys("a⏎");
        } else {
            std::thread::yield_now();
            player.wait(if player.app.deadline().is_some() { 500 } else { 0 });
        }
    }
    assert_eq!(player.app.deadline(), Some(player.now + Duration::from_secs(1)));
    assert!(!player.wait(999).sees("took the trick").shows("Last trick"));
    player.wait(1).sees("Last trick");
}

#[test]
fn a_match_resumed_at_its_score_sheet_waits_without_a_timer() {
    let mut player = HEARTS.open();
    player.follow_advice_until("Score sheet").keys("⎋").click("Pace").sees("Slow");
    player.click("Home").click("Continue").sees("next deal").wait(5000);
    assert_eq!(player.app.deadline(), None);
}

#[test]
fn forced_moves_play_themselves_by_the_setting() {
    Start { settings: "play_forced_moves = true", ..GIN }.open().keys("⏎").sees("Discard a card.");
    GIN.open().keys("⏎").sees("you must draw");
}

#[test]
fn a_move_can_be_typed_while_others_play() {
    let mut player = Start { pace: Pace::Normal, ..GIN }.open();
    player.wait(300).keys("/pass⏎/qs").sees("› qs");
    assert!(!player.app.is_done());
}

#[test]
fn a_paste_is_text_and_never_keys() {
    let mut player = GIN.open();
    player
        .gesture(Gesture::Paste("aq\n".into()))
        .keys("/")
        .gesture(Gesture::Paste("take".into()))
        .keys("⏎");
    assert_eq!(player.saved_moves(), ["take"]);
}

#[test]
fn a_small_window_gets_a_notice_takes_no_move_and_recovers() {
    let mut player = GIN.open();
    let table = player.text();
    player.resize(79, 24).sees("too small").keys("⏎");
    assert_eq!(player.resize(80, 24).text(), table);
}

#[test]
fn a_setting_applies_at_once_and_is_stored() {
    let mut player = HOME.open();
    player.click("Settings").keys("←").sees("设置");
    assert_eq!(player.home.load_settings().0.general().language, crate::store::Language::Chinese);
}

#[test]
fn a_damaged_settings_file_gets_a_notice_and_play_goes_on() {
    Start { settings: "levle = 3", ..GIN }.open().sees("\"level\"?").keys("⏎").sees("or pass?");
}

#[test]
fn resigning_asks_first() {
    let mut player = GIN.open();
    player
        .keys("→⏎⎋")
        .click("Resign")
        .keys("⏎")
        .click("Resign")
        .keys("y")
        .sees("You resigned.")
        .keys("⏎")
        .sees("deal 1");
}

#[test]
fn selecting_a_move_and_pressing_enter_plays_that_move() {
    for (&game, seed) in GameId::ALL.iter().flat_map(|game| (0..12).map(move |seed| (game, seed))) {
        with_game!(game, G => {
            let mut deal = G::start(&G::lone_deal(&Default::default(), 0, &mut crate::cards::seeded_rng(seed))).unwrap();
            let mut board = <G as OnScreen>::Board::default();
            while let Some(seat) = deal.to_move() {
                let view = deal.view(seat);
                let legal = G::legal(&view);
                for &made in legal.iter().step_by(if legal.len() > 1000 { 50_000 } else { 1 }) {
                    board.follow(&view);
                    board.select(made, &view);
                    assert!(matches!(board.update(Action::Confirm, &view), Reaction::Play(played) if played == made), "{made}");
                }
                deal.play(G::decide(&view, Level::Medium, &SearchContext::seeded(0)).best().choice).unwrap();
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_keys_clicks_or_sizes_break_a_screen(
        seed: u64,
        steps in prop::collection::vec(("[⏎⏎⏎⏎⎋←→↑↓\t us/?yk黑a1derpfcbv]{1,4}", 0..200u16, 0..70u16, 0..8u8), 80),
    ) {
        let pick = |count: u64, shift: u32| ((seed >> shift) % count) as usize;
        let first = pick(GameId::ALL.len() as u64 + 2, 0);
        let table = GameId::ALL.get(first).map(|&game| (game, seed));
        let trainer = (first == GameId::ALL.len()).then_some(seed);
        let depth = [Depth::None, Depth::Sixteen, Depth::Indexed, Depth::Full][pick(4, 8)];
        let mut player = Start { table, trainer, lang: Lang::ALL[pick(2, 16)], pace: Pace::ALL[pick(4, 24)], depth, motion: true, settings: SHORT[pick(2, 32)], history: review::one_of_each, ..HOME }.open();
        for (keys, x, y, kind) in steps {
            match kind {
                0 => player.resize(x, y).resize(x.max(80), y.max(24)),
                1 | 2 => player.gesture(Gesture::Click(Position::new(x % 80, y % 24))),
                _ => player.keys(&keys),
            }.wait(400);
            prop_assert!(player.app.deadline().is_none_or(|due| due > player.now), "the loop would spin");
            prop_assert!(player.app.is_done() || !player.lines().last().unwrap().is_empty(), "the keys are always shown");
        }
    }
}

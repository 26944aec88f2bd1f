//! The home screen.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;

use super::analysis::own_games;
use super::new_match::NewMatch;
use super::picker::pick;
use super::settings::SettingsScreen;
use super::{Env, Request, Screen, friends};
use crate::background::Wake;
use crate::cards::{Card, Rank, Suit};
use crate::games::GameId;
use crate::review::Mistakes;
use crate::store::{Cards, Home, Occasion, Pace, SaveSummary, today};
use crate::table::{Job, MatchRequest, Opening};
use crate::text::{Words, say, table};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Binding, Keys, Show};
use crate::tui::sprite::{CardSize, Look};
use crate::tui::widgets::{Art, fan, list, spread_out};

enum Item {
    Continue(SaveSummary),
    New {
        game: GameId,
        has_save: bool,
    },
    /// With the shared tables that are saved.
    Friends(Vec<SaveSummary>),
    Daily,
    Drills,
    Trainer,
    PastDeals,
    Mistakes,
    OwnGames,
    Statistics,
    Settings,
    Quit,
}

pub struct HomeScreen {
    items: Vec<Item>,
    cursor: usize,
    /// It comes a moment after the screen, which so opens at once with a history of any length.
    waiting: Option<Waiting>,
    counting: Job<Waiting>,
    home: Home,
    wake: Wake,
}

/// What the history has in store.
struct Waiting {
    mistakes: usize,
    /// The games whose deals of today are not finished.
    dailies: usize,
    streak: usize,
}

impl Waiting {
    fn count(home: &Home, wake: &Wake) -> Job<Self> {
        let home = home.clone();
        Job::start(move |_| Self::in_history_of(&home), wake.clone())
    }

    fn in_history_of(home: &Home) -> Self {
        let statistics = home.statistics().0;
        Self {
            mistakes: Mistakes::unsolved_in(&statistics, None, None).len(),
            dailies: GameId::ALL.len() - statistics.days.on(today()).len(),
            streak: statistics.days.streak(today()),
        }
    }
}

impl HomeScreen {
    pub fn new(saves: &[SaveSummary], home: &Home, env: &Env, wake: &Wake) -> Self {
        let on = |occasion| saves.iter().filter(move |save| save.occasion == occasion);
        let matches = || on(Occasion::Solo);
        let friends = env.can_host.then(|| Item::Friends(on(Occasion::Friends).cloned().collect()));
        let resumed = matches().cloned().map(Item::Continue);
        let has_save = |game| matches().any(|save| save.game == game);
        let new = GameId::ALL.iter().map(|&game| Item::New { game, has_save: has_save(game) });
        Self {
            items: resumed
                .chain(new)
                .chain([Item::Trainer, Item::Statistics])
                .chain(friends)
                .chain([
                    Item::Daily,
                    Item::Drills,
                    Item::PastDeals,
                    Item::Mistakes,
                    Item::OwnGames,
                    Item::Settings,
                    Item::Quit,
                ])
                .collect(),
            cursor: 0,
            waiting: None,
            counting: Waiting::count(home, wake),
            home: home.clone(),
            wake: wake.clone(),
        }
    }
}

impl Item {
    fn text(&self, waiting: Option<&Waiting>, words: Words) -> (String, String) {
        match self {
            Self::Continue(SaveSummary { game, deal, levels, .. }) => (
                say!(words, "home-continue", game = words.game(*game)),
                say!(words, "home-saved", deal = *deal, level = table::opposition(levels, words)),
            ),
            Self::New { game, .. } => {
                (words.game(*game), say!(words, format!("{}-blurb", game.key())))
            }
            Self::Trainer => (say!(words, "trainer-title"), say!(words, "trainer-blurb")),
            Self::Friends(saved) => {
                let games = words.list(saved.iter().map(|save| words.game(save.game)));
                let note = match saved.len() {
                    1 => say!(words, "home-continue", game = games),
                    _ => say!(words, "friends-blurb"),
                };
                (say!(words, "friends-title"), note)
            }
            Self::Daily => {
                let note = |it: &Waiting| {
                    say!(words, "daily-home", count = it.dailies, streak = it.streak)
                };
                (say!(words, "daily-title"), waiting.map(note).unwrap_or_default())
            }
            Self::Drills => (say!(words, "drill-title"), say!(words, "drill-blurb")),
            Self::PastDeals => (say!(words, "past-title"), say!(words, "past-blurb")),
            Self::Mistakes => {
                let note = match waiting.map_or(0, |it| it.mistakes) {
                    0 => say!(words, "mistakes-blurb"),
                    count => say!(words, "mistakes-due", count),
                };
                (say!(words, "mistakes-title"), note)
            }
            Self::OwnGames => (say!(words, "own-title"), say!(words, "own-blurb")),
            Self::Statistics => (say!(words, "stats-title"), String::new()),
            Self::Settings => (say!(words, "settings-title"), String::new()),
            Self::Quit => (say!(words, "home-quit"), String::new()),
        }
    }
}

impl Screen for HomeScreen {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        vec![
            Binding::new(Keys::Vertical, "key-choose"),
            Binding::new(Keys::Tab, "key-choose").shown(Show::Never),
            Binding::new(Keys::Enter, "key-select"),
            Binding::HELP,
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        match self.items[pick(&mut self.cursor, self.items.len(), action)?] {
            Item::Continue(SaveSummary { game, .. }) => Some(Request::Sit(
                MatchRequest { game, opening: Opening::Resume, levels: Vec::new(), seed: None },
                Vec::new(),
            )),
            Item::New { game, has_save } => Request::open(NewMatch::new(game, has_save, env)),
            Item::Trainer => Some(Request::Train),
            Item::Friends(ref saved) => Request::open(friends::games(saved, env)),
            Item::Daily => Some(Request::Calendar(today())),
            Item::Drills => Some(Request::Drills),
            Item::PastDeals => Some(Request::PastDeals),
            Item::Mistakes => Some(Request::Mistakes),
            Item::OwnGames => Request::open(own_games(&self.home, env.words)),
            Item::Statistics => Some(Request::Statistics(None)),
            Item::Settings => Request::open(SettingsScreen::all()),
            Item::Quit => Some(Request::Quit),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        let size =
            if area.height >= 38 { CardSize::fitting(area, canvas.theme) } else { CardSize::Small };
        let scale = size.pick(1, if area.width >= 100 { 2 } else { 1 });
        // In the smallest window the motto has no gap, which leaves room for the cards.
        let spare =
            area.height.saturating_sub(Art::LOGO.height(scale) + self.items.len() as u16 + 2);
        let motto_height = if area.height < 24 { 1 } else { size.pick(2, 3) };
        let heading = [Art::LOGO.height(scale), motto_height.min(spare)];
        let room = area.height.saturating_sub(heading[0] + heading[1]);
        let fan_height = |size: CardSize| size.height() + size.pick(1, 2);
        let menu_height = |spacing| (self.items.len() as u16 - 1) * spacing + 1 + 2 * spacing;
        // A long menu first closes up, then shrinks the cards, and at last takes their place.
        let spacing = if fan_height(size) + menu_height(2) <= room { size.pick(1, 2) } else { 1 };
        let menu_height = menu_height(spacing);
        let size = if fan_height(size) + menu_height <= room { size } else { CardSize::Tiny };
        let fan_height = fan_height(size);
        let has_cards = fan_height + menu_height <= room;
        let heights = [if has_cards { fan_height } else { 0 }, heading[0], heading[1], menu_height];
        let [cards, logo, motto, menu] =
            Layout::vertical(heights.map(Constraint::Length)).flex(Flex::Center).areas(area);

        let is_pictured = canvas.theme.cards != Cards::Text;
        let hand = [
            (Rank::TEN, Suit::Clubs),
            (Rank::JACK, Suit::Diamonds),
            (Rank::QUEEN, Suit::Spades),
            (Rank::KING, Suit::Hearts),
            (Rank::ACE, Suit::Spades),
        ];
        let places =
            spread_out(cards, size, &[hand.len()]).concat().into_iter().zip([1, 0, 0, 0, 1]);
        fan(
            canvas,
            places.zip(hand).filter(|_| has_cards && is_pictured).map(
                |((place, drop), (rank, suit))| {
                    (Rect { y: place.y + drop, ..place }, Card::new(rank, suit), Look::Plain)
                },
            ),
        );
        Art::LOGO.draw(canvas, logo, scale, canvas.theme.accent);
        if !canvas.theme.has_art {
            let name = Line::styled(env!("CARGO_PKG_NAME"), canvas.theme.accent);
            canvas.line(row(logo, logo.height.saturating_sub(1)), name.centered());
        }
        canvas.line(
            centre(motto, motto.width, 1),
            Line::styled(say!(env.words, "home-motto"), canvas.theme.faint).centered(),
        );

        let inside = canvas.panel(centre(menu, 66, menu_height), "");
        let items: Vec<_> =
            self.items.iter().map(|item| item.text(self.waiting.as_ref(), env.words)).collect();
        list(canvas, Rect { y: inside.y + spacing - 1, ..inside }, &items, self.cursor, spacing);
    }

    fn advance(&mut self, _: &Env) {
        self.waiting = self.counting.answer().or(self.waiting.take());
    }

    fn uncovered(&mut self) {
        self.waiting = None;
        self.counting = Waiting::count(&self.home, &self.wake);
    }

    /// At this pace every key is taken in order, on the screen as it will be.
    fn is_busy(&self, env: &Env) -> bool {
        env.general.pace == Pace::Instant && self.waiting.is_none()
    }
}

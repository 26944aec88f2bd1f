//! What each game provides to be played on the screen, and what it is given to draw.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use crate::cards::Card;
use crate::coach::Judgement;
use crate::games::{Game, Points};
use crate::store::General;
use crate::text::{Cast, Narrator, cost, say, signed_points};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Way};
use crate::tui::sprite::CardSize;
use crate::tui::widgets::Sheet;

/// A game that has a board.
pub trait OnScreen: Narrator {
    type Board: Board<Self>;
}

/// Turns actions into moves. It judges none, and sees only the player's view.
pub trait Board<G: OnScreen>: Default {
    /// If so, `q` asks before it quits.
    const QUIT_KEY_IS_A_RANK: bool = false;

    /// Whether the hand has another order for `s` to give it.
    const SORTS: bool = true;

    /// For a game whose moves are best judged side by side, in place of the table.
    const COMPARISON: Option<DrawComparison<G>> = None;

    /// Whether the player is out of the deal, and may skip to its result.
    fn is_only_watching(_view: &G::View) -> bool {
        false
    }

    /// The position has changed.
    fn follow(&mut self, view: &G::View);

    /// Sets the cursor so that Enter makes this move.
    fn select(&mut self, made: G::Move, view: &G::View);

    fn bindings(&self, view: &G::View) -> Vec<Binding>;

    fn update(&mut self, action: Action, view: &G::View) -> Reaction<G>;

    /// Withdraws a question of its own, and says whether there was one.
    fn cancel(&mut self) -> bool {
        false
    }

    /// Details for the title, and a text for its right end.
    fn title(scene: &Scene<'_, G>) -> (Vec<String>, String);

    fn prompt(&self, scene: &Scene<'_, G>) -> String {
        G::prompt(scene.view, scene.cast)
    }

    /// What would come of the choice under the cursor.
    fn hint(&self, scene: &Scene<'_, G>) -> Option<String>;

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, G>);

    /// How many lines a panel may cover from the top, and leave the hand in sight.
    fn lines_above_hand(area: Rect, _scene: &Scene<'_, G>) -> u16 {
        if area.height < 24 { 11 } else { area.height * 3 / 5 }
    }

    /// The score sheet of a finished deal.
    fn draw_result(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, G>);

    /// A headline for a finished deal, and what stands beneath it.
    fn verdict(scene: &Scene<'_, G>) -> (String, String);
}

pub type DrawComparison<G> = fn(&mut Canvas<'_>, Rect, &Judgement<G>, &Scene<'_, G>);

pub enum Reaction<G: Game> {
    Stay,
    /// The next Enter will make a move, so it must not be the second half of this one.
    Ask,
    Play(G::Move),
}

/// All that a board may draw from.
pub struct Scene<'a, G: Game> {
    pub view: &'a G::View,
    pub cast: &'a Cast,
    /// All of this deal's that have been shown.
    pub events: &'a [G::Event],
    /// The last move's, while the table pauses on them.
    pub lingering: &'a [G::Event],
    /// By player, with this deal once it has been shown to its end.
    pub totals: Vec<Points>,
    /// `None` where it stands at the side of the table anyway.
    pub sheet: Option<&'a Sheet>,
    /// In a review with all hands face up, the view of every seat that is known; otherwise empty.
    pub face_up: &'a [G::View],
    /// The analysis table stays a move behind while it asks for the cards that the move has shown.
    pub is_behind: bool,
    pub size: CardSize,
    pub general: General,
}

impl<'a, G: Game> Scene<'a, G> {
    /// With no pause, no score sheet and no hand face up.
    pub fn new(
        view: &'a G::View,
        cast: &'a Cast,
        events: &'a [G::Event],
        totals: Vec<Points>,
        size: CardSize,
        general: General,
    ) -> Self {
        Self {
            view,
            cast,
            events,
            lingering: &[],
            totals,
            sheet: None,
            face_up: &[],
            is_behind: false,
            size,
            general,
        }
    }

    /// Whether the seat to move is to be offered its moves.
    pub fn offers_moves(&self) -> bool {
        self.lingering.is_empty() && !self.is_behind
    }

    /// For the title, unless the score sheet is in sight.
    pub fn own_total(&self) -> String {
        let Some(you) = self.cast.person else { return String::new() };
        let who = self.cast.players[you].as_str();
        let points = signed_points(self.totals[you]);
        self.sheet.map(|_| say!(self.cast.words, "named-total", who, points)).unwrap_or_default()
    }

    /// "You win 6 this deal."
    pub fn own_result(&self, points: Points) -> String {
        let words = self.cast.words;
        let amount = say!(words, "deal-amount", points = points.abs(), unit = cost::unit(G::ID));
        say!(words, "deal-verdict", sign = sign_key(points), points = amount)
    }
}

pub fn sign_key(points: Points) -> &'static str {
    ["lost", "even", "won"][(points.signum() + 1) as usize]
}

/// Draws the running score at the right, unless it is in sight already, and gives back the rest.
pub fn beside_sheet<G: Game>(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, G>) -> Rect {
    let Some(sheet) = scene.sheet else { return area };
    let [rest, side] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(sheet.width() + 2)])
            .areas(area);
    sheet.draw(canvas, side.inner(Margin::new(0, 1)));
    rest
}

/// The card beside the cursor, going round at the ends.
pub fn neighbour(cards: &[Card], cursor: Option<Card>, way: Way) -> Option<Card> {
    let index = cards.iter().position(|&card| Some(card) == cursor);
    cards.get(index.map_or(0, |index| way.step(index, cards.len()))).copied()
}

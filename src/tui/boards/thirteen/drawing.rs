//! What the rows of a showdown and its ledger are both drawn from.

use ratatui::layout::Rect;

use crate::games::thirteen::{Row, Showdown, Thirteen};
use crate::tui::boards::Scene;
use crate::tui::sprite::CardSize;

/// How far the showdown has come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    FaceDown,
    Turned(Row),
    Swept,
    Settled,
}

pub struct Drawing<'a> {
    pub scene: &'a Scene<'a, Thirteen>,
    pub showdown: &'a Showdown,
    pub stage: Stage,
    /// `None` for cards one line high.
    pub size: Option<CardSize>,
    /// Where each row's column lies, and then the column of sums.
    pub columns: [Rect; 4],
}

//! Where cards lie side by side.

use ratatui::layout::{Alignment, Rect};

use crate::tui::sprite::CardSize;

/// Where a row of cards lies, overlapping as much as it must to fit this width.
pub fn places(
    area: Rect,
    count: usize,
    size: CardSize,
    room: u16,
    alignment: Alignment,
) -> impl Iterator<Item = Rect> + use<> {
    let gaps = count.saturating_sub(1) as u16;
    let step = (room.saturating_sub(size.width()) / gaps.max(1)).clamp(3, size.width() + 1);
    let spare = area.width.saturating_sub(gaps * step + size.width());
    let indent = match alignment {
        Alignment::Left => 0,
        Alignment::Center => spare / 2,
        Alignment::Right => spare,
    };
    (area.x + indent..).step_by(step.into()).take(count).map(move |x| size.at(x, area.y))
}

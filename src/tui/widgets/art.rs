//! Pictures of two pixels to a cell.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::sprite::CardSize;

/// Lines of `#` and `.`, from `assets/art`.
#[derive(Clone, Copy)]
pub struct Art(&'static str);

impl Art {
    pub const LOGO: Self = Self(include_str!("../../../assets/art/logo.txt"));
    pub const CUP: Self = Self(include_str!("../../../assets/art/cup.txt"));
    pub const BLOSSOM: Self = Self(include_str!("../../../assets/art/blossom.txt"));
    pub const BOMB: Self = Self(include_str!("../../../assets/art/bomb.txt"));
    pub const MOON: Self = Self(include_str!("../../../assets/art/moon.txt"));

    pub fn height(self, scale: u16) -> u16 {
        (self.0.lines().count() as u16 * scale).div_ceil(2)
    }

    /// Draws it in the middle of an area.
    pub fn draw(self, canvas: &mut Canvas<'_>, area: Rect, scale: u16, style: Style) {
        let lines: Vec<&[u8]> = self.0.lines().map(str::as_bytes).collect();
        let is_set = |x: u16, y: u16| {
            lines.get(usize::from(y / scale)).and_then(|line| line.get(usize::from(x / scale)))
                == Some(&b'#')
        };
        let area = centre(area, lines[0].len() as u16 * scale, self.height(scale));
        for at in area.positions().filter(|_| canvas.theme.has_art) {
            let x = at.x - area.x;
            let y = 2 * (at.y - area.y);
            canvas.pixels(at, [is_set(x, y), is_set(x, y + 1)], style);
        }
    }
}

/// A picture with a headline, over the middle of an area.
pub fn banner(canvas: &mut Canvas<'_>, area: Rect, art: Art, headline: &str, size: CardSize) {
    let scale = size.pick(1, 2);
    let style = canvas.theme.accent;
    let frame = centre(area, (width(headline) + 6).max(20 + 16 * scale), art.height(scale) + 6);
    let inside = canvas.panel(frame, "");
    art.draw(canvas, Rect { y: inside.y + 1, height: art.height(scale), ..inside }, scale, style);
    canvas
        .line(row(inside, inside.height - 2), Line::styled(headline.to_owned(), style).centered());
}

/// A lighter patch of felt, with round ends, for the cards in play.
pub fn mat(canvas: &mut Canvas<'_>, area: Rect) {
    oval(canvas, area, area.height, 0.0, canvas.theme.mat);
}

/// The same with only its corners round, for cards that lie at its ends.
pub fn cornered_mat(canvas: &mut Canvas<'_>, area: Rect) {
    oval(canvas, area, area.height.min(5), 0.0, canvas.theme.mat);
}

/// A mat with a wooden edge just outside it.
pub fn railed_mat(canvas: &mut Canvas<'_>, area: Rect) {
    oval(canvas, area, area.height, 1.3, canvas.theme.rail);
    mat(canvas, area);
}

/// In pixels: the radius of its corners, and how far it reaches beyond the area.
fn oval(canvas: &mut Canvas<'_>, area: Rect, radius: u16, beyond: f32, style: Style) {
    // A pixel is about square: a column wide, and half a line high.
    let radius = f32::from(radius);
    let height = f32::from(area.height);
    let middle = f32::from(area.width) / 2.0;
    let is_inside = |x: f32, y: f32| {
        let across = ((x + 0.5 - middle).abs() + radius - middle).max(0.0);
        let down = ((y + 0.5 - height).abs() + radius - height).max(0.0);
        across * across + down * down <= (radius + beyond) * (radius + beyond)
    };
    for at in area.outer(Margin::new(1, 1)).positions().filter(|_| canvas.theme.is_solid()) {
        let x = f32::from(at.x) - f32::from(area.x);
        let y = 2.0 * (f32::from(at.y) - f32::from(area.y));
        canvas.pixels(at, [is_inside(x, y), is_inside(x, y + 1.0)], style);
    }
}

//! Styles by role.

use ratatui::style::{Color, Modifier, Style};

use super::depth::Depth;
use crate::cards::Suit;
use crate::games::Points;
use crate::store::{Cards, General, Palette, Role};

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// As this terminal can draw them.
    pub cards: Cards,
    /// Whether pictures of half blocks are drawn.
    pub has_art: bool,

    pub felt: Style,
    /// The ink of the patch in the middle of the felt.
    pub mat: Style,
    /// And of the edge round a poker table.
    pub rail: Style,
    pub panel: Style,
    pub bar: Style,

    pub text: Style,
    pub strong: Style,
    pub faint: Style,
    pub rule: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    /// By suit: what a card that is named in a sentence adds to its style.
    pub suit_text: [Style; 4],
    pub chosen: Style,
    pub button: Style,

    pub face: Face,
    pub face_chosen: Face,
    pub face_fresh: Face,
    pub face_dim: Face,
    pub back: Style,
    /// Of a card that lies on another.
    pub shadow: Color,
    pub chart: ChartStyles,
}

/// The cells of a chart of ranges.
#[derive(Clone, Copy, Debug)]
pub struct ChartStyles {
    pub fold: Style,
    pub stay: Style,
    /// From the smallest up.
    pub raises: [Style; 3],
    /// A hand that a rival has, and one that is not in the range.
    pub held: Style,
    pub out: Style,
}

#[derive(Clone, Copy, Debug)]
pub struct Face {
    inks: [Style; 4],
    pub edge: Style,
}

impl Face {
    pub fn ink(&self, suit: Suit) -> Style {
        self.inks[suit as usize]
    }
}

/// In the order of the suits.
fn deck<T: Copy>([black, red, green, blue]: [T; 4], general: &General) -> [T; 4] {
    if general.four_colours { [green, blue, red, black] } else { [black, red, red, black] }
}

impl Theme {
    pub fn new(palette: &Palette, depth: Depth, general: &General) -> Self {
        let colourless = || Self::outlined(|_| Style::new(), general);
        match (palette.cards, depth) {
            (Cards::Text, _) => Self { cards: Cards::Text, has_art: false, ..colourless() },
            (_, Depth::None) => colourless(),
            (Cards::Outline, _) | (_, Depth::Sixteen) => {
                Self::outlined(|it| Style::new().fg(it), general)
            }
            (Cards::Solid, Depth::Indexed | Depth::Full) => Self::painted(palette, depth, general),
        }
    }

    pub fn is_solid(&self) -> bool {
        self.cards == Cards::Solid
    }

    /// For a gain or a loss.
    pub fn points(&self, points: Points) -> Style {
        match points {
            ..0 => self.bad.bold(),
            0 => self.faint,
            1.. => self.good.bold(),
        }
    }

    /// Sets every foreground and background, so that it looks the same in any terminal.
    fn painted(palette: &Palette, depth: Depth, general: &General) -> Self {
        let colour = |role| match (palette.shade(role), depth) {
            (shade, Depth::Full) => Color::from(shade.rgb),
            (shade, _) => Color::Indexed(shade.index),
        };
        let ink = |role| Style::new().fg(colour(role));
        let on = |role, paper| ink(role).bg(colour(paper));
        let face = |paper, inks: [Role; 4], edge| Face {
            inks: deck(inks, general).map(|it| on(it, paper).bold()),
            edge: on(edge, paper),
        };
        // In ASCII the edge is a line that must be seen, and not a shade.
        let edge = if general.ascii { Role::Black } else { Role::Edge };
        let bright = |paper| face(paper, [Role::Black, Role::Red, Role::Green, Role::Blue], edge);
        Self {
            // Solid edges are made of half blocks.
            cards: if general.ascii { Cards::Outline } else { Cards::Solid },
            has_art: !general.ascii,
            felt: on(Role::Text, Role::Felt),
            mat: ink(Role::Mat),
            rail: ink(Role::Rail),
            panel: on(Role::Text, Role::Panel),
            bar: on(Role::Text, Role::Bar),
            text: ink(Role::Text),
            strong: ink(Role::Text).bold(),
            faint: ink(Role::Faint),
            rule: ink(Role::Rule),
            accent: ink(Role::Accent).bold(),
            good: ink(Role::Good),
            bad: ink(Role::Bad),
            suit_text: deck(
                [Style::new(), ink(Role::Bad), ink(Role::Good), ink(Role::BlueText)],
                general,
            ),
            chosen: on(Role::Black, Role::Chosen).bold(),
            button: on(Role::Text, Role::Button),
            face: bright(Role::Face),
            face_chosen: bright(Role::FaceChosen),
            face_fresh: bright(Role::FaceFresh),
            face_dim: face(
                Role::FaceDim,
                [Role::BlackDim, Role::RedDim, Role::GreenDim, Role::BlueDim],
                Role::BlackDim,
            ),
            back: on(Role::BackPattern, Role::Back),
            shadow: colour(Role::BlackDim),
            // A card's inks, turned round, so that they have its contrast.
            chart: ChartStyles {
                fold: on(Role::Text, Role::Bar),
                stay: on(Role::Face, Role::Green).bold(),
                raises: [
                    on(Role::Face, Role::Red),
                    on(Role::Face, Role::Blue),
                    on(Role::Black, Role::Face),
                ]
                .map(Style::bold),
                held: on(Role::Face, Role::Blue).bold(),
                out: on(Role::Faint, Role::Panel),
            },
        }
    }

    fn outlined(ink: fn(Color) -> Style, general: &General) -> Self {
        let plain = Style::new();
        let suits =
            deck([plain, ink(Color::Red), ink(Color::Green), ink(Color::LightBlue)], general);
        let face = |with| Face {
            inks: suits.map(|it| it.add_modifier(with)),
            edge: plain.add_modifier(with),
        };
        Self {
            cards: Cards::Outline,
            has_art: !general.ascii,
            felt: plain,
            mat: plain,
            rail: plain,
            panel: plain,
            bar: plain,
            text: plain,
            strong: plain.bold(),
            faint: plain,
            rule: plain.dim(),
            accent: plain.bold(),
            good: ink(Color::Green),
            bad: ink(Color::Red),
            suit_text: suits,
            chosen: plain.reversed().bold(),
            button: plain.underlined(),
            face: face(Modifier::empty()),
            face_chosen: face(Modifier::BOLD),
            face_fresh: face(Modifier::empty()),
            face_dim: face(Modifier::DIM),
            back: plain,
            shadow: Color::Reset,
            chart: ChartStyles {
                fold: plain,
                stay: ink(Color::Green).bold(),
                raises: [Color::Red, Color::LightBlue, Color::Magenta].map(|it| ink(it).bold()),
                held: ink(Color::LightBlue).bold(),
                out: plain.dim(),
            },
        }
    }
}

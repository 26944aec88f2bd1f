//! Styles by role.

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;
use supports_color::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// `NO_COLOR`.
    None,
    /// The user's own palette, which cannot be trusted with a background.
    Sixteen,
    Indexed,
    Full,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Solid faces on felt; otherwise cards are outlines.
    pub solid: bool,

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
    /// A red card named in a sentence.
    pub red_text: Style,
    pub chosen: Style,
    pub button: Style,

    pub face: Face,
    pub face_chosen: Face,
    pub face_fresh: Face,
    pub face_dim: Face,
    pub back: Style,
}

#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub black: Style,
    pub red: Style,
    pub edge: Style,
}

impl Theme {
    pub fn detect() -> Self {
        Self::new(match supports_color::on(Stream::Stdout) {
            _ if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) => Depth::None,
            Some(level) if level.has_16m => Depth::Full,
            Some(level) if level.has_256 => Depth::Indexed,
            Some(_) => Depth::Sixteen,
            None => Depth::None,
        })
    }

    pub fn new(depth: Depth) -> Self {
        match depth {
            Depth::None => Self::outlined(|_| Style::new()),
            Depth::Sixteen => Self::outlined(|colour| Style::new().fg(colour)),
            Depth::Indexed | Depth::Full => {
                let palette = toml::from_str(include_str!("../../assets/themes/felt.toml"));
                Self::painted(&palette.expect("a test reads the theme"), depth)
            }
        }
    }

    /// For a gain or a loss.
    pub fn points(&self, points: i32) -> Style {
        match points {
            ..0 => self.bad.bold(),
            0 => self.faint,
            1.. => self.good.bold(),
        }
    }

    /// Sets every foreground and background, so that it looks the same in a light terminal.
    fn painted(palette: &Palette, depth: Depth) -> Self {
        let colour = |Shade(full, index): &Shade| match full.parse() {
            Ok(colour) if depth == Depth::Full => colour,
            _ => Color::Indexed(*index),
        };
        let ink = |shade| Style::new().fg(colour(shade));
        let on = |shade, paper| ink(shade).bg(colour(paper));
        let face = |paper, black, red| Face {
            black: on(black, paper).bold(),
            red: on(red, paper).bold(),
            edge: on(&palette.edge, paper),
        };
        Self {
            solid: true,
            felt: on(&palette.text, &palette.felt),
            mat: ink(&palette.mat),
            rail: ink(&palette.rail),
            panel: on(&palette.text, &palette.panel),
            bar: on(&palette.text, &palette.bar),
            text: ink(&palette.text),
            strong: ink(&palette.text).bold(),
            faint: ink(&palette.faint),
            rule: ink(&palette.rule),
            accent: ink(&palette.accent).bold(),
            good: ink(&palette.good),
            bad: ink(&palette.bad),
            red_text: ink(&palette.bad),
            chosen: on(&palette.black, &palette.accent).bold(),
            button: on(&palette.text, &palette.rule),
            face: face(&palette.face, &palette.black, &palette.red),
            face_chosen: face(&palette.face_chosen, &palette.black, &palette.red),
            face_fresh: face(&palette.face_fresh, &palette.black, &palette.red),
            face_dim: Face {
                edge: on(&palette.black_dim, &palette.face_dim),
                ..face(&palette.face_dim, &palette.black_dim, &palette.red_dim)
            },
            back: on(&palette.back_pattern, &palette.back),
        }
    }

    fn outlined(ink: fn(Color) -> Style) -> Self {
        let plain = Style::new();
        let face = |with| Face {
            black: plain.add_modifier(with),
            red: ink(Color::Red).add_modifier(with),
            edge: plain.add_modifier(with),
        };
        Self {
            solid: false,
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
            red_text: ink(Color::Red),
            chosen: plain.reversed().bold(),
            button: plain.underlined(),
            face: face(Modifier::empty()),
            face_chosen: face(Modifier::BOLD),
            face_fresh: face(Modifier::empty()),
            face_dim: face(Modifier::DIM),
            back: plain,
        }
    }
}

/// A colour as `#rrggbb`, and its index among 256.
#[derive(Deserialize)]
struct Shade(String, u8);

#[derive(Deserialize)]
struct Palette {
    felt: Shade,
    mat: Shade,
    rail: Shade,
    panel: Shade,
    bar: Shade,
    text: Shade,
    faint: Shade,
    rule: Shade,
    accent: Shade,
    good: Shade,
    bad: Shade,
    face: Shade,
    face_chosen: Shade,
    face_fresh: Shade,
    face_dim: Shade,
    black: Shade,
    red: Shade,
    black_dim: Shade,
    red_dim: Shade,
    edge: Shade,
    back: Shade,
    back_pattern: Shade,
}

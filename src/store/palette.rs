//! Theme files: those that come with cardroom, and the player's own in `themes/`.

use std::fs;
use std::path::{Path, PathBuf};

use toml_edit::{Document, Item};

use super::document::{line_of, parse};
use super::{Fault, Home, SettingFault};
use crate::games::options::{BadOption, Spec, is_name};
use crate::names::{choices, nearest};

/// The first is the default, and names every colour.
pub const BUILT_IN: [(&str, &str); 4] = [
    ("felt", include_str!("../../assets/themes/felt.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("contrast", include_str!("../../assets/themes/contrast.toml")),
    ("discreet", include_str!("../../assets/themes/discreet.toml")),
];
const BASE: Spec =
    Spec::choice("base", &[BUILT_IN[0].0, BUILT_IN[1].0, BUILT_IN[2].0, BUILT_IN[3].0]);
const CARDS: Spec = Spec::choice("cards", Cards::KEYS);

choices! {
    pub enum Cards { #[default] Solid = "solid", Outline = "outline", Text = "text" }
}

choices! {
    /// What a colour is for.
    pub enum Role {
        #[default] Felt = "felt", Mat = "mat", Rail = "rail", Panel = "panel", Bar = "bar",
        Button = "button", Chosen = "chosen", Text = "text", Faint = "faint", Rule = "rule",
        Accent = "accent", Good = "good", Bad = "bad", BlueText = "blue_text", Face = "face",
        FaceChosen = "face_chosen", FaceFresh = "face_fresh", FaceDim = "face_dim", Black = "black",
        Red = "red", Green = "green", Blue = "blue", BlackDim = "black_dim", RedDim = "red_dim",
        GreenDim = "green_dim", BlueDim = "blue_dim", Edge = "edge", Back = "back",
        BackPattern = "back_pattern",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shade {
    pub rgb: [u8; 3],
    /// Among 256 colours.
    pub index: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    pub cards: Cards,
    shades: [Shade; Role::ALL.len()],
}

/// The first sixteen are the user's own, and cannot be counted on.
fn nearest_index(rgb: [u8; 3]) -> u8 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let colour = |index: u8| match index.checked_sub(232) {
        Some(grey) => [8 + 10 * grey; 3],
        None => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
    };
    let distance = |&index: &u8| -> u32 {
        colour(index).into_iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (16..=255).min_by_key(distance).unwrap_or_default()
}

impl Shade {
    fn read(item: &Item) -> Option<Self> {
        let (text, index) = match item.as_array() {
            Some(both) if both.len() == 2 => {
                (both.get(0)?.as_str()?, Some(both.get(1)?.as_integer()?.try_into().ok()?))
            }
            _ => (item.as_str()?, None),
        };
        let digits = text.strip_prefix('#').filter(|it| it.len() == 6 && !it.starts_with('+'))?;
        let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self { rgb, index: index.unwrap_or_else(|| nearest_index(rgb)) })
    }
}

impl Palette {
    /// An unknown name gives the default.
    pub fn built_in(name: &str) -> Self {
        let (name, text) = BUILT_IN.into_iter().find(|it| it.0 == name).unwrap_or(BUILT_IN[0]);
        let document = Document::parse(text.into()).expect("a test reads the themes");
        let blank = (name == BUILT_IN[0].0).then(Self::default);
        Self::read(Path::new(name), &document, blank).0
    }

    /// Every line that is sound applies, over the theme that `base` names.
    fn read(path: &Path, document: &Document<String>, blank: Option<Self>) -> (Self, Vec<Fault>) {
        let base = || {
            Self::built_in(
                &document.get(BASE.key).and_then(Item::as_str).unwrap_or_default().to_lowercase(),
            )
        };
        let mut palette = blank.unwrap_or_else(base);
        let mut faults = Vec::new();
        for (key, item) in document.iter() {
            if let Err(cause) = palette.set(key, item) {
                faults.push(Fault::Settings {
                    path: path.into(),
                    line: line_of(document.raw(), document.as_table(), key),
                    cause,
                });
            }
        }
        (palette, faults)
    }

    fn set(&mut self, key: &str, item: &Item) -> Result<(), SettingFault> {
        let choice = |spec: Spec| {
            spec.read(&item.as_str().unwrap_or(item.type_name()).into())
                .map_err(SettingFault::Option)
        };
        match Role::from_key(key) {
            Some(role) => {
                self.shades[role as usize] =
                    Shade::read(item).ok_or(SettingFault::NotAColour(role.key()))?
            }
            None if key == BASE.key => drop(choice(BASE)?),
            None if key == CARDS.key => {
                self.cards = choice(CARDS)?.as_str().and_then(Cards::from_key).unwrap_or_default()
            }
            None => {
                let nearest = nearest(key, Role::KEYS.iter().copied().chain([BASE.key, CARDS.key]));
                return Err(SettingFault::Option(BadOption::Unknown { key: key.into(), nearest }));
            }
        }
        Ok(())
    }

    pub fn shade(&self, role: Role) -> Shade {
        self.shades[role as usize]
    }
}

impl Home {
    /// The player's own, each with its file.
    fn own_themes(&self) -> Vec<(String, PathBuf)> {
        let files = self.path("themes").ok().and_then(|folder| fs::read_dir(folder).ok());
        let named = |file: fs::DirEntry| {
            let name = file.file_name().to_str()?.strip_suffix(".toml")?.to_lowercase();
            is_name(&name).then(|| (name, file.path()))
        };
        let mut themes = Vec::from_iter(files.into_iter().flatten().flatten().filter_map(named));
        themes.sort();
        themes
    }

    pub fn theme_names(&self) -> Vec<String> {
        let own = self.own_themes().into_iter().map(|it| it.0);
        let new = own.filter(|name| BUILT_IN.iter().all(|it| it.0 != name));
        BUILT_IN.iter().map(|it| it.0.into()).chain(new).collect()
    }

    /// A file of the player's outranks a built-in theme of the same name.
    pub fn palette(&self, name: &str) -> (Palette, Vec<Fault>) {
        let Some((_, path)) = self.own_themes().into_iter().find(|it| it.0 == name) else {
            return (Palette::built_in(name), Vec::new());
        };
        match fs::read(&path).map_err(Fault::reading(&path)).and_then(|it| parse(&path, &it)) {
            Ok(document) => Palette::read(&path, &document, None),
            Err(fault) => (Palette::built_in(name), vec![fault]),
        }
    }
}

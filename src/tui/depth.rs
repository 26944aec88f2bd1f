//! How many colours a terminal has.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// `NO_COLOR`.
    None,
    /// The user's own palette, which cannot be trusted with a background.
    Sixteen,
    Indexed,
    Full,
}

/// Words of a `TERM` that has 24-bit colour. SSH passes `TERM` on, but not `COLORTERM`.
const FULL_TERMS: [&str; 10] = [
    "kitty",
    "alacritty",
    "ghostty",
    "foot",
    "wezterm",
    "contour",
    "rio",
    "iterm2",
    "direct",
    "truecolor",
];
const FULL_PROGRAMS: [&str; 4] = ["iterm.app", "wezterm", "ghostty", "vscode"];

impl Depth {
    pub fn detect() -> Self {
        Self::of(|name| std::env::var(name).unwrap_or_default(), cfg!(windows))
    }

    /// `variable` is empty for one that is not set.
    pub fn of(variable: impl Fn(&str) -> String, is_windows: bool) -> Self {
        let variable = |name| variable(name).to_lowercase();
        if !variable("NO_COLOR").is_empty() {
            return Self::None;
        }
        let term = variable("TERM");
        // GNU screen inherits what the terminal outside it says of itself, but lacks its colours.
        let is_full_program = !term.starts_with("screen")
            && (FULL_PROGRAMS.contains(&&*variable("TERM_PROGRAM"))
                || !variable("WT_SESSION").is_empty());
        let is_full = is_full_program
            || matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || term.split('-').any(|word| FULL_TERMS.contains(&word))
            || is_windows && term.is_empty();
        let found = if is_full {
            Self::Full
        } else if term.contains("256") {
            Self::Indexed
        } else {
            Self::Sixteen
        };
        // It asks for at least so much, and never takes any away.
        let forced = match &*variable("FORCE_COLOR") {
            "3" => Self::Full,
            "2" => Self::Indexed,
            _ => Self::None,
        };
        found.max(forced)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn depth(variables: &str, is_windows: bool) -> Depth {
        let variable = |name: &str| {
            let mut set = variables.split(' ').filter_map(|it| it.split_once('='));
            set.find(|it| it.0 == name).map_or("", |it| it.1).into()
        };
        Depth::of(variable, is_windows)
    }

    #[test]
    fn a_modern_terminal_is_known_by_its_name_alone() {
        for term in ["xterm-kitty", "alacritty", "xterm-ghostty", "foot", "foot-extra", "wezterm"] {
            assert_eq!(depth(&format!("TERM={term}"), false), Depth::Full, "{term}");
        }
        assert_eq!(depth("TERM=tmux-256color", false), Depth::Indexed);
        assert_eq!(depth("TERM=linux", false), Depth::Sixteen);
    }

    #[test]
    fn windows_has_full_colour_without_a_term() {
        assert_eq!([depth("", true), depth("WT_SESSION=1 TERM=xterm", false)], [Depth::Full; 2]);
    }

    #[test]
    fn force_color_only_adds_and_no_color_outranks_all() {
        assert_eq!(depth("FORCE_COLOR=1 COLORTERM=truecolor", false), Depth::Full);
        assert_eq!(depth("FORCE_COLOR=1 TERM=xterm-256color", false), Depth::Indexed);
        assert_eq!(depth("FORCE_COLOR=3 TERM=xterm", false), Depth::Full);
        assert_eq!(depth("FORCE_COLOR=3 NO_COLOR=1 TERM=foot", false), Depth::None);
    }
}

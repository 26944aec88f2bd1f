//! The Fluent catalogues.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::store::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    English,
    Chinese,
}

/// A file under `assets/text` in each language.
macro_rules! in_both_languages {
    ($file:literal) => {
        [
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text/en/", $file)),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text/zh/", $file)),
        ]
    };
}

pub(super) use in_both_languages;

const FILES: &[[&str; 2]] = &[
    in_both_languages!("coach.ftl"),
    in_both_languages!("form.ftl"),
    in_both_languages!("daily.ftl"),
    in_both_languages!("friends.ftl"),
    in_both_languages!("import.ftl"),
    in_both_languages!("analysis.ftl"),
    in_both_languages!("poker.ftl"),
    in_both_languages!("trainer.ftl"),
    in_both_languages!("table.ftl"),
    in_both_languages!("screens.ftl"),
    in_both_languages!("commands.ftl"),
    in_both_languages!("faults.ftl"),
    in_both_languages!("gin.ftl"),
    in_both_languages!("hearts.ftl"),
    in_both_languages!("thirteen.ftl"),
    in_both_languages!("doudizhu.ftl"),
    in_both_languages!("holdem.ftl"),
    in_both_languages!("gin-coach.ftl"),
    in_both_languages!("hearts-coach.ftl"),
    in_both_languages!("thirteen-coach.ftl"),
    in_both_languages!("doudizhu-coach.ftl"),
    in_both_languages!("holdem-coach.ftl"),
];

impl Lang {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn chosen(language: Language) -> Self {
        match language {
            Language::English => Self::English,
            Language::Chinese => Self::Chinese,
            Language::Auto => Self::of_locale(&sys_locale::get_locale().unwrap_or_default()),
        }
    }

    pub fn setting(self) -> Language {
        [Language::English, Language::Chinese][self as usize]
    }

    pub fn of_locale(locale: &str) -> Self {
        if locale.starts_with("zh") { Self::Chinese } else { Self::English }
    }

    pub(super) fn sources(self) -> impl Iterator<Item = &'static str> {
        FILES.iter().map(move |both| both[self as usize])
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(
                ["en", "zh"][self as usize].parse().into_iter().collect(),
            );
            // Terminals draw the marks that isolate bidirectional text as junk.
            bundle.set_use_isolating(false);
            for source in self.sources() {
                let resource =
                    FluentResource::try_new(source.into()).expect("a test parses the catalogues");
                bundle.add_resource(resource).expect("a test finds repeated keys");
            }
            bundle
        })
    }

    /// Prefer [`say!`]. Control characters, which could come from a file, are made harmless.
    pub(super) fn format(self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let Some(pattern) = self.bundle().get_message(key).and_then(|message| message.value())
        else {
            debug_assert!(false, "no text for {key}");
            return key.into();
        };
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.replace(|symbol: char| symbol.is_control() && symbol != '\n', "?")
    }
}

/// `say!(words, "key", name = value, other)` gives a text of the catalogue, with its arguments.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($words:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.format(
            $key,
            &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue<'_>); _]>([
                $((stringify!($name), $crate::text::say!(@value $name $($value)?).into())),*
            ]),
        )
    };
}
pub(crate) use say;

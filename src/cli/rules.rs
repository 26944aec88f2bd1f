//! Rules named on the command line.

use super::failure::Failure;
use super::values::one_of;
use crate::games::options::{BadOption, Options, Spec, Values};
use crate::games::{Game, GameId, with_game};
use crate::text::{Explain, Words, say};

#[derive(Debug, clap::Args)]
pub struct RuleArguments {
    #[arg(long, ignore_case = true, value_parser = one_of(presets(), |key| presets().find(|&known| known == key)))]
    preset: Option<&'static str>,
    #[arg(long, value_name = "KEY=VALUE")]
    rule: Vec<String>,
}

fn presets() -> impl Iterator<Item = &'static str> {
    GameId::ALL.iter().flat_map(|&game| with_game!(game, G => <G as Game>::Rules::PRESETS)).copied()
}

impl RuleArguments {
    pub fn is_given(&self) -> bool {
        self.preset.is_some() || !self.rule.is_empty()
    }

    /// The preset is laid over the rules given, and then each single rule.
    pub fn apply<G: Game>(&self, rules: G::Rules, words: Words) -> Result<G::Rules, Failure> {
        let rules = match self.preset {
            Some(preset) if G::Rules::PRESETS.contains(&preset) => rules.with_preset(preset),
            Some(preset) => {
                return Err(Failure::Usage(say!(
                    words,
                    "usage-no-preset",
                    game = words.game(G::ID),
                    preset
                )));
            }
            None => rules,
        };
        let read = |rule: &String| {
            let (key, value) = rule.split_once('=').unwrap_or((rule, ""));
            Ok((key.into(), Spec::find(G::Rules::SPECS, key)?.read(&value.into())?))
        };
        let values: Result<Values, _> =
            rules.values().into_iter().map(Ok).chain(self.rule.iter().map(read)).collect();
        let within_caps =
            |mut values: Values| match G::Rules::CAPS.iter().find_map(|cap| cap.apply(&mut values))
            {
                Some(excess) => Err(BadOption::Exceeds(excess)),
                None => G::Rules::from_values(&values),
            };
        values.and_then(within_caps).map_err(|fault| Failure::Usage(fault.explain(words)))
    }
}

//! The Monte Carlo bot of the crate `gin-rummy-engine`.

use cardroom::unstable::{Gin, seeded_rng};
use gin_rummy::{Card, Player, Round, Rules};
use gin_rummy_engine::{
    DrawAction, Layoff, McConfig, MonteCarloBot, Strategy, Table, TurnAction, UpcardAction, View,
};
use serde_json::Value;

use super::duel::Peer;

pub struct GinEngine {
    table: Table,
    bot: Box<dyn Strategy>,
}

fn cards(text: &Value) -> impl DoubleEndedIterator<Item = Card> {
    text.as_str().expect("cards").split(' ').map(|card| card.parse().expect("a card"))
}

fn name(card: Card) -> String {
    format!("{}{}", card.rank.letter(), card.suit.letter().to_ascii_lowercase())
}

impl Peer for GinEngine {
    type Game = Gin;

    fn new(deal: &Value, worlds: u32, seed: u64) -> Self {
        let dealer = Player::ALL[usize::from(deal["dealer"] == 1)];
        let hands = [0, 1].map(|seat| cards(&deal["hands"][seat]).collect());
        let upcard = cards(&deal["upcard"]).next();
        let stock = cards(&deal["stock"]).rev().collect();
        let round =
            Round::from_deal(Rules::new(), dealer, hands, upcard.expect("an upcard"), stock);
        let mut config = McConfig::new();
        config.samples = worlds;
        let bot = Box::new(MonteCarloBot::with_config(seeded_rng(seed), config));
        Self { table: Table::new(round.expect("a sound deal")), bot }
    }

    fn choose(&mut self, legal: &[String]) -> String {
        let view = self.table.view(self.table.turn().expect("a seat to move"));
        match Vec::from_iter(legal.iter().map(String::as_str))[..] {
            [only] | [only @ "big-gin", ..] => only,
            ["take", "pass"] if self.bot.offer_upcard(&view) == UpcardAction::Take => "take",
            ["take", "draw"] if self.bot.choose_draw(&view) == DrawAction::TakeDiscard => "take",
            ["take", decline] => decline,
            _ => match self.bot.play_turn(&view) {
                TurnAction::Discard(card) => return name(card),
                TurnAction::Knock { discard, .. } => return format!("knock {}", name(discard)),
                TurnAction::BigGin(_) => "big-gin",
            },
        }
        .into()
    }

    fn follow(&mut self, made: &str) {
        self.table.step(&mut Puppet(made)).expect("both crates allow the move");
    }
}

/// The crate's table takes moves only from a strategy. None that ends the deal comes here.
struct Puppet<'a>(&'a str);

impl Strategy for Puppet<'_> {
    fn offer_upcard(&mut self, _: &View<'_>) -> UpcardAction {
        if self.0 == "pass" { UpcardAction::Pass } else { UpcardAction::Take }
    }

    fn choose_draw(&mut self, _: &View<'_>) -> DrawAction {
        if self.0 == "draw" { DrawAction::Stock } else { DrawAction::TakeDiscard }
    }

    fn play_turn(&mut self, _: &View<'_>) -> TurnAction {
        TurnAction::Discard(self.0.parse().expect("a card"))
    }

    fn choose_layoff(&mut self, _: &View<'_>) -> Option<Layoff> {
        None
    }
}

//! The Monte Carlo bot of the crate `hearts-engine`.

use cardroom::unstable::{Hearts, derive_seed, seeded_rng};
use hearts::{Card, PassDirection, Phase, Round, Rules};
use hearts_engine::{MonteCarloBot, Strategy, Table, View};
use serde_json::Value;

use super::duel::Peer;

pub struct HeartsEngine {
    table: Table,
    /// By seat, since each remembers a try for the moon.
    bots: [Box<dyn Strategy>; 4],
}

fn cards(text: &str) -> Vec<Card> {
    text.split(' ').map(|card| card.parse().expect("a card")).collect()
}

fn name(card: Card) -> String {
    format!("{}{}", card.rank.letter(), card.suit.letter().to_ascii_lowercase())
}

impl Peer for HeartsEngine {
    type Game = Hearts;

    fn new(deal: &Value, worlds: u32, seed: u64) -> Self {
        let direction = match deal["pass"].as_str() {
            Some("left") => PassDirection::Left,
            Some("right") => PassDirection::Right,
            Some("across") => PassDirection::Across,
            _ => PassDirection::Hold,
        };
        let hand =
            |seat: usize| cards(deal["hands"][seat].as_str().expect("cards")).into_iter().collect();
        let round = Round::from_deal(Rules::new(), direction, [0, 1, 2, 3].map(hand));
        let bot = |seat| {
            Box::new(MonteCarloBot::new(seeded_rng(derive_seed(seed, seat))).samples(worlds)) as _
        };
        Self { table: Table::new(round.expect("a sound deal")), bots: [0, 1, 2, 3].map(bot) }
    }

    fn choose(&mut self, _: &[String]) -> String {
        let seat = self.table.turn().expect("a seat to move");
        let bot = &mut self.bots[seat as usize];
        let view = self.table.view(seat);
        match view.phase() {
            Phase::Passing => bot.pass_cards(&view).map(name).join(" "),
            _ => name(bot.play_card(&view)),
        }
    }

    fn follow(&mut self, made: &str) {
        self.table.step(&mut Puppet(cards(made))).expect("both crates allow the move");
    }
}

/// The crate's table takes moves only from a strategy.
struct Puppet(Vec<Card>);

impl Strategy for Puppet {
    fn pass_cards(&mut self, _: &View<'_>) -> [Card; 3] {
        [self.0[0], self.0[1], self.0[2]]
    }

    fn play_card(&mut self, _: &View<'_>) -> Card {
        self.0[0]
    }
}

//! What each game adds to the engine's replies.

use serde_json::{Value, json};

use crate::bots::{Bots, Level, Rated, rounded};
use crate::cards::write_cards;
use crate::games::doudizhu::Doudizhu;
use crate::games::gin::Gin;
use crate::games::hearts::Hearts;
use crate::games::holdem::Holdem;
use crate::games::thirteen::splits::Splits;
use crate::games::thirteen::{self, Thirteen};
use crate::games::{Game, Match};

pub type Fields = Vec<(&'static str, Value)>;

pub trait EngineFields: Bots {
    /// Whether those of `state` hold whatever the unseen cards are.
    const HAS_ONLY_PUBLIC_FIELDS: bool = false;

    /// The moves under `legal`.
    fn listed(view: &Self::View) -> Vec<Self::Move> {
        Self::legal(view)
    }

    /// For the reply to `state`.
    fn state_fields(&self) -> Fields;

    /// For the reply to `choose`.
    fn choice_fields(_view: &Self::View, _level: Level, _chosen: &Rated<Self>) -> Fields {
        Fields::new()
    }
}

impl EngineFields for Gin {
    fn state_fields(&self) -> Fields {
        if self.to_move().is_some() {
            return Fields::new();
        }
        let view = self.view(0);
        let after = view.standing.after(self);
        vec![match after.finish(&view.public.rules) {
            Some(finish) => ("final", json!(finish.totals)),
            None => ("next_dealer", json!(after.dealer)),
        }]
    }
}

impl EngineFields for Hearts {
    fn state_fields(&self) -> Fields {
        if self.to_move().is_some() {
            return Fields::new();
        }
        let view = self.view(0);
        let after = view.standing.after(self);
        let winners = after.finish(&view.public.rules).map(|finish| finish.winners);
        vec![("winners", json!(winners.unwrap_or_default())), ("next_pass", json!(after.pass))]
    }
}

impl EngineFields for Thirteen {
    /// Splits are too many to list.
    fn listed(view: &thirteen::View) -> Vec<thirteen::Move> {
        Vec::from_iter(view.special().map(|_| thirteen::Move::Special))
    }

    fn state_fields(&self) -> Fields {
        let view = self.to_move().map(|seat| self.view(seat));
        Vec::from_iter(
            view.map(|it| ("splits", json!(Splits::of(it.hand, it.rules.wheel).count()))),
        )
    }

    fn choice_fields(view: &thirteen::View, level: Level, chosen: &Rated<Self>) -> Fields {
        let value = rounded(chosen.utility * (view.rules.seats - 1) as f32);
        Vec::from_iter((level >= Level::Hard).then(|| ("value", json!(value))))
    }
}

impl EngineFields for Doudizhu {
    const HAS_ONLY_PUBLIC_FIELDS: bool = true;

    fn state_fields(&self) -> Fields {
        Vec::from_iter(self.view(0).public.landlord().map(|seat| ("landlord", json!(seat))))
    }
}

impl EngineFields for Holdem {
    const HAS_ONLY_PUBLIC_FIELDS: bool = true;

    fn state_fields(&self) -> Fields {
        let view = self.view(0);
        vec![("board", json!(write_cards(view.board))), ("pot", json!(view.public.pot))]
    }
}

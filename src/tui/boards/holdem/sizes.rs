//! The sizes of bet that Tab steps through.

use crate::games::holdem::{Chips, View};
use crate::names::choices;

choices! {
    pub enum Size {
        #[default] Least = "least", Half = "half", ThreeQuarters = "three_quarters", Pot = "pot", AllIn = "all_in",
    }
}

/// Those that are legal and differ, from the least up, each with its total. Empty if the seat may not raise.
pub fn sizes(view: &View) -> Vec<(Size, Chips)> {
    let Ok(span) = view.public.raise_span(view.seat) else { return Vec::new() };
    let of_pot = |share| view.public.round_raise(view.seat, share);
    let totals = [
        *span.start(),
        of_pot(0.5),
        of_pot(0.75),
        view.public.pot_raise(view.seat, 1.0),
        view.public.players[view.seat].reach(),
    ];
    let mut sizes = Vec::from_iter(
        Size::ALL.iter().copied().zip(totals).rev().filter(|it| span.contains(&it.1)),
    );
    // Of two names for one total the greater stays, so that all in is never called anything else.
    sizes.dedup_by_key(|it| it.1);
    sizes.reverse();
    sizes
}

//! Hold'em's coach after the flop, on deals that the bots play: how exploitable its turns and rivers
//! are, how long its advice takes, and how far the rough model is from the solver.
//!
//! `cargo bench --bench turns`

use std::time::Instant;

use cardroom::unstable::holdem::{Rules, Street, View, exploitability, rough_errors};
use cardroom::unstable::{Bots, Game, Holdem, Level, SearchContext, derive_seed, seeded_rng};

const SEED: u64 = 3031;
const SPOTS: usize = 20;
const DECISIONS: usize = 200;

/// The decisions after the flop between two seats, at a table of two in one deal of three, and else of six.
fn decisions() -> impl Iterator<Item = View> {
    (0..).flat_map(|number: u64| {
        let seed = derive_seed(SEED, number);
        let rules =
            Rules { seats: if number.is_multiple_of(3) { 2 } else { 6 }, ..Rules::default() };
        let mut deal = Holdem::start(&Holdem::lone_deal(&rules, 0, &mut seeded_rng(seed)))
            .expect("it is shuffled");
        let mut views = Vec::new();
        while let Some(seat) = deal.to_move() {
            let view = deal.view(seat);
            let context = SearchContext::seeded(derive_seed(seed, view.moves.len() as u64));
            deal.play(Holdem::decide(&view, Level::Hard, &context).best().choice)
                .expect("bots play legally");
            views.push(view);
        }
        views
            .into_iter()
            .filter(|it| it.public.street > Street::Preflop && it.public.live().count() == 2)
    })
}

fn main() {
    for street in [Street::Turn, Street::River] {
        let opens = |view: &View| {
            view.public.street == street
                && view.public.live().all(|it| !view.public.players[it].has_acted)
        };
        let mut percents = Vec::new();
        let mut slowest = 0.0f32;
        for view in decisions().filter(opens).take(SPOTS) {
            let start = Instant::now();
            Holdem::analyse(&view, None, &SearchContext::seeded(SEED));
            slowest = slowest.max(start.elapsed().as_secs_f32());
            percents.extend(exploitability(&view).map(|it| 100.0 * it));
        }
        let mean = percents.iter().sum::<f32>() / percents.len() as f32;
        let most = percents.iter().copied().fold(0.0, f32::max);
        println!(
            "{street:?}, {SPOTS} spots: exploitable for {mean:.2}% of the pot, at most {most:.2}%; \
             advice with nothing solved before it takes at most {slowest:.1} s"
        );
    }

    let mut errors = Vec::from_iter(decisions().take(DECISIONS).flat_map(|it| rough_errors(&it)));
    errors.sort_by(f32::total_cmp);
    let [median, most] = [50, 95].map(|it| 100.0 * errors[errors.len() * it / 100]);
    println!(
        "The rough model, {} moves: off by {median:.1}% of the pot at the median, and {most:.1}% at 95%",
        errors.len()
    );
}

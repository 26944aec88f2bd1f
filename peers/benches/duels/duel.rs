//! Mirrored deals between our expert and a peer, each thinking on one core.

use std::fmt;
use std::time::{Duration, Instant};

use cardroom::unstable::{
    Bots, Game, Interval, Level, Play, SearchContext, derive_seed, seeded_rng,
};
use serde_json::Value;

/// A peer crate's own table, which follows the deal, and its bots.
pub trait Peer {
    type Game: Bots;

    /// `deal` is as a record writes it.
    fn new(deal: &Value, worlds: u32, seed: u64) -> Self;

    /// Both take moves as a record writes them.
    fn choose(&mut self, legal: &[String]) -> String;
    fn follow(&mut self, made: &str);
}

#[derive(Clone, Copy)]
pub struct Duel {
    /// That the peer samples.
    pub worlds: u32,
    pub deals: u64,
    pub seed: u64,
    /// Whenever ours has thought for longer than the peer, it moves without a search.
    pub equal_time: bool,
}

/// Ours first, then the peer's.
type Clocks = [Duration; 2];

pub struct Outcome {
    gain: Interval,
    /// For one shuffle.
    clocks: Clocks,
}

impl Duel {
    pub fn run<P: Peer>(self) -> Outcome {
        let cores = rayon::current_num_threads();
        let part = |core: usize| {
            let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread");
            let numbers = (core as u64..self.deals).step_by(cores);
            let mut clocks = Clocks::default();
            let gains = alone
                .install(|| Vec::from_iter(numbers.map(|it| self.shuffle::<P>(it, &mut clocks))));
            (gains, clocks)
        };
        let parts: Vec<_> = std::thread::scope(|scope| {
            let threads = Vec::from_iter((0..cores).map(|core| scope.spawn(move || part(core))));
            threads.into_iter().map(|it| it.join().expect("a part ends")).collect()
        });
        let clock =
            |side: usize| parts.iter().map(|it| it.1[side]).sum::<Duration>() / self.deals as u32;
        Outcome {
            gain: Interval::of(&Vec::from_iter(parts.iter().flat_map(|it| it.0.clone()))),
            clocks: [0, 1].map(clock),
        }
    }

    /// Our gain for one seat in one deal. We take the even seats, and then the odd ones.
    fn shuffle<P: Peer>(self, number: u64, clocks: &mut Clocks) -> f64 {
        let seed = derive_seed(self.seed, number);
        let setup = P::Game::lone_deal(&Default::default(), number as usize, &mut seeded_rng(seed));
        let from_side = |side: usize| {
            let mut play = Play::start(setup.clone()).expect("a sound deal");
            let mut peer = P::new(&play.record().deal, self.worlds, seed);
            while let Some(seat) = play.state().to_move() {
                let view = play.state().view(seat);
                let legal = Vec::from_iter(P::Game::legal(&view).iter().map(ToString::to_string));
                let context = SearchContext::seeded(derive_seed(seed, play.moves().len() as u64));
                let started = Instant::now();
                if self.equal_time && clocks[0] > clocks[1] {
                    context.stop.raise();
                }
                let made = match seat % 2 == side {
                    true => P::Game::decide(&view, Level::Expert, &context).best().choice,
                    false => peer.choose(&legal).parse().expect("the peer names a move"),
                };
                clocks[usize::from(seat % 2 != side)] += started.elapsed();
                play.make(made).expect("a legal move");
                if play.state().to_move().is_some() {
                    peer.follow(&made.to_string());
                }
            }
            let points = play.state().points().expect("the deal is over");
            let signed = points
                .iter()
                .enumerate()
                .map(|(seat, it)| if seat % 2 == side { *it } else { -it });
            P::Game::AIM.gain(signed.sum::<i64>() as f64) / (points.len() / 2) as f64
        };
        [0, 1].map(from_side).iter().sum::<f64>() / 2.0
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [ours, theirs] = self.clocks;
        let Interval { mean, margin } = self.gain;
        let margin = margin.unwrap_or(f64::INFINITY);
        let ratio = ours.div_duration_f64(theirs);
        write!(
            out,
            "{mean:+.2} ± {margin:.2}, in {ratio:.2} of the peer's time ({theirs:.0?} a shuffle)"
        )
    }
}

//! Bots against bots, on mirrored deals.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::sync_channel;
use std::time::{Duration, Instant};
use std::{collections::BTreeMap, io, thread};

use super::bot::{Bot, BotTurn};
use super::live_deal::LiveDeal;
use crate::bots::{Analysis, Bots, Level, SearchContext, Stop};
use crate::cards::{derive_seed, seeded_rng};
use crate::games::{Play, Seat, Setup};
use crate::interval::Interval;

pub struct Contest<G: Bots> {
    pub rules: G::Rules,
    /// They fill the seats in turn, going round again if there are more seats.
    pub entrants: Vec<Level>,
    pub deals: usize,
    pub seed: u64,
    pub keeps_decisions: bool,
}

/// One shuffle, played from every side.
pub struct Bout<G: Bots> {
    pub number: usize,
    pub decisions: Vec<TracedMove<G>>,
    /// By entrant.
    shares: Vec<Share>,
}

pub struct TracedMove<G: Bots> {
    /// How many seats the entrants have moved round.
    pub rotation: usize,
    /// The index of the move in its deal.
    pub at: usize,
    pub seat: Seat,
    pub level: Level,
    pub analysis: Analysis<G>,
}

#[derive(Clone, Default)]
struct Share {
    points: f64,
    seats: f64,
    thinking: Vec<Duration>,
}

pub struct EntrantResult {
    pub level: Level,
    /// As the score sheet writes them, for one seat in one deal.
    pub points: Interval,
    /// In Gin Rummy's two seats, the net points; with more, the lead over the other entrants' mean.
    pub gain: Interval,
    pub mean_think: Duration,
    pub p99_think: Duration,
}

impl<G: Bots> Contest<G> {
    /// Plays on every core, and shows each bout to `watch` in order. An error from it ends the contest.
    pub fn run(
        &self,
        mut watch: impl FnMut(&Bout<G>) -> io::Result<()>,
    ) -> io::Result<Vec<EntrantResult>> {
        let next = AtomicUsize::new(0);
        let mut shares = Vec::new();
        thread::scope(|scope| {
            let (finished, bouts) = sync_channel(64);
            for _ in 0..rayon::current_num_threads() {
                // A pool of one each: in a shared pool a waiting search would take up another deal,
                // and count that as its think time.
                let core = rayon::ThreadPoolBuilder::new()
                    .num_threads(1)
                    .build()
                    .map_err(io::Error::other)?;
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut numbers = numbers.take_while(|&number| number < self.deals);
                let finished = finished.clone();
                scope.spawn(move || {
                    core.install(|| numbers.all(|number| finished.send(self.bout(number)).is_ok()))
                });
            }
            drop(finished);
            let mut early = BTreeMap::new();
            for bout in bouts {
                early.insert(bout.number, bout);
                while let Some(bout) = early.remove(&shares.len()) {
                    watch(&bout)?;
                    shares.push(bout.shares);
                }
            }
            io::Result::Ok(())
        })?;
        Ok((0..self.entrants.len()).map(|entrant| self.result_of(entrant, &shares)).collect())
    }

    fn bout(&self, number: usize) -> Bout<G> {
        let seed = derive_seed(self.seed, number as u64);
        let setup = G::lone_deal(&self.rules, number, &mut seeded_rng(seed));
        let seats = G::players(&self.rules);
        let entrants = self.entrants.len();
        let mut bout =
            Bout { number, decisions: Vec::new(), shares: vec![Share::default(); entrants] };
        // Entrants that divide the seats evenly are back where they began after fewer turns.
        for rotation in 0..if seats.is_multiple_of(entrants) { entrants } else { seats } {
            let entrant = |seat: Seat| (seat + rotation) % seats % entrants;
            let bots = (0..seats)
                .map(|seat| Some(Bot { level: self.entrants[entrant(seat)], character: 0 }));
            let play = Play::start(setup.clone()).expect("a game makes sound deals");
            let mut deal = LiveDeal::new(play, bots.collect(), seed);
            while let Some(turn) = deal.bot_turn() {
                let BotTurn { seat, bot: Bot { level, .. }, .. } = turn;
                let at = deal.play.moves().len();
                let started = Instant::now();
                let analysis = turn.think(Stop::default());
                bout.shares[entrant(seat)].thinking.push(started.elapsed());
                deal.make(seat, analysis.best().choice).expect("bots make legal moves");
                if self.keeps_decisions {
                    bout.decisions.push(TracedMove { rotation, at, seat, level, analysis });
                }
            }
            for (seat, points) in deal.play.state().points().into_iter().flatten().enumerate() {
                bout.shares[entrant(seat)].points += points as f64;
                bout.shares[entrant(seat)].seats += 1.0;
            }
        }
        bout
    }

    fn result_of(&self, entrant: usize, bouts: &[Vec<Share>]) -> EntrantResult {
        let own = |bout: &Vec<Share>| bout[entrant].points / bout[entrant].seats;
        let others = |bout: &Vec<Share>| {
            let rest =
                |of: fn(&Share) -> f64| bout.iter().map(of).sum::<f64>() - of(&bout[entrant]);
            rest(|share| share.points) / rest(|share| share.seats)
        };
        let mut thinking: Vec<_> =
            bouts.iter().flat_map(|bout| &bout[entrant].thinking).copied().collect();
        thinking.sort_unstable();
        EntrantResult {
            level: self.entrants[entrant],
            points: Interval::of(&bouts.iter().map(own).collect::<Vec<_>>()),
            gain: Interval::of(
                &bouts.iter().map(|bout| G::AIM.gain(own(bout) - others(bout))).collect::<Vec<_>>(),
            ),
            mean_think: thinking.iter().sum::<Duration>().div_f64(thinking.len().max(1) as f64),
            p99_think: thinking.get(thinking.len() * 99 / 100).copied().unwrap_or_default(),
        }
    }
}

/// A deal in which one seat moves by `choose`, and the others as `medium` does.
/// Running numbers take that seat round the table, and it is given back.
pub fn sparring_deal<G: Bots>(
    rules: &G::Rules,
    seed: u64,
    number: usize,
    choose: impl Fn(&G::View, &SearchContext) -> G::Move,
) -> (Play<G>, Seat) {
    let seats = G::players(rules);
    let seed = derive_seed(seed, number as u64);
    let setup = G::lone_deal(rules, number / seats, &mut seeded_rng(seed));
    (spar(setup, seed, number % seats, choose), number % seats)
}

/// The same from a given deal and seat.
pub fn spar<G: Bots>(
    setup: Setup<G>,
    seed: u64,
    own: Seat,
    choose: impl Fn(&G::View, &SearchContext) -> G::Move,
) -> Play<G> {
    let mut play = Play::<G>::start(setup).expect("a game makes sound deals");
    while let Some(seat) = play.state().to_move() {
        let view = play.state().view(seat);
        let context = SearchContext::seeded(derive_seed(seed, play.moves().len() as u64));
        let made = match seat == own {
            true => choose(&view, &context),
            false => G::decide(&view, Level::Medium, &context).best().choice,
        };
        play.make(made).expect("bots make legal moves");
    }
    play
}

/// What chooses as a level does.
pub fn at_level<G: Bots>(level: Level) -> impl Fn(&G::View, &SearchContext) -> G::Move {
    move |view, context| G::decide(view, level, context).best().choice
}

//! Seven-card strengths on one core, beside `aya_poker` and `rs_poker`: `cargo bench -p peers --bench sevens`.

use std::hint::black_box;
use std::time::Instant;

use cardroom::unstable::{Card, CardSet, Partial, Sevens, seeded_rng, shuffled};

const RANDOM_HANDS: usize = 1_000_000;
const ALL_HANDS: usize = 133_784_560;
const ROUNDS: usize = 7;

/// Nanoseconds a hand in each one's best round. They take turns, so that a busy machine slows all alike.
fn race(title: &str, hands: usize, runners: [&dyn Fn(); 3]) {
    let mut best = [f64::MAX; 3];
    for (run, index) in (0..ROUNDS).flat_map(|_| runners.into_iter().zip(0..)) {
        let started = Instant::now();
        run();
        best[index] = best[index].min(started.elapsed().as_secs_f64() * 1e9 / hands as f64);
    }
    let [own, aya, rs] = best;
    println!("{title}: cardroom {own:.2} ns, aya_poker {aya:.2} ns, rs_poker {rs:.2} ns");
    println!(
        "  {:.2} times as fast as aya_poker, {:.2} times as fast as rs_poker",
        aya / own,
        rs / own
    );
}

fn each<H, R>(hands: &[H], rank: impl Fn(&H) -> R) {
    hands.iter().for_each(|hand| _ = black_box(rank(hand)));
}

/// Every hand, in nested loops that add a card at a time.
fn all<H: Copy, C: Copy, R>(
    empty: H,
    deck: &[C],
    add: impl Fn(H, C) -> H + Copy,
    rank: impl Fn(H) -> R,
) {
    let after = |(hand, from): (H, usize)| {
        deck[from..].iter().zip(from + 1..).map(move |(&card, next)| (add(hand, card), next))
    };
    for five in after((empty, 0)).flat_map(after).flat_map(after).flat_map(after).flat_map(after) {
        for (six, from) in after(five) {
            deck[from..].iter().for_each(|&card| _ = black_box(rank(add(six, card))));
        }
    }
}

fn main() {
    let started = Instant::now();
    let sevens = Sevens::get();
    println!("cardroom's tables took {:.1?} to make", started.elapsed());

    let aya_card =
        |card: Card| card.to_string().parse::<aya_poker::base::Card>().expect("the same notation");
    let rs_card =
        |card: Card| rs_poker::core::Card::try_from(&*card.to_string()).expect("the same notation");
    let aya_empty = aya_poker::base::Hand::new();
    let rs_empty = rs_poker::core::SevenCardAccum::new();
    let aya_add = |mut hand: aya_poker::base::Hand, card| {
        hand.insert_unchecked(&card);
        hand
    };

    let mut rng = seeded_rng(1);
    let draw = |_| *shuffled(CardSet::DECK, &mut rng).first_chunk().expect("a whole pack");
    let ours: Vec<[Card; 7]> = (0..RANDOM_HANDS).map(draw).collect();
    // Every evaluator gets a byte a card, and finds its own form of that card by a look-up.
    let places: Vec<[u8; 7]> = ours.iter().map(|hand| hand.map(|card| card.bit() as u8)).collect();
    let at = |place: usize| {
        CardSet::from_bits(1 << place).first().or(CardSet::DECK.first()).expect("a card")
    };
    let (aya_cards, rs_cards): ([_; 64], [_; 64]) = (
        std::array::from_fn(|place| aya_card(at(place))),
        std::array::from_fn(|place| rs_card(at(place))),
    );
    let aya_rank = |hand: &[u8; 7]| {
        aya_poker::poker_rank(
            &hand
                .iter()
                .fold(aya_empty, |hand, &it| aya_add(hand, aya_cards[usize::from(it % 64)])),
        )
        .0
    };
    let rs_rank = |hand: &[u8; 7]| {
        hand.iter().fold(rs_empty, |hand, &it| hand + rs_cards[usize::from(it % 64)]).rank()
    };
    for (own, theirs) in ours.windows(2).zip(places.windows(2)) {
        let order = sevens.strength_of(&own[0]).cmp(&sevens.strength_of(&own[1]));
        assert_eq!(order, aya_rank(&theirs[0]).cmp(&aya_rank(&theirs[1])), "{own:?}");
        assert_eq!(order, rs_rank(&theirs[0]).cmp(&rs_rank(&theirs[1])), "{own:?}");
    }
    race(
        "random hands",
        RANDOM_HANDS,
        [&|| each(&ours, |hand| sevens.strength_of(hand)), &|| each(&places, aya_rank), &|| {
            each(&places, rs_rank)
        }],
    );

    let deck = || CardSet::DECK.iter();
    let own_deck = Vec::from_iter(deck().map(|card| sevens.partial(CardSet::of(card))));
    let aya_deck = Vec::from_iter(deck().map(aya_card));
    let rs_deck = Vec::from_iter(deck().map(rs_card));
    race(
        "all hands",
        ALL_HANDS,
        [
            &|| {
                all(
                    Partial::default(),
                    &own_deck,
                    |hand, card| hand + card,
                    |hand| sevens.strength(hand),
                )
            },
            &|| all(aya_empty, &aya_deck, aya_add, |hand| aya_poker::poker_rank(&hand).0),
            &|| all(rs_empty, &rs_deck, |hand, card| hand + card, |hand| hand.rank()),
        ],
    );
}

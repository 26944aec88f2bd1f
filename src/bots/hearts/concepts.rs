//! What two moves of Hearts can differ in, and the facts of a hand that give the values.

use crate::bots::explanation::concepts;
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::games::Seat;
use crate::games::hearts::{Move, QUEEN, SEATS, View};

concepts! {
    /// The chance of winning the match.
    MatchScore = "match_score": More Share;
    /// How often a rival shoots the moon.
    Moon = "moon": Less Share;
    OwnMoon = "own_moon": More Share;
    /// How often the seat wins the jack of diamonds, where it counts.
    Jack = "jack": More Share;
    /// The rivals that have shown out of the suit that is led.
    IntoVoid = "into_void": Less Count;
    /// How often the queen falls to the seat on this trick.
    CatchesQueen = "catches_queen": Less Share;
    /// What the seat takes on this trick.
    TrickPoints = "trick_points": Less Amount, price;
    /// The queen and the spades above her that are kept with few guards.
    HighSpades = "high_spades": Less Count;
    /// The spades below the queen that are kept beside a high one.
    Guards = "guards": More Count;
    /// The cards kept that must lose a trick if they are led.
    Exit = "exit": More Count;
    /// The suits that the hand is out of.
    Void = "void": More Count;
    /// The cards kept in the suit that the best move shortens.
    ShortSuit = "short_suit": Less Count;
    /// After a pass: the high cards that have no low one beneath them.
    BareHonours = "bare_honours": Less Count;
    /// After a pass: the cards up to the five.
    LowCards = "low_cards": More Count;
    /// These four count the unseen cards that the other of the two cards, which is kept, would beat.
    CleanTrick = "clean_trick": Less Count;
    HighFirst = "high_first": Less Count;
    HighDuck = "high_duck": Less Count;
    Discard = "discard": Less Count;
    /// How often the seat wins this trick, and has to lead.
    Lead = "lead": Less Share;
    /// How often the queen falls to a rival on this trick.
    QueenHunt = "queen_hunt": More Share;
    /// The points that are won in later tricks by the cards which only this move keeps.
    Liability = "liability": Less Amount;
    /// How often the queen counts against the seat in the end.
    Queen = "queen": Less Share, price;
    /// The hearts that count against the seat in the end.
    Hearts = "hearts": Less Amount;
}

/// With fewer guards a high spade is likely to be forced out.
pub const ENOUGH_GUARDS: usize = 4;

pub fn cards_of(made: Move) -> CardSet {
    match made {
        Move::Pass(cards) => cards,
        Move::Play(card) => CardSet::of(card),
    }
}

pub fn kept(view: &View, made: Move) -> CardSet {
    view.hand - cards_of(made)
}

pub fn guards(kept: CardSet) -> CardSet {
    kept & CardSet::below(QUEEN)
}

/// The queen, and the spades that could win her from another seat.
pub fn high_spades(view: &View, kept: CardSet) -> CardSet {
    let spades = CardSet::above(QUEEN).with(QUEEN);
    let is_at_large = view.is_passing() || view.unseen().contains(QUEEN);
    kept & if is_at_large { spades } else { CardSet::of(QUEEN) }
}

pub fn exits(view: &View, kept: CardSet) -> CardSet {
    let out = view.unseen();
    let must_lose =
        |&card: &Card| out.overlaps(CardSet::above(card)) && !out.overlaps(CardSet::below(card));
    kept.iter().filter(must_lose).collect()
}

/// Whether enough of a suit is out that it is likely to be led again.
fn is_live(view: &View, suit: Suit) -> bool {
    view.unseen().in_suit(suit).len() >= 3
}

pub fn voids(view: &View, kept: CardSet) -> Vec<Suit> {
    let is_void = |&suit: &Suit| kept.in_suit(suit).is_empty() && is_live(view, suit);
    Suit::ALL.into_iter().filter(is_void).collect()
}

/// The minor suit that only the best of two moves brings near to a void, if it can still be led.
pub fn shortened(view: &View, moves: [Move; 2]) -> Option<Suit> {
    /// With more, a void is too far off to plan for.
    const SHORT: usize = 1;
    let [made, best] = moves.map(|it| kept(view, it));
    let left = |suit: Suit| best.in_suit(suit).len();
    let is_open = |&suit: &Suit| is_live(view, suit);
    let shorter = |own: CardSet, other: CardSet| {
        let suits = Suit::ALL.into_iter().filter(is_open);
        suits.filter(move |&it| own.in_suit(it).len() < other.in_suit(it).len())
    };
    let suit = shorter(best, made).min_by_key(|&suit| left(suit))?;
    let is_shortest = shorter(made, best).all(|other| made.in_suit(other).len() > left(suit));
    let is_minor = matches!(suit, Suit::Clubs | Suit::Diamonds);
    (is_minor && is_shortest && left(suit) == SHORT).then_some(suit)
}

pub fn low_cards(kept: CardSet) -> CardSet {
    kept & CardSet::of_ranks(0b1111)
}

/// Each card up to the seven covers one from the ten up. Spades have guards instead.
pub fn bare_honours(kept: CardSet) -> CardSet {
    let bare = |suit| {
        let held = kept.in_suit(suit);
        let covers = (held & CardSet::of_ranks(0b11_1111)).len();
        held.iter().filter(|card| card.rank() >= Rank::TEN).skip(covers)
    };
    [Suit::Clubs, Suit::Diamonds, Suit::Hearts].into_iter().flat_map(bare).collect()
}

pub fn beaten_by(view: &View, card: Card) -> usize {
    (view.unseen() & CardSet::below(card)).len()
}

pub fn shown_out(view: &View, suit: Suit) -> Vec<Seat> {
    (0..SEATS).filter(|&seat| seat != view.seat && view.public.is_void(seat, suit)).collect()
}

//! What two moves of Dou Dizhu can differ in, and the facts of a hand that give the values.

use super::partition::fewest_plays;
use crate::bots::explanation::concepts;
use crate::games::Seat;
use crate::games::doudizhu::{Combo, Hand, Kind, Move, Rank, SEATS, View};

concepts! {
    /// How often the side wins, where the best move is sure to.
    SureWin = "sure_win": More Share;
    /// That of a win on average, where both moves nearly always win.
    Multiplier = "multiplier": More Amount;
    /// How often an enemy goes out before the seat's next turn.
    LastCards = "last_cards": Less Share;
    /// How often a partner who is nearly out plays before the seat's next turn.
    FeedsPartner = "feeds_partner": More Share;
    /// How often a partner whose play stands has the next lead.
    Overtakes = "overtakes": More Share;
    /// The bombs left whole, where a play takes cards from one.
    BreaksBomb = "breaks_bomb": More Count;
    /// The same, where it is played.
    SavesBomb = "saves_bomb": More Count;
    /// The plays left, where a play takes cards from a chain or a set.
    BreaksChain = "breaks_chain": Less Count;
    /// How often the landlord, who plays next, gets rid of something lower than an ace.
    Blocks = "blocks": Less Share;
    /// The twos and jokers kept.
    Control = "control": More Count, price;
    /// The fewest that empty the hand.
    PlaysLeft = "plays_left": Less Count, price;
    /// The low singles and pairs left with nothing to carry them, where a long play is led.
    WeakFirst = "weak_first": Less Count;
    /// Those that an enemy could go out on, who has one card or two.
    Exposed = "exposed": Less Count;
    /// The unseen cards above the rank that is played, where an enemy is nearly out.
    TooLow = "too_low": Less Count;
    /// The unseen cards above the lowest card that only this move keeps.
    SmallCards = "small_cards": Less Count;
    /// How often the side has the next lead.
    Lead = "lead": More Share, price;
    /// How often the hand can take the lead back in the kind that it leads.
    Retake = "retake": More Share;
    /// The cards that the enemies get rid of before the next lead.
    EnemySheds = "enemy_sheds": Less Amount;
    /// How often an enemy spends a two or a joker before the next lead.
    DrawsOut = "draws_out": More Share;
    /// The other plays in the hand of the kind that is led.
    FollowUp = "follow_up": More Count;
    /// How often an enemy plays a bomb.
    EnemyBomb = "enemy_bomb": Less Share;
    /// How often the seat is the landlord, and loses.
    Overbid = "overbid": Less Share;
    /// How often it is the landlord, and wins.
    Underbid = "underbid": More Share;
    /// The points expected, where two calls differ in what is at stake.
    Stake = "stake": More Amount;
}

/// With so few cards a seat may go out at any turn.
pub const NEARLY_OUT: usize = 5;

pub fn cards_of(made: Move) -> Hand {
    if let Move::Play(cards) = made { cards } else { Hand::EMPTY }
}

pub fn kept(view: &View, made: Move) -> Hand {
    view.hand() - cards_of(made)
}

pub fn controls(hand: Hand) -> Hand {
    hand.among(hand.at_least(1).above(Rank::ACE))
}

/// The singles below the ace in a hand's fewest plays, and the pairs too if `widest` is 2, less those
/// that trios can carry. A bomb is worth more than carrying two.
pub fn weak_plays(plan: &[Combo], widest: usize) -> usize {
    let loose = |play: &Combo| match play.kind {
        Kind::Single | Kind::Pair => play.cards,
        kind => play.cards - play.body_ranks().times(kind.width()),
    };
    let low = |cards: Hand| {
        Rank::all().filter(|&it| it < Rank::ACE && (1..=widest).contains(&cards.count(it))).count()
    };
    let trios = plan.iter().filter(|play| play.kind.width() == 3);
    let carried = trios.map(|play| play.kind.kickers(play.length()).0).sum();
    plan.iter().map(loose).map(low).sum::<usize>().saturating_sub(carried)
}

/// Among the fewest plays that are left after a lead, those with a body like its own.
pub fn follow_ups(view: &View, lead: Combo) -> usize {
    let body = |play: &Combo| (play.kind.width(), play.length());
    let plan = fewest_plays(view.hand() - lead.cards, &view.public.rules);
    plan.iter().filter(|play| body(play) == body(&lead)).count()
}

/// The play that the best move keeps whole, and that the other takes a part of.
pub fn broken(view: &View, [made, best]: [Move; 2]) -> Option<Combo> {
    let left = kept(view, made);
    let plan = fewest_plays(kept(view, best), &view.public.rules);
    let parts = plan.into_iter().chain(view.check(best).ok().flatten());
    // Kickers can be replaced, so only the body counts.
    let bodies = parts.filter_map(|part| {
        Combo::read(part.body_ranks().times(part.kind.width()), &view.public.rules)
    });
    let is_broken = |body: &Combo| {
        body.kind != Kind::Single
            && !left.contains(body.cards)
            && !cards_of(made).contains(body.cards)
    };
    bodies.filter(is_broken).max_by_key(|body| body.size())
}

/// For each move, the lowest card that it keeps and the other plays.
pub fn lowest_kept(moves: [Move; 2]) -> Option<[Rank; 2]> {
    let [made, best] = moves.map(cards_of);
    Some([best.less(made).cards().next()?, made.less(best).cards().next()?])
}

pub fn unseen_above(view: &View, rank: Rank) -> usize {
    view.unseen().cards().filter(|&other| other > rank).count()
}

pub fn partner(view: &View) -> Option<Seat> {
    (0..SEATS).find(|&seat| seat != view.seat && view.public.are_allies(view.seat, seat))
}

/// The enemy with the fewest cards.
pub fn nearest_enemy(View { public, seat, .. }: &View) -> Option<Seat> {
    let enemies = (0..SEATS).filter(|&other| !public.are_allies(*seat, other));
    enemies.min_by_key(|&enemy| public.cards[enemy])
}

//! Playing by heuristics. Each gives the moves that it would consider, with a score.

use super::planning::{Decomposition, breaks_bomb, sensible_plays};
use crate::games::doudizhu::combo::plays;
use crate::games::doudizhu::{Combo, Hand, Kind, Move, PublicState, Rank, SEATS, next};

fn with_pass(public: &PublicState, mut scores: Vec<(Move, f32)>) -> Vec<(Move, f32)> {
    scores.extend(public.to_beat().map(|_| (Move::Pass, 0.0)));
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    scores.truncate(8);
    scores
}

/// Its cheapest cards, on a partner as on an enemy, with no thought for what that breaks.
pub fn beginner(public: &PublicState, hand: Hand) -> Vec<(Move, f32)> {
    let is_pressed = public
        .last
        .is_some_and(|(seat, _)| !public.are_allies(seat, public.turn) && public.cards[seat] <= 3);
    let score = |play: Combo| {
        let height = play.cards.cards().map(Rank::index).sum::<usize>() as f32 / play.size() as f32;
        let splits_set = play.size() <= 2 && hand.count(play.rank) > play.size();
        match () {
            () if play.cards == hand => 1000.0,
            () if breaks_bomb(hand, play) => -200.0,
            () if play.kind.is_explosive() => (if is_pressed { 20.0 } else { -100.0 }) - height,
            () if public.to_beat().is_some() => 100.0 - height - if splits_set { 3.0 } else { 0.0 },
            () => 100.0 - 10.0 * play.rank.index() as f32 + play.size() as f32 - 0.3 * height,
        }
    };
    let all = plays(hand, public.to_beat(), &public.rules).into_iter();
    with_pass(public, all.map(|play| (Move::Play(play.cards), score(play))).collect())
}

/// Keeps to the plan of its hand, and watches how many cards the others have. Like most casual
/// players it is too fond of long plays, and holds on to its top cards until the end is near.
pub fn casual(public: &PublicState, hand: Hand) -> Vec<(Move, f32)> {
    let before = Decomposition::of(hand);
    let mut scores = Vec::new();
    sensible_plays(hand, public.to_beat(), &public.rules, |play, after| {
        let gain = f32::from(before.cost - after.cost) / 100.0;
        let score = match public.standing_play() {
            _ if after.plays == 0 => 1000.0,
            None => lead(public, play, gain, after),
            Some((seat, table)) if public.are_allies(seat, public.turn) => {
                over_partner(public, play, table, gain)
            }
            Some((seat, _)) => over_enemy(public, play, public.cards[seat], gain, after),
        };
        scores.push((Move::Play(play.cards), score));
    });
    with_pass(public, scores)
}

/// From 0 for the three to 1 for the big joker.
fn height(play: Combo) -> f32 {
    play.rank.index() as f32 / 14.0
}

/// Whether a hand of this many cards might go out on the play.
fn lets_out(play: Combo, cards: usize) -> bool {
    play.size() == cards && play.kind <= Kind::Pair
}

fn lead(public: &PublicState, play: Combo, gain: f32, after: Decomposition) -> f32 {
    let seat = public.turn;
    let following = next(public.turn);
    match () {
        () if public.are_allies(seat, following)
            && public.cards[following] == 1
            && play.kind == Kind::Single =>
        {
            50.0 - 10.0 * height(play)
        }
        () if lets_out(play, public.enemy_cards(seat)) => {
            6.0 * height(play) - 12.0 / play.size() as f32
        }
        () if public.are_allies(seat, following) && lets_out(play, public.cards[following]) => {
            gain + 1.0 - height(play)
        }
        () if play.kind.is_explosive() => -4.0,
        // With one play to follow, the higher of the two goes first, to keep the lead.
        () if after.plays == 1 => 5.0 - gain,
        () => gain + 0.6 * play.size() as f32,
    }
}

fn over_enemy(
    public: &PublicState,
    play: Combo,
    their_cards: usize,
    gain: f32,
    after: Decomposition,
) -> f32 {
    let seat = public.turn;
    let following = next(public.turn);
    let own_plays: u8 = (0..SEATS)
        .filter(|&ally| public.are_allies(seat, ally))
        .map(|ally| public.plays[ally])
        .sum();
    let fears_spring =
        public.rules.spring && own_plays == u8::from(public.landlord() == Some(seat));
    let urgency = match public.enemy_cards(seat) {
        ..=2 => 3.5,
        3..=9 if fears_spring => 1.5,
        _ => 0.15,
    };
    let is_guard = !public.are_allies(seat, following) && lets_out(play, public.cards[following]);
    match () {
        () if is_guard && !play.kind.is_explosive() => 10.0 + 20.0 * height(play),
        () if play.kind.is_explosive() && after.cost > 100 && their_cards > 2 => -1.0,
        () => gain + urgency + if after.cost <= 100 { 1.0 } else { 0.0 },
    }
}

fn over_partner(public: &PublicState, play: Combo, table: Combo, gain: f32) -> f32 {
    let following = next(public.turn);
    let partner_cards = public.last.map_or(0, |(seat, _)| public.cards[seat]);
    let landlord_follows = !public.are_allies(public.turn, following);
    match () {
        () if play.kind.is_explosive() => -5.0,
        () if landlord_follows
            && lets_out(table, public.cards[following])
            && table.rank < Rank::TWO =>
        {
            10.0 + 20.0 * height(play)
        }
        // Once the landlord has passed, the partner is about to lead.
        () if !landlord_follows
            || partner_cards <= 2
            || table.kind > Kind::Pair
            || play.rank > Rank::ACE =>
        {
            -1.0
        }
        () => gain - 0.4,
    }
}

//! Playing by heuristics. Each gives the moves that it would consider, with a score.
//!
//! A pass scores 0. The scores are not trained, and only their order matters: the named ones set tiers,
//! and small terms order the plays within a tier.

use super::planning::{Decomposition, breaks_bomb, sensible_plays};
use crate::games::doudizhu::combo::plays;
use crate::games::doudizhu::{Combo, Hand, Kind, Move, PublicState, Rank, SEATS, next};

const GOES_OUT: f32 = 1000.0;
const RATHER_PASS: f32 = -1.0;
/// In the cost of a [`Decomposition`].
const ONE_LEAD: f32 = 100.0;
/// How many moves are given.
const SHORTLIST: usize = 8;

fn with_pass(public: &PublicState, mut scores: Vec<(Move, f32)>) -> Vec<(Move, f32)> {
    scores.extend(public.to_beat().map(|_| (Move::Pass, 0.0)));
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    scores.truncate(SHORTLIST);
    scores
}

/// Its cheapest cards, on a partner as on an enemy, with no thought for what that breaks. It sees a
/// chain only when there is one to beat, or nothing else is left.
pub fn beginner(public: &PublicState, hand: Hand) -> Vec<(Move, f32)> {
    const PLAIN: f32 = 100.0;
    const BOMBS_IN_NEED: f32 = 20.0;
    const OVERLOOKED: f32 = -90.0;
    const WASTES_BOMB: f32 = -100.0;
    const BREAKS_BOMB: f32 = -200.0;

    let is_pressed = public
        .last
        .is_some_and(|(seat, _)| !public.are_allies(seat, public.turn) && public.cards[seat] <= 3);
    let score = |play: Combo| {
        let height = play.cards.cards().map(Rank::index).sum::<usize>() as f32 / play.size() as f32;
        let splits_set = play.size() <= 2 && hand.count(play.rank) > play.size();
        match () {
            () if play.cards == hand => GOES_OUT,
            () if breaks_bomb(hand, play) => BREAKS_BOMB,
            () if play.kind.is_explosive() => {
                (if is_pressed { BOMBS_IN_NEED } else { WASTES_BOMB }) - height
            }
            () if public.to_beat().is_some() => PLAIN - height - if splits_set { 3.0 } else { 0.0 },
            () if play.length() > 1 => OVERLOOKED,
            () => PLAIN - 10.0 * play.rank.index() as f32 + play.size() as f32 - 0.3 * height,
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
        let gain = f32::from(before.cost - after.cost) / ONE_LEAD;
        let score = match public.standing_play() {
            _ if after.plays == 0 => GOES_OUT,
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
    play.rank.index() as f32 / Rank::BIG_JOKER.index() as f32
}

/// For a play that keeps an enemy from going out: it beats any plain one, and the higher the better.
fn blocking(play: Combo) -> f32 {
    10.0 + 20.0 * height(play)
}

/// Whether a hand of this many cards might go out on the play.
fn lets_out(play: Combo, cards: usize) -> bool {
    play.size() == cards && play.kind <= Kind::Pair
}

fn lead(public: &PublicState, play: Combo, gain: f32, after: Decomposition) -> f32 {
    const FEEDS_PARTNER: f32 = 50.0;
    const LAST_BUT_ONE: f32 = 5.0;
    const LEADS_BOMB: f32 = -4.0;
    /// In leads saved, for each card.
    const LOVE_OF_LENGTH: f32 = 0.6;

    let seat = public.turn;
    let following = next(public.turn);
    match () {
        () if public.are_allies(seat, following)
            && public.cards[following] == 1
            && play.kind == Kind::Single =>
        {
            FEEDS_PARTNER - 10.0 * height(play)
        }
        () if lets_out(play, public.enemy_cards(seat)) => {
            6.0 * height(play) - 12.0 / play.size() as f32
        }
        () if public.are_allies(seat, following) && lets_out(play, public.cards[following]) => {
            gain + 1.0 - height(play)
        }
        () if play.kind.is_explosive() => LEADS_BOMB,
        // With one play to follow, the higher of the two goes first, to keep the lead.
        () if after.plays == 1 => LAST_BUT_ONE - gain,
        () => gain + LOVE_OF_LENGTH * play.size() as f32,
    }
}

fn over_enemy(
    public: &PublicState,
    play: Combo,
    their_cards: usize,
    gain: f32,
    after: Decomposition,
) -> f32 {
    /// In leads: how far it will spoil its own hand to stop an enemy.
    const MOST_URGENCY: f32 = 3.5;
    const SPRING_THREATENS: f32 = 1.5;
    const NO_HURRY: f32 = 0.15;

    let seat = public.turn;
    let following = next(public.turn);
    let own_plays: u8 = (0..SEATS)
        .filter(|&ally| public.are_allies(seat, ally))
        .map(|ally| public.plays[ally])
        .sum();
    let fears_spring =
        public.rules.spring && own_plays == u8::from(public.landlord() == Some(seat));
    let urgency = match public.enemy_cards(seat) {
        ..=2 => MOST_URGENCY,
        3..=9 if fears_spring => SPRING_THREATENS,
        _ => NO_HURRY,
    };
    let needs_one_lead = f32::from(after.cost) <= ONE_LEAD;
    let is_guard = !public.are_allies(seat, following) && lets_out(play, public.cards[following]);
    match () {
        () if is_guard && !play.kind.is_explosive() => blocking(play),
        () if play.kind.is_explosive() && !needs_one_lead && their_cards > 2 => RATHER_PASS,
        () => gain + urgency + if needs_one_lead { 1.0 } else { 0.0 },
    }
}

fn over_partner(public: &PublicState, play: Combo, table: Combo, gain: f32) -> f32 {
    const BOMBS_PARTNER: f32 = -5.0;
    /// In leads: what going over a partner must save.
    const RELUCTANCE: f32 = 0.4;

    let following = next(public.turn);
    let partner_cards = public.last.map_or(0, |(seat, _)| public.cards[seat]);
    let landlord_follows = !public.are_allies(public.turn, following);
    match () {
        () if play.kind.is_explosive() => BOMBS_PARTNER,
        () if landlord_follows
            && lets_out(table, public.cards[following])
            && table.rank < Rank::TWO =>
        {
            blocking(play)
        }
        // Once the landlord has passed, the partner is about to lead.
        () if !landlord_follows
            || partner_cards <= 2
            || table.kind > Kind::Pair
            || play.rank > Rank::ACE =>
        {
            RATHER_PASS
        }
        () => gain - RELUCTANCE,
    }
}

//! What the coach watches for in a play-out, and which concepts bear on which two moves.

use super::concepts::{
    Concept, ENOUGH_GUARDS, bare_honours, beaten_by, cards_of, exits, guards, high_spades, kept,
    low_cards, shortened, shown_out, voids,
};
use super::search::{Action, HeartsSearch, best_card};
use super::utility;
use super::world::{Goal, World};
use crate::bots::search::{Coaching, Contrast, PlayOut, Tallies, mean};
use crate::cards::{Card, CardSet, Suit};
use crate::games::Game;
use crate::games::hearts::{HAND, Hearts, JACK, Move, PENALTIES, QUEEN, Score, penalty_points};

/// What a point taken costs the lead: itself, and a third that each rival is spared.
const POINT: f32 = 4.0 / 3.0;
/// From this chance up a move is made for the moon, and the rules of ducking do not apply.
const MOON_IN_MIND: f32 = 0.15;
/// A smaller chance is nothing that a player would plan for.
const MOON_IN_SIGHT: f32 = 0.1;

impl Coaching for HeartsSearch<'_> {
    fn listed(&self) -> Vec<Move> {
        self.view.playable().iter().map(Move::Play).collect()
    }

    fn actions_for(&self, made: Move) -> Vec<Action> {
        let goals = [Goal::Duck].into_iter().chain(self.may_shoot().then_some(Goal::Shoot));
        goals.filter(|_| Hearts::allows(self.view, made)).map(|goal| (made, goal)).collect()
    }

    fn play_out(&self, &world: &World, action: Action, horizon: usize) -> PlayOut {
        let view = self.view;
        let seat = view.seat;
        let mut world = self.after(world, action);
        let is_finished = world.public.tricks_done > view.public.tricks_done;
        let first = usize::from(!is_finished);
        let mut tallies = Tallies::default();
        self.watch(&mut world, first, &mut tallies);
        let trick = world.public.won[seat] - view.public.won[seat];
        let queen_fell = (world.public.played - view.public.played).contains(QUEEN);
        self.watch(&mut world, horizon.saturating_sub(first), &mut tallies);
        let lead = self.forecast(&world);
        self.watch(&mut world, HAND, &mut tallies);

        let score = Score::new(&world.public, view.standing.totals);
        let won = world.public.won[seat];
        let counted = if score.shooter.is_none() { won } else { CardSet::EMPTY };
        let own_moon = score.shooter == Some(seat);
        let moon = score.shooter.is_some() && !own_moon;
        let is_clean = score.shooter.is_none() && !won.overlaps(PENALTIES);
        if score.shooter.is_some() {
            tallies.by_card = Default::default();
        }
        tallies.set(Concept::MatchScore, utility::chance_after(view, &score));
        tallies.set(Concept::Moon, moon);
        tallies.set(Concept::OwnMoon, own_moon);
        tallies.set(Concept::Jack, won.contains(JACK));
        tallies.set(Concept::CatchesQueen, trick.contains(QUEEN));
        tallies.set(Concept::TrickPoints, penalty_points(trick) as f32);
        tallies.set(Concept::Lead, !trick.is_empty());
        tallies.set(Concept::QueenHunt, queen_fell && trick.is_empty());
        tallies.set(Concept::Queen, counted.contains(QUEEN));
        tallies.set(Concept::Hearts, counted.in_suit(Suit::Hearts).len() as u8);
        PlayOut {
            payoff: self.payoff(&score, lead),
            result: utility::by_chance(view, &score),
            outcomes: [counted.contains(QUEEN), moon, own_moon, is_clean],
            tallies,
        }
    }

    fn compare(&self, moves: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        if utility::urgency(self.view) > 0.0 {
            contrast.match_score(Concept::MatchScore);
        }
        let [moon, _] = contrast.means(Concept::Moon);
        if moon >= MOON_IN_SIGHT {
            contrast.tally(Concept::Moon, 15.0);
        }
        let [own_moon, best_moon] = contrast.means(Concept::OwnMoon);
        if best_moon >= MOON_IN_MIND {
            contrast.tally(Concept::OwnMoon, 35.0);
        }
        if self.view.public.rules.jack_of_diamonds {
            contrast.tally(Concept::Jack, 10.0 * POINT);
        }
        if own_moon.max(best_moon) < MOON_IN_MIND {
            match moves {
                [Move::Play(made), Move::Play(best)] => self.cards([made, best], contrast),
                _ => self.passes(moves, contrast),
            }
        }
        // A moon scores no card, so the counts of what is taken would make light of it.
        if moon.max(own_moon).max(best_moon) >= 2.0 * MOON_IN_MIND {
            return;
        }
        self.liabilities(moves, contrast);
        contrast.comparison.set_effects(&[Concept::Liability, Concept::Queen, Concept::Hearts]);
        contrast.tally(Concept::Queen, 13.0 * POINT);
        contrast.tally(Concept::Hearts, 0.7 * POINT);
    }
}

impl HeartsSearch<'_> {
    /// Plays so many tricks, and notes the points that each of the seat's cards wins.
    fn watch(&self, world: &mut World, tricks: usize, tallies: &mut Tallies) {
        let seat = self.view.seat;
        for _ in 0..tricks {
            let (held, won) = (world.hands[seat], world.public.won[seat]);
            world.play_on(1, best_card);
            let played = held - world.hands[seat];
            if let Some(place) = self.view.hand.iter().position(|card| played.contains(card)) {
                tallies.by_card[place] = penalty_points(world.public.won[seat] - won) as u8;
            }
        }
    }

    /// The points that some of the seat's cards won in a play-out.
    pub fn won_by(&self, cards: CardSet, play_out: &PlayOut) -> f32 {
        let each = self.view.hand.iter().zip(play_out.tallies.by_card);
        each.filter(|it| cards.contains(it.0)).map(|it| f32::from(it.1)).sum()
    }

    fn liabilities(&self, moves: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        /// A smaller difference in points may be chance.
        const LEAST: f32 = 0.3;
        if let [Move::Play(made), Move::Play(best)] = moves
            && made.suit() == best.suit()
            && beaten_by(self.view, made) == beaten_by(self.view, best)
        {
            // From the next trick on, the two are equals.
            return;
        }
        let [made, best] = moves.map(cards_of);
        let means = [(contrast.made, best - made), (contrast.best, made - best)]
            .map(|(play_outs, kept)| mean(play_outs, |it| self.won_by(kept, it)));
        // It is no cause if more is paid on this trick than is saved later.
        let [now, best_now] = contrast.means(Concept::TrickPoints);
        if means[0] - means[1] >= LEAST + (best_now - now).max(0.0) {
            contrast.comparison.add(Concept::Liability, means, POINT);
        }
    }

    /// What the hands that two moves leave differ in. A fact counts only as far as the play-outs bear
    /// it out: a spade for the queens that it saves, and a void for all that it saves.
    fn shapes(&self, moves: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        let view = self.view;
        let kept = moves.map(|made| kept(view, made));
        let [queens, best_queens] = contrast.means(Concept::Queen);
        let saved = 1.05 * 13.0 * POINT * (queens - best_queens);
        let high = kept.map(|kept| high_spades(view, kept).len());
        let guards = kept.map(|kept| guards(kept).len());
        if saved > 0.0 && high[0] > high[1] && guards[0] < ENOUGH_GUARDS {
            contrast.count(Concept::HighSpades, high, saved);
        } else if saved > 0.0 && (high[0] > 0 || view.is_passing()) && guards[0] < ENOUGH_GUARDS {
            contrast.count(Concept::Guards, guards, saved);
        }

        let [made, best] = kept.map(|kept| voids(view, kept));
        let has_use = kept[1].len() >= 3 && made.iter().all(|suit| best.contains(suit));
        if has_use {
            let worth = contrast.comparison.loss().min(1.5);
            contrast.count(Concept::Void, [made.len(), best.len()], worth);
        }
        if let Some(suit) = shortened(view, moves).filter(|_| made == best && kept[1].len() >= 2) {
            let worth = (contrast.comparison.loss() / 4.0).min(0.8);
            contrast.count(Concept::ShortSuit, kept.map(|it| it.in_suit(suit).len()), worth);
        }
    }

    fn passes(&self, moves: [Move; 2], contrast: &mut Contrast<'_, Concept>) {
        let kept = moves.map(|made| kept(self.view, made));
        self.shapes(moves, contrast);
        contrast.count(Concept::BareHonours, kept.map(|kept| bare_honours(kept).len()), 0.7);
        contrast.count(Concept::LowCards, kept.map(|kept| low_cards(kept).len()), 0.7);
    }

    fn cards(&self, cards @ [made, best]: [Card; 2], contrast: &mut Contrast<'_, Concept>) {
        let view = self.view;
        let top = view.public.trick.top();
        let points = contrast.means(Concept::TrickPoints);
        let leads = contrast.means(Concept::Lead);
        if top.is_none() && points[0] > points[1] + 0.2 {
            let counts = cards.map(|card| shown_out(view, card.suit()).len());
            contrast.count(Concept::IntoVoid, counts, 1.05 * POINT * (points[0] - points[1]));
        }
        contrast.tally(Concept::CatchesQueen, 13.0 * POINT);
        // Points that are taken now are not all lost: some would have come later.
        contrast.tally(Concept::TrickPoints, 0.8 * POINT);
        self.shapes(cards.map(Move::Play), contrast);

        let exits = cards.map(|card| exits(view, view.hand.without(card)).len());
        let spends_exit = view.hand.len() > 2 && exits[0] < exits[1];
        if spends_exit && exits[0] == 0 && view.public.tricks_done > 0 {
            contrast.count(Concept::Exit, exits, contrast.comparison.loss());
        }
        if let Some(concept) = self.spent_high_card(cards, points) {
            let beaten = [best, made].map(|kept| beaten_by(view, kept));
            let worth = if made.suit() == best.suit() { 0.8 } else { 0.3 };
            contrast.count(concept, beaten, worth);
        }
        if spends_exit && exits[0] > 0 {
            contrast.count(Concept::Exit, exits, 0.7);
        }
        if leads[0] > leads[1] {
            contrast.tally(Concept::Lead, 2.0);
        }
        let is_safe_to_hunt = high_spades(view, view.hand).is_empty();
        if top.is_none() && best.suit() == Suit::Spades && is_safe_to_hunt {
            contrast.tally(Concept::QueenHunt, 5.0);
        }
    }

    /// How the best move gets rid of a card that would win more tricks than the one that it keeps.
    fn spent_high_card(&self, [made, best]: [Card; 2], points: [f32; 2]) -> Option<Concept> {
        /// A trick that is expected to hold no more points is as good as clean.
        const CLEAN: f32 = 0.35;
        let view = self.view;
        let share = |card: Card| {
            beaten_by(view, card) as f32 / view.unseen().in_suit(card.suit()).len().max(1) as f32
        };
        match view.public.trick.top() {
            _ if share(best) <= share(made) || beaten_by(view, best) <= beaten_by(view, made) => {
                None
            }
            Some(top) if top.suit() != best.suit() => Some(Concept::Discard),
            Some(top) if best < top => Some(Concept::HighDuck),
            _ if points[1] < CLEAN => Some(Concept::CleanTrick),
            _ => (made.suit() == best.suit() && points[1] - points[0] < 2.0 * CLEAN)
                .then_some(Concept::HighFirst),
        }
    }
}

//! The belief model. It reads the other hands from the bids, plays and passes: a network shares out each rank in turn.

use super::info_set::class_of;
use super::network_bidding::word;
use super::network_policy::role;
use crate::bots::learning::{
    Asset, FeatureEncoder, FeatureSink, Features, Layout, Network, Tables, asset, sample, softmax,
};
use crate::cards::{Rng, seeded_rng};
use crate::games::doudizhu::{Combo, Doudizhu, Hand, Move, Phase, Rank, Rules, View, next};
use crate::games::{Game, Seat};

pub static TRAINED: Asset = asset!("doudizhu-network-belief", layout);

fn layout() -> Layout {
    let setup = Doudizhu::lone_deal(&Rules::default(), 0, &mut seeded_rng(0));
    let mut deal = Doudizhu::start(&setup).expect("a sound deal");
    deal.play(Move::Bid(3)).expect("the first bidder may bid 3");
    let belief = BeliefModel::new(&deal.view(0));
    Layout(vec![Tables::of(&RankCount {
        belief: &belief,
        partial: belief.start,
        rank: Rank::THREE,
    })])
}

/// A turn of play that another seat has had.
struct ObservedTurn {
    play: Option<Combo>,
    table: Option<Combo>,
    is_on_partner: bool,
    /// 0 with an enemy about to go out, and 2 with none near it.
    leisure: usize,
}

/// What is known of one of the other seats.
struct SeatHistory {
    seat: Seat,
    role: usize,
    played: Hand,
    /// Its boldest word; or that it passed, with or without a bid to beat; or that it had no turn.
    said: usize,
    history: Vec<ObservedTurn>,
}

/// For a view of the play.
pub struct BeliefModel {
    others: [SeatHistory; 2],
    start: PartialDeal,
}

/// The unseen cards, part way through being shared out.
#[derive(Clone, Copy)]
pub struct PartialDeal {
    /// For the next seat and the one after it.
    pub hands: [Hand; 2],
    room: [usize; 2],
    pub left: Hand,
}

impl PartialDeal {
    /// The first seat gets so many of the rank, and the second the rest.
    pub fn give(&mut self, rank: Rank, first: usize) {
        let all = self.left.count(rank);
        for (at, count) in [first, all - first].into_iter().enumerate() {
            self.hands[at] = self.hands[at] + Hand::of(rank, count);
            self.room[at] -= count;
        }
        self.left = self.left - Hand::of(rank, all);
    }
}

impl SeatHistory {
    fn new(view: &View, seat: Seat) -> Self {
        let said = view.turns.iter().filter(|turn| turn.seat == seat).map(|turn| match turn {
            _ if matches!(turn.phase, Phase::Playing { .. }) => 0,
            _ if turn.made != Move::Pass => 2 + word(turn.made),
            _ => 1 + usize::from(matches!(turn.phase, Phase::Auction { leader: None, .. })),
        });
        let history =
            view.plays().filter(|(public, _)| public.turn == seat).map(|(public, play)| {
                ObservedTurn {
                    play,
                    table: public.to_beat(),
                    is_on_partner: public
                        .last
                        .is_some_and(|(last, _)| public.are_allies(last, seat)),
                    leisure: [3, 7]
                        .iter()
                        .filter(|&&cards| public.enemy_cards(seat) >= cards)
                        .count(),
                }
            });
        Self {
            seat,
            role: role(&view.public, seat),
            played: view.played_by(seat),
            said: said.max().unwrap_or(0),
            history: history.collect(),
        }
    }

    /// How its turns look if it has held so many of a rank all along.
    #[inline(always)]
    fn encode_history(
        &self,
        rank: Rank,
        held: usize,
        features: &mut FeatureEncoder<'_, impl FeatureSink>,
    ) {
        let history = if held == 0 { &[] } else { &self.history[..] };
        let count = held.saturating_sub(1);
        let band = |rank: Rank| [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 4][rank.index()];
        let class = |play: Combo| {
            class_of(Some(play)) - 1 + usize::from(play.length() > 1 || play.kind.is_explosive())
        };
        let passes = history.iter().filter(|it| it.play.is_none()).filter_map(|observed| {
            let table = observed.table.filter(|table| table.rank < rank || held == 4)?;
            Some([class(table), observed.is_on_partner.into(), band(rank), count, observed.leisure])
        });
        features.multi_hot(passes, [5, 2, 5, 4, 3]);
        let answers = history.iter().filter_map(|observed| {
            let (play, table) = observed.play.zip(observed.table)?;
            let steps = [table.rank.plus(1), play.rank, play.rank.plus(1), play.rank.plus(3)];
            let place = steps.iter().filter(|&&step| rank >= step).count();
            Some([
                class(play),
                observed.is_on_partner.into(),
                place,
                count,
                band(play.rank).div_ceil(2),
            ])
        });
        features.multi_hot(answers, [5, 2, 5, 4, 3]);
        let leads = history.iter().filter(|it| it.table.is_none()).filter_map(|observed| {
            let play = observed.play?;
            let place = match rank.cmp(&play.rank) {
                _ if rank > Rank::ACE => 4,
                std::cmp::Ordering::Less => usize::from(rank.plus(4) > play.rank),
                order => 2 + order as usize,
            };
            Some([class(play), place, count, observed.leisure.min(1), band(play.rank).min(1)])
        });
        features.multi_hot(leads, [5, 5, 4, 2, 2]);
        let plays = || history.iter().filter_map(|observed| observed.play);
        let kickers = plays().filter_map(|play| {
            let kickers = play.cards - play.cards.among(play.body_ranks());
            let top = kickers.at_least(1).highest()?;
            Some([kickers.count(top) - 1, (rank.cmp(&top) as isize + 1) as usize, count])
        });
        features.multi_hot(kickers, [2, 3, 4]);
        let chains = plays().filter(|play| play.length() > 1).filter_map(|play| {
            let place = (rank.index() + 1).checked_sub(play.rank.index())?;
            let is_end = place == 0 || place == play.length() + 1;
            (place <= play.length() + 1).then_some([play.kind.width() - 1, is_end.into(), count])
        });
        features.multi_hot(chains, [3, 2, 4]);
    }
}

impl BeliefModel {
    pub fn new(view: &View) -> Self {
        let others =
            [next(view.seat), next(next(view.seat))].map(|seat| SeatHistory::new(view, seat));
        let hands = [0, 1].map(|at| view.known_of(others[at].seat));
        let room = [0, 1].map(|at| view.public.cards[others[at].seat] - hands[at].len());
        Self {
            others,
            start: PartialDeal { hands, room, left: view.unseen() - hands[0] - hands[1] },
        }
    }

    /// The highest rank comes first. `share` says how many of it the next seat gets.
    pub fn deal(&self, mut share: impl FnMut(&RankCount<'_>) -> usize) -> [Hand; 2] {
        let mut partial = self.start;
        while let Some(rank) = partial.left.at_least(1).highest() {
            let question = RankCount { belief: self, partial, rank };
            let first = match question.options().nth(1) {
                Some(_) => share(&question),
                None => question.least(),
            };
            partial.give(rank, first);
        }
        partial.hands
    }

    /// The hands of the next seat and the one after it, each as often as it is likely.
    pub fn imagine(&self, network: &Network, rng: &mut Rng) -> [Hand; 2] {
        self.deal(|question| {
            let scores = network.scores(question);
            scores[sample(&softmax(scores.iter().map(|it| it.1)), rng)].0
        })
    }
}

/// How many of a rank's loose cards the next seat holds, given the ranks above it.
pub struct RankCount<'a> {
    belief: &'a BeliefModel,
    pub partial: PartialDeal,
    pub rank: Rank,
}

/// In how many ways so many can be taken from a number.
#[inline(always)]
fn ways(number: usize, taken: usize) -> f32 {
    (0..taken).map(|step| (number - step) as f32 / (step + 1) as f32).product()
}

impl RankCount<'_> {
    #[inline(always)]
    fn least(&self) -> usize {
        self.partial.left.count(self.rank).saturating_sub(self.partial.room[1])
    }
}

impl Features for RankCount<'_> {
    type Option = usize;
    const SCALE: f32 = 3.0;

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = usize> {
        self.least()..=self.partial.left.count(self.rank).min(self.partial.room[0])
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        features.one_hot([(self.rank.index(), 15), (self.belief.others[0].role, 3)]);
    }

    #[inline(always)]
    fn encode_option(&self, first: usize, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let Self { belief, partial: PartialDeal { hands, room, left }, rank } = *self;
        let counts = [first, left.count(rank) - first];
        let by_chance = ways(room[0], counts[0]) * ways(room[1], counts[1])
            / ways(room[0] + room[1], left.count(rank));
        features.weighted([], (1.0 + libm::logf(by_chance) / 3.0).max(-1.9));
        // Both seats use the same tables.
        features.shared(
            0..2,
            #[inline(always)]
            |at, features| {
                let other = &belief.others[at];
                let hand = hands[at];
                let held = hand.count(rank) + counts[at];
                let all = hand + other.played;
                let count = (held, 5);
                let top = (rank.index().saturating_sub(10), 5);
                let above = |step| {
                    (if rank.plus(step) <= Rank::ACE { hand.count(rank.plus(step)) } else { 0 }, 3)
                };
                let strength = all.among(all.at_least(1).above(Rank::ACE)).len();
                features.one_hot([(other.role, 3), (rank.index(), 15), count]);
                features.one_hot([count, (other.played.count(rank), 4), top]);
                features.one_hot([count, above(1), above(2), (room[at] / 3, 4)]);
                features.one_hot([(other.said, 10), top, (held + other.played.count(rank), 5)]);
                features.one_hot([
                    (other.said, 10),
                    (strength + held * usize::from(rank > Rank::ACE), 6),
                ]);
                features.one_hot([count, (hand.len() + room[at], 8), (room[at] - counts[at], 3)]);
                other.encode_history(rank, held, features);
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::Level;
    use crate::cards::seeded_rng;
    use crate::games::Game;
    use crate::games::doudizhu::Doudizhu;
    use crate::games::doudizhu::standing::deal_out;
    use crate::testing::played;

    #[test]
    fn a_hand_that_is_read_fits_the_counts_and_is_nearer_the_truth_than_a_shuffled_one() {
        let rng = &mut seeded_rng(1);
        let mut wrong = [0, 0];
        for seed in 0..30 {
            let play = played::<Doudizhu>(Level::Medium, seed);
            for deal in play.positions().skip(20).filter(|deal| deal.view(0).public.is_playing()) {
                let view = deal.view(0);
                let truth = deal.view(1).hand();
                let read @ [next, last] = BeliefModel::new(&view).imagine(&TRAINED, rng);
                assert_eq!((next + last, next.len()), (view.unseen(), truth.len()));
                let [shuffled, _] = deal_out(view.unseen(), read.map(Hand::len), rng);
                wrong[0] += next.less(truth).len();
                wrong[1] += shuffled.less(truth).len();
            }
        }
        assert!(10 * wrong[0] < 9 * wrong[1], "{wrong:?}");
    }
}

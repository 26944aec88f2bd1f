//! The betting that is solved: one round with a few sizes, and before the river a simpler one after it.

use std::ops::Range;

use super::cfr::{Node, Terminal};
use crate::bots::holdem::rating::Texture;
use crate::bots::holdem::spot::{AbstractAction, Spot};
use crate::cards::CardSet;
use crate::games::Seat;
use crate::games::holdem::{Move, Phase, PublicState, Street};
use crate::poker::Strength;

pub struct Tree {
    pub nodes: Vec<Node>,
    /// By node: the move that leads to it, and the betting there.
    pub places: Vec<(Move, PublicState)>,
    /// By player.
    seats: [Seat; 2],
}

/// The moves that are tried for the seat to move, in the round that is solved.
pub fn usual_moves(public: &PublicState, seat: Seat) -> Vec<Move> {
    use AbstractAction::{AllIn, Large, Middling, Small};
    let spot = Spot::new(public, seat, Texture::Plain);
    let sizes: &[AbstractAction] = match (public.street, spot.raises()) {
        (Street::Flop, 0) => &[Small, Middling],
        (Street::Turn, 0) => &[Middling, Large],
        (_, 0) => &[Small, Middling, Large],
        (_, 1) => &[Middling],
        (_, 2) if !spot.invites_all_in() => &[Middling],
        _ => &[],
    };
    // In pots: the largest all-in that is worth a branch.
    let limit = if public.street == Street::River || spot.raises() > 0 { 2.5 } else { 1.5 };
    moves(&spot, sizes.iter().copied().chain((spot.pots_behind() <= limit).then_some(AllIn)))
}

/// In the round that stands for all later ones. After the flop that is two, so the bet is larger.
fn later_moves(public: &PublicState, seat: Seat) -> Vec<Move> {
    let spot = Spot::new(public, seat, Texture::Plain);
    let size = if public.street == Street::Turn {
        AbstractAction::Large
    } else {
        AbstractAction::Middling
    };
    moves(&spot, (spot.raises() < 2).then_some(size))
}

fn moves(spot: &Spot, raises: impl IntoIterator<Item = AbstractAction>) -> Vec<Move> {
    let mut moves = Vec::from_iter(
        [AbstractAction::Fold, AbstractAction::Stay]
            .into_iter()
            .chain(raises)
            .map(|it| spot.make(it)),
    );
    moves.dedup();
    moves
}

impl Tree {
    /// The `line` of moves from the root is in it, whatever their sizes. Results are counted in the root's pots.
    pub fn new(root: PublicState, seats: [Seat; 2], line: &[Move]) -> Self {
        let mut tree =
            Self { nodes: vec![Node::Deal(0)], places: vec![(Move::Check, root)], seats };
        tree.grow(0, root.street, line);
        tree
    }

    fn add(&mut self, made: Move, public: PublicState) -> usize {
        self.nodes.push(Node::Deal(0));
        self.places.push((made, public));
        self.nodes.len() - 1
    }

    /// Fills in a node of the round on this street.
    fn grow(&mut self, at: usize, street: Street, line: &[Move]) {
        let (made, public) = self.places[at];
        let first = self.places[0].1.street;
        self.nodes[at] = match public.to_move() {
            Some(seat) if public.street == street => {
                let mut moves = if street == first {
                    usual_moves(&public, seat)
                } else {
                    later_moves(&public, seat)
                };
                moves.extend(line.first().filter(|made| !moves.contains(made)));
                let branches = self.nodes.len()..self.nodes.len() + moves.len();
                for &made in &moves {
                    self.add(made, public.after(seat, made));
                }
                for (branch, made) in branches.clone().zip(moves) {
                    self.grow(branch, street, line.strip_prefix(&[made]).unwrap_or_default());
                }
                Node::Choice { player: usize::from(seat != self.seats[0]), branches }
            }
            _ if made != Move::Fold && street == first && street != Street::River => {
                let next = self.add(made, public);
                self.grow(next, Street::ALL[street as usize + 1], &[]);
                Node::Deal(next)
            }
            _ => Node::End(self.terminal(public)),
        };
    }

    fn terminal(&self, mut public: PublicState) -> Terminal {
        let root = &self.places[0].1;
        public.phase = Phase::Over;
        let [good, bad] = [CardSet::from_bits(2), CardSet::from_bits(1)].map(Strength::of);
        let result = |seat: Seat, wins: bool| {
            let stack =
                public.final_stack(seat, |it| if (it == seat) == wins { good } else { bad });
            (stack - root.players[seat].stack) as f32 / root.pot as f32
        };
        let results = self.seats.map(|seat| [true, false].map(|wins| result(seat, wins)));
        Terminal {
            sure: results.map(|[won, lost]| (won + lost) / 2.0),
            stake: (results[0][0] - results[0][1]) / 2.0,
        }
    }

    pub fn branches(&self, at: usize) -> Range<usize> {
        if let Node::Choice { branches, .. } = &self.nodes[at] { branches.clone() } else { 0..0 }
    }

    pub fn after(&self, at: usize, made: Move) -> Option<usize> {
        self.branches(at).find(|&branch| self.places[branch].0 == made)
    }

    /// The nodes that a line of its moves leads through, the root first.
    pub fn path(&self, line: &[Move]) -> Vec<usize> {
        let step = |at: &mut usize, &made| self.after(*at, made).inspect(|&next| *at = next);
        [0].into_iter().chain(line.iter().scan(0, step)).collect()
    }
}

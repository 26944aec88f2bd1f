//! What every game counts in.

/// A place in one deal, counted from 0 in order of play.
pub type Seat = usize;

/// Of a deal or a match. Hold'em at its highest stakes needs more than 32 bits.
pub type Points = i64;

//! The stages of a deal.

use serde::Serialize;

use crate::games::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// `leader` has bid highest, or called or robbed last. Only a call makes a `caller`.
    Auction {
        spoken: u8,
        caller: Option<Seat>,
        leader: Option<Seat>,
    },
    Doubling {
        landlord: Seat,
    },
    Playing {
        landlord: Seat,
    },
    Over {
        landlord: Seat,
        out: Seat,
    },
    PassedOut,
}

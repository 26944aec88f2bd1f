//! How a match of Hearts stands between deals.

use serde::{Deserialize, Serialize};

use super::{Direction, SEATS};
use crate::games::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub totals: [Points; SEATS],
    pub pass: Direction,
}

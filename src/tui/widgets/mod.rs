//! Parts of screens. Each takes its styles from the theme and reports its own click targets.

mod art;
mod bars;
mod card;
mod chart;
mod form;
mod hand;
mod scale;
mod sheet;
mod typing;

pub use art::{Art, banner, cornered_mat, mat, railed_mat};
pub use bars::{buttons, key_bar, list, quiet_buttons, tabs, title_bar};
pub use card::{backs, card_back, card_face, card_space, chip, chips};
pub use chart::{
    bar_chart, bar_room, course_chart, lead_chart, meter, progress, signed_meter, span_meter,
    span_of, time_axis,
};
pub use form::{Field, Form};
pub use hand::SUITS;
pub use hand::{Sort, fan, spread_out};
pub use scale::{rating_chart, scale_heading, scale_meter};
pub use sheet::Sheet;
pub use typing::{Typed, Typing};

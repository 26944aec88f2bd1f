//! Small networks over sparse features.
//!
//! A feature is a cell of a small table, picked by a few facts of the position. A network adds up an
//! embedding for each, and so also learns how they bear on each other.

pub(super) mod asset;
pub(super) mod features;
mod layout;
pub(super) mod network;
mod softmax;

pub use asset::Asset;
pub(super) use asset::asset;
pub use features::{FeatureEncoder, FeatureSink, Features};
pub use layout::{Layout, Tables};
pub use network::Network;
pub use softmax::{highest, sample, softmax};

//! Trained models: linear ones and small networks, both over sparse features.
//!
//! A feature is a cell of a small table, picked by a few facts of the position. A linear model adds up a
//! weight for each; a network adds up an embedding, and so also learns how they bear on each other.

pub(super) mod asset;
pub(super) mod features;
mod layout;
pub(super) mod linear;
pub(super) mod network;
mod softmax;

pub use asset::Asset;
pub(super) use asset::asset;
pub use features::{FeatureEncoder, FeatureSink, Features};
pub use layout::{Layout, Tables};
pub use linear::{Chooser, Greedy, Linear};
pub use network::Network;
pub use softmax::{highest, sample, softmax};

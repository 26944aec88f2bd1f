//! How each asset is made, and from which others.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::task::TrainingTask;
use super::{
    doudizhu_network, gin_network, hearts_network, holdem_book, holdem_realisation, rmsprop,
    thirteen_pools,
};
use crate::bots::holdem::preflop::realisation::{Flops, Realisation};
use crate::bots::learning::{Asset, Network};
use crate::bots::{doudizhu, gin, hearts};
use crate::games::thirteen::Preset;

/// Hears of each step that is done, and of how many there are.
pub type Progress<'a> = &'a (dyn Fn(usize) + Sync);

pub struct Recipe {
    /// Of its file under `assets/weights`.
    pub name: &'static str,
    make: fn(Progress<'_>) -> io::Result<Vec<u8>>,
}

impl Recipe {
    /// Trains the asset, overwrites its file, and gives its size.
    pub fn rebuild(&self, progress: Progress<'_>) -> io::Result<usize> {
        let file = (self.make)(progress)?;
        fs::write(path(self.name), &file)?;
        Ok(file.len())
    }
}

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/weights/{name}.bin"))
}

/// From the file, which may be newer than the copy that is built in.
fn latest(asset: &Asset) -> io::Result<Network> {
    let network = Network::from_file(&fs::read(path(asset.name))?, &(asset.layout)());
    network.map_err(|fault| io::Error::other(format!("train {} first: {fault:?}", asset.name)))
}

fn train<T: TrainingTask>(task: &T, asset: &Asset, progress: Progress<'_>) -> io::Result<Vec<u8>> {
    let layout = (asset.layout)();
    Ok(rmsprop::train(task, &layout, || progress(T::SCHEDULE.steps)).to_file(&layout))
}

fn pool(preset: Preset, progress: Progress<'_>) -> io::Result<Vec<u8>> {
    Ok(thirteen_pools::pool(preset, || progress(thirteen_pools::WARM_UP + thirteen_pools::ROUNDS)))
}

/// Each comes after those that it is made from.
pub const RECIPES: &[Recipe] = &[
    Recipe {
        name: "gin-network-policy",
        make: |progress| {
            let task = gin_network::NetworkPolicyTask;
            train(&task, &gin::network_policy::TRAINED, progress)
        },
    },
    Recipe {
        name: "gin-network-belief",
        make: |progress| {
            let policy = &latest(&gin::network_policy::TRAINED)?;
            let task = gin_network::NetworkBeliefTask { policy };
            train(&task, &gin::network_belief::TRAINED, progress)
        },
    },
    Recipe {
        name: "hearts-network-policy",
        make: |progress| {
            let task = hearts_network::NetworkPolicyTask;
            train(&task, &hearts::network_policy::TRAINED, progress)
        },
    },
    Recipe {
        name: "hearts-network-belief",
        make: |progress| {
            let policy = &latest(&hearts::network_policy::TRAINED)?;
            let task = hearts_network::NetworkBeliefTask { policy };
            train(&task, &hearts::network_belief::TRAINED, progress)
        },
    },
    Recipe {
        name: "doudizhu-network-policy",
        make: |progress| {
            let task = doudizhu_network::NetworkPolicyTask;
            train(&task, &doudizhu::network_policy::TRAINED, progress)
        },
    },
    Recipe {
        name: "doudizhu-network-bidding",
        make: |progress| {
            let policy = &latest(&doudizhu::network_policy::TRAINED)?;
            let task = doudizhu_network::BiddingTask { policy };
            train(&task, &doudizhu::network_bidding::TRAINED, progress)
        },
    },
    Recipe {
        name: "doudizhu-network-belief",
        make: |progress| {
            let policy = &latest(&doudizhu::network_policy::TRAINED)?;
            let bidding = &latest(&doudizhu::network_bidding::TRAINED)?;
            let task = doudizhu_network::NetworkBeliefTask { policy, bidding };
            train(&task, &doudizhu::network_belief::TRAINED, progress)
        },
    },
    Recipe {
        name: "holdem-realisation",
        make: |progress| Ok(holdem_realisation::realisation(progress)),
    },
    Recipe {
        name: "holdem-preflop",
        make: |progress| {
            let model = Realisation::from_file(&fs::read(path("holdem-realisation"))?);
            let model = model.map_err(|it| {
                io::Error::other(format!("train holdem-realisation first: {it:?}"))
            })?;
            Ok(holdem_book::book(&Flops::new(model), progress))
        },
    },
    Recipe { name: "thirteen-classic", make: |progress| pool(Preset::Classic, progress) },
    Recipe { name: "thirteen-two-four", make: |progress| pool(Preset::TwoFour, progress) },
    Recipe { name: "thirteen-fujian", make: |progress| pool(Preset::Fujian, progress) },
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_asset_has_a_recipe() {
        let files = fs::read_dir(path("").parent().unwrap()).unwrap();
        let files = BTreeSet::from_iter(files.map(|file| file.unwrap().path()));
        assert_eq!(files, RECIPES.iter().map(|recipe| path(recipe.name)).collect());
    }
}

//! What a host knows of its shared table beyond the match.

use std::time::{Duration, Instant};

use super::company::{Companion, Company};
use super::live_deal::LiveDeal;
use crate::background::Wake;
use crate::bots::Bots;
use crate::store::SavedCompany;

pub struct Sharing {
    pub company: Company,
    /// As the people last heard of it.
    pub published: Company,
    /// By player: when they last said something.
    pub spoke: Vec<Option<Instant>>,
    pub codes: Vec<String>,
    pub port: u16,
    pub wake_clock: Wake,
}

impl Sharing {
    /// In its lobby, with nobody there.
    pub fn new(saved: SavedCompany, wake_clock: Wake) -> Self {
        let SavedCompany { names, codes, port, level, timer, wins, .. } = saved;
        let company = Company {
            people: names
                .into_iter()
                .map(|name| Companion { name, ..Default::default() })
                .collect(),
            wins,
            is_started: false,
            level,
            timer: (timer > 0).then(|| Duration::from_secs(timer.into())),
        };
        let spoke = vec![None; company.people.len()];
        Self { published: company.clone(), company, spoke, codes, port, wake_clock }
    }

    pub fn saved<G: Bots>(&self, deal: &LiveDeal<G>) -> SavedCompany {
        SavedCompany {
            names: self.company.names(),
            codes: self.codes.clone(),
            port: self.port,
            level: self.company.level,
            timer: self.company.timer.map_or(0, |timer| timer.as_secs() as u16),
            wins: self.company.wins.clone(),
            early: deal.early.iter().map(|(seat, made)| (*seat, made.to_string())).collect(),
        }
    }
}

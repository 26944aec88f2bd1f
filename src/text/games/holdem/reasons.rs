//! Why a move of Hold'em is advised.

use crate::bots::holdem::Reason;
use crate::text::{Words, say};

pub fn reason(reason: Reason, words: Words) -> String {
    match reason {
        Reason::Playable { top, behind } => say!(words, "holdem-why-playable", top, behind),
        Reason::Unplayable { better, behind } => {
            say!(words, "holdem-why-unplayable", better, behind)
        }
        Reason::InRange { share } => say!(words, "holdem-why-in-range", share),
        Reason::OutOfRange { share } => say!(words, "holdem-why-out-of-range", share),
        Reason::Beats { share } => say!(words, "holdem-why-beats", share),
        Reason::GoodPrice { needs, wins } => say!(words, "holdem-why-good-price", needs, wins),
        Reason::BadPrice { needs, wins } => say!(words, "holdem-why-bad-price", needs, wins),
        Reason::CostlyToHold { needs, wins } => say!(words, "holdem-why-costly", needs, wins),
        Reason::PaysLater { outs } => say!(words, "holdem-why-pays-later", outs),
        Reason::CloseCall { needs, wins } => say!(words, "holdem-why-close", needs, wins),
        Reason::Value { wins } => say!(words, "holdem-why-value", wins),
        Reason::AboveShare { wins, players } => {
            say!(words, "holdem-why-above-share", wins, players)
        }
        Reason::SemiBluff { all_fold, outs } => {
            say!(words, "holdem-why-semi-bluff", all_fold, outs)
        }
        Reason::Bluff { all_fold, wins } => say!(words, "holdem-why-bluff", all_fold, wins),
        Reason::Trap { wins } => say!(words, "holdem-why-trap", wins),
        Reason::FreeCard { outs } => say!(words, "holdem-why-free-card", outs),
        Reason::SmallPot { wins } => say!(words, "holdem-why-small-pot", wins),
        Reason::Behind { wins } => say!(words, "holdem-why-behind", wins),
    }
}

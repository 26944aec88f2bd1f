//! The table, through handles alone.

mod company;
mod friends;
mod keeping;
mod playing;
mod seat;
mod secrecy;

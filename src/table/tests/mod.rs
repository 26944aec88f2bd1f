//! The table, through handles alone.

mod company;
mod keeping;
mod playing;
mod seat;
mod secrecy;

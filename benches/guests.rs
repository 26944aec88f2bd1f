//! How soon a guest's key is answered with a frame, at a table of eight guests on loopback.
//!
//! `cargo bench --bench guests`

#[path = "../tests/hosting/guest.rs"]
mod guest;
#[path = "../tests/hosting/host.rs"]
mod host;

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;

use self::host::Host;

const PRESSES: usize = 800;
const IDLE: Duration = Duration::from_secs(5);

/// What the threads of a process have had of the processor, where Linux tells.
fn processor_time(process: u32) -> Option<Duration> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten();
    let nanoseconds = |thread: std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("schedstat"))
            .ok()?
            .split(' ')
            .next()?
            .parse()
            .ok()
    };
    Some(threads.filter_map(nanoseconds).map(Duration::from_nanos).sum())
}

fn main() -> Result<()> {
    let home = tempfile::tempdir()?;
    let mut host = Host::open(home.path(), "holdem --guests 8");
    let mut guests = Vec::from_iter(
        host.invitations.iter().map(|it| it.join(Some((160, 48)), "C").named("Guest")),
    );
    host.until("Type help");
    // Until the last arrival is no longer announced.
    sleep(Duration::from_secs(6));
    guests.iter_mut().for_each(|guest| _ = guest.catch_up());

    let before = processor_time(host.child.id());
    sleep(IDLE);
    let used = processor_time(host.child.id()).zip(before).map(|(after, before)| after - before);
    let sent: usize = guests.iter_mut().map(|guest| guest.catch_up()).sum();
    println!(
        "waiting for {IDLE:?}: {sent} frames, and {:.1?} of the processor",
        used.unwrap_or_default()
    );

    // The list of phrases opens over the whole table, and its cursor moves.
    guests.iter_mut().for_each(|guest| _ = guest.keys("t").next_frame());
    let press = |number: usize| {
        let pressed = Instant::now();
        guests[number % 8].keys("j").next_frame();
        pressed.elapsed()
    };
    let mut times = Vec::from_iter((0..PRESSES).map(press));
    times.sort();
    let [median, most, slowest] = [50, 95, 100].map(|share| times[(PRESSES - 1) * share / 100]);
    println!(
        "a key to its frame: median {median:.2?}, 95% within {most:.2?}, slowest {slowest:.2?}"
    );
    println!("the host's memory: {} MB", host.peak_megabytes().unwrap_or_default());
    Ok(())
}

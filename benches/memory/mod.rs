//! Weighs cardroom by having a copy of the benchmark run as it.

/// With this set, the benchmark is cardroom, and then says how much memory it took.
pub const WEIGH: &str = "CARDROOM_WEIGH";

/// Runs cardroom if this is such a copy, and tells whether it was.
pub fn run_if_weighed() -> bool {
    if std::env::var_os(WEIGH).is_none() {
        return false;
    }
    cardroom::run();
    // Only Linux tells.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    eprintln!("{}", status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("?"));
    true
}

//! The server as its host holds it: where it listens, its key, and the lines for the guests.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use rand::TryRng;
use rand::rngs::SysRng;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey};
use russh::server::Config;
use russh::{MethodKind, MethodSet};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::limits::{AFTER_A_WRONG_CODE, KEEPALIVE, READING};
use super::listener::{Move, listen};
use super::visit::{LineGuest, Venue};
use crate::store::Home;
use crate::table::{CannotHost, Door, Seats};

/// A friend's `ssh` remembers a key by its port, so one is preferred.
const USUAL_PORT: u16 = 2222;

struct Server {
    address: SocketAddr,
    /// As guests are to type it.
    host: IpAddr,
    fingerprint: String,
    codes: Vec<String>,
    /// Taken to stop it.
    running: Option<(UnboundedSender<Move>, JoinHandle<()>)>,
}

/// `line_mode` serves a guest who has no terminal, on a thread of their own.
pub fn open_door(
    seats: Seats,
    asked: Option<SocketAddr>,
    home: &Home,
    line_mode: fn(LineGuest),
) -> Result<Box<dyn Door>, CannotHost> {
    let read = |stored: &[u8]| PrivateKey::from_openssh(stored).map_err(io::Error::other);
    let key = home.host_key(read, new_key).map_err(CannotHost::Key)?;
    let wanted = asked.unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
    let usual = if seats.port == 0 && asked.is_none() { USUAL_PORT } else { seats.port };
    let first_choice =
        SocketAddr::new(wanted.ip(), if wanted.port() == 0 { usual } else { wanted.port() });
    let started = TcpListener::bind(&[first_choice, wanted][..])
        .and_then(|listener| Server::start(listener, key, Venue::new(seats, line_mode)));
    Ok(Box::new(started.map_err(|cause| CannotHost::Listen(wanted, cause))?))
}

fn new_key() -> io::Result<String> {
    let mut seed = [0; 32];
    SysRng.try_fill_bytes(&mut seed).map_err(io::Error::other)?;
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
    Ok(key.to_openssh(LineEnding::LF).map_err(io::Error::other)?.to_string())
}

fn config(key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.keys = vec![key];
    config.methods = MethodSet::from(&[MethodKind::None][..]);
    config.auth_rejection_time = AFTER_A_WRONG_CODE;
    config.max_auth_attempts = 2;
    config.max_channels = 1;
    config.window_size = 64 << 10;
    config.keepalive_interval = Some(KEEPALIVE);
    config.inactivity_timeout = Some(2 * READING);
    config
}

/// Where it listens on all addresses, the likeliest of this machine's for a friend to reach.
fn host_of(address: SocketAddr) -> IpAddr {
    if !address.ip().is_unspecified() {
        return address.ip();
    }
    let is_bridge =
        |name: &str| ["docker", "br-", "virbr", "veth"].iter().any(|it| name.starts_with(it));
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let best = interfaces
        .filter(|it| it.ip().is_ipv4())
        .min_by_key(|it| (it.is_loopback(), it.is_link_local(), is_bridge(&it.name)));
    best.map_or(Ipv4Addr::LOCALHOST.into(), |it| it.ip())
}

impl Server {
    fn start(listener: TcpListener, key: PrivateKey, venue: Venue) -> io::Result<Self> {
        // Or the host's `NO_COLOR` would hold for the guests. The host's own theme then has no colours anyway.
        ratatui::crossterm::style::force_color_output(true);
        let address = listener.local_addr()?;
        let fingerprint = key.fingerprint(HashAlg::Sha256).to_string();
        let codes = venue.seats.codes.clone();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = {
            let _within = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let (mover, moves) = unbounded_channel();
        let serve =
            move || runtime.block_on(listen(listener, moves, config(key).into(), Arc::new(venue)));
        let running = Some((mover, thread::spawn(serve)));
        Ok(Self { address, host: host_of(address), fingerprint, codes, running })
    }
}

impl Door for Server {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn fingerprint(&self) -> String {
        self.fingerprint.clone()
    }

    fn invitations(&self) -> Vec<String> {
        let line = |code| format!("ssh -p {} {code}@{}", self.address.port(), self.host);
        self.codes.iter().map(line).collect()
    }

    fn listen_on(&mut self, ip: IpAddr) -> Result<(), CannotHost> {
        let address = SocketAddr::new(ip, self.address.port());
        let (reply, moved) = mpsc::channel();
        let _ = self.running.as_ref().map(|(mover, _)| mover.send((address, reply)));
        let moved = moved.recv().unwrap_or(Err(io::ErrorKind::NotConnected.into()));
        moved.map_err(|cause| CannotHost::Listen(address, cause))?;
        (self.address, self.host) = (address, host_of(address));
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((mover, thread)) = self.running.take() {
            drop(mover);
            let _ = thread.join();
        }
    }
}

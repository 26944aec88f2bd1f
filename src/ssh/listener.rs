//! Taking connections, and keeping down the number of those that have no seat.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, mpsc};

use russh::server::Config;
use tokio::net::TcpListener;
use tokio::select;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::connection::attend;
use super::limits::{BETWEEN_CONNECTIONS, MOST_AT_THE_DOOR, PARTING};
use super::visit::Venue;

/// An address to listen on in place of the present one, and where to say how that went.
pub type Move = (SocketAddr, mpsc::Sender<io::Result<()>>);

/// Oldest first. Dropping a sender ends its connection.
#[derive(Default)]
struct AtTheDoor(Vec<(IpAddr, oneshot::Sender<()>)>);

impl AtTheDoor {
    /// Strangers who only wait so keep no guest out.
    fn add(&mut self, address: IpAddr) -> oneshot::Receiver<()> {
        self.0.retain(|(_, waiting)| !waiting.is_closed());
        if self.0.len() >= MOST_AT_THE_DOOR {
            let crowd = |at: &usize| self.0.iter().filter(|it| it.0 == self.0[*at].0).count();
            let oldest = (0..self.0.len()).rev().max_by_key(crowd);
            self.0.remove(oldest.unwrap_or(0));
        }
        let (waiting, pushed_out) = oneshot::channel();
        self.0.push((address, waiting));
        pushed_out
    }
}

/// Until `moves` is closed. Then it sees the guests off.
pub async fn listen(
    listener: TcpListener,
    mut moves: UnboundedReceiver<Move>,
    config: Arc<Config>,
    venue: Arc<Venue>,
) {
    let mut listener = Some(listener);
    let mut at_the_door = AtTheDoor::default();
    let mut connections = JoinSet::new();
    loop {
        select! {
            Some(accepted) = async { Some(listener.as_ref()?.accept().await) } => {
                if let Ok((stream, peer)) = accepted {
                    let pushed_out = at_the_door.add(peer.ip());
                    connections.spawn(attend(stream, pushed_out, config.clone(), venue.clone()));
                }
                sleep(BETWEEN_CONNECTIONS).await;
            }
            Some(_) = connections.join_next() => {}
            next = moves.recv() => {
                let Some((address, reply)) = next else { break };
                let _ = reply.send(move_to(address, &mut listener).await);
            }
        }
    }
    drop((listener, at_the_door));
    venue.is_closing.send_replace(true);
    let _ = timeout(2 * PARTING, connections.join_all()).await;
}

/// The port is the same, so the old address must be given up first.
async fn move_to(address: SocketAddr, listener: &mut Option<TcpListener>) -> io::Result<()> {
    let before = listener.take().and_then(|old| old.local_addr().ok());
    let moved = TcpListener::bind(address).await.map(|new| *listener = Some(new));
    if let Some(before) = before.filter(|_| moved.is_err()) {
        *listener = TcpListener::bind(before).await.ok();
    }
    moved
}

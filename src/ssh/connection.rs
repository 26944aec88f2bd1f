//! One connection: who is let in, and the little that they may ask for.
//!
//! Whatever is not answered here, such as a password, a key or any forwarding, russh refuses.

use std::pin::pin;
use std::sync::{Arc, OnceLock};

use russh::server::{Auth, ChannelOpenHandle, Config, Handle, Handler, Msg, Session, start_stream};
use russh::{Channel, ChannelId, Disconnect, Error, MethodKind, MethodSet, Pty};
use subtle::ConstantTimeEq;
use tokio::net::TcpStream;
use tokio::select;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::limits::{LOGIN, PARTING};
use super::visit::{Venue, Visit};
use crate::text::{Lang, Words, say};

/// Until it has a seat, `pushed_out` ends it.
pub async fn attend(
    stream: TcpStream,
    pushed_out: oneshot::Receiver<()>,
    config: Arc<Config>,
    venue: Arc<Venue>,
) -> Option<()> {
    let mut turned_away = Box::pin(timeout(LOGIN, pushed_out));
    let (opened, channel) = oneshot::channel();
    let line = Arc::new(OnceLock::new());
    let doorman = Doorman {
        venue: venue.clone(),
        line: line.clone(),
        login: Login::Awaited,
        opened: Some(opened),
    };
    stream.set_nodelay(true).ok()?;
    let (handle, session) = select! {
        started = start_stream(config, stream, doorman) => started.ok()?,
        _ = &mut turned_away => return None,
    };
    line.set(handle).ok()?;

    let arrival = async {
        let (channel, player) = channel.await.ok()?;
        Visit::arrive(channel, player).await
    };
    let stay = async {
        let visit = select! {
            visit = arrival => visit,
            _ = turned_away => return,
        };
        if let Some(visit) = visit {
            visit.stay(&venue).await;
        }
        sleep(PARTING).await;
    };
    select! {
        _ = pin!(session) => None,
        () = stay => None,
    }
}

#[derive(Clone, Copy)]
enum Login {
    Awaited,
    Failed,
    As(usize),
}

struct Doorman {
    venue: Arc<Venue>,
    line: Arc<OnceLock<Handle>>,
    login: Login,
    /// For the one channel that a guest has.
    opened: Option<oneshot::Sender<(Channel<Msg>, usize)>>,
}

/// Each code is compared in full, so that the time tells nothing.
fn player_with(typed: &str, codes: &[String]) -> Option<usize> {
    let typed = typed.to_ascii_lowercase();
    let fits = Vec::from_iter(codes.iter().map(|code| code.as_bytes().ct_eq(typed.as_bytes())));
    fits.into_iter().position(bool::from).map(|index| index + 1)
}

impl Handler for Doorman {
    type Error = Error;

    /// The code is the user's name.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        if !matches!(self.login, Login::Awaited) {
            return Err(Error::NotAuthenticated);
        }
        if let Some(player) = player_with(user, &self.venue.seats.codes) {
            self.login = Login::As(player);
            return Ok(Auth::Accept);
        }
        self.login = Login::Failed;
        // No language is known yet, and `ssh` shows only ASCII here.
        let reason = say!(Words::new(Lang::English), "friends-no-table");
        if let Some(line) = self.line.get() {
            line.disconnect(Disconnect::IllegalUserName, reason, String::new()).await?;
        }
        // With this method to try, the client reads on to the reason, and asks for no password.
        let methods = MethodSet::from(&[MethodKind::KeyboardInteractive][..]);
        Ok(Auth::Reject { proceed_with_methods: Some(methods), partial_success: false })
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if let (Login::As(player), Some(opened)) = (self.login, self.opened.take()) {
            reply.accept().await;
            let _ = opened.send((channel, player));
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    /// It only tells of the guest's language and colours.
    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    /// The table is the only shell there is.
    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}

//! What an SSH client may ask for: one session, with or without a terminal.
//!
//! russh itself refuses all kinds of forwarding, since nothing here allows them.

use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Session};
use russh::{Channel, ChannelId, Error, Pty};
use tokio::sync::oneshot;

use crate::render::fault;
use crate::text::Lang;

const STDERR: u32 = 1;

pub(super) struct Requests {
    /// Taken by the first session, which is the only one.
    send_channel: Option<oneshot::Sender<Channel<Msg>>>,
    lang: Lang,
}

impl Requests {
    pub(super) fn new(send_channel: oneshot::Sender<Channel<Msg>>, lang: Lang) -> Self {
        Self {
            send_channel: Some(send_channel),
            lang,
        }
    }

    /// A bare refusal would only make `ssh` say "request failed", so it is said why instead.
    fn explain_and_close(&self, channel: ChannelId, session: &mut Session) -> Result<(), Error> {
        session.channel_success(channel)?;
        session.extended_data(
            channel,
            STDERR,
            format!("{}\r\n", fault::only_the_game(self.lang)),
        )?;
        session.exit_status_request(channel, 1)?;
        session.close(channel)
    }
}

impl Handler for Requests {
    type Error = Error;

    async fn auth_none(&mut self, _user: &str) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    async fn auth_password(&mut self, _user: &str, _password: &str) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if let Some(send_channel) = self.send_channel.take() {
            reply.accept().await;
            let _ = send_channel.send(channel);
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _term: &str,
        _columns: u32,
        _rows: u32,
        _pixels_wide: u32,
        _pixels_high: u32,
        _modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    /// The game is what a client gets in place of a shell.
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
        _command: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.explain_and_close(channel, session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _name: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.explain_and_close(channel, session)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        _name: &str,
        _value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _single_connection: bool,
        _protocol: &str,
        _cookie: &str,
        _screen: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}

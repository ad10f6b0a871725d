//! Runs a dispatcher over an SSH session's channel.

use std::io;
use std::pin::pin;
use std::time::Duration;

use bytes::Bytes;
use futures::{Stream, StreamExt, stream};
use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf};
use tokio::time::timeout;
use tokio_util::io::StreamReader;

use crate::engine::Client;
use crate::server::dispatcher::Dispatcher;
use crate::server::driver::{ConnectionPermit, Driver};
use crate::server::outbox::Outbox;
use crate::wire::Profile;

/// How long a client has to read the last output and hang up.
pub(super) const HANG_UP_TIME: Duration = Duration::from_secs(10);

/// A channel whose client has asked to begin.
pub(super) struct Opened {
    channel: Channel<Msg>,
    /// `None` if it has asked for no terminal.
    terminal: Option<Profile>,
}

/// `None` if the client wants something other than the game.
pub(super) async fn open(mut channel: Channel<Msg>) -> Option<Opened> {
    let mut terminal = None;
    loop {
        match channel.wait().await? {
            ChannelMsg::RequestPty {
                term, col_width, ..
            } => {
                terminal = Some(Profile::of_terminal(&term, columns(col_width)));
            }
            ChannelMsg::RequestShell { .. } => return Some(Opened { channel, terminal }),
            ChannelMsg::Exec { .. } | ChannelMsg::RequestSubsystem { .. } => return None,
            _ => {}
        }
    }
}

impl Opened {
    pub(super) async fn play(self, driver: &Driver, permit: ConnectionPermit) {
        let (profile, lang) = (self.terminal.unwrap_or_default(), driver.options().lang);
        let mut dispatcher = Dispatcher::new(driver, permit, Client::Text, profile, lang);
        dispatcher.rule_out_telnet();
        let (from_client, to_client) = self.channel.split();
        let outbox = dispatcher.session().outbox.clone();
        // `ssh` does not end its input when we end our output, so that is not waited for.
        let input = pin!(input(from_client, outbox.clone()).take_until(outbox.closed()));
        let output = pin!(to_client.make_writer());
        dispatcher
            .run(tokio::io::join(StreamReader::new(input), output))
            .await;
        // A client that has stopped reading would keep this waiting for ever.
        let _ = timeout(HANG_UP_TIME, async {
            to_client.exit_status(0).await?;
            to_client.close().await
        })
        .await;
    }
}

/// The bytes that the client sends. A change of the window's size takes effect in its turn.
fn input(channel: ChannelReadHalf, outbox: Outbox) -> impl Stream<Item = io::Result<Bytes>> {
    let next = |(mut channel, outbox): (ChannelReadHalf, Outbox)| async move {
        loop {
            match channel.wait().await? {
                ChannelMsg::Data { data } => return Some((Ok(data), (channel, outbox))),
                ChannelMsg::WindowChange { col_width, .. } => {
                    outbox.update(|writer| writer.resize(columns(col_width)));
                }
                ChannelMsg::Eof | ChannelMsg::Close => return None,
                _ => {}
            }
        }
    };
    stream::unfold((channel, outbox), next).fuse()
}

fn columns(width: u32) -> u16 {
    u16::try_from(width).unwrap_or(u16::MAX)
}

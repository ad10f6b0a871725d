//! A client in the server's own process. It reaches its dispatcher through a pipe in memory.

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream, Lines};

use super::dispatcher::Dispatcher;
use super::driver::{Driver, Session};
use crate::command::Completions;
use crate::engine::Client;
use crate::render::fault::ConnectionFault;
use crate::wire::Profile;

const PIPE_BYTES: usize = 8 << 10;

/// Speaks JSON lines. Dropping it disconnects.
#[derive(Debug)]
pub(crate) struct LocalClient {
    pipe: Lines<BufReader<DuplexStream>>,
    driver: Driver,
    session: Session,
}

impl LocalClient {
    /// Fails if the server is full.
    pub(crate) fn connect(driver: &Driver, profile: Profile) -> Result<Self, ConnectionFault> {
        let (permit, lang) = (driver.connection_permit()?, driver.options().lang);
        let mut dispatcher = Dispatcher::new(driver, permit, Client::Json, profile, lang);
        let session = dispatcher.session().clone();
        let (client_end, server_end) = tokio::io::duplex(PIPE_BYTES);
        tokio::spawn(async move { dispatcher.run(server_end).await });
        Ok(Self {
            pipe: BufReader::new(client_end).lines(),
            driver: driver.clone(),
            session,
        })
    }

    /// If the connection has closed, the line is lost and [`Self::receive`] tells so.
    pub(crate) async fn send(&mut self, line: &str) {
        let line = format!("{line}\n");
        let _ = self.pipe.get_mut().write_all(line.as_bytes()).await;
    }

    /// The next message, or `None` after the last. It is safe to cancel.
    pub(crate) async fn receive(&mut self) -> Option<String> {
        self.pipe.next_line().await.ok()?
    }

    /// What the player could type just now.
    pub(crate) async fn completions(&self) -> Completions {
        self.session.completions(&self.driver).await
    }

    /// Whether the dealer or a computer is about to move at the player's table.
    pub(crate) async fn has_more_to_show(&self) -> bool {
        let id = self.session.id;
        let has_more = self.driver.inspect(move |it| it.has_more_to_show(id));
        has_more.await.unwrap_or_default()
    }
}

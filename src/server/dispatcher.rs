//! One connection's task: read a line, parse it, send it to the engine, write the output.

use std::future::poll_fn;
use std::io;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::task::{Poll, ready};
use std::time::Duration;

use futures::future::OptionFuture;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::time::{Instant, sleep, timeout};

use super::driver::{ConnectionPermit, Driver, Session};
use super::outbox::Outbox;
use super::secrets::draw_token;
use super::socket::AlwaysReads;
use super::throttle::Throttle;
use crate::engine::{Client, Engine, Input};
use crate::text::Lang;
use crate::wire::{Intake, Line, Profile, Query, Read, Writer};

const READ_BYTES: usize = 4096;
/// How long a client has to read its last output.
const LAST_OUTPUT_TIME: Duration = Duration::from_secs(60);
/// How long a client has to close its side, once we have closed ours.
const HANG_UP_TIME: Duration = Duration::from_secs(2);

/// Serves one client over any byte stream: a TCP socket, TLS, an SSH channel, a WebSocket or a
/// pipe in memory.
///
/// It owns all that concerns input. Output is in the session's outbox, where the engine's task
/// can add to it at any time.
#[derive(Debug)]
pub(super) struct Dispatcher {
    driver: Driver,
    session: Session,
    intake: Intake,
    throttle: Option<Throttle>,
    opened: Instant,
    /// To be set if the client turns out to be a terminal.
    always_reads: Option<AlwaysReads>,
    _permit: ConnectionPermit,
}

impl Dispatcher {
    pub(super) fn new(
        driver: &Driver,
        permit: ConnectionPermit,
        client: Client,
        profile: Profile,
        lang: Lang,
    ) -> Self {
        let opened = Instant::now();
        Self {
            driver: driver.clone(),
            session: driver.open(Writer::new(client.into(), profile, lang)),
            intake: Intake::new(client, profile, driver.options().web_port),
            throttle: driver.has_rate_limits().then(Throttle::default),
            opened,
            always_reads: None,
            _permit: permit,
        }
    }

    /// For a transport that knows that its client does not speak telnet.
    pub(super) fn rule_out_telnet(&mut self) {
        self.intake.reader.rule_out_telnet();
    }

    pub(super) fn report_a_terminal_to(&mut self, always_reads: AlwaysReads) {
        self.always_reads = Some(always_reads);
    }

    pub(super) fn session(&self) -> &Session {
        &self.session
    }

    /// Serves the client until it leaves or the engine closes its session.
    pub(super) async fn run(&mut self, stream: impl AsyncRead + AsyncWrite + Unpin) {
        let (mut read_half, mut write_half) = tokio::io::split(stream);
        let outbox = self.session.outbox.clone();
        loop {
            // Writing goes on while we wait for a line, since others cause events at any time.
            // It comes first, so that each reply is on its way before the next line is run.
            let read = tokio::select! {
                biased;
                _ = outbox.write_to(&mut write_half) => None,
                read = self.read(&mut read_half) => read,
            };
            let began = Instant::now();
            if let Some(throttle) = &mut self.throttle {
                throttle.count_line(began - self.opened);
            }
            match read {
                Some(Read::Line(line)) => {
                    if let Some(input) = self.parse(line) {
                        // The engine's task puts the reply in the outbox, in order with the events.
                        self.driver.send(input);
                    }
                    if self.throttle.is_some() {
                        outbox.charge(began.elapsed());
                    }
                }
                // Boxed, since few connections ever ask.
                Some(Read::Query(query)) => Box::pin(self.answer(query)).await,
                Some(Read::ManyKeys) => {}
                None => break,
            }
        }
        // Before the stream closes, so that a client that sees the close can log in again at once.
        self.disconnect();
        // Boxed, so that an open connection needs no room for the timers.
        if let Err(error) = Box::pin(hang_up(&outbox, read_half.unsplit(write_half))).await {
            tracing::debug!(%error, "a connection was lost");
        }
    }

    /// The next line or query, once the line before has been answered. `None` if no more will be run.
    async fn read(&mut self, stream: &mut (impl AsyncRead + Unpin)) -> Option<Read> {
        let outbox = &self.session.outbox;
        let mut has_waited = false;
        loop {
            // Input that never reaches the engine must not keep the thread from other tasks.
            tokio::task::coop::consume_budget().await;
            let prompt = outbox.next_prompt().await?;
            if let Some(throttle) = &mut self.throttle {
                let now = self.opened.elapsed();
                throttle.count_time(outbox.take_charge(), now);
                let wait = throttle.wait(now);
                if !wait.is_zero() {
                    // Boxed, so that only a connection that floods pays for a timer.
                    Box::pin(sleep(wait)).await;
                    continue;
                }
            }
            let (read, feedback) = self.intake.next(prompt);
            let reader = &mut self.intake.reader;
            outbox.update(|writer| writer.apply_feedback(feedback));
            if let Some(always_reads) = self.always_reads.take_if(|_| reader.is_a_terminal()) {
                always_reads.set();
            }
            if read.is_some() {
                if !has_waited {
                    // Clients take turns. The runtime looks for others' lines only when we wait.
                    tokio::task::yield_now().await;
                }
                return read;
            }
            if reader.has_ended() {
                return None;
            }

            // Boxed, since few connections ever set this timer.
            let silence = reader.patience(prompt).map(|it| Box::pin(sleep(it)));
            let receive = |bytes: &[u8]| reader.receive(bytes, || self.opened.elapsed());
            tokio::select! {
                biased;
                read = read_once(stream, &mut has_waited, receive) => read.ok()?,
                () = outbox.closed() => return None,
                Some(()) = OptionFuture::from(silence) => reader.lose_patience(),
            }
        }
    }

    /// Turns a line into an input for the engine. A line that is no input is answered at once.
    fn parse(&mut self, line: Line) -> Option<Input> {
        let Session { id, outbox } = &self.session;
        // Copied, so that the outbox is not locked while the line is parsed.
        let (situation, viewer) = outbox.update(|it| (it.situation.clone(), it.viewer()));
        let line = self.intake.parse(line, *id, &situation, viewer);
        let mut input = outbox.update(|writer| writer.accept(line))?;
        if let Input::Login { claim, .. } = &mut input {
            claim.spare_token = (claim.client != Client::Text).then(draw_token).flatten();
        }
        Some(input)
    }

    async fn answer(&mut self, query: Query) {
        let Session { id, outbox } = self.session.clone();
        match query {
            Query::Completions => {
                let words = self.session.completions(&self.driver).await;
                let choices = self.intake.reader.complete(&words);
                outbox.update(|writer| writer.list_completions(&choices));
            }
            Query::Whereabouts => {
                self.driver.send(Input::WantsContext(id));
                // Written by the engine's task, so that no event can come in between.
                let start = move |engine: &Engine| {
                    let (player, context) = engine.whereabouts(id)?;
                    outbox.update(|writer| writer.start_gmcp(player, &context));
                    Some(())
                };
                self.driver.inspect(start).await;
            }
            Query::ServerStatus => {
                let status = self.driver.status().await;
                outbox.update(|writer| writer.server_status(status));
            }
        }
    }

    /// Tells the engine that the client is gone. It is harmless to do so twice.
    fn disconnect(&self) {
        self.driver.send(Input::Disconnected(self.session.id));
    }
}

/// A task that is cancelled must not leave its player in the game.
impl Drop for Dispatcher {
    fn drop(&mut self) {
        self.disconnect();
    }
}

/// Hands the bytes of one read to `receive`. Unlike with `AsyncReadExt::read`, the buffer is on
/// the stack and not in the future, so a connection that waits holds none.
fn read_once(
    stream: &mut (impl AsyncRead + Unpin),
    has_waited: &mut bool,
    mut receive: impl FnMut(&[u8]),
) -> impl Future<Output = io::Result<()>> {
    poll_fn(move |cx| {
        let mut space = [MaybeUninit::uninit(); READ_BYTES];
        let mut buffer = ReadBuf::uninit(&mut space);
        let read = Pin::new(&mut *stream).poll_read(cx, &mut buffer);
        *has_waited |= read.is_pending();
        ready!(read)?;
        receive(buffer.filled());
        Poll::Ready(Ok(()))
    })
}

/// Writes the last output, and closes the stream in good order.
async fn hang_up(
    outbox: &Outbox,
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
) -> io::Result<()> {
    let written = timeout(LAST_OUTPUT_TIME, outbox.write_to(&mut stream)).await?;
    let _ = timeout(HANG_UP_TIME, async {
        stream.shutdown().await?;
        // Closing a socket with input unread resets it, which can cost the client that output.
        tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
    })
    .await;
    written
}

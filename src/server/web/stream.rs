//! A WebSocket as a byte stream, in which each message is a line.

use std::error::Error;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use bytes::Bytes;
use futures::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};
use tokio_util::task::TaskTracker;

/// A client that is sent nothing for a whole such period gets a ping. The longest silence is then
/// twice this, and half the minute after which nginx cuts a connection.
const PING_PERIOD: Duration = Duration::from_secs(15);

pub(super) struct LineStream {
    /// Boxed, since it is large and each future that it is passed to keeps room for it.
    socket: Box<WebSocket>,
    /// The rest of the latest message.
    unread: Bytes,
    /// `None` once it has been sent.
    close_code: Option<u16>,
    /// The server's sockets, which are closed to more when it is stopping.
    sockets: TaskTracker,
    ping_clock: Interval,
    /// Nothing has been written in this period.
    is_silent: bool,
}

impl LineStream {
    pub(super) fn new(socket: WebSocket, sockets: TaskTracker) -> Self {
        let mut ping_clock = interval_at(Instant::now() + PING_PERIOD, PING_PERIOD);
        ping_clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            socket: Box::new(socket),
            unread: Bytes::new(),
            close_code: Some(close_code::NORMAL),
            sockets,
            ping_clock,
            is_silent: true,
        }
    }

    /// Queues a ping if one is due, and has the task woken when the next may be.
    fn ping_if_silent(&mut self, cx: &mut Context<'_>) {
        while self.ping_clock.poll_tick(cx).is_ready() {
            let was_silent = std::mem::replace(&mut self.is_silent, true);
            if was_silent && self.socket.poll_ready_unpin(cx).is_ready() {
                // If the socket has failed, the flush tells.
                let _ = self.socket.start_send_unpin(Message::Ping(Bytes::new()));
            }
        }
    }
}

impl AsyncRead for LineStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        while self.unread.is_empty() {
            match ready!(self.socket.poll_next_unpin(cx)) {
                Some(Ok(Message::Text(text))) => self.unread = to_line(text.as_bytes()),
                Some(Ok(Message::Binary(bytes))) => self.unread = to_line(&bytes),
                // The library answers these itself, as long as we go on reading.
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) => {}
                Some(Err(error)) => {
                    self.close_code = self.close_code.and(Some(close_code_for(&error)));
                    return Poll::Ready(Err(io::Error::other(error)));
                }
                None => break,
            }
        }
        let count = self.unread.len().min(buffer.remaining());
        buffer.put_slice(&self.unread.split_to(count));
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for LineStream {
    /// Takes the first line of `bytes`. The JSON protocol only ever writes whole lines.
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        ready!(self.socket.poll_ready_unpin(cx)).map_err(io::Error::other)?;
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let line = lines.next().unwrap_or_default();
        let text = String::from_utf8_lossy(line.trim_ascii_end()).into_owned();
        self.is_silent = false;
        let sent = self.socket.start_send_unpin(Message::text(text));
        Poll::Ready(sent.map(|()| line.len()).map_err(io::Error::other))
    }

    /// A dispatcher flushes each time that it is woken, so this is where pings are sent.
    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.ping_if_silent(cx);
        self.socket.poll_flush_unpin(cx).map_err(io::Error::other)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(self.socket.poll_ready_unpin(cx)).map_err(io::Error::other)?;
        if let Some(code) = self.close_code.take() {
            let is_stopping = self.sockets.is_closed();
            let code = if is_stopping { close_code::AWAY } else { code };
            let reason = Default::default();
            let close = Message::Close(Some(CloseFrame { code, reason }));
            // This fails if the client closed first, and then the flush sends our answer to that.
            let _ = self.socket.start_send_unpin(close);
        }
        self.poll_flush(cx)
    }
}

/// JSON may have line breaks between its parts, and they must not split the request.
fn to_line(message: &[u8]) -> Bytes {
    let message = message.strip_suffix(b"\n").unwrap_or(message);
    let message = message.strip_suffix(b"\r").unwrap_or(message);
    let line = String::from_utf8_lossy(message).replace(['\r', '\n'], " ");
    Bytes::from(line + "\n")
}

/// axum finds the fault, but leaves it to us to tell the client.
fn close_code_for(error: &axum::Error) -> u16 {
    match error.source().and_then(|cause| cause.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => close_code::SIZE,
        Some(tungstenite::Error::Utf8(_)) => close_code::INVALID,
        _ => close_code::PROTOCOL,
    }
}

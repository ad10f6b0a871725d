//! A WebSocket as a byte stream, in which each message is a line.

use std::error::Error;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use bytes::Bytes;
use futures::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

pub(super) struct LineStream {
    /// Boxed, since it is large and each future that it is passed to keeps room for it.
    socket: Box<WebSocket>,
    /// The rest of the latest message.
    unread: Bytes,
    /// `None` once it has been sent.
    close_code: Option<u16>,
}

impl LineStream {
    pub(super) fn new(socket: WebSocket) -> Self {
        Self {
            socket: Box::new(socket),
            unread: Bytes::new(),
            close_code: Some(close_code::NORMAL),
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
                    if is_too_long(&error) {
                        self.close_code = Some(close_code::SIZE);
                    }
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
        let sent = self.socket.start_send_unpin(Message::text(text));
        Poll::Ready(sent.map(|()| line.len()).map_err(io::Error::other))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.socket.poll_flush_unpin(cx).map_err(io::Error::other)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(self.socket.poll_ready_unpin(cx)).map_err(io::Error::other)?;
        if let Some(code) = self.close_code.take() {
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

/// axum enforces the limit, but leaves it to us to tell the client.
fn is_too_long(error: &axum::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}

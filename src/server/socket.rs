//! A client's TCP socket, which notices when a laptop has been closed in mid-game.
//!
//! Keepalive finds that on a quiet connection. With output on its way Linux would resend for 15
//! minutes, unless it is given a timeout. But that also cuts a client that is there and whose buffer
//! is full, such as a bot at a breakpoint. So only a client that always reads gets the timeout.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

/// Left alone, the system would hold megabytes for a client that does not read.
const SEND_BUFFER_BYTES: usize = 64 << 10;
/// Gives up after 90 seconds. It also keeps a school's router from forgetting us.
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new()
    .with_time(Duration::from_secs(30))
    .with_interval(Duration::from_secs(15))
    .with_retries(4);

pub(super) struct Socket {
    stream: TcpStream,
    has_timeout: bool,
    always_reads: AlwaysReads,
}

/// Set once the client is known to be a page or a person's terminal.
#[derive(Clone, Debug, Default)]
pub(super) struct AlwaysReads(Arc<AtomicBool>);

impl AlwaysReads {
    pub(super) fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Socket {
    pub(super) fn new(stream: TcpStream) -> Self {
        if let Err(error) = tune(SockRef::from(&stream)) {
            tracing::debug!(%error, "a socket keeps the system's settings");
        }
        Self {
            stream,
            has_timeout: false,
            always_reads: AlwaysReads::default(),
        }
    }

    /// For a protocol whose clients always read.
    pub(super) fn into_stream(self) -> TcpStream {
        set_timeout(&self.stream);
        self.stream
    }

    pub(super) fn always_reads(&self) -> AlwaysReads {
        self.always_reads.clone()
    }

    pub(super) async fn peek(&self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.peek(buffer).await
    }
}

fn tune(socket: SockRef<'_>) -> io::Result<()> {
    socket.set_tcp_nodelay(true)?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.set_tcp_keepalive(&KEEPALIVE)
}

#[cfg(target_os = "linux")]
fn set_timeout(stream: &TcpStream) {
    const TIMEOUT: Duration = Duration::from_secs(90);
    // If the socket has failed, the next read or write tells.
    let _ = SockRef::from(stream).set_tcp_user_timeout(Some(TIMEOUT));
}

/// Other systems go by their own count of resendings.
#[cfg(not(target_os = "linux"))]
fn set_timeout(_: &TcpStream) {}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(cx, buffer)
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        if !self.has_timeout && self.always_reads.0.load(Ordering::Relaxed) {
            set_timeout(&self.stream);
            self.has_timeout = true;
        }
        Pin::new(&mut self.stream).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use tokio::io::AsyncWriteExt;
    use tokio::net::TcpListener;

    use super::*;

    #[tokio::test]
    async fn only_a_client_that_always_reads_gets_the_timeout() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let _client = TcpStream::connect(listener.local_addr().unwrap())
            .await
            .unwrap();
        let mut socket = Socket::new(listener.accept().await.unwrap().0);
        let timeout = |it: &Socket| SockRef::from(&it.stream).tcp_user_timeout().unwrap();

        socket.write_all(b"hej").await.unwrap();
        assert_eq!(timeout(&socket), None);
        socket.always_reads().set();
        socket.write_all(b"hej").await.unwrap();
        assert_eq!(timeout(&socket), Some(Duration::from_secs(90)));
    }
}

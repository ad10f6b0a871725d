//! A client's TCP socket, which notices when a laptop has been closed in mid-game.
//!
//! Keepalive finds that on a quiet connection. With output on its way Linux would resend for 15
//! minutes, so it is given a timeout. But that also cuts a client that is there and whose buffer is
//! full, such as a bot at a breakpoint. So the timeout is lifted while the buffer may be full.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

/// Left alone, the system would hold megabytes for a client that does not read.
const SEND_BUFFER_BYTES: usize = 64 << 10;
/// A little less than any common system holds for a program that does not read.
const CLIENT_BUFFER_BYTES: usize = 48 << 10;
const TIMEOUT: Duration = Duration::from_secs(90);
/// As long in all as the timeout. It also keeps a school's router from forgetting us.
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new()
    .with_time(Duration::from_secs(30))
    .with_interval(Duration::from_secs(15))
    .with_retries(4);

pub(super) struct Socket {
    stream: TcpStream,
    /// Written since the client last sent something, and so perhaps not read.
    unanswered_bytes: usize,
    /// The last write had to wait.
    is_blocked: bool,
    has_timeout: bool,
    always_reads: AlwaysReads,
}

/// Set once the client is known to be a page. A busy house sends one a buffer's worth in less time
/// than the timeout, but a browser reads all that comes.
#[derive(Clone, Default)]
pub(super) struct AlwaysReads(Arc<AtomicBool>);

impl AlwaysReads {
    pub(super) fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Socket {
    pub(super) fn new(stream: TcpStream) -> Self {
        let mut socket = Self {
            stream,
            unanswered_bytes: 0,
            is_blocked: false,
            has_timeout: false,
            always_reads: AlwaysReads::default(),
        };
        if let Err(error) = tune(SockRef::from(&socket.stream)) {
            tracing::debug!(%error, "a socket keeps the system's settings");
        }
        socket.update_timeout();
        socket
    }

    /// For a protocol whose clients always read. The timeout stays as it is.
    pub(super) fn into_stream(self) -> TcpStream {
        self.stream
    }

    pub(super) fn always_reads(&self) -> AlwaysReads {
        self.always_reads.clone()
    }

    pub(super) async fn peek(&self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.peek(buffer).await
    }

    fn update_timeout(&mut self) {
        let may_be_full = self.is_blocked || self.unanswered_bytes >= CLIENT_BUFFER_BYTES;
        let is_wanted = !may_be_full || self.always_reads.0.load(Ordering::Relaxed);
        if std::mem::replace(&mut self.has_timeout, is_wanted) != is_wanted {
            // If the socket has failed, the next read or write tells.
            let _ = set_timeout(&self.stream, is_wanted.then_some(TIMEOUT));
        }
    }
}

fn tune(socket: SockRef<'_>) -> io::Result<()> {
    socket.set_tcp_nodelay(true)?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.set_tcp_keepalive(&KEEPALIVE)
}

#[cfg(target_os = "linux")]
fn set_timeout(stream: &TcpStream, timeout: Option<Duration>) -> io::Result<()> {
    SockRef::from(stream).set_tcp_user_timeout(timeout)
}

/// Other systems go by their own count of resendings.
#[cfg(not(target_os = "linux"))]
fn set_timeout(_: &TcpStream, _: Option<Duration>) -> io::Result<()> {
    Ok(())
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(cx, buffer))?;
        if buffer.filled().len() > before {
            self.unanswered_bytes = 0;
            self.update_timeout();
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(cx, bytes);
        self.is_blocked = written.is_pending();
        if let Poll::Ready(Ok(count)) = written {
            self.unanswered_bytes = self.unanswered_bytes.saturating_add(count);
        }
        self.update_timeout();
        written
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
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpListener;

    use super::*;

    #[tokio::test]
    async fn the_timeout_is_lifted_while_the_client_may_have_a_full_buffer() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let client = TcpStream::connect(listener.local_addr().unwrap());
        let mut client = client.await.unwrap();
        let mut socket = Socket::new(listener.accept().await.unwrap().0);
        let timeout = |it: &Socket| SockRef::from(&it.stream).tcp_user_timeout().unwrap();

        socket.write_all(b"hej").await.unwrap();
        assert_eq!(timeout(&socket), Some(TIMEOUT));
        socket.write_all(&[0; CLIENT_BUFFER_BYTES]).await.unwrap();
        assert_eq!(timeout(&socket), None);
        client.write_u8(b'\n').await.unwrap();
        socket.read_u8().await.unwrap();
        assert_eq!(timeout(&socket), Some(TIMEOUT));

        socket.always_reads().set();
        let mut all = vec![0; 3 + 2 * CLIENT_BUFFER_BYTES];
        let writing = socket.write_all(&[0; CLIENT_BUFFER_BYTES]);
        tokio::try_join!(writing, client.read_exact(&mut all)).unwrap();
        assert_eq!(timeout(&socket), Some(TIMEOUT));
    }
}

//! One connection to a server, in JSON lines. No call waits longer than the link's patience.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::message::ReceivedMessage;

/// Far more than a server sends in answer to one request. It bounds what another program can.
const MAX_ANSWER_BYTES: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("cannot connect to {0}: {1}")]
    Unreachable(SocketAddr, #[source] io::Error),
    #[error("no answer within {0:?}")]
    Silent(Duration),
    #[error("the answer is not in JSON lines")]
    Foreign,
}

/// A server to play against.
pub(crate) struct Target {
    pub(crate) address: SocketAddr,
    pub(crate) class_code: Option<String>,
    /// How long to wait for one reply.
    pub(crate) patience: Duration,
}

pub(super) struct Link {
    stream: BufReader<TcpStream>,
    patience: Duration,
    /// Until the first message there may be plain text: the greeting, or a refusal.
    greeting: bool,
}

/// What one answer may still take.
struct Remaining {
    until: Option<Instant>,
    bytes: usize,
}

impl Link {
    pub(super) fn open(address: SocketAddr, patience: Duration) -> Result<Self, LinkError> {
        let connect = || {
            let stream = TcpStream::connect_timeout(&address, patience)?;
            stream.set_nodelay(true)?;
            stream.set_write_timeout(Some(patience))?;
            Ok(stream)
        };
        let stream = connect().map_err(|error| LinkError::Unreachable(address, error))?;
        Ok(Self {
            stream: BufReader::new(stream),
            patience,
            greeting: true,
        })
    }

    /// Sends a request and returns its reply, or `None` if the server closes first. The text of
    /// all that arrives, the reply too, is added to `heard`.
    pub(super) fn ask(
        &mut self,
        request: &impl Serialize,
        heard: &mut Vec<String>,
    ) -> Result<Option<ReceivedMessage>, LinkError> {
        let mut line = serde_json::to_vec(request).map_err(|_| LinkError::Foreign)?;
        line.push(b'\n');
        // If this fails, reading finds out why, and gets the server's last words too.
        let _ = self.stream.get_mut().write_all(&line);
        self.next_reply(heard)
    }

    /// Leaves without `sluta`. The server closes its side once it has dealt with that.
    pub(super) fn cut(mut self, heard: &mut Vec<String>) -> Result<(), LinkError> {
        let _ = self.stream.get_ref().shutdown(Shutdown::Write);
        match self.next_reply(heard)? {
            None => Ok(()),
            Some(_) => Err(LinkError::Foreign),
        }
    }

    fn next_reply(
        &mut self,
        heard: &mut Vec<String>,
    ) -> Result<Option<ReceivedMessage>, LinkError> {
        let mut remaining = Remaining {
            until: Instant::now().checked_add(self.patience),
            bytes: MAX_ANSWER_BYTES,
        };
        while let Some(line) = self.next_line(&mut remaining)? {
            match serde_json::from_slice::<ReceivedMessage>(&line) {
                Ok(message) => {
                    if std::mem::take(&mut self.greeting) {
                        heard.clear();
                    }
                    heard.extend(message.plain_text().lines().map(str::to_owned));
                    if message.is_reply() {
                        return Ok(Some(message));
                    }
                }
                Err(_) if self.greeting => {
                    heard.push(String::from_utf8_lossy(&line).trim_end().to_owned())
                }
                Err(_) => return Err(LinkError::Foreign),
            }
        }
        Ok(None)
    }

    /// Not `read_until`, whose timeout starts anew with every byte that trickles in.
    fn next_line(&mut self, remaining: &mut Remaining) -> Result<Option<Vec<u8>>, LinkError> {
        let mut line = Vec::new();
        while !line.ends_with(b"\n") {
            let left = remaining
                .until
                .map(|until| until.saturating_duration_since(Instant::now()));
            if left == Some(Duration::ZERO) {
                return Err(LinkError::Silent(self.patience));
            }
            let _ = self.stream.get_ref().set_read_timeout(left);
            let part = match self.stream.fill_buf() {
                Ok(bytes) => bytes.split_inclusive(|&byte| byte == b'\n').next(),
                Err(error) if is_pause(&error) => continue,
                Err(_) => None,
            };
            let Some(part) = part else { return Ok(None) };
            let length = part.len();
            remaining.bytes = remaining
                .bytes
                .checked_sub(length)
                .ok_or(LinkError::Foreign)?;
            line.extend_from_slice(part);
            self.stream.consume(length);
        }
        Ok(Some(line))
    }
}

fn is_pause(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
    )
}

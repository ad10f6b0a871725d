//! A client that sends and receives raw bytes.

use std::io::{ErrorKind, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};

use super::PATIENCE;

pub const PROMPT: &str = "\r\n> ";

/// How a connection that was cut shows. Windows uses both.
const CUT: [ErrorKind; 2] = [ErrorKind::ConnectionReset, ErrorKind::ConnectionAborted];

pub struct Client {
    socket: TcpStream,
    received: Vec<u8>,
    /// How much of `received` has been handed to the test.
    taken: usize,
}

impl Client {
    pub fn connect(address: SocketAddr) -> Self {
        let socket = TcpStream::connect(address).unwrap();
        socket.set_nodelay(true).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.set_write_timeout(Some(PATIENCE)).unwrap();
        Self {
            socket,
            received: Vec::new(),
            taken: 0,
        }
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.socket.write_all(bytes.as_ref()).unwrap();
    }

    /// Sends a line as netcat does.
    pub fn send(&mut self, line: &str) {
        self.write(format!("{line}\n"));
    }

    /// Sends a line, and returns all that comes before the next prompt.
    pub fn ask(&mut self, line: &str) -> String {
        self.send(line);
        self.reply()
    }

    pub fn reply(&mut self) -> String {
        let mut reply = self.read_until(PROMPT);
        reply.truncate(reply.len() - PROMPT.len());
        reply
    }

    /// The text up to and including the next `end`.
    pub fn read_until(&mut self, end: &str) -> String {
        String::from_utf8_lossy(&self.read_bytes_until(end)).into_owned()
    }

    pub fn read_bytes_until(&mut self, end: impl AsRef<[u8]>) -> Vec<u8> {
        let end = end.as_ref();
        let mut from = self.taken;
        loop {
            if let Some(at) = self.received[from..]
                .windows(end.len())
                .position(|it| it == end)
            {
                return self.take(from + at + end.len());
            }
            from = from.max(self.received.len().saturating_sub(end.len()));
            assert!(
                self.fill(),
                "closed before \"{}\"; {}",
                end.escape_ascii(),
                self.last_words()
            );
        }
    }

    /// All that comes before the server closes.
    pub fn read_to_end(&mut self) -> String {
        while self.fill() {}
        String::from_utf8_lossy(&self.take(self.received.len())).into_owned()
    }

    /// Every byte since the connection was made.
    pub fn history(&self) -> &[u8] {
        &self.received
    }

    pub fn half_close(&mut self) {
        self.socket.shutdown(Shutdown::Write).unwrap();
    }

    /// Ends the connection without `sluta`, and returns once the server knows.
    pub fn cut(mut self) {
        self.half_close();
        self.read_to_end();
    }

    fn take(&mut self, end: usize) -> Vec<u8> {
        let start = std::mem::replace(&mut self.taken, end);
        self.received[start..end].to_vec()
    }

    /// Reads once. False if the server has closed.
    fn fill(&mut self) -> bool {
        let mut buffer = [0; 1 << 14];
        let count = match self.socket.read(&mut buffer) {
            Ok(count) => count,
            Err(error) if CUT.contains(&error.kind()) => 0,
            // On a socket with a timeout, the end of another test's process can do this.
            Err(error) if error.kind() == ErrorKind::Interrupted => return self.fill(),
            Err(error) => panic!("nothing more came ({error}); {}", self.last_words()),
        };
        self.received.extend(&buffer[..count]);
        count > 0
    }

    fn last_words(&self) -> String {
        let tail = &self.received[self.received.len().saturating_sub(2000)..];
        format!("the last to come was {:?}", String::from_utf8_lossy(tail))
    }
}

pub fn count(bytes: &[u8], part: impl AsRef<[u8]>) -> usize {
    let part = part.as_ref();
    bytes.windows(part.len()).filter(|&it| it == part).count()
}

pub fn contains(bytes: &[u8], part: impl AsRef<[u8]>) -> bool {
    count(bytes, part) > 0
}

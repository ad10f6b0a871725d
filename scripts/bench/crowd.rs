//! Many clients on one thread, which count prompts.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Token};

const PROMPT: &[u8] = b"\n> ";
const PATIENCE: Duration = Duration::from_secs(120);

struct Client {
    socket: TcpStream,
    /// How much of a prompt the last bytes were.
    matched: usize,
    /// When each unanswered line was due.
    in_flight: VecDeque<Instant>,
    sent: usize,
}

pub struct Crowd {
    clients: Vec<Client>,
    poll: Poll,
    events: Events,
    buffer: Vec<u8>,
}

/// What client number `.0` types as its line number `.1`.
pub type Script<'a> = &'a dyn Fn(usize, usize) -> String;

impl Crowd {
    /// Logs in one client at a time, named by the prefix and their number.
    pub fn gather(server: SocketAddr, prefix: &str, size: usize) -> io::Result<Self> {
        let mut crowd = Self {
            clients: Vec::new(),
            poll: Poll::new()?,
            events: Events::with_capacity(256),
            buffer: vec![0; 1 << 17],
        };
        for number in 0..size {
            let socket = std::net::TcpStream::connect(server)?;
            socket.set_nodelay(true)?;
            socket.set_nonblocking(true)?;
            let mut socket = TcpStream::from_std(socket);
            crowd
                .poll
                .registry()
                .register(&mut socket, Token(number), Interest::READABLE)?;
            crowd.clients.push(Client {
                socket,
                matched: 0,
                in_flight: VecDeque::new(),
                sent: 0,
            });
            crowd.send(
                number,
                &|number, _| format!("{prefix}{number}"),
                Instant::now(),
            )?;
            while crowd.replies()?.is_empty() {}
        }
        Ok(crowd)
    }

    /// Everyone types one line, and waits for its reply.
    pub fn each(&mut self, script: Script<'_>) -> io::Result<()> {
        for number in 0..self.clients.len() {
            self.send(number, script, Instant::now())?;
        }
        self.drain()?;
        self.clients.iter_mut().for_each(|client| client.sent = 0);
        Ok(())
    }

    /// Everyone sends `count` lines without waiting, and then waits for all the replies.
    pub fn paste(&mut self, script: Script<'_>, count: usize) -> io::Result<()> {
        for turn in 0..count * self.clients.len() {
            self.send(turn / count, script, Instant::now())?;
        }
        self.drain().map(drop)
    }

    /// Everyone types again as soon as they are answered. Gives the replies a second.
    pub fn flat_out(&mut self, script: Script<'_>, span: Duration) -> io::Result<f64> {
        let (start, mut answered) = (Instant::now(), 0);
        for number in 0..self.clients.len() {
            self.send(number, script, start)?;
        }
        while start.elapsed() < span {
            for (number, _) in self.replies()? {
                answered += 1;
                self.send(number, script, start)?;
            }
        }
        let rate = f64::from(answered) / start.elapsed().as_secs_f64();
        self.drain().map(|_| rate)
    }

    /// Everyone types `rate` lines a second, evenly spread. Gives the time to each reply, in order
    /// of size.
    pub fn paced(
        &mut self,
        script: Script<'_>,
        rate: usize,
        seconds: usize,
    ) -> io::Result<Vec<Duration>> {
        let (start, size) = (Instant::now(), self.clients.len());
        let mut waits = Vec::new();
        for turn in 0..size * rate * seconds {
            // Counted from when a line was due, so that a stall is not hidden by sending late.
            let due = start + Duration::from_secs_f64(turn as f64 / (size * rate) as f64);
            while let Some(left) = due.checked_duration_since(Instant::now()) {
                waits.extend(self.replies_within(left)?.into_iter().map(|(_, wait)| wait));
            }
            self.send(turn % size, script, due)?;
        }
        waits.extend(self.drain()?);
        waits.sort();
        Ok(waits)
    }

    fn send(&mut self, number: usize, script: Script<'_>, due: Instant) -> io::Result<()> {
        let client = &mut self.clients[number];
        let line = script(number, client.sent) + "\n";
        client.sent += 1;
        client.in_flight.push_back(due);
        client.socket.write_all(line.as_bytes())
    }

    fn drain(&mut self) -> io::Result<Vec<Duration>> {
        let owed: usize = self
            .clients
            .iter()
            .map(|client| client.in_flight.len())
            .sum();
        let mut waits = Vec::new();
        while waits.len() < owed {
            waits.extend(self.replies()?.into_iter().map(|(_, wait)| wait));
        }
        Ok(waits)
    }

    /// As [`Self::replies_within`], but silence is an error.
    fn replies(&mut self) -> io::Result<Vec<(usize, Duration)>> {
        let replies = self.replies_within(PATIENCE)?;
        if self.events.is_empty() {
            return Err(io::Error::other("the server does not answer"));
        }
        Ok(replies)
    }

    /// Reads what has come, and gives who was answered and after how long.
    fn replies_within(&mut self, timeout: Duration) -> io::Result<Vec<(usize, Duration)>> {
        self.poll.poll(&mut self.events, Some(timeout))?;
        let mut replies = Vec::new();
        for event in &self.events {
            let Token(number) = event.token();
            let client = &mut self.clients[number];
            let mut count = self.buffer.len();
            while count == self.buffer.len() {
                count = match client.socket.read(&mut self.buffer) {
                    Ok(0) => return Err(io::Error::other("the server hung up")),
                    Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                    read => read?,
                };
                for _ in 0..client.prompts_in(&self.buffer[..count]) {
                    replies.extend(
                        client
                            .in_flight
                            .pop_front()
                            .map(|due| (number, due.elapsed())),
                    );
                }
            }
        }
        Ok(replies)
    }
}

/// Of waits in order of size.
pub fn p99_in_ms(waits: &[Duration]) -> f64 {
    waits[waits.len() * 99 / 100].as_secs_f64() * 1000.0
}

impl Client {
    fn prompts_in(&mut self, bytes: &[u8]) -> usize {
        let mut prompts = 0;
        for &byte in bytes {
            self.matched = if byte == PROMPT[self.matched] {
                self.matched + 1
            } else {
                usize::from(byte == PROMPT[0])
            };
            if self.matched == PROMPT.len() {
                (prompts, self.matched) = (prompts + 1, 0);
            }
        }
        prompts
    }
}

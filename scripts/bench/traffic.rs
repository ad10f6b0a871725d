//! How much is sent to a class that walks about.

use std::io::{self, ErrorKind::TimedOut, ErrorKind::WouldBlock};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::subject::{Running, Subject};
use crate::{CLASS, grid};

const PACE: Duration = Duration::from_secs(1);
/// Not counted, since a page gets the map once, at its login.
const FIRST_MOVES: u32 = 2;
const MOVES: u32 = 10;

pub const PLAIN: &str = "/ws";
pub const PAGE: &str = "/ws?ui=sv";

pub fn in_huset(path: &str) -> io::Result<f64> {
    let server = Subject::Huset.start_with(include_str!("../../worlds/huset.txt"))?;
    bytes_a_move(&server, path, CLASS, &|_| "visa".into())
}

pub fn in_grid(path: &str, side: usize) -> io::Result<f64> {
    let server = grid::explored(side)?;
    bytes_a_move(&server, path, CLASS, &|pupil| grid::spread(side, pupil))
}

type FirstLine<'a> = &'a (dyn Fn(usize) -> String + Sync);

/// Lets `count` clients walk about, and gives the bytes that they all got for each move.
pub fn bytes_a_move(
    server: &Running,
    path: &str,
    count: usize,
    first: FirstLine<'_>,
) -> io::Result<f64> {
    let web = server.web.ok_or(io::Error::other("there is no web port"))?;
    let start = Instant::now();
    let bytes = std::thread::scope(|scope| {
        let walk = |pupil| {
            let start = start + PACE.mul_f64(pupil as f64 / count as f64);
            scope.spawn(move || Walker::join(web, path, pupil, &first(pupil))?.walk(start))
        };
        let walkers = Vec::from_iter((0..count).map(walk)).into_iter();
        let failed = || io::Error::other("a walker failed");
        walkers
            .map(|it| it.join().map_err(|_| failed())?)
            .sum::<io::Result<usize>>()
    })?;
    Ok(bytes as f64 / count as f64 / f64::from(MOVES))
}

struct Walker {
    socket: WebSocket<TcpStream>,
    dice: ChaCha8Rng,
    open_doors: Vec<String>,
}

impl Walker {
    fn join(web: SocketAddr, path: &str, pupil: usize, first: &str) -> io::Result<Self> {
        let (socket, _) =
            tungstenite::client(format!("ws://{web}{path}"), TcpStream::connect(web)?)
                .map_err(|error| io::Error::other(error.to_string()))?;
        let mut walker = Self {
            socket,
            dice: ChaCha8Rng::seed_from_u64(pupil as u64),
            open_doors: Vec::new(),
        };
        walker.send(&json!({ "name": format!("Elev{pupil}") }))?;
        walker.send(&json!({ "cmd": first }))?;
        Ok(walker)
    }

    /// Gives the bytes that came during the moves that count.
    fn walk(mut self, start: Instant) -> io::Result<usize> {
        self.read_until(start + PACE)?;
        let mut bytes = 0;
        for done in 0..FIRST_MOVES + MOVES {
            let door = self.dice.random_range(0..self.open_doors.len().max(1));
            let door = self
                .open_doors
                .get(door)
                .ok_or(io::Error::other("no door is open"))?;
            self.send(&json!({ "cmd": format!("gå {door}") }))?;
            let read = self.read_until(start + PACE * (done + 2))?;
            bytes += if done < FIRST_MOVES { 0 } else { read };
        }
        // The others must not be told that this one leaves while they still count.
        self.read_until(Instant::now() + PACE)?;
        Ok(bytes)
    }

    fn send(&mut self, request: &Value) -> io::Result<()> {
        let message = Message::text(request.to_string());
        self.socket.send(message).map_err(io::Error::other)
    }

    fn read_until(&mut self, end: Instant) -> io::Result<usize> {
        let mut bytes = 0;
        while let Some(left) = end
            .checked_duration_since(Instant::now())
            .filter(|it| !it.is_zero())
        {
            self.socket.get_ref().set_read_timeout(Some(left))?;
            let message = match self.socket.read() {
                Ok(message) => message.into_data(),
                Err(tungstenite::Error::Io(error))
                    if matches!(error.kind(), WouldBlock | TimedOut) =>
                {
                    continue;
                }
                Err(error) => return Err(io::Error::other(error)),
            };
            bytes += message.len();
            if let Some(doors) =
                serde_json::from_slice::<Value>(&message)?["room"]["doors"].as_array()
            {
                let open = doors.iter().filter(|it| it["state"] == "open");
                let directions = open.filter_map(|it| it["direction"].as_str());
                self.open_doors = directions.map(String::from).collect();
            }
        }
        Ok(bytes)
    }
}

//! How much is sent to a class that walks about. The baseline here is huset itself, with plain
//! JSON clients in place of pages.

use std::io::{self, ErrorKind::TimedOut, ErrorKind::WouldBlock};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::crowd::Crowd;
use crate::subject::{Running, Subject};

const CLASS: u32 = 30;
const PACE: Duration = Duration::from_secs(1);
/// Not counted, since a page gets the map once, at its login.
const FIRST_MOVES: u32 = 2;
const MOVES: u32 = 10;

pub fn in_huset(subject: Subject) -> io::Result<f64> {
    let server = Subject::Huset.start_with(include_str!("../../worlds/huset.txt"))?;
    bytes_a_move(&server, subject, &|_| "visa".into())
}

/// An explored square of rooms, with the class spread all over it.
pub fn in_grid(subject: Subject, side: u32) -> io::Result<f64> {
    let mut world = String::from("start R0\nroom Vind\ndoor upp-ner locked R0 Vind\n");
    for room in 0..side * side {
        world += &format!(
            "room R{room}\nthing sak{room} R{room} MOVE\n\
             describe R{room} Ett dammigt rum med nött golv och ett smalt fönster mot gården.\n"
        );
        if room % side > 0 {
            world += &format!("door Ö-V open R{} R{room}\n", room - 1);
        }
        if room >= side {
            world += &format!("door S-N open R{} R{room}\n", room - side);
        }
    }
    let server = Subject::Huset.start_with(&world)?;
    let mut scout = Crowd::gather(server.address, "Scout", 1)?;
    for step in 1..side * side {
        let way = match step % side {
            0 => "S",
            _ => ["Ö", "V"][(step / side % 2) as usize],
        };
        scout.each(&|_, _| format!("gå {way}"))?;
    }
    let place = |pupil| format!("gå till R{}", pupil * side * side / CLASS);
    bytes_a_move(&server, subject, &place)
}

type FirstLine<'a> = &'a (dyn Fn(u32) -> String + Sync);

fn bytes_a_move(server: &Running, subject: Subject, first: FirstLine<'_>) -> io::Result<f64> {
    let web = server.web.ok_or(io::Error::other("there is no web port"))?;
    let path = match subject {
        Subject::Baseline => "/ws",
        Subject::Huset => "/ws?ui=sv",
    };
    let start = Instant::now();
    let bytes = std::thread::scope(|scope| {
        let walk = |pupil| {
            let start = start + PACE * pupil / CLASS;
            scope.spawn(move || Walker::join(web, path, pupil, &first(pupil))?.walk(start))
        };
        let walkers = Vec::from_iter((0..CLASS).map(walk)).into_iter();
        let failed = || io::Error::other("a walker failed");
        walkers
            .map(|it| it.join().map_err(|_| failed())?)
            .sum::<io::Result<usize>>()
    })?;
    Ok(bytes as f64 / f64::from(CLASS * MOVES))
}

struct Walker {
    socket: WebSocket<TcpStream>,
    dice: ChaCha8Rng,
    open_doors: Vec<String>,
}

impl Walker {
    fn join(web: SocketAddr, path: &str, pupil: u32, first: &str) -> io::Result<Self> {
        let (socket, _) =
            tungstenite::client(format!("ws://{web}{path}"), TcpStream::connect(web)?)
                .map_err(|error| io::Error::other(error.to_string()))?;
        let mut walker = Self {
            socket,
            dice: ChaCha8Rng::seed_from_u64(pupil.into()),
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

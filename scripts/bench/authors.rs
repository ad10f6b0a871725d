//! Authors in the workshop, who save and check as its page does.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::crowd::{self, Crowd};
use crate::subject::Subject;

/// The largest world, less some room to type in.
const MAX_BYTES: usize = 255 << 10;
/// Less than the page ever waits between two saves.
const PAUSE: Duration = Duration::from_millis(250);

/// Rooms in rows of ten, each with a description, a thing and an action. Every fifth door is
/// locked, and has a key of its own. It ends early at the largest size.
fn world(rooms: usize) -> String {
    let mut text = String::from("room R0\nstart R0\n");
    for room in 1..rooms {
        let (from, there, back) = match room % 10 {
            0 => (room - 10, "S", "N"),
            _ => (room - 1, "Ö", "V"),
        };
        let (state, key) = match room % 5 {
            0 => ("locked", format!("key sak{room} R{from} {there}\n")),
            _ => ("closed", String::new()),
        };
        let part = format!(
            "room R{room}\ndescribe R{room} Ett dammigt rum med nött golv och ett smalt fönster mot gården.\n\
             door {there}-{back} {state} R{from} R{room}\nthing sak{room} R{from} MOVE\n{key}\
             action skaka sak{room} \"Det skramlar.\"\n"
        );
        if text.len() + part.len() > MAX_BYTES {
            break;
        }
        text += &part;
    }
    text
}

struct Author {
    web: SocketAddr,
    key: String,
    world: Value,
    text: String,
    saves: u64,
}

impl Author {
    fn begin(web: SocketAddr, number: usize, text: &str) -> io::Result<Self> {
        let mut author = Self {
            web,
            key: String::new(),
            world: Value::Null,
            text: format!("{text}// "),
            saves: 0,
        };
        let entered = author.post("enter", &json!({ "name": format!("Author{number}") }))?;
        author.key = entered["key"].as_str().unwrap_or_default().into();
        author.post("api", &json!({ "do": "set_password", "password": "bench" }))?;
        let create = json!({ "do": "create", "name": "min", "text": text });
        author.world = author.post("api", &create)?["world"]["id"].take();
        Ok(author)
    }

    /// Starts a trial, which follows the edits.
    fn with_trial(self) -> io::Result<Self> {
        self.post("api", &json!({ "do": "try", "world": self.world }))?;
        Ok(self)
    }

    /// Gives the review.
    fn type_a_letter(&mut self) -> io::Result<Value> {
        self.text.push('x');
        self.saves += 1;
        let save = json!({
            "do": "save", "world": self.world, "text": self.text,
            "base": self.saves, "editor": 1, "sequence": self.saves,
        });
        self.post("api", &save)?;
        let review =
            self.post("api", &json!({ "do": "check", "world": self.world }))?["review"].take();
        match review["winnable"] == "yes" {
            true => Ok(review),
            false => Err(io::Error::other(review["verdict"].to_string())),
        }
    }

    fn post(&self, path: &str, body: &Value) -> io::Result<Value> {
        let (mut socket, body) = (TcpStream::connect(self.web)?, body.to_string());
        let request = format!(
            "POST /workshop/{path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\
             Authorization: Bearer {}\r\nContent-Length: {}\r\n\r\n{body}",
            self.key,
            body.len()
        );
        socket.write_all(request.as_bytes())?;
        let mut response = String::new();
        socket.read_to_string(&mut response)?;
        let answer: Value =
            serde_json::from_str(response.split_once("\r\n\r\n").unwrap_or_default().1)?;
        match answer["ok"] == true {
            true => Ok(answer),
            false => Err(io::Error::other(answer.to_string())),
        }
    }
}

/// The p99 of thirty who type ten lines a second. The baseline has no authors beside them.
pub fn players_beside(subject: Subject, authors: usize, rooms: usize) -> io::Result<f64> {
    let (server, text) = (subject.start()?, world(rooms));
    let webs = server.web.into_iter().cycle().take(authors).enumerate();
    let authors = webs.map(|(number, web)| Author::begin(web, number, &text)?.with_trial());
    let authors = authors.collect::<io::Result<Vec<_>>>()?;
    let mut players = Crowd::gather(server.address, "Bot", 30)?;
    let (done, ready) = (AtomicBool::new(false), Barrier::new(authors.len() + 1));
    let keep_typing = |mut author: Author| -> io::Result<()> {
        ready.wait();
        while !done.load(Ordering::Relaxed) {
            author.type_a_letter()?;
            std::thread::sleep(PAUSE);
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let typing = Vec::from_iter(
            authors
                .into_iter()
                .map(|it| scope.spawn(|| keep_typing(it))),
        );
        ready.wait();
        let waits = players.paced(&crate::stroll, 10, 10);
        done.store(true, Ordering::Relaxed);
        for author in typing {
            author
                .join()
                .map_err(|_| io::Error::other("an author failed"))??;
        }
        Ok(crowd::p99_in_ms(&waits?))
    })
}

/// The time in ms until the teacher has the table of the class, with every world checked and
/// compared with the others.
pub fn class_table(authors: usize) -> io::Result<f64> {
    let server = Subject::Huset.start()?;
    let web = server.web.ok_or(io::Error::other("there is no web port"))?;
    for number in 1..=authors {
        Author::begin(web, number, &world(20 + number % 30))?;
    }
    let teacher = Author::begin(web, 0, &world(1))?;
    teacher.post("api", &json!({ "do": "become_teacher", "code": "bench" }))?;
    let start = Instant::now();
    teacher.post("api", &json!({ "do": "table" }))?;
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

/// The slowest of ten, from the save to the map. The baseline only answers a line.
pub fn one_check(subject: Subject) -> io::Result<f64> {
    let server = subject.start()?;
    let mut player = Crowd::gather(server.address, "Bot", 1)?;
    let mut author = server
        .web
        .map(|web| Author::begin(web, 0, &world(100))?.with_trial())
        .transpose()?;
    let mut slowest = Duration::ZERO;
    for _ in 0..10 {
        let start = Instant::now();
        match &mut author {
            Some(author) => {
                let review = author.type_a_letter()?;
                review["map"]
                    .as_str()
                    .ok_or(io::Error::other("no map was drawn"))?;
            }
            None => player.each(&crate::look)?,
        }
        slowest = slowest.max(start.elapsed());
    }
    Ok(slowest.as_secs_f64() * 1000.0)
}

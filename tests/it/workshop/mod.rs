//! The workshop, through the requests that its page makes. Chromium tests the page itself.

mod access;
mod exporting;
mod keeping;
mod limits;
mod publishing;
mod trials;

use std::net::SocketAddr;

use serde_json::{Value, json};

use crate::support::{Client, Server, Socket};

const PASSWORD: &str = "hemligt";

/// It is won with `ta nyckel`, `lås_upp N`, `öppna N` and `gå N`.
const CAVE: &str = "\
intro En fuktig grotta.
room Öppning
room Sal
door N-S locked Öppning Sal
thing nyckel Öppning USE lås_upp
start Öppning
goal Sal
";

fn start(args: &[&str]) -> Server {
    Server::start_with(
        None,
        &[&["--no-save", "--no-limits", "exempel"], args].concat(),
    )
}

/// The whole response.
fn post(web: SocketAddr, path: &str, headers: &str, body: &[u8]) -> String {
    let mut client = Client::connect(web);
    client.write(format!(
        "POST /workshop/{path} HTTP/1.1\r\nHost: {web}\r\nConnection: close\r\n\
         Content-Length: {}\r\n{headers}\r\n",
        body.len()
    ));
    client.write(body);
    client.read_to_end()
}

fn answer(response: &str) -> Value {
    let (_, body) = response.split_once("\r\n\r\n").unwrap();
    serde_json::from_str(body).unwrap_or_else(|_| panic!("{response}"))
}

fn try_to_enter(server: &Server, login: Value) -> Value {
    let login = login.to_string();
    answer(&post(server.address("web"), "enter", "", login.as_bytes()))
}

/// A browser tab with a key to the workshop.
#[derive(Clone)]
struct Tab {
    web: SocketAddr,
    key: String,
}

impl Tab {
    fn enter(server: &Server, login: Value) -> Self {
        let entered = try_to_enter(server, login);
        let key = entered["key"]
            .as_str()
            .unwrap_or_else(|| panic!("{entered}"));
        Self {
            web: server.address("web"),
            key: key.into(),
        }
    }

    /// A new name, with a password.
    fn author(server: &Server, name: &str) -> Self {
        let tab = Self::enter(server, json!({ "name": name }));
        tab.ok(json!({ "do": "set_password", "password": PASSWORD }));
        tab
    }

    fn teacher(server: &Server) -> Self {
        let tab = Self::enter(server, json!({ "name": "Magistern" }));
        tab.ok(json!({ "do": "become_teacher", "code": "test" }));
        tab
    }

    /// The same tab, once the server has started again.
    fn at(&self, server: &Server) -> Self {
        Self {
            web: server.address("web"),
            ..self.clone()
        }
    }

    fn send(&self, path: &str, body: &[u8]) -> Value {
        let key = format!("Authorization: Bearer {}\r\n", self.key);
        answer(&post(self.web, path, &key, body))
    }

    fn ask(&self, request: Value) -> Value {
        self.send("api", request.to_string().as_bytes())
    }

    #[track_caller]
    fn ok(&self, request: Value) -> Value {
        let answer = self.ask(request);
        assert_eq!(answer["ok"], true, "{answer}");
        answer
    }

    /// The code of the refusal, or `ok`.
    fn code(&self, request: Value) -> String {
        self.ask(request)["code"].as_str().unwrap_or("ok").into()
    }

    /// A request that names a world and nothing more.
    #[track_caller]
    fn does(&self, action: &str, world: u64) -> Value {
        self.ok(on(action, world))
    }

    fn create(&self, name: &str, text: &str) -> u64 {
        let created = self.ok(json!({ "do": "create", "name": name, "text": text }));
        created["world"]["id"].as_u64().unwrap()
    }

    /// Saves on top of whatever is there.
    fn save(&self, world: u64, text: &str) -> Value {
        let base = self.does("read", world)["world"]["revision"]
            .as_u64()
            .unwrap();
        self.ask(save(world, text, base, base + 1000, 1))
    }

    fn text(&self, world: u64, copy: Value) -> Value {
        self.ok(json!({ "do": "read", "world": world, "copy": copy }))["text"].take()
    }

    fn trial(&self, server: &Server, world: u64) -> (Socket, String) {
        let ticket = self.does("try", world)["ticket"].take();
        let path = format!("/ws?ui=sv&trial={}", ticket.as_str().unwrap());
        (Socket::login(server, &path, "Provare"), path)
    }
}

fn on(action: &str, world: u64) -> Value {
    json!({ "do": action, "world": world })
}

fn save(world: u64, text: &str, base: u64, editor: u64, sequence: u64) -> Value {
    json!({
        "do": "save", "world": world, "text": text,
        "base": base, "editor": editor, "sequence": sequence,
    })
}

/// A teacher in the game.
fn teacher(server: &Server) -> Client {
    let mut teacher = server.login("Fröken");
    teacher.ask("lärare test");
    teacher
}

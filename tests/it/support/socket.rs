//! A client that speaks JSON over a WebSocket.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Instant;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::{PATIENCE, Server};

/// On a socket with a timeout, the end of another test's process can interrupt a read.
pub struct Patient(TcpStream);

impl Read for Patient {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        match self.0.read(buffer) {
            Err(error) if error.kind() == std::io::ErrorKind::Interrupted => self.read(buffer),
            result => result,
        }
    }
}

impl Write for Patient {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.0.flush()
    }
}

pub struct Socket(pub WebSocket<Patient>);

impl Socket {
    /// The status is the error, if the server refuses.
    pub fn with_headers(
        server: &Server,
        path: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Self, u16> {
        let address = server.address("web");
        let mut request = format!("ws://{address}{path}")
            .into_client_request()
            .unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(request, Patient(stream)) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn open(server: &Server, path: &str) -> Self {
        Self::with_headers(server, path, &[]).unwrap()
    }

    pub fn login(server: &Server, path: &str, name: &str) -> Self {
        let mut socket = Self::open(server, path);
        assert_eq!(socket.request(json!({ "name": name }))["code"], "logged_in");
        socket
    }

    pub fn send(&mut self, text: impl ToString) {
        self.0.send(Message::text(text.to_string())).unwrap();
    }

    pub fn message(&mut self) -> Value {
        match self.0.read().unwrap() {
            Message::Ping(_) => self.message(),
            message => serde_json::from_str(message.to_text().unwrap()).unwrap(),
        }
    }

    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        // A page's socket has a heartbeat, so no single read would ever time out.
        let start = Instant::now();
        std::iter::repeat_with(|| self.message())
            .take_while(|_| start.elapsed() < PATIENCE)
            .find(wanted)
            .expect("the message never came")
    }

    pub fn until_closed(&mut self) {
        let start = Instant::now();
        while self.0.read().is_ok() && start.elapsed() < PATIENCE {}
        assert!(start.elapsed() < PATIENCE, "the socket is still open");
    }

    pub fn request(&mut self, request: impl ToString) -> Value {
        self.send(request);
        self.until(|message| message["type"] == "reply")
    }

    pub fn ask(&mut self, command: &str) -> Value {
        self.request(json!({ "cmd": command }))
    }

    /// The next version of one part of `ui`.
    pub fn part(&mut self, name: &str) -> Value {
        self.until(|message| !message["ui"][name].is_null())["ui"][name].take()
    }
}

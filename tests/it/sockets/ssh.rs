//! The game over SSH, with and without a terminal.

use std::sync::Arc;

use russh::client::{self, Handle, Msg};
use russh::keys::{HashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::WORLD;
use crate::support::{Client, PATIENCE, Server, huset};

fn server(args: &[&str]) -> Server {
    Server::with_world(WORLD, &[&["--ssh-port=0"], args].concat())
}

/// Trusts any host, and passes on its key's fingerprint.
struct Trusting(mpsc::UnboundedSender<String>);

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(
        &mut self,
        key: &PublicKeyOrCertificate,
    ) -> Result<bool, Self::Error> {
        let _ = self
            .0
            .send(key.public_key().fingerprint(HashAlg::Sha256).to_string());
        Ok(true)
    }
}

/// A connection, and the host key's fingerprint.
async fn connect(server: &Server, config: client::Config) -> (Handle<Trusting>, String) {
    let (sender, mut fingerprint) = mpsc::unbounded_channel();
    let connecting = client::connect(Arc::new(config), server.address("ssh"), Trusting(sender));
    let mut connection = timeout(PATIENCE, connecting).await.unwrap().unwrap();
    assert!(
        connection
            .authenticate_none("vem som helst")
            .await
            .unwrap()
            .success()
    );
    (connection, fingerprint.recv().await.unwrap())
}

struct Session {
    connection: Handle<Trusting>,
    channel: Channel<Msg>,
    received: Vec<u8>,
    terminal: vt100::Parser,
    exit_status: Option<u32>,
}

impl Session {
    async fn open(server: &Server, config: client::Config) -> Self {
        let (connection, _) = connect(server, config).await;
        Self {
            channel: connection.channel_open_session().await.unwrap(),
            connection,
            received: Vec::new(),
            terminal: vt100::Parser::new(50.try_into().unwrap(), 80.try_into().unwrap(), 0),
            exit_status: None,
        }
    }

    async fn plain(server: &Server) -> Self {
        let session = Self::open(server, client::Config::default()).await;
        session.channel.request_shell(true).await.unwrap();
        session
    }

    async fn on_terminal(server: &Server, term: &str) -> Self {
        let mut session = Self::open(server, client::Config::default()).await;
        let channel = &session.channel;
        channel
            .request_pty(true, term, 80, 50, 0, 0, &[])
            .await
            .unwrap();
        channel.request_shell(true).await.unwrap();
        session.sees("Vad heter du? ").await;
        session
    }

    async fn type_in(&self, keys: &str) {
        self.channel.data(keys.as_bytes()).await.unwrap();
    }

    /// Types, and waits for the screen to end in `end`.
    async fn play(&mut self, keys: &str, end: &str) -> String {
        self.type_in(keys).await;
        self.sees(end).await
    }

    async fn sees(&mut self, end: &str) -> String {
        while !self.screen().ends_with(end) {
            assert!(
                self.fill().await,
                "closed before {end:?}: {}",
                self.screen()
            );
        }
        self.screen()
    }

    async fn read_to_end(&mut self) -> String {
        while self.fill().await {}
        String::from_utf8(self.received.clone()).unwrap()
    }

    fn screen(&self) -> String {
        self.terminal.screen().contents()
    }

    async fn fill(&mut self) -> bool {
        let message = timeout(PATIENCE, self.channel.wait()).await;
        match message.unwrap_or_else(|_| panic!("nothing came after: {}", self.screen())) {
            Some(ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. }) => {
                self.terminal.process(&data);
                self.received.extend(data);
            }
            Some(ChannelMsg::ExitStatus { exit_status }) => self.exit_status = Some(exit_status),
            Some(ChannelMsg::Close) | None => return false,
            Some(_) => {}
        }
        true
    }
}

#[tokio::test]
async fn what_others_do_never_breaks_the_line_being_typed() {
    let server = server(&[]);
    let mut bo = server.login("Bo");
    let mut asa = Session::on_terminal(&server, "xterm").await;
    asa.play("Åsa\rsäg hej på", "\n> säg hej på").await;
    bo.ask("ta nyckel");
    let screen = asa.sees("Bo tar nyckeln.\n> säg hej på").await;
    assert_eq!(screen.matches("säg hej").count(), 1, "{screen}");
    asa.type_in(" dig\r").await;
    asa.sees("hej på dig\n> ").await;
    bo.read_until("hej på dig");
}

#[tokio::test]
async fn tab_knows_the_room_and_the_up_key_brings_a_line_back() {
    let server = server(&[]);
    let mut anna = Session::on_terminal(&server, "xterm").await;
    anna.play("Anna\rta ny\t", "> ta nyckel ").await;
    anna.play("\r", "Du tar nyckeln.\n> ").await;
    anna.play("\x1b[A", "nyckeln.\n> ta nyckel ").await;
    anna.play("\x15lås\t", "lås_upp  lås\n> lås").await;
}

#[tokio::test]
async fn a_terminal_gets_its_colour_and_its_width_also_when_that_changes() {
    let server = server(&[]);
    for (name, term, has_colour) in [("Anna", "xterm", true), ("Bo", "dumb", false)] {
        let mut session = Session::on_terminal(&server, term).await;
        session.play(&format!("{name}\r"), "\n> ").await;
        assert_eq!(session.received.contains(&0x1b), has_colour);
        session.channel.window_change(30, 50, 0, 0).await.unwrap();
        let talk = format!("säg {}slut\r", "ord ".repeat(30));
        let screen = session.play(&talk, "slut\n> ").await;
        let (_, reply) = screen.split_once("Du säger").unwrap();
        assert_eq!(
            reply.lines().map(|line| line.matches("ord").count()).max(),
            Some(7)
        );
    }
}

#[tokio::test]
async fn the_class_code_and_the_password_are_asked_for_and_the_password_is_hidden() {
    let server = server(&["--code=7b"]);
    let mut first = Session::on_terminal(&server, "xterm").await;
    first.play("Anna\r", "Klasskod? ").await;
    first.type_in("7b\rbyt_lösenord\rhemligt\rsluta\r").await;
    assert!(!first.read_to_end().await.contains("hemligt"));
    assert_eq!(first.exit_status, Some(0));

    let mut second = Session::on_terminal(&server, "xterm").await;
    second.play("Anna\r7b\rfel", "Lösenord? ***").await;
    let screen = second.play("\rhemligt\r", "\n> ").await;
    assert!(
        screen.contains("Lösenord? *******\n") && screen.contains("Hall"),
        "{screen}"
    );
}

#[tokio::test]
async fn without_a_terminal_it_gets_the_same_bytes_as_netcat() {
    for script in [
        "Anna\r\nta nyckel\r\ngå N\r\n".to_owned(),
        format!("Anna\n{}\n{}", "x".repeat(100_000), "visa\n".repeat(2000)),
        "{\"name\":\"1\"}\n{\"id\":7}\n".to_owned(),
    ] {
        let (server, other) = (server(&[]), server(&[]));
        let mut netcat = other.connect();
        netcat.write(&script);
        netcat.half_close();
        let mut session = Session::plain(&server).await;
        session.type_in(&script).await;
        session.channel.eof().await.unwrap();
        assert_eq!(session.read_to_end().await, netcat.read_to_end());
    }
}

#[tokio::test]
async fn there_is_no_command_file_transfer_forwarding_or_second_session() {
    let server = server(&[]);
    let command = Session::open(&server, client::Config::default()).await;
    command.channel.exec(true, "echo hej").await.unwrap();
    let files = Session::open(&server, client::Config::default()).await;
    files.channel.request_subsystem(true, "sftp").await.unwrap();
    for mut session in [command, files] {
        assert!(
            session
                .read_to_end()
                .await
                .starts_with("Här finns bara spelet")
        );
        assert_eq!(session.exit_status, Some(1));
    }

    let mut session = Session::plain(&server).await;
    let (connection, port) = (&session.connection, server.port().into());
    assert!(connection.channel_open_session().await.is_err());
    assert!(connection.tcpip_forward("127.0.0.1", 0).await.is_err());
    // On a connection of its own, where the limit of one channel is not what refuses it.
    let (idle, _) = connect(&server, client::Config::default()).await;
    let tunnel = idle.channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 1);
    assert!(tunnel.await.is_err());
    session.play("Anna\n", "\n> ").await;
}

#[tokio::test]
async fn a_closed_window_is_a_cut_and_its_half_typed_line_is_not_run() {
    let server = server(&[]);
    let mut bo = server.login_json("Bo");
    let mut anna = Session::on_terminal(&server, "xterm").await;
    anna.play("Anna\rta nyckel\rsläpp nyckel", "> släpp nyckel")
        .await;
    anna.channel.eof().await.unwrap();
    anna.read_to_end().await;
    assert!(server.login("Anna").ask("håller").contains("nyckel"));
    assert!(bo.events().iter().all(|event| event["code"] != "dropped"));
}

#[tokio::test]
async fn a_stalled_handshake_or_a_stranger_to_ssh_costs_no_one_else() {
    let server = server(&[]);
    let mut stalled = Client::connect(server.address("ssh"));
    stalled.send("SSH-2.0-seg\r");
    let mut stranger = Client::connect(server.address("ssh"));
    stranger.write("GET / HTTP/1.1\r\n\r\n");
    assert!(stranger.read_to_end().starts_with("SSH-2.0-huset\r\n"));
    Session::on_terminal(&server, "xterm")
        .await
        .play("Anna\r", "\n> ")
        .await;
}

#[tokio::test]
async fn the_host_key_is_made_once_and_goes_with_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let [first, restored, other] = ["first", "restored", "other"].map(|it| folder.path().join(it));
    let fingerprint = async |data: &std::path::Path| {
        let server = Server::start_with(None, &["--ssh-port=0", "--data", data.to_str().unwrap()]);
        connect(&server, client::Config::default()).await.1
    };
    let key = fingerprint(&first).await;
    assert_eq!(fingerprint(&first).await, key);
    std::fs::create_dir(&restored).unwrap();
    let mut backup = huset();
    backup
        .arg("backup")
        .arg(restored.join("huset.db"))
        .arg("--data")
        .arg(&first);
    assert!(backup.output().unwrap().status.success());
    assert_eq!(fingerprint(&restored).await, key);
    assert_ne!(fingerprint(&other).await, key);
}

#[cfg(unix)]
#[tokio::test]
async fn the_goodbye_reaches_a_terminal_when_the_server_stops() {
    let server = server(&[]);
    let mut anna = Session::on_terminal(&server, "xterm").await;
    anna.play("Anna\rta", "> ta").await;
    server.signal("TERM");
    assert!(anna.read_to_end().await.contains("Servern stängs"));
    assert_eq!(anna.terminal.screen().cursor_position().1, 0);
    assert_eq!(anna.exit_status, Some(0));
}

#[tokio::test]
async fn a_client_that_never_reads_is_dropped_and_slows_no_one() {
    let server = server(&[]);
    let mut bo = server.login("Bo");
    let mut config = client::Config::default();
    // It never makes room for any output.
    config.window_size = 0;
    let deaf = Session::open(&server, config).await;
    deaf.channel.request_shell(true).await.unwrap();
    deaf.type_in("Anna\n").await;
    let talking = tokio::task::spawn_blocking(move || {
        bo.read_until("Anna kommer");
        (0..1000).any(|_| {
            bo.ask(&format!("säg {}", "x".repeat(4000)));
            !bo.ask("visa").contains("Här finns: Anna")
        })
    });
    assert!(talking.await.unwrap(), "Anna is still here");
}

#[tokio::test]
async fn the_question_is_drawn_again_in_a_window_that_is_resized_before_the_login() {
    let server = server(&[]);
    let mut anna = Session::on_terminal(&server, "xterm").await;
    anna.received.clear();
    anna.channel.window_change(30, 50, 0, 0).await.unwrap();
    while !anna.received.ends_with(b"Vad heter du? ") {
        assert!(anna.fill().await);
    }
}

#[test]
fn ssh_at_the_telnet_port_is_told_so_in_its_own_protocol() {
    let server = server(&[]);
    let mut ssh = server.connect();
    ssh.write("SSH-2.0-OpenSSH_9.2p1 Debian\r\n");
    let answer = ssh.read_to_end();
    assert!(
        answer.contains("\r\nSSH-2.0-huset\r\n") && answer.contains("inte SSH"),
        "{answer}"
    );
}

#[tokio::test]
async fn ctrl_c_leaves_either_question_for_a_password() {
    let server = server(&[]);
    let mut anna = Session::on_terminal(&server, "xterm").await;
    anna.play("Anna\rbyt_lösenord\rabc\x03", "Då låter vi det vara.\n> ")
        .await;
    anna.type_in("byt_lösenord hemligt\rsluta\r").await;
    anna.read_to_end().await;
    let mut other = Session::on_terminal(&server, "xterm").await;
    other
        .play("Anna\rhem\x03", "Lösenord? \nVad heter du? ")
        .await;
}

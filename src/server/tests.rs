//! The server in the test's own process, where the clock can be moved and the limits lowered.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde_json::Value;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufWriter, duplex};
use tokio::net::TcpStream;
use tokio::task::JoinHandle;

use super::dispatcher::Dispatcher;
use super::*;
use crate::engine::{Client, Config, ServedWorld};
use crate::store::{Store, WorldOrigin};
use crate::text::Lang;
use crate::wire::Profile;
use crate::world;

const MINUTE: Duration = Duration::from_secs(60);

fn start(max_connections: usize) -> Driver {
    let world = world::read("test", "room Hall\nthing boll Hall MOVE\nstart Hall").world;
    let options = Options {
        manual_clock: true,
        max_connections,
        ..Options::new(Lang::Sv)
    };
    Driver::start(
        Config::new(Arc::new(world.unwrap())),
        options,
        super::Keeper::Nothing,
    )
}

fn listen(driver: &Driver, service: Service) -> SocketAddr {
    listen_with(driver, service, Transports::default())
}

fn listen_with(driver: &Driver, service: Service, transports: Transports) -> SocketAddr {
    let port = Port::open(service, ([127, 0, 0, 1], 0).into()).unwrap();
    let (address, forever) = (port.address, std::future::pending::<()>());
    tokio::spawn(serve(vec![port], transports, driver.clone(), forever));
    address
}

fn connect(driver: &Driver) -> LocalClient {
    LocalClient::connect(driver, Profile::default()).unwrap()
}

async fn next(client: &mut LocalClient) -> Value {
    serde_json::from_str(&client.receive().await.unwrap()).unwrap()
}

async fn ask(client: &mut LocalClient, request: &str) -> Value {
    client.send(request).await;
    loop {
        let message = next(client).await;
        if message["type"] == "reply" {
            return message;
        }
    }
}

/// Serves a text client over `stream`.
fn dispatch(
    driver: &Driver,
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
) -> JoinHandle<()> {
    let (permit, profile) = (driver.connection_permit().unwrap(), Profile::default());
    let mut dispatcher = Dispatcher::new(driver, permit, Client::Text, profile, Lang::Sv);
    tokio::spawn(async move { dispatcher.run(stream).await })
}

async fn read_until(pipe: &mut (impl AsyncRead + Unpin), end: &str) -> String {
    let mut bytes = Vec::new();
    while !bytes.ends_with(end.as_bytes()) {
        bytes.push(pipe.read_u8().await.unwrap());
    }
    String::from_utf8(bytes).unwrap()
}

/// The client reads nothing until it has written all, so reading must go on while output waits.
#[tokio::test]
async fn a_script_gets_the_same_replies_through_a_pipe_of_any_size() {
    let mut outputs = Vec::new();
    for size in [4096, 7, 1] {
        let (mut pipe, stream) = duplex(size);
        let task = dispatch(&start(1), stream);
        pipe.write_all("Åsa\nta boll\n\nhåller".as_bytes())
            .await
            .unwrap();
        pipe.shutdown().await.unwrap();
        let mut output = String::new();
        pipe.read_to_string(&mut output).await.unwrap();
        task.await.unwrap();
        outputs.push(output);
    }
    let replies: Vec<_> = outputs[0].split_terminator("\r\n> ").collect();
    assert!(
        matches!(replies[..], [_, _, "", held] if held.contains("boll")),
        "{replies:?}"
    );
    assert!(
        outputs.iter().all(|output| *output == outputs[0]),
        "{outputs:?}"
    );
}

#[tokio::test]
async fn questions_replies_and_events_are_flushed() {
    let driver = start(2);
    let (mut anna, stream) = duplex(3);
    dispatch(&driver, BufWriter::new(stream));
    read_until(&mut anna, "Vad heter du? ").await;
    anna.write_all(b"Anna\n").await.unwrap();
    assert!(read_until(&mut anna, "\r\n> ").await.contains("Hall"));
    let mut bo = connect(&driver);
    ask(&mut bo, r#"{"name":"Bo"}"#).await;
    ask(&mut bo, r#"{"cmd":"säg hej"}"#).await;
    read_until(&mut anna, "Bo säger: hej\r\n").await;
}

#[tokio::test]
async fn the_up_key_brings_back_no_secret() {
    let (driver, (mut keys, stream)) = (start(1), duplex(1 << 16));
    let (permit, terminal) = (
        driver.connection_permit().unwrap(),
        Profile::of_terminal("xterm", 80),
    );
    let mut dispatcher = Dispatcher::new(&driver, permit, Client::Text, terminal, Lang::Sv);
    tokio::spawn(async move { dispatcher.run(stream).await });
    let secrets = "lärare kod\rvisa; lärare kod\rbyt_lösenord hemligt\rbyt_lösenord\rkattungen\r";
    let typed = format!("Anna\rropa hej\r{secrets}\x1b[A\rsluta\r");
    keys.write_all(typed.as_bytes()).await.unwrap();

    let mut shown = String::new();
    keys.read_to_string(&mut shown).await.unwrap();
    assert_eq!(shown.matches("Du ropar: hej").count(), 2, "{shown}");
}

#[tokio::test]
async fn a_cancelled_dispatcher_disconnects_its_player() {
    let driver = start(1);
    let (mut anna, stream) = duplex(4096);
    let task = dispatch(&driver, stream);
    anna.write_all(b"Anna\n").await.unwrap();
    read_until(&mut anna, "\r\n> ").await;
    task.abort();
    assert!(task.await.unwrap_err().is_cancelled());
    assert_eq!(
        ask(&mut connect(&driver), r#"{"name":"Anna"}"#).await["ok"],
        true
    );
}

#[tokio::test]
async fn ten_minutes_without_a_login_closes_the_session() {
    let driver = start(3);
    let (mut slow, mut late, mut player) = (connect(&driver), connect(&driver), connect(&driver));
    ask(&mut player, r#"{"name":"Anna"}"#).await;
    driver.advance(10 * MINUTE - Duration::from_millis(1)).await;
    assert_eq!(ask(&mut slow, r#"{"name":"Bo"}"#).await["ok"], true);
    assert_eq!(ask(&mut late, r#"{"name":"Anna Bo"}"#).await["ok"], false);
    driver.advance(Duration::from_millis(1)).await;
    assert_eq!(next(&mut late).await["code"], "login_timeout");
    assert_eq!(late.receive().await, None);
    assert_eq!(ask(&mut player, r#"{"cmd":"visa"}"#).await["ok"], true);
}

#[tokio::test]
async fn one_long_advance_passes_every_deadline_on_the_way() {
    let driver = start(2);
    let (mut anna, mut bo) = (connect(&driver), connect(&driver));
    ask(&mut anna, r#"{"name":"Anna"}"#).await;
    ask(&mut anna, r#"{"cmd":"ta boll"}"#).await;
    ask(&mut bo, r#"{"name":"Bo"}"#).await;
    drop(anna);
    // The cut has reached the engine when Bo is told of it.
    next(&mut bo).await;
    driver.advance(MINUTE).await;
    assert_eq!(ask(&mut bo, r#"{"cmd":"ta boll"}"#).await["ok"], false);
    driver.advance(60 * MINUTE).await;
    assert_eq!(
        ask(&mut bo, r#"{"cmd":"ta boll"}"#).await["holding"][0],
        "boll"
    );
}

#[tokio::test]
async fn a_local_client_has_the_same_line_limit() {
    let driver = start(1);
    let mut client = connect(&driver);
    let long = format!(r#"{{"name":"{}"}}"#, "a".repeat(5000));
    assert_eq!(ask(&mut client, &long).await["code"], "line_too_long");
    ask(&mut client, r#"{"name":"Anna"}"#).await;
    assert_eq!(client.completions().await.names, ["boll"]);
}

#[tokio::test]
async fn a_session_of_an_engine_that_has_ended_is_closed() {
    let driver = start(1);
    driver.stop().await;
    let mut client = connect(&driver);
    client.send(r#"{"name":"Anna"}"#).await;
    assert_eq!(client.receive().await, None);
}

#[tokio::test]
async fn a_full_server_refuses_in_one_line_until_someone_leaves() {
    let driver = start(1);
    let address = listen(&driver, Service::Telnet);
    let visit = async || {
        let mut socket = TcpStream::connect(address).await.unwrap();
        socket.shutdown().await.unwrap();
        let mut heard = String::new();
        socket.read_to_string(&mut heard).await.unwrap();
        heard
    };
    let first = driver.connection_permit().unwrap();
    assert_eq!(
        visit().await,
        "Servern har fullt just nu. Prova igen om en stund.\r\n"
    );
    drop(first);
    assert!(visit().await.ends_with("Vad heter du? "));
}

#[tokio::test]
async fn a_full_server_gives_its_refusal_over_tls_too() {
    use tokio_rustls::rustls::{ClientConfig, RootCertStore};

    let issued = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    let (cert, key) = (issued.cert.pem(), issued.signing_key.serialize_pem());
    let certificate = Certificate::read(&cert, &key, SystemTime::now()).unwrap();
    let mut roots = RootCertStore::empty();
    roots.add(issued.cert.der().clone()).unwrap();
    #[expect(deprecated, reason = "as in the server")]
    let config = ClientConfig::builder().with_root_certificates(roots);
    let connector = tokio_rustls::TlsConnector::from(Arc::new(config.with_no_client_auth()));

    for (service, start_of_refusal) in [(Service::Tls, "Servern"), (Service::Web, "HTTP/1.1 503")] {
        let transports = Transports {
            tls: Some(Tls::new(&certificate)),
            ..Transports::default()
        };
        let address = listen_with(&start(0), service, transports);
        let socket = TcpStream::connect(address).await.unwrap();
        let stream = connector.connect("localhost".try_into().unwrap(), socket);
        let heard = read_until(&mut stream.await.unwrap(), "har fullt").await;
        assert!(heard.starts_with(start_of_refusal), "{heard}");
    }
}

#[tokio::test]
async fn a_websocket_takes_one_place_and_must_log_in_in_time() {
    let driver = start(1);
    let address = listen(&driver, Service::Web);
    let opening = tokio::task::spawn_blocking(move || {
        let stream = std::net::TcpStream::connect(address).unwrap();
        let (mut socket, _) = tungstenite::client(format!("ws://{address}/ws"), stream).unwrap();
        socket.send("{}".into()).unwrap();
        socket.read().unwrap();
        socket
    });
    let mut socket = opening.await.unwrap();

    let mut refusal = String::new();
    let mut second = TcpStream::connect(address).await.unwrap();
    second.read_to_string(&mut refusal).await.unwrap();
    assert!(refusal.starts_with("HTTP/1.1 503"), "{refusal}");
    assert!(refusal.contains("Servern har fullt"), "{refusal}");

    driver.advance(10 * MINUTE).await;
    let last_words = tokio::task::spawn_blocking(move || socket.read().unwrap().to_string());
    assert!(last_words.await.unwrap().contains("login_timeout"));
}

#[tokio::test]
async fn a_world_comes_and_goes_while_the_server_runs_and_its_team_is_kept() {
    let read = |name, text| Arc::new(world::read(name, text).world.unwrap());
    let origin = |name| WorldOrigin::new(name, None, name);
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("huset.db"), &[origin("hall")]).unwrap();
    let driver = Driver::start(
        Config::new(read("hall", "room Hall\nroom Vind\nstart Hall")),
        Options::new(Lang::Sv),
        Keeper::everything(store, Lang::Sv).unwrap(),
    );
    let cottage = "room Stuga\nroom Bod\nroom Loft\ndoor N-S open Stuga Bod\nstart Stuga";
    let add = || driver.serve_world(ServedWorld::new(read("stuga", cottage)), origin("stuga"));
    let mut anna = connect(&driver);
    ask(&mut anna, r#"{"name":"Anna"}"#).await;
    let mut room_after = async |line: &str| {
        let request = serde_json::json!({ "cmd": line }).to_string();
        ask(&mut anna, &request).await["room"]["name"].clone()
    };

    add().await.unwrap().unwrap();
    assert_eq!(room_after("lag Röd stuga").await, "Stuga");
    assert_eq!(room_after("gå N").await, "Bod");
    assert!(driver.withdraw_world("stuga").await.unwrap());
    assert_eq!(room_after("visa").await, "Hall");
    add().await.unwrap().unwrap();
    assert_eq!(room_after("lag Röd").await, "Bod");
}

/// Over TCP, where the runtime has to be asked to look for another's line.
#[tokio::test]
async fn a_pasted_flood_takes_turns_with_another_players_line() {
    let driver = start(2);
    let address = listen(&driver, Service::Telnet);
    let mut clients = Vec::new();
    for name in ["Anna\n", "Bo\n"] {
        let mut client = TcpStream::connect(address).await.unwrap();
        client.set_nodelay(true).unwrap();
        client.write_all(name.as_bytes()).await.unwrap();
        read_until(&mut client, "\r\n> ").await;
        clients.push(client);
    }
    let [anna, bo] = clients.get_disjoint_mut([0, 1]).unwrap();
    anna.write_all("säg flod\n".repeat(150).as_bytes())
        .await
        .unwrap();
    // Bo types as soon as the flood has begun.
    read_until(bo, "flod").await;
    bo.write_all(b"visa\n").await.unwrap();
    let ahead = read_until(bo, "\r\n> ").await.matches("flod").count();
    assert!(ahead <= 4, "{ahead} of Anna's lines went first");
}

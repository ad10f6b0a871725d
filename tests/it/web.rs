//! The web port: the page's files, the WebSocket and its limits. Chromium tests the page itself.

use std::io::Write;
use std::net::TcpListener;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tungstenite::Message;
use tungstenite::protocol::frame::coding::CloseCode;

use crate::support::{Client, Server, Socket, huset};

const WORLD: &str = "room Hall\nroom Kök\nroom Vind\nstart Hall\n\
                     door N-S open Hall Kök\ndoor upp-ner closed Kök Vind";

fn start(args: &[&str]) -> Server {
    Server::start_with(Some(WORLD), &[&["--no-save", "--pace=0"], args].concat())
}

fn get(server: &Server, path: &str) -> String {
    let mut client = Client::connect(server.address("web"));
    client.write(format!(
        "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
    ));
    client.read_to_end()
}

fn close_code(socket: &mut Socket) -> CloseCode {
    match socket.0.read().unwrap() {
        Message::Close(Some(frame)) => frame.code,
        other => panic!("{other:?} is not a close with a code"),
    }
}

#[test]
fn the_page_comes_in_the_servers_language_under_a_strict_policy() {
    let server = start(&["--lang=en"]);
    let page = get(&server, "/");
    for part in [
        "200 OK",
        "<html lang=\"en\">",
        "default-src 'none'",
        "nosniff",
        "id=\"art-box\"",
    ] {
        assert!(page.contains(part), "{part} is missing");
    }
    assert!(!page.contains("unsafe-") && !page.contains("{{"));
    let missing = get(&server, "/../Cargo.toml");
    assert!(
        missing.contains("404 Not Found") && missing.contains("nosniff"),
        "{missing}"
    );
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries
            .flat_map(|it| files_under(&it.unwrap().path()))
            .collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn every_file_of_the_page_is_served() {
    let server = start(&[]);
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/server/web/page");
    let mut served = 0;
    for file in files_under(&root)
        .iter()
        .filter(|it| it.parent() != Some(&root))
    {
        let is_in = |folder| file.starts_with(root.join(folder));
        let holds_only_types = is_in("protocol") || file.ends_with("protocol.js");
        let is_put_into_pages = is_in("shared") || file.ends_with("symbols.svg");
        if holds_only_types || is_put_into_pages {
            continue;
        }
        let path = file
            .strip_prefix(&root)
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/");
        let response = get(&server, &format!("/{path}"));
        assert!(
            response.ends_with(&std::fs::read_to_string(file).unwrap()),
            "{path}"
        );
        served += 1;
    }
    assert!(served > 30);
}

#[test]
fn a_script_gets_the_json_protocol_and_shares_the_house_with_telnet() {
    let server = start(&[]);
    let mut anna = Socket::login(&server, "/ws", "Anna");
    let mut bo = server.login("Bo");
    assert_eq!(anna.message()["room"]["players"], json!(["Bo"]));
    anna.send("{\n \"id\": [1,\n 2],\n \"cmd\": \"säg <b>hej</b>\"\n}\n");
    let expected = json!([[1, 2], "said", "Du säger: <b>hej</b>", null]);
    let reply = anna.message();
    assert_eq!(
        json!([reply["id"], reply["code"], reply["text"], reply["ui"]]),
        expected
    );
    bo.read_until("Anna säger: <b>hej</b>");
}

#[test]
fn only_the_servers_own_page_may_open_the_socket() {
    let server = start(&[]);
    let status = |headers| Socket::with_headers(&server, "/ws", headers).err();
    let own = [("Origin", &*format!("http://{}", server.address("web")))];
    assert_eq!(status(&own), None);
    assert_eq!(status(&[("Origin", "http://other.example")]), Some(403));
    assert_eq!(
        status(&[
            ("Origin", "http://other.example"),
            ("Host", "other.example")
        ]),
        Some(403)
    );
}

#[test]
fn a_proxys_address_is_welcome_once_it_is_given() {
    let mut server = start(&["--origin=HTTPS://Hus.Example:443/", "--origin=http://b:81"]);
    let status = |origin| Socket::with_headers(&server, "/ws", &[("Origin", origin)]).err();
    assert_eq!(status("https://hus.example"), None);
    assert_eq!(status("http://b:81"), None);
    assert_eq!(status("http://hus.example"), Some(403));
    while !(server.console_line()).ends_with("https://hus.example/overview") {}
}

#[cfg(unix)]
#[test]
fn a_refused_address_is_logged_once_with_the_flag_to_add() {
    let (log, stderr) = std::io::pipe().unwrap();
    let mut command = huset();
    command.args(["--no-save", "--port=0"]).stderr(stderr);
    let mut server = Server::launch(command, None);
    for origin in ["https://a; rm", "https://hus.example", "https://b.example"] {
        let refused = Socket::with_headers(&server, "/ws", &[("Origin", origin)]);
        assert_eq!(refused.err(), Some(403));
    }
    server.stop("TERM");
    let log = std::io::read_to_string(log).unwrap();
    assert!(log.ends_with(" --origin https://hus.example\n"), "{log}");
    assert_eq!(log.lines().count(), 1, "{log}");
}

#[test]
fn a_page_with_a_slash_after_its_name_leads_to_the_page() {
    let server = start(&[]);
    for page in ["overview", "workshop"] {
        let response = get(&server, &format!("/{page}/"));
        assert!(response.starts_with("HTTP/1.1 307"), "{response}");
        assert!(response.contains(&format!("location: ../{page}\r\n")));
    }
}

#[test]
fn a_silent_socket_gets_a_ping_and_plays_on() {
    let server = start(&[]);
    let mut anna = Socket::open(&server, "/ws");
    assert!(anna.0.read().unwrap().is_ping());
    assert_eq!(anna.request(json!({ "name": "Anna" }))["ok"], true);
}

#[test]
fn a_bad_message_gets_one_error_and_the_next_works() {
    let server = start(&[]);
    let mut anna = Socket::login(&server, "/ws", "Anna");
    let padded = |length: usize| format!(r#"{{"cmd":"visa{}"}}"#, " ".repeat(length - 14));
    assert_eq!(anna.request(padded(4096))["code"], "looked");
    for length in [4097, 1 << 20] {
        assert_eq!(anna.request(padded(length))["code"], "line_too_long");
    }
    assert_eq!(
        anna.request(format!("a{}", "å".repeat(9000)))["code"],
        "line_too_long"
    );
    assert_eq!(anna.request("visa")["code"], "malformed_json");
    anna.0.send(Message::binary(vec![0xff, 0])).unwrap();
    assert_eq!(anna.message()["code"], "malformed_json");
    assert_eq!(anna.ask("gå N")["code"], "moved");
}

#[test]
fn a_message_over_a_mebibyte_closes_the_socket_with_1009() {
    let server = start(&[]);
    let mut anna = Socket::login(&server, "/ws", "Anna");
    // The header of a masked text frame is enough, since it gives the length.
    let length = (1_u64 << 20) + 1;
    let header = [&[0x81, 0xff][..], &length.to_be_bytes(), &[0; 4]].concat();
    anna.0.get_mut().write_all(&header).unwrap();
    assert_eq!(close_code(&mut anna), CloseCode::Size);
    Socket::login(&server, "/ws", "Anna");
}

#[test]
fn a_faulty_frame_closes_only_its_own_socket_with_the_code_for_the_fault() {
    let server = start(&[]);
    let mut anna = Socket::login(&server, "/ws", "Anna");
    // Written as bytes, since the library refuses to make such frames.
    let not_utf8 = &[0x81, 0x81, 0, 0, 0, 0, 0xff][..];
    let (unmasked, unknown_kind) = (&[0x81, 0x01, b'a'][..], &[0x83, 0x80, 0, 0, 0, 0][..]);
    for (frame, code) in [
        (not_utf8, CloseCode::Invalid),
        (unmasked, CloseCode::Protocol),
        (unknown_kind, CloseCode::Protocol),
    ] {
        let mut bo = Socket::login(&server, "/ws", "Bo");
        bo.0.get_mut().write_all(frame).unwrap();
        assert_eq!(close_code(&mut bo), code);
    }
    assert_eq!(anna.ask("gå N")["code"], "moved");
}

#[test]
fn a_clients_close_is_answered_and_frees_its_name() {
    let server = start(&[]);
    let mut anna = Socket::login(&server, "/ws", "Anna");
    anna.0.close(None).unwrap();
    assert!(anna.0.read().unwrap().is_close());
    Socket::login(&server, "/ws", "Anna");
}

#[test]
fn requests_sent_ahead_are_answered_in_order_and_a_goodbye_closes() {
    let server = start(&[]);
    let mut anna = Socket::login(&server, "/ws", "Anna");
    (0..100).for_each(|id| anna.send(json!({ "id": id, "cmd": "visa" })));
    anna.send(json!({ "cmd": "sluta" }));
    (0..100).for_each(|id| assert_eq!(anna.message()["id"], id));
    assert_eq!(anna.message()["code"], "goodbye");
    assert_eq!(close_code(&mut anna), CloseCode::Normal);
}

#[test]
fn a_socket_that_does_not_read_is_dropped_and_no_one_else_notices() {
    let server = start(&["--no-limits"]);
    let _deaf = Socket::login(&server, "/ws", "Anna");
    let mut bo = server.login_json("Bo");
    let speech = format!("säg {}", "a".repeat(4000));
    let is_alone = |_| bo.ask(&speech)["room"]["player_count"] == 0;
    assert!((0..5000).any(is_alone));
}

#[test]
fn the_pages_map_follows_what_others_do_in_other_rooms() {
    let server = start(&[]);
    let mut anna = Socket::login(&server, "/ws?ui=sv", "Anna");
    assert_eq!(anna.part("lists")["rooms"]["1"]["name"], Value::Null);
    let mut bo = server.login("Bo");
    bo.ask("gå N");
    anna.until(|it| it["ui"]["lists"]["people"]["Bo"] == 1);
    bo.ask("öppna upp");
    let changed = anna.until(|it| it["ui"]["lists"]["doors"].is_object());
    let door = json!({ "state": "open", "rooms": [1, 2], "directions": ["upp", null] });
    assert_eq!(
        changed["ui"],
        json!({ "lists": { "doors": { "1": door } } })
    );
}

#[test]
fn the_page_is_spoken_to_in_the_language_that_it_asks_for() {
    let server = start(&[]);
    let mut anna = Socket::login(&server, "/ws?ui=en", "Anna");
    assert!(
        anna.part("verbs")
            .as_array()
            .unwrap()
            .contains(&json!("unlock"))
    );
    anna.ask("språk sv");
    assert_eq!(anna.part("you")["lang"], "sv");
}

#[cfg(unix)]
#[test]
fn a_socket_is_told_when_the_server_stops() {
    let mut server = start(&[]);
    let mut anna = Socket::login(&server, "/ws", "Anna");
    let _idle = Client::connect(server.address("web"));
    assert!(server.stop("TERM").success());
    assert_eq!(anna.message()["code"], "server_stopping");
    assert_eq!(close_code(&mut anna), CloseCode::Away);
}

#[test]
fn the_console_gives_the_pages_address_and_so_does_the_telnet_port() {
    let mut server = start(&[]);
    let (telnet, web) = (server.address("telnet"), server.address("web"));
    assert_eq!(
        server.ready_line(),
        format!("ready telnet={telnet} web={web}")
    );
    assert!((0..4).any(|_| server.console_line().ends_with(&format!("http://{web}"))));
    let mut lost = server.greeted();
    lost.send("GET / HTTP/1.1");
    assert!(lost.read_to_end().contains(&web.port().to_string()));
}

#[test]
fn a_web_port_that_is_taken_is_named_with_the_ways_out() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let args = ["serve", "--no-save", "--port=0", "--web-port", &port];
    let output = huset().args(args).output().unwrap();
    assert_eq!((output.status.code(), &*output.stdout), (Some(1), &b""[..]));
    let error = String::from_utf8(output.stderr).unwrap();
    for part in [&port, "upptagen", "--web-port", "--no-web"] {
        assert!(error.contains(part), "{error}");
    }
}

#[test]
fn a_web_port_that_browsers_refuse_is_warned_of() {
    // A data folder that is a file ends the start, if the port has not.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command = huset();
    command.args(["--port=0", "--web-port=10080", "--data"]);
    let output = command.arg(file.path()).output().unwrap();
    let warning = "varning: webbläsare vägrar att ansluta till port 10080";
    assert!(output.stderr.starts_with(warning.as_bytes()));
}

//! What real clients send, and the faults that other servers have had with it.

use super::{WORLD, server};
use crate::support::{Client, PROMPT, Server, contains, count};

const PROBE: &[u8] = b"\xff\xfd\x18\r\0\x1b[K";
const WILL_ECHO: &[u8] = b"\xff\xfb\x01";
const END_OF_RECORD: &[u8] = b"\xff\xef";

/// A telnet terminal that has given its window's width and logged in.
fn terminal(server: &Server, name: &str, columns: u8, more_options: &[u8]) -> Client {
    let mut client = server.greeted();
    client.write(
        [
            b"\xff\xfb\x1f\xff\xfa\x1f\0",
            &[columns][..],
            b"\0\x18\xff\xf0",
            more_options,
        ]
        .concat(),
    );
    client.write(format!("{name}\r\n"));
    client.read_until(PROMPT);
    client
}

#[test]
fn a_name_is_taken_once_however_its_line_ends() {
    let server = server();
    for (name, end) in [
        ("Anna", "\n"),
        ("Bo", "\r\n"),
        ("Cia", "\r\0"),
        ("Dan", "\r"),
    ] {
        let mut client = server.greeted();
        client.write(format!("{name}{end}"));
        assert!(client.reply().contains("Hall"));
        client.write(format!("gå N{end}"));
        assert!(client.reply().starts_with("Kök"));
    }
}

#[test]
fn keys_that_edit_a_line_never_reach_the_game() {
    let server = server();
    let mut anna = server.login("Anna");
    assert!(anna.ask("gåx\x08 \x1b[AN").starts_with("Kök"));
    assert!(anna.ask("gåå\x7f S").starts_with("Hall"));
}

#[test]
fn a_line_sent_a_byte_at_a_time_is_heard_intact() {
    let server = server();
    let mut bo = server.login("Bo");
    let mut anna = server.greeted();
    for byte in "Åsa\r\nsäg ÅÄÖ\r\n".bytes() {
        anna.write([byte]);
    }
    assert!(bo.read_until("ÅÄÖ").contains("Åsa"));
}

#[test]
fn each_client_is_answered_in_its_own_encoding() {
    let server = server();
    let mut windows = server.login("Anna");
    windows.write(b"\x67\x86\x20\x94\r\n");
    assert!(contains(&windows.read_bytes_until(PROMPT), b"l\x86st"));
    let mut latin = server.login("Bo");
    latin.write(b"g\xe5 \xf6\n");
    assert!(contains(&latin.read_bytes_until(PROMPT), b"l\xe5st"));

    server.login("Cia").ask("säg åäöÅÄÖ ÿ");
    windows.read_bytes_until(b"\x86\x84\x94\x8f\x8e\x99 \x98");
    latin.read_bytes_until(b"\xe5\xe4\xf6\xc5\xc4\xd6 y");
    assert!(!latin.history().contains(&0xff));
    assert!(latin.ask("gå ö").contains("låst"));
}

#[test]
fn settings_override_what_was_detected() {
    let server = server();
    let mut netcat = server.login("Anna");
    netcat.ask("inställningar färg på");
    assert!(netcat.ask("visa").contains("\x1b["));
    netcat.ask("inställningar kodning cp850");
    netcat.send("visa");
    assert!(contains(&netcat.read_bytes_until(PROMPT), b"D\x94rrar"));

    let mut telnet = terminal(&server, "Bo", 80, b"");
    telnet.ask("inställningar färg av");
    assert!(!telnet.ask("visa").contains('\x1b'));
}

#[test]
fn a_damaged_name_is_asked_for_again_after_a_probe() {
    let server = server();
    let mut telnet = server.greeted();
    telnet.write(b"\xc3sa\r\n");
    assert!(telnet.read_bytes_until("Vad heter du? ").starts_with(PROBE));
    telnet.write(b"\xff\xfb\x18");
    telnet.read_bytes_until(b"\xff\xfd\x00");
    telnet.write(b"\xff\xfb\x00\xc3\x85sa\n");
    assert!(telnet.reply().contains("Åsa"));
}

#[test]
fn a_terminal_gets_colour_wrapping_and_its_prompt_back() {
    let server = server();
    let mut telnet = terminal(&server, "Anna", 30, b"");
    assert!(telnet.ask("visa").contains("\x1b["));
    let mut bo = server.login("Bo");
    assert!(telnet.reply().contains("Bo"));

    let talk = "ord ".repeat(30) + "slut";
    assert!(bo.ask(&format!("säg {talk}")).contains(&talk));
    let heard = telnet.reply();
    assert!(heard.starts_with("\r\n") && heard.contains("slut"));
    let widest = heard.lines().map(|line| line.matches("ord").count()).max();
    assert_eq!(widest, Some(7), "{heard}");
    assert!(!bo.history().contains(&0xff) && !bo.history().contains(&0x1b));
}

#[test]
fn every_prompt_is_marked_once_that_is_agreed() {
    let server = server();
    let mut mudlet = terminal(&server, "Anna", 80, b"\xff\xfd\x19");
    let _bo = server.login("Bo");
    mudlet.read_until(PROMPT);
    mudlet.write(format!("visa\r\n\r\n{}\r\nsluta\r\n", "x".repeat(5000)));
    mudlet.read_to_end();
    assert_eq!(count(mudlet.history(), PROMPT), 5);
    assert_eq!(
        count(
            mudlet.history(),
            [PROMPT.as_bytes(), END_OF_RECORD].concat()
        ),
        5
    );
}

#[test]
fn ctrl_c_does_not_leave_telnet_muted() {
    let server = server();
    let mut telnet = terminal(&server, "Anna", 80, b"");
    for _ in 0..3 {
        telnet.write(b"\xff\xf4\xff\xfd\x06");
        assert_eq!(telnet.read_bytes_until(b"\x06"), b"\xff\xfc\x06");
    }
}

#[test]
fn are_you_there_is_answered_and_the_line_being_typed_is_kept() {
    let server = server();
    let mut telnet = terminal(&server, "Anna", 80, b"");
    telnet.write(b"g\xc3\xa5\xff\xf6");
    assert_eq!(telnet.reply(), "\r\n[Ja, huset svarar.]");
    assert!(telnet.ask(" N").contains("Kök"));
}

#[test]
fn a_client_that_sends_its_name_by_script_still_hides_a_typed_password() {
    let server = server();
    let mut anna = server.login("Anna");
    anna.ask("byt_lösenord hemligt");
    anna.cut();
    let mut tintin = server.connect();
    tintin.write("Anna\r\n");
    tintin.read_bytes_until(b"\xff\xfd\x18");
    tintin.write(b"\xff\xfb\x18");
    tintin.read_bytes_until(WILL_ECHO);
    assert!(tintin.ask("hemligt").contains("\x1b["));
}

/// A telnet client that has been asked for a password, and to hide it.
fn at_the_password(server: &Server) -> Client {
    let mut anna = server.login("Anna");
    anna.ask("byt_lösenord hemligt");
    anna.cut();
    let mut telnet = server.greeted();
    telnet.write(b"\xff\xfb\x18Anna\r\n");
    telnet.read_until("Lösenord? ");
    assert_eq!(telnet.read_bytes_until(b"\x01"), WILL_ECHO);
    telnet
}

#[test]
fn a_terminal_does_not_show_a_password() {
    let server = server();
    let mut telnet = at_the_password(&server);
    telnet.write(b"\xff\xfd\x01fel\r\nhemligt\r\n");
    let hidden = telnet.read_bytes_until(PROMPT);
    assert!(hidden.starts_with(b"\r\n") && !hidden.contains(&0xff));
    assert_eq!(telnet.read_bytes_until(b"\x01"), b"\xff\xfc\x01");
}

#[test]
fn a_terminal_that_will_not_hide_a_password_is_asked_only_once() {
    let server = server();
    let mut telnet = at_the_password(&server);
    telnet.write(b"\xff\xfe\x01\xff\xfd\x06");
    telnet.read_bytes_until(b"\xff\xfc\x06");
    assert!(telnet.ask("hemligt").contains("Hall"));
    assert_eq!(count(telnet.history(), WILL_ECHO), 1);
}

#[test]
fn control_codes_and_overrides_reach_no_one() {
    let server = server();
    let mut bo = server.login("Bo");
    let mut eva = server.login("E\x1b[31mv\u{202e}\u{9b}a");
    eva.ask("säg a\x1b[2Jb\x07c\u{9b}d\u{202e}e\u{2066}f\x1b]0;titel\x07g\x0ch");
    assert!(bo.read_until("abcdefg h").contains("Eva"));
    let heard = String::from_utf8(bo.history().to_vec())
        .unwrap()
        .replace("\r\n", "");
    assert!(
        !heard.contains(|c: char| c.is_control() || c == '\u{202e}'),
        "{heard:?}"
    );
}

#[test]
fn a_web_request_runs_nothing_and_is_closed() {
    let server = Server::with_world(WORLD, &[]);
    let mut bo = server.login_json("Bo");
    for path in ["/".to_owned(), "/x".repeat(3000)] {
        let mut browser = server.connect();
        browser.write(format!(
            "POST {path} HTTP/1.1\r\nHost: skolan\r\n\r\nEva\r\nta nyckel\r\n"
        ));
        let answer = browser.read_to_end();
        assert!(
            answer.contains("inte HTTP") && !answer.contains("Hall"),
            "{answer}"
        );
    }
    assert_eq!(bo.events().len(), 0);
}

//! HTTPS and telnet over TLS, and the files that they take.

use std::fs;
use std::io::{ErrorKind, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::process::Stdio;
use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair, date_time_ymd};
use tempfile::TempDir;
use time::{Duration, OffsetDateTime};
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};

use crate::support::{Client, PATIENCE, PROMPT, Server, huset};

type Stream = StreamOwned<ClientConnection, TcpStream>;

const NAME: &str = "huset.example";

/// What an authority hands out. A client trusts only the root, so it needs the whole chain.
struct Issued {
    root: CertificateDer<'static>,
    intermediate: String,
    cert: String,
    key: String,
}

impl Issued {
    fn new() -> Self {
        Self::with(|_| {})
    }

    fn with(change: impl FnOnce(&mut CertificateParams)) -> Self {
        let draw = || KeyPair::generate().unwrap();
        let authority = |name| {
            let mut params = CertificateParams::default();
            params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
            (params.distinguished_name).push(rcgen::DnType::CommonName, name);
            params
        };
        let root = CertifiedIssuer::self_signed(authority("root"), draw()).unwrap();
        let middle = CertifiedIssuer::signed_by(authority("middle"), draw(), &root).unwrap();
        let names = ["*.example.org", NAME, "localhost"].map(String::from);
        let (mut params, key) = (CertificateParams::new(names).unwrap(), draw());
        change(&mut params);
        Self {
            root: root.der().clone(),
            intermediate: middle.pem(),
            cert: params.signed_by(&key, &middle).unwrap().pem(),
            key: key.serialize_pem(),
        }
    }

    fn chain(&self) -> String {
        format!("{}{}", self.cert, self.intermediate)
    }

    fn serve(&self, args: &[&str]) -> Server {
        serve(self.chain().as_bytes(), self.key.as_bytes(), args)
    }

    fn connect(&self, address: SocketAddr) -> Stream {
        let socket = TcpStream::connect(address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        StreamOwned::new(self.client(), socket)
    }

    fn client(&self) -> ClientConnection {
        let mut roots = RootCertStore::empty();
        roots.add(self.root.clone()).unwrap();
        #[expect(deprecated, reason = "as in the server")]
        let config = ClientConfig::builder().with_root_certificates(roots);
        let config = Arc::new(config.with_no_client_auth());
        ClientConnection::new(config, NAME.try_into().unwrap()).unwrap()
    }

    fn client_hello(&self) -> Vec<u8> {
        let mut hello = Vec::new();
        self.client().write_tls(&mut hello).unwrap();
        hello
    }

    fn login(&self, server: &Server, name: &str) -> Stream {
        let mut stream = self.connect(server.address("tls"));
        writeln!(stream, "{name}").unwrap();
        read_until(&mut stream, PROMPT);
        stream
    }
}

fn saved(cert: &[u8], key: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("cert.pem"), cert).unwrap();
    fs::write(folder.path().join("key.pem"), key).unwrap();
    folder
}

fn serve(cert: &[u8], key: &[u8], args: &[&str]) -> Server {
    let folder = saved(cert, key);
    let file = |name| folder.path().join(name);
    let mut command = huset();
    command
        .args(["serve", "exempel", "--no-save", "--port=0", "--tls-port=0"])
        .args(args)
        .args(["--tls-cert".into(), file("cert.pem")])
        .args(["--tls-key".into(), file("key.pem")]);
    Server::launch(command, None)
}

fn read_until(stream: &mut Stream, end: &str) -> String {
    let mut bytes = Vec::new();
    while !bytes.ends_with(end.as_bytes()) {
        let mut byte = [0];
        stream.read_exact(&mut byte).unwrap();
        bytes.extend(byte);
    }
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_player_over_tls_shares_the_house_and_its_limits() {
    let issued = Issued::new();
    let server = issued.serve(&[]);
    let (mut anna, mut bo) = (issued.login(&server, "Åsa"), server.login("Bo"));
    writeln!(anna, "säg {}\nsäg hej", "a".repeat(5000)).unwrap();
    assert!(read_until(&mut anna, "Du säger: hej").contains("för lång"));
    bo.read_until("Åsa säger: hej");
}

#[test]
fn the_class_code_is_asked_for_over_tls() {
    let issued = Issued::new();
    let server = issued.serve(&["--code=blåbär"]);
    let mut anna = issued.connect(server.address("tls"));
    writeln!(anna, "Anna\nblåbär").unwrap();
    assert!(read_until(&mut anna, PROMPT).contains("Klasskod? "));
}

#[test]
fn the_ready_line_and_the_console_tell_of_tls() {
    let mut server = Issued::new().serve(&["--ssh-port=0"]);
    let [telnet, web, tls, ssh] = ["telnet", "web", "tls", "ssh"].map(|it| server.address(it));
    let ready = format!("ready telnet={telnet} web={web} tls={tls} ssh={ssh}");
    assert_eq!(server.ready_line(), ready);
    let page = format!("https://localhost:{}", web.port());
    assert!((0..4).any(|_| server.console_line().ends_with(&page)));
}

#[test]
fn lines_before_a_half_close_are_answered_with_or_without_close_notify() {
    let issued = Issued::new();
    let server = issued.serve(&[]);
    for notifies in [true, false] {
        let mut anna = issued.login(&server, "Anna");
        writeln!(anna, "säg ett\nsäg två").unwrap();
        if notifies {
            anna.conn.send_close_notify();
        }
        anna.flush().unwrap();
        anna.sock.shutdown(Shutdown::Write).unwrap();
        // This fails unless the server ends with a close_notify of its own.
        let heard = std::io::read_to_string(anna).unwrap();
        assert_eq!(heard.matches(PROMPT).count(), 2, "{heard}");
        assert!(heard.contains("Du säger: två"), "{heard}");
    }
}

#[test]
fn the_page_and_its_socket_are_encrypted() {
    let issued = Issued::new();
    let server = issued.serve(&[]);
    let web = server.address("web");
    let mut browser = issued.connect(web);
    write!(browser, "GET / HTTP/1.1\r\nHost: {NAME}\r\n\r\n").unwrap();
    assert!(read_until(&mut browser, "</html>").starts_with("HTTP/1.1 200"));

    // The certificate vouches for the name, also on a port that is for this computer only.
    let address = format!("wss://{NAME}:{}/ws", web.port()).parse().unwrap();
    let origin = format!("https://{NAME}:{}", web.port());
    let request = tungstenite::ClientRequestBuilder::new(address).with_header("Origin", origin);
    let (mut socket, _) = tungstenite::client(request, issued.connect(web)).unwrap();
    socket.send(r#"{"name":"Anna"}"#.into()).unwrap();
    assert!(socket.read().unwrap().to_string().contains("logged_in"));
}

#[test]
fn a_plain_client_is_shown_the_way_and_served_nothing() {
    let server = Issued::new().serve(&[]);
    let mut browser = Client::connect(server.address("web"));
    browser.write("GET /workshop?a=b HTTP/1.1\r\nHost: hus:4080\r\nConnection: close\r\n\r\n");
    let response = browser.read_to_end();
    assert!(response.starts_with("HTTP/1.1 307"), "{response}");
    assert!(response.contains("location: https://hus:4080/workshop?a=b\r\n"));

    let mut netcat = Client::connect(server.address("tls"));
    netcat.send("Anna");
    assert!(netcat.read_to_end().starts_with("Denna port talar TLS."));
}

#[test]
fn a_tls_client_at_a_plain_port_fails_without_waiting() {
    let (issued, server) = (Issued::new(), Server::start_with(None, &["--no-save"]));
    for service in ["web", "telnet"] {
        let error = issued.connect(server.address(service)).read_exact(&mut [0]);
        let kind = error.unwrap_err().kind();
        let has_waited = matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut);
        assert!(!has_waited, "{service}");
    }
}

#[test]
fn stalled_handshakes_keep_no_one_out_and_are_closed() {
    let issued = Issued::new();
    let server = issued.serve(&[]);
    let hello = issued.client_hello();
    let mut stalled = Vec::new();
    for service in ["tls", "web"] {
        for sent in [0, 1, hello.len() / 2, hello.len()] {
            let mut client = Client::connect(server.address(service));
            client.write(&hello[..sent]);
            stalled.push(client);
        }
    }
    let mut anna = issued.login(&server, "Anna");
    stalled.iter_mut().for_each(|it| drop(it.read_to_end()));
    writeln!(anna, "säg kvar").unwrap();
    read_until(&mut anna, "Du säger: kvar");
}

#[test]
fn pem_as_people_save_it_reads_like_the_clean_one() {
    let issued = Issued::new();
    let (chain, key) = (issued.chain(), &issued.key);
    let savers: [fn(&str) -> Vec<u8>; 5] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| {
            let marked = format!("\u{feff}{text}");
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        },
        |text| format!("  {}", text.replace('\n', "\u{a0}\t\n  ")).into(),
        |text| format!("Bag Attributes\n  friendlyName: Åsa\n{text}").into(),
        |text| text.trim_end().replace("--\n--", "--\u{feff}--").into(),
    ];
    let mut files: Vec<_> = savers.iter().map(|it| (it(&chain), it(key))).collect();
    let all_backwards = format!("{key}{}{}", issued.intermediate, issued.cert);
    files.push((all_backwards.clone().into(), all_backwards.into()));
    for (cert, key) in files {
        issued.login(&serve(&cert, &key, &[]), "Anna");
    }
}

#[test]
fn a_certificate_near_its_end_is_warned_of() {
    let warns = |days| {
        let end = OffsetDateTime::now_utc() + Duration::days(days);
        let issued = Issued::with(|it| it.not_after = end);
        let folder = saved(issued.cert.as_ref(), issued.key.as_ref());
        // Two services on one port end the start, after the warning.
        let output = huset()
            .args([
                "--tls-port=4000",
                "--tls-cert=cert.pem",
                "--tls-key=key.pem",
            ])
            .current_dir(&folder)
            .output();
        let warning = format!("varning: certifikatet i cert.pem går ut {}", end.date());
        output.unwrap().stderr.starts_with(warning.as_bytes())
    };
    assert!(warns(5) && !warns(20));
}

/// Starts with the files, and demands an error in each language before any data is touched.
#[track_caller]
fn assert_refused(cert: impl AsRef<[u8]>, key: impl AsRef<[u8]>, causes: [&str; 2]) {
    let folder = saved(cert.as_ref(), key.as_ref());
    for (lang, cause) in ["--lang=sv", "--lang=en"].into_iter().zip(causes) {
        let mut command = huset();
        command
            .args([lang, "--port=0", "--tls-cert=cert.pem", "--tls-key=key.pem"])
            .current_dir(&folder)
            .stdin(Stdio::null());
        let output = assert_cmd::Command::from_std(command)
            .timeout(PATIENCE)
            .output()
            .unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(error.contains(cause), "{error}");
        assert_eq!((output.status.code(), output.stdout), (Some(1), vec![]));
        assert!(!folder.path().join("huset-data").exists());
    }
}

#[test]
fn a_wrong_certificate_is_named_with_its_fault() {
    let Issued {
        root, cert, key, ..
    } = Issued::new();
    let not_pem = ["cert.pem är inte i formatet PEM", "cert.pem is not in"];
    assert_refused(&root, &key, not_pem);
    assert_refused("", &key, not_pem);
    assert_refused(&key, &cert, ["bytt plats", "changed places"]);
    let request = cert.replace("CERTIFICATE", "CERTIFICATE REQUEST");
    assert_refused(request, &key, ["inget certifikat", "no certificate"]);
    let damaged = ["cert.pem är skadat", "cert.pem is damaged"];
    assert_refused(&cert[..200], &key, damaged);
    assert_refused(cert.replacen("MII", "AAA", 1), &key, damaged);
}

#[test]
fn a_wrong_key_is_named_with_its_fault() {
    let Issued { cert, key, .. } = Issued::new();
    let der = KeyPair::from_pem(&key).unwrap().serialize_der();
    assert_refused(&cert, der, ["key.pem är inte i", "key.pem is not in"]);
    assert_refused(&cert, &cert, ["ingen privat nyckel", "no private key"]);
    assert_refused(
        &cert,
        Issued::new().key,
        ["hör inte till", "does not belong"],
    );
    assert_refused(&cert, &key[..100], ["är skadad", "is damaged"]);
    for locked in [
        key.replace("PRIVATE", "ENCRYPTED PRIVATE"),
        key.replacen('\n', "\nProc-Type: 4,ENCRYPTED\n\n", 1),
    ] {
        assert_refused(&cert, locked, ["låst med ett", "locked with a password"]);
    }
}

#[test]
fn a_certificate_that_is_not_valid_now_is_refused_with_the_date() {
    let old = Issued::with(|it| it.not_after = date_time_ymd(2020, 2, 3));
    let causes = ["gick ut 2020-02-03 00:00:00 UTC", "expired at 2020-02-03"];
    assert_refused(old.cert, old.key, causes);
    let early = Issued::with(|it| it.not_before = date_time_ymd(3000, 4, 5));
    let causes = ["förrän 3000-04-05", "not valid until 3000-04-05"];
    assert_refused(early.cert, early.key, causes);
}

#[test]
fn a_missing_file_is_named() {
    let args = ["--port=0", "--tls-cert=saknas.pem", "--tls-key=saknas.pem"];
    let folder = TempDir::new().unwrap();
    let output = huset().args(args).current_dir(&folder).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(error, "fel: filen saknas.pem finns inte\n");
}

//! Bytes in; lines, telnet answers and a profile out.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::command::{Command, General};
use crate::engine::Question;
use crate::wire::MAX_LINE_BYTES;

const PROBE: &[u8] = b"\xff\xfd\x18\r\0\x1b[K";
const OPENING: &[u8] =
    b"\xff\xfd\x00\xff\xfd\x1f\xff\xfd\x18\xff\xfb\x19\xff\xfb\x2a\xff\xfb\x46\xff\xfb\xc9";
const AT_ONCE: Duration = Duration::ZERO;
const TYPED: Duration = Duration::from_secs(2);

struct Rig {
    reader: LineReader,
    waited: Duration,
    prompt: Prompt,
    lines: Vec<Line>,
}

impl Rig {
    fn new(waited: Duration) -> Self {
        Self {
            reader: LineReader::default(),
            waited,
            prompt: Prompt::NAME,
            lines: Vec::new(),
        }
    }

    /// A client that has shown itself to be telnet, and has answered nothing.
    fn telnet() -> Self {
        let mut rig = Self::new(AT_ONCE);
        assert_eq!(rig.feed(b"\xff\xf1"), OPENING);
        rig
    }

    /// Takes one read, and returns what the server sends for it.
    fn feed(&mut self, bytes: &[u8]) -> Vec<u8> {
        self.reader.receive(bytes, || self.waited);
        self.run()
    }

    fn feed_after(&mut self, pause: Duration, bytes: &[u8]) -> Vec<u8> {
        self.waited += pause;
        self.feed(bytes)
    }

    /// Lets the client be silent for as long as the server cares to wait.
    fn stay_silent(&mut self) -> Vec<u8> {
        if self.reader.patience(self.prompt).is_some() {
            self.reader.lose_patience();
        }
        self.run()
    }

    fn run(&mut self) -> Vec<u8> {
        let mut sent = Vec::new();
        loop {
            let (read, feedback) = self.reader.next(Protocol::Text, self.prompt);
            sent.extend(feedback.telnet_bytes);
            match read {
                Some(Read::Line(line)) => self.lines.push(line),
                Some(_) => {}
                None => return sent,
            }
        }
    }

    fn profile(&self) -> Profile {
        self.reader.profile()
    }
}

#[track_caller]
fn assert_lines(bytes: &[u8], expected: &[&str]) {
    let mut rig = Rig::new(AT_ONCE);
    rig.feed(bytes);
    let expected: Vec<_> = expected.iter().map(|&line| Ok(line.to_owned())).collect();
    assert_eq!(rig.lines, expected);
}

#[test]
fn every_line_end_gives_one_line_without_waiting() {
    for end in ["\n", "\r\n", "\r\0", "\r"] {
        assert_lines(format!("Bo{end}").as_bytes(), &["Bo"]);
        assert_lines(format!("Bo{end}{end}Al{end}").as_bytes(), &["Bo", "", "Al"]);
    }
}

#[test]
fn a_last_line_needs_no_line_end() {
    let mut rig = Rig::new(AT_ONCE);
    rig.feed(b"visa");
    assert!(rig.lines.is_empty());
    rig.feed(b"");
    assert_eq!(rig.lines, [Ok("visa".to_owned())]);
}

#[test]
fn backspace_takes_one_whole_character() {
    assert_lines("gåx\x08\ngåx\x7f\ngå\x08\n".as_bytes(), &["gå", "gå", "g"]);
    assert_lines(
        "a😀\x08\nga\u{30a}\x08\n\x08\x08a\n".as_bytes(),
        &["a", "g", "a"],
    );
    assert_lines(b"g\x86\x94\x08\ng\xe5\xe5\x08\n", &["gå", "gå"]);
    assert_lines(
        b"g\xc3\xa5\xff\xf7\nfel\x15ta\nfel\xff\xf8ta\n",
        &["g", "ta", "ta"],
    );
}

#[test]
fn escape_sequences_are_dropped_whole() {
    assert_lines(
        b"vi\x1b[Asa\nvi\x1bOBsa\nvi\x1b[1;5C\x1b[3~sa\n",
        &["visa"; 3],
    );
    assert_lines(
        b"vi\x1b]0;title\x07sa\nvi\x1b]0;title\x1b\\sa\n",
        &["visa"; 2],
    );
    assert_lines(b"a\x1b[\nb\x1b]\nc\x1b\nd\n", &["a", "b", "c", "d"]);
}

#[test]
fn a_line_over_the_limit_is_one_fault() {
    let longest = "x".repeat(MAX_LINE_BYTES);
    let mut rig = Rig::new(AT_ONCE);
    rig.feed(format!("{longest}\r\n{longest}x\r\n{longest}{longest}\x08\nvisa\n").as_bytes());
    let expected = [
        Ok(longest),
        Err(LINE_TOO_LONG),
        Err(LINE_TOO_LONG),
        Ok("visa".to_owned()),
    ];
    assert_eq!(rig.lines, expected);
}

#[test]
fn a_subnegotiation_that_never_ends_is_left_at_the_next_line_end() {
    let endless = [&b"\xff\xfa\x18"[..], &[b'x'; 100_000], b"\r\nvisa\r\n"].concat();
    assert_lines(&endless, &["", "visa"]);
    assert_lines(b"\xff\xfa\x18abc\xff\xf1visa\r\n", &["visa"]);
}

#[test]
fn plain_clients_are_sent_no_telnet_bytes() {
    let clients: [(Duration, &[&[u8]]); 7] = [
        (TYPED, &[b"Bo\n"]),
        (TYPED, &[b"\xc3sa\n", b"\xc3sa\r\n"]),
        (TYPED, &[b"{\"name\":\"Bo\"}\r\n"]),
        (TYPED, &[b"B", b"o", b"\r\n"]),
        (TYPED, &[b"Bo\r\nvisa\r\n"]),
        (AT_ONCE, &[b"Bo\r\n", b"visa\r\n"]),
        (TYPED, &[b"Bo\n", b"s\xe4g \xffes \xff\xff\n"]),
    ];
    for (waited, reads) in clients {
        let mut rig = Rig::new(waited);
        for read in reads {
            assert_eq!(rig.feed(read), b"", "after {}", read.escape_ascii());
        }
        assert!(!rig.profile().telnet && !rig.profile().colour && rig.profile().width.is_none());
    }
}

#[test]
fn a_typed_name_is_probed_once_and_any_answer_means_telnet() {
    let mut rig = Rig::new(TYPED);
    assert_eq!(rig.feed(b"Bo\r\n"), PROBE);
    assert_eq!(rig.profile().width, Some(80));
    assert_eq!(rig.feed(b"\xc3\r\n"), b"");
    assert!(!rig.profile().telnet && rig.profile().width.is_none());
    assert_eq!(
        rig.feed(b"\xff\xfc\x18"),
        b"\xff\xfd\x00\xff\xfd\x1f\xff\xfb\x19\xff\xfb\x2a\xff\xfb\x46\xff\xfb\xc9"
    );
    assert!(rig.profile().telnet && !rig.profile().redraws_prompt);
}

#[test]
fn a_damaged_line_is_probed_even_after_a_name_typed_ahead() {
    assert_eq!(Rig::new(AT_ONCE).feed(b"\xc3sa\r\n"), PROBE);
    let mut rig = Rig::new(AT_ONCE);
    assert_eq!(rig.feed(b"Bo\r\nvisa\r\n"), b"");
    assert_eq!(rig.feed(b"g\xc3\xa5 \xc3\r\n"), PROBE);
    assert_eq!(rig.lines.last(), Some(&Err(ConnectionFault::DamagedLine)));
}

#[test]
fn the_offers_of_putty_get_one_answer_each() {
    let offers =
        b"\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\xff\xfd\x03";
    let answers =
        b"\xff\xfe\x20\xff\xfa\x18\x01\xff\xf0\xff\xfe\x27\xff\xfc\x01\xff\xfe\x03\xff\xfc\x03";
    assert_eq!(Rig::new(AT_ONCE).feed(offers), [OPENING, answers].concat());
}

#[test]
fn the_server_never_agrees_to_send_binary() {
    assert_eq!(
        Rig::telnet().feed(b"\xff\xfb\x00\xff\xfd\x00"),
        b"\xff\xfc\x00"
    );
}

#[test]
fn refusing_an_option_that_is_off_gets_no_answer() {
    assert_eq!(
        Rig::telnet().feed(b"\xff\xfe\x03\xff\xfc\x03\xff\xfe\x19\xff\xfe\x19"),
        b""
    );
}

#[test]
fn ctrl_c_is_answered_every_time_and_drops_the_line() {
    let mut rig = Rig::telnet();
    for _ in 0..3 {
        assert_eq!(rig.feed(b"fel\xff\xf4\xff\xfd\x06"), b"\xff\xfc\x06");
    }
    rig.feed(b"visa\r\n");
    assert_eq!(rig.lines, [Ok("visa".to_owned())]);
}

#[test]
fn the_window_size_may_hold_any_byte() {
    let mut rig = Rig::telnet();
    let sizes: [(&[u8], u16); 4] = [
        (b"\x00\xff\xff\x00\x50", 255),
        (b"\x00\x28\x00\x0d", 40),
        (b"\x00\x0a\x00\x0a", 20),
        (b"\x00\x00\x00\x00", 80),
    ];
    for (size, width) in sizes {
        rig.feed(&[b"\xff\xfb\x1f\xff\xfa\x1f", size, b"\xff\xf0"].concat());
        assert_eq!(rig.profile().width, Some(width));
    }
    assert!(rig.lines.is_empty());
}

#[test]
fn a_mud_client_tells_its_abilities_and_its_charset() {
    let mut rig = Rig::telnet();
    let (ask, tell) = (b"\xff\xfa\x18\x01\xff\xf0", |name: &str| {
        [b"\xff\xfa\x18\x00", name.as_bytes(), b"\xff\xf0"].concat()
    });
    assert_eq!(rig.feed(b"\xff\xfb\x18"), ask);
    assert_eq!(rig.feed(&tell("TINTIN++")), ask);
    assert_eq!(rig.feed(&tell("dumb")), ask);
    assert!(!rig.profile().colour);
    assert_eq!(rig.feed(&tell("MTTS 65")), b"");
    assert_eq!(
        rig.feed(b"\xff\xfd\x19\xff\xfd\x2a"),
        b"\xff\xfa\x2a\x01;UTF-8\xff\xf0"
    );
    assert!(!rig.profile().graphics);
    rig.feed(b"\xff\xfa\x2a\x02utf-8\xff\xf0");
    let Profile {
        colour,
        graphics,
        spoken,
        marks_prompts,
        ..
    } = rig.profile();
    assert!(colour && graphics && spoken && marks_prompts);
}

#[test]
fn the_windows_console_is_answered_in_its_code_page() {
    let mut rig = Rig::new(TYPED);
    for key in b"\x67\x86\x20\x94\r\n" {
        assert_eq!(rig.feed(&[*key]), b"");
    }
    assert_eq!(rig.lines, [Ok("gå ö".to_owned())]);
    assert_eq!(rig.profile().encoding, Some(Encoding::Cp850));
}

const KEYSTROKE: Duration = Duration::from_millis(200);

#[test]
fn the_windows_console_is_not_probed_for_an_early_enter_and_needs_no_swedish_letter() {
    let mut rig = Rig::new(TYPED);
    assert_eq!(rig.feed(b"\r\n"), b"");
    assert_eq!(rig.feed_after(TYPED, b"B"), b"");
    for key in [&b"o"[..], b"\r\n"] {
        assert_eq!(rig.feed_after(KEYSTROKE, key), b"");
    }
    assert_eq!(rig.lines, ["", "Bo"].map(|it| Ok(it.into())));
    assert_eq!(rig.profile().encoding, Some(Encoding::Cp850));
    rig.prompt = Prompt::Login(Question::Password);
    assert_eq!(rig.stay_silent(), b"");
    rig.feed("gå\r\n".as_bytes());
    assert_eq!(rig.profile().encoding, Some(Encoding::Utf8));
}

#[test]
fn a_program_that_sends_a_byte_at_a_time_is_not_taken_for_the_windows_console() {
    let programs: [(Duration, Duration, &[&[u8]]); 3] = [
        (TYPED, AT_ONCE, &[b"B", b"o\r\n"]),
        (TYPED, KEYSTROKE, &[b"B", b"o", b"\r", b"\n"]),
        (AT_ONCE, KEYSTROKE, &[b"B", b"o", b"\r\n"]),
    ];
    for (waited, pause, reads) in programs {
        let mut rig = Rig::new(waited);
        reads
            .iter()
            .for_each(|read| _ = rig.feed_after(pause, read));
        assert_eq!(rig.profile().encoding, Some(Encoding::Utf8));
    }
}

#[test]
fn any_other_telnet_is_still_probed_after_an_early_enter() {
    let mut rig = Rig::new(TYPED);
    assert_eq!(rig.feed(b"\r\n"), b"");
    assert_eq!(rig.feed_after(TYPED, b"Bo\r\n"), PROBE);
}

#[test]
fn a_probed_name_waits_until_the_charset_is_agreed() {
    let mut rig = Rig::new(TYPED);
    let mudlet: [&[u8]; 4] = [
        b"Bo\r\n",
        b"\xff\xfc\x18",
        b"\xff\xfb\x00\xff\xfc\x1f\xff\xfd\x19\xff\xfd\x2a",
        b"\xff\xfa\x2a\x02UTF-8\xff\xf0",
    ];
    for read in mudlet {
        assert_eq!(rig.lines, []);
        rig.feed(read);
    }
    assert_eq!(rig.lines, [Ok("Bo".to_owned())]);
}

#[test]
fn a_probed_name_is_run_after_silence_another_line_or_the_end() {
    let after = |then: fn(&mut Rig) -> Vec<u8>| {
        let mut rig = Rig::new(TYPED);
        rig.feed(b"Bo\r\n");
        assert_eq!(then(&mut rig), b"");
        rig.lines
            .into_iter()
            .map(Result::unwrap)
            .collect::<Vec<_>>()
    };
    assert_eq!(after(Rig::stay_silent), ["Bo"]);
    assert_eq!(after(|rig| rig.feed(b"")), ["Bo"]);
    assert_eq!(
        after(|rig| rig.feed(b"visa\r\nta\r\n")),
        ["Bo", "visa", "ta"]
    );
}

#[test]
fn after_a_scripted_name_only_a_sign_of_a_person_draws_the_probe() {
    let scripted = |prompt| {
        let mut rig = Rig::new(AT_ONCE);
        assert_eq!(rig.feed(b"Bo\r\n"), b"");
        rig.prompt = prompt;
        rig
    };
    let bare_probe = PROBE.strip_suffix(HIDE).unwrap();

    let mut at_the_password = scripted(Prompt::Login(Question::Password));
    assert_eq!(at_the_password.stay_silent(), bare_probe);
    assert_eq!(at_the_password.stay_silent(), b"");

    let mut bot_that_thinks = scripted(Prompt::Command);
    assert_eq!(bot_that_thinks.stay_silent(), b"");
    assert_eq!(bot_that_thinks.feed_after(TYPED, b"visa\r\n"), b"");

    for (pause, sent) in [(AT_ONCE, &b""[..]), (TYPED, bare_probe)] {
        let mut rig = scripted(Prompt::Command);
        rig.feed_after(pause, "inställningar\r\n".as_bytes());
        rig.reader
            .probe_if_a_person(&Command::General(General::Settings));
        assert_eq!(rig.run(), sent);
    }
}

/// Mostly bytes that mean something, since chance alone would seldom make a command of them.
fn input() -> impl Strategy<Value = Vec<u8>> {
    let pieces: Vec<&[u8]> = vec![
        b"\r",
        b"\n",
        b"\r\n",
        b"\0",
        b"\x08",
        b"\x1b",
        b"\x1b[",
        b"\x1b]",
        b"visa",
        b"{",
        b"\xc3\xa5",
        b"\xc3",
        b"\x86",
        b"\xf6",
        b"\xff",
        b"\xff\xff",
        b"\xff\xfb\x1f",
        b"\xff\xfb\x18",
        b"\xff\xfd",
        b"\xff\xfd\x2a",
        b"\xff\xfa",
        b"\xff\xfa\x1f\0\x50\0\x18",
        b"\xff\xf0",
        b"\xff\xf4",
        &[b'x'; 1500],
    ];
    let piece = prop_oneof![
        4 => prop::sample::select(pieces).prop_map(<[u8]>::to_vec),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
    ];
    prop::collection::vec(piece, 1..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_split_anywhere_gives_the_same_result(bytes in input(), cut: prop::sample::Index) {
        let outcome = |reads: &mut dyn Iterator<Item = &[u8]>| {
            let mut rig = Rig::new(AT_ONCE);
            let reads = reads.filter(|read| !read.is_empty()).chain([&b""[..]]);
            let sent: Vec<u8> = reads.flat_map(|read| rig.feed(read)).collect();
            (sent, rig.profile(), rig.lines)
        };
        let whole = outcome(&mut [&bytes[..]].into_iter());
        let (head, tail) = bytes.split_at(cut.index(bytes.len()));
        prop_assert_eq!(&outcome(&mut [head, tail].into_iter()), &whole);
        prop_assert_eq!(&outcome(&mut bytes.chunks(1)), &whole);
    }
}

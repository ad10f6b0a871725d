//! Keys in; lines, and what a terminal then shows, out.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::Question;
use crate::wire::screen::Screen;
use crate::wire::{Line, Profile};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const LEFT: &str = "\x1b[D";
const COLUMNS: u16 = 20;

fn words() -> Completions {
    Completions {
        verbs: ["lås", "lås_upp", "ta"].map(String::from).into(),
        names: ["Låda", "nyckel"].map(String::from).into(),
        ..Completions::default()
    }
}

struct Rig {
    editor: LineEditor,
    prompt: Prompt,
    screen: Screen,
    terminal: vt100::Parser,
    lines: Vec<Line>,
    choices: Vec<String>,
    counted: usize,
}

impl Rig {
    fn new() -> Self {
        let mut screen = Screen::new(Profile::of_terminal("xterm", COLUMNS));
        screen.prompt("> ");
        Self {
            editor: LineEditor::default(),
            prompt: Prompt::Command,
            screen,
            terminal: vt100::Parser::new(24.try_into().unwrap(), COLUMNS.try_into().unwrap(), 0),
            lines: Vec::new(),
            choices: Vec::new(),
            counted: 0,
        }
    }

    fn after(keys: impl AsRef<[u8]>) -> Self {
        let mut rig = Self::new();
        rig.press(keys);
        rig
    }

    /// Gives the bytes that the terminal is sent.
    fn press(&mut self, keys: impl AsRef<[u8]>) -> Vec<u8> {
        self.editor.receive(keys.as_ref());
        loop {
            let (read, echo) = self.editor.next(self.prompt);
            self.screen.echo(echo);
            match read {
                Some(Read::Line(line)) => {
                    if let Ok(text) = &line
                        && self.prompt == Prompt::Command
                    {
                        self.editor.remember(text);
                    }
                    self.lines.push(line);
                    self.screen.prompt("> ");
                }
                Some(Read::Query(_)) => self.choices = self.editor.complete(&words()),
                Some(Read::ManyKeys) => self.counted += 1,
                None => return self.send(),
            }
        }
    }

    fn hear(&mut self, line: &str) {
        self.screen.interrupt(format!("{line}\r\n").as_bytes());
        self.screen.restore_prompt();
        self.send();
    }

    fn send(&mut self) -> Vec<u8> {
        self.terminal.process(&self.screen.unsent);
        std::mem::take(&mut self.screen.unsent)
    }

    /// The cursor's row, with a `|` where the cursor is.
    fn row(&self) -> String {
        let screen = self.terminal.screen();
        let (row, column) = screen.cursor_position();
        let part = |from, to| screen.contents_between(row, from, row, to);
        format!("{}|{}", part(0, column), part(column, COLUMNS))
    }

    fn all(&self) -> String {
        self.terminal.screen().contents()
    }
}

#[test]
fn the_keys_of_a_shell_edit_the_line() {
    for (keys, row) in [
        ("gå N", "> gå N|"),
        ("gåx\x7f", "> gå|"),
        ("gå\x08", "> g|"),
        ("ga\u{30a}\x7f", "> g|"),
        ("ta 鍵\x1b[D", "> ta |鍵"),
        ("t nyckel\x1b[H\x1b[Ca", "> ta| nyckel"),
        ("ta\x1b[1~\x1b[4~", "> ta|"),
        ("ta\x1bOH\x1b[3~", "> |a"),
        ("ta\x01\x04\x05", "> a|"),
        ("ge bok till\x17", "> ge bok |"),
        ("ge bok till\x1b[1;5D\x1bb\x0b", "> ge |"),
        ("ge bok\x01\x1b[1;5C\x15", "> | bok"),
        ("fel\x03ta", "> ta|"),
        ("vi\x1b[15~\x1b[200~\x1b]0;titel\x07sa", "> visa|"),
        ("a\u{9b}\u{202e}\x07\0b", "> ab|"),
    ] {
        assert_eq!(Rig::after(keys).row(), row, "after {keys:?}");
    }
}

#[test]
fn bytes_that_are_not_utf8_are_dropped_and_the_rest_is_kept() {
    assert_eq!(Rig::after(b"g\xe5 \xff\x80N\xc3\xa5").row(), "> g Nå|");
}

#[test]
fn every_line_end_gives_one_line_and_nothing_can_swallow_it() {
    let lines = Rig::after("a\rb\r\nc\nd\x1b]\re\x1b[\r\r").lines;
    assert_eq!(lines, ["a", "b", "c", "d", "e", ""].map(|it| Ok(it.into())));
}

#[test]
fn ordinary_typing_sends_only_the_new_letter() {
    assert_eq!(Rig::after("g").press("å"), "å".as_bytes());
}

#[test]
fn what_others_do_is_written_above_the_line() {
    let mut rig = Rig::after(format!("ta nyckel{LEFT}{LEFT}"));
    rig.hear("Bo kommer in.");
    assert_eq!(rig.all(), "Bo kommer in.\n> ta nyckel");
    assert_eq!(rig.row(), "> ta nyck|el");
}

#[test]
fn a_long_line_scrolls_and_is_left_on_the_screen_in_full() {
    let line = "säg ett två tre fyra fem sex";
    let mut rig = Rig::after(line);
    assert_eq!(rig.row(), "> …tre fyra fem sex|");
    rig.press("\x01");
    assert_eq!(rig.row(), "> |säg ett två tre …");
    rig.hear("Bo går.");
    rig.press("\r");
    assert_eq!(rig.all(), format!("Bo går.\n> {line}\n> "));
}

#[test]
fn a_line_over_the_limit_is_one_fault() {
    let longest = "x".repeat(MAX_LINE_BYTES);
    let rig = Rig::after(format!("{longest}\r{longest}x\r{longest}x\x15visa\r"));
    assert_eq!(
        rig.lines,
        [Ok(longest), Err(LINE_TOO_LONG), Ok("visa".into())]
    );
}

#[test]
fn the_arrows_bring_lines_back_and_keep_the_one_being_typed() {
    let mut rig = Rig::after("ett\rtvå\rtvå\r\rtr");
    for (key, row) in [
        (UP, "två"),
        (UP, "ett"),
        (UP, "ett"),
        (DOWN, "två"),
        (DOWN, "tr"),
        (DOWN, "tr"),
    ] {
        rig.press(key);
        assert_eq!(rig.row(), format!("> {row}|"));
    }
}

#[test]
fn a_password_is_never_shown() {
    let mut rig = Rig::after("visa\r");
    for prompt in [Prompt::Login(Question::Password), Prompt::NewPassword] {
        rig.prompt = prompt;
        rig.press(format!("kått{UP}\t"));
        assert_eq!(rig.row(), "> ****|");
        rig.press("\r");
        assert_eq!(rig.lines.last(), Some(&Ok("kått".into())));
    }
    rig.prompt = Prompt::Command;
    rig.press(UP);
    assert_eq!(rig.row(), "> visa|");
    assert!(!rig.all().contains("kått"));
}

#[test]
fn tab_completes_as_far_as_the_words_agree_and_then_lists_them() {
    assert_eq!(Rig::after("ta ny\t").row(), "> ta nyckel |");
    assert_eq!(Rig::after("t nyckel\x01\x06\t").row(), "> ta| nyckel");
    assert_eq!(Rig::after("ta xy\t").row(), "> ta xy|");
    let mut rig = Rig::after("l\t");
    assert_eq!((rig.row(), rig.choices.len()), ("> lå|".into(), 0));
    rig.press("\t");
    assert_eq!(rig.choices, ["lås", "lås_upp", "Låda"]);
}

#[test]
fn ctrl_c_or_ctrl_d_on_an_empty_line_hangs_up_and_runs_nothing_more() {
    for key in ["\x03", "\x04"] {
        let rig = Rig::after(format!("{key}visa\r"));
        assert!(rig.editor.has_ended() && rig.lines.is_empty());
        assert_eq!(rig.row(), "|");
    }
}

#[test]
fn a_flood_of_keys_counts_as_lines_however_it_is_split() {
    let mut rig = Rig::new();
    for _ in 0..5 * KEYS_AS_A_LINE {
        rig.press("\x01\x05");
    }
    assert_eq!(rig.counted, 10);
    assert_eq!(Rig::after("visa\r".repeat(KEYS_AS_A_LINE)).counted, 0);
}

#[test]
fn ctrl_l_clears_all_but_the_line() {
    assert_eq!(Rig::after("visa\rta\x0c").all(), "> ta");
}

fn keys() -> impl Strategy<Value = Vec<&'static str>> {
    let keys = vec![
        "a",
        "å",
        "鍵",
        "e\u{301}",
        " ",
        "ett långt ord",
        "\r",
        "\t",
        "\x7f",
        "\x01",
        "\x05",
        "\x17",
        "\x0b",
        UP,
        DOWN,
        LEFT,
        "\x1b[C",
        "\x1b[3~",
        "\x1bb",
    ];
    prop::collection::vec(prop::sample::select(keys), 1..40)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_event_after_every_byte_changes_neither_the_lines_nor_the_row(keys in keys()) {
        let (quiet, mut busy) = (Rig::after(keys.concat()), Rig::new());
        for byte in keys.concat().bytes() {
            busy.press([byte]);
            let row = busy.row();
            busy.hear("Bo vinkar.");
            prop_assert_eq!(busy.row(), row);
        }
        prop_assert_eq!((busy.row(), &busy.lines), (quiet.row(), &quiet.lines));
    }
}

//! `huset map`.

use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;

const COTTAGE: &str = "\
room Hall
room Kök
room Loft
door Ö-V locked Hall Kök
door upp-ner closed Hall Loft
thing nyckel Loft USE lås_upp
start Hall
goal Kök
";

/// What the cottage gains to have a character, a hidden one and two blocked ways.
const STORY: &str = r#"
thing spis Hall CONSTANT
person tomte Hall
person spöke Kök
hidden spöke
blocked Hall N "Snön ligger för djup."
blocked Hall ut "Det stormar."
"#;

const AWKWARD_NAMES: [&str; 6] = [
    "<b>x</b>",
    "a&amp;b",
    "x\"];y",
    "c:\\N\\",
    "図書館",
    "q\u{303}]]>",
];

fn run(world: &str, flags: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("stuga.txt");
    std::fs::write(&file, world).unwrap();
    cargo_bin_cmd!("huset")
        .arg("map")
        .arg(file)
        .args(flags)
        .output()
        .unwrap()
}

fn map(world: &str, flags: &[&str]) -> String {
    let output = run(world, flags);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts
        .filter_map(|node| node.text())
        .map(str::to_owned)
        .collect()
}

/// The name is a room's, a thing's and a direction's.
fn world_with(name: &str) -> String {
    format!("room A\nroom {name}\ndoor {name}-ut open A {name}\nthing {name}2 A MOVE\nstart A\n")
}

#[test]
fn text_shows_floors_doors_things_the_start_and_the_goal() {
    let expected = "\
stuga: 3 rum, 2 dörrar, 1 sak

1 trappa upp
┌────────────────────┐
│ Loft               │
│ nyckel             │
│ ner: Hall (stängd) │
└────────────────────┘

Startvåningen
┌────────────────────┐   ┌─────┐
│ Hall               │   │ Kök │
│ START              ├─#─┤ MÅL │
│ upp: Loft (stängd) │   │     │
└────────────────────┘   └─────┘

─=─ stängd   ─#─ låst   Norr är uppåt.
";
    assert_eq!(map(COTTAGE, &[]), expected);
}

#[test]
fn text_can_be_english_and_ascii() {
    let text = map(COTTAGE, &["--lang", "en", "--ascii"]);
    assert!(
        text.contains("+-#-+ GOAL |") && text.contains("upp: Loft (closed)"),
        "{text}"
    );
}

#[test]
fn things_can_be_left_out_so_that_nothing_is_given_away() {
    let world = format!("{COTTAGE}hidden nyckel\n");
    assert!(map(&world, &[]).contains("nyckel (gömd)"));
    for format in ["text", "svg", "dot"] {
        let map = map(&world, &["--no-things", "--format", format]);
        assert!(map.contains("Loft") && !map.contains("nyckel"), "{map}");
    }
}

#[test]
fn svg_has_every_name_and_a_legend() {
    for (lang, goal, locked) in [("sv", "MÅL", "låst"), ("en", "GOAL", "locked")] {
        let texts = texts(&map(COTTAGE, &["--format", "svg", "--lang", lang]));
        for wanted in [
            "stuga", "Hall", "Kök", "Loft", "nyckel", "Ö", "V", "START", goal, locked,
        ] {
            assert!(
                texts.iter().any(|text| text == wanted),
                "{wanted}: {texts:?}"
            );
        }
    }
}

#[test]
fn text_marks_characters_and_lists_blocked_ways_without_a_door() {
    let text = map(&format!("{COTTAGE}{STORY}"), &[]);
    let ground_floor = "\
┌────────────────────┐   ┌────────────────┐
│ Hall               │   │ Kök            │
│ START              │   │ MÅL            │
│ & tomte            ├─#─┤ & spöke (gömt) │
│ spis               │   │                │
│ upp: Loft (stängd) │   │                │
│ spärrat: N, ut     │   │                │
└────────────────────┘   └────────────────┘

─=─ stängd   ─#─ låst   & någon att prata med   Norr är uppåt.
";
    let title = "stuga: 3 rum, 2 dörrar, 2 saker, 2 figurer\n";
    assert!(
        text.starts_with(title) && text.ends_with(ground_floor),
        "{text}"
    );
}

#[test]
fn dot_explains_its_characters_and_gives_a_blocked_way_no_edge() {
    let dot = map(
        &format!("{COTTAGE}{STORY}"),
        &["--format", "dot", "--lang", "en"],
    );
    for wanted in [
        r"&amp; tomte\nspis\nblocked: N, ut",
        "&amp; is someone to talk to.",
    ] {
        assert!(dot.contains(wanted), "{dot}");
    }
    assert_eq!(dot.matches(" -- ").count(), 2);
}

#[test]
fn svg_has_symbols_for_characters_and_blocked_ways_only_when_it_uses_them() {
    let svg = map(&format!("{COTTAGE}{STORY}"), &["--format", "svg"]);
    // Each is in the legend too.
    for (symbol, uses) in [("character", 3), ("blocked", 2), ("fixed", 2)] {
        assert!(svg.contains(&format!("id=\"{symbol}\"")), "{symbol}");
        assert_eq!(
            svg.matches(&format!("\"#{symbol}\"")).count(),
            uses,
            "{symbol}"
        );
    }
    let texts = texts(&svg);
    for wanted in [
        "tomte",
        "någon att prata med",
        "spärrat: N, ut",
        "öppnas aldrig",
    ] {
        assert!(
            texts.iter().any(|text| text == wanted),
            "{wanted}: {texts:?}"
        );
    }
    let plain = map(COTTAGE, &["--format", "svg"]);
    assert!(!plain.contains("character") && !plain.contains("blocked"));
}

#[test]
fn characters_are_left_out_with_the_things() {
    let text = map(&format!("{COTTAGE}{STORY}"), &["--no-things"]);
    assert!(!text.contains("tomte") && !text.contains('&'), "{text}");
}

#[test]
fn a_long_name_hangs_from_the_sign_of_a_character() {
    let world = "room A\nstart A\nperson den_gamla_gumman_från_skogen A\n";
    let text = map(world, &[]);
    assert!(
        text.contains("│ & den_gamla_gumman_från_ │\n│   skogen "),
        "{text}"
    );
}

#[test]
fn a_move_is_not_drawn_whichever_rule_makes_it() {
    let world = format!("{COTTAGE}{STORY}");
    for rule in [
        "action rör spis moves Kök",
        "topic tomte kök moves Kök \"Följ med.\"",
        "question tomte answer ja moves Kök \"Hungrig?\"",
    ] {
        for format in ["text", "svg", "dot"] {
            let flags = ["--format", format];
            assert_eq!(
                map(&format!("{world}{rule}\n"), &flags),
                map(&world, &flags)
            );
        }
    }
}

#[test]
fn any_name_stays_text_in_svg() {
    for name in AWKWARD_NAMES {
        let texts = texts(&map(&world_with(name), &["--format", "svg"]));
        for wanted in [
            name.to_owned(),
            format!("{name}2"),
            format!("{name}: {name}"),
        ] {
            assert!(texts.contains(&wanted), "{wanted}: {texts:?}");
        }
    }
}

#[test]
fn any_name_stays_text_in_dot() {
    let escaped = [
        "<b>x</b>",
        "a&amp;amp;b",
        r#"x\"];y"#,
        r"c:\\N\\",
        "図書館",
        "q\u{303}]]>",
    ];
    for (name, escaped) in AWKWARD_NAMES.into_iter().zip(escaped) {
        let dot = map(&world_with(name), &["--format", "dot"]);
        assert!(dot.contains(&format!("r1 [label=\"{escaped}\",")), "{dot}");
        assert!(
            dot.contains(&format!("r0 -- r1 [label=\"A: {escaped}\\n")),
            "{dot}"
        );
    }
}

#[test]
fn a_room_with_more_doors_than_fit_has_them_all_written_out() {
    let mut world = "room Nav\nstart Nav\n".to_owned();
    for number in 0..30 {
        world += &format!("room R{number}\ndoor lucka{number}-ut open Nav R{number}\n");
    }
    for format in ["text", "svg"] {
        let map = map(&world, &["--format", format]);
        assert!(
            (0..30).all(|number| map.contains(&format!("lucka{number}: R{number}"))),
            "{map}"
        );
    }
}

#[test]
fn a_crowded_room_counts_the_things_that_it_does_not_name() {
    let things: String = (0..40)
        .map(|number| format!("thing sak{number} A MOVE\n"))
        .collect();
    assert!(map(&format!("room A\nstart A\n{things}"), &[]).contains("10 till"));
}

#[test]
fn a_sprawling_floor_is_split_into_sheets() {
    let mut world = "room R0\nstart R0\n".to_owned();
    for (last, next) in (0..).zip(1..30) {
        world += &format!("room R{next}\ndoor Ö-V open R{last} R{next}\n");
    }
    let text = map(&world, &[]);
    for wanted in ["Startvåningen, blad 1:2", "Ö: R24", "V: R23"] {
        assert!(text.contains(wanted), "{text}");
    }
}

#[test]
fn every_built_in_world_can_be_drawn() {
    for world in ["huset", "exempel", "house", "quiz", "slottet"] {
        let run = cargo_bin_cmd!("huset")
            .args(["map", world, "--format", "svg"])
            .assert()
            .success();
        let texts = texts(std::str::from_utf8(&run.get_output().stdout).unwrap());
        assert!(texts.contains(&"START".to_owned()), "{world}");
    }
}

#[test]
fn a_world_with_errors_gives_no_map() {
    let output = run("room Hall\nstart Hal\n", &[]);
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("stuga.txt:2"));
}

#[test]
fn an_unknown_format_is_wrong_usage() {
    assert_eq!(run(COTTAGE, &["--format", "png"]).status.code(), Some(2));
}

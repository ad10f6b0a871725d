//! Copies are found, and honest work is left alone.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{FOUR_KEYS, review};
use crate::review::{Entry, likenesses};
use crate::text::Lang;
use crate::world::builtin;

/// What is said of each world. They are labelled 0, 1, 2 and so on.
fn remarks_by(texts: &[impl AsRef<str>], author: Option<&str>) -> Vec<String> {
    let reviews = texts.iter().map(|it| review(it.as_ref())).enumerate();
    let reviews: Vec<_> = reviews.map(|(at, it)| (at.to_string(), it)).collect();
    let entries = reviews.iter().map(|(label, review)| Entry {
        label,
        author,
        review,
    });
    let found = likenesses(&Vec::from_iter(entries)).into_iter();
    let remarks = found.map(|it| it.map(|it| it.describe(Lang::Sv)).unwrap_or_default());
    remarks
        .map(|it| it.replace("nästan samma som ", ""))
        .collect()
}

fn remarks(texts: &[impl AsRef<str>]) -> Vec<String> {
    remarks_by(texts, None)
}

/// The same world with its lines backwards, and new names for its rooms and things.
fn disguised(text: &str) -> String {
    let lines = || text.lines().map(|it| Vec::from_iter(it.split_whitespace()));
    let declarations = lines().filter(|it| matches!(it[..], ["room" | "thing", _, ..]));
    let names: Vec<_> = declarations.map(|it| it[1]).collect();
    let rename = |(at, word): (usize, &str)| match names.iter().position(|&it| it == word) {
        Some(number) if at > 0 => format!("namn{number}"),
        _ => word.into(),
    };
    let line = |words: Vec<_>| Vec::from_iter(words.into_iter().enumerate().map(rename)).join(" ");
    Vec::from_iter(lines().rev().map(line)).join("\n")
}

/// What a pupil might write, with the few names that every pupil thinks of: `beginning`, with as
/// many more rooms and things as the assignment asks for.
fn homework(beginning: &str, rng: &mut ChaCha8Rng) -> String {
    const ROOMS: [&str; 9] = [
        "Hall", "Kök", "Sovrum", "Vind", "Bad", "Källare", "Garage", "Kontor", "Altan",
    ];
    const THINGS: [&str; 6] = [
        "bok USE läs",
        "yxa USE hugg",
        "äpple USE ät",
        "nyckel USE lås_upp",
        "bord CONSTANT",
        "mugg MOVE",
    ];
    let declared = |keyword| {
        beginning
            .lines()
            .filter_map(move |it| it.trim().strip_prefix(keyword))
    };
    let mut rooms: Vec<_> = declared("room ").collect();
    let mut unused: Vec<_> = ROOMS.into_iter().filter(|it| !rooms.contains(it)).collect();
    unused.shuffle(rng);
    let mut text = format!("{beginning}\n");
    for room in unused.into_iter().take(6 - rooms.len()) {
        let from = rooms[rng.random_range(..rooms.len())];
        let state = ["open", "closed", "locked"].choose(rng).unwrap();
        let number = rooms.len();
        text += &format!("room {room}\ndoor N{number}-S{number} {state} {from} {room}\n");
        rooms.push(room);
    }
    for thing in THINGS
        .into_iter()
        .take(6_usize.saturating_sub(declared("thing ").count()).max(3))
    {
        let (name, kind) = thing.split_once(' ').unwrap();
        text += &format!("thing {name} {} {kind}\n", rooms.choose(rng).unwrap());
    }
    text
}

const BLANK: &str = "room Hall\nstart Hall";

fn beginnings() -> [String; 3] {
    // `FOUR_KEYS` has grown from the assignment's example, by these rooms and keys.
    let added = ["Bad", "Vind", "nyckel2", "nyckel3", "nyckel4"];
    let example = FOUR_KEYS
        .lines()
        .filter(|line| !added.iter().any(|it| line.contains(it)));
    [
        BLANK.into(),
        Vec::from_iter(example).join("\n"),
        builtin::template(Lang::Sv).into(),
    ]
}

#[test]
fn a_copy_is_found_whatever_has_been_renamed_or_moved() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for beginning in beginnings() {
        for _ in 0..30 {
            let original = homework(&beginning, &mut rng);
            assert_eq!(
                remarks(&[&original, &disguised(&original)]),
                ["1", "0"],
                "{original}"
            );
        }
    }
}

#[test]
fn a_copy_is_found_with_a_little_added_or_with_an_error() {
    let original = homework(BLANK, &mut ChaCha8Rng::seed_from_u64(1));
    for more in [
        "room Ny\ndoor in-ut open Hall Ny",
        "thing sten Hall MOVE",
        "dark Ingenstans",
    ] {
        assert_eq!(
            remarks(&[&original, &format!("{original}{more}")]),
            ["1", "0"],
            "{more}"
        );
    }
}

#[test]
fn classes_that_work_alone_are_not_accused() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for beginning in beginnings() {
        let class: Vec<_> = (0..30).map(|_| homework(&beginning, &mut rng)).collect();
        assert_eq!(remarks(&class), [""; 30], "{beginning}");
    }
}

#[test]
fn worlds_too_small_or_too_plain_to_tell_apart_are_not_accused() {
    let tiny = "room Hall\nroom Kök\ndoor N-S open Hall Kök\nthing mugg Kök MOVE\nstart Hall";
    assert_eq!(remarks(&[tiny, tiny]), ["", ""]);
    let step = |it| format!("room R{it}\ndoor N-S open R{} R{it}\n", it - 1);
    let corridor = format!(
        "room R0\nstart R0\n{}",
        String::from_iter((1..20).map(step))
    );
    assert_eq!(remarks(&[&corridor, &disguised(&corridor)]), ["", ""]);
}

#[test]
fn a_world_that_everyone_was_given_is_named_before_any_classmate() {
    let template = builtin::template(Lang::Sv);
    let built_in = |name| disguised(builtin::source(name).unwrap());
    assert_eq!(
        remarks(&[
            template,
            template,
            &built_in("exempel"),
            &built_in("slottet")
        ]),
        [
            "startmallen",
            "startmallen",
            "den inbyggda världen exempel",
            "den inbyggda världen slottet"
        ]
    );
}

#[test]
fn many_doubles_are_summed_up_and_an_author_may_copy_herself() {
    assert_eq!(remarks(&[FOUR_KEYS; 5])[1], "0, 2, 3 och fler");
    assert_eq!(remarks_by(&[FOUR_KEYS; 2], Some("Alva")), ["", ""]);
}

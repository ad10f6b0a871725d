//! What good files mean.

use super::BASE;
use crate::text::{Gender, Lang, decode};
use crate::world::*;

fn world(text: &str) -> World {
    let reading = read("test", text);
    assert_eq!(reading.problems, []);
    reading.world.unwrap()
}

fn with(more: &str) -> World {
    world(&format!("{BASE}{more}"))
}

/// Everything in a world, in an order that can be compared.
fn contents(world: &World) -> String {
    let World {
        rooms,
        doors,
        things,
        rules,
        start,
        goal,
        intro,
        ..
    } = world;
    format!("{rooms:?} {doors:?} {things:?} {rules:?} {start:?} {goal:?} {intro:?}")
}

#[test]
fn the_built_in_worlds_have_no_problems() {
    for name in builtin::NAMES {
        assert!(world(builtin::source(name).unwrap()).rooms.len() >= 6);
    }
}

#[test]
fn a_door_leads_both_ways() {
    let world = with("");
    let exit = |direction: &str, to| Exit {
        direction: direction.into(),
        door: DoorId(0),
        to: RoomId(to),
    };
    assert_eq!(world.rooms[0].exits, [exit("N", 1)]);
    assert_eq!(world.rooms[1].exits, [exit("S", 0)]);
    assert_eq!(world.doors[0].state, OpenState::Locked);
    assert_eq!(world.room_named("KÖK"), Some(RoomId(1)));
}

#[test]
fn a_file_as_students_save_it_reads_like_the_clean_one() {
    let clean = format!("{BASE}describe Kök \"Här är varmt.\"\nthing nyckel Kök USE lås_upp\n");
    let saved = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace("room", "\x1b[1;32mroom\x1b[0m"),
        clean.replace('\n', "  \n"),
        clean.replace('\n', " // en kommentar\n"),
        clean.replace('\n', "// tätt intill\n"),
        clean.replace('\n', "\n\t "),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{a0}"),
        clean.replace('å', "a\u{30a}").replace('ö', "o\u{308}"),
        clean.replace('-', "–"),
        clean.replace('-', " — "),
        clean.replace('"', "”"),
        clean.replace(" \"", " “").replace('"', "”"),
        clean.replace('"', ""),
        clean
            .replace("room", "ROOM")
            .replace("locked Hall Kök", "Locked HALL kök")
            .replace("USE lås_upp", "use LÅS_UPP"),
        clean.replace("lås_upp", "lås upp"),
        clean.replace("room Kök", "\u{feff}room \u{200b}Kök"),
        format!("\u{feff}{}\u{1a}", clean.trim_end()),
    ];
    for text in saved {
        assert_eq!(
            contents(&world(&decode(text.as_bytes()))),
            contents(&world(&clean)),
            "{text:?}"
        );
    }
}

#[test]
fn statements_come_in_any_order() {
    let world = world(
        "key nyckel kista\nstart A\ncontainer kista\nthing kista A MOVE\nthing nyckel A MOVE\nroom A",
    );
    let chest = world.things[0].container.as_ref().unwrap();
    assert_eq!(
        (chest.state, &chest.lock),
        (OpenState::Locked, &Lock::Keyed(vec![ThingId(1)]))
    );
    assert!(world.things[1].cut && world.things[1].uses == [Use::Unlock]);
}

#[test]
fn odd_directions_and_doors_to_the_same_room_load() {
    let world =
        with("door N1-Ö open Hall Kök\ndoor in-ut closed Hall Hall\ndoor 1-2 open Kök Hall");
    let directions: Vec<_> = world.rooms[0]
        .exits
        .iter()
        .map(|exit| &*exit.direction)
        .collect();
    assert_eq!(directions, ["N", "N1", "in", "ut", "2"]);
}

#[test]
fn known_actions_are_understood_in_both_languages_and_without_dots() {
    let all = [
        Use::Unlock,
        Use::Chop,
        Use::Read,
        Use::Eat,
        Use::Drink,
        Use::Light,
        Use::Own("kittla".into()),
    ];
    for actions in [
        "lås_upp hugg läs ät drick tänd kittla",
        "las_upp, hugg, las, at, drick, tand, Kittla",
        "unlock chop read eat drink light kittla unlock",
    ] {
        assert_eq!(
            with(&format!("thing kniv Hall USE {actions}")).things[1].uses,
            all
        );
    }
    assert_eq!(
        with("thing x Hall USE lås").things[1].uses,
        [Use::Own("lås".into())]
    );
}

#[test]
fn a_text_loses_only_its_comment_and_its_outer_quotes() {
    for (written, meant) in [
        ("Se https://example.org // länk", "Se https://example.org"),
        ("\"a // b\" // c", "a // b"),
        ("”Det står ”hej” här.”", "Det står ”hej” här."),
        ("\"Hej\", sa hon. \"Kom in\"", "\"Hej\", sa hon. \"Kom in\""),
        ("\"Ett citat utan slut", "\"Ett citat utan slut"),
        ("ett\nintro två\nintro \"\"\nintro tre", "ett två\ntre"),
        ("pip\u{7}\u{1b}\u{202e}!", "pip!"),
    ] {
        assert_eq!(
            with(&format!("intro {written}")).intro.as_deref(),
            Some(meant)
        );
    }
}

#[test]
fn a_name_in_quotes_may_have_spaces() {
    let world = with("room ”Stora salen”\nthing \"röd bok\" stora_salen MOVE\nfood \"Röd bok\"");
    assert_eq!(world.rooms[2].noun.name(), "Stora_salen");
    assert_eq!(
        (world.things[1].noun.name(), world.things[1].room),
        ("röd_bok", RoomId(2))
    );
}

#[test]
fn namesakes_share_a_statement_unless_one_is_picked() {
    let world =
        with("thing bok Hall MOVE\nthing bok Kök MOVE\ndescribe bok Tjock.\ntext bok@kök Recept.");
    let books = &world.things[1..];
    assert!(
        books
            .iter()
            .all(|book| &*book.description.versions()[0].text == "Tjock.")
    );
    assert_eq!(
        [0, 1].map(|it| books[it].text.current(|_| true).cloned()),
        [None, Some("Recept.".into())]
    );
    assert_eq!(books[1].uses, [Use::Read]);
}

#[test]
fn details_reach_the_world() {
    let world = with(
        "language en\ndark Kök\ncode Kök S 1234\nsturdy Hall N\nnoun låda ett\ncontainer låda open
        thing mynt Hall MOVE\ninside mynt låda\nthing ring Hall MOVE\nhidden ring mynt
        thing nål Kök MOVE\nhidden nål\nlamp nål\ngoal Kök ring ring",
    );
    assert_eq!(world.lang, Lang::En);
    assert!(world.rooms[1].dark && world.doors[0].sturdy);
    assert_eq!(world.doors[0].lock, Lock::Code("1234".into()));
    assert_eq!(world.things[0].noun.gender(), Gender::Ett);
    assert_eq!(world.things[1].inside, Some(ThingId(0)));
    assert_eq!(world.things[2].hidden, Some(Hiding::Behind(ThingId(1))));
    assert_eq!(world.things[3].hidden, Some(Hiding::InRoom));
    assert_eq!(world.things[3].uses, [Use::Light]);
    assert_eq!(world.goal.unwrap().things, [ThingId(2)]);
}

#[test]
fn a_rule_has_its_conditions_and_effects() {
    let world = with("thing stav Hall MOVE\nthing hatt Hall MOVE\nthing kanin Hall MOVE\ncontainer låda\ndark Kök
        action Vifta stav wins moves Kök meanwhile Kök players 2 after Klar on låda in Hall needs hatt opens Hall N opens låda reveals kanin consumes hatt sets klar lights Kök ”Poff!”");
    let rule = &world.rules[0];
    assert_eq!(rule.verbs(), ["vifta".into()]);
    assert_eq!(
        (rule.subject, rule.text.as_deref()),
        (ThingId(1), Some("Poff!"))
    );
    let conditions = [
        Condition::Subject(ThingId(1)),
        Condition::In(RoomId(0)),
        Condition::On(ThingId(0)),
        Condition::Needs(ThingId(2)),
        Condition::After(FlagId(0)),
        Condition::Players(2),
        Condition::Meanwhile(RoomId(1)),
    ];
    assert_eq!(rule.when, conditions);
    let effects = [
        Effect::Open(Gate::Door(DoorId(0))),
        Effect::Open(Gate::Container(ThingId(0))),
        Effect::Reveal(ThingId(3)),
        Effect::UseUp(ThingId(2)),
        Effect::Set(FlagId(0)),
        Effect::Light(RoomId(1)),
        Effect::Move(RoomId(1)),
        Effect::Win,
    ];
    assert_eq!(rule.then, effects);
    assert_eq!(world.things[3].hidden, Some(Hiding::UntilRevealed));
}

#[test]
fn a_keyword_is_a_direction_where_the_room_has_such_a_door() {
    for direction in ["in", "wins", "after"] {
        for rest in ["", "\"text\"", "in Hall", "players 2"] {
            let world = with(&format!(
                "door {direction}-ut locked Hall Kök\naction knacka låda opens Hall {direction} {rest}"
            ));
            assert_eq!(world.rules[0].then, [Effect::Open(Gate::Door(DoorId(1)))]);
        }
    }
}

#[test]
fn a_thing_wins_over_a_new_keyword_in_a_list_of_things() {
    let world = with(
        "thing lights Hall MOVE\nthing wins Hall MOVE\nthing sets Hall MOVE
        action släck lights needs sets lights wins consumes låda wins \"Klick.\"",
    );
    let rule = &world.rules[0];
    assert_eq!(rule.when.len(), 4);
    assert_eq!(rule.then, [0, 2].map(|it| Effect::UseUp(ThingId(it))));
}

#[test]
fn a_quoted_field_is_a_name_while_a_clause_lacks_its_argument() {
    let world = with(
        "thing \"red card\" Hall MOVE\nthing red_slot Hall CONSTANT\nroom \"Stora salen\"
        action post \"red card\" needs låda on \"red slot\" moves ”Stora salen” \"Clunk.\"
        action visa låda needs \"red card\" \"red slot\"",
    );
    let [first, second] = &world.rules[..] else {
        panic!()
    };
    assert_eq!(
        (first.subject, first.target()),
        (ThingId(1), Some(ThingId(2)))
    );
    assert_eq!(
        (first.destination(), first.text.as_deref()),
        (Some(RoomId(2)), Some("Clunk."))
    );
    assert_eq!(
        (second.when.len(), second.text.as_deref()),
        (2, Some("red slot"))
    );
}

#[test]
fn an_action_may_answer_to_several_verbs() {
    let world = with("action vrid/Snurra/vrid låda opens Hall N\nthing fjäder Hall USE kittla ät");
    assert_eq!(
        world.own_verbs.all(),
        ["kittla".into(), "snurra".into(), "vrid".into()]
    );
    assert_eq!(world.rules.len(), 1);
    assert_eq!(world.rules[0].verbs(), ["vrid".into(), "snurra".into()]);
}

#[test]
fn a_question_has_one_text_or_two() {
    for (written, question, reply) in [
        (r#""Vem?""#, "Vem?", None),
        (r#"”Vem?”  ”Rätt.” // lätt"#, "Vem?", Some("Rätt.")),
        (
            r#""Vem skrev "Hemsöborna"?" "Ja, "han".""#,
            r#"Vem skrev "Hemsöborna"?"#,
            Some(r#"Ja, "han"."#),
        ),
        (r#""Säg ”a” ”b”" "Bra.""#, "Säg ”a” ”b”", Some("Bra.")),
    ] {
        let world = with(&format!("question låda ANSWER Gustav_Vasa/3,14 {written}"));
        let rule = &world.rules[0];
        assert_eq!(rule.answers(), ["Gustav Vasa".into(), "3,14".into()]);
        assert_eq!(
            (&**rule.question().unwrap(), rule.text.as_deref()),
            (question, reply)
        );
    }
}

#[test]
fn lines_with_one_flag_join_and_the_last_flag_in_the_file_wins() {
    let world = with(
        "after a describe Hall Ett\nafter A describe hall två.\ndescribe Hall Noll.
        after b describe Hall Tre.\nafter c describe Hall \"\"\naction dra låda sets a b c",
    );
    let text = |set: &[usize]| {
        world.rooms[0]
            .description
            .current(|it| set.contains(&it.0))
            .map(|it| &**it)
    };
    assert_eq!(
        [text(&[]), text(&[0]), text(&[0, 1]), text(&[1, 2])],
        [Some("Noll."), Some("Ett två."), Some("Tre."), None]
    );
}

#[test]
fn a_rule_keeps_its_key_whatever_is_written_above_it() {
    let rule = "question låda answer ja \"Är det så?\"";
    let above = "thing stol Hall MOVE\nquestion låda answer ja \"Eller så?\"\naction ja låda";
    let [alone, last] =
        [rule.to_owned(), format!("{above}\n{rule}")].map(|it| with(&it).rules.pop().unwrap().key);
    assert_eq!(alone, last);
}

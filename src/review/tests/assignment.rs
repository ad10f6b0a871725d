//! What counts toward the assignment.

use super::{FOUR_KEYS, review};
use crate::review::Requirement;
use crate::text::Lang;

fn requirement(text: &str, name: &str) -> Requirement {
    let mut all = review(text).requirements.into_iter();
    all.find(|it| it.name == name).expect(text)
}

#[test]
fn own_commands_are_those_that_a_player_can_come_to_use() {
    // Lines to add, the own commands, and those of them that change the world.
    let cases = [
        ("", "", ""),
        ("thing bok Kök USE läs, bränn", "bränn läs", ""),
        (
            "thing bok Kök USE läs\nthing lapp Kök MOVE\ntext lapp Hej",
            "läs",
            "",
        ),
        ("thing bok Kök USE läs Koden är hemlig", "läs", ""),
        ("thing Dr: Kök USE vrid snurra", "snurra vrid", ""),
        ("thing sko Kök USE gå ta släpp", "", ""),
        ("food timglas\ndrink timglas", "drick ät", ""),
        ("thing yxa Kök USE hugg", "hugg", "hugg"),
        ("lamp timglas\ndark Vind", "tänd", "tänd"),
        ("code Sovrum upp 1234", "ange", "ange"),
        ("container låda\ninside timglas låda", "öppna", "öppna"),
        ("container låda open", "", ""),
        ("container låda\nbolted låda", "", ""),
        ("hidden timglas", "undersök", "undersök"),
        ("describe timglas Sanden rinner.", "undersök", ""),
        ("action vänd/vrid timglas \"Sanden rinner.\"", "vänd", ""),
        ("action vänd timglas opens Sovrum upp", "vänd", "vänd"),
        ("action vänd timglas after aldrig opens Sovrum upp", "", ""),
        ("person katt Hall\ntopic katt hej \"Mjau.\"", "fråga", ""),
        ("question låda answer ja wins \"Nå?\"", "svara", "svara"),
        ("room Ö\nthing yxa Ö USE hugg", "", ""),
        ("thing yxa Vind USE hugg\ndark Vind", "", ""),
        (
            "language en\nthing book Kök USE read\nhidden book",
            "examine read",
            "examine",
        ),
    ];
    for (more, own, changing) in cases {
        let text = format!("{FOUR_KEYS}{more}");
        let verbs = |name| requirement(&text, name).commands.join(" ");
        assert_eq!(
            [verbs("own_commands"), verbs("changing_commands")],
            [own, changing],
            "{more}"
        );
    }
}

#[test]
fn an_axe_with_nothing_to_chop_changes_nothing() {
    let text = "room A\nroom B\nstart A\nthing yxa A USE hugg\ndoor N-S closed A B\nsturdy A N";
    assert_eq!(requirement(text, "changing_commands").found, 0);
}

#[test]
fn a_thing_that_is_cut_for_a_lock_is_a_key() {
    let text = "room A\nroom B\nstart A\nthing kort A MOVE\ndoor N-S locked A B";
    assert_eq!(requirement(text, "keys").found, 0);
    assert_eq!(
        requirement(&format!("{text}\nkey kort A N"), "keys").found,
        1
    );
}

#[test]
fn a_thing_that_can_be_carried_and_used_is_a_use_thing() {
    for (more, count) in [
        ("", 4),
        ("text timglas Hej", 5),
        ("action vänd timglas", 5),
        ("text låda Hej", 4),
    ] {
        assert_eq!(
            requirement(&format!("{FOUR_KEYS}{more}"), "use_things").found,
            count,
            "{more}"
        );
    }
}

#[test]
fn the_checklist_tells_what_is_missing() {
    let text = format!("{FOUR_KEYS}food timglas").replace("door V-Ö closed Hall Bad", "");
    let line = |name| requirement(&text, name).describe(Lang::Sv);
    assert_eq!(
        line("rooms"),
        "rum: 5 (minst 6); 1 till finns i filen, men går inte att nå"
    );
    assert_eq!(line("use_things"), "USE-saker: 5 (minst 4)");
    assert!(line("own_commands").starts_with("egna kommandon: 1 (minst 3): ät; ge sakerna fler"));
}

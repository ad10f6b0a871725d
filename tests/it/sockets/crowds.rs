//! A room holds any number of people, all from one address, and stays readable.

use super::server;

#[test]
fn twenty_are_named_and_the_rest_counted() {
    let server = server();
    let (mut anna, mut bo) = (server.login("Anna"), server.login_json("Bo"));
    let _crowd: Vec<_> = (0..24).map(|n| server.login(&format!("Elev{n}"))).collect();
    anna.ask("");
    let seen = anna.ask("visa");
    assert_eq!(
        seen.matches("Elev").count() + seen.matches("Bo").count(),
        20
    );
    assert!(seen.ends_with("och 5 till"), "{seen}");
    let room = &bo.ask("visa")["room"];
    assert_eq!(room["players"].as_array().unwrap().len(), 20);
    assert_eq!(room["player_count"], 25);
}

#[test]
fn comings_and_goings_are_told_up_to_ten_in_text_and_fifty_in_json() {
    let server = server();
    let (mut anna, mut bo) = (server.login("Anna"), server.login_json("Bo"));
    let mut crowd = Vec::new();
    for people in 3..=52 {
        let name = format!("Elev{people}");
        let mut pupil = server.login(&name);
        // What counts is how many are in the room afterwards.
        for (line, present) in [("", people), ("gå N", people - 1), ("gå S", people)] {
            pupil.ask(line);
            let in_text = anna.ask("").contains(&name);
            let in_json = !bo.events().is_empty();
            let expected = (present <= 10, present <= 50);
            assert_eq!((in_text, in_json), expected, "{name}: {line}");
        }
        crowd.push(pupil);
    }
}

#[test]
fn in_a_busy_house_people_get_a_summary_and_programs_every_event() {
    let server = server();
    let mut crowd: Vec<_> = (0..12).map(|n| server.login(&format!("Elev{n}"))).collect();
    let (mut anna, mut bo) = (server.login("Anna"), server.login_json("Bo"));
    bo.ask("gå N");
    anna.ask("gå N");
    bo.events();
    for pupil in &mut crowd[..8] {
        pupil.ask("gå N");
    }
    for pupil in &mut crowd[1..5] {
        pupil.ask("gå S");
    }
    assert_eq!(bo.events().len(), 12);
    let seen = anna.ask("");
    assert_eq!(
        Vec::from_iter(seen.trim().lines()),
        [
            "Elev0 kommer söderifrån.",
            "Elev1 kommer söderifrån.",
            "Elev5, Elev6 och Elev7 kom hit. Elev1 gick sin väg. 3 personer gick förbi."
        ]
    );
}

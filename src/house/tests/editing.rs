//! A house follows its world file, and keeps what players did.

use super::*;
use crate::house::{Audience, Event};
use crate::world::OpenState;

const BEFORE: &str = "
room Hall\nroom Kök\nroom Vind\nstart Hall\ngoal Vind
door N-S closed Hall Kök\ndoor upp-ner locked Hall Vind
thing nyckel Hall USE lås_upp\nthing bok Hall MOVE";

/// Anna has the key, has opened the door to the north, and stands in the kitchen.
fn played() -> House {
    let mut house = entered(&world(BEFORE));
    let key = house.world.thing_ids().next().unwrap();
    for action in [
        Action::Take(key),
        Action::Open(Opening::Door(0)),
        Action::Go(0),
    ] {
        house.perform(ANNA, action, NOW).unwrap();
    }
    house
}

fn holding(house: &House) -> Vec<String> {
    house
        .holding(ANNA)
        .iter()
        .map(|it| it.name().to_owned())
        .collect()
}

#[test]
fn what_was_touched_is_kept_and_the_rest_follows_the_file() {
    let mut house = played();
    house.adopt_edit(
        &House::new(world(
            "
        room Vind\nroom kök\nroom Hall\nstart Hall\ngoal Vind
        door upp-ner open Hall Vind\ndoor S-N locked Kök Hall
        thing bok Kök MOVE\nthing nyckel Vind USE lås_upp",
        )),
        NOW,
    );
    let doors: Vec<_> = house
        .world
        .door_ids()
        .map(|door| house.door_state(door))
        .collect();
    assert_eq!(doors, [OpenState::Open, OpenState::Open]);
    let view = house.view(ANNA).unwrap();
    assert_eq!((view.name.name(), view.things[0].name()), ("kök", "bok"));
    assert_eq!(holding(&house), ["nyckel"]);
}

#[test]
fn someone_in_a_room_that_is_gone_goes_to_the_start_and_is_told() {
    let mut house = played();
    let outcome = house.adopt_edit(&House::new(world(&BEFORE.replace("Kök", "Bod"))), NOW);
    let told = outcome
        .notices
        .iter()
        .find(|it| it.audience == Audience::Player(ANNA))
        .unwrap();
    assert!(matches!(&told.event, Event::RoomRemoved(view) if view.name.name() == "Hall"));
    assert_eq!(holding(&house), ["nyckel"]);
}

#[test]
fn a_thing_left_in_a_room_that_is_gone_is_in_the_start_room() {
    let mut house = played();
    house.leave(ANNA, NOW);
    let mut house = House::new(world(&BEFORE.replace("Kök", "Bod")))
        .restored(&house.records(), Vec::<(_, _, &str)>::new());
    house.enter(ANNA, name(ANNA), None, NOW);
    assert_eq!(house.view(ANNA).unwrap().things.len(), 2);
}

#[test]
fn a_door_that_a_player_locked_is_unlocked_when_its_key_is_edited_away() {
    let mut house = played();
    let what = Opening::Door(0);
    house.perform(ANNA, Action::Close(what), NOW).unwrap();
    house
        .perform(ANNA, Action::Lock { what, key: None }, NOW)
        .unwrap();
    let state = |house: &House| house.view(ANNA).unwrap().doors[0].state;
    house.adopt_edit(&House::new(world(BEFORE)), NOW);
    assert_eq!(state(&house), OpenState::Locked);
    house.adopt_edit(
        &House::new(world(&BEFORE.replace("USE lås_upp", "MOVE"))),
        NOW,
    );
    assert_eq!(state(&house), OpenState::Closed);
}

#[test]
fn what_a_rule_used_up_is_back_when_the_rule_is_given_more_to_do() {
    let text = format!("{BEFORE}\naction kasta bok consumes bok");
    let mut house = entered(&world(&text));
    let tool = house.world.thing_ids().nth(1);
    house
        .perform(ANNA, Action::Take(tool.unwrap()), NOW)
        .unwrap();
    house
        .perform(
            ANNA,
            Action::Own {
                verb: "kasta".into(),
                tool,
                target: None,
            },
            NOW,
        )
        .unwrap();
    house.adopt_edit(&House::new(world(&text)), NOW);
    assert_eq!(house.view(ANNA).unwrap().things.len(), 1);
    house.adopt_edit(&House::new(world(&format!("{text} opens Hall upp"))), NOW);
    assert_eq!(house.view(ANNA).unwrap().things.len(), 2);
}

#[test]
fn a_look_names_twenty_of_a_crowd_and_counts_them_all() {
    let mut house = entered(&world(BEFORE));
    for who in (1..=500).map(PlayerId) {
        house.enter(who, name(who), None, NOW);
    }
    let view = house.view(ANNA).unwrap();
    assert_eq!((view.players.len(), view.player_count), (20, 500));
    assert!(!view.players.contains(&name(ANNA)));
}

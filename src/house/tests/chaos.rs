//! Random players are let loose on random worlds.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::search::brute_force;
use super::*;
use crate::house::{Record, ThingPlace};

const PLAYERS: u32 = 3;

pub(super) struct Class {
    pub(super) house: House,
    rng: ChaCha8Rng,
    now: Moment,
    /// What a store would hold, by key.
    stored: BTreeMap<String, Record>,
}

impl Class {
    pub(super) fn new(world: &Arc<World>, seed: u64) -> Self {
        Self {
            house: entered(world),
            rng: ChaCha8Rng::seed_from_u64(seed),
            now: NOW,
            stored: BTreeMap::new(),
        }
    }

    /// The house as `ANNA` finds it when she comes in anew, after the class has had its way with it.
    pub(super) fn wreck(mut self, turns: usize) -> House {
        self.run_riot(turns);
        self.give_up();
        self.house.leave(ANNA, self.now);
        // To be won a second time is as good a test as the first.
        self.house.story.timeline.won = None;
        self.house.undo_unfinished_rules();
        self.house.revive_needed();
        self.house.enter(ANNA, name(ANNA), None, self.now);
        self.house
    }

    pub(super) fn run_riot(&mut self, turns: usize) {
        for _ in 0..turns {
            self.turn();
        }
    }

    fn turn(&mut self) {
        let who = PlayerId(self.rng.random_range(0..PLAYERS));
        self.now = self.now + Duration::from_secs(10);
        let (house, now) = (&mut self.house, self.now);
        house.tick(now);
        match self.rng.random_range(0..100) {
            _ if house.room_of(who).is_none() => _ = house.enter(who, name(who), None, now),
            0..2 => _ = house.leave(who, now),
            2..6 => _ = house.set_presence(who, Presence::Idle, now),
            6..8 => _ = house.set_presence(who, Presence::Away, now),
            roll => {
                house.set_presence(who, Presence::Active, now);
                let choices = if roll < 50 {
                    harmful_actions(house, who)
                } else {
                    helpful_actions(house, who)
                };
                let mut tried = choices.sample(&mut self.rng, 12);
                tried.any(|action| house.perform(who, action.clone(), now).is_ok());
            }
        }
    }

    fn store_changes(&mut self) {
        let changes = self.house.changes();
        self.house.commit();
        for record in changes {
            match key(&record) {
                Some(key) => _ = self.stored.insert(key, record),
                None => self.stored.clear(),
            }
        }
    }

    /// Everyone goes idle where they stand, or is cut off until their time runs out.
    pub(super) fn give_up(&mut self) {
        for who in (0..PLAYERS).map(PlayerId) {
            match self.house.occupants.get(&who).map(|it| it.presence) {
                Some(Presence::Away) => self.house.leave(who, self.now),
                _ => self.house.set_presence(who, Presence::Idle, self.now),
            };
        }
    }
}

fn key(record: &Record) -> Option<String> {
    Some(match record {
        Record::Reset => return None,
        Record::Story { .. } => "story".into(),
        Record::Visited { room } => format!("room {room}"),
        Record::Door { door, .. } => format!("{door:?}"),
        Record::Thing { thing, .. } => format!("{thing:?}"),
        Record::Rule { rule, .. } => format!("{rule:?}"),
        Record::Action { action, .. } => format!("{action:?}"),
        Record::Flag { .. } | Record::Lit { .. } | Record::Answered { .. } => format!("{record:?}"),
        Record::QuestionPut { player, room, .. } => format!("{player:?} {room}"),
        Record::Breakthrough { slot, .. } => format!("slot {slot}"),
        Record::Deeds { player, .. } => format!("{player:?}"),
    })
}

fn by_key(records: Vec<Record>) -> BTreeMap<String, Record> {
    records
        .into_iter()
        .map(|record| (key(&record).unwrap(), record))
        .collect()
}

fn assert_each_thing_has_one_place(house: &House) {
    let world = house.world();
    let in_rooms = world.room_ids().flat_map(|it| {
        house
            .room(it)
            .things
            .iter()
            .map(move |&thing| (thing, ThingPlace::Room(it)))
    });
    let inside = world.thing_ids().flat_map(|it| {
        house
            .thing(it)
            .contents
            .iter()
            .map(move |&thing| (thing, ThingPlace::Inside(it)))
    });
    let held = house.occupants.keys().flat_map(|&who| {
        house
            .held_by(who)
            .map(move |thing| (thing, ThingPlace::Held(who)))
    });
    let mut listed: Vec<_> = in_rooms.chain(inside).chain(held).collect();
    listed.sort_by_key(|&(thing, _)| thing);
    let placed = world
        .thing_ids()
        .map(|thing| (thing, house.place_of(thing)));
    assert_eq!(
        listed,
        placed
            .filter(|it| !matches!(it.1, ThingPlace::Gone { .. }))
            .collect::<Vec<_>>()
    );
    assert!(
        listed
            .iter()
            .all(|&(thing, _)| house.room_with(thing).is_some())
    );
    for room in world.room_ids() {
        let holders = house
            .occupants
            .iter()
            .filter(|(_, it)| it.room == room && !it.holding.is_empty());
        assert_eq!(
            house.room(room).holders,
            holders.map(|(&who, _)| who).collect::<BTreeSet<_>>()
        );
    }
}

#[test]
fn whatever_a_class_has_done_a_latecomer_can_win() {
    let mut winnable = 0;
    for seed in seeds(0, 150) {
        let text = random_world(seed, 4);
        let world = world(&text);
        if brute_force(entered(&world), helpful_actions, 300) == Some(true) {
            let house = Class::new(&world, seed).wreck(100);
            // A search that gives up has shown nothing, so only a win will do.
            assert_eq!(
                brute_force(house, helpful_actions, 3000),
                Some(true),
                "seed {seed}\n{text}"
            );
            winnable += 1;
        }
    }
    assert!(winnable > 40);
}

#[test]
fn each_thing_is_in_one_place_and_the_changes_add_up_to_the_house() {
    for seed in seeds(0, 40) {
        let world = world(&random_world(seed, 6));
        let mut class = Class::new(&world, seed);
        for turn in 0..100 {
            class.turn();
            if turn == 20 && seed % 2 == 0 {
                class.house.reset(class.now);
            }
            class.store_changes();
            assert_each_thing_has_one_place(&class.house);
        }
        let Class { house, stored, .. } = class;
        assert_eq!(stored, by_key(house.records()), "seed {seed}");
        let seats = house
            .occupants
            .iter()
            .map(|(&who, it)| (who, it.name.clone(), house.room_key(it.room)));
        let restored = house.restored(&Vec::from_iter(stored.values().cloned()), seats.collect());
        assert_eq!(stored, by_key(restored.records()), "seed {seed}");
        assert_eq!(restored.changes(), [], "seed {seed}");
        assert_each_thing_has_one_place(&restored);
    }
}

#[test]
fn a_refusal_or_a_look_changes_nothing() {
    for seed in seeds(0, 60) {
        let mut class = Class::new(&world(&random_world(seed, 6)), seed);
        class.run_riot(40);
        let mut house = class.house;
        house.enter(ANNA, name(ANNA), None, NOW);
        house.commit();
        let asking: Vec<_> = house
            .world
            .thing_ids()
            .map(Action::Locate)
            .chain([Action::Look, Action::Inventory])
            .collect();
        for action in asking
            .iter()
            .cloned()
            .chain(helpful_actions(&house, ANNA))
            .chain(harmful_actions(&house, ANNA))
        {
            let mut tried = house.clone();
            if tried.perform(ANNA, action.clone(), NOW).is_err() || asking.contains(&action) {
                assert_eq!(tried.changes(), [], "seed {seed}: {action:?}");
                assert_eq!(tried.room_of(ANNA), house.room_of(ANNA));
            }
        }
    }
}

#[test]
fn a_house_can_follow_an_edit_into_any_other_world() {
    for seed in seeds(0, 80) {
        let mut class = Class::new(&world(&random_world(seed, 5)), seed);
        class.run_riot(60);
        let people: Vec<_> = class.house.people().collect();
        class
            .house
            .adopt_edit(&House::new(world(&random_world(seed + 1, 5))), class.now);
        assert_eq!(class.house.people().collect::<Vec<_>>(), people);
        assert_each_thing_has_one_place(&class.house);
        class.run_riot(20);
        class.store_changes();
        assert_eq!(class.stored, by_key(class.house.records()), "seed {seed}");
    }
}

/// All of a house but what is only a cache or a counter.
fn picture(house: &House) -> String {
    let mut house = house.clone();
    house.forget_walkable();
    let House {
        rooms,
        doors,
        things,
        rules_done,
        marks,
        questions_put,
        arrangements,
        occupants,
        lit,
        strays,
        returning,
        story,
        ..
    } = &house;
    format!(
        "{rooms:?} {doors:?} {things:?} {rules_done:?} {marks:?} {questions_put:?} {arrangements:?} {occupants:?} {lit:?} {strays:?} {returning:?} {story:?}"
    )
}

#[test]
fn whatever_has_happened_since_a_commit_can_be_taken_back() {
    for seed in seeds(0, 60) {
        let mut class = Class::new(&world(&random_world(seed, 6)), seed);
        for round in 0..12 {
            class.run_riot(6);
            class.house.commit();
            let before = picture(&class.house);
            class.run_riot(round);
            match round % 4 {
                1 => _ = class.house.reset(class.now),
                2 => {
                    _ = class
                        .house
                        .adopt_edit(&House::new(world(&random_world(seed + 1, 5))), class.now)
                }
                _ => class.house.forget(&name(ANNA)),
            }
            class.run_riot(round);
            class.house.roll_back();
            assert_eq!(picture(&class.house), before, "seed {seed}, round {round}");
            assert_eq!(class.house.changes(), []);
        }
    }
}

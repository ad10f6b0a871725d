//! Seeded tests of the rules as a whole. Their sentences are tested in `tests/transcripts/house`.

mod chaos;
mod editing;
mod hinting;
mod proving;
mod random;
mod search;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use self::hinting::can_be_won_without_answers;
pub(crate) use self::random::{random_world, tangled_world};
use super::{Action, House, Opening, Presence, Refusal, Subject};
use crate::base::{Moment, PlayerId};
use crate::text::{Lang, Name};
use crate::world::{self, ThingId, Use, World};

const NOW: Moment = Moment::from_millis(0);
const ANNA: PlayerId = PlayerId(0);

/// The seeds of one of several tests that share the work. `HUSET_TEST_SCALE=100` tries 100 times as many.
pub(crate) fn seeds(share: u64, count: u64) -> Range<u64> {
    let scale = std::env::var("HUSET_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    share * count * scale..(share + 1) * count * scale
}

pub(crate) fn world(text: &str) -> Arc<World> {
    let reading = world::read("test", text);
    let problems: Vec<_> = reading
        .problems
        .iter()
        .map(|it| (it.line, it.message(Lang::En)))
        .collect();
    Arc::new(
        reading
            .world
            .unwrap_or_else(|| panic!("{text}\n{problems:?}")),
    )
}

fn name(who: PlayerId) -> Name {
    Name::new(&format!("Elev{}", who.0)).unwrap()
}

/// A new house with `ANNA` in it.
fn entered(world: &Arc<World>) -> House {
    let mut house = House::new(world.clone());
    house.enter(ANNA, name(ANNA), None, NOW);
    house
}

/// Every action that opens, finds or fetches something, whether or not the house will allow it.
fn helpful_actions(house: &House, who: PlayerId) -> Vec<Action> {
    let mut actions = vec![
        Action::Home,
        Action::Examine(Subject::Room),
        Action::Enter {
            code: random::CODE.into(),
            at: None,
        },
    ];
    for what in openings(house, who) {
        actions.extend([
            Action::Open(what),
            Action::Unlock { what, key: None },
            Action::Chop { what, tool: None },
        ]);
        if let Opening::Door(way) = what {
            actions.push(Action::Go(way));
        }
    }
    actions.extend(house.world.room_ids().map(Action::GoTo));
    actions.extend(random::ANSWERS.map(|it| Action::Answer(it.into())));
    let things = house.in_sight(who);
    for &thing in &things {
        if house.can_be_talked_to(thing) {
            actions.extend(random::TOPICS.map(|topic| Action::Talk {
                to: thing,
                about: topic.split('_').map(Arc::from).collect(),
            }));
        }
        actions.extend([
            Action::Take(thing),
            Action::Examine(Subject::Thing(thing)),
            Action::Light(thing),
        ]);
        for verb in own_verbs(house, thing) {
            let targets = things.iter().copied().map(Some).chain([None]);
            actions.extend(targets.map(|target| Action::Own {
                verb: verb.clone(),
                tool: Some(thing),
                target,
            }));
        }
    }
    actions
        .into_iter()
        .map(|it| house.as_typed(who, it))
        .collect()
}

/// Every action that shuts, hides or gets rid of something, or that meddles with other players.
fn harmful_actions(house: &House, who: PlayerId) -> Vec<Action> {
    let mut actions = Vec::from_iter(house.held_by_others(who).map(Action::AskFor));
    let others = house.people().filter(|&other| other != who);
    actions.extend(others.map(|other| Action::Follow(Some(other))));
    for what in openings(house, who) {
        actions.extend([Action::Close(what), Action::Lock { what, key: None }]);
        if let Opening::Thing(into) = what {
            actions.extend(house.held_by(who).map(|thing| Action::Put { thing, into }));
        }
    }
    for thing in house.in_sight(who) {
        actions.extend([
            Action::Drop(thing),
            Action::Eat(thing),
            Action::Drink(thing),
            Action::Douse(thing),
        ]);
        actions.extend(house.people().map(|to| Action::Give { thing, to }));
    }
    actions
}

fn openings(house: &House, who: PlayerId) -> Vec<Opening> {
    let doors = 0..house.world[house.room_of(who).unwrap()].exits.len();
    let containers = house
        .in_sight(who)
        .into_iter()
        .filter(|&it| house.container_state(it).is_some());
    doors
        .map(Opening::Door)
        .chain(containers.map(Opening::Thing))
        .collect()
}

fn own_verbs(house: &House, thing: ThingId) -> impl Iterator<Item = &Arc<str>> {
    house.world[thing].uses.iter().filter_map(|it| match it {
        Use::Own(verb) => Some(verb),
        _ => None,
    })
}

//! What has changed since the last commit: to be stored or, if that fails, taken back.
//!
//! A part is noted just before it first changes, together with how it was. So both storing and
//! taking back cost about what the change did, however large the house.

use std::collections::{BTreeMap, BTreeSet};

use super::breakthroughs::Entry;
use super::state::{Mark, ThingState, set_member};
use super::story::Timeline;
use super::{Arrangements, Deeds, House, Presence, Record};
use crate::base::{PlayerId, restore_entries};
use crate::text::Name;
use crate::world::{DoorId, OpenState, RoomId, RuleId, ThingId};

/// Each changed part as it was before. It never outgrows the house, committed or not.
#[derive(Clone, Debug, Default)]
pub(super) struct Changes {
    timeline: Option<Timeline>,
    visited: Vec<RoomId>,
    doors: BTreeMap<DoorId, Option<OpenState>>,
    /// With whether it was lit.
    things: BTreeMap<ThingId, (ThingState, bool)>,
    rules: BTreeMap<RuleId, Option<u64>>,
    /// With whether it was there.
    marks: BTreeMap<Mark, bool>,
    questions_put: BTreeMap<(Name, RoomId), Option<RuleId>>,
    /// Taken back, but never stored.
    arrangements: Option<Arrangements>,
    breakthroughs: BTreeMap<u64, Option<Entry>>,
    deeds: BTreeMap<Name, Option<Deeds>>,
    /// `None` for one who was not in the house. These are taken back, but not stored from here.
    occupants: BTreeMap<PlayerId, Option<(Name, RoomId, Presence)>>,
    /// The whole house, if it has started anew or followed an edit.
    replaced: Option<Box<House>>,
    /// All of the house must be stored again.
    everything: bool,
    /// What is stored was written for an earlier version of the world. That can be worked out
    /// again at any time, so the rewriting waits for a change to go with.
    outdated: bool,
    /// What is stored names some rule by an earlier key, which one more edit could put out of reach.
    has_new_keys: bool,
    /// Goes up whenever a door, a thing, a rule or a mark changes.
    pub(super) count: u64,
}

impl Changes {
    fn needs_storing(&self) -> bool {
        let is_untouched = self.timeline.is_none()
            && self.visited.is_empty()
            && self.doors.is_empty()
            && self.things.is_empty()
            && self.rules.is_empty()
            && self.marks.is_empty()
            && self.questions_put.is_empty()
            && self.breakthroughs.is_empty()
            && self.deeds.is_empty();
        self.everything || self.has_new_keys || !is_untouched
    }
}

impl House {
    /// The records that bring a store up to date, in the order to apply them.
    pub(crate) fn changes(&self) -> Vec<Record> {
        let changes = &self.changes;
        if changes.needs_storing()
            && (changes.everything || changes.outdated || changes.has_new_keys)
        {
            return [Record::Reset].into_iter().chain(self.records()).collect();
        }
        changes
            .timeline
            .map(|_| self.story_record())
            .into_iter()
            .chain(changes.visited.iter().map(|&it| self.room_record(it)))
            .chain(changes.doors.keys().map(|&it| self.door_record(it)))
            .chain(changes.things.keys().map(|&it| self.thing_record(it)))
            .chain(changes.rules.keys().map(|&it| self.rule_record(it)))
            .chain(changes.marks.keys().map(|it| self.mark_record(it)))
            .chain(
                changes
                    .questions_put
                    .keys()
                    .map(|it| self.question_record(it)),
            )
            .chain(changes.deeds.keys().map(|it| self.deeds_record(it)))
            .chain(
                changes
                    .breakthroughs
                    .keys()
                    .map(|&it| self.breakthrough_record(it)),
            )
            .flatten()
            .collect()
    }

    /// The changes are stored, and can no longer be taken back.
    pub(crate) fn commit(&mut self) {
        self.forget_changes(self.changes.outdated && !self.changes.needs_storing());
    }

    /// Keeps the changes without storing them now. They go with the next change instead, or with
    /// the next commit if rules have new keys.
    pub(crate) fn postpone_storing(&mut self) {
        let has_new_keys = self.has_new_keys();
        self.forget_changes(self.changes.outdated || self.changes.needs_storing());
        self.changes.has_new_keys = has_new_keys;
    }

    pub(crate) fn has_new_keys(&self) -> bool {
        self.changes.has_new_keys
    }

    pub(super) fn note_new_keys(&mut self) {
        self.changes.has_new_keys = true;
    }

    pub(super) fn forget_changes(&mut self, outdated: bool) {
        self.changes = Changes {
            outdated,
            ..Changes::default()
        };
    }

    /// Makes the house as it was at the last commit.
    pub(crate) fn roll_back(&mut self) {
        if let Some(earlier) = self.changes.replaced.take() {
            *self = *earlier;
        }
        let before = std::mem::take(&mut self.changes);
        // Things are lifted out first, since those who hold them may be about to go.
        before.things.keys().for_each(|&thing| self.unlist(thing));
        for (who, occupant) in before.occupants {
            self.put_back(who, occupant);
        }
        for (thing, (mut state, lit)) in before.things {
            let current = &mut self.things[thing.index()];
            state.contents = std::mem::take(&mut current.contents);
            *current = state;
            set_member(&mut self.lit, thing, lit);
            self.list(thing);
        }
        if !before.doors.is_empty() {
            self.forget_walkable();
        }
        for (door, state) in before.doors {
            self.doors[door.index()] = state;
        }
        for room in before.visited {
            self.room_mut(room).visited = false;
            self.story.rooms_visited -= 1;
        }
        restore_entries(&mut self.rules_done, before.rules);
        for (mark, was_there) in before.marks {
            set_member(&mut self.marks, mark, was_there);
        }
        restore_entries(&mut self.questions_put, before.questions_put);
        if let Some(arrangements) = before.arrangements {
            self.arrangements = arrangements;
        }
        restore_entries(&mut self.story.latest, before.breakthroughs);
        restore_entries(&mut self.story.deeds, before.deeds);
        self.story.timeline = before.timeline.unwrap_or(self.story.timeline);
        self.forget_changes(before.outdated);
    }

    fn put_back(&mut self, who: PlayerId, before: Option<(Name, RoomId, Presence)>) {
        let Some((name, room, presence)) = before else {
            self.write_presence(who, Presence::Away);
            self.occupants.remove(&who);
            return;
        };
        self.admit(who, name, room);
        self.place_player(who, room);
        self.write_presence(who, presence);
    }

    /// Puts `next` in this house's place, in a way that can be taken back.
    pub(super) fn replace_with(&mut self, next: Self) {
        let mut earlier = std::mem::replace(self, next);
        self.changes.everything |= earlier.changes.needs_storing();
        self.changes.outdated |= earlier.changes.outdated;
        self.changes.has_new_keys |= earlier.changes.has_new_keys;
        let earliest = earlier.changes.replaced.take();
        self.changes.replaced = Some(earliest.unwrap_or_else(|| Box::new(earlier)));
    }

    pub(super) fn note_everything(&mut self) {
        self.changes.everything = true;
    }

    pub(super) fn note_visit(&mut self, room: RoomId) {
        self.changes.visited.push(room);
    }

    pub(super) fn note_timeline(&mut self) {
        self.changes.timeline.get_or_insert(self.story.timeline);
    }

    pub(super) fn note_door(&mut self, door: DoorId) {
        self.changes.count += 1;
        let state = self.doors[door.index()];
        self.changes.doors.entry(door).or_insert(state);
    }

    pub(super) fn note_thing(&mut self, thing: ThingId) {
        self.changes.count += 1;
        // Each thing that it holds has a place of its own to go back to.
        let state = ThingState {
            contents: BTreeSet::new(),
            ..*self.thing(thing)
        };
        let lit = self.is_lit(thing);
        self.changes.things.entry(thing).or_insert((state, lit));
    }

    pub(super) fn note_rule(&mut self, rule: RuleId) {
        self.changes.count += 1;
        let turn = self.rules_done.get(&rule).copied();
        self.changes.rules.entry(rule).or_insert(turn);
    }

    pub(super) fn note_mark(&mut self, mark: &Mark) {
        self.changes.count += 1;
        let is_there = self.marks.contains(mark);
        self.changes.marks.entry(mark.clone()).or_insert(is_there);
    }

    pub(super) fn note_question(&mut self, place: &(Name, RoomId)) {
        let before = self.questions_put.get(place).copied();
        self.changes
            .questions_put
            .entry(place.clone())
            .or_insert(before);
    }

    pub(super) fn arrangements_mut(&mut self) -> &mut Arrangements {
        let before = &mut self.changes.arrangements;
        before.get_or_insert_with(|| self.arrangements.clone());
        &mut self.arrangements
    }

    pub(super) fn note_breakthrough(&mut self, slot: u64) {
        let before = self.story.latest.get(&slot).cloned();
        self.changes.breakthroughs.entry(slot).or_insert(before);
    }

    pub(super) fn note_deeds(&mut self, player: &Name) {
        let before = || self.story.deeds.get(player).cloned();
        let deeds = self.changes.deeds.entry(player.clone());
        deeds.or_insert_with(before);
    }

    pub(super) fn note_occupant(&mut self, who: PlayerId) {
        let before = || {
            let occupant = self.occupants.get(&who)?;
            Some((occupant.name.clone(), occupant.room, occupant.presence))
        };
        self.changes.occupants.entry(who).or_insert_with(before);
    }
}

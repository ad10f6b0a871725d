//! Fits what players did to a world file that may have been edited since: after a restart, and
//! when the file is saved. What they never touched follows the file.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

use super::breakthroughs::{Entry, Milestone};
use super::record::Directory;
use super::state::Mark;
use super::{
    Audience, Deeds, Event, House, MilestoneKind, Outcome, Record, StoredPlace, ThingKey,
    ThingPlace, ThingRecord,
};
use crate::base::{Moment, PlayerId};
use crate::text::{Name, fold};
use crate::world::{Gate, Lock, OpenState, RoomId, RuleId, RuleKey, ThingId, Use};

/// What the names in one house's records mean in the world as it is now.
struct Meanings<'a> {
    world: &'a Directory,
    things: HashMap<&'a ThingKey, ThingId>,
    rules: HashMap<&'a RuleKey, RuleId>,
    players: HashMap<String, PlayerId>,
}

impl House {
    /// A house of this one's world, as it was stored. Each occupant is given with the name of their
    /// room, and comes back as away. One whose room is gone is in the start room.
    pub(crate) fn restored(
        &self,
        records: &[Record],
        occupants: Vec<(PlayerId, Name, impl AsRef<str>)>,
    ) -> Self {
        let mut house = self.blank();
        let mut meanings = Meanings {
            world: self.directory(),
            things: self.match_things(records),
            rules: self.match_rules(records),
            players: HashMap::new(),
        };
        for (who, name, room) in occupants {
            let room = meanings.world.rooms.get(&fold(room.as_ref())).copied();
            meanings.players.insert(name.key(), who);
            house.admit(who, name, room.unwrap_or(house.world.start));
        }
        for record in records {
            house.replay(record, &meanings);
        }
        for record in records {
            house.repack(record, &meanings);
        }
        house.undo_unfinished_rules();
        house.revive_needed();
        house.release_keyless_locks();
        house.rescue(None, &mut Outcome::default());
        house.forget_changes(!house.is_recorded_by(records));
        let has_new_key = |(&key, &rule): (&&RuleKey, &RuleId)| self.world[rule].key != *key;
        let is_of_format_1 = |record: &Record| matches!(record, Record::Action { .. });
        if meanings.rules.iter().any(has_new_key) || records.iter().any(is_of_format_1) {
            house.note_new_keys();
        }
        house
    }

    /// Fits the house to an edit of the world file. `edited` is any house of the new version.
    pub(crate) fn adopt_edit(&mut self, edited: &Self, now: Moment) -> Outcome {
        let before: Vec<_> = self
            .occupants
            .iter()
            .map(|(&who, it)| (who, it.name.clone(), self.room_key(it.room), it.presence))
            .collect();
        let seats = before
            .iter()
            .map(|(who, name, room, _)| (*who, name.clone(), room));
        let leaders = self.arrangements.leaders.clone();
        self.replace_with(edited.restored(&self.records(), seats.collect()));
        self.arrangements.leaders = leaders;
        let mut outcome = Outcome::default();
        outcome.announce(None, Event::WorldChanged);
        let mut displaced = Vec::new();
        for (who, _, earlier_room, presence) in before {
            let notices = self.change_presence(who, presence, now).notices;
            outcome
                .notices
                .extend(notices.into_iter().filter(|it| !it.event.is_traffic()));
            if self
                .room_of(who)
                .is_some_and(|room| self.room_key(room) != earlier_room)
            {
                displaced.push(who);
            }
        }
        for who in displaced {
            outcome.tell(
                Audience::Player(who),
                Event::RoomRemoved(self.view_of(self.world.start, who)),
            );
        }
        self.check_for_win(None, now, &mut outcome);
        outcome
    }

    /// Pairs each recorded thing with one in the world: by its key or, when the author has given
    /// it another first room, by its name alone.
    fn match_things<'a>(&self, records: &'a [Record]) -> HashMap<&'a ThingKey, ThingId> {
        let known = &self.directory().things;
        let mut matched = HashMap::new();
        let mut orphans = Vec::new();
        for record in records {
            if let Record::Thing { thing: key, .. } = record {
                match known.get(key) {
                    Some(&id) => _ = matched.insert(key, id),
                    None => orphans.push(key),
                }
            }
        }
        if orphans.is_empty() {
            return matched;
        }
        let mut by_name: HashMap<_, VecDeque<_>> = HashMap::new();
        for (key, &id) in known.iter().filter(|(key, _)| !matched.contains_key(key)) {
            by_name.entry(&key.name).or_default().push_back(id);
        }
        orphans.sort();
        for key in orphans {
            if let Some(id) = by_name.get_mut(&key.name).and_then(VecDeque::pop_front) {
                matched.entry(key).or_insert(id);
            }
        }
        matched
    }

    /// Applies a record, unless what it is about is gone from the world.
    fn replay(&mut self, record: &Record, meanings: &Meanings<'_>) -> Option<()> {
        match record {
            Record::Reset => {}
            &Record::Story(timeline) => self.story.timeline = timeline,
            Record::Visited { room } => _ = self.visit(*meanings.world.rooms.get(room)?),
            Record::Door { door, state } => self.set_door(*meanings.world.doors.get(door)?, *state),
            Record::Thing { thing, state } => {
                self.replay_thing(*meanings.things.get(thing)?, state, meanings)
            }
            Record::Rule { rule, turn } => self.replay_rule(*meanings.rules.get(rule)?, *turn),
            Record::Action { action, turn } => {
                self.replay_rule(meanings.world.actions.get(action)?, *turn)
            }
            Record::Flag { flag } => _ = self.mark(Mark::Set(*meanings.world.flags.get(flag)?)),
            Record::Lit { room } => _ = self.mark(Mark::Lit(*meanings.world.rooms.get(room)?)),
            Record::Answered { player, rule } => {
                self.mark(Mark::Answered(*meanings.rules.get(rule)?, player.clone()));
            }
            Record::QuestionPut { player, room, rule } => {
                let place = (player.clone(), *meanings.world.rooms.get(room)?);
                self.questions_put.insert(place, *meanings.rules.get(rule)?);
            }
            &Record::Deeds {
                ref player,
                rooms,
                locks,
                secrets,
                finds,
                answers,
                helps,
                ref named_finds,
            } => {
                let named_finds = named_finds
                    .iter()
                    .filter_map(|name| meanings.world.things_by_name.get(name))
                    .map(|&thing| self.noun(thing))
                    .collect();
                self.story.deeds.insert(
                    player.clone(),
                    Deeds {
                        rooms,
                        locks,
                        secrets,
                        finds,
                        answers,
                        helps,
                        named_finds,
                    },
                );
            }
            Record::Breakthrough {
                number,
                player,
                room,
                kind,
                subject,
                ..
            } => {
                let room = *meanings.world.rooms.get(room)?;
                let entry = Entry {
                    number: *number,
                    player: player.clone(),
                    room,
                    milestone: self.milestone_now(*kind, subject, room)?,
                };
                self.story.latest.insert(entry.slot(), entry);
            }
        }
        Some(())
    }

    fn milestone_now(&self, kind: MilestoneKind, subject: &str, room: RoomId) -> Option<Milestone> {
        let thing = || self.directory().things_by_name.get(subject).copied();
        let mut directions = self.world[room].exits.iter().map(|it| &it.direction);
        Some(match kind {
            MilestoneKind::Found => Milestone::Found(thing()?),
            MilestoneKind::Container => Milestone::Container(thing()?),
            MilestoneKind::Door => {
                Milestone::Door(directions.find(|it| fold(it) == subject)?.clone())
            }
            MilestoneKind::Solved => Milestone::Solved(thing()?),
            MilestoneKind::Task => Milestone::Task(*self.directory().flags.get(subject)?),
            MilestoneKind::Won => Milestone::Won,
        })
    }

    fn replay_rule(&mut self, rule: RuleId, turn: u64) {
        self.rules_done.insert(rule, turn);
        self.last_turn = self.last_turn.max(turn);
    }

    fn replay_thing(&mut self, id: ThingId, record: &ThingRecord, meanings: &Meanings<'_>) {
        let is_container = self.world[id].container.is_some();
        self.set_lit(id, record.lit && self.has_use(id, &Use::Light));
        let state = self.thing_mut(id);
        state.open_state = record.open_state.filter(|_| is_container);
        state.hidden &= !record.uncovered;
        state.handled |= record.handled;
        if let Some(place) = record
            .place
            .as_ref()
            .and_then(|it| self.place_now(id, it, meanings))
        {
            self.relocate(id, place);
        }
    }

    /// Where a moved thing belongs now, or `None` if the file decides. What has lost its place
    /// goes to the start room.
    fn place_now(
        &self,
        id: ThingId,
        stored: &StoredPlace,
        meanings: &Meanings<'_>,
    ) -> Option<ThingPlace> {
        let place = match stored {
            &StoredPlace::Gone { returns } => return Some(ThingPlace::Gone { returns }),
            _ if !self.is_portable(id) => return None,
            StoredPlace::Room(room) => meanings
                .world
                .rooms
                .get(room)
                .copied()
                .map(ThingPlace::Room),
            StoredPlace::Held(name) => meanings
                .players
                .get(&name.key())
                .copied()
                .map(ThingPlace::Held),
            StoredPlace::Inside(_) => None,
        };
        Some(place.unwrap_or(ThingPlace::Room(self.world.start)))
    }

    /// Puts a thing back in its container. This comes when all have left their first places, so that
    /// only an edit can ask for a container inside itself.
    fn repack(&mut self, record: &Record, meanings: &Meanings<'_>) -> Option<()> {
        let Record::Thing {
            thing,
            state:
                ThingRecord {
                    place: Some(StoredPlace::Inside(into)),
                    ..
                },
        } = record
        else {
            return None;
        };
        let (&thing, &into) = meanings.things.get(thing).zip(meanings.things.get(into))?;
        let fits = self.is_portable(thing)
            && self.world[into].container.is_some()
            && !self.encloses(thing, into);
        fits.then(|| self.relocate(thing, ThingPlace::Inside(into)))
    }

    /// A rule that an edit has given more to do is no longer done, unless it can catch up.
    pub(super) fn undo_unfinished_rules(&mut self) {
        let world = Arc::clone(&self.world);
        for rule in Vec::from_iter(self.rules_done.keys().copied()) {
            let effects = world[rule].then.iter();
            if effects.filter(|&&effect| !self.catch_up_on(effect)).count() > 0 {
                self.rules_done.remove(&rule);
            }
        }
    }

    /// What a player has locked is unlocked again, if an edit has taken away the key.
    fn release_keyless_locks(&mut self) {
        let world = Arc::clone(&self.world);
        let is_found = |&key: &ThingId| self.thing(key).moved;
        let has_plain_key = world
            .thing_ids()
            .any(|key| is_found(&key) && self.is_plain_key(key));
        let is_keyless = |state: Option<OpenState>, gate| {
            state == Some(OpenState::Locked)
                && match self.lock_of(gate) {
                    Lock::Plain => !has_plain_key,
                    Lock::Keyed(keys) => !keys.iter().any(is_found),
                    Lock::Code(_) | Lock::Bolted => true,
                }
        };
        let doors: Vec<_> = world
            .door_ids()
            .filter(|&it| is_keyless(self.doors[it.index()], Gate::Door(it)))
            .collect();
        let containers: Vec<_> = world
            .thing_ids()
            .filter(|&it| is_keyless(self.thing(it).open_state, Gate::Container(it)))
            .collect();
        doors
            .into_iter()
            .for_each(|door| self.set_door(door, OpenState::Closed));
        containers
            .into_iter()
            .for_each(|it| self.thing_mut(it).open_state = Some(OpenState::Closed));
    }

    /// An edit can make a used-up thing needed after all.
    pub(super) fn revive_needed(&mut self) {
        for thing in self.world.thing_ids() {
            if matches!(self.place_of(thing), ThingPlace::Gone { .. }) && self.is_needed(thing) {
                self.relocate(thing, ThingPlace::Room(self.world[thing].room));
            }
        }
    }

    fn is_recorded_by(&self, stored: &[Record]) -> bool {
        self.records().iter().collect::<HashSet<_>>() == stored.iter().collect()
    }
}

//! The statements that say more about a room, a door or a thing: its words, uses and lock.

use super::draft::Draft;
use super::fault::Fault;
use super::flags::Mention;
use super::keyword::Keyword;
use super::lookup::name_key;
use super::parts::{ContainerDraft, Label};
use super::syntax::{GateWords, ProseOf};
use super::vocabulary::{GENDERS, STATES};
use crate::world::{BlockedWay, Gate, Lock, OpenState, Use};

impl Draft<'_> {
    /// Changes the room of that name or, if there is none, the things.
    fn each_label(&mut self, word: &str, mut change: impl FnMut(&mut Label)) -> Option<()> {
        if let Some(room) = self.known_room(word) {
            change(&mut self.rooms[room.0].label);
            return Some(());
        }
        for thing in self.things_or_unknown_name(word)? {
            change(&mut self.things[thing.0].label);
        }
        Some(())
    }

    pub(super) fn set_forms(
        &mut self,
        name: &str,
        gender: &str,
        forms: [Option<&str>; 2],
    ) -> Option<()> {
        let gender = self.choose(&GENDERS, gender);
        let [definite, plural] = forms.map(|form| self.new_name(form?));
        self.each_label(name, |label| {
            label.forms.gender = gender;
            label.forms.definite.clone_from(&definite);
            label.forms.plural.clone_from(&plural);
        })
    }

    pub(super) fn add_aliases(&mut self, name: &str, words: &[&str]) -> Option<()> {
        let words = words
            .iter()
            .map(|word| word.trim_end_matches(','))
            .filter(|word| !word.is_empty());
        let aliases: Vec<_> = words.filter_map(|word| self.new_name(word)).collect();
        self.each_label(name, |label| {
            label.forms.aliases.extend_from_slice(&aliases)
        })
    }

    pub(super) fn add_prose(
        &mut self,
        of: ProseOf<'_>,
        after: Option<&str>,
        text: &str,
    ) -> Option<()> {
        let after = match after {
            Some(flag) => Some(self.flag(flag, Mention::Use)?),
            None => None,
        };
        if after.is_none() {
            self.check_for_late_after(of.keyword(), text);
        }
        let line = self.line_number();
        match of {
            ProseOf::Description(name) => {
                self.each_label(name, |label| label.description.add(after, line, text))?;
            }
            ProseOf::Thing(name) => {
                for thing in self.things(name)? {
                    let thing = &mut self.things[thing.0];
                    thing.text.add(after, line, text);
                    thing.uses.push(Use::Read);
                }
            }
            ProseOf::Ending => self.ending.add(after, line, text),
        }
        Some(())
    }

    pub(super) fn block(&mut self, room_word: &str, word: &str, text: &str) -> Option<()> {
        let (room, direction) = (self.room(room_word), self.new_name(word));
        let (room, direction, line) = (room?, direction?, self.line_number());
        self.check_quotes(text);
        if let Some(door) = self.exit(room, word) {
            let (room, direction, first) = (room_word, word, self.doors.get(door.0)?.line);
            return self.fail(
                word,
                &Fault::BlockedDoor {
                    room,
                    direction,
                    first,
                },
            );
        }
        if let Some(first) = self.names.blocked.insert((room, name_key(word)), line) {
            return self.fail(word, &Fault::Repeated(Keyword::Blocked, first));
        }
        self.rooms[room.0].blocked.push(BlockedWay {
            direction: direction.into(),
            text: text.into(),
        });
        Some(())
    }

    pub(super) fn add_use(&mut self, word: &str, added: &Use) -> Option<()> {
        for thing in self.things(word)? {
            self.things[thing.0].uses.push(added.clone());
        }
        Some(())
    }

    pub(super) fn darken(&mut self, word: &str) -> Option<()> {
        let room = self.room(word)?;
        self.rooms[room.0].dark = true;
        Some(())
    }

    pub(super) fn make_sturdy(&mut self, room: &str, direction: &str) -> Option<()> {
        let door = self.door(room, direction)?;
        self.doors[door.0].sturdy = true;
        Some(())
    }

    pub(super) fn make_container(&mut self, word: &str, state: Option<&str>) -> Option<()> {
        let state = state.and_then(|state| self.choose(&STATES, state));
        let line = self.line_number();
        for thing in self.things(word)? {
            if let Some(first) = &self.things[thing.0].container {
                return self.fail(word, &Fault::Repeated(Keyword::Container, first.line));
            }
            self.things[thing.0].container = Some(ContainerDraft {
                state,
                lock: Lock::Plain,
                line,
            });
        }
        Some(())
    }

    pub(super) fn set_code(&mut self, words: GateWords<'_>, code: &str) -> Option<()> {
        if let GateWords::Container(room) = words
            && self
                .known_room(room)
                .is_some_and(|room| self.exit(room, code).is_some())
        {
            return self.fail_line(&Fault::TooFew(Keyword::Code));
        }
        self.new_name(code)?;
        self.set_lock_that_starts_locked(words, Lock::Code(code.into()))
    }

    pub(super) fn bolt(&mut self, words: GateWords<'_>) -> Option<()> {
        self.set_lock_that_starts_locked(words, Lock::Bolted)
    }

    pub(super) fn cut_key(&mut self, word: &str, words: GateWords<'_>) -> Option<()> {
        let (keys, gate) = (self.things(word), self.gate(words));
        let keys = keys?;
        for key in &keys {
            self.things[key.0].cut = true;
            self.things[key.0].uses.push(Use::Unlock);
        }
        self.set_lock(gate?, Lock::Keyed(keys))
    }

    /// For a lock that is of no use unless it starts locked.
    fn set_lock_that_starts_locked(&mut self, words: GateWords<'_>, lock: Lock) -> Option<()> {
        let gate = self.gate(words)?;
        let (state, line) = match gate {
            Gate::Door(door) => (Some(self.doors[door.0].state), self.doors[door.0].line),
            Gate::Container(thing) => self.things[thing.0]
                .container
                .as_ref()
                .map(|it| (it.state, it.line))?,
        };
        if state.is_some_and(|state| state != OpenState::Locked) {
            self.tell("", &Fault::NotLocked(line));
        }
        self.set_lock(gate, lock)
    }

    fn set_lock(&mut self, gate: Gate, new: Lock) -> Option<()> {
        let line = self.line_number();
        let first = *self.lock_lines.entry(gate).or_insert(line);
        let lock = match gate {
            Gate::Door(door) => &mut self.doors[door.0].lock,
            Gate::Container(thing) => &mut self.things[thing.0].container.as_mut()?.lock,
        };
        match (lock, new) {
            (Lock::Keyed(keys), Lock::Keyed(more)) => keys.extend(more),
            (lock, new) if *lock == Lock::Plain || *lock == new => *lock = new,
            _ => return self.fail_line(&Fault::TwoLocks(first)),
        }
        Some(())
    }
}

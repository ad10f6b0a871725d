//! The `action` statement: an author's own verb, with its conditions and effects.

use std::sync::Arc;

use super::draft::{Draft, Lockable};
use super::fault::{Fault, MAX_VERBS};
use super::keyword::Keyword;
use super::lookup::key;
use super::parts::{Concealment, without_repeats};
use super::syntax::{Action, Clause};
use crate::world::{DoorId, Effect, Hiding, RoomId, Rule, ThingId, Use};

impl Draft<'_> {
    pub(super) fn add_rule(&mut self, action: &Action<'_>) -> Option<()> {
        let (verbs, tool) = (self.verbs(action.verbs), self.thing(action.tool));
        let mut parts = Parts::default();
        for clause in &action.clauses {
            // A faulty clause has been reported, and the others may have faults of their own.
            let _ = self.add_clause(&mut parts, clause);
        }
        let (verbs, tool) = (verbs?, tool?);
        parts
            .effects
            .extend(parts.destination.map(Effect::MovePlayer));
        let (needs, effects) = (without_repeats(parts.needs), without_repeats(parts.effects));
        let text = action.text.filter(|text| !text.is_empty()).map(Arc::from);
        for verb in verbs {
            self.things[tool.0].uses.push(Use::Own(verb.clone()));
            self.rules.push(Rule {
                verb,
                tool,
                target: parts.target,
                room: parts.room,
                needs: needs.clone(),
                effects: effects.clone(),
                text: text.clone(),
                line: self.line_number(),
            });
        }
        Some(())
    }

    /// One verb, or several that mean the same: `vrid/snurra`.
    fn verbs(&self, word: &str) -> Option<Vec<Arc<str>>> {
        self.new_name(word)?;
        let verbs = word
            .split(['/', '|', ','])
            .map(str::trim)
            .filter(|verb| !verb.is_empty());
        let verbs: Vec<_> = verbs.map(|verb| key(verb).into()).collect();
        match verbs.len() {
            0 => self.fail_line(&Fault::TooFew(Keyword::Action)),
            1..=MAX_VERBS => Some(without_repeats(verbs)),
            _ => self.fail(word, &Fault::TooManyVerbs),
        }
    }

    fn add_clause(&mut self, parts: &mut Parts, clause: &Clause<'_>) -> Option<()> {
        match clause {
            Clause::On(word) => self.set_once("on", word, &mut parts.target, self.thing(word)?)?,
            Clause::In(word) => self.set_once("in", word, &mut parts.room, self.room(word)?)?,
            Clause::Moves(word) => {
                self.set_once("moves", word, &mut parts.destination, self.room(word)?)?
            }
            Clause::Needs(words) => parts
                .needs
                .extend(words.iter().filter_map(|word| self.thing(word))),
            Clause::Opens(opening) => parts.effects.push(match self.lockable(*opening)? {
                Lockable::Door(door) => Effect::OpenDoor(DoorId(door)),
                Lockable::Container(thing) => Effect::OpenContainer(ThingId(thing)),
            }),
            Clause::Reveals(words) => {
                let things = words
                    .iter()
                    .filter_map(|word| self.hide_until_revealed(word));
                parts.effects.extend(things.map(Effect::Reveal));
            }
            Clause::Consumes(words) => {
                let things = words.iter().filter_map(|word| self.thing(word));
                parts.effects.extend(things.map(Effect::UseUp));
            }
        }
        Some(())
    }

    fn set_once<T>(
        &self,
        clause: &'static str,
        word: &str,
        slot: &mut Option<T>,
        value: T,
    ) -> Option<()> {
        match slot.replace(value) {
            Some(_) => self.fail(word, &Fault::ClauseTwice(clause)),
            None => Some(()),
        }
    }

    /// What an action reveals cannot be found before, unless it has a hiding place of its own.
    fn hide_until_revealed(&mut self, word: &str) -> Option<ThingId> {
        let thing = self.thing(word)?;
        match self.things[thing.0].place {
            None | Some((Concealment::Hidden(Hiding::InRoom), _)) => {
                self.things[thing.0].place = Some((
                    Concealment::Hidden(Hiding::UntilRevealed),
                    self.line_number(),
                ));
            }
            Some((Concealment::Hidden(_), _)) => {}
            Some((Concealment::Inside(_), _)) => {
                return self.fail(word, &Fault::NothingToReveal(word));
            }
        }
        Some(thing)
    }
}

/// What the clauses of an action have said so far.
#[derive(Default)]
struct Parts {
    target: Option<ThingId>,
    room: Option<RoomId>,
    needs: Vec<ThingId>,
    effects: Vec<Effect>,
    destination: Option<RoomId>,
}

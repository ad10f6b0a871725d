//! The commands that a world gives a use, besides those that the assignment gives every game.

use std::collections::{BTreeMap, HashSet};

use crate::house::Proof;
use crate::text::fits;
use crate::world::{Gate, Hiding, Lock, OpenState, RuleId, ThingId, Trigger, Use, World};

/// What every game has, so that no author can call it her own. `öppna` is not here, since opening
/// a thing is more than opening a door.
#[rustfmt::skip]
const REQUIRED: &[&str] = &[
    "gå", "ta", "släpp", "lås_upp", "visa", "kommandon", "håller", "sluta",
    "go", "take", "drop", "unlock", "look", "commands", "inventory", "quit",
];

/// Each command's verb, in the world's language, and whether it can change the world.
pub(super) type OwnCommands = BTreeMap<String, bool>;

/// Those that a player can come to use.
pub(super) fn of(world: &World, proof: &Proof) -> OwnCommands {
    let actions = world.rule_ids().map(|rule| &world[rule]);
    let mut search = Search {
        world,
        proof,
        defined: actions
            .flat_map(|rule| rule.verbs().iter().map(|verb| (rule.subject, &**verb)))
            .collect(),
        has_something_to_chop: false,
        found: OwnCommands::new(),
    };
    search.locks();
    for thing in world.thing_ids().filter(|&it| proof.reaches_thing(it)) {
        search.thing(thing);
    }
    for rule in world.rule_ids().filter(|&it| proof.reaches_rule(it)) {
        search.rule(rule);
    }
    search.found
}

struct Search<'a> {
    world: &'a World,
    proof: &'a Proof,
    /// The verbs that an `action` gives a meaning, with their things.
    defined: HashSet<(ThingId, &'a str)>,
    has_something_to_chop: bool,
    found: OwnCommands,
}

impl Search<'_> {
    fn add(&mut self, verb: &str, changes_world: bool) {
        if !REQUIRED.iter().any(|required| fits(verb, required)) {
            *self.found.entry(verb.into()).or_default() |= changes_world;
        }
    }

    fn add_built_in(&mut self, swedish: &str, english: &str, changes_world: bool) {
        self.add(self.world.lang.pick(swedish, english), changes_world);
    }

    fn locks(&mut self) {
        let (world, proof) = (self.world, self.proof);
        let gates = world.door_ids().map(Gate::Door);
        let gates = gates.chain(world.thing_ids().map(Gate::Container));
        for gate in gates.filter(|&it| proof.reaches_gate(world, it)) {
            let (state, lock) = match gate {
                Gate::Door(id) => (world[id].state, &world[id].lock),
                Gate::Container(id) => match &world[id].container {
                    Some(it) => (it.state, &it.lock),
                    None => continue,
                },
            };
            self.has_something_to_chop |= !world.is_sturdy(gate) && state != OpenState::Open;
            if state == OpenState::Locked && matches!(lock, Lock::Code(_)) {
                self.add_built_in("ange", "enter", true);
            }
        }
    }

    fn thing(&mut self, id: ThingId) {
        let thing = &self.world[id];
        for it in &thing.uses {
            match it {
                Use::Chop => self.add_built_in("hugg", "chop", self.has_something_to_chop),
                Use::Light => self.add_built_in("tänd", "light", true),
                // The assignment names these three as commands that change nothing.
                Use::Read => self.add_built_in("läs", "read", false),
                Use::Eat => self.add_built_in("ät", "eat", false),
                Use::Drink => self.add_built_in("drick", "drink", false),
                Use::Own(verb)
                    if !thing.has_doubtful_verbs && !self.defined.contains(&(id, verb)) =>
                {
                    self.add(verb, false);
                }
                Use::Own(_) | Use::Unlock => {}
            }
        }
        if !thing.description.is_empty() {
            self.add_built_in("undersök", "examine", false);
        }
        if matches!(thing.hidden, Some(Hiding::InRoom | Hiding::Behind(_))) {
            self.add_built_in("undersök", "examine", true);
        }
        let container = thing.container.as_ref();
        if container.is_some_and(|it| it.state != OpenState::Open)
            && self.proof.opens(Gate::Container(id))
        {
            self.add_built_in("öppna", "open", true);
        }
    }

    fn rule(&mut self, id: RuleId) {
        let rule = &self.world[id];
        let changes_world = !rule.then.is_empty();
        match &rule.trigger {
            // `vrid/snurra` is one command with two names.
            Trigger::Action { verbs } => {
                if let Some(verb) = verbs.first() {
                    self.add(verb, changes_world);
                }
            }
            Trigger::Topic { .. } => self.add_built_in("fråga", "ask", changes_world),
            Trigger::Question { .. } => self.add_built_in("svara", "answer", changes_world),
        }
    }
}

//! What the course assignment requires of a world. Only what a player can reach counts.

use strum::VariantArray;

use super::own_commands::OwnCommands;
use crate::house::Proof;
use crate::text::{Lang, tr};
use crate::world::{Gate, OpenState, Thing, ThingKind, Use, World};

/// How many of a world's own commands are named.
const MAX_NAMED: usize = 8;

/// What is counted. A variant's name is its name in JSON, so it is never renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Counted {
    Rooms,
    OpenDoors,
    ClosedDoors,
    LockedDoors,
    ConstantThings,
    MoveThings,
    UseThings,
    Keys,
    OwnCommands,
    ChangingCommands,
}

impl Counted {
    pub(super) fn needed(self) -> usize {
        match self {
            Self::Rooms => 6,
            Self::UseThings => 4,
            Self::OwnCommands => 3,
            _ => 1,
        }
    }

    pub(super) fn label(self, lang: Lang) -> &'static str {
        let (swedish, english) = match self {
            Self::Rooms => ("rum", "rooms"),
            Self::OpenDoors => ("öppna dörrar", "open doors"),
            Self::ClosedDoors => ("stängda dörrar", "closed doors"),
            Self::LockedDoors => ("låsta dörrar", "locked doors"),
            Self::ConstantThings => ("CONSTANT-saker", "CONSTANT things"),
            Self::MoveThings => ("MOVE-saker", "MOVE things"),
            Self::UseThings => ("USE-saker", "USE things"),
            Self::Keys => ("nycklar", "keys"),
            Self::OwnCommands => ("egna kommandon", "own commands"),
            Self::ChangingCommands => (
                "egna kommandon som ändrar världen",
                "own commands that change the world",
            ),
        };
        lang.pick(swedish, english)
    }

    /// How to get one more.
    fn advice(self, lang: Lang) -> &'static str {
        let (swedish, english) = match self {
            Self::Rooms => (
                "lägg till rum med room, och dörrar dit med door",
                "add rooms with room, and doors to them with door",
            ),
            Self::OpenDoors => ("skriv open på en dörr", "write open on a door"),
            Self::ClosedDoors => ("skriv closed på en dörr", "write closed on a door"),
            Self::LockedDoors => ("skriv locked på en dörr", "write locked on a door"),
            Self::ConstantThings => (
                "lägg till thing NAMN RUM CONSTANT",
                "add thing NAME ROOM CONSTANT",
            ),
            Self::MoveThings => ("lägg till thing NAMN RUM MOVE", "add thing NAME ROOM MOVE"),
            Self::UseThings => (
                "lägg till thing NAMN RUM USE HANDLING",
                "add thing NAME ROOM USE ACTION",
            ),
            Self::Keys => (
                "lägg till en sak med USE lås_upp",
                "add a thing with USE unlock",
            ),
            Self::OwnCommands => (
                "ge sakerna fler olika handlingar än lås_upp, med USE eller action",
                "give the things more different actions than unlock, with USE or action",
            ),
            Self::ChangingCommands => (
                "prova USE hugg, code, container, hidden eller en action med opens",
                "try USE chop, code, container, hidden or an action with opens",
            ),
        };
        lang.pick(swedish, english)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Requirement {
    pub(super) counted: Counted,
    /// Its name in JSON.
    pub(crate) name: &'static str,
    pub(crate) found: usize,
    pub(crate) needed: usize,
    /// How many more the file has, which no player can get to.
    pub(crate) out_of_reach: usize,
    /// The first few of the commands that were counted.
    pub(crate) commands: Vec<String>,
}

impl Requirement {
    /// `parts` tells for each one in the file whether it can be reached.
    fn of_parts(counted: Counted, parts: impl Iterator<Item = bool>) -> Self {
        let (reached, others): (Vec<_>, Vec<_>) = parts.partition(|&is_reached| is_reached);
        Self {
            counted,
            name: counted.into(),
            found: reached.len(),
            needed: counted.needed(),
            out_of_reach: others.len(),
            commands: Vec::new(),
        }
    }

    fn of_commands<'a>(counted: Counted, verbs: impl Iterator<Item = &'a String> + Clone) -> Self {
        Self {
            commands: verbs.clone().take(MAX_NAMED).cloned().collect(),
            ..Self::of_parts(counted, verbs.map(|_| true))
        }
    }

    pub(crate) fn is_met(&self) -> bool {
        self.found >= self.needed
    }

    /// "rum: 4 (minst 6)"
    pub(crate) fn tally(&self, lang: Lang) -> String {
        let (label, Self { found, needed, .. }) = (self.counted.label(lang), self);
        tr!(
            lang,
            "{label}: {found} (minst {needed})",
            "{label}: {found} (at least {needed})"
        )
    }

    pub(crate) fn label(&self, lang: Lang) -> &'static str {
        self.counted.label(lang)
    }

    /// The tally, and any commands that were counted.
    pub(crate) fn findings(&self, lang: Lang) -> String {
        match self.commands.is_empty() {
            true => self.tally(lang),
            false => format!("{}: {}", self.tally(lang), self.command_list()),
        }
    }

    /// What to do about it, if it falls short.
    pub(crate) fn advice(&self, lang: Lang) -> Option<String> {
        (!self.is_met()).then(|| match self.out_of_reach {
            0 => self.counted.advice(lang).into(),
            more => tr!(
                lang,
                "{more} till finns i filen, men går inte att nå",
                "the file has {more} more, out of reach"
            ),
        })
    }

    /// A line of the checklist.
    pub(crate) fn describe(&self, lang: Lang) -> String {
        match self.advice(lang) {
            Some(advice) => format!("{}; {advice}", self.findings(lang)),
            None => self.findings(lang),
        }
    }

    pub(super) fn command_list(&self) -> String {
        let more = if self.found > MAX_NAMED { " …" } else { "" };
        self.commands.join(", ") + more
    }
}

pub(super) fn requirements(
    world: &World,
    proof: &Proof,
    commands: &OwnCommands,
) -> Vec<Requirement> {
    let doors = |counted, state| {
        let doors = world.door_ids().filter(|&it| world[it].state == state);
        let reached = doors.map(|it| proof.reaches_gate(world, Gate::Door(it)));
        Requirement::of_parts(counted, reached)
    };
    let things = |counted, counts: fn(&Thing) -> bool| {
        let things = world.thing_ids().filter(|&it| counts(&world[it]));
        Requirement::of_parts(counted, things.map(|it| proof.reaches_thing(it)))
    };
    let requirement = |&it| match it {
        Counted::Rooms => {
            Requirement::of_parts(it, world.room_ids().map(|it| proof.reaches_room(it)))
        }
        Counted::OpenDoors => doors(it, OpenState::Open),
        Counted::ClosedDoors => doors(it, OpenState::Closed),
        Counted::LockedDoors => doors(it, OpenState::Locked),
        Counted::ConstantThings => things(it, |thing| thing.kind == ThingKind::Constant),
        Counted::MoveThings => things(it, |thing| thing.kind == ThingKind::Move),
        Counted::UseThings => things(it, Thing::is_usable),
        Counted::Keys => things(it, |thing| thing.uses.contains(&Use::Unlock)),
        Counted::OwnCommands => Requirement::of_commands(it, commands.keys()),
        Counted::ChangingCommands => {
            let changing = commands.iter().filter(|(_, changes)| **changes);
            Requirement::of_commands(it, changing.map(|(verb, _)| verb))
        }
    };
    Counted::VARIANTS.iter().map(requirement).collect()
}

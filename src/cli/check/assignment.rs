//! What the course assignment requires of a world.

use crate::text::{Lang, tr};
use crate::world::{OpenState, ThingKind, World};

pub(super) struct Requirement {
    /// Its name in JSON.
    pub(super) name: &'static str,
    /// What is counted, in Swedish and in English.
    label: [&'static str; 2],
    pub(super) found: usize,
    pub(super) needed: usize,
}

impl Requirement {
    pub(super) fn is_met(&self) -> bool {
        self.found >= self.needed
    }

    pub(super) fn describe(&self, lang: Lang) -> String {
        let Self {
            found,
            needed,
            label: [swedish, english],
            ..
        } = self;
        tr!(
            lang,
            "{swedish}: {found} (minst {needed})",
            "{english}: {found} (at least {needed})"
        )
    }
}

pub(super) fn requirements(world: &World) -> Vec<Requirement> {
    let doors = |state| {
        world
            .door_ids()
            .filter(|&door| world[door].state == state)
            .count()
    };
    let things = |kind| {
        world
            .thing_ids()
            .filter(|&thing| world[thing].kind == kind)
            .count()
    };
    let table = [
        ("rooms", ["rum", "rooms"], world.room_ids().len(), 6),
        (
            "open_doors",
            ["öppna dörrar", "open doors"],
            doors(OpenState::Open),
            1,
        ),
        (
            "closed_doors",
            ["stängda dörrar", "closed doors"],
            doors(OpenState::Closed),
            1,
        ),
        (
            "locked_doors",
            ["låsta dörrar", "locked doors"],
            doors(OpenState::Locked),
            1,
        ),
        (
            "constant_things",
            ["CONSTANT-saker", "CONSTANT things"],
            things(ThingKind::Constant),
            1,
        ),
        (
            "move_things",
            ["MOVE-saker", "MOVE things"],
            things(ThingKind::Move),
            1,
        ),
        (
            "use_things",
            ["USE-saker", "USE things"],
            things(ThingKind::Use),
            4,
        ),
    ];
    table
        .map(|(name, label, found, needed)| Requirement {
            name,
            label,
            found,
            needed,
        })
        .into()
}

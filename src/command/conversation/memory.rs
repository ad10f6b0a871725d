//! What a player's earlier commands have left for `den`, `dem` and `tillbaka` to mean.

use std::mem::{Discriminant, discriminant};

use super::scene::{Target, object_of};
use crate::base::PlayerId;
use crate::command::Unclear;
use crate::house::{Action, House, Opening, Place};
use crate::world::{RoomId, ThingId};

/// How far back `den` and `det` reach.
const DEPTH: usize = 4;
/// How many things `dem` gathers from commands in a row.
const LARGEST_RUN: usize = 5;

#[derive(Debug, Default)]
pub(super) struct Memory {
    /// What `den` may mean, the latest first.
    pub(super) recent: Vec<Target>,
    /// What `dem` means: the last things that were spoken of together.
    pub(super) group: Vec<Target>,
    pub(super) came_from: Option<RoomId>,
    /// The last kind of action, and all that it was done to in a row: "ta boken", "ta lampan".
    run: Option<(Discriminant<Action>, Vec<Target>)>,
    /// What was in sight before an action that may bring more to light. Sorted.
    sight_before: Option<Vec<ThingId>>,
}

impl Memory {
    /// Remembers actions that are about to be done.
    pub(super) fn note(&mut self, actions: &[Action], house: &House, who: PlayerId) {
        let mut targets: Vec<_> = actions.iter().filter_map(object_of).collect();
        targets.dedup();
        let Some(last) = actions.last() else { return };
        if let Action::Put { into, .. } = *last {
            self.mention(&[Target::Thing(into)]);
        }
        self.mention(&targets);
        match (&mut self.run, &*targets) {
            (_, []) => {}
            (Some((kind, run)), [only @ Target::Thing(_)])
                if *kind == discriminant(last)
                    && !run.contains(only)
                    && run.len() < LARGEST_RUN =>
            {
                run.push(*only);
                self.group.clone_from(run);
            }
            _ => self.run = Some((discriminant(last), targets)),
        }
        if actions.iter().any(may_uncover) {
            let mut seen = house.in_sight(who);
            seen.sort();
            self.sight_before = Some(seen);
        }
    }

    /// After "Du ser inte elefanten", `den` must not mean something older.
    pub(super) fn note_refusal(&mut self, unclear: &Unclear) {
        if matches!(
            unclear,
            Unclear::NotHere { .. } | Unclear::NothingSpecial { .. }
        ) {
            self.recent.clear();
        }
    }

    /// After "Du hittar en nyckel!", `den` is the key.
    pub(super) fn notice_finds(&mut self, house: &House, who: PlayerId) {
        let Some(before) = self.sight_before.take() else {
            return;
        };
        let mut found = house.in_sight(who);
        found.retain(|&thing| {
            before.binary_search(&thing).is_err()
                && !matches!(house.place_of(thing), Place::Held(_))
        });
        self.mention(&found.into_iter().map(Target::Thing).collect::<Vec<_>>());
    }

    /// A door's number means another door in the next room, so only things are kept.
    pub(super) fn leave(&mut self, room: RoomId) {
        self.came_from = Some(room);
        self.recent.retain(|it| it.thing().is_some());
        self.group.retain(|it| it.thing().is_some());
        (self.run, self.sight_before) = (None, None);
    }

    fn mention(&mut self, targets: &[Target]) {
        if let Some(&latest) = targets.last() {
            self.recent.retain(|&it| it != latest);
            self.recent.insert(0, latest);
            self.recent.truncate(DEPTH);
        }
        if targets.len() > 1 {
            self.group = targets.to_vec();
        }
    }
}

fn may_uncover(action: &Action) -> bool {
    matches!(
        action,
        Action::Examine(_)
            | Action::Open(Opening::Thing(_))
            | Action::Chop { .. }
            | Action::Own { .. }
    )
}

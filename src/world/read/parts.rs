//! Rooms, things and texts while statements are still adding to them.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use crate::text::{Forms, Lang, Noun};
use crate::world::{
    Container, Exit, Hiding, Lock, OpenState, Room, RoomId, Thing, ThingId, ThingKind, Use,
};

/// What rooms and things have in common.
#[derive(Default)]
pub(super) struct Label {
    pub(super) name: String,
    pub(super) forms: Forms,
    pub(super) description: Prose,
    pub(super) line: usize,
}

#[derive(Default)]
pub(super) struct RoomDraft {
    pub(super) label: Label,
    pub(super) dark: bool,
    pub(super) exits: Vec<Exit>,
}

pub(super) struct ThingDraft {
    pub(super) label: Label,
    pub(super) room: RoomId,
    pub(super) kind: ThingKind,
    pub(super) uses: Vec<Use>,
    pub(super) text: Prose,
    pub(super) container: Option<ContainerDraft>,
    /// Where it is if not in the open, and the line that says so.
    pub(super) place: Option<(Concealment, usize)>,
    pub(super) cut: bool,
}

pub(super) struct ContainerDraft {
    /// Left out, it is locked if it has a lock of its own, and otherwise closed.
    pub(super) state: Option<OpenState>,
    pub(super) lock: Lock,
    pub(super) line: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Concealment {
    Inside(ThingId),
    Hidden(Hiding),
}

/// A text that may be given on several lines.
#[derive(Default)]
pub(super) struct Prose(String);

impl Prose {
    /// Lines run together. An empty one starts a new line.
    pub(super) fn add(&mut self, line: &str) {
        if line.is_empty() {
            self.0.push('\n');
        } else if !self.0.is_empty() && !self.0.ends_with('\n') {
            self.0.push(' ');
        }
        self.0.push_str(line);
    }

    pub(super) fn finish(self) -> Option<Arc<str>> {
        Some(self.0.trim())
            .filter(|text| !text.is_empty())
            .map(Arc::from)
    }
}

impl RoomDraft {
    pub(super) fn finish(self, lang: Lang) -> Room {
        let Label {
            name,
            forms,
            description,
            line,
        } = self.label;
        Room {
            noun: Noun::new(&name, lang, forms),
            description: description.finish(),
            dark: self.dark,
            exits: self.exits,
            line,
        }
    }
}

impl ThingDraft {
    pub(super) fn finish(self, lang: Lang) -> Thing {
        let Label {
            name,
            forms,
            description,
            line,
        } = self.label;
        let (inside, hidden) = match self.place {
            Some((Concealment::Inside(container), _)) => (Some(container), None),
            Some((Concealment::Hidden(hiding), _)) => (None, Some(hiding)),
            None => (None, None),
        };
        Thing {
            noun: Noun::new(&name, lang, forms),
            room: self.room,
            kind: self.kind,
            uses: without_repeats(self.uses),
            description: description.finish(),
            text: self.text.finish(),
            container: self.container.map(ContainerDraft::finish),
            inside,
            hidden,
            cut: self.cut,
            line,
        }
    }
}

impl ContainerDraft {
    fn finish(mut self) -> Container {
        tidy(&mut self.lock);
        let implied = if self.lock == Lock::Plain {
            OpenState::Closed
        } else {
            OpenState::Locked
        };
        Container {
            state: self.state.unwrap_or(implied),
            lock: self.lock,
        }
    }
}

pub(super) fn own_verbs(things: &[ThingDraft]) -> Vec<Arc<str>> {
    let verbs = things
        .iter()
        .flat_map(|thing| &thing.uses)
        .filter_map(|action| match action {
            Use::Own(verb) => Some(verb),
            _ => None,
        });
    verbs
        .collect::<BTreeSet<_>>()
        .into_iter()
        .cloned()
        .collect()
}

/// Drops keys that were named twice.
pub(super) fn tidy(lock: &mut Lock) {
    if let Lock::Keyed(keys) = lock {
        *keys = without_repeats(std::mem::take(keys));
    }
}

pub(super) fn without_repeats<T: Clone + Eq + std::hash::Hash>(mut items: Vec<T>) -> Vec<T> {
    if items.len() > 1 {
        let mut seen = HashSet::new();
        items.retain(|item| seen.insert(item.clone()));
    }
    items
}

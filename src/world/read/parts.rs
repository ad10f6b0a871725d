//! Rooms, things and texts while statements are still adding to them.

use std::collections::{BTreeMap, HashSet};

use crate::text::{Forms, Lang, Noun, is_personal_name};
use crate::world::{
    BlockedWay, Container, Exit, FlagId, Hiding, Lock, OpenState, OwnVerbs, Prose, Room, RoomId,
    Thing, ThingId, ThingKind, Use, Version,
};

/// What rooms and things have in common.
#[derive(Default)]
pub(super) struct Label {
    pub(super) name: String,
    pub(super) forms: Forms,
    pub(super) description: ProseDraft,
    pub(super) line: usize,
}

#[derive(Default)]
pub(super) struct RoomDraft {
    pub(super) label: Label,
    pub(super) dark: bool,
    pub(super) exits: Vec<Exit>,
    pub(super) blocked: Vec<BlockedWay>,
}

pub(super) struct ThingDraft {
    pub(super) label: Label,
    pub(super) room: RoomId,
    pub(super) kind: ThingKind,
    pub(super) uses: Vec<Use>,
    pub(super) has_doubtful_verbs: bool,
    pub(super) text: ProseDraft,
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

/// A text that may be given on several lines, and in a version for each flag.
#[derive(Default)]
pub(super) struct ProseDraft(BTreeMap<Option<FlagId>, Paragraphs>);

struct Paragraphs {
    text: String,
    first_line: usize,
    last_line: usize,
}

impl ProseDraft {
    /// Lines with the same flag run together. An empty one starts a new line.
    pub(super) fn add(&mut self, after: Option<FlagId>, line: usize, words: &str) {
        let version = self.0.entry(after).or_insert(Paragraphs {
            text: String::new(),
            first_line: line,
            last_line: line,
        });
        let text = &mut version.text;
        if words.is_empty() {
            text.push('\n');
        } else if !text.is_empty() && !text.ends_with('\n') {
            text.push(' ');
        }
        text.push_str(words);
        version.last_line = line;
    }

    pub(super) fn finish(self) -> Prose {
        let mut versions = Vec::from_iter(self.0);
        versions.retain(|(after, it)| after.is_some() || !it.text.trim().is_empty());
        versions.sort_by_key(|(after, it)| after.map(|_| it.last_line));
        let version = |(after, it): (_, Paragraphs)| Version {
            after,
            text: it.text.trim().into(),
            line: it.first_line,
        };
        Prose(versions.into_iter().map(version).collect())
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
            blocked: self.blocked,
            line,
        }
    }
}

impl ThingDraft {
    pub(super) fn finish(self, lang: Lang) -> Thing {
        let Label {
            name,
            mut forms,
            description,
            line,
        } = self.label;
        forms.is_proper =
            self.kind == ThingKind::Person && is_personal_name(&name) && forms.gender.is_none();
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
            has_doubtful_verbs: self.has_doubtful_verbs,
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

pub(super) fn own_verbs(things: &[ThingDraft]) -> OwnVerbs {
    let uses = things.iter().flat_map(|thing| &thing.uses);
    let verbs = uses.filter_map(|action| match action {
        Use::Own(verb) => Some(verb.clone()),
        _ => None,
    });
    OwnVerbs::new(verbs.collect())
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

//! What a player's earlier commands have left for `den`, `dem` and `tillbaka` to mean.

use std::cell::Cell;
use std::mem::{Discriminant, discriminant};

use super::names::Candidate;
use super::{Role, Scene};
use crate::base::PlayerId;
use crate::command::{Amount, TypedName, Unclear, WordKind};
use crate::house::{Action, House, Impact, Subject, ThingPlace};
use crate::text::{Closeness, Fit, Gender};
use crate::world::{RoomId, ThingId};

/// How far back `den` and `det` reach.
const DEPTH: usize = 4;
/// How many things `dem` gathers from commands in a row.
const LARGEST_RUN: usize = 5;

#[derive(Debug, Default)]
pub(super) struct Memory {
    /// What `den` may mean, the latest first.
    pub(super) recent: Vec<Subject>,
    /// What `dem` means: the last things that were spoken of together.
    pub(super) group: Vec<Subject>,
    /// How many words of this line have been looked for among the things.
    pub(super) work: Cell<usize>,
    pub(super) came_from: Option<RoomId>,
    has_just_arrived: bool,
    /// The last kind of action, and all that it was done to in a row: "ta boken", "ta lampan".
    run: Option<(Discriminant<Action>, Vec<Subject>)>,
    /// What was in sight before an action that may bring more to light. Sorted.
    sight_before: Option<Vec<ThingId>>,
}

impl Memory {
    /// Remembers actions that are about to be done.
    pub(super) fn note(&mut self, actions: &[Action], house: &House, who: PlayerId) {
        let mut objects: Vec<_> = actions.iter().filter_map(Action::object).collect();
        objects.dedup();
        let Some(last) = actions.last() else { return };
        self.has_just_arrived &= objects.is_empty();
        if let Action::Put { into, .. } = *last {
            self.mention(&[Subject::Thing(into)]);
        }
        self.mention(&objects);
        match (&mut self.run, &*objects) {
            (_, []) => {}
            (Some((kind, run)), [only @ Subject::Thing(_)])
                if *kind == discriminant(last)
                    && !run.contains(only)
                    && run.len() < LARGEST_RUN =>
            {
                run.push(*only);
                self.group.clone_from(run);
            }
            _ => self.run = Some((discriminant(last), objects)),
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
            Unclear::NotHere(_) | Unclear::NothingSpecial { .. }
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
                && !matches!(house.place_of(thing), ThingPlace::Held(_))
        });
        self.mention(&found.into_iter().map(Subject::Thing).collect::<Vec<_>>());
    }

    /// A door's number means another door in the next room, so only things are kept.
    pub(super) fn leave(&mut self, room: RoomId) {
        (self.came_from, self.has_just_arrived) = (Some(room), true);
        self.recent.retain(|it| it.thing().is_some());
        self.group.retain(|it| it.thing().is_some());
        (self.run, self.sight_before) = (None, None);
    }

    fn mention(&mut self, objects: &[Subject]) {
        if let Some(&latest) = objects.last() {
            self.recent.retain(|&it| it != latest);
            self.recent.insert(0, latest);
            self.recent.truncate(DEPTH);
        }
        if objects.len() > 1 {
            self.group = objects.to_vec();
        }
    }
}

fn may_uncover(action: &Action) -> bool {
    let uncovers = matches!(action, Action::Examine(_) | Action::Open(_));
    uncovers || action.impact() == Impact::Lasting
}

impl Scene<'_> {
    /// What `den`, `dem` or "en till" means.
    pub(super) fn by_pronoun(&self, name: &TypedName, role: Role<'_>) -> Vec<Candidate> {
        let Memory { recent, group, .. } = self.memory;
        if name.amount == Amount::Another && name.core.is_empty() {
            let last = recent.iter().find_map(|it| it.thing());
            return self
                .things_where(|it| last.is_some_and(|last| self.noun(last) == self.noun(it)));
        }
        let Some(pronoun) = name.pronoun() else {
            return Vec::new();
        };
        let gender = |subject: Subject| Some(self.noun(subject.thing()?).gender());
        let agrees = |&subject: &Subject| match (&*pronoun.text, subject) {
            (_, Subject::Player(_)) => pronoun.is(WordKind::Person),
            (_, Subject::Thing(it)) if pronoun.is(WordKind::Person) => self.house.is_character(it),
            ("den" | "denna", Subject::Thing(_)) => gender(subject) == Some(Gender::En),
            ("det" | "detta", _) => gender(subject) == Some(Gender::Ett),
            _ => !pronoun.is(WordKind::Person),
        };
        let fits_well = |it: &Subject| agrees(it) && self.suits(role, *it);
        // Failing an earlier mention, it is what the last reply showed, if only one such thing suits.
        let only_one_here = || {
            let people = self.others_here().map(Subject::Player);
            let mut suitable = Vec::from_iter(self.surroundings().chain(people).filter(fits_well));
            if suitable.iter().all(|it| matches!(it, Subject::Door(_))) {
                let best = suitable.iter().map(|&it| self.suitability(role, it)).max();
                suitable.retain(|&it| Some(self.suitability(role, it)) == best);
            }
            suitable.pop().filter(|_| suitable.is_empty())
        };
        let recent = || recent.iter().copied().filter(|&it| role.admits(it));
        let plural = pronoun.is(WordKind::Them);
        let meant = match recent().next() {
            // `dem` may be one pair of boots.
            Some(it) if plural && gender(it) == Some(Gender::Plural) && !group.contains(&it) => {
                vec![it]
            }
            _ if plural && !group.is_empty() => group.clone(),
            latest => {
                // "Öppna lådan" may be followed by "ta den" as well as by "stäng den".
                let meant = recent().take(2).find(fits_well);
                // In a new room, what has just been shown goes before what does not suit.
                let shown = || self.memory.has_just_arrived.then(only_one_here)?;
                let meant = meant.or_else(shown).or(recent().find(agrees));
                Vec::from_iter(meant.or_else(only_one_here).or(latest))
            }
        };
        let mut fit = Fit::from(Closeness::Exact);
        fit.plural = plural;
        Vec::from_iter(meant.into_iter().map(|subject| Candidate { subject, fit }))
    }
}

//! From a phrase to the things that it stands for: one, several or all, or a question.

use super::names::Candidate;
use super::{Doubt, Hole, NOTHING_HAPPENS, Resolved, Role, Scene};
use crate::command::words::has;
use crate::command::{
    Amount, Choice, HouseVerb, Phrase, Spot, Takes, TypedName, Unclear, WordKind,
};
use crate::house::{Subject, ThingPlace};
use crate::text::{Closeness, fold};
use crate::world::{Thing, ThingId};

/// One command does no more than this, so that its reply stays within what a client may leave unread.
const MAX_SUBJECTS: usize = 500;
/// A question lists no more than this.
const MAX_OPTIONS: usize = 9;

impl Scene<'_> {
    /// The one thing that a phrase means.
    pub(super) fn one(&self, phrase: &Phrase, role: Role<'_>) -> Resolved<Subject> {
        let name = &phrase.whole;
        if name.amount == Amount::All && self.called(&name.words, role).is_empty() {
            return Err(Unclear::OneAtATime.into());
        }
        self.choose_among(self.each(name, role, &[])?)
    }

    /// All that a phrase means, in order. Never empty.
    pub(super) fn many(&self, phrase: &Phrase, verb: HouseVerb) -> Resolved<Vec<Subject>> {
        let role = Role::Object(verb);
        let is_list = phrase.names.len() != 1 || !phrase.except.is_empty();
        if is_list && !self.called(phrase.words(), role).is_empty() {
            return self.each(&phrase.whole, role, &[]);
        }
        let (mut spared, mut subjects) = (Vec::new(), Vec::new());
        for name in &phrase.except {
            spared.extend(self.look_for(name, role)?.iter().map(|it| it.subject));
        }
        let names = self.without_joints(&phrase.whole, verb);
        for name in &names.unwrap_or_else(|| self.rejoined(phrase, role)) {
            let mut more = self.each(name, role, &subjects)?;
            more.retain(|it| !subjects.contains(it) && !spared.contains(it));
            subjects.extend(more.into_iter().take(MAX_SUBJECTS - subjects.len()));
        }
        let is_dark = verb == HouseVerb::Take && !self.house.can_see(self.who);
        match subjects.is_empty() {
            true if is_dark => Err(Unclear::TooDark.into()),
            true => Err(Unclear::NothingThere(verb).into()),
            false => Ok(subjects),
        }
    }

    pub(super) fn things(&self, phrase: &Phrase, verb: HouseVerb) -> Resolved<Vec<ThingId>> {
        let subjects = self.many(phrase, verb)?.into_iter();
        subjects.map(|it| self.thing(it)).collect()
    }

    /// The names of a list, but "salt och peppar och senap" has two if that is what things are called.
    fn rejoined(&self, phrase: &Phrase, role: Role<'_>) -> Vec<TypedName> {
        let mut names: Vec<TypedName> = Vec::new();
        for name in &phrase.names {
            let pair = names.last().and_then(|last| phrase.spanning(last, name));
            match pair.filter(|it| !self.called(it, role).is_empty()) {
                Some(pair) if let Some(last) = names.last_mut() => *last = TypedName::read(pair),
                _ => names.push(name.clone()),
            }
        }
        names
    }

    /// "Ta lampa yxa", if that is the only way for the words to make sense.
    fn without_joints(&self, name: &TypedName, verb: HouseVerb) -> Option<Vec<TypedName>> {
        let role = Role::Object(verb);
        let is_thing = |it: &Candidate| it.is_kind() && it.subject.thing().is_some();
        let may_be = name.core.len() > 1 && name.core.len() == name.words.len();
        if !may_be || verb == HouseVerb::Put || self.is_here(name, role) {
            return None;
        }
        let checked = |name| {
            self.candidates(&name, role)
                .iter()
                .any(is_thing)
                .then_some(name)
        };
        name.core
            .chunks(1)
            .map(TypedName::read)
            .map(checked)
            .collect()
    }

    /// What one name means. `earlier` is passed over, so that "mynt och mynt" is two.
    fn each(
        &self,
        name: &TypedName,
        role: Role<'_>,
        earlier: &[Subject],
    ) -> Resolved<Vec<Subject>> {
        // The number in "två kronor" or in "norr 2" may be part of a name.
        let is_name = || {
            !self.called(&name.words, role).is_empty()
                || role.takes_doors() && self.is_direction(&name.words)
        };
        let amount = match name.amount {
            amount if amount == Amount::Unsaid || is_name() => Amount::Unsaid,
            Amount::All | Amount::Both
                if name.core.is_empty() && !has(&name.words, WordKind::Them) =>
            {
                return self.everything(name, role);
            }
            amount => amount,
        };
        let mut found = self.look_for(name, role)?;
        if found.iter().any(|it| !earlier.contains(&it.subject)) {
            found.retain(|it| !earlier.contains(&it.subject));
        }
        // The author's own word for one thing beats a compound's plural: `böcker` for a bookcase.
        let is_fixed = |it: Subject| it.thing().is_some_and(|it| !self.house.is_portable(it));
        let is_alias = |it: &Candidate| it.fit.closeness >= Closeness::Alias;
        let is_fixture =
            |it: &Candidate| is_alias(it) && is_fixed(it.subject) && self.suits(role, it.subject);
        if amount == Amount::Unsaid && found.iter().any(is_fixture) {
            found.retain(is_alias);
        }
        // Things are counted in the order of the world file.
        found.sort_by_key(|it| it.subject);
        let counted = match amount {
            Amount::Nth(nth) => found.get(nth.wrapping_sub(1)),
            Amount::Last => found.last(),
            Amount::Count(count) => return Ok(self.those_that_suit(&found, role, count)),
            Amount::Unsaid | Amount::Another if !found.iter().all(|it| it.fit.plural) => {
                return Ok(vec![self.choose(found, role)?]);
            }
            _ => return Ok(self.those_that_suit(&found, role, MAX_SUBJECTS)),
        };
        let counted = counted.ok_or_else(|| Unclear::NotHere(name.quote().into()))?;
        Ok(vec![counted.subject])
    }

    /// If none suits, the first stands for them all and gets its refusal.
    fn those_that_suit(&self, found: &[Candidate], role: Role<'_>, most: usize) -> Vec<Subject> {
        let subjects = found.iter().map(|it| it.subject);
        let suitable = subjects.clone().filter(|&it| self.suits(role, it));
        match Vec::from_iter(suitable.take(most)) {
            none if none.is_empty() => subjects.take(1).collect(),
            some => some,
        }
    }

    /// What `allt` means, or "allt i lådan", or `båda`.
    fn everything(&self, name: &TypedName, role: Role<'_>) -> Resolved<Vec<Subject>> {
        let is_both = name.amount == Amount::Both;
        if is_both && self.memory.group.len() == 2 {
            return Ok(self.memory.group.clone());
        }
        let place = Phrase::read(&name.place, Takes::Anything);
        let holder = (!place.is_empty()).then(|| self.one(&place, Role::Container));
        // What lies on a table lies in the room, but nothing lies in one.
        let is_table = |it: Subject| it.thing().is_some_and(|it| !self.is_container(it));
        let holder = holder
            .transpose()?
            .filter(|&it| !is_table(it) || has(&name.place, WordKind::Into));
        match self.everything_in(holder, role) {
            all if is_both && all.len() > 2 => Err(Doubt::missing(role)),
            all => Ok(all),
        }
    }

    pub(super) fn everything_in(&self, holder: Option<Subject>, role: Role<'_>) -> Vec<Subject> {
        // What is in a bag comes and goes with the bag, unless it is the bag that is being emptied.
        let lies_loose = |thing| {
            let around = self.house.containers_around(thing);
            let mut around = around.take_while(|&it| holder != Some(Subject::Thing(it)));
            let is_held = self.house.holder_of(thing).is_some();
            around.all(|it| !self.house.is_portable(it)) && (!is_held || holder.is_some())
        };
        let counts = |subject| match (subject, role.takes()) {
            _ if holder.is_some_and(|holder| !self.is_within(subject, holder)) => false,
            (Subject::Thing(thing), _) if role == Role::Object(HouseVerb::Take) => {
                lies_loose(thing)
            }
            (Subject::Thing(thing), Takes::Held) => holder.is_some() || self.holds(thing),
            (Subject::Door(_), takes) => takes == Takes::Opening,
            _ => true,
        };
        let suitable = self.surroundings().filter(|&it| self.suits(role, it));
        suitable
            .filter(|&it| counts(it))
            .take(MAX_SUBJECTS)
            .collect()
    }

    /// Keeps the likeliest. An exact name always wins; after that, what can be done beats what
    /// would be refused.
    pub(super) fn narrow(&self, found: &mut Vec<Candidate>, role: Role<'_>) {
        let rank = |&Candidate { subject, fit }: &Candidate| {
            let suitability = self.suitability(role, subject);
            let exact = (fit.closeness == Closeness::Exact).then_some(fit.dotted);
            let is_possible = (role.admits(subject), exact, suitability > 0);
            (is_possible, fit.rank(), suitability)
        };
        let best = found.iter().map(rank).max();
        found.retain(|it| Some(rank(it)) == best);
    }

    /// Picks the one that is meant, or asks.
    fn choose(&self, mut found: Vec<Candidate>, role: Role<'_>) -> Resolved<Subject> {
        self.narrow(&mut found, role);
        let subjects: Vec<_> = found.iter().map(|it| it.subject).collect();
        // A bare "dörren" is the one that was just spoken of.
        let is_bare = !found.iter().any(Candidate::is_kind);
        match self.memory.recent.first() {
            Some(door @ Subject::Door(_)) if is_bare && subjects.contains(door) => Ok(*door),
            _ => self.choose_among(subjects),
        }
    }

    pub(super) fn choose_among(&self, mut subjects: Vec<Subject>) -> Resolved<Subject> {
        for answer in self.chosen.borrow().iter() {
            if subjects.iter().any(|it| answer.contains(it)) {
                subjects.retain(|it| answer.contains(it));
            }
        }
        let (&first, others) = subjects.split_first().ok_or(NOTHING_HAPPENS)?;
        if others.iter().all(|&other| self.are_twins(first, other)) {
            return Ok(first);
        }
        let listed = subjects.iter().take(MAX_OPTIONS);
        let options = listed.filter_map(|&it| self.choice(it)).collect();
        let more = subjects.len().saturating_sub(MAX_OPTIONS);
        let question = Unclear::WhichOne { options, more };
        Err(Doubt::asking(question, Hole::Which(subjects)))
    }

    /// Whether it can make no difference to the player which of the two is picked.
    fn are_twins(&self, a: Subject, b: Subject) -> bool {
        let (Subject::Thing(a), Subject::Thing(b)) = (a, b) else {
            return false;
        };
        let same_room = self.house.room_with(a) == self.house.room_with(b);
        let (a, b) = (&self.world[a], &self.world[b]);
        let is_plain = |it: &Thing| !it.cut && it.container.is_none();
        let text = |prose| self.house.current(prose);
        let same_texts =
            text(&a.description) == text(&b.description) && text(&a.text) == text(&b.text);
        let same_kind = a.kind == b.kind && a.uses == b.uses && is_plain(a) && is_plain(b);
        same_room && same_texts && same_kind && a.noun.is_called(&fold(b.noun.name()))
    }

    /// One of the options, as a question shows it.
    fn choice(&self, subject: Subject) -> Option<Choice> {
        Some(match subject {
            Subject::Door(way) => {
                let direction = self.exits().get(way)?.direction.clone();
                Choice::Door(direction, self.open_state(subject)?)
            }
            Subject::Thing(thing) => Choice::Thing(self.house.noun(thing), self.spot(thing)?),
            Subject::Player(who) => Choice::Player(self.house.name_of(who)?.clone()),
            Subject::Room => Choice::Room,
        })
    }

    fn spot(&self, thing: ThingId) -> Option<Spot> {
        let place = (self.house.room_with(thing), self.house.place_of(thing));
        Some(match place {
            (Some(room), _) if room != self.room => Spot::Elsewhere(self.world[room].noun.clone()),
            (_, ThingPlace::Held(holder)) if holder == self.who => Spot::Held,
            (_, ThingPlace::Held(holder)) => Spot::With(self.house.name_of(holder)?.clone()),
            (_, ThingPlace::Inside(container)) => Spot::Inside(self.house.noun(container)),
            (_, ThingPlace::Room(_) | ThingPlace::Gone { .. }) => Spot::Here,
        })
    }
}

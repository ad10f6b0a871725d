//! From a phrase to the things that it stands for: one, several or all, or a question.

use super::names::Candidate;
use super::scene::{Doubt, Hole, NOTHING_HAPPENS, Resolved, Role, Scene, Target};
use crate::command::phrase::{Amount, Name, Phrase};
use crate::command::verb::Takes;
use crate::command::vocabulary::Kind;
use crate::command::words::has;
use crate::command::{Choice, HouseVerb, Spot, Unclear};
use crate::house::Place;
use crate::text::{Closeness, fold};
use crate::world::{Thing, ThingId};

/// One command does no more than this, so that its reply stays within what a client may leave unread.
const MOST_TARGETS: usize = 500;
/// A question lists no more than this.
const MOST_OPTIONS: usize = 9;

impl Scene<'_> {
    /// The one target that a phrase means.
    pub(super) fn one(&self, phrase: &Phrase, role: Role<'_>) -> Resolved<Target> {
        let name = self
            .as_one_name(phrase, role)
            .unwrap_or_else(|| Name::read(&phrase.words));
        let targets = self.each(
            &Name {
                amount: name.amount.at_most_one(),
                ..name
            },
            role,
            &[],
        )?;
        self.choose_among(targets)
    }

    /// All that a phrase means, in order. Never empty.
    pub(super) fn many(&self, phrase: &Phrase, verb: HouseVerb) -> Resolved<Vec<Target>> {
        let role = Role::Object(verb);
        let whole = self.as_one_name(phrase, role);
        let (names, except) = match &whole {
            Some(name) => (vec![name.clone()], &[][..]),
            None => (
                self.without_joints(phrase, role)
                    .unwrap_or_else(|| phrase.names.clone()),
                &*phrase.except,
            ),
        };
        if names.is_empty() {
            return Err(Doubt::missing(role));
        }
        let mut spared = Vec::new();
        for name in except {
            spared.extend(self.look_for(name, role)?.iter().map(|it| it.target));
        }
        let mut targets = Vec::new();
        for name in &names {
            for target in self.each(name, role, &targets)? {
                if targets.len() < MOST_TARGETS
                    && !targets.contains(&target)
                    && !spared.contains(&target)
                {
                    targets.push(target);
                }
            }
        }
        match targets.is_empty() {
            true if verb == HouseVerb::Take && !self.house.can_see(self.who) => {
                Err(Unclear::TooDark.into())
            }
            true => Err(Unclear::NothingThere(verb).into()),
            false => Ok(targets),
        }
    }

    pub(super) fn things(&self, phrase: &Phrase, verb: HouseVerb) -> Resolved<Vec<ThingId>> {
        self.many(phrase, verb)?
            .into_iter()
            .map(|target| self.thing(target))
            .collect()
    }

    /// The phrase as one name, if something here is called all that: `salt_och_peppar`, `allt`.
    fn as_one_name(&self, phrase: &Phrase, role: Role<'_>) -> Option<Name> {
        let is_plain = matches!(&*phrase.names, [name] if name.amount == Amount::Unsaid)
            && phrase.except.is_empty();
        let is_whole = !is_plain && !self.called(&phrase.words, role).is_empty();
        is_whole.then(|| Name::whole(&phrase.words))
    }

    /// "Ta lampa yxa", if that is the only way for the words to make sense.
    fn without_joints(&self, phrase: &Phrase, role: Role<'_>) -> Option<Vec<Name>> {
        let [name] = &*phrase.names else { return None };
        let is_thing =
            |it: &Candidate| it.fit.closeness >= Closeness::Kind && it.target.thing().is_some();
        if name.core.len() < 2
            || name.core.len() < name.words.len()
            || !self.candidates(name, role).is_empty()
        {
            return None;
        }
        let names = name.core.chunks(1).map(Name::read);
        names
            .map(|name| {
                self.candidates(&name, role)
                    .iter()
                    .any(is_thing)
                    .then_some(name)
            })
            .collect()
    }

    /// What one name means. `earlier` is passed over, so that "mynt och mynt" is two.
    fn each(&self, name: &Name, role: Role<'_>, earlier: &[Target]) -> Resolved<Vec<Target>> {
        let whole;
        let name = match name.amount {
            Amount::Unsaid | Amount::One => name,
            // The number in `två_kronor` or in "norr 2" is part of the name.
            _ if !self.called(&name.words, role).is_empty()
                || role.takes_doors() && self.is_direction(&name.words) =>
            {
                whole = Name::whole(&name.words);
                &whole
            }
            Amount::All | Amount::Both if name.core.is_empty() && !has(&name.words, Kind::Them) => {
                return self.everything(name, role);
            }
            _ => name,
        };
        let mut candidates = self.look_for(name, role)?;
        if candidates.iter().any(|it| !earlier.contains(&it.target)) {
            candidates.retain(|it| !earlier.contains(&it.target));
        }
        // Things are counted in the order of the world file.
        candidates.sort_by_key(|it| it.target);
        let counted = |candidate: Option<&Candidate>| {
            let missing = Unclear::NotHere {
                typed: name.quote(),
                suggestion: None,
            };
            candidate.map(|it| vec![it.target]).ok_or(missing.into())
        };
        match name.amount {
            Amount::All | Amount::Both => Ok(self.all_that_suit(&candidates, role)),
            Amount::Count(count) => Ok(self
                .all_that_suit(&candidates, role)
                .into_iter()
                .take(count)
                .collect()),
            Amount::Nth(nth) => counted(candidates.get(nth.wrapping_sub(1))),
            Amount::Last => counted(candidates.last()),
            Amount::Unsaid => {
                self.prefer_alias(&mut candidates, role);
                match candidates.iter().all(|it| it.fit.plural) {
                    true => Ok(self.all_that_suit(&candidates, role)),
                    false => Ok(vec![self.choose(candidates, role)?]),
                }
            }
            Amount::One | Amount::Another => Ok(vec![self.choose(candidates, role)?]),
        }
    }

    /// The author's own word for one thing beats a compound's plural: `böcker` for a bookcase.
    fn prefer_alias(&self, candidates: &mut Vec<Candidate>, role: Role<'_>) {
        let is_named_fixture = |it: &Candidate| {
            it.fit.closeness >= Closeness::Alias
                && it
                    .target
                    .thing()
                    .is_some_and(|thing| !self.is_portable(thing))
                && self.suits(role, it.target)
        };
        if candidates.iter().any(is_named_fixture) {
            candidates.retain(|it| it.fit.closeness >= Closeness::Alias);
        }
    }

    /// If none suits, the first stands for them all and gets its refusal.
    fn all_that_suit(&self, candidates: &[Candidate], role: Role<'_>) -> Vec<Target> {
        let targets = candidates.iter().map(|it| it.target);
        let suitable: Vec<_> = targets.clone().filter(|&it| self.suits(role, it)).collect();
        if suitable.is_empty() {
            targets.take(1).collect()
        } else {
            suitable
        }
    }

    /// What `allt` means, or "allt i lådan", or `båda`.
    fn everything(&self, name: &Name, role: Role<'_>) -> Resolved<Vec<Target>> {
        if name.amount == Amount::Both && self.memory.group.len() == 2 {
            return Ok(self.memory.group.clone());
        }
        let place = Phrase::read(&name.place, Takes::Anything);
        let holder = (!place.is_empty())
            .then(|| self.one(&place, Role::Container))
            .transpose()?;
        // What lies on a table lies in the room, but nothing lies in one.
        let is_inside = has(&name.place, Kind::Into);
        let holder =
            holder.filter(|&it| is_inside || it.thing().is_none() || self.open_state(it).is_some());
        let targets = self.everything_in(holder, role);
        if name.amount == Amount::Both && targets.len() > 2 {
            return Err(Doubt::missing(role));
        }
        Ok(targets)
    }

    pub(super) fn everything_in(&self, holder: Option<Target>, role: Role<'_>) -> Vec<Target> {
        let counts = |target: Target| match (target, role.takes()) {
            _ if holder.is_some_and(|holder| !self.is_within(target, holder)) => false,
            (Target::Thing(thing), _) if role == Role::Object(HouseVerb::Take) => {
                self.lies_loose(thing, holder)
            }
            (Target::Thing(thing), Takes::Held) => holder.is_some() || self.holds(thing),
            (Target::Door(_), takes) => takes == Takes::Opening,
            _ => true,
        };
        self.surroundings()
            .filter(|&it| self.suits(role, it) && counts(it))
            .take(MOST_TARGETS)
            .collect()
    }

    /// What is in a bag comes and goes with the bag, unless it is the bag that is being emptied.
    fn lies_loose(&self, thing: ThingId, holder: Option<Target>) -> bool {
        let is_holder =
            |place| matches!(place, Place::Inside(it) if holder == Some(Target::Thing(it)));
        self.places(thing)
            .take_while(|&place| !is_holder(place))
            .all(|place| match place {
                Place::Inside(container) => !self.is_portable(container),
                Place::Held(player) => holder == Some(Target::Player(player)),
                Place::Room(_) | Place::Gone { .. } => true,
            })
    }

    /// Keeps the likeliest. An exact name always wins; after that, what can be done beats what
    /// would be refused.
    pub(super) fn narrow(&self, candidates: &mut Vec<Candidate>, role: Role<'_>) {
        let rank = |&Candidate { target, fit }: &Candidate| {
            let suitability = self.suitability(role, target);
            let exact = fit.closeness == Closeness::Exact;
            (
                role.admits(target),
                exact,
                exact && fit.dotted,
                suitability > 0,
                fit.rank(),
                suitability,
            )
        };
        let best = candidates.iter().map(rank).max();
        candidates.retain(|it| Some(rank(it)) == best);
    }

    /// Picks the one that is meant, or asks.
    fn choose(&self, mut candidates: Vec<Candidate>, role: Role<'_>) -> Resolved<Target> {
        self.narrow(&mut candidates, role);
        let targets: Vec<_> = candidates.iter().map(|it| it.target).collect();
        // A bare "dörren" is the one that was just spoken of.
        let is_bare = candidates
            .iter()
            .all(|it| it.fit.closeness == Closeness::Trait);
        match self.memory.recent.first() {
            Some(door @ Target::Door(_)) if is_bare && targets.contains(door) => Ok(*door),
            _ => self.choose_among(targets),
        }
    }

    pub(super) fn choose_among(&self, targets: Vec<Target>) -> Resolved<Target> {
        if let Some(&answered) = self
            .notes
            .borrow()
            .chosen
            .iter()
            .find(|it| targets.contains(it))
        {
            return Ok(answered);
        }
        let (&first, others) = targets.split_first().ok_or(NOTHING_HAPPENS)?;
        if others.iter().all(|&other| self.are_twins(first, other)) {
            return Ok(first);
        }
        let options = targets.iter().take(MOST_OPTIONS);
        Err(Doubt {
            unclear: Unclear::WhichOne {
                options: options.filter_map(|&it| self.choice(it)).collect(),
                more: targets.len().saturating_sub(MOST_OPTIONS),
            },
            hole: Some(Hole::Which(targets)),
        })
    }

    /// Whether it can make no difference to the player which of the two is picked.
    fn are_twins(&self, a: Target, b: Target) -> bool {
        let (Target::Thing(a), Target::Thing(b)) = (a, b) else {
            return false;
        };
        let same_room = self.house.room_with(a) == self.house.room_with(b);
        let (a, b) = (&self.world[a], &self.world[b]);
        let is_plain = |it: &Thing| !it.cut && it.container.is_none();
        same_room
            && fold(a.noun.name()) == fold(b.noun.name())
            && (a.kind, &a.uses, &a.description, &a.text)
                == (b.kind, &b.uses, &b.description, &b.text)
            && is_plain(a)
            && is_plain(b)
    }

    /// A target as a question shows it.
    fn choice(&self, target: Target) -> Option<Choice> {
        Some(match target {
            Target::Door(way) => Choice::Door(
                self.exits().get(way)?.direction.clone(),
                self.open_state(target)?,
            ),
            Target::Thing(thing) => Choice::Thing(self.world[thing].noun.clone(), self.spot(thing)),
            Target::Player(who) => Choice::Player(self.house.name_of(who)?.clone()),
            Target::Room => Choice::Room,
        })
    }

    fn spot(&self, thing: ThingId) -> Spot {
        match (self.house.room_with(thing), self.house.place_of(thing)) {
            (Some(room), _) if room != self.room => Spot::Elsewhere(self.world[room].noun.clone()),
            (_, Place::Held(holder)) if holder == self.who => Spot::Held,
            (_, Place::Held(holder)) => self
                .house
                .name_of(holder)
                .cloned()
                .map_or(Spot::Here, Spot::With),
            (_, Place::Inside(container)) => Spot::Inside(self.world[container].noun.clone()),
            (_, Place::Room(_) | Place::Gone { .. }) => Spot::Here,
        }
    }
}

//! From the words of one name to what it may point to in the room.

use super::scene::first_found;
use super::{Resolved, Role, Scene};
use crate::command::words::{Word, has, includes, only, texts, tokens, trim, typed, typed_in_full};
use crate::command::{Takes, TypedName, Unclear, WordKind};
use crate::house::Subject;
use crate::text::{
    Closeness, Fit, Lang, fits, fold, is_listed, is_word_letter, same_word, starts_alike,
};
use crate::world::{ThingId, World};

/// How many words one line may look for among the things. A plain sentence needs far fewer.
const MAX_WORK: usize = 600;
/// Each look costs more where more things are in sight, so with this many only half are allowed.
const MANY_THINGS: usize = 50;
/// How many small words may stand before a name that itself starts with one: "ta upp ut och in".
const MAX_PADDING: usize = 3;
/// How far into a description a word is looked for.
const MAX_DESCRIPTION_WORDS: usize = 400;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) subject: Subject,
    pub(super) fit: Fit,
}

impl Candidate {
    pub(super) fn new(subject: Subject, closeness: Closeness) -> Self {
        let fit = Fit::from(closeness);
        Self { subject, fit }
    }

    /// Whether the words tell at least what kind of thing it is.
    pub(super) fn is_kind(&self) -> bool {
        self.fit.closeness >= Closeness::Kind
    }
}

/// The things of a world that a name fits best, wherever they are. For the teacher, who sees all.
pub(crate) fn things_named(world: &World, name: &[Word]) -> Vec<ThingId> {
    let mut found = fitting(world, world.thing_ids(), &texts(name), Closeness::Kind);
    let best = found.iter().map(|it| it.fit.rank()).max();
    found.retain(|it| Some(it.fit.rank()) == best);
    let spelt = || spelt(world, world.thing_ids(), &fold(typed_in_full(name)));
    let near = || found.iter().filter_map(|it| it.subject.thing()).collect();
    first_found(&[&spelt, &near])
}

/// Those of `things` that are called just that, perhaps with a number: `nyckel#2`.
pub(super) fn spelt(
    world: &World,
    things: impl Iterator<Item = ThingId>,
    written: &str,
) -> Vec<ThingId> {
    let (numbered, called) = (world.numbered_thing(written), world.things_called(written));
    Vec::from_iter(things.filter(|it| Some(*it) == numbered || called.binary_search(it).is_ok()))
}

pub(super) fn fitting(
    world: &World,
    things: impl Iterator<Item = ThingId>,
    typed: &[&str],
    least: Closeness,
) -> Vec<Candidate> {
    let candidates = things.filter_map(|thing| {
        let (subject, fit) = (Subject::Thing(thing), world[thing].noun.fit(typed)?);
        (fit.closeness >= least).then_some(Candidate { subject, fit })
    });
    candidates.collect()
}

/// Whether a text has some form of `word`.
pub(super) fn mentions(text: Option<&str>, word: &Word) -> bool {
    let written = text
        .unwrap_or_default()
        .split([' ', '\n'])
        .take(MAX_DESCRIPTION_WORDS);
    let mut alike = written.filter(|it| {
        it.len() > 2 && starts_alike(&word.text, it.trim_start_matches(|c| !is_word_letter(c)))
    });
    alike.any(|it| tokens(it).any(|(_, part)| same_word(&word.text, &fold(part))))
}

impl Scene<'_> {
    /// What a name may mean, if need be by a guess. Never empty.
    pub(super) fn look_for(&self, name: &TypedName, role: Role<'_>) -> Resolved<Vec<Candidate>> {
        if let Some(way) = self.blocked_way(name, role) {
            self.has_found.set(true);
            return Err(Unclear::WayBlocked(way.text.clone()).into());
        }
        let found = self.candidates(name, role);
        if found
            .iter()
            .any(|it| matches!(it.subject, Subject::Thing(_) | Subject::Door(_)))
        {
            self.has_found.set(true);
        }
        if found.is_empty() {
            return self.absent(name, role);
        }
        Ok(found)
    }

    pub(super) fn is_here(&self, name: &TypedName, role: Role<'_>) -> bool {
        !self.candidates(name, role).is_empty()
    }

    /// What the player can see that a name means, with every word of it accounted for.
    pub(super) fn candidates(&self, name: &TypedName, role: Role<'_>) -> Vec<Candidate> {
        self.work.update(|work| work + name.words.len());
        let called = self.called(&name.words, role);
        if !called.is_empty() || !name.reason.is_empty() || self.is_overworked() {
            return called;
        }
        let by_pronoun = self.by_pronoun(name, role);
        if !by_pronoun.is_empty() {
            return self.in_its_place(name, by_pronoun);
        }
        let mut found = self.doors(&name.words, role);
        // "Köket" is the door to the kitchen, if there is one, before it is this room.
        let is_door = found.iter().any(Candidate::is_kind);
        if role.takes() != Takes::Way {
            found.extend(self.in_its_place(name, self.by_core(name, role)));
        }
        found.retain(|it| !is_door || it.subject != Subject::Room);
        found
    }

    /// What is written letter for letter as in the world file, whatever marks it holds.
    pub(super) fn written(&self, words: &[Word], role: Role<'_>) -> Vec<Candidate> {
        let spelt = |written: &str| self.spelt(&fold(written), role);
        let found = first_found(&[&|| spelt(typed_in_full(words)), &|| spelt(typed(words))]);
        let exact = |subject| Candidate::new(subject, Closeness::Exact);
        found.into_iter().map(exact).collect()
    }

    pub(super) fn spelt(&self, written: &str, role: Role<'_>) -> Vec<Subject> {
        let door = self.door_called(written).filter(|_| role.takes_doors());
        if door.is_some()
            || role.takes() == Takes::Way
            || written.contains(' ')
            || written.is_empty()
        {
            return Vec::from_iter(door.map(Subject::Door));
        }
        let mut found = Vec::new();
        if role.admits(Subject::Player(self.who)) {
            found.extend(self.players_called(written));
        }
        // Someone who is called `Sten` gets the gift, and not the stone.
        if role != Role::Receiver || found.is_empty() {
            let things = spelt(self.world, self.in_sight(), written);
            found.extend(things.into_iter().map(Subject::Thing));
        }
        found
    }

    /// What is called all of these words, small ones too: `nyckel_A`, "salt och peppar".
    pub(super) fn called(&self, words: &[Word], role: Role<'_>) -> Vec<Candidate> {
        let is_small = |word: &&Word| word.is_padding() || word.is(WordKind::And);
        let has_small_words = |name: &[Word], it: &Candidate| {
            let own = fold(it.subject.thing().map_or("", |it| self.noun(it).name()));
            let mut small = name.iter().filter(is_small);
            small.all(|word| tokens(&own).any(|(_, part)| same_word(&word.text, part)))
        };
        let mut found = self.written(words, role);
        let padding = words.iter().take(MAX_PADDING).take_while(is_small).count();
        for name in (0..=padding).filter_map(|at| words.get(at..)) {
            let is_plain = !name
                .iter()
                .any(|word| is_small(&word) || word.is(WordKind::All) || word.is_number());
            if found.is_empty() && !is_plain && role.takes() != Takes::Way {
                // Fitting passes over small words, so "coin from purse" would fit a `coin_purse`.
                found = self.fitting_here(&texts(name), Closeness::Inflected);
                found.retain(|it| has_small_words(name, it));
            }
        }
        found
    }

    /// The things in sight that some words fit, as long as the line's allowance of work lasts.
    pub(super) fn fitting_here(&self, typed: &[&str], least: Closeness) -> Vec<Candidate> {
        self.work.update(|work| work + typed.len());
        if typed.is_empty() || self.is_overworked() {
            return Vec::new();
        }
        fitting(self.world, self.in_sight(), typed, least)
    }

    /// The allowance is `MAX_WORK` in an empty room, and falls to half with `MANY_THINGS` in sight.
    pub(super) fn is_overworked(&self) -> bool {
        let things = || self.in_sight().take(MANY_THINGS).count();
        let work = self.work.get();
        work > MAX_WORK / 2 && work > MAX_WORK * MANY_THINGS / (MANY_THINGS + things())
    }

    /// Those of `found` that are where the name says: "myntet i lådan", "lappen på bordet".
    fn in_its_place(&self, name: &TypedName, mut found: Vec<Candidate>) -> Vec<Candidate> {
        let place = TypedName::read(&name.place);
        let says_where = place.pronoun().is_some() || !only(&place.words, WordKind::Manner);
        if !says_where || found.is_empty() && name.core.is_empty() {
            return found;
        }
        let holders = self.candidates(&place, Role::Container);
        // "Locket på kistan" is the chest.
        if has(&name.core, WordKind::Part) && only(&name.core, WordKind::Part) {
            return holders;
        }
        let holders = Vec::from_iter(holders.iter().map(|it| it.subject));
        let is_there = |it: &Candidate| holders.iter().any(|&at| self.is_within(it.subject, at));
        // A table holds nothing, so anything in the room may be said to lie on it.
        let is_table = |it: &Subject| it.thing().is_some_and(|it| !self.is_container(it));
        let is_beside =
            !holders.is_empty() && name.place.first().is_some_and(|it| it.is(WordKind::At));
        if found.iter().any(is_there) {
            found.retain(is_there);
        } else if !is_beside && !holders.iter().any(is_table) && !self.is_scenery(&place.core) {
            // "Nyckeln från källaren" may be a `källarnyckel`.
            let whole = texts(trim(&name.words, Word::is_padding));
            found = self.fitting_here(&whole, Closeness::Kind);
        }
        found.retain(|it| !holders.contains(&it.subject));
        found
    }

    /// The things, players and room that the name fits, wherever in the room they are.
    fn by_core(&self, name: &TypedName, role: Role<'_>) -> Vec<Candidate> {
        let core = texts(&name.core);
        let mut found = self.fitting_here(&core, Closeness::Trait);
        // "Den röda" points out a red key, but `coin` is no name for a `coin_purse`.
        let describes = |word: &Word| match self.world.lang {
            Lang::Sv => !is_listed(&word.text),
            Lang::En => word.is(WordKind::Adjective) || includes(&name.words, &["one"]),
        };
        found.retain(|it| it.is_kind() || name.core.iter().all(describes));
        let player = match *core {
            [word] => word.to_owned(),
            _ => fold(typed(&name.core)),
        };
        let players = Vec::from_iter(self.players_called(&player));
        if role == Role::Receiver && !players.is_empty() {
            found.clear();
        }
        if found.is_empty() || role.takes() == Takes::Anything {
            found.extend(
                players
                    .iter()
                    .map(|&it| Candidate::new(it, Closeness::Inflected)),
            );
        }
        let room = self
            .room_or_self(name)
            .filter(|_| role.admits(Subject::Room));
        found.extend(room.filter(|it| found.is_empty() || it.fit.closeness > Closeness::Kind));
        // A word that is mostly a filler may be a thing in this world: "take the fan now".
        let is_filler =
            |word: &&Word| core.is_empty() && word.is(WordKind::Filler) && !word.is_mark();
        let fillers = name.words.iter().filter(is_filler);
        found.extend(fillers.flat_map(|it| self.fitting_here(&[&it.text], Closeness::Kind)));
        first_found(&[&|| found.clone(), &|| self.by_owner(&name.core), &|| {
            self.by_description(&name.core)
        }])
    }

    fn players_called(&self, folded: &str) -> impl Iterator<Item = Subject> {
        let length = folded.chars().count();
        let is_called =
            move |name: &str| name.chars().count() == length && fits(folded, &fold(name));
        let people = self.house.people_in(self.room);
        let called = people.filter(move |&who| {
            self.house
                .name_of(who)
                .is_some_and(|it| is_called(it.as_str()))
        });
        called.map(Subject::Player)
    }

    fn room_or_self(&self, name: &TypedName) -> Option<Candidate> {
        let is_only = |kind| only(&name.core, kind) && has(&name.words, kind);
        let (subject, closeness) = match self.world[self.room].noun.fit(&texts(&name.core)) {
            Some(fit) if fit.closeness >= Closeness::Kind => (Subject::Room, fit.closeness),
            _ if is_only(WordKind::Room) || is_only(WordKind::Surface) => {
                (Subject::Room, Closeness::Kind)
            }
            _ if is_only(WordKind::Myself) => (Subject::Player(self.who), Closeness::Kind),
            _ => return None,
        };
        Some(Candidate::new(subject, closeness))
    }

    /// "Bos nyckel", "kistans lock".
    fn by_owner(&self, core: &[Word]) -> Vec<Candidate> {
        let [owner, owned @ ..] = core else {
            return Vec::new();
        };
        let owner = owner.text.strip_suffix('s').filter(|_| !owned.is_empty());
        let owner = Vec::from_iter(owner.map(|it| it.trim_end_matches('\'')));
        let things = self.fitting_here(&owner, Closeness::Kind);
        if only(owned, WordKind::Part) {
            return things;
        }
        let mut owners = Vec::from_iter(things.iter().map(|it| it.subject));
        owners.extend(owner.iter().flat_map(|name| self.players_called(name)));
        let mut found = self.fitting_here(&texts(owned), Closeness::Trait);
        found.retain(|it| owners.iter().any(|&at| self.is_within(it.subject, at)));
        found
    }

    /// "Den tunga nyckeln", where only its description or the room's says that it is heavy.
    fn by_description(&self, core: &[Word]) -> Vec<Candidate> {
        let Some((noun, traits @ [_, ..])) = core.split_last() else {
            return Vec::new();
        };
        let is_said_of = |subject| {
            let mut meaningful = traits.iter().filter(|word| !word.is_padding());
            meaningful.all(|word| mentions(self.description(subject), word))
        };
        let mut found = self.fitting_here(&[&noun.text], Closeness::Kind);
        if found.iter().any(|it| is_said_of(it.subject)) || !is_said_of(Subject::Room) {
            found.retain(|it| is_said_of(it.subject));
        }
        found
    }

    pub(super) fn things_where(&self, test: impl Fn(ThingId) -> bool) -> Vec<Candidate> {
        let things = self.in_sight().filter(|&it| test(it)).map(Subject::Thing);
        Vec::from_iter(things.map(|it| Candidate::new(it, Closeness::Kind)))
    }
}

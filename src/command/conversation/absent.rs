//! What to make of a name that fits nothing in sight: a guess at what was meant, or a refusal.
//!
//! The answer is the same for a thing that no one has found as for one that does not exist.

use std::borrow::Cow;
use std::sync::Arc;

use super::names::{Candidate, fitting, mentions};
use super::scene::{Guess, first_found};
use super::{Doubt, NOTHING_HAPPENS, Resolved, Role, Scene};
use crate::command::bearing::SPELLINGS;
use crate::command::words::{Word, excerpt, has, texts};
use crate::command::{
    Correction, HouseVerb, Sought, Takes, TypedName, Unclear, WordKind, is_bearing,
};
use crate::house::Subject;
use crate::text::{Closeness, fold, is_common_noun, is_likely_slip};
use crate::text::{same_word, slip_distance};
use crate::world::{Bearing, ThingId};

/// How many things a slip, or a word from a description, is looked for among.
const MAX_SEARCHED: usize = 200;
const MAX_DOORS_LISTED: usize = 20;
/// A name with more slips than this is not guessed at.
const MAX_SLIPS: usize = 2;
/// Looking for a name that is not here is about as much work as looking for this many words.
const WORK_OF_A_SEARCH: usize = 20;
/// The same, for reading through all the descriptions in sight.
const WORK_OF_DESCRIPTIONS: usize = 30;
const LOCATE: Role<'_> = Role::Object(HouseVerb::Locate);

impl Scene<'_> {
    /// A thing that someone has come across elsewhere, for the house to explain. Or else a guess.
    pub(super) fn absent(&self, name: &TypedName, role: Role<'_>) -> Resolved<Vec<Candidate>> {
        let core = name.core.as_slice();
        let names_way = name.words.iter().any(is_bearing)
            && (role.takes() == Takes::Way || name.words.len() == 1);
        let names_door = core.iter().any(Word::is_door) || core.iter().all(is_bearing);
        if core.is_empty() && !(names_way && role.takes_doors()) {
            return Err(Doubt::missing(role));
        }
        self.work.update(|work| work + WORK_OF_A_SEARCH);
        if self.is_overworked() {
            return Err(Unclear::OneAtATime.into());
        }
        let is_thing = role.takes() != Takes::Way && role != Role::Receiver;
        let mut known = if is_thing {
            self.known(core)
        } else {
            Vec::new()
        };
        let is_named = known.iter().any(|it| it.fit.closeness > Closeness::Kind);
        let is_scenery =
            is_thing && !is_named && role.takes() != Takes::Held && self.is_scenery(core);
        let (may_be_other, may_be_slip) = (is_thing && !is_named, known.is_empty() && !is_scenery);
        let found = first_found(&[
            &|| {
                if role == LOCATE {
                    known.clone()
                } else {
                    Vec::new()
                }
            },
            &|| self.without_its_ending(name, role),
            &|| {
                if may_be_other {
                    self.by_synonym(core, role)
                } else {
                    Vec::new()
                }
            },
            &|| {
                if known.is_empty() && !names_door {
                    self.by_mention(core, role)
                } else {
                    Vec::new()
                }
            },
            &|| {
                if may_be_slip {
                    self.by_slip(name, role)
                } else {
                    Vec::new()
                }
            },
            &|| {
                if may_be_slip && is_thing {
                    self.by_one_word(name, role)
                } else {
                    Vec::new()
                }
            },
        ]);
        let unclear = match role {
            _ if !found.is_empty() => return Ok(found),
            _ if names_door && role.takes_doors() => self.no_such_door(name, None),
            Role::Receiver | LOCATE => self.not_here(name, role, None),
            _ if core.iter().any(Word::is_door) && !is_named => Unclear::NotAThing {
                player: None,
                room: None,
            },
            _ if is_scenery => Unclear::NothingSpecial {
                typed: name.quote(),
            },
            _ if known.is_empty() => self.not_here(name, role, None),
            _ => {
                // It is not here whichever is meant, so there is nothing to ask.
                self.narrow(&mut known, role);
                known.truncate(1);
                return Ok(known);
            }
        };
        Err(unclear.into())
    }

    fn known_things(&self) -> impl Iterator<Item = ThingId> {
        self.world.thing_ids().filter(|&it| self.house.is_known(it))
    }

    fn known(&self, core: &[Word]) -> Vec<Candidate> {
        let typed = texts(core);
        // In a large world, it is much quicker to find a name than to try every form of every name.
        let called = match *typed {
            [name] => self.world.things_called(name),
            _ => &[],
        };
        let exact = called.iter().copied().filter(|&it| self.house.is_known(it));
        first_found(&[
            &|| fitting(self.world, exact.clone(), &typed, Closeness::Kind),
            &|| fitting(self.world, self.known_things(), &typed, Closeness::Kind),
        ])
    }

    /// Whether the words name something that only a description or a character speaks of.
    pub(super) fn is_scenery(&self, core: &[Word]) -> bool {
        let is_described = |noun: &Word| noun.is(WordKind::Surface) || self.is_described(noun);
        self.house.can_see(self.who) && core.last().is_some_and(is_described)
    }

    fn is_described(&self, noun: &Word) -> bool {
        let mut answers = self.described.borrow_mut();
        *answers.entry(noun.text.clone()).or_insert_with(|| {
            self.work.update(|work| work + WORK_OF_DESCRIPTIONS);
            let things = self.in_sight().take(MAX_SEARCHED).map(Subject::Thing);
            let mut texts = things.chain([Subject::Room]).map(|it| self.description(it));
            let is_topic = |to| self.house.has_topic(self.who, to, &noun.text);
            !self.is_overworked()
                && (texts.any(|it| mentions(it, noun))
                    || self.only_character().is_some_and(is_topic))
        })
    }

    /// "Läs titlarna", where the description of some books speaks of their titles.
    fn by_mention(&self, core: &[Word], role: Role<'_>) -> Vec<Candidate> {
        let ([noun], Role::Object(HouseVerb::Read | HouseVerb::Open)) = (core, role) else {
            return Vec::new();
        };
        let speaks_of_it = |it| self.suits(role, it) && mentions(self.description(it), noun);
        self.things_where(|thing| speaks_of_it(Subject::Thing(thing)))
    }

    /// "Lampan på hyllan" where there is no shelf, or "dörren så att jag kommer ut".
    fn without_its_ending(&self, name: &TypedName, role: Role<'_>) -> Vec<Candidate> {
        let has_reason = !name.reason.is_empty();
        let ending = if has_reason {
            &name.reason
        } else {
            &name.place
        };
        let Some(kept) = name
            .words
            .strip_suffix(&**ending)
            .filter(|_| !ending.is_empty())
        else {
            return Vec::new();
        };
        let shorter = TypedName::read(kept);
        let mut found = self.candidates(&shorter, role);
        // A place may be all that tells which door is meant, or which of two coins.
        let holders = self.candidates(&TypedName::read(&name.place), Role::Container);
        let is_other =
            |it: Subject| it.thing().is_some() && holders.iter().all(|at| at.subject != it);
        found.retain(|it| has_reason || is_other(it.subject));
        self.guess(
            name,
            role,
            found,
            shorter.quote(),
            has_reason || holders.is_empty(),
        )
    }

    /// A mistyped word in the name: `tidnigen`.
    fn by_slip(&self, name: &TypedName, role: Role<'_>) -> Vec<Candidate> {
        let known = self.words_here(role);
        let is_known = |word: &Word| {
            word.is_listed() || is_bearing(word) || known.iter().any(|it| **it == *word.text)
        };
        let (mut words, mut likely) = (name.words.clone(), true);
        for word in words.iter_mut().filter(|it| !is_known(it)).take(MAX_SLIPS) {
            // The first letter is seldom the one that slips.
            let distance = |it: &str| {
                Some((
                    slip_distance(&word.text, it)?,
                    it.chars().next() != word.text.chars().next(),
                ))
            };
            let near = Vec::from_iter(known.iter().filter_map(|it| Some((distance(it)?, it))));
            if let Some(&(nearest, meant)) = near.iter().min_by_key(|(distance, _)| *distance) {
                // "Batten" may be `katten` as well as `hatten`.
                let is_alone = near
                    .iter()
                    .all(|it| it.0 > nearest || same_word(it.1, meant));
                likely &= is_alone && is_likely_slip(&word.text, meant);
                *word = word.read_as(meant);
            }
        }
        let meant = TypedName::read(&words);
        let found = match role {
            _ if words == name.words => Vec::new(),
            LOCATE => self.known(&meant.core),
            _ => self.candidates(&meant, role),
        };
        let shown = if meant.core.is_empty() {
            &meant.words
        } else {
            &meant.core
        };
        self.guess(name, role, found, excerpt(&texts(shown).join(" ")), likely)
    }

    /// The words that a slip is measured against. Rooms that no one has been in are kept secret.
    fn words_here(&self, role: Role<'_>) -> Vec<Cow<'_, str>> {
        let things = match role {
            LOCATE => Vec::from_iter(self.known_things().take(MAX_SEARCHED)),
            _ if role.takes() == Takes::Way => Vec::new(),
            _ => Vec::from_iter(self.in_sight().take(MAX_SEARCHED)),
        };
        let mut nouns = Vec::from_iter(things.into_iter().map(|thing| self.noun(thing)));
        let small = self.lang.pick(
            "rummet till dörren trappan",
            "everything room the door stairs",
        );
        let mut words = Vec::from_iter(small.split(' ').map(Cow::Borrowed));
        if role.takes_doors() {
            let exits = || self.exits().iter().take(MAX_DOORS_LISTED);
            let bearings = Vec::from_iter(exits().filter_map(|exit| self.world.bearing(exit)));
            let leads = |it: Bearing| it == Bearing::Back || bearings.contains(&it);
            let spellings = SPELLINGS.iter().skip(self.lang.pick(0, 1)).copied();
            let leading = spellings
                .flatten()
                .filter(|it| Bearing::of(it).is_some_and(leads));
            words.extend(leading.copied().map(Cow::Borrowed));
            let own_words = exits().filter(|exit| exit.direction.len() > 2);
            words.extend(own_words.map(|exit| Cow::Owned(fold(&exit.direction))));
            let visited = exits().filter(|exit| self.house.is_visited(exit.to));
            nouns.extend(visited.map(|exit| &self.world[exit.to].noun));
        }
        let others = self.others_here().take(MAX_SEARCHED);
        let others = others.filter(|&who| role.admits(Subject::Player(who)));
        words.extend(others.filter_map(|who| Some(self.house.name_of(who)?.key().into())));
        let spellings = nouns.into_iter().flat_map(|noun| noun.spellings());
        words.extend(spellings.map(|word| Cow::Borrowed(word.as_str())));
        words
    }

    /// "Den gröna lampan" where there is a lamp, but none that is green. It is only ever suggested.
    fn by_one_word(&self, name: &TypedName, role: Role<'_>) -> Vec<Candidate> {
        if name.words.iter().any(Word::is_door) || has(&name.words, WordKind::All) {
            return Vec::new();
        }
        let words = name
            .core
            .iter()
            .rev()
            .filter(|it| it.text.len() > 2 && !it.is_listed());
        let fits = words.map(|word| self.fitting_here(&[&word.text], Closeness::Hint));
        let mut fits = fits.filter(|found| !found.is_empty());
        // Where two things are named, one of them is no guess at what was meant.
        let (Some(mut found), None) = (fits.next(), fits.next()) else {
            return Vec::new();
        };
        self.narrow(&mut found, role);
        found.truncate(1);
        let thing = found.first().and_then(|it| it.subject.thing());
        let meant = thing.map(|thing| self.noun(thing).definite(self.lang));
        self.guess(name, role, found, meant.unwrap_or_default().into(), false)
    }

    /// Goes on with `found`, and notes that it was only a guess.
    fn guess(
        &self,
        name: &TypedName,
        role: Role<'_>,
        found: Vec<Candidate>,
        meant: Arc<str>,
        likely: bool,
    ) -> Vec<Candidate> {
        let question = match found.first().map(|it| it.subject) {
            Some(Subject::Door(_)) => self.no_such_door(name, Some(meant.clone())),
            Some(_) => self.not_here(name, role, Some(meant.clone())),
            None => return found,
        };
        let typed = name.quote();
        let correction = Correction { typed, meant };
        self.guesses.borrow_mut().push(Guess {
            correction,
            likely,
            question,
        });
        found
    }

    fn directions(&self) -> Vec<Arc<str>> {
        let exits = self.exits().iter().take(MAX_DOORS_LISTED);
        exits.map(|exit| exit.direction.clone()).collect()
    }

    fn no_such_door(&self, name: &TypedName, suggestion: Option<Arc<str>>) -> Unclear {
        let far_room = self.visited_room(&name.core).filter(|&it| it != self.room);
        Unclear::NoSuchDoor {
            typed: name.quote(),
            far_room: far_room.map(|room| self.world[room].noun.clone()),
            doors: self.directions(),
            suggestion,
        }
    }

    fn not_here(&self, name: &TypedName, role: Role<'_>, suggestion: Option<Arc<str>>) -> Unclear {
        let (core, typed, is_guess) = (name.core.as_slice(), name.quote(), suggestion.is_some());
        let sought = Sought { typed, suggestion };
        // "Öppna X" is about a door, unless X has the look of a thing.
        let opens = role.takes() == Takes::Opening && role != Role::Object(HouseVerb::Use);
        let is_noun = core.last().is_some_and(|word| is_common_noun(&word.text));
        let is_door = opens && !is_noun && !self.in_sight().any(|it| self.is_container(it));
        match role {
            Role::Object(HouseVerb::Go) => self.no_way(name),
            LOCATE => self
                .whereabouts(core)
                .unwrap_or(Unclear::NotFoundYet(sought)),
            Role::Receiver => Unclear::PlayerNotHere(sought),
            _ if role.takes() == Takes::Held => Unclear::NotHeld(sought),
            _ if !is_guess && is_door && !has(core, WordKind::Part) => {
                self.no_such_door(name, None)
            }
            _ if !is_guess && !self.house.can_see(self.who) => Unclear::TooDark,
            _ => Unclear::NotHere(sought),
        }
    }

    fn no_way(&self, name: &TypedName) -> Unclear {
        let is_elsewhere = self
            .visited_room(&name.core)
            .is_some_and(|it| it != self.room);
        let things = self.fitting_here(&texts(&name.core), Closeness::Alias);
        if self.is_this_room(&name.core) && !is_elsewhere {
            let (room, doors) = (self.world[self.room].noun.clone(), self.directions());
            Unclear::AlreadyThere { room, doors }
        } else if things.is_empty() {
            self.whereabouts(&name.core)
                .unwrap_or_else(|| self.no_such_door(name, None))
        } else {
            NOTHING_HAPPENS
        }
    }

    /// "Var är Bo?"
    fn whereabouts(&self, core: &[Word]) -> Option<Unclear> {
        let who = self.player_named(core)?;
        let player = self.house.name_of(who).cloned();
        let room = Some(self.world[self.house.room_of(who)?].noun.clone());
        Some(Unclear::NotAThing { player, room })
    }
}

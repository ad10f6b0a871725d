//! What to make of a name that fits nothing in sight: a guess at what was meant, or a refusal.
//!
//! The answer is the same for a thing that no one has found as for one that does not exist.

use std::sync::Arc;

use super::doors::is_door_word;
use super::names::{Candidate, fitting, mentions};
use super::scene::{Doubt, Guess, NOTHING_HAPPENS, Resolved, Role, Scene, Target};
use crate::command::bearing::{Bearing, SPELLINGS, is_bearing};
use crate::command::phrase::Name;
use crate::command::verb::Takes;
use crate::command::vocabulary::Kind;
use crate::command::words::{Word, excerpt, quote, texts, trim, typed};
use crate::command::{Correction, HouseVerb, Unclear};
use crate::text::{
    Closeness, Lang, Noun, fold, is_common_noun, is_likely_slip, last_part, same_word,
    slip_distance,
};
use crate::world::ThingId;

/// How many things a slip, or a word from a description, is looked for among.
const MOST_SEARCHED: usize = 200;
const MOST_DOORS_LISTED: usize = 20;
/// A sentence with more slips than this is not guessed at.
const MOST_GUESSES: usize = 3;
/// Looking for a slip costs about as much as looking for this many words.
const COST_OF_A_SLIP: usize = 15;

impl Scene<'_> {
    /// A thing that someone has come across elsewhere, for the house to explain. Or else a guess.
    pub(super) fn absent(&self, name: &Name, role: Role<'_>) -> Resolved<Vec<Candidate>> {
        let core = name.core.as_slice();
        let is_way = role.takes() == Takes::Way;
        if core.is_empty() {
            let names_a_way = name.words.iter().any(is_bearing)
                && (is_way || role.opens() && name.words.len() == 1);
            return Err(if names_a_way {
                self.no_such_door(name, None).into()
            } else {
                Doubt::missing(role)
            });
        }
        if self.is_overworked() {
            return Err(Unclear::OneAtATime.into());
        }
        let mut known = match role {
            _ if is_way || role == Role::Receiver => Vec::new(),
            _ => fitting(
                self.world,
                self.known_things(),
                &texts(core),
                Closeness::Kind,
            ),
        };
        if role == Role::Object(HouseVerb::Locate) && !known.is_empty() {
            return Ok(known);
        }
        if let Some(found) = self
            .without_its_ending(name, role)
            .or_else(|| self.by_mention(core, role))
        {
            return Ok(found);
        }
        let by_full_name = known.iter().any(|it| it.fit.closeness > Closeness::Kind);
        let is_scenery = !by_full_name
            && !is_way
            && role.takes() != Takes::Held
            && role != Role::Receiver
            && self.is_scenery(core);
        if known.is_empty()
            && !is_scenery
            && let Some(found) = self
                .by_slip(name, role)
                .or_else(|| self.by_one_word(name, role))
        {
            return Ok(found);
        }
        let names_door = core.iter().any(is_door_word);
        let unclear = match role {
            _ if role.takes_doors() && (names_door || core.iter().all(is_bearing)) => {
                self.no_such_door(name, None)
            }
            Role::Object(HouseVerb::Locate) | Role::Receiver => self.not_here(name, role, None),
            _ if names_door && !by_full_name => Unclear::NotAThing {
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
        self.world
            .thing_ids()
            .filter(|&thing| self.house.is_known(thing))
    }

    /// Whether the words name something that only a description has.
    pub(super) fn is_scenery(&self, core: &[Word]) -> bool {
        let things = self.in_sight().iter().take(MOST_SEARCHED);
        let descriptions = things.map(|&thing| &self.world[thing].description);
        let mut texts = [&self.world[self.room].description]
            .into_iter()
            .chain(descriptions);
        self.house.can_see(self.who)
            && core.last().is_some_and(|noun| {
                noun.is(Kind::Surface) || texts.any(|text| mentions(text.as_deref(), noun))
            })
    }

    /// "Läs titlarna", where the description of some books speaks of their titles.
    fn by_mention(&self, core: &[Word], role: Role<'_>) -> Option<Vec<Candidate>> {
        let ([noun], Role::Object(HouseVerb::Read | HouseVerb::Open)) = (core, role) else {
            return None;
        };
        let speaks_of_it = |thing| {
            self.suits(role, Target::Thing(thing))
                && mentions(self.world[thing].description.as_deref(), noun)
        };
        let is_a_thing = || {
            !fitting(
                self.world,
                self.known_things(),
                &[&noun.text],
                Closeness::Kind,
            )
            .is_empty()
        };
        Some(self.things_where(speaks_of_it))
            .filter(|found| !found.is_empty() && !is_door_word(noun) && !is_a_thing())
    }

    /// "Lampan på hyllan" where there is no shelf, or "dörren så att jag kommer ut".
    fn without_its_ending(&self, name: &Name, role: Role<'_>) -> Option<Vec<Candidate>> {
        let cut = if name.reason.is_empty() {
            name.place.len()
        } else {
            name.reason.len()
        };
        let shorter = Name::read(
            name.words
                .get(..name.words.len() - cut)
                .filter(|_| cut > 0)?,
        );
        let mut found = self.candidates(&shorter, role);
        // The words that were cut may be all that tells which door is meant, or may name the thing.
        let holders = self.candidates(&Name::read(&name.place), Role::Container);
        found.retain(|it| {
            !name.reason.is_empty()
                || it.target.thing().is_some()
                    && holders.iter().all(|holder| holder.target != it.target)
        });
        let correction = Correction {
            typed: quote(trim(&name.words, Word::is_padding)),
            meant: shorter.quote(),
        };
        // "Myntet i kistan" may well be another coin than the one on the floor.
        let likely = !name.reason.is_empty() || holders.is_empty();
        self.guess(name, role, found, correction, likely)
    }

    /// A mistyped word in the name: `tidnigen`.
    fn by_slip(&self, name: &Name, role: Role<'_>) -> Option<Vec<Candidate>> {
        let known = self.words_here(role);
        let is_unknown = |word: &Word| {
            !word.is_listed() && !is_bearing(word) && !known.iter().any(|it| **it == *word.text)
        };
        let mut words = name.words.clone();
        let (mut likely, mut corrected) = (true, 0);
        for word in words
            .iter_mut()
            .filter(|word| is_unknown(word))
            .take(MOST_GUESSES)
        {
            let near = known
                .iter()
                .filter_map(|meant| Some((slip_distance(&word.text, meant)?, meant.as_str())));
            let mut near: Vec<_> = near.collect();
            near.sort_by_key(|&(distance, _)| distance);
            let Some(&(nearest, meant)) = near.first() else {
                continue;
            };
            // "Batten" may be `katten` as well as `hatten`.
            let is_other = |&(distance, other): &(usize, &str)| {
                distance == nearest && !same_word(other, meant)
            };
            likely &= is_likely_slip(&word.text, meant) && !near.iter().any(is_other);
            (*word, corrected) = (word.read_as(meant), corrected + 1);
        }
        let meant = Name::read(&words);
        let found = match role {
            _ if corrected == 0 => return None,
            Role::Object(HouseVerb::Locate) => fitting(
                self.world,
                self.known_things(),
                &texts(&meant.core),
                Closeness::Kind,
            ),
            _ => self.candidates(&meant, role),
        };
        let changed =
            |words| texts(trim(words, |word| word.is_padding() && !is_bearing(word))).join(" ");
        let correction = Correction {
            typed: excerpt(&changed(&name.words)),
            meant: excerpt(&changed(&words)),
        };
        self.guess(name, role, found, correction, likely)
    }

    /// The words that a slip is measured against. Rooms that no one has been in are kept secret.
    fn words_here(&self, role: Role<'_>) -> Vec<String> {
        let mut nouns: Vec<&Noun> = match role {
            Role::Object(HouseVerb::Go) => Vec::new(),
            Role::Object(HouseVerb::Locate) => self
                .known_things()
                .take(MOST_SEARCHED)
                .map(|it| &self.world[it].noun)
                .collect(),
            _ => self
                .in_sight()
                .iter()
                .take(MOST_SEARCHED)
                .map(|&it| &self.world[it].noun)
                .collect(),
        };
        let mut words: Vec<_> = self
            .lang
            .pick(["allt", "rummet", "till"], ["everything", "room", "the"])
            .map(str::to_owned)
            .into();
        if role.takes_doors() {
            let exits = || self.exits().iter().take(MOST_DOORS_LISTED);
            let bearings: Vec<_> = exits()
                .map(|exit| self.bearing(exit))
                .chain([Some(Bearing::Back)])
                .collect();
            let spellings = SPELLINGS
                .iter()
                .skip(self.lang.pick(0, 1))
                .copied()
                .flatten();
            words.extend(
                spellings
                    .filter(|word| bearings.contains(&Bearing::of(word)))
                    .map(|&word| word.into()),
            );
            words.extend(
                exits()
                    .map(|exit| fold(&exit.direction))
                    .filter(|direction| direction.len() > 2),
            );
            words.extend(
                self.lang
                    .pick(["dörren", "trappan"], ["door", "stairs"])
                    .map(str::to_owned),
            );
            nouns.extend(
                exits()
                    .filter(|exit| self.house.is_visited(exit.to))
                    .map(|exit| &self.world[exit.to].noun),
            );
        }
        if role.admits(Target::Player(self.who)) {
            let others = self.others_here().take(MOST_SEARCHED);
            words.extend(others.filter_map(|who| Some(self.house.name_of(who)?.key())));
        }
        for noun in nouns {
            let forms = [
                noun.definite(self.world.lang),
                noun.name().into(),
                noun.plural().into(),
            ];
            for word in forms
                .iter()
                .flat_map(|form| form.split([' ', '_', '-']))
                .map(fold)
            {
                words.extend(last_part(&word).map(str::to_owned));
                words.push(word);
            }
        }
        self.words_sought.update(|sought| sought + COST_OF_A_SLIP);
        words
    }

    /// "Den gröna lampan" where there is a lamp, but none that is green. It is only ever suggested.
    fn by_one_word(&self, name: &Name, role: Role<'_>) -> Option<Vec<Candidate>> {
        let words = name
            .core
            .iter()
            .rev()
            .take(MOST_GUESSES)
            .filter(|word| word.text.len() > 2 && !word.is_listed());
        let mut found = words.map(|word| self.fitting_here(&[&word.text], Closeness::Hint));
        let mut found = found
            .find(|found| !found.is_empty())
            .filter(|_| role.takes() != Takes::Way && role != Role::Receiver)?;
        self.narrow(&mut found, role);
        found.truncate(1);
        let meant = self.world[found.first()?.target.thing()?]
            .noun
            .definite(self.lang)
            .into();
        self.guess(
            name,
            role,
            found,
            Correction {
                typed: name.quote(),
                meant,
            },
            false,
        )
    }

    /// Goes on with `found`, and notes that it was only a guess.
    fn guess(
        &self,
        name: &Name,
        role: Role<'_>,
        found: Vec<Candidate>,
        correction: Correction,
        likely: bool,
    ) -> Option<Vec<Candidate>> {
        let meant = Some(correction.meant.clone());
        let question = match found.first()?.target {
            Target::Door(_) => self.no_such_door(name, meant),
            _ => self.not_here(name, role, meant),
        };
        let guesses = &mut self.notes.borrow_mut().guesses;
        guesses.push(Guess {
            correction,
            likely,
            question,
        });
        (guesses.len() <= MOST_GUESSES).then_some(found)
    }

    pub(super) fn no_such_door(&self, name: &Name, suggestion: Option<Arc<str>>) -> Unclear {
        let exits = self.exits().iter().take(MOST_DOORS_LISTED);
        let words = trim(&name.words, |word| word.is_padding() && !is_bearing(word));
        let far_room = self
            .visited_room(&name.core)
            .filter(|&room| room != self.room && suggestion.is_none());
        Unclear::NoSuchDoor {
            typed: quote(if name.core.is_empty() {
                words
            } else {
                trim(&name.words, Word::is_padding)
            }),
            far_room: far_room.map(|room| self.world[room].noun.clone()),
            doors: exits.map(|exit| exit.direction.clone()).collect(),
            suggestion,
        }
    }

    fn not_here(&self, name: &Name, role: Role<'_>, suggestion: Option<Arc<str>>) -> Unclear {
        let (core, is_guess) = (name.core.as_slice(), suggestion.is_some());
        let typed = if is_guess {
            quote(trim(&name.words, Word::is_padding))
        } else {
            name.quote()
        };
        // "Öppna X" is about a door, unless X has the look of a thing.
        let is_door = || {
            !self
                .in_sight()
                .iter()
                .any(|&thing| self.world[thing].container.is_some())
                && !core
                    .last()
                    .is_some_and(|word| self.world.lang == Lang::Sv && is_common_noun(&word.text))
        };
        match role {
            Role::Object(HouseVerb::Go) => self.no_way(name),
            Role::Object(HouseVerb::Locate) => self
                .whereabouts_of_player(core)
                .unwrap_or(Unclear::NotFoundYet { typed, suggestion }),
            Role::Receiver => Unclear::PlayerNotHere { typed, suggestion },
            _ if role.takes() == Takes::Held => Unclear::NotHeld { typed, suggestion },
            _ if !is_guess && role.opens() && is_door() => self.no_such_door(name, None),
            _ if !is_guess && !self.house.can_see(self.who) => Unclear::TooDark,
            _ => Unclear::NotHere { typed, suggestion },
        }
    }

    fn no_way(&self, name: &Name) -> Unclear {
        let room = &self.world[self.room].noun;
        let is_here = room
            .fit(&texts(&name.core))
            .is_some_and(|fit| fit.closeness >= Closeness::Kind);
        if is_here
            && self
                .visited_room(&name.core)
                .is_none_or(|named| named == self.room)
        {
            Unclear::AlreadyThere { room: room.clone() }
        } else if self
            .fitting_here(&texts(&name.core), Closeness::Alias)
            .is_empty()
        {
            self.no_such_door(name, None)
        } else {
            NOTHING_HAPPENS
        }
    }

    /// "Var är Bo?"
    fn whereabouts_of_player(&self, core: &[Word]) -> Option<Unclear> {
        let wanted = fold(typed(core));
        let mut players = self
            .house
            .people()
            .filter_map(|who| Some((who, self.house.name_of(who)?)));
        let (who, player) = players.find(|(_, player)| player.key() == wanted)?;
        Some(Unclear::NotAThing {
            player: Some(player.clone()),
            room: self
                .house
                .room_of(who)
                .map(|room| self.world[room].noun.clone()),
        })
    }
}

impl Role<'_> {
    /// Whether a door is the first thing to think of.
    fn opens(self) -> bool {
        self.takes() == Takes::Opening
            && !matches!(self, Self::Object(HouseVerb::Use | HouseVerb::Enter))
    }
}

//! From the words of one name to what it may point to in the room.

use super::scene::{Resolved, Role, Scene, Target};
use super::synonyms;
use crate::command::HouseVerb;
use crate::command::phrase::{Amount, Name};
use crate::command::verb::Takes;
use crate::command::vocabulary::Kind;
use crate::command::words::{Word, has, texts, tokens, trim, typed, typed_in_full};
use crate::text::{Closeness, Fit, Gender, Lang, fits, fold, is_listed, same_word};
use crate::world::{ThingId, Use, World};

/// How many words one command may look for among the things. No plain sentence comes near it, and
/// it keeps the cost of a line in a crowded room in step with the room.
const MOST_WORDS_SOUGHT: usize = 150;
/// How many small words may stand before a name that itself starts with one: "ta upp ut och in".
const MOST_PADDING: usize = 3;
/// How far into a description a word is looked for.
const MOST_DESCRIPTION_WORDS: usize = 400;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) target: Target,
    pub(super) fit: Fit,
}

impl Candidate {
    pub(super) fn new(target: Target, closeness: Closeness) -> Self {
        let fit = Fit {
            closeness,
            dotted: true,
            plural: false,
        };
        Self { target, fit }
    }
}

/// The things of a world that a name fits best, wherever they are. For the teacher, who sees all.
pub(crate) fn things_named(world: &World, name: &[Word]) -> Vec<ThingId> {
    let written = fold(typed_in_full(name));
    let exact = world
        .thing_ids()
        .filter(|&id| world[id].noun.is_called(&written));
    let exact: Vec<_> = exact.chain(numbered(world, &written)).collect();
    if !exact.is_empty() {
        return exact;
    }
    let mut found = fitting(world, world.thing_ids(), &texts(name), Closeness::Kind);
    let best = found.iter().map(|it| it.fit.rank()).max();
    found.retain(|it| Some(it.fit.rank()) == best);
    found.iter().filter_map(|it| it.target.thing()).collect()
}

/// `nyckel#2` is the second thing called `nyckel` in the world file. Walkthroughs name twins so.
fn numbered(world: &World, written: &str) -> Option<ThingId> {
    let (name, number) = written.rsplit_once('#')?;
    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
    world
        .thing_ids()
        .filter(|&id| world[id].noun.is_called(name))
        .nth(index)
}

pub(super) fn fitting(
    world: &World,
    things: impl Iterator<Item = ThingId>,
    typed: &[&str],
    least: Closeness,
) -> Vec<Candidate> {
    let candidates = things.filter_map(|thing| {
        let fit = world[thing]
            .noun
            .fit(typed)
            .filter(|fit| fit.closeness >= least)?;
        Some(Candidate {
            target: Target::Thing(thing),
            fit,
        })
    });
    candidates.collect()
}

/// Whether a text has some form of `word`.
pub(super) fn mentions(text: Option<&str>, word: &Word) -> bool {
    let mut written = tokens(text.unwrap_or_default()).take(MOST_DESCRIPTION_WORDS);
    written.any(|(_, it)| it.len() > 2 && same_word(&word.text, &fold(it)))
}

impl Scene<'_> {
    /// What a name may mean, if need be by a guess. Never empty.
    pub(super) fn look_for(&self, name: &Name, role: Role<'_>) -> Resolved<Vec<Candidate>> {
        let present = self.candidates(name, role);
        if present.is_empty() {
            return self.absent(name, role);
        }
        self.notes.borrow_mut().names_found += 1;
        Ok(present)
    }

    /// What the player can see that a name means, with every word of it accounted for. The
    /// plainest reading that fits counts.
    pub(super) fn candidates(&self, name: &Name, role: Role<'_>) -> Vec<Candidate> {
        let mut found = self.written(&name.words, role);
        if found.is_empty() && name.core.len() < name.words.len() {
            found = self.called(&name.words, role);
        }
        if !found.is_empty() {
            return found;
        }
        if !name.reason.is_empty() {
            return found;
        }
        if name.core.is_empty() && role.takes() == Takes::Way {
            found = self.by_pronoun(name, role);
            found.retain(|_| name.place.is_empty());
        } else if name.core.is_empty() {
            found = self.in_its_place(name, self.by_pronoun(name, role));
        }
        if !found.is_empty() {
            return found;
        }
        if let Some((closeness, ways)) = role
            .takes_doors()
            .then(|| self.doors_named(&name.words))
            .flatten()
        {
            let plural = name
                .words
                .iter()
                .any(|word| word.spells(&["dörrarna", "dörrar", "doors"]));
            let fit = Fit {
                closeness,
                dotted: true,
                plural,
            };
            found.extend(ways.into_iter().map(|way| Candidate {
                target: Target::Door(way),
                fit,
            }));
        }
        if role.takes() != Takes::Way {
            let is_door = found.iter().any(|it| it.fit.closeness > Closeness::Trait);
            let others = self.in_its_place(name, self.by_core(name, role));
            found.extend(
                others
                    .into_iter()
                    .filter(|it| !is_door || it.target != Target::Room),
            );
        }
        found
    }

    /// What is written letter for letter as in the world file, whatever marks it holds.
    pub(super) fn written(&self, words: &[Word], role: Role<'_>) -> Vec<Candidate> {
        let exact = |target| Candidate::new(target, Closeness::Exact);
        let spellings = [typed_in_full(words), typed(words)].map(fold);
        let found = spellings
            .iter()
            .filter(|_| !words.is_empty())
            .map(|written| {
                let door = self.door_called(written).filter(|_| role.takes_doors());
                if door.is_some() || role.takes() == Takes::Way || written.contains(' ') {
                    return Vec::from_iter(door.map(Target::Door).map(exact));
                }
                // Someone who is called `Sten` gets the gift, and not the stone.
                let players = self
                    .players_called(written)
                    .filter(|it| role.admits(it.target));
                let mut found: Vec<_> = players.map(|it| exact(it.target)).collect();
                if role != Role::Receiver || found.is_empty() {
                    let twin = numbered(self.world, written);
                    let is_called = |&&thing: &&ThingId| {
                        Some(thing) == twin || self.world[thing].noun.is_called(written)
                    };
                    found.extend(
                        self.in_sight()
                            .iter()
                            .filter(is_called)
                            .map(|&thing| exact(Target::Thing(thing))),
                    );
                }
                found
            });
        found
            .into_iter()
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }

    /// The things whose whole name is these words, small ones and all: `nyckel_A`, `brev_från_Bo`.
    pub(super) fn called(&self, words: &[Word], role: Role<'_>) -> Vec<Candidate> {
        let written = self.written(words, role);
        let end = words
            .iter()
            .rposition(|word| !word.is_mark() && !word.spells(&["tack", "please"]));
        let words = end.and_then(|end| words.get(..=end)).unwrap_or_default();
        if !written.is_empty() || role.takes() == Takes::Way || words.iter().any(Word::is_pause) {
            return written;
        }
        let padding = words
            .iter()
            .take(MOST_PADDING)
            .take_while(|word| word.is_padding())
            .count();
        let mut names = (0..=padding).filter_map(|at| words.get(at..)).map(|name| {
            // Fitting passes over small words, so "coin from purse" would fit a `coin_purse`.
            let is_small = |word: &&Word| word.is_padding() || word.is(Kind::And);
            let has_them_all = |it: &Candidate| {
                let own = it
                    .target
                    .thing()
                    .map(|thing| fold(self.world[thing].noun.name()))
                    .unwrap_or_default();
                name.iter().filter(is_small).all(|word| {
                    tokens(&own)
                        .any(|(_, part)| fits(&word.text, part) || same_word(&word.text, part))
                })
            };
            if !name.iter().any(|word| is_small(&word)) && name.len() < words.len() {
                return Vec::new();
            }
            let mut found = self.fitting_here(&texts(name), Closeness::Inflected);
            found.retain(has_them_all);
            found
        });
        names.find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// The things in sight that some words fit, as long as the command's allowance of work lasts.
    pub(super) fn fitting_here(&self, typed: &[&str], least: Closeness) -> Vec<Candidate> {
        self.words_sought.update(|sought| sought + typed.len());
        if typed.is_empty() || self.is_overworked() {
            return Vec::new();
        }
        fitting(self.world, self.in_sight().iter().copied(), typed, least)
    }

    pub(super) fn is_overworked(&self) -> bool {
        self.words_sought.get() > MOST_WORDS_SOUGHT
    }

    /// "Myntet i lådan", "lappen på bordet", "locket på kistan".
    fn in_its_place(&self, name: &Name, mut found: Vec<Candidate>) -> Vec<Candidate> {
        let place = Name::read(&name.place);
        if place.pronoun().is_none()
            && place.core.iter().all(|word| word.is(Kind::Manner))
            && place.place.is_empty()
        {
            return found;
        }
        let holders = self.candidates(&place, Role::Container);
        if name.core.iter().all(|word| word.is(Kind::Part))
            && name.amount == Amount::Unsaid
            && !name.core.is_empty()
        {
            return holders;
        }
        let is_holder = |it: &Candidate| holders.iter().any(|holder| holder.target == it.target);
        found.retain(|it| !is_holder(it));
        let is_there = |it: &Candidate| {
            holders
                .iter()
                .any(|holder| self.is_within(it.target, holder.target))
        };
        // A table holds nothing, so anything in the room may be said to lie on it.
        let holds_nothing = |it: &Candidate| {
            it.target
                .thing()
                .is_some_and(|thing| self.world[thing].container.is_none())
        };
        let is_beside = name
            .place
            .first()
            .is_some_and(|word| word.is(Kind::At) && !word.is(Kind::Into));
        if found.iter().any(is_there) {
            found.retain(is_there);
        } else if holders.iter().any(|it| holds_nothing(it) || is_beside)
            || self.is_scenery(&place.core)
        {
            return found;
        } else if name.core.is_empty() {
            found.clear();
        } else {
            // "Nyckeln från källaren" may be a `källarnyckel`.
            found = self.fitting_here(&texts(trim(&name.words, Word::is_padding)), Closeness::Kind);
            found.retain(|it| !is_holder(it));
        }
        found
    }

    /// The things, players and room that the name fits, wherever in the room they are.
    pub(super) fn by_core(&self, name: &Name, role: Role<'_>) -> Vec<Candidate> {
        let core = name.core.as_slice();
        let mut found = self.fitting_here(&texts(core), Closeness::Trait);
        // "Den röda" points out a red key, but `coin` is no name for a `coin_purse`.
        let describes = |word: &Word| match self.world.lang {
            Lang::Sv => !is_listed(&word.text),
            Lang::En => word.is(Kind::Adjective) || name.words.iter().any(|it| it.spells(&["one"])),
        };
        found.retain(|it| it.fit.closeness > Closeness::Trait || core.iter().all(describes));
        let players: Vec<_> = self.players_called(&fold(typed(core))).collect();
        if role == Role::Receiver && !players.is_empty() {
            return players;
        }
        if found.is_empty() || role.takes() == Takes::Anything {
            found.extend(players);
        }
        if role.admits(Target::Room) {
            found.extend(
                self.room_or_self(name)
                    .filter(|it| found.is_empty() || it.fit.closeness > Closeness::Kind),
            );
        }
        let fallbacks: [&dyn Fn() -> Vec<Candidate>; 5] = [
            &|| self.by_small_word(name),
            &|| self.by_owner(core),
            &|| self.by_description(core),
            &|| self.by_synonym(core),
            &|| self.by_purpose(core, role),
        ];
        let mut readings =
            std::iter::once(found).chain(fallbacks.iter().map(|fallback| fallback()));
        readings.find(|found| !found.is_empty()).unwrap_or_default()
    }

    fn players_called(&self, folded: &str) -> impl Iterator<Item = Candidate> {
        // A name has no space, and so most words need no look through a crowd.
        let people = self
            .house
            .people_in(self.room)
            .take_while(|_| !folded.is_empty() && !folded.contains(' '));
        people.filter_map(move |who| {
            let name = self.house.name_of(who)?.as_str();
            let name = (name.chars().count() == folded.chars().count()).then(|| fold(name))?;
            let fit = Fit {
                closeness: Closeness::Inflected,
                dotted: name == folded,
                plural: false,
            };
            fits(folded, &name).then_some(Candidate {
                target: Target::Player(who),
                fit,
            })
        })
    }

    fn room_or_self(&self, name: &Name) -> Option<Candidate> {
        let by_name = self.world[self.room].noun.fit(&texts(&name.core));
        if let Some(fit) = by_name.filter(|fit| fit.closeness >= Closeness::Kind) {
            return Some(Candidate {
                target: Target::Room,
                fit,
            });
        }
        let only = |kind| {
            name.core
                .iter()
                .all(|word| word.is(kind) || word.is_padding())
                && has(&name.words, kind)
        };
        let target = match () {
            () if only(Kind::Room) || only(Kind::Surface) => Target::Room,
            () if only(Kind::Myself) => Target::Player(self.who),
            () => return None,
        };
        Some(Candidate::new(target, Closeness::Kind))
    }

    fn by_pronoun(&self, name: &Name, role: Role<'_>) -> Vec<Candidate> {
        let exact = |target| Candidate::new(target, Closeness::Exact);
        let Some(pronoun) = name.pronoun() else {
            return self.one_more(name);
        };
        let gender = |target: Target| target.thing().map(|thing| self.world[thing].noun.gender());
        let recent = || {
            self.memory
                .recent
                .iter()
                .copied()
                .filter(|&it| role.admits(it))
        };
        if pronoun.is(Kind::Them) {
            let plural = recent().next().filter(|&it| {
                gender(it) == Some(Gender::Plural) && !self.memory.group.contains(&it)
            });
            let group = plural.map_or_else(|| self.memory.group.clone(), |it| vec![it]);
            let fit = Fit {
                plural: true,
                ..exact(Target::Room).fit
            };
            let group = if group.is_empty() {
                Vec::from_iter(recent().next())
            } else {
                group
            };
            return group
                .into_iter()
                .map(|target| Candidate { target, fit })
                .collect();
        }
        let agrees = |&target: &Target| match (&*pronoun.text, target) {
            (_, Target::Player(_)) => pronoun.is(Kind::Person),
            _ if pronoun.is(Kind::Person) => false,
            ("den" | "denna", Target::Thing(_)) => gender(target) == Some(Gender::En),
            ("det" | "detta", _) => gender(target) == Some(Gender::Ett),
            _ => true,
        };
        let fits_well = |it: &Target| agrees(it) && self.suits(role, *it);
        // Failing an earlier mention, it is what the last reply showed, if only one such thing suits.
        let only_one_here = || {
            let mut suitable = self
                .surroundings()
                .chain(self.others_here().map(Target::Player))
                .filter(fits_well);
            suitable.next().filter(|_| suitable.next().is_none())
        };
        // "Öppna lådan" may be followed by "ta den" as well as by "stäng den".
        let meant = (recent().take(2).find(fits_well))
            .or_else(|| recent().find(agrees))
            .or_else(only_one_here)
            .or_else(|| recent().next());
        Vec::from_iter(meant.map(exact))
    }

    /// "En till": another of the name that was last used.
    fn one_more(&self, name: &Name) -> Vec<Candidate> {
        let last = self.memory.recent.iter().find_map(|it| it.thing());
        let last = last.filter(|_| name.amount == Amount::Another && name.core.is_empty());
        last.map_or_else(Vec::new, |last| {
            self.things_where(|thing| self.world[last].noun.name() == self.world[thing].noun.name())
        })
    }

    /// A word that is mostly a filler may be a thing in this world: "take the fan now".
    fn by_small_word(&self, name: &Name) -> Vec<Candidate> {
        let fillers = name
            .words
            .iter()
            .filter(|word| name.core.is_empty() && word.is(Kind::Filler) && !word.is_mark());
        let mut found = fillers.map(|word| self.fitting_here(&[&word.text], Closeness::Kind));
        found.find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// "Bos nyckel", "kistans lock".
    fn by_owner(&self, core: &[Word]) -> Vec<Candidate> {
        let [owner, owned @ ..] = core else {
            return Vec::new();
        };
        let Some(owner) = owner.text.strip_suffix('s').filter(|_| !owned.is_empty()) else {
            return Vec::new();
        };
        let owner = owner.trim_end_matches('\'');
        let mut owners = self.fitting_here(&[owner], Closeness::Kind);
        if owned.iter().all(|word| word.is(Kind::Part)) {
            return owners;
        }
        owners.extend(self.players_called(owner));
        let mut found = self.fitting_here(&texts(owned), Closeness::Trait);
        found.retain(|it| {
            owners
                .iter()
                .any(|owner| self.is_within(it.target, owner.target))
        });
        found
    }

    /// "Den tunga nyckeln", where only a description says that it is heavy.
    fn by_description(&self, core: &[Word]) -> Vec<Candidate> {
        let Some((noun, traits @ [_, ..])) = core.split_last() else {
            return Vec::new();
        };
        let mut found = self.fitting_here(&[&noun.text], Closeness::Kind);
        let is_said_in = |text| {
            traits
                .iter()
                .all(|word| word.is_padding() || mentions(text, word))
        };
        let by_its_own = |it: &Candidate| {
            it.target
                .thing()
                .is_some_and(|thing| is_said_in(self.world[thing].description.as_deref()))
        };
        if found.iter().any(by_its_own) {
            found.retain(by_its_own);
        } else if !found.is_empty() && !is_said_in(self.world[self.room].description.as_deref()) {
            found.clear();
        }
        found
    }

    /// `kylen` for a `kylskåp`. The thing must be called the other word, or be a kind of it.
    fn by_synonym(&self, core: &[Word]) -> Vec<Candidate> {
        let Some((noun, traits)) = core.split_last() else {
            return Vec::new();
        };
        let others = synonyms::of(&noun.text).map(|other| [texts(traits), vec![other]].concat());
        let mut found: Vec<_> = others
            .flat_map(|typed| self.fitting_here(&typed, Closeness::Kind))
            .collect();
        found.sort_by_key(|it| it.target);
        found.dedup_by_key(|it| it.target);
        found
            .into_iter()
            .map(|it| Candidate::new(it.target, it.fit.closeness.min(Closeness::Alias)))
            .collect()
    }

    /// English commands always work, so `key` finds a key even in a Swedish world.
    fn by_purpose(&self, core: &[Word], role: Role<'_>) -> Vec<Candidate> {
        let is_about_light = matches!(role, Role::Object(HouseVerb::Light | HouseVerb::Douse));
        let purpose = match *texts(core) {
            ["ljus" | "ljuset" | "lyset" | "lampa" | "lampan" | "light" | "lights"]
                if is_about_light =>
            {
                Use::Light
            }
            _ if self.world.lang != Lang::Sv => return Vec::new(),
            ["key"] => Use::Unlock,
            ["axe" | "ax"] => Use::Chop,
            ["lamp" | "light" | "lantern"] => Use::Light,
            _ => return Vec::new(),
        };
        self.things_where(|thing| self.has_use(thing, &purpose))
    }

    pub(super) fn things_where(&self, test: impl Fn(ThingId) -> bool) -> Vec<Candidate> {
        let things = self.in_sight().iter().copied().filter(|&thing| test(thing));
        things
            .map(|thing| Candidate::new(Target::Thing(thing), Closeness::Kind))
            .collect()
    }
}

//! Which doors some words may mean: by direction, by state, or by the room behind.

use super::names::{Candidate, mentions};
use super::scene::first_found;
use super::{Role, Scene};
use crate::command::bearing::letters;
use crate::command::words::{Word, has, includes, only, texts, trim};
use crate::command::{TypedName, WordKind, is_bearing};
use crate::house::{Subject, Way};
use crate::text::{Closeness, Fit, fits, same_word, undotted};
use crate::world::{Bearing, BlockedWay, Exit, OpenState, RoomId, without_number};

const STATES: &[(OpenState, &[&str])] = &[
    (OpenState::Open, &["öppen", "öppna", "open"]),
    (OpenState::Closed, &["stängd", "stängda", "closed"]),
    (OpenState::Locked, &["låst", "låsta", "locked"]),
    (OpenState::Broken, &["trasig", "trasiga", "broken"]),
];
/// The last parts of "köksdörren" and "källarluckan", without dots.
const COMPOUND_ENDINGS: &str = "dorren dorr porten grinden grind luckan lucka trappan trappa door";
/// How many of a room's blocked ways are looked among.
const MAX_BLOCKED: usize = 100;

/// A word that may go with any door.
fn is_noise(word: &Word) -> bool {
    use WordKind::{All, Both, Hatch, Room, Stairs, Way};
    word.is_padding() || word.is_door() || word.is_any(&[Stairs, Hatch, Room, Way, All, Both])
}

impl Scene<'_> {
    /// The door whose direction is exactly this, in any letter case.
    pub(super) fn door_called(&self, folded: &str) -> Option<Way> {
        let mut directions = self.exits().iter().map(|exit| &exit.direction);
        directions.position(|it| it.chars().flat_map(char::to_lowercase).eq(folded.chars()))
    }

    pub(super) fn is_direction(&self, words: &[Word]) -> bool {
        !self.doors_towards(trim(words, is_noise)).is_empty()
    }

    /// The doors that fit best. At `Closeness::Trait`, the words say no more than "dörren".
    pub(super) fn doors(&self, words: &[Word], role: Role<'_>) -> Vec<Candidate> {
        // In "öppna upp dörren", `upp` is no direction, nor is `in` in "gå in i köket".
        let is_particle = |word: &Word| word.spells(&["upp", "ner", "ned", "up", "down"]);
        let words = match words {
            _ if !role.takes_doors() || words.is_empty() => return Vec::new(),
            [particle, door, ..] if is_particle(particle) && door.is_door() => &words[1..],
            _ => words,
        };
        let mut meaningful = words.to_vec();
        meaningful
            .retain(|it| !is_noise(it) && !Bearing::of(&it.text).is_some_and(Bearing::is_vague));
        let fitting = |closeness: Closeness, ways: Vec<Way>| {
            let mut fit = Fit::from(closeness);
            fit.plural = includes(words, &["dörrarna", "dörrar", "doors"]);
            let doors = ways.into_iter().map(Subject::Door);
            Vec::from_iter(doors.map(|subject| Candidate { subject, fit }))
        };
        // Where all are small words, any of them may be what this world calls a door.
        let by_small_word = || {
            let mut ways = words.chunks(1).rev().map(|word| self.doors_towards(word));
            ways.find(|ways| !ways.is_empty()).unwrap_or_default()
        };
        let spelt = || fitting(Closeness::Inflected, self.doors_spelt(words));
        if meaningful.is_empty() {
            let any = || fitting(Closeness::Trait, self.any_doors(words));
            return first_found(&[&spelt, &|| fitting(Closeness::Alias, by_small_word()), &any]);
        }
        // The room's description may have its own word for a door: "glasdörren".
        let is_any_door = |word: &Word| {
            !first_parts(&word.text).is_empty() && mentions(self.description(Subject::Room), word)
        };
        let is_any_door = matches!(&*meaningful, [word] if is_any_door(word));
        first_found(&[
            &spelt,
            &|| fitting(Closeness::Alias, self.doors_towards(&meaningful)),
            &|| fitting(Closeness::Kind, self.doors_to_room(words, &meaningful)),
            &|| fitting(Closeness::Kind, self.doors_described(words, &meaningful)),
            &|| fitting(Closeness::Trait, self.doors_where(|_| is_any_door)),
        ])
    }

    /// Doors whose direction is these very words, perhaps inflected: `luckan` for `lucka`.
    fn doors_spelt(&self, words: &[Word]) -> Vec<Way> {
        let typed = texts(words).concat();
        let passing = |test: fn(&str, &str) -> bool| {
            self.doors_where(|exit| !typed.is_empty() && test(&typed, &letters(&exit.direction)))
        };
        let is_form = |typed: &str, word: &str| word.chars().count() > 3 && same_word(typed, word);
        first_found(&[&|| passing(str::eq), &|| passing(fits), &|| {
            passing(is_form)
        }])
    }

    /// Doors in a direction, by any word for it: `norrut`, "nord ost", "norr 2".
    fn doors_towards(&self, words: &[Word]) -> Vec<Way> {
        let typed = texts(words).concat();
        let (word, number) = without_number(&typed);
        let bearing = Bearing::of(word);
        let that_way = |exit: &Exit| bearing.is_some() && self.world.bearing(exit) == bearing;
        let has_number = |exit: &Exit| without_number(&exit.direction).1 == number;
        first_found(&[
            &|| self.doors_spelt(words),
            &|| self.doors_where(|exit| that_way(exit) && has_number(exit)),
            &|| self.doors_where(|exit| that_way(exit) && number.is_empty()),
            &|| self.doors_where(|exit| bearing == Some(Bearing::Back) && self.leads_back(exit)),
        ])
    }

    /// The `blocked` way that a name points to, unless it fits a door or a thing as well.
    pub(super) fn blocked_way(&self, name: &TypedName, role: Role<'_>) -> Option<&BlockedWay> {
        let is_named = |way: &&BlockedWay| {
            let direction = letters(&way.direction);
            let is_it = |typed: &str| {
                fits(typed, &direction)
                    || direction.chars().count() > 3 && same_word(typed, &direction)
                    || Bearing::of(typed).is_some_and(|it| Bearing::of(&direction) == Some(it))
            };
            let words = name.words.as_slice();
            is_it(&texts(trim(words, is_noise)).concat())
                || words.iter().all(is_noise) && words.iter().any(|word| is_it(&word.text))
        };
        let blocked = self.world[self.room]
            .blocked
            .iter()
            .filter(|_| role.takes_doors());
        let way = blocked.take(MAX_BLOCKED).find(is_named)?;
        (!self.candidates(name, role).iter().any(Candidate::is_kind)).then_some(way)
    }

    fn leads_back(&self, exit: &Exit) -> bool {
        Some(exit.to) == self.memory.came_from
    }

    /// A room's name may hold words that are noise elsewhere, as `Trappan` does.
    fn doors_to_room(&self, words: &[Word], meaningful: &[Word]) -> Vec<Way> {
        let mut unpadded = words.to_vec();
        unpadded.retain(|word| !word.is_padding());
        // "Rummet" is where one stands, even next door to a `Sovrum`.
        let least = match only(words, WordKind::Room) || only(words, WordKind::House) {
            true => Closeness::Exact,
            false => Closeness::Kind,
        };
        let parts = first_parts(&texts(meaningful).join(" "));
        let mut spellings = vec![(texts(&unpadded), least), (texts(meaningful), least)];
        spellings.extend(parts.iter().map(|part| (vec![&**part], Closeness::Hint)));
        let rank = |exit: &Exit| {
            let fit = |typed| self.world[exit.to].noun.fit(typed).map(Fit::rank);
            let fits = spellings
                .iter()
                .map(|(it, least)| fit(it).filter(|fit| fit.0 >= *least));
            fits.max().flatten()
        };
        let best = self.exits().iter().filter_map(rank).max();
        // "Hallen" is never the `Trapphall` next door to someone who knows of a `Hall`.
        let is_whole = |it: &(Closeness, bool)| it.0 >= Closeness::Alias;
        let best = best.filter(|it| is_whole(it) || self.visited_room(meaningful).is_none());
        self.doors_where(|exit| best.is_some() && rank(exit) == best)
    }

    /// A room that someone has been in, by its whole name.
    pub(super) fn visited_room(&self, words: &[Word]) -> Option<RoomId> {
        // A direction is the usual case, and needs no search.
        let typed = (!words.iter().all(is_bearing)).then(|| texts(words))?;
        let fit = |room: RoomId| self.world[room].noun.fit(&typed);
        let mut visited = self
            .world
            .room_ids()
            .filter(|&it| self.house.is_visited(it));
        visited.find(|&room| fit(room).is_some_and(|fit| fit.closeness >= Closeness::Alias))
    }

    /// "Den låsta dörren", "norrut till köket". Every word must fit.
    fn doors_described(&self, words: &[Word], meaningful: &[Word]) -> Vec<Way> {
        let mut ways = self.doors_where(|_| words.len() > 1);
        if matches!(meaningful, [first, second, ..] if first.text == second.text) {
            return Vec::new();
        }
        for word in meaningful.chunks(1) {
            let fitting = match STATES.iter().find(|(_, names)| includes(word, names)) {
                _ if ways.is_empty() => break,
                Some(&(state, _)) => self.doors_where(|it| self.house.door_state(it.door) == state),
                None => [self.doors_towards(word), self.doors_to_room(word, word)].concat(),
            };
            ways.retain(|way| fitting.contains(way));
        }
        ways
    }

    /// For words that point to no door in particular: "dörren", "trappan", "ut".
    fn any_doors(&self, words: &[Word]) -> Vec<Way> {
        use Bearing::{Down, Forward, In, Out, Up};
        let says = |bearing| {
            words
                .iter()
                .any(|word| Bearing::of(&word.text) == Some(bearing))
        };
        let door = words.iter().any(Word::is_door);
        let behind = says(Out) || door && includes(words, &["efter", "bakom", "behind"]);
        let stairs = (has(words, WordKind::Stairs) || has(words, WordKind::Hatch))
            && !says(Up)
            && !says(Down);
        let onward = (says(In) || says(Forward)) && !has(words, WordKind::Room);
        let any = door || says(Out) || onward || includes(words, &["nästa", "next"]);
        let is_locked = |exit: &Exit| self.house.door_state(exit.door) == OpenState::Locked;
        first_found(&[
            &|| self.doors_to_room(words, &[]),
            &|| self.doors_where(|exit| has(words, WordKind::Lock) && is_locked(exit)),
            &|| self.doors_where(|exit| behind && self.leads_back(exit)),
            &|| {
                self.doors_where(|exit| {
                    stairs && matches!(self.world.bearing(exit), Some(Up | Down))
                })
            },
            &|| self.doors_where(|_| any && !stairs),
        ])
    }

    pub(super) fn doors_where(&self, test: impl Fn(&Exit) -> bool) -> Vec<Way> {
        let exits = self.exits().iter().enumerate();
        Vec::from_iter(exits.filter_map(|(way, exit)| test(exit).then_some(way)))
    }
}

/// What the room may be called that a door is named after: `kök` for "köksdörren".
fn first_parts(word: &str) -> Vec<String> {
    let (bare, mut endings) = (undotted(word), COMPOUND_ENDINGS.split(' '));
    let length = endings.find_map(|ending| Some(bare.strip_suffix(ending)?.chars().count()));
    let first: String = word.chars().take(length.unwrap_or(0)).collect();
    // A first part may have gained an `s`, lost its last vowel or changed it: `stug`, `gatu`.
    let stem = first.trim_end_matches(['s', 'u', 'o']);
    let forms = ["", "e", "a"].map(|vowel| format!("{stem}{vowel}"));
    match stem.len() > 1 && !word.contains(' ') {
        true => forms.into_iter().chain([first.clone()]).collect(),
        false => Vec::new(),
    }
}

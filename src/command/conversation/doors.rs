//! Which doors some words may mean. Each word narrows them down: by direction, by state, or by the
//! room behind.

use super::names::mentions;
use super::scene::Scene;
use crate::command::bearing::{Bearing, is_bearing, without_number};
use crate::command::vocabulary::Kind;
use crate::command::words::{Word, has, texts, tokens, trim};
use crate::house::Way;
use crate::text::{Closeness, Noun, fits, fold, same_word, undotted};
use crate::world::{Exit, OpenState, RoomId};

const STATES: &[(OpenState, &[&str])] = &[
    (OpenState::Open, &["öppen", "öppna", "open"]),
    (OpenState::Closed, &["stängd", "stängda", "closed"]),
    (OpenState::Locked, &["låst", "låsta", "locked"]),
    (OpenState::Broken, &["trasig", "trasiga", "broken"]),
];
/// The last parts of "köksdörren" and "källartrappan", without dots.
const COMPOUND_ENDINGS: &[&str] = &[
    "dorren", "dorr", "porten", "grinden", "grind", "luckan", "lucka", "trappan", "trappa", "door",
];

pub(super) fn is_door_word(word: &Word) -> bool {
    word.is_any(&[Kind::Door, Kind::Lock])
}

/// A word that may go with any door.
fn is_noise(word: &Word) -> bool {
    word.is_padding()
        || is_door_word(word)
        || word.is_any(&[Kind::Stairs, Kind::Room, Kind::Way, Kind::All, Kind::Both])
}

/// "In" and "upp" may be only a manner of speaking, as in "gå in i köket".
fn is_vague(word: &Word) -> bool {
    Bearing::of(&word.text).is_some_and(Bearing::is_vague)
}

impl Scene<'_> {
    /// The door whose direction is exactly this, in any letter case.
    pub(super) fn door_called(&self, folded: &str) -> Option<Way> {
        let is_called = |exit: &Exit| {
            exit.direction
                .chars()
                .flat_map(char::to_lowercase)
                .eq(folded.chars())
        };
        self.exits().iter().position(is_called)
    }

    pub(super) fn is_direction(&self, words: &[Word]) -> bool {
        !self.doors_towards(trim(words, is_noise)).is_empty()
    }

    /// The doors that fit best, and how well. At `Trait`, the words say no more than "dörren".
    pub(super) fn doors_named(&self, words: &[Word]) -> Option<(Closeness, Vec<Way>)> {
        // In "öppna upp dörren", `upp` is no direction.
        let words = match words {
            [particle, door, ..]
                if particle.spells(&["upp", "ner", "ned", "up", "down"]) && is_door_word(door) =>
            {
                words.get(1..)?
            }
            _ => words,
        };
        let found = |closeness, ways: Vec<Way>| (!ways.is_empty()).then_some((closeness, ways));
        let telling: Vec<_> = words
            .iter()
            .filter(|word| !is_noise(word) && !is_vague(word))
            .cloned()
            .collect();
        if let Some(whole) = found(Closeness::Inflected, self.doors_spelt(words)) {
            return Some(whole);
        }
        if telling.is_empty() {
            // All that is left is small words, but any of them may be what this world calls a door.
            let called = words
                .chunks(1)
                .rev()
                .find_map(|word| found(Closeness::Alias, self.doors_towards(word)));
            return called.or_else(|| found(Closeness::Trait, self.any_doors(words)));
        }
        found(Closeness::Alias, self.doors_towards(&telling))
            .or_else(|| found(Closeness::Kind, self.doors_to_room(words, &telling)))
            .or_else(|| found(Closeness::Kind, self.doors_described(words, &telling)))
            .or_else(|| {
                found(
                    Closeness::Trait,
                    self.doors_where(|_| self.is_any_door(&telling)),
                )
            })
    }

    /// Doors whose direction is these very words, perhaps inflected: `luckan` for `lucka`.
    fn doors_spelt(&self, words: &[Word]) -> Vec<Way> {
        let typed = texts(words).concat();
        let tests: [fn(&str, &str) -> bool; 3] = [
            |typed, word| typed == word,
            fits,
            |typed, word| word.chars().count() > 3 && same_word(typed, word),
        ];
        let spellings: Vec<_> = self
            .exits()
            .iter()
            .map(|exit| letters(&exit.direction))
            .collect();
        let mut found = tests.iter().filter(|_| !typed.is_empty()).map(|test| {
            let ways = spellings
                .iter()
                .enumerate()
                .filter(|(_, spelling)| test(&typed, spelling));
            ways.map(|(way, _)| way).collect::<Vec<_>>()
        });
        found.find(|ways| !ways.is_empty()).unwrap_or_default()
    }

    /// Doors in a direction, by any word for it: `norrut`, "nord ost", "norr 2".
    fn doors_towards(&self, words: &[Word]) -> Vec<Way> {
        let (spelt, typed) = (self.doors_spelt(words), texts(words).concat());
        let (word, number) = without_number(&typed);
        let Some(bearing) = Bearing::of(word).filter(|_| spelt.is_empty()) else {
            return spelt;
        };
        let that_way = |exit: &Exit| self.bearing(exit) == Some(bearing);
        let numbered = self.doors_where(|exit| {
            that_way(exit) && without_number(&fold(&exit.direction)).1 == number
        });
        let any = self.doors_where(|exit| that_way(exit) && number.is_empty());
        let back = self.doors_where(|exit| bearing == Bearing::Back && self.leads_back(exit));
        [numbered, any, back]
            .into_iter()
            .find(|ways| !ways.is_empty())
            .unwrap_or_default()
    }

    pub(super) fn bearing(&self, exit: &Exit) -> Option<Bearing> {
        let mut directions = self.world[exit.door]
            .sides
            .iter()
            .map(|side| &side.direction);
        let opposite = directions
            .find(|&it| *it != exit.direction)
            .unwrap_or(&exit.direction);
        let (word, opposite) = (letters(&exit.direction), letters(opposite));
        Bearing::of_door(without_number(&word).0, without_number(&opposite).0)
    }

    fn leads_back(&self, exit: &Exit) -> bool {
        Some(exit.to) == self.memory.came_from
    }

    /// A room's name may hold words that are noise elsewhere, as `Trappan` does.
    fn doors_to_room(&self, words: &[Word], telling: &[Word]) -> Vec<Way> {
        let unpadded: Vec<_> = words
            .iter()
            .filter(|word| !word.is_padding())
            .cloned()
            .collect();
        let spellings = [texts(&unpadded), texts(telling)];
        // "Rummet" is where one stands, even next door to a `Sovrum`.
        let is_any_room = unpadded
            .iter()
            .all(|word| word.is_any(&[Kind::Room, Kind::House]));
        let least = if is_any_room {
            Closeness::Exact
        } else {
            Closeness::Kind
        };
        let first_parts = if let [word] = telling {
            first_parts(&word.text)
        } else {
            Vec::new()
        };
        let fit = |noun: &Noun| {
            let whole = spellings
                .iter()
                .filter_map(|typed| noun.fit(typed).filter(|fit| fit.closeness >= least));
            whole
                .chain(first_parts.iter().filter_map(|part| noun.fit(&[part])))
                .map(|fit| fit.rank())
                .max()
        };
        let rank = |exit: &Exit| fit(&self.world[exit.to].noun);
        match self.exits().iter().filter_map(rank).max() {
            // "Hallen" is never the `Trapphall` next door to someone who knows of a `Hall`.
            Some((closeness, _))
                if closeness < Closeness::Alias && self.visited_room(telling).is_some() =>
            {
                Vec::new()
            }
            Some(best) => self.doors_where(|exit| rank(exit) == Some(best)),
            None => Vec::new(),
        }
    }

    /// A room that someone has been in, by its whole name.
    pub(super) fn visited_room(&self, words: &[Word]) -> Option<RoomId> {
        let typed = texts(words);
        let is_named = |&room: &RoomId| {
            self.world[room]
                .noun
                .fit(&typed)
                .is_some_and(|fit| fit.closeness >= Closeness::Alias)
        };
        // A direction is the usual case, and needs no search.
        let rooms = self
            .world
            .room_ids()
            .take_while(|_| !words.iter().all(is_bearing));
        rooms
            .filter(|&room| self.house.is_visited(room))
            .find(is_named)
    }

    /// "Den låsta dörren", "norrut till köket". Every word must fit.
    fn doors_described(&self, words: &[Word], telling: &[Word]) -> Vec<Way> {
        let mut ways = self.doors_where(|_| true);
        for word in telling.chunks(1) {
            let state = STATES
                .iter()
                .find(|(_, names)| word.iter().any(|it| it.spells(names)));
            let fitting = match state
                .filter(|_| words.iter().any(is_door_word) || telling.len() == 1 && words.len() > 1)
            {
                Some(&(state, _)) => {
                    self.doors_where(|exit| self.house.door_state(exit.door) == state)
                }
                None => [self.doors_towards(word), self.doors_to_room(word, word)].concat(),
            };
            ways.retain(|way| fitting.contains(way));
            if ways.is_empty() {
                break;
            }
        }
        ways
    }

    /// The doors to the next room where a player of this name stands: "följ efter Bo".
    pub(super) fn doors_to_player(&self, name: &str) -> Vec<Way> {
        let is_named = |who| self.house.name_of(who).is_some_and(|it| it.key() == name);
        self.doors_where(|exit| exit.to != self.room && self.house.people_in(exit.to).any(is_named))
    }

    /// Whether the words are what the room's description calls a door: "glasdörren".
    fn is_any_door(&self, telling: &[Word]) -> bool {
        let description = self.world[self.room].description.as_deref();
        let is_compound =
            |word: &Word| !first_parts(&word.text).is_empty() && !word.text.contains("trapp");
        matches!(telling, [word] if is_compound(word) && mentions(description, word))
    }

    /// For words that point to no door in particular: "dörren", "trappan", "ut".
    fn any_doors(&self, words: &[Word]) -> Vec<Way> {
        use Bearing::{Down, Forward, In, Out, Up};
        let says = |wanted: &[Bearing]| {
            words
                .iter()
                .any(|word| Bearing::of(&word.text).is_some_and(|it| wanted.contains(&it)))
        };
        let spells = |wanted| words.iter().any(|word| word.spells(wanted));
        let door = words.iter().any(is_door_word);
        let behind = says(&[Out]) || door && spells(&["efter", "bakom", "behind"]);
        let stairs = has(words, Kind::Stairs) && !says(&[Up, Down]);
        let any = door
            || says(&[Out])
            || spells(&["nästa", "next"])
            || says(&[In, Forward]) && !has(words, Kind::Room);
        let readings = [
            self.doors_to_room(words, &[]),
            self.doors_where(|exit| {
                has(words, Kind::Lock) && self.house.door_state(exit.door) == OpenState::Locked
            }),
            self.doors_where(|exit| behind && self.leads_back(exit)),
            self.doors_where(|exit| {
                if stairs {
                    matches!(self.bearing(exit), Some(Up | Down))
                } else {
                    any
                }
            }),
        ];
        readings
            .into_iter()
            .find(|ways| !ways.is_empty())
            .unwrap_or_default()
    }

    fn doors_where(&self, test: impl Fn(&Exit) -> bool) -> Vec<Way> {
        let exits = self.exits().iter().enumerate();
        exits
            .filter(|(_, exit)| test(exit))
            .map(|(way, _)| way)
            .collect()
    }
}

/// A direction in lower case, without its punctuation.
fn letters(direction: &str) -> String {
    tokens(direction).map(|(_, word)| fold(word)).collect()
}

/// What the room may be called that a door is named after: `kök` for "köksdörren".
fn first_parts(word: &str) -> Vec<String> {
    let bare = undotted(word);
    let ending = COMPOUND_ENDINGS
        .iter()
        .find(|ending| bare.len() > ending.len() + 1 && bare.ends_with(*ending));
    let Some(ending) = ending else {
        return Vec::new();
    };
    let first: String = word
        .chars()
        .take(word.chars().count() - ending.len())
        .collect();
    // A first part may have gained an `s`, lost its last vowel or changed it: `stug`, `gatu`.
    let stem = first.trim_end_matches(['s', 'u', 'o']);
    vec![
        stem.to_owned(),
        format!("{stem}e"),
        format!("{stem}a"),
        first.clone(),
    ]
}

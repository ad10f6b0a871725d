//! What direction words mean, so that `norrut` finds the door that a world calls `N` or `north`.

use super::vocabulary::is_among;
use super::words::{Word, tokens};
use crate::text::{fold, undotted};
use crate::world::{Exit, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bearing {
    /// Steps north and east, each from -1 to 1.
    Compass(i8, i8),
    Up,
    Down,
    In,
    Out,
    Left,
    Right,
    Forward,
    Back,
}

#[rustfmt::skip]
const NAMED: &[(Bearing, &[&str])] = &[
    (Bearing::Up, &["upp", "uppåt", "uppför", "uppe", "övre", "övervåningen", "opp", "u", "up", "upward", "upwards", "upstairs"]),
    (Bearing::Down, &["ner", "ned", "neråt", "nedåt", "nerför", "nedför", "nere", "nedre", "nedervåningen", "undervåningen",
        "bottenvåningen", "d", "down", "downward", "downwards", "downstairs"]),
    (Bearing::In, &["in", "inåt", "inre", "inside", "inward"]),
    (Bearing::Out, &["ut", "utåt", "yttre", "härifrån", "out", "outside"]),
    (Bearing::Left, &["vänster", "vänstra", "vänsterut", "left"]),
    (Bearing::Right, &["höger", "högra", "högerut", "right"]),
    (Bearing::Forward, &["fram", "framåt", "främre", "vidare", "forward", "forwards", "ahead", "onward"]),
    (Bearing::Back, &["tillbaka", "tillbaks", "tbx", "bak", "bakåt", "bakre", "backa", "förra", "föregående", "back", "backward",
        "backwards", "previous"]),
];

/// Without dots, and the longer of two that start alike first.
const NORTH_SOUTH: &[(&str, i8)] = &[
    ("north", 1),
    ("nord", 1),
    ("norr", 1),
    ("south", -1),
    ("soder", -1),
    ("sodr", -1),
    ("syd", -1),
];
const EAST_WEST: &[(&str, i8)] = &[
    ("east", 1),
    ("oster", 1),
    ("ostr", 1),
    ("ost", 1),
    ("west", -1),
    ("vaster", -1),
    ("vastr", -1),
    ("vast", -1),
];
const ENDINGS: &[&str] = &[
    "", "a", "ut", "at", "lig", "liga", "ligt", "ern", "ward", "wards", "dorren", "porten",
];

impl Bearing {
    /// Reads a folded word.
    pub(super) fn of(word: &str) -> Option<Self> {
        let named = || NAMED.iter().find(|(_, names)| is_among(word, names));
        let bearing = abbreviated(word).or_else(|| Some(named()?.0));
        bearing.or_else(|| spelt_out(word))
    }

    pub(super) fn of_exit(world: &World, exit: &Exit) -> Option<Self> {
        let [one, other] = &world[exit.door].sides;
        let opposite = if one.direction == exit.direction {
            other
        } else {
            one
        };
        let (word, opposite) = (letters(&exit.direction), letters(&opposite.direction));
        Self::of_door(without_number(&word).0, without_number(&opposite).0)
    }

    /// Reads a door's folded direction. The one on its other side tells `V` for `vänster` from `V`
    /// for `väster`, and `N` for `ner` from `N` for `norr`.
    fn of_door(word: &str, opposite: &str) -> Option<Self> {
        match (word, opposite) {
            ("v", "h") | ("l", "r") => Some(Self::Left),
            ("h", "v") | ("r", "l") => Some(Self::Right),
            ("n", "u") => Some(Self::Down),
            ("f", "b") => Some(Self::Forward),
            ("b", "f") => Some(Self::Back),
            _ => Self::of(word),
        }
    }

    /// Whether it may be only a manner of speaking, as in "gå in i köket".
    pub(super) fn is_vague(self) -> bool {
        !matches!(self, Self::Compass(..) | Self::Left | Self::Right)
    }
}

/// The English word, such as `ne`, that leads through an exit when it is typed. `se` is a verb.
pub(crate) fn short_direction(world: &World, exit: &Exit) -> Option<&'static str> {
    const SHORT: [&str; 12] = [
        "n",
        "ne",
        "e",
        "southeast",
        "s",
        "sw",
        "w",
        "nw",
        "u",
        "d",
        "in",
        "out",
    ];
    let bearing = Bearing::of_exit(world, exit)?;
    SHORT
        .into_iter()
        .find(|word| Bearing::of(word) == Some(bearing))
}

/// Common spellings in Swedish and in English, which a slip is measured against.
#[rustfmt::skip]
pub(super) const SPELLINGS: [&[&str]; 2] = [
    &["norr", "söder", "öster", "väster", "norrut", "söderut", "österut", "västerut", "norra", "södra", "östra", "västra",
        "nordost", "nordväst", "sydost", "sydväst", "upp", "ner", "vänster", "höger", "tillbaka"],
    &["north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest", "down", "upstairs",
        "downstairs", "left", "right", "back"],
];

fn abbreviated(word: &str) -> Option<Bearing> {
    let (north, rest) = leading(word, &[("n", 1), ("s", -1)]);
    let (east, rest) = leading(rest, &[("ö", 1), ("o", 1), ("e", 1), ("v", -1), ("w", -1)]);
    (rest.is_empty() && !word.is_empty()).then_some(Bearing::Compass(north, east))
}

fn spelt_out(word: &str) -> Option<Bearing> {
    let word = undotted(word);
    let (north, rest) = leading(&word, NORTH_SOUTH);
    let (east, rest) = leading(rest, EAST_WEST);
    ((north, east) != (0, 0) && ENDINGS.contains(&rest)).then_some(Bearing::Compass(north, east))
}

/// The step that `word` starts with, or 0, and what is left of it.
fn leading<'a>(word: &'a str, steps: &[(&str, i8)]) -> (i8, &'a str) {
    let mut steps = steps.iter();
    let found = steps.find_map(|&(start, step)| Some((step, word.strip_prefix(start)?)));
    found.unwrap_or((0, word))
}

/// A direction in lower case, without its punctuation.
pub(super) fn letters(direction: &str) -> String {
    tokens(direction).map(|(_, word)| fold(word)).collect()
}

/// `n` and `2` of `n2`.
pub(super) fn without_number(word: &str) -> (&str, &str) {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    (letters, word.strip_prefix(letters).unwrap_or_default())
}

/// Whether a word is a direction, perhaps with a number: `norrut`, `N2`.
pub(super) fn is_bearing(word: &Word) -> bool {
    Bearing::of(without_number(&word.text).0).is_some()
}

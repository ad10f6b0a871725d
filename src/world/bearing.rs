//! What direction words mean, so that `norrut` finds the door that a world calls `N` or `north`,
//! and the map draws it in the north wall.

use crate::text::{fits, fold, is_word_letter, undotted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bearing {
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
    pub(crate) fn of(word: &str) -> Option<Self> {
        let is_named = |names: &[&str]| names.iter().any(|name| fits(word, name));
        let named = || NAMED.iter().find(|(_, names)| is_named(names));
        let bearing = abbreviated(word).or_else(|| Some(named()?.0));
        bearing.or_else(|| spelt_out(word))
    }

    /// Reads a door's direction as its author wrote it. The one on its other side tells `V` for
    /// `vänster` from `V` for `väster`, and `N` for `ner` from `N` for `norr`.
    pub(super) fn of_door(direction: &str, other_side: &str) -> Option<Self> {
        let [word, other] =
            [direction, other_side].map(|it| fold(it).replace(|c| !is_word_letter(c), ""));
        match (without_number(&word).0, without_number(&other).0) {
            ("v", "h") | ("l", "r") => Some(Self::Left),
            ("h", "v") | ("r", "l") => Some(Self::Right),
            ("n", "u") => Some(Self::Down),
            ("f", "b") => Some(Self::Forward),
            ("b", "f") => Some(Self::Back),
            (word, _) => Self::of(word),
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Compass(north, east) => Self::Compass(-north, -east),
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::In => Self::Out,
            Self::Out => Self::In,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Forward => Self::Back,
            Self::Back => Self::Forward,
        }
    }

    /// How many floors it climbs.
    pub(crate) fn rise(self) -> i32 {
        i32::from(self == Self::Up) - i32::from(self == Self::Down)
    }

    /// Whether it may be only a manner of speaking, as in "gå in i köket".
    pub(crate) fn is_vague(self) -> bool {
        !matches!(self, Self::Compass(..) | Self::Left | Self::Right)
    }
}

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

/// `n` and `2` of `n2`.
pub(crate) fn without_number(word: &str) -> (&str, &str) {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    (letters, word.strip_prefix(letters).unwrap_or_default())
}

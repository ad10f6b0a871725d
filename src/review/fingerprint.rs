//! A few numbers that stand for a world, and that a copy of it shares.
//!
//! There are two sets of them. One hashes each line as it is written, and finds a copy with a few
//! lines changed. The other hashes each room, door, thing and rule by what it is and what surrounds
//! it, with no names at all, and finds a copy in which everything has been renamed. Neither depends
//! on the order of the lines.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::mem::discriminant;
use std::sync::LazyLock;

use blake2::{Blake2s256, Digest};

use crate::text::Lang;
use crate::world::{self, DoorId, RoomId, Thing, Use, World, builtin};

/// A larger world keeps its lowest hashes. That is a fair sample, and a copy draws the same one.
const MAX_KEPT: usize = 128;
/// A world with fewer different shapes than this, such as a bare corridor, could be anyone's.
const MIN_VARIETY: usize = 12;

/// A world that every pupil has been given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Given {
    BuiltIn(&'static str),
    Template(Lang),
}

impl Given {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Template(Lang::Sv), Self::Template(Lang::En)];
        builtin::NAMES.into_iter().map(Self::BuiltIn).chain(others)
    }

    pub(super) fn text(self) -> &'static str {
        match self {
            Self::BuiltIn(name) => builtin::source(name).unwrap_or_default(),
            Self::Template(lang) => builtin::template(lang),
        }
    }
}

/// The assignment shows a house that pupils may build on. It is not ours to pass on, so only the
/// hashes of its lines are here.
const ASSIGNMENTS_EXAMPLE: [u64; 12] = [
    0x34b3b5b49359c611,
    0x3866f5c22eb1757e,
    0xf220f35a0650f26a,
    0x171c4d583931e1b,
    0x29d26b74ffe708ff,
    0xa9ef208237ba210f,
    0xeffaa47d32dcb894,
    0xebd4637bd6535e50,
    0xfc710ae3d730287c,
    0xbb4c22f1d70290ad,
    0xd95f8b85e84b90c1,
    0xeca7b717817fb35e,
];

/// The hashes of the lines of each world that pupils may begin from.
static GIVEN_LINES: LazyLock<Vec<HashSet<u64>>> = LazyLock::new(|| {
    let hashes = |text| hashed_lines(text).map(|(_, line)| line).collect();
    let given = Given::all().map(|it| hashes(it.text()));
    given.chain([ASSIGNMENTS_EXAMPLE.into()]).collect()
});

/// Each line's number, and a hash of it that is the same in every build.
fn hashed_lines(text: &str) -> impl Iterator<Item = (usize, u64)> {
    world::plain_lines(text).map(|(number, line)| {
        let first_bytes = Blake2s256::digest(line).first_chunk().copied();
        (number, u64::from_be_bytes(first_bytes.unwrap_or_default()))
    })
}

/// The numbers of the lines that come from a given world. A world has grown from one if it has
/// half of its lines, since anyone may think of `room Kök`.
fn inherited(lines: &[(usize, u64)]) -> HashSet<usize> {
    let shared = GIVEN_LINES.iter().map(|given| {
        let shared = lines.iter().filter(|(_, line)| given.contains(line));
        (given, Vec::from_iter(shared.map(|&(number, _)| number)))
    });
    let roots = shared.filter(|(given, shared)| 2 * shared.len() >= given.len());
    roots.flat_map(|(_, shared)| shared).collect()
}

/// Which parts of two worlds are compared.
#[derive(Clone, Copy)]
pub(super) enum Compared {
    Everything,
    /// Not the lines that every pupil has been given.
    OwnWork,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Fingerprint {
    lines: Hashes,
    /// Empty if the file has errors.
    shapes: Hashes,
}

impl Fingerprint {
    pub(super) fn of(text: &str, world: Option<&World>) -> Self {
        let lines: Vec<_> = hashed_lines(text).collect();
        let given = inherited(&lines);
        Self {
            lines: Hashes::new(lines, &given),
            shapes: Hashes::new(world.map(shapes).unwrap_or_default(), &given),
        }
    }

    pub(super) fn resembles(&self, other: &Self, compared: Compared) -> bool {
        self.lines.resemble(&other.lines, compared, LINES)
            || self.shapes.resemble(&other.shapes, compared, SHAPES)
    }
}

/// How much it takes to rule out chance.
#[derive(Clone, Copy)]
struct Evidence {
    /// Smaller worlds are never alike.
    min_size: usize,
    /// This many must match, and three in four of the rest.
    min_matches: usize,
}

const LINES: Evidence = Evidence {
    min_size: 10,
    min_matches: 4,
};
/// Two small houses have the same shape by chance more easily than they have the same lines.
const SHAPES: Evidence = Evidence {
    min_size: 14,
    min_matches: 7,
};

/// Both lists are sorted.
#[derive(Clone, Debug, Default)]
struct Hashes {
    all: Vec<u64>,
    own: Vec<u64>,
}

impl Hashes {
    /// From each hash with the number of its line, and the numbers of the lines that were given.
    fn new(hashes: Vec<(usize, u64)>, given: &HashSet<usize>) -> Self {
        let mut all: Vec<_> = hashes.iter().map(|&(_, hash)| hash).collect();
        all.sort_unstable();
        all.dedup();
        all.truncate(MAX_KEPT);
        all.shrink_to_fit();
        let own = hashes.iter().filter(|(line, _)| !given.contains(line));
        let own: HashSet<_> = own.map(|(_, hash)| hash).collect();
        Self {
            own: all.iter().copied().filter(|it| own.contains(it)).collect(),
            all,
        }
    }

    fn resemble(&self, other: &Self, compared: Compared, evidence: Evidence) -> bool {
        self.are_mostly_in(other, compared, evidence)
            && other.are_mostly_in(self, compared, evidence)
    }

    fn are_mostly_in(&self, other: &Self, compared: Compared, evidence: Evidence) -> bool {
        let hashes = match compared {
            Compared::Everything => &self.all,
            Compared::OwnWork => &self.own,
        };
        let Some(rest) = hashes.len().checked_sub(evidence.min_matches) else {
            return false;
        };
        let mut misses = hashes
            .iter()
            .filter(|it| other.all.binary_search(it).is_err());
        self.all.len() >= evidence.min_size && misses.nth(rest / 4).is_none()
    }
}

/// A hash of each part of a world that owes nothing to names, with the number of its line.
fn shapes(world: &World) -> Vec<(usize, u64)> {
    let door = |id: DoorId| hash((world[id].state, discriminant(&world[id].lock)));
    let room = |id: RoomId| hash_unordered(world[id].exits.iter().map(|it| door(it.door)));
    let rooms: Vec<_> = world.room_ids().map(room).collect();
    let room = |id: RoomId| rooms[id.index()];
    let thing = |it: &Thing| hash((abilities(it), room(it.room)));
    let things: Vec<_> = world.thing_ids().map(|id| thing(&world[id])).collect();

    let mut shapes = Vec::new();
    for id in world.room_ids() {
        let neighbours = hash_unordered(world[id].exits.iter().map(|it| room(it.to)));
        shapes.push((world[id].line, hash((room(id), neighbours))));
    }
    for id in world.door_ids() {
        let sides = hash_unordered(world[id].sides.iter().map(|it| room(it.room)));
        shapes.push((world[id].line, hash((door(id), sides))));
    }
    shapes.extend(
        world
            .thing_ids()
            .map(|id| (world[id].line, things[id.index()])),
    );
    let rules = world.rule_ids().map(|id| &world[id]).map(|rule| {
        let when = hash_unordered(rule.when.iter().map(|it| hash(discriminant(it))));
        let then = hash_unordered(rule.then.iter().map(|it| hash(discriminant(it))));
        (rule.line, hash((things[rule.subject.index()], when, then)))
    });
    shapes.extend(rules);
    // Parts of the same shape are numbered, so that it matters how many there are.
    let mut counts = HashMap::<_, usize>::new();
    for (_, shape) in &mut shapes {
        let count = counts.entry(*shape).or_default();
        *count += 1;
        *shape = hash((*shape, *count));
    }
    if counts.len() < MIN_VARIETY {
        Vec::new()
    } else {
        shapes
    }
}

fn abilities(thing: &Thing) -> u64 {
    // An author's own verb is a name too, so only its kind is hashed.
    let uses = thing.uses.iter().map(|it: &Use| hash(discriminant(it)));
    let hiding = (
        thing.hidden.is_some(),
        thing.inside.is_some(),
        thing.container.is_some(),
    );
    hash((discriminant(&thing.kind), hash_unordered(uses), hiding))
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

fn hash_unordered(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.fold(0, u64::wrapping_add)
}

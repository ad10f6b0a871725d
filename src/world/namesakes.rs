//! Tells apart things that have the same name: `bok#2` is the second `bok` in the world file.

use std::collections::{HashMap, HashSet};

use super::{Door, Thing, ThingId, World};
use crate::text::fold;

#[derive(Debug)]
pub(super) struct Namesakes {
    /// By folded name, in the order of the file.
    things: HashMap<String, Vec<ThingId>>,
    /// Folded. A door goes before a thing that is called like its direction.
    directions: HashSet<String>,
}

impl Namesakes {
    pub(super) fn new(all: &[Thing], doors: &[Door]) -> Self {
        let mut things: HashMap<_, Vec<_>> = HashMap::new();
        for (index, thing) in all.iter().enumerate() {
            let namesakes = things.entry(fold(thing.noun.name())).or_default();
            namesakes.push(ThingId(index));
        }
        let sides = doors.iter().flat_map(|door| &door.sides);
        let directions = sides.map(|side| fold(&side.direction)).collect();
        Self { things, directions }
    }
}

impl World {
    pub(crate) fn things_called(&self, folded: &str) -> &[ThingId] {
        self.namesakes.things.get(folded).map_or(&[], Vec::as_slice)
    }

    /// The thing that a folded name with a number stands for.
    pub(crate) fn numbered_thing(&self, written: &str) -> Option<ThingId> {
        let (name, number) = written.rsplit_once('#')?;
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        self.things_called(name).get(index).copied()
    }

    /// A thing's name, with its number if another thing or a direction has that name too.
    pub(crate) fn unique_name(&self, thing: ThingId) -> String {
        let name = self[thing].noun.name();
        let folded = fold(name);
        let namesakes = self.things_called(&folded);
        let is_shared = namesakes.len() > 1 || self.namesakes.directions.contains(&folded);
        match namesakes.binary_search(&thing) {
            Ok(index) if is_shared => format!("{name}#{}", index + 1),
            _ => name.to_owned(),
        }
    }
}

//! The Sokoban collections, and finding a level in them by what was typed.

use std::sync::Arc;

use blake2::{Blake2s256, Digest};

use super::{Game, Scores, TableRefusal};
use crate::command::{LevelChoice, excerpt};
use crate::games::sokoban::{Collection, Difficulty, Level};
use crate::text::{Name, fits, fold};

/// Where a level came from.
#[derive(Clone, Debug)]
pub(crate) enum LevelSource {
    Listed(ListedLevel),
    Random(Difficulty),
}

/// A level's place in a collection.
#[derive(Clone, Debug)]
pub(crate) struct ListedLevel {
    pub(crate) collection: Arc<str>,
    /// From 1.
    pub(crate) number: usize,
    pub(crate) level_count: usize,
}

impl ListedLevel {
    fn new(collection: &Collection, number: usize) -> Self {
        Self {
            collection: collection.name().clone(),
            number,
            level_count: collection.len(),
        }
    }
}

impl LevelSource {
    /// The name of the level's scoreboard. It ends in a digest of the level, so that old results
    /// do not stand for an edited one. A generated level has none.
    pub(super) fn board(&self, level: &Level) -> Option<Arc<str>> {
        let Self::Listed(ListedLevel {
            collection, number, ..
        }) = self
        else {
            return None;
        };
        let digest = Blake2s256::digest(level.rows().join("\n"));
        let digest: String = digest
            .iter()
            .take(4)
            .map(|byte| format!("{byte:02x}"))
            .collect();
        Some(format!("{}{number}/{digest}", boards_of(collection)).into())
    }
}

/// What the names of a collection's scoreboards start with.
fn boards_of(collection: &str) -> String {
    format!("{}/{collection}/", Game::Sokoban.code())
}

/// A collection in a list.
#[derive(Clone, Debug)]
pub(crate) struct Shelf {
    pub(crate) name: Arc<str>,
    pub(crate) level_count: usize,
    /// The numbers of the levels that the player has solved, in order.
    pub(crate) solved: Vec<usize>,
}

/// A level, and where it came from.
type Chosen = (LevelSource, Arc<Level>);

#[derive(Clone)]
pub(super) struct Levels(pub(super) Arc<[Arc<Collection>]>);

impl Levels {
    /// Left out, the collection is `current` or else the first.
    pub(super) fn find(
        &self,
        choice: &LevelChoice,
        current: Option<&str>,
    ) -> Result<Chosen, TableRefusal> {
        // A collection's name may end in a number, or be one.
        let is_next_number = choice.before_number.is_empty() && current.is_some();
        let (name, number) = match self.named(&choice.whole) {
            Some(_) if !is_next_number => (&*choice.whole, None),
            _ if self.named(&choice.before_number).is_some() => {
                (&*choice.before_number, choice.number)
            }
            _ => (&*choice.collection, choice.number),
        };
        let collection = match name {
            "" => current.and_then(|name| self.named(name)).or(self.0.first()),
            name => self.named(name),
        };
        let collection = collection.ok_or_else(|| TableRefusal::UnknownCollection {
            typed: excerpt(name),
            known: self
                .0
                .iter()
                .map(|collection| collection.name().clone())
                .collect(),
        })?;
        let first = || collection.next_playable(0).map_or(1, |(number, _)| number);
        open(collection, number.unwrap_or_else(first))
    }

    /// Whether the words ask for a certain level or collection.
    pub(super) fn is_asked_for(&self, choice: &LevelChoice) -> bool {
        choice.number.is_some()
            || !choice.collection.is_empty()
            || self.named(&choice.whole).is_some()
    }

    /// The first playable level after this one.
    pub(super) fn after(&self, place: &ListedLevel) -> Result<Chosen, TableRefusal> {
        let collection = self
            .named(&place.collection)
            .ok_or(TableRefusal::LastLevel)?;
        let (number, _) = collection
            .next_playable(place.number)
            .ok_or(TableRefusal::LastLevel)?;
        open(collection, number)
    }

    /// The collections, with what a player has solved in each.
    pub(super) fn shelves(&self, scores: &Scores, player: &Name) -> Vec<Shelf> {
        let shelf = |collection: &Arc<Collection>| {
            let prefix = boards_of(collection.name());
            let number = |board: &str| board.strip_prefix(&prefix)?.split('/').next()?.parse().ok();
            let mut solved: Vec<_> = scores
                .boards_with(player, &prefix)
                .filter_map(number)
                .collect();
            solved.sort_unstable();
            solved.dedup();
            Shelf {
                name: collection.name().clone(),
                level_count: collection.len(),
                solved,
            }
        };
        self.0.iter().map(shelf).collect()
    }

    fn named(&self, name: &str) -> Option<&Arc<Collection>> {
        let folded = fold(name).replace(' ', "_");
        let exact = self
            .0
            .iter()
            .find(|collection| &**collection.name() == name);
        exact.or_else(|| {
            self.0
                .iter()
                .find(|collection| fits(&folded, &fold(collection.name())))
        })
    }
}

/// The first level that the player has not solved, or the very first if they have solved all.
pub(super) fn first_unsolved(
    collection: &Collection,
    scores: &Scores,
    player: &Name,
) -> Option<ListedLevel> {
    let is_unsolved = |&(number, level): &(usize, &Arc<Level>)| {
        let board = LevelSource::Listed(ListedLevel::new(collection, number)).board(level);
        board.is_none_or(|board| !scores.has(board, player))
    };
    let unsolved = collection.playable().find(is_unsolved);
    let (number, _) = unsolved.or_else(|| collection.playable().next())?;
    Some(ListedLevel::new(collection, number))
}

fn open(collection: &Collection, number: usize) -> Result<Chosen, TableRefusal> {
    match collection.level(number) {
        Some(Ok(level)) => {
            let place = ListedLevel::new(collection, number);
            Ok((LevelSource::Listed(place), level.clone()))
        }
        Some(Err(diagnostic)) => Err(TableRefusal::BadLevel(diagnostic)),
        None => Err(TableRefusal::NoSuchLevel {
            collection: collection.name().clone(),
            level_count: collection.len(),
        }),
    }
}

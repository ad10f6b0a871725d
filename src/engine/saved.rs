//! What outlasts the process, as plain data under stable names.

use std::sync::Arc;

use super::accounts::{Account, TokenDigest};
use super::answers::{AnswerKey, Tries};
use super::houses::{HouseKey, SavedHouse, Win};
use super::tables::Score;
use super::workshop::{Draft, DraftId, Key};
use crate::base::Moment;
use crate::command::Permission;
use crate::house::{Record, StoredPlace, ThingRecord};
use crate::text::Name;

/// One thing for the store to do. A batch is applied in order, and wholly or not at all.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    /// Adds the account, or replaces the one of that name.
    Account(Account),
    /// With all that is stored about the name.
    AccountRemoved(Name),
    /// With all that is in it, but not its wins.
    HouseRemoved(HouseKey),
    /// Adds the house if it is new.
    House(SavedHouse),
    /// The player's one team among the served worlds. Their teams in other worlds stay.
    Member(Name, Option<HouseKey>),
    /// Whether the first ignores the second.
    Ignored([Name; 2], bool),
    Score(Score),
    Win(Win),
    Answer(AnswerKey, Tries),
    /// All the wins of a world, for a saved game that is about to replace them.
    WinsRemoved(Arc<str>),
    /// All that the teacher has turned off.
    Forbidden(Vec<Permission>),
    Draft {
        /// As the store has it, so that texts which are the same need not be written again.
        stored: Option<Arc<Draft>>,
        draft: Arc<Draft>,
    },
    DraftRemoved(DraftId),
    /// A key to the workshop, or its end.
    Key(TokenDigest, Option<Key>),
}

/// Everything that has been stored, leaving out the worlds that are not served.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Saved {
    /// The oldest first, each with whether it has a part in any house, score or win.
    pub(crate) accounts: Vec<(Account, bool)>,
    pub(crate) scores: Vec<Score>,
    /// Each listener, with a speaker whom they ignore.
    pub(crate) ignored: Vec<[Name; 2]>,
    pub(crate) forbidden: Vec<Permission>,
    /// The oldest first.
    pub(crate) drafts: Vec<Arc<Draft>>,
    pub(crate) keys: Vec<(TokenDigest, Key)>,
    /// Where the game's clock stopped.
    pub(crate) clock: Option<Moment>,
    pub(crate) worlds: SavedWorlds,
}

/// What has been stored of some worlds, each list with the oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SavedWorlds {
    pub(crate) houses: Vec<SavedHouse>,
    pub(crate) members: Vec<(Name, HouseKey)>,
    pub(crate) wins: Vec<Win>,
    pub(crate) answers: Vec<(AnswerKey, Tries)>,
}

impl Saved {
    /// Makes a saved game the game of `player`, whose name differs by language, and lets its house
    /// go on from its latest advance at `now`.
    pub(super) fn resume_as(&mut self, player: &Name, now: Moment) {
        for house in &mut self.worlds.houses {
            house
                .rooms
                .iter_mut()
                .for_each(|(name, _)| name.clone_from(player));
            house
                .records
                .iter_mut()
                .for_each(|it| resume(it, player, now));
        }
        self.scores
            .iter_mut()
            .for_each(|it| it.player.clone_from(player));
        self.worlds
            .wins
            .iter_mut()
            .for_each(|it| it.winners = [player.clone()].into());
    }
}

fn resume(record: &mut Record, name: &Name, now: Moment) {
    match record {
        Record::Deeds { player, .. }
        | Record::Answered { player, .. }
        | Record::Breakthrough { player, .. }
        | Record::QuestionPut { player, .. }
        | Record::Thing {
            state:
                ThingRecord {
                    place: Some(StoredPlace::Held(player)),
                    ..
                },
            ..
        } => player.clone_from(name),
        Record::Story(timeline) => {
            let pause = now.since(std::mem::replace(&mut timeline.last_advance, now));
            timeline.began = timeline.began.map(|began| began + pause);
        }
        Record::Reset
        | Record::Visited { .. }
        | Record::Door { .. }
        | Record::Thing { .. }
        | Record::Rule { .. }
        | Record::Action { .. }
        | Record::Flag { .. }
        | Record::Lit { .. } => {}
    }
}

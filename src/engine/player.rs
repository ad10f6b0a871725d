//! The register of players, connected or not.

use std::collections::{BTreeSet, HashMap};
use std::ops::{Index, IndexMut};

use super::chat::Allowance;
use super::password::{PasswordHash, TokenDigest};
use super::teacher::Loss;
use super::team::TeamId;
use super::{Client, SessionId, Settings};
use crate::base::{Moment, PlayerId};
use crate::command::{Conversation, Correction, FollowUp, Situation};
use crate::house::Hint;
use crate::text::Name;

#[derive(Debug)]
pub(super) struct Player {
    pub(super) name: Name,
    pub(super) team: TeamId,
    pub(super) settings: Settings,
    pub(super) password: Option<PasswordHash>,
    pub(super) token: Option<TokenDigest>,
    pub(super) muted: bool,

    // The rest is not stored.
    pub(super) place: Place,
    pub(super) teacher: bool,
    pub(super) chat: Allowance,
    /// None for a player who has left or been cut off.
    pub(super) link: Option<Box<Link>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// Not playing. A player who was cut off keeps their place for a while.
    Outside,
    House,
    /// At a table or not.
    Lobby,
}

/// What lasts as long as a player's connection.
#[derive(Debug)]
pub(super) struct Link {
    pub(super) session: SessionId,
    pub(super) client: Client,
    pub(super) since: Moment,
    pub(super) last_typed: Moment,
    pub(super) refused_in_a_row: u32,
    pub(super) idle: bool,
    pub(super) conversation: Conversation,
    pub(super) last_hint: Option<Box<Hint>>,
    pub(super) asked: Option<Asked>,
    /// What the connection was last told.
    pub(super) situation: Situation,
    /// For the reply that is on its way.
    pub(super) corrections: Vec<Correction>,
}

/// A question that the next line answers.
#[derive(Debug)]
pub(super) enum Asked {
    FollowUp(FollowUp),
    Confirmation(Loss),
}

impl Player {
    pub(super) fn new(name: Name) -> Self {
        Self {
            name,
            team: TeamId::SHARED,
            settings: Settings::default(),
            password: None,
            token: None,
            muted: false,
            place: Place::Outside,
            teacher: false,
            chat: Allowance::default(),
            link: None,
        }
    }
}

/// Players by number, by name and by the look of the name.
#[derive(Default)]
pub(super) struct Players {
    /// A removed player stays here, out of all use, until a new one takes the number.
    list: Vec<Player>,
    vacant: Vec<PlayerId>,
    by_key: HashMap<String, PlayerId>,
    by_look: HashMap<String, PlayerId>,
    edited: BTreeSet<PlayerId>,
}

impl Players {
    pub(super) fn len(&self) -> usize {
        self.by_key.len()
    }

    pub(super) fn named(&self, name: &Name) -> Option<PlayerId> {
        self.by_key.get(&name.key()).copied()
    }

    pub(super) fn resembling(&self, name: &Name) -> Option<PlayerId> {
        name.looks()
            .iter()
            .find_map(|look| self.by_look.get(look))
            .copied()
    }

    /// Everyone, in the order of their numbers.
    pub(super) fn ids(&self) -> impl DoubleEndedIterator<Item = PlayerId> {
        let numbers = 0..u32::try_from(self.list.len()).unwrap_or(u32::MAX);
        numbers
            .map(PlayerId)
            .filter(|who| !self.vacant.contains(who))
    }

    pub(super) fn add(&mut self, player: Player) -> PlayerId {
        let name = player.name.clone();
        let who = if let Some(who) = self.vacant.pop() {
            self[who] = player;
            who
        } else {
            self.list.push(player);
            PlayerId(u32::try_from(self.list.len() - 1).unwrap_or(u32::MAX))
        };
        self.by_key.insert(name.key(), who);
        self.by_look.extend(name.looks().map(|look| (look, who)));
        self.edited.insert(who);
        who
    }

    pub(super) fn remove(&mut self, who: PlayerId) {
        let name = self[who].name.clone();
        self.by_key.remove(&name.key());
        for look in name.looks() {
            self.by_look.remove(&look);
        }
        self.edited.remove(&who);
        self.vacant.push(who);
    }

    pub(super) fn take_edited(&mut self) -> BTreeSet<PlayerId> {
        std::mem::take(&mut self.edited)
    }

    /// The player, for a change that is to be stored.
    pub(super) fn edit(&mut self, who: PlayerId) -> &mut Player {
        self.edited.insert(who);
        &mut self[who]
    }
}

// Numbers come only from `add`, and the list never shrinks, so indexing cannot fail.
impl Index<PlayerId> for Players {
    type Output = Player;

    fn index(&self, who: PlayerId) -> &Player {
        &self.list[who.0 as usize]
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, who: PlayerId) -> &mut Player {
        &mut self.list[who.0 as usize]
    }
}

//! Who is connected, and what lasts only as long as their connection.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::claim::Client;
use super::events::Loss;
use super::ids::SessionId;
use crate::base::{Moment, PlayerId};
use crate::command::{Conversation, Correction, FollowUp, Situation};
use crate::house::{Hint, Presence, Subject};

#[derive(Debug)]
pub(super) struct Connection {
    session: SessionId,
    client: Client,
    since: Moment,
    last_typed: Moment,
    idle: bool,
    pub(super) dialogue: Dialogue,
}

/// What a player's next line, and its reply, depend on.
#[derive(Debug, Default)]
pub(super) struct Dialogue {
    /// From their first line in a house. It is the largest part of a connection.
    pub(super) conversation: Option<Box<Conversation>>,
    pub(super) asked: Option<Asked>,
    pub(super) last_hint: Option<Box<LastHint>>,
    /// How many lines they have typed.
    pub(super) lines: u64,
    /// The world that they were last told is in another language than theirs.
    pub(super) foreign_world: Option<Arc<str>>,
    /// What the connection was last told of how to read a line.
    pub(super) situation: Situation,
    /// For the reply that is on its way.
    pub(super) corrections: Vec<Correction>,
    /// Likewise: what the line last did something to, in the room where the player now is.
    pub(super) last_touched: Option<Subject>,
    pub(super) refused_in_a_row: u32,
}

#[derive(Debug)]
pub(super) struct LastHint {
    pub(super) hint: Hint,
    pub(super) at: Moment,
    /// The number of the line that asked for it, if it was not spelled out.
    pub(super) nudged_at_line: Option<u64>,
}

/// A question that the next line answers.
#[derive(Debug)]
pub(super) enum Asked {
    FollowUp(FollowUp),
    Confirmation(Loss),
}

impl Connection {
    pub(super) fn session(&self) -> SessionId {
        self.session
    }

    pub(super) fn client(&self) -> Client {
        self.client
    }

    pub(super) fn since(&self) -> Moment {
        self.since
    }

    pub(super) fn last_typed(&self) -> Moment {
        self.last_typed
    }
}

#[derive(Default)]
pub(super) struct Connections {
    /// By the player's number, since every event looks up each of its listeners.
    by_player: Vec<Option<Box<Connection>>>,
    by_session: FxHashMap<SessionId, PlayerId>,
    in_order: BTreeSet<PlayerId>,
    /// The sessions that show the overview on a projector, and are no players.
    projectors: BTreeSet<SessionId>,
    /// Those whose presence has changed since the last commit. That cannot be taken back.
    changed: BTreeSet<PlayerId>,
}

impl Connections {
    pub(super) fn of(&self, who: PlayerId) -> Option<&Connection> {
        self.by_player.get(who.0 as usize)?.as_deref()
    }

    fn of_mut(&mut self, who: PlayerId) -> Option<&mut Connection> {
        self.by_player.get_mut(who.0 as usize)?.as_deref_mut()
    }

    pub(super) fn dialogue(&mut self, who: PlayerId) -> Option<&mut Dialogue> {
        Some(&mut self.of_mut(who)?.dialogue)
    }

    pub(super) fn player_at(&self, session: SessionId) -> Option<PlayerId> {
        self.by_session.get(&session).copied()
    }

    /// Everyone connected, in a fixed order.
    pub(super) fn players(&self) -> impl ExactSizeIterator<Item = PlayerId> + Clone {
        self.in_order.iter().copied()
    }

    pub(super) fn presence(&self, who: PlayerId) -> Presence {
        match self.of(who) {
            None => Presence::Away,
            Some(connection) if connection.idle => Presence::Idle,
            Some(_) => Presence::Active,
        }
    }

    /// The player must have no other connection.
    pub(super) fn open(&mut self, who: PlayerId, session: SessionId, client: Client, now: Moment) {
        let index = who.0 as usize;
        if self.by_player.len() <= index {
            self.by_player.resize_with(index + 1, || None);
        }
        self.by_player[index] = Some(Box::new(Connection {
            session,
            client,
            since: now,
            last_typed: now,
            idle: false,
            dialogue: Dialogue::default(),
        }));
        self.by_session.insert(session, who);
        self.in_order.insert(who);
        self.changed.insert(who);
    }

    pub(super) fn close(&mut self, who: PlayerId) -> Option<SessionId> {
        let session = self.by_player.get_mut(who.0 as usize)?.take()?.session;
        self.by_session.remove(&session);
        self.in_order.remove(&who);
        self.changed.insert(who);
        Some(session)
    }

    pub(super) fn make_mud_client(&mut self, session: SessionId) {
        if let Some(connection) = self.player_at(session).and_then(|who| self.of_mut(who))
            && connection.client == Client::Text
        {
            connection.client = Client::Mud;
        }
    }

    /// Whether the player was idle until now.
    pub(super) fn note_typing(&mut self, who: PlayerId, now: Moment) -> bool {
        let was_idle = self.of_mut(who).is_some_and(|connection| {
            connection.last_typed = now;
            connection.dialogue.lines += 1;
            std::mem::take(&mut connection.idle)
        });
        self.changed.extend(was_idle.then_some(who));
        was_idle
    }

    pub(super) fn note_idle(&mut self, who: PlayerId) {
        if let Some(connection) = self.of_mut(who) {
            connection.idle = true;
            self.changed.insert(who);
        }
    }

    /// Replaces the question that the player's next line answers, and gives the one before.
    pub(super) fn ask(&mut self, who: PlayerId, asked: Option<Asked>) -> Option<Asked> {
        std::mem::replace(&mut self.dialogue(who)?.asked, asked)
    }

    /// The player's next reply shows these.
    pub(super) fn correct(&mut self, who: PlayerId, words: impl IntoIterator<Item = Correction>) {
        if let Some(dialogue) = self.dialogue(who) {
            dialogue.corrections.extend(words);
        }
    }

    pub(super) fn is_projector(&self, session: SessionId) -> bool {
        self.projectors.contains(&session)
    }

    pub(super) fn add_projector(&mut self, session: SessionId) {
        self.projectors.insert(session);
    }

    pub(super) fn remove_projector(&mut self, session: SessionId) {
        self.projectors.remove(&session);
    }

    pub(super) fn take_changed(&mut self) -> BTreeSet<PlayerId> {
        std::mem::take(&mut self.changed)
    }
}

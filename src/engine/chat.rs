//! `säg`, `ropa`, `viska` and `agera`.

use std::sync::Arc;
use std::time::Duration;

use super::player::Place;
use super::{Answer, Engine, Refusal, said};
use crate::base::{Moment, PlayerId};
use crate::command::{Chat, ChatVerb};
use crate::text::Name;

const LINES_IN_WINDOW: usize = 5;
const WINDOW: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ChatEvent {
    /// You said something.
    Said { text: Arc<str> },
    /// You shouted.
    Shouted { text: Arc<str> },
    /// You whispered.
    Whispered { to: Name, text: Arc<str> },
    /// You acted something out.
    Emoted { from: Name, text: Arc<str> },
    /// Someone in the same room, or at the same table, said something.
    Speech { from: Name, text: Arc<str> },
    /// Someone in your team or house shouted.
    Shout { from: Name, text: Arc<str> },
    /// Someone whispered to you.
    Whisper { from: Name, text: Arc<str> },
    /// Someone near you acted something out.
    Emote { from: Name, text: Arc<str> },
}

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ChatRefusal {
    /// The words, or whom to whisper to, are missing.
    NothingToSay(ChatVerb),
    /// Too many lines in a short time.
    ChatTooFast { wait: Duration },
    /// The teacher has silenced you.
    Muted,
    /// You whispered to yourself.
    WhisperToSelf,
    /// You whispered to someone in another team.
    InOtherHouse,
}

impl ChatEvent {
    pub(super) fn speech(&self) -> Option<(&Name, &str)> {
        match self {
            Self::Said { .. }
            | Self::Shouted { .. }
            | Self::Whispered { .. }
            | Self::Emoted { .. } => None,
            Self::Speech { from, text }
            | Self::Shout { from, text }
            | Self::Whisper { from, text }
            | Self::Emote { from, text } => Some((from, text)),
        }
    }
}

/// When each of a player's last few lines stops counting, the oldest first.
#[derive(Debug, Default)]
pub(super) struct Allowance([Moment; LINES_IN_WINDOW]);

impl Allowance {
    fn spend(&mut self, now: Moment) -> Result<(), ChatRefusal> {
        let [oldest, ..] = &mut self.0;
        if *oldest > now {
            return Err(ChatRefusal::ChatTooFast {
                wait: oldest.since(now),
            });
        }
        *oldest = now + WINDOW;
        self.0.rotate_left(1);
        Ok(())
    }
}

impl Engine {
    pub(super) fn chat(
        &mut self,
        who: PlayerId,
        Chat {
            verb,
            text,
            addressed,
        }: Chat,
    ) -> Answer {
        if self.is_muted(who) {
            return Err(ChatRefusal::Muted.into());
        }
        if text.is_empty() {
            return Err(ChatRefusal::NothingToSay(verb).into());
        }
        let from = self.players[who].name.clone();
        let (listeners, heard, echo) = match verb {
            ChatVerb::Say => (
                self.within_earshot(who),
                ChatEvent::Speech {
                    from,
                    text: text.clone(),
                },
                ChatEvent::Said { text },
            ),
            ChatVerb::Shout => (
                self.teammates(who),
                ChatEvent::Shout {
                    from,
                    text: text.clone(),
                },
                ChatEvent::Shouted { text },
            ),
            ChatVerb::Emote => (
                self.within_earshot(who),
                ChatEvent::Emote {
                    from: from.clone(),
                    text: text.clone(),
                },
                ChatEvent::Emoted { from, text },
            ),
            ChatVerb::Whisper => {
                let (listener, text) = self.addressed(who, &addressed)?;
                let to = self.players[listener].name.clone();
                let heard = ChatEvent::Whisper {
                    from,
                    text: text.clone(),
                };
                (vec![listener], heard, ChatEvent::Whispered { to, text })
            }
        };
        if self.config.rate_limits {
            self.players[who].chat.spend(self.now)?;
        }
        self.tell(listeners, heard);
        said(echo)
    }

    /// The listener of a whisper and the words, by the first reading that names a player.
    fn addressed(
        &self,
        who: PlayerId,
        readings: &[(Arc<str>, Arc<str>)],
    ) -> Result<(PlayerId, Arc<str>), Refusal> {
        let known = readings
            .iter()
            .find(|(name, _)| self.spelled(name).is_some());
        let (name, text) = known.or(readings.first()).cloned().unwrap_or_default();
        if text.is_empty() {
            return Err(ChatRefusal::NothingToSay(ChatVerb::Whisper).into());
        }
        match self.connected_player(&name)? {
            listener if listener == who => Err(ChatRefusal::WhisperToSelf.into()),
            listener if !self.may_talk(who, listener) => Err(ChatRefusal::InOtherHouse.into()),
            listener => Ok((listener, text)),
        }
    }

    /// Teams keep their talk to themselves, except with the teacher and when both are in the lobby.
    fn may_talk(&self, one: PlayerId, other: PlayerId) -> bool {
        let (one, other) = (&self.players[one], &self.players[other]);
        let in_lobby = one.place == Place::Lobby && other.place == Place::Lobby;
        one.team == other.team || one.teacher || other.teacher || in_lobby
    }

    /// The others in the same room, at the same table, or standing in the lobby.
    fn within_earshot(&self, who: PlayerId) -> Vec<PlayerId> {
        let house = self.house_of(who);
        let mut near = match (self.players[who].place, house.room_of(who)) {
            (Place::House, Some(room)) => house.people_in(room).collect(),
            _ if self.tables.table_of(who).is_some() => self.tables.company(who),
            _ => self.bystanders(who).collect(),
        };
        near.retain(|&other| other != who);
        near
    }

    /// The others who share the player's house, even if they are in the lobby just now.
    fn teammates(&self, who: PlayerId) -> Vec<PlayerId> {
        let mut players = self.connected_in(self.players[who].team);
        players.retain(|&other| other != who);
        players
    }
}

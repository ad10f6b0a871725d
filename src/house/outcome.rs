//! What came of an action, and who is to hear of it.

use super::breakthroughs::Milestone;
use super::{Actor, Attempt, By, Event, Refusal};
use crate::base::PlayerId;
use crate::world::{RoomId, RuleId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Outcome {
    /// For the player who acted. The first gives the reply its code.
    pub(crate) replies: Vec<Event>,
    pub(crate) notices: Vec<Notice>,
    /// It was refused, and yet left a trace: a wrong answer is counted, and company is called.
    pub(crate) refusal: Option<Refusal>,
    pub(crate) attempt: Option<Attempt>,
    /// The author's rule that it set off.
    pub(crate) rule: Option<RuleId>,
    /// The greatest step forward that it made.
    pub(super) milestone: Option<Milestone>,
}

/// An event for others than the one who acted.
#[derive(Clone, Debug)]
pub(crate) struct Notice {
    pub(crate) audience: Audience,
    pub(crate) event: Event,
}

/// Who hears a notice, going by where people are once the action is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Room {
        room: RoomId,
        except: Option<PlayerId>,
    },
    /// Those in the room who watch what several others do.
    Bystanders {
        room: RoomId,
        except: Vec<PlayerId>,
    },
    /// Those who are not in the room.
    Elsewhere {
        room: RoomId,
        except: PlayerId,
    },
    Player(PlayerId),
    Players(Vec<PlayerId>),
    Everyone {
        except: Option<PlayerId>,
    },
}

impl Outcome {
    pub(super) fn reply(event: Event) -> Self {
        Self {
            replies: vec![event],
            ..Self::default()
        }
    }

    pub(super) fn refused(refusal: Refusal) -> Self {
        Self {
            refusal: Some(refusal),
            ..Self::default()
        }
    }

    /// A deed, as the actor and the others in the room each see it.
    pub(super) fn witnessed(actor: &Actor, deed: impl Fn(By) -> Event) -> Self {
        let mut outcome = Self::default();
        outcome.witness(actor, deed);
        outcome
    }

    pub(super) fn witness(&mut self, actor: &Actor, deed: impl Fn(By) -> Event) {
        self.replies.push(deed(By::You));
        self.tell_room(
            actor.room,
            Some(actor.id),
            deed(By::Player(actor.name.clone())),
        );
    }

    /// Follows this deed with another.
    pub(super) fn lead_into(&mut self, next: Self) {
        self.replies.extend(next.replies);
        self.notices.extend(next.notices);
        (self.refusal, self.rule) = (next.refusal, next.rule);
        self.milestone = self.milestone.take().max(next.milestone);
    }

    pub(super) fn tell(&mut self, audience: Audience, event: Event) {
        self.notices.push(Notice { audience, event });
    }

    pub(super) fn tell_room(&mut self, room: RoomId, except: Option<PlayerId>, event: Event) {
        self.tell(Audience::Room { room, except }, event);
    }

    /// Tells a room, and the actor in their reply if it is theirs.
    pub(super) fn show(&mut self, actor: &Actor, room: RoomId, event: Event) {
        if room == actor.room {
            self.replies.push(event.clone());
        }
        self.tell_room(room, Some(actor.id), event);
    }

    /// Tells the whole house, and the one who acted in their reply.
    pub(super) fn announce(&mut self, actor: Option<PlayerId>, event: Event) {
        if actor.is_some() {
            self.replies.push(event.clone());
        }
        self.tell(Audience::Everyone { except: actor }, event);
    }
}

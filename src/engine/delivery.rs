//! Puts addresses on replies and events.

use std::collections::BTreeMap;

use super::context::Parts;
use super::player::Asked;
use super::{
    Answer, Client, Engine, Event, Listener, Output, Reply, Said, SessionId, TeacherEvent,
};
use crate::base::PlayerId;
use crate::command::FollowUp;
use crate::house;

/// In a larger crowd, comings and goings would drown everything else.
pub(super) const MAX_CROWD_FOR_TEXT: usize = 10;
pub(super) const MAX_CROWD_FOR_JSON: usize = 50;

/// After this many changes in a house in one step, as from `ta allt`, only each listener's last
/// event carries the room. A copy with every event could fill a bystander's outbox.
const MAX_CONTEXTS_A_STEP: usize = 8;

/// The changes to a house within one step.
#[derive(Default)]
pub(super) struct Burst {
    changes: usize,
    /// Those who have been told of a change without its context.
    behind: BTreeMap<SessionId, PlayerId>,
}

impl Engine {
    /// Replies to a command, with a reminder of the table's state if the player is at one.
    pub(super) fn answer(&mut self, session: SessionId, answer: Answer) {
        let mut events = match answer {
            Ok(Said::Now(events)) => events,
            Ok(Said::Elsewhere) => return,
            Err(refusal) => vec![refusal.into()],
        };
        let shows_table = events.iter().any(|event| matches!(event, Event::Table(_)));
        if let Some(&who) = self.sessions.get(&session).filter(|_| !shows_table)
            && !self.is_paused_for(who)
        {
            events.extend(self.tables.status(who).map(Event::from));
        }
        self.reply(session, Reply::new(events));
    }

    pub(super) fn reply(&mut self, session: SessionId, mut reply: Reply) {
        if let Some(&who) = self.sessions.get(&session)
            && let Some(link) = &mut self.players[who].link
        {
            match reply.events.first() {
                Some(Event::Refused(_)) => {
                    link.refused_in_a_row = link.refused_in_a_row.saturating_add(1)
                }
                Some(_) => link.refused_in_a_row = 0,
                None => {}
            }
            let client = link.client;
            reply.corrections = std::mem::take(&mut link.corrections);
            reply.awaits_yes = matches!(link.asked, Some(Asked::FollowUp(FollowUp::Offer(_))));
            self.send_situation(who);
            reply.context = self.context(who, client, Parts::ALL);
        }
        self.outputs.push(Output::Reply { session, reply });
    }

    /// Tells those of the players who are connected.
    pub(super) fn tell(
        &mut self,
        players: impl IntoIterator<Item = PlayerId>,
        event: impl Into<Event>,
    ) {
        let event = event.into();
        let parts = changed_by(&event);
        let changes_house = parts.room || parts.holding;
        self.burst.changes += usize::from(changes_house);
        let postponed = changes_house && self.burst.changes > MAX_CONTEXTS_A_STEP;
        // Others can move a player: the teacher, or the clock at a table.
        let may_have_moved = matches!(event, Event::Table(_) | Event::Team(_));
        let listener = |who| {
            if may_have_moved {
                self.send_situation(who);
            }
            let link = self.players[who].link.as_ref()?;
            let context = if postponed {
                self.burst.behind.insert(link.session, who);
                None
            } else {
                self.context(who, link.client, parts)
            };
            Some(Listener {
                session: link.session,
                context,
            })
        };
        let to: Vec<_> = players.into_iter().filter_map(listener).collect();
        if !to.is_empty() {
            self.outputs.push(Output::Event { event, to });
        }
    }

    pub(super) fn catch_up_contexts(&mut self) {
        let Burst { mut behind, .. } = std::mem::take(&mut self.burst);
        let mut outputs = std::mem::take(&mut self.outputs);
        for output in outputs.iter_mut().rev() {
            if behind.is_empty() {
                break;
            }
            let Output::Event { to, .. } = output else {
                continue;
            };
            for listener in to {
                if let Some(who) = behind.remove(&listener.session)
                    && let Some(link) = &self.players[who].link
                {
                    listener.context = self.context(who, link.client, Parts::ALL);
                }
            }
        }
        self.outputs = outputs;
    }

    /// Tells of someone coming or going, where `crowd` people are gathered.
    pub(super) fn tell_traffic(
        &mut self,
        mut players: Vec<PlayerId>,
        crowd: usize,
        event: impl Into<Event>,
    ) {
        players.retain(
            |&who| match self.players[who].link.as_ref().map(|link| link.client) {
                Some(Client::Text) | None => crowd <= MAX_CROWD_FOR_TEXT,
                Some(Client::Json | Client::Browser) => crowd <= MAX_CROWD_FOR_JSON,
            },
        );
        self.tell(players, event);
    }
}

fn changed_by(event: &Event) -> Parts {
    match event {
        Event::Team(_) | Event::House(house::Event::Looked(_)) => Parts::ALL,
        Event::House(event) => Parts {
            room: event.changes_room(),
            holding: event.changes_holding(),
            table: false,
        },
        Event::Table(_) | Event::Teacher(TeacherEvent::Paused | TeacherEvent::Resumed) => Parts {
            table: true,
            ..Parts::default()
        },
        Event::Chat(_) | Event::General(_) | Event::Teacher(_) | Event::Refused(_) => {
            Parts::default()
        }
    }
}

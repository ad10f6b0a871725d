//! When a commit fails, all that it held is undone, and no one hears that it happened.

use std::collections::BTreeSet;

use super::{
    Engine, Event, GeneralEvent, GeneralRefusal, LoginRefusal, Output, Refusal, Reply, Saved,
    SessionId, TeacherEvent,
};

impl Engine {
    /// Goes back to what the store has, and turns the outputs not yet taken into refusals.
    pub(crate) fn roll_back(&mut self, saved: Saved) {
        let outputs = std::mem::take(&mut self.outputs);
        let logins: BTreeSet<_> = outputs.iter().filter_map(session_let_in).collect();
        logins
            .iter()
            .for_each(|&session| self.disconnected(session));
        self.outputs.clear();

        self.restore(saved);
        let aftermath = std::mem::take(&mut self.outputs);
        outputs
            .into_iter()
            .for_each(|output| self.reissue(output, &logins));
        self.outputs.extend(aftermath);
        for who in self.connected() {
            self.send_situation(who);
        }
        if !std::mem::replace(&mut self.ledger.failing, true) {
            self.tell(self.connected(), GeneralEvent::SavingFailed);
        }
    }

    /// To be called after a commit that succeeded.
    pub(crate) fn committed(&mut self) {
        if std::mem::take(&mut self.ledger.failing) {
            self.tell(self.connected(), GeneralEvent::SavingResumed);
        }
    }

    fn reissue(&mut self, output: Output, logins: &BTreeSet<SessionId>) {
        match output {
            Output::Reply { session, mut reply } if reply.is_last => {
                reply.events.retain(|event| !rests_on_store(event));
                self.outputs.push(Output::Reply { session, reply });
            }
            Output::Reply { session, .. } if logins.contains(&session) => {
                self.answer(session, Err(LoginRefusal::LoginNotSaved.into()));
            }
            Output::Reply { session, reply } if reply.events.iter().any(rests_on_store) => {
                self.answer(session, Err(GeneralRefusal::NotSaved.into()));
            }
            Output::Reply { session, reply } => self.reply(session, Reply::new(reply.events)),
            Output::Event { event, .. } if rests_on_store(&event) => {}
            Output::Event { event, mut to } => {
                to.retain(|listener| !logins.contains(&listener.session));
                self.outputs.push(Output::Event { event, to });
            }
            Output::Settings { session, .. } => {
                let player = self.sessions.get(&session).map(|&who| &self.players[who]);
                let settings = player.map(|player| player.settings).unwrap_or_default();
                self.outputs.push(Output::Settings { session, settings });
            }
            Output::Situation { .. }
            | Output::Close(_)
            | Output::Job(_)
            | Output::SaveGame(_)
            | Output::LoadGame => {
                self.outputs.push(output);
            }
        }
    }
}

fn session_let_in(output: &Output) -> Option<SessionId> {
    let Output::Reply { session, reply } = output else {
        return None;
    };
    matches!(
        reply.events.first(),
        Some(Event::General(GeneralEvent::LoggedIn { .. }))
    )
    .then_some(*session)
}

/// Whether the event may tell of something that has just been undone.
fn rests_on_store(event: &Event) -> bool {
    use GeneralEvent::{PasswordChanged, PutDownAll, SettingChanged};
    use TeacherEvent::{Admission, Announcement, BecameTeacher, KickedOut, Paused, Resumed};
    match event {
        Event::House(_) | Event::Team(_) => true,
        Event::Table(_) | Event::Chat(_) => false,
        Event::General(event) => {
            matches!(event, PasswordChanged | PutDownAll(_) | SettingChanged(..))
        }
        Event::Teacher(event) => !matches!(
            event,
            Admission { .. }
                | Announcement { .. }
                | BecameTeacher { .. }
                | KickedOut
                | Paused
                | Resumed
        ),
        Event::Refused(refusal) => matches!(refusal, Refusal::House(_) | Refusal::Unclear(_)),
    }
}

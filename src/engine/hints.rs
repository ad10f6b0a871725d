//! `ledtråd` in the house. The prover works on a copy, away from the engine.

use super::dispatch::Request;
use super::{Answer, Engine, Said, SessionId, said};
use crate::base::PlayerId;
use crate::house::{self, Budget, Hint, House};

#[derive(Debug)]
pub(super) struct HintJob {
    session: SessionId,
    who: PlayerId,
    house: Box<House>,
}

impl HintJob {
    pub(super) fn new(session: SessionId, who: PlayerId, house: &House) -> Self {
        Self {
            session,
            who,
            house: Box::new(house.clone()),
        }
    }

    pub(super) fn run(self) -> (SessionId, Hint) {
        (
            self.session,
            house::hint(&self.house, self.who, Budget::HINT),
        )
    }
}

impl Engine {
    pub(super) fn ask_for_hint(&mut self, Request { who, session, .. }: Request) -> Answer {
        self.house_of(who)
            .room_of(who)
            .ok_or(house::Refusal::NotInHouse)?;
        self.jobs.hints.join(session, who);
        Ok(Said::Elsewhere)
    }

    /// The first time a hint comes up it is only a nudge. The second time it is spelled out.
    pub(super) fn give_hint(&mut self, session: SessionId, hint: Hint) {
        self.jobs.hints.finish(session);
        let Some(&who) = self.sessions.get(&session) else {
            return;
        };
        let Some(link) = &mut self.players[who].link else {
            return;
        };
        let event = hint.event(link.last_hint.as_deref() == Some(&hint));
        link.last_hint = Some(Box::new(hint));
        self.answer(session, said(event));
    }
}

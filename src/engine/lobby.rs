//! Players in the lobby: the ways in and out, and the passing of commands to the tables.

use super::delivery::MAX_CROWD_FOR_JSON;
use super::dispatch::Request;
use super::job::Work;
use super::player::Place;
use super::tables::{Asker, Tables, Told};
use super::{Answer, Engine, Event, GeneralEvent, Job, Output, Refusal, Reply, Said};
use crate::base::{Moment, PlayerId};
use crate::command::TableCommand;
use crate::house::{Action, RoomView};

impl Engine {
    pub(super) fn go_to_lobby(&mut self, who: PlayerId) -> Answer {
        let left_behind = self.leave_house(who);
        self.at_tables(|tables, now| tables.leave(who, now));
        if self.enter_lobby(who) {
            let name = self.players[who].name.clone();
            self.tell_lobby_traffic(who, GeneralEvent::CameToLobby(name));
        }
        let mut events = self.lobby_view(who);
        events.extend(left_behind);
        Ok(Said::Now(events))
    }

    pub(super) fn go_to_house(&mut self, who: PlayerId) -> Answer {
        match self.players[who].place {
            Place::House => Ok(Said::Now(self.perform(who, vec![Action::Look]))),
            Place::Lobby | Place::Outside => Ok(Said::Now(self.enter_house(who))),
        }
    }

    pub(super) fn look_at_lobby(&self, who: PlayerId) -> Answer {
        Ok(Said::Now(self.lobby_view(who)))
    }

    /// The player's table, or the lobby and who stands about in it.
    pub(super) fn lobby_view(&self, who: PlayerId) -> Vec<Event> {
        let mut events: Vec<_> = self.tables.look(who).into_iter().map(Event::from).collect();
        if self.tables.table_of(who).is_none() {
            let others: Vec<_> = self.bystanders(who).collect();
            let name = |&other: &PlayerId| self.players[other].name.clone();
            let names = others.iter().take(RoomView::MAX_NAMED).map(name).collect();
            let company = GeneralEvent::LobbyCompany {
                names,
                count: others.len(),
            };
            events.extend((!others.is_empty()).then(|| company.into()));
        }
        events
    }

    /// Those in the lobby who are at no table, other than `who`.
    pub(super) fn bystanders(&self, who: PlayerId) -> impl Iterator<Item = PlayerId> {
        let stands_by = move |&other: &PlayerId| {
            other != who
                && self.players[other].link.is_some()
                && self.tables.table_of(other).is_none()
        };
        self.lobby.iter().copied().filter(stands_by)
    }

    /// Whether the player was elsewhere before.
    fn enter_lobby(&mut self, who: PlayerId) -> bool {
        self.players[who].place = Place::Lobby;
        self.lobby.insert(who)
    }

    pub(super) fn leave_lobby(&mut self, who: PlayerId) {
        if !self.lobby.remove(&who) {
            return;
        }
        self.players[who].place = Place::Outside;
        if self.tables.table_of(who).is_some() {
            self.at_tables(|tables, now| tables.leave(who, now));
        } else {
            let name = self.players[who].name.clone();
            self.tell_lobby_traffic(who, GeneralEvent::LeftLobby(name));
        }
    }

    fn tell_lobby_traffic(&mut self, who: PlayerId, event: GeneralEvent) {
        let others: Vec<_> = self.bystanders(who).take(MAX_CROWD_FOR_JSON).collect();
        let crowd = others.len() + 1;
        self.tell_traffic(others, crowd, event);
    }

    pub(super) fn ask_tables(
        &mut self,
        Request { who, session, step }: Request,
        command: TableCommand,
    ) -> Answer {
        let asker = Asker {
            player: who,
            name: self.players[who].name.clone(),
            session,
        };
        let told = self.tables.command(asker, command, step, self.now);
        let mut left_behind = None;
        if self.tables.table_of(who).is_some() {
            left_behind = self.leave_house(who);
            self.enter_lobby(who);
        }
        self.pass_on(told, left_behind);
        Ok(Said::Elsewhere)
    }

    pub(super) fn at_tables(&mut self, change: impl FnOnce(&mut Tables, Moment) -> Vec<Told>) {
        let told = change(&mut self.tables, self.now);
        self.pass_on(told, None);
    }

    /// `postscript` is added to the first reply.
    fn pass_on(&mut self, told: Vec<Told>, mut postscript: Option<Event>) {
        for told in told {
            match told {
                Told::Reply {
                    to,
                    answer: Ok(events),
                } => {
                    let events = events.into_iter().map(Event::from).chain(postscript.take());
                    self.reply(to, Reply::new(events.collect()));
                }
                Told::Reply {
                    to,
                    answer: Err(refusal),
                } => self.answer(to, Err(Refusal::from(refusal))),
                Told::Event { to, event } => self.tell(to, event),
                Told::Job(job) => self.outputs.push(Output::Job(Job(Work::Table(job)))),
            }
        }
    }
}

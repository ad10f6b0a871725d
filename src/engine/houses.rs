//! Players in a house: hands their actions to its rules, and tells whom it concerns.

use std::sync::Arc;

use super::delivery::MAX_CROWD_FOR_JSON;
use super::dispatch::Request;
use super::guesses::{Guess, Guessed};
use super::player::{Asked, Place};
use super::team::{Team, TeamId};
use super::timers::Timer;
use super::{Answer, Engine, Event, GeneralEvent, Refusal, Said, TeacherRefusal};
use crate::base::{Moment, PlayerId};
use crate::command::{Conversation, FollowUp, HouseLine, Understood};
use crate::house::{self, Action, Audience, House, Notice, Outcome};
use crate::world::World;

/// A line in the house, part of the way through.
#[derive(Debug)]
pub(super) struct PendingLine {
    request: Request,
    done: Vec<Event>,
    next: Vec<Action>,
}

fn is_guess(action: &Action) -> bool {
    matches!(action, Action::Enter { .. })
}

impl Engine {
    /// The house of the player's team, whether or not they are in it.
    pub(super) fn house_of(&self, who: PlayerId) -> &House {
        &self.teams[self.players[who].team].house
    }

    /// Lets the player's conversation look at their house.
    fn converse(
        &mut self,
        who: PlayerId,
        ask: impl FnOnce(&mut Conversation, &House) -> Option<Understood>,
    ) -> Option<Understood> {
        let player = &mut self.players[who];
        let conversation = &mut player.link.as_mut()?.conversation;
        ask(conversation, &self.teams[player.team].house)
    }

    pub(super) fn look_at_room(&mut self, who: PlayerId) -> Answer {
        self.converse(who, |talk, house| {
            talk.note_look(house, who);
            None
        });
        Ok(Said::Now(self.perform(who, vec![Action::Look])))
    }

    /// Reads a line's sentences against the player's room, and does what they say.
    pub(super) fn obey_sentences(&mut self, request: Request, line: HouseLine) -> Answer {
        let who = request.who;
        let understood = self.converse(who, |talk, house| talk.begin(line, house, who));
        self.follow_through(
            request,
            Vec::new(),
            understood.ok_or(house::Refusal::NotInHouse)?,
        )
    }

    /// `done` is what the earlier commands of the line led to.
    fn follow_through(
        &mut self,
        request: Request,
        mut done: Vec<Event>,
        understood: Understood,
    ) -> Answer {
        let who = request.who;
        let only_looks = |action: &Action| matches!(action, Action::Look | Action::Inventory);
        let next = match understood {
            Understood::Other(command) if done.is_empty() => {
                return self.carry_out(request, command);
            }
            Understood::Other(command) => {
                return match self.carry_out(request, command) {
                    Ok(Said::Now(more)) => Ok(Said::Now([done, more].concat())),
                    Err(refusal) => Ok(Said::Now([done, vec![refusal.into()]].concat())),
                    Ok(Said::Elsewhere) => Ok(Said::Elsewhere),
                };
            }
            Understood::Actions(ref actions, _)
                if self.is_paused_for(who) && !actions.iter().all(only_looks) =>
            {
                return Err(TeacherRefusal::GamePaused.into());
            }
            Understood::Misread(_) if self.is_paused_for(who) => {
                return Err(TeacherRefusal::GamePaused.into());
            }
            Understood::Misread(misread) => {
                done.push(Refusal::from(self.ask_about(who, misread)).into());
                return Ok(Said::Now(done));
            }
            Understood::Actions(actions, corrections) => {
                self.note_corrections(who, corrections);
                actions
            }
        };
        let pending = PendingLine {
            request,
            done,
            next,
        };
        match self
            .next_try(Guessed::CodeLock(who))
            .filter(|_| pending.next.iter().any(is_guess))
        {
            Some(due) => self.delay(request.session, due, Guess::CodeLock(pending)),
            None => self.act(pending),
        }
    }

    /// A line may hold several commands, as "öppna lådan och ta myntet". A refusal ends it.
    pub(super) fn act(
        &mut self,
        PendingLine {
            request,
            mut done,
            next,
        }: PendingLine,
    ) -> Answer {
        let who = request.who;
        done.append(&mut self.perform(who, next));
        if !matches!(done.last(), Some(Event::Refused(_)))
            && let Some(understood) = self.converse(who, |talk, house| talk.go_on(house, who))
        {
            return self.follow_through(request, done, understood);
        }
        Ok(Said::Now(done))
    }

    /// Does the actions in turn. The line counts as refused only if all of them are.
    pub(super) fn perform(&mut self, who: PlayerId, actions: Vec<Action>) -> Vec<Event> {
        let team = self.players[who].team;
        let (mut done, mut refused) = (Vec::new(), Vec::new());
        for action in actions {
            let is_guess = is_guess(&action);
            let is_restart = matches!(action, Action::Restart { .. });
            match self.teams[team].house.perform(who, action, self.now) {
                Ok(outcome) => {
                    if is_guess {
                        self.guesses.judge(Guessed::CodeLock(who), true);
                    }
                    if is_restart {
                        self.teams[team].send_all_to_start();
                    }
                    self.teams[team].remember_room(who);
                    done.extend(self.spread(team, outcome));
                }
                Err(refusal) => {
                    if matches!(refusal, house::Refusal::WrongCode) {
                        self.guesses.judge(Guessed::CodeLock(who), false);
                    }
                    if matches!(refusal, house::Refusal::ConfirmRestart) {
                        self.ask(who, Some(Asked::FollowUp(FollowUp::restart())));
                    }
                    refused.push(Event::from(Refusal::from(refusal)));
                }
            }
        }
        done.append(&mut refused);
        done
    }

    /// Puts the player where they last stood, and gives what they see there.
    pub(super) fn enter_house(&mut self, who: PlayerId) -> Vec<Event> {
        self.leave_lobby(who);
        let player = &mut self.players[who];
        player.place = Place::House;
        let (team, name) = (player.team, player.name.clone());
        let Team { house, rooms, .. } = &mut self.teams[team];
        let (world, last_room) = (house.world(), rooms.get(&who));
        let intro = world.intro.clone().filter(|_| last_room.is_none());
        let room = last_room.and_then(|room| world.room_named(room));
        let outcome = house.enter(who, name, room, self.now);
        self.teams[team].remember_room(who);
        self.send_situation(who);
        let intro = intro.map(|text| house::Event::Intro { text }.into());
        intro
            .into_iter()
            .chain(self.spread(team, outcome))
            .collect()
    }

    /// Takes the player out of the house, if they are in it, and says what they left behind.
    pub(super) fn leave_house(&mut self, who: PlayerId) -> Option<Event> {
        if self.players[who].place != Place::House {
            return None;
        }
        self.players[who].place = Place::Outside;
        let things = self.house_of(who).holding(who);
        self.in_house(self.players[who].team, |house, now| house.leave(who, now));
        (!things.is_empty()).then(|| GeneralEvent::PutDownAll(things).into())
    }

    /// Lets something happen in a house that is no reply to anyone's line.
    pub(super) fn in_house(
        &mut self,
        team: TeamId,
        change: impl FnOnce(&mut House, Moment) -> Outcome,
    ) {
        let outcome = change(&mut self.teams[team].house, self.now);
        self.spread(team, outcome).for_each(drop);
    }

    /// Makes every house of that world follow its edited file.
    pub(super) fn follow(&mut self, world: &Arc<World>) {
        let served = std::iter::once(&mut self.config.world).chain(&mut self.config.other_worlds);
        for old in served.filter(|old| old.name == world.name) {
            *old = world.clone();
        }
        for team in self.teams.ids() {
            if self.teams[team].house.world().name == world.name {
                self.in_house(team, |house, now| house.follow(world.clone(), now));
                self.after_edit(team);
            }
        }
    }

    /// Catches up with a house where anyone may have been moved, and where "den" may mean a thing
    /// that is gone.
    fn after_edit(&mut self, team: TeamId) {
        for who in self.members_of(team) {
            self.teams[team].remember_room(who);
            if let Some(link) = &mut self.players[who].link {
                link.conversation = Default::default();
            }
            self.send_situation(who);
        }
    }

    /// Sends out the notices of an outcome, and gives back its replies.
    pub(super) fn spread(
        &mut self,
        team: TeamId,
        outcome: Outcome,
    ) -> impl Iterator<Item = Event> + use<> {
        if let Some(due) = self.teams[team].house.next_deadline() {
            self.timers.set(Timer::House(team), due);
        }
        for notice in outcome.notices {
            self.give_notice(team, notice);
        }
        outcome.replies.into_iter().map(Event::from)
    }

    fn give_notice(&mut self, team: TeamId, Notice { audience, event }: Notice) {
        let house = &self.teams[team].house;
        match audience {
            Audience::Player(who) => self.tell([who], event),
            Audience::Everyone { except } => {
                let people: Vec<_> = house.people().filter(|&who| Some(who) != except).collect();
                self.tell(people, event);
            }
            Audience::Bystanders { room, except } => {
                let people: Vec<_> = house
                    .people_in(room)
                    .filter(|who| !except.contains(who))
                    .collect();
                self.tell(people, event);
            }
            Audience::Room { room, except } => {
                let crowd = house.head_count(room);
                if event.is_traffic() && crowd > MAX_CROWD_FOR_JSON {
                    return;
                }
                let people = house
                    .people_in(room)
                    .filter(|&who| Some(who) != except)
                    .collect();
                if event.is_traffic() {
                    self.tell_traffic(people, crowd, event);
                } else {
                    self.tell(people, event);
                }
            }
        }
    }
}

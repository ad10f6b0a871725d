//! The teacher's commands that destroy something, and therefore ask first.

use super::{Loss, TeacherEvent, TeacherRefusal};
use crate::base::PlayerId;
use crate::command::TeamName;
use crate::engine::player::Asked;
use crate::engine::team::TeamId;
use crate::engine::{Answer, Engine, TeamRefusal, said};

impl Engine {
    /// `återställ`, `återställ LAG` or `återställ alla`.
    pub(super) fn ask_to_reset(
        &mut self,
        teacher: PlayerId,
        team: Option<TeamName>,
        confirmed: bool,
    ) -> Answer {
        let team = match team {
            None => self.players[teacher].team,
            Some(TeamName::All) => return self.ask_first(teacher, Loss::AllProgress, confirmed),
            Some(name) => self.house_named(&name).ok_or(TeamRefusal::NoSuchTeam)?,
        };
        self.ask_first(
            teacher,
            Loss::Progress(self.teams[team].name.clone()),
            confirmed,
        )
    }

    pub(super) fn ask_to_delete_player(
        &mut self,
        teacher: PlayerId,
        name: &str,
        confirmed: bool,
    ) -> Answer {
        let who = self.other_player(teacher, name)?;
        self.ask_first(
            teacher,
            Loss::Player(self.players[who].name.clone()),
            confirmed,
        )
    }

    pub(super) fn ask_to_delete_team(
        &mut self,
        teacher: PlayerId,
        team: TeamName,
        confirmed: bool,
    ) -> Answer {
        match team {
            TeamName::Called(name) if self.teams.named(&name).is_some() => {
                self.ask_first(teacher, Loss::Team(name), confirmed)
            }
            _ => Err(TeamRefusal::NoSuchTeam.into()),
        }
    }

    fn ask_first(&mut self, teacher: PlayerId, loss: Loss, confirmed: bool) -> Answer {
        if confirmed {
            return self.destroy(loss);
        }
        self.ask(teacher, Some(Asked::Confirmation(loss.clone())));
        Err(TeacherRefusal::ConfirmationNeeded(loss).into())
    }

    /// Looks the victim up by name again, since time has passed since the question.
    pub(in crate::engine) fn destroy(&mut self, loss: Loss) -> Answer {
        let team_named = |name: &str| self.teams.named(name).ok_or(TeamRefusal::NoSuchTeam);
        match loss {
            Loss::Progress(None) => self.reset(&[TeamId::SHARED]),
            Loss::Progress(Some(name)) => self.reset(&[team_named(&name)?]),
            Loss::AllProgress => self.reset(&self.teams.ids()),
            Loss::Team(name) => {
                self.disband(team_named(&name)?);
                said(TeacherEvent::Deleted(name))
            }
            Loss::Player(name) => {
                let who = self.known_player(name.as_str())?;
                self.throw_out(who);
                self.forget_player(who);
                said(TeacherEvent::Deleted(name.as_str().into()))
            }
        }
    }

    fn reset(&mut self, teams: &[TeamId]) -> Answer {
        for &team in teams {
            self.in_house(team, |house, now| house.reset(now));
            self.teams[team].send_all_to_start();
        }
        said(TeacherEvent::HousesReset { count: teams.len() })
    }
}

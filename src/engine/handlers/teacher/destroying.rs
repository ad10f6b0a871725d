//! The teacher's commands that destroy something, and therefore ask first.

use super::{deciding, naming};
use crate::base::PlayerId;
use crate::command::{Consent, TeamName, Who};
use crate::engine::connections::Asked;
use crate::engine::events::{Loss, TeacherEvent, TeacherRefusal, TeamRefusal};
use crate::engine::handlers::outcomes;
use crate::engine::handlers::output::{Handled, reply_with};
use crate::engine::handlers::{presence, teams, workshop};
use crate::engine::houses::HouseKey;
use crate::engine::ids::TeamId;
use crate::engine::state::State;

/// `återställ`, `återställ LAG` or `återställ alla`.
pub(super) fn reset(
    state: &mut State,
    teacher: PlayerId,
    team: Option<TeamName>,
    consent: Consent,
) -> Handled {
    let loss = match team {
        None => Loss::Progress(state.houses.key(state.houses.team_of(teacher))),
        Some(TeamName::All) => Loss::AllProgress,
        Some(name) => {
            let team = naming::house_named(state, teacher, &name);
            Loss::Progress(state.houses.key(team.ok_or(TeamRefusal::NoSuchTeam)?))
        }
    };
    ask_first(state, teacher, loss, consent)
}

pub(super) fn delete_player(
    state: &mut State,
    teacher: PlayerId,
    name: &Who,
    consent: Consent,
) -> Handled {
    let who = naming::other_player(state, teacher, name)?;
    let name = state.name(who);
    let drafts = state.drafts.by(&name).map(|it| it.name.clone()).collect();
    ask_first(state, teacher, Loss::Player { name, drafts }, consent)
}

/// `radera lag NAMN` or `radera lag alla`.
pub(super) fn delete_team(
    state: &mut State,
    teacher: PlayerId,
    team: &TeamName,
    consent: Consent,
) -> Handled {
    let loss = match (team, state.houses.teams().len() - 1) {
        (TeamName::All, count @ 1..) => Some(Loss::AllTeams(count)),
        _ => naming::house_named(state, teacher, team)
            .filter(|&team| team != TeamId::SHARED)
            .map(|team| Loss::Team(state.houses.key(team))),
    };
    ask_first(
        state,
        teacher,
        loss.ok_or(TeamRefusal::NoSuchTeam)?,
        consent,
    )
}

fn ask_first(state: &mut State, teacher: PlayerId, loss: Loss, consent: Consent) -> Handled {
    match consent {
        Consent::Given => return destroy(state, loss),
        Consent::ToBeAsked => {
            let question = Asked::Confirmation(loss.clone());
            state.connections.ask(teacher, Some(question));
        }
        Consent::PageWillAsk => {}
    }
    Err(TeacherRefusal::ConfirmationNeeded(loss).into())
}

/// Looks the victim up by name again, since time has passed since the question.
pub(in crate::engine::handlers) fn destroy(state: &mut State, loss: Loss) -> Handled {
    let find =
        |state: &State, key: &HouseKey| state.houses.find(key).ok_or(TeamRefusal::NoSuchTeam);
    let mut teams: Vec<_> = state.houses.teams().collect();
    match &loss {
        Loss::Progress(key) => return start_anew(state, &[find(state, key)?]),
        Loss::AllProgress => return start_anew(state, &teams),
        Loss::Team(key) => teams::disband(state, find(state, key)?),
        Loss::AllTeams(_) => {
            teams.retain(|&team| team != TeamId::SHARED);
            teams.iter().for_each(|&team| teams::disband(state, team));
            return reply_with(TeacherEvent::Deleted(Loss::AllTeams(teams.len())));
        }
        Loss::Player { name, .. } => {
            let who = naming::known_player(state, &Who::Picked(name.clone()))?;
            deciding::throw_out(state, who);
            state.tables.scores_mut().forget(name);
            for draft in Vec::from_iter(state.drafts.by(name).cloned()) {
                workshop::delete(state, &draft);
            }
            presence::forget_player(state, who);
        }
    }
    reply_with(TeacherEvent::Deleted(loss))
}

fn start_anew(state: &mut State, teams: &[TeamId]) -> Handled {
    for &team in teams {
        outcomes::in_house(state, team, |house, now| house.reset(now));
        state.houses.send_all_to_start(team);
        state.lesson.forget_win(&state.houses.key(team));
    }
    reply_with(TeacherEvent::HousesReset { count: teams.len() })
}

//! What the projector shows. The class reads it, so it has nothing on who is stuck or muted.

use std::sync::Arc;

use super::lesson::{HouseView, LessonView, lesson};
use super::map::{self, HouseMap};
use crate::engine::houses::HouseKey;
use crate::engine::ids::TeamId;
use crate::engine::state::State;

#[derive(Debug)]
pub(crate) struct Projection {
    pub(crate) lesson: LessonView,
    pub(crate) announcement: Option<Arc<str>>,
    pub(crate) map: Option<(HouseKey, HouseMap)>,
}

pub(super) fn projection(state: &State) -> Projection {
    let lesson = lesson(state);
    let mapped = house_to_map(&lesson);
    Projection {
        announcement: state.classroom.recent_announcement(state.timers.real_now()),
        map: mapped.map(|it| (it.key.clone(), map_of(state, it.team))),
        lesson,
    }
}

/// The only house, or the shared one if most of the class has it. Teams that race are not to see
/// each other's maps.
fn house_to_map(lesson: &LessonView) -> Option<&HouseView> {
    let (houses, pupils) = (&lesson.houses.first, &lesson.pupils.first);
    let sharing = pupils.iter().filter(|it| it.house.team.is_none()).count();
    match &houses[..] {
        [only] => Some(only),
        _ if sharing * 2 > pupils.len() => houses.iter().find(|it| it.team == TeamId::SHARED),
        _ => None,
    }
}

fn map_of(state: &State, team: TeamId) -> HouseMap {
    let house = state.houses.house(team);
    let someones_room = house.people().find_map(|who| house.room_of(who));
    let centre = someones_room.unwrap_or(house.world().start);
    map::of_team(state, team, centre)
}

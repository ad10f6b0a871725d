//! Today's houses and pupils, which both the projector and the teacher's desk show.

use serde_json::{Value, json};

use super::shown::Changes;
use crate::engine::{HouseKey, HouseView, LessonView, PlayerWhereabouts, PupilView};
use crate::house::Measure;

pub(super) fn show(changes: &mut Changes<'_>, lesson: &LessonView) {
    let summary = json!({
        "connected": lesson.connected,
        "paused": lesson.paused,
        "more_houses": lesson.houses.more,
        "more_pupils": lesson.pupils.more,
    });
    changes.whole("lesson", summary);
    let houses = lesson.houses.first.iter();
    changes.list("houses", houses.map(|it| (house_id(&it.key), house(it))));
    let pupils = lesson.pupils.first.iter();
    changes.list("pupils", pupils.map(|it| (&it.name, pupil(it))));
}

/// No team's name has a space, so no two houses get the same.
pub(super) fn house_id(key: &HouseKey) -> String {
    format!("{} {}", key.team.as_deref().unwrap_or_default(), key.world)
}

pub(super) fn house_key(key: &HouseKey) -> Value {
    json!({ "world": key.world, "team": key.team })
}

fn house(house: &HouseView) -> Value {
    let progress = &house.progress;
    let measure = match progress.measure {
        Measure::Tasks => "tasks",
        Measure::GoalThings => "things",
        Measure::Rooms => "rooms",
    };
    let win = |(place, took): (usize, std::time::Duration)| json!({ "place": place, "seconds": took.as_secs() });
    json!({
        "key": house_key(&house.key),
        "measure": measure,
        "done": progress.done,
        "needed": progress.needed,
        "win": house.win.map(win),
    })
}

fn pupil(pupil: &PupilView) -> Value {
    let (place, room) = match &pupil.whereabouts {
        None => ("away", None),
        Some(PlayerWhereabouts::Room(room)) => ("house", Some(room.name())),
        Some(PlayerWhereabouts::OtherHouse(_)) => ("house", None),
        Some(PlayerWhereabouts::Table(_)) => ("table", None),
        Some(PlayerWhereabouts::Lobby) => ("lobby", None),
    };
    json!({ "house": house_id(&pupil.house), "place": place, "room": room })
}

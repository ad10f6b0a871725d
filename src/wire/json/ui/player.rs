//! What a player's page shows besides the room or the table.

use serde_json::json;

use super::shown::Changes;
use super::{desk, map, table};
use crate::engine::{PlayerUi, Surroundings};
use crate::text::Lang;

pub(super) fn show(changes: &mut Changes<'_>, player: &PlayerUi, lang: Lang) {
    let place = match &player.surroundings {
        Surroundings::House { map, people } => {
            map::show(changes, map);
            if let Some(people) = people {
                let people = people.iter();
                changes.list("people", people.map(|(name, room)| (name, room.index())));
            }
            "house"
        }
        Surroundings::Lobby(lobby, next_levels) => {
            table::lobby(changes, lobby, next_levels);
            "lobby"
        }
        Surroundings::Table => "table",
    };
    let you = json!({
        "name": player.name.as_str(),
        "place": place,
        "lang": lang.code(),
        "team": player.team,
        "teacher": player.teacher,
        "paused": player.paused,
        "has_password": player.has_password,
        "has_won": player.has_won,
    });
    changes.whole("you", you);
    changes.whole("verbs", &player.verbs);
    if let Some(view) = &player.desk {
        desk::show(changes, view);
    }
}

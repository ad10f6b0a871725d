//! What the projector shows.

use std::time::Duration;

use serde_json::{Value, json};

use super::shown::Changes;
use crate::engine::{Overview, PlayerWhereabouts, PupilReport, TeamReport};

pub(super) fn show(changes: &mut Changes<'_>, report: &Overview) {
    changes.whole("overview", overview(report));
}

fn overview(overview: &Overview) -> Value {
    json!({
        "teams": overview.teams.iter().map(team).collect::<Value>(),
        "connected": overview.connected,
        "paused": overview.paused,
        "all_muted": overview.all_muted,
        "admission_open": overview.admission_open,
    })
}

fn team(team: &TeamReport) -> Value {
    json!({
        "name": team.name,
        "world": team.world,
        "visited": team.progress.visited,
        "rooms": team.progress.rooms,
        "locks_opened": team.progress.doors_opened,
        "locks": team.progress.locked_doors,
        "won": team.progress.won,
        "stuck_minutes": team.stuck_for.map(minutes),
        "pupils": team.pupils.iter().map(pupil).collect::<Value>(),
        "pupil_count": team.pupil_count,
    })
}

fn pupil(pupil: &PupilReport) -> Value {
    let (room, table) = match &pupil.sighting.whereabouts {
        PlayerWhereabouts::Room(room) => (Some(room.name()), None),
        PlayerWhereabouts::Table(number) => (None, Some(number)),
        PlayerWhereabouts::Lobby | PlayerWhereabouts::OtherHouse(_) => (None, None),
    };
    json!({
        "name": pupil.sighting.name.as_str(),
        "room": room,
        "table": table,
        "silent_minutes": minutes(pupil.silent_for),
        "struggling": pupil.struggling,
    })
}

/// Whole minutes, so that the passing of time seldom counts as a change.
fn minutes(span: Duration) -> u64 {
    span.as_secs() / 60
}

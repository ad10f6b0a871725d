//! What the teacher's desk shows, besides what the projector does.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::lesson::{self, house_id};
use super::order::permission_code;
use super::shown::Changes;
use crate::command::Permission;
use crate::engine::{DeskView, PupilNotes};

pub(super) fn show(changes: &mut Changes<'_>, desk: &DeskView) {
    lesson::show(changes, &desk.lesson);
    let is_allowed = |what: &Permission| !desk.forbidden.contains(what);
    let switch = |what: &Permission| (permission_code(*what).into(), is_allowed(what).into());
    let switches = json!({
        "chat": !desk.all_muted,
        "admission": desk.admission_open,
        "allowed": Map::from_iter(Permission::ALL.iter().map(switch)),
        "results_version": desk.results_version,
    });
    changes.whole("desk", switches);

    let houses = desk.lesson.houses.first.iter().zip(&desk.stuck_for);
    let houses = houses.map(|(house, stuck_for)| {
        let notes = json!({
            "hints": house.progress.hints,
            "stuck_minutes": stuck_for.map(minutes),
        });
        (house_id(&house.key), notes)
    });
    changes.list("house_notes", houses);
    let pupils = desk.lesson.pupils.first.iter().zip(&desk.notes);
    changes.list(
        "pupil_notes",
        pupils.map(|(it, notes)| (&it.name, pupil(notes))),
    );
}

fn pupil(notes: &PupilNotes) -> Value {
    let report = notes.report.as_ref();
    json!({
        "refusals": report.and_then(|it| it.refusals),
        "silent_minutes": report.map_or(0, |it| minutes(it.silent_for)),
        "hints": notes.hints,
        "muted": notes.muted,
        "has_password": notes.has_password,
    })
}

/// Whole minutes, so that the passing of time seldom counts as a change.
fn minutes(span: Duration) -> u64 {
    span.as_secs() / 60
}

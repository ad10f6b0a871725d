//! What the projector shows.

use serde_json::json;

use super::shown::Changes;
use super::{lesson, map};
use crate::engine::Projection;

pub(super) fn show(changes: &mut Changes<'_>, projection: &Projection) {
    lesson::show(changes, &projection.lesson);
    if let Some((_, house)) = &projection.map {
        map::show(changes, house);
    }
    let overview = json!({ "announcement": projection.announcement,
    "mapped": projection.map.as_ref().map(|(key, _)| lesson::house_id(key)),
    });
    changes.whole("overview", overview);
}

//! `översikt`, as text.

use std::time::Duration;

use super::words::house_title;
use super::words::{and_more, whereabouts};
use super::{Page, Style, say, span, wins};
use crate::command::Permission;
use crate::engine::{Overview, PupilReport, TeamReport};
use crate::text::{Lang, tr};

/// A shorter silence is only someone reading.
const NOTABLE_SILENCE: Duration = Duration::from_secs(2 * 60);

pub(super) fn overview(page: &mut Page, overview: &Overview) {
    let lang = page.lang();
    let count = overview.connected;
    let mut state = vec![tr!(
        lang,
        "Inloggade elever: {count}",
        "Pupils logged in: {count}"
    )];
    state.extend(
        overview
            .paused
            .then(|| tr!(lang, "spelet är pausat", "the game is paused")),
    );
    state.extend(
        overview
            .all_muted
            .then(|| tr!(lang, "chatten är av", "chat is off")),
    );
    state.extend(
        (!overview.admission_open).then(|| tr!(lang, "insläppet är stängt", "admission is closed")),
    );
    let off = |what: &Permission| tr!(lang, "{} av", "{} off", what.name(lang));
    state.extend(overview.forbidden.iter().map(off));
    page.line(state.join(", "));
    overview
        .teams
        .iter()
        .for_each(|team| team_report(page, team));
    wins::latest(page, &overview.wins, overview.win_count);
}

fn team_report(page: &mut Page, team: &TeamReport) {
    let (viewer, lang) = (page.viewer, page.lang());
    let title = house_title(team.name.as_deref(), lang);
    let verdict = match team.stuck_for.map(span::minutes) {
        _ if team.progress.won => viewer.paint(Style::Green, tr!(lang, ", klart!", ", won!")),
        Some(time) => viewer.paint(
            Style::Red,
            tr!(
                lang,
                ", verkar ha kört fast ({time})",
                ", seems stuck ({time})"
            ),
        ),
        None => viewer.paint(Style::Dim, String::new()),
    };
    let (title, world) = (viewer.paint(Style::HEADING, title), &team.world);
    let (visited, rooms) = (team.progress.visited, team.progress.rooms);
    page.blank();
    say!(
        page,
        "{title} ({world}): {visited} av {rooms} rum{verdict}",
        "{title} ({world}): {visited} of {rooms} rooms{verdict}"
    );
    for pupil in &team.pupils {
        let name = viewer.paint(Style::PLAYER, &pupil.sighting.name);
        page.item(format_args!("{name} ({})", notes(pupil, lang).join(", ")));
    }
    if team.pupil_count > team.pupils.len() {
        page.item(and_more(team.pupil_count - team.pupils.len(), lang).trim_start());
    }
}

fn notes(pupil: &PupilReport, lang: Lang) -> Vec<String> {
    let silence = span::minutes(pupil.silent_for);
    let mut notes = vec![whereabouts(&pupil.sighting.whereabouts, lang)];
    notes.extend(
        (pupil.silent_for >= NOTABLE_SILENCE)
            .then(|| tr!(lang, "inaktiv i {silence}", "idle for {silence}")),
    );
    notes.extend(
        pupil
            .refusals
            .map(|_| tr!(lang, "verkar behöva hjälp", "seems to need help")),
    );
    notes.extend(pupil.muted.then(|| tr!(lang, "tystad", "muted")));
    notes
}

//! `resultat`, as text.

use super::words::and_more;
use super::{Page, Style, say};
use crate::engine::{Tally, WorldResults};
use crate::text::{Lang, Name, tr};

/// `only` is the one pupil whom they are about.
pub(super) fn results(page: &mut Page, worlds: &[WorldResults], only: Option<&Name>) {
    match (worlds, only) {
        ([], None) => say!(
            page,
            "Ingen elev har svarat på någon fråga än.",
            "No pupil has answered any question yet."
        ),
        ([], Some(name)) => say!(
            page,
            "{name} har inte svarat på någon fråga än.",
            "{name} has not answered any question yet."
        ),
        _ => {}
    }
    let lang = page.lang();
    for world in worlds {
        pupils(page, world);
        for (question, tally) in &world.questions {
            let verdict = match only {
                _ if tally.tried == 0 => tr!(lang, "inget svar", "no answer"),
                Some(_) => one_answer(tally, lang),
                None => score(tally, tally.tried as usize, lang),
            };
            page.line(format_args!("{question} ({verdict})"));
        }
        if world.more > 0 {
            page.line(and_more(world.more, lang).trim_start());
        }
    }
    if only.is_none() && !worlds.is_empty() {
        say!(
            page,
            "Se en elevs svar, fråga för fråga: resultat NAMN",
            "See one pupil's answers, question by question: results NAME"
        );
    }
}

/// The part of it that `översikt` shows.
pub(super) fn in_brief(page: &mut Page, worlds: &[WorldResults]) {
    for world in worlds {
        page.blank();
        pupils(page, world);
    }
    say!(
        page,
        "Se fråga för fråga: resultat",
        "See question by question: results"
    );
}

fn pupils(page: &mut Page, world: &WorldResults) {
    let (viewer, lang, name) = (page.viewer, page.lang(), &world.world);
    let heading = tr!(lang, "Svar i {name}", "Answers in {name}");
    page.line(viewer.paint(Style::HEADING, heading));
    for (name, tally) in &world.pupils {
        let name = viewer.paint(Style::PLAYER, name);
        let score = score(tally, world.question_count, lang);
        page.item(format_args!("{name}: {score}"));
    }
}

fn score(tally: &Tally, all: usize, lang: Lang) -> String {
    let Tally {
        right,
        right_at_once,
        ..
    } = tally;
    let tries = tries(tally, lang);
    tr!(
        lang,
        "{right} av {all} rätt, {right_at_once} på första försöket, {tries} i allt",
        "{right} of {all} right, {right_at_once} at the first try, {tries} in all"
    )
}

fn one_answer(tally: &Tally, lang: Lang) -> String {
    let tries = tries(tally, lang);
    match tally.right {
        0 => tr!(lang, "inte rätt efter {tries}", "not right after {tries}"),
        _ => tr!(lang, "rätt efter {tries}", "right after {tries}"),
    }
}

fn tries(tally: &Tally, lang: Lang) -> String {
    lang.count(tally.tries as usize, ["försök", "försök"], ["try", "tries"])
}

//! A review for people: in full for one world, and on a line for each of many.

use super::review::{Review, Winnable};
use crate::cli::output::Stream;
use crate::text::{Diagnostic, Lang, Severity, report, tr};

/// How much of a walkthrough is shown, so that it does not push the problems off the screen.
const MAX_SHOWN: usize = 200;

pub(super) fn in_full(review: &Review, lang: Lang) -> String {
    let colour = Stream::Stdout.has_colour();
    let parts = [
        report(&review.file, &review.text, &review.problems, lang, colour),
        walkthrough(&review.walkthrough, lang),
        ticks(review, lang),
        in_brief(review, lang),
    ];
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
}

pub(super) fn in_brief(review: &Review, lang: Lang) -> String {
    let file = &review.file;
    if let Some(first) = review.with(Severity::Error).next() {
        let errors = lang.count(
            review.with(Severity::Error).count(),
            ["fel", "fel"],
            ["error", "errors"],
        );
        return format!("{file}: {errors} ({})", cited(first, lang));
    }
    let mut size = vec![
        lang.count(review.rooms, ["rum", "rum"], ["room", "rooms"]),
        lang.count(review.doors, ["dörr", "dörrar"], ["door", "doors"]),
        lang.count(review.things, ["sak", "saker"], ["thing", "things"]),
    ];
    if let count @ 1.. = review.characters {
        size.push(lang.count(count, ["figur", "figurer"], ["character", "characters"]));
    }
    let mut parts = vec![verdict(review, lang), size.join(", ")];
    parts.extend(review.players.map(|it| {
        tr!(
            lang,
            "ber om upp till {it} spelare samtidigt",
            "asks for up to {it} players at once"
        )
    }));
    if let warnings @ 1.. = review.with(Severity::Warning).count() {
        parts.push(lang.count(warnings, ["varning", "varningar"], ["warning", "warnings"]));
    }
    parts.extend(shortfall(review, lang));
    format!("{file}: {}", parts.join("; "))
}

pub(super) fn tally(passed: usize, all: usize, lang: Lang) -> String {
    tr!(
        lang,
        "{passed} av {all} klarar kontrollen. Kontrollera en fil i taget för att se allt om den.",
        "{passed} of {all} pass. Check one file at a time to see all about it."
    )
}

fn verdict(review: &Review, lang: Lang) -> String {
    match review.winnable {
        Winnable::Yes => {
            let length = lang.count(
                review.walkthrough.len(),
                ["kommando", "kommandon"],
                ["command", "commands"],
            );
            tr!(lang, "går att vinna på {length}", "can be won in {length}")
        }
        Winnable::No => {
            let cause = review
                .root_cause
                .as_ref()
                .map(|it| format!(" ({})", cited(it, lang)))
                .unwrap_or_default();
            tr!(lang, "går inte att vinna{cause}", "cannot be won{cause}")
        }
        Winnable::Unknown => tr!(
            lang,
            "okänt om världen går att vinna, sökningen gav upp",
            "unknown whether it can be won, the search gave up"
        ),
    }
}

fn cited(problem: &Diagnostic, lang: Lang) -> String {
    match (problem.line, problem.message(lang)) {
        (0, message) => message,
        (line, message) => tr!(lang, "rad {line}: {message}", "line {line}: {message}"),
    }
}

fn shortfall(review: &Review, lang: Lang) -> Option<String> {
    let unmet: Vec<_> = review
        .requirements
        .iter()
        .filter(|it| !it.is_met())
        .map(|it| it.describe(lang))
        .collect();
    match unmet.join(", ") {
        _ if review.requirements.is_empty() => None,
        unmet if unmet.is_empty() => Some(tr!(
            lang,
            "uppfyller uppgiftens krav",
            "meets the assignment"
        )),
        unmet => Some(tr!(
            lang,
            "uppfyller inte uppgiftens krav på {unmet}",
            "falls short of the assignment in {unmet}"
        )),
    }
}

fn walkthrough(commands: &[String], lang: Lang) -> String {
    let mut lines: Vec<_> = commands.iter().take(MAX_SHOWN).cloned().collect();
    if let more @ 1.. = commands.len() - lines.len() {
        lines.push(tr!(
            lang,
            "… och {more} till, som --json visar",
            "… and {more} more, which --json shows"
        ));
    }
    under(lang.pick("Så här vinner man:", "This wins it:"), &lines)
}

fn ticks(review: &Review, lang: Lang) -> String {
    let ticked = review.requirements.iter().map(|it| {
        format!(
            "[{}] {}",
            if it.is_met() { 'x' } else { ' ' },
            it.describe(lang)
        )
    });
    under(
        lang.pick("Uppgiftens krav:", "The assignment's requirements:"),
        &ticked.collect::<Vec<_>>(),
    )
}

/// Lines under a heading, or nothing if there are none.
fn under(heading: &str, lines: &[String]) -> String {
    if lines.is_empty() {
        String::new()
    } else {
        format!("{heading}\n  {}", lines.join("\n  "))
    }
}

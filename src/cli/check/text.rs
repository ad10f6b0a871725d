//! A review for people: in full for one world, and on a line for each of many.

use super::checked::Checked;
use super::find::PassedOver;
use crate::cli::output::Stream;
use crate::review::Review;
use crate::text::{Lang, Severity, report, tr};

/// How much of a walkthrough is shown, so that it does not push the problems off the screen.
const MAX_SHOWN: usize = 200;

pub(super) fn in_full(checked: &Checked, text: &str, lang: Lang) -> String {
    let problems: Vec<_> = checked.review.problems_and_causes().cloned().collect();
    let colour = Stream::Stdout.has_colour();
    let parts = [
        report(&checked.file, text, &problems, lang, colour),
        walkthrough(&checked.review.walkthrough, lang),
        ticks(checked, lang),
        in_brief(checked, lang),
    ];
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
}

pub(super) fn in_brief(checked: &Checked, lang: Lang) -> String {
    let Checked { file, review, .. } = checked;
    let mut parts = vec![match review.obstacle() {
        Some(obstacle) => format!("{} ({})", review.verdict(lang), obstacle.cited(lang)),
        None => review.verdict(lang),
    }];
    if !review.has_errors() {
        parts.extend(facts(review, lang));
    }
    parts.extend(shortfall(checked, lang));
    parts.extend(checked.likeness.as_ref().map(|it| it.describe(lang)));
    if checked.is_hand_in && !review.statements.is_empty() {
        let statements = review.statements.join(", ");
        parts.push(tr!(lang, "använder {statements}", "uses {statements}"));
    }
    format!("{file}: {}", parts.join("; "))
}

fn facts(review: &Review, lang: Lang) -> Vec<String> {
    let mut size = vec![
        lang.count(review.rooms, ["rum", "rum"], ["room", "rooms"]),
        lang.count(review.doors, ["dörr", "dörrar"], ["door", "doors"]),
        lang.count(review.things, ["sak", "saker"], ["thing", "things"]),
    ];
    if let count @ 1.. = review.characters {
        size.push(lang.count(count, ["figur", "figurer"], ["character", "characters"]));
    }
    let mut parts = vec![size.join(", ")];
    parts.extend(review.players.map(|it| {
        tr!(
            lang,
            "ber om upp till {it} spelare samtidigt",
            "asks for up to {it} players at once"
        )
    }));
    if let warnings @ 1.. = review.problems_of(Severity::Warning).count() {
        parts.push(lang.count(warnings, ["varning", "varningar"], ["warning", "warnings"]));
    }
    parts
}

pub(super) fn passed_over(PassedOver { file, why, .. }: &PassedOver, lang: Lang) -> String {
    tr!(
        lang,
        "{file}: hoppas över ({why})",
        "{file}: passed over ({why})"
    )
}

pub(super) fn tally(all: &[Checked], passed_over: usize, lang: Lang) -> String {
    let (passed, count) = (all.iter().filter(|it| it.passes()).count(), all.len());
    let mut parts = vec![tr!(
        lang,
        "{passed} av {count} klarar kontrollen",
        "{passed} of {count} pass"
    )];
    if let alike @ 1.. = all.iter().filter(|it| it.likeness.is_some()).count() {
        parts.push(lang.count(
            alike,
            ["liknar en annan värld"; 2],
            ["resembles another world", "resemble another world"],
        ));
    }
    if passed_over > 0 {
        parts.push(lang.count(
            passed_over,
            ["fil hoppades över", "filer hoppades över"],
            ["file was passed over", "files were passed over"],
        ));
    }
    tr!(
        lang,
        "{}. Kontrollera en fil i taget för att se allt om den.",
        "{}. Check one file at a time to see all about it.",
        lang.and(parts)
    )
}

fn shortfall(checked: &Checked, lang: Lang) -> Option<String> {
    let unmet: Vec<_> = checked.review.unmet().map(|it| it.tally(lang)).collect();
    match unmet.join(", ") {
        _ if checked.requirements().is_empty() => None,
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

fn ticks(checked: &Checked, lang: Lang) -> String {
    let ticked = checked.requirements().iter().map(|it| {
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

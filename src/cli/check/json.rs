//! A review for programs.

use serde::Serialize;

use super::review::{Review, Winnable};
use crate::text::{Diagnostic, Lang};

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    rooms: usize,
    doors: usize,
    things: usize,
    winnable: Winnable,
    walkthrough: &'a [String],
    players: usize,
    problems: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Problem>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assignment: Vec<Requirement>,
}

#[derive(Serialize)]
struct Problem {
    line: usize,
    severity: &'static str,
    message: String,
}

#[derive(Serialize)]
struct Requirement {
    requirement: &'static str,
    found: usize,
    needed: usize,
    met: bool,
}

pub(super) fn line(review: &Review, lang: Lang) -> String {
    let problem = |it: &Diagnostic| Problem {
        line: it.line,
        severity: it.severity.into(),
        message: it.message(lang),
    };
    let requirements = review.requirements.iter().map(|it| Requirement {
        requirement: it.name,
        found: it.found,
        needed: it.needed,
        met: it.is_met(),
    });
    let line = Line {
        file: &review.file,
        rooms: review.rooms,
        doors: review.doors,
        things: review.things,
        winnable: review.winnable,
        walkthrough: &review.walkthrough,
        players: review.players.unwrap_or(1),
        problems: review.problems.iter().map(problem).collect(),
        cause: review.root_cause.as_ref().map(problem),
        assignment: requirements.collect(),
    };
    // Strings and numbers always serialise.
    serde_json::to_string(&line).unwrap_or_default()
}

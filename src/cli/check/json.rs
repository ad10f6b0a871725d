//! A review for programs.

use serde::Serialize;

use super::checked::Checked;
use crate::review::Winnable;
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
    assignment: Vec<Requirement<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    statements: Option<&'a [&'static str]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    likeness: Option<String>,
}

#[derive(Serialize)]
struct Problem {
    line: usize,
    severity: &'static str,
    message: String,
}

#[derive(Serialize)]
struct Requirement<'a> {
    requirement: &'static str,
    found: usize,
    needed: usize,
    met: bool,
    out_of_reach: usize,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    commands: &'a [String],
}

pub(super) fn line(checked: &Checked, lang: Lang) -> String {
    let review = &checked.review;
    let problem = |it: &Diagnostic| Problem {
        line: it.line,
        severity: it.severity.into(),
        message: it.message(lang),
    };
    let requirements = checked.requirements().iter().map(|it| Requirement {
        requirement: it.name,
        found: it.found,
        needed: it.needed,
        met: it.is_met(),
        out_of_reach: it.out_of_reach,
        commands: &it.commands,
    });
    let line = Line {
        file: &checked.file,
        rooms: review.rooms,
        doors: review.doors,
        things: review.things,
        winnable: review.winnable,
        walkthrough: &review.walkthrough,
        players: review.players.unwrap_or(1),
        problems: checked.review.problems_and_causes().map(problem).collect(),
        cause: review.causes.last().map(problem),
        assignment: requirements.collect(),
        statements: checked.is_hand_in.then_some(&review.statements),
        likeness: checked.likeness.as_ref().map(|it| it.describe(lang)),
    };
    // Strings and numbers always serialise.
    serde_json::to_string(&line).unwrap_or_default()
}

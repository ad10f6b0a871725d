//! What the workshop's page is answered.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::base::Secret;
use crate::engine::workshop::{
    Draft, MAX_DRAFT_BYTES, MAX_DRAFTS_A_NAME, Snapshot, Version, WorkshopAnswer,
};
use crate::engine::{Visitor, WorkshopRefusal};
use crate::render::fault::ConnectionFault;
use crate::render::{self, Viewer};
use crate::review::{ClassRow, Review};
use crate::text::{Diagnostic, Doubt, Lang, Name, Severity, clean_file_line};
use crate::world;

/// No one reads further than this in a browser.
const MAX_WALKTHROUGH: usize = 500;

/// The whole answer, around the fields that the other functions give.
pub(crate) fn finished(result: Result<Value, WorkshopRefusal>, lang: Lang) -> String {
    match result {
        Ok(mut fields) => {
            fields["ok"] = true.into();
            fields.to_string()
        }
        Err(why) => refusal((&why).into(), &render::workshop_refusal(&why, lang)),
    }
}

/// The whole answer to a login that never reached the engine.
pub(crate) fn fault(fault: &ConnectionFault, lang: Lang) -> String {
    refusal(fault.code(), &fault.text(Viewer::plain(lang)))
}

/// It has the shape of a reply in the game, so that a trial's socket can send it too.
fn refusal(code: &str, text: &str) -> String {
    json!({ "type": "reply", "ok": false, "code": code, "text": text }).to_string()
}

/// The words of the world file, for the editor's colours and completion.
pub(crate) fn words(lang: Lang) -> Value {
    let vocabulary = world::format_words(lang);
    let statements = vocabulary.statements.iter();
    let statements = statements.map(|(word, usage)| json!({ "word": word, "usage": usage }));
    json!({
        "statements": statements.collect::<Value>(),
        "clauses": vocabulary.clauses,
        "values": vocabulary.values,
        "uses": vocabulary.uses,
    })
}

pub(crate) fn list(visitor: &Visitor, drafts: &[Arc<Draft>]) -> Value {
    json!({
        "you": {
            "name": visitor.name.as_str(),
            "has_password": visitor.has_password,
            "teacher": visitor.is_teacher,
            "open": visitor.is_open,
            "paused": visitor.is_paused,
            "announcement": visitor.announcement,
            "saving": visitor.is_saving,
        },
        "worlds": drafts.iter().map(|it| summary(it)).collect::<Value>(),
        "limits": {
            "bytes": MAX_DRAFT_BYTES,
            "worlds": MAX_DRAFTS_A_NAME,
        },
    })
}

pub(crate) fn changed(answer: &WorkshopAnswer) -> Value {
    match answer {
        WorkshopAnswer::Entered(key) => json!({ "key": key.reveal() }),
        WorkshopAnswer::Done => json!({}),
        WorkshopAnswer::Changed(draft, displaced) => {
            let whole = |it: &Version| json!({ "version": it.revision, "text": it.snapshot.text });
            json!({ "world": summary(draft), "displaced": displaced.as_ref().map(whole) })
        }
    }
}

pub(crate) fn read(draft: &Draft, text: &str) -> Value {
    let versions = draft.versions.iter().rev().map(|version| {
        let Snapshot { text, at } = &version.snapshot;
        json!({
            "number": version.revision,
            "saved_at": at.as_millis(),
            "lines": text.lines().count(),
            "kind": <&str>::from(version.kind),
        })
    });
    json!({ "world": summary(draft), "text": text, "versions": versions.collect::<Value>() })
}

pub(crate) fn decoded(text: &str, doubt: Option<Doubt>, lang: Lang) -> Value {
    json!({ "text": text, "warning": doubt.map(|it| it.message(lang)) })
}

pub(crate) fn trial(ticket: &Secret) -> Value {
    json!({ "ticket": ticket.reveal() })
}

pub(crate) fn csv(text: &str) -> Value {
    json!({ "text": text })
}

/// All about a draft but its texts.
fn summary(draft: &Draft) -> Value {
    let copy = |it: &Snapshot| json!({ "at": it.at.as_millis(), "is_current": it.text == draft.latest.text });
    json!({
        "id": draft.id.0,
        "name": draft.name.as_str(),
        "author": draft.author.as_str(),
        "title": draft.title(),
        "revision": draft.revision,
        "bytes": draft.latest.text.len(),
        "saved_at": draft.latest.at.as_millis(),
        "published": draft.published.as_ref().map(copy),
        "handed_in": draft.handed_in.as_ref().map(copy),
        "taken_down": draft.taken_down,
    })
}

/// `review` and `map` are of `text`, which the draft had at that revision.
pub(crate) fn checked(
    revision: u64,
    text: &str,
    review: &Review,
    map: Option<String>,
    lang: Lang,
) -> Value {
    let lines = Vec::from_iter(text.lines());
    let all =
        |list: &[Diagnostic]| Value::from_iter(list.iter().map(|it| problem(it, &lines, lang)));
    let mut fields = in_brief(review, lang);
    fields["players"] = review.players.unwrap_or(1).into();
    fields["problems"] = all(&review.problems);
    fields["causes"] = all(&review.causes);
    fields["walkthrough"] = review
        .walkthrough
        .iter()
        .take(MAX_WALKTHROUGH)
        .cloned()
        .collect();
    fields["walkthrough_length"] = review.walkthrough.len().into();
    fields["map"] = map.into();
    Value::from_iter([("revision", revision.into()), ("review", fields)])
}

pub(crate) fn table(rows: &[ClassRow], without_drafts: &[Name], lang: Lang) -> Value {
    let rows = rows.iter().map(|row| {
        let mut fields = in_brief(&row.review, lang);
        fields["world"] = summary(&row.draft);
        fields["copy"] = row
            .draft
            .handed_in
            .as_ref()
            .map_or("draft", |_| "handed_in")
            .into();
        fields["warnings"] = row.review.problems_of(Severity::Warning).count().into();
        fields["likeness"] = row.likeness.as_ref().map(|it| it.describe(lang)).into();
        fields
    });
    let names = without_drafts.iter().map(Name::as_str);
    Value::from_iter([
        ("rows", rows.collect::<Value>()),
        ("without_worlds", names.collect()),
    ])
}

fn in_brief(review: &Review, lang: Lang) -> Value {
    let checklist = review.requirements.iter().map(|it| {
        json!({
            "label": it.label(lang),
            "text": it.findings(lang),
            "advice": it.advice(lang),
            "met": it.is_met(),
        })
    });
    json!({
        "has_errors": review.has_errors(),
        "winnable": review.winnable,
        "verdict": review.verdict(lang),
        "rooms": review.rooms,
        "doors": review.doors,
        "things": review.things,
        "characters": review.characters,
        "checklist": checklist.collect::<Value>(),
        "statements": review.statements,
    })
}

fn problem(diagnostic: &Diagnostic, lines: &[&str], lang: Lang) -> Value {
    let line = diagnostic.line.checked_sub(1).and_then(|it| lines.get(it));
    let underlined = line.zip(diagnostic.span.clone()).and_then(|(line, span)| {
        let line = clean_file_line(line);
        // JavaScript counts in UTF-16.
        let column = line.get(..span.start)?.encode_utf16().count();
        Some((line.get(span)?.to_owned(), column))
    });
    let ((word, column), wording) = (underlined.unzip(), diagnostic.wording(lang));
    json!({
        "line": diagnostic.line,
        "severity": <&str>::from(diagnostic.severity),
        "cause": wording.cause,
        "help": wording.help,
        "word": word,
        "column": column,
    })
}

//! Shows diagnostics as a compiler does: the place, the line, the word underlined and the way out.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Diagnostic, Lang, NotText, Severity, clean, clean_file_line};

/// How many bytes of a line are shown.
const MAX_SHOWN: usize = 400;

/// The diagnostics of the file `text`, for a person to read. Empty if there are none.
pub(crate) fn report(
    file_name: &str,
    text: &str,
    diagnostics: &[Diagnostic],
    lang: Lang,
    colour: bool,
) -> String {
    let renderer = if colour {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    let file_name = clean(file_name);
    let lines = lines_of(text, diagnostics);
    let shown = diagnostics.iter().map(|diagnostic| {
        let line = lines.get(&diagnostic.line).map_or("", |line| line.as_ref());
        renderer.render(&[group(diagnostic, &file_name, line, lang)])
    });
    shown.collect::<Vec<_>>().join("\n\n")
}

/// The cleaned lines that the diagnostics are on, found in one pass.
fn lines_of<'a>(text: &'a str, diagnostics: &[Diagnostic]) -> BTreeMap<usize, Cow<'a, str>> {
    let mut lines: BTreeMap<_, _> = diagnostics
        .iter()
        .map(|diagnostic| (diagnostic.line, Cow::Borrowed("")))
        .collect();
    if !lines.is_empty() && NotText::of(text).is_none() {
        for (raw, number) in text.lines().zip(1..) {
            lines
                .entry(number)
                .and_modify(|line| *line = clean_file_line(raw));
        }
    }
    lines
}

fn group<'a>(
    diagnostic: &'a Diagnostic,
    file_name: &'a str,
    line: &'a str,
    lang: Lang,
) -> Group<'a> {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR.with_name(lang.pick("fel", "error")),
        Severity::Warning => Level::WARNING.with_name(lang.pick("varning", "warning")),
        Severity::Note => Level::NOTE.with_name(lang.pick("obs", "note")),
    };
    let wording = diagnostic.wording(lang);
    let title = level.primary_title(wording.cause.as_str());
    let line = line
        .get(..line.floor_char_boundary(MAX_SHOWN))
        .unwrap_or(line);
    let group = match underlined(diagnostic, line) {
        Some(span) => title.element(
            Snippet::source(line)
                .path(file_name)
                .line_start(diagnostic.line)
                .annotation(AnnotationKind::Primary.span(span)),
        ),
        None if diagnostic.line == 0 => title.element(Origin::path(file_name)),
        None => title.element(Origin::path(file_name).line(diagnostic.line)),
    };
    let help = Level::HELP.with_name(lang.pick("tips", "help"));
    group.elements(wording.help.as_deref().map(|text| help.message(text)))
}

/// The part of the shown `line` to underline, if any of it is shown.
fn underlined(diagnostic: &Diagnostic, line: &str) -> Option<Range<usize>> {
    let statement = line.len() - line.trim_start().len()..line.trim_end().len();
    let span = diagnostic.span.clone().unwrap_or(statement);
    let span = span.start..span.end.min(line.len());
    line.get(span.clone())
        .is_some_and(|part| !part.is_empty())
        .then_some(span)
}

//! Reads one line of a transcript.

use std::ops::Range;
use std::time::Duration;

use nom::branch::alt;
use nom::bytes::complete::take_till;
use nom::character::complete::{char, space0};
use nom::combinator::value;
use nom::{IResult, Offset, Parser};

use super::fault::{Fault, Part};
use super::model::{Check, Keyword, Setting, TranscriptStep};
use super::span;
use crate::text::{Lang, Name, clean_file_line, is_quote};

/// How much of a faulty word a message repeats.
const QUOTED_LETTERS: usize = 40;

pub(super) enum Line {
    Setting(Setting),
    Step(TranscriptStep),
}

#[derive(Clone, Copy)]
enum Sign {
    Send,
    Has,
    Lacks,
    Code,
}

/// A line cut into its parts, before any of them is judged.
enum Form<'a> {
    Step {
        name: &'a str,
        sign: Sign,
        text: &'a str,
    },
    Keyword(Keyword, &'a str),
    Unknown,
}

/// Reads a cleaned line. An empty line or a comment is `None`.
pub(super) fn parse(line: &str) -> Result<Option<Line>, Fault> {
    let line = line.trim();
    if line.is_empty() || starts_comment(line) {
        return Ok(None);
    }
    let parsed = match form(line) {
        Form::Step { name, sign, text } => Line::Step(step(player(name)?, sign, text)?),
        Form::Keyword(keyword, argument) => keyword_line(keyword, argument)?,
        Form::Unknown => return Err(Fault::UnknownLine(shortened(first_word(line).0))),
    };
    Ok(Some(parsed))
}

/// Where a part of the line with that number is, as a report shows it. `None` means all of it.
pub(super) fn locate(text: &str, number: usize, part: Part) -> Option<Range<usize>> {
    let shown = clean_file_line(text.lines().nth(number.checked_sub(1)?)?);
    let line = shown.trim();
    let found = match (part, form(line)) {
        (Part::FirstWord, _) => first_word(line).0,
        (Part::Whole, _) | (_, Form::Unknown) => return None,
        (Part::Player, Form::Step { name, .. }) => name,
        (Part::Argument, Form::Step { text, .. }) => text,
        (Part::Player | Part::Argument, Form::Keyword(_, argument)) => argument,
    };
    let start = (!found.is_empty()).then(|| shown.offset(found))?;
    Some(start..start + found.len())
}

fn form(line: &str) -> Form<'_> {
    let (word, rest) = first_word(line);
    match (name_and_sign(line), word.parse()) {
        // A player may be called `Wait`, and a class code may be `a=b`.
        (Ok((text, (name, sign))), keyword) if keyword.is_err() || name == word => {
            // A text is taken to the end of the line, since `#` is a wall in Sokoban.
            let text = match sign {
                Sign::Send | Sign::Has | Sign::Lacks => text.trim(),
                Sign::Code => argument(text),
            };
            Form::Step { name, sign, text }
        }
        (_, Ok(keyword)) => Form::Keyword(keyword, argument(rest)),
        (_, Err(_)) => Form::Unknown,
    }
}

/// The first word, and the rest.
fn first_word(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

fn name_and_sign(line: &str) -> IResult<&str, (&str, Sign)> {
    let name = take_till(|c| matches!(c, '>' | '<' | '!' | '=')).map(str::trim_end);
    let sign = alt((
        value(Sign::Send, char('>')),
        value(Sign::Has, char('<')),
        value(Sign::Lacks, (char('!'), space0, char('<'))),
        value(Sign::Code, char('=')),
    ));
    (name, sign).parse(line)
}

fn player(name: &str) -> Result<Name, Fault> {
    Name::new(name).map_err(|error| Fault::BadName(shortened(name), error))
}

fn step(name: Name, sign: Sign, text: &str) -> Result<TranscriptStep, Fault> {
    let check = match sign {
        Sign::Send => return Ok(TranscriptStep::Send(name, text.to_owned())),
        Sign::Has | Sign::Lacks if text.is_empty() => return Err(Fault::NoText),
        Sign::Has => Check::Has(text.to_owned()),
        Sign::Lacks => Check::Lacks(text.to_owned()),
        Sign::Code => Check::Code(code(text).ok_or(Fault::BadCode)?),
    };
    Ok(TranscriptStep::Check(name, check))
}

fn code(word: &str) -> Option<String> {
    let well_formed = word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    (well_formed && !word.is_empty()).then(|| word.to_ascii_lowercase())
}

fn keyword_line(keyword: Keyword, argument: &str) -> Result<Line, Fault> {
    let text = || (!argument.is_empty()).then(|| argument.to_owned());
    let setting = |setting: Option<Setting>| setting.map(Line::Setting);
    let line = match keyword {
        Keyword::World => setting(text().map(Setting::World)),
        Keyword::Levels => setting(text().map(Setting::Levels)),
        Keyword::Code => setting(text().map(Setting::Code)),
        Keyword::Seed => setting(argument.parse().ok().map(Setting::Seed)),
        Keyword::Pace => setting(pace(argument).map(Setting::Pace)),
        Keyword::Lang => setting(Lang::parse(argument).map(Setting::Lang)),
        Keyword::Limits => setting(switch(argument).map(Setting::Limits)),
        Keyword::Alone => setting(switch(argument).map(Setting::Alone)),
        Keyword::Wait => span::parse(argument)
            .map(TranscriptStep::Wait)
            .map(Line::Step),
        Keyword::Cut if argument.is_empty() => None,
        Keyword::Cut => Some(Line::Step(TranscriptStep::Cut(player(argument)?))),
    };
    line.ok_or(Fault::BadValue(keyword))
}

/// A bare number is milliseconds, as for `--pace`.
fn pace(text: &str) -> Option<Duration> {
    span::parse(text).or_else(|| span::parse(&format!("{text}ms")))
}

fn switch(word: &str) -> Option<bool> {
    match word.to_lowercase().as_str() {
        "on" | "på" => Some(true),
        "off" | "av" => Some(false),
        _ => None,
    }
}

/// What follows a keyword, without quotes around it or a comment after it.
fn argument(rest: &str) -> &str {
    let rest = rest.trim();
    let quoted = rest
        .strip_prefix(is_quote)
        .and_then(|inner| inner.split_once(is_quote));
    match quoted {
        Some((inner, after)) if before_comment(after).is_empty() => inner,
        _ => before_comment(rest),
    }
}

fn before_comment(text: &str) -> &str {
    let ends = [" #", " //"].into_iter().filter_map(|mark| text.find(mark));
    let kept = ends.min().and_then(|end| text.get(..end));
    kept.unwrap_or(text).trim()
}

fn starts_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

fn shortened(word: &str) -> String {
    word.chars().take(QUOTED_LETTERS).collect()
}

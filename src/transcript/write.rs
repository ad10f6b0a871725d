//! Writes a transcript's lines so that they read back the same.

use std::fmt::{self, Display};

use super::model::{Check, Setting, TranscriptStep};
use super::span::Span;

impl Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.keyword())?;
        match self {
            Self::World(text) | Self::Levels(text) | Self::Code(text) => {
                let needs_quotes =
                    text.contains(" #") || text.contains(" //") || text.trim() != text;
                let quote = if needs_quotes { "\"" } else { "" };
                write!(f, "{quote}{text}{quote}")
            }
            Self::Seed(seed) => seed.fmt(f),
            Self::Pace(pace) => pace.as_millis().fmt(f),
            Self::Lang(lang) => f.write_str(lang.code()),
            Self::Limits(on) | Self::Alone(on) => f.write_str(if *on { "on" } else { "off" }),
        }
    }
}

impl Display for TranscriptStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Send(name, line) if line.is_empty() => write!(f, "{name}>"),
            Self::Send(name, line) => write!(f, "{name}> {line}"),
            Self::Check(name, Check::Has(text)) => write!(f, "{name}< {text}"),
            Self::Check(name, Check::Lacks(text)) => write!(f, "{name}!< {text}"),
            Self::Check(name, Check::Code(code)) => write!(f, "{name}= {code}"),
            Self::Cut(name) => write!(f, "cut {name}"),
            Self::Wait(span) => write!(f, "wait {}", Span(*span)),
        }
    }
}

//! Why a transcript did not pass.

use std::io;

use super::fault::{Fault, Part};
use super::line;
use super::link::LinkError;
use super::model::Check;
use crate::text::{Diagnostic, Lang, Name, Severity, Wording, clean, tr};

/// How many of the received lines a report shows. The latest are kept.
const LINES_SHOWN: usize = 40;

#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) line: usize,
    cause: Cause,
    /// The step's player, and what they had received since their last line.
    pub(super) received: Option<(Name, Vec<String>)>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{check:?} does not hold")]
    Unmet { check: Check, code: String },
    #[error("the login was refused with {0}")]
    LoginRefused(String),
    #[error("the server closed the connection")]
    Closed,
    #[error("the clock of another server cannot be moved")]
    ForeignClock,
    #[error("cannot start a server: {0}")]
    NoServer(#[source] io::Error),
    #[error(transparent)]
    Link(#[from] LinkError),
}

impl Failure {
    pub(super) fn at(line: usize, cause: Cause) -> Self {
        Self {
            line,
            cause,
            received: None,
        }
    }

    /// Whether the server is gone, silent or not huset, so that no transcript can pass there.
    pub(crate) fn blames_server(&self) -> bool {
        matches!(self.cause, Cause::Link(_))
    }

    /// What was expected, at its line in the transcript `text`.
    pub(crate) fn diagnostic(&self, text: &str) -> Diagnostic {
        let part = match self.cause {
            Cause::Unmet { .. } => Part::Argument,
            Cause::LoginRefused(_) => Part::Player,
            _ => Part::Whole,
        };
        Diagnostic::new(self.line, Severity::Error, |lang| self.wording(lang))
            .underlining(line::locate(text, self.line, part))
    }

    fn wording(&self, lang: Lang) -> Wording {
        let cause = match &self.cause {
            Cause::Unmet {
                check: Check::Has(text),
                ..
            } => tr!(
                lang,
                "väntade texten \"{text}\"",
                "expected the text \"{text}\""
            ),
            Cause::Unmet {
                check: Check::Lacks(text),
                ..
            } => tr!(
                lang,
                "texten \"{text}\" skulle inte ha kommit",
                "the text \"{text}\" should not have come"
            ),
            Cause::Unmet {
                check: Check::Code(wanted),
                code,
            } => tr!(
                lang,
                "väntade koden {wanted}, men fick {code}",
                "expected the code {wanted}, but got {code}"
            ),
            Cause::LoginRefused(code) => tr!(
                lang,
                "inloggningen nekades med koden {code}",
                "the login was refused with the code {code}"
            ),
            Cause::Closed => tr!(
                lang,
                "servern stängde anslutningen utan att svara",
                "the server closed the connection without a reply"
            ),
            Cause::ForeignClock => return Fault::ForeignClock.wording(lang),
            Cause::NoServer(error) => tr!(
                lang,
                "kan inte starta en server: {error}",
                "cannot start a server: {error}"
            ),
            Cause::Link(error) => link_message(error, lang),
        };
        Wording {
            cause: clean(&cause).into_owned(),
            help: self.help(lang).map(str::to_owned),
        }
    }

    fn help(&self, lang: Lang) -> Option<&'static str> {
        match &self.cause {
            Cause::Unmet {
                check: Check::Has(text),
                ..
            } if self.nearly_received(text) => Some(lang.pick(
                "texten finns där, men med andra stora och små bokstäver eller mellanslag",
                "the text is there, but with other letter case or spacing",
            )),
            Cause::Link(LinkError::Unreachable(..)) => {
                Some(lang.pick("är servern igång?", "is the server running?"))
            }
            Cause::Link(LinkError::Foreign) => {
                Some(lang.pick("är det rätt port?", "is it the right port?"))
            }
            _ => None,
        }
    }

    fn nearly_received(&self, text: &str) -> bool {
        let mut heard = self.received.iter().flat_map(|(_, heard)| heard);
        heard.any(|line| loosely(line).contains(&loosely(text)))
    }

    /// What was received instead, as lines to show under the diagnostic.
    pub(crate) fn evidence(&self, lang: Lang) -> Vec<String> {
        let Some((name, heard)) = &self.received else {
            return Vec::new();
        };
        if heard.is_empty() {
            return vec![tr!(
                lang,
                "{name} fick ingenting.",
                "{name} received nothing."
            )];
        }
        let mut lines = vec![tr!(lang, "{name} fick:", "{name} received:")];
        let skipped = heard.len().saturating_sub(LINES_SHOWN);
        if skipped > 0 {
            lines.push(tr!(
                lang,
                "  ({skipped} rader före dessa)",
                "  ({skipped} lines before these)"
            ));
        }
        lines.extend(
            heard
                .iter()
                .skip(skipped)
                .map(|line| format!("  {}", clean(line))),
        );
        lines
    }
}

fn link_message(error: &LinkError, lang: Lang) -> String {
    match error {
        LinkError::Unreachable(address, error) => tr!(
            lang,
            "kan inte ansluta till {address}: {error}",
            "cannot connect to {address}: {error}"
        ),
        LinkError::Silent(patience) => tr!(
            lang,
            "servern svarade inte inom {} s",
            "the server did not answer within {} s",
            patience.as_secs()
        ),
        LinkError::Foreign => tr!(
            lang,
            "svaret kommer inte från huset",
            "the answer is not from huset"
        ),
    }
}

fn loosely(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect()
}

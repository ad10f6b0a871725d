//! What is wrong with a file, and where. Worlds, levels and transcripts all use it.

use std::ops::Range;

use super::{Lang, tr};

/// How many diagnostics [`first_few`] keeps. Each takes about eight lines on the console.
const FEW: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Severity {
    /// The file, or that part of it, cannot be used.
    Error,
    /// It can be used, but hardly as its author meant.
    Warning,
    Note,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnostic {
    /// Counted from 1. It is 0 for what concerns the whole file.
    pub(crate) line: usize,
    /// The bytes to underline in the cleaned line. Without it, the whole line.
    pub(crate) span: Option<Range<usize>>,
    pub(crate) severity: Severity,
    /// Boxed, so that a `Result` or an event that can hold a diagnostic stays small.
    swedish: Box<Wording>,
    english: Box<Wording>,
}

/// A diagnostic in one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wording {
    pub(crate) cause: String,
    /// The way out.
    pub(crate) help: Option<String>,
}

impl From<String> for Wording {
    fn from(cause: String) -> Self {
        Self { cause, help: None }
    }
}

impl Diagnostic {
    /// `wording` is asked for each language.
    pub(crate) fn new<W: Into<Wording>>(
        line: usize,
        severity: Severity,
        wording: impl Fn(Lang) -> W,
    ) -> Self {
        Self {
            line,
            span: None,
            severity,
            swedish: Box::new(wording(Lang::Sv).into()),
            english: Box::new(wording(Lang::En).into()),
        }
    }

    pub(crate) fn underlining(self, span: Option<Range<usize>>) -> Self {
        Self { span, ..self }
    }

    /// The cause and the way out, on one line.
    pub(crate) fn message(&self, lang: Lang) -> String {
        let Wording { cause, help } = self.wording(lang);
        match help {
            Some(help) => format!("{cause}; {help}"),
            None => cause.clone(),
        }
    }

    /// The message, after the number of its line.
    pub(crate) fn cited(&self, lang: Lang) -> String {
        match (self.line, self.message(lang)) {
            (0, message) => message,
            (line, message) => tr!(lang, "rad {line}: {message}", "line {line}: {message}"),
        }
    }

    pub(crate) fn wording(&self, lang: Lang) -> &Wording {
        lang.pick(&self.swedish, &self.english)
    }
}

/// The diagnostics of the first few faults, and a note that counts the rest, so that a file full of
/// faults does not flood the console.
pub(crate) fn first_few<Fault>(
    faults: impl IntoIterator<Item = Fault>,
    diagnose: impl Fn(Fault) -> Diagnostic,
) -> Vec<Diagnostic> {
    let mut faults = faults.into_iter();
    let mut diagnostics: Vec<_> = faults.by_ref().take(FEW).map(diagnose).collect();
    if let more @ 1.. = faults.count() {
        diagnostics.push(Diagnostic::new(0, Severity::Note, |lang| Wording {
            cause: tr!(
                lang,
                "filen har {}",
                "the file has {}",
                lang.count(more, ["fel till"; 2], ["more error", "more errors"])
            ),
            help: Some(tr!(lang, "rätta dessa först", "mend these first")),
        }));
    }
    diagnostics
}

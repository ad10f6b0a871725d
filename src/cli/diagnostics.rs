//! Shows on the console what is wrong with a file.

use super::note;
use super::output::Stream;
use crate::text::{Diagnostic, Lang, report};

/// A file that has been read, kept so that its lines can be quoted.
pub(super) struct Source {
    /// What messages call it.
    pub(super) name: String,
    pub(super) text: String,
}

impl Source {
    pub(super) fn show(&self, diagnostics: &[Diagnostic], lang: Lang) {
        show(&self.name, &self.text, diagnostics, lang);
    }
}

/// Writes the diagnostics to stderr, with an empty line after each.
pub(super) fn show(file_name: &str, text: &str, diagnostics: &[Diagnostic], lang: Lang) {
    if !diagnostics.is_empty() {
        let colour = Stream::Stderr.has_colour();
        note(report(file_name, text, diagnostics, lang, colour) + "\n");
    }
}

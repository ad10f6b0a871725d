//! Gathers the problems of a world file.

use std::ops::Range;

use super::fault::Fault;
use crate::text::{Diagnostic, Severity};

/// How many errors, and how many warnings, one file gets. No one reads further.
const MAX_PROBLEMS: usize = 100;

/// The problems found so far, up to a limit.
#[derive(Default)]
pub(super) struct Problems {
    list: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
}

impl Problems {
    pub(super) fn add(&mut self, line: usize, span: Option<Range<usize>>, fault: &Fault<'_>) {
        let count = match fault.severity() {
            Severity::Error => &mut self.errors,
            Severity::Warning | Severity::Note => &mut self.warnings,
        };
        *count += 1;
        if *count <= MAX_PROBLEMS {
            self.list.push(fault.at(line).underlining(span));
        }
    }

    /// One more than is shown may be added, so that the reader is told that there are more.
    pub(super) fn has_room_for_warnings(&self) -> bool {
        self.warnings <= MAX_PROBLEMS
    }

    pub(super) fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether there is no point in looking for more.
    pub(super) fn is_full(&self) -> bool {
        self.errors > MAX_PROBLEMS
    }

    pub(super) fn into_sorted(mut self) -> Vec<Diagnostic> {
        self.list
            .sort_by_key(|problem| (problem.line, problem.span.as_ref().map(|span| span.start)));
        if self.errors.max(self.warnings) > MAX_PROBLEMS {
            let line = self.list.last().map_or(1, |problem| problem.line);
            self.list.push(Fault::AndMore.at(line));
        }
        self.list
    }
}

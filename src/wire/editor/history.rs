//! The lines that the up and down keys bring back. They last as long as the connection.

use std::collections::VecDeque;

const MAX_LINES: usize = 100;
/// So that a connection's memory has a bound that long lines cannot stretch.
const MAX_BYTES: usize = 16 << 10;

#[derive(Debug, Default)]
pub(super) struct History {
    /// The latest first.
    lines: VecDeque<String>,
    /// The one that has been brought back.
    shown: Option<usize>,
    /// What was being typed before that.
    put_aside: String,
}

impl History {
    pub(super) fn add(&mut self, line: &str) {
        if line.trim().is_empty() || self.lines.front().is_some_and(|latest| latest == line) {
            return;
        }
        self.lines.push_front(line.to_owned());
        self.lines.truncate(MAX_LINES);
        while self.lines.iter().map(String::len).sum::<usize>() > MAX_BYTES {
            self.lines.pop_back();
        }
    }

    pub(super) fn older(&mut self, typed: String) -> Option<String> {
        let index = self.shown.map_or(0, |shown| shown + 1);
        let line = self.lines.get(index)?.clone();
        if self.shown.replace(index).is_none() {
            self.put_aside = typed;
        }
        Some(line)
    }

    pub(super) fn newer(&mut self) -> Option<String> {
        self.shown = self.shown?.checked_sub(1);
        match self.shown {
            Some(index) => self.lines.get(index).cloned(),
            None => Some(std::mem::take(&mut self.put_aside)),
        }
    }

    /// The next step back is to the latest line.
    pub(super) fn rewind(&mut self) {
        self.shown = None;
    }
}

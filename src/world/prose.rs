//! A text that changes as flags are set.

use std::sync::Arc;

use super::FlagId;

/// A description, a thing's text or the ending, in all its versions. Later ones win.
#[derive(Debug, Default)]
pub(crate) struct Prose(pub(super) Vec<Version>);

#[derive(Debug)]
pub(crate) struct Version {
    /// `None` for the one that holds from the start.
    pub(crate) after: Option<FlagId>,
    /// It may be empty, to take an earlier version away.
    pub(crate) text: Arc<str>,
    pub(crate) line: usize,
}

impl Prose {
    /// The version that holds when the flags that pass the test are set.
    pub(crate) fn current(&self, is_set: impl Fn(FlagId) -> bool) -> Option<&Arc<str>> {
        let holds = |it: &&Version| it.after.is_none_or(&is_set);
        let version = self.0.iter().rfind(holds)?;
        Some(&version.text).filter(|text| !text.is_empty())
    }

    pub(crate) fn versions(&self) -> &[Version] {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

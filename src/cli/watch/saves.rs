//! Tells when a file has been saved, by looking at it again and again.
//!
//! Unlike the system's notifications, that also sees through renames, links and network drives.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

/// An editor may save in two steps, and half a world would make players lose their things.
const QUIET: Duration = Duration::from_millis(900);
/// How much of a file is compared. Most worlds are smaller.
const COMPARED_BYTES: u64 = 16 << 10;

/// What changes when a file does.
#[derive(PartialEq, Eq)]
pub(super) struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
    /// The time is not enough, since a memory stick keeps it only to two seconds.
    beginning: Option<Vec<u8>>,
}

impl Stamp {
    /// None if there is no ordinary file. To open a pipe would wait for ever.
    pub(super) fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(|it| it.is_file())?;
        let mut bytes = Vec::with_capacity(metadata.len().min(COMPARED_BYTES) as usize);
        let read = File::open(path).and_then(|it| it.take(COMPARED_BYTES).read_to_end(&mut bytes));
        Some(Self {
            size: metadata.len(),
            modified: metadata.modified().ok(),
            beginning: read.ok().map(|_| bytes),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Saved,
    Gone,
}

/// The saves of one file. The first look finds it saved, so no edit is missed before that.
#[derive(Default)]
pub(super) struct Saves {
    stamp: Option<Stamp>,
    has_looked: bool,
    /// When it last changed, until that has been told.
    changed_at: Option<Instant>,
}

impl Saves {
    /// Takes a new look, and tells of a change once the file has been left alone for a moment.
    pub(super) fn look(&mut self, stamp: Option<Stamp>, now: Instant) -> Option<Change> {
        if !self.has_looked || stamp != self.stamp {
            *self = Self {
                stamp,
                has_looked: true,
                changed_at: Some(now),
            };
        }
        self.changed_at.take_if(|&mut it| now - it >= QUIET)?;
        Some(self.stamp.as_ref().map_or(Change::Gone, |_| Change::Saved))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_in_several_steps_is_told_once_when_it_is_over() {
        let (mut saves, start) = (Saves::default(), Instant::now());
        let mut look = |text: Option<&str>, millis| {
            let stamp = text.map(|text| Stamp {
                size: 1,
                modified: None,
                beginning: Some(text.into()),
            });
            saves.look(stamp, start + Duration::from_millis(millis))
        };
        let told = [
            look(Some("a"), 0),
            look(None, 500),
            look(Some("b"), 1000),
            look(Some("b"), 1500),
            look(Some("b"), 2000),
            look(Some("b"), 3000),
            look(None, 4000),
            look(None, 5000),
        ];
        let (saved, gone) = (Some(Change::Saved), Some(Change::Gone));
        assert_eq!(told, [None, None, None, None, saved, None, None, gone]);
    }
}

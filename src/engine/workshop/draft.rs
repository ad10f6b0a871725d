//! A world that someone is writing, with its earlier versions.

use std::sync::Arc;
use std::time::Duration;

use crate::base::Moment;
use crate::text::Name;

/// How many versions a draft has besides those that its author keeps, and how large they may be.
const MAX_AUTOMATIC_VERSIONS: usize = 30;
const MAX_AUTOMATIC_BYTES: usize = 2 << 20;
/// The newest are never thinned out.
const NEWEST: usize = 3;
/// The last text of each period of this length becomes a version.
const PERIOD: Duration = Duration::from_secs(2 * 60);
/// So does a text that is about to lose this many bytes.
const LARGE_DELETION: usize = 100;
/// How many tabs' last saves are remembered.
const MAX_TABS: usize = 16;
/// What an empty draft counts as, so that the limit on bytes also limits their number.
const OVERHEAD_BYTES: usize = 4096;

/// Never used twice, so that a tab which was left open cannot write into another draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
pub(crate) struct DraftId(pub(crate) u64);

/// All of it is stored. Its text may have any errors.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub(crate) id: DraftId,
    pub(crate) author: Name,
    pub(crate) name: Name,
    pub(crate) latest: Snapshot,
    /// Counts the texts that it has had.
    pub(crate) revision: u64,
    /// Each recent tab's newest save. The tab that saved most recently comes last.
    pub(crate) last_saves: Vec<SaveNumber>,
    pub(crate) published: Option<Snapshot>,
    pub(crate) handed_in: Option<Snapshot>,
    /// It was the teacher who unpublished it.
    pub(crate) taken_down: bool,
    /// The oldest first.
    pub(crate) versions: Vec<Version>,
}

/// A text, and when it was saved, published or handed in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Snapshot {
    pub(crate) text: Arc<str>,
    pub(crate) at: Moment,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Version {
    pub(crate) revision: u64,
    pub(crate) kind: VersionKind,
    pub(crate) snapshot: Snapshot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum VersionKind {
    Automatic,
    /// The author has asked for it to stay.
    Kept,
    /// A save from a tab that had not seen it took its place.
    Displaced,
}

/// One of a draft's texts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DraftCopy {
    #[default]
    #[serde(rename = "draft")]
    Latest,
    Published,
    HandedIn,
    Version(u64),
}

/// Each tab numbers its saves, so that one which comes twice or late can be told from a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SaveNumber {
    pub(crate) editor: u64,
    pub(crate) sequence: u64,
}

#[derive(Debug)]
pub(crate) struct Save {
    pub(crate) text: Arc<str>,
    /// The latest revision that the tab has seen.
    pub(crate) base: u64,
    pub(crate) number: SaveNumber,
    /// Whether the text that it replaces must become a version.
    pub(crate) keep_old: bool,
}

impl Draft {
    pub(super) fn new(id: DraftId, author: Name, name: Name, latest: Snapshot) -> Self {
        Self {
            id,
            author,
            name,
            latest,
            revision: 1,
            last_saves: Vec::new(),
            published: None,
            handed_in: None,
            taken_down: false,
            versions: Vec::new(),
        }
    }

    /// Its name in the game.
    pub(crate) fn title(&self) -> String {
        Self::title_of(&self.author, &self.name)
    }

    /// No file's name has a slash, so it is never another world's.
    pub(crate) fn title_of(author: &Name, name: &Name) -> String {
        format!("{author}/{name}")
    }

    pub(crate) fn copy(&self, copy: DraftCopy) -> Option<&Snapshot> {
        match copy {
            DraftCopy::Latest => Some(&self.latest),
            DraftCopy::Published => self.published.as_ref(),
            DraftCopy::HandedIn => self.handed_in.as_ref(),
            DraftCopy::Version(revision) => Some(&self.version(revision)?.snapshot),
        }
    }

    /// The text that the teacher judges: the hand-in, if there is one.
    pub(crate) fn to_judge(&self) -> &Snapshot {
        self.handed_in.as_ref().unwrap_or(&self.latest)
    }

    pub(crate) fn version(&self, revision: u64) -> Option<&Version> {
        self.versions.iter().find(|it| it.revision == revision)
    }

    /// What it counts as toward the workshop's limit.
    pub(super) fn bytes(&self) -> usize {
        let copies = self.published.iter().chain(&self.handed_in);
        let versions = self.versions.iter().map(|it| &it.snapshot);
        let texts = copies.chain(versions).chain([&self.latest]);
        OVERHEAD_BYTES + texts.map(|it| it.text.len()).sum::<usize>()
    }

    /// A save is never turned down for being out of date, since its tab may be closing. A text that
    /// the tab has not seen becomes a version, which is returned until the tab shows that it has.
    pub(in crate::engine) fn save(&mut self, save: Save, now: Moment) -> Option<Version> {
        let (editor, base) = (save.number.editor, save.base);
        let unseen = self.take_text(save, now);
        // A version that the author keeps stays of that kind when it is displaced.
        let mut versions = self.versions.iter().rev();
        let displaced =
            versions.find(|it| it.kind == VersionKind::Displaced || Some(it.revision) == unseen);
        let is_latest_tab = self.last_saves.last().is_some_and(|it| it.editor == editor);
        displaced
            .filter(|it| is_latest_tab && it.revision > base)
            .cloned()
    }

    /// Gives the revision that it replaced, if the tab had not seen that.
    fn take_text(&mut self, save: Save, now: Moment) -> Option<u64> {
        let is_own = |it: &SaveNumber| it.editor == save.number.editor;
        let own = self.last_saves.iter().find(|it| is_own(it));
        if own.is_some_and(|it| it.sequence >= save.number.sequence) {
            return None;
        }
        let is_same_tab = self.last_saves.last().is_some_and(is_own);
        self.last_saves.retain(|it| !is_own(it));
        self.last_saves.push(save.number);
        self.last_saves
            .drain(..self.last_saves.len().saturating_sub(MAX_TABS));
        if save.text == self.latest.text {
            return None;
        }
        let is_unseen = !is_same_tab && save.base != self.revision;
        let period = |moment: Moment| u128::from(moment.as_millis()) / PERIOD.as_millis();
        let is_worth_keeping = save.keep_old
            || self.revision == 1
            || period(self.latest.at) != period(now)
            || deleted_bytes(&self.latest.text, &save.text) >= LARGE_DELETION;
        if is_unseen {
            self.add_version(VersionKind::Displaced);
        } else if is_worth_keeping {
            self.add_version(VersionKind::Automatic);
        }
        let text = save.text;
        self.latest = Snapshot { text, at: now };
        self.revision += 1;
        self.thin_out(now);
        is_unseen.then_some(self.revision - 1)
    }

    /// Makes a version of the latest text, unless there is one.
    pub(in crate::engine) fn add_version(&mut self, kind: VersionKind) {
        if self.version(self.revision).is_none() {
            self.versions.push(Version {
                revision: self.revision,
                kind,
                snapshot: self.latest.clone(),
            });
        }
    }

    pub(in crate::engine) fn kept_count(&self) -> usize {
        self.versions.iter().filter(|it| it.is_kept()).count()
    }

    pub(in crate::engine) fn set_kind(&mut self, revision: u64, kind: VersionKind, now: Moment) {
        if let Some(version) = self.versions.iter_mut().find(|it| it.revision == revision) {
            version.kind = kind;
        }
        self.thin_out(now);
    }

    fn thin_out(&mut self, now: Moment) {
        while self.has_too_many_versions()
            && let Some(index) = self.least_missed_version(now)
        {
            self.versions.remove(index);
        }
    }

    fn has_too_many_versions(&self) -> bool {
        let automatic = self.versions.iter().filter(|it| !it.is_kept());
        let sizes = automatic.map(|it| it.snapshot.text.len());
        sizes.clone().count() > MAX_AUTOMATIC_VERSIONS || sizes.sum::<usize>() > MAX_AUTOMATIC_BYTES
    }

    /// The one that leaves the smallest gap for its age, so that versions are close together today
    /// and far apart last month. One that holds text which the next lacks goes only after all others.
    fn least_missed_version(&self, now: Moment) -> Option<usize> {
        let old = 0..self.versions.len().saturating_sub(NEWEST);
        let candidates = old.filter(|&index| !self.versions[index].is_kept());
        candidates.min_by_key(|&index| {
            let (version, next) = (&self.versions[index], &self.versions[index + 1].snapshot);
            let has_lost_text = version.kind == VersionKind::Displaced
                || version.snapshot.text.len() >= next.text.len() + LARGE_DELETION;
            let earlier = index.checked_sub(1).map(|it| self.versions[it].snapshot.at);
            let gap = next.at.since(earlier.unwrap_or_default()).as_millis();
            let age = now.since(version.snapshot.at).as_millis().max(1);
            (has_lost_text, gap * 1000 / age)
        })
    }
}

impl Version {
    fn is_kept(&self) -> bool {
        self.kind == VersionKind::Kept
    }
}

/// How much of `old` lies between the beginning and the end that it shares with `new`.
fn deleted_bytes(old: &str, new: &str) -> usize {
    let is_shared = |(one, other): &(u8, u8)| one == other;
    let start = old.bytes().zip(new.bytes()).take_while(is_shared).count();
    let backwards = old.bytes().rev().zip(new.bytes().rev());
    let rest = old.len().min(new.len()) - start;
    old.len() - start - backwards.take(rest).take_while(is_shared).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Moment = Moment::from_millis(1_700_000_040_000);

    fn draft(text: &str) -> Draft {
        let (name, text) = (Name::accepted_before("min"), text.into());
        Draft::new(DraftId(1), name.clone(), name, Snapshot { text, at: START })
    }

    fn save(text: &str, base: u64, editor: u64, sequence: u64) -> Save {
        Save {
            text: text.into(),
            base,
            number: SaveNumber { editor, sequence },
            keep_old: false,
        }
    }

    fn type_on(draft: &mut Draft, text: &str, seconds: u64) {
        let save = save(text, draft.revision, 1, draft.revision);
        assert_eq!(draft.save(save, START + Duration::from_secs(seconds)), None);
    }

    fn texts(draft: &Draft) -> Vec<&str> {
        draft.versions.iter().map(|it| &*it.snapshot.text).collect()
    }

    #[test]
    fn a_save_that_comes_twice_or_late_changes_nothing() {
        let mut draft = draft("a");
        for (text, sequence) in [("ab", 1), ("abcd", 3), ("abc", 2), ("x", 3)] {
            assert_eq!(draft.save(save(text, 1, 7, sequence), START), None);
        }
        assert_eq!((&*draft.latest.text, draft.revision), ("abcd", 3));
        draft.save(save("another tab's", 3, 8, 1), START);
        draft.save(save("abcd", 1, 7, 3), START);
        assert_eq!(&*draft.latest.text, "another tab's");
    }

    #[test]
    fn a_text_that_another_tab_has_not_seen_becomes_a_version() {
        let mut draft = draft("a");
        draft.save(save("a1", 1, 7, 1), START);
        let displaced = draft.save(save("a2", 1, 8, 1), START).unwrap();
        assert_eq!(displaced.kind, VersionKind::Displaced);
        assert_eq!(
            (&*draft.latest.text, texts(&draft)),
            ("a2", vec!["a", "a1"])
        );
        // The answer was lost, so the tab tries again.
        assert_eq!(draft.save(save("a2", 1, 8, 2), START), Some(displaced));
        assert_eq!(draft.save(save("a21", 3, 7, 2), START), None);
    }

    #[test]
    fn versions_are_made_every_two_minutes_and_before_a_large_deletion() {
        let (long, other) = ("å".repeat(50), "b".repeat(100));
        let mut draft = draft("");
        for (text, seconds) in [("a", 1), ("ab", 119), (&long, 120), (&other, 121)] {
            type_on(&mut draft, text, seconds);
        }
        assert_eq!(texts(&draft), ["", "ab", &long]);
    }

    #[test]
    fn thinning_spares_the_first_the_kept_and_what_was_deleted_and_spreads_the_rest() {
        let essay = "x".repeat(500);
        let mut draft = draft("first");
        for turn in 1..=1000 {
            let text = if turn == 20 {
                &essay
            } else {
                &turn.to_string()
            };
            type_on(&mut draft, text, turn * 120);
            if turn == 30 {
                draft.add_version(VersionKind::Kept);
            }
        }
        let texts = texts(&draft);
        assert_eq!(texts.len(), MAX_AUTOMATIC_VERSIONS + 1);
        for spared in ["first", &essay, "30", "997", "998", "999"] {
            assert!(texts.contains(&spared), "{spared}: {texts:?}");
        }
        let turns = || texts.iter().filter_map(|it| it.parse::<u32>().ok());
        for span in [100..700, 700..900, 900..970, 970..995] {
            assert!(turns().any(|it| span.contains(&it)), "{span:?}: {texts:?}");
        }
    }

    #[test]
    fn a_large_world_has_fewer_versions() {
        let mut draft = draft("");
        for turn in 1..=20 {
            type_on(&mut draft, &format!("{turn:02}").repeat(128 << 10), turn);
        }
        assert_eq!(texts(&draft).iter().filter(|it| !it.is_empty()).count(), 8);
    }
}

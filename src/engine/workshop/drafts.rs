//! Everyone's drafts, within the limits on their size and number.

use std::sync::Arc;

use super::draft::{Draft, DraftId, Snapshot};
use crate::base::{UndoMap, Undoable};
use crate::engine::events::WorkshopRefusal;
use crate::text::Name;

pub(crate) const MAX_DRAFT_BYTES: usize = 256 << 10;
pub(crate) const MAX_DRAFTS_A_NAME: usize = 20;
pub(crate) const MAX_KEPT_VERSIONS: usize = 10;
/// Of all drafts with their versions, which are kept in memory.
pub(crate) const MAX_TOTAL_BYTES: usize = 256 << 20;
/// The last of the total is only for those who have little, so that no one can fill it for the rest.
const RESERVE_BYTES: usize = 64 << 20;
const LITTLE_BYTES: usize = 1 << 20;
/// A served world takes many times the memory of its text.
pub(crate) const MAX_PUBLISHED_BYTES: usize = 16 << 20;
pub(crate) const MAX_PUBLISHED: usize = 1000;

#[derive(Default)]
pub(in crate::engine) struct Drafts {
    /// By author first, so that a pupil's request has no way to another's draft.
    all: UndoMap<(Name, DraftId), Arc<Draft>>,
    total_bytes: Undoable<usize>,
    highest_id: u64,
}

impl Drafts {
    /// By author, and then the oldest first.
    pub(in crate::engine) fn all(&self) -> impl Iterator<Item = &Arc<Draft>> {
        self.all.values()
    }

    /// The oldest first.
    pub(in crate::engine) fn by(
        &self,
        author: &Name,
    ) -> impl Iterator<Item = &Arc<Draft>> + use<'_> {
        let [first, last] = [0, u64::MAX].map(|id| (author.clone(), DraftId(id)));
        self.all.range(first..=last).map(|(_, draft)| draft)
    }

    /// A draft that is yet to be [`put`](Self::put) in.
    pub(in crate::engine) fn begin(&self, author: Name, name: Name, text: Snapshot) -> Draft {
        // The date, since a count would be used again after a deletion and a restart.
        let id = text.at.as_millis().max(self.highest_id + 1);
        Draft::new(DraftId(id), author, name, text)
    }

    /// Adds the draft or replaces it, unless that would pass a limit.
    pub(in crate::engine) fn put(&mut self, draft: Draft) -> Result<Arc<Draft>, WorkshopRefusal> {
        let others = || self.by(&draft.author).filter(|it| it.id != draft.id);
        let old = self.all.get(&(draft.author.clone(), draft.id));
        if draft.latest.text.len() > MAX_DRAFT_BYTES {
            return Err(WorkshopRefusal::DraftTooLarge);
        }
        if others().count() >= MAX_DRAFTS_A_NAME {
            return Err(WorkshopRefusal::TooManyDrafts);
        }
        let key = draft.name.key();
        if let Some(namesake) = others().find(|it| it.name.key() == key) {
            return Err(WorkshopRefusal::DraftNameTaken(namesake.name.clone()));
        }
        if draft.kept_count() > MAX_KEPT_VERSIONS {
            return Err(WorkshopRefusal::TooManyVersions);
        }
        let growth = draft.bytes().saturating_sub(old.map_or(0, |it| it.bytes()));
        let own_bytes = draft.bytes() + others().map(|it| it.bytes()).sum::<usize>();
        let reserved = if own_bytes > LITTLE_BYTES {
            RESERVE_BYTES
        } else {
            0
        };
        if growth > 0 && *self.total_bytes + growth + reserved > MAX_TOTAL_BYTES {
            return Err(WorkshopRefusal::WorkshopFull);
        }
        let draft = Arc::new(draft);
        self.restore(draft.clone());
        Ok(draft)
    }

    /// Whether there is room to serve this draft's world with a text of that size.
    pub(in crate::engine) fn has_room_to_publish(&self, id: DraftId, bytes: usize) -> bool {
        let others = self.all().filter(|it| it.id != id);
        let sizes = Vec::from_iter(others.filter_map(|it| Some(it.published.as_ref()?.text.len())));
        sizes.len() < MAX_PUBLISHED && sizes.iter().sum::<usize>() + bytes <= MAX_PUBLISHED_BYTES
    }

    /// Takes in a draft whatever the limits, as one that the store kept.
    pub(in crate::engine) fn restore(&mut self, draft: Arc<Draft>) {
        self.remove(&draft);
        *self.total_bytes.edit() += draft.bytes();
        self.highest_id = self.highest_id.max(draft.id.0);
        self.all.insert((draft.author.clone(), draft.id), draft);
    }

    pub(in crate::engine) fn remove(&mut self, draft: &Draft) {
        if let Some(old) = self.all.remove(&(draft.author.clone(), draft.id)) {
            *self.total_bytes.edit() -= old.bytes();
        }
    }

    /// Each draft that has been edited since the last commit, as it was then and as it is now.
    pub(in crate::engine) fn changed(&self) -> impl Iterator<Item = [Option<Arc<Draft>>; 2]> {
        let edited = self.all.edited();
        edited.map(|(key, before)| [before.cloned(), self.all.get(key).cloned()])
    }

    pub(in crate::engine) fn commit(&mut self) {
        self.all.commit();
        self.total_bytes.commit();
    }

    pub(in crate::engine) fn roll_back(&mut self) {
        self.all.roll_back();
        self.total_bytes.roll_back();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Moment;

    fn add(drafts: &mut Drafts, author: &str, text: &Arc<str>) -> Result<Arc<Draft>, &'static str> {
        let name = Name::accepted_before(&format!("v{}", drafts.highest_id));
        let (text, at) = (text.clone(), Moment::default());
        let draft = drafts.begin(Name::accepted_before(author), name, Snapshot { text, at });
        drafts.put(draft).map_err(|refusal| (&refusal).into())
    }

    #[test]
    fn those_who_have_much_cannot_fill_the_workshop_for_those_who_have_little() {
        let (mut drafts, large) = (Drafts::default(), Arc::from("x".repeat(MAX_DRAFT_BYTES)));
        let mut names = (0..).map(|count| format!("Bot{}", count / MAX_DRAFTS_A_NAME));
        let refusal = names.find_map(|name| add(&mut drafts, &name, &large).err());
        assert_eq!(refusal, Some("workshop_full"));
        assert_eq!(*drafts.total_bytes >> 20, 191);

        let mut names = (0..).map(|count| format!("Elev{count}"));
        let refusal = names.find_map(|name| add(&mut drafts, &name, &large).err());
        assert_eq!(refusal, Some("workshop_full"));
        assert_eq!(*drafts.total_bytes >> 20, 255);

        let mut shorter = Draft::clone(drafts.all().next().unwrap());
        shorter.latest.text = "".into();
        drafts.put(shorter).unwrap();
        add(&mut drafts, "Alva", &large).unwrap();
    }

    #[test]
    fn published_worlds_are_limited_in_size_and_in_number() {
        for (bytes, most) in [(MAX_DRAFT_BYTES, 64), (10, MAX_PUBLISHED)] {
            let (mut drafts, text) = (Drafts::default(), Arc::from("x".repeat(bytes)));
            for count in 0..=most {
                let draft = add(&mut drafts, &format!("Elev{count}"), &text).unwrap();
                assert_eq!(drafts.has_room_to_publish(draft.id, bytes), count < most);
                let published = Some(draft.latest.clone());
                drafts.restore(Arc::new(Draft {
                    published,
                    ..Draft::clone(&draft)
                }));
            }
        }
    }
}

//! Finds a thing by another word than its author's: those in `data/synonyms.txt`, or its purpose.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::names::Candidate;
use super::{Role, Scene};
use crate::command::vocabulary::rows;
use crate::command::words::texts;
use crate::command::{HouseVerb, Word};
use crate::text::{Closeness, undotted};
use crate::world::Use;

const ENDINGS: &[&str] = &["", "n", "en", "t", "et", "s", "na", "ar", "arna"];

/// The rows that each word stands in, under its spelling without dots.
pub(in crate::command) static SYNONYMS: LazyLock<HashMap<String, Vec<&'static str>>> =
    LazyLock::new(|| {
        let mut index: HashMap<_, Vec<_>> = HashMap::new();
        for (_, row) in rows(include_str!("../data/synonyms.txt")) {
            for word in row.split(' ') {
                index.entry(undotted(word).into()).or_default().push(row);
            }
        }
        index
    });

impl Scene<'_> {
    /// `kylen` for a `kylskåp`. The thing must be called the other word, or be a kind of it.
    pub(super) fn by_synonym(&self, core: &[Word], role: Role<'_>) -> Vec<Candidate> {
        let is_about_light = matches!(role, Role::Object(HouseVerb::Light | HouseVerb::Douse));
        let serving = |purpose| self.things_where(|it| self.house.has_use(it, &purpose));
        let typed = texts(core);
        let (noun, traits) = match *typed {
            // English commands always work, so `key` finds a key even in a Swedish world.
            ["key"] => return serving(Use::Unlock),
            ["axe" | "ax"] => return serving(Use::Chop),
            ["lamp" | "light" | "lantern"] => return serving(Use::Light),
            ["ljus" | "ljuset" | "lyset" | "lampa" | "lampan"] if is_about_light => {
                return serving(Use::Light);
            }
            [ref traits @ .., noun] => (undotted(noun), traits),
            [] => return Vec::new(),
        };
        let rows = ENDINGS
            .iter()
            .filter_map(|it| SYNONYMS.get(noun.strip_suffix(it)?));
        let mut found = Vec::new();
        for other in rows.flatten().flat_map(|row| row.split(' ')) {
            found.extend(self.fitting_here(&[traits, &[other]].concat(), Closeness::Kind));
        }
        found.sort_by_key(|it| it.subject);
        found.dedup_by_key(|it| it.subject);
        found
            .iter_mut()
            .for_each(|it| it.fit = Closeness::Kind.into());
        found
    }
}

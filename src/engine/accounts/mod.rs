//! The register of names, whether or not they are connected.

mod password;
mod settings;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Index;

use smol_str::SmolStr;

pub(crate) use password::{MIN_PASSWORD_LETTERS, PasswordHash, TokenDigest};
pub(crate) use settings::Settings;

use crate::base::PlayerId;
use crate::text::Name;

/// All of it is stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Account {
    pub(crate) name: Name,
    pub(crate) settings: Settings,
    pub(crate) password: Option<PasswordHash>,
    pub(crate) token: Option<TokenDigest>,
    pub(crate) muted: bool,
}

impl Account {
    pub(super) fn new(name: Name) -> Self {
        Self {
            name,
            settings: Settings::default(),
            password: None,
            token: None,
            muted: false,
        }
    }
}

/// Accounts by number, by name and by the look of the name.
#[derive(Default)]
pub(super) struct Accounts {
    /// A removed account stays here, out of all use, until a new one takes the number.
    list: Vec<Account>,
    vacant: Vec<PlayerId>,
    by_key: HashMap<SmolStr, PlayerId>,
    by_look: HashMap<SmolStr, PlayerId>,
    /// Those who have never played, and so have nothing to lose if the register gets full.
    unused: BTreeSet<PlayerId>,
    /// Those changed since the last commit, as they were then. `None` for a new one.
    before: BTreeMap<PlayerId, Option<Account>>,
    /// Those removed since the last commit. Their numbers are vacant only after it.
    removed: Vec<PlayerId>,
}

impl Accounts {
    pub(super) fn len(&self) -> usize {
        self.by_key.len()
    }

    pub(super) fn named(&self, name: &Name) -> Option<PlayerId> {
        self.by_key.get(name.key().as_str()).copied()
    }

    pub(super) fn resembling(&self, name: &Name) -> Option<PlayerId> {
        let looks = name.looks();
        looks
            .iter()
            .find_map(|it| self.by_look.get(it.as_str()))
            .copied()
    }

    pub(super) fn add(&mut self, account: Account) -> PlayerId {
        let who = if let Some(who) = self.vacant.pop() {
            self.list[who.0 as usize] = account;
            who
        } else {
            self.list.push(account);
            PlayerId(u32::try_from(self.list.len() - 1).unwrap_or(u32::MAX))
        };
        self.before.insert(who, None);
        self.unused.insert(who);
        self.enter_name(who);
        who
    }

    pub(super) fn edit(&mut self, who: PlayerId) -> &mut Account {
        let account = &mut self.list[who.0 as usize];
        let before = self.before.entry(who);
        before.or_insert_with(|| Some(account.clone()));
        account
    }

    pub(super) fn remove(&mut self, who: PlayerId) {
        self.edit(who);
        self.strike_name(who);
        self.removed.push(who);
    }

    pub(super) fn note_played(&mut self, who: PlayerId) {
        self.unused.remove(&who);
    }

    /// Those that may give way to a new name. The newest come first, so that a flood of names
    /// pushes out its own.
    pub(super) fn spare(&self) -> impl Iterator<Item = PlayerId> {
        let unused = self.unused.iter().rev().copied();
        unused.filter(|&who| self.is_spare(who) && !self.removed.contains(&who))
    }

    /// Whether the name has only been logged in with.
    pub(super) fn is_spare(&self, who: PlayerId) -> bool {
        self.unused.contains(&who) && self[who].password.is_none()
    }

    pub(super) fn removed_names(&self) -> impl Iterator<Item = &Name> {
        self.removed.iter().map(|&who| &self[who].name)
    }

    /// The accounts that differ from what is stored.
    pub(super) fn changed(&self) -> impl Iterator<Item = &Account> {
        self.before.iter().filter_map(|(who, before)| {
            let account = &self[*who];
            (before.as_ref() != Some(account) && !self.removed.contains(who)).then_some(account)
        })
    }

    pub(super) fn commit(&mut self) {
        self.before.clear();
        for who in self.removed.drain(..) {
            self.unused.remove(&who);
            self.vacant.push(who);
        }
    }

    pub(super) fn roll_back(&mut self) {
        let before = std::mem::take(&mut self.before);
        // The new names go first, since one of them may stand in the place of a removed one.
        for (&who, _) in before.iter().filter(|(_, account)| account.is_none()) {
            self.strike_name(who);
            self.unused.remove(&who);
            self.vacant.push(who);
        }
        for (who, account) in before {
            if let Some(account) = account {
                self.list[who.0 as usize] = account;
                self.enter_name(who);
            }
        }
        self.removed.clear();
    }

    fn enter_name(&mut self, who: PlayerId) {
        let name = self[who].name.clone();
        self.by_key.insert(name.key().into(), who);
        self.by_look
            .extend(name.looks().map(|look| (look.into(), who)));
    }

    fn strike_name(&mut self, who: PlayerId) {
        let name = self[who].name.clone();
        self.by_key.remove(name.key().as_str());
        for look in name.looks() {
            self.by_look.remove(look.as_str());
        }
    }

    pub(super) fn ids(&self) -> BTreeSet<PlayerId> {
        self.by_key.values().copied().collect()
    }
}

// Numbers come only from `add`, and the list never shrinks, so indexing cannot fail.
impl Index<PlayerId> for Accounts {
    type Output = Account;

    fn index(&self, who: PlayerId) -> &Account {
        &self.list[who.0 as usize]
    }
}

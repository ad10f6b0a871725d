//! The record of won houses. It outlasts the houses and the teams themselves.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use super::records::HouseKey;
use crate::text::Name;

/// A script could win a small house all day, so later wins by the very same players are left out.
const MAX_REPEATS: usize = 20;
/// How many wins of a world `topplista` shows.
const TOP: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) house: HouseKey,
    pub(crate) took: Duration,
    /// Unknown for a win from format 1, which did not count them.
    pub(crate) hints: Option<u32>,
    /// In the order of their names.
    pub(crate) winners: Arc<[Name]>,
}

/// The quickest wins of one world, each with its place, and then the asker's best.
#[derive(Clone, Debug)]
pub(crate) struct WinRanking {
    pub(crate) world: Arc<str>,
    pub(crate) rows: Vec<(usize, Win)>,
}

#[derive(Default)]
pub(in crate::engine) struct Wins {
    /// The oldest first.
    list: Vec<Win>,
    /// How many of them were there at the last commit.
    committed: usize,
    /// By world and winners.
    repeats: HashMap<(Arc<str>, Arc<[Name]>), usize>,
    /// Goes up at each change.
    version: u64,
}

impl Wins {
    pub(in crate::engine) fn version(&self) -> u64 {
        self.version
    }

    pub(in crate::engine) fn record(&mut self, win: Win) {
        if *self.repeats_of(&win) < MAX_REPEATS {
            self.restore(win);
        }
    }

    /// Loads a win that the store kept.
    pub(in crate::engine) fn restore(&mut self, win: Win) {
        *self.repeats_of(&win) += 1;
        self.list.push(win);
        self.version += 1;
    }

    /// The oldest first.
    pub(in crate::engine) fn all(&self) -> &[Win] {
        &self.list
    }

    pub(in crate::engine) fn ranking(&self, world: &Arc<str>, asker: &Name) -> Option<WinRanking> {
        let mut wins: Vec<_> = self
            .list
            .iter()
            .filter(|win| win.house.world == *world)
            .collect();
        wins.sort_by_key(|win| win.took);
        // The same players get one row, so that replaying does not push others off the list.
        let mut listed = HashSet::new();
        wins.retain(|win| listed.insert(&win.winners));
        let own = wins.iter().position(|win| win.winners.contains(asker));
        let shown = (0..wins.len().min(TOP)).chain(own.filter(|&index| index >= TOP));
        // Times are shown in whole seconds, and those that look equal share a place.
        let place =
            |win: &Win| wins.partition_point(|it| it.took.as_secs() < win.took.as_secs()) + 1;
        let rows: Vec<_> = shown
            .map(|it| (place(wins[it]), wins[it].clone()))
            .collect();
        let world = world.clone();
        (!rows.is_empty()).then_some(WinRanking { world, rows })
    }

    /// Strikes a name from every win. It cannot be taken back, so it is for after a commit.
    pub(in crate::engine) fn forget_player(&mut self, name: &Name) {
        for win in self
            .list
            .iter_mut()
            .filter(|win| win.winners.contains(name))
        {
            win.winners = win
                .winners
                .iter()
                .filter(|&it| it != name)
                .cloned()
                .collect();
            self.version += 1;
        }
    }

    /// Only in memory, so that they return when the world is served again.
    pub(in crate::engine) fn forget_world(&mut self, world: &str) {
        self.list.retain(|win| *win.house.world != *world);
        self.repeats.retain(|(own, _), _| **own != *world);
        self.version += 1;
        self.commit();
    }

    pub(in crate::engine) fn uncommitted(&self) -> &[Win] {
        self.list.get(self.committed..).unwrap_or_default()
    }

    pub(in crate::engine) fn commit(&mut self) {
        self.committed = self.list.len();
    }

    pub(in crate::engine) fn roll_back(&mut self) {
        while self.list.len() > self.committed
            && let Some(win) = self.list.pop()
        {
            *self.repeats_of(&win) -= 1;
            self.version += 1;
        }
    }

    fn repeats_of(&mut self, win: &Win) -> &mut usize {
        let key = (win.house.world.clone(), win.winners.clone());
        self.repeats.entry(key).or_default()
    }
}

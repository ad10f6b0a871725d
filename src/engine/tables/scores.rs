//! Who has won what, as small records that outlive the tables.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::play::RoundResult;
use super::{Game, LevelSource};
use crate::base::UndoMap;
use crate::text::Name;

/// How many are listed when all games are shown, and when one is.
const TOP_OF_ALL: usize = 5;
const TOP_OF_ONE: usize = 20;

/// One player's line on one board, in the form that the store keeps for any game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    /// A game's code, or `sokoban/COLLECTION/N/DIGEST` for a level. With the key of the player's
    /// name, it identifies the record.
    pub(crate) board: Arc<str>,
    pub(crate) player: Name,
    /// Rounds won, tied and played. For a level: the moves and pushes of the best solution, and 0.
    pub(crate) values: [u32; 3],
}

/// The best at one game, and then the one who asked.
#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    pub(crate) game: Game,
    /// The Sokoban level, if it is about just one.
    pub(crate) level: Option<LevelSource>,
    pub(crate) rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// From 1. Equal feats share a place.
    pub(crate) place: usize,
    pub(crate) player: Name,
    pub(crate) feat: BestResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BestResult {
    Rounds {
        won: u32,
        tied: u32,
        played: u32,
    },
    /// Levels solved, and the moves of the best solutions together.
    Levels {
        solved: u32,
        moves: u32,
    },
    Solution {
        moves: u32,
        pushes: u32,
    },
}

/// How a solution compares with the best so far.
#[derive(Clone, Debug)]
pub(crate) enum RecordCheck {
    Broken,
    Stands { holder: Name, moves: usize },
}

impl BestResult {
    /// Lower is better.
    fn rank(self) -> (Reverse<u32>, u32, u32) {
        match self {
            Self::Rounds { won, tied, played } => {
                (Reverse(won), played, played.saturating_sub(tied))
            }
            Self::Levels { solved, moves } => (Reverse(solved), moves, 0),
            Self::Solution { moves, pushes } => (Reverse(1), moves, pushes),
        }
    }
}

/// A board, and the key of a player's name.
type Key = (Arc<str>, String);

#[derive(Debug, Default)]
pub(in crate::engine) struct Scores {
    scores: UndoMap<Key, Score>,
}

impl Scores {
    /// Counts a round. For a level, it also says how the result compares.
    pub(super) fn count(
        &mut self,
        player: &Name,
        game: Game,
        verdict: RoundResult,
    ) -> Option<RecordCheck> {
        if let RoundResult::Solved {
            board,
            moves,
            pushes,
        } = verdict
        {
            return Some(self.keep_best(board?, player, [moves, pushes, 0]));
        }
        let board = Arc::<str>::from(game.code());
        let earlier = self.scores.get(&(board.clone(), player.key()));
        let mut values = earlier.map_or([0; 3], |score| score.values);
        let increments = [
            verdict == RoundResult::Won,
            verdict == RoundResult::Tied,
            true,
        ];
        for (value, increment) in values.iter_mut().zip(increments) {
            *value = value.saturating_add(increment.into());
        }
        self.set(board, player, values);
        None
    }

    fn keep_best(&mut self, board: Arc<str>, player: &Name, result: [u32; 3]) -> RecordCheck {
        let record = match self.starting_with(&board).min_by_key(|score| score.values) {
            Some(best) if best.values <= result => RecordCheck::Stands {
                holder: best.player.clone(),
                moves: best.values[0] as usize,
            },
            _ => RecordCheck::Broken,
        };
        let own = self.scores.get(&(board.clone(), player.key()));
        if own.is_none_or(|own| result < own.values) {
            self.set(board, player, result);
        }
        record
    }

    fn set(&mut self, board: Arc<str>, player: &Name, values: [u32; 3]) {
        let player = player.clone();
        self.restore(Score {
            board,
            player,
            values,
        });
    }

    /// The rankings of one game, or of all that have been played.
    pub(super) fn rankings(&self, only: Option<Game>, asker: &Name) -> Vec<Ranking> {
        let top = if only.is_some() {
            TOP_OF_ONE
        } else {
            TOP_OF_ALL
        };
        let games = Game::ALL
            .iter()
            .filter(|&&game| only.is_none_or(|only| only == game));
        let rankings = games.map(|&game| Ranking {
            game,
            level: None,
            rows: rows(self.feats(game), top, asker),
        });
        rankings
            .filter(|ranking| !ranking.rows.is_empty())
            .collect()
    }

    pub(super) fn level_ranking(
        &self,
        game: Game,
        board: &str,
        level: LevelSource,
        asker: &Name,
    ) -> Option<Ranking> {
        let feat = |[moves, pushes, _]: [u32; 3]| BestResult::Solution { moves, pushes };
        let feats = self
            .starting_with(board)
            .map(|score| (&score.player, feat(score.values)));
        let rows = rows(feats.collect(), TOP_OF_ALL, asker);
        (!rows.is_empty()).then_some(Ranking {
            game,
            level: Some(level),
            rows,
        })
    }

    fn feats(&self, game: Game) -> Vec<(&Name, BestResult)> {
        let scores = self.starting_with(game.code());
        if !game.has_levels() {
            let feat = |[won, tied, played]: [u32; 3]| BestResult::Rounds { won, tied, played };
            return scores
                .map(|score| (&score.player, feat(score.values)))
                .collect();
        }
        let mut totals = BTreeMap::<&Name, (u32, u32)>::new();
        for score in scores {
            let (solved, moves) = totals.entry(&score.player).or_default();
            (*solved, *moves) = (*solved + 1, moves.saturating_add(score.values[0]));
        }
        let feat = |(player, (solved, moves))| (player, BestResult::Levels { solved, moves });
        totals.into_iter().map(feat).collect()
    }

    pub(super) fn has(&self, board: Arc<str>, player: &Name) -> bool {
        self.scores.get(&(board, player.key())).is_some()
    }

    /// Of the boards whose names start with `prefix`, those where the player has a score.
    pub(super) fn boards_with(&self, player: &Name, prefix: &str) -> impl Iterator<Item = &str> {
        let own = self
            .starting_with(prefix)
            .filter(move |score| score.player == *player);
        own.map(|score| &*score.board)
    }

    /// The scores on every board whose name starts with `prefix`.
    fn starting_with(&self, prefix: &str) -> impl Iterator<Item = &Score> {
        let from_there = self.scores.range((prefix.into(), String::new())..);
        from_there
            .map(|(_, score)| score)
            .take_while(move |score| score.board.starts_with(prefix))
    }

    /// The scores that have changed since the last commit.
    pub(in crate::engine) fn changed(&self) -> impl Iterator<Item = &Score> {
        self.scores
            .edited()
            .filter_map(|(key, _)| self.scores.get(key))
    }

    pub(in crate::engine) fn all(&self) -> impl Iterator<Item = &Score> {
        self.scores.values()
    }

    /// Loads a score that the store kept.
    pub(in crate::engine) fn restore(&mut self, score: Score) {
        let key = (score.board.clone(), score.player.key());
        self.scores.insert(key, score);
    }

    /// Removes all of a player's scores. The store does likewise by itself.
    pub(in crate::engine) fn forget(&mut self, player: &Name) {
        let name = player.key();
        let own = self.scores.keys().filter(|key| key.1 == name);
        for key in own.cloned().collect::<Vec<_>>() {
            self.scores.remove(&key);
        }
    }

    pub(super) fn commit(&mut self) {
        self.scores.commit();
    }

    pub(super) fn roll_back(&mut self) {
        self.scores.roll_back();
    }
}

/// The `top` best, and the asker wherever they come. Equals are listed in the order of `feats`.
fn rows(feats: Vec<(&Name, BestResult)>, top: usize, asker: &Name) -> Vec<Row> {
    let mut order: Vec<_> = feats.iter().map(|(_, feat)| feat.rank()).zip(0..).collect();
    // Only the best are sorted, since there may be very many.
    if order.len() > top {
        order.select_nth_unstable(top);
        order.truncate(top);
    }
    order.sort_unstable();
    let mut shown: Vec<usize> = order.into_iter().map(|(_, index)| index).collect();
    let own = feats.iter().position(|(player, _)| *player == asker);
    shown.extend(own.filter(|own| !shown.contains(own)));
    let row = |index: usize| {
        let (player, feat) = feats[index];
        let better = feats.iter().filter(|(_, other)| other.rank() < feat.rank());
        Row {
            place: better.count() + 1,
            player: player.clone(),
            feat,
        }
    };
    shown.into_iter().map(row).collect()
}

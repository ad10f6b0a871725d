//! What only a Sokoban table does: changing level, and searching away from the engine.

use std::sync::Arc;

use rand::RngExt;

use super::commands::Obeyed;
use super::levels::{Shelf, Source, boards_of};
use super::play::sokoban::Puzzle;
use super::{Asker, Ranking, TableEvent, TableId, TableRefusal, Tables, Told};
use crate::base::{Moment, PlayerId};
use crate::command::PuzzleCommand;
use crate::games::sokoban::{self, Budget, Difficulty, Kind, Level};
use crate::text::Name;

/// Searches that may be running or queued at once. A player has at most one of them.
const MAX_SEARCHES: usize = 128;

/// Who waits for a search, and the table and step that it is for.
#[derive(Debug)]
struct Ticket {
    asker: Asker,
    position: (TableId, u64),
}

#[derive(Debug)]
pub(in crate::engine) struct TableJob(Ticket, Search);

#[derive(Debug)]
pub(in crate::engine) struct TableDone(Ticket, Found);

#[derive(Debug)]
enum Search {
    Hint(Box<sokoban::Game>),
    Level {
        kind: Kind,
        difficulty: Difficulty,
        seed: u64,
    },
}

#[derive(Debug)]
enum Found {
    Hint(sokoban::Hint),
    Level(Source, Box<Level>),
}

impl TableJob {
    pub(in crate::engine) fn run(self) -> TableDone {
        let found = match self.1 {
            Search::Hint(game) => Found::Hint(sokoban::hint(&game, Budget::HINT)),
            Search::Level {
                kind,
                difficulty,
                seed,
            } => {
                let level = sokoban::generate(kind, difficulty, seed);
                Found::Level(Source::Random(difficulty), level.into())
            }
        };
        TableDone(self.0, found)
    }
}

impl Tables {
    pub(super) fn obey_puzzle_command(
        &mut self,
        asker: &Asker,
        command: &PuzzleCommand,
        now: Moment,
    ) -> Obeyed {
        match *command {
            PuzzleCommand::List => self.show(asker, TableEvent::Levels(self.shelves(&asker.name))),
            PuzzleCommand::Restart => self.change_puzzle(asker, Puzzle::restart, now),
            PuzzleCommand::Level(ref choice) => {
                let current = match &self.puzzle_of(asker.player)?.source {
                    Source::Listed(place) => Some(place.collection.clone()),
                    Source::Random(_) => None,
                };
                let chosen = self.levels.find(choice, current.as_deref())?;
                self.change_puzzle(asker, |puzzle| *puzzle = chosen, now)
            }
            PuzzleCommand::Random { kind, difficulty } => self.generate(asker, kind, difficulty),
        }
    }

    /// The next level of the collection, or another generated one like the last.
    pub(super) fn next_level(&mut self, asker: &Asker, now: Moment) -> Obeyed {
        match self.puzzle_of(asker.player)?.source.clone() {
            Source::Listed(place) => {
                let next = self.levels.after(&place)?;
                self.change_puzzle(asker, |puzzle| *puzzle = next, now)
            }
            Source::Random(_) => self.generate(asker, None, None),
        }
    }

    pub(super) fn search_for_hint(&mut self, asker: &Asker) -> Obeyed {
        self.check_room_for_search(asker.player)?;
        let game = self.puzzle_of(asker.player)?.game.clone();
        self.begin_search(asker, Search::Hint(game.into()))
    }

    fn generate(
        &mut self,
        asker: &Asker,
        kind: Option<Kind>,
        difficulty: Option<Difficulty>,
    ) -> Obeyed {
        let puzzle = self.puzzle_of(asker.player)?;
        let kind = kind.unwrap_or(puzzle.game.level().kind());
        let difficulty = difficulty.unwrap_or(match puzzle.source {
            Source::Random(difficulty) => difficulty,
            Source::Listed(_) => Difficulty::Medium,
        });
        self.check_room_for_search(asker.player)?;
        let seed = self.seated_at(asker.player)?.chance.random();
        self.begin_search(
            asker,
            Search::Level {
                kind,
                difficulty,
                seed,
            },
        )
    }

    /// A player who hangs up and comes back may still have a search going.
    fn check_room_for_search(&self, who: PlayerId) -> Result<(), TableRefusal> {
        let is_busy = self.searching.len() >= MAX_SEARCHES || self.searching.contains(&who);
        if is_busy {
            Err(TableRefusal::SolverBusy)
        } else {
            Ok(())
        }
    }

    fn begin_search(&mut self, asker: &Asker, search: Search) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        let ticket = Ticket {
            asker: asker.clone(),
            position: (table.id, table.step),
        };
        self.searching.insert(asker.player);
        self.told.push(Told::Job(TableJob(ticket, search)));
        Ok(())
    }

    pub(super) fn end_search(&mut self, TableDone(ticket, found): TableDone, now: Moment) {
        self.searching.remove(&ticket.asker.player);
        if let Err(refusal) = self.use_result(&ticket, found, now) {
            self.reply(&ticket.asker, Err(refusal));
        }
    }

    fn use_result(
        &mut self,
        Ticket { asker, position }: &Ticket,
        found: Found,
        now: Moment,
    ) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        if (table.id, table.step) != *position {
            return Err(TableRefusal::StaleStep);
        }
        match found {
            Found::Hint(hint) => {
                self.puzzle_of(asker.player)?.game.remember(&hint);
                self.show(asker, TableEvent::PushHint(hint))
            }
            Found::Level(source, level) => self.change_puzzle(
                asker,
                |puzzle| *puzzle = Puzzle::new(source, level.into()),
                now,
            ),
        }
    }

    pub(super) fn change_puzzle(
        &mut self,
        asker: &Asker,
        change: impl FnOnce(&mut Puzzle),
        now: Moment,
    ) -> Obeyed {
        change(self.puzzle_of(asker.player)?);
        self.seated_at(asker.player)?.begin_round();
        self.report_to(asker, TableEvent::RoundStarted, now)
    }

    fn puzzle_of(&mut self, who: PlayerId) -> Result<&mut Puzzle, TableRefusal> {
        self.seated_at(who)?
            .play
            .puzzle_mut()
            .ok_or(TableRefusal::NotAtTable)
    }

    /// The best results on the level at the player's table, if there is one.
    pub(super) fn level_ranking(&mut self, asker: &Asker) -> Option<Ranking> {
        let puzzle = self.table_at_mut(asker.player).ok()?.play.puzzle_mut()?;
        let (board, source) = (puzzle.board()?, puzzle.source.clone());
        self.scores.level_ranking(&board, source, &asker.name)
    }

    /// The collections, with what a player has solved in each.
    pub(in crate::engine) fn shelves(&self, player: &Name) -> Vec<Shelf> {
        let shelf = |collection: &Arc<sokoban::Collection>| {
            let prefix = boards_of(collection.name());
            let number = |board: &str| board.strip_prefix(&prefix)?.split('/').next()?.parse().ok();
            let mut solved: Vec<_> = self
                .scores
                .boards_with(player, &prefix)
                .filter_map(number)
                .collect();
            solved.sort_unstable();
            solved.dedup();
            Shelf {
                name: collection.name().clone(),
                level_count: collection.len(),
                solved,
            }
        };
        self.levels.0.iter().map(shelf).collect()
    }
}

//! Carries out a command, at once or when the dealer and the computers have moved.

use super::play::{Advice, NextRound};
use super::table::Table;
use super::table::TableRequest;
use super::{Asker, Game, Host, Skill, TableEvent, TableOutput, TableRefusal};
use crate::base::PlayerId;
use crate::command::{PuzzleCommand, TableCommand};
use crate::games::Move;

/// A command that is not refused has made its own reply.
pub(super) type Obeyed = Result<(), TableRefusal>;

/// Whether the outcome would depend on how far the dealer and the computers have come.
fn waits_for_computers(command: &TableCommand) -> bool {
    use TableCommand::{Leave, List, Puzzle, Rules};
    !matches!(command, List | Rules(_) | Leave | Puzzle(_))
}

impl Host<'_> {
    /// A `step` must be the table's. A player who ends up at a table gets that as their location.
    pub(in crate::engine) fn command(
        &mut self,
        asker: Asker,
        command: TableCommand,
        step: Option<u64>,
    ) {
        self.take(TableRequest {
            asker,
            command,
            step,
        });
    }

    pub(super) fn take(&mut self, request: TableRequest) {
        let is_paused = self.timers.is_paused();
        if waits_for_computers(&request.command)
            && let Ok(table) = self.seated_at(request.asker.player)
            && table.moves_by_itself()
        {
            if !is_paused {
                return table.held.push_back(request);
            }
            // Only a teacher plays in a pause, and must not wait for a clock that stands still.
            while table.move_by_itself() {}
            let id = table.id;
            self.report(id, TableEvent::ComputerMoved, None);
        }
        if let Err(refusal) = self.obey(&request) {
            self.reply(&request.asker, Err(refusal));
        }
    }

    fn obey(&mut self, request: &TableRequest) -> Obeyed {
        let asker = &request.asker;
        let table_step = self.table_at(asker.player).map(|table| table.step);
        if request
            .step
            .zip(table_step)
            .is_some_and(|(answered, current)| answered != current)
        {
            return Err(TableRefusal::StaleStep);
        }
        match request.command {
            TableCommand::List => self.show(asker, TableEvent::TableList(self.tables.lobby())),
            TableCommand::Scores(game) => self.show_scores(asker, game),
            TableCommand::Rules(game) => self.show(asker, TableEvent::Rules(game)),
            TableCommand::Play(ref wish) => self.play(asker, wish),
            TableCommand::Sit(number) => self.sit(asker, number),
            TableCommand::Watch(number) => self.watch(asker, number),
            TableCommand::Leave => self.get_up(asker),
            TableCommand::Next => self.next_round(asker),
            TableCommand::Computer(skill) => self.add_computer(asker, skill),
            TableCommand::Hint => self.hint(asker),
            TableCommand::Move(ref chosen) => self.make_move(asker, chosen),
            TableCommand::Puzzle(ref command) => self.obey_puzzle_command(asker, command),
            TableCommand::OneMore(ref chosen) => {
                match self.seated_at(asker.player)?.check_next_round() {
                    Ok(()) => self.next_round(asker),
                    Err(_) => self.make_move(asker, chosen),
                }
            }
        }
    }

    /// The scores of one game or of all, and those of the level at the asker's table.
    fn show_scores(&mut self, asker: &Asker, only: Option<Game>) -> Obeyed {
        let scores = &self.tables.scores;
        let mut rankings = scores.rankings(only, &asker.name);
        if let Some(table) = self.table_at(asker.player)
            && only.is_none_or(|game| game == table.game)
            && let Some((board, level)) = table.play.scoreboard()
        {
            rankings.extend(scores.level_ranking(table.game, &board, level, &asker.name));
        }
        self.show(asker, TableEvent::Scores { rankings, only })
    }

    pub(super) fn next_round(&mut self, asker: &Asker) -> Obeyed {
        self.seated_at(asker.player)?.check_next_round()?;
        self.prepare_round(asker, NextRound::Usual)
    }

    fn obey_puzzle_command(&mut self, asker: &Asker, command: &PuzzleCommand) -> Obeyed {
        let next = match *command {
            PuzzleCommand::List => {
                let shelves = self.tables.levels.shelves(&self.tables.scores, &asker.name);
                return self.show(asker, TableEvent::Levels(shelves));
            }
            PuzzleCommand::Restart => NextRound::SameLevel,
            PuzzleCommand::Level(ref choice) => NextRound::Level(choice),
            PuzzleCommand::Random { kind, difficulty } => NextRound::Random(kind, difficulty),
        };
        self.prepare_round(asker, next)
    }

    fn prepare_round(&mut self, asker: &Asker, next: NextRound<'_>) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        match table.play.prepare(next, &mut table.chance.0)? {
            Some(search) => self.begin_search(asker, search),
            None => self.begin_round(asker),
        }
    }

    pub(super) fn begin_round(&mut self, asker: &Asker) -> Obeyed {
        self.seated_at(asker.player)?.begin_round();
        self.report_to(asker, TableEvent::RoundStarted)
    }

    fn add_computer(&mut self, asker: &Asker, skill: Skill) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        if !table.has_free_seat() {
            return Err(TableRefusal::TableFull(table.id));
        }
        table.seat_computer(skill);
        self.report_to(asker, TableEvent::Seated)
    }

    fn hint(&mut self, asker: &Asker) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        table.check_turn(asker.player)?;
        match table.advice()? {
            Advice::Known(hint) => self.show(asker, TableEvent::MoveHint(hint)),
            Advice::TakesSearch(search) => self.begin_search(asker, search),
        }
    }

    fn make_move(&mut self, asker: &Asker, chosen: &Move) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        table.check_turn(asker.player)?;
        table.make(chosen)?;
        if let Some(seat) = table.seat_of_mut(asker.player) {
            seat.lapses = 0;
        }
        self.report_to(asker, TableEvent::MoveMade)
    }

    pub(super) fn seated_at(&mut self, who: PlayerId) -> Result<&mut Table, TableRefusal> {
        let table = self.table_at_mut(who)?;
        table.seat_of(who).ok_or(TableRefusal::OnlyWatching)?;
        Ok(table)
    }

    /// Answers with something that changes nothing.
    pub(super) fn show(&mut self, asker: &Asker, event: TableEvent) -> Obeyed {
        let status = self.view(asker.player).map(TableEvent::TableStatus);
        self.reply(asker, Ok([event].into_iter().chain(status).collect()));
        Ok(())
    }

    pub(super) fn reply(&mut self, asker: &Asker, answer: Result<Vec<TableEvent>, TableRefusal>) {
        let to = asker.session;
        self.outputs.push(TableOutput::Reply { to, answer });
    }
}

//! Carries out a command, at once or when the dealer and the computers have moved.

use super::table::Table;
use super::{Asker, Game, Skill, TableEvent, TableRefusal, Tables, Told};
use crate::base::{Moment, PlayerId};
use crate::command::TableCommand;
use crate::games::Move;

pub(super) struct Request {
    pub(super) asker: Asker,
    pub(super) command: TableCommand,
    pub(super) step: Option<u64>,
}

/// A command that is not refused has made its own reply.
pub(super) type Obeyed = Result<(), TableRefusal>;

/// Whether the outcome would depend on how far the dealer and the computers have come.
fn waits_for_computers(command: &TableCommand) -> bool {
    use TableCommand::{Leave, List, Puzzle, Rules};
    !matches!(command, List | Rules(_) | Leave | Puzzle(_))
}

impl Tables {
    pub(super) fn take(&mut self, request: Request, now: Moment) {
        let who = request.asker.player;
        match self.seated_at(who) {
            Ok(table) if table.moves_by_itself() && waits_for_computers(&request.command) => {
                table.held.push_back(request);
            }
            _ => {
                if let Err(refusal) = self.obey(&request, now) {
                    self.reply(&request.asker, Err(refusal));
                }
            }
        }
    }

    fn obey(
        &mut self,
        Request {
            asker,
            command,
            step,
        }: &Request,
        now: Moment,
    ) -> Obeyed {
        let table_step = self.table_at(asker.player).map(|table| table.step);
        if step
            .zip(table_step)
            .is_some_and(|(answered, current)| answered != current)
        {
            return Err(TableRefusal::StaleStep);
        }
        match *command {
            TableCommand::List => self.show(asker, TableEvent::TableList(self.lobby())),
            TableCommand::Scores(game) => self.show_scores(asker, game),
            TableCommand::Rules(game) => self.show(asker, TableEvent::Rules(game)),
            TableCommand::Play(ref wish) => self.play(asker, wish, now),
            TableCommand::Sit(number) => self.sit(asker, number, now),
            TableCommand::Watch(number) => self.watch(asker, number, now),
            TableCommand::Leave => self.get_up(asker, now),
            TableCommand::Next => self.next_round(asker, now),
            TableCommand::Computer(skill) => self.add_computer(asker, skill, now),
            TableCommand::Hint => self.hint(asker),
            TableCommand::Move(ref chosen) => self.make_move(asker, chosen, now),
            TableCommand::Puzzle(ref command) => self.obey_puzzle_command(asker, command, now),
            TableCommand::OneMore(ref chosen) => {
                match self.seated_at(asker.player)?.check_next_round() {
                    Ok(()) => self.next_round(asker, now),
                    Err(_) => self.make_move(asker, chosen, now),
                }
            }
        }
    }

    fn show_scores(&mut self, asker: &Asker, game: Option<Game>) -> Obeyed {
        let mut rankings = self.scores.rankings(game, &asker.name);
        if game.is_none_or(|game| game == Game::Sokoban) {
            rankings.extend(self.level_ranking(asker));
        }
        self.show(asker, TableEvent::Scores(rankings))
    }

    pub(super) fn next_round(&mut self, asker: &Asker, now: Moment) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        table.check_next_round()?;
        if table.game == Game::Sokoban {
            return self.next_level(asker, now);
        }
        table.begin_round();
        self.report_to(asker, TableEvent::RoundStarted, now)
    }

    fn add_computer(&mut self, asker: &Asker, skill: Skill, now: Moment) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        if !table.has_free_seat() {
            return Err(TableRefusal::TableFull(table.id));
        }
        table.seat_computer(skill);
        self.report_to(asker, TableEvent::Seated, now)
    }

    fn hint(&mut self, asker: &Asker) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        table.check_turn(asker.player)?;
        if table.game == Game::Sokoban {
            return self.search_for_hint(asker);
        }
        let hint = table.hint()?;
        self.show(asker, TableEvent::MoveHint(hint))
    }

    fn make_move(&mut self, asker: &Asker, chosen: &Move, now: Moment) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        table.check_turn(asker.player)?;
        table.make(chosen)?;
        if let Some(seat) = table.seat_of_mut(asker.player) {
            seat.lapses = 0;
        }
        self.report_to(asker, TableEvent::MoveMade, now)
    }

    pub(super) fn seated_at(&mut self, who: PlayerId) -> Result<&mut Table, TableRefusal> {
        let table = self.table_at_mut(who)?;
        table.seat_of(who).ok_or(TableRefusal::OnlyWatching)?;
        Ok(table)
    }

    /// Answers with something that changes nothing.
    pub(super) fn show(&mut self, asker: &Asker, event: TableEvent) -> Obeyed {
        let events = [event]
            .into_iter()
            .chain(self.status(asker.player))
            .collect();
        self.reply(asker, Ok(events));
        Ok(())
    }

    pub(super) fn reply(&mut self, asker: &Asker, answer: Result<Vec<TableEvent>, TableRefusal>) {
        self.told.push(Told::Reply {
            to: asker.session,
            answer,
        });
    }
}

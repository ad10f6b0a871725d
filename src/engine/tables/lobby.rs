//! Comings and goings: finding a table, sitting down, watching and leaving.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::commands::Obeyed;
use super::play::Play;

use super::table::Table;
use super::telling::Occasion;
use super::{
    Asker, Deed, LobbyView, MAX_SPECTATORS, MAX_TABLES, Phase, Report, Role, Sitter, TableEvent,
    TableId, TableRefusal, Tables,
};
use crate::base::{Moment, PlayerId};
use crate::command::Wish;

const MAX_LISTED: usize = 30;

impl Tables {
    pub(in crate::engine) fn lobby(&self) -> LobbyView {
        let scenes = || self.tables.values().map(|table| &table.scene);
        let waiting = scenes().filter(|scene| scene.missing() > 0);
        let others = scenes().filter(|scene| scene.missing() == 0);
        LobbyView {
            tables: waiting.chain(others).take(MAX_LISTED).cloned().collect(),
            table_count: self.tables.len(),
        }
    }

    pub(super) fn play(&mut self, asker: &Asker, wish: &Wish, now: Moment) -> Obeyed {
        if wish.computer.is_some() {
            return self.open(asker, wish, now);
        }
        let fits = |table: &&Table| (table.game, table.size) == (wish.game, wish.size);
        let is_own = |table: &&Table| table.seat_of(asker.player).is_some();
        // Someone who asks for what they already have should not lose a round by it.
        if let Some(table) = self.table_at(asker.player).filter(fits).filter(is_own)
            && !table.has_computer()
        {
            return match table.check_next_round() {
                // For another level the table is kept, and its spectators with it.
                _ if wish.level.number.is_some() || !wish.level.collection.is_empty() => {
                    let chosen = self.levels.find(&wish.level, None)?;
                    self.change_puzzle(asker, |puzzle| *puzzle = chosen, now)
                }
                Ok(()) => self.next_round(asker, now),
                Err(_) => self.sit(asker, None, now),
            };
        }
        let welcomes = |table: &&Table| {
            table.has_free_seat() && table.present().next().is_some() && !is_own(table)
        };
        match self.tables.values().filter(fits).find(welcomes) {
            Some(table) => self.sit(asker, Some(table.id), now),
            None => self.open(asker, wish, now),
        }
    }

    fn open(&mut self, asker: &Asker, wish: &Wish, now: Moment) -> Obeyed {
        let id = self
            .last_id
            .checked_add(1)
            .filter(|_| self.tables.len() < MAX_TABLES);
        let id = id.ok_or(TableRefusal::TooManyTables)?;

        let mut chance = ChaCha8Rng::seed_from_u64(self.seed);
        chance.set_stream(id.into());
        let play = Play::new(wish, &self.levels, &mut chance)?;
        self.last_id = id;
        self.slip_away(asker.player, now);

        let mut table = Table::new(id, wish.game, wish.size, play, chance);
        table.seat_person(asker.player, asker.name.clone());
        if let Some(skill) = wish.computer.filter(|_| wish.game.is_contest()) {
            (1..wish.size).for_each(|_| table.seat_computer(skill));
        }
        self.tables.insert(id, table);
        self.places.insert(asker.player, id);
        self.report_to(asker, TableEvent::Seated, now)
    }

    pub(super) fn sit(&mut self, asker: &Asker, number: Option<TableId>, now: Moment) -> Obeyed {
        let who = asker.player;
        let id = number
            .or(self.table_of(who))
            .ok_or(TableRefusal::NotAtTable)?;
        let table = self.numbered(id)?;
        if table.seat_of(who).is_some() {
            self.reply(asker, Ok(self.look(who)));
            return Ok(());
        }
        if !table.has_free_seat() {
            return Err(TableRefusal::TableFull(id));
        }
        table.spectators.retain(|&(other, _)| other != who);
        self.go_to(id, who, now)?
            .seat_person(who, asker.name.clone());
        self.report_to(asker, TableEvent::Seated, now)
    }

    pub(super) fn watch(&mut self, asker: &Asker, id: TableId, now: Moment) -> Obeyed {
        let who = asker.player;
        let table = self.numbered(id)?;
        if table.seat_of(who).is_some() {
            return Err(TableRefusal::AlreadySeated);
        }
        if table.watchers().any(|other| other == who) {
            self.reply(asker, Ok(self.look(who)));
            return Ok(());
        }
        if table.spectators.len() >= MAX_SPECTATORS {
            return Err(TableRefusal::TooManySpectators);
        }
        let table = self.go_to(id, who, now)?;
        table.spectators.push((who, asker.name.clone()));
        table
            .deeds
            .push(Deed::BeganWatching(Sitter::Person(asker.name.clone())));
        self.report_to(asker, TableEvent::Watching, now)
    }

    fn numbered(&mut self, id: TableId) -> Result<&mut Table, TableRefusal> {
        self.tables
            .get_mut(&id)
            .ok_or(TableRefusal::NoSuchTable(id))
    }

    /// Brings a player to a table, from any other.
    fn go_to(
        &mut self,
        id: TableId,
        who: PlayerId,
        now: Moment,
    ) -> Result<&mut Table, TableRefusal> {
        if self.table_of(who) != Some(id) {
            self.slip_away(who, now);
        }
        self.places.insert(who, id);
        self.numbered(id)
    }

    pub(super) fn get_up(&mut self, asker: &Asker, now: Moment) -> Obeyed {
        let report = self.remove(asker.player, Deed::Left, TableEvent::LeftTable, now);
        let left = TableEvent::LeftTable(report.ok_or(TableRefusal::NotAtTable)?);
        self.reply(asker, Ok(vec![left, TableEvent::Lobby(self.lobby())]));
        Ok(())
    }

    /// Leaves on the way to somewhere else. The player is told only if that ended their round.
    pub(super) fn slip_away(&mut self, who: PlayerId, now: Moment) {
        let report = self.remove(who, Deed::Left, TableEvent::LeftTable, now);
        if let Some(report) = report.filter(|report| report.shows_board) {
            self.tell(vec![who], TableEvent::LeftTable(report));
        }
    }

    /// Takes a player from their table and tells those who stay. Returns the player's own report.
    pub(super) fn remove(
        &mut self,
        who: PlayerId,
        deed: fn(Sitter) -> Deed,
        occasion: Occasion,
        now: Moment,
    ) -> Option<Report> {
        let id = self.places.remove(&who)?;
        let table = self.tables.get_mut(&id)?;
        let you = if let Some(sitter) = table.unseat(who) {
            table.deeds.push(deed(sitter.clone()));
            sitter
        } else {
            let index = table.watchers().position(|other| other == who)?;
            let sitter = Sitter::Person(table.spectators.remove(index).1);
            table.deeds.push(Deed::StoppedWatching(sitter.clone()));
            sitter
        };
        if let Some(request) = table.take_held(who) {
            self.reply(&request.asker, Err(TableRefusal::NotAtTable));
        }
        let mut report = self.report(id, occasion, None, now)?;
        // A hand that was left standing has a result worth seeing. A game given up has none.
        let scene = &report.view.scene;
        report.shows_board &= scene.phase == Phase::Over && !scene.game.is_contest();
        (report.view.role, report.view.you) = (Role::Gone, Some(you));
        self.carry_on(id, now);
        Some(report)
    }

    pub(super) fn change_presence(&mut self, who: PlayerId, away: bool, now: Moment) {
        let Ok(table) = self.table_at_mut(who) else {
            return;
        };
        let id = table.id;
        // The connection that waited for this reply is gone, or has been taken over.
        table.take_held(who);
        let Some(seat) = table.seat_of_mut(who).filter(|seat| seat.away != away) else {
            return self.set_alarm(id, now);
        };
        seat.away = away;
        let sitter = seat.sitter.clone();
        let (deed, occasion): (_, Occasion) = match away {
            true => (Deed::CutOff(sitter), TableEvent::SeatAway),
            false => (Deed::CameBack(sitter), TableEvent::SeatBack),
        };
        table.deeds.push(deed);
        self.report(id, occasion, Some(who), now);
    }
}

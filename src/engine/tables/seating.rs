//! Comings and goings: finding a table, sitting down, watching and leaving.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::commands::Obeyed;
use super::reports::Occasion;
use super::table::Table;
use super::{
    Asker, Host, MAX_SPECTATORS, MAX_TABLES, Phase, Report, Sitter, TableDeed, TableEvent,
    TableRefusal, TableRole, play,
};
use crate::base::PlayerId;
use crate::command::Wish;
use crate::engine::ids::TableId;
use crate::engine::locations::Location;

/// Why a player goes from a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Leaving {
    /// They give up a round that is running.
    OwnDoing,
    /// The round does not count.
    TeachersDoing,
}

impl Host<'_> {
    pub(super) fn play(&mut self, asker: &Asker, wish: &Wish) -> Obeyed {
        if wish.computer.is_some() {
            return self.open(asker, wish);
        }
        let fits = |table: &&Table| (table.game, table.size) == (wish.game, wish.size);
        let is_own = |table: &&Table| table.seat_of(asker.player).is_some();
        // Someone who asks for what they already have should not lose a round by it.
        if let Some(table) = self.table_at(asker.player).filter(fits).filter(is_own)
            && !table.has_computer()
        {
            return match table.check_next_round() {
                // For another level the table is kept, and its spectators with it.
                _ if self.tables.levels.is_asked_for(&wish.level) => {
                    let levels = self.tables.levels.clone();
                    let table = self.seated_at(asker.player)?;
                    table.play = play::new(wish, &levels, &mut table.chance.0)?;
                    self.begin_round(asker)
                }
                Ok(()) => self.next_round(asker),
                Err(_) => self.sit(asker, None),
            };
        }
        let welcomes = |table: &&Table| {
            table.has_free_seat() && table.present().next().is_some() && !is_own(table)
        };
        match self.tables.open.values().filter(fits).find(welcomes) {
            Some(table) => self.sit(asker, Some(table.id)),
            None => self.open(asker, wish),
        }
    }

    fn open(&mut self, asker: &Asker, wish: &Wish) -> Obeyed {
        let has_room = self.tables.open.len() < MAX_TABLES;
        let id = self.tables.last_id.checked_add(1).filter(|_| has_room);
        let id = id.ok_or(TableRefusal::TooManyTables)?;

        let mut chance = ChaCha8Rng::seed_from_u64(self.tables.seed);
        chance.set_stream(id.into());
        let play = play::new(wish, &self.tables.levels, &mut chance)?;
        *self.tables.last_id.edit() = id;
        self.leave(asker.player, Leaving::OwnDoing);

        let mut table = Table::new(id, wish.game, wish.size, play, chance);
        table.seat_person(asker.player, asker.name.clone());
        if let Some(skill) = wish.computer.filter(|_| wish.game.is_contest()) {
            (1..wish.size).for_each(|_| table.seat_computer(skill));
        }
        self.tables.open.insert(id, table);
        self.locations.set(asker.player, Location::Table(id));
        self.report_to(asker, TableEvent::Seated)
    }

    pub(super) fn sit(&mut self, asker: &Asker, number: Option<TableId>) -> Obeyed {
        let who = asker.player;
        let id = number
            .or(self.locations.table_of(who))
            .ok_or(TableRefusal::NotAtTable)?;
        let table = self.numbered(id)?;
        if table.seat_of(who).is_some() {
            return self.show_table(asker);
        }
        if !table.has_free_seat() {
            return Err(TableRefusal::TableFull(id));
        }
        table.spectators.retain(|&(other, _)| other != who);
        self.go_to(id, who)?.seat_person(who, asker.name.clone());
        self.report_to(asker, TableEvent::Seated)
    }

    pub(super) fn watch(&mut self, asker: &Asker, id: TableId) -> Obeyed {
        let who = asker.player;
        let table = self.numbered(id)?;
        if table.seat_of(who).is_some() {
            return Err(TableRefusal::AlreadySeated);
        }
        if table.watchers().any(|other| other == who) {
            return self.show_table(asker);
        }
        if table.spectators.len() >= MAX_SPECTATORS {
            return Err(TableRefusal::TooManySpectators);
        }
        let table = self.go_to(id, who)?;
        table.spectators.push((who, asker.name.clone()));
        let watcher = Sitter::Person(asker.name.clone());
        table.deeds.push(TableDeed::BeganWatching(watcher));
        self.report_to(asker, TableEvent::Watching)
    }

    fn show_table(&mut self, asker: &Asker) -> Obeyed {
        let view = self.view(asker.player).ok_or(TableRefusal::NotAtTable)?;
        self.reply(asker, Ok(vec![TableEvent::Table(view)]));
        Ok(())
    }

    fn numbered(&mut self, id: TableId) -> Result<&mut Table, TableRefusal> {
        self.tables
            .open
            .get_mut(&id)
            .ok_or(TableRefusal::NoSuchTable(id))
    }

    /// Brings a player to a table, from any other.
    fn go_to(&mut self, id: TableId, who: PlayerId) -> Result<&mut Table, TableRefusal> {
        if self.locations.table_of(who) != Some(id) {
            self.leave(who, Leaving::OwnDoing);
        }
        self.locations.set(who, Location::Table(id));
        self.numbered(id)
    }

    pub(super) fn get_up(&mut self, asker: &Asker) -> Obeyed {
        let report = self.remove(asker.player, TableDeed::Left, TableEvent::LeftTable);
        let left = TableEvent::LeftTable(report.ok_or(TableRefusal::NotAtTable)?);
        let lobby = TableEvent::Lobby(self.tables.lobby());
        self.reply(asker, Ok(vec![left, lobby]));
        Ok(())
    }

    /// Takes a player to the lobby from their table, if they are at one, on the way to somewhere
    /// else. They are told only if that ended their round.
    pub(in crate::engine) fn leave(&mut self, who: PlayerId, leaving: Leaving) {
        let is_excused = leaving == Leaving::TeachersDoing
            && self.table_at_mut(who).is_ok_and(|table| table.excuse(who));
        let Some(mut report) = self.remove(who, TableDeed::Left, TableEvent::LeftTable) else {
            return;
        };
        if is_excused {
            (report.deeds, report.shows_board) = ([TableDeed::CalledOff].into(), false);
        }
        if is_excused || report.shows_board {
            self.tell(vec![who], TableEvent::LeftTable(report));
        }
    }

    /// Takes a player from their table and tells those who stay. Returns the player's own report.
    pub(super) fn remove(
        &mut self,
        who: PlayerId,
        deed: fn(Sitter) -> TableDeed,
        occasion: Occasion,
    ) -> Option<Report> {
        let id = self.locations.table_of(who)?;
        self.locations.set(who, Location::Lobby);
        let table = self.tables.open.get_mut(&id)?;
        let you = if let Some(sitter) = table.unseat(who) {
            table.deeds.push(deed(sitter.clone()));
            sitter
        } else {
            let index = table.watchers().position(|other| other == who)?;
            let sitter = Sitter::Person(table.spectators.remove(index).1);
            table.deeds.push(TableDeed::StoppedWatching(sitter.clone()));
            sitter
        };
        if let Some(request) = table.take_held(who) {
            self.reply(&request.asker, Err(TableRefusal::NotAtTable));
        }
        let mut report = self.report(id, occasion, None)?;
        // A hand that was left standing has a result worth seeing. A game given up has none.
        let scene = &report.view.scene;
        report.shows_board &= scene.phase == Phase::Over && !scene.game.is_contest();
        (report.view.role, report.view.you) = (TableRole::Gone, Some(you));
        self.carry_on(id);
        Some(report)
    }

    /// The player's connection ended, or they are back. They keep their seat until they leave.
    pub(in crate::engine) fn set_away(&mut self, who: PlayerId, away: bool) {
        let Ok(table) = self.table_at_mut(who) else {
            return;
        };
        let id = table.id;
        let Some(seat) = table.seat_of_mut(who).filter(|seat| seat.away != away) else {
            return;
        };
        seat.away = away;
        let sitter = seat.sitter.clone();
        let (deed, occasion): (_, Occasion) = match away {
            true => (TableDeed::CutOff(sitter), TableEvent::SeatAway),
            false => (TableDeed::CameBack(sitter), TableEvent::SeatBack),
        };
        table.deeds.push(deed);
        self.report(id, occasion, Some(who));
    }

    /// For a connection that is gone, and so no longer waits for its reply.
    pub(in crate::engine) fn drop_held(&mut self, who: PlayerId) {
        if let Ok(table) = self.table_at_mut(who)
            && table.take_held(who).is_some()
        {
            let id = table.id;
            self.set_timer(id);
        }
    }
}

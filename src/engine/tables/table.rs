//! One table: its seats, and the round that is played at it.

use std::collections::VecDeque;
use std::sync::Arc;

use rand::rngs::ChaCha8Rng;

use super::Asker;
use super::play::{Advice, Play, RoundResult};
use super::{
    Game, Phase, Sitter, Skill, TableDeed, TableRefusal, TableRole, TableScene, TableView,
};
use crate::base::Moment;
use crate::base::PlayerId;
use crate::command::TableCommand;
use crate::engine::ids::TableId;
use crate::games::Move;
use crate::text::Name;

/// When computers play a round out at once, more moves than this are summed up in a sentence.
const MAX_MOVES_TOLD: usize = 8;

#[derive(Clone)]
pub(super) struct Seat {
    pub(super) sitter: Sitter,
    /// None for a computer.
    pub(super) person: Option<PlayerId>,
    /// Their index in the line-up, unless they came after the round began.
    player: Option<usize>,
    pub(super) away: bool,
    /// How many times in a row their time has run out.
    pub(super) lapses: u8,
}

/// A table's own stream of random numbers. The library makes no copies, since that is a danger
/// where the numbers are secret keys. Here a move that is taken back must take its cards back too.
pub(super) struct Chance(pub(super) ChaCha8Rng);

impl Clone for Chance {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

#[derive(Clone)]
pub(super) struct Table {
    pub(super) id: TableId,
    pub(super) game: Game,
    pub(super) size: usize,
    /// In order of arrival.
    pub(super) seats: Vec<Seat>,
    pub(super) spectators: Vec<(PlayerId, Name)>,
    pub(super) step: u64,
    pub(super) clock: MoveClock,
    /// Commands that wait for the dealer and the computers. At most one for each person.
    pub(super) held: VecDeque<TableRequest>,
    /// What has happened since the last report.
    pub(super) deeds: Vec<TableDeed>,
    /// The table as it was last reported.
    pub(super) scene: Arc<TableScene>,
    pub(super) play: Box<dyn Play>,
    pub(super) chance: Chance,
    /// The players of the latest round.
    lineup: Vec<Sitter>,
    /// Rounds begun since someone last sat down. It decides who begins.
    rounds: usize,
    scored: bool,
    /// Those in the line-up for whom the round does not count.
    excused: Vec<usize>,
}

/// Who a table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mover {
    Computer,
    Person(PlayerId),
}

#[derive(Clone, Debug, Default)]
pub(super) struct MoveClock {
    /// Who is being timed, and at which step of the table.
    pub(super) timing: Option<(Mover, u64)>,
    pub(super) since: Moment,
    pub(super) warned: bool,
}

/// A command at a table, which may have to wait for the dealer or a computer.
#[derive(Clone)]
pub(super) struct TableRequest {
    pub(super) asker: Asker,
    pub(super) command: TableCommand,
    pub(super) step: Option<u64>,
}

impl Table {
    pub(super) fn new(
        id: TableId,
        game: Game,
        size: usize,
        play: Box<dyn Play>,
        chance: ChaCha8Rng,
    ) -> Self {
        let scene = TableScene {
            id,
            game,
            size,
            seats: Vec::new(),
            away: Vec::new(),
            latecomers: Vec::new(),
            spectators: 0,
            step: 0,
            lineup: Vec::new(),
            phase: Phase::Gathering,
            winner: None,
            position: play.position(),
        };
        Self {
            id,
            game,
            size,
            seats: Vec::new(),
            spectators: Vec::new(),
            step: 0,
            clock: MoveClock::default(),
            held: VecDeque::new(),
            deeds: Vec::new(),
            scene: Arc::new(scene),
            play,
            chance: Chance(chance),
            lineup: Vec::new(),
            rounds: 0,
            scored: false,
            excused: Vec::new(),
        }
    }

    /// The people who are seated.
    pub(super) fn people(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().filter_map(|seat| seat.person)
    }

    /// Those of them who are connected.
    pub(super) fn present(&self) -> impl Iterator<Item = PlayerId> {
        self.seats
            .iter()
            .filter(|seat| !seat.away)
            .filter_map(|seat| seat.person)
    }

    pub(super) fn watchers(&self) -> impl Iterator<Item = PlayerId> {
        self.spectators.iter().map(|&(who, _)| who)
    }

    pub(super) fn seat_of(&self, who: PlayerId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.person == Some(who))
    }

    pub(super) fn seat_of_mut(&mut self, who: PlayerId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.person == Some(who))
    }

    pub(super) fn has_free_seat(&self) -> bool {
        self.seats.len() < self.size
    }

    pub(super) fn has_computer(&self) -> bool {
        self.seats.iter().any(|seat| seat.person.is_none())
    }

    pub(super) fn seat_person(&mut self, who: PlayerId, name: Name) {
        self.seat(Sitter::Person(name), Some(who));
    }

    pub(super) fn seat_computer(&mut self, skill: Skill) {
        let number = self.seats.len() - self.people().count() + 1;
        self.seat(Sitter::Computer { number, skill }, None);
    }

    fn seat(&mut self, sitter: Sitter, person: Option<PlayerId>) {
        self.deeds.push(TableDeed::Sat(sitter.clone()));
        self.seats.push(Seat {
            sitter,
            person,
            player: None,
            away: false,
            lapses: 0,
        });
        self.rounds = 0;
        let fills_table = self.game.is_contest() && !self.has_free_seat();
        if (fills_table && !self.is_running()) || self.deals_at_once() {
            self.begin_round();
        }
    }

    /// Frees a person's seat, and lets the round go on or end without them.
    pub(super) fn unseat(&mut self, who: PlayerId) -> Option<Sitter> {
        let index = self
            .seats
            .iter()
            .position(|seat| seat.person == Some(who))?;
        let seat = self.seats.remove(index);
        if let Some(player) = self.still_playing(&seat) {
            self.play.withdraw(player);
            self.step += 1;
        }
        Some(seat.sitter)
    }

    /// A seat's index in the line-up, if leaving would take it out of a round.
    fn still_playing(&self, seat: &Seat) -> Option<usize> {
        seat.player
            .filter(|&player| self.is_running() && self.play.is_in(player))
    }

    /// Keeps a running round from counting, before a player is taken away. A contest is called off
    /// for everyone. Returns whether the player was in such a round.
    pub(super) fn excuse(&mut self, who: PlayerId) -> bool {
        let is_open = self.is_running() && !self.is_decided();
        let Some(player) = self
            .seat_of(who)
            .and_then(|it| it.player)
            .filter(|_| is_open)
        else {
            return false;
        };
        self.excused.push(player);
        if self.game.is_contest() {
            // A new round clears the board, and without a line-up it waits for players.
            self.play.begin(&self.lineup, 0, &mut self.chance.0);
            self.lineup.clear();
            self.seats.iter_mut().for_each(|seat| seat.player = None);
            self.deeds.push(TableDeed::CalledOff);
            self.step += 1;
        }
        true
    }

    fn phase(&self) -> Phase {
        if self.lineup.is_empty() {
            Phase::Gathering
        } else {
            self.play.phase()
        }
    }

    fn is_running(&self) -> bool {
        matches!(self.phase(), Phase::Turn(_) | Phase::Dealer)
    }

    /// Spejleæg is decided by the first empty basket, though the others may play on.
    fn is_decided(&self) -> bool {
        self.phase() == Phase::Over || self.play.winner().is_some()
    }

    /// Whether someone waits for cards, and no one is left who would ask for the next round.
    pub(super) fn deals_at_once(&self) -> bool {
        let mut people = self
            .seats
            .iter()
            .filter(|seat| seat.person.is_some())
            .peekable();
        let all_new = people.peek().is_some() && people.all(|seat| seat.player.is_none());
        !self.game.is_contest() && !self.is_running() && all_new
    }

    pub(super) fn check_next_round(&self) -> Result<(), TableRefusal> {
        if self.is_running() && !self.is_decided() {
            Err(TableRefusal::RoundRunning)
        } else if self.game.is_contest() && self.has_free_seat() {
            Err(TableRefusal::SeatsEmpty)
        } else {
            Ok(())
        }
    }

    pub(super) fn begin_round(&mut self) {
        for (player, seat) in self.seats.iter_mut().enumerate() {
            seat.player = Some(player);
        }
        self.lineup = self.sitters().collect();
        let shuffled = self
            .play
            .begin(&self.lineup, self.rounds, &mut self.chance.0);
        self.deeds.push(TableDeed::RoundBegan { shuffled });
        self.rounds += 1;
        self.step += 1;
        self.scored = false;
        self.excused.clear();
    }

    /// The seat whose turn it is.
    pub(super) fn mover(&self) -> Option<&Seat> {
        let Phase::Turn(player) = self.phase() else {
            return None;
        };
        self.seats.iter().find(|seat| seat.player == Some(player))
    }

    pub(super) fn check_turn(&self, who: PlayerId) -> Result<(), TableRefusal> {
        match self.phase() {
            Phase::Gathering => Err(TableRefusal::SeatsEmpty),
            Phase::Over => Err(TableRefusal::RoundOver),
            _ if self.mover().is_some_and(|seat| seat.person == Some(who)) => Ok(()),
            Phase::Turn(_) | Phase::Dealer => Err(TableRefusal::NotYourTurn),
        }
    }

    /// Makes a move for whoever's turn it is.
    pub(super) fn make(&mut self, chosen: &Move) -> Result<(), TableRefusal> {
        let mover = self.mover().map(|seat| seat.sitter.clone());
        let played = self.play.make(chosen, &mut self.chance.0)?;
        self.deeds.push(TableDeed::Played(mover, played));
        self.step += 1;
        Ok(())
    }

    pub(super) fn make_safest_move(&mut self) {
        if let Some(Err(refusal)) = self.play.safest_move().map(|safest| self.make(&safest)) {
            tracing::error!(?refusal, "the safest move was refused");
        }
    }

    pub(super) fn advice(&self) -> Result<Advice, TableRefusal> {
        if self.game.is_contest() && self.people().count() > 1 {
            return Err(TableRefusal::NoMoveHints);
        }
        self.play.advice().ok_or(TableRefusal::RoundOver)
    }

    /// Whether the dealer or a computer is about to move.
    pub(super) fn moves_by_itself(&self) -> bool {
        self.phase() == Phase::Dealer || self.mover().is_some_and(|seat| seat.person.is_none())
    }

    /// Makes one move for the dealer or a computer. Returns whether it was their turn.
    pub(super) fn move_by_itself(&mut self) -> bool {
        if let Some(played) = self.play.dealer_move() {
            self.deeds.push(TableDeed::Played(None, played));
            self.step += 1;
            return true;
        }
        let skill = self.mover().and_then(|seat| seat.sitter.skill());
        let chosen = skill.and_then(|skill| self.play.computer_move(skill, &mut self.chance.0));
        chosen.is_some_and(|chosen| self.make(&chosen).is_ok())
    }

    /// Finishes the round at once if no person is left in it, since no one waits for the suspense.
    pub(super) fn play_out_if_abandoned(&mut self) {
        let mut people = self.seats.iter().filter(|seat| seat.person.is_some());
        if people.any(|seat| seat.player.is_some_and(|player| self.play.is_in(player))) {
            return;
        }
        let told = self.deeds.len();
        while self.move_by_itself() {}
        if self.deeds.len() - told > MAX_MOVES_TOLD {
            self.deeds.truncate(told);
            self.deeds.push(TableDeed::PlayedOut);
        }
    }

    /// How the round went for each person in it. Given once, as soon as it is decided.
    pub(super) fn take_verdicts(&mut self) -> Vec<(Name, RoundResult)> {
        if self.scored || !self.is_decided() {
            return Vec::new();
        }
        self.scored = true;
        let verdict = |(player, sitter): (usize, &Sitter)| match sitter {
            Sitter::Person(name) if !self.excused.contains(&player) => {
                Some((name.clone(), self.play.verdict(player)))
            }
            Sitter::Person(_) | Sitter::Computer { .. } => None,
        };
        self.lineup.iter().enumerate().filter_map(verdict).collect()
    }

    fn sitters(&self) -> impl Iterator<Item = Sitter> {
        self.seats.iter().map(|seat| seat.sitter.clone())
    }

    /// Brings `scene` up to date.
    pub(super) fn refresh(&mut self) {
        let away = self.seats.iter().filter(|seat| seat.away);
        let phase = self.phase();
        let is_late = |seat: &&Seat| seat.player.is_none() && phase != Phase::Gathering;
        let latecomers = self.seats.iter().filter(is_late);
        self.scene = Arc::new(TableScene {
            id: self.id,
            game: self.game,
            size: self.size,
            seats: self.sitters().collect(),
            away: away.map(|seat| seat.sitter.clone()).collect(),
            latecomers: latecomers.map(|seat| seat.sitter.clone()).collect(),
            spectators: self.spectators.len(),
            step: self.step,
            lineup: match phase {
                Phase::Gathering => self.sitters().collect(),
                _ => self.lineup.clone(),
            },
            phase,
            winner: self
                .play
                .winner()
                .and_then(|player| self.lineup.get(player))
                .cloned(),
            position: self.play.position(),
        });
    }

    /// The table for someone who is seated, or else for a spectator.
    pub(super) fn view(&self, who: PlayerId) -> TableView {
        let Some(seat) = self.seat_of(who) else {
            return self.outside_view(TableRole::Watching, None);
        };
        TableView {
            scene: self.scene.clone(),
            you: Some(seat.sitter.clone()),
            role: seat.player.map_or(TableRole::Waiting, TableRole::Playing),
            legal: self
                .check_turn(who)
                .map(|()| self.play.legal())
                .unwrap_or_default(),
            may_start: self.check_next_round().is_ok(),
            stake: (self.still_playing(seat)).and_then(|player| self.play.stake(player)),
        }
    }

    pub(super) fn outside_view(&self, role: TableRole, you: Option<Sitter>) -> TableView {
        TableView {
            scene: self.scene.clone(),
            you,
            role,
            legal: Vec::new(),
            may_start: false,
            stake: None,
        }
    }

    /// A person is timed only while another, who is connected, waits for them.
    pub(super) fn timed_mover(&self) -> Option<Mover> {
        if self.moves_by_itself() {
            return Some(Mover::Computer);
        }
        let mover = self.mover()?.person?;
        let is_waited_for = self.present().any(|other| other != mover);
        is_waited_for.then_some(Mover::Person(mover))
    }

    pub(super) fn has_command_ready(&self) -> bool {
        !self.held.is_empty() && !self.moves_by_itself()
    }

    pub(super) fn take_held(&mut self, who: PlayerId) -> Option<TableRequest> {
        let index = self.held.iter().position(|it| it.asker.player == who)?;
        self.held.remove(index)
    }
}

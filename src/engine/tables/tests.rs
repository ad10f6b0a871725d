//! A crowd that types at random, and what must hold whatever it does.

use std::collections::VecDeque;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::base::Moment;
use crate::command::{Command, Scope, Situation, TableCommand, Venue, parse};
use crate::engine::timers::Timer;
use crate::text::Lang;
use crate::world;

const PLAYERS: u32 = 5;
const MOVES: &[&str] = &[
    "dra", "stanna", "kasta", "passa", "A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3", "n",
    "s", "ö", "v", "ångra",
];
const ORDERS: &[&str] = &[
    "spela blackjack",
    "spela spejlæg",
    "spela spejlæg 3",
    "spela spejlæg 4 dator svår",
    "spela tre_i_rad",
    "spela tre_i_rad dator",
    "spela sokoban lådor",
    "lämna",
    "ny",
    "ny",
    "ny",
    "dator",
    "dator svår",
    "ledtråd",
    "topplista",
];

type Answer = Result<Vec<TableEvent>, TableRefusal>;

fn asker(who: u32) -> Asker {
    Asker {
        player: PlayerId(who),
        name: Name::new(&format!("P{who}")).unwrap(),
        session: SessionId(who.into()),
    }
}

struct Lobby {
    tables: Tables,
    locations: Locations,
    timers: Timers,
    /// Who has sent a line and not yet had its reply.
    unanswered: BTreeSet<u32>,
    last_answer: Option<Answer>,
}

impl Lobby {
    fn new(seed: u64, pace: Duration) -> Self {
        let world = world::read("test", "room Hall\nstart Hall").world.unwrap();
        let config = Config {
            seed,
            pace,
            ..Config::new(world.into())
        };
        Self {
            tables: Tables::new(&config),
            locations: Locations::default(),
            timers: Timers::new(Moment::default()),
            unanswered: BTreeSet::new(),
            last_answer: None,
        }
    }

    fn read(&self, who: u32, line: &str) -> Option<TableCommand> {
        let place = self
            .view(who)
            .map(|view| view.scene.game)
            .map_or(Venue::Lobby, Venue::Table);
        let situation = Situation {
            scope: Scope {
                place,
                ..Scope::default()
            },
            ..Situation::default()
        };
        match parse(line, &situation, Lang::Sv) {
            Command::Table(command) => Some(command),
            _ => None,
        }
    }

    /// The answer, unless it is held back.
    fn send(&mut self, who: u32, line: &str) -> Option<Answer> {
        // A line that is no command here never reaches the tables.
        let Some(command) = self.read(who, line) else {
            return Some(Err(TableRefusal::NotAtTable));
        };
        assert!(self.unanswered.insert(who));
        self.last_answer = None;
        self.run(|host| host.command(asker(who), command, None));
        self.last_answer.take()
    }

    fn outputs_of(&mut self, change: impl FnOnce(&mut Host<'_>)) -> Vec<TableOutput> {
        let mut host = Host::new(&mut self.tables, &mut self.locations, &mut self.timers);
        change(&mut host);
        host.into_outputs()
    }

    fn run(&mut self, change: impl FnOnce(&mut Host<'_>)) {
        let mut queue = VecDeque::from(self.outputs_of(change));
        while let Some(told) = queue.pop_front() {
            match told {
                TableOutput::Reply { to, answer } => {
                    assert!(self.unanswered.remove(&(to.0 as u32)), "a second reply");
                    self.last_answer = Some(answer);
                }
                TableOutput::Event { .. } => {}
                TableOutput::Job(job) => {
                    queue.extend(self.outputs_of(|host| host.end_search(job.run())))
                }
            }
        }
    }

    fn wait(&mut self, span: Duration) {
        let until = self.timers.real_now() + span;
        while let Some(Timer::Table(id)) = self.timers.advance(until) {
            self.run(|host| host.wake(id));
        }
    }

    fn view(&self, who: u32) -> Option<TableView> {
        let who = PlayerId(who);
        self.tables.view(self.locations.table_of(who)?, who)
    }

    fn legal(&self, who: u32) -> Vec<String> {
        let legal = self.view(who).map(|view| view.legal).unwrap_or_default();
        legal.iter().map(|legal| legal.command(Lang::Sv)).collect()
    }

    fn try_move(&mut self, who: u32, line: &str) {
        if !matches!(self.read(who, line), Some(TableCommand::Move(_))) {
            return;
        }
        let is_legal = self.legal(who).iter().any(|legal| legal == line);
        let before = format!("{:?}", self.view(who));
        if let Some(answer) = self.send(who, line) {
            assert_eq!(answer.is_ok(), is_legal, "{line} at {before}");
            assert_eq!(answer.is_ok(), format!("{:?}", self.view(who)) != before);
        }
    }

    fn do_anything(&mut self, chance: &mut ChaCha8Rng) {
        let who = chance.random_range(0..PLAYERS);
        let table = chance.random_range(1..=*self.tables.last_id + 1);
        match chance.random_range(0..40) {
            0 => self.run(|host| host.leave(PlayerId(who), Leaving::OwnDoing)),
            1 => {
                self.unanswered.remove(&who);
                self.run(|host| host.drop_held(PlayerId(who)));
                self.run(|host| host.set_away(PlayerId(who), chance.random()));
            }
            2 => self.wait(Duration::from_secs(70)),
            3..8 => self.wait(Duration::from_secs(3)),
            _ if self.unanswered.contains(&who) => {}
            8 => drop(self.send(who, &format!("sätt_dig {table}"))),
            9 => drop(self.send(who, &format!("titta_på {table}"))),
            10..15 => drop(self.send(who, ORDERS.choose(chance).unwrap())),
            15..25 => self.try_move(who, MOVES.choose(chance).unwrap()),
            _ => self
                .legal(who)
                .choose(chance)
                .into_iter()
                .for_each(|line| self.try_move(who, line)),
        }
    }
}

#[test]
fn legal_is_what_is_accepted_each_line_gets_one_reply_and_no_one_holds_up_another() {
    for seed in 0..60 {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let mut lobby = Lobby::new(seed, Duration::from_secs(seed % 2 * 2));
        for _ in 0..400 {
            lobby.do_anything(&mut chance);
        }
        lobby.wait(Duration::from_secs(3600));
        assert!(lobby.unanswered.is_empty() && !lobby.tables.waits_on_clock());
        for table in lobby.tables.open.values() {
            let mover = table.mover().map(|seat| seat.person.unwrap());
            assert!(
                mover.is_none() || table.present().all(|who| Some(who) == mover),
                "seed {seed}"
            );
        }
        for who in 0..PLAYERS {
            lobby.run(|host| host.leave(PlayerId(who), Leaving::OwnDoing));
        }
        assert!(lobby.tables.open.is_empty() && lobby.timers.next_deadline().is_none());
        assert!((0..PLAYERS).all(|who| lobby.locations.table_of(PlayerId(who)).is_none()));
    }
}

#[test]
fn a_script_plays_the_same_at_any_pace() {
    let outcome = |seed, pace, opening, moves: &[&str]| {
        let mut lobby = Lobby::new(seed, Duration::from_millis(pace));
        let mut accepted = Vec::new();
        for line in [opening].iter().chain(moves.iter().cycle().take(90)) {
            let mut answer = lobby.send(0, line);
            while answer.is_none() {
                assert!(lobby.tables.waits_on_clock());
                lobby.wait(Duration::from_millis(500));
                answer = lobby.last_answer.take();
            }
            accepted.push(answer.unwrap().is_ok());
        }
        lobby.wait(Duration::from_secs(3600));
        (accepted, format!("{:?}", lobby.view(0)))
    };
    for seed in 0..5 {
        for (opening, moves) in [
            ("spela blackjack", &["dra", "stanna", "ny"][..]),
            ("spela spejlæg 3 dator", &["kasta", "passa", "ny"]),
            (
                "spela tre_i_rad dator",
                &["A1", "B1", "C2", "A3", "B3", "ny"],
            ),
        ] {
            assert_eq!(
                outcome(seed, 0, opening, moves),
                outcome(seed, 2000, opening, moves)
            );
        }
    }
}

#[test]
fn a_tables_cards_do_not_depend_on_other_tables() {
    let second_round = |neighbour_plays: bool| {
        let mut lobby = Lobby::new(7, Duration::ZERO);
        lobby.send(0, "spela blackjack");
        lobby.send(1, "spela blackjack dator");
        let position =
            |lobby: &Lobby, who| format!("{:?}", lobby.view(who).unwrap().scene.position);
        assert_ne!(position(&lobby, 0), position(&lobby, 1));
        for who in [1, 0].into_iter().skip((!neighbour_plays).into()) {
            lobby.send(who, "stanna");
            lobby.send(who, "ny");
        }
        position(&lobby, 0)
    };
    assert_eq!(second_round(true), second_round(false));
}

#[test]
fn a_move_that_answers_an_old_step_is_refused() {
    let mut lobby = Lobby::new(0, Duration::ZERO);
    lobby.send(0, "spela tre_i_rad dator");
    let step = lobby.view(0).map(|view| view.scene.step);
    lobby.send(1, "titta_på 1");
    let mut answer = |line| {
        lobby.unanswered.insert(0);
        let command = lobby.read(0, line).unwrap();
        lobby.run(|host| host.command(asker(0), command, step));
        lobby.last_answer.take().unwrap().err()
    };
    assert_eq!(answer("A1"), None);
    assert_eq!(answer("B1"), Some(TableRefusal::StaleStep));
}

#[test]
fn a_pause_stops_the_move_clock() {
    let mut lobby = Lobby::new(0, Duration::ZERO);
    lobby.send(0, "spela tre_i_rad");
    lobby.send(1, "spela tre_i_rad");
    lobby.timers.set_paused(true);
    lobby.wait(MOVE_TIME * 5);
    lobby.timers.set_paused(false);
    lobby.wait(MOVE_TIME - Duration::from_millis(1));
    assert_eq!(lobby.legal(0).len(), 9);
    lobby.wait(Duration::from_millis(1));
    assert_eq!(lobby.legal(1).len(), 8);
}

#[test]
fn tables_and_spectators_are_bounded() {
    let mut lobby = Lobby::new(0, Duration::ZERO);
    let mut crowd = 0..;
    let mut refusal = |line| lobby.send(crowd.next().unwrap(), line).unwrap().err();
    for (line, bound, past_it) in [
        (
            "spela tre_i_rad dator",
            MAX_TABLES,
            TableRefusal::TooManyTables,
        ),
        (
            "titta_på 1",
            MAX_SPECTATORS,
            TableRefusal::TooManySpectators,
        ),
    ] {
        assert!((0..bound).all(|_| refusal(line).is_none()));
        assert_eq!(refusal(line), Some(past_it));
    }
}

#[test]
fn scores_come_out_as_records_and_go_back_in() {
    let mut lobby = Lobby::new(0, Duration::ZERO);
    for (who, line) in [(0, "spela tre_i_rad"), (1, "spela tre_i_rad"), (0, "lämna")] {
        lobby.send(who, line);
    }
    let records = Vec::from_iter(lobby.tables.scores.changed().cloned());
    let summary: Vec<_> = records
        .iter()
        .map(|score| (score.player.as_str(), score.values))
        .collect();
    assert_eq!(summary, [("P0", [0, 0, 1]), ("P1", [1, 0, 1])]);
    lobby.tables.commit();
    assert!(lobby.tables.scores.changed().next().is_none());

    let mut scores = Scores::default();
    records
        .iter()
        .cloned()
        .for_each(|score| scores.restore(score));
    scores.forget(&Name::new("p0").unwrap());
    let (player, feat) = (
        records[1].player.clone(),
        BestResult::Rounds {
            won: 1,
            tied: 0,
            played: 1,
        },
    );
    assert_eq!(
        scores.rankings(None, &player)[0].rows,
        [Row {
            place: 1,
            player,
            feat
        }]
    );
}

#[test]
fn a_search_holds_up_no_one_and_is_void_once_the_level_has_moved_on() {
    let mut lobby = Lobby::new(0, Duration::ZERO);
    lobby.send(0, "spela sokoban lådor 2");
    let mut told = lobby.outputs_of(|host| host.command(asker(0), TableCommand::Hint, None));
    let (Some(TableOutput::Job(job)), None) = (told.pop(), told.pop()) else {
        panic!("no job")
    };

    // The player hangs up, comes back and plays on, while the search is still going.
    assert_eq!(
        lobby.send(0, "ledtråd").unwrap().err(),
        Some(TableRefusal::SolverBusy)
    );
    assert!(lobby.send(0, "ö").unwrap().is_ok());
    lobby.unanswered.insert(0);
    lobby.run(|host| host.end_search(job.run()));
    assert_eq!(
        lobby.last_answer.take().unwrap().err(),
        Some(TableRefusal::StaleStep)
    );
    assert!(lobby.send(0, "ledtråd").unwrap().is_ok());
}

#[test]
fn a_stake_is_what_leaving_would_cost() {
    let stakes = |lines: &[(u32, &str)]| {
        let mut lobby = Lobby::new(0, Duration::ZERO);
        for &(who, line) in lines {
            assert!(lobby.send(who, line).unwrap().is_ok(), "{line}");
        }
        [0, 1].map(|who| lobby.view(who).and_then(|view| view.stake))
    };
    let [duel, cards, level] = [
        "spela tre_i_rad",
        "spela blackjack",
        "spela sokoban lådor 2",
    ];
    assert_eq!(stakes(&[(0, duel)]), [None, None]);
    assert_eq!(stakes(&[(0, duel), (1, duel)]), [Some(Stake::Round); 2]);
    assert_eq!(stakes(&[(0, duel), (1, duel), (1, "lämna")]), [None, None]);
    assert_eq!(stakes(&[(0, cards), (1, cards)]), [Some(Stake::Hand), None]);
    assert_eq!(
        stakes(&[
            (0, cards),
            (1, cards),
            (0, "stanna"),
            (0, "ny"),
            (0, "stanna")
        ]),
        [None, Some(Stake::Hand)]
    );
    assert_eq!(stakes(&[(0, level)]), [None, None]);
    assert_eq!(
        stakes(&[(0, level), (0, "ö"), (1, "titta_på 1")]),
        [Some(Stake::Moves), None]
    );
}

#[test]
fn a_player_goes_on_from_their_own_first_unsolved_level() {
    let mut lobby = Lobby::new(0, Duration::ZERO);
    lobby.send(0, "spela sokoban lådor");
    lobby.send(0, "ö");
    let numbers = |who| {
        let levels = lobby.tables.next_levels(&asker(who).name);
        Vec::from_iter(levels.iter().map(|level| level.number))
    };
    assert_eq!((numbers(0), numbers(1)), (vec![1, 2], vec![1, 1]));
}

#[test]
fn equal_results_share_a_place_also_below_the_top() {
    let mut scores = Scores::default();
    for (who, won) in (0..).zip([9, 7, 7, 5, 3, 3, 3, 1]) {
        scores.restore(Score {
            board: Game::Blackjack.code().into(),
            player: asker(who).name,
            values: [won, 0, 10],
        });
    }
    let places = |who| {
        let rankings = scores.rankings(None, &asker(who).name);
        Vec::from_iter(rankings[0].rows.iter().map(|row| row.place))
    };
    assert_eq!(places(0), [1, 2, 2, 4, 5]);
    assert_eq!(places(6), [1, 2, 2, 4, 5, 5]);
    assert_eq!(places(7), [1, 2, 2, 4, 5, 8]);
}

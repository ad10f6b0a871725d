//! Which houses belong to today's lesson.

use super::{Bench, SessionId, built_in, config, config_of, world};
use crate::command::{Command, Consent, Order, PickedHouse, TeamName};
use crate::engine::{Config, DeskView, Input, Ui};
use crate::text::Lang;

fn won_by_going_north() -> Bench {
    let text = "room Hall\nroom Kök\ndoor N-S open Hall Kök\nstart Hall";
    Bench::new(config_of(world("liten", text)))
}

fn desk(bench: &Bench, teacher: SessionId) -> DeskView {
    let Some(Ui::Player(page)) = bench.engine.ui(teacher, Lang::Sv, true) else {
        panic!("the teacher has no page");
    };
    *page.desk.unwrap()
}

/// Each as "team" or "team:place".
fn houses(bench: &Bench, teacher: SessionId) -> Vec<String> {
    let houses = desk(bench, teacher).lesson.houses.first.into_iter();
    let mut houses = Vec::from_iter(houses.map(|house| {
        let place = house.win.map(|(place, _)| format!(":{place}"));
        let team = house.key.team.as_deref().unwrap_or("shared");
        format!("{team}{}", place.unwrap_or_default())
    }));
    houses.sort();
    houses
}

#[test]
fn winners_keep_their_places_until_the_next_race() {
    let mut bench = won_by_going_north();
    let teacher = bench.teacher();
    let [alva, bo, _] = ["Alva", "Bo", "Cissi"].map(|name| bench.player(name));
    bench.play(teacher, &["dela_in 3"]);
    bench.wait(10);
    bench.play(bo, &["gå N", "börja_om ja", "lag 3"]);
    bench.wait(10);
    bench.play(alva, &["gå N", "sluta"]);
    assert_eq!(houses(&bench, teacher), ["1:2", "2:1", "3"]);

    bench.play(teacher, &["återställ 1 ja"]);
    assert_eq!(houses(&bench, teacher), ["1", "2:1", "3"]);
    bench.play(teacher, &["dela_in 1"]);
    assert_eq!(houses(&bench, teacher), ["1"]);
}

#[test]
fn a_new_race_begins_with_no_old_winner_ahead_and_no_one_stuck() {
    let mut bench = won_by_going_north();
    let teacher = bench.teacher();
    let [alva, bo, _] = ["Alva", "Bo", "Cissi"].map(|name| bench.player(name));
    bench.play(alva, &["lag Röd", "gå N", "sluta"]);
    (0..6).for_each(|_| _ = bench.read(bo, "xyzzy"));
    bench.wait(600);
    bench.play(teacher, &["meddela Nu börjar vi", "dela_in 2"]);
    let report = bench.read(teacher, "översikt");
    assert!(
        !report.contains("hjälp") && !report.contains("inaktiv"),
        "{report}"
    );
    let state = &bench.engine.0;
    assert_eq!(
        state.classroom.recent_announcement(state.timers.real_now()),
        None
    );

    bench.wait(10);
    bench.play(bo, &["gå N"]);
    bench.player("Alva");
    assert_eq!(houses(&bench, teacher), ["1:1", "2", "Röd:1"]);
}

#[test]
fn the_teams_of_an_earlier_lesson_are_left_out() {
    let mut bench = won_by_going_north();
    let teacher = bench.teacher();
    let alva = bench.player("Alva");
    bench.play(alva, &["lag Röd", "gå N", "sluta"]);
    bench.wait(3600);
    assert_eq!(houses(&bench, teacher), ["Röd:1"]);
    bench.wait(3600);
    bench.player("Bo");
    assert_eq!(houses(&bench, teacher), ["shared"]);
}

#[test]
fn a_picked_team_is_not_taken_for_its_namesake_in_another_world() {
    let mut bench = Bench::new(Config {
        other_worlds: vec![built_in("house")],
        ..config("exempel")
    });
    let teacher = bench.teacher();
    let state = &mut bench.engine.0;
    for served in state.catalogue.all() {
        state.houses.found("Röd".into(), served.model().blank());
    }
    let (world, team) = ("house".into(), Some("Röd".into()));
    let order = Order::DeleteTeam {
        team: TeamName::Picked(PickedHouse { world, team }),
        consent: Consent::Given,
    };
    bench.step(Input::Command {
        session: teacher,
        command: Command::Teacher(order),
        step: None,
    });
    let houses = &bench.engine.0.houses;
    let left = houses.teams_named("Röd").map(|it| &**houses.world_name(it));
    assert_eq!(Vec::from_iter(left), ["exempel"]);
}

#[test]
fn the_desk_learns_when_a_win_is_added_or_loses_its_winner() {
    let mut bench = won_by_going_north();
    let (teacher, alva) = (bench.teacher(), bench.player("Alva"));
    let version = |bench: &Bench| desk(bench, teacher).results_version;
    let at_first = version(&bench);
    bench.play(alva, &["visa"]);
    assert_eq!(version(&bench), at_first);
    bench.play(alva, &["gå N"]);
    let after_the_win = version(&bench);
    assert_ne!(after_the_win, at_first);
    bench.play(teacher, &["radera Alva ja"]);
    assert_ne!(version(&bench), after_the_win);
}

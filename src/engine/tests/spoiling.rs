//! What one player does must not spoil it for the rest.

use std::sync::Arc;

use super::{Bench, claim, config};
use crate::base::Secret;
use crate::engine::{Claim, Config, Input, Output, SessionId};
use crate::world;

#[test]
fn taking_everything_sends_a_bystander_the_room_only_a_few_times() {
    let things: String = (0..100)
        .map(|number| format!("thing sak{number} Hall MOVE\n"))
        .collect();
    let world = world::read(
        "full",
        &format!("room Hall\nroom Vind\nstart Hall\n{things}"),
    )
    .world
    .unwrap();
    let mut bench = Bench::new(Config::new(Arc::new(world)));
    let (anna, _) = bench.log_in(claim("Anna"));
    bench.log_in(claim("Bo"));
    bench
        .engine
        .step(bench.engine.input_for(anna, "ta allt"), bench.now);
    let things_seen = |output| match output {
        Output::Event { mut to, .. } => Some(to.pop()?.context?.room?.things.len()),
        _ => None,
    };
    let seen: Vec<_> = bench
        .engine
        .take_outputs()
        .filter_map(things_seen)
        .collect();
    assert_eq!(seen, [99, 98, 97, 96, 95, 94, 93, 92, 0]);
}

#[test]
fn asking_and_hanging_up_over_and_over_leaves_no_work_behind() {
    let mut bench = Bench::new(config("exempel"));
    for number in 0..1000 {
        let (session, token) = (SessionId(number), Some(Secret::new("t")));
        let claim = Box::new(Claim {
            token: token.clone(),
            spare_token: token,
            ..claim("Bo")
        });
        bench
            .engine
            .step(Input::Login { session, claim }, bench.now);
        bench.engine.step(
            bench.engine.input_for(
                session,
                ["byt_lösenord abc", "ledtråd"][number as usize % 2],
            ),
            bench.now,
        );
    }
    let jobs = bench
        .engine
        .take_outputs()
        .filter(|output| matches!(output, Output::Job(_)));
    assert_eq!(jobs.count(), 8);
    assert!(bench.engine.jobs.hashes.start_next().is_none());
}

#[test]
fn deleting_a_player_in_the_middle_of_a_round_fails_no_commit() {
    let mut bench = Bench::new(Config {
        saving: true,
        ..config("exempel")
    });
    let [anna, bo, teacher] = ["Anna", "Bo", "Fröken"].map(|name| bench.log_in(claim(name)).0);
    bench.ask(anna, "spela spejlæg");
    bench.ask(bo, "spela spejlæg");
    bench.ask(teacher, "lärare test");
    let folder = tempfile::tempdir().unwrap();
    let store = super::crowd::store_in(&folder, "exempel");
    store.commit(&bench.engine.take_changes()).unwrap();
    assert_eq!(bench.ask(teacher, "radera Bo ja"), "deleted");
    bench.ask(anna, "lämna");
    store.commit(&bench.engine.take_changes()).unwrap();
    let scorers: Vec<_> = store
        .load()
        .unwrap()
        .scores
        .iter()
        .map(|score| score.player.to_string())
        .collect();
    assert_eq!(scorers, ["Anna"]);
}

#[test]
fn a_token_does_not_bring_back_the_rank_of_a_teacher_who_quit() {
    let mut bench = Bench::new(config("exempel"));
    let token = Some(Secret::new("t"));
    let (teacher, _) = bench.log_in(Claim {
        spare_token: token.clone(),
        ..claim("Fröken")
    });
    bench.ask(teacher, "lärare test");
    bench.ask(teacher, "sluta");
    let (again, _) = bench.log_in(Claim {
        token,
        ..claim("Fröken")
    });
    assert_eq!(bench.ask(again, "översikt"), "not_teacher");
}

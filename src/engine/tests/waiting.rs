//! Replies that wait, for a hint or a delayed guess, hold up no one else.

use super::{Bench, claim, config};
use crate::engine::{Config, Input, Job, Output, SessionId};

/// Sends a line whose reply must wait, and returns the jobs that it started, undone.
fn hold(bench: &mut Bench, session: SessionId, line: &str) -> Vec<Job> {
    let input = bench.engine.input_for(session, line);
    bench.engine.step(input, bench.now);
    let job = |output| match output {
        Output::Job(job) => job,
        other => panic!("{line} led to {other:?}"),
    };
    bench.engine.take_outputs().map(job).collect()
}

#[test]
fn thirty_who_ask_for_hints_delay_no_ones_move_and_are_all_answered() {
    let mut bench = Bench::new(config("exempel"));
    let (anna, _) = bench.log_in(claim("Anna"));
    let class: Vec<_> = (0..30)
        .map(|number| bench.log_in(claim(&format!("Elev{number}"))).0)
        .collect();
    let jobs: Vec<_> = class
        .iter()
        .flat_map(|&pupil| hold(&mut bench, pupil, "ledtråd"))
        .collect();
    assert_eq!(bench.ask(anna, "gå N"), "moved");
    assert!(bench.replies.is_empty());
    for job in jobs {
        bench.step(Input::Finished(job.run([0; 16])));
    }
    let has_a_hint = |pupil| bench.replies[pupil].refusal().is_none();
    assert!(class.iter().all(has_a_hint));
}

#[test]
fn wrong_codes_at_a_lock_are_slowed_for_the_guesser_alone() {
    let text = "room Hall\nroom Valv\ndoor N-S locked Hall Valv\ncode Hall N 1904\nstart Hall";
    let mut bench = Bench::new(Config {
        world: crate::world::read("valv", text).world.unwrap().into(),
        ..config("exempel")
    });
    let [anna, bo] = ["Anna", "Bo"].map(|name| bench.log_in(claim(name)).0);
    (0..3).for_each(|_| assert_eq!(bench.ask(anna, "ange 1111"), "wrong_code"));
    bench.send(anna, "ange 1904");
    assert_eq!(bench.ask(bo, "ange 1111"), "wrong_code");
    assert_eq!(bench.code(anna), None);
    bench.wait(1);
    assert!(bench.replies[&anna].refusal().is_none());
}

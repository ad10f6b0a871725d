//! How much one player can put on the others' screens.

use super::{Bench, claim, config, config_of, world};
use crate::engine::{Claim, Client, Config, Event, GeneralEvent, Input, Output};
use crate::text::Lang;

fn count(codes: &[&str], code: &str) -> usize {
    codes.iter().filter(|it| **it == code).count()
}

#[test]
fn running_to_and_fro_in_one_line_is_summed_up_even_without_limits() {
    let mut bench = Bench::new(Config {
        rate_limits: false,
        ..config("exempel")
    });
    let [anna, bo] = ["Anna", "Bo"].map(|name| bench.player(name));
    bench.heard(bo);
    bench.play(anna, &[&"n, s, ".repeat(10)]);
    bench.ask(bo, "");
    let heard = bench.heard(bo);
    assert_eq!(
        heard,
        [
            "departed",
            "arrived",
            "departed",
            "arrived",
            "departed",
            "summed_up"
        ]
    );
}

#[test]
fn running_to_and_fro_at_the_rate_limit_shows_about_ten_events_a_second() {
    let mut bench = Bench::new(config("exempel"));
    let [anna, bo, cia] = ["Anna", "Bo", "Cia"].map(|name| bench.player(name));
    let run = |bench: &mut Bench, seconds: usize| {
        for turn in 0..50 * seconds {
            bench.play(anna, &[["n", "s"][turn % 2]]);
            bench.wait_millis(20);
        }
    };
    run(&mut bench, 5);
    bench.heard(bo);
    run(&mut bench, 10);
    bench.play(cia, &["ta paraply", "säg hej"]);
    let heard = bench.heard(bo);
    assert!((90..=125).contains(&heard.len()), "{}", heard.len());
    assert!((8..=10).contains(&count(&heard, "summed_up")), "{heard:?}");
    // What a classmate does still gets through.
    assert!(heard.ends_with(&["taken", "speech"]));
}

#[test]
fn a_crowd_that_runs_about_is_one_line_every_few_seconds_in_text_and_on_the_page() {
    let mut bench = Bench::new(config("exempel"));
    let crowd = Vec::from_iter((0..28).map(|it| bench.player(&format!("Elev{it}"))));
    let readers = [("Anna", Client::Text), ("Bo", Client::Browser(Lang::Sv))];
    let readers = readers.map(|(name, client)| {
        bench
            .log_in(Claim {
                client,
                ..claim(name)
            })
            .0
    });
    for turn in 0..60 * 7 {
        let is_back = turn / crowd.len() % 2;
        bench.play(crowd[turn % crowd.len()], &[["n", "s"][is_back]]);
        bench.wait_millis(1000 / 7);
    }
    for reader in readers {
        let mut heard = bench.heard(reader);
        heard.retain(|&code| code != "people_changed");
        assert!(count(&heard, "came_and_went") >= 6, "{heard:?}");
        assert!(heard.len() <= 14, "{heard:?}");
    }
}

#[test]
fn a_new_name_for_each_run_fills_no_screen_either() {
    let mut bench = Bench::new(config("exempel"));
    let bo = bench.player("Bo");
    for number in 0..1200 {
        let runner = bench.player(&format!("Ny{number}"));
        bench.play(runner, &["n, s", "säg hej", "sluta"]);
    }
    bench.wait(1);
    let heard = bench.heard(bo);
    assert_eq!((heard.len(), count(&heard, "speech")), (2001, 1000));
    assert_eq!(heard.last(), Some(&"summed_up"));
}

#[test]
fn what_the_teacher_does_is_never_left_out() {
    let mut bench = Bench::new(config("exempel"));
    let (teacher, bo) = (bench.teacher(), bench.player("Bo"));
    (0..300).for_each(|_| bench.play(teacher, &["n", "s"]));
    assert_eq!(bench.heard(bo).len(), 600);
}

fn full_room() -> Config {
    let things: String = (0..5000)
        .map(|it| format!("thing sak{it} Hall MOVE\n"))
        .collect();
    let text = format!("room Hall\nroom Vind\nstart Hall\n{things}");
    config_of(world("full", &text))
}

#[test]
fn juggling_in_a_full_room_drowns_neither_talk_nor_what_others_do() {
    let mut bench = Bench::new(full_room());
    let [mal, anna, bo] = ["Mal", "Anna", "Bo"].map(|name| bench.player(name));
    bench.wait(60);
    for turn in 0..100 {
        bench.play(mal, &[["ta sak1", "släpp sak1"][turn % 2]]);
        bench.wait_millis(20);
    }
    bench.play(anna, &["viska Bo hej", "ta sak2"]);
    assert!(bench.heard(bo).ends_with(&["whisper", "taken"]));
}

#[test]
fn taking_thousands_of_things_sends_a_bystander_the_room_twice() {
    let mut bench = Bench::new(Config {
        rate_limits: false,
        ..full_room()
    });
    let (anna, _) = bench.log_in(claim("Anna"));
    bench.player("Bo");
    let line = bench
        .engine
        .input_for(anna, &"ta allt, släpp allt, ".repeat(10));
    bench.engine.step(line, bench.now);
    bench
        .engine
        .step(Input::Tick, bench.now + std::time::Duration::from_secs(1));
    let (mut seen, mut own) = (Vec::new(), Vec::new());
    for output in bench.engine.take_outputs() {
        match output {
            Output::Event { event, mut to } => {
                let room = to.pop().unwrap().context.unwrap().room.unwrap();
                let missed = match event {
                    Event::General(GeneralEvent::SummedUp { count, .. }) => count,
                    _ => 0,
                };
                seen.push((room.things.len(), missed));
            }
            Output::Reply { reply, .. } => own = reply.events,
            _ => {}
        }
    }
    assert_eq!(seen, [(4999, 0), (4500, 499)]);
    // `allt` is at most 500 things, and the rest of the line is refused.
    assert_eq!((own.len(), own[500].code()), (501, "one_at_a_time"));
}

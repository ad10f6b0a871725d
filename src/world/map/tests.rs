//! Layouts and charts of small worlds, awkward ones and huge ones.

use std::collections::HashSet;
use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::samples::{grid, tangles, world};
use super::*;
use crate::text::Name;
use crate::world::{OpenState, World};

/// Each room's x, y and floor, in the order of `names`.
fn spots(doors: &str, names: &str) -> Vec<(i32, i32, i32)> {
    let world = world(doors);
    let layout = Layout::new(&world);
    let spot = |name| layout.spot(world.room_named(name).unwrap());
    names
        .split(' ')
        .map(spot)
        .map(|spot| (spot.cell.x, spot.cell.y, spot.floor))
        .collect()
}

fn assert_no_cell_is_shared(world: &World) {
    let layout = Layout::new(world);
    let spots: HashSet<_> = world.room_ids().map(|room| layout.spot(room)).collect();
    assert_eq!(spots.len(), world.room_ids().len());
}

fn assert_every_door_points_true(world: &World) {
    let layout = Layout::new(world);
    for [near, far] in world.door_ids().map(|door| &world[door].sides) {
        let span = layout.spot(far.room).cell - layout.spot(near.room).cell;
        assert_eq!(span.signum(), Cell::towards(near.bearing), "{near:?}");
    }
    assert_no_cell_is_shared(world);
}

fn explored(world: &World, visited: &[&str], here: &str) -> Chart {
    Chart::explored(
        world,
        &Layout::new(world),
        |room| visited.contains(&world[room].noun.name()),
        |_| OpenState::Broken,
        world.room_named(here).unwrap(),
        |_| RoomNow {
            people: vec![Name::new("Bo").unwrap()],
            head_count: 3,
            ..RoomNow::default()
        },
    )
}

fn names(chart: &Chart) -> Vec<&str> {
    chart
        .rooms
        .iter()
        .map(|room| room.name.as_ref().map_or("?", |noun| noun.name()))
        .collect()
}

#[test]
fn north_is_up_in_every_spelling() {
    let cases = [
        (
            "N-S n1-s2 Norr-Söder north-south framåt-bakåt N-tillbaka ut-S norra-södra F-B",
            (0, -1, 0),
        ),
        (
            "Ö-V O-V E-W öst-väst höger-vänster right-left H-V Ö-tillbaka",
            (1, 0, 0),
        ),
        (
            "SV-NÖ sw-ne sydväst-nordost south_west-north_east",
            (-1, 1, 0),
        ),
        (
            "upp-ner up-down U-D upp-ut uppför-nerför U-N upp-tillbaka",
            (0, 0, 1),
        ),
        ("ned-upp", (0, 0, -1)),
        ("nordöstra-sydvästra", (1, -1, 0)),
        ("N-Ö", (-1, -1, 0)),
    ];
    for (pairs, expected) in cases {
        for pair in pairs.split(' ') {
            assert_eq!(
                spots(&format!("{pair} A B"), "A B"),
                [(0, 0, 0), expected],
                "{pair}"
            );
        }
    }
}

#[test]
fn a_second_door_in_a_wall_leads_to_the_same_side() {
    assert_eq!(spots("N1-S A B, N2-S A C", "B C"), [(0, -1, 0), (1, -1, 0)]);
}

#[test]
fn stairs_decide_the_floor_before_odd_words_do() {
    assert_eq!(spots("lucka-hål A B, upp-ner A B", "B"), [(0, 0, 1)]);
}

#[test]
fn a_loop_with_sides_of_different_lengths_is_stretched() {
    assert_every_door_points_true(&world(
        "N-S A B, N-S B C, N-S C D, Ö-V D E, Ö-V A F, N-S F E",
    ));
}

#[test]
fn two_rooms_that_want_one_cell_both_keep_their_directions() {
    assert_every_door_points_true(&world("N-S A B, Ö-V B C, S-N C D, Ö-V A E"));
    assert_every_door_points_true(&world("N-S A B, Ö-V B C, S-N C D, V-Ö D E, V-Ö E F"));
}

#[test]
fn a_loop_that_cannot_close_leaves_its_rooms_side_by_side() {
    assert_eq!(
        spots("Ö-V A B, Ö-V B C, Ö-V C A", "C A B"),
        [(-1, 0, 0), (0, 0, 0), (1, 0, 0)]
    );
}

#[test]
fn a_large_grid_comes_out_as_it_was_written() {
    assert_every_door_points_true(&grid(40));
}

#[test]
fn long_chains_and_crowded_hubs_need_no_deep_stack() {
    for door in [
        "N-S R{last} R{next}",
        "upp-ner R{last} R{next}",
        "d{next}-ut R0 R{next}",
    ] {
        let mut doors = String::new();
        for last in 0..2_000 {
            let door = door.replace("{last}", &last.to_string());
            writeln!(doors, "{}", door.replace("{next}", &(last + 1).to_string())).unwrap();
        }
        let world = world(&doors);
        let small_stack = std::thread::Builder::new().stack_size(64 * 1024);
        small_stack
            .spawn(move || assert_no_cell_is_shared(&world))
            .unwrap()
            .join()
            .unwrap();
    }
}

#[test]
fn an_unvisited_room_gives_away_nothing_but_its_place() {
    let chart = explored(&world("N-hemlig A B, Ö-V B C"), &["A"], "A");
    assert_eq!(names(&chart), ["A", "?"]);
    let [here, beyond] = &chart.rooms[..] else {
        panic!("{chart:?}")
    };
    assert!(here.here && here.start);
    assert_eq!(
        (here.head_count, beyond.head_count, beyond.cell),
        (3, 0, Cell::NORTH)
    );
    assert_eq!(chart.doors.len(), 1);
    assert_eq!(chart.doors[0].state, OpenState::Broken);
    assert_eq!(chart.doors[0].sides[1].direction, None);
}

#[test]
fn explored_rooms_that_no_door_leads_to_are_charted() {
    let chart = explored(&world("N-S A B, N-S C D, N-S E F"), &["A", "C", "F"], "C");
    assert_eq!(names(&chart), ["C", "?", "A", "?", "F", "?"]);
}

#[test]
fn a_huge_house_is_charted_around_the_player() {
    let world = grid(40);
    let (layout, here) = (Layout::new(&world), world.room_named("R20_20").unwrap());
    let chart = Chart::explored(
        &world,
        &layout,
        |_| true,
        |_| OpenState::Open,
        here,
        |_| RoomNow::default(),
    );
    assert!(chart.partial);
    assert_eq!(chart.rooms.len(), 200);
    assert!(
        chart
            .rooms
            .iter()
            .all(|room| (room.cell - layout.spot(here).cell).length() <= 10)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_world_has_one_layout_with_a_cell_for_each_room(doors in tangles()) {
        let world = world(&doors);
        assert_no_cell_is_shared(&world);
        prop_assert_eq!(Layout::new(&world), Layout::new(&world));
    }

    #[test]
    fn rooms_stay_put_as_the_map_grows(doors in tangles(), known in 0..12_usize) {
        let world = world(&doors);
        let layout = Layout::new(&world);
        let whole = Chart::whole(&world, &layout);
        let part = Chart::explored(&world, &layout, |room| room.index() < known, |_| OpenState::Open, world.start, |_| RoomNow::default());
        for room in part.rooms.iter().filter(|room| room.is_explored()) {
            prop_assert!(whole.rooms.iter().any(|it| (&it.name, it.floor, it.cell) == (&room.name, room.floor, room.cell)));
        }
    }
}

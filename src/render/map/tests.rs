//! What `karta` shows, and that no drawing loses a door.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use textwrap::core::display_width;

use super::label::Role;
use super::*;
use crate::render::Viewer;
use crate::text::{Lang, Name};
use crate::world::map::samples::{grid, tangles, world};
use crate::world::map::{Cell, Layout, RoomNow};
use crate::world::{DoorId, World};

const HOUSE: &str =
    "N-S Hall Sovrum, Ö-V Hall Förråd locked, Ö-V Sovrum Kök closed, upp-ner Hall Vind";

/// The map of a player in `here`, while Bo and two others are in the start room.
fn karta(world: &World, unvisited: &[&str], here: &str, viewer: Viewer) -> String {
    let explored = Chart::explored(
        world,
        &Layout::new(world),
        |room| !unvisited.contains(&world[room].noun.name()),
        |door| world[door].state,
        world.room_named(here).unwrap(),
        |room| {
            if room == world.start {
                RoomNow {
                    people: vec![Name::new("Bo").unwrap()],
                    head_count: 3,
                    ..RoomNow::default()
                }
            } else {
                RoomNow::default()
            }
        },
    );
    let mut page = Page::new(viewer);
    chart(&mut page, &explored);
    page.finish()
}

fn terminal(width: u16) -> Viewer {
    Viewer {
        width: Some(width),
        graphics: true,
        colour: true,
        ..Viewer::plain(Lang::Sv)
    }
}

#[test]
fn the_unknown_is_a_question_mark() {
    let map = karta(
        &world(HOUSE),
        &["Förråd", "Vind"],
        "Kök",
        Viewer::plain(Lang::Sv),
    );
    let expected = "\
+------------+     +------+
| Sovrum     +-=---+ Kök  |
|            |     | @ du |
+-----+------+     +------+
      |
+-----+------+
| Hall       |
| START      +-#?
| Bo, 2 till |
| upp: ?     |
+------------+
--- öppen   -=- stängd   -#- låst   ? outforskat   Norr är uppåt.";
    assert_eq!(map, expected, "\n{map}");
}

#[test]
fn a_screen_reader_gets_sentences() {
    let viewer = Viewer {
        spoken: true,
        ..Viewer::plain(Lang::En)
    };
    assert_eq!(
        karta(
            &world("N-S Hall Study, Ö-V Hall Vault locked"),
            &["Vault"],
            "Study",
            viewer
        ),
        "You are here: Study. The door S is open and leads to the Hall.\n\
         Hall. People here: Bo and 2 more. The door N is open and leads to Study. \
         The door Ö is locked and leads to an unexplored room."
    );
}

#[test]
fn a_screen_reader_is_told_whom_there_is_to_talk_to() {
    let text = "room Bro\nstart Bro\nperson troll Bro\nperson Greta Bro\n";
    let world = crate::world::read("prov", text).world.unwrap();
    let now = |_| RoomNow {
        characters: world.thing_ids().collect(),
        ..RoomNow::default()
    };
    let state = |door: DoorId| world[door].state;
    let explored = Chart::explored(&world, world.layout(), |_| true, state, world.start, now);
    let mut page = Page::new(Viewer {
        spoken: true,
        ..Viewer::plain(Lang::Sv)
    });
    chart(&mut page, &explored);
    assert_eq!(
        page.finish(),
        "Du är här: Bro. Att prata med: trollet och Greta."
    );
}

#[test]
fn the_players_own_floor_comes_last() {
    let map = karta(&world(HOUSE), &[], "Vind", Viewer::plain(Lang::Sv));
    assert!(
        map.find("Startvåningen").unwrap() < map.find("1 trappa upp").unwrap(),
        "{map}"
    );
}

#[test]
fn a_wide_house_is_cut_around_the_player_and_the_people_beyond_are_listed() {
    let map = karta(
        &grid(9),
        &[],
        "R7_4",
        Viewer {
            colour: false,
            ..terminal(50)
        },
    );
    assert!(map.lines().all(|line| display_width(line) <= 50), "{map}");
    for wanted in [
        "┤ R6_4",
        "┤ R8_4",
        "@ du",
        "<─",
        "bara rummen närmast dig",
        "R0_0: Bo och 2 till",
    ] {
        assert!(map.contains(wanted), "{wanted}\n{map}");
    }
}

#[test]
fn colour_changes_nothing_but_the_colour() {
    let world = world(HOUSE);
    let coloured = karta(&world, &["Vind"], "Hall", terminal(80));
    assert!(coloured.contains("\x1b[31m#"));
    let mut pieces = coloured.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    let stripped = pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1);
    assert_eq!(
        stripped,
        karta(
            &world,
            &["Vind"],
            "Hall",
            Viewer {
                colour: false,
                ..terminal(80)
            }
        )
    );
}

#[test]
fn wide_and_combining_characters_keep_the_walls_straight() {
    let map = karta(
        &world("Ö-V 図書館 q\u{303}x\u{303}"),
        &[],
        "図書館",
        terminal(80),
    );
    let widths: HashSet<usize> = map.lines().rev().skip(1).map(display_width).collect();
    assert_eq!(widths.len(), 1, "{map}");
}

#[test]
fn a_terminal_too_narrow_for_a_room_gets_sentences() {
    let map = karta(&world(HOUSE), &[], "Hall", terminal(6));
    assert!(map.starts_with("Du är\nhär:"), "{map}");
}

fn is_inside(point: Cell, outline: &plan::Outline) -> bool {
    let (first, last) = (outline.north_west, outline.south_east);
    first.x <= point.x && point.x <= last.x && first.y <= point.y && point.y <= last.y
}

/// Each step of a corridor, as the point that it reaches and the axis that it runs along.
fn steps(points: &[Cell]) -> Vec<(Cell, bool)> {
    let segments = points.windows(2).flat_map(|pair| {
        let (from, span) = (pair[0], pair[1] - pair[0]);
        assert!(span.x == 0 || span.y == 0);
        (1..=span.length()).map(move |step| (from + span.signum().times(step), span.x == 0))
    });
    segments.collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_door_is_drawn_or_written_out_from_both_its_sides(doors in tangles()) {
        let world = world(&doors);
        let whole = Chart::whole(&world, &Layout::new(&world));
        let atlas = Atlas::new(&whole);
        let mut shown = 0;
        for sheet in atlas.sheets(Lang::Sv) {
            let plan = Plan::new(&atlas, &sheet.rooms, &text::medium(LINE_WIDTH), Lang::Sv);
            let drawn = plan.corridors.iter().filter_map(|it| Some([it.from, it.to?])).flatten();
            let lines = plan.rooms.iter().flat_map(|room| &room.lines);
            shown += drawn.filter(|end| end.doorway.names_a_wall()).count()
                + lines.filter(|line| matches!(line.role, Role::Door(..)) && !line.continues).count()
                + plan.footnotes.len();
        }
        prop_assert_eq!(shown, 2 * whole.doors.len());
    }

    #[test]
    fn corridors_keep_out_of_rooms_and_meet_only_at_right_angles(doors in tangles()) {
        let world = world(&doors);
        let whole = Chart::whole(&world, &Layout::new(&world));
        let atlas = Atlas::new(&whole);
        for sheet in atlas.sheets(Lang::Sv) {
            let plan = Plan::new(&atlas, &sheet.rooms, &text::medium(LINE_WIDTH), Lang::Sv);
            let mut taken = HashSet::new();
            for corridor in &plan.corridors {
                for &step in steps(&corridor.points).iter().rev().skip(1) {
                    prop_assert!(taken.insert(step));
                    prop_assert!(!plan.rooms.iter().any(|room| is_inside(step.0, room)));
                }
            }
        }
    }

    #[test]
    fn karta_fits_any_terminal_and_names_no_unvisited_room(doors in tangles(), width in 10..100_u16) {
        let world = world(&doors);
        let here = world[world.start].noun.name();
        let map = karta(&world, &["Rum3", "Rum7"], here, terminal(width));
        prop_assert!(map.lines().all(|line| display_width(line) <= width.into()), "{map}");
        prop_assert!(["Rum3", "Rum7"].iter().all(|&room| room == here || !map.contains(room)));
    }
}

//! A chart with its doors sorted by room, and its division into sheets.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::text::{Lang, tr};
use crate::world::map::{Cell, Chart, ChartRoom};
use crate::world::{Bearing, OpenState};

/// The most columns and rows of rooms on one sheet. It keeps a sprawling floor from becoming a
/// vast and nearly empty picture.
const SHEET_SIDE: i32 = 24;

/// A door as seen from one of its rooms.
#[derive(Clone, Copy)]
pub(super) struct Doorway<'a> {
    /// The door's index in the chart, and which of its sides this is.
    pub(super) id: (usize, usize),
    pub(super) direction: &'a str,
    pub(super) bearing: Option<Bearing>,
    pub(super) state: OpenState,
    /// The index of the room beyond.
    pub(super) to: usize,
}

impl Doorway<'_> {
    /// A door in the north wall says `N` or `norr`, but not `N2`, `NÖ` or `vidare`.
    pub(super) fn names_a_wall(&self) -> bool {
        let is_straight = matches!(
            self.bearing,
            Some(Bearing::Compass(0, _) | Bearing::Compass(_, 0))
        );
        is_straight && self.direction.chars().all(char::is_alphabetic)
    }
}

/// Rooms of one floor that are drawn together.
pub(super) struct Sheet {
    /// None if it is the only sheet.
    pub(super) heading: Option<String>,
    pub(super) rooms: Vec<usize>,
}

pub(super) struct Atlas<'a> {
    pub(super) chart: &'a Chart,
    doorways: Vec<Vec<Doorway<'a>>>,
}

impl<'a> Atlas<'a> {
    pub(super) fn new(chart: &'a Chart) -> Self {
        let mut doorways = vec![Vec::new(); chart.rooms.len()];
        for (number, door) in chart.doors.iter().enumerate() {
            for (side, near) in door.sides.iter().enumerate() {
                let Some(direction) = near.direction.as_deref() else {
                    continue;
                };
                doorways[near.room].push(Doorway {
                    id: (number, side),
                    direction,
                    bearing: near.bearing,
                    state: door.state,
                    to: door.sides[1 - side].room,
                });
            }
        }
        Self { chart, doorways }
    }

    pub(super) fn room(&self, room: usize) -> &'a ChartRoom {
        &self.chart.rooms[room]
    }

    pub(super) fn name(&self, room: usize) -> &'a str {
        self.room(room)
            .name
            .as_ref()
            .map_or("?", |noun| noun.name())
    }

    pub(super) fn doorways(&self, room: usize) -> &[Doorway<'a>] {
        &self.doorways[room]
    }

    pub(super) fn explored(&self) -> impl Iterator<Item = usize> {
        (0..self.chart.rooms.len()).filter(|&room| self.room(room).is_explored())
    }

    /// The explored rooms of each floor, from the top down.
    pub(super) fn floors(&self) -> Vec<(i32, Vec<usize>)> {
        let floors = group(self.explored(), |room| Reverse(self.room(room).floor));
        floors
            .into_iter()
            .map(|(Reverse(floor), rooms)| (floor, rooms))
            .collect()
    }

    /// Sheets that together show every explored room once.
    pub(super) fn sheets(&self, lang: Lang) -> Vec<Sheet> {
        let mut sheets = Vec::new();
        for (floor, rooms) in self.floors() {
            let grid = self.grid(&rooms);
            let parts = group(rooms.into_iter(), |room| {
                let place = grid.place(self.room(room).cell);
                (place.y / SHEET_SIDE, place.x / SHEET_SIDE)
            });
            let is_split = parts.len() > 1;
            for ((row, column), rooms) in parts {
                let (mut heading, row, column) = (floor_name(floor, lang), row + 1, column + 1);
                if is_split {
                    heading += &tr!(lang, ", blad {row}:{column}", ", sheet {row}:{column}");
                }
                sheets.push(Sheet {
                    heading: Some(heading),
                    rooms,
                });
            }
        }
        if let [only] = sheets.as_mut_slice() {
            only.heading = None;
        }
        sheets
    }

    pub(super) fn grid(&self, rooms: &[usize]) -> Grid {
        let occupied = |coordinate: fn(Cell) -> i32| {
            let mut all: Vec<i32> = rooms
                .iter()
                .map(|&room| coordinate(self.room(room).cell))
                .collect();
            all.sort_unstable();
            all.dedup();
            all
        };
        Grid {
            columns: occupied(|cell| cell.x),
            rows: occupied(|cell| cell.y),
        }
    }
}

/// The columns and rows that some rooms lie in, without the empty ones between.
pub(super) struct Grid {
    columns: Vec<i32>,
    rows: Vec<i32>,
}

impl Grid {
    pub(super) fn size(&self) -> Cell {
        Cell::new(self.columns.len() as i32, self.rows.len() as i32)
    }

    /// The column and row of a cell, counted from 0.
    pub(super) fn place(&self, cell: Cell) -> Cell {
        let rank = |all: &[i32], value| all.partition_point(|&other| other < value) as i32;
        Cell::new(rank(&self.columns, cell.x), rank(&self.rows, cell.y))
    }
}

fn group<K: Ord>(
    rooms: impl Iterator<Item = usize>,
    key: impl Fn(usize) -> K,
) -> BTreeMap<K, Vec<usize>> {
    let mut groups: BTreeMap<K, Vec<usize>> = BTreeMap::new();
    for room in rooms {
        groups.entry(key(room)).or_default().push(room);
    }
    groups
}

pub(super) fn floor_name(floor: i32, lang: Lang) -> String {
    match floor {
        0 => tr!(lang, "Startvåningen", "The start floor"),
        1 => tr!(lang, "1 trappa upp", "1 floor up"),
        -1 => tr!(lang, "1 trappa ner", "1 floor down"),
        2.. => tr!(lang, "{floor} trappor upp", "{floor} floors up"),
        _ => tr!(lang, "{} trappor ner", "{} floors down", -floor),
    }
}

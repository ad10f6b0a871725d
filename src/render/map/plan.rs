//! The floor plan of one sheet, measured out in characters or in pixels.

use std::collections::{HashMap, HashSet};

use super::atlas::{Atlas, Doorway};
use super::axis::{Axis, Spacing};
use super::label::{self, Line};
use super::route::{Lattice, Mouth};
use crate::text::Lang;
use crate::world::OpenState;
use crate::world::map::Cell;

/// The most doors that are written out inside one room. The rest are listed under the sheet.
const MAX_WRITTEN: usize = 8;

/// What differs between a plan in text and one in a picture.
pub(super) struct Medium {
    pub(super) across: Spacing,
    pub(super) down: Spacing,
    /// The width and height, from wall to wall, that a room needs for its lines.
    pub(super) room_size: fn(&[Line]) -> Cell,
    /// How many columns of text a line in a room may take.
    pub(super) line_width: usize,
    /// What is written before a character's name.
    pub(super) character_sign: &'static str,
    /// Whether a direction is clear from a door that is drawn, or must be written out too.
    pub(super) shows: fn(&Doorway) -> bool,
}

pub(super) struct Plan<'a> {
    /// The furthest point of anything drawn. The nearest is (0, 0).
    pub(super) extent: Cell,
    pub(super) rooms: Vec<Outline>,
    pub(super) corridors: Vec<Corridor<'a>>,
    /// Doors for which there was no space, a sentence each.
    pub(super) footnotes: Vec<String>,
}

pub(super) struct Outline {
    pub(super) room: usize,
    pub(super) north_west: Cell,
    pub(super) south_east: Cell,
    pub(super) lines: Vec<Line>,
}

pub(super) struct Corridor<'a> {
    /// Its two ends, with its corners between them.
    pub(super) points: Vec<Cell>,
    pub(super) from: End<'a>,
    /// None for a stub, which leads into the unknown or off the sheet.
    pub(super) to: Option<End<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct End<'a> {
    pub(super) doorway: Doorway<'a>,
    /// The way out through the wall.
    pub(super) outwards: Cell,
}

impl Corridor<'_> {
    pub(super) fn state(&self) -> OpenState {
        self.from.doorway.state
    }

    /// Each point, with the way out through the wall that it lies in, or zero.
    fn points_in_walls(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.points
            .iter()
            .enumerate()
            .map(|(index, &point)| match self.to {
                _ if index == 0 => (point, self.from.outwards),
                Some(end) if index + 1 == self.points.len() => (point, end.outwards),
                _ => (point, Cell::ZERO),
            })
    }

    /// Turns nodes of the lattice into points of the drawing.
    fn measure(&mut self, across: &Axis, down: &Axis) {
        let measure = |(node, wall): (Cell, Cell)| {
            Cell::new(across.at(node.x, wall.x), down.at(node.y, wall.y))
        };
        self.points = self.points_in_walls().map(measure).collect();
    }
}

/// Each room of a sheet, with its column and row.
type Places = Vec<(usize, Cell)>;

impl<'a> Plan<'a> {
    pub(super) fn new(atlas: &Atlas<'a>, rooms: &[usize], medium: &Medium, lang: Lang) -> Self {
        let grid = atlas.grid(rooms);
        let place = |&room: &usize| (room, grid.place(atlas.room(room).cell));
        let mut places: Places = rooms.iter().map(place).collect();
        // A chart lists the nearest rooms first, but corridors should not move as the player does.
        places.sort_by_key(|&(_, place)| (place.y, place.x));
        let mut corridors = lay_corridors(atlas, &places, grid.size());
        let (labels, footnotes) = write_labels(atlas, &places, &corridors, medium, lang);

        let axis = |spacing, along: Cell| {
            let rooms = places.iter().zip(&labels);
            let needs = rooms
                .map(|(&(_, at), lines)| (at.dot(along), (medium.room_size)(lines).dot(along)));
            let nodes = corridors.iter().flat_map(Corridor::points_in_walls);
            let used = nodes
                .filter(|(_, wall)| wall.dot(along) == 0)
                .map(|(node, _)| node.dot(along));
            Axis::new(spacing, grid.size().dot(along), needs, &used.collect())
        };
        let (across, down) = (
            axis(&medium.across, Cell::EAST),
            axis(&medium.down, Cell::SOUTH),
        );
        for corridor in &mut corridors {
            corridor.measure(&across, &down);
        }
        let outlines = places.into_iter().zip(labels).map(|((room, at), lines)| {
            let ([west, east], [north, south]) =
                (across.walls[at.x as usize], down.walls[at.y as usize]);
            Outline {
                room,
                north_west: Cell::new(west, north),
                south_east: Cell::new(east, south),
                lines,
            }
        });
        Self {
            extent: Cell::new(across.extent, down.extent),
            rooms: outlines.collect(),
            corridors,
            footnotes,
        }
    }
}

fn lay_corridors<'a>(atlas: &Atlas<'a>, places: &Places, size: Cell) -> Vec<Corridor<'a>> {
    let on_sheet: HashMap<usize, Cell> = places.iter().copied().collect();
    let mut ends = HashMap::new();
    let mut wanted = Vec::new();
    for &(room, place) in places {
        for &doorway in atlas.doorways(room) {
            let near = (
                doorway,
                Mouth {
                    room: place,
                    facing: Cell::towards(doorway.bearing),
                },
            );
            if on_sheet.contains_key(&doorway.to) {
                // The second side to be found completes the door.
                wanted.extend(
                    ends.insert(doorway.id.0, near)
                        .map(|first| (first, Some(near))),
                );
            } else if near.1.facing.length() == 1
                && atlas.room(doorway.to).floor == atlas.room(room).floor
            {
                wanted.push((near, None));
            }
        }
    }
    // Straight and short corridors go first, and the others find their way around them.
    wanted.sort_by_key(|&((_, near), far)| {
        let span = far.map_or(near.facing, |(_, far)| far.room - near.room);
        let is_straight = near.facing.length() == 1 && span.signum() == near.facing;
        (!is_straight, near.facing == Cell::ZERO, span.length())
    });
    let mut lattice = Lattice::new(size, places.iter().map(|&(_, place)| place));
    let lay = |((doorway, near), far): ((Doorway<'a>, Mouth), Option<(Doorway<'a>, Mouth)>)| {
        let points = match far {
            Some((_, far)) => lattice.corridor(near, far)?,
            None => lattice.stub(near)?,
        };
        let ([first, second], [next_to_last, last]) =
            (*points.first_chunk()?, *points.last_chunk()?);
        Some(Corridor {
            from: End {
                doorway,
                outwards: (second - first).signum(),
            },
            to: far.map(|(doorway, _)| End {
                doorway,
                outwards: (next_to_last - last).signum(),
            }),
            points,
        })
    };
    wanted.into_iter().filter_map(lay).collect()
}

/// The lines of each room, and the footnotes. Every door that the drawing does not explain is in one of them.
fn write_labels(
    atlas: &Atlas,
    places: &Places,
    corridors: &[Corridor],
    medium: &Medium,
    lang: Lang,
) -> (Vec<Vec<Line>>, Vec<String>) {
    let explained: HashSet<(usize, usize)> = corridors
        .iter()
        .filter(|corridor| {
            corridor.to.is_some() || !atlas.room(corridor.from.doorway.to).is_explored()
        })
        .flat_map(|corridor| [Some(corridor.from), corridor.to])
        .flatten()
        .filter(|end| (medium.shows)(&end.doorway))
        .map(|end| end.doorway.id)
        .collect();
    let mut footnotes = Vec::new();
    let label = |&(room, _): &(usize, Cell)| {
        let doorways = atlas.doorways(room).iter();
        let written: Vec<_> = doorways
            .filter(|doorway| !explained.contains(&doorway.id))
            .copied()
            .collect();
        let (inside, below) = written.split_at(written.len().min(MAX_WRITTEN));
        footnotes.extend(below.iter().map(|doorway| {
            format!(
                "{}, {}",
                label::shorten(atlas.name(room)),
                label::door(atlas, doorway, lang)
            )
        }));
        label::room(
            atlas,
            room,
            inside,
            medium.line_width,
            medium.character_sign,
            lang,
        )
    };
    (places.iter().map(label).collect(), footnotes)
}

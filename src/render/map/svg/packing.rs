//! Arranges the sheets of a poster so that they come out as large as possible on a wide screen.

use std::cmp::Reverse;

use crate::world::map::Cell;

const GAP: i32 = 64;
/// Tucking sheets in between each other takes too long for more than this.
const MAX_TUCKED: usize = 10;
/// How many widths are tried, each an eighth more than the last.
const TRIES: usize = 48;

/// The north-west corner of each sheet, and the size of them all.
pub(super) fn pack(sizes: &[Cell]) -> (Vec<Cell>, Cell) {
    let widest = sizes.iter().map(|size| size.x).max().unwrap_or(0);
    let widths = std::iter::successors(Some(widest), |&width| width.checked_add(width / 8 + 1));
    let place = if sizes.len() <= MAX_TUCKED {
        tucked
    } else {
        in_rows
    };
    let choices = widths.take(TRIES).map(|width| {
        let corners = place(sizes, width);
        let ends = corners
            .iter()
            .zip(sizes)
            .map(|(&corner, &size)| corner + size);
        let size = ends.fold(Cell::ZERO, |all, end| {
            Cell::new(all.x.max(end.x), all.y.max(end.y))
        });
        (corners, size)
    });
    choices
        .min_by_key(|(_, size)| (size.x / 16).max(size.y / 9))
        .unwrap_or_default()
}

/// The tallest first, and each as high up as there is space for it.
fn tucked(sizes: &[Cell], width: i32) -> Vec<Cell> {
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&sheet| Reverse(sizes[sheet].y));
    let mut corners = vec![Cell::ZERO; sizes.len()];
    let mut placed: Vec<[Cell; 2]> = Vec::new();
    for sheet in order {
        let room = sizes[sheet] + Cell::new(GAP, GAP);
        let lefts = placed.iter().map(|[_, end]| end.x).chain([0]);
        let places = lefts.filter(|x| x + sizes[sheet].x <= width).map(|x| {
            let above = placed
                .iter()
                .filter(|[start, end]| start.x < x + room.x && x < end.x);
            Cell::new(x, above.map(|[_, end]| end.y).max().unwrap_or(0))
        });
        let corner = places
            .min_by_key(|place| (place.y, place.x))
            .unwrap_or_default();
        placed.push([corner, corner + room]);
        corners[sheet] = corner;
    }
    corners
}

fn in_rows(sizes: &[Cell], width: i32) -> Vec<Cell> {
    let (mut next, mut bottom) = (Cell::ZERO, 0);
    let corners = sizes.iter().map(|size| {
        if next.x + size.x > width {
            next = Cell::new(0, bottom + GAP);
        }
        let corner = next;
        bottom = bottom.max(corner.y + size.y);
        next.x += size.x + GAP;
        corner
    });
    corners.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sheets_never_overlap_and_stay_on_the_poster() {
        for count in 1..=MAX_TUCKED as i32 + 4 {
            let size = |n| Cell::new(170 + n * 431 % 900, 116 + n * 277 % 700);
            let sizes: Vec<Cell> = (0..count).map(size).collect();
            let (corners, all) = pack(&sizes);
            let spans: Vec<_> = corners
                .iter()
                .zip(&sizes)
                .map(|(&at, &size)| (at, at + size))
                .collect();
            for (index, (start, end)) in spans.iter().enumerate() {
                assert!(end.x <= all.x && end.y <= all.y);
                for (other, its_end) in &spans[..index] {
                    assert!(
                        end.x < other.x
                            || its_end.x < start.x
                            || end.y < other.y
                            || its_end.y < start.y
                    );
                }
            }
        }
    }
}

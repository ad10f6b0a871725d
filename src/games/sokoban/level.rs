//! A level: its walls and targets, and where the boxes and the player start.

use super::grid::{Direction, Grid, Point, Shape, Square};

/// What it takes to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelKind {
    /// The player must reach the goal square. The boxes are only in the way.
    Goal,
    /// Every box must stand on a target.
    Boxes,
}

impl LevelKind {
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Boxes => "boxes",
        }
    }
}

/// The part of a square that never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Wall,
    Floor,
    Target,
    Goal,
}

impl Ground {
    pub(super) fn takes_box(self) -> bool {
        matches!(self, Self::Floor | Self::Target)
    }
}

/// What is seen on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Wall,
    Floor,
    Target,
    Goal,
    Box,
    BoxOnTarget,
    Player,
    PlayerOnTarget,
    PlayerOnGoal,
}

impl Tile {
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => ' ',
            Self::Target => '.',
            Self::Goal => 'G',
            Self::Box => '$',
            Self::BoxOnTarget => '*',
            Self::Player | Self::PlayerOnGoal => '@',
            Self::PlayerOnTarget => '+',
        }
    }

    pub(super) fn ground(self) -> Ground {
        match self {
            Self::Wall => Ground::Wall,
            Self::Floor | Self::Box | Self::Player => Ground::Floor,
            Self::Target | Self::BoxOnTarget | Self::PlayerOnTarget => Ground::Target,
            Self::Goal | Self::PlayerOnGoal => Ground::Goal,
        }
    }

    pub(super) fn has_box(self) -> bool {
        matches!(self, Self::Box | Self::BoxOnTarget)
    }

    pub(super) fn has_player(self) -> bool {
        matches!(
            self,
            Self::Player | Self::PlayerOnTarget | Self::PlayerOnGoal
        )
    }
}

/// Where the things that move are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) player: Square,
    /// In reading order, so that equal positions compare equal.
    pub(super) boxes: Vec<Square>,
}

impl Position {
    /// Moves the box on `from`, if there is one, and keeps the boxes in order.
    pub(super) fn move_box(&mut self, from: Square, to: Square) {
        if let Ok(index) = self.boxes.binary_search(&from) {
            self.boxes.remove(index);
            let index = self.boxes.partition_point(|&square| square < to);
            self.boxes.insert(index, to);
        }
    }

    pub(super) fn apply(&mut self, shape: Shape, Push { from, direction }: Push) {
        self.move_box(from, shape.next(from, direction));
        self.player = from;
    }
}

/// The box on a square is pushed one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Push {
    pub(super) from: Square,
    pub(super) direction: Direction,
}

impl Push {
    /// Each box in each direction, possible or not.
    pub(super) fn all(boxes: &[Square]) -> impl Iterator<Item = Self> {
        let each_way = |&from| Direction::ALL.map(|direction| Self { from, direction });
        boxes.iter().flat_map(each_way)
    }
}

/// A level with one player, and either one goal or as many targets as boxes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub(super) kind: LevelKind,
    pub(super) title: String,
    pub(super) shape: Shape,
    /// The frame is wall.
    pub(super) ground: Grid<Ground>,
    pub(super) start: Position,
}

impl Level {
    /// Lays out rows of tiles. What is missing from the shape is floor, and what is beyond it is cut.
    pub(super) fn from_tiles(kind: LevelKind, shape: Shape, rows: &[Vec<Tile>]) -> Self {
        let mut ground = Grid::new(shape, Ground::Wall);
        let mut start = Position {
            player: shape.square(Point { x: 0, y: 0 }),
            boxes: Vec::new(),
        };
        for y in 0..shape.height {
            for (x, square) in shape.row(y).enumerate() {
                let tile = rows.get(y).and_then(|row| row.get(x));
                let tile = tile.copied().unwrap_or(Tile::Floor);
                ground[square] = tile.ground();
                if tile.has_box() {
                    start.boxes.push(square);
                } else if tile.has_player() {
                    start.player = square;
                }
            }
        }
        Self {
            kind,
            title: String::new(),
            shape,
            ground,
            start,
        }
    }

    pub(crate) fn kind(&self) -> LevelKind {
        self.kind
    }

    /// Empty if the file gave none.
    pub(crate) fn title(&self) -> &str {
        &self.title
    }

    pub(crate) fn width(&self) -> usize {
        self.shape.width
    }

    pub(crate) fn height(&self) -> usize {
        self.shape.height
    }

    pub(crate) fn box_count(&self) -> usize {
        self.start.boxes.len()
    }

    /// The starting position, in rows of equal length.
    pub(crate) fn rows(&self) -> Vec<String> {
        symbols(&self.tiles(&self.start))
    }

    /// The level in the file format of its kind, without a title or a last line end.
    pub(crate) fn to_file(&self) -> String {
        let rows = self.rows();
        match self.kind {
            LevelKind::Goal => format!("{}\n{}\n{}", self.width(), self.height(), rows.join("\n")),
            LevelKind::Boxes => {
                let trimmed: Vec<_> = rows.iter().map(|row| row.trim_end()).collect();
                trimmed.join("\n")
            }
        }
    }

    pub(super) fn squares_of(&self, ground: Ground) -> impl Iterator<Item = Square> {
        self.shape
            .squares()
            .filter(move |&square| self.ground[square] == ground)
    }

    pub(super) fn tiles(&self, position: &Position) -> Vec<Vec<Tile>> {
        let boxes = Grid::marking(self.shape, &position.boxes);
        let tile = |square| match (self.ground[square], square == position.player) {
            (Ground::Wall, _) => Tile::Wall,
            (Ground::Floor, true) => Tile::Player,
            (Ground::Target, true) => Tile::PlayerOnTarget,
            (Ground::Goal, true) => Tile::PlayerOnGoal,
            (Ground::Floor, false) if boxes[square] => Tile::Box,
            (Ground::Target, false) if boxes[square] => Tile::BoxOnTarget,
            (Ground::Floor, false) => Tile::Floor,
            (Ground::Target, false) => Tile::Target,
            (Ground::Goal, false) => Tile::Goal,
        };
        (0..self.height())
            .map(|y| self.shape.row(y).map(tile).collect())
            .collect()
    }
}

pub(super) fn symbols(tiles: &[Vec<Tile>]) -> Vec<String> {
    tiles
        .iter()
        .map(|row| row.iter().map(|tile| tile.symbol()).collect())
        .collect()
}

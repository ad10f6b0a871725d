//! The search for box levels.
//!
//! One side pushes boxes from the start, and the other pulls them from the targets. They share one
//! tree, and the level is solved when they meet. A side drops a position only when it is proved
//! useless, so if either runs out of positions, there is no solution.

use std::rc::Rc;

use super::super::grid::Square;
use super::super::level::Position;
use super::agenda::{Agenda, Order, Outlook};
use super::board::{Board, Cell, Layout, Region};
use super::budget::{Meter, Spent};
use super::corral::{Corrals, View};
use super::distances::Distances;
use super::freeze::{self, TargetDistances};
use super::matching::Matching;
use super::packing::PackingOrder;
use super::tree::{Entry, Node, NodeId, Side, Tree};
use super::{Aim, Answer, Push};

pub(super) fn search(board: &Board, aim: Aim, meter: &mut Meter) -> Answer {
    if board.start.boxes == board.targets {
        return Ok(Some(Vec::new()));
    }
    let mut search = Search::new(board, aim, meter)?;
    search.plant_roots(meter)?;
    while let Some(node) = search.next_node() {
        meter.hold(search.bytes())?;
        if let Some(meeting) = search.expand(node, meter)? {
            return Ok(Some(search.pushes_through(meeting)));
        }
    }
    Ok(None)
}

/// One box moves one step, and the player ends up on `player`.
#[derive(Clone, Copy)]
struct Move {
    from: Square,
    to: Square,
    player: Square,
}

/// Two nodes, one from each side, that are one push apart.
struct Meeting(NodeId, NodeId);

/// What it takes to search from both ends, for any solution.
struct Guides {
    to_start: Rc<Distances>,
    packing: PackingOrder,
}

struct Search<'a> {
    board: &'a Board,
    aim: Aim,
    tree: Tree,
    forward: Agenda,
    backward: Agenda,
    to_targets: TargetDistances,
    /// `None` when only the forward side searches.
    guides: Option<Guides>,

    // The position being expanded.
    layout: Layout,
    reach: Region,
    corrals: Corrals,
    matching: Matching,
    // The position after one more move.
    child: Position,
    child_matching: Matching,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, aim: Aim, meter: &mut Meter) -> Result<Self, Spent> {
        let layout = Layout::new(board);
        let (forward, backward, guides): (&[_], &[_], _) = match aim {
            Aim::FewestPushes => (&[Order::Cheapest], &[], None),
            Aim::AnySolution => (
                &[Order::Varied, Order::Nearest, Order::OneBoxAtATime],
                &[Order::Varied, Order::Nearest],
                Some(Guides {
                    to_start: Distances::new(&layout, &board.start.boxes, Side::Backward, meter)?
                        .into(),
                    packing: PackingOrder::new(board, meter)?,
                }),
            ),
        };
        Ok(Self {
            board,
            aim,
            tree: Tree::new(board.targets.len()),
            forward: Agenda::new(forward),
            backward: Agenda::new(backward),
            to_targets: TargetDistances::new(board, meter)?,
            guides,
            layout,
            reach: Region::new(board.shape),
            corrals: Corrals::new(board),
            matching: Matching::default(),
            child: board.start.clone(),
            child_matching: Matching::default(),
        })
    }

    /// The backward side has a root for each area where the player may end up.
    fn plant_roots(&mut self, meter: &mut Meter) -> Result<(), Spent> {
        let board = self.board;
        self.plant(Side::Forward, &board.start.boxes, board.start.player);
        let mut solved = Layout::new(board);
        solved.set(&board.targets, Cell::Box);
        let mut planted = Region::new(board.shape);
        for &square in &board.floor {
            if solved.is_free(square) && !planted.contains(square) {
                planted.spread(&solved, square);
                self.plant(Side::Backward, &board.targets, square);
                meter.spend(board.targets.len())?;
                meter.hold(self.bytes())?;
            }
        }
        Ok(())
    }

    fn plant(&mut self, side: Side, boxes: &[Square], player: Square) {
        self.layout.set(boxes, Cell::Box);
        let position = Position {
            player: self.reach.reach(&self.layout, player),
            boxes: boxes.to_vec(),
        };
        self.layout.set(boxes, Cell::Free);
        if let Entry::New(root) = self.tree.insert(&position, Node::root(side)) {
            self.agenda(side).add(root, &Outlook::default());
        }
    }

    fn agenda(&mut self, side: Side) -> &mut Agenda {
        match side {
            Side::Forward => &mut self.forward,
            Side::Backward => &mut self.backward,
        }
    }

    /// The side with fewer positions waiting goes on: it has the narrower way to search.
    fn next_node(&mut self) -> Option<NodeId> {
        if self.guides.is_some() && self.backward.waiting() < self.forward.waiting() {
            self.backward.next(&mut self.tree)
        } else {
            self.forward.next(&mut self.tree)
        }
    }

    fn expand(&mut self, node: NodeId, meter: &mut Meter) -> Result<Option<Meeting>, Spent> {
        let position = self.tree.position(node);
        self.layout.set(&position.boxes, Cell::Box);
        let meeting = self.try_moves(node, &position, meter);
        self.layout.set(&position.boxes, Cell::Free);
        meeting
    }

    fn try_moves(
        &mut self,
        node: NodeId,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<Option<Meeting>, Spent> {
        meter.spend(2 * self.board.floor.len())?;
        let side = self.tree.node(node).side;
        let distances = match (side, &self.guides) {
            (Side::Backward, Some(guides)) => Rc::clone(&guides.to_start),
            _ => self
                .to_targets
                .distances(self.board, &mut self.layout, &position.boxes, meter)?,
        };
        if !self.matching.solve(&position.boxes, &distances, meter)? {
            return Ok(None);
        }
        self.reach.reach(&self.layout, position.player);
        let moves = match side {
            Side::Forward => self.pushes(&position.boxes, &distances),
            Side::Backward => self.pulls(&position.boxes, &distances),
        };
        for step in moves {
            self.child.boxes.clone_from(&position.boxes);
            self.child.move_box(step.from, step.to);
            self.layout.move_box(step.from, step.to);
            let met = self.visit_child(node, step, &distances, meter);
            self.layout.move_box(step.to, step.from);
            if let Some(other) = met? {
                return Ok(Some(Meeting(node, other)));
            }
        }
        Ok(None)
    }

    fn pushes(&mut self, boxes: &[Square], distances: &Distances) -> Vec<Move> {
        let view = View {
            board: self.board,
            layout: &self.layout,
            reach: &self.reach,
            distances,
        };
        let legal = |Push { from, direction }| {
            let (behind, to) = view.layout.behind_and_ahead(from, direction);
            let is_legal = view.reach.contains(behind) && view.layout.is_free(to);
            (is_legal && !distances.is_dead(to)).then_some(Move {
                from,
                to,
                player: from,
            })
        };
        match self.corrals.forced_pushes(view) {
            Some(forced) => forced.into_iter().filter_map(legal).collect(),
            None => Push::all(boxes).filter_map(legal).collect(),
        }
    }

    fn pulls(&self, boxes: &[Square], distances: &Distances) -> Vec<Move> {
        let shape = self.board.shape;
        let legal = |Push { from, direction }| {
            let to = shape.next(from, direction);
            if !self.reach.contains(to) || distances.is_dead(to) {
                return None;
            }
            let player = shape.next(to, direction);
            self.layout
                .is_free(player)
                .then_some(Move { from, to, player })
        };
        Push::all(boxes).filter_map(legal).collect()
    }

    /// Stores and queues the position that a move leads to. Returns its node if the other side
    /// has been there.
    fn visit_child(
        &mut self,
        parent: NodeId,
        step: Move,
        distances: &Distances,
        meter: &mut Meter,
    ) -> Result<Option<NodeId>, Spent> {
        meter.spend(self.board.floor.len() + self.child.boxes.len().pow(2) / 8)?;
        let way = self.tree.child_of(parent);
        if way.side == Side::Forward && self.freezes_off_target(step.to, distances) {
            return Ok(None);
        }
        self.child.player = self.reach.reach(&self.layout, step.player);
        let node = match self.tree.insert(&self.child, way) {
            Entry::New(node) => node,
            Entry::Known(node) if self.tree.node(node).side != way.side => return Ok(Some(node)),
            Entry::Known(node) if self.aim == Aim::FewestPushes && self.tree.shorten(node, way) => {
                node
            }
            Entry::Known(_) => return Ok(None),
        };
        let moved = (step.from, step.to);
        if let Some(left) =
            self.child_matching
                .cost_after_move(&self.matching, moved, distances, meter)?
        {
            let outlook = self.outlook(way, left, distances);
            self.agenda(way.side).add(node, &outlook);
        }
        Ok(None)
    }

    fn freezes_off_target(&mut self, pushed: Square, distances: &Distances) -> bool {
        !freeze::has_room(&self.layout, distances, pushed)
            && freeze::frozen(&mut self.layout, distances, &self.child.boxes)
                .iter()
                .any(|&square| !self.board.is_target(square))
    }

    fn outlook(&mut self, way: Node, left: u32, distances: &Distances) -> Outlook {
        let (board, boxes) = (self.board, &self.child.boxes);
        let mut outlook = Outlook {
            depth: way.depth,
            left,
            ..Outlook::default()
        };
        if let Some(Guides { packing, .. }) = &self.guides {
            outlook.corrals = self.reach.count_other_areas(&self.layout, &board.floor);
            (outlook.packed, outlook.to_next_target) = match way.side {
                Side::Forward => packing.progress(board, &self.layout, boxes, distances),
                Side::Backward => (
                    boxes.iter().filter(|&&at| board.is_target(at)).count() as u16,
                    0,
                ),
            };
        }
        outlook
    }

    fn pushes_through(&self, Meeting(one, other): Meeting) -> Vec<Push> {
        let mut path: Vec<_> = self.tree.lineage(one).collect();
        path.reverse();
        path.extend(self.tree.lineage(other));
        if self.tree.node(one).side == Side::Backward {
            path.reverse();
        }
        self.tree.pushes(self.board.shape, &path)
    }

    fn bytes(&self) -> usize {
        let to_start = self
            .guides
            .as_ref()
            .map_or(0, |guides| guides.to_start.bytes());
        self.tree.bytes()
            + self.forward.bytes()
            + self.backward.bytes()
            + self.to_targets.bytes()
            + to_start
    }
}

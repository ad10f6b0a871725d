//! What a search may spend, and the meter that it spends by.

/// A node's worth of work, in squares looked at. A position on a large board costs several nodes,
/// so that a budget takes about as long on any level.
const WORK_PER_NODE: u64 = 200;
const WORK_BETWEEN_TIME_CHECKS: u64 = 500 * WORK_PER_NODE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SolverBudget {
    pub(crate) nodes: u64,
    /// In bytes.
    pub(crate) memory: usize,
}

impl SolverBudget {
    /// For a player who is waiting.
    pub(crate) const HINT: Self = Self {
        nodes: 1_000_000,
        memory: 64 << 20,
    };
}

/// The nodes, the memory or the time ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search has spent its budget")]
pub(in super::super) struct Spent;

pub(in super::super) struct Meter<'a> {
    work: u64,
    max_work: u64,
    next_time_check: u64,
    max_memory: usize,
    time_is_up: &'a dyn Fn() -> bool,
}

impl<'a> Meter<'a> {
    pub(in super::super) fn new(budget: SolverBudget, time_is_up: &'a dyn Fn() -> bool) -> Self {
        Self {
            work: 0,
            max_work: budget.nodes.saturating_mul(WORK_PER_NODE),
            next_time_check: WORK_BETWEEN_TIME_CHECKS,
            max_memory: budget.memory,
            time_is_up,
        }
    }

    pub(in super::super) fn nodes_spent(&self) -> u64 {
        self.work / WORK_PER_NODE
    }

    /// Runs a job that may spend at most `nodes` of what is left.
    pub(in super::super) fn limited<T>(
        &mut self,
        nodes: u64,
        job: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let whole = self.max_work;
        self.max_work = whole.min(
            self.work
                .saturating_add(nodes.saturating_mul(WORK_PER_NODE)),
        );
        let result = job(self);
        self.max_work = whole;
        result
    }

    /// Accounts for looking at that many squares.
    pub(super) fn spend(&mut self, squares: usize) -> Result<(), Spent> {
        self.work += squares as u64;
        if self.work >= self.next_time_check {
            if (self.time_is_up)() {
                return Err(Spent);
            }
            self.next_time_check = self.work + WORK_BETWEEN_TIME_CHECKS;
        }
        if self.work > self.max_work {
            Err(Spent)
        } else {
            Ok(())
        }
    }

    pub(super) fn max_memory(&self) -> usize {
        self.max_memory
    }

    /// Checks that the search may hold that many bytes in all.
    pub(super) fn hold(&self, bytes: usize) -> Result<(), Spent> {
        if bytes > self.max_memory {
            Err(Spent)
        } else {
            Ok(())
        }
    }
}

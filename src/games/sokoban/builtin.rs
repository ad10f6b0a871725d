//! The collections that come with the program.

use std::sync::{Arc, LazyLock};

use super::read::{Collection, read};

const FILES: [(&str, &str); 2] = [
    ("mål", include_str!("../../../worlds/levels/mal.txt")),
    ("lådor", include_str!("../../../worlds/levels/lador.txt")),
];

/// `mål`, then `lådor`.
pub(crate) fn collections() -> &'static [Arc<Collection>] {
    static COLLECTIONS: LazyLock<Vec<Arc<Collection>>> = LazyLock::new(|| {
        let read =
            |(name, text): (&str, &str)| read(name, text.as_bytes(), text).ok().map(Arc::new);
        FILES.into_iter().filter_map(read).collect()
    });
    &COLLECTIONS
}

#[cfg(test)]
mod tests {
    use super::super::testing::play;
    use super::super::{Attempt, LevelKind, Solvability, SolverBudget, solve};
    use super::*;

    fn is_won_in_ever_more_pushes(index: usize, kind: LevelKind) {
        let collection = &collections()[index];
        assert_eq!(collection.diagnostics(), []);
        assert!(collection.len() >= 20);
        let mut pushes = Vec::new();
        for (number, level) in collection.playable() {
            assert!(
                level.kind() == kind && !level.title().is_empty(),
                "level {number}"
            );
            let Solvability::Solved(lurd) = solve(level, SolverBudget::HINT, &|| false) else {
                panic!("level {number} was not solved");
            };
            let mut game = Attempt::new(Arc::clone(level));
            play(&mut game, &lurd);
            assert!(game.is_solved(), "level {number}");
            pushes.push(game.pushes());
        }
        assert!(pushes.is_sorted(), "{pushes:?}");
    }

    #[test]
    fn every_goal_level_can_be_won() {
        is_won_in_ever_more_pushes(0, LevelKind::Goal);
    }

    #[test]
    fn every_box_level_can_be_won() {
        is_won_in_ever_more_pushes(1, LevelKind::Boxes);
    }
}

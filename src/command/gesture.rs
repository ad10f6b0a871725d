//! The verbs in `data/gestures.txt`, which get a fitting reply and change nothing.

use std::sync::LazyLock;

use super::vocabulary::rows;
use crate::text::Lang;

/// Which reply a gesture gets. A few do something to the right thing: `töm` empties a container.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Gesture {
    Other,
    Fight,
    Act,
    Wait,
    Rest,
    Stand,
    /// "Hjälp Bo", in a world with steps for several.
    Assist,
    Smell,
    Listen,
    Trade,
    Blow,
    Tie,
    Talk,
    /// "Hej allihop", without `säg`.
    SmallTalk,
    Sorry,
    Undo,
    Turn,
    Empty,
    Show,
    Leave,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct GestureRow {
    pub(super) gesture: Gesture,
    /// Whether a world's action for one of the verbs answers to all of them.
    pub(super) are_synonyms: bool,
    swedish: &'static str,
    english: &'static str,
}

pub(super) static GESTURES: LazyLock<Vec<GestureRow>> = LazyLock::new(|| {
    let rows = rows(include_str!("data/gestures.txt"));
    rows.filter_map(|(_, row)| GestureRow::read(row)).collect()
});

impl GestureRow {
    fn read(row: &'static str) -> Option<Self> {
        let (gesture, verbs) = row.split_once(['=', ':'])?;
        let (swedish, english) = verbs.split_once('/')?;
        Some(Self {
            gesture: gesture.trim().parse().ok()?,
            are_synonyms: row.contains('='),
            swedish,
            english,
        })
    }

    pub(super) fn verbs(&self, lang: Lang) -> impl Iterator<Item = &'static str> + use<> {
        lang.pick(self.swedish, self.english).split_whitespace()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_read() {
        assert_eq!(
            GESTURES.len(),
            rows(include_str!("data/gestures.txt")).count()
        );
    }
}

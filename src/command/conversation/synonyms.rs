//! The everyday words in `data/synonyms.txt`, which find a thing that its author called otherwise.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::command::vocabulary::rows;
use crate::text::undotted;

/// What may follow a word, and what it then has lost: `hoj-en`, `mack-or`.
const ENDINGS: &[(&str, &str)] = &[
    ("", ""),
    ("n", ""),
    ("en", ""),
    ("t", ""),
    ("et", ""),
    ("s", ""),
    ("na", ""),
    ("ar", ""),
    ("arna", ""),
    ("or", "a"),
    ("orna", "a"),
];

/// The rows that each word stands in, under its spelling without dots.
static ROWS: LazyLock<HashMap<String, Vec<&'static str>>> = LazyLock::new(|| {
    let mut index: HashMap<_, Vec<_>> = HashMap::new();
    for (_, row) in rows(include_str!("../data/synonyms.txt")) {
        for word in row.split(' ') {
            index
                .entry(undotted(word).into_owned())
                .or_default()
                .push(row);
        }
    }
    index
});

/// The words that mean the same as a folded word in any of its forms.
pub(super) fn of(typed: &str) -> impl Iterator<Item = &'static str> + use<> {
    let typed = undotted(typed);
    let mut stems = ENDINGS
        .iter()
        .filter_map(|(ending, lost)| Some(format!("{}{lost}", typed.strip_suffix(ending)?)));
    let rows = stems.find_map(|stem| ROWS.get(&stem));
    rows.into_iter().flatten().flat_map(|row| row.split(' '))
}

//! The layers of `docs/architecture.md` hold in the source.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::source::{SourceFile, source_files};

/// From the bottom up.
const LAYERS: [&str; 13] = [
    "base",
    "text",
    "world",
    "games",
    "house",
    "command",
    "engine",
    "render",
    "wire",
    "store",
    "server",
    "transcript",
    "cli",
];
const FIRST_WITH_IO: &str = "store";
const IO: [&str; 12] = [
    "std::env",
    "std::fs",
    "std::io::stderr",
    "std::io::stdin",
    "std::io::stdout",
    "std::net",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "getrandom",
    "tokio",
];

static FILES: LazyLock<Vec<SourceFile>> = LazyLock::new(source_files);

/// Where the layer's code names any of the `places`, or something in them.
fn uses(layer: &str, places: &[impl AsRef<str>]) -> Vec<String> {
    let is_in_layer = |file: &&SourceFile| file.module.get(1).is_some_and(|it| it == layer);
    let mut found = Vec::new();
    for SourceFile { file, paths, .. } in FILES.iter().filter(is_in_layer) {
        for path in paths {
            if places.iter().any(|place| reaches(path, place.as_ref())) {
                found.push(format!("{} in {}", path.join("::"), file.display()));
            }
        }
    }
    found
}

/// `std::fs::File` reaches `std::fs`, and so does `std::*`.
fn reaches(path: &[String], place: &str) -> bool {
    let place: Vec<_> = place.split("::").collect();
    let agrees = |(name, wanted): (&String, &&str)| name == wanted || name == "*";
    path.len() >= place.len() && path.iter().zip(&place).all(agrees)
}

#[test]
fn every_module_is_a_layer() {
    let modules = FILES.iter().filter_map(|file| file.module.get(1));
    let modules: BTreeSet<_> = modules.map(String::as_str).collect();
    assert_eq!(modules, LAYERS.into());
}

#[test]
fn a_layer_uses_only_those_below_it() {
    for (height, layer) in LAYERS.iter().enumerate() {
        let above: Vec<_> = LAYERS[height + 1..]
            .iter()
            .map(|name| format!("crate::{name}"))
            .collect();
        assert_eq!(uses(layer, &above), [] as [String; 0]);
    }
}

#[test]
fn the_rules_touch_nothing_outside() {
    for layer in LAYERS.iter().take_while(|&&layer| layer != FIRST_WITH_IO) {
        assert_eq!(uses(layer, &IO), [] as [String; 0]);
    }
}

#[test]
fn only_the_store_speaks_sql() {
    let speaks_sql = |layer: &&str| !uses(layer, &["rusqlite", "rusqlite_migration"]).is_empty();
    assert_eq!(
        LAYERS.into_iter().filter(speaks_sql).collect::<Vec<_>>(),
        ["store"]
    );
}

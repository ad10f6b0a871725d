//! The layers of `docs/architecture.md` hold in the source.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use crate::source::{SourceFile, source_files};

/// From the bottom up.
const LAYERS: [&str; 14] = [
    "base",
    "text",
    "world",
    "games",
    "house",
    "command",
    "engine",
    "render",
    "review",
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

/// For each module directly in `parent`, those of its siblings that it or its own modules name.
fn imports_within(parent: &[String]) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let child = |path: &'static [String]| Some(path.strip_prefix(parent)?.first()?.as_str());
    let children: BTreeSet<_> = FILES
        .iter()
        .filter_map(|file| child(&file.module))
        .collect();
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for file in FILES.iter() {
        let Some(from) = child(&file.module) else {
            continue;
        };
        let named = file.paths.iter().filter_map(|path| child(path));
        // What is not a sibling comes from the parent, which names them all.
        let named = named.map(|it| if children.contains(it) { it } else { "mod.rs" });
        imports
            .entry(from)
            .or_default()
            .extend(named.filter(|&it| it != from));
    }
    imports.insert("mod.rs", children);
    imports
}

#[test]
fn the_engines_parts_and_handlers_import_each_other_in_no_circle() {
    for parent in [
        "crate::engine",
        "crate::engine::handlers",
        "crate::engine::views",
    ] {
        let mut imports = imports_within(&Vec::from_iter(parent.split("::").map(String::from)));
        assert!(imports.len() > 4, "{parent} has no modules");
        // Those that import nothing are taken away, until only circles are left.
        while let Some((&lowest, _)) = imports.iter().find(|(_, it)| it.is_empty()) {
            imports.remove(lowest);
            imports.values_mut().for_each(|it| _ = it.remove(lowest));
        }
        assert!(imports.is_empty(), "in {parent}: {imports:#?}");
    }
}

#[test]
fn the_engines_main_parts_know_nothing_of_each_other() {
    let imports = imports_within(&["crate".into(), "engine".into()]);
    let parts = BTreeSet::from(["accounts", "houses", "classroom", "delivery", "tables"]);
    for part in &parts {
        assert!(
            imports[part].is_disjoint(&parts),
            "{part}: {:?}",
            imports[part]
        );
    }
}

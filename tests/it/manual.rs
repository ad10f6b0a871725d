//! The manual holds together: its links lead somewhere, and its references are whole.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::{Client, Server};

/// The one spelling of a path in the project, so that two links to a page compare equal.
fn real(path: impl AsRef<Path>) -> Option<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    root.join(path).canonicalize().ok()
}

fn readme() -> PathBuf {
    real("README.md").unwrap()
}

fn is_page(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "md")
}

fn pages() -> BTreeSet<PathBuf> {
    let files = WalkDir::new(real("docs").unwrap()).into_iter();
    let paths = files.map(|file| file.unwrap().into_path());
    let docs = paths.filter(|path| is_page(path));
    docs.chain([readme()]).collect()
}

/// A page without its fenced examples, where `#` is no heading.
fn prose(page: &Path) -> String {
    let text = fs::read_to_string(page).unwrap();
    text.split("```").step_by(2).collect()
}

/// The anchors that GitHub gives the headings: "## One suite, many worlds" is
/// `one-suite-many-worlds`.
fn anchors(page: &Path) -> Vec<String> {
    let text = prose(page).to_lowercase();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let titles = headings.map(|line| line.trim_start_matches('#').trim().replace(' ', "-"));
    let is_dropped = |sign: char| !sign.is_alphanumeric() && !"-_".contains(sign);
    titles.map(|title| title.replace(is_dropped, "")).collect()
}

/// The targets of a page's links and pictures, except those on the web.
fn links(page: &Path) -> Vec<String> {
    let text = prose(page);
    let targets = text.split("](").skip(1);
    targets
        .map(|rest| rest.split_once(')').unwrap().0.to_owned())
        .filter(|target| !target.contains("://"))
        .collect()
}

/// The file that a link leads to, if both it and the link's anchor exist.
fn follow(page: &Path, link: &str) -> Option<PathBuf> {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let file = match path {
        "" => page.to_owned(),
        _ => real(page.parent()?.join(path))?,
    };
    let is_there = anchor.is_empty() || anchors(&file).iter().any(|it| it == anchor);
    is_there.then_some(file)
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in links(&page) {
            if follow(&page, &link).is_none() {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these lead nowhere: {broken:#?}");
}

#[test]
fn every_page_is_reached_from_the_readme() {
    let mut unreached = pages();
    let mut to_read = vec![readme()];
    while let Some(page) = to_read.pop() {
        if unreached.remove(&page) {
            to_read.extend(links(&page).iter().filter_map(|link| follow(&page, link)));
        }
    }
    assert!(unreached.is_empty(), "no links lead to {unreached:#?}");
}

/// The statements and clauses that the server lists for the workshop's editor.
fn words_of_the_world_file() -> (BTreeSet<String>, BTreeSet<String>) {
    let server = Server::start_with(None, &["--no-save", "exempel"]);
    let mut client = Client::connect(server.address("web"));
    client.write("GET /workshop/words HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    let response = client.read_to_end();
    let (_, body) = response.split_once("\r\n\r\n").unwrap();
    let words: Value = serde_json::from_str(body).unwrap();
    let list = |name: &str| words[name].as_array().unwrap().iter();
    let text = |word: &Value| word.as_str().unwrap().to_owned();
    (
        list("statements").map(|it| text(&it["word"])).collect(),
        list("clauses").map(text).collect(),
    )
}

/// The word that each piece of code in a table's first column begins with.
fn words_explained(rows: &str) -> BTreeSet<String> {
    let cells = rows
        .lines()
        .filter_map(|row| row.strip_prefix("| ")?.split(" | ").next());
    let pieces = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    let words = pieces.filter_map(|piece| piece.split(' ').next());
    words.map(String::from).collect()
}

#[test]
fn both_references_have_every_statement_and_clause() {
    let (statements, clauses) = words_of_the_world_file();
    for (guide, heading, first_of_clauses) in [
        ("docs/authors/worlds.md", "\n## Reference\n", "| **Clauses"),
        ("docs/authors/varldar.md", "\n## Referens\n", "| **Villkor"),
    ] {
        let text = prose(&real(guide).unwrap());
        let (_, table) = text.split_once(heading).unwrap();
        let (above, below) = table.split_once(first_of_clauses).unwrap();
        assert_eq!(words_explained(above), statements, "{guide}");
        assert_eq!(words_explained(below), clauses, "{guide}");
    }
}

//! `huset check`: the problems in worlds, and whether they can be won.

mod checked;
mod json;
mod text;

use std::path::PathBuf;

use self::checked::Checked;
use super::output::Stream;
use super::{Failure, print};
use crate::review::{self, CsvRow, Entry};
use crate::text::Lang;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  huset check min.txt                    Its problems, and a way to win it
  huset check --assignment inlämnat/     A line for each .txt file in the folder")]
pub(super) struct Args {
    /// World files, folders of them, or built-in worlds
    #[arg(required = true, value_name = "WORLD")]
    worlds: Vec<PathBuf>,

    /// Print one JSON object a world, each on its line
    #[arg(long)]
    json: bool,

    /// Print a table for a spreadsheet, with a row a world
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Also tick off the course assignment's requirements for a world
    #[arg(long)]
    assignment: bool,
}

pub(super) fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let paths: Vec<_> = args.worlds.into_iter().flat_map(files_in).collect();
    let mut all = Vec::new();
    if let [path] = &paths[..]
        && !(args.json || args.csv)
    {
        let (checked, text) = Checked::read(path, args.assignment, lang)?;
        all.push(checked);
        compare(&mut all);
        print(text::in_full(&all[0], &text, lang))?;
    } else {
        all.extend(
            paths
                .iter()
                .map(|it| Checked::of(it, args.assignment, lang)),
        );
        compare(&mut all);
        if args.csv {
            print_table(&all, lang)?;
        } else {
            let line = if args.json {
                json::line
            } else {
                text::in_brief
            };
            all.iter().try_for_each(|it| print(line(it, lang)))?;
        }
    }
    let passed = all.iter().filter(|it| it.passes()).count();
    if paths.len() > 1 && !args.json {
        super::note(text::tally(passed, paths.len(), lang));
    }
    if passed == paths.len() {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

/// The `.txt` files of a folder, since not every shell expands `*.txt`. Any other path stands for itself.
fn files_in(path: PathBuf) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(&path).into_iter().flatten().flatten();
    let is_text = |file: &PathBuf| {
        file.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("txt"))
    };
    let mut files: Vec<_> = entries.map(|entry| entry.path()).filter(is_text).collect();
    files.sort();
    if files.is_empty() { vec![path] } else { files }
}

fn compare(all: &mut [Checked]) {
    let entries = all.iter().map(|it| Entry {
        label: &it.file,
        author: None,
        review: &it.review,
    });
    let likenesses = review::likenesses(&Vec::from_iter(entries));
    for (checked, likeness) in all.iter_mut().zip(likenesses) {
        checked.likeness = likeness.filter(|_| checked.is_hand_in);
    }
}

fn print_table(all: &[Checked], lang: Lang) -> Result<(), Failure> {
    let rows = all.iter().map(|it| CsvRow {
        cells: vec![it.file.clone()],
        review: &it.review,
        likeness: it.likeness.as_ref(),
    });
    let table = review::csv(&[lang.pick("fil", "file")], &Vec::from_iter(rows), lang);
    Stream::Stdout
        .send(table.as_bytes())
        .map_err(Failure::Output)
}

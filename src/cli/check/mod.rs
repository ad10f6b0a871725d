//! `huset check`: the problems in worlds, and whether they can be won.

mod checked;
mod find;
mod json;
mod table;
mod text;

use std::path::{Path, PathBuf};
use std::slice;

use self::checked::{Checked, compare};
use self::find::Found;
use super::output::Stream;
use super::worlds;
use super::{Failure, destination, note, print};
use crate::text::Lang;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  huset check min.txt                             Its problems, and a way to win it
  huset check --assignment inlämnat/              A line for each file, at any depth
  huset check --csv inlämnat/ --output klass.csv  A table of them for Excel")]
pub(super) struct Args {
    /// World files, folders of them, or built-in worlds
    #[arg(required = true, value_name = "WORLD")]
    worlds: Vec<PathBuf>,

    /// Print one JSON object a world, each on its line
    #[arg(long)]
    json: bool,

    /// Print a table for a spreadsheet, with a row a file
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Write the table to this file, and not to stdout
    #[arg(long, value_name = "FILE", requires = "csv", conflicts_with = "json")]
    output: Option<PathBuf>,

    /// Also tick off the course assignment's requirements, and point out copies
    #[arg(long)]
    assignment: bool,
}

pub(super) fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let found = find::worlds(&args.worlds, lang);
    let is_for_people = !(args.json || args.csv);
    let passes = match (&found.worlds[..], &found.unreadable[..]) {
        ([path], []) if is_for_people => check_one(path, &found, &args, lang)?,
        _ => check_many(&found, &args, lang)?,
    };
    passes.then_some(()).ok_or(Failure::Reported)
}

/// Tells all about one world, and gives whether it passes.
fn check_one(path: &Path, found: &Found, args: &Args, lang: Lang) -> Result<bool, Failure> {
    name_passed_over(found, args, lang)?;
    let source = worlds::world_source(path, lang)?;
    let mut checked = Checked::of(&source, args.assignment, lang);
    if args.assignment {
        compare(slice::from_mut(&mut checked));
    }
    print(text::in_full(&checked, &source.text, lang))?;
    Ok(checked.passes())
}

/// Gives each file a line, and tells whether all pass.
fn check_many(found: &Found, args: &Args, lang: Lang) -> Result<bool, Failure> {
    let worlds = found
        .worlds
        .iter()
        .map(|it| Checked::at(it, args.assignment, lang));
    let unreadable = found
        .unreadable
        .iter()
        .map(|(it, why)| Checked::unread(it, why));
    let mut all: Vec<_> = worlds.chain(unreadable).collect();
    if args.assignment || args.csv {
        compare(&mut all);
    }
    if args.csv {
        let table = table::csv(&all, &found.passed_over, lang);
        match &args.output {
            Some(file) => destination::write(file, &table, &found.worlds, lang)?,
            None => Stream::Stdout
                .send(table.as_bytes())
                .map_err(Failure::Output)?,
        }
    } else {
        let line = if args.json {
            json::line
        } else {
            text::in_brief
        };
        all.iter().try_for_each(|it| print(line(it, lang)))?;
    }
    name_passed_over(found, args, lang)?;
    if all.len() > 1 && !args.json {
        note(text::tally(&all, found.passed_over.len(), lang));
    }
    Ok(all.iter().all(Checked::passes))
}

fn name_passed_over(found: &Found, args: &Args, lang: Lang) -> Result<(), Failure> {
    for line in found
        .passed_over
        .iter()
        .map(|it| text::passed_over(it, lang))
    {
        if args.json || args.csv {
            note(line);
        } else {
            print(line)?;
        }
    }
    Ok(())
}

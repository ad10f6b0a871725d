//! `huset new`: writes a small commented world to start from.

use std::path::PathBuf;

use super::destination;
use super::{Failure, files, print};
use crate::text::{Lang, tr};
use crate::world::builtin;

const SWEDISH_OPENING: &str = "\
// Din egen värld. Ändra en rad, spara och prova:
//
//   huset play FILE     spela den
//   huset check FILE    hitta fel, och se om den går att vinna
//   huset map FILE      rita en karta
//
";
const ENGLISH_OPENING: &str = "\
// A world of your own. Change a line, save, and try it:
//
//   huset play FILE --lang en     play it
//   huset check FILE --lang en    find its faults, and whether it can be won
//   huset map FILE --lang en      draw a map
//
";

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write, such as min.txt. It is never overwritten
    file: PathBuf,
}

pub(super) fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let file = files::as_typed(&args.file);
    let opening = lang.pick(SWEDISH_OPENING, ENGLISH_OPENING);
    let world = opening.replace("FILE", &file) + builtin::template(lang);
    destination::create(&args.file, &world)
        .map_err(|error| destination::unwritable(&args.file, &error, lang))?;
    print(tr!(
        lang,
        "Skrev {file}. Öppna filen i en textredigerare, och spela med: huset play {file}",
        "Wrote {file}. Open it in a text editor, and play with: huset play {file} --lang en"
    ))
}

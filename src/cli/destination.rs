//! Writes the files that the user names.
//!
//! Windows PowerShell 5 garbles what `>` sends to a file, so `--output` writes it here instead.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::is_same_file;

use super::output::note;
use super::{Failure, files};
use crate::text::{Lang, shown, tr};
use crate::world;

/// Writes a result that was made from `sources`. It may replace an older one, but never a world.
pub(super) fn write(
    path: &Path,
    text: &str,
    sources: &[PathBuf],
    lang: Lang,
) -> Result<(), Failure> {
    let file = shown(path);
    if path.is_file() && holds_a_world(path, sources, lang) {
        return Err(Failure::Input(tr!(
            lang,
            "{file} är en världsfil och skrivs inte över; välj ett annat namn",
            "{file} is a world file and is not overwritten; choose another name"
        )));
    }
    let written = match fs::metadata(path) {
        Err(_) => write_whole(path, text),
        Ok(old) if old.is_file() => replace(path, text),
        // A pipe or a device, such as /dev/null, must stay what it is.
        Ok(_) => fs::write(path, text),
    };
    written.map_err(|error| unwritten(path, &error, lang))?;
    note(tr!(lang, "Skrev {file}.", "Wrote {file}."));
    Ok(())
}

/// A source counts even if it has too many errors to be read as a world.
fn holds_a_world(path: &Path, sources: &[PathBuf], lang: Lang) -> bool {
    let is_this_file = |source: &PathBuf| is_same_file(source, path).unwrap_or(false);
    sources.iter().any(is_this_file)
        || files::read(path, lang).is_ok_and(|file| world::read("", &file.text).world.is_some())
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link keeps pointing to the file.
    let real = fs::canonicalize(path)?;
    let permissions = fs::metadata(&real)?.permissions();
    if permissions.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    write_whole(&real, text)?;
    // Not every disk has permissions, and the file is whole anyway.
    let _ = fs::set_permissions(&real, permissions);
    Ok(())
}

/// The file gets its name last, so a full disk or a kill never leaves half of it there.
fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let mut unfinished = tempfile::Builder::new()
        .prefix(".huset-")
        .suffix(".unfinished")
        .make_in(files::folder_of(path), |unfinished| {
            File::create_new(unfinished)
        })?;
    unfinished.as_file_mut().write_all(text.as_bytes())?;
    unfinished.persist(path)?;
    Ok(())
}

fn unwritten(path: &Path, error: &io::Error, lang: Lang) -> Failure {
    let file = shown(path);
    // Windows also says this of a file that Excel has open.
    if error.kind() == io::ErrorKind::PermissionDenied && path.is_file() {
        return Failure::Input(tr!(
            lang,
            "{file} är skrivskyddad eller öppen i ett annat program; stäng den, eller välj ett annat namn",
            "{file} is read-only or open in another program; close it, or choose another name"
        ));
    }
    unwritable(path, error, lang)
}

/// Makes a file that must not exist.
pub(super) fn create_new(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // On Windows, a name such as `nul` or `con.txt` opens a device, which keeps nothing.
    match path.is_file() {
        true => Ok(file),
        false => Err(io::ErrorKind::InvalidFilename.into()),
    }
}

/// Writes a file that must not exist.
pub(super) fn create(path: &Path, text: &str) -> io::Result<()> {
    create_new(path)?
        .write_all(text.as_bytes())
        .inspect_err(|_| {
            // Half a world would only stand in the way of the next try.
            let _ = std::fs::remove_file(path);
        })
}

pub(super) fn unwritable(path: &Path, error: &io::Error, lang: Lang) -> Failure {
    let file = shown(path);
    Failure::Input(match error.kind() {
        _ if path.is_dir() => tr!(
            lang,
            "{file} är en mapp; ange ett filnamn",
            "{file} is a folder; give a file name"
        ),
        io::ErrorKind::AlreadyExists => tr!(
            lang,
            "{file} finns redan och skrivs inte över; välj ett annat namn",
            "{file} already exists and is not overwritten; choose another name"
        ),
        io::ErrorKind::NotFound if !files::folder_of(path).is_dir() => tr!(
            lang,
            "mappen för {file} finns inte; skapa den först",
            "the folder for {file} does not exist; create it first"
        ),
        io::ErrorKind::PermissionDenied => tr!(
            lang,
            "du har inte rätt att skriva {file}; välj en annan mapp",
            "you are not permitted to write {file}; choose another folder"
        ),
        io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => {
            files::impossible_name(path, lang)
        }
        _ => tr!(
            lang,
            "{file} går inte att skriva: {error}",
            "{file} cannot be written: {error}"
        ),
    })
}

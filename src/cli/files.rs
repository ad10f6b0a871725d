//! Reads the files that the user names.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::folder::real_path;
use super::{Failure, diagnostics, note};
use crate::store::Origin;
use crate::text::{
    Doubt, Lang, MAX_FILE_BYTES, NotText, Severity, decode_with_doubt, shown, suggest, tr,
};
use crate::world::{self, World, builtin};

/// How many files of a folder are compared with a name that is not there.
const MAX_COMPARED: usize = 1000;

/// The text of a world, from a file or built in.
pub(super) struct WorldSource {
    /// The file's stem.
    pub(super) name: String,
    /// None for a built-in world.
    pub(super) file: Option<PathBuf>,
    /// What messages call it.
    pub(super) file_name: String,
    pub(super) text: String,
    pub(super) doubt: Option<Doubt>,
}

impl WorldSource {
    pub(super) fn origin(&self) -> Origin {
        Origin::new(&self.name, self.file.as_deref(), &self.text)
    }
}

pub(super) struct TextFile {
    pub(super) bytes: Vec<u8>,
    pub(super) text: String,
    pub(super) doubt: Option<Doubt>,
}

/// A text file, up to the size limit.
pub(super) fn read(path: impl AsRef<Path>, lang: Lang) -> Result<TextFile, Failure> {
    let path = path.as_ref();
    let file = shown(path);
    let mut bytes = Vec::new();
    // A pipe or a device has no size to ask for, so the limit is put on the reading itself.
    File::open(path)
        .and_then(|opened| opened.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::Input(unreadable(path, &error, lang)))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(Failure::Input(tr!(
            lang,
            "{file} är för stor: gränsen är {limit} MiB",
            "{file} is too large: the limit is {limit} MiB"
        )));
    }
    let (text, doubt) = decode_with_doubt(&bytes);
    match NotText::of(&text) {
        Some(kind) => Err(Failure::Input(format!(
            "{file}: {}; {}",
            kind.cause(lang),
            NotText::remedy(lang)
        ))),
        None => Ok(TextFile { bytes, text, doubt }),
    }
}

/// For a world or a transcript, where a garbled letter would change what a line means.
pub(super) fn read_unmixed(path: &Path, lang: Lang) -> Result<TextFile, Failure> {
    let file = read(path, lang)?;
    match file.doubt {
        Some(mixed @ Doubt::Mixed { .. }) => Err(Failure::Input(format!(
            "{}: {}",
            shown(path),
            mixed.message(lang)
        ))),
        _ => Ok(file),
    }
}

pub(super) fn warn_of(doubt: Option<Doubt>, file: &str, lang: Lang) {
    if let Some(message) = doubt.map(|doubt| doubt.message(lang)) {
        note(tr!(
            lang,
            "varning: {file}: {message}",
            "warning: {file}: {message}"
        ));
    }
}

/// The file at `path` or, if there is none, the built-in world of that name.
pub(super) fn world_source(path: impl AsRef<Path>, lang: Lang) -> Result<WorldSource, Failure> {
    let path = path.as_ref();
    let file_name = shown(path);
    let (file, text, doubt) = match builtin::source(&file_name) {
        Some(text) if !is_a_text_file(path, lang) => (None, text.to_owned(), None),
        None if is_a_bare_word(path) && !path.exists() => return Err(no_such_world(path, lang)),
        _ => {
            let TextFile { text, doubt, .. } = read_unmixed(path, lang)?;
            (Some(path.into()), text, doubt)
        }
    };
    Ok(WorldSource {
        name: file
            .as_deref()
            .map_or_else(|| file_name.clone(), world_name),
        file,
        file_name,
        text,
        doubt,
    })
}

/// The file's stem, in the letter case that it has on disk. On Windows and macOS, `MIN.txt` opens
/// `min.txt`, and must find the same stored house.
fn world_name(file: &Path) -> String {
    let stem = |path: &Path| shown(path.file_stem().map_or(path, Path::new));
    let (typed, real) = (stem(file), stem(&real_path(file)));
    // A link has a name of its own.
    match !file.is_symlink() && real.to_lowercase() == typed.to_lowercase() {
        true => real,
        false => typed,
    }
}

/// A world, and the text that it was read from.
pub(super) struct Loaded {
    pub(super) source: WorldSource,
    pub(super) world: Arc<World>,
}

/// Reads a world's file, and shows its problems on stderr.
pub(super) fn load_world(path: impl AsRef<Path>, lang: Lang) -> Result<Loaded, Failure> {
    let source = world_source(path, lang)?;
    let world = read_world(&source, lang)?;
    Ok(Loaded { source, world })
}

/// Reads a world's text, and shows its problems on stderr.
pub(super) fn read_world(source: &WorldSource, lang: Lang) -> Result<Arc<World>, Failure> {
    let WorldSource {
        name,
        file_name,
        text,
        ..
    } = source;
    warn_of(source.doubt, file_name, lang);
    let world::Reading { world, problems } = world::read(name, text);
    diagnostics::show(file_name, text, &problems, lang);
    world.map(Arc::new).ok_or_else(|| {
        let errors = problems
            .iter()
            .filter(|problem| problem.severity == Severity::Error);
        Failure::Input(match errors.count() {
            1 => tr!(
                lang,
                "{file_name} går inte att spela förrän felet är rättat",
                "{file_name} cannot be played until the error is mended"
            ),
            _ => tr!(
                lang,
                "{file_name} går inte att spela förrän felen är rättade",
                "{file_name} cannot be played until the errors are mended"
            ),
        })
    })
}

/// The program itself is a file named `huset`, and must not be taken for the world of that name.
pub(super) fn is_a_text_file(path: &Path, lang: Lang) -> bool {
    path.is_file() && read(path, lang).is_ok()
}

fn is_a_bare_word(path: &Path) -> bool {
    path.extension().is_none() && path.components().count() == 1
}

fn no_such_world(path: &Path, lang: Lang) -> Failure {
    let missing = unreadable(path, &io::ErrorKind::NotFound.into(), lang);
    let worlds = lang.and(builtin::NAMES);
    Failure::Input(tr!(
        lang,
        "{missing}\nDe inbyggda världarna är {worlds}.",
        "{missing}\nThe built-in worlds are {worlds}."
    ))
}

fn unreadable(path: &Path, error: &io::Error, lang: Lang) -> String {
    let file = shown(path);
    match error.kind() {
        _ if path.is_dir() => tr!(
            lang,
            "{file} är en mapp; ange en fil i den",
            "{file} is a folder; name a file in it"
        ),
        io::ErrorKind::NotFound => match neighbour(path) {
            Some(near) => tr!(
                lang,
                "filen {file} finns inte; menade du {near}?",
                "the file {file} does not exist; did you mean {near}?"
            ),
            None => tr!(
                lang,
                "filen {file} finns inte",
                "the file {file} does not exist"
            ),
        },
        _ => refusal(path, error, lang),
    }
}

/// Why the system will not let a file or a folder be read.
pub(super) fn refusal(path: &Path, error: &io::Error, lang: Lang) -> String {
    let file = shown(path);
    match error.kind() {
        io::ErrorKind::PermissionDenied => tr!(
            lang,
            "du har inte rätt att läsa {file}",
            "you are not permitted to read {file}"
        ),
        io::ErrorKind::InvalidFilename => impossible_name(path, lang),
        _ => tr!(
            lang,
            "{file} går inte att läsa: {error}",
            "{file} cannot be read: {error}"
        ),
    }
}

fn impossible_name(path: &Path, lang: Lang) -> String {
    let file = shown(path);
    // PowerShell completes a folder as '.\min mapp\', and then passes it on with a stray quote.
    if file.contains('"') {
        return tr!(
            lang,
            "{file} går inte att använda som namn; ta bort ett \\ som står sist inom citattecknen",
            "{file} cannot be used as a name; remove any \\ that comes last within the quotes"
        );
    }
    tr!(
        lang,
        "{file} går inte att använda som namn; det är för långt, har ett tecken som * eller ?, eller är upptaget av systemet",
        "{file} cannot be used as a name; it is too long, has a character such as * or ?, or is kept by the system"
    )
}

pub(super) fn folder_of(file: &Path) -> &Path {
    let named = file
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    named.unwrap_or(Path::new("."))
}

/// The file in the same folder that was most likely meant. Windows hides the last extension.
fn neighbour(path: &Path) -> Option<String> {
    let wanted = path.file_name()?.to_str()?;
    let entries = std::fs::read_dir(folder_of(path)).ok()?.take(MAX_COMPARED);
    let mut names: Vec<_> = entries
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .collect();
    names.sort();
    let others = || {
        names
            .iter()
            .map(String::as_str)
            .filter(|&name| name != wanted)
    };
    let extended = others().find(|name| {
        Path::new(name)
            .file_stem()
            .is_some_and(|stem| stem == wanted)
    });
    let near = extended.or_else(|| suggest(wanted, others()))?;
    Some(shown(&path.with_file_name(near)))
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
        io::ErrorKind::NotFound if !folder_of(path).is_dir() => tr!(
            lang,
            "mappen för {file} finns inte; skapa den först",
            "the folder for {file} does not exist; create it first"
        ),
        io::ErrorKind::PermissionDenied => tr!(
            lang,
            "du har inte rätt att skriva {file}; välj en annan mapp",
            "you are not permitted to write {file}; choose another folder"
        ),
        io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => impossible_name(path, lang),
        _ => tr!(
            lang,
            "{file} går inte att skriva: {error}",
            "{file} cannot be written: {error}"
        ),
    })
}

/// The path as it is written in a command, for this system's shells.
pub(super) fn as_typed(path: &Path) -> String {
    let mut file = shown(path);
    if file.starts_with('-') {
        file.insert_str(0, "./");
    }
    let is_plain = |c: char| c.is_alphanumeric() || "._-+:".contains(c) || path::is_separator(c);
    if file.chars().all(is_plain) {
        return file;
    }
    // On Windows, a backslash just before a quote would take its meaning away.
    let file = file.trim_end_matches(path::is_separator);
    // Double quotes work in every shell, but some signs keep their meaning within them.
    let (signs, apostrophe) = match cfg!(windows) {
        true => ("$`", "''"),
        false => ("$`\"\\!", r"'\''"),
    };
    match file.contains(|c| signs.contains(c)) {
        true => format!("'{}'", file.replace('\'', apostrophe)),
        false => format!("\"{file}\""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_quoted_so_that_the_shell_gives_it_back() {
        let everywhere = [
            ("klass/7å_min-2.txt", "klass/7å_min-2.txt"),
            ("-v.txt", "./-v.txt"),
            ("min värld.txt", "\"min värld.txt\""),
            ("min(1).txt", "\"min(1).txt\""),
            ("Bo&Cia's.txt", "\"Bo&Cia's.txt\""),
            ("$HOME.txt", "'$HOME.txt'"),
        ];
        let here = match cfg!(windows) {
            true => [
                (r"C:\min mapp\", r#""C:\min mapp""#),
                ("Bo's $", "'Bo''s $'"),
            ],
            false => [(r"a\b!", r"'a\b!'"), ("Bo's $", r"'Bo'\''s $'")],
        };
        for (path, typed) in everywhere.into_iter().chain(here) {
            assert_eq!(as_typed(Path::new(path)), typed);
        }
    }
}

//! Reads the files that the user names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use super::Failure;
use super::output::warn;
use crate::text::{Doubt, Lang, MAX_FILE_BYTES, NotText, decode_with_doubt, shown, suggest, tr};

/// How many files of a folder are compared with a name that is not there.
const MAX_COMPARED: usize = 1000;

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
        warn(format_args!("{file}: {message}"), lang);
    }
}

/// The program itself is a file named `huset`, and must not be taken for the world of that name.
pub(super) fn is_a_text_file(path: &Path, lang: Lang) -> bool {
    path.is_file() && read(path, lang).is_ok()
}

pub(super) fn unreadable(path: &Path, error: &io::Error, lang: Lang) -> String {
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

pub(super) fn impossible_name(path: &Path, lang: Lang) -> String {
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

/// The same for every way to write the path.
pub(super) fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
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

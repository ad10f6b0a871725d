//! `huset export`: writes the workshop's worlds as files, also while they are being served.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::data::DataFolder;
use super::destination;
use super::{Failure, complain, files, note, print};
use crate::engine::workshop::Draft;
use crate::store;
use crate::text::{Lang, Name, shown, tr};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  huset export klassen               Every world as it is now
  huset export --handed-in inlämnat  Only what has been handed in, as it was then")]
pub(super) struct Args {
    /// Where to write each world, as AUTHOR/NAME.txt. No file is ever overwritten
    folder: PathBuf,

    /// Only the worlds that are handed in, as they were when they were handed in
    #[arg(long)]
    handed_in: bool,

    #[command(flatten)]
    data: DataFolder,
}

pub(super) fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let drafts = store::read_drafts(&args.data.server_file()).map_err(args.data.failure(lang))?;
    let (mut written, mut failed) = (0, 0);
    for draft in &drafts {
        let copy = match args.handed_in {
            true => draft.handed_in.as_ref(),
            false => Some(&draft.latest),
        };
        let Some(copy) = copy else { continue };
        let folder = args.folder.join(file_name(&draft.author));
        let file = folder.join(file_name(&draft.name) + ".txt");
        match write(&folder, &file, &copy.text, lang) {
            Ok(()) => {
                written += 1;
                print(shown(&file))?;
            }
            Err(failure) => {
                failed += 1;
                complain(&failure, lang);
            }
        }
    }
    note(summary(&args, written, failed, lang));
    let edited = Vec::from_iter(drafts.iter().filter(|it| is_edited_since_hand_in(it)));
    if !edited.is_empty() && !args.handed_in {
        let titles = lang.and(edited.iter().map(|it| it.title()));
        note(tr!(
            lang,
            "Ändrat efter inlämningen: {titles}. Med --handed-in får du det som lämnades in.",
            "Changed since it was handed in: {titles}. --handed-in gives what was handed in."
        ));
    }
    match failed {
        0 => Ok(()),
        _ => Err(Failure::Reported),
    }
}

fn is_edited_since_hand_in(draft: &Draft) -> bool {
    (draft.handed_in.as_ref()).is_some_and(|it| it.text != draft.latest.text)
}

/// A file that already has the very text is left as it is, so that exporting twice is no error.
fn write(folder: &Path, file: &Path, text: &str, lang: Lang) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| {
        let folder = shown(folder);
        Failure::Input(tr!(
            lang,
            "mappen {folder} går inte att skapa ({error}); välj en annan",
            "the folder {folder} cannot be created ({error}); choose another"
        ))
    })?;
    match destination::create(file, text) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            if file.is_file() && fs::read(file).is_ok_and(|it| it == text.as_bytes()) {
                return Ok(());
            }
            let file = shown(file);
            Err(Failure::Input(tr!(
                lang,
                "{file} finns redan med annat innehåll, och skrivs inte över; exportera till en ny mapp",
                "{file} exists with other contents, and is not overwritten; export to a new folder"
            )))
        }
        result => result.map_err(|error| destination::unwritable(file, &error, lang)),
    }
}

/// Windows keeps a few names for devices, with any extension. No name has a space or a bracket,
/// so the one that is given instead is no one else's.
fn file_name(name: &Name) -> String {
    let key = name.key();
    let is_numbered = |device| {
        key.strip_prefix(device)
            .is_some_and(|it: &str| it.parse::<u8>().is_ok_and(|_| it.len() == 1))
    };
    match ["con", "prn", "aux", "nul"].contains(&&*key)
        || ["com", "lpt"].into_iter().any(is_numbered)
    {
        true => format!("({name})"),
        false => name.to_string(),
    }
}

fn summary(args: &Args, written: usize, failed: usize, lang: Lang) -> String {
    let worlds = lang.count(written, ["värld", "världar"], ["world", "worlds"]);
    let folder = files::as_typed(&args.folder);
    match (written, failed) {
        (0, 0) if args.handed_in => tr!(lang, "Ingen värld är inlämnad.", "No world is handed in."),
        (0, 0) => tr!(
            lang,
            "Verkstaden i {} har inga världar.",
            "The workshop in {} has no worlds.",
            args.data.shown()
        ),
        (_, 0) => tr!(
            lang,
            "{worlds} ligger i {folder}. Kontrollera med: huset check --assignment {folder}",
            "{folder} has {worlds}. Check with: huset check --assignment {folder}"
        ),
        _ => tr!(
            lang,
            "{worlds} ligger i {folder}, men {failed} gick inte att skriva.",
            "{folder} has {worlds}, but {failed} could not be written."
        ),
    }
}

//! `huset teacher-code`, and where the code comes from.

use super::data::DataFolder;
use super::random;
use super::{Failure, note, print};
use crate::base::Secret;
use crate::store::{self, KeptSecret, Store, StoreError};
use crate::text::{Lang, secret, shown, tr};

/// No two of these look alike.
const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    data: DataFolder,
}

pub(super) fn run(Args { data }: Args, lang: Lang) -> Result<(), Failure> {
    let file = data.server_file();
    if matches!(file.try_exists(), Ok(false)) && from_environment().is_none() {
        let file = shown(&file);
        note(tr!(
            lang,
            "{file} fanns inte och skapas nu. Använder servern en annan mapp? Ange den med --data.",
            "{file} did not exist, and is created now. Does the server use another folder? Name it with --data."
        ));
    }
    let code = match from_environment().map_or_else(|| store::read_teacher_code(&file), Ok) {
        // The teacher may want the code before the first lesson.
        Err(StoreError::Missing) => {
            let drawn = draw(lang)?;
            let code =
                Store::open(&file, &[]).and_then(|mut store| choose(Some(&mut store), drawn));
            #[cfg(unix)]
            warn_if_the_folder_is_anothers(&file, lang);
            code
        }
        found => found,
    };
    if matches!(code, Err(StoreError::InUse)) {
        return Err(Failure::Input(tr!(
            lang,
            "servern som är igång fick sin kod från HUSET_TEACHER_CODE, så ingen är sparad",
            "the running server got its code from HUSET_TEACHER_CODE, so none is stored"
        )));
    }
    print(code.map_err(data.failure(lang))?.reveal())
}

/// Only root can give a file away. Anyone else who may write in the server's folder has now made
/// a database that the server cannot open.
#[cfg(unix)]
fn warn_if_the_folder_is_anothers(file: &std::path::Path, lang: Lang) {
    use std::os::unix::fs::MetadataExt;

    use super::files::{as_typed, folder_of};
    use super::output::warn;

    let folder = folder_of(file);
    if let (Ok(mine), Ok(theirs)) = (file.metadata(), folder.metadata())
        // Root can open any file.
        && ![mine.uid(), 0].contains(&theirs.uid())
    {
        let remedy = format!(
            "sudo chown -R {} {}",
            theirs.uid(),
            as_typed(&folder.join("."))
        );
        let file = shown(file);
        let warning = tr!(
            lang,
            "bara du kan öppna {file}, men mappen är en annan användares. Om servern körs som den användaren, kör först: {remedy}",
            "only you can open {file}, but the folder is another user's. If the server runs as that user, first run: {remedy}"
        );
        warn(warning, lang);
    }
}

/// The code from the environment, or else the one kept with the data, or else `drawn`.
pub(super) fn choose(store: Option<&mut Store>, drawn: Secret) -> Result<Secret, StoreError> {
    match (from_environment(), store) {
        (Some(code), _) => Ok(code),
        (None, Some(store)) => store.secret(KeptSecret::TeacherCode, drawn),
        (None, None) => Ok(drawn),
    }
}

fn from_environment() -> Option<Secret> {
    let code = std::env::var("HUSET_TEACHER_CODE").ok()?;
    Some(secret(&code)).filter(|code| !code.reveal().is_empty())
}

/// Nearly fifty bits, as `xxxxx-xxxxx`.
pub(super) fn draw(lang: Lang) -> Result<Secret, Failure> {
    let bytes: [u8; 10] = random::bytes(lang)?;
    let letter = |byte: &u8| char::from(LETTERS[usize::from(*byte) % LETTERS.len()]);
    let mut code: String = bytes.iter().map(letter).collect();
    code.insert(bytes.len() / 2, '-');
    Ok(Secret::new(&code))
}

//! Makes the data's files and folders, so that the server can open them and no one else.
//!
//! What root makes is given to the owner of the folder that it is made in. Otherwise a command that
//! is run with `sudo` would shut out a server that runs as an ordinary user. SQLite does likewise
//! with the log, which gets the database's owner and rights.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{self, Path};

/// A file that must not exist.
pub(in crate::store) fn new_file(path: &Path) -> io::Result<File> {
    let file = private().write(true).create_new(true).open(path)?;
    #[cfg(unix)]
    give_away(path, |user, group| {
        std::os::unix::fs::fchown(&file, user, group)
    });
    Ok(file)
}

/// Opens a file for writing, and makes it if it is not there.
pub(in crate::store) fn file(path: &Path) -> io::Result<File> {
    match new_file(path) {
        // It may be a link to a file that is yet to be made. A link can lead anywhere, so that
        // file is never given away.
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            private().write(true).create(true).open(path)
        }
        result => result,
    }
}

/// Makes the folders on the way to a file, as far as they are missing.
pub(in crate::store) fn folders_for(file: &Path) -> io::Result<()> {
    let file = path::absolute(file)?;
    let missing = Vec::from_iter(file.ancestors().skip(1).take_while(|it| !it.is_dir()));
    for folder in missing.into_iter().rev() {
        fs::create_dir_all(folder)?;
        #[cfg(unix)]
        give_away(folder, |user, group| {
            std::os::unix::fs::lchown(folder, user, group)
        });
    }
    Ok(())
}

/// The data holds the teacher's code, and the pupils may have accounts on the same computer.
fn private() -> OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

#[cfg(unix)]
fn give_away(path: &Path, set_owner: impl FnOnce(Option<u32>, Option<u32>) -> io::Result<()>) {
    use std::os::unix::fs::MetadataExt;
    const ROOT: u32 = 0;

    if let (Ok(made), Ok(folder)) = (path.symlink_metadata(), path.with_file_name(".").metadata())
        && made.uid() == ROOT
        && folder.uid() != ROOT
        && let Err(error) = set_owner(Some(folder.uid()), Some(folder.gid()))
    {
        tracing::warn!(?path, %error, "cannot give a new file to its folder's owner");
    }
}

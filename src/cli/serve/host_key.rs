//! Where the SSH host key comes from.

use crate::cli::Failure;
use crate::cli::data::DataFolder;
use crate::server::{HostKeyError, Ssh};
use crate::store::{KeptSecret, Store};
use crate::text::{Lang, tr};

/// With the key that is kept with the data, or else a new one.
pub(super) fn ssh(
    store: Option<&mut Store>,
    data: &DataFolder,
    lang: Lang,
) -> Result<Ssh, Failure> {
    let failure = |error| explain(&error, data, lang);
    let drawn = Ssh::draw_host_key().map_err(failure)?;
    let key = match store {
        Some(store) => (store.secret(KeptSecret::SshHostKey, drawn)).map_err(data.failure(lang))?,
        None => drawn,
    };
    Ssh::new(&key).map_err(failure)
}

fn explain(error: &HostKeyError, data: &DataFolder, lang: Lang) -> Failure {
    Failure::Input(match error {
        HostKeyError::Random(error) => tr!(
            lang,
            "systemet ger inga slumptal till SSH-nyckeln ({error}). Starta utan --ssh-port",
            "the system gives no random numbers for the SSH key ({error}). Start without --ssh-port"
        ),
        HostKeyError::Damaged(error) => tr!(
            lang,
            "SSH-nyckeln i {} går inte att läsa ({error}). Starta utan --ssh-port, eller från en säkerhetskopia",
            "the SSH key in {} cannot be read ({error}). Start without --ssh-port, or from a backup",
            data.shown()
        ),
    })
}

//! SSH as one more way in to the game, and to nothing else.
//!
//! SSH's own login lets everyone through, since the game then asks for a name, a class code and a
//! password as on any port.

mod channel;
mod requests;

use std::sync::Arc;

use russh::keys::ssh_key::{self, LineEnding, private::Ed25519Keypair};
use russh::keys::{HashAlg, PrivateKey};
use russh::server::{Config, start_stream};
use russh::{MethodKind, SshId};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use self::channel::HANG_UP_TIME;
use self::requests::Requests;
use super::driver::{ConnectionPermit, Driver};
use super::secrets::random_bytes;
use crate::base::Secret;
use crate::engine::LOGIN_TIME;
use crate::wire::ssh::SERVER_ID;

/// How much input a client may send ahead of what has been read.
const WINDOW_BYTES: u32 = 32 << 10;

#[derive(Debug, thiserror::Error)]
pub(crate) enum HostKeyError {
    #[error("no randomness for a host key: {0}")]
    Random(getrandom::Error),
    #[error("not a host key: {0}")]
    Damaged(#[from] ssh_key::Error),
}

pub(crate) struct Ssh {
    config: Arc<Config>,
    fingerprint: String,
}

impl Ssh {
    /// A new Ed25519 key, in OpenSSH's format.
    pub(crate) fn draw_host_key() -> Result<Secret, HostKeyError> {
        let seed = random_bytes().map_err(HostKeyError::Random)?;
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
        Ok(Secret::new(&key.to_openssh(LineEnding::LF)?))
    }

    pub(crate) fn new(host_key: &Secret) -> Result<Self, HostKeyError> {
        let key = PrivateKey::from_openssh(host_key.reveal())?;
        let fingerprint = key.fingerprint(HashAlg::Sha256).to_string();
        let mut config = Config::default();
        config.server_id = SshId::Standard(SERVER_ID.into());
        // Some libraries never try without a password, so any will do.
        config.methods = [MethodKind::None, MethodKind::Password][..].into();
        config.keys = vec![key];
        config.max_channels = 1;
        config.window_size = WINDOW_BYTES;
        // A player may sit still for a whole lesson.
        config.inactivity_timeout = None;
        Ok(Self {
            config: Arc::new(config),
            fingerprint,
        })
    }

    /// As `ssh` shows it when it asks whether to trust the server.
    pub(crate) fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// Serves one connection, from its handshake to its end.
    pub(super) fn serve(
        &self,
        socket: TcpStream,
        driver: Driver,
        permit: ConnectionPermit,
    ) -> impl Future<Output = ()> + use<> {
        let config = Arc::clone(&self.config);
        let (send_channel, channel) = oneshot::channel();
        let requests = Requests::new(send_channel, driver.options().lang);
        let protocol = async move { start_stream(config, socket, requests).await?.1.await };
        let game = async move {
            // As long as for a login, since `ssh` stops half-way to ask about a new host key.
            let opened = async { channel::open(channel.await.ok()?).await };
            if let Ok(Some(opened)) = timeout(LOGIN_TIME, opened).await {
                opened.play(&driver, permit.clone()).await;
            }
            sleep(HANG_UP_TIME).await;
        };
        async move {
            // Whichever ends first ends the other, so nothing outlives the connection.
            tokio::select! {
                () = game => {}
                ended = protocol => if let Err(error) = ended {
                    tracing::debug!(?error, "an SSH connection ended");
                }
            }
        }
    }
}

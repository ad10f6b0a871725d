//! TLS, under the web page and under the telnet protocol.

mod certificate;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::sign::SingleCertAndKey;
use tokio_rustls::server::TlsStream;

pub(crate) use self::certificate::{Certificate, CertificateError};
use super::socket::Socket;

const HANDSHAKE_TIME: Duration = Duration::from_secs(10);
/// The first byte that a TLS client sends.
const HANDSHAKE_RECORD: u8 = 22;

#[derive(Clone)]
pub(crate) struct Tls(TlsAcceptor);

/// What came to a port that speaks TLS.
pub(super) enum Caller {
    /// Boxed, since it is large and each future that it is passed to keeps room for it.
    Encrypted(Box<TlsStream<Socket>>),
    /// It began with something else, or waits for a greeting. Nothing has been read from it.
    Plain(Socket),
}

impl Tls {
    pub(crate) fn new(certificate: &Certificate) -> Self {
        let keys = SingleCertAndKey::from(Arc::clone(&certificate.keys));
        #[expect(
            deprecated,
            reason = "so is ring, the one back end, as it is not post-quantum"
        )]
        let config = ServerConfig::builder()
            .with_no_client_auth()
            .with_cert_resolver(Arc::new(keys));
        Self(Arc::new(config).into())
    }

    /// Shakes hands. It belongs in the connection's own task, where a stall keeps no one waiting.
    pub(super) async fn accept(&self, socket: Socket) -> io::Result<Caller> {
        let deadline = Instant::now() + HANDSHAKE_TIME;
        let mut first = [0];
        if let Ok(peeked) = timeout_at(deadline, socket.peek(&mut first)).await {
            peeked?;
        }
        if first != [HANDSHAKE_RECORD] {
            return Ok(Caller::Plain(socket));
        }
        let handshake = Box::pin(self.0.accept(socket));
        let stream = timeout_at(deadline, handshake).await??;
        Ok(Caller::Encrypted(Box::new(stream)))
    }
}

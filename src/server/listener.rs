//! Accepts connections, up to the limit, and hands each to what its port speaks.

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::time::Duration;

use futures::future::join_all;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use super::dispatcher::Dispatcher;
use super::driver::{ConnectionPermit, Driver, MAX_CONNECTIONS};
use super::port::{Port, Service};
use super::socket::{AlwaysReads, Socket};
use super::ssh::Ssh;
use super::tls::{Caller, Tls};
use super::web::{self, Arrival, PageAddress, Site};
use crate::engine::Client;
use crate::render::Viewer;
use crate::wire::{Profile, ssh};

/// Files that are kept for other things than connections.
const SPARE_FILES: u64 = 32;
/// A refusal over TLS takes a handshake, and so one of the spare files for a while.
const MAX_TLS_REFUSALS: usize = 4;
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);
/// How long a client that is turned away has to read why.
const REFUSAL_TIME: Duration = Duration::from_secs(2);
/// How long the last output has to reach the clients.
const SHUTDOWN_TIME: Duration = Duration::from_millis(500);

/// Raises the limit on open files as far as needed and allowed, and tells how many can connect.
pub(crate) fn connection_limit() -> usize {
    let files = rlimit::increase_nofile_limit(MAX_CONNECTIONS as u64 + SPARE_FILES)
        .inspect_err(|error| tracing::warn!(%error, "cannot raise the limit on open files"))
        .unwrap_or(u64::MAX);
    let left = files - SPARE_FILES.min(files / 2);
    usize::try_from(left).map_or(MAX_CONNECTIONS, |left| left.min(MAX_CONNECTIONS))
}

/// What the encrypted ways in need.
#[derive(Default)]
pub(crate) struct Transports {
    pub(crate) ssh: Option<Ssh>,
    /// With this, the web port speaks HTTPS.
    pub(crate) tls: Option<Tls>,
    /// Where a proxy shows the page.
    pub(crate) origins: Vec<PageAddress>,
}

/// Serves until `shutdown` completes or the engine ends. Then it tells everyone and hangs up.
pub(crate) async fn serve(
    ports: Vec<Port>,
    transports: Transports,
    driver: Driver,
    shutdown: impl Future,
) {
    let server = Server::new(transports, driver);
    tokio::select! {
        () = server.listen(&ports) => {}
        _ = shutdown => {}
    }
    drop(ports);
    server.stop().await;
}

/// The connections, which outlive the ports that they came in by.
pub(crate) struct Server {
    driver: Driver,
    /// Waited for when the server stops, so that the last output is sent.
    connections: TaskTracker,
    site: Site,
    transports: Transports,
    tls_refusals: Arc<Semaphore>,
}

impl Server {
    pub(crate) fn new(transports: Transports, driver: Driver) -> Self {
        let (connections, origins) = (TaskTracker::new(), transports.origins.clone());
        Self {
            site: Site::new(driver.clone(), connections.clone(), origins),
            driver,
            connections,
            transports,
            tls_refusals: Semaphore::new(MAX_TLS_REFUSALS).into(),
        }
    }

    /// Accepts connections until the engine ends. It is safe to cancel.
    pub(crate) async fn listen(&self, ports: &[Port]) {
        tokio::select! {
            _ = join_all(ports.iter().map(|port| self.accept(port))) => {}
            () = self.driver.ended() => {}
        }
    }

    /// Tells everyone, and hangs up.
    pub(crate) async fn stop(self) {
        self.connections.close();
        self.driver.stop().await;
        let _ = timeout(SHUTDOWN_TIME, self.connections.wait()).await;
    }

    /// Never ends.
    async fn accept(&self, port: &Port) {
        let mut failing = false;
        loop {
            let accepted = port.listener.accept().await;
            let was_failing = std::mem::replace(&mut failing, accepted.is_err());
            match accepted {
                Ok((socket, _)) => note_failure(self.admit(socket, port)),
                // Most likely out of files. The caller waits in the backlog until one is free.
                Err(error) => {
                    if !was_failing {
                        tracing::warn!(%error, "cannot accept connections just now");
                    }
                    sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }

    fn admit(&self, socket: TcpStream, port: &Port) -> io::Result<()> {
        let driver = self.driver.clone();
        let permit = match driver.connection_permit() {
            Ok(permit) => permit,
            Err(fault) => {
                let reason = fault.text(Viewer::plain(driver.options().lang));
                return self.turn_away(socket, port.service, &reason);
            }
        };
        let socket = Socket::new(socket);
        let always_reads = socket.always_reads();
        match (port.service, self.tls_of(port.service)) {
            (Service::Web, tls) => {
                let is_private = port.address.ip().is_loopback() && tls.is_none();
                let arrival = Arrival {
                    permit,
                    is_private,
                    always_reads,
                };
                let serving = browse(socket, tls, self.site.clone(), arrival);
                // Not waited for, since a browser keeps it open for requests that may never come.
                tokio::spawn(async { note_failure(serving.await) });
            }
            (Service::Telnet, _) => {
                self.connections
                    .spawn(play(socket, always_reads, driver, permit));
            }
            (Service::Tls, tls) => {
                if let Some(tls) = tls {
                    let serving = play_over_tls(socket, tls, driver, permit);
                    (self.connections).spawn(async { note_failure(serving.await) });
                }
            }
            (Service::Ssh, _) => {
                if let Some(ssh) = &self.transports.ssh {
                    let serving = ssh.serve(socket.into_stream(), driver, permit);
                    self.connections.spawn(serving);
                }
            }
        }
        Ok(())
    }

    fn tls_of(&self, service: Service) -> Option<Tls> {
        match service {
            Service::Web | Service::Tls => self.transports.tls.clone(),
            Service::Telnet | Service::Ssh => None,
        }
    }

    /// Gives the reason in a form that a client of the service can show its user.
    fn turn_away(&self, socket: TcpStream, service: Service, reason: &str) -> io::Result<()> {
        let refusal = match service {
            Service::Telnet | Service::Tls => format!("{reason}\r\n").into(),
            Service::Web => web::unavailable(&format!("{reason}\r\n")).into(),
            Service::Ssh => ssh::refusal(reason),
        };
        let Some(tls) = self.tls_of(service) else {
            return refuse_at_once(socket, &refusal);
        };
        let turn = Arc::clone(&self.tls_refusals).try_acquire_owned();
        let turn = turn.map_err(io::Error::other)?;
        tokio::spawn(timeout(REFUSAL_TIME, async move {
            let _turn = turn;
            match tls.accept(Socket::new(socket)).await? {
                Caller::Encrypted(stream) => refuse(stream, &refusal).await,
                Caller::Plain(socket) => refuse(socket, &refusal).await,
            }
        }));
        Ok(())
    }
}

async fn browse(socket: Socket, tls: Option<Tls>, site: Site, arrival: Arrival) -> io::Result<()> {
    let Some(tls) = tls else {
        return site.serve(socket, arrival).await;
    };
    match tls.accept(socket).await? {
        Caller::Encrypted(stream) => site.serve(stream, arrival).await,
        Caller::Plain(socket) => Site::redirecting_to_https().serve(socket, arrival).await,
    }
}

/// The telnet protocol, over any stream.
fn play(
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
    always_reads: AlwaysReads,
    driver: Driver,
    permit: ConnectionPermit,
) -> impl Future<Output = ()> {
    let lang = driver.options().lang;
    let mut dispatcher = Dispatcher::new(&driver, permit, Client::Text, Profile::default(), lang);
    dispatcher.report_a_terminal_to(always_reads);
    // Borrowed, since a future keeps room for each place that a value has been moved to.
    async move { dispatcher.run(&mut stream).await }
}

async fn play_over_tls(
    socket: Socket,
    tls: Tls,
    driver: Driver,
    permit: ConnectionPermit,
) -> io::Result<()> {
    let always_reads = socket.always_reads();
    match tls.accept(socket).await? {
        Caller::Encrypted(stream) => play(stream, always_reads, driver, permit).await,
        Caller::Plain(socket) => {
            // Worded to need no å, ä or ö, since the client's encoding is not known.
            let advice = driver.options().lang.pick(
                "Denna port talar TLS. Anslut med: openssl s_client -quiet -connect ADRESS:PORT\r\n",
                "This port speaks TLS. Connect with: openssl s_client -quiet -connect HOST:PORT\r\n",
            );
            timeout(REFUSAL_TIME, refuse(socket, advice.as_bytes())).await??;
        }
    }
    Ok(())
}

/// Waits for the client to hang up, since closing with input unread could cost it the refusal.
async fn refuse(mut stream: impl AsyncRead + AsyncWrite + Unpin, refusal: &[u8]) -> io::Result<()> {
    stream.write_all(refusal).await?;
    stream.shutdown().await?;
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await?;
    Ok(())
}

/// Waits for nothing, so that a full server spends no file on those whom it refuses.
fn refuse_at_once(socket: TcpStream, refusal: &[u8]) -> io::Result<()> {
    let mut socket = socket.into_std()?;
    socket.write_all(refusal)?;
    // A name that was sent ahead and left unread would turn the close into a reset.
    let _ = socket.read(&mut [0; 4096]);
    Ok(())
}

fn note_failure(result: io::Result<()>) {
    if let Err(error) = result {
        tracing::debug!(%error, "a connection failed");
    }
}

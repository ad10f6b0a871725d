//! Accepts connections, up to the limit, until it is told to stop.

use std::io::{self, Read, Write};
use std::time::Duration;

use futures::future::join_all;
use socket2::{SockRef, TcpKeepalive};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use super::Driver;
use super::dispatcher::Dispatcher;
use super::driver::MAX_CONNECTIONS;
use super::port::{Port, Service};
use super::ssh::{self, Ssh};
use super::web::{self, Site};
use crate::engine::Client;
use crate::render::Viewer;
use crate::render::fault::ConnectionFault;
use crate::text::Lang;
use crate::wire::Profile;

/// Left alone, the system would hold megabytes for a client that does not read.
const SEND_BUFFER_BYTES: usize = 64 << 10;
/// Finds a laptop that was closed in mid-game, and keeps a school's router from forgetting us.
const KEEPALIVE: Duration = Duration::from_secs(60);
/// Files that are kept for other things than connections.
const SPARE_FILES: u64 = 32;
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);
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

/// What the encrypted ports need.
#[derive(Default)]
pub(crate) struct Transports {
    pub(crate) ssh: Option<Ssh>,
}

/// Serves until `shutdown` completes or the engine ends. Then it tells everyone and hangs up.
pub(crate) async fn serve(
    ports: Vec<Port>,
    transports: Transports,
    driver: Driver,
    shutdown: impl Future,
) {
    let connections = TaskTracker::new();
    let private = ports.iter().all(|port| port.address.ip().is_loopback());
    let server = Server {
        site: Site::new(driver.clone(), connections.clone(), private),
        driver,
        connections,
        transports,
    };
    tokio::select! {
        _ = join_all(ports.iter().map(|port| server.accept(port))) => {}
        () = server.driver.ended() => {}
        _ = shutdown => {}
    }
    drop(ports);
    server.driver.stop().await;
    server.connections.close();
    let _ = timeout(SHUTDOWN_TIME, server.connections.wait()).await;
}

struct Server {
    driver: Driver,
    /// Waited for when the server stops, so that the last output is sent.
    connections: TaskTracker,
    site: Site,
    transports: Transports,
}

impl Server {
    /// Never ends.
    async fn accept(&self, port: &Port) {
        let mut failing = false;
        loop {
            let accepted = port.listener.accept().await;
            let was_failing = std::mem::replace(&mut failing, accepted.is_err());
            match accepted {
                Ok((socket, _)) => {
                    if let Err(error) = self.admit(socket, port.service) {
                        tracing::debug!(%error, "a new connection failed");
                    }
                }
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

    fn admit(&self, socket: TcpStream, service: Service) -> io::Result<()> {
        let driver = &self.driver;
        let lang = driver.options().lang;
        let permit = match driver.connection_permit() {
            Ok(permit) => permit,
            Err(fault) => return turn_away(socket, &refusal(&fault, service, lang)),
        };
        let tuned = tune(&socket);
        match service {
            Service::Telnet => {
                let mut dispatcher =
                    Dispatcher::new(driver, permit, Client::Text, Profile::default(), lang);
                (self.connections).spawn(async move { dispatcher.run(socket).await });
            }
            Service::Web => self.site.admit(socket, permit),
            Service::Ssh => {
                if let Some(ssh) = &self.transports.ssh {
                    (self.connections).spawn(ssh.serve(socket, driver.clone(), permit));
                }
            }
        }
        tuned
    }
}

/// What a client of the service can show its user, when it is all that the server sends.
fn refusal(fault: &ConnectionFault, service: Service, lang: Lang) -> Vec<u8> {
    let reason = fault.text(Viewer::plain(lang));
    match service {
        Service::Telnet => format!("{reason}\r\n").into(),
        Service::Web => web::unavailable(&format!("{reason}\r\n")).into(),
        Service::Ssh => ssh::unavailable(&reason),
    }
}

fn tune(socket: &TcpStream) -> io::Result<()> {
    let socket = SockRef::from(socket);
    socket.set_tcp_nodelay(true)?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE))
}

/// Waits for nothing, so that a full server spends no file on those whom it refuses.
fn turn_away(socket: TcpStream, refusal: &[u8]) -> io::Result<()> {
    let mut socket = socket.into_std()?;
    socket.write_all(refusal)?;
    // A name that was sent ahead and left unread would turn the close into a reset.
    let _ = socket.read(&mut [0; 4096]);
    Ok(())
}

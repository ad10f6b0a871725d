//! Accepts connections, up to the limit, until it is told to stop.

use std::io::{self, Read, Write};
use std::net::SocketAddr;
use std::time::Duration;

use futures::future::OptionFuture;
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use super::Driver;
use super::dispatcher::Dispatcher;
use super::driver::MAX_CONNECTIONS;
use super::web::{self, Site};
use crate::engine::Client;
use crate::render::Viewer;
use crate::render::fault::ConnectionFault;
use crate::wire::Profile;

/// Room for everyone to connect in the same instant.
const BACKLOG: u32 = 4096;
/// Left alone, the system would hold megabytes for a client that does not read.
const SEND_BUFFER_BYTES: usize = 64 << 10;
/// Finds a laptop that was closed in mid-game, and keeps a school's router from forgetting us.
const KEEPALIVE: Duration = Duration::from_secs(60);
/// Files that are kept for other things than connections.
const SPARE_FILES: u64 = 32;
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);
/// How long the last output has to reach the clients.
const SHUTDOWN_TIME: Duration = Duration::from_millis(500);

/// Starts to listen. It needs a runtime.
pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // Lets a restarted server have its port back at once. On Windows it would take a port in use.
    socket.set_reuseaddr(cfg!(not(windows)))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Raises the limit on open files as far as needed and allowed, and tells how many can connect.
pub(crate) fn connection_limit() -> usize {
    let files = rlimit::increase_nofile_limit(MAX_CONNECTIONS as u64 + SPARE_FILES)
        .inspect_err(|error| tracing::warn!(%error, "cannot raise the limit on open files"))
        .unwrap_or(u64::MAX);
    let left = files - SPARE_FILES.min(files / 2);
    usize::try_from(left).map_or(MAX_CONNECTIONS, |left| left.min(MAX_CONNECTIONS))
}

/// Serves until `shutdown` completes or the engine ends. Then it tells everyone and hangs up.
pub(crate) async fn serve(
    telnet: TcpListener,
    web: Option<TcpListener>,
    driver: Driver,
    shutdown: impl Future,
) {
    let connections = TaskTracker::new();
    tokio::select! {
        () = accept(telnet, |socket| admit(socket, &driver, &connections)) => {}
        Some(()) = OptionFuture::from(web.map(|web| accept_web(web, &driver, &connections))) => {}
        () = driver.ended() => {}
        _ = shutdown => {}
    }
    driver.stop().await;
    connections.close();
    let _ = timeout(SHUTDOWN_TIME, connections.wait()).await;
}

async fn accept(listener: TcpListener, admit: impl Fn(TcpStream) -> io::Result<()>) {
    let mut failing = false;
    loop {
        let accepted = listener.accept().await;
        let was_failing = std::mem::replace(&mut failing, accepted.is_err());
        match accepted {
            Ok((socket, _)) => {
                if let Err(error) = admit(socket) {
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

fn admit(socket: TcpStream, driver: &Driver, connections: &TaskTracker) -> io::Result<()> {
    match driver.connection_permit() {
        Ok(permit) => {
            let tuned = tune(&socket);
            let (profile, lang) = (Profile::default(), driver.options().lang);
            let mut dispatcher = Dispatcher::new(driver, permit, Client::Text, profile, lang);
            connections.spawn(async move { dispatcher.run(socket).await });
            tuned
        }
        Err(fault) => turn_away(socket, &refusal(&fault, driver)),
    }
}

async fn accept_web(listener: TcpListener, driver: &Driver, connections: &TaskTracker) {
    let private = listener
        .local_addr()
        .is_ok_and(|address| address.ip().is_loopback());
    let site = Site::new(driver.clone(), connections.clone(), private);
    let admit = |socket| match driver.connection_permit() {
        Ok(permit) => {
            let tuned = tune(&socket);
            site.admit(socket, permit);
            tuned
        }
        Err(fault) => turn_away(socket, &web::unavailable(&refusal(&fault, driver))),
    };
    accept(listener, admit).await;
}

fn refusal(fault: &ConnectionFault, driver: &Driver) -> String {
    format!("{}\r\n", fault.text(Viewer::plain(driver.options().lang)))
}

fn tune(socket: &TcpStream) -> io::Result<()> {
    let socket = SockRef::from(socket);
    socket.set_tcp_nodelay(true)?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE))
}

/// Waits for nothing, so that a full server spends no file on those whom it refuses.
fn turn_away(socket: TcpStream, refusal: &str) -> io::Result<()> {
    let mut socket = socket.into_std()?;
    socket.write_all(refusal.as_bytes())?;
    // A name that was sent ahead and left unread would turn the close into a reset.
    let _ = socket.read(&mut [0; 4096]);
    Ok(())
}

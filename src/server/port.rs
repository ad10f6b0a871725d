//! A port that is listened to, and what is spoken on it.

use std::io;
use std::net::SocketAddr;

use socket2::SockRef;
use tokio::net::{TcpListener, TcpSocket};

/// Room for everyone to connect in the same instant, as far as the system allows.
const BACKLOG: u32 = 4096;

/// Named and ordered as in the `ready` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Service {
    Telnet,
    Web,
    /// Telnet over TLS.
    Tls,
    Ssh,
}

#[derive(Debug)]
pub(crate) struct Port {
    pub(crate) service: Service,
    /// With the number that was picked in place of a 0.
    pub(crate) address: SocketAddr,
    pub(super) listener: TcpListener,
}

impl Port {
    /// Starts to listen. It needs a runtime.
    pub(crate) fn open(service: Service, address: SocketAddr) -> io::Result<Self> {
        let socket = match address {
            SocketAddr::V4(_) => TcpSocket::new_v4()?,
            SocketAddr::V6(_) => TcpSocket::new_v6()?,
        };
        if address.is_ipv6() && address.ip().is_unspecified() {
            // Systems differ on whether `::` takes IPv4 too.
            SockRef::from(&socket).set_only_v6(false)?;
        }
        // Lets a restarted server have its port back at once. On Windows it would take a port in use.
        socket.set_reuseaddr(cfg!(not(windows)))?;
        socket.bind(address)?;
        let listener = socket.listen(BACKLOG)?;
        Ok(Self {
            service,
            address: listener.local_addr()?,
            listener,
        })
    }
}

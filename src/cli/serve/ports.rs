//! Opens the ports that the flags ask for.

use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;

use super::Args;
use crate::cli::Failure;
use crate::server::{Port, Service};
use crate::text::{Lang, tr};

/// The web page's port lies this far above telnet's, unless it is given.
const WEB_PORT_OFFSET: u16 = 80;

/// Where each open port is, in the order of the `ready` line.
pub(super) type Addresses = BTreeMap<Service, SocketAddr>;

pub(super) fn open(args: &Args, lang: Lang) -> Result<Vec<Port>, Failure> {
    let wanted = [
        (Service::Telnet, Some(args.port)),
        (Service::Web, web_port(args, lang)?),
        (Service::Ssh, args.ssh_port),
    ];
    let open = |(service, port): (_, Option<u16>)| {
        let address = SocketAddr::new(args.bind, port?);
        let opened = Port::open(service, address);
        Some(opened.map_err(|error| cannot_listen(address, service, &error, lang)))
    };
    wanted.into_iter().filter_map(open).collect()
}

pub(super) fn addresses(ports: &[Port]) -> Addresses {
    ports.iter().map(|it| (it.service, it.address)).collect()
}

fn web_port(args: &Args, lang: Lang) -> Result<Option<u16>, Failure> {
    match (args.port, args.web_port) {
        _ if args.no_web => Ok(None),
        (port @ 1.., Some(web_port)) if port == web_port => Err(Failure::Input(tr!(
            lang,
            "telnet och webbsidan kan inte dela port {port}. Välj en annan med --web-port",
            "telnet and the web page cannot share port {port}. Choose another with --web-port"
        ))),
        (_, Some(web_port)) => Ok(Some(web_port)),
        (0, None) => Ok(Some(0)),
        // Past the last port, any free one will do: the console tells which.
        (port, None) => Ok(Some(port.checked_add(WEB_PORT_OFFSET).unwrap_or(0))),
    }
}

fn cannot_listen(address: SocketAddr, service: Service, error: &io::Error, lang: Lang) -> Failure {
    let (ip, port) = (address.ip(), address.port());
    let other = port
        .checked_add(1)
        .filter(|&next| next > 1024)
        .unwrap_or(4000);
    let way_out = match service {
        Service::Telnet => format!("--port {other}"),
        Service::Ssh => format!("--ssh-port {other}"),
        Service::Web => tr!(
            lang,
            "--web-port {other}. Det är webbsidans port, och med --no-web behövs den inte",
            "--web-port {other}. It is the web page's port, and --no-web does without it"
        ),
    };
    Failure::Input(match error.kind() {
        io::ErrorKind::AddrInUse => tr!(
            lang,
            "port {port} är upptagen. Kör huset redan i ett annat fönster? \
             Stäng det, eller välj en annan port: {way_out}",
            "port {port} is in use. Is huset already running in another window? \
             Stop it, or choose another port: {way_out}"
        ),
        io::ErrorKind::PermissionDenied => tr!(
            lang,
            "du har inte rätt att använda port {port}. Välj en annan: {way_out}",
            "you are not permitted to use port {port}. Choose another: {way_out}"
        ),
        io::ErrorKind::AddrNotAvailable => tr!(
            lang,
            "den här datorn har inte adressen {ip}. Med --bind 0.0.0.0 används alla som den har",
            "this computer does not have the address {ip}. --bind 0.0.0.0 uses all that it has"
        ),
        _ => tr!(
            lang,
            "det går inte att lyssna på {address}: {error}",
            "cannot listen on {address}: {error}"
        ),
    })
}

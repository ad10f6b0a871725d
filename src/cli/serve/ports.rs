//! Opens the ports that the flags ask for.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, SocketAddr};

use super::Args;
use crate::cli::Failure;
use crate::cli::output::warn;
use crate::server::{Port, Service};
use crate::text::{Lang, tr};

/// The web page's port lies this far above telnet's, unless it is given.
const WEB_PORT_OFFSET: u16 = 80;
/// For a class that is let in without flags.
const USUAL_SSH_PORT: u16 = 4022;

/// The "bad ports" of the Fetch standard, to which no browser will connect.
const REFUSED_BY_BROWSERS: &[u16] = &[
    1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102,
    103, 104, 109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465,
    512, 513, 514, 515, 526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993,
    995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668,
    6669, 6679, 6697, 10080,
];

/// The number of each service's port, in the order of the `ready` line.
pub(super) type Numbers = BTreeMap<Service, u16>;

pub(super) fn numbers(ports: &[Port]) -> Numbers {
    let number = |port: &Port| (port.service, port.address.port());
    ports.iter().map(number).collect()
}

pub(super) fn wanted(args: &Args, lang: Lang) -> Result<Numbers, Failure> {
    let web = args.web_port.unwrap_or_else(|| usual_web_port(args.port));
    let mut wanted = Numbers::new();
    for (service, port) in [
        (Service::Telnet, Some(args.port)),
        (Service::Web, (!args.no_web).then_some(web)),
        (Service::Tls, args.tls.tls_port),
        (Service::Ssh, args.ssh_port),
    ] {
        let Some(port) = port else { continue };
        if let Some((&other, _)) = wanted.iter().find(|&(_, &it)| it == port && port != 0) {
            return Err(cannot_share(port, other, service, lang));
        }
        wanted.insert(service, port);
    }
    // Behind a proxy, no browser comes to the port itself.
    if !args.no_web && args.origins.is_empty() && REFUSED_BY_BROWSERS.contains(&web) {
        let warning = tr!(
            lang,
            "webbläsare vägrar att ansluta till port {web}. Välj en annan med --web-port",
            "browsers refuse to connect to port {web}. Choose another with --web-port"
        );
        warn(warning, lang);
    }
    Ok(wanted)
}

fn usual_web_port(telnet: u16) -> u16 {
    let first = telnet.checked_add(WEB_PORT_OFFSET).filter(|_| telnet != 0);
    // Past the last port, any free one will do: the console tells which.
    first.and_then(first_for_browsers).unwrap_or(0)
}

fn first_for_browsers(from: u16) -> Option<u16> {
    (from..=u16::MAX).find(|port| !REFUSED_BY_BROWSERS.contains(port))
}

pub(super) fn open(ip: IpAddr, numbers: &Numbers, lang: Lang) -> Result<Vec<Port>, Failure> {
    let open = |(&service, &port)| {
        let address = SocketAddr::new(ip, port);
        Port::open(service, address).map_err(|error| cannot_listen(address, service, &error, lang))
    };
    numbers.iter().map(open).collect()
}

/// The usual port, or else a free one.
pub(super) fn open_any_for_ssh(ip: IpAddr) -> Option<Port> {
    let open = |port| Port::open(Service::Ssh, SocketAddr::new(ip, port)).ok();
    open(USUAL_SSH_PORT).or_else(|| open(0))
}

fn flag(service: Service) -> &'static str {
    match service {
        Service::Telnet => "--port",
        Service::Web => "--web-port",
        Service::Tls => "--tls-port",
        Service::Ssh => "--ssh-port",
    }
}

fn cannot_share(port: u16, first: Service, second: Service, lang: Lang) -> Failure {
    let name = |service| match service {
        Service::Telnet => "telnet",
        Service::Web => lang.pick("webbsidan", "the web page"),
        Service::Tls => lang.pick("telnet över TLS", "telnet over TLS"),
        Service::Ssh => "SSH",
    };
    let (both, flag) = (lang.and([name(first), name(second)]), flag(second));
    Failure::Input(tr!(
        lang,
        "{both} kan inte dela port {port}. Välj en annan med {flag}",
        "{both} cannot share port {port}. Choose another with {flag}"
    ))
}

fn cannot_listen(address: SocketAddr, service: Service, error: &io::Error, lang: Lang) -> Failure {
    let (ip, port) = (address.ip(), address.port());
    let next = port.checked_add(1).filter(|&next| next > 1024);
    let other = next.and_then(first_for_browsers).unwrap_or(match service {
        Service::Telnet => 4000,
        Service::Web => 4080,
        Service::Tls => 4992,
        Service::Ssh => USUAL_SSH_PORT,
    });
    let mut way_out = format!("{} {other}", flag(service));
    if service == Service::Web {
        way_out += lang.pick(
            ". Det är webbsidans port, och med --no-web behövs den inte",
            ". It is the web page's port, and --no-web does without it",
        );
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_web_port_is_the_first_that_browsers_accept() {
        let pairs = [
            (4000, 4080),
            (10000, 10081),
            (6585, 6670),
            (23, 105),
            (0, 0),
            (65500, 0),
        ];
        for (telnet, web) in pairs {
            assert_eq!(usual_web_port(telnet), web);
        }
    }
}

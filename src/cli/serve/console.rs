//! What the server tells the person who started it, who may be showing it on a projector.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use super::Args;
use crate::base::Secret;
use crate::server::Service;
use crate::text::{Lang, tr};

/// Networks inside this computer, which no pupil can reach, by how their names begin.
const VIRTUAL_NETWORKS: [&str; 9] = [
    "docker", "br-", "veth", "virbr", "vboxnet", "vmnet", "utun", "tun", "bridge",
];

#[derive(Clone, Copy)]
struct Addresses {
    telnet: SocketAddr,
    web: Option<SocketAddr>,
}

/// The line for scripts, and then how to connect.
pub(super) fn welcome(
    all: &super::ports::Addresses,
    world: &str,
    keeping: String,
    lang: Lang,
) -> String {
    let (telnet, web) = (all[&Service::Telnet], all.get(&Service::Web).copied());
    let addresses = Addresses { telnet, web };
    let ready: Vec<_> = all
        .iter()
        .map(|(service, address)| format!("{service}={address}"))
        .collect();
    let hosts = hosts(telnet.ip());
    let mut parts = vec![
        format!("ready {}", ready.join(" ")),
        tr!(
            lang,
            "Huset är öppet, med världen {world}. Anslut så här:",
            "The house is open, with the world {world}. Connect like this:"
        ),
    ];

    let page = hosts.first().zip(web).map(|(&host, web)| url(host, web));
    let is_reachable = hosts.iter().any(|host| !host.is_loopback());
    parts.extend(
        page.as_ref()
            .filter(|_| is_reachable)
            .and_then(|page| qr_code(page)),
    );

    // After the picture, which would push the addresses out of a small window.
    parts.extend(hosts.iter().map(|&host| ways_in(host, addresses, lang)));

    let mut notes = vec![advice(addresses, is_reachable, lang)];
    notes.extend(page.map(|page| {
        tr!(
            lang,
            "Verkstaden, där man skriver egna världar: {page}/workshop\n\
             Lärarens översikt, för projektorn: {page}/overview",
            "The workshop, for writing worlds: {page}/workshop\n\
             The teacher's overview, for the projector: {page}/overview"
        )
    }));
    notes.push(keeping);
    notes.push(tr!(
        lang,
        "Ctrl-C stänger servern.",
        "Ctrl-C stops the server."
    ));
    parts.push(notes.join("\n"));
    parts.join("\n\n")
}

/// Where the game is kept, and the way to the teacher's code. The console may be on a projector,
/// so it shows the code itself only if there is no other way to it.
pub(super) fn keeping(args: &Args, code: &Secret, lang: Lang) -> String {
    if args.no_save {
        return tr!(
            lang,
            "Inget sparas. Du blir lärare genom att skriva: lärare {}",
            "Nothing is saved. You become the teacher by typing: teacher {}",
            code.reveal()
        );
    }
    let (folder, flag) = (args.data.shown(), args.data.as_flag());
    let anew = if args.fresh {
        lang.pick("Husen börjar om från början. ", "The houses start anew. ")
    } else {
        ""
    };
    tr!(
        lang,
        "{anew}Allt sparas i {folder}.\nLärarens kod får du med: huset teacher-code{flag}",
        "{anew}All is saved in {folder}.\nYou get the teacher's code with: huset teacher-code{flag}"
    )
}

fn ways_in(host: IpAddr, Addresses { telnet, web }: Addresses, lang: Lang) -> String {
    let port = telnet.port();
    let terminal = tr!(
        lang,
        "    I en terminal:    telnet {host} {port}    eller    nc {host} {port}",
        "    In a terminal:   telnet {host} {port}    or    nc {host} {port}"
    );
    match web.map(|web| url(host, web)) {
        Some(page) => tr!(
            lang,
            "    I en webbläsare:  {page}\n{terminal}",
            "    In a browser:    {page}\n{terminal}"
        ),
        None => terminal,
    }
}

fn url(host: IpAddr, web: SocketAddr) -> String {
    format!("http://{}", SocketAddr::new(host, web.port()))
}

fn advice(Addresses { telnet, web }: Addresses, is_reachable: bool, lang: Lang) -> String {
    if telnet.ip().is_loopback() {
        return tr!(
            lang,
            "Bara den här datorn kommer in. Starta med --bind 0.0.0.0 för att släppa in klassen.",
            "Only this computer can come in. Start with --bind 0.0.0.0 to let the class in."
        );
    }
    if !is_reachable {
        return tr!(
            lang,
            "Datorn är inte ansluten till något nätverk. Anslut den till klassens och starta igen.",
            "This computer is on no network. Connect it to the class's, and start again."
        );
    }
    let ports = match (telnet.port(), web.map(|web| web.port())) {
        (telnet, Some(web)) => tr!(
            lang,
            "portarna {telnet} och {web}",
            "ports {telnet} and {web}"
        ),
        (telnet, None) => format!("port {telnet}"),
    };
    tr!(
        lang,
        "Skriv adressen på tavlan. Eleverna måste vara på samma nätverk som den här datorn.\n\
         Om ingen kommer in: tillåt {ports} i datorns brandvägg.",
        "Write the address on the board. The pupils must be on the same network as this computer.\n\
         If no one gets in, allow {ports} in this computer's firewall."
    )
}

/// Black on white, if the console has colour, since some phones cannot read it the other way round.
fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(url, EcLevel::L).ok()?;
    let picture = code.render::<Dense1x2>().build();
    let rows: Vec<_> = picture
        .lines()
        .map(|row| format!("    \x1b[30;107m{row}\x1b[0m"))
        .collect();
    Some(rows.join("\n"))
}

/// The addresses by which a server that is bound to `ip` can be reached, the likeliest first.
fn hosts(ip: IpAddr) -> Vec<IpAddr> {
    if !ip.is_unspecified() {
        return vec![ip];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let outward = interfaces
        .iter()
        .filter(|it| !it.is_loopback() && !it.is_link_local())
        .filter(|it| it.ip().is_ipv4() || ip.is_ipv6());
    likeliest(outward.map(|it| (it.name.as_str(), it.ip())).collect())
}

fn likeliest(mut networks: Vec<(&str, IpAddr)>) -> Vec<IpAddr> {
    let is_virtual = |name: &str| {
        let name = name.to_lowercase();
        VIRTUAL_NETWORKS.iter().any(|start| name.starts_with(start))
    };
    networks.sort_by_key(|&(name, ip)| (is_virtual(name), ip));
    if networks.is_empty() {
        return vec![Ipv4Addr::LOCALHOST.into()];
    }
    networks.into_iter().map(|(_, ip)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn welcome_at(telnet: &str, web: Option<&str>) -> String {
        let ports = [(Service::Telnet, Some(telnet)), (Service::Web, web)].into_iter();
        let addresses =
            ports.filter_map(|(service, address)| Some((service, address?.parse().unwrap())));
        welcome(&addresses.collect(), "test", String::new(), Lang::En)
    }

    #[test]
    fn an_open_server_shows_its_address_a_qr_code_and_the_ports_to_allow() {
        let text = welcome_at("192.0.2.7:4000", Some("192.0.2.7:4080"));
        for part in [
            "http://192.0.2.7:4080\n",
            "nc 192.0.2.7 4000",
            "█▀▀▀▀▀█",
            "ports 4000 and 4080",
        ] {
            assert!(text.contains(part), "{part} is missing from {text}");
        }
    }

    #[test]
    fn a_private_server_tells_how_to_open_it() {
        let text = welcome_at("[::1]:4000", Some("[::1]:4080"));
        assert!(
            text.contains("http://[::1]:4080") && text.contains("--bind 0.0.0.0"),
            "{text}"
        );
        assert!(!text.contains('█'), "{text}");
    }

    #[test]
    fn without_the_page_there_is_no_word_of_it() {
        let text = welcome_at("192.0.2.7:4000", None);
        assert!(
            text.contains("allow port 4000") && !text.contains("http"),
            "{text}"
        );
    }

    #[test]
    fn the_real_network_comes_before_those_inside_the_computer() {
        let [docker, wifi] = [[172, 17, 0, 1], [192, 168, 1, 5]].map(IpAddr::from);
        assert_eq!(
            likeliest(vec![("docker0", docker), ("wlan0", wifi)]),
            [wifi, docker]
        );
    }
}

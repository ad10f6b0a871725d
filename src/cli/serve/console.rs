//! What the server tells the person who started it, who may be showing it on a projector.
//!
//! From the QR code down it fits a window of 80 by 24, so that the code is not scrolled away.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use super::Args;
use super::networks::Networks;
use super::ports::Numbers;
use crate::base::Secret;
use crate::server::{PageAddress, Port, Service};
use crate::text::{Lang, tr};

/// More would not fit on a line.
const MAX_OTHER_ADDRESSES: usize = 3;

/// All that the console tells, apart from where the server listens.
pub(super) struct Console {
    pub(super) lang: Lang,
    pub(super) world: String,
    /// Where a proxy shows the page.
    pub(super) origin: Option<PageAddress>,
    /// The hosts that the certificate is for, if there is one.
    pub(super) certified: Option<Vec<String>>,
    pub(super) ssh_fingerprint: Option<String>,
    /// Where the game is kept, or `None` if nothing is.
    pub(super) folder: Option<String>,
    pub(super) is_fresh: bool,
    pub(super) way_to_code: String,
    /// The window takes typed words.
    pub(super) is_interactive: bool,
}

/// The first line, for scripts.
pub(super) fn ready_line(ports: &[Port]) -> String {
    let field = |port: &Port| format!(" {}={}", port.service, port.address);
    format!("ready{}", ports.iter().map(field).collect::<String>())
}

/// The console may be on a projector, so it shows the code itself only if there is no other way.
pub(super) fn way_to_code(args: &Args, code: &Secret, lang: Lang) -> String {
    if args.no_save {
        tr!(
            lang,
            "Du blir lärare genom att skriva: lärare {}",
            "You become the teacher by typing: teacher {}",
            code.reveal()
        )
    } else if args.is_interactive {
        tr!(
            lang,
            "Skriv kod här för att se lärarens kod, men inte medan projektorn är på.",
            "Type code here to see the teacher's code, but not while the projector is on."
        )
    } else {
        tr!(
            lang,
            "Lärarens kod får du med: huset teacher-code{}",
            "You get the teacher's code with: huset teacher-code{}",
            args.data.as_flag()
        )
    }
}

impl Console {
    /// How to connect to a server that is bound to `ip`.
    pub(super) fn welcome(&self, ip: IpAddr, ports: &Numbers, networks: &Networks) -> String {
        let (lang, world) = (self.lang, &self.world);
        let host = self.host(ip, networks);
        let page = ports.get(&Service::Web).map(|&port| {
            let own = || PageAddress::new(self.certified.is_some(), &host, port);
            self.origin.clone().unwrap_or_else(own)
        });
        let is_reachable = self.origin.is_some() || !networks.real.is_empty();
        let picture = page.as_ref().filter(|_| is_reachable).and_then(qr_code);

        let mut notes = self.advice(ip, &host, ports, networks);
        notes.push(self.keeping());

        let mut lines = Vec::new();
        if picture.is_some() {
            // Above the picture, since there is no room for them below it.
            lines.append(&mut notes);
            lines.push(String::new());
        }
        lines.push(tr!(
            lang,
            "Huset är öppet, med världen {world}. Anslut så här:",
            "The house is open, with the world {world}. Connect like this:"
        ));
        lines.push(picture.unwrap_or_default());
        // After the picture, which would push the addresses out of a smaller window.
        lines.extend(self.ways_in(&host, page.as_ref(), ports));
        lines.extend((!notes.is_empty()).then(String::new));
        lines.extend(self.ssh_key(ports));
        lines.extend(notes);
        lines.push(self.way_to_code.clone());
        lines.join("\n")
    }

    /// The certificate's name if it leads here, since a client will accept no other.
    fn host(&self, ip: IpAddr, networks: &Networks) -> String {
        let is_local = |host: &str| {
            host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
        };
        let mut certified = self.certified.iter().flatten();
        let named = certified.find(|host| is_local(host) == ip.is_loopback());
        let own = match networks.real.first() {
            Some(&likeliest) => likeliest,
            None if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            None => ip,
        };
        named.cloned().unwrap_or_else(|| own.to_string())
    }

    /// SSH is the first for terminals, since Windows and macOS come with no telnet.
    fn ways_in(&self, host: &str, page: Option<&PageAddress>, ports: &Numbers) -> Vec<String> {
        let lang = self.lang;
        let or = lang.pick("eller", "or");
        let ssh = (ports.get(&Service::Ssh)).map(|port| format!("ssh -p {port} {host}"));
        let tls = ports.get(&Service::Tls).map(|&port| {
            let numbered = host.parse().map(|ip| SocketAddr::new(ip, port).to_string());
            let address = numbered.unwrap_or_else(|_| format!("{host}:{port}"));
            format!("openssl s_client -quiet -connect {address}")
        });
        let telnet = (ports.get(&Service::Telnet))
            .map(|port| format!("telnet {host} {port}  {or}  nc {host} {port}"));
        let plain = if ssh.is_some() || self.certified.is_some() {
            lang.pick("Okrypterat", "Unencrypted")
        } else {
            "Terminal"
        };
        let rows = [
            (
                lang.pick("Webbläsare", "Browser"),
                page.map(PageAddress::to_string),
            ),
            ("Terminal", ssh),
            ("TLS", tls),
            (plain, telnet),
            (
                lang.pick("Verkstaden", "Workshop"),
                page.map(|it| it.page("workshop")),
            ),
            (
                lang.pick("Projektorn", "Projector"),
                page.map(|it| it.page("overview")),
            ),
        ];
        let row =
            |(label, way): (_, Option<_>)| Some(format!("  {:13}{}", format!("{label}:"), way?));
        rows.into_iter().filter_map(row).collect()
    }

    fn ssh_key(&self, ports: &Numbers) -> Option<String> {
        ports.get(&Service::Ssh)?;
        let (lang, fingerprint) = (self.lang, self.ssh_fingerprint.as_ref()?);
        let key = tr!(lang, "SSH-nyckel: {fingerprint}", "SSH key: {fingerprint}");
        Some(match self.folder {
            Some(_) => key,
            None => tr!(
                lang,
                "{key}\nMed --no-save är den ny vid varje start, och då varnar ssh dem som varit här.",
                "{key}\nWith --no-save it is new at each start, and ssh warns those who have been here."
            ),
        })
    }

    fn advice(&self, ip: IpAddr, host: &str, ports: &Numbers, networks: &Networks) -> Vec<String> {
        let lang = self.lang;
        if ip.is_loopback() {
            return vec![self.way_to_open().into()];
        }
        let mut lines = Vec::new();
        let mut addresses = &networks.real;
        if addresses.is_empty() {
            addresses = &networks.doubtful;
            lines.push(tr!(
                lang,
                "Datorn verkar sakna nätverk. Anslut den till klassens, och starta huset igen.",
                "This computer seems to have no network. Join the class's, and start huset again."
            ));
        }
        let others = addresses.iter().map(IpAddr::to_string);
        let others = others.filter(|it| it != host).take(MAX_OTHER_ADDRESSES);
        let others = lang.and(others);
        if !others.is_empty() {
            lines.push(tr!(
                lang,
                "Datorn har också {others}.",
                "This computer also has {others}."
            ));
        }
        // A server with a certificate may face the internet, where the plain port must stay shut.
        let is_to_open = |service| service != Service::Telnet || self.certified.is_none();
        let to_open = ports.iter().filter(|&(&service, _)| is_to_open(service));
        let numbers = lang.and(to_open.map(|(_, port)| port.to_string()));
        lines.push(tr!(
            lang,
            "Om ingen kommer in: är ni på samma nätverk? Tillåter brandväggen huset,\n\
             på port {numbers}?",
            "If no one gets in: are you on the same network? Does the firewall allow huset,\n\
             on port {numbers}?"
        ));
        lines
    }

    fn way_to_open(&self) -> &'static str {
        if self.origin.is_some() {
            self.lang.pick(
                "Andra datorer kommer bara in genom proxyn.",
                "Other computers can come in only through the proxy.",
            )
        } else if self.is_interactive {
            self.lang.pick(
                "Bara den här datorn kommer in. Skriv öppna och Enter för att släppa in klassen.",
                "Only this computer can come in. Type open and press Enter to let the class in.",
            )
        } else {
            self.lang.pick(
                "Bara den här datorn kommer in. Starta med --bind 0.0.0.0 för att släppa in fler.",
                "Only this computer can come in. Start with --bind 0.0.0.0 to let the class in.",
            )
        }
    }

    fn keeping(&self) -> String {
        let lang = self.lang;
        let stop = lang.pick("Ctrl-C stänger servern.", "Ctrl-C stops the server.");
        match &self.folder {
            None => tr!(lang, "{stop} Inget sparas.", "{stop} Nothing is saved."),
            Some(folder) if self.is_fresh => tr!(
                lang,
                "{stop} Husen börjar om från början.\nAllt sparas i {folder}.",
                "{stop} The houses start anew.\nAll is saved in {folder}."
            ),
            Some(folder) => tr!(
                lang,
                "{stop} Allt sparas i {folder}.",
                "{stop} All is saved in {folder}."
            ),
        }
    }
}

/// Black on white, if the console has colour, since some phones cannot read it the other way round.
fn qr_code(page: &PageAddress) -> Option<String> {
    let code = QrCode::with_error_correction_level(page.to_string(), EcLevel::L).ok()?;
    let picture = code.render::<Dense1x2>().build();
    let rows: Vec<_> = picture.lines().collect();
    // Half of the margin above and below is enough, and leaves room for two lines of text.
    let rows = rows.get(1..rows.len().saturating_sub(1))?;
    let rows = rows.iter().map(|row| format!("  \x1b[30;107m{row}\x1b[0m"));
    Some(rows.collect::<Vec<_>>().join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: [(Service, u16); 2] = [(Service::Telnet, 4000), (Service::Web, 4080)];
    const ENCRYPTED: [(Service, u16); 2] = [(Service::Tls, 4992), (Service::Ssh, 4022)];

    fn console() -> Console {
        Console {
            lang: Lang::En,
            world: "test".into(),
            origin: None,
            certified: None,
            ssh_fingerprint: Some(format!("SHA256:{}", "x".repeat(43))),
            folder: Some(r"C:\Users\Anna\Desktop\huset-data".into()),
            is_fresh: false,
            way_to_code: "The way to the code.".into(),
            is_interactive: false,
        }
    }

    fn certified(hosts: &[&str]) -> Console {
        Console {
            certified: Some(hosts.iter().map(|&it| it.into()).collect()),
            ..console()
        }
    }

    fn welcome(console: &Console, ip: &str, ports: &[(Service, u16)]) -> String {
        let (ip, ports) = (ip.parse().unwrap(), ports.iter().copied().collect());
        console.welcome(ip, &ports, &Networks::of(ip))
    }

    #[track_caller]
    fn assert_in_order(text: &str, parts: &[&str]) {
        let mut rest = text;
        for part in parts {
            let missing = || panic!("{part} is missing from {text}");
            (_, rest) = rest.split_once(part).unwrap_or_else(missing);
        }
    }

    #[test]
    fn an_open_server_shows_a_qr_code_its_address_and_the_ports_to_allow() {
        let text = welcome(&console(), "192.0.2.7", &PLAIN);
        let page = "http://192.0.2.7:4080\n";
        assert_in_order(
            &text,
            &["4000 and 4080", "█▀▀▀▀▀█", page, "nc 192.0.2.7 4000"],
        );
        assert!(!text.contains("SSH"), "{text}");
    }

    #[test]
    fn a_private_server_tells_how_to_open_it() {
        let text = welcome(&console(), "::1", &PLAIN);
        assert_in_order(&text, &["http://[::1]:4080", "--bind 0.0.0.0"]);
        assert!(!text.contains('█'), "{text}");
    }

    #[test]
    fn without_the_page_there_is_no_word_of_it() {
        let text = welcome(&console(), "192.0.2.7", &PLAIN[..1]);
        assert!(
            text.contains("port 4000?") && !text.contains("http"),
            "{text}"
        );
    }

    #[test]
    fn the_encrypted_ways_come_first_and_under_the_certificates_name() {
        let (console, ports) = (certified(&["localhost", "hus.example"]), [PLAIN, ENCRYPTED]);
        let parts = [
            "port 4080, 4992 and 4022",
            "https://hus.example:4080\n",
            "ssh -p 4022 hus.example\n",
            "-connect hus.example:4992\n",
            "Unencrypted: telnet",
            "SHA256:",
        ];
        assert_in_order(&welcome(&console, "192.0.2.7", &ports.concat()), &parts);
        let private = welcome(&console, "127.0.0.1", &ports.concat());
        assert_in_order(&private, &["https://localhost:4080\n"]);
        let nameless = welcome(&certified(&[]), "2001:db8::7", &ports.concat());
        assert_in_order(
            &nameless,
            &["https://[2001:db8::7]:4080", "[2001:db8::7]:4992"],
        );
    }

    #[test]
    fn a_key_that_is_not_kept_is_warned_of() {
        let warns = |console| welcome(&console, "::1", &ENCRYPTED).contains("new at each start");
        let unsaved = Console {
            folder: None,
            ..console()
        };
        assert!(warns(unsaved) && !warns(console()));
    }

    #[test]
    fn behind_a_proxy_its_address_is_the_one_that_is_shown_and_drawn() {
        let origin: PageAddress = "https://hus.example".parse().unwrap();
        let picture = qr_code(&origin).unwrap();
        let console = Console {
            origin: Some(origin),
            ..console()
        };
        let text = welcome(&console, "127.0.0.1", &PLAIN);
        assert_in_order(&text, &["proxy", &picture, "https://hus.example/overview"]);
        assert!(!text.contains("4080"), "{text}");
    }

    #[test]
    fn the_qr_code_stays_in_a_window_of_80_by_24_with_every_port_open() {
        for lang in [Lang::Sv, Lang::En] {
            let console = Console {
                lang,
                ..certified(&["huset.example"])
            };
            let text = welcome(&console, "192.168.100.200", &[PLAIN, ENCRYPTED].concat());
            let text = anstream::adapter::strip_str(&text).to_string();
            assert!(text.lines().all(|it| it.chars().count() <= 80), "{text}");
            // The last row is the cursor's.
            let from_the_code = text.lines().skip_while(|it| !it.contains('█'));
            assert!(from_the_code.count() < 24, "{text}");
        }
    }
}

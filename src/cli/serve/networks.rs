//! Which of this computer's addresses a pupil can reach.

use std::net::IpAddr;

use if_addrs::Interface;

/// VPNs and networks inside the computer, by how their names begin on Linux and macOS. `veth` is
/// also the start of Hyper-V's and WSL's "vEthernet".
const VIRTUAL_NAMES: &[&str] = &[
    "br-", "bridge", "cni", "docker", "feth", "ipsec", "lxc", "lxd", "podman", "tap", "tun",
    "utun", "vboxnet", "veth", "virbr", "vmenet", "vmnet", "vnic", "wg", "zt",
];
/// Windows names an adapter after its product.
const VIRTUAL_PRODUCTS: &[&str] = &[
    "hamachi",
    "mullvad",
    "nordlynx",
    "tailscale",
    "virtualbox",
    "vmware",
    "vpn",
    "wireguard",
    "zerotier",
];
/// Or it calls it "Ethernet 2", and then only the start of its hardware address tells.
const VIRTUAL_HARDWARE: &[&[u8]] = &[
    &[0x0a, 0x00, 0x27],       // VirtualBox
    &[0x00, 0x50, 0x56, 0xc0], // VMware, on the host
    &[0x00, 0x05, 0x9a],       // Cisco's VPN
    &[0x02, 0x50, 0x41],       // GlobalProtect
    &[0x00, 0xff],             // OpenVPN
];

/// The addresses of a server, each list with IPv4 first.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Networks {
    pub(super) real: Vec<IpAddr>,
    /// Most likely of no use to a class.
    pub(super) doubtful: Vec<IpAddr>,
}

impl Networks {
    pub(super) fn of(bound: IpAddr) -> Self {
        if bound.is_unspecified() {
            return Self::among(if_addrs::get_if_addrs().unwrap_or_default(), bound);
        }
        Self {
            real: Vec::from_iter((!bound.is_loopback()).then_some(bound)),
            doubtful: Vec::new(),
        }
    }

    fn among(mut interfaces: Vec<Interface>, bound: IpAddr) -> Self {
        interfaces.retain(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
        interfaces.retain(|it| it.ip().is_ipv4() || bound.is_ipv6());
        interfaces.sort_by_key(Interface::ip);
        let (doubtful, real): (Vec<_>, _) = interfaces.into_iter().partition(is_virtual);
        let addresses = |interfaces: Vec<_>| interfaces.iter().map(Interface::ip).collect();
        Self {
            real: addresses(real),
            doubtful: addresses(doubtful),
        }
    }
}

fn is_virtual(interface: &Interface) -> bool {
    let hardware = interface.mac_addr().map(|it| it.octets());
    interface.is_p2p() || looks_virtual(&interface.name, hardware.unwrap_or_default())
}

fn looks_virtual(name: &str, hardware: [u8; 6]) -> bool {
    let name = name.to_lowercase();
    VIRTUAL_NAMES.iter().any(|it| name.starts_with(it))
        || VIRTUAL_PRODUCTS.iter().any(|it| name.contains(it))
        || VIRTUAL_HARDWARE.iter().any(|it| hardware.starts_with(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vpns_and_virtual_machines_are_known_on_every_system() {
        for name in [
            "docker0",
            "wg0",
            "tailscale0",
            "utun3",
            "bridge100",
            "vmnet8",
            "vEthernet (WSL (Hyper-V firewall))",
            "vEthernet (Default Switch)",
            "VMware Network Adapter VMnet1",
            "VirtualBox Host-Only Network",
            "OpenVPN Wintun",
            "Skolans VPN",
        ] {
            assert!(looks_virtual(name, [0; 6]), "{name}");
        }
        assert!(looks_virtual("Ethernet 2", [0x0a, 0, 0x27, 0, 0, 9]));
    }

    #[test]
    fn cables_and_wifi_are_real() {
        for name in ["eth0", "wlp2s0", "br0", "en0", "Wi-Fi", "Ethernet 2"] {
            assert!(!looks_virtual(name, [0x3c, 1, 2, 3, 4, 5]), "{name}");
        }
    }
}

//! The address of the page, in the form that a browser gives it.

use std::fmt;
use std::net::Ipv6Addr;
use std::str::FromStr;

use axum::http::Uri;

/// The longest that a name in the DNS can be.
const MAX_HOST_BYTES: usize = 253;

/// Such as `https://skola.example/huset`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PageAddress {
    /// The scheme, the host in lower case, and the port unless it is the scheme's usual one.
    origin: String,
    /// Empty, unless a proxy has put the page in a folder. It does not end in a slash.
    folder: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AddressError {
    #[error("it must begin with https:// or http://")]
    Scheme,
    #[error("give one whole address, such as https://huset.example, with no *, @, ? or #")]
    Form,
    #[error("write it in ASCII, as a browser sends it: a name with å, ä or ö begins with xn--")]
    NotAscii,
    #[error("its port must be a number from 1 to 65535")]
    Port,
}

impl PageAddress {
    /// `host` is a name or an IP address.
    pub(crate) fn new(is_encrypted: bool, host: &str, port: u16) -> Self {
        let (scheme, usual_port) = scheme(is_encrypted);
        let mut origin = match host.parse::<Ipv6Addr>() {
            Ok(ip) => format!("{scheme}://[{ip}]"),
            Err(_) => format!("{scheme}://{}", host.to_ascii_lowercase()),
        };
        if port != usual_port {
            origin += &format!(":{port}");
        }
        let folder = String::new();
        Self { origin, folder }
    }

    pub(super) fn origin(&self) -> &str {
        &self.origin
    }

    /// The address of one of the other pages.
    pub(crate) fn page(&self, name: &str) -> String {
        format!("{}{}/{name}", self.origin, self.folder)
    }
}

fn scheme(is_encrypted: bool) -> (&'static str, u16) {
    if is_encrypted {
        ("https", 443)
    } else {
        ("http", 80)
    }
}

impl fmt::Display for PageAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Without a slash after the folder, a browser would look for the page's files beside it.
        let slash = if self.folder.is_empty() { "" } else { "/" };
        write!(f, "{}{}{slash}", self.origin, self.folder)
    }
}

impl FromStr for PageAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let is_encrypted = match text.trim().to_ascii_lowercase().split_once("://") {
            _ if !text.is_ascii() => return Err(AddressError::NotAscii),
            _ if text.contains(['*', '@', '?', '#', ',']) => return Err(AddressError::Form),
            Some(("https", _)) => true,
            Some(("http", _)) => false,
            _ => return Err(AddressError::Scheme),
        };
        let uri: Uri = text.trim().parse().map_err(|_| AddressError::Form)?;
        let authority = uri.authority().ok_or(AddressError::Form)?;
        let host = authority.host();
        let port = match authority.port_u16() {
            Some(port @ 1..) => port,
            _ if authority.as_str() == host => scheme(is_encrypted).1,
            _ => return Err(AddressError::Port),
        };
        let is_name_letter = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
        let is_name =
            (1..=MAX_HOST_BYTES).contains(&host.len()) && host.chars().all(is_name_letter);
        let host = host.trim_matches(['[', ']']);
        if !is_name && host.parse::<Ipv6Addr>().is_err() {
            return Err(AddressError::Form);
        }
        Ok(Self {
            folder: uri.path().trim_end_matches('/').into(),
            ..Self::new(is_encrypted, host, port)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_written_as_a_browser_writes_it() {
        for (given, shown) in [
            ("HTTPS://Huset.Example:443/", "https://huset.example"),
            (" http://huset.example:80", "http://huset.example"),
            ("http://huset.example:443", "http://huset.example:443"),
            ("https://[2001:DB8:0::1]:8443", "https://[2001:db8::1]:8443"),
            ("https://skola.example/Hus", "https://skola.example/Hus/"),
        ] {
            assert_eq!(given.parse::<PageAddress>().unwrap().to_string(), shown);
        }
    }

    #[test]
    fn a_folder_is_part_of_each_page_but_not_of_the_origin() {
        let address: PageAddress = "https://skola.example/hus/".parse().unwrap();
        assert_eq!(address.origin(), "https://skola.example");
        assert_eq!(
            address.page("overview"),
            "https://skola.example/hus/overview"
        );
    }

    #[test]
    fn what_no_browser_would_send_is_refused() {
        for (given, error) in [
            ("huset.example", AddressError::Scheme),
            ("wss://huset.example", AddressError::Scheme),
            ("null", AddressError::Scheme),
            ("https://", AddressError::Form),
            ("https://:8443", AddressError::Form),
            ("https://*.example", AddressError::Form),
            ("https://a.example,https://b.example", AddressError::Form),
            ("https://a.example;ls", AddressError::Form),
            ("https://anna@huset.example", AddressError::Form),
            ("https://låda.example", AddressError::NotAscii),
            ("https://huset.example:0", AddressError::Port),
            ("https://huset.example:65536", AddressError::Port),
        ] {
            assert_eq!(given.parse::<PageAddress>(), Err(error), "{given}");
        }
    }
}

//! Reads a certificate and its key from PEM, and finds what would make a client refuse them.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::{self, PemObject};
use tokio_rustls::rustls::pki_types::{CertificateDer, DnsName, PrivateKeyDer};
use tokio_rustls::rustls::sign::{CertifiedKey, SigningKey};
use tokio_rustls::rustls::{self, InconsistentKeys};
use x509_cert::der::{DateTime, Decode};
use x509_cert::ext::pkix::SubjectAltName;
use x509_cert::ext::pkix::name::GeneralName;

use crate::text::clean;

const BEGIN: &str = "-----BEGIN ";

/// A certificate that is valid now, with its chain and its key.
pub(crate) struct Certificate {
    pub(super) keys: Arc<CertifiedKey>,
    /// The names and IP addresses that it is for. A wildcard is left out, since it cannot be typed.
    pub(crate) hosts: Vec<String>,
    pub(crate) expires: DateTime,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CertificateError {
    #[error("the certificate's file is not PEM")]
    CertificateNotPem,
    #[error("the key's file is not PEM")]
    KeyNotPem,
    #[error("the certificate and the key have changed places")]
    Swapped,
    #[error("there is no certificate in its file")]
    NoCertificate,
    #[error("there is no private key in its file")]
    NoKey,
    #[error("the key is encrypted")]
    EncryptedKey,
    #[error("the certificate is damaged, or older than X.509 version 3")]
    BadCertificate,
    #[error("the key is damaged, or of a kind that is not supported")]
    BadKey,
    #[error("the key is not the certificate's")]
    Mismatch,
    #[error("the certificate expired at {0}")]
    Expired(DateTime),
    #[error("the certificate is not valid until {0}")]
    NotYetValid(DateTime),
}

use CertificateError::*;

impl Certificate {
    /// The two texts may be the same one, and the chain may come in any order.
    pub(crate) fn read(chain: &str, key: &str, now: SystemTime) -> Result<Self, CertificateError> {
        let (chain, key) = (tidied(chain), tidied(key));
        let chain = match read_chain(&chain) {
            Err(NoCertificate) if chain.contains("PRIVATE KEY") && read_chain(&key).is_ok() => {
                Err(Swapped)
            }
            other => other,
        };
        let (own, keys) = pair(chain?, read_key(&key)?)?;
        let own = x509_cert::Certificate::from_der(&own).map_err(|_| BadCertificate)?;
        let validity = own.tbs_certificate().validity();
        if now < validity.not_before.to_system_time() {
            return Err(NotYetValid(validity.not_before.to_date_time()));
        }
        if now > validity.not_after.to_system_time() {
            return Err(Expired(validity.not_after.to_date_time()));
        }
        let names = own.tbs_certificate().get_extension::<SubjectAltName>();
        let names = names.map_err(|_| BadCertificate)?.into_iter();
        Ok(Self {
            keys: keys.into(),
            hosts: names.flat_map(|(_, it)| it.0).filter_map(host).collect(),
            expires: validity.not_after.to_date_time(),
        })
    }

    pub(crate) fn time_left(&self, now: SystemTime) -> Duration {
        let left = self.expires.to_system_time().duration_since(now);
        left.unwrap_or_default()
    }
}

/// Without what pasting leaves around the lines, and with files that were joined kept apart.
fn tidied(text: &str) -> String {
    let lines = text
        .lines()
        .map(|line| clean(line).trim().to_owned() + "\n");
    let text: String = lines.collect();
    text.replace(BEGIN, &format!("\n{BEGIN}"))
}

fn read_chain(text: &str) -> Result<Vec<CertificateDer<'static>>, CertificateError> {
    let chain: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(text.as_bytes()).collect();
    match chain {
        _ if !text.contains(BEGIN) => Err(CertificateNotPem),
        // One file may hold both, and an encrypted key of the older kind stops the reader.
        Err(_) if is_encrypted(text) => Err(EncryptedKey),
        Err(_) => Err(BadCertificate),
        Ok(chain) if chain.is_empty() => Err(NoCertificate),
        Ok(chain) => Ok(chain),
    }
}

fn read_key(text: &str) -> Result<Arc<dyn SigningKey>, CertificateError> {
    match PrivateKeyDer::from_pem_slice(text.as_bytes()) {
        Ok(key) => ring::sign::any_supported_type(&key).map_err(|_| BadKey),
        Err(_) if !text.contains(BEGIN) => Err(KeyNotPem),
        Err(_) if is_encrypted(text) => Err(EncryptedKey),
        Err(pem::Error::NoItemsFound) => Err(NoKey),
        Err(_) => Err(BadKey),
    }
}

fn is_encrypted(text: &str) -> bool {
    text.contains("BEGIN ENCRYPTED PRIVATE KEY") || text.contains("Proc-Type: 4,ENCRYPTED")
}

/// Finds the key's own certificate and puts it first, where clients look for it.
fn pair(
    chain: Vec<CertificateDer<'static>>,
    key: Arc<dyn SigningKey>,
) -> Result<(CertificateDer<'static>, CertifiedKey), CertificateError> {
    let mut error = Mismatch;
    for (index, candidate) in chain.iter().enumerate() {
        let mut keys = CertifiedKey::new(chain.clone(), Arc::clone(&key));
        keys.cert[..=index].reverse();
        match keys.keys_match() {
            Ok(()) => return Ok((candidate.clone(), keys)),
            Err(rustls::Error::InconsistentKeys(InconsistentKeys::KeyMismatch)) => {}
            Err(_) => error = BadCertificate,
        }
    }
    Err(error)
}

fn host(name: GeneralName) -> Option<String> {
    match name {
        GeneralName::DnsName(name) => {
            let name = DnsName::try_from(name.as_str()).ok()?;
            Some(name.as_ref().to_ascii_lowercase())
        }
        GeneralName::IpAddress(bytes) => {
            let four = <[u8; 4]>::try_from(bytes.as_bytes()).map(IpAddr::from);
            let sixteen = <[u8; 16]>::try_from(bytes.as_bytes()).map(IpAddr::from);
            four.or(sixteen).ok().map(|ip| ip.to_string())
        }
        _ => None,
    }
}

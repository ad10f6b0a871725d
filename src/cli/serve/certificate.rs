//! The flags for TLS, and what to say when their files will not do.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::cli::output::warn;
use crate::cli::{Failure, files};
use crate::server::{Certificate, CertificateError, Tls};
use crate::text::{Lang, shown, tr};

/// A certificate that is renewed automatically never comes this near its end.
const WARNING_TIME: Duration = Duration::from_secs(14 * 24 * 60 * 60);

#[derive(clap::Args)]
pub(super) struct TlsArgs {
    /// A certificate and its chain, in PEM. The web port then speaks HTTPS
    #[arg(long, value_name = "FILE", requires = "tls_key")]
    pub(super) tls_cert: Option<PathBuf>,

    /// The certificate's private key, in PEM. It may be the same file
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,

    /// A port for telnet over TLS. 0 picks a free one
    #[arg(long, value_name = "N", requires_all = ["tls_cert", "tls_key"])]
    pub(super) tls_port: Option<u16>,
}

impl TlsArgs {
    /// With the hosts that the certificate is for.
    pub(super) fn load(&self, lang: Lang) -> Result<Option<(Tls, Vec<String>)>, Failure> {
        let (Some(cert), Some(key)) = (&self.tls_cert, &self.tls_key) else {
            return Ok(None);
        };
        let failure = |error| Failure::Input(explain(&error, &shown(cert), &shown(key), lang));
        let now = SystemTime::now();
        let certificate = Certificate::read(&read(cert, lang)?, &read(key, lang)?, now);
        let certificate = certificate.map_err(failure)?;
        if certificate.time_left(now) < WARNING_TIME {
            let (file, time) = (shown(cert), readable(certificate.expires));
            let warning = tr!(
                lang,
                "certifikatet i {file} går ut {time}. Förnya det, och starta sedan om huset",
                "the certificate in {file} expires at {time}. Renew it, and then restart huset"
            );
            warn(warning, lang);
        }
        Ok(Some((Tls::new(&certificate), certificate.hosts)))
    }
}

/// A file that is not text counts as empty, so that the advice is about PEM and not about editors.
fn read(path: &Path, lang: Lang) -> Result<String, Failure> {
    match files::read(path, lang) {
        Err(_) if path.is_file() && File::open(path).is_ok() => Ok(String::new()),
        read => Ok(read?.text),
    }
}

/// `2027-01-09T12:00:00Z` becomes `2027-01-09 12:00:00 UTC`.
fn readable(time: impl ToString) -> String {
    time.to_string().replace('T', " ").replace('Z', " UTC")
}

fn explain(error: &CertificateError, cert: &str, key: &str, lang: Lang) -> String {
    match error {
        CertificateError::CertificateNotPem => tr!(
            lang,
            "{cert} är inte i formatet PEM, som är text med raden -----BEGIN CERTIFICATE-----\n\
             Gör om DER med:  openssl x509 -inform der -in FIL -out cert.pem\n\
             Gör om PFX med:  openssl pkcs12 -nodes -in FIL -out båda.pem",
            "{cert} is not in the format PEM, which is text with the line -----BEGIN CERTIFICATE-----\n\
             Convert DER with:  openssl x509 -inform der -in FILE -out cert.pem\n\
             Convert PFX with:  openssl pkcs12 -nodes -in FILE -out both.pem"
        ),
        CertificateError::KeyNotPem => tr!(
            lang,
            "{key} är inte i formatet PEM, som är text med raden -----BEGIN PRIVATE KEY-----\n\
             Gör om DER eller PFX med:  openssl pkey -in FIL -out key.pem",
            "{key} is not in the format PEM, which is text with the line -----BEGIN PRIVATE KEY-----\n\
             Convert DER or PFX with:  openssl pkey -in FILE -out key.pem"
        ),
        CertificateError::Swapped => tr!(
            lang,
            "filerna har bytt plats. Skriv --tls-cert {key} --tls-key {cert}",
            "the files have changed places. Give --tls-cert {key} --tls-key {cert}"
        ),
        CertificateError::NoCertificate => tr!(
            lang,
            "det finns inget certifikat i {cert}. Ge --tls-cert filen med raden -----BEGIN CERTIFICATE-----",
            "there is no certificate in {cert}. Give --tls-cert the file with the line -----BEGIN CERTIFICATE-----"
        ),
        CertificateError::NoKey => tr!(
            lang,
            "det finns ingen privat nyckel för TLS i {key}. Ge --tls-key filen med raden -----BEGIN PRIVATE KEY-----",
            "there is no private key for TLS in {key}. Give --tls-key the file with the line -----BEGIN PRIVATE KEY-----"
        ),
        CertificateError::EncryptedKey => tr!(
            lang,
            "nyckeln är låst med ett lösenord. Gör en olåst kopia med: openssl pkey -in {key} -out olåst.pem",
            "the key is locked with a password. Make an unlocked copy with: openssl pkey -in {key} -out unlocked.pem"
        ),
        CertificateError::BadCertificate => tr!(
            lang,
            "certifikatet i {cert} är skadat, eller äldre än X.509 version 3. Hämta det igen, eller skaffa ett nytt",
            "the certificate in {cert} is damaged, or older than X.509 version 3. Fetch it again, or get a new one"
        ),
        CertificateError::BadKey => tr!(
            lang,
            "nyckeln i {key} är skadad eller av fel sort. Det går med RSA på 2048 till 4096 bitar, ECDSA P-256 och P-384, och Ed25519",
            "the key in {key} is damaged, or of the wrong kind. RSA of 2048 to 4096 bits, ECDSA P-256 and P-384, and Ed25519 will do"
        ),
        CertificateError::Mismatch => tr!(
            lang,
            "nyckeln i {key} hör inte till certifikatet i {cert}. Ange den nyckel som certifikatet gjordes med",
            "the key in {key} does not belong to the certificate in {cert}. Give the key that the certificate was made with"
        ),
        CertificateError::Expired(time) => tr!(
            lang,
            "certifikatet i {cert} gick ut {}. Förnya det, eller ställ datorns klocka om den går fel",
            "the certificate in {cert} expired at {}. Renew it, or set this computer's clock if it is wrong",
            readable(time)
        ),
        CertificateError::NotYetValid(time) => tr!(
            lang,
            "certifikatet i {cert} gäller inte förrän {}. Vänta till dess, eller ställ datorns klocka om den går fel",
            "the certificate in {cert} is not valid until {}. Wait until then, or set this computer's clock if it is wrong",
            readable(time)
        ),
    }
}

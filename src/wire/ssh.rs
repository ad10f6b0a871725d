//! The little of SSH that comes before the encryption: enough to tell a client why it cannot stay.

/// How each side's first line begins.
pub(super) const VERSION: &str = "SSH-2.0-";
pub(crate) const SERVER_ID: &str = "SSH-2.0-huset";

/// The server's name, and a packet that hangs up with the reason (RFC 4253, sections 6 and 11.1).
pub(crate) fn refusal(reason: &str) -> Vec<u8> {
    const DISCONNECT: u8 = 1;
    const SERVICE_NOT_AVAILABLE: usize = 7;
    const BLOCK: usize = 8;
    let number = |n: usize| u32::try_from(n).unwrap_or(u32::MAX).to_be_bytes();
    let why = number(SERVICE_NOT_AVAILABLE);
    let no_language = number(0);
    let payload = [
        &[DISCONNECT][..],
        &why,
        &number(reason.len()),
        reason.as_bytes(),
        &no_language,
    ]
    .concat();
    // With the two lengths before it, the packet must fill whole blocks.
    let padding = 2 * BLOCK - (4 + 1 + payload.len()) % BLOCK;
    let mut out = format!("{SERVER_ID}\r\n").into_bytes();
    out.extend(number(1 + payload.len() + padding));
    out.push(padding as u8);
    out.extend(payload);
    out.resize(out.len() + padding, 0);
    out
}

//! The telnet protocol (RFC 854): its frames, its options, and what they tell of a terminal.

mod framer;
pub(super) mod gmcp;
mod line_buffer;
pub(super) mod mssp;
mod negotiation;
mod options;

pub(super) use framer::{Ending, Frame, Framer};
pub(super) use negotiation::Negotiation;

/// "Interpret as command": the byte that starts every telnet command.
pub(super) const IAC: u8 = 255;
/// Marks a prompt, for clients that would otherwise wait for the rest of its line.
pub(super) const END_OF_RECORD: [u8; 2] = [IAC, 239];

const SUB_BEGIN: u8 = 250;
const SUB_END: u8 = 240;

/// Adds a message about an option to `out`. The parts begin with its number, and hold no [`IAC`].
fn subnegotiate(parts: &[&[u8]], out: &mut Vec<u8>) {
    out.extend([IAC, SUB_BEGIN]);
    out.extend(parts.concat());
    out.extend([IAC, SUB_END]);
}

/// What one side says of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub(super) enum Stance {
    Will = 251,
    Wont = 252,
    Do = 253,
    Dont = 254,
}

//! Tells the keys that a terminal sends as escape sequences (ECMA-48) from ordinary bytes.

const BELL: u8 = 0x07;
const ESC: u8 = 0x1b;

pub(super) const BACKSPACE: u8 = 0x08;
/// What most terminals send for the backspace key.
pub(super) const RUB_OUT: u8 = 0x7f;

/// The byte that a letter gives with Ctrl held down.
pub(super) const fn ctrl(letter: u8) -> u8 {
    letter & 0x1f
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    /// A control code, or a byte of a character.
    Byte(u8),
    Up,
    Down,
    Left,
    Right,
    WordLeft,
    WordRight,
    Home,
    End,
    Delete,
}

/// How far into an escape sequence the input is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum KeyReader {
    #[default]
    Outside,
    Begun,
    /// Before the final byte. Delete is `ESC [ 3 ~`, and Ctrl with Left is `ESC [ 1 ; 5 D`.
    Parameters {
        first: u8,
        has_modifier: bool,
    },
    /// In a string, such as a window's title.
    Text,
}

impl KeyReader {
    const NO_PARAMETERS: Self = Self::Parameters {
        first: 0,
        has_modifier: false,
    };

    /// The key that ends with this byte, if any. A sequence that is no known key is dropped whole.
    pub(super) fn read(&mut self, byte: u8) -> Option<Key> {
        match (std::mem::take(self), byte) {
            (_, ESC) => *self = Self::Begun,
            (Self::Begun, b'[' | b'O' | b' '..=b'/') => *self = Self::NO_PARAMETERS,
            (Self::Begun, b']' | b'P' | b'X' | b'^' | b'_') => *self = Self::Text,
            // A Mac sends these for Option with an arrow.
            (Self::Begun, b'b') => return Some(Key::WordLeft),
            (Self::Begun, b'f') => return Some(Key::WordRight),
            (Self::Begun, b'0'..=b'~') | (Self::Text, BELL) => {}
            (
                Self::Parameters {
                    first,
                    has_modifier: false,
                },
                b'0'..=b'9',
            ) => {
                let first = first.saturating_mul(10).saturating_add(byte - b'0');
                *self = Self::Parameters {
                    first,
                    has_modifier: false,
                };
            }
            (Self::Parameters { first, .. }, b' '..=b'?') => {
                *self = Self::Parameters {
                    first,
                    has_modifier: true,
                };
            }
            (
                Self::Parameters {
                    first,
                    has_modifier,
                },
                b'@'..=b'~',
            ) => {
                return key_of(byte, first, has_modifier);
            }
            (Self::Text, _) => *self = Self::Text,
            _ => return Some(Key::Byte(byte)),
        }
        None
    }
}

fn key_of(last: u8, first_parameter: u8, has_modifier: bool) -> Option<Key> {
    Some(match (last, first_parameter) {
        (b'A', _) => Key::Up,
        (b'B', _) => Key::Down,
        (b'C', _) if has_modifier => Key::WordRight,
        (b'C', _) => Key::Right,
        (b'D', _) if has_modifier => Key::WordLeft,
        (b'D', _) => Key::Left,
        (b'H', _) | (b'~', 1 | 7) => Key::Home,
        (b'F', _) | (b'~', 4 | 8) => Key::End,
        (b'~', 3) => Key::Delete,
        _ => return None,
    })
}

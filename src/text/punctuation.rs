//! What word processors make of the marks that a file needs plain.

pub(crate) const QUOTES: [char; 6] = ['"', '”', '“', '„', '»', '«'];
pub(crate) const DASHES: [char; 7] = ['-', '‐', '‑', '‒', '–', '—', '−'];

pub(crate) fn is_quote(c: char) -> bool {
    QUOTES.contains(&c)
}

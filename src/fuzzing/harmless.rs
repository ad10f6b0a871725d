//! Whatever a user wrote, what is shown cannot steer a terminal.

use crate::text::{Diagnostic, Lang, report};

#[track_caller]
pub(super) fn assert_harmless(shown: &str) {
    let steers = |c: char| c.is_control() && c != '\n';
    assert!(!shown.contains(steers), "a control character in {shown:?}");
}

/// What an author is told about a file with that text.
pub(super) fn assert_harmless_report(text: &str, diagnostics: &[Diagnostic]) {
    for lang in [Lang::Sv, Lang::En] {
        assert_harmless(&report("fuzz", text, diagnostics, lang, false));
    }
}

/// Leaves out the escape sequences that end in one of the `letters`. That of a colour is `m`.
pub(super) fn without_escapes(text: &str, letters: &[char]) -> String {
    let mut parts = text.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let after_numbers = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        let rest = after_numbers.strip_prefix(letters);
        plain += rest.unwrap_or_else(|| panic!("a strange escape sequence in {text:?}"));
    }
    plain
}

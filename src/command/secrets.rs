//! Tells whether a line may hold a password or the teacher's code, so that it is not kept.

use super::lexicon::Found;
use super::parse::{MAX_TOKENS, parse_keeping_words};
use super::start::Start;
use super::words::{MAX_WORDS, Word, tokenise};
use super::{Awaited, Command, Situation, Verb, slips};
use crate::text::{Lang, clean, slip_distance};

/// A line that declines to give the password that was asked for.
pub(crate) const CANCEL: &str = "avbryt";

/// How carefully a line must be kept, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Secrecy {
    Open,
    /// It has no known verb, and speaks of a password: "mitt lösen är Katt42". It is kept out of
    /// what others may see. But it may be a world's own action, so a recording needs it.
    Hidden,
    /// It is, or nearly is, a line that gives a password or the teacher's code.
    Secret,
}

/// As [`super::parse`], for a client that keeps the lines that were typed.
pub(crate) fn parse_with_secrecy(
    line: &str,
    situation: &Situation,
    lang: Lang,
) -> (Command, Secrecy) {
    let (command, words) = parse_keeping_words(line, situation, lang);
    match situation.awaited {
        Some(Awaited::Password) => (command, Secrecy::Secret),
        _ => (command, secrecy(&words)),
    }
}

/// For a client that only has the text, and leaves the parsing to the server.
pub(crate) fn secrecy_of(line: &str) -> Secrecy {
    secrecy(&Vec::from_iter(tokenise(&clean(line)).take(MAX_TOKENS)))
}

/// That of the most secret command in the line: "visa; lärare KOD" has two.
fn secrecy(words: &[Word]) -> Secrecy {
    let words = words.get(..MAX_TOKENS).unwrap_or(words);
    let commands = words.split(Word::is_joint).filter(|it| !it.is_empty());
    let (situation, mut found) = (Situation::default(), Secrecy::Open);
    for command in commands.take(MAX_WORDS) {
        let start = Start::read(command, &situation);
        if has_secret_verb(&start, &situation) {
            return Secrecy::Secret;
        } else if start.verbs.is_empty() && start.words.iter().any(is_like_password) {
            found = Secrecy::Hidden;
        } else if start.is_free_text() {
            // All that follows `säg` is said aloud.
            break;
        }
    }
    found
}

fn has_secret_verb(start: &Start, situation: &Situation) -> bool {
    let is_secret = |found: &Found| found.table_verb().is_some_and(Verb::is_secret);
    if start.verbs.is_empty() {
        let slips = slips::of_verb(&start.words, situation, Lang::Sv);
        return slips.iter().any(|slip| is_secret(&slip.found));
    }
    start.longest().any(is_secret)
}

fn is_like_password(word: &Word) -> bool {
    ["lösenord", "lösen", "password"].into_iter().any(|name| {
        word.text.contains(name) || slip_distance(&word.text, name).is_some_and(|it| it <= 1)
    })
}

#[cfg(test)]
mod tests {
    use super::super::{CANCEL, parse_with_secrecy};
    use super::*;

    #[test]
    fn a_secret_is_found_wherever_a_command_may_start() {
        for (line, expected) in [
            ("lärare abcde-fghjk", Secrecy::Secret),
            ("byt_lösnord Katt42", Secrecy::Secret),
            ("visa; lärare abcde-fghjk", Secrecy::Secret),
            ("visa och lärare abcde-fghjk", Secrecy::Secret),
            ("visa. lösenord Katt42", Secrecy::Secret),
            ("gå n, lösenord Katt42", Secrecy::Secret),
            ("look and then teacher abcde-fghjk", Secrecy::Secret),
            ("Katt42 är mitt lösen", Secrecy::Hidden),
            ("visa; Katt42 är mitt lösen", Secrecy::Hidden),
            ("säg hej och lärare Bo", Secrecy::Open),
            ("visa; ropa hej, lärare Bo", Secrecy::Open),
            ("ta nyckeln och gå N", Secrecy::Open),
            ("visa", Secrecy::Open),
            ("", Secrecy::Open),
        ] {
            let (_, secrecy) = parse_with_secrecy(line, &Situation::default(), Lang::Sv);
            assert_eq!([secrecy, secrecy_of(line)], [expected; 2], "{line}");
        }
    }

    #[test]
    fn the_line_after_the_question_for_a_password_is_a_secret_and_can_be_cancelled() {
        let asked = Situation {
            awaited: Some(Awaited::Password),
            ..Situation::default()
        };
        for lang in [Lang::Sv, Lang::En] {
            assert_eq!(
                parse_with_secrecy("Katt42", &asked, lang).1,
                Secrecy::Secret
            );
            let (cancelled, _) = parse_with_secrecy(CANCEL, &asked, lang);
            assert!(matches!(cancelled, Command::Answer(false)));
        }
    }
}

//! Reads a new password. Whoever sets the wrong one is locked out, so any doubt leads to a question.

use super::{General, is_remark};
use crate::base::Secret;
use crate::command::lexicon::{self, Form, Found};
use crate::command::situation::LineContext;
use crate::command::start::Start;
use crate::command::vocabulary::WordKind;
use crate::command::words::{Word, fields, typed, typed_in_full};
use crate::command::{Command, GeneralVerb, Unclear, Verb};

/// The password in `byt lösenord till "Katt42"`. `None` if there is none, or any doubt about where
/// it starts and ends.
pub(super) fn given(found: &Found) -> Option<Secret> {
    let parts: Vec<_> = fields(&found.rest).collect();
    let leads_in = |part: &[Word]| matches!(part, [it] if it.spells(&["till", "to", "=", ":"]));
    let is_small = |part: &[Word]| matches!(part, [word] if word.is_listed() && !word.is_mark());
    let is_talk = |part: &[Word]| is_small(part) && part.iter().all(|it| it.is(WordKind::Filler));
    // After `byt_lösenord` anything may be the password, but "byt lösenord" may start a sentence.
    let is_sentence = found.form != Form::Name || typed(&found.verb).contains(' ');
    let text = match *parts {
        [first, password] if leads_in(first) => typed_in_full(password),
        [first, ..] if leads_in(first) || is_remark(found) => return None,
        [[word]] if is_sentence && word.spells(&["glömt", "glömde", "forgot", "forgotten"]) => {
            return None;
        }
        [.., last] if is_talk(last) => return None,
        [_, _, ..] if found.form != Form::Name => return None,
        _ if is_sentence && parts.iter().any(|it| is_small(it)) => return None,
        [only] if is_sentence && only.len() == 1 && !lexicon::find(only).is_empty() => return None,
        _ => found.text_after(),
    };
    // The full stop of "byt lösenord till Katt42." may end the sentence, or the password.
    let is_sentence = is_sentence || parts.first().is_some_and(|it| leads_in(it));
    if is_sentence && text.ends_with(['.', '?']) {
        return None;
    }
    Some(unquoted(text))
        .filter(|text| !text.is_empty())
        .map(Secret::new)
}

fn unquoted(text: &str) -> &str {
    const QUOTES: [char; 5] = ['"', '\'', '“', '”', '’'];
    let inside = text
        .strip_prefix(QUOTES)
        .and_then(|rest| rest.strip_suffix(QUOTES));
    inside.map_or(text, str::trim)
}

/// The line after `byt_lösenord`, which is the password unless the player has changed their mind.
pub(in crate::command) fn answer(line: &str, words: &[Word], context: LineContext<'_>) -> Command {
    let declines = |word: &Word| word.is(WordKind::No) || word.spells(&["no"]);
    let start = Start::literally(words, context.situation);
    let mut verbs = start.verbs.iter();
    let verb = verbs.find_map(|found| Some((found, found.table_verb()?)));
    let verb = verb.filter(|(found, _)| !found.text_after().starts_with(['_', '-']));
    match (words, verb) {
        ([no, rest @ ..], _) if declines(no) && rest.iter().all(|it| it.is(WordKind::Filler)) => {
            Command::Answer(false)
        }
        ([word], _) if word.spells(&["sluta", "quit"]) => Command::General(General::Quit),
        (_, Some((found, Verb::General(GeneralVerb::Password)))) => {
            Command::General(General::Password(given(found)))
        }
        // They would not know the password that they had set.
        (_, Some(_)) => Unclear::PasswordLikeCommand.into(),
        (_, None) => Command::General(General::Password(Some(Secret::new(line)))),
    }
}

//! Line editing, history and completion.

use std::io;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Context, Editor, ExternalPrinter};

use super::console::{PROMPT, Typed};
use crate::command::{self, Verb, may_hold_a_secret};
use crate::text::{clean, fits, fold};

pub(super) struct Terminal(Editor<Words, MemHistory>);

impl Terminal {
    /// Fails unless both input and output are a terminal that can edit lines. Also gives a
    /// printer that writes above the line being typed.
    pub(super) fn open() -> rustyline::Result<(Self, impl ExternalPrinter + Send + use<>)> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .build();
        let mut editor = Editor::with_history(config, MemHistory::new())?;
        let printer = editor.create_external_printer()?;
        Ok((Self(editor), printer))
    }

    pub(super) fn width(&mut self) -> Option<u16> {
        self.0.dimensions().map(|(columns, _)| columns)
    }

    pub(super) fn read(&mut self, words: Vec<String>) -> Typed {
        self.0.set_helper(Some(Words(words)));
        match self.0.readline(PROMPT) {
            Ok(line) => {
                if !may_hold_a_secret(&line) {
                    self.0.add_history_entry(&line).map_err(io::Error::other)?;
                }
                Ok(Some(line))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

/// What Tab may complete to, where the player now is.
struct Words(Vec<String>);

impl Words {
    /// Where the word that is being typed starts, and what it could become.
    fn completing(&self, typed: &str) -> (usize, Vec<String>) {
        let start = typed.rfind(' ').map_or(0, |space| space + 1);
        let begun = fold(typed.get(start..).unwrap_or_default());
        let length = begun.chars().count();
        let continues =
            |word: &&String| fits(&begun, &fold(word).chars().take(length).collect::<String>());
        let (verbs, names): (Vec<_>, Vec<_>) = self
            .0
            .iter()
            .filter(continues)
            .cloned()
            .partition(|word| is_verb(word));
        let before = clean(typed.get(..start).unwrap_or_default());
        // A thing may be called the same as a verb, so a verb is better than nothing.
        let wants_a_verb = command::wants_a_verb(&before) || names.is_empty();
        (
            start,
            if wants_a_verb {
                [verbs, names].concat()
            } else {
                names
            },
        )
    }
}

fn is_verb(word: &str) -> bool {
    Verb::ALL.iter().any(|verb| verb.is_named(word))
}

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.completing(line.get(..cursor).unwrap_or(line)))
    }
}

impl rustyline::hint::Hinter for Words {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Words {}

impl rustyline::validate::Validator for Words {}

impl rustyline::Helper for Words {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_word_is_completed_in_any_case_and_without_dots() {
        let words = Words(
            ["lås_upp", "läs", "låda", "Sovrum"]
                .map(String::from)
                .into(),
        );
        assert_eq!(
            words.completing("las"),
            (0, vec!["lås_upp".into(), "läs".into()])
        );
        assert_eq!(words.completing("gå sov"), (4, vec!["Sovrum".into()]));
        assert_eq!(words.completing("ta l"), (3, vec!["låda".into()]));
        assert_eq!(words.completing("hjälp l").1.len(), 3);
    }
}

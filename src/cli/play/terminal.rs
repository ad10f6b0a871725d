//! Line editing, history and completion.

use std::io;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Context, Editor, ExternalPrinter};

use super::Typed;
use crate::command::{Completions, Secrecy, secrecy_of};
use crate::wire::PROMPT;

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

    pub(super) fn read(&mut self, words: Completions) -> Typed {
        self.0.set_helper(Some(Words(words)));
        match self.0.readline(PROMPT) {
            Ok(line) => {
                if secrecy_of(&line) == Secrecy::Open {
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

struct Words(Completions);

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.0.of(line.get(..cursor).unwrap_or(line)))
    }
}

impl rustyline::hint::Hinter for Words {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Words {}

impl rustyline::validate::Validator for Words {}

impl rustyline::Helper for Words {}

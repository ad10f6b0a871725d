//! Standard input and output, as a terminal or as a pipe.
//!
//! Reading blocks, so it has a thread of its own and the game goes on meanwhile.

use std::io;
use std::sync::mpsc;
use std::thread;

use rustyline::ExternalPrinter;
use tokio::sync::mpsc::{Receiver, Sender, channel};

use super::Typed;
use super::pipe::Lines;
use super::terminal::Terminal;
use crate::cli::output::Stream;
use crate::command::Completions;
use crate::wire::PROMPT;

pub(super) struct Console {
    /// Asks for one line, with the words that Tab completes.
    requests: mpsc::Sender<Completions>,
    readings: Receiver<Typed>,
    /// On a terminal: writes above the line that is being typed.
    above_prompt: Option<mpsc::Sender<String>>,
    width: Option<u16>,
    /// Whether a line has been asked for and has not come.
    prompting: bool,
    /// In a pipe: whether the last thing written was the prompt.
    mid_line: bool,
}

impl Console {
    pub(super) fn open() -> Self {
        let (requests, requested) = mpsc::channel();
        let (read, readings) = channel(1);
        let mut console = Self {
            requests,
            readings,
            above_prompt: None,
            width: None,
            prompting: false,
            mid_line: false,
        };
        if let Ok((mut terminal, printer)) = Terminal::open() {
            console.width = terminal.width();
            console.above_prompt = Some(print_in_background(printer));
            thread::spawn(move || serve(&requested, &read, |words| terminal.read(words)));
        } else {
            thread::spawn(move || match Lines::new(io::stdin().lock()) {
                Ok(mut lines) => serve(&requested, &read, |_| lines.read()),
                Err(error) => drop(read.blocking_send(Err(error))),
            });
        }
        console
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.above_prompt.is_some()
    }

    pub(super) fn width(&self) -> Option<u16> {
        self.width
    }

    /// Shows the prompt. The line comes from [`Self::typed`].
    pub(super) fn prompt(&mut self, words: Completions) -> io::Result<()> {
        if !self.is_terminal() {
            write(PROMPT)?;
            self.mid_line = true;
        }
        self.prompting = true;
        // A reader that has stopped shows in `typed`.
        let _ = self.requests.send(words);
        Ok(())
    }

    /// Cancel safe.
    pub(super) async fn typed(&mut self) -> Typed {
        let typed = self.readings.recv().await.unwrap_or(Ok(None));
        self.prompting = false;
        typed
    }

    /// In a pipe even an empty reply ends its line, so that a script can count prompts.
    pub(super) fn reply(&mut self, text: &str) -> io::Result<()> {
        self.mid_line = false;
        if text.is_empty() && self.is_terminal() {
            Ok(())
        } else {
            write(&whole_lines(text))
        }
    }

    pub(super) fn event(&mut self, text: &str) -> io::Result<()> {
        match &self.above_prompt {
            _ if text.is_empty() => Ok(()),
            Some(printer) if self.prompting => {
                printer.send(whole_lines(text)).map_err(io::Error::other)
            }
            _ => self.end_line().and_then(|()| write(&whole_lines(text))),
        }
    }

    pub(super) fn end_line(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.mid_line) {
            write("\n")
        } else {
            Ok(())
        }
    }
}

fn serve(
    requested: &mpsc::Receiver<Completions>,
    read: &Sender<Typed>,
    mut next: impl FnMut(Completions) -> Typed,
) {
    let _ = requested
        .iter()
        .try_for_each(|words| read.blocking_send(next(words)));
}

/// The printer can block until the next prompt, which the game must be free to ask for.
fn print_in_background(mut printer: impl ExternalPrinter + Send + 'static) -> mpsc::Sender<String> {
    let (sender, texts) = mpsc::channel();
    thread::spawn(move || texts.iter().try_for_each(|text| printer.print(text)));
    sender
}

/// Only the prompt may start with `>`.
fn whole_lines(text: &str) -> String {
    let indent = |line: &str| {
        if line.starts_with(PROMPT.trim_end()) {
            " "
        } else {
            ""
        }
    };
    text.split('\n')
        .flat_map(|line| [indent(line), line, "\n"])
        .collect()
}

fn write(text: &str) -> io::Result<()> {
    Stream::Stdout.send(text.as_bytes())
}

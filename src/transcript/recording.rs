//! Turns a game into a transcript while it is played.

use std::fmt::Write;
use std::time::Duration;

use super::model::{Check, Setting, TranscriptStep};
use crate::command::{Secrecy, secrecy_of};
use crate::text::{Name, clean};

/// Shorter pauses are saved up, so that a piped game is not full of `wait`.
const SHORTEST_WAIT: Duration = Duration::from_millis(20);

pub(crate) struct Recording {
    player: Name,
    settings: Vec<Setting>,
    steps: Vec<TranscriptStep>,
    unwritten_pause: Duration,
}

impl Recording {
    pub(crate) fn new(player: Name, settings: Vec<Setting>) -> Self {
        Self {
            player,
            settings,
            steps: Vec::new(),
            unwritten_pause: Duration::ZERO,
        }
    }

    /// Adds a line that was sent after a pause, and its reply. Returns the transcript's new lines.
    ///
    /// The login is added first, as an empty line, so there is a check from the start.
    pub(crate) fn add(&mut self, pause: Duration, line: &str, code: &str, text: &str) -> String {
        self.unwritten_pause += pause;
        let (line, is_login) = (line.trim(), self.steps.is_empty());
        if secrecy_of(line) == Secrecy::Secret || (line.is_empty() && !is_login) {
            return String::new();
        }
        let mut steps = Vec::new();
        if self.unwritten_pause >= SHORTEST_WAIT {
            steps.push(TranscriptStep::Wait(std::mem::take(
                &mut self.unwritten_pause,
            )));
        }
        steps.push(TranscriptStep::Send(self.player.clone(), line.to_owned()));
        let checks = [
            Some(Check::Code(code.to_owned())),
            telling_line(text).filter(|_| !is_login).map(Check::Has),
        ];
        steps.extend(
            checks
                .into_iter()
                .flatten()
                .map(|check| TranscriptStep::Check(self.player.clone(), check)),
        );
        let lines = paragraph(&steps);
        self.steps.extend(steps);
        if is_login { self.with_pauses() } else { lines }
    }

    /// The transcript with no pauses, neither the player's nor the dealer's.
    pub(crate) fn without_pauses(&self) -> String {
        self.text(
            |setting| !matches!(setting, Setting::Pace(_)),
            |step| !matches!(step, TranscriptStep::Wait(_)),
        )
    }

    pub(crate) fn with_pauses(&self) -> String {
        self.text(|_| true, |_| true)
    }

    fn text(
        &self,
        keep_setting: fn(&&Setting) -> bool,
        keep_step: fn(&&TranscriptStep) -> bool,
    ) -> String {
        let settings = self.settings.iter().filter(keep_setting);
        let settings: String = settings.map(|setting| format!("{setting}\n")).collect();
        settings + &paragraph(self.steps.iter().filter(keep_step))
    }
}

/// The steps, with an empty line before each that is sent.
fn paragraph<'a>(steps: impl IntoIterator<Item = &'a TranscriptStep>) -> String {
    let mut text = String::new();
    for step in steps {
        let gap = if matches!(step, TranscriptStep::Send(..)) {
            "\n"
        } else {
            ""
        };
        // Writing to a `String` cannot fail.
        let _ = writeln!(text, "{gap}{step}");
    }
    text
}

/// A reply's first line. One with a number or a symbol is passed over: that may be a time, or
/// part of a picture that only a terminal gets.
fn telling_line(text: &str) -> Option<String> {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty())?;
    let is_prose = |c: char| c.is_alphabetic() || " .,:;!?'\"()_-–".contains(c);
    (first.starts_with(char::is_alphabetic) && first.chars().all(is_prose))
        .then(|| clean(first).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_are_kept_apart_and_secrets_left_out() {
        let pace = Setting::Pace(Duration::from_secs(2));
        let mut recording = Recording::new(Name::new("Bo").unwrap(), vec![Setting::Seed(7), pace]);
        let second = Duration::from_secs(1);
        let mut written = recording.add(Duration::ZERO, "", "welcome", "Hall\nDörrar: N");
        written += &recording.add(second, "byt_lösenord hemligt", "password_set", "Klart.");
        written += &recording.add(second, "byt_lösnord hemligt", "unknown_verb", "Va?");
        written += &recording.add(second, "ange 1", "too_soon", "Vänta 3 sekunder.");
        let login = "\nBo>\nBo= welcome\n";
        let guess = "\nBo> ange 1\nBo= too_soon\n";
        assert_eq!(
            written,
            format!("seed 7\npace 2000\n{login}wait 3s\n{guess}")
        );
        assert_eq!(recording.with_pauses(), written);
        assert_eq!(
            recording.without_pauses(),
            format!("seed 7\n{login}{guess}")
        );
    }
}

//! The file that `--record` writes.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{self, Component, Path, PathBuf};
use std::time::Duration;

use super::Args;
use crate::cli::destination;
use crate::cli::destination::unwritable;
use crate::cli::files::{self, folder_of};
use crate::cli::{Failure, diagnostics, note};
use crate::engine::Config;
use crate::text::{Diagnostic, Lang, Name, Severity, Wording, clean, shown, tr};
use crate::transcript::{self, ReceivedMessage, Recording, Setting, Setup};
use crate::world::builtin;

/// A transcript has no saved game, so these replies are left out with their lines.
const ABOUT_SAVED_GAME: [&str; 3] = ["game_saved", "no_saved_game", "saved_game_failed"];

/// Writes each line as it is played, so the file is a whole transcript however the game ends.
pub(super) struct Recorder {
    file: File,
    path: PathBuf,
    recording: Recording,
    config: Config,
    lang: Lang,
    /// Something has happened that a transcript cannot repeat.
    ended: bool,
}

impl Recorder {
    pub(super) fn create(
        path: &Path,
        args: &Args,
        config: &Config,
        player: Name,
        lang: Lang,
    ) -> Result<Self, Failure> {
        let failed = |error| unwritable(path, &error, lang);
        let settings = settings(path, args, config, lang).map_err(failed)?;
        Ok(Self {
            file: destination::create_new(path).map_err(failed)?,
            path: path.to_owned(),
            recording: Recording::new(player, settings),
            config: config.clone(),
            lang,
            ended: false,
        })
    }

    /// Adds a line that was typed after a pause. The first is the login, and is empty.
    pub(super) fn add(
        &mut self,
        pause: Duration,
        line: &str,
        reply: &ReceivedMessage,
    ) -> Result<(), Failure> {
        self.notice(reply);
        if self.ended || ABOUT_SAVED_GAME.contains(&reply.code.as_str()) {
            return Ok(());
        }
        let lines = self
            .recording
            .add(pause, line, &reply.code, &reply.plain_text());
        self.file
            .write_all(lines.as_bytes())
            .map_err(|error| unwritable(&self.path, &error, self.lang))
    }

    /// Ends the recording when the house changes by other means than play.
    pub(super) fn notice(&mut self, message: &ReceivedMessage) {
        let is_upheaval = matches!(message.code.as_str(), "world_changed" | "game_loaded");
        if is_upheaval && !std::mem::replace(&mut self.ended, true) {
            note(tr!(
                self.lang,
                "Inspelningen slutar här, eftersom det där inte går att spela om.",
                "The recording ends here, since that cannot be replayed."
            ));
        }
    }

    /// Takes out the pauses if the game is the same without them, and says if it cannot be replayed.
    pub(super) fn finish(mut self) -> Result<(), Failure> {
        let (file, lang) = (shown(&self.path), self.lang);
        let (brisk, paced) = (
            self.recording.without_pauses(),
            self.recording.with_pauses(),
        );
        if self.first_failing_line(&brisk).is_none() {
            self.rewrite(&brisk)
                .map_err(|error| unwritable(&self.path, &error, lang))?;
        } else if let Some(line) = self.first_failing_line(&paced) {
            let warning = Diagnostic::new(line, Severity::Warning, |lang| Wording {
                cause: tr!(
                    lang,
                    "här går spelet annorlunda när det spelas om",
                    "the game goes another way here when it is replayed"
                ),
                help: Some(tr!(
                    lang,
                    "ändra eller stryk raden",
                    "change or remove the line"
                )),
            });
            diagnostics::show(&file, &paced, &[warning], lang);
        }
        let file = files::as_typed(&self.path);
        note(tr!(
            lang,
            "Spelet är inspelat. Spela om det med: huset test {file}",
            "The game is recorded. Replay it with: huset test {file}"
        ));
        Ok(())
    }

    fn first_failing_line(&self, text: &str) -> Option<usize> {
        match transcript::parse(text) {
            Ok(parsed) => {
                let setup = Setup::new(self.config.clone(), &parsed.settings);
                transcript::run(&parsed.steps, setup)
                    .err()
                    .map(|failure| failure.line)
            }
            Err(diagnostics) => diagnostics.first().map(|first| first.line),
        }
    }

    fn rewrite(&mut self, text: &str) -> io::Result<()> {
        self.file.rewind()?;
        self.file.write_all(text.as_bytes())?;
        self.file.set_len(text.len() as u64)
    }
}

fn settings(
    recording: &Path,
    args: &Args,
    config: &Config,
    lang: Lang,
) -> io::Result<Vec<Setting>> {
    let folder = folder_of(recording).canonicalize()?;
    let mut settings = Vec::new();
    if let Some(world) = &args.world {
        let name = shown(world);
        let is_built_in = builtin::source(&name).is_some() && !files::is_a_text_file(world, lang);
        settings.push(Setting::World(if is_built_in {
            name
        } else {
            seen_from(&folder, world)?
        }));
    }
    for levels in &args.game.levels {
        settings.push(Setting::Levels(seen_from(&folder, levels)?));
    }
    settings.extend([
        Setting::Alone(true),
        Setting::Lang(lang),
        Setting::Seed(config.seed),
        Setting::Pace(config.pace),
    ]);
    Ok(settings)
}

/// The way from a canonical folder to a file: relative, unless they share nothing but the root.
fn seen_from(folder: &Path, named: &Path) -> io::Result<String> {
    let file = named.canonicalize()?;
    let shared: Vec<_> = folder
        .components()
        .zip(file.components())
        .take_while(|(a, b)| a == b)
        .collect();
    let way = if shared
        .iter()
        .any(|(part, _)| matches!(part, Component::Normal(_)))
    {
        let up = folder
            .components()
            .skip(shared.len())
            .map(|_| Component::ParentDir);
        let parts = up.chain(file.components().skip(shared.len()));
        parts
            .map(|part| part.as_os_str().to_string_lossy())
            .collect::<Vec<_>>()
            .join("/")
    } else {
        // On Windows, the canonical path would begin with `\\?\`.
        path::absolute(named)?.to_string_lossy().into_owned()
    };
    let way = clean(&way);
    // A transcript cannot name every path that a file can have.
    folder.join(&*way).metadata()?;
    let is_a_built_in_name = builtin::source(&way.to_lowercase()).is_some();
    Ok(if is_a_built_in_name {
        format!("./{way}")
    } else {
        way.into_owned()
    })
}

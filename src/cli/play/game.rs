//! Carries lines between the console and the server.

use std::time::{Duration, Instant};

use serde_json::json;

use super::cannot_start;
use super::console::Console;
use super::record::Recorder;
use crate::cli::Failure;
use crate::cli::output::Stream;
use crate::render::Viewer;
use crate::server::{Driver, LocalClient};
use crate::text::{Lang, Name, clean, tr};
use crate::transcript::ReceivedMessage;
use crate::wire::Profile;

/// Longer lines of prose are hard to read, however wide the terminal.
const WIDEST: u16 = 100;

pub(super) struct SoloGame<'a> {
    /// It speaks JSON, since a recording needs the codes.
    client: LocalClient,
    console: Console,
    recorder: Option<&'a mut Recorder>,
    lang: Lang,
}

impl<'a> SoloGame<'a> {
    pub(super) fn open(
        driver: &Driver,
        recorder: Option<&'a mut Recorder>,
        lang: Lang,
    ) -> Result<Self, Failure> {
        let console = Console::open();
        let profile = Profile {
            colour: console.is_terminal() && Stream::Stdout.has_colour(),
            graphics: console.is_terminal(),
            width: console.width().map(|columns| columns.min(WIDEST)),
            ..Profile::default()
        };
        let client = LocalClient::connect(driver, profile);
        let client = client.map_err(|fault| cannot_start(fault.text(Viewer::plain(lang)), lang))?;
        Ok(Self {
            client,
            console,
            recorder,
            lang,
        })
    }

    /// Plays until `sluta` or the end of input.
    pub(super) async fn play(mut self, player: &Name) -> Result<(), Failure> {
        let login = json!({ "name": player.as_str() });
        let mut goes_on = self.exchange(&login, "", Duration::ZERO).await?;
        while goes_on {
            let prompted = Instant::now();
            let Some(line) = self.next_line().await? else {
                self.see_moves_out().await?;
                break;
            };
            let line = clean(&line);
            goes_on = self
                .exchange(&json!({ "cmd": line }), &line, prompted.elapsed())
                .await?;
        }
        self.console.end_line().map_err(Failure::Output)
    }

    /// A piped script gets to see how its last move turned out, whatever the pace.
    async fn see_moves_out(&mut self) -> Result<(), Failure> {
        while !self.console.is_terminal()
            && self.client.has_more_to_show().await
            && let Some(event) = receive(&mut self.client).await
        {
            self.show_event(&event)?;
        }
        self.ask(&json!({ "cmd": "" })).await.map(drop)
    }

    /// Sends a request, and shows its reply and what comes straight after. False at the end.
    async fn exchange(
        &mut self,
        request: &serde_json::Value,
        line: &str,
        pause: Duration,
    ) -> Result<bool, Failure> {
        let Some(reply) = self.ask(request).await? else {
            return Ok(false);
        };
        self.console.reply(&reply.text).map_err(Failure::Output)?;
        if let Some(recorder) = &mut self.recorder {
            recorder.add(pause, line, &reply)?;
        }
        // An empty line gets a reply unless that was the goodbye, after which no prompt is due.
        Ok(self.ask(&json!({ "cmd": "" })).await?.is_some())
    }

    async fn ask(
        &mut self,
        request: &serde_json::Value,
    ) -> Result<Option<ReceivedMessage>, Failure> {
        self.client.send(&request.to_string()).await;
        while let Some(message) = receive(&mut self.client).await {
            if message.is_reply() {
                return Ok(Some(message));
            }
            self.show_event(&message)?;
        }
        Ok(None)
    }

    /// Shows what happens while the player thinks.
    async fn next_line(&mut self) -> Result<Option<String>, Failure> {
        let words = if self.console.is_terminal() {
            self.client.completions().await
        } else {
            Default::default()
        };
        self.console.prompt(words).map_err(Failure::Output)?;
        let typed = loop {
            tokio::select! {
                biased;
                Some(event) = receive(&mut self.client) => self.show_event(&event)?,
                typed = self.console.typed() => break typed,
            }
        };
        typed.map_err(|error| {
            Failure::Input(tr!(
                self.lang,
                "kommandona går inte att läsa: {error}",
                "the commands cannot be read: {error}"
            ))
        })
    }

    fn show_event(&mut self, event: &ReceivedMessage) -> Result<(), Failure> {
        if let Some(recorder) = &mut self.recorder {
            recorder.notice(event);
        }
        self.console.event(&event.text).map_err(Failure::Output)
    }
}

async fn receive(client: &mut LocalClient) -> Option<ReceivedMessage> {
    serde_json::from_str(&client.receive().await?).ok()
}

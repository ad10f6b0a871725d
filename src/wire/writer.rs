//! Turns replies and events into the bytes that one client is sent, in either protocol.

use super::broadcast::{Broadcast, Format};
use super::intake::{LineOutcome, ParsedLine};
use super::json::{Message, ui};
use super::parser::ReplyTo;
use super::profile::Profile;
use super::reader::Feedback;
use super::screen::{Screen, write_lines};
use super::telnet::gmcp::Gmcp;
use super::{Prompt, Protocol, ServerStatus, ssh};
use crate::command::Situation;
use crate::engine::{Context, Event, GeneralEvent, Input, Refusal, Reply, Settings, Ui};
use crate::render::fault::{self, ConnectionFault};
use crate::render::{self, Page, Viewer};
use crate::text::{Lang, Name};

#[derive(Debug)]
enum State {
    AwaitingLine,
    AwaitingReply(ReplyTo),
    /// Nothing more is added to the output.
    Closed,
}

#[derive(Debug)]
pub(crate) struct Writer {
    screen: Screen,
    protocol: Protocol,
    /// Used unless the player has chosen a language.
    lang: Lang,
    state: State,
    prompt: Prompt,
    /// Only for a web page.
    shown: Option<Box<ui::Shown>>,
    /// Only for a MUD client that has logged in.
    gmcp: Option<Box<Gmcp>>,
    /// Left here by the engine, for the reading of the next line.
    pub(crate) situation: Situation,
}

impl Writer {
    /// The text protocol starts with a greeting.
    pub(crate) fn new(protocol: Protocol, profile: Profile, lang: Lang) -> Self {
        let mut writer = Self {
            screen: Screen::new(profile),
            protocol,
            lang,
            state: State::AwaitingLine,
            prompt: Prompt::NAME,
            shown: profile.is_page.then(Box::default),
            gmcp: None,
            situation: Situation::default(),
        };
        if protocol == Protocol::Text {
            writer.text_and_prompt(&fault::greeting(writer.viewer()));
        }
        writer
    }

    /// What the client may answer now. `None` while a reply is due, and once closed.
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        matches!(self.state, State::AwaitingLine).then_some(self.prompt)
    }

    pub(crate) fn is_closed(&self) -> bool {
        matches!(self.state, State::Closed)
    }

    pub(crate) fn is_logged_in(&self) -> bool {
        !matches!(self.prompt, Prompt::Login(_))
    }

    pub(crate) fn viewer(&self) -> Viewer {
        self.screen.profile.viewer(self.screen.settings, self.lang)
    }

    pub(crate) fn apply_settings(&mut self, settings: Settings) {
        self.screen.settings = settings;
    }

    /// Only the text protocol adapts to the terminal.
    pub(crate) fn apply_feedback(&mut self, feedback: Feedback) {
        match feedback {
            _ if self.protocol == Protocol::Json => {}
            Feedback::Echo(echo) => self.screen.echo(echo),
            Feedback::Findings(findings) => {
                self.screen.profile = findings.profile;
                self.screen.unsent.extend(findings.telnet_bytes);
                if findings.enter_was_hidden {
                    self.screen.show_enter();
                }
                if findings.wants_a_sign_of_life {
                    self.aside(fault::sign_of_life(self.viewer().lang));
                }
                if !findings.profile.gmcp {
                    self.gmcp = None;
                }
            }
        }
    }

    /// The window has been given another width.
    pub(crate) fn resize(&mut self, columns: u16) {
        if self.protocol == Protocol::Text && !self.is_closed() {
            self.screen.resize(columns);
        }
    }

    /// Shows the words that Tab could not choose between.
    pub(crate) fn list_completions(&mut self, words: &[String]) {
        let mut page = Page::new(self.viewer());
        page.line(words.join("  "));
        self.aside(&page.finish());
    }

    /// From now on, the room, the things and the talk also go out over GMCP.
    pub(crate) fn start_gmcp(&mut self, player: Name, context: &Context) {
        if self.screen.profile.gmcp && !self.is_closed() {
            self.gmcp = Some(Box::new(Gmcp::start(
                player,
                context,
                &mut self.screen.unsent,
            )));
        }
    }

    pub(crate) fn server_status(&mut self, status: ServerStatus) {
        if self.protocol == Protocol::Text && !self.is_closed() {
            status.write(&mut self.screen.unsent);
        }
    }

    /// Writes text that is neither a reply nor an event, and that no program needs.
    fn aside(&mut self, text: &str) {
        if self.protocol == Protocol::Text && !self.is_closed() {
            let mut lines = Vec::new();
            write_lines(text, self.screen.alphabet(), &mut lines);
            self.screen.interrupt(&lines);
        }
    }

    /// Notes that a line has come, and answers it unless that is for the engine to do. Then it
    /// gives the engine's input, and [`Self::reply`] must follow.
    pub(crate) fn accept(&mut self, line: ParsedLine) -> Option<Input> {
        self.expect_reply(line.reply_to);
        match line.outcome {
            LineOutcome::ForEngine(input) => return Some(input),
            LineOutcome::RestartLogin => self.restart_login(),
            LineOutcome::Refused(fault) => self.refuse(&fault),
        }
        None
    }

    fn expect_reply(&mut self, to: ReplyTo) {
        if self.is_closed() {
            return;
        }
        let protocol = to.protocol;
        self.state = State::AwaitingReply(to);
        if protocol != self.protocol {
            // The first JSON object must not share a line with the greeting.
            self.screen.leave_prompt();
            self.screen.profile = Profile::default();
            self.protocol = protocol;
        }
    }

    /// Answers a line with the engine's reply.
    pub(crate) fn reply(&mut self, reply: &Reply) {
        let State::AwaitingReply(to) = &mut self.state else {
            return;
        };
        let (id, is_secret) = (to.id.take(), to.is_secret);
        self.prompt = self.prompt_after(reply);
        let viewer = self.viewer();
        let text = render::reply(reply, viewer);
        if let Some(gmcp) = &mut self.gmcp {
            gmcp.reply(reply, viewer.lang, &mut self.screen.unsent);
        }
        match self.protocol {
            Protocol::Text if reply.is_last => self.screen.lines(&text),
            Protocol::Text => self.text_and_prompt(&text),
            Protocol::Json => {
                let mut message = Message::reply(id, reply, &text, viewer.lang);
                if let Some(shown) = &mut self.shown {
                    message = message.with_ui(ui::with_reply(shown, reply, is_secret, viewer.lang));
                }
                self.json(&message);
            }
        }
        self.state = if reply.is_last {
            State::Closed
        } else {
            State::AwaitingLine
        };
    }

    fn prompt_after(&self, reply: &Reply) -> Prompt {
        match (self.prompt, reply.events.first()) {
            (Prompt::Login(_), Some(Event::Refused(Refusal::Login(refusal)))) => {
                Prompt::Login(refusal.asks())
            }
            (Prompt::Login(_), Some(Event::Refused(_))) => Prompt::NAME,
            (_, Some(Event::General(GeneralEvent::PasswordAsked))) => Prompt::NewPassword,
            _ => Prompt::Command,
        }
    }

    /// Answers a line that never reached the engine.
    fn refuse(&mut self, fault: &ConnectionFault) {
        if fault.is_wrong_port() {
            // The rest of what a browser or `ssh` sends must not be run as commands.
            return self.close_with(fault);
        }
        let State::AwaitingReply(to) = &mut self.state else {
            return;
        };
        let id = to.id.take();
        let text = fault.text(self.viewer());
        match self.protocol {
            Protocol::Text => self.text_and_prompt(&text),
            Protocol::Json => self.json(&Message::refusal(id, fault, &text)),
        }
        self.state = State::AwaitingLine;
    }

    /// Answers a line by asking for the name again.
    fn restart_login(&mut self) {
        if !self.is_closed() {
            self.prompt = Prompt::NAME;
            self.text_and_prompt("");
            self.state = State::AwaitingLine;
        }
    }

    pub(crate) fn event(&mut self, broadcast: &mut Broadcast<'_>, context: Option<&Context>) {
        if self.is_closed() {
            return;
        }
        let format = match self.protocol {
            Protocol::Text => Format::Text(self.screen.alphabet()),
            Protocol::Json => Format::Json,
        };
        let event = broadcast.event;
        let viewer = self.viewer();
        if let Some(gmcp) = &mut self.gmcp {
            gmcp.event(event, context, viewer.lang, &mut self.screen.unsent);
        }
        let rendering = broadcast.rendering(viewer, format);
        let (Protocol::Json, Some(context)) = (self.protocol, context) else {
            return self.screen.interrupt(&rendering.bytes);
        };
        // The context is this client's own, so only the text can be shared with others.
        let mut message = Message::event(event, &rendering.text, Some(context));
        if let Some(shown) = &mut self.shown {
            message = message.with_ui(ui::with_event(shown, event, context, viewer.lang));
        }
        self.json(&message);
    }

    /// Tells a web page of the parts that have changed, if any.
    pub(crate) fn ui(&mut self, ui: &Ui) {
        let (lang, Some(shown)) = (self.viewer().lang, &mut self.shown) else {
            return;
        };
        let changes = ui::changes(shown, ui, lang);
        if !changes.is_empty() && !self.is_closed() {
            self.json(&Message::ui(changes));
        }
    }

    /// Tells a web page that the connection is alive.
    pub(crate) fn heartbeat(&mut self) {
        if !self.is_closed() {
            self.json(&Message::ui(Default::default()));
        }
    }

    /// Tells the client why, and closes.
    pub(crate) fn close_with(&mut self, fault: &ConnectionFault) {
        if self.is_closed() {
            return;
        }
        let text = fault.text(self.viewer());
        match self.protocol {
            Protocol::Text => {
                self.screen.leave_prompt();
                match fault {
                    // `ssh` shows nothing but what is said in its own protocol.
                    ConnectionFault::SshRequest => self.screen.unsent.extend(ssh::refusal(&text)),
                    _ => self.screen.lines(&text),
                }
            }
            Protocol::Json => self.json(&Message::dismissal(fault, &text)),
        }
        self.close();
    }

    pub(crate) fn close(&mut self) {
        self.state = State::Closed;
    }

    pub(crate) fn unsent_len(&self) -> usize {
        self.screen.unsent.len()
    }

    /// What there is to send. The prompt is drawn again here, so once for a whole run of events.
    pub(crate) fn unsent(&mut self) -> &[u8] {
        if self.protocol == Protocol::Text && self.prompt().is_some() {
            self.screen.restore_prompt();
        }
        &self.screen.unsent
    }

    /// Removes the first `count` unsent bytes.
    pub(crate) fn mark_sent(&mut self, count: usize) {
        if count < self.screen.unsent.len() {
            self.screen.unsent.drain(..count);
        } else {
            // An idle connection holds no buffer.
            self.screen.unsent = Vec::new();
        }
    }

    fn text_and_prompt(&mut self, text: &str) {
        match self.prompt {
            Prompt::Login(question) => {
                self.screen.lines(text);
                self.screen.prompt(fault::question(question, self.lang));
            }
            Prompt::Command | Prompt::NewPassword => self.screen.reply(text),
        }
    }

    fn json(&mut self, message: &Message<'_>) {
        message.write(&mut self.screen.unsent);
    }
}

//! One player of a transcript: their connection, and what they have received.

use serde_json::json;

use super::failure::Cause;
use super::link::{Link, Target};
use super::message::ReceivedMessage;
use super::model::Check;
use crate::command::{self, Command, General, Situation};
use crate::text::{DASHES, Lang, Name, clean, is_quote};

pub(super) struct Player {
    name: Name,
    link: Option<Link>,
    /// Takes the player back after a cut.
    token: Option<String>,
    /// What they last chose with `byt_lösenord`.
    password: Option<String>,
    /// The lines received since their last line was sent.
    heard: Vec<String>,
    /// The code of the last reply.
    code: String,
}

impl Player {
    pub(super) fn new(name: Name) -> Self {
        Self {
            name,
            link: None,
            token: None,
            password: None,
            heard: Vec::new(),
            code: String::new(),
        }
    }

    pub(super) fn heard(&self) -> &[String] {
        &self.heard
    }

    pub(super) fn log_in(&mut self, target: &Target) -> Result<(), Cause> {
        self.heard.clear();
        let mut request = json!({ "name": self.name.as_str() });
        let proofs = [
            ("token", &self.token),
            ("password", &self.password),
            ("code", &target.class_code),
        ];
        for (field, proof) in proofs {
            if let Some(proof) = proof {
                request[field] = json!(proof);
            }
        }
        let mut link = Link::open(target.address, target.patience)?;
        let ReceivedMessage {
            ok, code, token, ..
        } = link.ask(&request, &mut self.heard)?.ok_or(Cause::Closed)?;
        self.code = code;
        if !ok {
            return Err(Cause::LoginRefused(self.code.clone()));
        }
        (self.link, self.token) = (Some(link), token);
        Ok(())
    }

    /// Receives everything that has been caused so far.
    ///
    /// The reply to an empty line follows every earlier event, and the line changes nothing.
    pub(super) fn catch_up(&mut self) -> Result<(), Cause> {
        self.ask("").map(drop)
    }

    pub(super) fn send(&mut self, line: &str, target: &Target) -> Result<(), Cause> {
        self.catch_up()?;
        if self.link.is_none() {
            self.log_in(target)?;
            if line.is_empty() {
                // `Anna>` is how a transcript gets to see what the login shows.
                return self.catch_up();
            }
            self.catch_up()?;
        }
        self.heard.clear();
        let reply = self.ask(line)?.ok_or(Cause::Closed)?;
        let command = command::parse(line, &Situation::default(), Lang::default());
        if let (true, Command::General(General::Password(password))) = (reply.ok, command) {
            self.password = password.map(|password| password.reveal().to_owned());
        }
        self.code = reply.code;
        Ok(())
    }

    pub(super) fn cut(&mut self) -> Result<(), Cause> {
        let link = self.link.take();
        Ok(link.map_or(Ok(()), |link| link.cut(&mut self.heard))?)
    }

    /// Leaves with `sluta`, so that nothing is kept from whoever plays next.
    pub(super) fn quit(&mut self, target: &Target) -> Result<(), Cause> {
        if self.link.is_none() && self.token.is_some() {
            self.log_in(target)?;
        }
        self.ask("sluta").map(drop)
    }

    pub(super) fn judge(&self, check: &Check) -> Result<(), Cause> {
        let has = |text: &str| {
            let wanted = comparable(text);
            self.heard
                .iter()
                .any(|line| comparable(line).contains(&wanted))
        };
        let holds = match check {
            Check::Has(text) => has(text),
            Check::Lacks(text) => !has(text),
            Check::Code(code) => self.code == *code,
        };
        let unmet = || Cause::Unmet {
            check: check.clone(),
            code: self.code.clone(),
        };
        holds.then_some(()).ok_or_else(unmet)
    }

    fn ask(&mut self, line: &str) -> Result<Option<ReceivedMessage>, Cause> {
        let Some(link) = &mut self.link else {
            return Ok(None);
        };
        let reply = link.ask(&json!({ "cmd": line }), &mut self.heard)?;
        if reply.is_none() {
            // The server has ended the visit, so the next login is a new one.
            (self.link, self.token) = (None, None);
        }
        Ok(reply)
    }
}

/// An editor may have changed the quotes and dashes of a transcript.
fn comparable(text: &str) -> String {
    let plain = |c| match c {
        '‘' | '’' => '\'',
        _ if DASHES.contains(&c) => '-',
        _ if is_quote(c) => '"',
        _ => c,
    };
    clean(text).chars().map(plain).collect()
}

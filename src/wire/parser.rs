//! Turns a client's lines into requests: first those of the login, and then commands.

use super::{Line, Prompt, Protocol, json, ssh};
use crate::base::Secret;
use crate::command::{General, Order};
use crate::engine::{Claim, Client, Question};
use crate::render::fault::ConnectionFault;
use crate::text::{Name, secret};

/// What a line asks for.
#[derive(Debug)]
pub(super) enum Request {
    Login(Box<Claim>),
    /// An empty password, which goes back to the question about the name.
    RestartLogin,
    /// The overview, for whoever has the teacher's code.
    Project(Secret),
    /// From a field of its own on the page, so no word of it is read as anything else.
    Secret(General),
    /// From a button on the teacher's desk.
    Order(Order),
    Command {
        text: String,
        step: Option<u64>,
    },
}

/// How a line is to be answered.
#[derive(Debug)]
pub(super) struct ReplyTo {
    pub(super) protocol: Protocol,
    /// What a JSON reply must repeat.
    pub(super) id: Option<json::Id>,
    /// The reply tells a page to keep the line out of its log and its history.
    pub(super) is_secret: bool,
}

#[derive(Debug)]
pub(super) struct Parser {
    client: Client,
    prompt: Prompt,
    /// A text client's answers so far, since it is asked one question at a time.
    claim: Option<Box<Claim>>,
    /// Where to send a browser that comes to the wrong port.
    web_port: Option<u16>,
}

impl Parser {
    pub(super) fn new(client: Client, web_port: Option<u16>) -> Self {
        Self {
            client,
            prompt: Prompt::NAME,
            claim: None,
            web_port,
        }
    }

    pub(super) fn protocol(&self) -> Protocol {
        self.client.into()
    }

    /// Sets what the next line is an answer to.
    pub(super) fn set_prompt(&mut self, prompt: Prompt) {
        self.prompt = prompt;
        if prompt == Prompt::Command {
            // The password must not stay in memory after the login.
            self.claim = None;
        }
    }

    /// A text client that sends JSON in place of its name speaks JSON from then on.
    pub(super) fn parse(&mut self, line: Line) -> (ReplyTo, Result<Request, ConnectionFault>) {
        if self.client == Client::Text
            && self.prompt == Prompt::NAME
            && line.as_deref().is_ok_and(json::is_meant)
        {
            self.client = Client::Json;
        }
        let (protocol, mut id) = (self.protocol(), None);
        let request = line.and_then(|line| match protocol {
            Protocol::Text => self.parse_text(line),
            Protocol::Json => {
                let fields = json::Fields::parse(&line)?;
                id = fields.id();
                self.parse_json(&fields)
            }
        });
        let reply_to = ReplyTo {
            protocol,
            id,
            is_secret: false,
        };
        (reply_to, request)
    }

    fn parse_text(&mut self, text: String) -> Result<Request, ConnectionFault> {
        match self.prompt {
            Prompt::NAME if is_web_request(&text) => Err(ConnectionFault::WebRequest {
                web_port: self.web_port,
            }),
            Prompt::NAME if text.starts_with(ssh::VERSION) => Err(ConnectionFault::SshRequest),
            Prompt::Login(question) => self.parse_answer(question, &text),
            Prompt::Command | Prompt::NewPassword => Ok(Request::Command { text, step: None }),
        }
    }

    /// Adds an answer to the claim. The engine judges the claim, and picks the next question.
    fn parse_answer(&mut self, question: Question, line: &str) -> Result<Request, ConnectionFault> {
        let answer = secret(line);
        let claim = match (question, &mut self.claim) {
            (Question::Name, _) | (_, None) => {
                let name = Name::new(line).map_err(ConnectionFault::BadName)?;
                // Whoever has given the class code need not give it again for another name.
                let class_code = self.claim.take().and_then(|claim| claim.class_code);
                self.claim.insert(Box::new(Claim {
                    class_code,
                    ..Claim::new(name, Client::Text)
                }))
            }
            (Question::Password, _) if answer.reveal().is_empty() => {
                return Ok(Request::RestartLogin);
            }
            (Question::Password, Some(claim)) => {
                claim.password = Some(answer);
                claim
            }
            (Question::ClassCode, Some(claim)) => {
                claim.class_code = Some(answer);
                claim
            }
        };
        Ok(Request::Login(claim.clone()))
    }

    fn parse_json(&self, fields: &json::Fields<'_>) -> Result<Request, ConnectionFault> {
        let secret = |field| self.client.is_page().then(|| fields.secret(field))?;
        Ok(match (self.prompt, secret("teacher_code")) {
            (Prompt::Login(_), Some(code)) => Request::Project(code),
            (Prompt::Login(_), None) => Request::Login(Box::new(fields.claim(self.client)?)),
            (_, Some(code)) => Request::Secret(General::BecomeTeacher(code)),
            (_, None) if let Some(password) = secret("password") => {
                Request::Secret(General::Password(Some(password)))
            }
            (_, None)
                if self.client.is_page()
                    && let Some(order) = fields.order() =>
            {
                Request::Order(order)
            }
            (_, None) => Request::Command {
                text: fields.command()?,
                step: fields.step()?,
            },
        })
    }
}

/// Whether a line is the start of a web request. Any web page can make a browser send one here,
/// with commands in its body. The header catches a request whose first line was too long.
fn is_web_request(line: &str) -> bool {
    match line.split(' ').collect::<Vec<_>>()[..] {
        [_method, _path, version] => version.starts_with("HTTP/"),
        [header, _host] => header.eq_ignore_ascii_case("Host:"),
        _ => false,
    }
}

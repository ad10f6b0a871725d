//! What a connection says by itself: the login questions, and why a line never reached the game.

use std::time::Duration;

use super::{Page, Viewer, say};
use crate::engine::Question;
use crate::text::{Lang, Name, NameError, tr};

/// Why a line was not run, or why a connection is closed. A variant's name is its code.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ConnectionFault {
    /// The line was longer than the limit.
    LineTooLong { limit: usize },
    /// Half of a letter was lost on the way.
    DamagedLine,
    /// What was given as a name cannot be one.
    BadName(NameError),
    /// The line is not valid JSON.
    MalformedJson { column: usize },
    /// The line is JSON, but not an object.
    NotAnObject,
    /// The request has no `cmd`.
    MissingCommand,
    /// A field of the request holds the wrong kind of value.
    WrongType { field: &'static str, wanted: Wanted },
    /// A request without `name` came before the login.
    NotLoggedIn,
    /// There is no room for another connection.
    ServerFull,
    /// A web request came to the port for telnet.
    WebRequest { web_port: Option<u16> },
    /// An SSH client came to the port for telnet.
    SshRequest,
    /// The connection did not log in in time.
    LoginTimeout(Duration),
    /// The server stopped before the connection had logged in.
    LoginInterrupted,
}

/// The kind of value that a field of a request holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Text,
    WholeNumber,
}

impl ConnectionFault {
    pub(crate) fn code(&self) -> &'static str {
        self.into()
    }

    /// Whether the client speaks another port's protocol.
    pub(crate) fn is_wrong_port(&self) -> bool {
        matches!(self, Self::WebRequest { .. } | Self::SshRequest)
    }

    pub(crate) fn text(&self, viewer: Viewer) -> String {
        let mut page = Page::new(viewer);
        self.write(&mut page);
        page.finish()
    }

    fn write(&self, page: &mut Page) {
        match self {
            Self::LineTooLong { limit } => say!(
                page,
                "Raden är för lång och kördes inte. En rad rymmer {limit} byte.",
                "The line is too long and was not run. A line holds {limit} bytes."
            ),
            Self::DamagedLine => say!(
                page,
                "En bokstav gick sönder på vägen hit. Skriv raden en gång till.",
                "A letter was damaged on its way here. Please type the line again."
            ),
            Self::BadName(error) => bad_name(page, *error),
            Self::MalformedJson { column } => say!(
                page,
                r#"Raden är inte giltig JSON: felet märks vid kolumn {column}. En begäran ser ut så här: {{"cmd":"visa"}}"#,
                r#"The line is not valid JSON: the fault shows at column {column}. A request looks like this: {{"cmd":"look"}}"#
            ),
            Self::NotAnObject => say!(
                page,
                r#"En begäran är ett JSON-objekt, till exempel {{"cmd":"visa"}}."#,
                r#"A request is a JSON object, such as {{"cmd":"look"}}."#
            ),
            Self::MissingCommand => say!(
                page,
                r#"Fältet "cmd" saknas. En begäran ser ut så här: {{"cmd":"visa"}}"#,
                r#"The field "cmd" is missing. A request looks like this: {{"cmd":"look"}}"#
            ),
            Self::WrongType { field, wanted } => wrong_type(page, field, *wanted),
            Self::NotLoggedIn => say!(
                page,
                r#"Logga in först, med fältet "name": {{"name":"Anna"}}"#,
                r#"Log in first, with the field "name": {{"name":"Anna"}}"#
            ),
            // These three are ASCII, since nothing is known of the reader's encoding.
            Self::ServerFull => say!(
                page,
                "Servern har fullt just nu. Prova igen om en stund.",
                "The server is full right now. Try again in a while."
            ),
            Self::WebRequest { web_port } => web_request(page, *web_port),
            Self::SshRequest => say!(
                page,
                "Denna port talar telnet, inte SSH. Om servern har en port till ssh visar den vilken.",
                "This port speaks telnet, not SSH. If the server has a port for ssh, it shows which."
            ),
            Self::LoginTimeout(limit) => say!(
                page,
                "Ingen loggade in på {} minuter, så anslutningen stängs. Anslut igen när du vill.",
                "No one logged in for {} minutes, so the connection is closed. Connect again when you like.",
                limit.as_secs() / 60
            ),
            Self::LoginInterrupted => say!(
                page,
                "Servern stängs. Anslut igen när den har startats.",
                "The server is shutting down. Connect again once it has been started."
            ),
        }
    }
}

fn bad_name(page: &mut Page, error: NameError) {
    let (min, max) = (Name::MIN_LETTERS, Name::MAX_LETTERS);
    match error {
        NameError::TooShort => say!(
            page,
            "Ett namn har minst {min} tecken, till exempel Bo.",
            "A name has at least {min} characters, such as Bo."
        ),
        NameError::TooLong => say!(
            page,
            "Ett namn har högst {max} tecken. Välj ett kortare.",
            "A name has at most {max} characters. Choose a shorter one."
        ),
        NameError::BadStart => say!(
            page,
            "Ett namn börjar med en bokstav.",
            "A name starts with a letter."
        ),
        NameError::BadCharacter(' ') => say!(
            page,
            "Ett namn är ett enda ord. Skriv _ eller - i stället för mellanslag: Anna_B.",
            "A name is a single word. Type _ or - instead of a space: Anna_B."
        ),
        NameError::BadCharacter(stray) => say!(
            page,
            "Tecknet {stray:?} går inte att ha i ett namn. Använd bokstäver, siffror, _ och -.",
            "A name cannot contain {stray:?}. Use letters, digits, _ and -."
        ),
    }
}

fn wrong_type(page: &mut Page, field: &str, wanted: Wanted) {
    match wanted {
        Wanted::Text => say!(
            page,
            r#"Fältet "{field}" ska vara en sträng, inom citattecken."#,
            r#"The field "{field}" must be a string, in quotes."#
        ),
        Wanted::WholeNumber => say!(
            page,
            r#"Fältet "{field}" ska vara ett heltal, 0 eller större."#,
            r#"The field "{field}" must be a whole number, 0 or more."#
        ),
    }
}

fn web_request(page: &mut Page, web_port: Option<u16>) {
    match web_port {
        Some(port) => say!(
            page,
            "Denna port talar telnet, inte HTTP. Webbsidan har port {port}.",
            "This port speaks telnet, not HTTP. The web page is on port {port}."
        ),
        None => say!(
            page,
            "Denna port talar telnet, inte HTTP, och servern har ingen webbsida. Anslut med telnet eller nc.",
            "This port speaks telnet, not HTTP, and the server has no web page. Connect with telnet or nc."
        ),
    }
}

/// Worded to need no å, ä or ö, since it is mostly sent before the encoding is known.
pub(crate) fn greeting(viewer: Viewer) -> String {
    let help = if viewer.graphics { "hjälp" } else { "hjalp" };
    let text = tr!(
        viewer.lang,
        "Hej! Du har kommit till huset.\n\
         Inne i huset skriver du {help} om du vill veta hur allt fungerar,\n\
         och lobby om du vill spela Black Jack, Sokoban och andra spel.\n",
        "Hello! You have come to the house.\n\
         Once inside, type help to see what you can do,\n\
         and lobby to play Black Jack, Sokoban and other games.\n"
    );
    if viewer.width.is_none() {
        return text;
    }
    let mut page = Page::new(viewer);
    page.line(text.trim_end().replace('\n', " "));
    page.finish() + "\n"
}

/// The answer to telnet's "are you there". It is ASCII, since it may come before the encoding is known.
pub(crate) fn sign_of_life(lang: Lang) -> &'static str {
    lang.pick("[Ja, huset svarar.]", "[Yes, the house is here.]")
}

/// For an SSH client that asks for a command or for files.
pub(crate) fn only_the_game(lang: Lang) -> &'static str {
    lang.pick(
        "Här finns bara spelet, och varken skal eller filer. Anslut med ssh, utan något kommando efter adressen.",
        "Only the game is here, with no shell and no files. Connect with ssh, and no command after the address.",
    )
}

pub(crate) fn question(question: Question, lang: Lang) -> &'static str {
    match question {
        Question::Name => lang.pick("Vad heter du? ", "What is your name? "),
        Question::ClassCode => lang.pick("Klasskod? ", "Class code? "),
        Question::Password => lang.pick("Lösenord? ", "Password? "),
    }
}

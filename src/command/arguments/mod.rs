//! Reads what follows each verb that is not the house's.

mod chat;
pub(super) mod moves;
pub(super) mod password;
mod permission;
pub(super) mod settings;
pub(super) mod tables;
mod teacher;

pub(crate) use chat::Chat;
pub(crate) use permission::Permission;
pub(crate) use tables::{LevelChoice, PuzzleCommand, TableCommand, Wish};
pub(crate) use teacher::{Consent, List, Order, PickedHouse, Sheet, TeamName, Who};

use std::sync::Arc;

use super::lexicon::{Form, Found};
use super::situation::LineContext;
use super::vocabulary::WordKind;
use super::words::{Word, fields, proper_name, quote, trim};
use super::{Command, GeneralVerb, Help, LobbyVerb, Setting, TableVerb, Unclear, Venue, Verb};
use crate::base::Secret;

/// The commands that work the same everywhere.
#[derive(Clone, Debug)]
pub(crate) enum General {
    /// `visa` in the lobby, or at a table.
    Look,
    Who,
    /// Without a name, it lists those who are ignored.
    Ignore(Option<Arc<str>>),
    Help(Help),
    Commands,
    Settings,
    /// Without the password, it is asked for.
    Password(Option<Secret>),
    Map,
    Goals,
    Hint,
    Save,
    Load,
    Worlds,
    Teams,
    JoinTeam {
        team: TeamName,
        world: Option<Arc<str>>,
    },
    LeaveTeam,
    BecomeTeacher(Secret),
    Lobby,
    House,
    Quit,
}

impl General {
    pub(super) fn only_shows(&self) -> bool {
        match self {
            Self::Ignore(name) => name.is_none(),
            Self::Look
            | Self::Who
            | Self::Help(_)
            | Self::Commands
            | Self::Settings
            | Self::Map
            | Self::Goals
            | Self::Hint
            | Self::Worlds
            | Self::Teams => true,
            Self::Password(_)
            | Self::Save
            | Self::Load
            | Self::JoinTeam { .. }
            | Self::LeaveTeam
            | Self::BecomeTeacher(_)
            | Self::Lobby
            | Self::House
            | Self::Quit => false,
        }
    }
}

pub(super) fn read(verb: Verb, found: &Found, context: LineContext<'_>) -> Command {
    let bare = |command| bare(command, verb, found, context);
    let general = |general| bare(Command::General(general));
    let rest = found.rest.as_slice();
    match verb {
        Verb::General(verb) => match verb {
            GeneralVerb::Who => general(General::Who),
            GeneralVerb::Ignore => {
                let mut names = fields(rest).filter(|it| !it.iter().all(is_idle));
                match (names.next().or(fields(rest).next()), names.next()) {
                    (name, None) => {
                        Command::General(General::Ignore(name.map(|it| proper_name(it).into())))
                    }
                    _ => Unclear::left_over(Verb::General(verb), context.lang).into(),
                }
            }
            GeneralVerb::Help => help(rest, context),
            GeneralVerb::Commands => general(General::Commands),
            GeneralVerb::Language => settings::change(Setting::Language, rest),
            GeneralVerb::Settings => settings::read(rest),
            GeneralVerb::Password => Command::General(General::Password(password::given(found))),
            GeneralVerb::Goals => general(General::Goals),
            GeneralVerb::Map => general(General::Map),
            GeneralVerb::Hint if context.situation.scope.place == Venue::House => {
                general(General::Hint)
            }
            GeneralVerb::Hint => bare(Command::Table(TableCommand::Hint)),
            GeneralVerb::Save => general(General::Save),
            GeneralVerb::Load => general(General::Load),
            GeneralVerb::Worlds => general(General::Worlds),
            GeneralVerb::Team => Command::General(team(rest)),
            GeneralVerb::LeaveTeam => general(General::LeaveTeam),
            GeneralVerb::Teacher => {
                Command::General(General::BecomeTeacher(Secret::new(found.text_after())))
            }
            GeneralVerb::Quit => general(General::Quit),
        },
        Verb::Chat(verb) => Command::Chat(chat::read(verb, found)),
        Verb::Teacher(verb) => Command::Teacher(teacher::read(verb, found)),
        // "Spel" leads to the lobby, but "spel blackjack" is a slip for `spela`.
        Verb::Lobby(LobbyVerb::Lobby) => {
            tables::read(Verb::Lobby(LobbyVerb::Play), rest, None, context)
                .filter(|play| found.form == Form::Alias && !play.is_misread())
                .unwrap_or_else(|| general(General::Lobby))
        }
        Verb::Lobby(LobbyVerb::House) => general(General::House),
        Verb::Lobby(LobbyVerb::Tables) => bare(Command::Table(TableCommand::List)),
        Verb::Table(TableVerb::Leave) => bare(Command::Table(TableCommand::Leave)),
        Verb::Table(TableVerb::Next) => bare(Command::Table(TableCommand::Next)),
        Verb::Lobby(LobbyVerb::Play | LobbyVerb::Sit | LobbyVerb::Watch | LobbyVerb::Scores)
        | Verb::Table(TableVerb::Rules | TableVerb::Computer)
        | Verb::House(_) => tables::read(verb, rest, None, context)
            .unwrap_or_else(|| Unclear::left_over(verb, context.lang).into()),
    }
}

pub(super) fn help(topic: &[Word], context: LineContext<'_>) -> Command {
    match super::help::about(topic, context) {
        Ok(help) => Command::General(General::Help(help)),
        Err(unclear) => unclear.into(),
    }
}

/// For a verb that takes no words. Words that are left over are never just ignored: they stop a
/// command that changes something, and one that only shows something tells how it was read.
fn bare(command: Command, verb: Verb, found: &Found, context: LineContext<'_>) -> Command {
    let is_table_talk = |word: &Word| {
        matches!(command, Command::Table(_))
            && (word.is(WordKind::TableNoise) || tables::is_level_word(word))
    };
    let is_idle = |word: &Word| is_idle(word) || is_table_talk(word);
    match () {
        () if is_remark(found) => Unclear::left_over(verb, context.lang).into(),
        () if found.rest.iter().all(is_idle) => command,
        () if command.only_shows() => {
            let typed = quote(&[&*found.verb, &found.rest].concat());
            command.corrected(typed, verb.name(context.lang))
        }
        () => Unclear::left_over(verb, context.lang).into(),
    }
}

pub(super) fn is_idle(word: &Word) -> bool {
    word.is_any(&[
        WordKind::Filler,
        WordKind::Idle,
        WordKind::Yes,
        WordKind::Article,
    ])
}

/// Whether the verb is only being talked about: "kartan är fel".
pub(super) fn is_remark(found: &Found) -> bool {
    let asks = found
        .verb
        .first()
        .is_some_and(|word| word.is(WordKind::Question));
    !asks
        && found
            .rest
            .first()
            .is_some_and(|word| word.is(WordKind::Copula))
}

/// `lag`, `lag NAMN` and `lag NAMN VÄRLD`.
fn team(rest: &[Word]) -> General {
    let Some(name) = fields(rest).next() else {
        return General::Teams;
    };
    let world = fields(rest).skip(1).flatten().cloned().collect::<Vec<_>>();
    let world = trim(&world, |word| {
        word.is_mark() || word.spells(&["tack", "please"])
    });
    General::JoinTeam {
        team: TeamName::new(name),
        world: (!world.is_empty()).then(|| proper_name(world).into()),
    }
}

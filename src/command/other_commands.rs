//! Decides whether a line is a command that is not the house's, and not only talk of one.

use super::lexicon::{Form, Found};
use super::situation::LineContext;
use super::start::{Mood, Start};
use super::words::{quote, typed};
use super::{Command, General, Unclear, Verb, arguments};

impl LineContext<'_> {
    /// The line as a command that is not the house's, unless a sentence is the better guess.
    pub(super) fn rival_of_house(self, start: &Start) -> Option<Command> {
        let is_other = |verb| !matches!(verb, Verb::House(_));
        let (found, verb) = start
            .longest()
            .find_map(|it| Some((it, it.table_verb().filter(|&verb| is_other(verb))?)))?;
        let command = self.command(found, verb, start);
        if start
            .verbs
            .iter()
            .all(|other| other.table_verb().is_some_and(is_other))
        {
            return Some(command);
        }
        // `sätt_dig` is the table's, as released, while "sätt dig" is only something that one does.
        let by_name = found.form == Form::Name && !typed(&found.verb).contains(' ');
        let is_offered = self.situation.scope.offers(verb);
        let is_meant = match command.is_misread() {
            true => by_name && (found.rest.is_empty() || is_offered && verb.keeps_its_refusal()),
            false => found.form == Form::Name || is_offered,
        };
        is_meant.then_some(command)
    }

    /// The command of a verb that is not the house's, unless the line only talks about it.
    pub(super) fn command(self, found: &Found, verb: Verb, start: &Start) -> Command {
        let command = arguments::read(verb, found, self);
        let is_text = verb.takes_free_text();
        let mood = if is_text {
            start.opening_mood
        } else {
            start.mood
        };
        match command {
            // "Måste man byta lösenord ofta?" names no password, and no secret is quoted back.
            Command::General(General::Password(_)) if mood == Mood::Question => {
                arguments::help(&found.verb, self)
            }
            Command::General(General::Password(_)) if mood != Mood::Order => {
                Command::General(General::Password(None))
            }
            _ if verb.is_secret() => command,
            Command::Misread(_) if start.is_negated() => Unclear::Negated.into(),
            _ if mood >= Mood::Asking => {
                let rest = if is_text {
                    found.text_after()
                } else {
                    &quote(&found.rest)
                };
                command.only_asked(&format!("{} {rest}", verb.name(self.lang)))
            }
            _ => command,
        }
    }
}

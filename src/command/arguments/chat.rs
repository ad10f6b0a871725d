//! `säg`, `svara`, `ropa`, `viska` and `agera`.

use std::sync::Arc;

use crate::base::PlayerId;
use crate::command::ChatVerb;
use crate::command::lexicon::Found;
use crate::command::vocabulary::WordKind;
use crate::command::words::{Word, fields, proper_name};
use crate::house::{Action, House};

#[derive(Clone, Debug)]
pub(crate) struct Chat {
    pub(crate) verb: ChatVerb,
    /// As it was typed.
    pub(crate) text: Arc<str>,
    /// For a whisper: each name that it may be for, with the text that is then left.
    pub(crate) addressed: Vec<(Arc<str>, Arc<str>)>,
}

impl Chat {
    pub(in crate::command) fn new(verb: ChatVerb, text: &str) -> Self {
        Self {
            verb,
            text: text.into(),
            addressed: Vec::new(),
        }
    }

    /// `svara` is an answer where a question waits for one. Anywhere else it is `säg`, but by itself
    /// it also fetches a question that has not been put.
    pub(crate) fn as_answer(&self, house: &House, who: PlayerId) -> Option<Action> {
        match self.verb {
            ChatVerb::Answer if house.awaits_answer(who) => Some(Action::Answer(self.text.clone())),
            ChatVerb::Answer if self.text.is_empty() => house.fetch_question(who),
            _ => None,
        }
    }
}

pub(super) fn read(verb: ChatVerb, found: &Found) -> Chat {
    let mut chat = Chat::new(verb, found.text_after());
    if verb != ChatVerb::Whisper {
        return chat;
    }
    let parts: Vec<_> = fields(&found.rest).collect();
    let before_text = |name: &[Word]| {
        let text = name
            .last()
            .map_or("", Word::text_after)
            .trim_start_matches(['_', '-']);
        (proper_name(name).into(), text.trim_start().into())
    };
    // "Bo hej", or "till Bo: hej".
    let skipped = parts
        .iter()
        .take(1)
        .take_while(|part| matches!(part, [to] if to.is(WordKind::To)));
    chat.addressed
        .extend(parts.get(skipped.count()).map(|name| before_text(name)));
    // "Hej till Bo".
    if let [_, .., [to], name] = *parts
        && to.is(WordKind::To)
    {
        let length = chat
            .text
            .len()
            .saturating_sub(to.line_after().len() + to.text.len());
        let text = chat.text.get(..length).unwrap_or_default().trim_end();
        chat.addressed.push((proper_name(name).into(), text.into()));
    }
    chat
}

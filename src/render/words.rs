//! Words that many kinds of sentence share.

use crate::engine::PlayerWhereabouts;
use crate::text::{Lang, tr};

/// The end of a list that has been cut short.
pub(super) fn and_more(left_out: usize, lang: Lang) -> String {
    match left_out {
        0 => String::new(),
        _ => tr!(lang, " och {left_out} till", " and {left_out} more"),
    }
}

pub(super) fn whereabouts(whereabouts: &PlayerWhereabouts, lang: Lang) -> String {
    match whereabouts {
        PlayerWhereabouts::Room(room) => room.name().into(),
        PlayerWhereabouts::OtherHouse(team) => house_in_sentence(team.as_deref(), lang),
        PlayerWhereabouts::Lobby => tr!(lang, "lobbyn", "the lobby"),
        PlayerWhereabouts::Table(number) => tr!(lang, "bord {number}", "table {number}"),
    }
}

/// What a team's house, or the shared one, is called in a list.
pub(super) fn house_title(team: Option<&str>, lang: Lang) -> String {
    match team {
        Some(name) => tr!(lang, "Lag {name}", "Team {name}"),
        None => tr!(lang, "Gemensamma huset", "The shared house"),
    }
}

pub(super) fn house_in_sentence(team: Option<&str>, lang: Lang) -> String {
    match team {
        Some(name) => tr!(lang, "lag {name}", "team {name}"),
        None => tr!(lang, "det gemensamma huset", "the shared house"),
    }
}

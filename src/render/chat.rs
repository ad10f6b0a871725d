//! What people say to each other.

use super::{Page, Style, say, span};
use crate::command::{ChatVerb, Verb};
use crate::engine::{ChatEvent, ChatRefusal};

pub(super) fn event(page: &mut Page, event: &ChatEvent) {
    let viewer = page.viewer;
    let player = |name| viewer.paint(Style::PLAYER, name);
    match event {
        ChatEvent::Said { text } => say!(page, "Du säger: {text}", "You say: {text}"),
        ChatEvent::Shouted { text } => say!(page, "Du ropar: {text}", "You shout: {text}"),
        ChatEvent::Whispered { to, text } => {
            say!(
                page,
                "Du viskar till {}: {text}",
                "You whisper to {}: {text}",
                player(to)
            );
        }
        ChatEvent::Speech { from, text } => {
            say!(page, "{} säger: {text}", "{} says: {text}", player(from))
        }
        ChatEvent::Shout { from, text } => {
            say!(page, "{} ropar: {text}", "{} shouts: {text}", player(from))
        }
        ChatEvent::Whisper { from, text } => {
            say!(
                page,
                "{} viskar till dig: {text}",
                "{} whispers to you: {text}",
                player(from)
            );
        }
        // The star keeps an acted line from passing for one of the game's own.
        ChatEvent::Emoted { from, text } | ChatEvent::Emote { from, text } => {
            page.line(format_args!("* {} {text}", player(from)));
        }
    }
}

pub(super) fn refusal(page: &mut Page, refusal: &ChatRefusal) {
    let lang = page.lang();
    match refusal {
        ChatRefusal::NothingToSay(verb) => {
            let usage = page
                .viewer
                .paint(Style::COMMAND, Verb::Chat(*verb).usage(lang));
            match verb {
                ChatVerb::Say | ChatVerb::Answer => say!(
                    page,
                    "Vad vill du säga? Skriv {usage}.",
                    "What do you want to say? Type {usage}."
                ),
                ChatVerb::Shout => say!(
                    page,
                    "Vad vill du ropa? Skriv {usage}.",
                    "What do you want to shout? Type {usage}."
                ),
                ChatVerb::Whisper => say!(
                    page,
                    "Vad vill du viska, och till vem? Skriv {usage}.",
                    "What do you want to whisper, and to whom? Type {usage}."
                ),
                ChatVerb::Emote => say!(
                    page,
                    "Vad vill du göra? Skriv {usage}.",
                    "What do you want to do? Type {usage}."
                ),
            }
        }
        ChatRefusal::ChatTooFast { wait } => say!(
            page,
            "Du pratar för fort, så det där hördes inte. Vänta {}.",
            "You are talking too fast, so that was not heard. Wait {}.",
            span::seconds(*wait, lang)
        ),
        ChatRefusal::Muted => say!(
            page,
            "Läraren har stängt av din chatt. Du kan fortfarande spela.",
            "The teacher has turned your chat off. You can still play."
        ),
        ChatRefusal::InOtherHouse => say!(
            page,
            "Ni är inte i samma lag, så det hörs inte. Ses i lobbyn, så kan ni prata.",
            "You are not in the same team, so it is not heard. Meet in the lobby, and you can talk."
        ),
        ChatRefusal::WhisperToSelf => say!(
            page,
            "Det är ju du själv. Skriv vilka för att se vem du kan viska till.",
            "That is you. Type who to see whom you can whisper to."
        ),
    }
}

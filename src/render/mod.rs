//! An event and a viewer in, lines out. Every sentence that a player reads is written here.

mod chat;
pub(crate) mod command;
mod compass;
pub(crate) mod fault;
mod general;
mod house;
mod login;
pub(crate) mod map;
mod overview;
mod page;
pub(crate) mod proposals;
mod results;
mod settings;
mod sheets;
mod span;
mod tables;
mod teacher;
mod team;
#[cfg(test)]
mod tests;
mod wins;
mod words;
mod workshop;

pub(crate) use house::{causes, command_line, problems};
pub(crate) use page::{Page, Style, Viewer, say};
pub(crate) use sheets::sheet;
pub(crate) use workshop::workshop_refusal;

use crate::command::Unclear;
use crate::engine::{Event, Refusal, Reply};

/// The lines of a reply, with `\n` between them.
pub(crate) fn reply(reply: &Reply, viewer: Viewer) -> String {
    let mut page = Page::new(viewer);
    for correction in &reply.corrections {
        command::correction(&mut page, correction);
    }
    for event in &reply.events {
        write_event(&mut page, event);
        if let Event::Refused(Refusal::Unclear(unclear)) = event
            && reply.awaits_yes
            && !matches!(unclear, Unclear::OnlyAsked { .. })
        {
            command::offer(&mut page);
        }
    }
    page.finish()
}

/// The lines of an event, with `\n` between them.
pub(crate) fn event(event: &Event, viewer: Viewer) -> String {
    let mut page = Page::new(viewer);
    write_event(&mut page, event);
    page.finish()
}

fn write_event(page: &mut Page, event: &Event) {
    match event {
        Event::House(event) => house::event(page, event),
        Event::Table(event) => tables::event(page, event),
        Event::Chat(event) => chat::event(page, event),
        Event::General(event) => general::event(page, event),
        Event::Team(event) => team::event(page, event),
        Event::Teacher(event) => teacher::event(page, event),
        Event::Refused(refusal) => write_refusal(page, refusal),
    }
}

fn write_refusal(page: &mut Page, refusal: &Refusal) {
    match refusal {
        Refusal::Unclear(unclear) => command::unclear(page, unclear),
        Refusal::House(refusal) => house::refusal(page, refusal),
        Refusal::Table(refusal) => tables::refusal(page, refusal),
        Refusal::Chat(refusal) => chat::refusal(page, refusal),
        Refusal::General(refusal) => general::refusal(page, refusal),
        Refusal::Login(refusal) => login::refusal(page, refusal),
        Refusal::Team(refusal) => team::refusal(page, refusal),
        Refusal::Teacher(refusal) => teacher::refusal(page, refusal),
    }
}

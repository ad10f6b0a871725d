//! How a room, a thing and a door look.

use std::fmt::{self, Display};

use super::phrases::{Adjective, NounPhrase, sentence, some, with_spaces};
use crate::house::{Carried, LockKind, RoomView, ThingView};
use crate::render::words::and_more;
use crate::render::{Page, Style, compass, say};
use crate::text::{Lang, Name, Noun, tr};
use crate::world::{OpenState, Use};

/// The room's look is the commonest reply, so it is written straight to the page.
pub(super) fn room(page: &mut Page, view: &RoomView) {
    let (viewer, lang) = (page.viewer, page.lang());
    // Every field is named, so that the compiler asks how a new one is shown.
    let RoomView {
        name,
        description,
        dark,
        lang: world_lang,
        doors,
        things,
        characters,
        players,
        player_count,
    } = view;
    page.line(viewer.paint(Style::HEADING, name.name()));
    if let Some(description) = description {
        prose(page, description);
    }
    if *dark {
        say!(
            page,
            "Här är det mörkt. Du behöver en tänd lampa eller annat ljus för att se dig omkring.",
            "It is dark here. You need a lit lamp or some other light to look around."
        );
    }
    if !doors.is_empty() {
        let doors = listed(doors, |door, f| {
            let state = viewer.paint(colour(door.state), Adjective::of(door.state).plain(lang));
            write!(
                f,
                "{} ({state})",
                viewer.paint(Style::COMMAND, &door.direction)
            )
        });
        say!(page, "Dörrar: {doors}", "Doors: {doors}");
        if *world_lang != lang {
            translate_doors(page, view);
        }
    }
    if !things.is_empty() {
        let things = things.iter().map(Noun::name);
        page.names(lang.pick("Saker: ", "Things: "), Style::THING, things, "");
    }
    if !characters.is_empty() {
        let characters = listed(characters, |it, f| {
            viewer
                .paint(Style::CHARACTER, with_spaces(it.name()))
                .fmt(f)
        });
        say!(
            page,
            "Att prata med: {characters}",
            "To talk to: {characters}"
        );
    }
    if !players.is_empty() {
        let others = and_more(player_count.saturating_sub(players.len()), lang);
        let players = players.iter().map(Name::as_str);
        page.names(
            lang.pick("Här finns: ", "Here: "),
            Style::PLAYER,
            players,
            others,
        );
    }
}

/// "(Ö = east, upp = up)". Either word can be typed.
fn translate_doors(page: &mut Page, view: &RoomView) {
    let pairs = Vec::from_iter(view.doors.iter().filter_map(|door| {
        let own = compass::own_word(&door.direction, page.lang())?;
        Some(format!("{} = {own}", door.direction))
    }));
    if !pairs.is_empty() {
        page.line(
            page.viewer
                .paint(Style::Dim, format_args!("({})", pairs.join(", "))),
        );
    }
}

fn colour(state: OpenState) -> Style {
    match state {
        OpenState::Open | OpenState::Broken => Style::Green,
        OpenState::Closed => Style::Yellow,
        OpenState::Locked => Style::Red,
    }
}

fn listed<T>(
    items: &[T],
    item: impl Fn(&T, &mut fmt::Formatter<'_>) -> fmt::Result,
) -> impl Display {
    fmt::from_fn(move |f| {
        items.iter().enumerate().try_for_each(|(index, it)| {
            if index > 0 {
                f.write_str(", ")?;
            }
            item(it, f)
        })
    })
}

/// An author's text, which may have several paragraphs.
pub(super) fn prose(page: &mut Page, text: &str) {
    text.lines().for_each(|paragraph| page.line(paragraph));
}

pub(super) fn inventory(page: &mut Page, things: &[Carried]) {
    let (viewer, lang) = (page.viewer, page.lang());
    let list = listed(
        things,
        |Carried {
             thing,
             lit,
             contents,
         },
         f| {
            viewer.paint(Style::THING, thing.name()).fmt(f)?;
            if *lit {
                write!(
                    f,
                    " ({})",
                    NounPhrase::thing(thing, lang).adjective(Adjective::LIT)
                )?;
            }
            if !contents.is_empty() {
                write!(
                    f,
                    " ({} {})",
                    lang.pick("med", "with"),
                    lang.and(contents.iter().map(Noun::name))
                )?;
            }
            Ok(())
        },
    );
    if things.is_empty() {
        say!(
            page,
            "Du har ingenting i händerna.",
            "You are holding nothing."
        );
    } else {
        say!(page, "Du håller: {list}", "You are holding: {list}");
    }
}

pub(super) fn contents(page: &mut Page, container: &Noun, things: &[Noun]) {
    let container = NounPhrase::thing(container, page.lang());
    if things.is_empty() {
        sentence!(
            page,
            "Du hittar inget i {container}.",
            "You find nothing in {container}."
        );
    } else {
        let things = some(things, page.lang());
        sentence!(
            page,
            "I {container} finns {things}.",
            "In {container} you find {things}."
        );
    }
}

pub(super) fn thing(page: &mut Page, view: &ThingView) {
    let lang = page.lang();
    let thing = NounPhrase::thing(&view.thing, lang);
    let is = thing.is();
    match &view.description {
        Some(description) => prose(page, description),
        None if view.portable || view.is_character => sentence!(
            page,
            "Du tittar närmare på {thing}.",
            "You take a closer look at {thing}."
        ),
        None => sentence!(
            page,
            "Du tittar närmare på {thing}, som inte går att flytta.",
            "You take a closer look at {thing}, which cannot be moved."
        ),
    }
    if let Some((state, lock)) = view.open_state {
        open_state(page, &thing, state, lock);
    }
    if view.lit {
        let lit = thing.adjective(Adjective::LIT);
        sentence!(page, "{thing} {is} {lit}.", "{thing} {is} {lit}.");
    }
    if !view.uses.is_empty() || view.is_character {
        let talk = view
            .is_character
            .then(|| tr!(lang, "prata med {thing}", "talk to {thing}"));
        let uses = view.uses.iter().map(|it| verb(it, view.lit, lang));
        let verbs = lang.or(talk.into_iter().chain(uses));
        say!(page, "Du kan prova: {verbs}.", "You can try: {verbs}.");
    }
}

fn verb(action: &Use, lit: bool, lang: Lang) -> String {
    let word = match action {
        Use::Unlock => lang.pick("lås_upp", "unlock"),
        Use::Chop => lang.pick("hugg", "chop"),
        Use::Read => lang.pick("läs", "read"),
        Use::Eat => lang.pick("ät", "eat"),
        Use::Drink => lang.pick("drick", "drink"),
        Use::Light if lit => lang.pick("släck", "extinguish"),
        Use::Light => lang.pick("tänd", "light"),
        Use::Own(verb) => return with_spaces(verb),
    };
    word.to_owned()
}

/// How a door or a container stands, and what its lock asks for.
pub(super) fn open_state(page: &mut Page, phrase: &NounPhrase, state: OpenState, lock: LockKind) {
    let (is, adjective) = (phrase.is(), phrase.adjective(Adjective::of(state)));
    let detail = match (state, lock) {
        (OpenState::Locked, LockKind::Key) => {
            tr!(page.lang(), ", och har ett nyckelhål", ", with a keyhole")
        }
        (OpenState::Locked, LockKind::Code) => {
            tr!(page.lang(), " med ett kodlås", " with a code lock")
        }
        (OpenState::Locked, LockKind::Bolt) => {
            tr!(page.lang(), ", och saknar nyckelhål", ", with no keyhole")
        }
        _ => String::new(),
    };
    sentence!(
        page,
        "{phrase} {is} {adjective}{detail}.",
        "{phrase} {is} {adjective}{detail}."
    );
}

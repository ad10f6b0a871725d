//! What passes between players: following each other, and asking for things.

use std::time::Duration;

use super::phrases::{Topic, sentence};
use crate::render::{Page, Style, say, span};
use crate::text::{Name, Noun, tr};

pub(super) fn asked(
    page: &mut Page,
    thing: &Topic,
    name: &Name,
    [wait, at_the_latest]: [Duration; 2],
    behind: Option<&Name>,
) {
    let (lang, it) = (page.lang(), thing.it());
    say!(
        page,
        "Du ber {name} om {thing}.",
        "You ask {name} for {thing}."
    );
    let (soon, late) = (
        span::to_wait(wait, lang),
        span::to_wait(at_the_latest, lang),
    );
    match behind {
        Some(first) => say!(
            page,
            "{first} bad först, så du står på tur efter det.",
            "{first} asked first, so you are in line after that."
        ),
        None if soon == late => say!(page, "Du får {it} om {soon}.", "You get {it} in {soon}."),
        None => say!(
            page,
            "Du får {it} om {soon}. Är {name} på väg att använda {it} dröjer det, men högst {late}.",
            "You get {it} in {soon}. If {name} is on the way to use {it} it takes longer, but {late} at most."
        ),
    }
}

pub(super) fn asked_of_you(
    page: &mut Page,
    thing: &Topic,
    name: &Name,
    elsewhere: Option<&Noun>,
    wait: Duration,
) {
    let (viewer, lang, it) = (page.viewer, page.lang(), thing.it());
    let give = tr!(lang, "ge {} till {name}", "give {} to {name}", thing.word);
    let line = match elsewhere.map(Noun::name) {
        Some(room) => tr!(lang, "gå till {room}, {give}", "go to {room}, {give}"),
        None => give,
    };
    let (line, wait) = (
        viewer.paint(Style::COMMAND, line),
        span::to_wait(wait, lang),
    );
    let request = tr!(lang, "{name} ber om {thing}.", "{name} asks for {thing}.");
    page.news(Style::Yellow, request);
    say!(
        page,
        "Kommer du inte vidare med {it} inom {wait} får {name} {it}. Lämna över nu med: {line}",
        "Unless you get somewhere with {it} within {wait}, {name} gets {it}. Hand over now with: {line}"
    );
}

pub(super) fn no_longer_held(page: &mut Page, thing: &Topic, room: &Noun) {
    let (is, it, there) = (thing.is(), thing.it(), room.location(page.lang()));
    sentence!(
        page,
        "{thing}, som du bad om, ligger nu {there}. Hämta {it} där, eller vänta tills du får {it}.",
        "{thing} that you asked for {is} now {there}. Fetch {it} there, or wait until you get {it}."
    );
}

pub(super) fn passed_to_you(page: &mut Page, thing: &Topic, from: Option<&Name>) {
    let lang = page.lang();
    let from = from.map(|name| tr!(lang, " från {name}", " from {name}"));
    let from = from.unwrap_or_default();
    let news = tr!(
        lang,
        "Du får {thing}{from}, som du bad om.",
        "You get {thing}{from}, as you asked."
    );
    page.news(Style::Green, news);
}

pub(super) fn passed_from_you(page: &mut Page, thing: &Topic, name: &Name) {
    let (lang, it) = (page.lang(), thing.it());
    let news = tr!(
        lang,
        "{name} får {thing} av dig, efter att ha bett om {it} och väntat.",
        "{name} gets {thing} from you, having asked for {it} and waited."
    );
    page.news(Style::Yellow, news);
}

pub(super) fn following(page: &mut Page, name: &Name) {
    say!(
        page,
        "Du följer med {name}, tills du går åt något håll själv eller skriver: sluta följa",
        "You go along with {name}, until you walk by yourself or type: stop following"
    );
}

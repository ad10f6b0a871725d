//! What passes between players: following each other, and asking for things.

use std::time::Duration;

use super::hints::command_line;
use super::phrases::{NounPhrase, sentence};
use crate::house::Instruction;
use crate::render::{Page, Style, say, span};
use crate::text::{Name, Noun, tr};

pub(super) fn asked(
    page: &mut Page,
    thing: &NounPhrase,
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
        None if soon == late => say!(
            page,
            "Om {name} inte lämnar över får du {it} ändå om {soon}.",
            "If {name} does not hand over, you get {it} anyway in {soon}."
        ),
        None => say!(
            page,
            "Om {name} inte lämnar över får du {it} ändå om {soon}. Är {name} på väg att använda {it} kan det ta upp till {late}.",
            "If {name} does not hand over, you get {it} anyway in {soon}. If {name} is on the way to use {it}, that may take up to {late}."
        ),
    }
}

pub(super) fn asked_of_you(
    page: &mut Page,
    thing: &NounPhrase,
    name: &Name,
    is_here: bool,
    wait: Duration,
) {
    let (viewer, lang, it) = (page.viewer, page.lang(), thing.it());
    let give = Instruction::Give {
        thing: thing.word.to_string(),
        to: name.clone(),
    };
    let give = command_line(&give, lang);
    let line = match is_here {
        true => give,
        false => tr!(lang, "gå till {name}, {give}", "go to {name}, {give}"),
    };
    let (line, wait) = (
        viewer.paint(Style::COMMAND, line),
        span::to_wait(wait, lang),
    );
    let request = tr!(lang, "{name} ber om {thing}.", "{name} asks for {thing}.");
    page.news(Style::Yellow, request);
    say!(page, "Lämna över med: {line}", "Hand over with: {line}");
    say!(
        page,
        "Annars får {name} {it} om {wait}, ifall du inte är på väg att använda {it}.",
        "Otherwise {name} gets {it} in {wait}, unless you are on your way to use {it}."
    );
}

pub(super) fn no_longer_held(page: &mut Page, thing: &NounPhrase, room: &Noun) {
    let (is, it, there) = (thing.is(), thing.it(), room.location(page.lang()));
    sentence!(
        page,
        "{thing}, som du bad om, ligger nu {there}. Hämta {it} där, eller vänta tills du får {it}.",
        "{thing} that you asked for {is} now {there}. Fetch {it} there, or wait until you get {it}."
    );
}

pub(super) fn passed_to_you(page: &mut Page, thing: &NounPhrase, from: Option<&Name>) {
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

pub(super) fn passed_from_you(page: &mut Page, thing: &NounPhrase, name: &Name) {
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

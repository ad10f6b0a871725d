//! The news that the house is won: who did what, and how long it took.

use super::phrases::{few, the};
use super::room::prose;
use crate::house::{Deeds, Few, Triumph, Victory};
use crate::render::span::{self, if_any};
use crate::render::{Page, Style, say, wins};
use crate::text::{Lang, Noun, tr};

pub(super) fn victory(page: &mut Page, victory: &Victory) {
    let (viewer, lang) = (page.viewer, page.lang());
    page.blank();
    if let Some(ending) = &victory.ending {
        prose(page, ending);
    }
    page.line(viewer.paint(
        Style::Green,
        lang.pick("Huset är vunnet!", "The house is won!"),
    ));
    match (&victory.finisher, &victory.how) {
        (Some(name), Triumph::Goal(room)) => say!(
            page,
            "{name} nådde målet {}.",
            "{name} reached the goal {}.",
            room.location(lang)
        ),
        (None, Triumph::Goal(room)) => say!(
            page,
            "Målet {} är nått.",
            "The goal {} has been reached.",
            room.location(lang)
        ),
        (Some(name), Triumph::EveryRoom) => say!(
            page,
            "{name} hittade det sista rummet.",
            "{name} found the last room."
        ),
        (None, Triumph::EveryRoom) => {
            say!(page, "Alla rum är besökta.", "Every room has been visited.")
        }
        (Some(name), Triumph::Rule) => say!(
            page,
            "{name} tog det sista steget.",
            "{name} took the last step."
        ),
        (None, Triumph::Rule) => {}
    }
    let took = span::in_words(victory.took, lang);
    let hints = wins::hints_used(victory.hints, lang);
    say!(page, "Det tog {took}, {hints}.", "It took {took}, {hints}.");
    for (name, deeds) in &victory.honours {
        page.line(format_args!(
            "{} {}.",
            viewer.paint(Style::PLAYER, name),
            account(deeds, lang)
        ));
    }
    if let others @ 1.. = victory.others {
        say!(
            page,
            "{others} till hjälpte till.",
            "{others} more lent a hand."
        );
    }
    say!(
        page,
        "Utforska vidare, eller spela igen med: börja_om ja",
        "Explore on, or play again with: restart yes"
    );
}

pub(super) fn missing(page: &mut Page, things: &Few<Noun>) {
    let things = few(things, page.lang(), |it| it.definite(page.lang()));
    say!(
        page,
        "Det är hit sakerna ska, men här saknas fortfarande {things}.",
        "This is where the things belong, but it still lacks {things}."
    );
}

fn account(deeds: &Deeds, lang: Lang) -> String {
    let rooms = if_any(deeds.rooms.into(), lang, ["rum", "rum"], ["room", "rooms"]);
    let locks = if_any(deeds.locks.into(), lang, ["lås", "lås"], ["lock", "locks"]);
    let secrets = if_any(
        deeds.secrets.into(),
        lang,
        ["hemlighet", "hemligheter"],
        ["secret", "secrets"],
    );
    let finds = match (deeds.finds as usize).saturating_sub(deeds.named_finds.len()) {
        0 if deeds.finds > 0 => Some(the(&deeds.named_finds, lang)),
        _ => if_any(
            deeds.finds.into(),
            lang,
            ["sak", "saker"],
            ["thing", "things"],
        ),
    };
    let answers = if_any(
        deeds.answers.into(),
        lang,
        ["fråga", "frågor"],
        ["question", "questions"],
    );
    let helps = if_any(
        deeds.helps.into(),
        lang,
        ["gång", "gånger"],
        ["time", "times"],
    );
    let parts = [
        rooms.map(|rooms| tr!(lang, "upptäckte {rooms}", "discovered {rooms}")),
        locks.map(|locks| tr!(lang, "fick upp {locks}", "opened {locks}")),
        secrets.map(|secrets| tr!(lang, "avslöjade {secrets}", "uncovered {secrets}")),
        finds.map(|finds| tr!(lang, "hittade {finds}", "found {finds}")),
        answers.map(|it| tr!(lang, "svarade rätt på {it}", "answered {it}")),
        helps.map(|it| tr!(lang, "hjälpte till {it}", "helped out {it}")),
    ];
    lang.and(parts.into_iter().flatten())
}

//! Hints, and the commands of a walkthrough.

use super::phrases::{Topic, sentence};
use crate::house::{Instruction, NoHint, Nudge};
use crate::render::{Page, Style, say};
use crate::text::{Lang, capitalised, tr};

/// These are done to what is held, and most others with it: "häng rocken på kroken".
const VERBS_OF_PLACING: &str =
    "lägg sätt ställ häng häll fäst montera placera put place hang pour fit mount insert attach";

/// The line to type.
pub(crate) fn command_line(instruction: &Instruction, lang: Lang) -> String {
    match instruction {
        Instruction::Go(way) => tr!(lang, "gå {way}", "go {way}"),
        Instruction::GoTo(room) => tr!(lang, "gå till {room}", "go to {room}"),
        Instruction::Home => tr!(lang, "hem", "home"),
        Instruction::Open(what) => tr!(lang, "öppna {what}", "open {what}"),
        Instruction::Unlock(what) => tr!(lang, "lås_upp {what}", "unlock {what}"),
        Instruction::Chop(what) => tr!(lang, "hugg {what}", "chop {what}"),
        Instruction::Enter { code, at } => tr!(lang, "ange {code} på {at}", "enter {code} on {at}"),
        Instruction::Take(thing) => tr!(lang, "ta {thing}", "take {thing}"),
        Instruction::Search { by_name: true } => tr!(lang, "leta", "search"),
        Instruction::Search { .. } => tr!(lang, "undersök golvet", "examine the floor"),
        Instruction::Talk { to, about: None } => tr!(lang, "prata med {to}", "talk to {to}"),
        Instruction::Talk {
            to,
            about: Some(topic),
        } => tr!(lang, "fråga {to} om {topic}", "ask {to} about {topic}"),
        Instruction::Answer(answer) => tr!(lang, "svara {answer}", "answer {answer}"),
        Instruction::Examine(thing) => tr!(lang, "undersök {thing}", "examine {thing}"),
        Instruction::Light(lamp) => tr!(lang, "tänd {lamp}", "light {lamp}"),
        Instruction::Own {
            verb,
            tool,
            target: None,
        } => format!("{verb} {tool}"),
        Instruction::Own {
            verb,
            tool,
            target: Some(target),
        } => match &**verb {
            "ge" | "give" => tr!(
                lang,
                "{verb} {tool} till {target}",
                "{verb} {tool} to {target}"
            ),
            _ if VERBS_OF_PLACING.split(' ').any(|it| it == &**verb) => {
                tr!(
                    lang,
                    "{verb} {tool} på {target}",
                    "{verb} {tool} on {target}"
                )
            }
            _ => tr!(
                lang,
                "{verb} {target} med {tool}",
                "{verb} {target} with {tool}"
            ),
        },
    }
}

pub(super) fn next_step(page: &mut Page, commands: &[Instruction], cut_short: bool) {
    let (viewer, lang) = (page.viewer, page.lang());
    say!(page, "Skriv så här:", "Type this:");
    for it in commands {
        page.row(format_args!(
            "  {}",
            viewer.paint(Style::COMMAND, command_line(it, lang))
        ));
    }
    if cut_short {
        say!(
            page,
            "Be sedan om en ny ledtråd.",
            "Then ask for another hint."
        );
    }
}

pub(super) fn nudge(page: &mut Page, nudge: &Nudge) {
    let lang = page.lang();
    let text = match nudge {
        Nudge::Explore { from } => tr!(
            lang,
            "Från {} går en dörr till ett rum där ingen har varit.",
            "A door leads from {} to a room where no one has been.",
            from.definite(lang)
        ),
        Nudge::Take { room } => tr!(
            lang,
            "{} finns något som du behöver ha med dig.",
            "There is something {} that you need to bring along.",
            room.location(lang)
        ),
        Nudge::Key { what, room } => tr!(
            lang,
            "Du har en nyckel som passar {} {}.",
            "You have a key that fits {} {}.",
            Topic::barrier(what, lang),
            room.location(lang)
        ),
        Nudge::Axe { what, room } => tr!(
            lang,
            "Med lite våld ger {} {} med sig.",
            "A little force would do for {} {}.",
            Topic::barrier(what, lang),
            room.location(lang)
        ),
        Nudge::Code { what, room } => tr!(
            lang,
            "Du behöver koden till {} {}. Läs och undersök det ni har hittat.",
            "You need the code for {} {}. Read and examine what has been found.",
            Topic::barrier(what, lang),
            room.location(lang)
        ),
        Nudge::LookInside { room } => tr!(
            lang,
            "{} finns något som går att öppna.",
            "Something {} can be opened.",
            room.location(lang)
        ),
        Nudge::Search { room } => tr!(
            lang,
            "Något är gömt {}.",
            "Something is hidden {}.",
            room.location(lang)
        ),
        Nudge::Examine { room } => tr!(
            lang,
            "En av sakerna {} döljer något.",
            "One of the things {} hides something.",
            room.location(lang)
        ),
        Nudge::Light => tr!(
            lang,
            "Du bär på något som kan lysa upp mörkret.",
            "You carry something that can light up the dark."
        ),
        Nudge::Use { tool, room } => tr!(
            lang,
            "Fundera på vad {} kan användas till {}.",
            "Think of what {} could be used for {}.",
            tool.definite(lang),
            room.location(lang)
        ),
        Nudge::Talk { character, room } => tr!(
            lang,
            "{} {} har något att berätta.",
            "There is something to learn from {} {}.",
            character.definite(lang),
            room.location(lang)
        ),
        Nudge::Question { asker, room } => {
            let (asker, there) = (asker.definite(lang), room.location(lang));
            return sentence!(
                page,
                "{asker} {there} har en fråga till dig. Svaret får du lista ut själv: läs och undersök det ni har hittat.",
                "A question waits with {asker} {there}. The answer is for you to work out: read and examine what has been found."
            );
        }
        Nudge::Finish { room } => tr!(
            lang,
            "Vägen vidare går genom {}.",
            "The way on goes through {}.",
            room.definite(lang)
        ),
        Nudge::Ask { thing, holder } => {
            let (word, thing) = (thing.name(), Topic::thing(thing, lang));
            return match holder {
                Some(name) => say!(
                    page,
                    "{name} har {thing}, som behövs nu. Hjälps åt!",
                    "{name} has {thing}, which you need now. Work together!"
                ),
                None => sentence!(
                    page,
                    "{thing} behövs nu. Fråga med: var {word}",
                    "You need {thing} now. Ask with: where {word}"
                ),
            };
        }
    };
    page.line(capitalised(&text));
    say!(
        page,
        "Skriv ledtråd igen, så får du veta precis hur.",
        "Type hint again to be told exactly how."
    );
}

pub(super) fn no_hint(page: &mut Page, why: NoHint) {
    match why {
        NoHint::AlreadyWon => say!(
            page,
            "Huset är redan vunnet. Spela igen med: börja_om ja",
            "The house is already won. Play again with: restart yes"
        ),
        NoHint::TurnedOff => say!(
            page,
            "Den här världen ger inga ledtrådar. Se vad som återstår med: mål",
            "This world gives no hints. See what remains with: goals"
        ),
        NoHint::CannotBeWon => say!(
            page,
            "Det här huset går inte att vinna. Den som byggde det får veta varför av: huset check",
            "This house cannot be won. Its author can learn why from: huset check"
        ),
        NoHint::TooHard => say!(
            page,
            "Huset är för stort för att hitta en ledtråd härifrån. Utforska vidare och fråga igen.",
            "The house is too large to find a hint from here. Explore on, and ask again."
        ),
    }
}

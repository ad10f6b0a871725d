//! Hints, and the commands of a walkthrough.

use super::phrases::NounPhrase;
use crate::house::{Instruction, NoHint, Nudge};
use crate::render::{Page, Style, say};
use crate::text::{Lang, Name, capitalised, tr};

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
        Instruction::Give { thing, to } => {
            tr!(lang, "ge {thing} till {to}", "give {thing} to {to}")
        }
        Instruction::AskFor(thing) => tr!(lang, "be om {thing}", "ask for {thing}"),
        Instruction::Look => tr!(lang, "visa", "look"),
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

pub(super) fn next_step(
    page: &mut Page,
    nudge: Option<&Nudge>,
    commands: &[Instruction],
    cut_short: bool,
) {
    let (viewer, lang) = (page.viewer, page.lang());
    if let Some(nudge) = nudge {
        page.line(wording(nudge, lang));
    }
    say!(page, "Skriv så här:", "Type this:");
    for it in commands {
        page.item(viewer.paint(Style::COMMAND, command_line(it, lang)));
    }
    if cut_short {
        say!(
            page,
            "Be sedan om en ny ledtråd.",
            "Then ask for another hint."
        );
    }
}

pub(super) fn nudge(page: &mut Page, nudge: &Nudge, partner: Option<&Name>) {
    page.line(wording(nudge, page.lang()));
    if let Some(name) = partner {
        say!(
            page,
            "{name} håller också på med det. Hjälps åt!",
            "{name} is on to it too. Work together!"
        );
    }
    if !matches!(
        nudge,
        Nudge::Question { .. }
            | Nudge::Stay { .. }
            | Nudge::AwaitCompany
            | Nudge::Wait { room: None, .. }
    ) {
        say!(
            page,
            "Skriv ledtråd igen, så får du veta precis hur.",
            "Type hint again to be told exactly how."
        );
    }
}

fn wording(nudge: &Nudge, lang: Lang) -> String {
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
            NounPhrase::barrier(what, lang),
            room.location(lang)
        ),
        Nudge::Axe { what, room } => tr!(
            lang,
            "Med lite våld ger {} {} med sig.",
            "A little force would do for {} {}.",
            NounPhrase::barrier(what, lang),
            room.location(lang)
        ),
        Nudge::Code { what, room } => tr!(
            lang,
            "Du behöver koden till {} {}. Läs och undersök det ni har hittat.",
            "You need the code for {} {}. Read and examine what has been found.",
            NounPhrase::barrier(what, lang),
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
            tr!(
                lang,
                "{asker} {there} har en fråga till dig. Svaret får du lista ut själv: läs och undersök det ni har hittat.",
                "A question waits with {asker} {there}. The answer is for you to work out: read and examine what has been found."
            )
        }
        Nudge::Finish { room } => tr!(
            lang,
            "Vägen vidare går genom {}.",
            "The way on goes through {}.",
            room.definite(lang)
        ),
        Nudge::Ask { thing, name } => {
            let thing = NounPhrase::thing(thing, lang);
            tr!(
                lang,
                "{name} har {thing}, som behövs nu. Be om {}.",
                "{name} has {thing}, which you need now. Ask for {}.",
                thing.it()
            )
        }
        Nudge::Bring { thing, name, room } => tr!(
            lang,
            "Du har {}, som {name} behöver {}.",
            "You have {}, which {name} needs {}.",
            thing.definite(lang),
            room.location(lang)
        ),
        Nudge::Wait {
            thing,
            holder,
            room,
        } => {
            let (thing, holder) = (thing.definite(lang), holder.as_ref().map(Name::as_str));
            let holder = holder.unwrap_or(lang.pick("någon annan", "someone else"));
            let until_then = match room.as_ref().map(|it| it.location(lang)) {
                Some(there) => tr!(lang, "Möt upp {there}.", "Go and meet them {there}."),
                None => tr!(lang, "Vänta här en stund.", "Wait here a moment."),
            };
            tr!(
                lang,
                "{holder} har {thing}, som behövs till nästa steg. {until_then}",
                "{holder} has {thing}, which the next step takes. {until_then}"
            )
        }
        Nudge::Help { name, room } => tr!(
            lang,
            "{name} behöver någon som står {}. Gå dit.",
            "{name} needs someone to stand {}. Go there.",
            room.location(lang)
        ),
        Nudge::Stay { name } => tr!(
            lang,
            "{name} behöver dig just här. Stanna tills de andra är på plats.",
            "{name} needs you right here. Stay until the others are in place."
        ),
        Nudge::AwaitCompany => tr!(
            lang,
            "De andra är kallade. Stanna här tills de är på plats.",
            "The others have been called. Stay here until they are in place."
        ),
        Nudge::AllInPlace => tr!(
            lang,
            "Alla som behövs är på plats. Försök igen.",
            "All who are needed are in place. Try again."
        ),
    };
    capitalised(&text)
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

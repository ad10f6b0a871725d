//! For each refusal, its reason and the way forward.

use super::events::located;
use super::phrases::{Adjective, NounPhrase, sentence};
use super::victory::missing;
use super::{company, story};
use crate::engine::GRACE;
use crate::house::{LockKind, Refusal};
use crate::render::{Page, say, span};
use crate::text::Noun;

pub(crate) fn refusal(page: &mut Page, refusal: &Refusal) {
    let lang = page.lang();
    let phrase = |noun| NounPhrase::thing(noun, lang);
    let barrier = |what| NounPhrase::barrier(what, lang);
    match refusal {
        Refusal::NotInHouse => say!(
            page,
            "Du är inte i huset. Gå dit med: huset",
            "You are not in the house. Go there with: house"
        ),
        Refusal::WorldHasChanged => say!(
            page,
            "Huset byggdes just om. Skriv visa och försök igen.",
            "The house was just rebuilt. Type look and try again."
        ),
        Refusal::DoorIsClosed { direction } => closed(page, &NounPhrase::door(direction, lang)),
        Refusal::DoorIsLocked { direction, lock } => {
            locked(page, &NounPhrase::door(direction, lang), *lock)
        }
        Refusal::ContainerIsClosed { thing } => closed(page, &phrase(thing)),
        Refusal::ContainerIsLocked { thing, lock } => locked(page, &phrase(thing), *lock),
        Refusal::AlreadyOpen { what } => {
            let (phrase, is_door) = (
                barrier(what),
                matches!(what, crate::house::Barrier::Door(_)),
            );
            let next = if is_door {
                ["Gå igenom med: gå", "Walk through with: go"]
            } else {
                ["Titta i med: undersök", "Look inside with: examine"]
            };
            already(page, &phrase, Adjective::OPEN, next);
        }
        Refusal::AlreadyClosed { what } => already(
            page,
            &barrier(what),
            Adjective::CLOSED,
            ["Vill du öppna? Skriv: öppna", "To open, type: open"],
        ),
        Refusal::AlreadyLocked { what } => already(
            page,
            &barrier(what),
            Adjective::LOCKED,
            [
                "Vill du låsa upp? Skriv: lås_upp",
                "To unlock, type: unlock",
            ],
        ),
        Refusal::NotLocked { what, open } => not_locked(page, &barrier(what), *open),
        Refusal::IsBroken { what } => {
            let what = barrier(what);
            let (is, broken, open) = (
                what.is(),
                what.adjective(Adjective::BROKEN),
                what.adjective(Adjective::OPEN),
            );
            sentence!(
                page,
                "{what} är {broken}, och står {open} för gott.",
                "{what} {is} {broken}, and {open} for good."
            );
        }
        Refusal::CloseFirst { what } => {
            let what = barrier(what);
            let word = &what.word;
            say!(
                page,
                "Du måste stänga {what} innan du låser. Skriv: stäng {word}",
                "You must close {what} before locking. Type: close {word}"
            );
        }
        Refusal::NoKey { what } => {
            let what = barrier(what);
            say!(
                page,
                "Du har ingen nyckel till {what}. Leta upp en och ta den med dig hit.",
                "You have no key for {what}. Find one and bring it here."
            );
        }
        Refusal::WrongKey { what, key } => {
            let (what, key) = (barrier(what), phrase(key));
            sentence!(
                page,
                "{key} passar inte i {what}. Du behöver en annan nyckel.",
                "{key} will not fit {what}. You need another key."
            );
        }
        Refusal::NoKeyhole { what, lock } => locked(page, &barrier(what), *lock),
        Refusal::CannotLock { what } => {
            let what = barrier(what);
            let word = &what.word;
            sentence!(
                page,
                "{what} har inget nyckelhål och går inte att låsa, bara att stänga: stäng {word}",
                "There is no keyhole in {what}, so you cannot lock, only close: close {word}"
            );
        }
        Refusal::NoAxe { tried: None } => say!(
            page,
            "Du har inget att hugga med. Leta efter en yxa eller något liknande.",
            "You have nothing to chop with. Look for an axe or the like."
        ),
        Refusal::NoAxe { tried: Some(tool) } => {
            let tool = phrase(tool);
            say!(
                page,
                "Det går inte att hugga med {tool}. Leta efter en yxa eller något liknande.",
                "You cannot chop with {tool}. Look for an axe or the like."
            );
        }
        Refusal::TooSturdy { what } => {
            let what = barrier(what);
            say!(
                page,
                "Ingen yxa biter på {what}. Du får hitta ett annat sätt.",
                "No axe bites on {what}. You will have to find another way."
            );
        }
        Refusal::IsCharacter { character } => {
            let who = phrase(character);
            sentence!(
                page,
                "{who} går inte med på det. Prova: prata med {who}",
                "{who} will not have that. Try: talk to {who}"
            );
        }
        Refusal::CannotChop { thing } => {
            let thing = phrase(thing);
            say!(
                page,
                "Det tjänar inget till att hugga i {thing}. Hugg i en dörr, eller i något som är låst.",
                "Chopping {thing} would do no good. Chop a door, or something that is locked."
            );
        }
        Refusal::NoCodeLock => say!(
            page,
            "Här finns inget låst kodlås att ange koden på. Undersök en dörr för att se vad den har för lås.",
            "There is no locked code lock here to enter it on. Examine a door to see what lock it has."
        ),
        Refusal::WrongCode => say!(
            page,
            "Fel kod. Den rätta kanske står skriven någonstans i huset.",
            "Wrong code. The right one may be written somewhere in the house."
        ),
        Refusal::NotAContainer { thing } => {
            unsuited(page, &phrase(thing), ["öppna", "open"], EXAMINE)
        }
        Refusal::HoldsNothing { thing } => unsuited(
            page,
            &phrase(thing),
            ["lägga något i", "put anything in"],
            EXAMINE,
        ),
        Refusal::GoalLacks(lacking) => missing(page, lacking),
        Refusal::InsideItself { thing } => {
            let thing = phrase(thing);
            let own = thing.agree(["itself", "itself", "themselves"]);
            let same = thing.agree(["själv", "självt", "själva"]);
            sentence!(
                page,
                "{thing} kan inte ligga i sig {same}. Välj något annat att lägga i.",
                "{thing} cannot go inside {own}. Choose another container."
            );
        }
        Refusal::ThingNotHere {
            thing,
            is_used_up: true,
            ..
        }
        | Refusal::NotHeld {
            thing,
            is_used_up: true,
            ..
        } => {
            let thing = phrase(thing);
            let has = thing.agree(["has", "has", "have"]);
            sentence!(
                page,
                "{thing} har redan kommit till användning. Se vad som återstår med: mål",
                "{thing} {has} already been used. See what remains with: goals"
            );
        }
        Refusal::ThingNotHere {
            thing,
            holder: Some(name),
            ..
        } => {
            let thing = phrase(thing);
            let is = thing.is();
            sentence!(
                page,
                "{thing} finns inte här, utan hos {name}. Du kan skriva: be om {thing}",
                "{thing} {is} not here, but with {name}. You can type: ask for {thing}"
            );
        }
        Refusal::NoWayToPlayer { name, room } => say!(
            page,
            "{name} är {}, och dit leder inga öppna dörrar härifrån. Se vägen med: karta",
            "{name} is {}, and no open doors lead there from here. See the way with: map",
            room.location(lang)
        ),
        Refusal::NotFollowing => say!(
            page,
            "Du följer ingen. Följ med någon så här: följ NAMN",
            "You are following no one. Go along with someone like this: follow NAME"
        ),
        Refusal::NoOneHolds { thing, whereabouts } => {
            let thing = phrase(thing);
            say!(
                page,
                "Ingen har {thing}, så det finns ingen att be.",
                "No one has {thing}, so there is no one to ask."
            );
            located(page, &thing, whereabouts);
        }
        Refusal::JustLost { thing, wait } => {
            let (thing, wait) = (phrase(thing), span::to_wait(*wait, lang));
            let it = thing.it();
            say!(
                page,
                "Du hade nyss {thing}, så nu är det andras tur. Du kan be om {it} igen om {wait}.",
                "You have just had {thing}, so now it is the others' turn. You can ask for {it} again in {wait}."
            );
        }
        Refusal::JustRecalled { thing, wait } => {
            let (thing, wait) = (phrase(thing), span::to_wait(*wait, lang));
            let it = thing.it();
            say!(
                page,
                "Läraren har återkallat {thing}, för att andra ska få använda {it}. Den som hade {it} får vänta i {wait} till.",
                "The teacher has recalled {thing}, so that others may use {it}. Whoever had {it} must wait another {wait}."
            );
        }
        Refusal::TooManyRequests => say!(
            page,
            "Du väntar redan på många saker. Be om fler när du har fått dem.",
            "You are waiting for many things already. Ask for more when you have got those."
        ),
        Refusal::ThingNotHere { thing, known, .. } => not_here(page, thing, *known),
        Refusal::TooDark => say!(
            page,
            "Det är för mörkt för det. Ta hit en lampa och tänd den, eller få ljus på annat sätt.",
            "It is too dark for that. Bring a lamp and light it, or get light some other way."
        ),
        Refusal::CannotBeMoved { thing } => {
            unsuited(page, &phrase(thing), ["flytta", "move"], EXAMINE)
        }
        Refusal::AlreadyHeld { thing } => {
            let thing = phrase(thing);
            say!(
                page,
                "Du håller redan {thing}. Se allt du bär på med: håller",
                "You are already holding {thing}. See all you carry with: inventory"
            );
        }
        Refusal::NotHeld {
            thing,
            within_reach,
            ..
        } => not_held(page, &phrase(thing), *within_reach),
        Refusal::HeldByOther { thing, name, away } => {
            let thing = phrase(thing);
            let it = thing.it();
            if *away {
                let wait = span::in_words(GRACE, page.lang());
                say!(
                    page,
                    "{name} har {thing}, men har tappat kontakten. Vänta högst {wait}, så kan du ta {it}.",
                    "{name} has {thing}, but has been cut off. Wait {wait} at most, and you can take {it}."
                );
            } else {
                say!(
                    page,
                    "{name} håller {thing}. Behöver du {it} kan du skriva: be om {thing}",
                    "{name} is holding {thing}. If you need {it}, you can type: ask for {thing}"
                );
            }
        }
        Refusal::NotReadable { thing } => unsuited(page, &phrase(thing), ["läsa", "read"], EXAMINE),
        Refusal::NotEdible { thing, drinkable } => unsuited(
            page,
            &phrase(thing),
            ["äta", "eat"],
            if *drinkable {
                ["drick", "drink"]
            } else {
                EXAMINE
            },
        ),
        Refusal::NotDrinkable { thing, edible } => unsuited(
            page,
            &phrase(thing),
            ["dricka", "drink"],
            if *edible { ["ät", "eat"] } else { EXAMINE },
        ),
        Refusal::NotALamp { thing, to_light } => unsuited(
            page,
            &phrase(thing),
            if *to_light {
                ["tända", "light"]
            } else {
                ["släcka", "put out"]
            },
            EXAMINE,
        ),
        Refusal::AlreadyLit { thing } => already(
            page,
            &phrase(thing),
            Adjective::LIT,
            [
                "Vill du släcka? Skriv: släck",
                "To put out, type: extinguish",
            ],
        ),
        Refusal::NotLit { thing } => {
            let thing = phrase(thing);
            let (is, lit, word) = (thing.is(), thing.adjective(Adjective::LIT), &thing.word);
            sentence!(
                page,
                "{thing} är inte {lit}. Vill du tända? Skriv: tänd {word}",
                "{thing} {is} not {lit}. To light, type: light {word}"
            );
        }
        Refusal::PlayerNotHere { name } => {
            let name = name
                .as_ref()
                .map_or(lang.pick("Den personen", "That person"), |it| it.as_str());
            say!(
                page,
                "{name} är inte i det här rummet. Se vilka som är här med: visa",
                "{name} is not in this room. See who is with: look"
            );
        }
        Refusal::GiftToSelf => say!(
            page,
            "Du kan inte ge något till dig själv. Välj någon annan i rummet.",
            "You cannot give a thing to yourself. Choose someone else in the room."
        ),
        Refusal::NotFoundYet { thing } => {
            let thing = thing.indefinite(lang);
            say!(
                page,
                "Ingen har hittat {thing} än. Leta vidare, eller be om en ledtråd.",
                "No one has found {thing} yet. Keep looking, or ask for a hint."
            );
        }
        Refusal::AlreadyHome => say!(
            page,
            "Du är redan i rummet där huset börjar. Se dig omkring med: visa",
            "You are already in the room where the house starts. Look around with: look"
        ),
        Refusal::NoTool { tried: None } => say!(
            page,
            "Du har inget att göra det med. Leta efter något som passar.",
            "You have nothing to do that with. Look for something that suits."
        ),
        Refusal::NoTool { tried: Some(tool) } => {
            let tool = phrase(tool);
            say!(
                page,
                "Det går inte med {tool}. Leta efter något som passar bättre.",
                "That cannot be done with {tool}. Look for something that suits better."
            );
        }
        Refusal::WrongPlace => say!(
            page,
            "Ingenting händer här. Prova samma sak i ett annat rum.",
            "Nothing happens here. Try the same in another room."
        ),
        Refusal::NoTarget => say!(
            page,
            "Här finns inget som det fungerar på. Prova någon annanstans.",
            "There is nothing here that it works on. Try somewhere else."
        ),
        Refusal::SomethingMissing { known: None } => say!(
            page,
            "Du är på rätt spår, men du saknar något att göra det med. Leta vidare.",
            "You are on the right track, but you lack something to do it with. Keep looking."
        ),
        Refusal::SomethingMissing { known: Some(thing) } => {
            let thing = phrase(thing);
            say!(
                page,
                "Du är på rätt spår, men du behöver ha {thing} med dig.",
                "You are on the right track, but you need to have {thing} with you."
            );
        }
        Refusal::NotYet => say!(
            page,
            "Det går inte än. Något annat måste hända först.",
            "That does not work yet. Something else must happen first."
        ),
        Refusal::NeedsCompany {
            company,
            wait,
            is_answered,
        } => company::needed(page, company, *wait, *is_answered),
        Refusal::NothingToTell(others) => story::nothing_to_tell(page, others),
        Refusal::WrongAnswer => say!(
            page,
            "Fel svar. Tänk efter och försök igen. Skriv bara svara, så får du frågan en gång till.",
            "Wrong answer. Think it over and try again. Type answer alone to see the question again."
        ),
        Refusal::ConfirmRestart if page.viewer.is_page => say!(
            page,
            "Då blir allt i huset som från början, för alla som är i det. Vill du det?",
            "That puts the whole house back as it began, for everyone in it. Is that what you want?"
        ),
        Refusal::ConfirmRestart => say!(
            page,
            "Då blir allt i huset som från början. Om du är säker, skriv: börja_om ja",
            "That puts the whole house back as it began. If you are sure, type: restart yes"
        ),
        Refusal::OthersStillPlaying { are_here: true } => say!(
            page,
            "Andra spelar fortfarande här. Ni kan börja om när huset är vunnet, eller be läraren.",
            "Others are still playing here. You can start over once the house is won, or ask the teacher."
        ),
        Refusal::OthersStillPlaying { are_here: false } => say!(
            page,
            "Andra har kommit en bit i det här huset, så bara läraren kan börja om det innan det är vunnet. Ett nytt hus får du med lag NAMN.",
            "Others have made progress in this house, so only the teacher can start it anew before it is won. You get a new house with team NAME."
        ),
    }
}

const EXAMINE: [&str; 2] = ["undersök", "examine"];

fn closed(page: &mut Page, what: &NounPhrase) {
    let (is, it, closed, word) = (
        what.is(),
        what.it(),
        what.adjective(Adjective::CLOSED),
        &what.word,
    );
    sentence!(
        page,
        "{what} är {closed}. Öppna {it} först med: öppna {word}",
        "{what} {is} {closed}. Open {it} first with: open {word}"
    );
}

fn locked(page: &mut Page, what: &NounPhrase, lock: LockKind) {
    let (is, it, locked, word) = (
        what.is(),
        what.it(),
        what.adjective(Adjective::LOCKED),
        &what.word,
    );
    match lock {
        LockKind::Key => sentence!(
            page,
            "{what} är {locked}. Med en nyckel kan du låsa upp {it}: lås_upp {word}",
            "{what} {is} {locked}. With a key you can unlock {it}: unlock {word}"
        ),
        LockKind::Code => sentence!(
            page,
            "{what} är {locked} med ett kodlås. Om du kan koden, skriv: ange KOD",
            "{what} {is} {locked} with a code lock. If you know the code, type: enter CODE"
        ),
        LockKind::Bolt => sentence!(
            page,
            "{what} är {locked} och saknar nyckelhål. Se dig om efter ett annat sätt att få upp {it}.",
            "{what} {is} {locked}, with no keyhole. Look around for another way to open {it}."
        ),
    }
}

/// `next` is advice in Swedish and in English that ends in a verb.
fn already(page: &mut Page, what: &NounPhrase, state: Adjective, [swedish, english]: [&str; 2]) {
    let (is, state, word) = (what.is(), what.adjective(state), &what.word);
    sentence!(
        page,
        "{what} är redan {state}. {swedish} {word}",
        "{what} {is} already {state}. {english} {word}"
    );
}

fn not_locked(page: &mut Page, what: &NounPhrase, is_open: bool) {
    let (is, locked, word) = (what.is(), what.adjective(Adjective::LOCKED), &what.word);
    let (open, closed) = (
        what.adjective(Adjective::OPEN),
        what.adjective(Adjective::CLOSED),
    );
    if is_open {
        sentence!(
            page,
            "{what} är inte {locked}, utan står redan {open}.",
            "{what} {is} not {locked}, but already {open}."
        );
    } else {
        sentence!(
            page,
            "{what} är inte {locked}, bara {closed}. Skriv: öppna {word}",
            "{what} {is} not {locked}, only {closed}. Type: open {word}"
        );
    }
}

/// The thing is not of a kind that this can be done to, but another verb may suit it.
fn unsuited(
    page: &mut Page,
    thing: &NounPhrase,
    [swedish, english]: [&str; 2],
    instead: [&str; 2],
) {
    let (instead, word) = (page.lang().pick(instead[0], instead[1]), &thing.word);
    sentence!(
        page,
        "{thing} går inte att {swedish}. Prova: {instead} {word}",
        "You cannot {english} {thing}. Try: {instead} {word}"
    );
}

fn not_here(page: &mut Page, noun: &Noun, known: bool) {
    let thing = NounPhrase::thing(noun, page.lang());
    let (is, word) = (thing.is(), &thing.word);
    if known {
        sentence!(
            page,
            "{thing} finns inte här. Fråga så här: var är {thing}",
            "{thing} {is} not here. Ask with: where {word}"
        );
    } else {
        say!(
            page,
            "Du ser inget sådant här. Se vad som finns med: visa",
            "You see no such thing here. See what there is with: look"
        );
    }
}

fn not_held(page: &mut Page, thing: &NounPhrase, within_reach: bool) {
    let (it, word) = (thing.it(), &thing.word);
    if within_reach {
        say!(
            page,
            "Du håller inte {thing}. Ta {it} först med: ta {word}",
            "You are not holding {thing}. Take {it} first with: take {word}"
        );
    } else {
        say!(
            page,
            "Du håller inte {thing}. Se vad du bär på med: håller",
            "You are not holding {thing}. See what you carry with: inventory"
        );
    }
}

//! A sentence for each event in the house.

use super::phrases::{
    Doer, NounPhrase, coming_from, few, sentence, some, the, towards, with_spaces,
};
use super::room::{self, prose, room};
use super::victory::{missing, victory};
use super::{company, goals, hints, story, together};
use crate::house::{By, Event, Few, Party, Passage, Return, TakenFrom, ThingWhereabouts};
use crate::render::{Page, Style, say};
use crate::text::{Lang, Noun, tr};

/// How many of those who follow someone are named.
const MAX_NAMED_FOLLOWERS: usize = 3;

pub(crate) fn event(page: &mut Page, event: &Event) {
    let lang = page.lang();
    let phrase = |noun| NounPhrase::thing(noun, lang);
    let door = |direction| NounPhrase::door(direction, lang);
    match event {
        Event::Intro { text } => {
            prose(page, text);
            page.blank();
        }
        Event::Looked(view) | Event::Moved(view) => room(page, view),
        Event::Inventory { things } => room::inventory(page, things),
        Event::Arrived { party, passage } => traffic(page, party, &arrives(passage, lang)),
        Event::Departed { party, passage } => traffic(page, party, &departs(passage, lang)),
        Event::Following { name } => together::following(page, name),
        Event::FollowedBy { name } => say!(
            page,
            "{name} följer nu med dig.",
            "{name} now goes along with you."
        ),
        Event::Followed { name, room: view } => {
            say!(page, "Du följer med {name}.", "You go along with {name}.");
            room(page, view);
        }
        Event::StoppedFollowing { name } => say!(
            page,
            "Du följer inte längre med {name}.",
            "You no longer go along with {name}."
        ),
        Event::LostTrack { name } => say!(
            page,
            "Du kan inte följa med {name} längre, och står kvar.",
            "You cannot go along with {name} any further, and stay where you are."
        ),
        Event::Asked {
            thing,
            name,
            wait,
            at_the_latest,
            behind,
        } => together::asked(
            page,
            &phrase(thing),
            name,
            [*wait, *at_the_latest],
            behind.as_ref(),
        ),
        Event::AskedOfYou {
            thing,
            name,
            is_here,
            wait,
        } => together::asked_of_you(page, &phrase(thing), name, *is_here, *wait),
        Event::NoLongerHeld { thing, room } => together::no_longer_held(page, &phrase(thing), room),
        Event::PassedToYou { thing, from } => {
            together::passed_to_you(page, &phrase(thing), from.as_ref())
        }
        Event::PassedFromYou { thing, name } => {
            together::passed_from_you(page, &phrase(thing), name)
        }
        Event::RequestEnded { thing } => {
            let thing = phrase(thing);
            let has = thing.agree(["has", "has", "have"]);
            sentence!(
                page,
                "{thing}, som du bad om, har kommit till användning.",
                "{thing} that you asked for {has} been used up."
            );
        }
        Event::AlreadyFound { thing, whereabouts } => {
            let thing = phrase(thing);
            say!(
                page,
                "Någon har redan hittat {thing} här.",
                "Someone has already found {thing} here."
            );
            located(page, &thing, whereabouts);
        }
        Event::LeftBehind { name, things } => {
            let things = the(things, lang);
            say!(
                page,
                "{name} lämnar kvar {things}.",
                "{name} leaves {things} behind."
            );
        }
        Event::Taken { by, thing, from } => deed(
            page,
            by,
            ["tar", "take"],
            &phrase(thing),
            &source(from, lang),
        ),
        Event::TakenFromYou { name, thing } => {
            let thing = phrase(thing);
            say!(
                page,
                "{name} tar {thing} från dig, eftersom du har varit stilla länge.",
                "{name} takes {thing} from you, since you have been idle for long."
            );
        }
        Event::Dropped { by, thing } => deed(page, by, ["släpper", "drop"], &phrase(thing), ""),
        Event::Put { by, thing, into } => {
            let into = phrase(into);
            deed(
                page,
                by,
                ["lägger", "put"],
                &phrase(thing),
                &tr!(lang, " i {into}", " in {into}"),
            );
        }
        Event::Given { by, thing, to } => deed(
            page,
            by,
            ["ger", "give"],
            &phrase(thing),
            &tr!(lang, " till {to}", " to {to}"),
        ),
        Event::Received { name, thing } => {
            let thing = phrase(thing);
            say!(page, "{name} ger dig {thing}.", "{name} gives you {thing}.");
        }
        Event::DoorOpened { by, direction } => opened(page, by, &door(direction)),
        Event::DoorClosed { by, direction } => {
            deed(page, by, ["stänger", "close"], &door(direction), "")
        }
        Event::DoorUnlocked { by, direction, key } => {
            unlocked(page, by, &door(direction), key.as_ref())
        }
        Event::DoorLocked { by, direction } => {
            deed(page, by, ["låser", "lock"], &door(direction), "")
        }
        Event::DoorBroken { by, direction } => broken(page, by, &door(direction)),
        Event::ContainerOpened { by, thing } => opened(page, by, &phrase(thing)),
        Event::ContainerClosed { by, thing } => {
            deed(page, by, ["stänger", "close"], &phrase(thing), "")
        }
        Event::ContainerUnlocked { by, thing, key } => {
            unlocked(page, by, &phrase(thing), key.as_ref())
        }
        Event::ContainerLocked { by, thing } => {
            deed(page, by, ["låser", "lock"], &phrase(thing), "")
        }
        Event::ContainerBroken { by, thing } => broken(page, by, &phrase(thing)),
        Event::Contents { container, things } => room::contents(page, container, things),
        Event::Read { thing, fixed, text } => read(page, &phrase(thing), *fixed, text.as_deref()),
        Event::Eaten {
            by,
            thing,
            whole: true,
        } => deed(page, by, ["äter upp", "eat"], &phrase(thing), ""),
        Event::Eaten { by, thing, .. } => deed(page, by, ["äter av", "sample"], &phrase(thing), ""),
        Event::Drunk {
            by,
            thing,
            whole: true,
        } => deed(page, by, ["dricker upp", "drink"], &phrase(thing), ""),
        Event::Drunk { by, thing, .. } => {
            deed(page, by, ["dricker ur", "sample"], &phrase(thing), "")
        }
        Event::Examined(view) => room::thing(page, view),
        Event::DoorExamined {
            direction,
            state,
            lock,
            sturdy,
            leads_to,
        } => {
            room::open_state(page, &door(direction), *state, *lock);
            if *sturdy {
                say!(
                    page,
                    "Den är så kraftig att ingen yxa biter på den.",
                    "It is so sturdy that no axe bites on it."
                );
            }
            if let Some(room) = leads_to.as_ref().map(|room| room.definite(lang)) {
                say!(page, "Den leder till {room}.", "It leads to {room}.");
            }
        }
        Event::PlayerExamined { who, things, idle } => player(page, who, things, *idle),
        Event::Searched { in_vain: true } => say!(
            page,
            "Du letar igenom rummet, men hittar inget nytt.",
            "You search the room, but find nothing new."
        ),
        Event::Searched { .. } => say!(page, "Du letar igenom rummet.", "You search the room."),
        Event::Found { by, things } => {
            let (Doer { who, s, .. }, things) = (Doer::of(by, lang), some(things, lang));
            say!(page, "{who} hittar {things}!", "{who} find{s} {things}!");
        }
        Event::LampLit { by, thing } => deed(page, by, ["tänder", "light"], &phrase(thing), ""),
        Event::LampDoused { by, thing } => deed(
            page,
            by,
            ["släcker", "put"],
            &phrase(thing),
            lang.pick("", " out"),
        ),
        Event::RoomLit => say!(page, "Det blir ljust i rummet.", "The room grows light."),
        Event::RoomDarkened => say!(page, "Det blir mörkt.", "It goes dark."),
        Event::Located { thing, whereabouts } => located(page, &phrase(thing), whereabouts),
        Event::Acted {
            text: Some(text), ..
        } => prose(page, text),
        Event::Acted {
            by: By::Player(name),
            tool,
            target,
            has_text: true,
            ..
        } => match target.as_ref().map(phrase) {
            Some(target) => say!(
                page,
                "{name} använder {} på {target}.",
                "{name} uses {} on {target}.",
                phrase(tool)
            ),
            None => say!(
                page,
                "{name} gör något med {}.",
                "{name} does something with {}.",
                phrase(tool)
            ),
        },
        Event::Acted {
            by,
            verb,
            tool,
            target,
            ..
        } => acted(page, by, verb, tool, target.as_ref()),
        Event::AlreadyDone { text: None } => {
            say!(page, "Det är redan gjort.", "That has been done already.")
        }
        Event::AlreadyDone { text: Some(text) } => say!(
            page,
            "Det är redan gjort. Så här gick det till: {}",
            "That has been done already. This is how it went: {}",
            text.replace('\n', " ")
        ),
        Event::Told { character, text } => story::told(page, character, text),
        Event::Topics(topics) => story::topics(page, topics),
        Event::TalkedTo { name, character } => {
            let character = phrase(character);
            say!(
                page,
                "{name} pratar med {character}.",
                "{name} talks to {character}."
            );
        }
        Event::QuestionPut {
            character,
            question,
        } => story::question(page, character.as_ref(), question),
        Event::RightAnswer { text } => story::right_answer(page, text.as_deref()),
        Event::SomeoneAnswered { name, asker } => {
            let asker = phrase(asker);
            say!(
                page,
                "{name} svarar rätt på en fråga från {asker}.",
                "{name} gives the right answer to a question from {asker}."
            );
        }
        Event::QuestionWaits {
            asker,
            is_character,
        } => story::question_waits(page, asker, *is_character),
        Event::CompanyCalled {
            name,
            company,
            post,
            earlier,
        } => company::called(page, name, company, post, earlier.as_ref()),
        Event::CompanyInPlace => say!(
            page,
            "Nu är alla som behövs på plats. Försök igen!",
            "All who are needed are now in place. Try again!"
        ),
        Event::CallEnded => say!(
            page,
            "Du behöver inte vänta på de andra längre. Försök igen!",
            "You need not wait for the others any longer. Try again!"
        ),
        Event::Helped {
            name,
            elsewhere,
            text,
        } => company::helped(page, name, elsewhere.as_ref(), text.as_deref()),
        Event::MayFollow { room } => say!(
            page,
            "Du kan följa efter med: gå till {}",
            "You can follow with: go to {}",
            room.name()
        ),
        Event::Goals(all) => goals::goals(page, all),
        Event::Recap(recap) => goals::recap(page, recap),
        Event::Breakthrough(news) => goals::breakthrough(page, news),
        Event::TaskDone { by, text } => goals::task_done(page, by, text),
        Event::GoalIncomplete(lacking) => missing(page, lacking),
        Event::Appeared { thing } => {
            let (s, thing) = (phrase(thing).s(), thing.indefinite(lang));
            sentence!(page, "{thing} dyker upp.", "{thing} turn{s} up.");
        }
        Event::Vanished { thing } => {
            let thing = phrase(thing);
            let is = thing.is();
            sentence!(page, "{thing} {is} borta.", "{thing} {is} gone.");
        }
        Event::ThingReturned { thing, room, why } => returned(page, &phrase(thing), room, *why),
        Event::Hint { nudge, partner } => hints::nudge(page, nudge, partner.as_ref()),
        Event::NextStep {
            new_nudge,
            commands,
            cut_short,
        } => hints::next_step(page, new_nudge.as_ref(), commands, *cut_short),
        Event::NoHint(why) => hints::no_hint(page, *why),
        Event::Won(won) => victory(page, won),
        Event::Restarted { by, room } => restarted(page, by, &room.location(lang)),
        Event::Transported(view) => {
            say!(page, "Läraren flyttar dig.", "The teacher moves you.");
            room(page, view);
        }
        Event::RoomRemoved(view) => {
            say!(
                page,
                "Rummet där du stod finns inte längre, så du är tillbaka vid starten.",
                "The room you were in is gone, so you are back at the start."
            );
            room(page, view);
        }
        Event::WorldChanged => say!(
            page,
            "Huset har byggts om. Se dig omkring med: visa",
            "The house has been rebuilt. See for yourself with: look"
        ),
    }
}

/// Someone does something to something: the verb in Swedish and English, and what follows.
fn deed(page: &mut Page, by: &By, [swedish, english]: [&str; 2], object: &NounPhrase, rest: &str) {
    let Doer { who, s, .. } = Doer::of(by, page.lang());
    say!(
        page,
        "{who} {swedish} {object}{rest}.",
        "{who} {english}{s} {object}{rest}."
    );
}

fn source(from: &TakenFrom, lang: Lang) -> String {
    match from {
        TakenFrom::Room => String::new(),
        TakenFrom::Container(noun) => tr!(lang, " ur {}", " out of {}", noun.definite(lang)),
        TakenFrom::Player(name) => tr!(lang, " från {name}", " from {name}"),
    }
}

/// It is dimmed, so that what people say and do stands out.
fn traffic(page: &mut Page, Party { leader, followers }: &Party, moves: &str) {
    let lang = page.lang();
    let along = (!followers.is_empty()).then(|| {
        let names = few(
            &Few::of(followers, MAX_NAMED_FOLLOWERS),
            lang,
            ToString::to_string,
        );
        tr!(lang, ", med {names} i följe", ", followed by {names}")
    });
    let line = format!("{leader} {moves}{}.", along.unwrap_or_default());
    page.line(page.viewer.paint(Style::Dim, line));
}

fn arrives(passage: &Passage, lang: Lang) -> String {
    match passage {
        Passage::Door(direction) => {
            tr!(lang, "kommer {}", "comes {}", coming_from(direction, lang))
        }
        Passage::Outside => tr!(lang, "kommer in i huset", "comes into the house"),
        Passage::Home => tr!(lang, "kommer tillbaka hit", "comes back here"),
        Passage::Sudden => tr!(lang, "dyker plötsligt upp", "suddenly appears"),
    }
}

fn departs(passage: &Passage, lang: Lang) -> String {
    match passage {
        Passage::Door(direction) => tr!(lang, "går {}", "goes {}", towards(direction, lang)),
        Passage::Outside => tr!(lang, "lämnar huset", "leaves the house"),
        Passage::Home => tr!(lang, "går tillbaka till starten", "goes back to the start"),
        Passage::Sudden => tr!(lang, "försvinner plötsligt", "suddenly disappears"),
    }
}

fn opened(page: &mut Page, by: &By, what: &NounPhrase) {
    if *by == By::Unseen {
        let s = what.s();
        sentence!(page, "{what} går upp.", "{what} swing{s} open.");
    } else {
        deed(page, by, ["öppnar", "open"], what, "");
    }
}

fn unlocked(page: &mut Page, by: &By, what: &NounPhrase, key: Option<&Noun>) {
    let lang = page.lang();
    let with = match (by, key) {
        (By::Someone | By::Unseen, _) => String::new(),
        (_, Some(key)) => tr!(lang, " med {}", " with {}", key.definite(lang)),
        (_, None) => tr!(lang, " med koden", " with the code"),
    };
    deed(page, by, ["låser upp", "unlock"], what, &with);
}

fn broken(page: &mut Page, by: &By, what: &NounPhrase) {
    let rest = page.lang().pick("", " to pieces");
    deed(page, by, ["hugger sönder", "chop"], what, rest);
}

fn read(page: &mut Page, thing: &NounPhrase, fixed: bool, text: Option<&str>) {
    match text {
        Some(text) if fixed => {
            say!(page, "Du läser på {thing}:", "You read from {thing}:");
            prose(page, text);
        }
        Some(text) => {
            say!(page, "Du läser {thing}:", "You read {thing}:");
            prose(page, text);
        }
        None => say!(
            page,
            "Du läser {thing}, men blir inte klokare.",
            "You read {thing}, and are none the wiser."
        ),
    }
}

fn player(page: &mut Page, by: &By, things: &[Noun], idle: bool) {
    let lang = page.lang();
    let Doer { who, s, is_you } = Doer::of(by, lang);
    if things.is_empty() {
        return say!(page, "{who} håller ingenting.", "{who} hold{s} nothing.");
    }
    let things = some(things, lang);
    say!(page, "{who} håller {things}.", "{who} hold{s} {things}.");
    if idle && !is_you {
        say!(
            page,
            "{who} har varit stilla länge, så du får ta sakerna.",
            "{who} has been idle for long, so you may take them."
        );
    }
}

pub(super) fn located(page: &mut Page, thing: &NounPhrase, whereabouts: &ThingWhereabouts) {
    let (lang, is) = (page.lang(), thing.is());
    match whereabouts {
        ThingWhereabouts::Held { by: By::You, .. } => {
            say!(page, "Du har {thing} själv.", "You have {thing} yourself.")
        }
        ThingWhereabouts::Held { by, room } => {
            let (who, location) = (Doer::of(by, lang).who, room.location(lang));
            say!(
                page,
                "{who} har {thing}, och är {location}.",
                "{who} has {thing}, and is {location}."
            );
        }
        ThingWhereabouts::Lies { room, inside, here } => {
            let inside = inside
                .as_ref()
                .map(|it| tr!(lang, " i {},", " in {},", it.definite(lang)));
            let (inside, location) = (inside.unwrap_or_default(), room.location(lang));
            let here = if *here {
                lang.pick(" här", " here")
            } else {
                ""
            };
            sentence!(
                page,
                "{thing} finns{inside}{here} {location}.",
                "{thing} {is}{inside}{here} {location}."
            );
        }
        ThingWhereabouts::UsedUp { returns: true } => sentence!(
            page,
            "{thing} är slut, men kommer tillbaka om några minuter.",
            "{thing} {is} used up, but will be back in a few minutes."
        ),
        ThingWhereabouts::UsedUp { .. } => sentence!(
            page,
            "{thing} är borta, och behövs inte mer.",
            "{thing} {is} gone, and no longer needed."
        ),
    }
}

/// An author's verb cannot be inflected, so it is quoted.
fn acted(page: &mut Page, by: &By, verb: &str, tool: &Noun, target: Option<&Noun>) {
    let lang = page.lang();
    let on = target.map(|target| tr!(lang, " på {}", " on {}", target.definite(lang)));
    let (on, verb, tool) = (
        on.unwrap_or_default(),
        with_spaces(verb),
        tool.definite(lang),
    );
    let Doer { who, s, .. } = Doer::of(by, lang);
    say!(
        page,
        "{who} provar \"{verb}\"{on} med {tool}.",
        "{who} perform{s} \"{verb}\"{on} with {tool}."
    );
}

fn returned(page: &mut Page, thing: &NounPhrase, room: &Noun, why: Return) {
    let (location, room) = (room.location(page.lang()), room.definite(page.lang()));
    let (is, it) = (thing.is(), thing.it());
    match why {
        Return::Needed => sentence!(
            page,
            "{thing} kan behövas igen, så huset lägger tillbaka {it} {location}.",
            "{thing} may be needed again, so the house puts {it} back {location}."
        ),
        Return::Stranded => sentence!(
            page,
            "Ingen kunde längre nå {thing}, så huset flyttar {it} till {room}.",
            "No one could reach {thing} any more, so the house moves {it} to {room}."
        ),
        Return::Recalled => sentence!(
            page,
            "Läraren hämtar {thing} till {room}.",
            "{thing} {is} brought to {room} by the teacher."
        ),
    }
}

fn restarted(page: &mut Page, by: &By, location: &str) {
    match by {
        By::You => say!(
            page,
            "Huset börjar om från början.",
            "The house starts anew."
        ),
        By::Player(name) => say!(
            page,
            "{name} börjar om huset från början. Alla står {location} igen.",
            "{name} starts the house anew. Everyone is back {location}."
        ),
        By::Someone | By::Unseen => say!(
            page,
            "Huset börjar om från början. Alla står {location} igen.",
            "The house starts anew. Everyone is back {location}."
        ),
    }
}

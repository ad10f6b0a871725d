//! Characters, questions and tasks.

use super::phrases::{Topic, sentence, spoken};
use super::room::prose;
use crate::house::{Aim, By, Goals, Topics};
use crate::render::general::and_more;
use crate::render::{Page, Style, say};
use crate::text::{Noun, capitalised, tr};

pub(super) fn told(page: &mut Page, character: &Noun, text: &str) {
    let name = capitalised(&character.definite(page.lang()));
    let name = page.viewer.paint(Style::CHARACTER, name);
    page.line(format_args!("{name}: {text}"));
}

pub(super) fn topics(page: &mut Page, Topics { character, words }: &Topics) {
    let (viewer, lang) = (page.viewer, page.lang());
    let who = Topic::thing(character, lang);
    if words.is_empty() {
        let has = who.agree(["has", "has", "have"]);
        return sentence!(
            page,
            "{who} har inget att säga just nu.",
            "{who} {has} nothing to say just now."
        );
    }
    let painted = |word: &Noun| {
        viewer
            .paint(Style::COMMAND, spoken(word.name()))
            .to_string()
    };
    let words = lang.or(words.iter().map(painted));
    say!(
        page,
        "Du kan fråga {who} om {words}.",
        "You can ask {who} about {words}."
    );
}

pub(super) fn nothing_to_tell(page: &mut Page, others: &Topics) {
    let who = Topic::thing(&others.character, page.lang());
    let has = who.agree(["has", "has", "have"]);
    sentence!(
        page,
        "{who} har inget att säga om det just nu.",
        "{who} {has} nothing to say about that just now."
    );
    if !others.words.is_empty() {
        topics(page, others);
    }
}

pub(super) fn question(page: &mut Page, character: Option<&Noun>, question: &str) {
    let (viewer, lang) = (page.viewer, page.lang());
    let lead = match character.map(|it| Topic::thing(it, lang)) {
        Some(who) => {
            let s = who.s();
            capitalised(&tr!(lang, "{who} frågar", "{who} ask{s}"))
        }
        None => tr!(lang, "Fråga", "Question"),
    };
    page.line(format_args!(
        "{}: {question}",
        viewer.paint(Style::CHARACTER, lead)
    ));
    let verb = viewer.paint(Style::COMMAND, lang.pick("svara", "answer"));
    say!(
        page,
        "Skriv {verb} och ditt svar. Ingen annan hör det.",
        "Type {verb} and then your answer. No one else hears it."
    );
}

pub(super) fn question_waits(page: &mut Page, asker: &Noun, is_character: bool) {
    let (viewer, lang) = (page.viewer, page.lang());
    let who = Topic::thing(asker, lang);
    let line = match is_character {
        true => tr!(lang, "prata med {who}", "talk to {who}"),
        false => tr!(lang, "undersök {who}", "examine {who}"),
    };
    let (has, line) = (
        who.agree(["has", "has", "have"]),
        viewer.paint(Style::COMMAND, line),
    );
    sentence!(
        page,
        "{who} har en fråga till dig. Få den med: {line}",
        "{who} {has} a question for you. Get it with: {line}"
    );
}

pub(super) fn right_answer(page: &mut Page, text: Option<&str>) {
    let right = page.lang().pick("Rätt svar!", "That is right!");
    page.line(page.viewer.paint(Style::Green, right));
    prose(page, text.unwrap_or_default());
}

pub(super) fn task_done(page: &mut Page, by: &By, text: &str) {
    let lang = page.lang();
    let lead = match by {
        By::Player(name) => tr!(lang, "{name} klarade ett uppdrag", "{name} has done a task"),
        _ => tr!(lang, "Uppdrag klart", "Task done"),
    };
    page.line(format_args!(
        "{}: {text}",
        page.viewer.paint(Style::Green, lead)
    ));
}

pub(super) fn goals(page: &mut Page, goals: &Goals) {
    let (viewer, lang) = (page.viewer, page.lang());
    let Goals {
        tasks,
        done,
        all,
        answered,
        questions,
        aim,
    } = goals;
    if *all > 0 {
        let heading = tr!(
            lang,
            "Uppdrag: {done} av {all} klara",
            "Tasks: {done} of {all} done"
        );
        page.line(viewer.paint(Style::HEADING, heading));
    }
    for (text, is_done) in tasks {
        match (is_done, viewer.spoken) {
            (true, true) => say!(page, "Klart: {text}", "Done: {text}"),
            (false, true) => say!(page, "Återstår: {text}", "To do: {text}"),
            (true, false) => {
                page.line(format_args!("{} {text}", viewer.paint(Style::Green, "[x]")))
            }
            (false, false) => page.line(format_args!("[ ] {text}")),
        }
    }
    if *all > tasks.len() {
        page.line(and_more(all - tasks.len(), lang).trim_start());
    }
    if *questions > 0 {
        say!(
            page,
            "Frågor som du själv har svarat rätt på: {answered} av {questions}",
            "Questions that you have answered rightly yourself: {answered} of {questions}"
        );
    }
    match aim {
        Aim::Won => say!(page, "Huset är vunnet!", "The house is won!"),
        Aim::EveryRoom { visited, rooms } => say!(
            page,
            "Huset är vunnet när alla rum är besökta. Hittills: {visited} av {rooms}.",
            "The house is won when every room has been visited. So far: {visited} of {rooms}."
        ),
        Aim::Room { room, with_things } => {
            let unknown = || {
                tr!(
                    lang,
                    "ett visst rum, som ingen har hittat än",
                    "a certain room, which no one has found yet"
                )
            };
            let room = room.as_ref().map_or_else(unknown, |it| it.definite(lang));
            let with = if *with_things {
                lang.pick(
                    ", och rätt saker är där",
                    ", and the right things are there",
                )
            } else {
                ""
            };
            say!(
                page,
                "Huset är vunnet när någon kommer till {room}{with}.",
                "The house is won when someone comes to {room}{with}."
            );
        }
        Aim::Rule if *all > 0 => {}
        Aim::Rule => say!(
            page,
            "Vad som vinner huset får ni ta reda på. Undersök det ni ser, och prata med dem ni möter.",
            "What wins this house is for you to find out. Examine what you see, and talk to those you meet."
        ),
    }
}

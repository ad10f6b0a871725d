//! Characters and questions.

use super::phrases::{NounPhrase, sentence, with_spaces};
use super::room::prose;
use crate::house::Topics;
use crate::render::{Page, Style, say};
use crate::text::{Noun, capitalised, tr};

pub(super) fn told(page: &mut Page, character: &Noun, text: &str) {
    let name = capitalised(&character.definite(page.lang()));
    let name = page.viewer.paint(Style::CHARACTER, name);
    page.line(format_args!("{name}: {text}"));
}

pub(super) fn topics(page: &mut Page, Topics { character, words }: &Topics) {
    let (viewer, lang) = (page.viewer, page.lang());
    let who = NounPhrase::thing(character, lang);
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
            .paint(Style::COMMAND, with_spaces(word.name()))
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
    let who = NounPhrase::thing(&others.character, page.lang());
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
    let lead = match character.map(|it| NounPhrase::thing(it, lang)) {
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
    let who = NounPhrase::thing(asker, lang);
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

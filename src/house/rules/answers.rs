//! Whether what a player has typed is a right answer, however it is put.

use std::sync::Arc;

use crate::text::{fits, fold, is_word_letter, same_word};

/// What may lead up to an answer: "jag tror på en klocka".
#[rustfmt::skip]
const LEAD_INS: &[&str] = &[
    "jag", "tror", "att", "det", "den", "han", "hon", "svaret", "kanske", "nog", "typ", "välj",
    "alternativ", "en", "ett", "år", "på", "i", "till", "från", "av", "think", "it", "it's", "its",
    "answer", "maybe", "option", "a", "an", "the", "in", "to", "from", "by",
];
/// Whatever comes before these is no part of the answer: "Sveriges huvudstad är Stockholm".
const LINKS: &[&str] = &["är", "var", "heter", "hette", "is", "was"];
/// What may follow it.
#[rustfmt::skip]
const ASIDES: &[&str] = &[
    "tror jag", "kanske", "va", "väl", "typ", "såklart", "så klart", "förstås", "i think", "maybe",
    "of course",
];
/// What parts the items of a list.
const JOINTS: [&str; 4] = [" och ", " and ", " & ", ", "];
/// A list with more items than this is only compared as a whole.
const MAX_ITEMS: usize = 8;

/// A list is right if it has the items of one answer in any order, or if each item is an answer.
pub(super) fn is_right(typed: &str, question: &str, answers: &[Arc<str>]) -> bool {
    let is_listed = |typed: &str| answers.iter().any(|answer| is_same(typed, answer));
    let typed_items = items(typed);
    let has_same_items = |answer: &Arc<str>| {
        let items = items(answer);
        let is_typed = |item: &String| typed_items.iter().any(|it| is_same(it, item));
        items.len() == typed_items.len() && items.iter().all(is_typed)
    };
    let is_chosen = |(letter, text): (char, String)| {
        let ways = [format!("{letter} {text}"), letter.to_string(), text];
        ways.iter().any(|it| is_listed(it)) && ways.iter().any(|it| is_same(typed, it))
    };
    let is_list = (2..=MAX_ITEMS).contains(&typed_items.len());
    is_listed(typed)
        || is_list && typed_items.iter().all(|it| is_listed(it))
        || is_list && answers.iter().any(has_same_items)
        || choices(question).into_iter().any(is_chosen)
}

fn items(list: &str) -> Vec<String> {
    let parted = JOINTS
        .iter()
        .fold(fold(list), |list, joint| list.replace(joint, "\n"));
    parted.lines().map(str::to_owned).collect()
}

/// The letters and the texts of "Hur många? A) 24 B) 16".
fn choices(question: &str) -> Vec<(char, String)> {
    let mut choices: Vec<(char, Vec<&str>)> = Vec::new();
    let mut letters = ('a'..='z').peekable();
    for field in question.split(' ') {
        let label = field.trim_start_matches('(').to_lowercase();
        match letters.next_if(|letter| label == format!("{letter})")) {
            Some(letter) => choices.push((letter, Vec::new())),
            None if let Some((_, text)) = choices.last_mut() => text.push(field),
            None => {}
        }
    }
    let join = |(letter, mut text): (char, Vec<&str>)| {
        text.pop_if(|last| matches!(*last, "eller" | "or"));
        (letter, text.join(" "))
    };
    choices.into_iter().map(join).collect()
}

/// Whether what was typed is the answer, in any letter case or word form.
fn is_same(typed: &str, answer: &str) -> bool {
    let (typed, answer) = (words(typed), words(answer));
    let is_form = |(typed, meant): (&String, &String)| {
        let is_word = meant.chars().count() > 2 && meant.chars().all(char::is_alphabetic);
        fits(typed, meant) || is_word && same_word(typed, meant)
    };
    let are_same = |typed: &[String], answer: &[String]| {
        typed.len() == answer.len() && typed.iter().zip(answer).all(is_form)
            || fits(&typed.concat(), &answer.concat())
    };
    let without_aside = ASIDES
        .iter()
        .find_map(|aside| typed.strip_suffix(&*words(aside)));
    let wholes = [&*typed].into_iter().chain(without_aside);
    let sentences = wholes.flat_map(|it| [it].into_iter().chain(after_link(it)));
    let mut readings = sentences.flat_map(without_lead_ins);
    readings.any(|typed| without_lead_ins(&answer).any(|it| are_same(typed, it)))
}

fn after_link(words: &[String]) -> Option<&[String]> {
    let is_link = |word: &String| LINKS.iter().any(|it| fits(word, it));
    words.rsplit(is_link).next().filter(|it| !it.is_empty())
}

/// The words, and then the words with one more of their lead-ins left out each time.
fn without_lead_ins(words: &[String]) -> impl Iterator<Item = &[String]> {
    std::iter::successors(Some(words), |words| match words {
        // "A B" is two guesses, and "A 16" may be the wrong letter.
        [first, next, ..] if first == "a" && (next.len() == 1 || is_number(next)) => None,
        [first, rest @ ..] if !rest.is_empty() && LEAD_INS.iter().any(|it| fits(first, it)) => {
            Some(rest)
        }
        _ => None,
    })
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// Folded, and without punctuation, but for the sign and the decimal mark of a number.
fn words(text: &str) -> Vec<String> {
    let text = fold(text).replace(['−', '–'], "-");
    let bare = |field: &str| {
        let word = field.trim_matches(|c| !is_word_letter(c));
        match is_number(word) {
            true if field.starts_with('-') => vec![format!("-{}", word.replace(',', "."))],
            true => Vec::from_iter(word.split('-').map(|it| it.replace(',', "."))),
            false => word.split('-').map(str::to_owned).collect(),
        }
    };
    let mut words = Vec::from_iter(text.split([' ', '_']).flat_map(bare));
    words.retain(|word| !word.is_empty());
    // The answer may be a mark, such as `?`.
    if words.is_empty() { vec![text] } else { words }
}

#[cfg(test)]
mod tests {
    use super::is_right;

    fn check(question: &str, answers: &str, right: &str, wrong: &str) {
        let answers = Vec::from_iter(answers.split('/').map(Into::into));
        for typed in right.split('|') {
            assert!(is_right(typed, question, &answers), "{typed}: {answers:?}");
        }
        for typed in wrong.split('|') {
            assert!(!is_right(typed, question, &answers), "{typed}: {answers:?}");
        }
    }

    #[test]
    fn an_answer_is_right_in_any_case_or_form_and_in_no_other_way() {
        for (answers, right, wrong) in [
            (
                "gustav vasa",
                "GUSTAV VASA!|Gustav_Vasa|det var Gustav Vasa|gustavvasa|Gustav Vasa, tror jag",
                "gustav|tror jag|vasa gustav|inte gustav vasa|det var inte gustav vasa",
            ),
            (
                "klocka",
                "klockan|en klocka|Klockor|jag tror att det är en klocka",
                "klocka eller sol|klok|sol klocka|klocka och sol|det är",
            ),
            (
                "Birka",
                "till Birka|Birka såklart|staden hette Birka",
                "Birka är Sigtuna",
            ),
            ("en människa", "människan|manniska", "en"),
            (
                "1523",
                "år 1523|1 523|1523.",
                "1524|152|-1523|15,23|1523 1524|1523, 1524",
            ),
            ("1939-1945", "1939 - 1945|1939–1945", "1939|1945-1939"),
            ("3,14", "3.14", "314|3"),
            ("-5", "−5", "5"),
            ("a", "A|a)", "b|a b|å"),
            ("b", "alternativ B", "a b"),
            ("towel", "a towel|towels", "tower"),
            ("?", "?", "!"),
            ("fem", "Fem", "femton|fel|femtio"),
            ("Norge/Danmark", "Danmark och Norge", "Danmark och Finland"),
            (
                "USA och Sovjet",
                "Sovjet och USA|usa, sovjet",
                "USA|USA och USA|Kina, USA och Sovjet",
            ),
        ] {
            check("Nå?", answers, right, wrong);
        }
    }

    #[test]
    fn a_choice_is_given_by_its_letter_or_by_its_text() {
        let question = "Hur många? A) 24, B) 16 eller C) tjugo nio?";
        for answer in ["B", "16"] {
            check(question, answer, "b|16|B) 16|välj B", "a|24|A) 16|B) 24|c");
        }
        check(question, "c", "tjugo nio", "tjugo|16");
    }
}

//! The answers to what the game asks about a line that it could not read.

use super::proposal::{Blank, Line, Proposal, did_you_mean, enter_code, labelled, leaving, whole};
use crate::command::{Gap, HouseVerb, Unclear};
use crate::games::Game;
use crate::render::command::labels;
use crate::text::Lang;

pub(super) fn answers(unclear: &Unclear, lang: Lang) -> Vec<Proposal> {
    let words = |swedish: &[&str], english: &[&str]| {
        Vec::from_iter(
            lang.pick(swedish, english)
                .iter()
                .map(|&it| whole(it.into())),
        )
    };
    let games = Game::ALL.iter().map(|game| game.word(lang));
    match unclear {
        Unclear::WhichOne { options, .. } => {
            let numbered = labels(options, lang).zip(1..);
            numbered
                .map(|(label, number)| labelled(format!("{number}) {label}"), format!("{number}")))
                .collect()
        }
        Unclear::MissingWord(Gap::Verb(_)) => words(&["ta", "undersök"], &["take", "examine"]),
        Unclear::MissingWord(Gap::Object(HouseVerb::Enter)) => vec![enter_code(lang)],
        // With no label, the page shows what may fill it at once.
        Unclear::MissingWord(gap) => {
            let line = Line::WithBlank(String::new(), what_fills(gap), String::new());
            vec![Proposal::new(String::new(), line)]
        }
        Unclear::UnknownVerb {
            typed,
            suggestion: Some(verb),
        } if typed == verb => {
            vec![whole(verb.to_string())]
        }
        Unclear::UnknownVerb { typed, suggestion }
        | Unclear::NoSuchDoor {
            typed, suggestion, ..
        } => did_you_mean(typed, suggestion.as_deref()),
        Unclear::NotHere(it)
        | Unclear::NotHeld(it)
        | Unclear::NotFoundYet(it)
        | Unclear::PlayerNotHere(it) => did_you_mean(&it.typed, it.suggestion.as_deref()),
        Unclear::WhichGame => games.map(|it| leaving(it.into())).collect(),
        Unclear::UnknownGame { typed, .. } => {
            games.flat_map(|it| did_you_mean(typed, Some(it))).collect()
        }
        Unclear::UnknownSkill(typed) => {
            let skills = lang.pick(["lätt", "svår"], ["easy", "hard"]).into_iter();
            skills
                .flat_map(|it| did_you_mean(typed, Some(it)))
                .collect()
        }
        Unclear::WhichTable => words(&["bord"], &["tables"]),
        Unclear::WhichSquare => words(
            &["upp", "ner", "vänster", "höger"],
            &["up", "down", "left", "right"],
        ),
        _ => Vec::new(),
    }
}

fn what_fills(gap: &Gap) -> Blank {
    use HouseVerb as V;
    match gap {
        Gap::Object(V::Go) => Blank::Door,
        Gap::Object(V::Talk | V::Ask | V::Follow) | Gap::Receiver => Blank::Someone,
        Gap::Object(V::Drop | V::Put | V::Give) | Gap::Tool => Blank::Held,
        Gap::Object(V::Take | V::Read | V::Eat | V::Drink | V::Light | V::Douse)
        | Gap::Container => Blank::Thing,
        Gap::Object(
            V::Look
            | V::Home
            | V::AskFor
            | V::Open
            | V::Close
            | V::Unlock
            | V::Lock
            | V::Chop
            | V::Enter
            | V::Inventory
            | V::Examine
            | V::Use
            | V::Locate
            | V::Again
            | V::Restart,
        )
        | Gap::Verb(_) => Blank::Anything,
    }
}

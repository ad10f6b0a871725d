//! Questions back, and the reasons why a line was not understood.

use std::fmt::Display;
use std::sync::Arc;

use crate::command::{Choice, Gap, HouseVerb, Sought, Spot, Unclear, Verb};
use crate::games::Game;
use crate::render::house::Adjective;
use crate::render::tables::{command, lobby};
use crate::render::{Page, Style, say, settings};
use crate::text::{Lang, tr};

pub(crate) fn unclear(page: &mut Page, unclear: &Unclear) {
    let (viewer, lang) = (page.viewer, page.lang());
    let typed_as = |text: String| viewer.paint(Style::COMMAND, text);
    let tables = command(viewer, "bord", "tables");
    match unclear {
        Unclear::UnknownVerb {
            typed,
            suggestion: Some(verb),
        } if typed == verb => {
            say!(
                page,
                "Skriv bara {verb}, om det är det du vill.",
                "Type just {verb}, if that is what you want."
            );
        }
        Unclear::UnknownVerb { typed, suggestion } => {
            let advice = lang.pick(
                "Skriv hjälp eller kommandon, så ser du vad du kan göra.",
                "Type help or commands to see what you can do.",
            );
            let next = did_you_mean(page, suggestion.as_ref(), advice);
            say!(
                page,
                "Jag förstår inte \"{typed}\". {next}",
                "I don't understand \"{typed}\". {next}"
            );
        }
        Unclear::MissingWord(gap) => missing_word(page, gap),
        Unclear::WhichOne { options, more } => which_one(page, options, *more),
        Unclear::NoSuchDoor {
            far_room: Some(room),
            ..
        } => say!(
            page,
            "Ingen öppen väg leder härifrån till {}. Skriv karta, så ser du vad som är stängt. Med hem kommer du till starten.",
            "No open way leads from here to {}. Type map to see what is closed. With home you get to the start.",
            room.definite(lang)
        ),
        Unclear::NoSuchDoor {
            typed,
            doors,
            suggestion,
            ..
        } => no_such_door(page, typed, doors, suggestion.as_ref()),
        Unclear::WayBlocked(text) => page.line(text),
        Unclear::NotWanted { character, thing } => say!(
            page,
            "{} vill inte ha {} just nu.",
            "{} will not take {} just now.",
            crate::text::capitalised(&character.definite(lang)),
            thing.definite(lang)
        ),
        Unclear::AlreadyThere { room, doors } => say!(
            page,
            "Du är redan där: {}. {}",
            "You are there already: {}. {}",
            room.name(),
            ways_on(doors, lang)
        ),
        Unclear::NotHere(Sought { typed, suggestion }) => {
            let advice = lang.pick(
                "Skriv visa, så ser du vad som finns.",
                "Type look to see what there is.",
            );
            let next = did_you_mean(page, suggestion.as_ref(), advice);
            say!(
                page,
                "Du ser inte \"{typed}\" här. {next}",
                "You see no \"{typed}\" here. {next}"
            );
        }
        Unclear::NotHeld(Sought { typed, suggestion }) => {
            let advice = lang.pick(
                "Skriv håller, så ser du vad du har.",
                "Type inventory to see what you have.",
            );
            let next = did_you_mean(page, suggestion.as_ref(), advice);
            say!(
                page,
                "Du håller inte \"{typed}\". {next}",
                "You hold no \"{typed}\". {next}"
            );
        }
        Unclear::NotFoundYet(Sought { typed, suggestion }) => {
            let next = did_you_mean(
                page,
                suggestion.as_ref(),
                lang.pick("Leta vidare!", "Keep looking!"),
            );
            say!(
                page,
                "Ingen har hittat \"{typed}\". {next}",
                "No one has found any \"{typed}\". {next}"
            );
        }
        Unclear::PlayerNotHere(Sought { typed, suggestion }) => {
            let advice = lang.pick(
                "Skriv visa, så ser du vilka som är det.",
                "Type look to see who is.",
            );
            let next = did_you_mean(page, suggestion.as_ref(), advice);
            say!(
                page,
                "Ingen som heter \"{typed}\" är här. {next}",
                "No one called \"{typed}\" is here. {next}"
            );
        }
        Unclear::TooDark => say!(
            page,
            "Det är för mörkt för att se. Du behöver något som lyser.",
            "It is too dark to see. You need a light."
        ),
        Unclear::NothingSpecial { typed } => say!(
            page,
            "Det finns inget särskilt att göra med \"{typed}\" här.",
            "There is nothing special to do with the \"{typed}\" here."
        ),
        Unclear::NothingHappens {
            gesture,
            suggestion,
        } => super::gesture::reply(page, *gesture, suggestion.as_deref()),
        Unclear::NotAThing {
            player: Some(name),
            room: Some(room),
        } => say!(page, "{name} är {}.", "{name} is {}.", room.location(lang)),
        Unclear::NotAThing {
            player: Some(name), ..
        } => say!(
            page,
            "{name} är en spelare, ingen sak. Skriv vilka, så ser du alla.",
            "{name} is a player, not a thing. Type who to see everyone."
        ),
        Unclear::NotAThing { player: None, .. } => say!(
            page,
            "Så kan du inte göra med en dörr. Prova öppna, lås_upp eller undersök.",
            "You cannot do that to a door. Try open, unlock or examine."
        ),
        Unclear::NothingThere(HouseVerb::Drop | HouseVerb::Put | HouseVerb::Give) => {
            say!(
                page,
                "Du håller inget att lämna ifrån dig.",
                "You hold nothing to part with."
            );
        }
        Unclear::NothingThere(verb) => say!(
            page,
            "Det finns inget där att {}.",
            "There is nothing there to {}.",
            infinitive(*verb, lang)
        ),
        Unclear::NothingToRepeat => say!(
            page,
            "Du har inte gjort något som går att göra igen.",
            "You have done nothing that can be done again."
        ),
        Unclear::NoUndo => say!(
            page,
            "Det går inte att ångra i huset. Men det du har släppt kan du ta igen, och du kan gå tillbaka.",
            "There is no undo in the house. But you can take what you have dropped, and you can go back."
        ),
        Unclear::NoNeedToShow { player, thing } => say!(
            page,
            "{player} kan själv undersöka {}. Vill du lämna över något, så skriv ge SAK till {player}.",
            "{player} can examine {} without your help. To hand something over, type give THING to {player}.",
            thing.definite(lang)
        ),
        Unclear::OneAtATime => say!(
            page,
            "Det där blev för mycket på en gång. Skriv ett kommando i taget.",
            "That was too much at once. Type one command at a time."
        ),
        Unclear::OnlyAsked { line } => {
            let line = viewer.paint(Style::COMMAND, line);
            say!(
                page,
                "Det lät som en fråga, så inget har hänt. Vill du prova, så skriv \"{line}\" eller svara ja.",
                "That sounded like a question, so nothing was done. To try it, type \"{line}\" or answer yes."
            );
        }
        Unclear::Negated => say!(
            page,
            "Då låter vi bli. Skriv vad du vill göra i stället.",
            "Then we won't. Type what you want to do instead."
        ),
        Unclear::UnknownSetting(typed) => settings::unknown(page, typed),
        Unclear::BadSetting(setting) => settings::bad_value(page, *setting),
        Unclear::PasswordLikeCommand => say!(
            page,
            "Det där ser ut som ett kommando, så lösenordet är som förut. Vill du ha just det, skriv det efter byt_lösenord på samma rad.",
            "That looks like a command, so the password is as before. If you do want it, type it after password on the same line."
        ),
        Unclear::WhichGame => {
            say!(
                page,
                "Vilket spel menar du? De här finns:",
                "Which game do you mean? There are these:"
            );
            lobby::games(page);
        }
        Unclear::UnknownGame {
            typed,
            suggestion: Some(game),
        } => {
            let word = typed_as(game.word(lang).into());
            say!(
                page,
                "Inget spel heter \"{typed}\". Menade du {word}?",
                "No game is called \"{typed}\". Did you mean {word}?"
            );
        }
        Unclear::UnknownGame {
            typed,
            suggestion: None,
        } => {
            say!(
                page,
                "Inget spel heter \"{typed}\". De här finns:",
                "No game is called \"{typed}\". There are these:"
            );
            lobby::games(page);
        }
        Unclear::BadGameOption { game, typed } => {
            let usage = typed_as(format!(
                "{}{}",
                lobby::play(*game, lang),
                options(*game, lang)
            ));
            say!(
                page,
                "\"{typed}\" passar inte där. Skriv {usage}.",
                "\"{typed}\" does not fit there. Type {usage}."
            );
        }
        Unclear::UnknownSkill(typed) => {
            let (easy, hard) = (
                command(viewer, "dator lätt", "computer easy"),
                command(viewer, "dator svår", "computer hard"),
            );
            say!(
                page,
                "Ingen dator spelar \"{typed}\". Skriv {easy} eller {hard}.",
                "No computer plays \"{typed}\". Type {easy} or {hard}."
            );
        }
        Unclear::WhichTable => say!(
            page,
            "Vilket bord? Skriv dess nummer också. Du ser numren med {tables}.",
            "Which table? Give its number too. Type {tables} to see the numbers."
        ),
        Unclear::UnknownMove { typed, suggestion } => {
            let meant = typed_as(suggestion.command(lang));
            say!(
                page,
                "\"{typed}\" är inget drag. Menade du {meant}?",
                "\"{typed}\" is not a move. Did you mean {meant}?"
            );
        }
        Unclear::UnknownSquare(typed) => say!(
            page,
            "Det finns ingen ruta {typed}. Rutorna heter A1 till C3: först kolumnen, sedan raden.",
            "There is no square {typed}. The squares are A1 to C3: first the column, then the row."
        ),
        Unclear::WhichSquare => {
            let go = command(viewer, "gå X Y", "go X Y");
            say!(
                page,
                "Vart? Skriv en riktning, eller {go} med kolumn och rad, räknat från 0.",
                "Where to? Type a direction, or {go} with the column and the row, counted from 0."
            );
        }
        Unclear::BadMoveString => {
            let example = command(viewer, "kör rrdl", "run rrdl");
            say!(
                page,
                "Skriv dragen som bokstäver, till exempel {example}: l är vänster, u upp, r höger och d ner.",
                "Type the moves as letters, such as {example}: l is left, u up, r right and d down."
            );
        }
        Unclear::BadRandomOption(typed) => {
            let usage = command(
                viewer,
                "slumpa [mål|lådor] [lätt|medel|svår]",
                "random [goal|boxes] [easy|medium|hard]",
            );
            say!(
                page,
                "\"{typed}\" passar inte där. Skriv {usage}.",
                "\"{typed}\" does not fit there. Type {usage}."
            );
        }
        Unclear::MoveOfOtherGame => say!(
            page,
            "Det där är ett drag i ett spel som du inte spelar nu. Skriv visa för att se vad du kan göra här.",
            "That is a move in a game that you are not playing now. Type look to see what you can do here."
        ),
    }
}

/// The suggestion if there is one, and otherwise the advice.
fn did_you_mean(page: &Page, suggestion: Option<impl Display>, advice: &str) -> String {
    match suggestion.map(|word| page.viewer.paint(Style::COMMAND, word)) {
        Some(meant) => tr!(page.lang(), "Menade du {meant}?", "Did you mean {meant}?"),
        None => advice.to_owned(),
    }
}

fn ways_on(doors: &[Arc<str>], lang: Lang) -> String {
    match doors {
        [] => tr!(
            lang,
            "Rummet har inga dörrar, men hem tar dig till början.",
            "The room has no doors, but home takes you to the start."
        ),
        _ => tr!(
            lang,
            "Härifrån kan du välja {}.",
            "From here you can choose {}.",
            lang.or(doors)
        ),
    }
}

fn no_such_door(page: &mut Page, typed: &str, doors: &[Arc<str>], suggestion: Option<&Arc<str>>) {
    let next = did_you_mean(page, suggestion, &ways_on(doors, page.lang()));
    say!(
        page,
        "Det finns ingen dörr som passar \"{typed}\" här. {next}",
        "No door here matches \"{typed}\". {next}"
    );
}

fn missing_word(page: &mut Page, gap: &Gap) {
    let lang = page.lang();
    let question = match gap {
        Gap::Object(HouseVerb::Go) => tr!(lang, "Vart vill du gå?", "Where do you want to go?"),
        Gap::Object(HouseVerb::Talk) => tr!(
            lang,
            "Vem vill du prata med?",
            "Whom do you want to talk to?"
        ),
        Gap::Object(HouseVerb::Follow) => {
            tr!(lang, "Vem vill du följa?", "Whom do you want to follow?")
        }
        Gap::Object(HouseVerb::Enter) => tr!(lang, "Vilken kod?", "Which code?"),
        Gap::Object(verb) => tr!(
            lang,
            "Vad vill du {}?",
            "What do you want to {}?",
            infinitive(*verb, lang)
        ),
        Gap::Verb(noun) => tr!(
            lang,
            "Vad vill du göra med {}? Till exempel ta eller undersök.",
            "What do you want to do with {}? For example take or examine.",
            noun.definite(lang)
        ),
        Gap::Container => tr!(lang, "I vad?", "Into what?"),
        Gap::Receiver => tr!(lang, "Till vem?", "To whom?"),
        Gap::Tool => tr!(lang, "Med vad?", "With what?"),
    };
    match gap {
        Gap::Object(verb) if *verb != HouseVerb::Look => {
            let usage = page
                .viewer
                .paint(Style::COMMAND, Verb::House(*verb).usage(lang));
            page.line(format_args!("{question} ({usage})"));
        }
        _ => page.line(question),
    }
}

fn infinitive(verb: HouseVerb, lang: Lang) -> String {
    let name = Verb::House(verb).name(lang);
    match (verb, lang) {
        (HouseVerb::Look, _) => lang.pick("titta på", "look at").to_owned(),
        (HouseVerb::Locate, _) => lang.pick("hitta", "find").to_owned(),
        (HouseVerb::AskFor, _) => lang.pick("be om", "ask for").to_owned(),
        (HouseVerb::Unlock, Lang::Sv) => "låsa upp".to_owned(),
        (_, Lang::Sv) if !name.ends_with(['a', 'e', 'å']) => format!("{name}a"),
        _ => name.to_owned(),
    }
}

fn which_one(page: &mut Page, options: &[Choice], more: usize) {
    let lang = page.lang();
    let numbered = labels(options, lang).zip(1..);
    let numbered = numbered.map(|(label, number)| format!("{number}) {label}"));
    let others = (more > 0).then(|| tr!(lang, "någon av {more} till", "one of {more} more"));
    let list = lang.or(numbered.chain(others));
    match options.first() {
        Some(Choice::Verb(_)) => say!(page, "Vill du {list}?", "Do you want to {list}?"),
        _ => say!(
            page,
            "Vilken menar du: {list}?",
            "Which do you mean: {list}?"
        ),
    }
}

/// Each in words that tell it from the others.
pub(in crate::render) fn labels(options: &[Choice], lang: Lang) -> impl Iterator<Item = String> {
    options.iter().map(move |it| label(it, options, lang))
}

fn label(option: &Choice, all: &[Choice], lang: Lang) -> String {
    match option {
        Choice::Thing(noun, spot) => {
            let name = noun.definite(lang);
            let has_namesake_elsewhere = all.iter().any(|other| matches!(other, Choice::Thing(it, at) if it.name() == noun.name() && at != spot));
            match spot {
                _ if !has_namesake_elsewhere => name,
                Spot::Here => tr!(lang, "{name} i rummet", "{name} in the room"),
                Spot::Held => tr!(lang, "{name} som du håller", "{name} that you hold"),
                Spot::With(holder) => {
                    tr!(lang, "{name} hos {holder}", "{name} that {holder} holds")
                }
                Spot::Elsewhere(room) => format!("{name} {}", room.location(lang)),
                Spot::Inside(place) => {
                    tr!(lang, "{name} i {}", "{name} in {}", place.definite(lang))
                }
            }
        }
        Choice::Door(direction, state) => {
            let state = Adjective::of(*state).plain(lang);
            tr!(
                lang,
                "dörren {direction} ({state})",
                "the door {direction} ({state})"
            )
        }
        Choice::Player(name) => name.to_string(),
        Choice::Room => tr!(lang, "rummet", "the room"),
        Choice::Verb(verb) => infinitive(*verb, lang),
    }
}

/// What may follow the game's name.
fn options(game: Game, lang: Lang) -> &'static str {
    match game {
        Game::Blackjack => "",
        Game::Sokoban => lang.pick(" [SAMLING] [N]", " [COLLECTION] [N]"),
        Game::Spejlaeg => lang.pick(
            " [2|3|4] [dator [lätt|svår]]",
            " [2|3|4] [computer [easy|hard]]",
        ),
        Game::TicTacToe => lang.pick(" [dator [lätt|svår]]", " [computer [easy|hard]]"),
    }
}

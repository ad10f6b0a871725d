//! The pages of `hjälp` and `kommandon`.

use std::sync::Arc;

use strum::VariantArray;

use crate::command::{Group, Help, Mode, Scope, Venue, Verb};
use crate::games::Game;
use crate::render::{Page, Style, say};
use crate::text::Lang;

/// The later aliases of a verb are slang and odd phrases, which no one needs to be taught.
const MAX_ALIASES: usize = 6;

/// Something to type and what it does, in Swedish and in English.
type Example = [(&'static str, &'static str); 2];

const IN_THE_HOUSE: &[Example] = &[
    [("visa", "se dig omkring"), ("look", "look around")],
    [
        ("gå N", "gå genom en dörr (eller långt: gå till RUM)"),
        ("go N", "go through a door (or far: go to ROOM)"),
    ],
    [
        ("öppna N", "öppna en dörr (är den låst: lås_upp N)"),
        ("open N", "open a door (if it is locked: unlock N)"),
    ],
    [
        ("ta SAK", "ta något (släpp SAK lägger ner det)"),
        ("take THING", "take something (drop THING puts it down)"),
    ],
    [
        ("undersök SAK", "titta närmare"),
        ("examine THING", "look closer"),
    ],
    [
        ("håller", "se vad du bär på"),
        ("inventory", "see what you carry"),
    ],
    [
        ("mål", "se vad som ska göras"),
        ("goals", "see what is to be done"),
    ],
    [("ledtråd", "om du kör fast"), ("hint", "if you are stuck")],
];
const IN_THE_LOBBY: &[Example] = &[
    [
        ("bord", "se vad som spelas"),
        ("tables", "see what is being played"),
    ],
    [
        ("sätt_dig N", "var med vid bord N"),
        ("sit N", "join table N"),
    ],
    [
        ("titta_på N", "följ spelet vid bord N"),
        ("watch N", "follow the game at table N"),
    ],
    [
        ("huset", "gå tillbaka till huset"),
        ("house", "go back to the house"),
    ],
];
const AT_A_TABLE: &[Example] = &[
    [
        ("regler", "så går spelet till"),
        ("rules", "how the game is played"),
    ],
    [
        ("visa", "se bordet och dina drag"),
        ("look", "see the table and your moves"),
    ],
    [("ledtråd", "få ett råd"), ("hint", "get advice")],
    [
        ("ny", "starta nästa omgång"),
        ("next", "start the next round"),
    ],
    [
        ("lämna", "res dig från bordet"),
        ("leave", "leave the table"),
    ],
];
const TALK: Example = [
    ("säg TEXT", "prata med de andra (ropa TEXT hörs överallt)"),
    (
        "say TEXT",
        "talk to the others (shout TEXT is heard by all)",
    ),
];
const QUIT: Example = [("sluta", "lämna spelet"), ("quit", "leave the game")];

pub(crate) fn help(page: &mut Page, help: &Help) {
    match help {
        Help::Welcome(scope) => welcome(page, *scope),
        Help::Verbs(verbs) => verbs.iter().for_each(|&verb| explain(page, verb)),
        Help::Own(verb) => say!(
            page,
            "{verb} hör till den här världen. Hitta rätt sak och skriv {verb}, eller {verb} SAK.",
            "{verb} belongs to this world. Find the right thing and type {verb}, or {verb} THING."
        ),
        Help::Game(game) => explain_game(page, *game),
        Help::Progress => say!(
            page,
            "Skriv mål eller karta, så ser du hur långt du har kommit i huset, eller ledtråd om du har kört fast. Hur det går i spelen ser du med topplista.",
            "Type goals or map to see how far you have come in the house, or hint if you are stuck. For the games, type scores."
        ),
        Help::Commands { verbs, own } => commands(page, verbs, own),
    }
}

fn welcome(page: &mut Page, scope: Scope) {
    if page.viewer.is_page && scope.place == Venue::House {
        say!(
            page,
            "Tryck på en dörr eller på kartan för att gå, och på en sak för att se vad du kan göra med den.",
            "Tap a door or the map to walk, and a thing to see what you can do with it."
        );
    }
    say!(
        page,
        "Skriv vad du vill göra, på vanlig svenska. Till exempel:",
        "Type what you want to do, in plain words. For example:"
    );
    let here = match scope.place {
        Venue::House => IN_THE_HOUSE,
        Venue::Lobby => IN_THE_LOBBY,
        Venue::Table(_) => AT_A_TABLE,
    };
    let talk = (!scope.mode.is_alone()).then_some(&TALK);
    for &[swedish, english] in here.iter().chain(talk).chain([&QUIT]) {
        let (typed, meaning) = page.lang().pick(swedish, english);
        let typed = page.viewer.paint(Style::COMMAND, typed);
        page.labelled(format_args!("  {typed:<14} "), meaning);
    }
    if scope.place.game().is_none() && scope.mode != Mode::Trial {
        let lang = page.lang();
        let games = lang.or(Game::ALL.iter().map(|game| game.word(lang)));
        say!(
            page,
            "Spel i lobbyn: spela {games}.",
            "Games in the lobby: play {games}."
        );
    }
    say!(
        page,
        "Skriv kommandon för hela listan, eller hjälp ORD för att läsa om ett.",
        "Type commands for the whole list, or help WORD to read about one."
    );
}

fn explain(page: &mut Page, verb: Verb) {
    let lang = page.lang();
    page.line(page.viewer.paint(Style::COMMAND, verb.usage(lang)));
    page.line(verb.help(lang));
    let translated = verb.name(lang.pick(Lang::En, Lang::Sv));
    let others = verb
        .names(lang)
        .skip(1)
        .take(MAX_ALIASES)
        .chain([translated]);
    let others: Vec<_> = others.filter(|&name| name != verb.name(lang)).collect();
    if !others.is_empty() {
        let others = others.join(", ").replace('_', " ");
        say!(page, "Går också: {others}.", "Also: {others}.");
    }
}

fn explain_game(page: &mut Page, game: Game) {
    page.line(game.help(page.lang()));
    say!(
        page,
        "Börja med spela {0}, och läs mer med regler {0}.",
        "Start with play {0}, and read more with rules {0}.",
        game.word(page.lang())
    );
}

fn commands(page: &mut Page, verbs: &[Verb], own: &[Arc<str>]) {
    let lang = page.lang();
    for &group in Group::VARIANTS {
        let members = verbs.iter().filter(|verb| verb.group() == group);
        let usages: Vec<_> = members.map(|verb| verb.usage(lang)).collect();
        list(page, heading(group, lang), &usages.join(", "));
        if group == Group::Things {
            list(
                page,
                lang.pick("I den här världen", "In this world"),
                &own.join(", "),
            );
        }
    }
    say!(
        page,
        "Skriv hjälp ORD för att läsa om ett kommando.",
        "Type help WORD to read about a command."
    );
}

fn list(page: &mut Page, heading: &str, items: &str) {
    if !items.is_empty() {
        let heading = page.viewer.paint(Style::HEADING, heading);
        page.line(format_args!("{heading}: {items}"));
    }
}

fn heading(group: Group, lang: Lang) -> &'static str {
    match group {
        Group::Table => lang.pick("Vid bordet", "At the table"),
        Group::Moving => lang.pick("Gå runt", "Getting around"),
        Group::Doors => lang.pick("Dörrar och lås", "Doors and locks"),
        Group::Things => lang.pick("Med saker", "With things"),
        Group::Characters => lang.pick("Med dem som bor här", "With those who live here"),
        Group::Company => lang.pick("Med de andra", "With the others"),
        Group::House => lang.pick("Äventyret", "The adventure"),
        Group::Teams => lang.pick("Lag", "Teams"),
        Group::Talk => lang.pick("Prata", "Talk"),
        Group::Games => lang.pick("Spel", "Games"),
        Group::Other => lang.pick("Övrigt", "Other"),
        Group::Teacher => lang.pick("Lärare", "Teacher"),
    }
}

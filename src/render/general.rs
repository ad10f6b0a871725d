//! Welcome and goodbye, and the commands that work the same everywhere.

use std::sync::Arc;

use super::house::few;
use super::words::{and_more, whereabouts};
use super::{Page, Style, command, map, say, settings};
use crate::command::Mode;
use crate::engine::{Comings, GeneralEvent, GeneralRefusal, MIN_PASSWORD_LETTERS, Sighting};
use crate::house::Few;
use crate::text::{Lang, Name, tr};

pub(super) fn event(page: &mut Page, event: &GeneralEvent) {
    let viewer = page.viewer;
    let player = |name| viewer.paint(Style::PLAYER, name);
    match event {
        GeneralEvent::LoggedIn {
            name,
            returning,
            mode,
        } => welcome(page, name, *returning, *mode),
        GeneralEvent::PutDownAll(things) => say!(
            page,
            "Du lämnade kvar {} i rummet.",
            "You left {} behind in the room.",
            viewer
                .lang
                .and(things.iter().map(|thing| thing.definite(viewer.lang)))
        ),
        GeneralEvent::LeftWhileAway(things) => {
            let lang = viewer.lang;
            page.blank();
            say!(
                page,
                "Medan du var borta lämnades {} kvar i huset, så att andra kunde spela vidare.",
                "While you were away, {} stayed behind in the house, so that others could play on.",
                few(things, lang, |it| it.definite(lang))
            );
        }
        GeneralEvent::SummedUp { by, count } => summed_up(page, by, *count),
        GeneralEvent::CameAndWent(comings) => came_and_went(page, comings),
        GeneralEvent::PeopleChanged => {}
        GeneralEvent::HouseWon(finisher) => {
            let lang = viewer.lang;
            let by = finisher.as_ref().map(|name| {
                tr!(
                    lang,
                    " {name} tog det sista steget.",
                    " {name} took the last step."
                )
            });
            let by = by.unwrap_or_default();
            let news = tr!(
                lang,
                "Huset är vunnet!{by} Gå dit med: huset",
                "The house is won!{by} Go there with: house"
            );
            page.news(Style::Green, news);
        }
        GeneralEvent::OtherLanguage {
            world,
            written_in,
            others,
            team,
        } => {
            other_language(page, world, *written_in, others, team.as_ref());
        }
        GeneralEvent::Ignored {
            name,
            ignores: true,
        } => say!(
            page,
            "Nu hör du inte {name}, som inte får veta det. Ångra med: ignorera {name}",
            "You no longer hear {name}, who is not told so. Undo it with: ignore {name}"
        ),
        GeneralEvent::Ignored { name, .. } => {
            say!(page, "Nu hör du {name} igen.", "You hear {name} again.")
        }
        GeneralEvent::IgnoreList(names) if names.is_empty() => say!(
            page,
            "Du hör alla. Vill du slippa höra någon skriver du: ignorera NAMN",
            "You hear everyone. To stop hearing someone, type: ignore NAME"
        ),
        GeneralEvent::IgnoreList(names) => say!(
            page,
            "Du hör inte {}. Hör någon igen med: ignorera NAMN",
            "You do not hear {}. Hear someone again with: ignore NAME",
            viewer.lang.and(names.iter().map(Name::as_str))
        ),
        GeneralEvent::DataRewritten => say!(
            page,
            "Serverns data togs bort medan den var igång, och har skrivits på nytt. Inget har gått förlorat.",
            "The server's data was removed while it was running, and has been written anew. Nothing is lost."
        ),
        GeneralEvent::Goodbye => say!(
            page,
            "Hej då, och välkommen åter!",
            "Goodbye, and come again!"
        ),
        GeneralEvent::TakenOver => say!(
            page,
            "Någon har loggat in med ditt namn från ett annat ställe, så den här anslutningen stängs.",
            "Someone has logged in with your name from somewhere else, so this connection is closing."
        ),
        GeneralEvent::ServerStopping { saved: true } => {
            say!(
                page,
                "Servern stängs nu. Allt i huset är sparat. Hej då!",
                "The server is stopping. All in the house is saved. Goodbye!"
            );
        }
        GeneralEvent::ServerStopping { saved: false } => {
            say!(
                page,
                "Servern stängs nu. Hej då!",
                "The server is stopping. Goodbye!"
            );
        }
        GeneralEvent::Who { players, count } => who(page, players, *count),
        GeneralEvent::Help(help) | GeneralEvent::Commands(help) => command::help(page, help),
        GeneralEvent::Map(chart) => map::chart(page, chart),
        GeneralEvent::Settings(all) => settings::list(page, all),
        GeneralEvent::SettingChanged(setting, all) => settings::changed(page, *setting, all),
        GeneralEvent::PasswordAsked => say!(
            page,
            "Skriv ditt nya lösenord, eller avbryt. Ta inte ett som du använder någon annanstans.",
            "Type your new password, or cancel. Do not pick one that you use anywhere else."
        ),
        GeneralEvent::PasswordChanged => say!(
            page,
            "Nu är ditt namn skyddat. Lösenordet behövs nästa gång du loggar in.",
            "Your name is now protected. You will need the password next time you log in."
        ),
        GeneralEvent::Cancelled => say!(page, "Då låter vi det vara.", "Then nothing is changed."),
        GeneralEvent::AlreadySaved { saving: true } => say!(
            page,
            "Allt sparas redan medan du spelar. Logga in med samma namn, så fortsätter du där du var.",
            "All is saved already, as you play. Log in with the same name to go on from where you were."
        ),
        GeneralEvent::AlreadySaved { saving: false } => say!(
            page,
            "Du behöver inte spara: servern minns allt så länge den är igång. Den här sparar inget på disk.",
            "You need not save: the server remembers all for as long as it runs. This one saves nothing to disk."
        ),
        GeneralEvent::GameSaved => say!(
            page,
            "Spelet är sparat. Skriv ladda för att komma tillbaka hit, också en annan dag.",
            "The game is saved. Type load to come back here, another day too."
        ),
        GeneralEvent::GameLoaded => say!(
            page,
            "Du är tillbaka i ditt sparade spel.",
            "You are back in your saved game."
        ),
        GeneralEvent::SavingFailed => say!(
            page,
            "Servern kan inte spara just nu. Ni kan se er om och prata, men inget i huset ändras och inga omgångar avgörs. Säg till läraren.",
            "The server cannot save just now. You can look around and talk, but nothing in the house changes and no round is decided. Tell the teacher."
        ),
        GeneralEvent::SavingResumed => say!(
            page,
            "Servern kan spara igen.",
            "The server can save again."
        ),
        GeneralEvent::LobbyCompany { names, count } => {
            let listed: Vec<_> = names.iter().map(|name| player(name).to_string()).collect();
            let more = and_more(count - names.len(), page.lang());
            say!(
                page,
                "Här finns: {}{more}",
                "Here: {}{more}",
                listed.join(", ")
            );
        }
        GeneralEvent::CameToLobby(name) => say!(
            page,
            "{} kommer in i lobbyn.",
            "{} comes into the lobby.",
            player(name)
        ),
        GeneralEvent::LeftLobby(name) => say!(
            page,
            "{} lämnar lobbyn.",
            "{} leaves the lobby.",
            player(name)
        ),
    }
}

/// "Bo och Cilla kom hit. Dan gick sin väg. 3 personer gick förbi."
fn came_and_went(page: &mut Page, Comings { came, went, passed }: &Comings) {
    let lang = page.lang();
    let part = |people: &Few<Name>, swedish, english| {
        let who = match (people.first.len(), people.more) {
            (0, 0) => return None,
            (0, count) => lang.count(count, ["person", "personer"], ["person", "people"]),
            _ => few(people, lang, Name::to_string),
        };
        Some(format!("{who} {}", lang.pick(swedish, english)))
    };
    let passed = Few {
        first: Vec::new(),
        more: *passed,
    };
    let parts = [
        part(came, "kom hit.", "came."),
        part(went, "gick sin väg.", "left."),
        part(&passed, "gick förbi.", "passed by."),
    ];
    let line = Vec::from_iter(parts.into_iter().flatten()).join(" ");
    page.line(page.viewer.paint(Style::Dim, line));
}

fn other_language(
    page: &mut Page,
    world: &str,
    written_in: Lang,
    others: &[Arc<str>],
    team: Option<&Name>,
) {
    let (viewer, lang) = (page.viewer, page.lang());
    let language = written_in.pick(
        lang.pick("svenska", "Swedish"),
        lang.pick("engelska", "English"),
    );
    page.paragraph();
    say!(
        page,
        "Världen {world} är skriven på {language}, så dess rum, saker och berättelse förblir det. Dina egna kommandon och väderstreck fungerar: gå öster, v, ner.",
        "The world {world} is written in {language}, so its rooms, things and story stay that way. Your own commands and compass words work: go east, w, down."
    );
    let line = others.first().map(|world| match team {
        Some(team) => tr!(lang, "lag {team} {world}", "team {team} {world}"),
        None => format!("huset play {world}"),
    });
    match line.map(|line| viewer.paint(Style::COMMAND, line)) {
        Some(line) => say!(
            page,
            "På svenska finns {}. Spela där med: {line}",
            "In English there is {}. Play there with: {line}",
            lang.and(others)
        ),
        None => say!(
            page,
            "Ingen värld på svenska är igång här, men den inbyggda huset är svensk. Den startas med: huset {} huset",
            "No world in English is running here, but the built-in house is English. It is started with: huset {} house",
            if team.is_some() { "serve" } else { "play" }
        ),
    }
    page.paragraph();
}

fn summed_up(page: &mut Page, by: &[Name], count: usize) {
    let (viewer, lang) = (page.viewer, page.lang());
    let who = lang.and(
        by.iter()
            .map(|name| viewer.paint(Style::PLAYER, name).to_string()),
    );
    let things = lang.count(count, ["sak", "saker"], ["thing", "things"]);
    let look = viewer.paint(Style::COMMAND, lang.pick("visa", "look"));
    say!(
        page,
        "{who} gjorde {things} till, så fort att allt inte visas. Skriv {look} för att se hur det ser ut nu.",
        "{who} did another {things}, too fast for all to be shown. Type {look} to see how things stand."
    );
}

fn welcome(page: &mut Page, name: &Name, returning: bool, mode: Mode) {
    let (viewer, lang) = (page.viewer, page.lang());
    let greeting = match (mode.is_alone(), returning) {
        (true, _) => tr!(lang, "Välkommen!", "Welcome!"),
        (_, true) => tr!(lang, "Välkommen tillbaka, {name}!", "Welcome back, {name}!"),
        (_, false) => tr!(lang, "Välkommen, {name}!", "Welcome, {name}!"),
    };
    let help = viewer.paint(Style::COMMAND, lang.pick("hjälp", "help"));
    let lobby = viewer.paint(Style::COMMAND, "lobby");
    match mode {
        Mode::Together | Mode::Alone => say!(
            page,
            "{greeting} Skriv {help} om du kör fast, och {lobby} för att spela spel.",
            "{greeting} Type {help} if you get stuck, and {lobby} to play games."
        ),
        Mode::Trial => say!(
            page,
            "Det här huset är bara ditt, och inget som du gör i det sparas.",
            "This house is yours alone, and nothing that you do in it is saved."
        ),
    }
    page.blank();
}

fn who(page: &mut Page, players: &[Sighting], count: usize) {
    let (viewer, lang) = (page.viewer, page.lang());
    page.line(viewer.paint(
        Style::HEADING,
        tr!(lang, "Inloggade: {count}", "Logged in: {count}"),
    ));
    for sighting in players {
        let mut notes = vec![whereabouts(&sighting.whereabouts, lang)];
        notes.extend(sighting.teacher.then(|| tr!(lang, "lärare", "teacher")));
        notes.extend(sighting.idle.then(|| tr!(lang, "inaktiv", "idle")));
        let name = viewer.paint(Style::PLAYER, &sighting.name);
        page.item(format_args!("{name} ({})", notes.join(", ")));
    }
    if count > players.len() {
        page.item(and_more(count - players.len(), lang).trim_start());
    }
}

pub(super) fn refusal(page: &mut Page, refusal: &GeneralRefusal) {
    match refusal {
        GeneralRefusal::OnlyOnServer => say!(
            page,
            "Det behövs inte när du spelar ensam. Starta en server med huset serve för att spela med andra.",
            "That has no use when you play alone. Start a server with huset serve to play with others."
        ),
        GeneralRefusal::NotInTrial => say!(
            page,
            "Här provar du bara huset. Det där finns på spelets egen sida.",
            "Here you only try the house. That is on the game's own page."
        ),
        GeneralRefusal::NoSuchPlayer {
            typed,
            suggestion: Some(name),
        } => say!(
            page,
            "Ingen som heter {typed} är inloggad. Menade du {name}?",
            "No one called {typed} is logged in. Did you mean {name}?"
        ),
        GeneralRefusal::NoSuchPlayer {
            typed,
            suggestion: None,
        } => say!(
            page,
            "Ingen som heter {typed} är inloggad. Skriv vilka för att se vilka som är det.",
            "No one called {typed} is logged in. Type who to see who is."
        ),
        GeneralRefusal::CannotIgnore { is_self: true } => say!(
            page,
            "Det är ju du själv. Skriv vilka för att se de andra.",
            "That is you. Type who to see the others."
        ),
        GeneralRefusal::CannotIgnore { .. } => say!(
            page,
            "Läraren går inte att ignorera.",
            "The teacher cannot be ignored."
        ),
        GeneralRefusal::IgnoringTooMany => say!(
            page,
            "Du ignorerar redan så många som det går. Säg till läraren, som kan tysta dem.",
            "You ignore as many as one can already. Tell the teacher, who can mute them."
        ),
        GeneralRefusal::PasswordTooShort => say!(
            page,
            "Ett lösenord behöver minst {MIN_PASSWORD_LETTERS} tecken.{}",
            "A password needs at least {MIN_PASSWORD_LETTERS} characters.{}",
            match page.viewer.is_page {
                true => "",
                false => page
                    .lang()
                    .pick(" Skriv byt_lösenord igen.", " Type password again."),
            }
        ),
        GeneralRefusal::NotSaved => say!(
            page,
            "Det där gick inte att spara, så det hände inte. Säg till läraren, som ser orsaken i serverns fönster.",
            "That could not be saved, so it did not happen. Tell the teacher, who sees the cause in the server's window."
        ),
        GeneralRefusal::NoSavedGame => say!(
            page,
            "Det finns inget sparat spel i den här världen. Skriv spara för att göra ett.",
            "There is no saved game of this world. Type save to make one."
        ),
        GeneralRefusal::SavedGameFailed(cause) => {
            say!(page, "Det gick inte: {cause}", "That failed: {cause}")
        }
    }
}

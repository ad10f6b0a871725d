//! What the teacher is told, and what the class hears of it.

use super::overview::overview;
use super::words::{house_in_sentence, house_title};
use super::{Page, Style, say};
use crate::command::{Permission, Verb};
use crate::engine::{Destination, HouseKey, Loss, TeacherEvent, TeacherRefusal};
use crate::text::{Lang, Name, tr};

pub(super) fn event(page: &mut Page, event: &TeacherEvent) {
    let (viewer, lang) = (page.viewer, page.lang());
    let loud = |page: &mut Page, text: String| page.line(viewer.paint(Style::Yellow, text));
    match event {
        TeacherEvent::BecameTeacher { .. } if page.viewer.is_page => say!(
            page,
            "Du är nu lärare. Under Katedern ser du klassen och styr lektionen.",
            "You are now the teacher. From the desk you see the class and run the lesson."
        ),
        TeacherEvent::BecameTeacher { has_password } => {
            say!(
                page,
                "Du är nu lärare. Skriv översikt för att se klassen, och kommandon för allt du kan göra.",
                "You are now the teacher. Type overview to see the class, and commands for all you can do."
            );
            if !has_password {
                say!(
                    page,
                    "Skydda gärna ditt namn med byt_lösenord.",
                    "You may want to protect your name with password."
                );
            }
        }
        TeacherEvent::Overview(all) => overview(page, all),
        TeacherEvent::Results { only, worlds } => {
            super::results::results(page, worlds, only.as_ref())
        }
        TeacherEvent::ResultsInBrief(worlds) => super::results::in_brief(page, worlds),
        TeacherEvent::Listed(_) | TeacherEvent::Projecting => {}
        TeacherEvent::Announcement { text, .. } => loud(
            page,
            tr!(
                lang,
                "Läraren meddelar: {text}",
                "The teacher announces: {text}"
            ),
        ),
        TeacherEvent::MuteChanged {
            who,
            muted,
            still_muted,
        } => mute_changed(page, who.as_ref(), *muted, still_muted),
        TeacherEvent::MutedByTeacher { muted: true } => loud(
            page,
            tr!(
                lang,
                "Läraren har stängt av din chatt.",
                "The teacher has turned your chat off."
            ),
        ),
        TeacherEvent::MutedByTeacher { muted: false } => loud(
            page,
            tr!(lang, "Du får chatta igen.", "You may chat again."),
        ),
        TeacherEvent::Kicked {
            who,
            may_return: false,
        } => say!(
            page,
            "{who} är utkastad, och kommer inte in förrän du öppnar insläppet.",
            "{who} is thrown out, and cannot come in until you open admission."
        ),
        TeacherEvent::Kicked { who: name, .. } => say!(
            page,
            "{name} är utkastad, men kan logga in igen så länge insläppet är öppet.",
            "{name} is thrown out, but can log in again while admission is open."
        ),
        TeacherEvent::KickedOut => loud(
            page,
            tr!(
                lang,
                "Läraren har kastat ut dig.",
                "The teacher has thrown you out."
            ),
        ),
        TeacherEvent::PlayerMoved { who, to } => {
            let to = match to {
                Destination::Room(room) => room.to_string(),
                Destination::House(team) => house_in_sentence(team.as_deref(), lang),
            };
            say!(
                page,
                "Du flyttar {who} till {to}.",
                "You move {who} to {to}."
            );
        }
        TeacherEvent::MovedByTeacher => loud(
            page,
            tr!(lang, "Läraren flyttar dig.", "The teacher moves you."),
        ),
        TeacherEvent::Recalled(thing, house) => say!(
            page,
            "Du återkallar {} till startrummet. Det gäller {}.",
            "You recall {} to the start room. This concerns {}.",
            thing.definite(lang),
            house_in_sentence(house.team.as_deref(), lang)
        ),
        TeacherEvent::HousesReset { count: 1 } => {
            say!(page, "Huset är återställt.", "The house is reset.")
        }
        TeacherEvent::HousesReset { count } => say!(
            page,
            "Alla {count} hus är återställda.",
            "All {count} houses are reset."
        ),
        TeacherEvent::Paused => loud(
            page,
            tr!(
                lang,
                "Läraren har pausat spelet.",
                "The teacher has paused the game."
            ),
        ),
        TeacherEvent::Resumed => loud(page, tr!(lang, "Spelet fortsätter.", "The game goes on.")),
        TeacherEvent::Divided(teams) => {
            for (team, members) in teams {
                say!(page, "Lag {team}: {}", "Team {team}: {}", lang.and(members));
            }
        }
        TeacherEvent::Admission { open: true, .. } => {
            say!(page, "Insläppet är öppet.", "Admission is open.")
        }
        TeacherEvent::Admission { cut_off, .. } => {
            say!(
                page,
                "Insläppet är stängt. Bara de som är inne nu kan logga in igen, om du inte kastar ut dem.",
                "Admission is closed. Only those who are in now can log in again, unless you throw them out."
            );
            if !cut_off.is_empty() {
                say!(
                    page,
                    "Dit räknas {}, som nyss tappade kontakten.",
                    "That includes {}, who just lost the connection.",
                    lang.and(cut_off)
                );
            }
        }
        TeacherEvent::PasswordForgotten { name, has_drafts } => {
            say!(
                page,
                "{name} kan nu logga in utan lösenord.",
                "{name} can now log in without a password."
            );
            if *has_drafts {
                say!(
                    page,
                    "Den som först väljer ett nytt kommer åt namnets världar i verkstaden, så låt {name} göra det genast.",
                    "Whoever first chooses a new one gets the name's worlds in the workshop, so have {name} do that at once."
                );
            }
        }
        TeacherEvent::Allowed { changed, forbidden } => allowed(page, *changed, forbidden),
        TeacherEvent::AllowedByTeacher {
            what,
            allowed: true,
        } => {
            let what = the(*what, lang);
            loud(
                page,
                tr!(
                    lang,
                    "Läraren har slagit på {what} igen.",
                    "The teacher has turned {what} on again."
                ),
            );
        }
        TeacherEvent::AllowedByTeacher { what, .. } => loud(page, turned_off(*what, lang)),
        TeacherEvent::Deleted(loss) => {
            let what = match loss {
                Loss::Player { name, drafts } if drafts.is_empty() => name.to_string(),
                Loss::Player { name, drafts } => {
                    tr!(
                        lang,
                        "{name}, med {}",
                        "{name}, with {}",
                        worlds(drafts, lang)
                    )
                }
                Loss::Team(house) | Loss::Progress(house) => {
                    let team = house.team.as_deref().unwrap_or_default();
                    tr!(lang, "lag {team}", "team {team}")
                }
                Loss::AllTeams(_) | Loss::AllProgress => tr!(lang, "alla lag", "every team"),
            };
            say!(page, "Du har raderat {what}.", "You have deleted {what}.");
        }
    }
}

fn mute_changed(page: &mut Page, who: Option<&Name>, muted: bool, still_muted: &[Name]) {
    let lang = page.lang();
    let whom = who.map_or(lang.pick("alla", "everyone"), Name::as_str);
    match (muted, who, still_muted) {
        // A page has a switch for it.
        (true, ..) if page.viewer.is_page => say!(
            page,
            "Chatten är avstängd för {whom}.",
            "Chat is off for {whom}."
        ),
        (true, ..) => say!(
            page,
            "Chatten är avstängd för {whom}. Samma kommando slår på den igen.",
            "Chat is off for {whom}. The same command turns it on again."
        ),
        (false, _, []) => say!(
            page,
            "Chatten är på igen för {whom}.",
            "Chat is on again for {whom}."
        ),
        (false, Some(_), _) => say!(
            page,
            "Chatten är fortfarande avstängd för alla, också för {whom}, som får chatta när du slår på den för alla.",
            "Chat is still off for everyone, also for {whom}, who may chat once you turn it on for everyone."
        ),
        (false, None, _) => say!(
            page,
            "Chatten är på igen, utom för {}, som du har tystat med namn.",
            "Chat is on again, except for {}, whom you have muted by name.",
            lang.and(still_muted)
        ),
    }
}

fn allowed(page: &mut Page, changed: Option<Permission>, forbidden: &[Permission]) {
    let lang = page.lang();
    let state = |what: &Permission| match forbidden.contains(what) {
        true => format!("{} {}", what.name(lang), lang.pick("av", "off")),
        false => format!("{} {}", what.name(lang), lang.pick("på", "on")),
    };
    let all = Vec::from_iter(Permission::ALL.iter().map(state)).join(", ");
    match changed.map(|what| (the(what, lang), forbidden.contains(&what))) {
        Some((what, true)) => say!(
            page,
            "Du har stängt av {what} för eleverna.",
            "You have turned {what} off for the pupils."
        ),
        Some((what, false)) => say!(
            page,
            "Du har slagit på {what} för eleverna.",
            "You have turned {what} on for the pupils."
        ),
        None => {}
    }
    if changed.is_none() || !page.viewer.is_page {
        say!(page, "Nu gäller: {all}.", "As it stands: {all}.");
    }
}

fn the(what: Permission, lang: Lang) -> &'static str {
    match what {
        Permission::Teams => lang.pick("lagbyten", "changing teams"),
        Permission::Games => lang.pick("spelen", "the games"),
        Permission::Hints => lang.pick("ledtrådarna", "hints"),
        Permission::Workshop => lang.pick("verkstaden", "the workshop"),
    }
}

fn turned_off(what: Permission, lang: Lang) -> String {
    let what = the(what, lang);
    tr!(
        lang,
        "Läraren har stängt av {what}.",
        "The teacher has turned {what} off."
    )
}

pub(super) fn refusal(page: &mut Page, refusal: &TeacherRefusal) {
    match refusal {
        TeacherRefusal::NotTeacher => say!(
            page,
            "Det får bara läraren göra. Är du lärare? Skriv lärare KOD först.",
            "Only the teacher may do that. Are you the teacher? Type teacher CODE first."
        ),
        TeacherRefusal::WrongTeacherCode if page.viewer.is_page => say!(
            page,
            "Fel kod. Serverns fönster berättar hur du får fram lärarens kod.",
            "Wrong code. The server's window tells how to get the teacher's code."
        ),
        TeacherRefusal::WrongTeacherCode => say!(
            page,
            "Fel kod. Skriv lärare KOD, med lärarens kod. Serverns fönster berättar hur du får fram den.",
            "Wrong code. Type teacher CODE, with the teacher's code. The server's window tells how to get it."
        ),
        TeacherRefusal::GamePaused => say!(
            page,
            "Läraren har pausat spelet. Vänta tills det fortsätter. (Är du läraren? Skriv lärare KOD.)",
            "The teacher has paused the game. Wait until it goes on. (Are you the teacher? Type teacher CODE.)"
        ),
        TeacherRefusal::NotAllowed(what) => page.line(turned_off(*what, page.lang())),
        TeacherRefusal::IsTeacher(name) => say!(
            page,
            "{name} är lärare, och kan inte tystas.",
            "{name} is a teacher, and cannot be muted."
        ),
        TeacherRefusal::TeacherUsage(verb) => {
            let (verb, lang) = (Verb::Teacher(*verb), page.lang());
            let usage = page.viewer.paint(Style::COMMAND, verb.usage(lang));
            say!(
                page,
                "Skriv {usage}. {}",
                "Type {usage}. {}",
                verb.help(lang)
            );
        }
        TeacherRefusal::ConfirmationNeeded(loss) => {
            // The desk shows the first line by itself, over buttons of its own.
            let warning = warning(loss, page.lang());
            say!(
                page,
                "{warning} Det går inte att ångra.",
                "{warning} It cannot be undone."
            );
            say!(
                page,
                "Är du säker? Svara ja eller nej.",
                "Are you sure? Answer yes or no."
            );
        }
        TeacherRefusal::NotYourself => say!(
            page,
            "Det är ju du själv. Välj någon annan.",
            "That is you. Choose someone else."
        ),
        TeacherRefusal::NoSuchDestination {
            suggestion: Some(room),
        } => {
            say!(
                page,
                "Inget rum eller lag heter så. Menade du {room}?",
                "No room or team has that name. Did you mean {room}?"
            );
        }
        TeacherRefusal::NoSuchDestination { suggestion: None } => say!(
            page,
            "Inget rum i spelarens hus heter så, och inget lag. Skriv lag för att se lagen.",
            "No room in that player's house has that name, and no team. Type team to see the teams."
        ),
        TeacherRefusal::NothingToRecall => say!(
            page,
            "Huset har ingen lös sak som heter så. För ett lags hus skriver du återkalla SAK LAG.",
            "The house has no loose thing of that name. For a team's house, type recall THING TEAM."
        ),
        TeacherRefusal::NoPupils => say!(
            page,
            "Inga elever är inloggade. Dela in dem när de har kommit.",
            "No pupils are logged in. Divide them when they have come."
        ),
    }
}

/// "2 världar i verkstaden (skolan och grottan)".
fn worlds(drafts: &[Name], lang: Lang) -> String {
    let count = lang.count(drafts.len(), ["värld", "världar"], ["world", "worlds"]);
    let names = lang.and(drafts);
    tr!(
        lang,
        "{count} i verkstaden ({names})",
        "{count} in the workshop ({names})"
    )
}

fn warning(loss: &Loss, lang: Lang) -> String {
    match loss {
        Loss::Progress(HouseKey { team: None, .. }) => tr!(
            lang,
            "Det gemensamma huset börjar om från början.",
            "The shared house starts anew."
        ),
        Loss::Progress(HouseKey {
            team: Some(team),
            world,
        }) => tr!(
            lang,
            "Huset för lag {team} ({world}) börjar om från början.",
            "The house of team {team} ({world}) starts anew."
        ),
        Loss::AllProgress => tr!(
            lang,
            "Alla hus börjar om från början.",
            "Every house starts anew."
        ),
        Loss::Player { name, drafts } if drafts.is_empty() => tr!(
            lang,
            "{name} raderas, med lösenord och poäng.",
            "{name} is deleted, with password and scores."
        ),
        Loss::Player { name, drafts } => tr!(
            lang,
            "{name} raderas, med lösenord, poäng och {}. Då försvinner också alla versioner, det som är inlämnat och husen i det som är publicerat. huset export sparar filerna.",
            "{name} is deleted, with password, scores and {}. All versions go too, with what is handed in and the houses in what is published. huset export saves the files.",
            worlds(drafts, lang)
        ),
        Loss::Team(HouseKey { team, world }) => tr!(
            lang,
            "{} ({world}) raderas, med sitt hus.",
            "{} ({world}) is deleted, with its house.",
            house_title(team.as_deref(), lang)
        ),
        Loss::AllTeams(count) => tr!(
            lang,
            "Alla lag ({count}) raderas, med sina hus. Namn, poäng och listan över vunna hus finns kvar.",
            "Every team ({count}) is deleted, with its house. Names, scores and the list of won houses stay."
        ),
    }
}

//! Teams, and the worlds they can choose.

use super::{Page, Style, say, wins};
use crate::engine::{TeamEvent, TeamListing, TeamRefusal, WorldListing};
use crate::text::{Lang, Name, tr};

pub(super) fn event(page: &mut Page, event: &TeamEvent) {
    let (viewer, lang) = (page.viewer, page.lang());
    match event {
        TeamEvent::JoinedTeam {
            team,
            world,
            founded: true,
        } => say!(
            page,
            "Du startar lag {team}, med ett eget hus i världen {world}. Andra går med genom att skriva lag {team}.",
            "You start team {team}, with its own house in the world {world}. Others join by typing team {team}."
        ),
        TeamEvent::JoinedTeam {
            team,
            world,
            founded: false,
        } => say!(
            page,
            "Du är nu med i lag {team}, som har ett eget hus i världen {world}.",
            "You are now in team {team}, which has its own house in the world {world}."
        ),
        TeamEvent::LeftTeam => say!(
            page,
            "Du är tillbaka i det gemensamma huset.",
            "You are back in the shared house."
        ),
        TeamEvent::Teams { own, teams } => {
            match own {
                Some(team) => say!(page, "Du är med i lag {team}.", "You are in team {team}."),
                None => say!(page, "Du är inte med i något lag.", "You are in no team."),
            }
            if !teams.is_empty() {
                let teams = lang.and(teams.iter().map(|team| listing(team, lang)));
                say!(
                    page,
                    "Lag, med antal inloggade: {teams}",
                    "Teams, with how many are logged in: {teams}"
                );
            }
            say!(
                page,
                "Skriv lag NAMN för att starta ett lag eller gå med i ett.",
                "Type team NAME to start a team or join one."
            );
        }
        TeamEvent::Wins(rankings) => wins::rankings(page, rankings),
        TeamEvent::WorldWithdrawn(world) => say!(
            page,
            "Världen {world} är inte längre öppen, så du hör nu till det gemensamma huset. Om den öppnas igen finns ert eget kvar.",
            "The world {world} is no longer open, so you now belong to the shared house. If it opens again, your own is still there."
        ),
        TeamEvent::Worlds { own, worlds, alone } => {
            page.line(viewer.paint(Style::HEADING, lang.pick("Världar", "Worlds")));
            for WorldListing {
                name: world, rooms, ..
            } in worlds
            {
                let here = if world == own {
                    lang.pick(", här är du", ", you are here")
                } else {
                    ""
                };
                let size = tr!(lang, "{rooms} rum", "rooms: {rooms}");
                page.item(format_args!(
                    "{} ({size}{here})",
                    viewer.paint(Style::COMMAND, world)
                ));
            }
            if *alone {
                say!(
                    page,
                    "Starta en annan med huset play VÄRLD.",
                    "Start another with huset play WORLD."
                );
            } else {
                say!(
                    page,
                    "Skriv lag NAMN VÄRLD för att spela en av dem med ett lag.",
                    "Type team NAME WORLD to play one of them with a team."
                );
            }
        }
    }
}

fn listing(team: &TeamListing, lang: Lang) -> String {
    let (name, count) = (&team.name, team.connected);
    match &team.world {
        Some(world) => tr!(
            lang,
            "{name} i {world} ({count})",
            "{name} in {world} ({count})"
        ),
        None => format!("{name} ({count})"),
    }
}

pub(super) fn refusal(page: &mut Page, refusal: &TeamRefusal) {
    match refusal {
        TeamRefusal::BadTeamName => say!(
            page,
            "Ett lagnamn är ett ord med högst {} bokstäver, siffror, _ eller -, och inte huset eller alla.",
            "A team's name is one word of at most {} letters, digits, _ or -, and not house or all.",
            Name::MAX_LETTERS
        ),
        TeamRefusal::NoSuchWorld { worlds } if worlds.more > 0 => say!(
            page,
            "Det sista ordet ska vara en värld, som {}. Skriv världar för att se alla. Namn på lag och världar kan inte ha mellanslag.",
            "The last word must be a world, such as {}. Type worlds to see them all. Names of teams and worlds cannot have spaces.",
            page.lang().or(&worlds.first)
        ),
        TeamRefusal::NoSuchWorld { worlds } => say!(
            page,
            "Det sista ordet ska vara en värld: {}. Namn på lag och världar kan inte ha mellanslag.",
            "The last word must be a world: {}. Names of teams and worlds cannot have spaces.",
            page.lang().or(&worlds.first)
        ),
        TeamRefusal::NoSuchTeam => say!(
            page,
            "Det finns inget sådant lag. Skriv lag för att se vilka som finns.",
            "There is no such team. Type team to see which there are."
        ),
        TeamRefusal::TeamHasOtherWorld { team, world } => say!(
            page,
            "Lag {team} spelar redan i världen {world}. Gå med genom att skriva lag {team}, eller välj ett annat namn.",
            "Team {team} already plays the world {world}. Join it by typing team {team}, or choose another name."
        ),
        TeamRefusal::AlreadyInTeam(team) => say!(
            page,
            "Du är redan med i lag {team}. Skriv huset för att se ert hus.",
            "You are in team {team} already. Type house to see your house."
        ),
        TeamRefusal::NotInTeam => say!(
            page,
            "Du är inte med i något lag. Skriv lag NAMN för att gå med i ett.",
            "You are in no team. Type team NAME to join one."
        ),
        TeamRefusal::TooManyTeams => say!(
            page,
            "Servern har inte plats för fler lag. Skriv lag för att se dem som finns, eller be läraren om ett.",
            "The server has no room for more teams. Type team to see those there are, or ask the teacher for one."
        ),
    }
}

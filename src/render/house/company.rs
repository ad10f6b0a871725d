//! Steps that take several players.

use std::time::Duration;

use super::hints::command_line;
use super::room::prose;
use crate::house::{Company, Instruction, Post};
use crate::render::{Page, Style, say, span};
use crate::text::{Lang, Name, Noun, tr};

pub(super) fn needed(
    page: &mut Page,
    company: &Company,
    wait: Option<Duration>,
    is_answered: bool,
) {
    let lang = page.lang();
    let lead = match is_answered {
        true => lang.pick(
            "Svaret är rätt, men det räcker inte",
            "The answer is right, but that is not enough",
        ),
        false => lang.pick(
            "Det här går inte utan hjälp",
            "This cannot be done without help",
        ),
    };
    if let Some(wait) = wait {
        page.line(format_args!("{lead}: {}.", places(company, lang)));
        let wait = span::to_wait(wait, lang);
        say!(
            page,
            "De andra är kallade. Försök igen när de är på plats. Har de inte kommit om {wait} kan du göra det utan dem.",
            "The others have been called. Try again when they are in place. If they have not come in {wait}, you can do it without them."
        );
    }
    match company.unvisited.as_ref().map(|room| room.location(lang)) {
        Some(there) if wait.is_some() => say!(
            page,
            "Dessutom måste någon ha varit {there}.",
            "Someone must also have been {there}."
        ),
        Some(there) => say!(
            page,
            "{lead}: någon måste stå {there}. Finns det ingen att skicka, så räcker det att du har varit där.",
            "{lead}: someone must stand {there}. If there is no one to send, it is enough that you have been there."
        ),
        None => {}
    }
}

pub(super) fn called(
    page: &mut Page,
    name: &Name,
    company: &Company,
    post: &Post,
    earlier: Option<&Name>,
) {
    let (viewer, lang) = (page.viewer, page.lang());
    let places = places(company, lang);
    let call = tr!(
        lang,
        "{name} behöver hjälp: {places}.",
        "{name} needs help: {places}."
    );
    page.news(Style::Yellow, call);
    let way_to = |room: &Noun| {
        let line = command_line(&Instruction::GoTo(room.name().into()), lang);
        viewer.paint(Style::COMMAND, line)
    };
    match post {
        Post::WhereYouStand => say!(
            page,
            "Du står redan rätt. Stanna kvar!",
            "You are in place already. Stay there!"
        ),
        Post::Visited(room) => {
            let (there, line) = (room.location(lang), way_to(room));
            say!(
                page,
                "Du behövs {there}. Kom dit med: {line}",
                "You are needed {there}. Get there with: {line}"
            );
        }
        Post::Reserve(room) => {
            let line = way_to(room);
            return say!(
                page,
                "Andra står närmare, men du kan komma med: {line}",
                "Others are nearer, but you can come with: {line}"
            );
        }
        Post::Unvisited(room) => say!(
            page,
            "Du behövs {}. Där har ingen varit än, så du får leta dig dit.",
            "You are needed {}. No one has been there yet, so you must find the way.",
            room.location(lang)
        ),
    }
    if let Some(first) = earlier {
        say!(
            page,
            "{first} kallade först, så hjälp till där innan du kommer.",
            "{first} called first, so help there before you come."
        );
    }
}

/// "ni behöver vara 2 på Bron, och någon måste stå i Köket".
fn places(company: &Company, lang: Lang) -> String {
    let (count, here) = (company.players, company.room.location(lang));
    let together = (count > 1).then(|| {
        tr!(
            lang,
            "ni behöver vara {count} {here}",
            "it takes {count} of you {here}"
        )
    });
    let posts = company.posts.iter().map(|(room, is_filled)| {
        let filled = if *is_filled {
            lang.pick(" (där står någon)", " (someone does)")
        } else {
            ""
        };
        format!("{}{filled}", room.location(lang))
    });
    let all = count + company.posts.len();
    let apart = (!company.posts.is_empty()).then(|| {
        let posts = lang.and(posts);
        tr!(
            lang,
            "någon måste samtidigt stå {posts}, så det behövs {all} spelare",
            "someone must stand {posts} meanwhile, so it takes {all} players"
        )
    });
    Vec::from_iter(together.into_iter().chain(apart)).join(lang.pick(", och ", ", and "))
}

pub(super) fn helped(page: &mut Page, name: &Name, elsewhere: Option<&Noun>, text: Option<&str>) {
    match elsewhere.map(|room| room.location(page.lang())) {
        Some(there) => say!(
            page,
            "Tack vare att du står här lyckas {name} {there}.",
            "Thanks to your standing here, {name} succeeds {there}."
        ),
        None => say!(page, "Du hjälper {name}.", "You help {name}."),
    }
    prose(page, text.unwrap_or_default());
}

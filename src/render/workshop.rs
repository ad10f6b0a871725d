//! Why the workshop turns a request down.

use super::{Page, Viewer, say, write_refusal};
use crate::engine::workshop::{
    MAX_DRAFT_BYTES, MAX_DRAFTS_A_NAME, MAX_KEPT_VERSIONS, MAX_PUBLISHED, MAX_PUBLISHED_BYTES,
    MAX_TOTAL_BYTES,
};
use crate::engine::{LoginRefusal, Refusal, WorkshopRefusal};
use crate::text::{Lang, Name, NotText, capitalised};

pub(crate) fn workshop_refusal(refusal: &WorkshopRefusal, lang: Lang) -> String {
    let mut page = Page::new(Viewer {
        is_page: true,
        ..Viewer::plain(lang)
    });
    write(&mut page, refusal);
    page.finish()
}

fn write(page: &mut Page, refusal: &WorkshopRefusal) {
    let lang = page.lang();
    match refusal {
        WorkshopRefusal::Game(Refusal::Login(LoginRefusal::NameInUse { name, .. })) => say!(
            page,
            "Någon spelar som {name} just nu. Är det du, så tryck på Verkstad på spelets sida, eller skriv byt_lösenord i spelet och logga in här igen.",
            "Someone is playing as {name} just now. If it is you, press Workshop on the game's page, or type password in the game and log in here again."
        ),
        WorkshopRefusal::Game(refusal) => write_refusal(page, refusal),
        WorkshopRefusal::BadRequest => say!(
            page,
            "Servern förstod inte vad sidan bad om. Ladda om sidan.",
            "The server did not understand what the page asked for. Reload the page."
        ),
        WorkshopRefusal::UnknownKey => say!(
            page,
            "Du är inte längre inloggad i verkstaden. Logga in igen.",
            "You are no longer logged in to the workshop. Log in again."
        ),
        WorkshopRefusal::WorkshopClosed => say!(
            page,
            "Läraren har stängt verkstaden. Det du har skrivit finns kvar.",
            "The teacher has closed the workshop. What you have written is kept."
        ),
        WorkshopRefusal::NeedsPassword => say!(
            page,
            "Välj ett lösenord först, så att ingen annan kan ändra dina världar.",
            "Choose a password first, so that no one else can change your worlds."
        ),
        WorkshopRefusal::HasPassword => say!(
            page,
            "Namnet har redan ett lösenord. Du byter det i spelet, med byt_lösenord.",
            "The name has a password already. You change it in the game, with password."
        ),
        WorkshopRefusal::NoSuchDraft => say!(
            page,
            "Du har ingen sådan värld. Den kan ha raderats i en annan flik.",
            "You have no such world. It may have been deleted in another tab."
        ),
        WorkshopRefusal::NoSuchCopy => say!(
            page,
            "Den versionen finns inte längre. Välj en annan.",
            "That version no longer exists. Choose another."
        ),
        WorkshopRefusal::BadDraftName => say!(
            page,
            "En världs namn börjar med en bokstav och har {} till {} bokstäver, siffror, _ eller -.",
            "A world's name begins with a letter and has {} to {} letters, digits, _ or -.",
            Name::MIN_LETTERS,
            Name::MAX_LETTERS
        ),
        WorkshopRefusal::DraftNameTaken(name) => say!(
            page,
            "Du har redan en värld som heter {name}. Välj ett annat namn.",
            "You have a world called {name} already. Choose another name."
        ),
        WorkshopRefusal::DraftTooLarge => say!(
            page,
            "En värld får vara högst {} KiB, och den här är större. Korta den, eller dela den i två.",
            "A world may be at most {} KiB, and this one is larger. Shorten it, or split it in two.",
            MAX_DRAFT_BYTES >> 10
        ),
        WorkshopRefusal::TooManyDrafts => say!(
            page,
            "Du har redan {MAX_DRAFTS_A_NAME} världar, och fler går inte. Ladda ner en och radera den.",
            "You have {MAX_DRAFTS_A_NAME} worlds already, which is the most. Download one and delete it."
        ),
        WorkshopRefusal::TooManyVersions => say!(
            page,
            "Du kan behålla högst {MAX_KEPT_VERSIONS} versioner av en värld. Släpp en av dem först.",
            "You can keep at most {MAX_KEPT_VERSIONS} versions of a world. Release one of them first."
        ),
        WorkshopRefusal::WorkshopFull => say!(
            page,
            "Verkstaden rymmer {} MiB för hela klassen, och har inte plats för mer av ditt. Ladda ner texten, och radera en värld eller säg till läraren.",
            "The workshop holds {} MiB for the whole class, and has no room for more of yours. Download the text, and delete a world or tell the teacher.",
            MAX_TOTAL_BYTES >> 20
        ),
        WorkshopRefusal::TooManyPublished => say!(
            page,
            "Högst {MAX_PUBLISHED} världar på sammanlagt {} MiB kan vara publicerade. Avpublicera en, eller säg till läraren.",
            "At most {MAX_PUBLISHED} worlds of {} MiB in all can be published. Unpublish one, or tell the teacher.",
            MAX_PUBLISHED_BYTES >> 20
        ),
        WorkshopRefusal::DraftIsPublished => say!(
            page,
            "Världen är publicerad under sitt namn. Avpublicera den innan du byter namn.",
            "The world is published under its name. Unpublish it before you rename it."
        ),
        WorkshopRefusal::DraftIsHandedIn => say!(
            page,
            "Världen är inlämnad. Ta tillbaka inlämningen innan du raderar den.",
            "The world is handed in. Take it back before you delete it."
        ),
        WorkshopRefusal::DraftHasErrors => say!(
            page,
            "Världen går inte att spela förrän felen är rättade.",
            "The world cannot be played until its errors are mended."
        ),
        WorkshopRefusal::MayNotPublish => say!(
            page,
            "Du kan inte publicera medan läraren har tystat dig. Du kan skriva, prova och lämna in.",
            "You cannot publish while the teacher has muted you. You can write, try and hand in."
        ),
        WorkshopRefusal::NotText(kind) => page.line(format_args!(
            "{}; {}.",
            capitalised(&kind.cause(lang)),
            NotText::remedy(lang)
        )),
        WorkshopRefusal::Garbled(doubt) => {
            page.line(format_args!("{}.", capitalised(&doubt.message(lang))));
        }
        WorkshopRefusal::TrialEnded => say!(
            page,
            "Provspelet är slut. Starta ett nytt.",
            "The trial has ended. Start another."
        ),
        WorkshopRefusal::ServerStopping => say!(
            page,
            "Servern stänger. Försök igen när den är igång.",
            "The server is stopping. Try again when it is running."
        ),
    }
}

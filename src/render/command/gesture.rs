//! Replies to the verbs that players try, and that do nothing unless a world says so.

use crate::command::Gesture;
use crate::render::{Page, Style, say};

/// `suggestion` is something to type instead.
pub(super) fn reply(page: &mut Page, gesture: Gesture, suggestion: Option<&str>) {
    let (swedish, english) = match gesture {
        Gesture::Other | Gesture::Undo | Gesture::Turn | Gesture::Show | Gesture::Leave => {
            ("Ingenting händer.", "Nothing happens.")
        }
        Gesture::Fight => ("Våld löser ingenting här.", "Violence solves nothing here."),
        Gesture::Act => (
            "Det känns bra, men ingenting händer.",
            "It feels good, but nothing happens.",
        ),
        Gesture::Wait => (
            "Du väntar en stund. Ingenting händer.",
            "You wait a while. Nothing happens.",
        ),
        Gesture::Rest => (
            "Du vilar en stund, och reser dig igen.",
            "You rest a while, and get up again.",
        ),
        Gesture::Stand => ("Du står redan upp.", "You are on your feet already."),
        Gesture::Assist => (
            "Du hjälper till bara genom att stå i rätt rum. När alla är på plats skriver en av er kommandot.",
            "You help just by standing in the right room. When all are in place, one of you types the command.",
        ),
        Gesture::Smell => (
            "Du känner ingen särskild lukt.",
            "You smell nothing special.",
        ),
        Gesture::Listen => ("Du hör inget särskilt.", "You hear nothing special."),
        Gesture::Trade => (
            "Här köps och säljs ingenting.",
            "Nothing is bought or sold here.",
        ),
        Gesture::Blow => (
            "Du blåser, men ingenting händer.",
            "You blow, but nothing happens.",
        ),
        Gesture::Tie => ("Här behöver inget knytas.", "Nothing here needs tying."),
        Gesture::Talk => ("Du får inget svar.", "There is no answer."),
        Gesture::SmallTalk => (
            "De andra hör dig bara om du skriver säg först.",
            "The others hear you only if you type say first.",
        ),
        Gesture::Sorry => ("Ingen fara.", "No harm done."),
        Gesture::Empty => (
            "Där finns inget att tömma ut.",
            "There is nothing there to empty out.",
        ),
    };
    let reply = page.lang().pick(swedish, english);
    match suggestion.map(|verb| page.viewer.paint(Style::COMMAND, verb)) {
        Some(verb) => say!(page, "{reply} Prova: {verb}", "{reply} Try: {verb}"),
        None => page.line(reply),
    }
}

//! Why a login did not go through. The question that follows is the wire's.

use super::{Page, say, span};
use crate::engine::LoginRefusal;

pub(super) fn refusal(page: &mut Page, refusal: &LoginRefusal) {
    match refusal {
        LoginRefusal::NameInUse { name, wait: None } => say!(
            page,
            "Namnet {name} är upptaget, och spelet är pausat. Om det är du som har tappat kontakten: vänta tills pausen är slut, eller be läraren att kasta ut namnet.",
            "The name {name} is in use, and the game is paused. If it is you who lost the connection, wait until the pause is over, or ask the teacher to throw the name out."
        ),
        LoginRefusal::NameInUse {
            name,
            wait: Some(wait),
        } => say!(
            page,
            "Namnet {name} är upptaget. Välj ett annat, eller vänta {} om det är du som har tappat kontakten.",
            "The name {name} is in use. Choose another, or wait {} if it is you who lost the connection.",
            span::seconds(*wait, page.lang())
        ),
        LoginRefusal::NameTooSimilar { to } => say!(
            page,
            "Det namnet är för likt {to}, som redan finns. Välj ett annat.",
            "That name looks too much like {to}, which exists already. Choose another."
        ),
        LoginRefusal::AdmissionClosed => say!(
            page,
            "Läraren har stängt insläppet. Be läraren att öppna det.",
            "The teacher has closed admission. Ask the teacher to open it."
        ),
        LoginRefusal::TooManyNames => say!(
            page,
            "Servern har inte plats för fler namn. Använd ett du har haft, eller be läraren att radera några.",
            "The server has no room for more names. Use one you have had, or ask the teacher to delete some."
        ),
        LoginRefusal::ClassCodeNeeded => say!(
            page,
            "Du behöver klassens kod, som du får av läraren.",
            "You need the class code, which the teacher gives you."
        ),
        LoginRefusal::WrongClassCode => say!(
            page,
            "Fel klasskod. Försök igen, eller fråga läraren.",
            "Wrong class code. Try again, or ask the teacher."
        ),
        LoginRefusal::PasswordNeeded(name) => say!(
            page,
            "Namnet {name} har ett lösenord. Svara med en tom rad om du vill välja ett annat namn.",
            "The name {name} has a password. Answer with an empty line to choose another name."
        ),
        LoginRefusal::WrongPassword => say!(
            page,
            "Fel lösenord. Har du glömt det kan läraren ta bort det.",
            "Wrong password. If you have forgotten it, the teacher can remove it."
        ),
        LoginRefusal::LoginNotSaved => say!(
            page,
            "Servern kan inte spara just nu, så du kom inte in. Säg till läraren.",
            "The server cannot save just now, so you were not let in. Tell the teacher."
        ),
    }
}

//! The preposition that says where someone is: "i Köket", but "på Vinden".

use super::compound;
use super::declension::Form;
use super::phrase::LINKS;
use crate::text::{Lang, fold};

/// The places that one is "på". A compound follows its last part: "på Skolgården".
const SWEDISH_ON: &[&str] = &[
    "altan",
    "avdelning",
    "balkong",
    "berg",
    "bro",
    "brygga",
    "dass",
    "däck",
    "expedition",
    "fält",
    "gata",
    "golv",
    "gård",
    "hed",
    "kaj",
    "kontor",
    "kulle",
    "loft",
    "marknad",
    "myr",
    "parkering",
    "perrong",
    "plan",
    "plats",
    "savann",
    "scen",
    "stig",
    "strand",
    "tak",
    "terrass",
    "toa",
    "toalett",
    "topp",
    "torg",
    "veranda",
    "vind",
    "våning",
    "väg",
    "äng",
    "ö",
];
const ENGLISH_ON: &[&str] = &[
    "balcony", "beach", "bridge", "deck", "floor", "hill", "island", "landing", "lawn", "path",
    "platform", "porch", "road", "roof", "stage", "stairs", "street", "terrace", "veranda",
];

/// `name` is a room's name in a world written in `world`, and `reader` is the sentence's language.
pub(super) fn preposition(name: &str, world: Lang, reader: Lang) -> &'static str {
    let name = fold(name);
    // `rum_på_taket` is a room, and no roof.
    let words = name
        .split(['_', ' '])
        .take_while(|word| !LINKS.contains(word));
    // `våning_2` is a floor.
    let noun = words
        .map(|word| word.trim_end_matches(|c: char| c.is_ascii_digit()))
        .filter(|word| !word.is_empty())
        .last();
    let is_on = noun.is_some_and(|noun| match (world, reader) {
        (Lang::Sv, Lang::Sv) => compound::last_part(noun)
            .is_some_and(|last| SWEDISH_ON.contains(&last.noun.get(Form::Singular))),
        (Lang::En, Lang::En) => ENGLISH_ON.contains(&noun),
        // A name in a foreign language is only a label to the reader.
        _ => false,
    });
    if is_on {
        reader.pick("på", "on")
    } else {
        reader.pick("i", "in")
    }
}

//! The words that a client may offer to complete.

use super::start::{Start, is_opener};
use super::words::{Word, tokenise};
use super::{GeneralVerb, Scope, Situation, Verb};
use crate::base::PlayerId;
use crate::house::House;
use crate::text::Lang;
use crate::world::World;

/// Of things, and of people. A crowded room must not make every reply long.
const MOST_OF_A_KIND: usize = 100;

/// The verbs that apply, and those of the world that the player is in.
pub(crate) fn verbs_in_scope(scope: Scope, lang: Lang, world: Option<&World>) -> Vec<String> {
    let own = world.into_iter().flat_map(|it| it.own_verbs.all());
    let own = own.take(MOST_OF_A_KIND).map(|verb| verb.to_string());
    scope
        .verbs()
        .map(|verb| verb.name(lang).to_owned())
        .chain(own)
        .collect()
}

/// It gives nothing away that `visa` does not.
pub(crate) fn names_in_sight(house: &House, who: PlayerId) -> Vec<String> {
    let (world, Some(room)) = (house.world(), house.room_of(who)) else {
        return Vec::new();
    };
    let doors = world[room].exits.iter().take(MOST_OF_A_KIND);
    let things = house.in_sight(who).into_iter().take(MOST_OF_A_KIND);
    let others = house.people_in(room).filter(|&other| other != who);
    let others = others
        .take(MOST_OF_A_KIND)
        .filter_map(|it| house.name_of(it));
    doors
        .map(|exit| exit.direction.to_string())
        .chain(things.map(|thing| world[thing].noun.name().to_owned()))
        .chain(others.map(|name| name.to_string()))
        .collect()
}

/// Whether the next word after `typed` is likely to be a verb: at the start, after "jag vill", and
/// after `hjälp`.
pub(crate) fn wants_a_verb(typed: &str) -> bool {
    let words: Vec<Word> = tokenise(typed).collect();
    let start = Start::literally(&words, &Situation::default());
    let verb = start.verbs.first().and_then(|found| found.table_verb());
    words.iter().all(is_opener) || verb == Some(Verb::General(GeneralVerb::Help))
}

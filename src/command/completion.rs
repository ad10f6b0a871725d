//! The words that a client may offer to complete.

use std::collections::BTreeSet;

use super::start::{Start, is_opener};
use super::words::{Word, tokenise};
use super::{GeneralVerb, Scope, Situation, Venue, Verb};
use crate::base::PlayerId;
use crate::house::House;
use crate::text::Lang;

/// Of things, and of people. A crowded room must not make every reply long.
const MOST_OF_A_KIND: usize = 100;

/// The verbs that apply, then what the player can see. It gives nothing away that `visa` does not.
pub(crate) fn completions(scope: Scope, lang: Lang, at: Option<(&House, PlayerId)>) -> Vec<String> {
    let mut words: Vec<&str> = scope.verbs().map(|verb| verb.name(lang)).collect();
    if let Some((house, who)) = at.filter(|_| scope.place == Venue::House)
        && let Some(room) = house.room_of(who)
    {
        let world = house.world();
        words.extend(
            world
                .own_verbs
                .all()
                .iter()
                .take(MOST_OF_A_KIND)
                .map(|verb| &**verb),
        );
        words.extend(
            world[room]
                .exits
                .iter()
                .take(MOST_OF_A_KIND)
                .map(|exit| &*exit.direction),
        );
        let things = house.in_sight(who).into_iter().take(MOST_OF_A_KIND);
        words.extend(things.map(|thing| world[thing].noun.name()));
        let others = house
            .people_in(room)
            .filter(|&other| other != who)
            .take(MOST_OF_A_KIND);
        words.extend(others.filter_map(|other| Some(house.name_of(other)?.as_str())));
    }
    let mut seen = BTreeSet::new();
    words.retain(|&word| seen.insert(word));
    words.into_iter().map(str::to_owned).collect()
}

/// Whether the next word after `typed` is likely to be a verb: at the start, after "jag vill", and
/// after `hjälp`.
pub(crate) fn wants_a_verb(typed: &str) -> bool {
    let words: Vec<Word> = tokenise(typed).collect();
    let start = Start::literally(&words, &Situation::default());
    let verb = start.verbs.first().and_then(|found| found.table_verb());
    words.iter().all(is_opener) || verb == Some(Verb::General(GeneralVerb::Help))
}

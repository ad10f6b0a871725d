//! The words that a client may offer to complete.

use std::collections::BTreeSet;

use super::start::{Start, is_opener};
use super::words::{Word, tokenise};
use super::{GeneralVerb, HouseVerb, Scope, Situation, Verb, WordKind};
use crate::base::PlayerId;
use crate::games::Game;
use crate::house::House;
use crate::text::{Lang, clean, fits, fold};
use crate::world::World;

/// Of things, and of people. A crowded room must not make every reply long.
const MAX_OF_A_KIND: usize = 100;

/// What Tab may complete to, where a player is.
#[derive(Debug, Default)]
pub(crate) struct Completions {
    pub(crate) verbs: Vec<String>,
    /// What is in sight.
    pub(crate) names: Vec<String>,
    /// Visited rooms and games, which are offered where no name fits. After `gå till`, the rooms
    /// go first.
    pub(crate) places: Vec<String>,
}

impl Completions {
    /// Where the last word of `typed` starts, and what it could become.
    pub(crate) fn of(&self, typed: &str) -> (usize, Vec<String>) {
        let start = typed.rfind(' ').map_or(0, |space| space + 1);
        let (before, begun) = typed.split_at(start);
        let begun = fold(begun);
        let length = begun.chars().count();
        let continues =
            |word: &&String| fits(&begun, &fold(word).chars().take(length).collect::<String>());
        let before = Vec::from_iter(tokenise(&clean(before)));
        let verb = table_verb(&before);
        // At the start, after "jag vill", and after `hjälp`.
        let wants_a_verb =
            before.iter().all(is_opener) || verb == Some(Verb::General(GeneralVerb::Help));
        let wants_a_room = verb == Some(Verb::House(HouseVerb::Go))
            && before.last().is_some_and(|it| it.is(WordKind::To));
        let mut words = Vec::new();
        if wants_a_room {
            let rooms = self.places.iter().filter(|it| Game::named(it).is_none());
            words.extend(rooms.filter(continues));
        }
        if words.is_empty() {
            words.extend(self.names.iter().filter(continues));
        }
        if !wants_a_verb && words.is_empty() {
            words.extend(self.places.iter().filter(continues));
        }
        // A verb is better than nothing.
        if wants_a_verb || words.is_empty() {
            words.splice(..0, self.verbs.iter().filter(continues));
        }
        let mut seen = BTreeSet::new();
        words.retain(|&word| seen.insert(word));
        (start, words.into_iter().cloned().collect())
    }
}

/// The verbs that apply, and those of the world that the player is in.
pub(crate) fn verbs_in_scope(scope: Scope, lang: Lang, world: Option<&World>) -> Vec<String> {
    let own = world.into_iter().flat_map(|it| it.own_verbs.all());
    let own = own.take(MAX_OF_A_KIND).map(|verb| verb.to_string());
    scope
        .verbs()
        .map(|verb| verb.name(lang).to_owned())
        .chain(own)
        .collect()
}

/// What may follow `spela` and `gå till`.
pub(crate) fn places(house: Option<&House>, lang: Lang) -> Vec<String> {
    let games = Game::ALL.iter().map(|game| game.word(lang).to_owned());
    let rooms = house.into_iter().flat_map(|house| {
        let world = house.world();
        let visited = world.room_ids().filter(|&room| house.is_visited(room));
        visited
            .take(MAX_OF_A_KIND)
            .map(|room| world[room].noun.name().to_owned())
    });
    games.chain(rooms).collect()
}

/// It gives nothing away that `visa` does not.
pub(crate) fn names_in_sight(house: &House, who: PlayerId) -> Vec<String> {
    let (world, Some(room)) = (house.world(), house.room_of(who)) else {
        return Vec::new();
    };
    let doors = world[room].exits.iter().take(MAX_OF_A_KIND);
    let things = house.in_sight(who).into_iter().take(MAX_OF_A_KIND);
    let others = house.people_in(room).filter(|&other| other != who);
    let others = others
        .take(MAX_OF_A_KIND)
        .filter_map(|it| house.name_of(it));
    doors
        .map(|exit| exit.direction.to_string())
        .chain(things.map(|thing| world[thing].noun.name().to_owned()))
        .chain(others.map(|name| name.to_string()))
        .collect()
}

fn table_verb(words: &[Word]) -> Option<Verb> {
    let start = Start::literally(words, &Situation::default());
    start.verbs.first()?.table_verb()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_word_is_completed_in_any_case_and_without_dots() {
        let words = Completions {
            verbs: ["lås_upp", "läs", "lyft"].map(String::from).into(),
            names: ["låda", "Sovrum", "låda"].map(String::from).into(),
            places: ["Loft", "Salong"].map(String::from).into(),
        };
        let completing = |typed| words.of(typed);
        assert_eq!(completing("las"), (0, vec!["lås_upp".into(), "läs".into()]));
        assert_eq!(completing("gå sov"), (4, vec!["Sovrum".into()]));
        assert_eq!(completing("ta l"), (3, vec!["låda".into()]));
        assert_eq!(completing("gå till sa").1, ["Salong"]);
        assert_eq!(completing("hjälp l").1.len(), 4);
    }

    #[test]
    fn a_room_goes_before_a_thing_where_one_goes_to_it() {
        let words = Completions {
            verbs: Vec::new(),
            names: ["hål", "spegel"].map(String::from).into(),
            places: ["sokoban", "Hall"].map(String::from).into(),
        };
        for (typed, word) in [
            ("gå till Ha", "Hall"),
            ("go to ha", "Hall"),
            ("ta Ha", "hål"),
            ("gå till s", "spegel"),
        ] {
            assert_eq!(words.of(typed).1, [word], "{typed}");
        }
    }
}

//! What `hjälp` and `kommandon` answer.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::lexicon::{Form, Found, Meaning};
use super::situation::LineContext;
use super::start::Start;
use super::vocabulary::WordKind;
use super::words::{Word, texts};
use super::{HouseVerb, LobbyVerb, Scope, Unclear, Venue, Verb, slips};
use crate::games::Game;
use crate::games::tictactoe::Square;
use crate::world::World;

/// An answer to `hjälp` or `kommandon`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    /// The first page of help.
    Welcome(Scope),
    /// One command is explained.
    Verbs(Vec<Verb>),
    /// One of the world's own actions is explained.
    Own(Arc<str>),
    /// A game's moves are explained.
    Game(Game),
    /// Where to see how things are going.
    Progress,
    /// The list of what can be typed here.
    Commands {
        verbs: Vec<Verb>,
        own: Vec<Arc<str>>,
    },
}

/// Words that people ask about and that are not verbs, with the verb whose help answers them.
#[rustfmt::skip]
const TOPICS: &[(Verb, &[&str])] = &[
    (Verb::Lobby(LobbyVerb::Play), &["spel", "spelen", "games"]),
    (Verb::House(HouseVerb::Go), &["riktning", "riktningar", "kommer", "direction", "directions"]),
    (Verb::House(HouseVerb::Open), &["dörr", "dörren", "door"]),
    (Verb::House(HouseVerb::Unlock), &["nyckel", "nycklar", "nyckeln", "key"]),
];

/// Keeps the list of commands readable in a generated world.
const MAX_OWN_VERBS: usize = 200;
/// Of more than this, only each action's first verb is listed.
const MANY_OWN_VERBS: usize = 60;
/// A topic is told by its first words.
const LONGEST_TOPIC: usize = 8;

/// Answers `hjälp`, where `words` are what followed it.
pub(super) fn about(words: &[Word], context: LineContext<'_>) -> Result<Help, Unclear> {
    let scope = context.situation.scope;
    let topic = topic(words);
    let Some(first) = topic.first() else {
        return Ok(Help::Welcome(scope));
    };
    if let Some(help) = as_spelt(&topic, context) {
        return Ok(help);
    }
    // "Hjälp, jag vet inte vad jag ska göra" is a cry for help, and has no topic.
    if words.len() > 2 {
        return Ok(Help::Welcome(scope));
    }
    let start = Start::literally(&topic, context.situation);
    let slip = slips::of_verb(&start.words, context.situation, context.lang)
        .into_iter()
        .next();
    match slip
        .as_ref()
        .filter(|slip| slip.likely)
        .and_then(|slip| slip.found.table_verb())
    {
        Some(verb) => Ok(Help::Verbs(vec![verb])),
        None => Err(Unclear::UnknownVerb {
            typed: first.quoted_field(),
            suggestion: slip.map(|slip| slip.correction.meant),
        }),
    }
}

/// Whether there is help on the words as they are spelt.
pub(super) fn is_topic(words: &[Word], context: LineContext<'_>) -> bool {
    as_spelt(&topic(words), context).is_some()
}

fn topic(words: &[Word]) -> Vec<Word> {
    // "Hjälp igen" is about `igen`, though "hjälp mig" is about nothing.
    let leads_in = |word: &&Word| {
        word.is(WordKind::TopicLead)
            || word.is_any(&[WordKind::Filler, WordKind::Modal, WordKind::Subject])
    };
    match words {
        [only] if only.spells(&["igen", "again", "play"]) => words.to_vec(),
        _ => words
            .iter()
            .skip_while(leads_in)
            .take(LONGEST_TOPIC)
            .cloned()
            .collect(),
    }
}

fn as_spelt(topic: &[Word], context: LineContext<'_>) -> Option<Help> {
    let first = topic.first()?;
    let start = Start::literally(topic, context.situation);
    let verbs = verbs_named(&start);
    let likeliest = start
        .verbs
        .first()
        .filter(|found| found.table_verb().is_some());
    // A command that is spelt exactly beats a world's verb that is nearly spelt, or is shorter.
    let is_beaten = |own: &Found| {
        likeliest.is_some_and(|it| (it.verb.len(), it.exact) > (own.verb.len(), own.exact))
    };
    if let Some(Found {
        meaning: Meaning::Own(own),
        ..
    }) = start.own.as_ref().filter(|own| !is_beaten(own))
        && !is_reserved(own)
    {
        return Some(Help::Own(own.clone()));
    }
    if first.spells(&["läget", "progress"]) {
        return Some(Help::Progress);
    }
    if let Some(game) = game_named(topic, likeliest, context.situation.scope.place) {
        return Some(Help::Game(game));
    }
    if let Some(&(verb, _)) = TOPICS.iter().find(|(_, words)| first.spells(words)) {
        return Some(Help::Verbs(vec![verb]));
    }
    (!verbs.is_empty()).then_some(Help::Verbs(verbs))
}

/// The verb that the words name, or both if they may be either: `las`.
fn verbs_named(start: &Start) -> Vec<Verb> {
    let best = start.verbs.first().map(Found::rank);
    let equals = start
        .verbs
        .iter()
        .take_while(|found| Some(found.rank()) == best);
    let mut verbs: Vec<_> = equals.filter_map(Found::table_verb).collect();
    verbs.dedup();
    verbs
}

/// The game that the topic starts with the name of, or with a move of.
fn game_named(topic: &[Word], verb: Option<&Found>, place: Venue) -> Option<Game> {
    let first = topic.first()?;
    let named = (1..=3).find_map(|length| Game::named(&texts(topic.get(..length)?).concat()));
    // In the house `kasta` is asked about as a verb. But few think of `dra` as a way to walk.
    let is_verb = verb.is_some_and(|found| {
        let is_house = matches!(found.table_verb(), Some(Verb::House(_)));
        found.verb.len() > 1
            || !is_house && found.form == Form::Name
            || is_house && place == Venue::House && !first.spells(&["dra"])
    });
    let has_move = |game: &Game| match game {
        Game::TicTacToe => Square::parse(&first.text).is_some(),
        _ => game
            .row()
            .moves
            .iter()
            .flat_map(|row| row.all_words())
            .any(|word| first.spells(&[word]) || word == texts(topic).join("_")),
    };
    let mut games = place.game().into_iter().chain(Game::ALL.iter().copied());
    named.or_else(|| games.find(has_move).filter(|_| !is_verb))
}

/// Whether one of the world's verbs is named like one of the house's, which is explained already.
fn is_reserved(own: &str) -> bool {
    Verb::ALL
        .iter()
        .any(|verb| verb.is_reserved() && verb.is_named(own))
}

/// Answers `kommandon`.
pub(crate) fn commands(scope: Scope, world: Option<&World>) -> Help {
    let own = world.map(|it| it.own_verbs.all()).unwrap_or_default();
    let mut synonyms = BTreeSet::new();
    if let Some(world) = world.filter(|_| own.len() > MANY_OWN_VERBS) {
        let verbs = || {
            world
                .rule_ids()
                .filter_map(|id| world[id].verbs().split_first())
        };
        synonyms.extend(verbs().flat_map(|(_, others)| others));
        verbs().for_each(|(first, _)| _ = synonyms.remove(first));
    }
    Help::Commands {
        verbs: scope.verbs().collect(),
        own: own
            .iter()
            .filter(|verb| !is_reserved(verb) && !synonyms.contains(verb))
            .take(MAX_OWN_VERBS)
            .cloned()
            .collect(),
    }
}

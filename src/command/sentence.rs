//! The first step of reading a line in the house: from words to sentences, without the room.
//!
//! Words alone cannot tell whether "ge brevet till mormor" has a receiver or is about a
//! `brev_till_mormor`. So each command in a line gets a few readings, and the room picks one.

use std::sync::Arc;

use super::arguments::{is_idle, is_remark};
use super::bearing::is_bearing;
use super::lexicon::{Form, Found, Meaning};
use super::parse::Reader;
use super::phrase::{Phrase, splits};
use super::start::{Mood, Start, is_opener};
use super::verb::{Frame, Preposition, Takes};
use super::vocabulary::Kind;
use super::words::{MOST_WORDS, Word, fields, has, tokenise, trim};
use super::{Awaited, Command, Correction, Gesture, HouseVerb, Verb, slips};
use crate::text::Lang;

/// A verb's words are parted at no more prepositions than this, and a typo is read as no more verbs.
const MOST_READINGS: usize = 3;

/// A world's own verbs take a tool and a target, in either order.
const OWN_FRAME: Frame = Frame {
    object: Takes::Anything,
    prepositions: &[
        Preposition::With,
        Preposition::Into,
        Preposition::At,
        Preposition::To,
        Preposition::Unsaid,
    ],
};

/// A line that may be meant for the house.
#[derive(Clone, Debug)]
pub(crate) struct HouseLine {
    /// To be done in order: "öppna lådan och ta myntet" has two.
    pub(super) clauses: Vec<Arc<Clause>>,
    /// What the line is, unless its first clause turns out to be about something in the room.
    pub(super) otherwise: Option<Command>,
    pub(super) lang: Lang,
    /// Whether the last reply asked for a word.
    pub(super) may_be_answer: bool,
}

/// One command of a line.
#[derive(Clone, Debug, Default)]
pub(super) struct Clause {
    /// The likeliest first.
    pub(super) readings: Vec<Sentence>,
    /// Whether it starts with a verb of any kind, rightly spelt.
    pub(super) has_verb: bool,
    pub(super) mood: Mood,
    pub(super) negated: bool,
    /// The player has said yes to the doubts about it.
    pub(super) confirmed: bool,
    pub(super) too_long: bool,
}

/// One reading of a command: `lägg | brevet | i | brevlådan`.
#[derive(Clone, Debug)]
pub(super) struct Sentence {
    pub(super) verb: Doing,
    pub(super) object: Phrase,
    pub(super) preposition: Option<Preposition>,
    pub(super) second: Phrase,
    /// How the verb was written.
    pub(super) form: Form,
    pub(super) verb_words: Vec<Word>,
    /// Set if the verb was mistyped, with whether the slip is a likely one.
    pub(super) slip: Option<(Correction, bool)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Doing {
    House(HouseVerb),
    Own(Arc<str>, Rival),
    Gesture(Gesture),
    /// A direction by itself, or the answer to a question.
    Unsaid,
}

/// What else the word for a world's own verb may mean, which decides when the world's wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rival {
    None,
    /// An alias of one of the house's verbs.
    HouseAlias,
    /// The house's verb of the same name, under any of its aliases.
    HouseVerb,
    Talk,
    OtherCommand,
    /// Something with a better claim, unless the things that are named have a part in the action.
    Stronger,
}

impl HouseLine {
    pub(super) fn new(clauses: Vec<Arc<Clause>>, otherwise: Option<Command>, lang: Lang) -> Self {
        Self {
            clauses,
            otherwise,
            lang,
            may_be_answer: false,
        }
    }

    /// A verb with nothing after it.
    pub(super) fn bare(verb: HouseVerb, lang: Lang) -> Self {
        Self::of_readings(
            vec![Sentence::new(Doing::House(verb), Phrase::default())],
            lang,
        )
    }

    /// What a yes means after `börja_om`.
    pub(super) fn confirmed_restart(lang: Lang) -> Self {
        let yes = Phrase::read(&Vec::from_iter(tokenise("ja")), Takes::Text);
        Self::of_readings(
            vec![Sentence::new(Doing::House(HouseVerb::Restart), yes)],
            lang,
        )
    }

    /// The line as it would be with a mistyped verb put right.
    pub(super) fn meant_by(found: &Found, reader: Reader<'_>) -> Self {
        Self::of_readings(sentences(found), reader.lang)
    }

    fn of_readings(readings: Vec<Sentence>, lang: Lang) -> Self {
        let clause = Clause {
            readings,
            has_verb: true,
            ..Clause::default()
        };
        Self::new(vec![Arc::new(clause)], None, lang)
    }
}

impl From<HouseLine> for Command {
    fn from(line: HouseLine) -> Self {
        Self::House(Box::new(line))
    }
}

impl Sentence {
    pub(super) fn new(verb: Doing, object: Phrase) -> Self {
        Self {
            verb,
            object,
            preposition: None,
            second: Phrase::default(),
            form: Form::Name,
            verb_words: Vec::new(),
            slip: None,
        }
    }

    /// The object, or the name that stands in its place: "lys med lampan".
    pub(super) fn only_name(&self) -> &Phrase {
        if self.object.words.is_empty() {
            &self.second
        } else {
            &self.object
        }
    }
}

/// The commands of a line. `start` is the whole line's, and so the first command's if it is alone.
pub(super) fn clauses(words: &[Word], start: &Start, reader: Reader<'_>) -> Vec<Arc<Clause>> {
    if words.iter().filter(|word| !word.is_mark()).count() > MOST_WORDS
        || words.len() > 2 * MOST_WORDS
    {
        let verbs = start
            .longest()
            .chain(&start.own)
            .filter_map(|found| doing(&found.meaning));
        let readings = verbs
            .map(|(verb, _)| Sentence::new(verb, Phrase::default()))
            .collect();
        return vec![Arc::new(Clause {
            readings,
            has_verb: true,
            too_long: true,
            ..Clause::default()
        })];
    }
    let parts = if start.is_free_text() {
        vec![words]
    } else {
        commands_in(words, reader)
    };
    if parts.first().is_none_or(|first| first.len() == words.len()) {
        return vec![Arc::new(clause(start, reader))];
    }
    let starts: Vec<_> = parts
        .iter()
        .map(|part| Start::read(part, reader.situation))
        .collect();
    // The question mark at the end of "öppna lådan och ät kakan?" is about all of it.
    let mood = starts
        .iter()
        .map(|start| start.mood)
        .max()
        .unwrap_or_default();
    starts
        .iter()
        .map(|start| {
            Arc::new(Clause {
                mood,
                ..clause(start, reader)
            })
        })
        .collect()
}

/// Cuts a line wherever a comma or an "och" is followed by a verb or a direction.
fn commands_in<'a>(mut words: &'a [Word], reader: Reader<'_>) -> Vec<&'a [Word]> {
    let is_joint = |word: &Word| {
        word.is_pause()
            || !word.is_joined() && (word.is_any(&[Kind::And, Kind::Then]) || &*word.text == "o")
    };
    let (mut commands, mut at) = (Vec::new(), 1);
    while let Some((before, after)) = words.split_at_checked(at) {
        // The last `o` of "n, o" is a direction.
        let joints = after
            .iter()
            .take(after.len().saturating_sub(1))
            .take_while(|word| is_joint(word))
            .count();
        let (joints, next) = after.split_at(joints);
        let segment = next
            .get(1..)
            .and_then(|rest| rest.iter().position(is_joint));
        let segment = segment.and_then(|end| next.get(..=end)).unwrap_or(next);
        at += joints.len().max(1);
        if joints.is_empty()
            || before.iter().all(is_opener)
            || !starts_command(before, joints, segment, reader)
        {
            continue;
        }
        // The first verb of "gå och hämta lampan" is no command of its own.
        if !matches!(trim(before, is_opener), [verb] if verb.spells(&["gå", "går", "ta", "tar", "go"]))
        {
            commands.push(before);
        }
        (words, at) = (next, 1);
    }
    commands.push(words);
    commands
}

fn starts_command(before: &[Word], joints: &[Word], next: &[Word], reader: Reader<'_>) -> bool {
    let start = Start::literally(next, reader.situation);
    if next.iter().all(|word| word.is(Kind::Filler)) && !has(joints, Kind::Then) {
        return false;
    }
    if !start.has_verb() {
        // "Öppna N, V" is one command, while "ta boken, N" and "öppna N, sedan V" are two.
        let opens = Start::literally(before, reader.situation).verbs.iter().any(|found| {
            matches!(found.table_verb(), Some(Verb::House(verb)) if verb.frame().object == Takes::Opening)
        });
        let is_break = joints
            .iter()
            .any(|word| word.is(Kind::Then) || word.text.contains(['.', ';']));
        let is_way = |word: &Word| is_bearing(word) || word.is_padding();
        return (is_break || !opens)
            && start.words.iter().any(is_bearing)
            && start.words.iter().all(is_way);
    }
    // "Lägg nyckel och ring i asken" has a ring in it, and no call.
    let is_thing = match (next, &reader.situation.world) {
        ([word, rest @ ..], Some(world)) if rest.first().is_none_or(Word::is_preposition) => world
            .thing_ids()
            .any(|thing| world[thing].noun.is_called(&word.text)),
        _ => false,
    };
    !is_thing
        && start.verbs.iter().chain(&start.own).any(|found| {
            doing(&found.meaning).is_some() || matches!(found.table_verb(), Some(Verb::Chat(_)))
        })
}

fn clause(start: &Start, reader: Reader<'_>) -> Clause {
    let mut readings = Vec::new();
    let is_name = start
        .verbs
        .first()
        .is_some_and(|found| found.form == Form::Name);
    let may_be_answer = reader.situation.awaited == Some(Awaited::Word);
    // A door may be called like an alias, and `se` is a direction to one who reads English.
    if !start.has_verb()
        || start.words.len() == 1 && (may_be_answer || !is_name && start.own.is_none())
    {
        readings.push(Sentence::new(
            Doing::Unsaid,
            Phrase::read(&start.words, Takes::Anything),
        ));
    }
    let is_direction = matches!(&*start.words, [word] if is_bearing(word))
        && start
            .verbs
            .iter()
            .all(|found| found.lang != reader.lang && found.form != Form::Name);
    readings.extend(own_sentences(start, reader));
    if !is_direction {
        let outspelt = |found: &&Found| {
            start
                .own
                .as_ref()
                .is_some_and(|own| own.verb.len() > found.verb.len())
        };
        readings.extend(
            start
                .verbs
                .iter()
                .filter(|found| !outspelt(found))
                .flat_map(sentences),
        );
    }
    if !start.has_verb() && !start.is_negated() {
        let slips = slips::of_verb(&start.words, reader.situation, reader.lang);
        for slip in slips.iter().take(MOST_READINGS) {
            let mistyped = |sentence| Sentence {
                slip: Some((slip.correction.clone(), slip.likely)),
                ..sentence
            };
            readings.extend(sentences(&slip.found).into_iter().map(mistyped));
        }
    }
    Clause {
        readings,
        has_verb: start.has_verb(),
        mood: start.mood,
        negated: start.is_negated(),
        ..Clause::default()
    }
}

/// The readings with one of the world's own verbs: the one that was typed, its synonyms among the
/// gestures, and the one that is named like the house's verb.
fn own_sentences(start: &Start, reader: Reader<'_>) -> Vec<Sentence> {
    let Some(world) = reader
        .situation
        .world
        .as_ref()
        .filter(|world| !world.own_verbs().is_empty())
    else {
        return Vec::new();
    };
    let mut candidates = Vec::new();
    if let Some(
        found @ Found {
            meaning: Meaning::Own(verb),
            ..
        },
    ) = &start.own
    {
        candidates.extend(rival_of(verb, found, start).map(|rival| (verb.clone(), rival, found)));
    }
    for found in start.longest() {
        let (names, rival): (Vec<_>, _) = match found.meaning {
            Meaning::Verb(verb @ Verb::House(_)) => (
                [Lang::Sv, Lang::En].map(|lang| verb.name(lang)).into(),
                Rival::HouseVerb,
            ),
            Meaning::Gesture(row) if row.are_synonyms => (
                row.verbs(Lang::Sv).chain(row.verbs(Lang::En)).collect(),
                Rival::Stronger,
            ),
            _ => continue,
        };
        let own = names.iter().filter_map(|name| world.own_verb_named(name));
        candidates.extend(own.map(|verb| (verb.clone(), rival, found)));
    }
    let readings = candidates
        .into_iter()
        .flat_map(|(verb, rival, found)| framed(&Doing::Own(verb, rival), OWN_FRAME, found));
    readings.collect()
}

/// `None` where the world's verb has no claim: a command that is spelt exactly beats a near fit.
fn rival_of(verb: &str, own: &Found, start: &Start) -> Option<Rival> {
    let mut rivals = start
        .verbs
        .iter()
        .filter(|rival| rival.verb.len() >= own.verb.len());
    let Some((found, rival)) = rivals.find_map(|found| Some((found, found.table_verb()?))) else {
        return Some(Rival::None);
    };
    let is_reserved = rival.is_reserved() && rival.is_named(verb);
    let (is_nearer, is_longer) = (found.exact && !own.exact, found.verb.len() > own.verb.len());
    match rival {
        Verb::House(_) if is_reserved => None,
        Verb::House(_) if is_nearer || is_longer => Some(Rival::Stronger),
        Verb::House(_) => Some(Rival::HouseAlias),
        _ if is_nearer || is_longer && rival.is_secret() => None,
        _ if is_reserved || is_longer => Some(Rival::Stronger),
        Verb::Chat(_) => Some(Rival::Talk),
        _ => Some(Rival::OtherCommand),
    }
}

/// `None` for a verb that is not the house's.
fn doing(meaning: &Meaning) -> Option<(Doing, Frame)> {
    match meaning {
        Meaning::Verb(Verb::House(verb)) => Some((Doing::House(*verb), verb.frame())),
        Meaning::Gesture(row) => Some((Doing::Gesture(row.gesture), row.gesture.frame())),
        Meaning::Own(verb) => Some((Doing::Own(verb.clone(), Rival::None), OWN_FRAME)),
        Meaning::Verb(_) => None,
    }
}

fn sentences(found: &Found) -> Vec<Sentence> {
    doing(&found.meaning)
        .map(|(verb, frame)| framed(&verb, frame, found))
        .unwrap_or_default()
}

/// Each way in which the words after a verb fit its frame.
fn framed(verb: &Doing, frame: Frame, found: &Found) -> Vec<Sentence> {
    let rest = found.rest.as_slice();
    let sentence = |object: &[Word], preposition, second: &[Word]| Sentence {
        preposition,
        second: Phrase::read(second, Takes::Anything),
        form: found.form,
        verb_words: found.verb.clone(),
        ..Sentence::new(verb.clone(), Phrase::read(object, frame.object))
    };
    if frame.object == Takes::Nothing {
        // "Har jag lampan?" is answered by a list of what one holds.
        let takes_any = *verb == Doing::House(HouseVerb::Inventory);
        let fits = !is_remark(found) && (takes_any || rest.iter().all(is_idle));
        return Vec::from_iter(fits.then(|| sentence(&[], None, &[])));
    }
    let spelt_by = |word| {
        frame
            .prepositions
            .iter()
            .copied()
            .find(|it| it.is_spelt(word))
    };
    let mut readings = Vec::new();
    let parted =
        splits(rest).filter_map(|(before, word, after)| Some((before, spelt_by(word)?, after)));
    for (before, preposition, after) in parted.take(MOST_READINGS) {
        // "Slå med yxan på dörren" has its object last.
        let swapped = splits(after)
            .next()
            .filter(|_| before.is_empty() && preposition == Preposition::With);
        readings.extend(swapped.map(|(tool, _, object)| sentence(object, Some(preposition), tool)));
        readings.push(sentence(before, Some(preposition), after));
    }
    if frame.prepositions.contains(&Preposition::Unsaid) && readings.is_empty() {
        // One of the two is a single word: "ge Bo den röda nyckeln", "ge den röda nyckeln Bo".
        let names = trim(rest, |word| {
            word.is_padding() && !word.is(Kind::It) && !word.is(Kind::Them)
        });
        let parts: Vec<_> = fields(names).collect();
        let is_article = |part: &&[Word]| matches!(part, [word] if word.is(Kind::Article));
        if let [first, later @ ..] = &*parts
            && !later.is_empty()
            && !is_article(first)
        {
            readings.push(sentence(&later.concat(), Some(Preposition::Unsaid), first));
        }
        if let [earlier @ .., last] = &*parts
            && !earlier.is_empty()
        {
            readings.push(sentence(&earlier.concat(), Some(Preposition::Unsaid), last));
        }
    }
    readings.push(sentence(rest, None, &[]));
    readings
}

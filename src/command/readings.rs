//! The first step of reading a line in the house: from words to sentences, without the room.
//!
//! Words alone cannot tell whether "ge brevet till mormor" has a receiver or is about a
//! `brev_till_mormor`. So each command in a line gets a few readings, and the room picks one.

use std::sync::Arc;

use super::arguments::{is_idle, is_remark};
use super::lexicon::{Form, Found, Meaning};
use super::phrase::splits;
use super::sentence::Rival;
use super::situation::LineContext;
use super::start::{Mood, Start, is_opener};
use super::verb::Frame;
use super::words::{MAX_WORDS, Word, fields, has, includes, trim};
use super::{ChatVerb, Command, Gesture, Verb, is_bearing, slips};
use super::{
    Clause, HouseLine, HouseVerb, Phrase, Preposition, Sentence, SentenceVerb, Takes, WordKind,
};
use crate::text::Lang;
use crate::world::{ThingId, World};

/// A verb's words are parted at no more prepositions than this, and a typo is read as no more verbs.
const MAX_READINGS: usize = 3;
/// A line is not read past this many readings in all. A row of twenty directions has twenty.
const MAX_READINGS_IN_A_LINE: usize = 60;

/// The commands of a line. `start` is the whole line's, and so the first command's if it is alone.
pub(super) fn clauses(words: &[Word], start: &Start, context: LineContext<'_>) -> Vec<Clause> {
    let marks = words.iter().filter(|word| word.is_mark()).count();
    if marks.max(words.len() - marks) > MAX_WORDS {
        return vec![too_long(start)];
    }
    let commands = commands_in(words, context);
    if start.is_free_text() || commands == [words] {
        return vec![clause(start, context)];
    }
    let (mut clauses, mut readings) = (Vec::new(), 0);
    for (at, words) in commands.iter().enumerate() {
        let own_start = Start::read(words, context.situation);
        let mut clause = clause(&own_start, context);
        // The question mark at the end of "öppna lådan och ät kakan?" is about all of it.
        clause.mood = clause.mood.max(start.mood);
        if at + 1 == commands.len() && clause.mood == Mood::Order {
            clause.other = context
                .rival_of_house(&own_start)
                .filter(Command::may_end_a_line);
        }
        readings += clause.readings.len();
        if readings > MAX_READINGS_IN_A_LINE {
            return vec![too_long(start)];
        }
        clauses.push(clause);
    }
    clauses
}

fn too_long(start: &Start) -> Clause {
    let verbs = start.longest().chain(&start.own).filter_map(sentence_verb);
    let verbs = verbs.map(|verb| Sentence::new(verb, Phrase::default()));
    let mut clause = Clause::default().reread(verbs);
    clause.too_long = true;
    clause
}

/// Cuts a line where a new command starts, as a verb or a direction after "och" or a comma does.
fn commands_in<'a>(mut words: &'a [Word], context: LineContext<'_>) -> Vec<&'a [Word]> {
    let (mut commands, mut at) = (Vec::new(), 1);
    while let Some((before, after @ [unread @ .., _])) = words.split_at_checked(at) {
        // The last word is no joint: the `o` of "n, o" is a direction.
        let (joints, next) = after.split_at(unread.iter().take_while(|it| it.is_joint()).count());
        at += joints.len().max(1);
        let is_cut = match joints {
            [] => runs_on(before, next, context),
            _ => starts_command(before, joints, next, context),
        };
        if is_cut {
            // The first verb of "gå och hämta lampan" is no command of its own.
            let verb = trim(before, is_opener);
            if verb.len() > 1 || !includes(verb, &["gå", "går", "ta", "tar", "go"]) {
                commands.push(before);
            }
            (words, at) = (next, 1);
            // All that follows `säg` is said.
            if Start::literally(next, context.situation).is_free_text() {
                break;
            }
        }
    }
    commands.push(words);
    commands
}

/// "Ta repet ta stenen" is two commands, if the second verb can be nothing else.
fn runs_on(before: &[Word], next: &[Word], context: LineContext<'_>) -> bool {
    let ([_, .., last], [word, object, ..], Some(world)) = (before, next, &context.situation.world)
    else {
        return false;
    };
    let is_verb = |verb: &Verb| matches!(verb, Verb::House(_)) && verb.is_named(&word.text);
    let is_in_a_name = |thing: ThingId| {
        world[thing]
            .noun
            .spellings()
            .iter()
            .any(|it| **it == *word.text)
    };
    let has_object = || {
        let earlier = Start::literally(before, context.situation);
        !earlier.is_free_text() && earlier.verbs.first().is_some_and(|it| !it.rest.is_empty())
    };
    // The verbs of "den öppna dörren" and "break it open with the axe" belong to what is before.
    let is_small = |it: &Word| it.is_joint() || it.is_preposition() || it.is(WordKind::Filler);
    let leads_up = last.is_padding() || is_opener(last) || last.is(WordKind::Negation);
    let is_free = !leads_up && !is_small(object) && !word.is_door() && !word.is_joined();
    is_free && Verb::ALL.iter().any(is_verb) && !world.thing_ids().any(is_in_a_name) && has_object()
}

fn starts_command(
    before: &[Word],
    joints: &[Word],
    next: &[Word],
    context: LineContext<'_>,
) -> bool {
    let length = 1 + next.iter().skip(1).take_while(|it| !it.is_joint()).count();
    let next = next.get(..length).unwrap_or(next);
    let start = Start::literally(next, context.situation);
    let is_break = has(joints, WordKind::Then) || includes(joints, &[".", ";"]);
    if before.iter().all(is_opener) || !is_break && next.iter().all(|it| it.is(WordKind::Filler)) {
        return false;
    }
    if !start.has_verb() {
        // "Öppna N, V" is one command, while "ta boken, N" and "öppna N, sedan V" are two.
        let earlier = Start::literally(before, context.situation).verbs;
        let mut frames = earlier
            .iter()
            .filter_map(sentence_verb)
            .map(|verb| verb.frame());
        let opens = frames.any(|frame| frame.object == Takes::Opening);
        let is_way = start
            .words
            .iter()
            .all(|it| is_bearing(it) || it.is_padding());
        return (is_break || !opens) && is_way && start.words.iter().any(is_bearing);
    }
    // "Lägg nyckel och ring i asken" has a ring in it, and no call.
    if let ([word, rest @ ..], Some(world)) = (next, &context.situation.world)
        && rest.first().is_none_or(Word::is_preposition)
        && !world.things_called(&word.text).is_empty()
    {
        return false;
    }
    let is_command = |it: &Found| sentence_verb(it).is_some() || it.form == Form::Name;
    start.is_free_text() || start.own.is_some() || start.verbs.iter().any(is_command)
}

fn clause(start: &Start, context: LineContext<'_>) -> Clause {
    let words = start.words.as_slice();
    let is_name = |found: &Found| {
        found.form == Form::Name && !found.table_verb().is_some_and(Verb::gives_way)
    };
    let is_alias = start.own.is_none() && !start.verbs.iter().any(is_name);
    // `se` is a direction to one who reads English.
    let is_foreign = is_alias && start.verbs.iter().all(|found| found.lang != context.lang);
    let has_verb = start.has_verb() && !(is_foreign && matches!(words, [it] if is_bearing(it)));
    let as_name = (!has_verb || words.len() == 1).then(|| Phrase::read(words, Takes::Anything));
    let mut readings = Vec::new();
    if has_verb {
        let own = start.own.as_ref().map_or(0, |own| own.verb.len());
        let verbs = start.verbs.iter().filter(|found| found.verb.len() >= own);
        readings.extend(verbs.flat_map(sentences));
        let world = context.situation.world.as_deref();
        readings.extend(world.map_or(Vec::new(), |world| own_sentences(start, world)));
        // A door may be called like an alias.
        let door = as_name.clone().filter(|_| is_alias);
        readings.extend(door.map(|door| Sentence {
            must_be_one_name: true,
            ..Sentence::new(SentenceVerb::House(HouseVerb::Go), door)
        }));
    } else {
        readings.extend(
            as_name
                .clone()
                .map(|it| Sentence::new(SentenceVerb::Unsaid, it)),
        );
        let slips = slips::of_verb(words, context.situation, context.lang);
        for slip in slips.into_iter().take(MAX_READINGS) {
            for mut sentence in sentences(&slip.found) {
                sentence.slip = Some((slip.correction.clone(), slip.likely));
                readings.push(sentence);
            }
        }
    }
    // "Lås upp N" never locks, but "lås upp" may lock a door that leads up.
    if readings.iter().any(|it| it.is(HouseVerb::Unlock)) {
        let is_door = |it: &Sentence| trim(it.object.words(), Word::is_door).len() == 1;
        let ends_in_particle = |it: &Sentence| it.object.words().last().is_some_and(is_bearing);
        readings.retain(|it| !it.is(HouseVerb::Lock) || is_door(it) && ends_in_particle(it));
    }
    let mut clause = Clause::default().reread(readings);
    (clause.as_name, clause.has_verb) = (as_name.map(Arc::new), has_verb);
    (clause.mood, clause.negated) = (start.mood, start.is_negated());
    clause
}

/// The readings with one of the world's own verbs: the one that was typed, its synonyms among the
/// gestures, and the one that is named like the house's verb.
fn own_sentences(start: &Start, world: &World) -> Vec<Sentence> {
    let mut readings = Vec::new();
    if let Some(found) = &start.own
        && let Meaning::Own(verb) = &found.meaning
        && let Some(rival) = rival_of(verb, found, start)
    {
        readings = framed(SentenceVerb::Own(verb.clone(), rival), found);
    }
    for (found, lang) in start
        .longest()
        .flat_map(|it| [(it, Lang::Sv), (it, Lang::En)])
    {
        let (names, rival) = match found.meaning {
            Meaning::Verb(verb @ Verb::House(_)) => (vec![verb.name(lang)], Rival::HouseVerb),
            Meaning::Gesture(row) if row.are_synonyms => {
                (row.verbs(lang).collect(), Rival::Stronger)
            }
            _ => continue,
        };
        for verb in names.iter().filter_map(|name| world.own_verbs.named(name)) {
            // A verb that has no rival has had its readings.
            let unrivalled = SentenceVerb::Own(verb.clone(), Rival::None);
            if readings.iter().all(|it| it.verb != unrivalled) {
                readings.extend(framed(SentenceVerb::Own(verb.clone(), rival), found));
            }
        }
    }
    readings
}

/// `None` where the world's verb has no claim: a command that is spelt exactly beats a near fit.
fn rival_of(verb: &str, own: &Found, start: &Start) -> Option<Rival> {
    let mut rivals = (start.longest()).filter(|it| it.verb.len() >= own.verb.len());
    let Some((found, rival)) = rivals.find_map(|found| Some((found, found.table_verb()?))) else {
        return Some(Rival::None);
    };
    let is_reserved = rival.is_reserved() && rival.is_named(verb);
    let (is_nearer, is_longer) = (found.exact && !own.exact, found.verb.len() > own.verb.len());
    match rival {
        _ if rival.gives_way() && !is_longer && !is_nearer => Some(Rival::Weaker),
        // Only in Swedish has it always been a way to talk.
        Verb::Chat(ChatVerb::Answer) if found.lang == Lang::En => Some(Rival::Weaker),
        Verb::House(_) if is_reserved => None,
        // The author wrote `tända`, and the player `tänd`.
        Verb::House(_) if is_nearer && !is_longer && found.form == Form::Name => {
            Some(Rival::HouseVerb)
        }
        Verb::House(_) if is_nearer || is_longer => Some(Rival::Stronger),
        Verb::House(_) => Some(Rival::HouseAlias),
        _ if is_nearer || is_longer && rival.is_secret() => None,
        _ if is_reserved || is_longer => Some(Rival::Stronger),
        Verb::Chat(_) => Some(Rival::Talk),
        _ => Some(Rival::OtherCommand),
    }
}

/// `None` for a verb that is not the house's.
fn sentence_verb(found: &Found) -> Option<SentenceVerb> {
    match &found.meaning {
        Meaning::Verb(Verb::House(verb)) => Some(SentenceVerb::House(*verb)),
        Meaning::Gesture(row) => Some(SentenceVerb::Gesture(row.gesture)),
        Meaning::Own(verb) => Some(SentenceVerb::Own(verb.clone(), Rival::None)),
        Meaning::Verb(_) => None,
    }
}

fn sentences(found: &Found) -> Vec<Sentence> {
    sentence_verb(found).map_or(Vec::new(), |verb| framed(verb, found))
}

/// Each way in which the words after a verb fit its frame.
fn framed(verb: SentenceVerb, found: &Found) -> Vec<Sentence> {
    use Preposition::{Unsaid, With};
    let (frame, rest) = (verb.frame(), found.rest.as_slice());
    let sentence = |object: &[Word], preposition, second: &[Word]| Sentence {
        verb: verb.clone(),
        object: Phrase::read(object, frame.object),
        preposition,
        second: Phrase::read(second, Takes::Anything),
        spelling: found.verb.clone(),
        form: found.form,
        rest: rest.to_vec(),
        ..Sentence::default()
    };
    if frame.object == Takes::Nothing {
        // "Har jag lampan?" is answered by a list of what one holds.
        let fits = verb == SentenceVerb::House(HouseVerb::Inventory) || rest.iter().all(is_idle);
        return Vec::from_iter((fits && !is_remark(found)).then(|| sentence(&[], None, &[])));
    }
    let spelt_by = |word| frame.prepositions.iter().find(|it| it.is_spelt(word));
    let parted = splits(rest).filter_map(|(a, word, b)| Some((a, *spelt_by(word)?, b)));
    let mut readings = Vec::new();
    for (before, preposition, after) in parted.take(MAX_READINGS) {
        // "Slå med yxan på dörren" has its object last.
        if let ([], With, Some((tool, _, object))) = (before, preposition, splits(after).next()) {
            readings.push(sentence(object, Some(With), tool));
        }
        readings.push(sentence(before, Some(preposition), after));
    }
    let has_two_names = |it: &Sentence| {
        !it.second.is_empty() && (!it.object.is_empty() || it.preposition == Some(With))
    };
    let mut whole = sentence(rest, None, &[]);
    let has_topic = |it: &Sentence| it.preposition == Some(Preposition::About);
    whole.must_be_one_name =
        frame.object != Takes::Text && readings.iter().any(|it| has_two_names(it) || has_topic(it));
    // Without a preposition, one of the names is a single word: "ge Bo den röda nyckeln".
    let is_small = |word: &Word| word.is_padding() && !word.is_any(&[WordKind::It, WordKind::Them]);
    if frame.prepositions.contains(&Unsaid)
        && let names = trim(rest, is_small)
        && !names
            .iter()
            .any(|it| it.is_preposition() && it.begins_field())
        && let parts @ [first, .., last] = &*Vec::from_iter(fields(names))
    {
        readings.push(sentence(&parts[1..].concat(), Some(Unsaid), first));
        readings.push(sentence(
            &parts[..parts.len() - 1].concat(),
            Some(Unsaid),
            last,
        ));
    }
    // Nor is either the last of a list: "lägg boken och lådan".
    let is_cut =
        |it: &Sentence| trim(it.object.words(), Word::is_joint).len() < it.object.words().len();
    readings.retain(|it| it.preposition != Some(Unsaid) || !is_cut(it));
    readings.push(whole);
    readings
}

impl SentenceVerb {
    pub(super) fn frame(&self) -> Frame {
        use Preposition::{At, Into, To, Unsaid, With};
        let prepositions: &[_] = match self {
            Self::House(verb) => return verb.frame(),
            // A world's own verbs take a tool and a target, in either order.
            Self::Own(..) => &[With, Into, At, To, Unsaid],
            Self::Gesture(Gesture::Show) => &[To, Unsaid],
            Self::Gesture(_) | Self::Unsaid => &[With],
        };
        let object = Takes::Anything;
        Frame {
            object,
            prepositions,
        }
    }
}

impl HouseLine {
    /// The line as it would be with a mistyped verb put right.
    pub(super) fn meant_by(found: &Found, lang: Lang) -> Self {
        Self::new(vec![Clause::default().reread(sentences(found))], lang)
    }
}

//! The statements `action`, `topic` and `question`, which each make one rule.

use std::cmp::Ordering;
use std::mem::discriminant;
use std::sync::Arc;

use super::clauses::{Clause, ClauseWord, RuleKind, RuleLine, Takes};
use super::draft::Draft;
use super::fault::{Fault, MAX_OF_ONE_SPEAKER, MAX_PLAYERS, MAX_VERBS};
use super::flags::Mention;
use super::lookup::name_key;
use super::parts::{Concealment, without_repeats};
use super::syntax::GateWords;
use crate::text::{Forms, Noun};
use crate::world::{Condition, Effect, Hiding, Rule, RuleKey, ThingId, ThingKind, Trigger, Use};

/// How many characters of a rule's text its key has.
const TEXT_IN_KEY: usize = 200;

/// What the clauses of a rule have said so far.
#[derive(Default)]
struct Parts {
    when: Vec<Condition>,
    then: Vec<Effect>,
}

impl Draft<'_> {
    pub(super) fn add_rule(&mut self, line: &RuleLine<'_>) -> Option<()> {
        let (trigger, subject) = (self.trigger(line), self.subject(line));
        let mut parts = Parts::default();
        for (at, clause) in line.clauses.iter().enumerate() {
            // A faulty clause has been reported, and the others may have faults of their own.
            let _ = self
                .require_once(clause, line.clauses.get(..at)?)
                .and_then(|()| self.add_clause(&mut parts, clause));
        }
        let texts = line.question.into_iter().chain(line.text);
        texts.for_each(|text| self.check_quotes(text));
        let (trigger, subject) = (trigger?, subject?);
        self.count_for_speaker(line, subject)?;
        parts.when.push(Condition::Subject(subject));
        // By kind only, so that those of one kind keep the author's order.
        parts
            .when
            .sort_by(|a, b| match discriminant(a) == discriminant(b) {
                true => Ordering::Equal,
                false => a.cmp(b),
            });
        // A move comes after the other effects, and a win last.
        parts
            .then
            .sort_by_key(|it| (*it == Effect::Win, matches!(it, Effect::Move(_))));
        let rule = Rule {
            key: self.rule_key(line, subject),
            trigger,
            subject,
            when: without_repeats(parts.when),
            then: without_repeats(parts.then),
            text: line.text.filter(|text| !text.is_empty()).map(Arc::from),
            line: self.line_number(),
        };
        let uses = rule.verbs().iter().cloned().map(Use::Own);
        self.things[subject.0].uses.extend(uses);
        self.rules.push(rule);
        Some(())
    }

    fn add_clause(&mut self, parts: &mut Parts, clause: &Clause<'_>) -> Option<()> {
        let Parts { when, then } = parts;
        let operands = clause.operands.as_slice();
        let first = operands.first().copied();
        match clause.word {
            ClauseWord::On => when.push(Condition::On(self.thing(first?)?)),
            ClauseWord::In => when.push(Condition::In(self.room(first?)?)),
            ClauseWord::Needs => {
                when.extend(
                    self.listed_things(operands)
                        .map(|(it, _)| Condition::Needs(it)),
                );
            }
            ClauseWord::After => {
                let flags = self.listed_flags(operands, Mention::Use);
                when.extend(flags.into_iter().map(Condition::After));
            }
            ClauseWord::Players => when.push(Condition::Players(self.player_count(first?)?)),
            ClauseWord::Meanwhile => {
                let rooms = operands.iter().filter_map(|word| self.room(word));
                when.extend(rooms.map(Condition::Meanwhile));
            }
            ClauseWord::Opens => then.push(Effect::Open(self.gate(match *operands {
                [room, direction] => GateWords::Door { room, direction },
                _ => GateWords::Container(first?),
            })?)),
            ClauseWord::Reveals => {
                for (thing, word) in Vec::from_iter(self.listed_things(operands)) {
                    then.push(Effect::Reveal(thing));
                    self.hide_until_revealed(thing, word);
                }
            }
            ClauseWord::Consumes => {
                then.extend(
                    self.listed_things(operands)
                        .map(|(it, _)| Effect::UseUp(it)),
                );
            }
            ClauseWord::Moves => then.push(Effect::Move(self.room(first?)?)),
            ClauseWord::Sets => {
                let flags = self.listed_flags(operands, Mention::Set);
                then.extend(flags.into_iter().map(Effect::Set));
            }
            ClauseWord::Lights => {
                let room = self.room(first?)?;
                if !self.rooms[room.0].dark {
                    self.tell(first?, &Fault::NotDark(first?));
                }
                then.push(Effect::Light(room));
            }
            ClauseWord::Wins => then.push(Effect::Win),
        }
        Some(())
    }

    fn require_once(&self, clause: &Clause<'_>, earlier: &[Clause<'_>]) -> Option<()> {
        if clause.word.is_single() && earlier.iter().rev().any(|it| it.word == clause.word) {
            return self.fail(clause.operands.first()?, &Fault::ClauseTwice(clause.word));
        }
        Some(())
    }

    fn subject(&self, line: &RuleLine<'_>) -> Option<ThingId> {
        let word = line.subject;
        let thing = match line.kind {
            RuleKind::Action => self.thing(word),
            RuleKind::Topic | RuleKind::Question => self.speaker(word),
        }?;
        let thing_kind = self.things[thing.0].kind;
        match line.kind {
            RuleKind::Topic if thing_kind != ThingKind::Person => {
                let (name, room) = self.address(thing);
                self.fail(word, &Fault::NotAPerson { name, room })
            }
            RuleKind::Question if thing_kind.is_portable() => {
                self.fail(word, &Fault::PortableAsker(word))
            }
            RuleKind::Action | RuleKind::Topic | RuleKind::Question => Some(thing),
        }
    }

    fn count_for_speaker(&mut self, line: &RuleLine<'_>, speaker: ThingId) -> Option<()> {
        let (kind, name) = (line.kind, line.subject);
        let count = self.speaker_counts.entry((speaker, kind)).or_default();
        *count += 1;
        if kind != RuleKind::Action && *count == MAX_OF_ONE_SPEAKER + 1 {
            return self.fail(name, &Fault::TooManyOfOneSpeaker(kind.keyword(), name));
        }
        Some(())
    }

    fn trigger(&self, line: &RuleLine<'_>) -> Option<Trigger> {
        let words = Vec::from_iter(alternatives(line));
        if words.is_empty() {
            return self.fail_line(&Fault::TooFew(line.kind.keyword()));
        }
        let names = || words.iter().map(|word| self.new_name(word));
        Some(match line.kind {
            RuleKind::Action => {
                self.new_name(line.words)?;
                if words.len() > MAX_VERBS {
                    return self.fail(line.words, &Fault::TooManyVerbs);
                }
                let verbs =
                    without_repeats(words.iter().map(|verb| name_key(verb).into()).collect());
                Trigger::Action { verbs }
            }
            RuleKind::Topic => Trigger::Topic {
                words: names()
                    .map(|it| Some(self.topic(&it?)))
                    .collect::<Option<_>>()?,
            },
            RuleKind::Question => Trigger::Question {
                question: match line.question? {
                    "" => return self.fail_line(&Fault::TooFew(line.kind.keyword())),
                    question => question.into(),
                },
                answers: names()
                    .map(|it| Some(it?.replace('_', " ").into()))
                    .collect::<Option<_>>()?,
            },
        })
    }

    /// A topic that is named like a thing or a room also answers to its aliases and its forms.
    fn topic(&self, name: &str) -> Noun {
        let forms = self.known_label(name).map(|label| &label.forms);
        Noun::new(
            name,
            self.lang,
            forms.cloned().unwrap_or_else(Forms::default),
        )
    }

    fn player_count(&self, word: &str) -> Option<usize> {
        let count = word
            .parse()
            .ok()
            .filter(|it| (1..=MAX_PLAYERS).contains(it));
        count.or_else(|| self.fail(word, &Fault::BadPlayerCount(word)))
    }

    /// What a rule reveals cannot be found before, unless it has a hiding place of its own.
    fn hide_until_revealed(&mut self, thing: ThingId, word: &str) {
        match self.things[thing.0].place {
            None | Some((Concealment::Hidden(Hiding::InRoom), _)) => {
                let place = Concealment::Hidden(Hiding::UntilRevealed);
                self.things[thing.0].place = Some((place, self.line_number()));
            }
            Some((Concealment::Hidden(_), _)) => {}
            Some((Concealment::Inside(_), _)) => self.tell(word, &Fault::NothingToReveal(word)),
        }
    }

    fn rule_key(&mut self, line: &RuleLine<'_>, subject: ThingId) -> RuleKey {
        let pair = |first: &str, second: &str| format!("{} {}", name_key(first), name_key(second));
        let mut parts = Vec::from_iter(alternatives(line).map(|word| pair(word, line.subject)));
        for Clause { word, operands } in &line.clauses {
            match word.takes() {
                Takes::Nothing | Takes::Gate => {
                    parts.push(pair(word.name(), &operands.join(" ")));
                }
                Takes::One | Takes::Things | Takes::Words => {
                    parts.extend(operands.iter().map(|it| pair(word.name(), it)));
                }
            }
        }
        parts.sort();
        let text = line.question.or(line.text).unwrap_or_default();
        let key = RuleKey {
            subject: pair(line.kind.keyword().name(), self.address(subject).0),
            clauses: parts.join(", "),
            text: text.chars().take(TEXT_IN_KEY).collect(),
            ordinal: 0,
        };
        let twins = self.rule_twins.entry(key.clone()).or_default();
        *twins += 1;
        RuleKey {
            ordinal: *twins - 1,
            ..key
        }
    }
}

/// `vrid` and `snurra` of `vrid/snurra`. An answer may have a comma in it: `3,14`, `kom,_såg`.
fn alternatives<'a>(line: &RuleLine<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    let is_answer = line.kind == RuleKind::Question;
    let by_commas = move |part: &'a str| {
        let is_no_word = |it: &str| !it.starts_with(char::is_alphabetic);
        let is_whole = is_answer && part.split(',').any(is_no_word);
        part.split(move |c| c == ',' && !is_whole)
    };
    let words = line.words.split(['/', '|']).flat_map(by_commas);
    words.map(str::trim).filter(|word| !word.is_empty())
}

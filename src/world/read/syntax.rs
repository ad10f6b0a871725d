//! The shape of a line. What its words refer to is decided elsewhere.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{satisfy, space0, space1};
use nom::combinator::{fail, opt, peek, recognize, verify};
use nom::multi::{many0, many1, many1_count};
use nom::sequence::{preceded, terminated};

use super::clauses::{Declared, RuleKind, RuleLine, is_answer_word, rule};
use super::fields::{Parsed, bare, text, word, words};
use super::keyword::Keyword;
use super::vocabulary::STATES;
use crate::text::DASHES;

/// A line's fields, as slices of it.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Statement<'a> {
    Room(Vec<&'a str>),
    Door {
        directions: &'a str,
        state: Option<&'a str>,
        rooms: [&'a str; 2],
    },
    Thing {
        name: &'a str,
        room: &'a str,
        kind: &'a str,
        actions: Vec<&'a str>,
    },
    Start(&'a str),
    Goal {
        room: &'a str,
        things: Vec<&'a str>,
    },
    Language(&'a str),
    Intro(&'a str),
    Prose {
        of: ProseOf<'a>,
        /// The flag after which it holds.
        after: Option<&'a str>,
        text: &'a str,
    },
    Noun {
        name: &'a str,
        gender: &'a str,
        definite: Option<&'a str>,
        plural: Option<&'a str>,
    },
    Alias {
        name: &'a str,
        words: Vec<&'a str>,
    },
    Container {
        thing: &'a str,
        state: Option<&'a str>,
    },
    Inside {
        thing: &'a str,
        container: &'a str,
    },
    Hidden {
        thing: &'a str,
        behind: Option<&'a str>,
    },
    Code {
        lock: GateWords<'a>,
        code: &'a str,
    },
    Key {
        thing: &'a str,
        lock: GateWords<'a>,
    },
    Sturdy {
        room: &'a str,
        direction: &'a str,
    },
    Bolted(GateWords<'a>),
    Dark(&'a str),
    Lamp(&'a str),
    Food(&'a str),
    Drink(&'a str),
    /// A name and a room, unless either has spaces in it.
    Person(Vec<&'a str>),
    Task {
        flag: &'a str,
        text: &'a str,
    },
    Blocked {
        room: &'a str,
        direction: &'a str,
        text: &'a str,
    },
    Hints(&'a str),
    Rule(RuleLine<'a>),
}

/// The words that name a door or a container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GateWords<'a> {
    Door { room: &'a str, direction: &'a str },
    Container(&'a str),
}

/// Which text a line adds to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProseOf<'a> {
    Description(&'a str),
    Thing(&'a str),
    Ending,
}

impl ProseOf<'_> {
    pub(super) fn keyword(self) -> Keyword {
        match self {
            Self::Description(_) => Keyword::Describe,
            Self::Thing(_) => Keyword::Text,
            Self::Ending => Keyword::Ending,
        }
    }
}

/// How a line fails to have its statement's shape.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Misfit<'a> {
    TooFew,
    /// A `question` lacks its `answer`.
    NoAnswerWord,
    /// `after FLAG topic …`, with the flag.
    AfterBeforeRule(Keyword, &'a str),
    /// The words that are left over.
    TooMany(&'a str),
}

/// Parses a line whose first word is, or stands for, `keyword`.
pub(super) fn parse<'a>(
    keyword: Keyword,
    line: &'a str,
    declared: &dyn Declared,
) -> Result<Statement<'a>, Misfit<'a>> {
    let (rest, statement) = preceded(word, |input| statement(keyword, input, declared))
        .parse(line)
        .map_err(|_| misfit(keyword, line))?;
    match recognize(many1_count(word)).parse(rest) {
        Ok((_, extra)) => Err(Misfit::TooMany(extra.trim_start())),
        Err(_) => Ok(statement),
    }
}

/// Why a line could not be read to its end.
fn misfit(keyword: Keyword, line: &str) -> Misfit<'_> {
    let mut after_keyword = words(line).skip(1);
    let (Some(first), Some(second)) = (after_keyword.next(), after_keyword.next()) else {
        return Misfit::TooFew;
    };
    match (keyword, Keyword::named(second)) {
        (Keyword::Question, _) if !is_answer_word(second) => Misfit::NoAnswerWord,
        (Keyword::After, Some(rule @ (Keyword::Action | Keyword::Topic | Keyword::Question))) => {
            Misfit::AfterBeforeRule(rule, first)
        }
        _ => Misfit::TooFew,
    }
}

fn statement<'a>(
    keyword: Keyword,
    input: &'a str,
    declared: &dyn Declared,
) -> Parsed<'a, Statement<'a>> {
    use Statement as S;
    let rule = |kind| rule(kind, input, declared).map(|(rest, line)| (rest, S::Rule(line)));
    match keyword {
        Keyword::Room => many1(word).map(S::Room).parse(input),
        Keyword::Door => door(input),
        Keyword::Thing => (word, word, word, many0(word))
            .map(|(name, room, kind, actions)| S::Thing {
                name,
                room,
                kind,
                actions,
            })
            .parse(input),
        Keyword::Start => word.map(S::Start).parse(input),
        Keyword::Goal => (word, many0(word))
            .map(|(room, things)| S::Goal { room, things })
            .parse(input),
        Keyword::Language => word.map(S::Language).parse(input),
        Keyword::Intro => text.map(S::Intro).parse(input),
        Keyword::Ending | Keyword::Describe | Keyword::Text => prose(keyword, None, input),
        Keyword::After => {
            let (input, (flag, second)) = (word, word).parse(input)?;
            prose(Keyword::named(second).unwrap_or(keyword), Some(flag), input)
        }
        Keyword::Noun => (word, word, opt(word), opt(word))
            .map(|(name, gender, definite, plural)| S::Noun {
                name,
                gender,
                definite,
                plural,
            })
            .parse(input),
        Keyword::Alias => (word, many1(word))
            .map(|(name, words)| S::Alias { name, words })
            .parse(input),
        Keyword::Container => (word, opt(word))
            .map(|(thing, state)| S::Container { thing, state })
            .parse(input),
        Keyword::Inside => (word, word)
            .map(|(thing, container)| S::Inside { thing, container })
            .parse(input),
        Keyword::Hidden => (word, opt(word))
            .map(|(thing, behind)| S::Hidden { thing, behind })
            .parse(input),
        Keyword::Code => alt(((a_door, word), (a_container, word)))
            .map(|(lock, code)| S::Code { lock, code })
            .parse(input),
        Keyword::Key => (word, gate)
            .map(|(thing, lock)| S::Key { thing, lock })
            .parse(input),
        Keyword::Sturdy => (word, word)
            .map(|(room, direction)| S::Sturdy { room, direction })
            .parse(input),
        Keyword::Bolted => gate.map(S::Bolted).parse(input),
        Keyword::Dark => word.map(S::Dark).parse(input),
        Keyword::Lamp => word.map(S::Lamp).parse(input),
        Keyword::Food => word.map(S::Food).parse(input),
        Keyword::Drink => word.map(S::Drink).parse(input),
        Keyword::Person => verify(many1(word), |words: &[_]| words.len() > 1)
            .map(S::Person)
            .parse(input),
        Keyword::Task => (word, text)
            .map(|(flag, text)| S::Task { flag, text })
            .parse(input),
        Keyword::Blocked => (word, word, text)
            .map(|(room, direction, text)| S::Blocked {
                room,
                direction,
                text,
            })
            .parse(input),
        Keyword::Hints => word.map(S::Hints).parse(input),
        Keyword::Action => rule(RuleKind::Action),
        Keyword::Topic => rule(RuleKind::Topic),
        Keyword::Question => rule(RuleKind::Question),
    }
}

fn prose<'a>(
    keyword: Keyword,
    after: Option<&'a str>,
    input: &'a str,
) -> Parsed<'a, Statement<'a>> {
    let (input, of) = match keyword {
        Keyword::Describe => word.map(ProseOf::Description).parse(input),
        Keyword::Text => word.map(ProseOf::Thing).parse(input),
        Keyword::Ending => Ok((input, ProseOf::Ending)),
        _ => fail().parse(input),
    }?;
    text.map(|text| Statement::Prose { of, after, text })
        .parse(input)
}

fn door(input: &str) -> Parsed<'_, Statement<'_>> {
    let dash = || satisfy(|c| DASHES.contains(&c));
    let spaced = recognize((bare, space1, dash(), space1, bare));
    // `N S` is no pair of directions, but to take it for one gives the best message.
    let undashed = terminated(
        recognize((bare, space1, bare)),
        peek((
            verify(word, |word: &str| STATES.get(word).is_some()),
            word,
            word,
        )),
    );
    let directions = preceded(space0, alt((spaced, undashed, word)));
    (directions, word, word, opt(word))
        .map(|(directions, first, second, third)| {
            let (state, rooms) = match third {
                Some(third) => (Some(first), [second, third]),
                None => (None, [first, second]),
            };
            Statement::Door {
                directions,
                state,
                rooms,
            }
        })
        .parse(input)
}

fn gate(input: &str) -> Parsed<'_, GateWords<'_>> {
    alt((a_door, a_container)).parse(input)
}

fn a_door(input: &str) -> Parsed<'_, GateWords<'_>> {
    (word, word)
        .map(|(room, direction)| GateWords::Door { room, direction })
        .parse(input)
}

fn a_container(input: &str) -> Parsed<'_, GateWords<'_>> {
    word.map(GateWords::Container).parse(input)
}

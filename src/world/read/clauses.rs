//! The shape of a rule's line: its head, its clauses and its texts.

use nom::Parser;
use nom::character::complete::space0;
use nom::combinator::{fail, opt, peek, verify};
use nom::sequence::preceded;
use strum::VariantArray;

use super::fields::{Parsed, operand, quote, text, two_texts, word};
use super::keyword::Keyword;

/// The word before the answers of a `question`.
pub(super) const ANSWER: &str = "answer";

/// The word that a clause begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(super) enum ClauseWord {
    On,
    In,
    Needs,
    After,
    Players,
    Meanwhile,
    Opens,
    Reveals,
    Consumes,
    Moves,
    Sets,
    Lights,
    Wins,
}

/// What follows a clause's word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Takes {
    Nothing,
    One,
    /// A container, or a room and a direction.
    Gate,
    Things,
    /// Flags or rooms.
    Words,
}

impl ClauseWord {
    pub(super) fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        Self::VARIANTS.iter().map(|it| it.name())
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        let mut all = Self::VARIANTS.iter().copied();
        all.find(|it| it.name().eq_ignore_ascii_case(word))
    }

    pub(super) fn takes(self) -> Takes {
        match self {
            Self::Wins => Takes::Nothing,
            Self::On | Self::In | Self::Players | Self::Moves | Self::Lights => Takes::One,
            Self::Opens => Takes::Gate,
            Self::Needs | Self::Reveals | Self::Consumes => Takes::Things,
            Self::After | Self::Meanwhile | Self::Sets => Takes::Words,
        }
    }

    /// Whether a rule may have it only once.
    pub(super) fn is_single(self) -> bool {
        match self {
            Self::On | Self::In | Self::Players | Self::Moves => true,
            Self::Needs
            | Self::After
            | Self::Meanwhile
            | Self::Opens
            | Self::Reveals
            | Self::Consumes
            | Self::Sets
            | Self::Lights
            | Self::Wins => false,
        }
    }

    /// The others give way to a thing or a direction that is spelt the same, since released files
    /// may have those.
    fn outranks_a_name(self) -> bool {
        use ClauseWord::{Consumes, In, Moves, Needs, On, Opens, Reveals};
        matches!(self, On | In | Needs | Opens | Reveals | Consumes | Moves)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum RuleKind {
    Action,
    Topic,
    Question,
}

impl RuleKind {
    pub(super) fn keyword(self) -> Keyword {
        match self {
            Self::Action => Keyword::Action,
            Self::Topic => Keyword::Topic,
            Self::Question => Keyword::Question,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct RuleLine<'a> {
    pub(super) kind: RuleKind,
    pub(super) subject: &'a str,
    /// The verbs, the topics or the answers, with `/` between them.
    pub(super) words: &'a str,
    pub(super) clauses: Vec<Clause<'a>>,
    pub(super) question: Option<&'a str>,
    pub(super) text: Option<&'a str>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Clause<'a> {
    pub(super) word: ClauseWord,
    pub(super) operands: Vec<&'a str>,
}

/// What the file has declared, which tells a name from a keyword that is spelt the same.
pub(super) trait Declared {
    fn has_thing(&self, name: &str) -> bool;
    fn has_door(&self, room: &str, direction: &str) -> bool;
}

/// What follows a rule's keyword.
pub(super) fn rule<'a>(
    kind: RuleKind,
    input: &'a str,
    declared: &dyn Declared,
) -> Parsed<'a, RuleLine<'a>> {
    let (mut input, (subject, words)) = match kind {
        RuleKind::Action => (word, word).map(|(verbs, tool)| (tool, verbs)).parse(input),
        RuleKind::Question => (word, preceded(verify(word, is_answer_word), word)).parse(input),
        RuleKind::Topic => (word, word).parse(input),
    }?;
    let mut clauses = Vec::new();
    while let Ok((rest, found)) = operand(input)
        && let Some(word) = ClauseWord::named(found)
    {
        let (rest, operands) = operands(word.takes(), rest, declared)?;
        clauses.push(Clause { word, operands });
        input = rest;
    }
    let in_quotes = || peek((space0, quote));
    let (rest, (question, text)) = match kind {
        RuleKind::Question => opt(preceded(in_quotes(), two_texts))
            .map(|texts| texts.map_or((None, None), |(first, second)| (Some(first), second)))
            .parse(input),
        RuleKind::Action | RuleKind::Topic => opt(preceded(in_quotes(), text))
            .map(|text| (None, text))
            .parse(input),
    }?;
    // Words that are left over tell more about the mistake than the missing text does.
    if kind != RuleKind::Action && question.or(text).is_none() && word(rest).is_err() {
        return fail().parse(rest);
    }
    let line = RuleLine {
        kind,
        subject,
        words,
        clauses,
        question,
        text,
    };
    Ok((rest, line))
}

pub(super) fn is_answer_word(word: &str) -> bool {
    word.eq_ignore_ascii_case(ANSWER)
}

/// The first may be in quotes, since the clause lacks it. Any later quote begins the text.
fn operands<'a>(takes: Takes, input: &'a str, declared: &dyn Declared) -> Parsed<'a, Vec<&'a str>> {
    if takes == Takes::Nothing {
        return Ok((input, Vec::new()));
    }
    let (mut input, first) = word(input)?;
    let mut operands = vec![first];
    if takes == Takes::Gate {
        let is_direction = |&(rest, next): &(&str, &str)| match declared.has_door(first, next) {
            true => !(declared.has_thing(first) && surely_begins_clause(next, rest)),
            false => operand(input).is_ok() && ClauseWord::named(next).is_none(),
        };
        return Ok(match word(input).ok().filter(is_direction) {
            Some((rest, direction)) => (rest, vec![first, direction]),
            None => (input, operands),
        });
    }
    while takes != Takes::One
        && let Ok((rest, next)) = operand(input)
    {
        let is_thing = takes == Takes::Things && declared.has_thing(next);
        if ClauseWord::named(next).is_some() && (!is_thing || surely_begins_clause(next, rest)) {
            break;
        }
        operands.push(next);
        input = rest;
    }
    Ok((input, operands))
}

/// Whether `word` begins a clause even where it could be a name, as the `in` of `in Hall` does.
fn surely_begins_clause(word: &str, rest: &str) -> bool {
    let outranks = |it| ClauseWord::named(it).is_some_and(ClauseWord::outranks_a_name);
    outranks(word) && operand(rest).is_ok_and(|(_, next)| !outranks(next))
}

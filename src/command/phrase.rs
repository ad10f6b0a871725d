//! The grammar of what follows a verb, written with nom over words instead of characters.
//!
//! ```text
//! phrase = list [ "utom" list ]                     allt utom lampan
//! list   = name { "och" name }                      boken och lampan
//! name   = [ amount ] core [ "i" place ] [ reason ] två mynt i lådan
//! ```

use std::iter::Enumerate;
use std::slice;
use std::sync::Arc;

use nom::branch::alt;
use nom::bytes::complete::{take, take_till, take_till1, take_while, take_while1};
use nom::combinator::{map_opt, opt, peek, rest, success, verify};
use nom::multi::separated_list0;
use nom::sequence::preceded;
use nom::{IResult, Input, Needed, Parser};

use super::verb::{Preposition, Takes};
use super::vocabulary::{Kind, number, ordinal};
use super::words::{Word, has, quote, trim};
use crate::text::Lang;

/// The highest count in "ta tre mynt".
const MOST_COUNTED: usize = 20;

/// One name or several.
#[derive(Clone, Debug, Default)]
pub(super) struct Phrase {
    /// All of it, since a thing may be called `salt_och_peppar`.
    pub(super) words: Vec<Word>,
    pub(super) names: Vec<Name>,
    pub(super) except: Vec<Name>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Name {
    /// All of it, since a thing may be called `två_kronor` or `brev_från_mormor`.
    pub(super) words: Vec<Word>,
    pub(super) amount: Amount,
    /// What is left without the small words around it. Empty for `den` and for `allt`.
    pub(super) core: Vec<Word>,
    /// Where it is, with the preposition first.
    pub(super) place: Vec<Word>,
    /// A clause that only explains: "så att jag ser".
    pub(super) reason: Vec<Word>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Amount {
    /// As many as the words say: `myntet`, `mynten`, `den`, `dem`.
    #[default]
    Unsaid,
    /// One, even if the word is a plural, since the sentence has room for no more.
    One,
    All,
    Both,
    Count(usize),
    /// "Andra myntet", counted from 1.
    Nth(usize),
    Last,
    /// "En till".
    Another,
}

impl Amount {
    pub(super) fn at_most_one(self) -> Self {
        match self {
            Self::Unsaid => Self::One,
            other => other,
        }
    }
}

impl Phrase {
    pub(super) fn read(words: &[Word], takes: Takes) -> Self {
        // "O" is short for "och" where it cannot be short for "öster".
        let o_is_and = matches!(takes, Takes::Thing | Takes::Held);
        let is_joint = move |word: &Word| {
            word.is_pause()
                || word.is_any(&[Kind::And, Kind::Then])
                || o_is_and && &*word.text == "o"
        };
        let list = || {
            let item = take_till1(move |word: &Word| is_joint(word) || word.is(Kind::Except));
            preceded(
                take_while(is_joint),
                separated_list0(take_while1(is_joint), item),
            )
        };
        let exception = (take_while(is_joint), one(|word| word.is(Kind::Except)));
        let parsed: Parsed<'_, _> = (list(), opt(preceded(exception, list()))).parse(Words(words));
        let (names, except) = parsed.map(|(_, lists)| lists).unwrap_or_default();
        let read_all = |items: Vec<Words<'_>>| {
            let items = items
                .iter()
                .filter(|item| !item.0.iter().all(|word| word.is(Kind::Filler)));
            items.map(|item| Name::read(item.0)).collect::<Vec<_>>()
        };
        let (mut names, except) = (read_all(names), read_all(except.unwrap_or_default()));
        if names.is_empty() && !words.is_empty() {
            names.push(Name::read(words));
        }
        Self {
            words: words.to_vec(),
            names,
            except,
        }
    }

    /// Whether it names nothing, as "ner" and "tack" do not.
    pub(super) fn is_empty(&self) -> bool {
        self.words
            .iter()
            .all(|word| word.is_padding() && !is_pronoun(word))
    }
}

impl Name {
    pub(super) fn read(words: &[Word]) -> Self {
        let is_place = |word: &Word| word.is_any(&[Kind::Into, Kind::At]);
        let is_reason = |word: &Word| word.is(Kind::Reason);
        // In "ta den ur lådan", the box is where it is, and not what is taken.
        let pronoun = (
            one(is_pronoun),
            peek(one(move |word| is_place(word) || word.spells(&["för"]))),
        );
        let head = alt((
            pronoun.map(|_| (Amount::Unsaid, Words(&[]))),
            (
                preceded(take_while(is_before_name), amount),
                take_till(move |word| is_place(word) || is_reason(word)),
            ),
        ));
        let parsed: Parsed<'_, _> = (head, take_till(is_reason), rest).parse(Words(words));
        let Ok((_, ((amount, core), place, reason))) = parsed else {
            return Self {
                words: words.to_vec(),
                ..Self::default()
            };
        };
        let is_around = |word: &Word| word.is_padding() || word.is_any(&[Kind::Them, Kind::All]);
        let mut name = Self {
            words: words.to_vec(),
            amount,
            core: trim(core.0, is_around)
                .iter()
                .filter(|word| !word.is(Kind::Filler))
                .cloned()
                .collect(),
            place: place.0.to_vec(),
            reason: reason.0.to_vec(),
        };
        name.read_ending();
        name
    }

    /// The words as one name, with no grammar in them.
    pub(super) fn whole(words: &[Word]) -> Self {
        Self {
            words: words.to_vec(),
            core: words.to_vec(),
            ..Self::default()
        }
    }

    /// The words that tell what it is, as they were typed.
    pub(super) fn quote(&self) -> Arc<str> {
        quote(if self.core.is_empty() {
            &self.words
        } else {
            &self.core
        })
    }

    /// An amount may also come last: "nyckel 2", "en till", "dem alla".
    fn read_ending(&mut self) {
        let is_stuff = |word: &Word| word.is(Kind::Stuff) || word.is_padding();
        match (self.amount, self.core.as_slice()) {
            (_, [only]) if is_pronoun(only) => self.core.clear(),
            (Amount::All | Amount::Both, core) if core.iter().all(is_stuff) => self.core.clear(),
            (Amount::Unsaid, [_, .., last]) if let Ok(nth) = last.text.parse() => {
                self.amount = Amount::Nth(nth);
                self.core.pop();
            }
            (Amount::Unsaid, []) if has(&self.words, Kind::All) => self.amount = Amount::All,
            (Amount::Unsaid, []) if matches!(&*self.words, [one, more] if number(&one.text) == Some(1) && more.is(Kind::To)) =>
            {
                self.amount = Amount::Another;
            }
            (Amount::Unsaid, [more]) if more.spells(&["more"]) => {
                (self.amount, self.core) = (Amount::Another, Vec::new());
            }
            _ => {}
        }
    }

    /// `den`, `dem` or `honom`, if that is all that it says.
    pub(super) fn pronoun(&self) -> Option<&Word> {
        self.words
            .iter()
            .find(|word| is_pronoun(word))
            .filter(|_| self.core.is_empty())
    }
}

fn is_pronoun(word: &Word) -> bool {
    word.is_any(&[Kind::It, Kind::Them])
}

fn is_before_name(word: &Word) -> bool {
    word.is_padding() || word.is(Kind::Them)
}

fn amount(input: Words<'_>) -> Parsed<'_, Amount> {
    let counted = |word: &Word| match (number(&word.text), ordinal(&word.text)) {
        _ if word.is(Kind::Both) => Some(Amount::Both),
        _ if word.is(Kind::All) => Some(Amount::All),
        _ if word.spells(&["another"]) => Some(Amount::Another),
        _ if word.spells(&["sista", "last"]) => Some(Amount::Last),
        (Some(count @ 2..=MOST_COUNTED), _) => Some(Amount::Count(count)),
        (_, nth) => nth.map(Amount::Nth),
    };
    let said = map_opt(take(1_usize), move |taken: Words<'_>| {
        counted(taken.0.first()?)
    });
    alt((said, success(Amount::Unsaid))).parse(input)
}

/// Each way to part `words` at a preposition: what is before it, the preposition, and what follows.
pub(super) fn splits(words: &[Word]) -> impl Iterator<Item = (&[Word], &Word, &[Word])> {
    let may_part = |word: &Word| word.is_preposition() || Preposition::To.is_spelt(word);
    let mut unread = Words(words);
    std::iter::from_fn(move || {
        let mut next = preceded(take_till(may_part), one(may_part));
        let (after, preposition) = next.parse(unread).ok()?;
        unread = after;
        let before = words.get(..words.len() - after.0.len() - 1)?;
        (!after.0.is_empty()).then_some((before, preposition.0.first()?, after.0))
    })
}

impl Preposition {
    /// The plainest word for it.
    pub(super) fn word(self, lang: Lang) -> &'static str {
        match self {
            Self::With => lang.pick("med", "with"),
            Self::Into => lang.pick("i", "in"),
            Self::At => lang.pick("på", "on"),
            Self::To | Self::Unsaid => lang.pick("till", "to"),
        }
    }

    pub(super) fn is_spelt(self, word: &Word) -> bool {
        match self {
            Self::With => word.is(Kind::With),
            Self::Into => word.is(Kind::Into),
            Self::At => word.is(Kind::At),
            // "Visa den för Bo".
            Self::To => word.is(Kind::To) || word.spells(&["för", "for"]),
            Self::Unsaid => false,
        }
    }
}

/// One word that passes the test.
fn one<'a>(test: impl Fn(&Word) -> bool) -> impl Parser<Words<'a>, Output = Words<'a>, Error = ()> {
    verify(take(1_usize), move |taken: &Words<'a>| {
        taken.0.iter().all(&test)
    })
}

type Parsed<'a, T> = IResult<Words<'a>, T, ()>;

/// Lets nom read words as it reads characters.
#[derive(Clone, Copy, Default)]
struct Words<'a>(&'a [Word]);

impl<'a> Input for Words<'a> {
    type Item = &'a Word;
    type Iter = slice::Iter<'a, Word>;
    type IterIndices = Enumerate<Self::Iter>;

    fn input_len(&self) -> usize {
        self.0.len()
    }

    fn take(&self, count: usize) -> Self {
        self.take_split(count).1
    }

    fn take_from(&self, count: usize) -> Self {
        self.take_split(count).0
    }

    fn take_split(&self, count: usize) -> (Self, Self) {
        let (taken, rest) = self.0.split_at(count.min(self.0.len()));
        (Self(rest), Self(taken))
    }

    fn position<P: Fn(&'a Word) -> bool>(&self, test: P) -> Option<usize> {
        self.0.iter().position(test)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.0.iter()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.0.iter().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        (count <= self.0.len())
            .then_some(count)
            .ok_or(Needed::Unknown)
    }
}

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
use nom::bytes::complete::{take, take_till, take_till1, take_while};
use nom::combinator::{map_opt, opt, peek, rest, success, verify};
use nom::multi::many0;
use nom::sequence::preceded;
use nom::{IResult, Input, Needed, Parser};

use super::verb::{Preposition, Takes};
use super::vocabulary::{WordKind, number, ordinal};
use super::words::{Word, only, quote, texts, trim};

/// The highest count in "ta tre mynt".
const MAX_COUNTED: usize = 20;

/// One name or several.
#[derive(Clone, Debug, Default)]
pub(super) struct Phrase {
    /// All of it as one name, since a thing may be called `salt_och_peppar`.
    pub(super) whole: TypedName,
    pub(super) names: Vec<TypedName>,
    pub(super) except: Vec<TypedName>,
}

/// The words for one thing, door or player: "den röda nyckeln i lådan".
#[derive(Clone, Debug, Default)]
pub(super) struct TypedName {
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
    All,
    Both,
    Count(usize),
    /// "Andra myntet", counted from 1.
    Nth(usize),
    Last,
    /// "En till".
    Another,
}

impl Phrase {
    pub(super) fn read(words: &[Word], takes: Takes) -> Self {
        // "O" is short for "och" where it cannot be short for "öster".
        let o_is_and = matches!(takes, Takes::Thing | Takes::Held);
        let is_joint = move |word: &Word| word.is_joint() && (o_is_and || &*word.text != "o");
        let list = || {
            let name = take_till1(move |word| is_joint(word) || word.is(WordKind::Except));
            let name = name.map(|words: Words<'_>| words.0);
            many0(preceded(take_while(is_joint), name))
        };
        let except = (take_while(is_joint), one(|word| word.is(WordKind::Except)));
        let parsed = (list(), opt(preceded(except, list()))).parse(Words(words));
        let (_, (mut names, except)) = parsed.unwrap_or_default();
        names.retain(|name| !name.iter().all(|word| word.is(WordKind::Filler)));
        let whole = TypedName::read(words);
        let read = |names: Vec<_>| names.into_iter().map(TypedName::read).collect();
        // Without a list, the whole is the one name, and need not be read again.
        let names = match names.iter().all(|name| name.len() == words.len()) {
            true => vec![whole.clone()],
            false => read(names),
        };
        let except = except.map(read).unwrap_or_default();
        Self {
            whole,
            names,
            except,
        }
    }

    /// A word of our own, in the place of one that was typed.
    pub(super) fn plain(typed: &Word, text: &str) -> Self {
        Self::read(&[typed.read_as(text)], Takes::Anything)
    }

    pub(super) fn words(&self) -> &[Word] {
        &self.whole.words
    }

    /// The words from one of its names to another.
    pub(super) fn spanning(&self, from: &TypedName, to: &TypedName) -> Option<&[Word]> {
        let at = |word| self.words().iter().position(|it| it == word);
        self.words()
            .get(at(from.words.first()?)?..=at(to.words.last()?)?)
    }

    /// Whether it names nothing, as "ner" and "tack" do not.
    pub(super) fn is_empty(&self) -> bool {
        let is_small = |word: &Word| word.is_padding() && !is_pronoun(word);
        self.words().iter().all(is_small)
    }
}

impl TypedName {
    pub(super) fn read(words: &[Word]) -> Self {
        let is_place = |word: &Word| word.is_any(&[WordKind::Into, WordKind::At]);
        let is_reason = |word: &Word| word.is(WordKind::Reason);
        // In "ta den ur lådan", the box is where it is, and not what is taken.
        let follows_pronoun = move |word: &Word| is_place(word) || word.spells(&["för"]);
        let pronoun = (one(is_pronoun), peek(one(follows_pronoun)));
        let core = take_till(move |word| is_place(word) || is_reason(word));
        let counted = (preceded(take_while(is_around_name), amount), core);
        let head = alt((pronoun.map(|_| Default::default()), counted));
        let parsed = (head, take_till(is_reason), rest).parse(Words(words));
        let (_, ((amount, core), place, reason)) = parsed.unwrap_or_default();
        let mut core = trim(core.0, is_around_name).to_vec();
        core.retain(|word| !word.is(WordKind::Filler));
        let amount = amount_at_end(amount, &mut core, words);
        let [words, place, reason] = [words, place.0, reason.0].map(<[Word]>::to_vec);
        Self {
            words,
            amount,
            core,
            place,
            reason,
        }
    }

    /// The words as one name, with no grammar in them.
    pub(super) fn literal(words: &[Word]) -> Self {
        let mut name = Self::default();
        (name.words, name.core) = (words.to_vec(), words.to_vec());
        name
    }

    /// The words that tell what it is, as they were typed.
    pub(super) fn quote(&self) -> Arc<str> {
        let is_small = |word: &Word| word.is_padding() && !self.core.is_empty();
        quote(trim(&self.words, is_small))
    }

    /// `den`, `dem` or `honom`, if that is all that it says.
    pub(super) fn pronoun(&self) -> Option<&Word> {
        let pronoun = self.words.iter().find(|word| is_pronoun(word));
        pronoun.filter(|_| self.core.is_empty())
    }
}

fn is_pronoun(word: &Word) -> bool {
    word.is_any(&[WordKind::It, WordKind::Them])
}

fn is_around_name(word: &Word) -> bool {
    word.is_padding() || word.is(WordKind::Them)
}

fn amount(input: Words<'_>) -> IResult<Words<'_>, Amount, ()> {
    let counted = |word: &Word| match (number(&word.text), ordinal(&word.text)) {
        _ if word.is(WordKind::Both) => Some(Amount::Both),
        _ if word.is(WordKind::All) => Some(Amount::All),
        _ if word.spells(&["another", "more"]) => Some(Amount::Another),
        _ if word.spells(&["sista", "last"]) => Some(Amount::Last),
        (Some(count @ 2..=MAX_COUNTED), _) if !word.is_joined() => Some(Amount::Count(count)),
        (_, nth) => nth.map(Amount::Nth),
    };
    let said = map_opt(one(|_| true), move |taken| counted(taken.0.first()?));
    alt((said, success(Amount::Unsaid))).parse(input)
}

/// An amount may also come last, and is then taken out of the core: "nyckel 2", "en till".
fn amount_at_end(amount: Amount, core: &mut Vec<Word>, words: &[Word]) -> Amount {
    let is_counted = amount != Amount::Unsaid;
    if matches!(&**core, [it] if is_pronoun(it)) || is_counted && only(core, WordKind::Stuff) {
        core.clear();
    }
    match (&**core, &*texts(words)) {
        ([_, .., last], _) if !is_counted && let Ok(nth) = last.text.parse() => {
            core.pop();
            Amount::Nth(nth)
        }
        (_, ["en" | "ett", "till"]) => Amount::Another,
        _ => amount,
    }
}

/// Each way to part `words` at a preposition: what is before it, the preposition, and what follows.
pub(super) fn splits(words: &[Word]) -> impl Iterator<Item = (&[Word], &Word, &[Word])> {
    // The `i` of `tre_i_rad` parts nothing.
    let may_part = |word: &Word| {
        let is_other = [Preposition::To, Preposition::About]
            .iter()
            .any(|it| it.is_spelt(word));
        (word.is_preposition() || is_other) && word.begins_field()
    };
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
    pub(super) fn is_spelt(self, word: &Word) -> bool {
        match self {
            Self::With => word.is(WordKind::With),
            Self::Into => word.is(WordKind::Into),
            Self::At => word.is(WordKind::At),
            // "Visa den för Bo".
            Self::To => word.is(WordKind::To) || word.spells(&["för", "for"]),
            Self::About => word.spells(&["om", "angående", "about"]),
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

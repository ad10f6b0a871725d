//! Finds the worlds that are nearly the same as another, or as one that everyone has been given.

use std::sync::LazyLock;

use super::Review;
use super::fingerprint::{Compared, Fingerprint, Given};
use crate::text::{Lang, tr};
use crate::world;

/// How many of a world's doubles are named.
const MAX_NAMED: usize = 3;

static GIVEN: LazyLock<Vec<(Given, Fingerprint)>> = LazyLock::new(|| {
    let fingerprint = |text| Fingerprint::of(text, world::read("", text).world.as_ref());
    Given::all()
        .map(|it| (it, fingerprint(it.text())))
        .collect()
});

/// One of the worlds to compare.
pub(crate) struct Entry<'a> {
    /// What a [`Likeness`] calls it.
    pub(crate) label: &'a str,
    /// Two worlds by the same author are not compared.
    pub(crate) author: Option<&'a str>,
    pub(crate) review: &'a Review,
}

/// What a world is nearly the same as. It does not tell who copied whom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Likeness(Double);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Double {
    Given(Given),
    /// The labels of up to one more than are named.
    Others(Vec<String>),
}

impl Likeness {
    /// "nästan samma som bo.txt"
    pub(crate) fn describe(&self, lang: Lang) -> String {
        let double = match &self.0 {
            Double::Given(Given::BuiltIn(name)) => tr!(
                lang,
                "den inbyggda världen {name}",
                "the built-in world {name}"
            ),
            Double::Given(Given::Template(_)) => tr!(lang, "startmallen", "the starting template"),
            Double::Others(labels) => {
                let named = labels.iter().take(MAX_NAMED).map(String::as_str);
                let more = (labels.len() > MAX_NAMED).then(|| lang.pick("fler", "others"));
                lang.and(named.chain(more))
            }
        };
        tr!(
            lang,
            "nästan samma som {double}",
            "nearly the same as {double}"
        )
    }
}

/// For each world, in the same order, what it is nearly the same as.
pub(crate) fn likenesses(worlds: &[Entry]) -> Vec<Option<Likeness>> {
    let double = |index| given_double(&worlds[index]).or_else(|| other_doubles(index, worlds));
    (0..worlds.len())
        .map(|index| double(index).map(Likeness))
        .collect()
}

fn given_double(world: &Entry) -> Option<Double> {
    let own = &world.review.fingerprint;
    let (given, _) = GIVEN
        .iter()
        .find(|(_, it)| own.resembles(it, Compared::Everything))?;
    Some(Double::Given(*given))
}

fn other_doubles(index: usize, worlds: &[Entry]) -> Option<Double> {
    let Entry { author, review, .. } = worlds[index];
    let others = worlds[..index].iter().chain(&worlds[index + 1..]);
    let labels: Vec<_> = others
        .filter(|it| author.is_none() || author != it.author)
        .filter(|it| (review.fingerprint).resembles(&it.review.fingerprint, Compared::OwnWork))
        .take(MAX_NAMED + 1)
        .map(|it| it.label.to_owned())
        .collect();
    (!labels.is_empty()).then_some(Double::Others(labels))
}

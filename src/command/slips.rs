//! Finds the verbs that a mistyped word may have been meant as.

use std::sync::{Arc, LazyLock};

use super::lexicon::{self, Form, Found, Meaning, SPELLINGS, Spelling};
use super::words::{Word, quote};
use super::{Situation, is_bearing};
use crate::text::{Lang, Letters, is_common_noun, is_likely_slip, slip_distance};

/// No verb is anywhere near a longer word than this.
const LONGEST_SLIP: usize = 30;

/// Words that were read as others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Correction {
    pub(crate) typed: Arc<str>,
    pub(crate) meant: Arc<str>,
}

/// Every spelling, with the letters of its first word. They rule out nearly all at a glance.
static CANDIDATES: LazyLock<Vec<(Letters, &Spelling)>> = LazyLock::new(|| {
    let spellings = SPELLINGS.values().flatten();
    spellings.map(|it| (Letters::of(&it.head), it)).collect()
});

/// A verb that was perhaps meant.
pub(super) struct Slip {
    pub(super) found: Found,
    pub(super) correction: Correction,
    /// Whether it is near enough to act on without asking.
    pub(super) likely: bool,
}

/// The nearest verbs that apply where the player is, the likeliest first.
pub(super) fn of_verb(words: &[Word], situation: &Situation, lang: Lang) -> Vec<Slip> {
    let may_be_slip =
        |word: &Word| !word.is_listed() && !is_bearing(word) && word.text.len() <= LONGEST_SLIP;
    let Some((head, after)) = words.split_first().filter(|(head, _)| may_be_slip(head)) else {
        return Vec::new();
    };
    let is_noun = is_common_noun(&head.text);
    let mut near: Vec<(usize, &str, Found)> = Vec::new();
    let typed = Letters::of(&head.text);
    for &(letters, spelling) in CANDIDATES.iter() {
        if typed.fewest_slips_to(letters) > 1 && spelling.form != Form::Name {
            continue;
        }
        // Swedes know the English names too, but an English player is never sent to Swedish ones.
        let is_understood =
            spelling.lang == lang || lang == Lang::Sv && spelling.form == Form::Name;
        // There are so many aliases that some are near any word, so only their nearest slips count.
        let is_near = |&distance: &usize| {
            spelling.form == Form::Name
                || distance <= 1 && spelling.head.chars().count() >= 4 && !is_noun
        };
        if let (Meaning::Verb(verb), true) = (&spelling.meaning, is_understood)
            && let Some(distance) = distance(head, &spelling.head, spelling.form).filter(is_near)
            && situation.scope.offers(*verb)
            && let Some(found) = spelling.followed_by(head, after)
        {
            near.push((distance, &spelling.head, found));
        }
    }
    if let Some(world) = &situation.world {
        near.extend(world.own_verbs.all().iter().filter_map(|verb| {
            let distance = distance(head, verb, Form::Name)?;
            let corrected = [&[head.read_as(verb)], after].concat();
            Some((distance, &**verb, lexicon::find_own(world, &corrected)?))
        }));
    }
    near.sort_by_key(|(distance, meant, found)| {
        (*distance, found.rank(), found.lang != lang, *meant)
    });
    let nearest = near.first().map(|&(distance, ..)| distance);
    near.retain(|&(distance, ..)| Some(distance) == nearest);
    near.into_iter()
        .map(|(_, meant, found)| slip(head, meant, found))
        .collect()
}

/// The start of a name counts as far off, since it is only ever suggested: `und` for `undersök`.
fn distance(typed: &Word, meant: &str, form: Form) -> Option<usize> {
    const FAR: usize = 9;
    let begins = form == Form::Name && typed.text.len() >= 3 && meant.starts_with(&*typed.text);
    slip_distance(&typed.text, meant).or(begins.then_some(FAR))
}

fn slip(head: &Word, meant: &str, found: Found) -> Slip {
    let particles = found.verb.iter().skip(1).map(|word| &*word.text);
    let words: Vec<_> = [meant].into_iter().chain(particles).collect();
    // A name after the verb is a witness to what was meant. A word by itself must be nearer.
    let has_witness =
        !found.rest.is_empty() && matches!(slip_distance(&head.text, meant), Some(0 | 1));
    let is_cut_short = meant.starts_with(&*head.text);
    Slip {
        likely: has_witness
            || is_likely_slip(&head.text, meant) && !(is_cut_short && found.rest.is_empty()),
        correction: Correction {
            typed: quote(&found.verb),
            meant: words.join(" ").into(),
        },
        found,
    }
}

//! Swedish adjectives, as far as names of things need them.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::declension::{contracted, has_suffix, has_vowel, is_vowel};
use super::{Gender, lexicon};

/// Common adjectives that no ending gives away.
const COMMON: &str = "\
    röd blå grön gul vit svart grå brun rosa lila orange beige turkos gyllene blank matt ljus mörk blek klar \
    stor lång kort tung lätt tjock tunn smal bred hög låg djup rund platt vass slö hård mjuk len grov fin ful \
    ny ung varm kall het sval torr våt blöt ren söt sur salt stark svag god ond snäll elak arg glad död sjuk \
    tom full halv hel rak sned skum dum tam vild rå färsk dyr rik tyst snabb trött falsk äkta antik modern \
    gammal liten vacker enkel öppen rutten mogen sliten sprucken frusen vissen bruten skriven stulen luden riven bunden vriden bortglömd \
    dyster bitter mager säker dunkel ädel unken murken låst stängd tänd släckt gömd glömd bränd böjd fylld \
    kokt stekt förgylld förseglad extra bra första andra tredje övre nedre inre yttre norra södra östra västra";

/// Each form of a common adjective, with its plain form.
static BASES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let inflected = |base| forms(base).into_iter().map(move |form| (form, base));
    let plain = COMMON.split(' ').map(|base| (base.to_owned(), base));
    COMMON.split(' ').flat_map(inflected).chain(plain).collect()
});

const ENDINGS: &[&str] = &[
    "ig", "isk", "ad", "sam", "bar", "full", "lös", "ande", "ende", "formad",
];

/// An adjective, and what its form says about the noun after it.
pub(super) struct Adjective {
    base: String,
    pub(super) agrees_with: Option<Gender>,
}

impl Adjective {
    /// Reads a folded word in any of its forms: `röd`, `rött`, `röda`.
    pub(super) fn read(word: &str) -> Option<Self> {
        // The listed word may end a compound: `mörkröd`, `jättestor`.
        let listed = word.char_indices().find_map(|(at, _)| {
            let (prefix, form) = word.split_at_checked(at)?;
            let base = BASES.get(form)?;
            let compound = || has_vowel(prefix) && form.len() > 3 && !lexicon::is_listed(word);
            (prefix.is_empty() || compound()).then(|| format!("{prefix}{base}"))
        });
        let base = listed.or_else(|| by_ending(word))?;
        let agrees_with = (word != base && word == neuter(&base)).then_some(Gender::Ett);
        Some(Self { base, agrees_with })
    }

    /// Whether a folded word is a listed adjective in its plain form.
    pub(super) fn is_common(word: &str) -> bool {
        BASES.get(word) == Some(&word)
    }

    /// As after `den`, `det` or `de`.
    pub(super) fn weak(&self, plural: bool) -> String {
        match self.base.strip_suffix("liten") {
            Some(prefix) if plural => format!("{prefix}små"),
            _ => weak(&self.base),
        }
    }

    /// As after `en` or `ett`.
    pub(super) fn strong(&self, gender: Gender) -> String {
        match gender {
            Gender::En => self.base.clone(),
            Gender::Ett => neuter(&self.base),
            Gender::Plural => self.weak(true),
        }
    }

    pub(super) fn forms(&self) -> Vec<String> {
        forms(&self.base)
    }
}

fn by_ending(word: &str) -> Option<String> {
    let participle = word.strip_suffix("at").map(|stem| format!("{stem}ad"));
    let uninflected = word.strip_suffix(['t', 'a', 'e']).map(str::to_owned);
    let mut bases = [Some(word.to_owned()), participle, uninflected]
        .into_iter()
        .flatten();
    let looks_right = |base: &String| ENDINGS.iter().any(|ending| has_suffix(base, ending));
    bases
        .find(looks_right)
        .filter(|_| !lexicon::is_listed(word))
}

fn forms(base: &str) -> Vec<String> {
    let mut forms = vec![base.to_owned(), neuter(base), weak(base)];
    if let Some(prefix) = base.strip_suffix("liten") {
        forms.push(format!("{prefix}små"));
    } else if base.ends_with('å') {
        forms.push(format!("{base}a"));
    }
    forms
}

fn weak(base: &str) -> String {
    if let Some(prefix) = base.strip_suffix("liten") {
        format!("{prefix}lilla")
    } else if let Some(prefix) = base.strip_suffix("gammal") {
        format!("{prefix}gamla")
    } else if base.ends_with(['a', 'e', 'å']) {
        base.to_owned()
    } else if has_suffix(base, "ad") {
        format!("{base}e")
    } else if base.ends_with('m') && base.trim_end_matches('m').ends_with(is_vowel) && base != "tam"
    {
        format!("{base}ma")
    } else {
        format!("{}a", contracted(base))
    }
}

fn neuter(base: &str) -> String {
    let after_vowel = |stem: &&str| stem.ends_with(is_vowel);
    if base.ends_with(['a', 'e']) {
        base.to_owned()
    } else if base.ends_with(is_vowel) {
        format!("{base}tt")
    } else if let Some(stem) = base
        .strip_suffix(['d', 'n'])
        .filter(|_| has_suffix(base, "ad") || has_suffix(base, "en") || base.ends_with("nn"))
    {
        format!("{stem}t")
    } else if let Some(stem) = base.strip_suffix(['d', 't']).filter(after_vowel) {
        format!("{stem}tt")
    } else {
        format!("{}t", base.strip_suffix(['d', 't']).unwrap_or(base))
    }
}

//! The parts that the house's sentences are made of.

use crate::house::{Barrier, By, Few};
use crate::text::{Gender, Lang, Noun, fold, tr};
use crate::world::{Bearing, OpenState};

/// Adds a sentence to a page, with a capital first letter whatever it starts with.
macro_rules! sentence {
    ($page:expr, $swedish:literal, $english:literal $(,)?) => {{
        let text = $crate::text::tr!($page.lang(), $swedish, $english);
        $page.line($crate::text::capitalised(&text))
    }};
}
pub(super) use sentence;

/// A thing or a door in the definite form, and the words that agree with it.
pub(super) struct NounPhrase {
    lang: Lang,
    gender: Gender,
    definite: String,
    /// What to type for it.
    pub(super) word: String,
}

impl NounPhrase {
    pub(super) fn thing(noun: &Noun, lang: Lang) -> Self {
        Self {
            lang,
            gender: noun.gender(),
            definite: noun.definite(lang),
            word: noun.name().to_owned(),
        }
    }

    pub(super) fn door(direction: &str, lang: Lang) -> Self {
        let definite = match (Heading::of(direction), lang) {
            (Heading::Compass, Lang::Sv) => format!("dörren åt {direction}"),
            (Heading::Compass, Lang::En) => format!("the {direction} door"),
            (Heading::Up, _) => lang.pick("dörren uppåt", "the door up").to_owned(),
            (Heading::Down, _) => lang.pick("dörren neråt", "the door down").to_owned(),
            (Heading::In, _) => lang.pick("dörren in", "the door in").to_owned(),
            (Heading::Out, _) => lang.pick("dörren ut", "the door out").to_owned(),
            (Heading::Adverb, _) => tr!(lang, "dörren {direction}", "the door {direction}"),
            (Heading::Other, _) => tr!(lang, "dörren mot {direction}", "the {direction} door"),
        };
        Self {
            lang,
            gender: Gender::En,
            definite,
            word: direction.to_owned(),
        }
    }

    pub(super) fn barrier(what: &Barrier, lang: Lang) -> Self {
        match what {
            Barrier::Door(direction) => Self::door(direction, lang),
            Barrier::Container(noun) => Self::thing(noun, lang),
        }
    }

    /// The one of three Swedish forms that agrees: `öppen`, `öppet` or `öppna`.
    pub(super) fn agree(&self, [en, ett, plural]: [&'static str; 3]) -> &'static str {
        match self.gender {
            Gender::En => en,
            Gender::Ett => ett,
            Gender::Plural => plural,
        }
    }

    fn english(&self, singular: &'static str, plural: &'static str) -> &'static str {
        self.agree([singular, singular, plural])
    }

    pub(super) fn is(&self) -> &'static str {
        self.lang.pick("är", self.english("is", "are"))
    }

    /// The ending of an English verb that it is the subject of.
    pub(super) fn s(&self) -> &'static str {
        self.english("s", "")
    }

    /// The pronoun, as an object.
    pub(super) fn it(&self) -> &'static str {
        self.lang.pick(
            self.agree(["den", "det", "dem"]),
            self.english("it", "them"),
        )
    }

    pub(super) fn adjective(&self, adjective: Adjective) -> &'static str {
        self.lang.pick(self.agree(adjective.0), adjective.1)
    }
}

impl std::fmt::Display for NounPhrase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.definite)
    }
}

/// The three Swedish forms, and the English one.
#[derive(Clone, Copy)]
pub(in crate::render) struct Adjective([&'static str; 3], &'static str);

impl Adjective {
    pub(super) const OPEN: Self = Self(["öppen", "öppet", "öppna"], "open");
    pub(super) const CLOSED: Self = Self(["stängd", "stängt", "stängda"], "closed");
    pub(super) const LOCKED: Self = Self(["låst", "låst", "låsta"], "locked");
    pub(super) const BROKEN: Self = Self(["trasig", "trasigt", "trasiga"], "broken");
    pub(super) const LIT: Self = Self(["tänd", "tänt", "tända"], "lit");

    pub(in crate::render) fn of(state: OpenState) -> Self {
        match state {
            OpenState::Open => Self::OPEN,
            OpenState::Closed => Self::CLOSED,
            OpenState::Locked => Self::LOCKED,
            OpenState::Broken => Self::BROKEN,
        }
    }

    /// The form that stands alone, as in a list.
    pub(in crate::render) fn plain(self, lang: Lang) -> &'static str {
        lang.pick(self.0[0], self.1)
    }
}

/// The one who does something, and the English verb forms that go with them.
pub(super) struct Doer<'a> {
    pub(super) who: &'a str,
    pub(super) s: &'static str,
    pub(super) is_you: bool,
}

impl<'a> Doer<'a> {
    pub(super) fn of(by: &'a By, lang: Lang) -> Self {
        let who = match by {
            By::You => lang.pick("Du", "You"),
            By::Player(name) => name.as_str(),
            By::Someone | By::Unseen => lang.pick("Någon", "Someone"),
        };
        let is_you = *by == By::You;
        Self {
            who,
            s: if is_you { "" } else { "s" },
            is_you,
        }
    }
}

/// How a direction fits in a sentence.
#[derive(Clone, Copy)]
enum Heading {
    /// `N`, `Ö2`, `norr`, `vänster`: it takes "åt".
    Compass,
    Up,
    Down,
    In,
    Out,
    /// `norrut`, `framåt`: it stands alone.
    Adverb,
    /// `trappan`, `garderob`.
    Other,
}

impl Heading {
    fn of(direction: &str) -> Self {
        const POINTS: [&str; 12] = [
            "nor", "syd", "söder", "öst", "väst", "höger", "vänster", "south", "east", "west",
            "left", "right",
        ];
        let word = fold(direction);
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        match Bearing::of(&word) {
            Some(Bearing::Up) => Self::Up,
            Some(Bearing::Down) => Self::Down,
            Some(Bearing::In) => Self::In,
            Some(Bearing::Out) => Self::Out,
            Some(Bearing::Forward | Bearing::Back) => Self::Adverb,
            _ if word == "hem" => Self::Adverb,
            _ if ["åt", "rut", "tut"]
                .iter()
                .any(|ending| word.ends_with(ending)) =>
            {
                Self::Adverb
            }
            _ if letters.chars().count() <= 2 => Self::Compass,
            _ if POINTS.iter().any(|point| word.starts_with(point)) => Self::Compass,
            _ => Self::Other,
        }
    }
}

/// Which way someone goes: "åt N", "upp".
pub(super) fn towards(direction: &str, lang: Lang) -> String {
    match Heading::of(direction) {
        Heading::Compass => tr!(lang, "åt {direction}", "{direction}"),
        Heading::Up => lang.pick("upp", "up").to_owned(),
        Heading::Down => lang.pick("ner", "down").to_owned(),
        Heading::In => "in".to_owned(),
        Heading::Out => lang.pick("ut", "out").to_owned(),
        Heading::Adverb => direction.to_owned(),
        Heading::Other => tr!(lang, "mot {direction}", "towards {direction}"),
    }
}

/// Where someone comes from: "från N", "uppifrån".
pub(super) fn coming_from(direction: &str, lang: Lang) -> String {
    let point = match direction {
        "N" => Some(["norrifrån", "from the north"]),
        "S" => Some(["söderifrån", "from the south"]),
        "Ö" | "E" => Some(["österifrån", "from the east"]),
        "V" | "W" => Some(["västerifrån", "from the west"]),
        _ => None,
    };
    if let Some([swedish, english]) = point {
        return lang.pick(swedish, english).to_owned();
    }
    match Heading::of(direction) {
        Heading::Compass | Heading::Other => tr!(lang, "från {direction}", "from {direction}"),
        Heading::Up => lang.pick("uppifrån", "from above").to_owned(),
        Heading::Down => lang.pick("nerifrån", "from below").to_owned(),
        Heading::In => lang.pick("inifrån", "from inside").to_owned(),
        Heading::Out => lang.pick("utifrån", "from outside").to_owned(),
        Heading::Adverb => tr!(
            lang,
            "genom dörren {direction}",
            "through the door {direction}"
        ),
    }
}

/// "en nyckel och ett timglas".
pub(super) fn some(nouns: &[Noun], lang: Lang) -> String {
    lang.and(nouns.iter().map(|noun| noun.indefinite(lang)))
}

/// "nyckeln och timglaset".
pub(super) fn the(nouns: &[Noun], lang: Lang) -> String {
    lang.and(nouns.iter().map(|noun| noun.definite(lang)))
}

/// "Anna, Bo och 3 till".
pub(in crate::render) fn few<T>(few: &Few<T>, lang: Lang, word: impl Fn(&T) -> String) -> String {
    let more = (few.more > 0).then(|| tr!(lang, "{} till", "{} more", few.more));
    lang.and(few.first.iter().map(word).chain(more))
}

/// An author's verb or name, as it is said: `vrid_om` is "vrid om".
pub(in crate::render) fn with_spaces(verb: &str) -> String {
    verb.replace('_', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_direction_reads_naturally() {
        let cases = [
            ("N1", "dörren åt N1", "åt N1", "från N1"),
            ("nordost", "dörren åt nordost", "åt nordost", "från nordost"),
            ("upp", "dörren uppåt", "upp", "uppifrån"),
            ("u", "dörren uppåt", "upp", "uppifrån"),
            ("downstairs", "dörren neråt", "ner", "nerifrån"),
            ("ut", "dörren ut", "ut", "utifrån"),
            ("norrut", "dörren norrut", "norrut", "genom dörren norrut"),
            (
                "trappan",
                "dörren mot trappan",
                "mot trappan",
                "från trappan",
            ),
        ];
        for (direction, door, to, from) in cases {
            assert_eq!(NounPhrase::door(direction, Lang::Sv).to_string(), door);
            assert_eq!(towards(direction, Lang::Sv), to);
            assert_eq!(coming_from(direction, Lang::Sv), from);
        }
    }
}

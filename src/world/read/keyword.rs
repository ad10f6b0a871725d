//! The words that statements begin with, and how each statement is written.

use strum::VariantArray;

use crate::text::{Lang, fits, fold, is_quote, suggest};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Keyword {
    Room,
    Door,
    Thing,
    Start,
    Goal,
    Language,
    Intro,
    Ending,
    Describe,
    Text,
    Noun,
    Alias,
    Container,
    Inside,
    Hidden,
    Code,
    Key,
    Sturdy,
    Bolted,
    Dark,
    Lamp,
    Food,
    Drink,
    Action,
    Person,
    Topic,
    Question,
    After,
    Task,
    Blocked,
    Hints,
}

/// The order in which statements are applied. Each refers only to what earlier stages declare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Rooms,
    /// The doors, things and characters of the rooms.
    Contents,
    Containers,
    Details,
    Rules,
}

impl Keyword {
    pub(super) fn name(self) -> &'static str {
        self.into()
    }

    /// The keyword that `word` is, in any letter case.
    pub(super) fn named(word: &str) -> Option<Self> {
        let mut all = Self::VARIANTS.iter().copied();
        all.find(|keyword| keyword.name().eq_ignore_ascii_case(word))
    }

    /// The keyword that `word`, the first of `line`, is Swedish for, or a slip for.
    pub(super) fn guess(word: &str, line: &str) -> Option<Self> {
        let word = fold(word.trim_end_matches(':'));
        // Players see the tasks under `mål`, and a `goal` has no text.
        if word == "mål" && line.trim_end().ends_with(is_quote) {
            return Some(Self::Task);
        }
        let is_meant = |it: &Self| it.mistaken_forms().iter().any(|form| fits(&word, form));
        Self::VARIANTS.iter().copied().find(is_meant).or_else(|| {
            let names = Self::VARIANTS.iter().map(|keyword| keyword.name());
            suggest(&word, names).and_then(Self::named)
        })
    }

    /// What people write in its place.
    fn mistaken_forms(self) -> &'static [&'static str] {
        match self {
            Self::Room => &["rum", "rummet", "plats"],
            Self::Door => &["dörr", "dörren", "dörrar", "exit"],
            Self::Thing => &[
                "sak",
                "saker",
                "föremål",
                "ting",
                "item",
                "object",
                "objekt",
            ],
            Self::Start => &["startplats", "startrum", "börja", "begin"],
            Self::Goal => &["mål", "vinst", "win", "finish"],
            Self::Language => &["språk", "lang"],
            Self::Intro => &["inledning", "introduction"],
            Self::Ending => &["slut", "avslutning", "end", "outro"],
            Self::Describe => &["beskriv", "beskrivning", "description", "desc"],
            Self::Text => &[],
            Self::Noun => &["substantiv"],
            Self::Alias => &["synonym"],
            Self::Container => &["behållare"],
            Self::Inside => &["inuti", "i", "in"],
            Self::Hidden => &["gömd", "dold", "göm", "hide"],
            Self::Code => &["kod", "lösenord", "password"],
            Self::Key => &["nyckel"],
            Self::Sturdy => &["stadig"],
            Self::Bolted => &["reglad"],
            Self::Dark => &["mörk", "mörkt", "mörker"],
            Self::Lamp => &["lampa", "light"],
            Self::Food => &["mat"],
            Self::Drink => &["dryck"],
            Self::Action => &["handling", "verb"],
            Self::Person => &["figur", "karaktär", "character", "npc"],
            Self::Topic => &["ämne", "samtal", "replik", "prata", "talk"],
            Self::Question => &["fråga", "gåta", "quiz", "riddle"],
            Self::After => &["efter", "om", "if", "when"],
            Self::Task => &["uppdrag", "uppgift", "quest"],
            Self::Blocked => &["spärrad", "blockerad"],
            Self::Hints => &["ledtråd", "ledtrådar"],
        }
    }

    pub(super) fn stage(self) -> Stage {
        match self {
            Self::Room => Stage::Rooms,
            Self::Door | Self::Thing | Self::Person => Stage::Contents,
            Self::Container => Stage::Containers,
            Self::Start
            | Self::Goal
            | Self::Language
            | Self::Intro
            | Self::Ending
            | Self::Describe
            | Self::Text
            | Self::Noun
            | Self::Alias
            | Self::Inside
            | Self::Hidden
            | Self::Code
            | Self::Key
            | Self::Sturdy
            | Self::Bolted
            | Self::Dark
            | Self::Lamp
            | Self::Food
            | Self::Drink
            | Self::After
            | Self::Task
            | Self::Blocked
            | Self::Hints => Stage::Details,
            Self::Action | Self::Topic | Self::Question => Stage::Rules,
        }
    }

    /// The statement with its fields named.
    pub(super) fn usage(self, lang: Lang) -> String {
        let (swedish, english) = match self {
            Self::Room => ("NAMN", "NAME"),
            Self::Door => (
                "DIT-TILLBAKA open|closed|locked RUM RUM",
                "THERE-BACK open|closed|locked ROOM ROOM",
            ),
            Self::Thing => (
                "NAMN RUM CONSTANT|MOVE|USE HANDLING",
                "NAME ROOM CONSTANT|MOVE|USE ACTION",
            ),
            Self::Start | Self::Dark => ("RUM", "ROOM"),
            Self::Goal => ("RUM [SAK…]", "ROOM [THING…]"),
            Self::Language => ("sv|en", "sv|en"),
            Self::Intro | Self::Ending => ("TEXT", "TEXT"),
            Self::Describe => ("RUM|SAK TEXT", "ROOM|THING TEXT"),
            Self::Text => ("SAK TEXT", "THING TEXT"),
            Self::Noun => (
                "NAMN en|ett|flera [BESTÄMD_FORM [PLURAL]]",
                "NAME en|ett|plural [DEFINITE [PLURAL]]",
            ),
            Self::Alias => ("NAMN ORD…", "NAME WORD…"),
            Self::Container => ("SAK [open|closed|locked]", "THING [open|closed|locked]"),
            Self::Inside => ("SAK BEHÅLLARE", "THING CONTAINER"),
            Self::Hidden => ("SAK [GÖMSTÄLLE]", "THING [HIDING_PLACE]"),
            Self::Code => (
                "RUM RIKTNING KOD eller code BEHÅLLARE KOD",
                "ROOM DIRECTION CODE or code CONTAINER CODE",
            ),
            Self::Key => (
                "SAK RUM RIKTNING eller key SAK BEHÅLLARE",
                "THING ROOM DIRECTION or key THING CONTAINER",
            ),
            Self::Sturdy => ("RUM RIKTNING", "ROOM DIRECTION"),
            Self::Bolted => (
                "RUM RIKTNING eller bolted BEHÅLLARE",
                "ROOM DIRECTION or bolted CONTAINER",
            ),
            Self::Lamp | Self::Food | Self::Drink => ("SAK", "THING"),
            Self::Action => (
                "VERB SAK [VILLKOR OCH VERKAN…] \"text\"",
                "VERB THING [CLAUSE…] \"text\"",
            ),
            Self::Person => ("NAMN RUM", "NAME ROOM"),
            Self::Topic => (
                "PERSON ORD/ORD… [VILLKOR OCH VERKAN…] \"text\"",
                "PERSON WORD/WORD… [CLAUSE…] \"text\"",
            ),
            Self::Question => (
                "NAMN answer SVAR/SVAR… [VILLKOR OCH VERKAN…] \"fråga\" [\"text efter rätt svar\"]",
                "NAME answer WORD/WORD… [CLAUSE…] \"question\" [\"reply\"]",
            ),
            Self::After => (
                "FLAGGA describe|text|ending …, med en enda flagga",
                "FLAG describe|text|ending …, with a single flag",
            ),
            Self::Task => ("FLAGGA \"text\"", "FLAG \"text\""),
            Self::Blocked => ("RUM RIKTNING \"text\"", "ROOM DIRECTION \"text\""),
            Self::Hints => ("off", "off"),
        };
        format!("{} {}", self.name(), lang.pick(swedish, english))
    }
}

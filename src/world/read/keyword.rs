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

/// What people write in place of a keyword.
const MISTAKEN: &[(Keyword, &[&str])] = &[
    (Keyword::Room, &["rum", "rummet", "plats"]),
    (Keyword::Door, &["dörr", "dörren", "dörrar", "exit"]),
    (
        Keyword::Thing,
        &[
            "sak",
            "saker",
            "föremål",
            "ting",
            "item",
            "object",
            "objekt",
        ],
    ),
    (
        Keyword::Start,
        &["startplats", "startrum", "börja", "begin"],
    ),
    (Keyword::Goal, &["mål", "vinst", "win", "finish"]),
    (Keyword::Language, &["språk", "lang"]),
    (Keyword::Intro, &["inledning", "introduction"]),
    (Keyword::Ending, &["slut", "avslutning", "end", "outro"]),
    (
        Keyword::Describe,
        &["beskriv", "beskrivning", "description", "desc"],
    ),
    (Keyword::Noun, &["substantiv"]),
    (Keyword::Alias, &["synonym"]),
    (Keyword::Container, &["behållare"]),
    (Keyword::Inside, &["inuti", "i", "in"]),
    (Keyword::Hidden, &["gömd", "dold", "göm", "hide"]),
    (Keyword::Code, &["kod", "lösenord", "password"]),
    (Keyword::Key, &["nyckel"]),
    (Keyword::Sturdy, &["stadig"]),
    (Keyword::Bolted, &["reglad"]),
    (Keyword::Dark, &["mörk", "mörkt", "mörker"]),
    (Keyword::Lamp, &["lampa", "light"]),
    (Keyword::Food, &["mat"]),
    (Keyword::Drink, &["dryck"]),
    (Keyword::Action, &["handling", "verb"]),
    (Keyword::Person, &["figur", "karaktär", "character", "npc"]),
    (
        Keyword::Topic,
        &["ämne", "samtal", "replik", "prata", "talk"],
    ),
    (Keyword::Question, &["fråga", "gåta", "quiz", "riddle"]),
    (Keyword::After, &["efter", "om", "if", "when"]),
    (Keyword::Task, &["uppdrag", "uppgift", "quest"]),
    (Keyword::Blocked, &["spärrad", "blockerad"]),
    (Keyword::Hints, &["ledtråd", "ledtrådar"]),
];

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
        let translated = MISTAKEN
            .iter()
            .find(|(_, others)| others.iter().any(|other| fits(&word, other)));
        translated.map(|&(keyword, _)| keyword).or_else(|| {
            let names = Self::VARIANTS.iter().map(|keyword| keyword.name());
            suggest(&word, names).and_then(Self::named)
        })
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

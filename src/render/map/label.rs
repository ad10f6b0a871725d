//! What is written inside a room, in every kind of map.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::atlas::{Atlas, Doorway};
use crate::render::house::Adjective;
use crate::text::{Gender, Lang, tr};
use crate::world::map::{ChartRoom, ChartThing};
use crate::world::{Bearing, OpenState, ThingKind};

const MAX_THINGS: usize = 30;
const MAX_PEOPLE: usize = 4;
const MAX_BLOCKED: usize = 8;
/// In characters.
const LONGEST_NAME: usize = 100;

/// Stands before a character's name, where there are no symbols to draw.
pub(super) const CHARACTER_SIGN: &str = "& ";

/// What a line tells of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Name,
    Start,
    Goal,
    You,
    People,
    Thing(ThingKind),
    Door(Option<Bearing>, OpenState),
    Blocked,
    Remark,
}

pub(super) struct Line {
    pub(super) text: String,
    pub(super) role: Role,
    /// It carries on the line above, which was too long.
    pub(super) continues: bool,
}

impl Line {
    /// In columns of a terminal.
    pub(super) fn width(&self) -> i32 {
        self.text.width() as i32
    }
}

/// The lines of a room, with some of its doors written out, wrapped to `width`.
pub(super) fn room(
    atlas: &Atlas,
    index: usize,
    doors: &[Doorway],
    width: usize,
    character_sign: &str,
    lang: Lang,
) -> Vec<Line> {
    let room = atlas.room(index);
    let mut entries = vec![(Role::Name, shorten(atlas.name(index)))];
    let marks = [
        (room.start, Role::Start, "START"),
        (room.goal, Role::Goal, lang.pick("MÅL", "GOAL")),
        (room.dark, Role::Remark, lang.pick("(mörkt)", "(dark)")),
        (room.here, Role::You, lang.pick("@ du", "@ you")),
    ];
    entries.extend(
        marks
            .into_iter()
            .filter(|mark| mark.0)
            .map(|(_, role, text)| (role, text.into())),
    );
    if room.head_count > 0 {
        entries.push((Role::People, people(room, MAX_PEOPLE, lang).join(", ")));
    }
    let lifeless = room.things.iter().filter(|it| !it.is_character());
    let things = room.characters().chain(lifeless).take(MAX_THINGS);
    entries.extend(things.map(|it| (Role::Thing(it.kind), thing(it, lang))));
    if room.things.len() > MAX_THINGS {
        entries.push((Role::Remark, more(room.things.len() - MAX_THINGS, lang)));
    }
    entries.extend(
        doors
            .iter()
            .map(|it| (Role::Door(it.bearing, it.state), door(atlas, it, lang))),
    );
    if !room.blocked.is_empty() {
        entries.push((Role::Blocked, blocked(room, lang)));
    }
    let sign = |role| match role {
        Role::Thing(ThingKind::Person) => character_sign,
        _ => "",
    };
    entries
        .iter()
        .flat_map(|(role, text)| wrap(*role, sign(*role), text, width))
        .collect()
}

/// The text hangs from `sign`, which is never left alone on a line.
fn wrap(role: Role, sign: &str, text: &str, width: usize) -> impl Iterator<Item = Line> {
    // A room's name is one word, and is broken only when it is very long.
    let width = if role == Role::Name {
        width * 3 / 2
    } else {
        width.saturating_sub(sign.width())
    };
    let words =
        WordSeparator::Custom(|line| Box::new(line.split_inclusive([' ', '_']).map(Word::from)));
    let options = Options::new(width)
        .word_separator(words)
        .word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter().enumerate();
    lines.map(move |(index, text)| Line {
        text: match index {
            0 => format!("{sign}{text}"),
            _ => format!("{}{text}", " ".repeat(sign.width())),
        },
        role,
        continues: index > 0,
    })
}

/// "upp: Vind (låst)".
pub(super) fn door(atlas: &Atlas, doorway: &Doorway, lang: Lang) -> String {
    let way = format!(
        "{}: {}",
        shorten(doorway.direction),
        shorten(atlas.name(doorway.to))
    );
    match doorway.state {
        OpenState::Open => way,
        other => format!("{way} ({})", Adjective::of(other).plain(lang)),
    }
}

/// "spärrat: N, upp".
fn blocked(room: &ChartRoom, lang: Lang) -> String {
    let named = room.blocked.iter().take(MAX_BLOCKED);
    let mut ways: Vec<String> = named.map(|direction| shorten(direction)).collect();
    if room.blocked.len() > ways.len() {
        ways.push(more(room.blocked.len() - ways.len(), lang));
    }
    tr!(lang, "spärrat: {}", "blocked: {}", ways.join(", "))
}

/// What a legend says of the sign or the symbol for a character.
pub(super) fn character_meaning(lang: Lang) -> &'static str {
    lang.pick("någon att prata med", "someone to talk to")
}

fn thing(thing: &ChartThing, lang: Lang) -> String {
    let name = shorten(thing.name.name());
    match &thing.inside {
        Some(container) => tr!(
            lang,
            "{name} (i {})",
            "{name} (in {})",
            shorten(container.name())
        ),
        None if thing.hidden => match thing.name.gender() {
            Gender::En => tr!(lang, "{name} (gömd)", "{name} (hidden)"),
            Gender::Ett => tr!(lang, "{name} (gömt)", "{name} (hidden)"),
            Gender::Plural => tr!(lang, "{name} (gömda)", "{name} (hidden)"),
        },
        None => name,
    }
}

/// Up to `most` names, and then a count of the rest.
pub(super) fn people(room: &ChartRoom, most: usize, lang: Lang) -> Vec<String> {
    let mut names: Vec<String> = room
        .people
        .iter()
        .take(most)
        .map(ToString::to_string)
        .collect();
    if room.head_count > names.len() {
        names.push(more(room.head_count - names.len(), lang));
    }
    names
}

fn more(count: usize, lang: Lang) -> String {
    tr!(lang, "{count} till", "{count} more")
}

/// A name of bounded length, without the characters that XML and terminals cannot take.
pub(super) fn shorten(name: &str) -> String {
    let is_unfit = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let mut characters = name.chars().map(|c| {
        if is_unfit(c) {
            char::REPLACEMENT_CHARACTER
        } else {
            c
        }
    });
    let mut short: String = characters.by_ref().take(LONGEST_NAME).collect();
    if characters.next().is_some() {
        short.push_str("...");
    }
    short
}

/// "4 rum, 4 dörrar, 3 saker".
pub(super) fn summary(atlas: &Atlas, lang: Lang) -> String {
    let chart = atlas.chart;
    let characters = chart.character_count();
    let listed: usize = chart.rooms.iter().map(|room| room.things.len()).sum();
    let things = listed - characters;
    let counts = [
        (chart.rooms.len(), ["rum", "rum"], ["room", "rooms"]),
        (chart.doors.len(), ["dörr", "dörrar"], ["door", "doors"]),
        (things, ["sak", "saker"], ["thing", "things"]),
        (
            characters,
            ["figur", "figurer"],
            ["character", "characters"],
        ),
    ];
    let present = counts.into_iter().filter(|&(count, ..)| count > 0);
    let parts = present.map(|(count, swedish, english)| lang.count(count, swedish, english));
    Vec::from_iter(parts).join(", ")
}

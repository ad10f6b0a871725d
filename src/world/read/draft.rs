//! A world while it is being read.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::clauses::RuleKind;
use super::fault::{Fault, MAX_NAME};
use super::fields;
use super::flags::Flags;
use super::habits::Punctuated;
use super::keyword::Keyword;
use super::lookup::Names;
use super::parts::{ProseDraft, RoomDraft, ThingDraft, own_verbs, tidy};
use super::problem::Problems;
use super::syntax::{Misfit, Statement};
use super::vocabulary::{Choice, LANGUAGES, SWITCH};
use super::{Line, Reading};
use crate::text::{Lang, clean};
use crate::world::namesakes::Namesakes;
use crate::world::{Door, Gate, Goal, RoomId, Rule, RuleKey, Task, ThingId, Use, World};

#[derive(Default)]
pub(super) struct Draft<'a> {
    /// The line being applied.
    line: Option<&'a Line<'a>>,
    /// In a cell, since looking a name up may find a problem but changes nothing else.
    pub(super) problems: RefCell<Problems>,
    pub(super) names: Names,
    /// By the folded name without its punctuation.
    pub(super) punctuated: BTreeMap<String, Punctuated>,
    /// The lines of the statements that a file has only one of.
    singles: HashMap<&'static str, usize>,
    /// Without one, every room is unknown, which is one fault and not many.
    pub(super) has_room_line: bool,
    pub(super) lang: Lang,
    intro: ProseDraft,
    pub(super) ending: ProseDraft,
    withholds_hints: bool,
    pub(super) start: Option<RoomId>,
    pub(super) goal: Option<Goal>,
    pub(super) rooms: Vec<RoomDraft>,
    pub(super) doors: Vec<Door>,
    pub(super) things: Vec<ThingDraft>,
    pub(super) rules: Vec<Rule>,
    /// How many rules have had each key so far.
    pub(super) rule_twins: HashMap<RuleKey, u32>,
    /// How many topics, and how many questions, each has been given so far.
    pub(super) speaker_counts: HashMap<(ThingId, RuleKind), usize>,
    pub(super) flags: Flags,
    pub(super) tasks: Vec<Task>,
    /// The line that gave each door or container its lock.
    pub(super) lock_lines: HashMap<Gate, usize>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(problems: Problems) -> Self {
        Self {
            problems: problems.into(),
            ..Self::default()
        }
    }

    pub(super) fn apply(&mut self, line: &'a Line<'a>) {
        if self.problems.get_mut().is_full() {
            return;
        }
        self.line = Some(line);
        self.has_room_line |= line.keyword == Some(Keyword::Room);
        self.names.line_is_spaced.take();
        if line
            .keyword
            .and_then(|keyword| self.try_line(keyword, line))
            .is_none()
        {
            self.names.excuse(line);
        }
    }

    /// This and the statements' own methods give `None` once they have reported a fault.
    fn try_line(&mut self, keyword: Keyword, line: &'a Line<'a>) -> Option<()> {
        let single = matches!(
            keyword,
            Keyword::Start | Keyword::Goal | Keyword::Language | Keyword::Hints
        );
        let statement = self.parse(keyword, &line.text);
        // A heading without its `//`, such as `Startplats`, is no second `start`.
        if single && (statement.is_ok() || !line.misspelt) {
            let first = *self.singles.entry(keyword.name()).or_insert(line.number);
            if first != line.number {
                let same = matches!(statement, Ok(Statement::Start(room)) if self.known_room(room) == self.start);
                return self.fail_line(&if same {
                    Fault::SameStart(first)
                } else {
                    Fault::Repeated(keyword, first)
                });
            }
        }
        match statement {
            Ok(statement) => self.statement(statement),
            Err(_) if line.misspelt => None,
            Err(Misfit::TooFew) => self.fail_line(&Fault::TooFew(keyword)),
            Err(Misfit::NoAnswerWord) => self.fail_line(&Fault::NoAnswerWord),
            Err(Misfit::AfterBeforeRule(rule, flag)) => {
                self.fail_line(&Fault::AfterBeforeRule(rule, flag))
            }
            Err(Misfit::TooMany(extra)) => match self.name_split_at(extra) {
                Some(name) => self.fail(name, &Fault::SpaceInName(name)),
                None if keyword == Keyword::Door
                    && let Some((code, fault)) = self.password_in_door() =>
                {
                    self.fail(code, &fault)
                }
                None => self.fail(extra, &Fault::TooMany(keyword, extra)),
            },
        }
    }

    fn statement(&mut self, statement: Statement<'a>) -> Option<()> {
        match statement {
            Statement::Room(words) => self.add_room(&words)?,
            Statement::Door {
                directions,
                state,
                rooms,
            } => self.add_door(directions, state, rooms)?,
            Statement::Thing {
                name,
                room,
                kind,
                actions,
            } => self.add_thing(name, room, kind, &actions)?,
            Statement::Start(room) => self.start = Some(self.room(room)?),
            Statement::Goal { room, things } => self.set_goal(room, &things)?,
            Statement::Language(word) => {
                self.lang = Lang::parse(word).or_else(|| self.choose(&LANGUAGES, word))?
            }
            Statement::Intro(text) => self.intro.add(None, self.line_number(), text),
            Statement::Prose { of, after, text } => self.add_prose(of, after, text)?,
            Statement::Noun {
                name,
                gender,
                definite,
                plural,
            } => self.set_forms(name, gender, [definite, plural])?,
            Statement::Alias { name, words } => self.add_aliases(name, &words)?,
            Statement::Container { thing, state } => self.make_container(thing, state)?,
            Statement::Inside { thing, container } => self.put_inside(thing, container)?,
            Statement::Hidden { thing, behind } => self.hide(thing, behind)?,
            Statement::Code { lock, code } => self.set_code(lock, code)?,
            Statement::Key { thing, lock } => self.cut_key(thing, lock)?,
            Statement::Sturdy { room, direction } => self.make_sturdy(room, direction)?,
            Statement::Bolted(lock) => self.bolt(lock)?,
            Statement::Dark(room) => self.darken(room)?,
            Statement::Lamp(thing) => self.add_use(thing, &Use::Light)?,
            Statement::Food(thing) => self.add_use(thing, &Use::Eat)?,
            Statement::Drink(thing) => self.add_use(thing, &Use::Drink)?,
            Statement::Person(words) => self.add_person(&words)?,
            Statement::Task { flag, text } => self.add_task(flag, text)?,
            Statement::Blocked {
                room,
                direction,
                text,
            } => self.block(room, direction, text)?,
            Statement::Hints(word) => self.withholds_hints = !self.choose(&SWITCH, word)?,
            Statement::Rule(line) => self.add_rule(&line)?,
        }
        Some(())
    }

    pub(super) fn line_number(&self) -> usize {
        self.line.map_or(1, |line| line.number)
    }

    pub(super) fn line_text(&self) -> &'a str {
        self.line.map_or("", |line| &line.text)
    }

    /// Where a word of the current line stands in it.
    pub(super) fn span(&self, word: &str) -> Option<Range<usize>> {
        fields::span(&self.line?.text, word)
    }

    /// The part of the current line from one of its words to a later one.
    pub(super) fn stretch(&self, first: &'a str, last: &str) -> &'a str {
        let stretch = self.line.and_then(|line| {
            let [from, to] = [first, last].map(|word| self.span(word));
            line.text.get(from?.start..to?.end)
        });
        stretch.unwrap_or(first)
    }

    /// `röd knapp`, if `word` begins either half of it and the file has a `röd_knapp`.
    pub(super) fn name_split_at(&self, word: &str) -> Option<&'a str> {
        let all = || self.line.into_iter().flat_map(|it| fields::words(&it.text));
        let mut pairs = all().zip(all().skip(1));
        let (first, second) = pairs.find(|(first, second)| {
            [first.as_ptr(), second.as_ptr()].contains(&word.as_ptr())
                && self.known_label(&format!("{first}_{second}")).is_some()
        })?;
        Some(self.stretch(first, second))
    }

    /// Whether a fault in the current line would go untold.
    pub(super) fn is_silenced(&self) -> bool {
        self.problems.borrow().is_full() || self.line.is_some_and(|line| self.names.explains(line))
    }

    /// Reports a fault in `word` of the current line, unless an earlier fault explains it.
    pub(super) fn tell(&self, word: &str, fault: &Fault<'_>) {
        if !self.is_silenced() {
            let (line, span) = (self.line_number(), self.span(word));
            self.problems.borrow_mut().add(line, span, fault);
        }
    }

    pub(super) fn fail<T>(&self, word: &str, fault: &Fault<'_>) -> Option<T> {
        self.tell(word, fault);
        None
    }

    pub(super) fn fail_line<T>(&self, fault: &Fault<'_>) -> Option<T> {
        self.fail("", fault)
    }

    pub(super) fn choose<T: Copy>(&self, choice: &Choice<T>, word: &str) -> Option<T> {
        choice.get(word).or_else(|| {
            let fault = Fault::UnknownChoice {
                called: choice.called,
                word,
                guess: choice.guess(word),
                choices: choice.names(),
            };
            self.fail(word, &fault)
        })
    }

    /// A word as players will see and type it.
    pub(super) fn new_name(&self, word: &str) -> Option<String> {
        if word.chars().nth(MAX_NAME).is_some() {
            return self.fail(word, &Fault::TooLong);
        }
        Some(word.replace(' ', "_"))
    }

    pub(super) fn finish(mut self, name: &str) -> Reading {
        self.settle_nesting();
        self.require_room_and_start();
        self.check_flags();
        self.report_punctuation();
        let problems = self.problems.take();
        let start = self.start.filter(|_| !problems.has_errors());
        Reading {
            world: start.map(|start| self.into_world(name, start)),
            problems: problems.into_sorted(),
        }
    }

    fn require_room_and_start(&mut self) {
        let problems = self.problems.get_mut();
        if !self.has_room_line {
            problems.add(1, None, &Fault::NoRoom);
        } else if !self.singles.contains_key(Keyword::Start.name()) {
            let first = self.rooms.first().map(|room| &room.label);
            let (first_room, line) = first.map_or(("Hall", 1), |room| (&room.name, room.line));
            problems.add(line, None, &Fault::NoStart { first_room });
        }
    }

    fn into_world(mut self, name: &str, start: RoomId) -> World {
        let lang = self.lang;
        self.doors.iter_mut().for_each(|door| tidy(&mut door.lock));
        let own_verbs = own_verbs(&self.things);
        let things = Vec::from_iter(self.things.into_iter().map(|thing| thing.finish(lang)));
        World {
            layout: Default::default(),
            namesakes: Namesakes::new(&things, &self.doors),
            name: clean(name).into(),
            lang,
            intro: self.intro.finish().current(|_| false).cloned(),
            ending: self.ending.finish(),
            start,
            goal: self.goal,
            tasks: self.tasks,
            gives_hints: !self.withholds_hints,
            own_verbs,
            rooms: self
                .rooms
                .into_iter()
                .map(|room| room.finish(lang))
                .collect(),
            doors: self.doors,
            things,
            rules: self.rules,
            flags: self.flags.finish(),
            room_index: self.names.rooms,
        }
    }
}

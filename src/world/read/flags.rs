//! Flags, which no statement declares: a word becomes one by being set or waited for.

use std::collections::HashMap;
use std::ops::Range;

use super::clauses::ClauseWord;
use super::draft::Draft;
use super::fault::{Fault, Likely};
use super::keyword::Keyword;
use super::lookup::{affordable, name_key};
use crate::text::suggest;
use crate::world::{Flag, FlagId, Task};

#[derive(Clone, Copy)]
pub(super) enum Mention {
    Set,
    /// After `after` or `task`.
    Use,
}

/// A line, and the bytes of a word in it.
type Spot = (usize, Option<Range<usize>>);

struct FlagDraft {
    /// As it was first written.
    name: String,
    first_set: Option<Spot>,
    first_use: Option<Spot>,
}

#[derive(Default)]
pub(super) struct Flags {
    list: Vec<FlagDraft>,
    by_key: HashMap<String, FlagId>,
    /// Words that follow an `after` inside a text, each with the statement of that text.
    suspects: Vec<(String, Keyword, Spot)>,
}

impl Flags {
    pub(super) fn has(&self, word: &str) -> bool {
        self.by_key.contains_key(&name_key(word))
    }

    pub(super) fn finish(self) -> Vec<Flag> {
        let flag = |it: FlagDraft| Flag {
            line: it.first_set.or(it.first_use).map_or(1, |(line, _)| line),
            name: it.name.into(),
        };
        self.list.into_iter().map(flag).collect()
    }
}

impl Draft<'_> {
    pub(super) fn flag(&mut self, word: &str, mention: Mention) -> Option<FlagId> {
        if is_comma(word) {
            return self.fail(word, &Fault::CommaAsFlag);
        }
        let word = word.trim_end_matches(',');
        if ClauseWord::named(word).is_some() {
            return self.fail(word, &Fault::KeywordAsFlag(word));
        }
        let (name, spot) = (self.new_name(word)?, (self.line_number(), self.span(word)));
        let Flags { list, by_key, .. } = &mut self.flags;
        let id = *by_key.entry(name_key(word)).or_insert(FlagId(list.len()));
        if id.0 == list.len() {
            list.push(FlagDraft {
                name,
                first_set: None,
                first_use: None,
            });
        }
        match mention {
            Mention::Set => list[id.0].first_set.get_or_insert(spot),
            Mention::Use => list[id.0].first_use.get_or_insert(spot),
        };
        Some(id)
    }

    /// The flags of a clause, which may have commas between them.
    pub(super) fn listed_flags(&mut self, words: &[&str], mention: Mention) -> Vec<FlagId> {
        let has_no_flag = words.iter().all(|word| is_comma(word));
        let words = words.iter().filter(|word| has_no_flag || !is_comma(word));
        words.filter_map(|word| self.flag(word, mention)).collect()
    }

    pub(super) fn add_task(&mut self, flag: &str, text: &str) -> Option<()> {
        self.check_quotes(text);
        let task = Task {
            flag: self.flag(flag, Mention::Use)?,
            text: text.into(),
            line: self.line_number(),
        };
        self.tasks.push(task);
        Some(())
    }

    pub(super) fn suspect_flag(&mut self, keyword: Keyword, word: &str) {
        let spot = (self.line_number(), self.span(word));
        self.flags.suspects.push((name_key(word), keyword, spot));
    }

    /// Warns of each flag that is only set or only waited for, which is mostly a slip.
    pub(super) fn check_flags(&mut self) {
        // A faulty line may have been about to mention any of them.
        if self.problems.get_mut().has_errors() {
            return;
        }
        for (word, keyword, (line, span)) in std::mem::take(&mut self.flags.suspects) {
            if let Some(id) = self.flags.by_key.get(&word) {
                let flag = &mut self.flags.list[id.0];
                flag.first_use.get_or_insert((line, span.clone()));
                let fault = Fault::AfterInText(keyword, &flag.name);
                self.problems.get_mut().add(line, span, &fault);
            }
        }
        for flag in &self.flags.list {
            if !self.problems.borrow().has_room_for_warnings() {
                break;
            }
            let (spot, fault) = match (&flag.first_set, &flag.first_use) {
                (None, Some(spot)) => {
                    let likely = self.likely(flag, |other| other.first_set.is_some());
                    (spot, Fault::FlagNeverSet(&flag.name, likely))
                }
                (Some(spot), None) => {
                    // A slip between two lone flags gets one warning, where it is waited for.
                    if let Likely::Word(word) = self.likely(flag, |it| it.first_set.is_none())
                        && self.flags.has(word)
                    {
                        continue;
                    }
                    let likely = self.likely(flag, |other| other.first_use.is_some());
                    (spot, Fault::FlagNeverUsed(&flag.name, likely))
                }
                _ => continue,
            };
            let (line, span) = spot.clone();
            self.problems.borrow_mut().add(line, span, &fault);
        }
    }

    /// What a lone flag may have been meant as: one of the flags that pass the test, or no flag.
    fn likely(&self, flag: &FlagDraft, would_do: fn(&FlagDraft) -> bool) -> Likely<'_> {
        let others = self.flags.list.iter().take(affordable(&flag.name));
        let others = others.filter(|it| would_do(it)).map(|it| it.name.as_str());
        match suggest(&flag.name, others).or_else(|| suggest(&flag.name, ClauseWord::names())) {
            Some(word) => Likely::Word(word),
            None if self.names.things(&flag.name).is_some() => Likely::Thing,
            None => Likely::Nothing,
        }
    }
}

fn is_comma(word: &str) -> bool {
    word.chars().all(|c| c == ',')
}

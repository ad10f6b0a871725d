//! Finds the codes that no text gives, or that one gives only for a while.

use std::collections::HashMap;

use super::Finding;
use super::unseen::all_prose;
use crate::house::House;
use crate::house::index::words;
use crate::world::{Condition, Lock, RuleId};

pub(super) fn unwritten_codes(house: &House) -> Vec<Finding> {
    let world = house.world();
    // Each word that is written, with the line that takes it away unless some text keeps it.
    let mut written: HashMap<String, Option<usize>> = HashMap::new();
    let mut add = |text: &str, replaced_at: Option<usize>| {
        // "19 04" and "4-7-1-1" tell a code as well as "1904" does.
        let runs = text.split(char::is_alphabetic);
        let numbers = runs.map(|run| run.chars().filter(char::is_ascii_digit).collect());
        for word in numbers.chain(words(text)) {
            let known = written.entry(word).or_insert(replaced_at);
            *known = known.and(replaced_at);
        }
    };
    for (prose, _) in all_prose(house) {
        let versions = prose.versions();
        for (at, version) in versions.iter().enumerate() {
            add(&version.text, versions.get(at + 1).map(|next| next.line));
        }
    }
    for id in world.rule_ids() {
        let texts = world[id].text.iter().chain(world[id].question());
        texts.for_each(|text| add(text, replacing_topic(house, id)));
    }
    let blocked = world
        .room_ids()
        .flat_map(|id| &world[id].blocked)
        .map(|it| &it.text);
    let tasks = world.tasks.iter().map(|it| &it.text);
    blocked
        .chain(tasks)
        .chain(&world.intro)
        .for_each(|text| add(text, None));

    let fate = |code: &str| {
        let in_parts =
            || words(code).try_fold(None, |line, word| Some(line.or(*written.get(&word)?)));
        written
            .get(&words(code).collect::<String>())
            .copied()
            .or_else(in_parts)
    };
    let finding = |(gate, lock): (_, &Lock)| match lock {
        Lock::Code(code) => match fate(code) {
            None => Some(Finding::CodeWrittenNowhere(gate)),
            Some(replaced_at) => Some(Finding::CodeReplaced(replaced_at?, gate)),
        },
        _ => None,
    };
    world.locked_gates().filter_map(finding).collect()
}

/// The line of a later topic that takes over every word of this one for good, once flags are set.
fn replacing_topic(house: &House, id: RuleId) -> Option<usize> {
    let rule = &house.world[id];
    let is_lasting = |it: &Condition| matches!(it, Condition::After(_)) || rule.when.contains(it);
    let takes_over =
        |&&other: &&RuleId| other > id && house.world[other].when.iter().all(is_lasting);
    let lines = rule.words().iter().map(|word| {
        let rivals = house.index.topics_called(rule.subject, word.name());
        Some(house.world[*rivals.last().filter(takes_over)?].line)
    });
    lines.collect::<Option<Vec<_>>>()?.first().copied()
}

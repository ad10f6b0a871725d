//! `resultat`: the pupils' answers, summed up by question and by pupil.

use std::collections::{BTreeMap, HashMap};

use crate::engine::answers::{AnswerKey, Tries};
use crate::engine::events::{Tally, WorldResults};
use crate::engine::state::State;
use crate::text::Name;
use crate::world::World;

/// Of questions, and of pupils.
const MAX_LISTED: usize = 200;

/// For each served world where anyone has answered, or where `only` has.
pub(in crate::engine) fn results(state: &State, only: Option<&Name>) -> Vec<WorldResults> {
    let answers = state.answers.all();
    let answers =
        Vec::from_iter(answers.filter(|(key, _)| only.is_none_or(|it| *it == key.player)));
    let of_one_world = |answers: &[(&AnswerKey, Tries)]| {
        let served = state.catalogue.get(&answers.first()?.0.world)?;
        Some(sum_up(served.world(), answers))
    };
    let worlds = answers.chunk_by(|one, other| one.0.world == other.0.world);
    worlds.filter_map(of_one_world).collect()
}

fn sum_up(world: &World, answers: &[(&AnswerKey, Tries)]) -> WorldResults {
    let rules = world.rule_ids().map(|id| &world[id]);
    let lines: HashMap<_, _> = rules
        .filter(|rule| rule.question().is_some())
        .map(|it| ((world[it.subject].noun.name(), &*it.key.text), it.line))
        .collect();
    let unanswered = lines.iter().map(|(&it, &line)| (line, it));
    let mut questions = BTreeMap::from_iter(unanswered.map(|it| (it, Tally::default())));
    let mut pupils = BTreeMap::new();
    for &(key, tries) in answers {
        // One that is no longer in the world comes last.
        let question = (&*key.asker, &*key.question);
        let line = lines.get(&question).copied().unwrap_or(usize::MAX);
        add(questions.entry((line, question)).or_default(), tries);
        add(pupils.entry(&key.player).or_default(), tries);
    }
    let left_out = |count: usize| count.saturating_sub(MAX_LISTED);
    WorldResults {
        world: world.name.clone(),
        question_count: questions.len(),
        more: left_out(questions.len()) + left_out(pupils.len()),
        questions: questions
            .into_iter()
            .take(MAX_LISTED)
            .map(|((_, (_, text)), it)| (text.into(), it))
            .collect(),
        pupils: pupils
            .into_iter()
            .take(MAX_LISTED)
            .map(|(name, it)| (name.clone(), it))
            .collect(),
    }
}

fn add(tally: &mut Tally, tries: Tries) {
    tally.tried += 1;
    tally.right += u32::from(tries.is_right);
    tally.right_at_once += u32::from(tries.is_right && tries.count == 1);
    tally.tries = tally.tries.saturating_add(tries.count);
}

//! `resultat`: the pupils' answers, summed up by question and by pupil.

use std::collections::{BTreeMap, HashMap};

use crate::command::Sheet;
use crate::engine::answers::{AnswerKey, Tries};
use crate::engine::events::{SheetPart, SheetRow, Tally, WorldResults};
use crate::engine::houses::Win;
use crate::engine::state::State;
use crate::house::Few;
use crate::text::Name;
use crate::world::World;

/// Of questions, and of pupils.
const MAX_LISTED: usize = 200;
/// About how large a part of a spreadsheet gets. A client may have only a mebibyte unread.
const PART_BYTES: usize = 200_000;
/// What a row takes at most, besides its question or its winners.
const ROW_BYTES: usize = 200;

/// For each served world where anyone has answered, or where `only` has.
pub(in crate::engine) fn results(state: &State, only: Option<&Name>) -> Vec<WorldResults> {
    results_up_to(state, only, MAX_LISTED)
}

fn results_up_to(state: &State, only: Option<&Name>, most: usize) -> Vec<WorldResults> {
    let answers = state.answers.all();
    let answers =
        Vec::from_iter(answers.filter(|(key, _)| only.is_none_or(|it| *it == key.player)));
    let of_one_world = |answers: &[(&AnswerKey, Tries)]| {
        let served = state.catalogue.get(&answers.first()?.0.world)?;
        Some(sum_up(served.world(), answers, most))
    };
    let worlds = answers.chunk_by(|one, other| one.0.world == other.0.world);
    worlds.filter_map(of_one_world).collect()
}

fn sum_up(world: &World, answers: &[(&AnswerKey, Tries)], most: usize) -> WorldResults {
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
    let left_out = |count: usize| count.saturating_sub(most);
    WorldResults {
        world: world.name.clone(),
        question_count: questions.len(),
        more: left_out(questions.len()) + left_out(pupils.len()),
        questions: questions
            .into_iter()
            .take(most)
            .map(|((_, (_, text)), it)| (text.into(), it))
            .collect(),
        pupils: pupils
            .into_iter()
            .take(most)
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

/// The newest first.
pub(super) fn latest_wins(state: &State, most: usize) -> Few<Win> {
    Few::of(state.wins.all().iter().rev(), most).map(Clone::clone)
}

/// Changes whenever the answers or the wins do.
pub(super) fn version(state: &State) -> u64 {
    state.answers.version() + state.wins.version()
}

/// The part of a spreadsheet that begins with row `from`.
pub(in crate::engine) fn sheet_part(state: &State, sheet: Sheet, from: usize) -> SheetPart {
    let (mut rows, mut size, mut next) = (Vec::new(), 0, None);
    for (index, row) in rows_of(state, sheet).enumerate().skip(from) {
        if size > PART_BYTES {
            next = Some(index);
            break;
        }
        size += size_of(&row);
        rows.push(row);
    }
    SheetPart {
        sheet,
        is_first: from == 0,
        rows,
        next,
        version: version(state),
    }
}

fn rows_of(state: &State, sheet: Sheet) -> Box<dyn Iterator<Item = SheetRow> + '_> {
    match sheet {
        Sheet::Scores => {
            let worlds = results_up_to(state, None, usize::MAX);
            Box::new(worlds.into_iter().flat_map(score_rows))
        }
        Sheet::Answers => {
            let answers = state.answers.all();
            Box::new(answers.map(|(key, tries)| SheetRow::Answer(key.clone(), tries)))
        }
        Sheet::Wins => {
            let wins = state.wins.all().iter().zip(1..);
            Box::new(wins.map(|(win, number)| SheetRow::Win(number, win.clone())))
        }
    }
}

fn score_rows(results: WorldResults) -> impl Iterator<Item = SheetRow> {
    let row = move |(pupil, tally)| SheetRow::Score {
        world: results.world.clone(),
        pupil,
        tally,
        question_count: results.question_count,
    };
    results.pupils.into_iter().map(row)
}

fn size_of(row: &SheetRow) -> usize {
    let long_part = match row {
        SheetRow::Score { .. } => 0,
        SheetRow::Answer(key, _) => key.question.len(),
        SheetRow::Win(_, win) => win.winners.iter().map(|it| it.as_str().len()).sum(),
    };
    ROW_BYTES + long_part
}

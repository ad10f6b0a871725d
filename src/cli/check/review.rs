//! All that checking one world finds out.

use std::path::Path;
use std::sync::Arc;

use super::assignment::{Requirement, requirements};
use crate::base::{Moment, PlayerId};
use crate::cli::Failure;
use crate::cli::files::{self, WorldSource};
use crate::command::{self, Command, Conversation, Situation, Understood};
use crate::house::{self, House, InstructionWriter, ProofBudget, Verdict};
use crate::render;
use crate::text::{Diagnostic, Lang, Name, Severity, shown};
use crate::world::{self, ThingId, ThingKind, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Winnable {
    Yes,
    No,
    #[default]
    Unknown,
}

#[derive(Default)]
pub(super) struct Review {
    pub(super) file: String,
    pub(super) text: String,
    pub(super) rooms: usize,
    pub(super) doors: usize,
    pub(super) things: usize,
    pub(super) characters: usize,
    pub(super) winnable: Winnable,
    pub(super) walkthrough: Vec<String>,
    /// The most that any step of the walkthrough asks for, if any asks for company.
    pub(super) players: Option<usize>,
    /// In the order of the file, and then the causes.
    pub(super) problems: Vec<Diagnostic>,
    /// Why it cannot be won: the last of the chain of causes.
    pub(super) root_cause: Option<Diagnostic>,
    /// Empty unless asked for.
    pub(super) requirements: Vec<Requirement>,
}

impl Review {
    pub(super) fn of(path: &Path, assignment: bool, lang: Lang) -> Result<Self, Failure> {
        let WorldSource {
            name,
            file_name,
            text,
            doubt,
            ..
        } = files::world_source(path, lang)?;
        let world::Reading {
            world,
            mut problems,
        } = world::read(&name, &text);
        if let Some(doubt) = doubt {
            let doubt = Diagnostic::new(0, Severity::Warning, |lang| doubt.message(lang));
            problems.insert(0, doubt);
        }
        let mut review = Self {
            file: file_name,
            text,
            problems,
            ..Self::default()
        };
        if let Some(world) = world.map(Arc::new) {
            review.rooms = world.room_ids().len();
            review.doors = world.door_ids().len();
            let is_character = |&thing: &ThingId| world[thing].kind == ThingKind::Person;
            review.characters = world.thing_ids().filter(is_character).count();
            review.things = world.thing_ids().len() - review.characters;
            if assignment {
                review.requirements = requirements(&world);
            }
            review.prove(&world, lang);
        }
        Ok(review)
    }

    pub(super) fn unreadable(path: &Path, failure: &Failure) -> Self {
        let why = failure.to_string().replace('\n', ". ");
        Self {
            file: shown(path),
            problems: vec![Diagnostic::new(0, Severity::Error, |_| why.clone())],
            ..Self::default()
        }
    }

    pub(super) fn with(&self, severity: Severity) -> impl Iterator<Item = &Diagnostic> {
        self.problems
            .iter()
            .filter(move |problem| problem.severity == severity)
    }

    pub(super) fn passes(&self) -> bool {
        self.with(Severity::Error).next().is_none()
            && self.winnable != Winnable::No
            && self.requirements.iter().all(Requirement::is_met)
    }

    fn prove(&mut self, world: &Arc<World>, lang: Lang) {
        let proof = house::prove(Arc::clone(world), ProofBudget::CHECK);
        let mut reasons = &[][..];
        match &proof.verdict {
            Verdict::Yes(moves) => {
                let wording = InstructionWriter::new(world);
                let instructions = moves.iter().filter_map(|it| wording.instruction(it));
                let lines: Vec<_> = instructions
                    .map(|it| render::command_line(&it, lang))
                    .collect();
                // An author's own verb can take the place of one of the house's.
                if world.rule_ids().len() == 0 || wins_when_typed(world, &lines) {
                    (self.winnable, self.walkthrough) = (Winnable::Yes, lines);
                    let rules = moves.iter().filter_map(|it| it.rule);
                    self.players = rules
                        .map(|it| world[it].head_count())
                        .filter(|&it| it > 1)
                        .max();
                }
            }
            Verdict::No(chain) => (self.winnable, reasons) = (Winnable::No, chain),
            Verdict::Unknown => {}
        }
        self.problems.extend(render::problems(
            world,
            &house::findings(world, &proof),
            reasons,
        ));
        self.problems.sort_by_key(|problem| problem.line);
        let causes = render::causes(world, reasons);
        self.root_cause = causes.last().cloned();
        self.problems.extend(causes);
    }
}

fn wins_when_typed(world: &Arc<World>, lines: &[String]) -> bool {
    let Ok(name) = Name::new("huset") else {
        return false;
    };
    let (mut house, mut conversation) = (House::new(Arc::clone(world)), Conversation::default());
    let (who, now) = (PlayerId(0), Moment::default());
    house.enter(who, name, None, now);
    let understood = lines.iter().all(|line| {
        let understood = match command::parse(line, &Situation::in_house(world), Lang::default()) {
            Command::House(line) => conversation.begin(*line, &house, who),
            other => Some(Understood::Other(other)),
        };
        let actions = match understood {
            Some(Understood::Actions(actions, _)) => actions,
            Some(Understood::Other(Command::Chat(chat))) => {
                Vec::from_iter(chat.as_answer(&house, who))
            }
            _ => Vec::new(),
        };
        let is_done = |action| {
            house
                .perform(who, action, now)
                .is_ok_and(|it| it.refusal.is_none())
        };
        !actions.is_empty() && actions.into_iter().all(is_done)
    });
    understood && house.is_won()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Verb;
    use crate::house::tests::{random_world, seeds, world};

    /// The commands that the prover wins with, if it does.
    fn walkthrough(world: &Arc<World>, lang: Lang) -> Option<Vec<String>> {
        let Verdict::Yes(moves) = house::prove(world.clone(), ProofBudget::CHECK).verdict else {
            return None;
        };
        let wording = InstructionWriter::new(world);
        let line = |it| render::command_line(&wording.instruction(it).unwrap(), lang);
        Some(moves.iter().map(line).collect())
    }

    #[test]
    fn walkthroughs_of_random_worlds_win_when_typed_in_either_language() {
        let mut typed = 0;
        for seed in seeds(0, 1000) {
            let (text, lang) = (
                random_world(seed, 6),
                [Lang::Sv, Lang::En][seed as usize % 2],
            );
            let world = world(&text);
            if let Some(lines) = walkthrough(&world, lang) {
                assert!(wins_when_typed(&world, &lines), "{text}\n{lines:#?}");
                typed += lines.len();
            }
        }
        assert!(typed > 1000);
    }

    /// Winning takes each of the house's verbs that is done to a thing.
    const ERRANDS: &str = "
        room Hall\nroom Grop\nroom Valv\ndark Valv\nstart Hall\ngoal Hall ring mynt bok pärla
        door N-S open Hall Valv\ndoor ner-upp open Hall Grop
        thing nyckel Hall MOVE\nthing yxa Hall USE hugg\nthing ljus Hall USE tänd
        thing matta Hall CONSTANT\nhidden nyckel matta
        thing skrin Hall CONSTANT\ncontainer skrin\nkey nyckel skrin
        thing kista Hall CONSTANT\ncontainer kista locked
        thing ring Hall MOVE\ninside ring skrin\nthing mynt Hall MOVE\ninside mynt kista
        thing bok Valv MOVE\nthing pärla Hall MOVE\nperson troll Hall
        topic troll hej sets hälsad \"Hej.\"\ntopic troll gåta after hälsad sets nyfiken \"Nå.\"
        question troll answer sju after nyfiken reveals pärla \"Hur många?\"";

    #[test]
    fn an_action_with_any_name_of_a_house_verb_does_not_shut_that_verb_out() {
        let mut wrong = Vec::new();
        for lang in [Lang::Sv, Lang::En] {
            let verbs = Verb::ALL.iter().filter(|it| matches!(it, Verb::House(_)));
            for name in verbs.flat_map(|verb| verb.names(lang)) {
                let things = ["nyckel", "ljus", "matta", "skrin", "kista", "troll"];
                let traps = things.map(|it| format!("action {name} {it} moves Grop\n"));
                let world = world(&format!("{}{ERRANDS}", traps.concat()));
                if !walkthrough(&world, lang).is_some_and(|it| wins_when_typed(&world, &it)) {
                    wrong.push(name);
                }
            }
        }
        assert_eq!(wrong, [""; 0]);
    }
}

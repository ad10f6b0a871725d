//! What a teacher wants to know about a world: its problems, whether it can be won, whether it
//! meets the assignment, and whether it is a copy.

mod assignment;
mod class;
mod fingerprint;
mod likeness;
mod own_commands;
mod table;
#[cfg(test)]
mod tests;
mod typing;

use std::sync::Arc;

pub(crate) use assignment::Requirement;
pub(crate) use class::{ClassRow, class_csv, class_rows};
pub(crate) use likeness::{Entry, Likeness, likenesses};
pub(crate) use table::{CsvRow, csv};

use self::fingerprint::Fingerprint;
use self::typing::Setback;
use crate::house::{self, Finding, PlannedAction, ProofBudget, Verdict};
use crate::render;
use crate::text::{Diagnostic, Lang, Severity, tr};
use crate::world::{self, ThingId, ThingKind, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Winnable {
    Yes,
    No,
    #[default]
    Unknown,
}

/// It holds neither the text nor the world, so that many can be kept.
#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    pub(crate) rooms: usize,
    pub(crate) doors: usize,
    pub(crate) things: usize,
    pub(crate) characters: usize,
    pub(crate) winnable: Winnable,
    pub(crate) walkthrough: Vec<String>,
    /// The most that any step of the walkthrough asks for, if any asks for company.
    pub(crate) players: Option<usize>,
    /// In the order of the file.
    pub(crate) problems: Vec<Diagnostic>,
    /// Why it cannot be won. Each leads to the next, and the last is the root.
    pub(crate) causes: Vec<Diagnostic>,
    /// Empty if the file has errors.
    pub(crate) requirements: Vec<Requirement>,
    /// The keywords that the file uses, in the reader's order.
    pub(crate) statements: Vec<&'static str>,
    fingerprint: Fingerprint,
    is_unread: bool,
    /// The prover found a way to win, but one of its commands does something else when typed.
    fails_when_typed: bool,
}

impl Review {
    /// Reviews the text of the world `name`, and gives the world too unless the text has errors.
    /// The walkthrough is in `lang`.
    pub(crate) fn of(
        name: &str,
        text: &str,
        budget: ProofBudget,
        lang: Lang,
    ) -> (Self, Option<Arc<World>>) {
        let world::Reading { world, problems } = world::read(name, text);
        let world = world.map(Arc::new);
        let mut review = Self {
            problems,
            statements: world::keywords_in(text),
            fingerprint: Fingerprint::of(text, world.as_deref()),
            ..Self::default()
        };
        if let Some(world) = &world {
            review.count(world);
            review.prove(world, budget, lang);
        }
        (review, world)
    }

    /// The review of a file whose text was never seen.
    pub(crate) fn unread(why: &str) -> Self {
        Self {
            problems: vec![Diagnostic::new(0, Severity::Error, |_| why.to_owned())],
            is_unread: true,
            ..Self::default()
        }
    }

    /// The causes come last, so that a report ends in the root.
    pub(crate) fn problems_and_causes(&self) -> impl Iterator<Item = &Diagnostic> {
        self.problems.iter().chain(&self.causes)
    }

    pub(crate) fn problems_of(&self, severity: Severity) -> impl Iterator<Item = &Diagnostic> {
        self.problems_and_causes()
            .filter(move |problem| problem.severity == severity)
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.problems_of(Severity::Error).next().is_some()
    }

    /// What to mend first: the first error, or else why it cannot be won.
    pub(crate) fn obstacle(&self) -> Option<&Diagnostic> {
        self.problems_of(Severity::Error)
            .next()
            .or(self.causes.last())
    }

    pub(crate) fn unmet(&self) -> impl Iterator<Item = &Requirement> {
        self.requirements.iter().filter(|it| !it.is_met())
    }

    /// Whether it reads and meets every requirement. The assignment says nothing of winning.
    pub(crate) fn meets_assignment(&self) -> bool {
        !self.has_errors() && self.unmet().next().is_none()
    }

    /// A phrase that can follow the world's name: "går att vinna på 9 kommandon".
    pub(crate) fn verdict(&self, lang: Lang) -> String {
        if self.is_unread {
            return tr!(lang, "är inte kontrollerad", "has not been checked");
        }
        if let errors @ 1.. = self.problems_of(Severity::Error).count() {
            let errors = lang.count(errors, ["fel", "fel"], ["error", "errors"]);
            return tr!(lang, "har {errors}", "has {errors}");
        }
        match (self.winnable, self.walkthrough.len()) {
            (Winnable::Yes, 0) => tr!(
                lang,
                "går att vinna utan ett enda kommando",
                "can be won without a single command"
            ),
            (Winnable::Yes, length) => {
                let length = lang.count(length, ["kommando", "kommandon"], ["command", "commands"]);
                tr!(lang, "går att vinna på {length}", "can be won in {length}")
            }
            (Winnable::No, _) => tr!(lang, "går inte att vinna", "cannot be won"),
            (Winnable::Unknown, _) if self.fails_when_typed => tr!(
                lang,
                "okänt om världen går att vinna",
                "unknown whether it can be won"
            ),
            (Winnable::Unknown, _) => tr!(
                lang,
                "okänt om världen går att vinna, sökningen gav upp",
                "unknown whether it can be won, the search gave up"
            ),
        }
    }

    fn count(&mut self, world: &World) {
        let is_character = |&thing: &ThingId| world[thing].kind == ThingKind::Person;
        self.rooms = world.room_ids().len();
        self.doors = world.door_ids().len();
        self.characters = world.thing_ids().filter(is_character).count();
        self.things = world.thing_ids().len() - self.characters;
    }

    fn prove(&mut self, world: &Arc<World>, budget: ProofBudget, lang: Lang) {
        let proof = house::prove(Arc::clone(world), budget);
        let mut reasons = &[][..];
        match &proof.verdict {
            Verdict::Yes(moves) => self.walk_through(world, moves, budget, lang),
            Verdict::No(chain) => (self.winnable, reasons) = (Winnable::No, chain),
            Verdict::Unknown => {}
        }
        let mut findings = house::findings(world, &proof);
        findings.retain(
            |it| !matches!(it, Finding::IdleVerb(thing, _) if world[*thing].has_doubtful_verbs),
        );
        let commands = own_commands::of(world, &proof);
        self.requirements = assignment::requirements(world, &proof, &commands);
        self.problems
            .extend(render::problems(world, &findings, reasons));
        self.problems.sort_by_key(|problem| problem.line);
        self.causes = render::causes(world, reasons);
    }

    fn walk_through(
        &mut self,
        world: &Arc<World>,
        moves: &[PlannedAction],
        budget: ProofBudget,
        lang: Lang,
    ) {
        let instructions = Vec::from_iter(moves.iter().filter_map(|it| it.instruction(world)));
        // An author's own verb can take the place of one of the house's.
        let typed = match world.rule_ids().len() + world.own_verbs.all().len() {
            0 => Ok(()),
            _ => typing::type_in(world, &instructions, lang, budget),
        };
        match typed {
            Ok(()) => {
                let lines = instructions.iter().map(|it| render::command_line(it, lang));
                (self.winnable, self.walkthrough) = (Winnable::Yes, lines.collect());
                let rules = moves.iter().filter_map(|it| it.rule);
                self.players = rules
                    .map(|it| world[it].head_count())
                    .filter(|&it| it > 1)
                    .max();
            }
            Err(Setback::Line(line)) => {
                self.fails_when_typed = true;
                self.problems.push(typing::warning(world, &line));
            }
            Err(Setback::GaveUp) => {}
        }
    }
}

//! Types a walkthrough as a player would, to see that it really wins.

use std::sync::Arc;

use crate::base::{Moment, PlayerId};
use crate::command::{self, Command, Conversation, Situation, Understood};
use crate::house::{Action, House, Instruction, ProofBudget};
use crate::render;
use crate::text::{Diagnostic, Lang, Name, Severity, Wording, fold, tr};
use crate::world::{Use, World};

/// What a line costs for each thing in sight, any of which it might mean.
const THING_COST: usize = 4;
const PLAYER: PlayerId = PlayerId(0);

/// Why a walkthrough did not win.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Setback {
    GaveUp,
    /// This line does something else than the prover meant by it.
    Line(String),
}

pub(super) fn type_in(
    world: &Arc<World>,
    walkthrough: &[Instruction],
    lang: Lang,
    mut budget: ProofBudget,
) -> Result<(), Setback> {
    let name = Name::new("huset").map_err(|_| Setback::GaveUp)?;
    let (mut house, mut conversation) = (House::new(Arc::clone(world)), Conversation::default());
    let now = Moment::default();
    house.enter(PLAYER, name, None, now);
    // A line that an author's verb takes over may succeed, so that only a later one fails.
    let mut first_taken_over = None;
    let mut line = String::new();
    for instruction in walkthrough {
        let cost = THING_COST * house.in_sight(PLAYER).len();
        budget.spend(cost).map_err(|_| Setback::GaveUp)?;
        line = render::command_line(instruction, lang);
        let actions = actions_of(&line, &house, &mut conversation);
        let is_own = actions.iter().any(|it| matches!(it, Action::Own { .. }));
        if is_own && !matches!(instruction, Instruction::Own { .. }) {
            first_taken_over.get_or_insert_with(|| line.clone());
        }
        let is_done = |action| {
            house
                .perform(PLAYER, action, now)
                .is_ok_and(|it| it.refusal.is_none())
        };
        if actions.is_empty() || !actions.into_iter().all(is_done) {
            return Err(Setback::Line(first_taken_over.unwrap_or(line)));
        }
    }
    match house.is_won() {
        true => Ok(()),
        false => Err(Setback::Line(first_taken_over.unwrap_or(line))),
    }
}

fn actions_of(line: &str, house: &House, conversation: &mut Conversation) -> Vec<Action> {
    let situation = Situation::in_house(house.world());
    let understood = match command::parse(line, &situation, Lang::default()) {
        Command::House(line) => conversation.begin(*line, house, PLAYER),
        other => Some(Understood::Other(other)),
    };
    match understood {
        Some(Understood::Actions(actions, _)) => actions,
        Some(Understood::Other(Command::Chat(chat))) => {
            Vec::from_iter(chat.as_answer(house, PLAYER))
        }
        _ => Vec::new(),
    }
}

/// Tells of a line of the walkthrough that does something else, at the verb that it is taken for.
pub(super) fn warning(world: &World, line: &str) -> Diagnostic {
    let typed = fold(line).replace(' ', "_");
    let verbs = world.own_verbs.all().iter();
    let verb = verbs
        .filter(|it| typed.starts_with(&***it))
        .max_by_key(|it| it.len());
    let number = verb.and_then(|verb| {
        let mut rules = world.rule_ids().map(|id| &world[id]);
        let mut things = world.thing_ids().map(|id| &world[id]);
        let own = Use::Own(verb.clone());
        let rule = rules.find(|it| it.verbs().contains(verb)).map(|it| it.line);
        rule.or_else(|| things.find(|it| it.uses.contains(&own)).map(|it| it.line))
    });
    Diagnostic::new(number.unwrap_or(1), Severity::Warning, |lang| Wording {
        cause: tr!(
            lang,
            "kommandot `{line}` behövs för att vinna, men gör något annat",
            "the command `{line}` is needed to win, but does something else"
        ),
        help: Some(match verb {
            Some(verb) => tr!(lang, "byt namn på verbet {verb}", "rename the verb {verb}"),
            None => tr!(
                lang,
                "prova det i spelet, och byt namn på det som förväxlas",
                "try it in the game, and rename what is being mistaken"
            ),
        }),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Verb;
    use crate::house::tests::{random_world, seeds, world};
    use crate::house::{self, Verdict};

    /// The commands that the prover wins with, if it does.
    fn walkthrough(world: &Arc<World>) -> Option<Vec<Instruction>> {
        let Verdict::Yes(moves) = house::prove(world.clone(), ProofBudget::CHECK).verdict else {
            return None;
        };
        Some(Vec::from_iter(
            moves.iter().map(|it| it.instruction(world).unwrap()),
        ))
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
            if let Some(lines) = walkthrough(&world) {
                assert_eq!(
                    type_in(&world, &lines, lang, ProofBudget::CHECK),
                    Ok(()),
                    "{text}\n{lines:#?}"
                );
                typed += lines.len();
            }
        }
        assert!(typed > 1000);
    }

    #[test]
    fn typing_among_many_things_is_paid_for() {
        let things = String::from_iter((0..100).map(|it| format!("thing s{it} A MOVE\n")));
        let world = world(&format!(
            "room A\nroom B\ndoor N-S open A B\nstart A\n{things}"
        ));
        let walk = [Instruction::Go("N".into())];
        let typed = |units| type_in(&world, &walk, Lang::Sv, ProofBudget(units));
        assert_eq!([399, 400].map(typed), [Err(Setback::GaveUp), Ok(())]);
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
                if walkthrough(&world)
                    .is_none_or(|it| type_in(&world, &it, lang, ProofBudget::CHECK).is_err())
                {
                    wrong.push(name);
                }
            }
        }
        assert_eq!(wrong, [""; 0]);
    }
}

//! Types a walkthrough as a player would, to see that it really wins.

use std::sync::Arc;

use crate::base::{Moment, PlayerId};
use crate::command::{self, Command, Conversation, Situation, Understood};
use crate::house::{House, ProofBudget};
use crate::text::{Lang, Name};
use crate::world::World;

/// What a line costs for each thing in sight, any of which it might mean.
const THING_COST: usize = 4;

/// False also if the budget runs out.
pub(super) fn wins_when_typed(
    world: &Arc<World>,
    lines: &[String],
    mut budget: ProofBudget,
) -> bool {
    let Ok(name) = Name::new("huset") else {
        return false;
    };
    let (mut house, mut conversation) = (House::new(Arc::clone(world)), Conversation::default());
    let (who, now) = (PlayerId(0), Moment::default());
    house.enter(who, name, None, now);
    let understood = lines.iter().all(|line| {
        if budget
            .spend(THING_COST * house.in_sight(who).len())
            .is_err()
        {
            return false;
        }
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
    use crate::house::{self, Verdict};
    use crate::render;

    /// The commands that the prover wins with, if it does.
    fn walkthrough(world: &Arc<World>, lang: Lang) -> Option<Vec<String>> {
        let Verdict::Yes(moves) = house::prove(world.clone(), ProofBudget::CHECK).verdict else {
            return None;
        };
        let line =
            |it: &house::PlannedAction| render::command_line(&it.instruction(world).unwrap(), lang);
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
                assert!(
                    wins_when_typed(&world, &lines, ProofBudget::CHECK),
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
        let wins = |units| wins_when_typed(&world, &["gå N".into()], ProofBudget(units));
        assert_eq!([399, 400].map(wins), [false, true]);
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
                if !walkthrough(&world, lang)
                    .is_some_and(|it| wins_when_typed(&world, &it, ProofBudget::CHECK))
                {
                    wrong.push(name);
                }
            }
        }
        assert_eq!(wrong, [""; 0]);
    }
}

//! All that each kind of condition means: for play, for the prover and for the rescue.

use super::Fact;
use crate::house::{Actor, House, Refusal};
use crate::world::{Condition, Rule, RuleId, ThingId};

/// Every thing that a rule cannot do without. The rescue brings these back.
pub(in crate::house) fn things_of(rule: &Rule) -> impl Iterator<Item = ThingId> {
    rule.when.iter().filter_map(|&condition| match condition {
        Condition::Subject(thing) | Condition::On(thing) | Condition::Needs(thing) => Some(thing),
        Condition::In(_)
        | Condition::After(_)
        | Condition::Players(_)
        | Condition::Meanwhile(_) => None,
    })
}

/// Whether a rule has a clause about other players, even if it is only `players 1`.
pub(in crate::house) fn asks_for_company(rule: &Rule) -> bool {
    rule.when.iter().any(|condition| match condition {
        Condition::Players(_) | Condition::Meanwhile(_) => true,
        Condition::Subject(_)
        | Condition::In(_)
        | Condition::On(_)
        | Condition::Needs(_)
        | Condition::After(_) => false,
    })
}

impl House {
    /// Whether it holds for the actor now.
    pub(super) fn holds_for(&self, actor: &Actor, condition: Condition) -> bool {
        match condition {
            Condition::Subject(thing) | Condition::Needs(thing) => self.is_at_hand(actor, thing),
            Condition::In(room) => actor.room == room,
            Condition::On(thing) => self.reach(actor, thing).is_ok(),
            Condition::After(flag) => self.is_set(flag),
            // Company is asked for once the rule has been picked, so that the same rule is picked
            // for any number of players.
            Condition::Players(_) | Condition::Meanwhile(_) => true,
        }
    }

    /// What a player is told when it does not hold.
    pub(super) fn refusal_for(&self, condition: Condition) -> Refusal {
        match condition {
            Condition::Subject(thing) | Condition::Needs(thing) => Refusal::SomethingMissing {
                known: self.is_known(thing).then(|| self.noun(thing)),
            },
            Condition::In(_) => Refusal::WrongPlace,
            Condition::On(_) => Refusal::NoTarget,
            Condition::After(_) | Condition::Players(_) | Condition::Meanwhile(_) => {
                Refusal::NotYet
            }
        }
    }

    /// What one player must have achieved to make it hold.
    pub(in crate::house) fn facts_for(&self, condition: Condition) -> Vec<Fact> {
        match condition {
            Condition::Subject(thing) | Condition::On(thing) | Condition::Needs(thing) => {
                let held = self.thing_to_carry(thing).map(Fact::Held);
                [Fact::Near(thing)].into_iter().chain(held).collect()
            }
            Condition::In(room) => vec![Fact::Reached(room)],
            Condition::After(flag) => vec![Fact::Set(flag)],
            // One player is all the company that there is.
            Condition::Players(_) => Vec::new(),
            Condition::Meanwhile(room) => vec![Fact::Visited(room)],
        }
    }

    pub(in crate::house) fn facts_needed(&self, id: RuleId) -> impl Iterator<Item = Fact> {
        let conditions = self.world[id].when.iter();
        conditions.flat_map(|&condition| self.facts_for(condition))
    }

    /// The first of a rule's conditions that does not hold.
    pub(super) fn obstacle(&self, actor: &Actor, id: RuleId) -> Option<Condition> {
        let mut conditions = self.world[id].when.iter().copied();
        conditions.find(|&it| !self.holds_for(actor, it))
    }

    /// Whether all of a rule's conditions hold. Flags are the quickest to test, and they come last.
    pub(in crate::house) fn is_possible(&self, actor: &Actor, id: RuleId) -> bool {
        let mut conditions = self.world[id].when.iter().rev();
        conditions.all(|&it| self.holds_for(actor, it))
    }
}

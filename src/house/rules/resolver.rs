//! Picks the one rule that some words set off. The game, the prover and the hints all ask here.
//!
//! No rule may shut out another rule, or one of the house's own verbs, for good. So whatever has
//! something left to give goes first, and rules that move the player take turns.

use std::cmp::Reverse;
use std::sync::Arc;

use super::things_of;
use crate::base::PlayerId;
use crate::house::{Action, Actor, House, Opening, Subject};
use crate::world::{Condition, Effect, Rule, RuleId, ThingId, Trigger, Use};

/// Among rules with nothing to give, the lowest goes first. Of actions, that is the one with the
/// most conditions, and then the one done longest ago. Of topics, it is the last in the file.
pub(in crate::house) fn precedence_when_spent(
    rule: &Rule,
    turn_done: Option<u64>,
) -> impl Ord + use<> {
    // Of two that wait for flags, the later in the file is the later in the story.
    let waits = rule.when.iter().any(|it| matches!(it, Condition::After(_)));
    let later = Reverse(Some(rule.line));
    match rule.trigger {
        Trigger::Action { .. } if waits => (Reverse(rule.when.len()), turn_done, later, rule.line),
        Trigger::Action { .. } => (
            Reverse(rule.when.len()),
            turn_done,
            Reverse(None),
            rule.line,
        ),
        Trigger::Topic { .. } | Trigger::Question { .. } => (Reverse(0), None, later, rule.line),
    }
}

impl House {
    /// Of the actions or the topics whose conditions hold, the one that goes first by `precedence`.
    pub(super) fn pick(
        &self,
        actor: &Actor,
        rules: impl IntoIterator<Item = RuleId>,
    ) -> Option<RuleId> {
        let possible = rules.into_iter().filter(|&id| self.is_possible(actor, id));
        possible.min_by_key(|&id| self.precedence(id))
    }

    /// The lowest goes first: a rule with something left to give; then one that waits for no
    /// unvisited room; then the one done longest ago.
    fn precedence(&self, id: RuleId) -> impl Ord + use<> {
        let (rule, is_spent, turn) = (&self.world[id], self.is_spent(id), self.turn_done(id));
        (
            is_spent,
            self.unvisited_post(id).is_some(),
            turn.filter(|_| !is_spent),
            // A conversation goes through what it has to give in the order of the file.
            (!is_spent && !rule.is_action()).then_some(id),
            precedence_when_spent(rule, turn),
        )
    }

    /// The actions with this verb that have a part for each of the named things.
    pub(super) fn actions_meant(&self, verb: &Arc<str>, named: &[ThingId]) -> Vec<RuleId> {
        let by_thing = named.iter().map(|thing| self.index.rules_with.of(thing));
        let lists = by_thing.chain([self.index.actions_by_verb.of(verb)]);
        let shortest = lists.min_by_key(|rules| rules.len()).unwrap_or_default();
        let is_meant =
            |&id: &RuleId| self.world[id].verbs().contains(verb) && self.involves(id, named);
        shortest.iter().copied().filter(is_meant).collect()
    }

    /// About how many rules must be looked at to pick this one.
    pub(in crate::house) fn rival_count(&self, id: RuleId) -> usize {
        let (rule, index) = (&self.world[id], &self.index);
        let by_word = match &rule.trigger {
            Trigger::Action { verbs } => verbs.first().map(|it| index.actions_by_verb.of(it)),
            Trigger::Topic { words } => words
                .first()
                .map(|it| index.topics_called(rule.subject, it.name())),
            Trigger::Question { .. } => None,
        };
        let by_subject = index.rules_with.of(&rule.subject).len();
        by_word.map_or(by_subject, |rules| rules.len().min(by_subject))
    }

    fn involves(&self, id: RuleId, things: &[ThingId]) -> bool {
        let has_part = |&thing: &ThingId| things_of(&self.world[id]).any(|it| it == thing);
        things.iter().all(has_part)
    }

    /// Whether a thing has a part in any action with this verb.
    pub(crate) fn has_part_in(&self, verb: &Arc<str>, thing: ThingId) -> bool {
        !self.actions_meant(verb, &[thing]).is_empty()
            || self.has_use(thing, &Use::Own(verb.clone()))
    }

    /// For a line that names things but none of the world's verbs, as "använd kofoten på kistan":
    /// the likeliest of the actions that bring them together and pass the test.
    pub(crate) fn action_between(
        &self,
        who: PlayerId,
        named: &[ThingId],
        test: impl Fn(&Rule) -> bool,
    ) -> Option<&Rule> {
        let fits = |&id: &RuleId| {
            let rule = &self.world[id];
            rule.is_action() && self.involves(id, named) && test(rule)
        };
        let rules = self.index.rules_with.of(named.first()?).iter().copied();
        let mut rules = rules.filter(fits);
        let picked = self.pick(&self.onlooker(who)?, rules.clone());
        Some(&self.world[picked.or_else(|| rules.next())?])
    }

    /// What a line comes to when its verb is both the house's and the world's, as in `tänd veden`.
    /// `plain` is what the house's verb would do, if the line makes sense as that.
    pub(crate) fn resolve(
        &self,
        who: PlayerId,
        verb: &Arc<str>,
        things: [Option<ThingId>; 2],
        plain: Option<Action>,
    ) -> Option<Action> {
        let (actor, named) = (
            self.onlooker(who)?,
            Vec::from_iter(things.into_iter().flatten()),
        );
        let meant = self.actions_meant(verb, &named);
        let is_settled = match &plain {
            Some(Action::Give { .. } | Action::Own { .. }) => true,
            // The line names a topic, which no action has a part for.
            Some(Action::Talk { about, .. }) => !about.is_empty() && named.len() == 1,
            _ => false,
        };
        if meant.is_empty() || is_settled {
            return plain;
        }
        let Some(plain) = plain.filter(|action| self.suits(&actor, action)) else {
            return Some(Action::own(verb, things));
        };
        let both = |rule| Action::Both {
            plain: Box::new(plain.clone()),
            rule,
        };
        let is_due = |&id: &RuleId| !self.is_spent(id) && self.unvisited_post(id).is_none();
        if let Some(rule) = self.pick(&actor, meant.iter().copied()).filter(is_due) {
            // An action that moves the player is always due, so from its second time it shares.
            let shares = self.is_done(rule) && plain.may_be_progress();
            // But if it used up what was just taken, no one could ever hold that thing.
            let is_undone = matches!(plain, Action::Take(it)
                if !self.holds(who, it) && self.world[rule].then.contains(&Effect::UseUp(it)));
            return Some(match shares {
                true if is_undone => plain,
                true => both(rule),
                false => Action::own(verb, things),
            });
        }
        let is_about_object = |&id: &RuleId| {
            let object = plain.object().and_then(Subject::thing);
            let target = self.world[id].target().filter(|it| !named.contains(it));
            object.is_some_and(|it| self.involves(id, &[it])) && target.is_none()
        };
        // An action that is only a text is a remark on what the house's verb does.
        let is_remark = |&id: &RuleId| {
            let is_fetched = plain == Action::Take(self.world[id].subject)
                && self.only_lacks_its_tool(&actor, id);
            self.world[id].then.is_empty() && (is_fetched || self.is_possible(&actor, id))
        };
        let remarks = meant.into_iter().filter(is_about_object).filter(is_remark);
        let remark = remarks.min_by_key(|&id| self.precedence(id));
        let is_guess = matches!(plain, Action::Enter { .. });
        Some(remark.filter(|_| !is_guess).map_or(plain.clone(), both))
    }

    /// What comes of typing the house's own command for an action, in a world that may have a verb
    /// of the same name.
    pub(in crate::house) fn as_typed(&self, who: PlayerId, plain: Action) -> Action {
        let Some(object) = plain.object().and_then(Subject::thing) else {
            return plain;
        };
        let verbs = plain
            .spellings()
            .iter()
            .filter_map(|it| self.world.own_verbs.named(it));
        let mut resolved = verbs
            .filter_map(|verb| self.resolve(who, verb, [Some(object), None], Some(plain.clone())));
        resolved.find(|action| *action != plain).unwrap_or(plain)
    }

    /// Whether an action's thing is of the kind that the action is for.
    fn suits(&self, actor: &Actor, action: &Action) -> bool {
        match *action {
            Action::Take(thing) => self.is_portable(thing),
            Action::Read(thing) => !self.world[thing].text.is_empty(),
            Action::Light(thing) | Action::Douse(thing) => self.has_use(thing, &Use::Light),
            Action::Eat(_) | Action::Drink(_) => false,
            Action::Examine(Subject::Thing(thing)) => {
                self.hides_something(thing) || self.next_question(actor, thing).is_some()
            }
            Action::Talk { to, .. } => self.has_anything_to_say(to),
            Action::Open(Opening::Thing(thing))
            | Action::Close(Opening::Thing(thing))
            | Action::Unlock {
                what: Opening::Thing(thing),
                ..
            }
            | Action::Lock {
                what: Opening::Thing(thing),
                ..
            }
            | Action::Chop {
                what: Opening::Thing(thing),
                ..
            }
            | Action::Put { into: thing, .. } => self.world[thing].container.is_some(),
            _ => true,
        }
    }
}

impl Action {
    /// Only the actions that a win can depend on have spellings.
    fn may_be_progress(&self) -> bool {
        !self.spellings().is_empty()
    }

    /// How an author may write its verb. These repeat the names in `command/table.rs`, which this
    /// layer cannot see. A test holds them together.
    pub(crate) fn spellings(&self) -> &'static [&'static str] {
        match self {
            Self::Take(_) => &["ta", "take"],
            Self::Open(_) => &["öppna", "open"],
            Self::Unlock { .. } => &["lås_upp", "låsa_upp", "unlock"],
            Self::Chop { .. } => &["hugg", "hugga", "chop"],
            Self::Examine(_) => &["undersök", "undersöka", "examine"],
            Self::Read(_) => &["läs", "läsa", "read"],
            Self::Light(_) => &["tänd", "tända", "light"],
            Self::Talk { about, .. } if about.is_empty() => {
                &["prata", "prata_med", "talk", "talk_to"]
            }
            _ => &[],
        }
    }
}

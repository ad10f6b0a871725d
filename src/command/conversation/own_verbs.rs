//! Sentences with a world's own verbs.

use std::sync::Arc;

use super::{Actions, Doubt, Resolved, Role, Scene};
use crate::command::sentence::Rival;
use crate::command::words::only;
use crate::command::{ChatVerb, HouseVerb, Phrase, Preposition, Sentence, Verb, WordKind};
use crate::house::{Action, Subject};
use crate::text::Lang;
use crate::world::{Effect, Gate, Rule, ThingId, Use};

/// The things that a sentence names: the tool, and what it is used on.
type Named = [Option<ThingId>; 2];

impl Scene<'_> {
    /// The sentence as one of the world's actions. `None` where its rival has the better claim.
    /// `plain` is what the house's own verb would do.
    pub(super) fn own_action(
        &self,
        verb: &Arc<str>,
        rival: Rival,
        sentence: &Sentence,
        plain: &[Action],
    ) -> Option<Actions> {
        let mut named = self.named_things(verb, sentence);
        let concerned = named.as_ref().is_ok_and(|&it| self.is_concerned(verb, it));
        let at_hand = |it| self.holds(it) || !self.house.is_portable(it);
        let is_tool = |it| at_hand(it) && self.house.has_use(it, &Use::Own(verb.clone()));
        let (has_tool, is_bare) = (self.in_sight().any(is_tool), sentence.rest.is_empty());
        let awaits_answer =
            || Verb::Chat(ChatVerb::Answer).is_named(verb) && self.house.awaits_answer(self.who);
        let wins = match rival {
            Rival::None => true,
            Rival::Stronger => concerned,
            Rival::HouseVerb if !concerned || self.is_only_a_look(verb, sentence, &named) => false,
            Rival::Weaker if !concerned => plain.is_empty() && !awaits_answer(),
            Rival::Weaker if plain.is_empty() => true,
            Rival::HouseVerb | Rival::Weaker => {
                return self.beside_plain(plain, verb, named.ok()?).map(Ok);
            }
            Rival::Talk if awaits_answer() => concerned,
            Rival::HouseAlias => concerned || is_bare || named.is_ok() && has_tool,
            Rival::Talk | Rival::OtherCommand if has_tool => {
                named = Ok(named.unwrap_or_default());
                true
            }
            // Whoever lacks the thing can still talk.
            Rival::Talk => concerned || is_bare,
            Rival::OtherCommand => named.as_ref().err().is_none_or(Doubt::is_choice),
        };
        wins.then(|| named.map(|named| vec![Action::own(verb, named)]))
    }

    /// `visa` means both look and show. "Kolla tuppen" is no try at showing the rooster something.
    fn is_only_a_look(
        &self,
        verb: &Arc<str>,
        sentence: &Sentence,
        named: &Resolved<Named>,
    ) -> bool {
        let things = Vec::from_iter(named.iter().flatten().flatten().copied());
        let looks = |rule: &Rule| rule.verbs().contains(verb) && rule.target().is_none();
        &**verb == Verb::House(HouseVerb::Look).name(Lang::Sv)
            && !sentence
                .spelling
                .iter()
                .any(|it| it.text.starts_with(&**verb))
            && self
                .house
                .action_between(self.who, &things, looks)
                .is_none()
    }

    /// What the house makes of a verb that is both its own and the world's. `None` if that is
    /// only what its own verb does.
    fn beside_plain(&self, plain: &[Action], verb: &Arc<str>, named: Named) -> Option<Vec<Action>> {
        let (last, before) = plain
            .split_last()
            .map_or((None, plain), |(it, before)| (Some(it), before));
        // A tin may have `öppna` from `USE`, though it is no container.
        let is_useless = last.is_some_and(|it| !self.is_apt(it)) && named[1].is_none();
        let has_use = named[0].is_some_and(|it| self.house.has_use(it, &Use::Own(verb.clone())));
        match self.house.resolve(self.who, verb, named, last.cloned()) {
            Some(both @ Action::Both { .. }) => Some([before, &[both]].concat()),
            Some(own @ Action::Own { .. }) => Some(vec![own]),
            _ => (is_useless && has_use).then(|| vec![Action::own(verb, named)]),
        }
    }

    fn named_things(&self, verb: &Arc<str>, sentence: &Sentence) -> Resolved<Named> {
        let role = Role::InAction(verb);
        // Doors and scenery have no part in an action, so naming them changes nothing.
        let thing = |phrase: &Phrase, may_be_scenery| match self.one(phrase, role) {
            Ok(subject) => Ok(subject.thing()),
            Err(doubt) if doubt.is_missing_word() || doubt.is_scenery() && may_be_scenery => {
                Ok(None)
            }
            Err(doubt) if doubt.is_choice() && !self.is_here(&phrase.whole, Role::Tool) => Ok(None),
            Err(_) if only(phrase.words(), WordKind::Manner) => Ok(None),
            Err(doubt) => Err(doubt),
        };
        let with = sentence.preposition == Some(Preposition::With);
        let second = thing(&sentence.second, !with || sentence.object.is_empty());
        // What the player hopes to find need not be in sight: "gräv fram skatten med spaden".
        let is_tool = |tool| {
            let test = |rule: &Rule| rule.subject == tool && rule.verbs().contains(verb);
            self.house.action_between(self.who, &[tool], test).is_some()
        };
        let is_hoped_for = || with && matches!(second, Ok(Some(tool)) if is_tool(tool));
        let first = match thing(&sentence.object, sentence.preposition.is_none()) {
            Err(doubt) if doubt.hole.is_none() && is_hoped_for() => None,
            first => first?,
        };
        Ok(match (first, second?) {
            (Some(target), Some(tool)) if with => [Some(tool), Some(target)],
            (None, only) => [only, None],
            (tool, target) => [tool, target],
        })
    }

    pub(super) fn is_concerned(&self, verb: &Arc<str>, named: Named) -> bool {
        named
            .iter()
            .flatten()
            .any(|&it| self.house.has_part_in(verb, it))
    }

    /// For "ge fjädern och bläcket till skrivaren", where one action takes both.
    pub(super) fn action_with_any(
        &self,
        typed: HouseVerb,
        tools: &[ThingId],
        other: Subject,
    ) -> Option<Action> {
        tools
            .iter()
            .find_map(|&tool| self.action_with(typed, tool, other))
    }

    /// The action that brings two things together, if it is what the house's verb asks for: it has
    /// another word for that verb, or it opens what was to be opened. `använd` asks for any.
    pub(super) fn action_with(
        &self,
        typed: HouseVerb,
        tool: ThingId,
        other: Subject,
    ) -> Option<Action> {
        let target = other.thing().filter(|&it| it != tool)?;
        let names = || {
            [Lang::Sv, Lang::En]
                .into_iter()
                .flat_map(|lang| Verb::House(typed).names(lang))
        };
        let is_synonym = |verb: &&Arc<str>| names().any(|name| name == &***verb);
        let opens = Effect::Open(Gate::Container(target));
        let is_meant = |rule: &Rule| match typed {
            HouseVerb::Use => true,
            HouseVerb::Open | HouseVerb::Unlock if rule.then.contains(&opens) => true,
            _ => rule.verbs().iter().any(|verb| is_synonym(&verb)),
        };
        let verbs = self
            .house
            .action_between(self.who, &[tool, target], is_meant)?
            .verbs();
        let verb = verbs.iter().find(is_synonym).or(verbs.first())?;
        Some(Action::own(verb, [Some(tool), Some(target)]))
    }

    pub(super) fn own_verb_of(&self, thing: ThingId) -> Option<Arc<str>> {
        let mut uses = self.world[thing].uses.iter();
        uses.find_map(|purpose| match purpose {
            Use::Own(verb) => Some(verb.clone()),
            _ => None,
        })
    }
}

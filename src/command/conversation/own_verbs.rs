//! Sentences with a world's own verbs, and with the gestures that it might have had.

use std::sync::Arc;

use super::scene::{Actions, Doubt, Resolved, Role, Scene, Target};
use crate::command::phrase::{Name, Phrase};
use crate::command::sentence::{Rival, Sentence};
use crate::command::verb::Preposition;
use crate::command::vocabulary::Kind;
use crate::command::{ChatVerb, Gesture, HouseVerb, Unclear, Verb};
use crate::house::{Action, Opening};
use crate::world::{ThingId, Trick, Use};

/// The things that a sentence names: the tool, and what it is used on.
type Named = [Option<ThingId>; 2];

fn has_part(rule: &Trick, thing: ThingId) -> bool {
    rule.tool == thing || rule.target == Some(thing) || rule.needs.contains(&thing)
}

impl Scene<'_> {
    /// The sentence as one of the world's actions. `None` where its rival has the better claim.
    /// `plain` is what the house's own verb would do.
    pub(super) fn own_action(
        &self,
        verb: &Arc<str>,
        rival: Rival,
        sentence: &Sentence,
        plain: Option<&Action>,
    ) -> Option<Actions> {
        let action = |[tool, target]: Named| {
            vec![Action::Own {
                verb: verb.clone(),
                tool,
                target,
            }]
        };
        let named = self.named_things(verb, sentence);
        let concerned = named
            .iter()
            .flatten()
            .flatten()
            .any(|&thing| self.has_part_in(verb, thing));
        let is_bare = sentence.object.words.is_empty() && sentence.preposition.is_none();
        let wins = match rival {
            Rival::None => true,
            Rival::Stronger => concerned,
            Rival::HouseAlias => concerned || is_bare || named.is_ok() && self.has_tool_for(verb),
            Rival::HouseVerb => {
                return self
                    .instead_of(plain, verb, named.ok()?)
                    .map(|action| Ok(vec![action]));
            }
            Rival::Talk | Rival::OtherCommand if self.has_tool_for(verb) => {
                return Some(Ok(action(named.unwrap_or_default())));
            }
            // Whoever lacks the thing can still talk.
            Rival::Talk => concerned || is_bare,
            Rival::OtherCommand => named.as_ref().err().is_none_or(Doubt::is_choice),
        };
        wins.then(|| named.map(action))
    }

    /// An action that is named like one of the house's verbs, as `action ge sked on skata` is.
    fn instead_of(
        &self,
        plain: Option<&Action>,
        verb: &Arc<str>,
        [tool, target]: Named,
    ) -> Option<Action> {
        let thing = tool
            .or(target)
            .filter(|&thing| self.has_part_in(verb, thing))?;
        // A tin may have `öppna` from `USE`, though it is no container.
        let has_no_other_use = match plain {
            Some(Action::Open(Opening::Thing(_)) | Action::Close(_) | Action::Lock { .. }) => {
                self.world[thing].container.is_none()
            }
            Some(Action::Light(_) | Action::Douse(_)) => !self.has_use(thing, &Use::Light),
            _ => false,
        };
        match self
            .house
            .trick_or(self.who, verb, tool, target, plain.cloned())
        {
            Some(own @ Action::Own { .. }) => Some(own),
            _ => (target.is_none() && has_no_other_use).then(|| Action::Own {
                verb: verb.clone(),
                tool,
                target,
            }),
        }
    }

    fn named_things(&self, verb: &Arc<str>, sentence: &Sentence) -> Resolved<Named> {
        let role = Role::InAction(verb);
        let is_alone = sentence.preposition.is_none() || sentence.object.is_empty();
        // Doors and scenery have no part in an action, so naming them changes nothing.
        let thing = |phrase: &Phrase, may_be_scenery| match self.one(phrase, role) {
            Ok(target) => Ok(target.thing()),
            Err(doubt) => match doubt.unclear {
                Unclear::MissingWord(_) => Ok(None),
                Unclear::NothingSpecial { .. } if may_be_scenery => Ok(None),
                _ if phrase
                    .words
                    .iter()
                    .all(|word| word.is(Kind::Manner) || word.is_padding()) =>
                {
                    Ok(None)
                }
                _ if doubt.is_choice() && self.doors_named(&phrase.words).is_some() => Ok(None),
                _ => Err(doubt),
            },
        };
        let with = sentence.preposition == Some(Preposition::With);
        let second = sentence
            .preposition
            .map_or(Ok(None), |_| thing(&sentence.second, is_alone || !with));
        // What the player hopes to find need not be in sight: "gräv fram skatten med spaden".
        let is_the_tool = |tool| {
            with && self
                .rules()
                .any(|rule| rule.verb == *verb && rule.tool == tool)
        };
        let first = match (thing(&sentence.object, is_alone), &second) {
            (Err(Doubt { hole: None, .. }), &Ok(Some(tool))) if is_the_tool(tool) => None,
            (first, _) => first?,
        };
        Ok(match (first, second?) {
            (Some(target), Some(tool)) if with => [Some(tool), Some(target)],
            (None, only) => [only, None],
            (tool, target) => [tool, target],
        })
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = &Trick> {
        self.world.trick_ids().map(|id| &self.world[id])
    }

    pub(super) fn has_part_in(&self, verb: &Arc<str>, thing: ThingId) -> bool {
        self.has_use(thing, &Use::Own(verb.clone()))
            || self
                .rules()
                .any(|rule| rule.verb == *verb && has_part(rule, thing))
    }

    /// Whether the player has what one of the world's verbs is done with.
    fn has_tool_for(&self, verb: &Arc<str>) -> bool {
        let wanted = Use::Own(verb.clone());
        let at_hand = |thing| self.holds(thing) || !self.is_portable(thing);
        self.in_sight()
            .iter()
            .any(|&thing| at_hand(thing) && self.has_use(thing, &wanted))
    }

    /// The action that brings these two things together, whatever the author called it.
    pub(super) fn action_with(&self, tool: ThingId, target: ThingId) -> Option<Action> {
        let rule = self
            .rules()
            .find(|rule| tool != target && has_part(rule, tool) && has_part(rule, target))?;
        Some(Action::Own {
            verb: rule.verb.clone(),
            tool: Some(tool),
            target: Some(target),
        })
    }

    pub(super) fn own_verb_of(&self, thing: ThingId) -> Option<Arc<str>> {
        self.world[thing]
            .uses
            .iter()
            .find_map(|purpose| match purpose {
                Use::Own(verb) => Some(verb.clone()),
                _ => None,
            })
    }

    /// Pushing, waiting and the like. `None` where the word is better read as something else.
    pub(super) fn gesture(&self, gesture: Gesture, sentence: &Sentence) -> Option<Actions> {
        let reply = |suggestion| {
            Some(Err(Unclear::NothingHappens {
                gesture,
                suggestion,
            }
            .into()))
        };
        let usage = |verb| Some(Verb::Chat(verb).usage(self.lang).into());
        let name = Name::read(&sentence.only_name().words);
        let target = || self.one(sentence.only_name(), Role::Object(HouseVerb::Examine));
        match gesture {
            Gesture::Undo => Some(Err(Unclear::NoUndo.into())),
            Gesture::Talk => reply(usage(ChatVerb::Say)),
            Gesture::Show => self.show(sentence),
            Gesture::Leave => {
                let way_out = Phrase::read(
                    &[sentence.verb_words.first()?.read_as("ut")],
                    HouseVerb::Go.frame().object,
                );
                self.is_this_room(&name.core).then(|| self.go(&way_out))
            }
            _ => match target() {
                Ok(Target::Thing(thing)) if !self.in_sight().contains(&thing) => {
                    Some(Err(Unclear::NotHere {
                        typed: name.quote(),
                        suggestion: None,
                    }
                    .into()))
                }
                Ok(Target::Thing(key))
                    if gesture == Gesture::Turn && self.has_use(key, &Use::Unlock) =>
                {
                    Some(self.employ_alone(key))
                }
                Ok(container)
                    if gesture == Gesture::Empty && self.open_state(container).is_some() =>
                {
                    let inside = self.everything_in(Some(container), Role::Object(HouseVerb::Take));
                    let taken: Vec<_> = inside
                        .into_iter()
                        .filter_map(Target::thing)
                        .map(Action::Take)
                        .collect();
                    if taken.is_empty() {
                        reply(None)
                    } else {
                        Some(Ok(taken))
                    }
                }
                // A thing with a verb of its own shows it, as `undersök` does.
                Ok(Target::Thing(thing)) => reply(self.own_verb_of(thing)),
                Ok(Target::Player(who)) if who != self.who => reply(usage(ChatVerb::Emote)),
                Err(
                    doubt @ Doubt {
                        unclear: Unclear::NotHere { .. },
                        ..
                    },
                ) if gesture == Gesture::Other && name.words.len() == 1 => Some(Err(doubt)),
                _ => reply(None),
            },
        }
    }

    /// "Visa nyckeln för Bo", or "visa Bo nyckeln".
    fn show(&self, sentence: &Sentence) -> Option<Actions> {
        let shown = self.candidates(&Name::read(&sentence.object.words), Role::Tool);
        if sentence.preposition.is_none()
            || sentence.second.is_empty()
            || shown.iter().all(|it| it.target.thing().is_none())
        {
            return None;
        }
        let show = || {
            let thing = self.thing(self.one(&sentence.object, Role::Object(HouseVerb::Give))?)?;
            Err(match self.one(&sentence.second, Role::Receiver)? {
                Target::Thing(other) if let Some(action) = self.action_with(thing, other) => {
                    return Ok(vec![action]);
                }
                Target::Player(who) if let Some(player) = self.house.name_of(who) => {
                    Unclear::NoNeedToShow {
                        player: player.clone(),
                        thing: self.world[thing].noun.clone(),
                    }
                }
                _ => Unclear::gesture(Gesture::Other),
            }
            .into())
        };
        Some(show())
    }
}

//! Sentences with a gesture: a verb that the house has no rule for, but that gets a fitting reply.

use super::{Actions, NOTHING_HAPPENS, Role, Scene};
use crate::command::{ChatVerb, Gesture, HouseVerb, Phrase, Sentence, Unclear, Verb};
use crate::house::{Action, Subject};
use crate::text::fold;
use crate::world::Use;

impl Scene<'_> {
    /// Pushing, waiting and the like. `None` where the word is better read as something else.
    pub(super) fn gesture(&self, gesture: Gesture, sentence: &Sentence) -> Option<Actions> {
        let phrase = sentence.only_name();
        let usage = |verb| Some(Verb::Chat(verb).usage(self.lang).into());
        let target = match gesture {
            Gesture::Undo => return Some(Err(Unclear::NoUndo.into())),
            Gesture::Show => return self.show(&sentence.object, sentence.second()?),
            Gesture::Talk if let talk @ Ok(_) = self.talk(sentence) => return Some(talk),
            Gesture::Assist => {
                let is_help = self.player_named(&phrase.whole.core).is_some();
                self.has_found.set(true);
                let reply = Err(Unclear::gesture(gesture).into());
                return (is_help && self.house.asks_for_company()).then_some(reply);
            }
            Gesture::Leave => {
                let way_out = Phrase::plain(sentence.spelling.first()?, "ut");
                return self
                    .is_this_room(&phrase.whole.core)
                    .then(|| self.go(&way_out));
            }
            _ => self.one(phrase, Role::Object(HouseVerb::Examine)),
        };
        let is_here = |it| self.in_sight().any(|seen| seen == it);
        let is_key = |it| self.house.has_use(it, &Use::Unlock);
        let inside = |it| self.everything_in(Some(it), Role::Object(HouseVerb::Take));
        let suggestion = match (gesture, target) {
            (Gesture::Talk, _) => usage(ChatVerb::Say),
            (_, Ok(Subject::Thing(it))) if !is_here(it) => {
                return Some(Err(Unclear::NotHere(phrase.whole.quote().into()).into()));
            }
            (Gesture::Turn, Ok(Subject::Thing(it))) if is_key(it) => {
                return Some(self.use_alone(it));
            }
            (Gesture::Empty, Ok(bag @ Subject::Thing(_))) if !inside(bag).is_empty() => {
                let things = inside(bag).into_iter().filter_map(Subject::thing);
                return Some(Ok(things.map(Action::Take).collect()));
            }
            (Gesture::Stand, Ok(Subject::Thing(_))) if self.house.asks_for_company() => {
                return Some(Err(Unclear::gesture(Gesture::Assist).into()));
            }
            (Gesture::Fight, Ok(Subject::Thing(it))) if self.house.is_character(it) => {
                Some(Verb::House(HouseVerb::Talk).usage(self.lang).into())
            }
            // A thing with a verb of its own shows it, as `undersök` does.
            (_, Ok(Subject::Thing(thing))) => self.own_verb_of(thing),
            (_, Ok(Subject::Player(who))) if who != self.who => usage(ChatVerb::Emote),
            (Gesture::Other, Err(doubt)) if matches!(doubt.unclear, Unclear::NotHere(_)) => {
                return Some(Err(doubt));
            }
            _ => None,
        };
        Some(Err(Unclear::NothingHappens {
            gesture,
            suggestion,
        }
        .into()))
    }

    /// "Visa nyckeln för Bo", or "visa Bo nyckeln".
    fn show(&self, shown: &Phrase, viewer: &Phrase) -> Option<Actions> {
        let shown = self.one(shown, Role::Object(HouseVerb::Give)).ok()?;
        let thing = shown.thing().filter(|_| !viewer.is_empty())?;
        let viewer = self.one(viewer, Role::Receiver);
        Some(viewer.and_then(|viewer| match viewer {
            Subject::Player(who) if let Some(player) = self.house.name_of(who).cloned() => {
                let thing = self.house.noun(thing);
                Err(Unclear::NoNeedToShow { player, thing }.into())
            }
            Subject::Thing(to) if self.house.is_character(to) => {
                let about = vec![fold(self.world[thing].noun.name()).into()];
                Ok(vec![Action::Talk { to, about }])
            }
            _ => Err(NOTHING_HAPPENS.into()),
        }))
    }
}

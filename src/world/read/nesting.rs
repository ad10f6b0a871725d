//! Things inside and behind other things.

use super::draft::Draft;
use super::fault::{Fault, MAX_DEPTH};
use super::parts::Concealment;
use crate::world::{Hiding, ThingId};

#[derive(Clone, Copy)]
enum Visit {
    NotYet,
    OnTheWay,
    Done { depth: usize },
}

impl Draft<'_> {
    pub(super) fn put_inside(&mut self, word: &str, container: &str) -> Option<()> {
        let (thing, container) = (self.thing(word), self.container(container));
        self.place(word, thing?, Concealment::Inside(container?))
    }

    pub(super) fn hide(&mut self, word: &str, behind: Option<&str>) -> Option<()> {
        let thing = self.thing(word);
        let own_room = thing.map(|thing| self.things[thing.0].room);
        let hiding = match behind {
            // `hidden nyckel Hall` says the same as `hidden nyckel`.
            Some(room) if own_room.is_some() && self.known_room(room) == own_room => Hiding::InRoom,
            Some(cover) => Hiding::Behind(self.thing(cover)?),
            None => Hiding::InRoom,
        };
        self.place(word, thing?, Concealment::Hidden(hiding))
    }

    fn place(&mut self, word: &str, thing: ThingId, place: Concealment) -> Option<()> {
        if let Some((_, first)) = self.things[thing.0].place {
            return self.fail(word, &Fault::TwoPlaces(word, first));
        }
        self.things[thing.0].place = Some((place, self.line_number()));
        Some(())
    }

    /// The thing that this one is inside or behind, and the line that says so.
    fn holder(&self, thing: ThingId) -> Option<(ThingId, usize)> {
        match self.things[thing.0].place? {
            (Concealment::Inside(holder) | Concealment::Hidden(Hiding::Behind(holder)), line) => {
                Some((holder, line))
            }
            (Concealment::Hidden(_), _) => None,
        }
    }

    /// Finds circles, and moves each thing to the room of its outermost holder.
    pub(super) fn settle_nesting(&mut self) {
        let mut visits = vec![Visit::NotYet; self.things.len()];
        let mut chain = Vec::new();
        for innermost in (0..self.things.len()).map(ThingId) {
            let mut next = Some(innermost);
            while let Some(thing) = next.filter(|thing| matches!(visits[thing.0], Visit::NotYet)) {
                visits[thing.0] = Visit::OnTheWay;
                chain.push(thing);
                next = self.holder(thing).map(|(holder, _)| holder);
            }
            while let Some(thing) = chain.pop() {
                visits[thing.0] = Visit::Done {
                    depth: self.settle(thing, &visits),
                };
            }
        }
    }

    /// Settles a thing after its holder, and tells how deep it lies.
    fn settle(&mut self, thing: ThingId, visits: &[Visit]) -> usize {
        let Some((holder, line)) = self.holder(thing) else {
            return 0;
        };
        let report = |fault| self.problems.borrow_mut().add(line, None, &fault);
        let (name, _) = self.address(thing);
        let Visit::Done { depth } = visits[holder.0] else {
            report(Fault::Circle(name));
            return 0;
        };
        if depth == MAX_DEPTH {
            report(Fault::TooDeep);
        }
        if self.things[thing.0].room != self.things[holder.0].room {
            let (holder_name, room) = self.address(holder);
            report(Fault::OtherRoom {
                thing: name,
                holder: holder_name,
                room,
            });
            self.things[thing.0].room = self.things[holder.0].room;
        }
        depth + 1
    }
}

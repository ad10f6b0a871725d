//! Finds all that can be achieved in a house, by trying each opportunity once its needs are met.
//!
//! To keep the work in line with the size of the world, the player is put straight in a room that
//! has been reached, and handed a thing that has been held. Both could be done on foot.

use std::collections::{BTreeMap, HashMap, VecDeque};

use super::opportunities::{Opportunity, Phase, opportunities};
use super::step::{ProofStep, undelivered};
use super::{ProofBudget, Solo, Stop};
use crate::house::index::Lists;
use crate::house::rules::Fact;
use crate::house::{Outcome, ThingPlace};
use crate::world::{RoomId, ThingId};

/// A step that worked.
#[derive(Clone, Debug)]
pub(super) struct Advance {
    pub(super) gives: Fact,
    pub(super) step: ProofStep,
    /// The earlier advances that it depended on.
    pub(super) needs: Vec<usize>,
    /// What must be in hand for it.
    pub(super) carry: Vec<ThingId>,
    /// What must be in hand to make use of it: the key itself, or the lamp to see it by.
    tool: Option<ThingId>,
}

/// Advances to do, each after those it needs.
#[derive(Default)]
pub(super) struct Plan {
    pub(super) advances: Vec<Advance>,
    /// For each room that was first reached by way of a rule, the advance of that rule.
    pub(super) entrances: HashMap<RoomId, usize>,
}

pub(super) struct Exploration {
    /// The house as it was found, and with everything done.
    pub(super) before: Solo,
    pub(super) after: Solo,
    advances: Vec<Advance>,
    achieved: HashMap<Fact, usize>,
    entrances: HashMap<RoomId, usize>,
}

/// Hands out each opportunity once all of its needs are met.
pub(super) struct Agenda<'a> {
    opportunities: &'a [Opportunity],
    missing: Vec<usize>,
    waiting: Lists<Fact, usize>,
    ready: BTreeMap<Phase, VecDeque<usize>>,
}

impl<'a> Agenda<'a> {
    pub(super) fn new(opportunities: &'a [Opportunity]) -> Self {
        let mut agenda = Self {
            missing: opportunities
                .iter()
                .map(|opportunity| opportunity.needs.len())
                .collect(),
            opportunities,
            waiting: Lists::default(),
            ready: BTreeMap::new(),
        };
        for (index, opportunity) in opportunities.iter().enumerate() {
            opportunity
                .needs
                .iter()
                .for_each(|&need| agenda.waiting.add(need, index));
            if opportunity.needs.is_empty() {
                agenda.make_ready(index);
            }
        }
        agenda
    }

    pub(super) fn next(&mut self) -> Option<&'a Opportunity> {
        let index = self.ready.values_mut().find_map(VecDeque::pop_front)?;
        Some(&self.opportunities[index])
    }

    /// To be called once for each fact that is achieved.
    pub(super) fn meet(&mut self, fact: Fact) {
        for index in self.waiting.of(&fact).to_vec() {
            self.missing[index] -= 1;
            if self.missing[index] == 0 {
                self.make_ready(index);
            }
        }
    }

    fn make_ready(&mut self, index: usize) {
        let phase = self.opportunities[index].phase;
        self.ready.entry(phase).or_default().push_back(index);
    }
}

impl Exploration {
    pub(super) fn of(solo: &Solo, budget: &mut ProofBudget) -> Result<Self, Stop> {
        let opportunities = opportunities(solo);
        budget.spend(opportunities.len() * 20)?;
        let mut it = Self {
            before: solo.clone(),
            after: solo.clone(),
            advances: Vec::new(),
            achieved: HashMap::new(),
            entrances: HashMap::new(),
        };
        let mut agenda = Agenda::new(&opportunities);
        while let Some(opportunity) = agenda.next() {
            if it.has(opportunity.gives) {
                continue;
            }
            let advance = it.advance(opportunity);
            let result = it.complete(&advance, budget);
            // What others hold may win the copy on the way, and then `wins` would seem done with.
            if solo.house.occupants.len() > 1 {
                it.after.house.story.timeline.won = None;
            }
            match result {
                Ok(()) => {
                    it.achieve(advance);
                    agenda.meet(opportunity.gives);
                }
                Err(Stop::Refused) => {}
                Err(stop) => return Err(stop),
            }
        }
        Ok(it)
    }

    pub(super) fn has(&self, fact: Fact) -> bool {
        self.achieved.contains_key(&fact)
    }

    fn advance(&self, opportunity: &Opportunity) -> Advance {
        let needs: Vec<_> = opportunity
            .needs
            .iter()
            .filter_map(|need| self.achieved.get(need))
            .copied()
            .collect();
        let carry: Vec<_> = needs
            .iter()
            .filter_map(|&need| self.advances[need].tool)
            .collect();
        let tool = match opportunity.gives {
            Fact::Held(thing) => Some(thing),
            Fact::PlainKey | Fact::Axe | Fact::Lamp | Fact::Lit(_) | Fact::Near(_) => {
                carry.first().copied()
            }
            _ => None,
        };
        Advance {
            gives: opportunity.gives,
            step: opportunity.step,
            needs,
            carry,
            tool,
        }
    }

    fn complete(&mut self, advance: &Advance, budget: &mut ProofBudget) -> Result<(), Stop> {
        if matches!(advance.step, ProofStep::Walk { .. }) || !advance.step.is_done(&self.after) {
            self.prepare(advance);
        }
        while !advance.step.is_done(&self.after) {
            let action = advance
                .step
                .action(&self.after, advance.carry.first().copied());
            let done = self.after.perform(action.ok_or(Stop::Refused)?, budget)?;
            match done.rule {
                Some(rule) if advance.step == ProofStep::Rule(rule) => break,
                // The same words fitted another rule, which may have moved the player.
                Some(_) if !advance.step.is_done(&self.after) => self.prepare(advance),
                _ => {}
            }
        }
        Ok(())
    }

    /// Puts the player at a step's site, with what it needs in hand.
    fn prepare(&mut self, advance: &Advance) {
        let goal = self
            .before
            .house
            .world
            .goal
            .iter()
            .filter(|_| advance.step == ProofStep::Win);
        let to_deliver: Vec<_> = goal
            .flat_map(|goal| &goal.things)
            .filter_map(|&it| undelivered(&self.after, it))
            .collect();
        let Solo { house, who } = &mut self.after;
        let borrowed = match advance.step {
            ProofStep::Borrow(thing) => Some(thing),
            _ => None,
        };
        for &thing in advance.carry.iter().chain(&to_deliver).chain(&borrowed) {
            if !house.holds(*who, thing) {
                house.relocate(thing, ThingPlace::Held(*who));
            }
        }
        if let Some(site) = advance.step.site(house) {
            house.place_player(*who, site);
            house.visit(site);
        }
        if advance.step == ProofStep::Win {
            house.check_for_win(None, Solo::NOW, &mut Outcome::default());
        }
    }

    fn achieve(&mut self, advance: Advance) {
        if let Fact::Reached(room) = advance.gives {
            let entrance = match advance.step {
                ProofStep::Walk { from, .. } => self.entrances.get(&from).copied(),
                ProofStep::GoTo(_) => Some(self.advances.len()),
                _ => advance.needs.first().copied(),
            };
            if let Some(rule) = entrance {
                self.entrances.insert(room, rule);
            }
        }
        self.achieved.insert(advance.gives, self.advances.len());
        self.advances.push(advance);
    }

    /// Each after those it needs.
    pub(super) fn advances(&self) -> &[Advance] {
        &self.advances
    }

    pub(super) fn win(&self) -> Option<usize> {
        self.achieved.get(&Fact::Won).copied()
    }

    /// For each advance, whether it is one of `aims` or one of those depended on it.
    pub(super) fn needed_for(&self, aims: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut is_needed = vec![false; self.advances.len()];
        aims.into_iter().for_each(|aim| is_needed[aim] = true);
        for (index, advance) in self.advances.iter().enumerate().rev() {
            if is_needed[index] {
                advance
                    .needs
                    .iter()
                    .for_each(|&need| is_needed[need] = true);
            }
        }
        is_needed
    }

    pub(super) fn whole_plan(&self) -> Plan {
        Plan {
            advances: self.advances.clone(),
            entrances: self.entrances.clone(),
        }
    }

    /// What the win depended on, or `None` if there was no win.
    pub(super) fn plan(&self) -> Option<Plan> {
        let (matters, mut plan) = (self.needed_for([self.win()?]), self.whole_plan());
        let needless = plan.advances.iter_mut().zip(matters).filter(|it| !it.1);
        for (advance, _) in needless {
            (advance.step, advance.needs) = (ProofStep::Follows, Vec::new());
        }
        Some(plan)
    }
}

//! Finds all that can be achieved in a house, by trying each clause once its needs are met.
//!
//! To keep the work in line with the size of the world, the player is put straight in a room that
//! has been reached, and handed a thing that has been held. Both could be done on foot.

use std::collections::{BTreeMap, HashMap, VecDeque};

use super::clauses::{Clause, Turn, clauses};
use super::step::{ProofStep, undelivered};
use super::{ProofBudget, Solo, Stop};
use crate::house::index::Lists;
use crate::house::rules::Fact;
use crate::house::{Outcome, ThingPlace};
use crate::world::{RoomId, ThingId};

/// A step that worked.
#[derive(Clone, Debug)]
pub(super) struct Feat {
    pub(super) gives: Fact,
    pub(super) step: ProofStep,
    /// The earlier feats that it depended on.
    pub(super) needs: Vec<usize>,
    /// What must be in hand for it.
    pub(super) carry: Vec<ThingId>,
    /// What must be in hand to make use of it: the key itself, or the lamp to see it by.
    tool: Option<ThingId>,
}

/// Feats to do, each after those it needs.
#[derive(Default)]
pub(super) struct Plan {
    pub(super) feats: Vec<Feat>,
    /// For each room that was first reached by way of a rule, the feat of that rule.
    pub(super) entrances: HashMap<RoomId, usize>,
}

pub(super) struct Exploration {
    /// The house as it was found, and with everything done.
    pub(super) before: Solo,
    pub(super) after: Solo,
    feats: Vec<Feat>,
    achieved: HashMap<Fact, usize>,
    entrances: HashMap<RoomId, usize>,
}

/// Hands out each clause once all of its needs are met.
pub(super) struct Agenda<'a> {
    clauses: &'a [Clause],
    missing: Vec<usize>,
    waiting: Lists<Fact, usize>,
    ready: BTreeMap<Turn, VecDeque<usize>>,
}

impl<'a> Agenda<'a> {
    pub(super) fn new(clauses: &'a [Clause]) -> Self {
        let mut agenda = Self {
            missing: clauses.iter().map(|clause| clause.needs.len()).collect(),
            clauses,
            waiting: Lists::default(),
            ready: BTreeMap::new(),
        };
        for (index, clause) in clauses.iter().enumerate() {
            clause
                .needs
                .iter()
                .for_each(|&need| agenda.waiting.add(need, index));
            if clause.needs.is_empty() {
                agenda.make_ready(index);
            }
        }
        agenda
    }

    pub(super) fn next(&mut self) -> Option<&'a Clause> {
        let index = self.ready.values_mut().find_map(VecDeque::pop_front)?;
        Some(&self.clauses[index])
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
        let turn = self.clauses[index].turn;
        self.ready.entry(turn).or_default().push_back(index);
    }
}

impl Exploration {
    pub(super) fn of(solo: &Solo, budget: &mut ProofBudget) -> Result<Self, Stop> {
        let clauses = clauses(solo);
        budget.spend(clauses.len() * 20)?;
        let mut it = Self {
            before: solo.clone(),
            after: solo.clone(),
            feats: Vec::new(),
            achieved: HashMap::new(),
            entrances: HashMap::new(),
        };
        let mut agenda = Agenda::new(&clauses);
        while let Some(clause) = agenda.next() {
            if it.has(clause.gives) {
                continue;
            }
            let feat = it.feat(clause);
            let result = it.complete(&feat, budget);
            // What others hold may win the copy on the way, and then `wins` would seem done with.
            if solo.house.occupants.len() > 1 {
                it.after.house.story.timeline.won = None;
            }
            match result {
                Ok(()) => {
                    it.achieve(feat);
                    agenda.meet(clause.gives);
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

    fn feat(&self, clause: &Clause) -> Feat {
        let needs: Vec<_> = clause
            .needs
            .iter()
            .filter_map(|need| self.achieved.get(need))
            .copied()
            .collect();
        let carry: Vec<_> = needs
            .iter()
            .filter_map(|&need| self.feats[need].tool)
            .collect();
        let tool = match clause.gives {
            Fact::Held(thing) => Some(thing),
            Fact::PlainKey | Fact::Axe | Fact::Lamp | Fact::Lit(_) | Fact::Near(_) => {
                carry.first().copied()
            }
            _ => None,
        };
        Feat {
            gives: clause.gives,
            step: clause.step,
            needs,
            carry,
            tool,
        }
    }

    fn complete(&mut self, feat: &Feat, budget: &mut ProofBudget) -> Result<(), Stop> {
        if matches!(feat.step, ProofStep::Walk { .. }) || !feat.step.is_done(&self.after) {
            self.prepare(feat);
        }
        while !feat.step.is_done(&self.after) {
            let action = feat.step.action(&self.after, feat.carry.first().copied());
            let done = self.after.perform(action.ok_or(Stop::Refused)?, budget)?;
            match done.rule {
                Some(rule) if feat.step == ProofStep::Rule(rule) => break,
                // The same words fitted another rule, which may have moved the player.
                Some(_) if !feat.step.is_done(&self.after) => self.prepare(feat),
                _ => {}
            }
        }
        Ok(())
    }

    /// Puts the player at a step's site, with what it needs in hand.
    fn prepare(&mut self, feat: &Feat) {
        let goal = self
            .before
            .house
            .world
            .goal
            .iter()
            .filter(|_| feat.step == ProofStep::Win);
        let to_deliver: Vec<_> = goal
            .flat_map(|goal| &goal.things)
            .filter_map(|&it| undelivered(&self.after, it))
            .collect();
        let Solo { house, who } = &mut self.after;
        let borrowed = match feat.step {
            ProofStep::Borrow(thing) => Some(thing),
            _ => None,
        };
        for &thing in feat.carry.iter().chain(&to_deliver).chain(&borrowed) {
            if !house.holds(*who, thing) {
                house.relocate(thing, ThingPlace::Held(*who));
            }
        }
        if let Some(site) = feat.step.site(house) {
            house.place_player(*who, site);
            house.visit(site);
        }
        if feat.step == ProofStep::Win {
            house.judge(None, Solo::NOW, &mut Outcome::default());
        }
    }

    fn achieve(&mut self, feat: Feat) {
        if let Fact::Reached(room) = feat.gives {
            let entrance = match feat.step {
                ProofStep::Walk { from, .. } => self.entrances.get(&from).copied(),
                ProofStep::GoTo(_) => Some(self.feats.len()),
                _ => feat.needs.first().copied(),
            };
            if let Some(rule) = entrance {
                self.entrances.insert(room, rule);
            }
        }
        self.achieved.insert(feat.gives, self.feats.len());
        self.feats.push(feat);
    }

    /// Each after those it needs.
    pub(super) fn feats(&self) -> &[Feat] {
        &self.feats
    }

    pub(super) fn win(&self) -> Option<usize> {
        self.achieved.get(&Fact::Won).copied()
    }

    /// For each feat, whether it is one of `aims` or one of those depended on it.
    pub(super) fn needed_for(&self, aims: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut is_needed = vec![false; self.feats.len()];
        aims.into_iter().for_each(|aim| is_needed[aim] = true);
        for (index, feat) in self.feats.iter().enumerate().rev() {
            if is_needed[index] {
                feat.needs.iter().for_each(|&need| is_needed[need] = true);
            }
        }
        is_needed
    }

    pub(super) fn whole_plan(&self) -> Plan {
        Plan {
            feats: self.feats.clone(),
            entrances: self.entrances.clone(),
        }
    }

    /// What the win depended on, or `None` if there was no win.
    pub(super) fn plan(&self) -> Option<Plan> {
        let (matters, mut plan) = (self.needed_for([self.win()?]), self.whole_plan());
        let needless = plan.feats.iter_mut().zip(matters).filter(|it| !it.1);
        for (feat, _) in needless {
            (feat.step, feat.needs) = (ProofStep::Follows, Vec::new());
        }
        Some(plan)
    }
}

//! Finds all that can be achieved in a house, by trying each clause once its needs are met.
//!
//! To keep the work in line with the size of the world, the player is put straight in a room that
//! has been reached, and handed a thing that has been held. Both could be done on foot.

use std::collections::{HashMap, VecDeque};

use super::clauses::{Clause, clauses};
use super::step::{ProofStep, undelivered};
use super::{ProofBudget, Solo, Stop};
use crate::house::index::Lists;
use crate::house::rules::Fact;
use crate::house::{Outcome, ThingPlace};
use crate::world::{RoomId, ThingId};

/// A step that worked.
#[derive(Clone, Debug)]
pub(super) struct Feat {
    pub(super) step: ProofStep,
    /// The earlier feats that it depended on.
    pub(super) needs: Vec<usize>,
    /// What must be in hand for it.
    pub(super) carry: Vec<ThingId>,
    /// What must be in hand to make use of it: the key itself, or the lamp to see it by.
    tool: Option<ThingId>,
}

/// The feats that a win depends on, each after those it needs.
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
    steps: VecDeque<usize>,
    /// Rules wait until nothing else is ready, since one may use up what another step is about.
    rules: VecDeque<usize>,
}

impl<'a> Agenda<'a> {
    pub(super) fn new(clauses: &'a [Clause]) -> Self {
        let mut agenda = Self {
            missing: clauses.iter().map(|clause| clause.needs.len()).collect(),
            clauses,
            waiting: Lists::default(),
            steps: VecDeque::new(),
            rules: VecDeque::new(),
        };
        for (index, clause) in clauses.iter().enumerate() {
            clause
                .needs
                .iter()
                .for_each(|&need| agenda.waiting.add(need, index));
            if clause.needs.is_empty() {
                agenda.steps.push_back(index);
            }
        }
        agenda
    }

    pub(super) fn next(&mut self) -> Option<&'a Clause> {
        let index = self.steps.pop_front().or_else(|| self.rules.pop_front())?;
        Some(&self.clauses[index])
    }

    /// To be called once for each fact that is achieved.
    pub(super) fn meet(&mut self, fact: Fact) {
        for &index in self.waiting.of(&fact) {
            self.missing[index] -= 1;
            match self.clauses[index].step {
                _ if self.missing[index] > 0 => {}
                ProofStep::Rule(_) => self.rules.push_back(index),
                _ => self.steps.push_back(index),
            }
        }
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
            match it.complete(&feat, budget) {
                Ok(()) => {
                    it.achieve(clause.gives, feat);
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
        for &thing in feat.carry.iter().chain(&to_deliver) {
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

    fn achieve(&mut self, fact: Fact, feat: Feat) {
        if let Fact::Reached(room) = fact {
            let entrance = match feat.step {
                ProofStep::Walk { from, .. } => self.entrances.get(&from).copied(),
                ProofStep::GoTo(_) => Some(self.feats.len()),
                _ => feat.needs.first().copied(),
            };
            if let Some(rule) = entrance {
                self.entrances.insert(room, rule);
            }
        }
        self.achieved.insert(fact, self.feats.len());
        self.feats.push(feat);
    }

    /// What the win depended on, or `None` if there was no win.
    pub(super) fn plan(&self) -> Option<Plan> {
        let win = *self.achieved.get(&Fact::Won)?;
        let mut matters = vec![false; win + 1];
        matters[win] = true;
        for index in (0..=win).rev() {
            if matters[index] {
                self.feats[index]
                    .needs
                    .iter()
                    .for_each(|&need| matters[need] = true);
            }
        }
        let idle = Feat {
            step: ProofStep::Follows,
            needs: Vec::new(),
            carry: Vec::new(),
            tool: None,
        };
        let kept = self
            .feats
            .iter()
            .zip(matters)
            .map(|(feat, matters)| if matters { feat } else { &idle });
        Some(Plan {
            feats: kept.cloned().collect(),
            entrances: self.entrances.clone(),
        })
    }
}

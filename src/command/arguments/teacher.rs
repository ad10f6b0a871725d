//! The teacher's orders.

use std::sync::Arc;

use super::permission::Permission;
use super::settings::switch;
use crate::base::Secret;
use crate::command::TeacherVerb;
use crate::command::lexicon::Found;
use crate::command::vocabulary::{WordKind, number};
use crate::command::words::{Word, fields, proper_name};
use crate::text::Name;

/// An order is typed, or comes from a button on the desk. The engine looks up the names in it.
#[derive(Clone, Debug)]
pub(crate) enum Order {
    Overview,
    /// Of one pupil, or of all.
    Results(Option<Who>),
    Announce(Arc<str>),
    /// Without a name it is everyone, and without a state it is the opposite of now.
    Mute {
        who: Option<Who>,
        muted: Option<bool>,
    },
    Kick(Who),
    /// A typed place may be either a room or a team, and then the room goes first.
    Move {
        who: Who,
        room: Option<Arc<str>>,
        team: Option<TeamName>,
    },
    /// The last word may be a team's name. If it is, `shorter` names the thing.
    Recall {
        thing: Vec<Word>,
        shorter: Option<(Vec<Word>, TeamName)>,
    },
    /// The thing with that place in the world file, if it still has that name.
    RecallPicked {
        house: PickedHouse,
        number: usize,
        name: Arc<str>,
    },
    /// Without a team it is the teacher's own house.
    Reset {
        team: Option<TeamName>,
        consent: Consent,
    },
    Pause(bool),
    Divide {
        count: usize,
        world: Option<Arc<str>>,
    },
    /// Without a state it only shows how things stand.
    Admission(Option<bool>),
    /// Likewise.
    Allow(Option<(Permission, bool)>),
    ForgetPassword(Who),
    DeletePlayer {
        who: Who,
        consent: Consent,
    },
    DeleteTeam {
        team: TeamName,
        consent: Consent,
    },
    /// For the desk: the entries of a list whose names contain `sought`.
    List {
        list: List,
        sought: Arc<str>,
    },
    /// For the desk: a spreadsheet, from the row with that index.
    Export {
        sheet: Sheet,
        from: usize,
    },
    /// For the projector: a secret that is to open the overview again after a reload.
    KeepPass(Secret),
    /// What follows the verb does not fit it.
    Incomplete(TeacherVerb),
}

impl Order {
    pub(in crate::command) fn only_shows(&self) -> bool {
        match self {
            Self::Admission(state) => state.is_none(),
            Self::Allow(change) => change.is_none(),
            Self::Overview | Self::Results(_) | Self::List { .. } | Self::Export { .. } => true,
            Self::Announce(_)
            | Self::Mute { .. }
            | Self::Kick(_)
            | Self::Move { .. }
            | Self::Recall { .. }
            | Self::RecallPicked { .. }
            | Self::Reset { .. }
            | Self::Pause(_)
            | Self::Divide { .. }
            | Self::ForgetPassword(_)
            | Self::DeletePlayer { .. }
            | Self::DeleteTeam { .. }
            | Self::KeepPass(_)
            | Self::Incomplete(_) => false,
        }
    }
}

/// The player whom an order is about.
#[derive(Clone, Debug)]
pub(crate) enum Who {
    Typed(Arc<str>),
    /// From a list on the desk.
    Picked(Name),
}

/// Whether the teacher has agreed to what an order destroys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Consent {
    Given,
    /// The reply asks, and the next line answers.
    ToBeAsked,
    /// The reply tells what would be lost. The desk asks, and then sends the order again.
    PageWillAsk,
}

#[derive(Clone, Debug)]
pub(crate) enum List {
    Rooms(PickedHouse),
    /// Those that can be recalled.
    Things(PickedHouse),
    Worlds,
    Houses,
    Names,
    Wins,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Sheet {
    /// A row for each pupil in each world.
    Scores,
    /// A row for each question that each pupil has tried.
    Answers,
    Wins,
}

/// A house from a list on the desk. The shared one has no team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PickedHouse {
    pub(crate) world: Arc<str>,
    pub(crate) team: Option<Arc<str>>,
}

/// What stands where a team is named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TeamName {
    /// `huset`.
    Shared,
    /// `alla`.
    All,
    Called(Arc<str>),
    Picked(PickedHouse),
}

impl TeamName {
    pub(super) fn new(words: &[Word]) -> Self {
        match words {
            [word] if word.is(WordKind::House) => Self::Shared,
            [word] if word.is(WordKind::Everyone) => Self::All,
            _ => Self::Called(proper_name(words).into()),
        }
    }

    /// As [`Self::new`], where the name may have `lag` before it.
    fn after_word(parts: &[&[Word]]) -> Self {
        Self::new(&without_first(parts, WordKind::Team).concat())
    }
}

pub(super) fn read(verb: TeacherVerb, found: &Found) -> Order {
    let mut parts: Vec<_> = fields(&found.rest).collect();
    // A pupil may be called `Tack`, so politeness counts only after a name.
    let is_polite = |part: &mut &[Word]| matches!(part, [word] if word.spells(&["tack", "please", "nu", "now"]));
    if parts.len() > 1 {
        parts.pop_if(is_polite);
    }
    order(verb, found, &parts).unwrap_or(Order::Incomplete(verb))
}

fn order(verb: TeacherVerb, found: &Found, parts: &[&[Word]]) -> Option<Order> {
    use TeacherVerb as V;
    let name = |parts: &[&[Word]]| Arc::<str>::from(proper_name(&parts.concat()));
    let player = |parts: &[&[Word]]| Who::Typed(name(parts));
    let is_bare = found.rest.iter().all(super::is_idle);
    Some(match (verb, parts) {
        (V::Overview, _) => Order::Overview,
        (V::Results, _) => Order::Results((!parts.is_empty()).then(|| player(parts))),
        (V::Pause | V::Resume, _) if is_bare => Order::Pause(verb == V::Pause),
        (V::Admission, []) => Order::Admission(None),
        (V::Admission, [state]) => Order::Admission(Some(switch(state)?)),
        (V::Allow, []) => Order::Allow(None),
        (V::Allow, [before @ .., last]) => {
            // "Tillåt spel" says it all, and so does "tillåt inte spel".
            let (what, allowed) = match (before, switch(last)) {
                (_, Some(allowed)) => (before, allowed),
                ([[first], ..], None) if first.spells(&["inte", "inga", "inget", "no"]) => {
                    (&parts[1..], false)
                }
                (_, None) => (parts, true),
            };
            Order::Allow(Some((Permission::read(&what.concat())?, allowed)))
        }
        (V::Announce, _) if !found.text_after().is_empty() => {
            Order::Announce(found.text_after().into())
        }
        (V::Mute, [who, state @ ..]) => Order::Mute {
            who: (TeamName::new(who) != TeamName::All).then(|| player(&[who])),
            muted: match state {
                [] => None,
                _ => Some(switch(&state.concat())?),
            },
        },
        (V::Kick, [_, ..]) => Order::Kick(player(parts)),
        (V::ForgetPassword, [_, ..]) => Order::ForgetPassword(player(parts)),
        (V::Move, [who, place @ ..])
            if let place @ [_, ..] = without_first(place, WordKind::To) =>
        {
            Order::Move {
                who: player(&[who]),
                room: Some(name(place)),
                team: Some(TeamName::after_word(place)),
            }
        }
        (V::Recall, [thing @ .., last]) => Order::Recall {
            thing: parts.concat(),
            shorter: (!thing.is_empty()).then(|| (thing.concat(), TeamName::new(last))),
        },
        (V::Divide, _) => {
            let ([count], world) = without_first(parts, WordKind::Into).split_first()? else {
                return None;
            };
            let world = without_first(world, WordKind::Team);
            Order::Divide {
                count: number(&count.text)?,
                world: (!world.is_empty()).then(|| name(world)),
            }
        }
        (V::Reset, _) => {
            let (team, consent) = without_confirmation(parts);
            let team = (!team.is_empty()).then(|| TeamName::after_word(team));
            Order::Reset { team, consent }
        }
        (V::Delete, [_, ..]) => match without_confirmation(parts) {
            ([[first], team @ ..], consent) if first.is(WordKind::Team) && !team.is_empty() => {
                let team = TeamName::new(&team.concat());
                Order::DeleteTeam { team, consent }
            }
            (who, consent) => Order::DeletePlayer {
                who: player(who),
                consent,
            },
        },
        (
            V::Pause
            | V::Resume
            | V::Admission
            | V::Announce
            | V::Mute
            | V::Kick
            | V::ForgetPassword
            | V::Move
            | V::Recall
            | V::Delete,
            _,
        ) => return None,
    })
}

fn without_first<'a>(parts: &'a [&'a [Word]], kind: WordKind) -> &'a [&'a [Word]] {
    match parts {
        [[first], rest @ ..] if first.is(kind) => rest,
        _ => parts,
    }
}

/// Takes a closing `ja` off an order.
fn without_confirmation<'a>(parts: &'a [&'a [Word]]) -> (&'a [&'a [Word]], Consent) {
    match parts {
        [before @ .., [last]] if last.spells(&["ja", "yes"]) => (before, Consent::Given),
        _ => (parts, Consent::ToBeAsked),
    }
}

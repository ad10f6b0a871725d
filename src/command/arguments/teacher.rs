//! The teacher's orders.

use std::sync::Arc;

use super::permission::Permission;
use super::settings::switch;
use crate::command::TeacherVerb;
use crate::command::lexicon::Found;
use crate::command::vocabulary::{WordKind, number};
use crate::command::words::{Word, fields, proper_name};

/// Names of players, rooms and worlds are as typed, for the engine to look up.
#[derive(Clone, Debug)]
pub(crate) enum Order {
    Overview,
    /// Of one pupil, or of all.
    Results(Option<Arc<str>>),
    Announce(Arc<str>),
    /// Without a name it is everyone, and without a state it is the opposite of now.
    Mute {
        who: Option<Arc<str>>,
        muted: Option<bool>,
    },
    Kick(Arc<str>),
    /// The place may be a room or a team.
    Move {
        who: Arc<str>,
        room: Arc<str>,
        team: TeamName,
    },
    /// The last word may be a team's name. If it is, `shorter` names the thing.
    Recall {
        thing: Vec<Word>,
        shorter: Option<(Vec<Word>, TeamName)>,
    },
    /// Without a team it is the teacher's own house.
    Reset {
        team: Option<TeamName>,
        confirmed: bool,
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
    ForgetPassword(Arc<str>),
    DeletePlayer {
        who: Arc<str>,
        confirmed: bool,
    },
    DeleteTeam {
        team: TeamName,
        confirmed: bool,
    },
    /// What follows the verb does not fit it.
    Incomplete(TeacherVerb),
}

/// What stands where a team is named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TeamName {
    /// `huset`.
    Shared,
    /// `alla`.
    All,
    Called(Arc<str>),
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
    let kept = usize::from(!matches!(verb, TeacherVerb::Pause | TeacherVerb::Resume));
    if parts.len() > kept {
        parts.pop_if(is_polite);
    }
    order(verb, found, &parts).unwrap_or(Order::Incomplete(verb))
}

fn order(verb: TeacherVerb, found: &Found, parts: &[&[Word]]) -> Option<Order> {
    use TeacherVerb as V;
    let name = |parts: &[&[Word]]| Arc::<str>::from(proper_name(&parts.concat()));
    let is_bare = found.rest.iter().all(super::is_idle);
    Some(match (verb, parts) {
        (V::Overview, _) => Order::Overview,
        (V::Results, _) => Order::Results((!parts.is_empty()).then(|| name(parts))),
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
            who: (TeamName::new(who) != TeamName::All).then(|| name(&[who])),
            muted: match state {
                [] => None,
                _ => Some(switch(&state.concat())?),
            },
        },
        (V::Kick, [_, ..]) => Order::Kick(name(parts)),
        (V::ForgetPassword, [_, ..]) => Order::ForgetPassword(name(parts)),
        (V::Move, [who, place @ ..])
            if let place @ [_, ..] = without_first(place, WordKind::To) =>
        {
            Order::Move {
                who: name(&[who]),
                room: name(place),
                team: TeamName::after_word(place),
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
            let (team, confirmed) = without_confirmation(parts);
            let team = (!team.is_empty()).then(|| TeamName::after_word(team));
            Order::Reset { team, confirmed }
        }
        (V::Delete, [_, ..]) => match without_confirmation(parts) {
            ([[first], team @ ..], confirmed) if first.is(WordKind::Team) && !team.is_empty() => {
                let team = TeamName::new(&team.concat());
                Order::DeleteTeam { team, confirmed }
            }
            (who, confirmed) => Order::DeletePlayer {
                who: name(who),
                confirmed,
            },
        },
        _ => return None,
    })
}

fn without_first<'a>(parts: &'a [&'a [Word]], kind: WordKind) -> &'a [&'a [Word]] {
    match parts {
        [[first], rest @ ..] if first.is(kind) => rest,
        _ => parts,
    }
}

/// Takes a closing `ja` off an order.
fn without_confirmation<'a>(parts: &'a [&'a [Word]]) -> (&'a [&'a [Word]], bool) {
    match parts {
        [before @ .., [last]] if last.spells(&["ja", "yes"]) => (before, true),
        _ => (parts, false),
    }
}

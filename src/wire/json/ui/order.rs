//! What the buttons on the teacher's desk send: `{"ui":{"order":{"verb":"kick","who":"Bo"}}}`.
//!
//! They could type commands, but a pupil may be called `alla`, and a team may be named like a room.
//! Here each name has a field of its own. The page's side is in `protocol/desk.js`.

use std::sync::Arc;

use serde::Deserialize;

use crate::base::Secret;
use crate::command::{Consent, List, Order, Permission, PickedHouse, Sheet, TeamName, Who};
use crate::text::{Name, clean};

#[derive(Deserialize)]
#[serde(tag = "verb", rename_all = "snake_case")]
pub(in crate::wire::json) enum DeskOrder {
    Announce {
        text: String,
    },
    Pause,
    Resume,
    Mute {
        who: String,
        muted: bool,
    },
    MuteAll {
        muted: bool,
    },
    Admission {
        open: bool,
    },
    Allow {
        what: String,
        allowed: bool,
    },
    Kick {
        who: String,
    },
    ForgetPassword {
        who: String,
    },
    MoveToRoom {
        who: String,
        room: Arc<str>,
    },
    MoveToTeam {
        who: String,
        house: House,
    },
    Recall {
        house: House,
        number: usize,
        name: Arc<str>,
    },
    Divide {
        count: usize,
        world: Arc<str>,
    },
    Reset {
        house: House,
        confirmed: bool,
    },
    ResetAll {
        confirmed: bool,
    },
    DeleteName {
        who: String,
        confirmed: bool,
    },
    DeleteTeam {
        house: House,
        confirmed: bool,
    },
    DeleteAllTeams {
        confirmed: bool,
    },
    Results {
        who: Option<String>,
    },
    List {
        of: String,
        house: Option<House>,
        sought: String,
    },
    Export {
        sheet: String,
        from: usize,
    },
    KeepPass {
        pass: String,
    },
}

#[derive(Deserialize)]
pub(in crate::wire::json) struct House {
    world: Arc<str>,
    team: Option<Arc<str>>,
}

impl From<House> for PickedHouse {
    fn from(House { world, team }: House) -> Self {
        Self { world, team }
    }
}

/// The page's word for a switch, whatever its language.
pub(super) fn permission_code(what: Permission) -> &'static str {
    what.name(crate::text::Lang::En)
}

impl DeskOrder {
    /// `None` if it makes no sense.
    pub(in crate::wire::json) fn read(self) -> Option<Order> {
        let pupil = |name: String| Who::Picked(Name::accepted_before(&name));
        let picked = |house: House| TeamName::Picked(house.into());
        let consent = |confirmed| match confirmed {
            true => Consent::Given,
            false => Consent::PageWillAsk,
        };
        Some(match self {
            Self::Announce { text } => {
                let text = clean(&text);
                Order::Announce(Some(text.trim()).filter(|it| !it.is_empty())?.into())
            }
            Self::Pause => Order::Pause(true),
            Self::Resume => Order::Pause(false),
            Self::Mute { who, muted } => Order::Mute {
                who: Some(pupil(who)),
                muted: Some(muted),
            },
            Self::MuteAll { muted } => Order::Mute {
                who: None,
                muted: Some(muted),
            },
            Self::Admission { open } => Order::Admission(Some(open)),
            Self::Allow { what, allowed } => {
                let mut all = Permission::ALL.iter().copied();
                let what = all.find(|&it| permission_code(it) == what)?;
                Order::Allow(Some((what, allowed)))
            }
            Self::Kick { who } => Order::Kick(pupil(who)),
            Self::ForgetPassword { who } => Order::ForgetPassword(pupil(who)),
            Self::MoveToRoom { who, room } => Order::Move {
                who: pupil(who),
                room: Some(room),
                team: None,
            },
            Self::MoveToTeam { who, house } => Order::Move {
                who: pupil(who),
                room: None,
                team: Some(picked(house)),
            },
            Self::Recall {
                house,
                number,
                name,
            } => Order::RecallPicked {
                house: house.into(),
                number,
                name,
            },
            Self::Divide { count, world } => Order::Divide {
                count,
                world: Some(world),
            },
            Self::Reset { house, confirmed } => Order::Reset {
                team: Some(picked(house)),
                consent: consent(confirmed),
            },
            Self::ResetAll { confirmed } => Order::Reset {
                team: Some(TeamName::All),
                consent: consent(confirmed),
            },
            Self::DeleteName { who, confirmed } => Order::DeletePlayer {
                who: pupil(who),
                consent: consent(confirmed),
            },
            Self::DeleteTeam { house, confirmed } => Order::DeleteTeam {
                team: picked(house),
                consent: consent(confirmed),
            },
            Self::DeleteAllTeams { confirmed } => Order::DeleteTeam {
                team: TeamName::All,
                consent: consent(confirmed),
            },
            Self::Results { who } => Order::Results(who.map(pupil)),
            Self::List { of, house, sought } => Order::List {
                list: list(&of, house)?,
                sought: clean(&sought).trim().into(),
            },
            Self::Export { sheet, from } => Order::Export {
                sheet: sheet_named(&sheet)?,
                from,
            },
            Self::KeepPass { pass } => Order::KeepPass(Secret::new(&pass)),
        })
    }
}

fn list(of: &str, house: Option<House>) -> Option<List> {
    Some(match of {
        "rooms" => List::Rooms(house?.into()),
        "things" => List::Things(house?.into()),
        "worlds" => List::Worlds,
        "houses" => List::Houses,
        "names" => List::Names,
        "wins" => List::Wins,
        _ => return None,
    })
}

fn sheet_named(name: &str) -> Option<Sheet> {
    match name {
        "scores" => Some(Sheet::Scores),
        "answers" => Some(Sheet::Answers),
        "wins" => Some(Sheet::Wins),
        _ => None,
    }
}

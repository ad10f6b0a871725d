//! Why the house says no. Each refusal is complete in itself, and its name is its code.

use std::sync::Arc;
use std::time::Duration;

use super::{Barrier, Company, Few, LockKind, ThingWhereabouts, Topics};
use crate::text::{Name, Noun};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Refusal {
    /// You are not in a house.
    NotInHouse,
    /// The world was edited while the command was on its way.
    WorldHasChanged,
    /// A character is not to be taken or chopped.
    IsCharacter { character: Noun },
    /// The door is closed.
    DoorIsClosed { direction: Arc<str> },
    /// The door is locked.
    DoorIsLocked { direction: Arc<str>, lock: LockKind },
    /// The container is closed.
    ContainerIsClosed { thing: Noun },
    /// The container is locked.
    ContainerIsLocked { thing: Noun, lock: LockKind },
    /// It is open already.
    AlreadyOpen { what: Barrier },
    /// It is closed already.
    AlreadyClosed { what: Barrier },
    /// It is locked already.
    AlreadyLocked { what: Barrier },
    /// It is not locked.
    NotLocked { what: Barrier, open: bool },
    /// It is broken, and stays open.
    IsBroken { what: Barrier },
    /// It must be closed before it can be locked.
    CloseFirst { what: Barrier },
    /// You hold no key.
    NoKey { what: Barrier },
    /// Your key does not fit this lock.
    WrongKey { what: Barrier, key: Noun },
    /// The lock takes no key.
    NoKeyhole { what: Barrier, lock: LockKind },
    /// Only a lock with a keyhole can be locked again.
    CannotLock { what: Barrier },
    /// You hold nothing to chop with.
    NoAxe { tried: Option<Noun> },
    /// No axe bites on it.
    TooSturdy { what: Barrier },
    /// Only doors and containers can be chopped open.
    CannotChop { thing: Noun },
    /// There is no locked code lock here.
    NoCodeLock,
    /// The code is wrong.
    WrongCode,
    /// Nothing can be put in the thing.
    HoldsNothing { thing: Noun },
    /// The goal's things need only be in its room, and some are not.
    GoalLacks(Few<Noun>),
    /// The thing does not open.
    NotAContainer { thing: Noun },
    /// A container cannot be put in itself.
    InsideItself { thing: Noun },
    /// The thing is not here.
    ThingNotHere {
        thing: Noun,
        holder: Option<Name>,
        known: bool,
        is_used_up: bool,
    },
    /// It is too dark for that.
    TooDark,
    /// The thing cannot be moved.
    CannotBeMoved { thing: Noun },
    /// You hold it already.
    AlreadyHeld { thing: Noun },
    /// You do not hold it.
    NotHeld {
        thing: Noun,
        within_reach: bool,
        is_used_up: bool,
    },
    /// Someone else holds it.
    HeldByOther { thing: Noun, name: Name, away: bool },
    /// There is nothing to read on it.
    NotReadable { thing: Noun },
    /// It cannot be eaten.
    NotEdible { thing: Noun, drinkable: bool },
    /// It cannot be drunk.
    NotDrinkable { thing: Noun, edible: bool },
    /// It is not a lamp.
    NotALamp { thing: Noun, to_light: bool },
    /// The lamp burns already.
    AlreadyLit { thing: Noun },
    /// The lamp is not lit.
    NotLit { thing: Noun },
    /// That player is not in the room.
    PlayerNotHere { name: Option<Name> },
    /// No open doors lead to that player.
    NoWayToPlayer { name: Name, room: Noun },
    /// You follow no one.
    NotFollowing,
    /// No one holds the thing, so there is no one to ask.
    NoOneHolds {
        thing: Noun,
        whereabouts: ThingWhereabouts,
    },
    /// The thing was lately taken from you, so you cannot ask for it yet.
    JustLost { thing: Noun, wait: Duration },
    /// The teacher has lately taken the thing from that player, who cannot have it back yet.
    JustRecalled { thing: Noun, wait: Duration },
    /// You are waiting for too many things already.
    TooManyRequests,
    /// You cannot give a thing to yourself.
    GiftToSelf,
    /// No one has found the thing yet.
    NotFoundYet { thing: Noun },
    /// You are in the start room already.
    AlreadyHome,
    /// You hold nothing to do that action with.
    NoTool { tried: Option<Noun> },
    /// The action does nothing in this room.
    WrongPlace,
    /// The action needs something to be done to, which is not here.
    NoTarget,
    /// The action needs more things than you hold.
    SomethingMissing { known: Option<Noun> },
    /// Something else must happen before the action works.
    NotYet,
    /// The step takes more players. `wait` is how long those who are called are waited for.
    NeedsCompany {
        company: Arc<Company>,
        wait: Option<Duration>,
        is_answered: bool,
    },
    /// The character has nothing to say about that.
    NothingToTell(Topics),
    /// The answer is wrong.
    WrongAnswer,
    /// Starting anew must be confirmed.
    ConfirmRestart,
    /// The house is not won, and others are in it or have made progress in it.
    OthersStillPlaying { are_here: bool },
}

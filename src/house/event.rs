//! What happens in a house. Each event is complete in itself, and its name is its code.

use std::sync::Arc;
use std::time::Duration;

use super::{Breakthrough, Company, Goals, Instruction, NoHint, Nudge, Post, Recap, Victory};
use crate::text::{Lang, Name, Noun};
use crate::world::{Lock, OpenState, Use};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    /// The world's opening text.
    Intro { text: Arc<str> },
    /// The room you are in.
    Looked(RoomView),
    /// You have come to another room.
    Moved(RoomView),
    /// What you hold.
    Inventory { things: Vec<Carried> },
    /// Someone comes into the room.
    Arrived { party: Party, passage: Passage },
    /// Someone goes out of the room.
    Departed { party: Party, passage: Passage },
    /// You now go along with a player.
    Following { name: Name },
    /// Someone now goes along with you.
    FollowedBy { name: Name },
    /// You have come to another room, along with the player whom you follow.
    Followed { name: Name, room: RoomView },
    /// You no longer go along with a player.
    StoppedFollowing { name: Name },
    /// The player whom you followed has gone where you cannot.
    LostTrack { name: Name },
    /// Someone has left the house, and their things stay in the room.
    LeftBehind { name: Name, things: Vec<Noun> },
    /// A thing is taken.
    Taken {
        by: By,
        thing: Noun,
        from: TakenFrom,
    },
    /// Someone takes a thing from you while you are idle.
    TakenFromYou { name: Name, thing: Noun },
    /// A thing is dropped.
    Dropped { by: By, thing: Noun },
    /// A thing is put in a container.
    Put { by: By, thing: Noun, into: Noun },
    /// A thing is given to someone else.
    Given { by: By, thing: Noun, to: Name },
    /// Someone gives you a thing.
    Received { name: Name, thing: Noun },
    /// You have asked for a thing that another player holds.
    Asked {
        thing: Noun,
        name: Name,
        wait: Duration,
        at_the_latest: Duration,
        behind: Option<Name>,
    },
    /// Someone has asked for a thing that you hold.
    AskedOfYou {
        thing: Noun,
        name: Name,
        is_here: bool,
        wait: Duration,
    },
    /// A thing that you asked for has been put down.
    NoLongerHeld { thing: Noun, room: Noun },
    /// A thing that you asked for is now yours.
    PassedToYou { thing: Noun, from: Option<Name> },
    /// A thing that you held has passed to someone who asked for it.
    PassedFromYou { thing: Noun, name: Name },
    /// A thing that you asked for has been used up.
    RequestEnded { thing: Noun },
    /// A door is opened.
    DoorOpened { by: By, direction: Arc<str> },
    /// A door is closed.
    DoorClosed { by: By, direction: Arc<str> },
    /// A door is unlocked, and is now closed.
    DoorUnlocked {
        by: By,
        direction: Arc<str>,
        key: Option<Noun>,
    },
    /// A door is locked.
    DoorLocked { by: By, direction: Arc<str> },
    /// A door is broken open for good.
    DoorBroken { by: By, direction: Arc<str> },
    /// A container is opened.
    ContainerOpened { by: By, thing: Noun },
    /// A container is closed.
    ContainerClosed { by: By, thing: Noun },
    /// A container is unlocked, and is now closed.
    ContainerUnlocked {
        by: By,
        thing: Noun,
        key: Option<Noun>,
    },
    /// A container is locked.
    ContainerLocked { by: By, thing: Noun },
    /// A container is broken open for good.
    ContainerBroken { by: By, thing: Noun },
    /// What an open container holds.
    Contents { container: Noun, things: Vec<Noun> },
    /// You read a thing.
    Read {
        thing: Noun,
        fixed: bool,
        text: Option<Arc<str>>,
    },
    /// A thing is eaten, or eaten from if it cannot be moved.
    Eaten { by: By, thing: Noun, whole: bool },
    /// A thing is drunk, or drunk from if it cannot be moved.
    Drunk { by: By, thing: Noun, whole: bool },
    /// You examine a thing.
    Examined(ThingView),
    /// You examine a door.
    DoorExamined {
        direction: Arc<str>,
        state: OpenState,
        lock: LockKind,
        sturdy: bool,
        leads_to: Option<Noun>,
    },
    /// You look at a player.
    PlayerExamined {
        who: By,
        things: Vec<Noun>,
        idle: bool,
    },
    /// You search the room.
    Searched { in_vain: bool },
    /// Hidden things are found.
    Found { by: By, things: Vec<Noun> },
    /// What was hidden or kept here has been found already.
    AlreadyFound {
        thing: Noun,
        whereabouts: ThingWhereabouts,
    },
    /// A lamp is lit.
    LampLit { by: By, thing: Noun },
    /// A lamp is put out.
    LampDoused { by: By, thing: Noun },
    /// Light comes to a dark room.
    RoomLit,
    /// The room goes dark.
    RoomDarkened,
    /// Where a thing is.
    Located {
        thing: Noun,
        whereabouts: ThingWhereabouts,
    },
    /// One of the world's own actions is done.
    Acted {
        by: By,
        verb: Arc<str>,
        tool: Noun,
        target: Option<Noun>,
        /// Only the actor gets it.
        text: Option<Arc<str>>,
        /// Whether there is a text, which says more than the bare verb can.
        has_text: bool,
    },
    /// One of the world's own actions has been done already, and has nothing left to do.
    AlreadyDone { text: Option<Arc<str>> },
    /// A character answers you.
    Told { character: Noun, text: Arc<str> },
    /// What a character can be asked about.
    Topics(Topics),
    /// Someone else talks to a character.
    TalkedTo { name: Name, character: Noun },
    /// A question is put to you, by a character or by a thing.
    QuestionPut {
        character: Option<Noun>,
        question: Arc<str>,
    },
    /// Someone or something here has a question for you, which has not been put.
    QuestionWaits { asker: Noun, is_character: bool },
    /// Your answer is right.
    RightAnswer { text: Option<Arc<str>> },
    /// Someone else is the first to answer a question.
    SomeoneAnswered { name: Name, asker: Noun },
    /// Someone needs company for a step.
    CompanyCalled {
        name: Name,
        company: Arc<Company>,
        post: Post,
        /// Someone who called before, and is still waiting.
        earlier: Option<Name>,
    },
    /// Those whom you called now stand in place.
    CompanyInPlace,
    /// Those whom you called are no longer waited for.
    CallEnded,
    /// You have stood in place for someone's step.
    Helped {
        name: Name,
        elsewhere: Option<Noun>,
        text: Option<Arc<str>>,
    },
    /// A rule has moved someone to this room, and `gå till` takes you there too.
    MayFollow { room: Noun },
    /// What is done and what remains.
    Goals(Box<Goals>),
    /// What has happened in the house while you were not there.
    Recap(Box<Recap>),
    /// Someone in another room has brought the house forward.
    Breakthrough(Breakthrough),
    /// A task is ticked.
    TaskDone { by: By, text: Arc<str> },
    /// You are in the goal's room, but some of its things are not.
    GoalIncomplete(Few<Noun>),
    /// A thing turns up in the room.
    Appeared { thing: Noun },
    /// A thing is gone from the room or from your hands.
    Vanished { thing: Noun },
    /// A thing that was used up or out of reach is back.
    ThingReturned {
        thing: Noun,
        room: Noun,
        why: Return,
    },
    /// A nudge towards the next piece of progress.
    Hint { nudge: Nudge, partner: Option<Name> },
    /// The commands for the next piece of progress.
    NextStep {
        /// Set if the house has changed so that the last nudge no longer holds.
        new_nudge: Option<Nudge>,
        commands: Vec<Instruction>,
        cut_short: bool,
    },
    /// There is no hint to give.
    NoHint(NoHint),
    /// The house is won.
    Won(Arc<Victory>),
    /// The house starts anew, with everyone in the start room.
    Restarted { by: By, room: Noun },
    /// The teacher has moved you.
    Transported(RoomView),
    /// Your room is no longer in the world, so you are in the start room.
    RoomRemoved(RoomView),
    /// The world file has been edited, and the house has followed it.
    WorldChanged,
}

/// What may be different for a listener after an event.
pub(crate) struct MayChange {
    pub(crate) room: bool,
    pub(crate) holding: bool,
}

impl Event {
    /// Comings and goings, which are summed up in a crowd.
    pub(crate) fn is_traffic(&self) -> bool {
        matches!(self, Self::Arrived { .. } | Self::Departed { .. })
    }

    pub(crate) fn may_change(&self) -> MayChange {
        let (room, holding) = match self {
            Self::Given { by, .. } => (false, *by == By::You),
            Self::TakenFromYou { .. } | Self::Received { .. } | Self::PassedFromYou { .. } => {
                (false, true)
            }
            Self::Taken { by, .. }
            | Self::Dropped { by, .. }
            | Self::Put { by, .. }
            | Self::Eaten { by, .. }
            | Self::Drunk { by, .. } => (true, *by == By::You),
            Self::PassedToYou { .. }
            | Self::Vanished { .. }
            | Self::ThingReturned { .. }
            | Self::Restarted { .. }
            | Self::RoomRemoved(_)
            | Self::WorldChanged => (true, true),
            Self::Looked(_)
            | Self::Moved(_)
            | Self::Arrived { .. }
            | Self::Departed { .. }
            | Self::Followed { .. }
            | Self::LeftBehind { .. }
            | Self::DoorOpened { .. }
            | Self::DoorClosed { .. }
            | Self::DoorUnlocked { .. }
            | Self::DoorLocked { .. }
            | Self::DoorBroken { .. }
            | Self::ContainerOpened { .. }
            | Self::ContainerClosed { .. }
            | Self::ContainerUnlocked { .. }
            | Self::ContainerLocked { .. }
            | Self::ContainerBroken { .. }
            | Self::Contents { .. }
            | Self::Found { .. }
            | Self::LampLit { .. }
            | Self::LampDoused { .. }
            | Self::RoomLit
            | Self::RoomDarkened
            | Self::TaskDone { .. }
            | Self::Appeared { .. }
            | Self::Transported(_) => (true, false),
            Self::Intro { .. }
            | Self::Inventory { .. }
            | Self::Following { .. }
            | Self::FollowedBy { .. }
            | Self::StoppedFollowing { .. }
            | Self::LostTrack { .. }
            | Self::Asked { .. }
            | Self::AskedOfYou { .. }
            | Self::NoLongerHeld { .. }
            | Self::RequestEnded { .. }
            | Self::Read { .. }
            | Self::Examined(_)
            | Self::DoorExamined { .. }
            | Self::PlayerExamined { .. }
            | Self::Searched { .. }
            | Self::AlreadyFound { .. }
            | Self::Located { .. }
            | Self::Acted { .. }
            | Self::AlreadyDone { .. }
            | Self::Told { .. }
            | Self::Topics(_)
            | Self::TalkedTo { .. }
            | Self::QuestionPut { .. }
            | Self::QuestionWaits { .. }
            | Self::RightAnswer { .. }
            | Self::SomeoneAnswered { .. }
            | Self::CompanyCalled { .. }
            | Self::CompanyInPlace
            | Self::CallEnded
            | Self::Helped { .. }
            | Self::MayFollow { .. }
            | Self::Goals(_)
            | Self::Recap(_)
            | Self::Breakthrough(_)
            | Self::GoalIncomplete(_)
            | Self::Hint { .. }
            | Self::NextStep { .. }
            | Self::NoHint(_)
            | Self::Won(_) => (false, false),
        };
        MayChange { room, holding }
    }
}

/// Who did it, as far as the listener can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum By {
    You,
    Player(Name),
    /// Someone on the other side of the door.
    Someone,
    /// No one that the listener can see: a rule, or the teacher.
    Unseen,
}

/// A room, as one player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoomView {
    pub(crate) name: Noun,
    pub(crate) description: Option<Arc<str>>,
    /// No lamp burns here, so `things` has only what can be felt for.
    pub(crate) dark: bool,
    /// That of the world, and so of the doors' directions.
    pub(crate) lang: Lang,
    pub(crate) doors: Vec<DoorView>,
    /// What lies here, each open container followed by what it holds.
    pub(crate) things: Vec<Noun>,
    pub(crate) characters: Vec<Noun>,
    /// Up to [`Self::MAX_NAMED`] of the others.
    pub(crate) players: Vec<Name>,
    /// All of the others.
    pub(crate) player_count: usize,
}

impl RoomView {
    pub(crate) const MAX_NAMED: usize = 20;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DoorView {
    pub(crate) direction: Arc<str>,
    pub(crate) state: OpenState,
    /// The room beyond, once it has been visited.
    pub(crate) to: Option<Noun>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Topics {
    pub(crate) character: Noun,
    pub(crate) words: Vec<Noun>,
}

/// A thing, seen up close.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ThingView {
    pub(crate) thing: Noun,
    pub(crate) description: Option<Arc<str>>,
    pub(crate) portable: bool,
    pub(crate) is_character: bool,
    pub(crate) uses: Vec<Use>,
    /// For a container.
    pub(crate) open_state: Option<(OpenState, LockKind)>,
    pub(crate) lit: bool,
}

/// A held thing, and what can be seen in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Carried {
    pub(crate) thing: Noun,
    pub(crate) lit: bool,
    pub(crate) contents: Vec<Noun>,
}

/// The first few of a list, and how many more there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Few<T> {
    pub(crate) first: Vec<T>,
    pub(crate) more: usize,
}

impl<T> Few<T> {
    pub(crate) fn of(all: impl IntoIterator<Item = T>, most: usize) -> Self {
        let mut all = all.into_iter();
        Self {
            first: all.by_ref().take(most).collect(),
            more: all.count(),
        }
    }

    pub(crate) fn map<U>(self, change: impl FnMut(T) -> U) -> Few<U> {
        Few {
            first: self.first.into_iter().map(change).collect(),
            more: self.more,
        }
    }
}

/// Someone who comes or goes, and those who follow them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Party {
    pub(crate) leader: Name,
    pub(crate) followers: Vec<Name>,
}

impl From<Name> for Party {
    fn from(leader: Name) -> Self {
        let followers = Vec::new();
        Self { leader, followers }
    }
}

/// How someone comes or goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    /// By the door in this direction, as the listener sees it.
    Door(Arc<str>),
    /// Into or out of the house.
    Outside,
    Home,
    /// By a rule, or by the teacher's hand.
    Sudden,
}

/// Where a thing was taken from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TakenFrom {
    Room,
    Container(Noun),
    Player(Name),
}

/// A door or a container, by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Barrier {
    Door(Arc<str>),
    Container(Noun),
}

/// What a lock shows of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LockKind {
    Key,
    Code,
    Bolt,
}

impl From<&Lock> for LockKind {
    fn from(lock: &Lock) -> Self {
        match lock {
            Lock::Plain | Lock::Keyed(_) => Self::Key,
            Lock::Code(_) => Self::Code,
            Lock::Bolted => Self::Bolt,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ThingWhereabouts {
    Held {
        by: By,
        room: Noun,
    },
    Lies {
        room: Noun,
        inside: Option<Noun>,
        here: bool,
    },
    UsedUp {
        returns: bool,
    },
}

/// Why a thing has come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Return {
    /// It was used up, but is still needed.
    Needed,
    /// No one could walk to it any more.
    Stranded,
    /// The teacher called it back.
    Recalled,
}

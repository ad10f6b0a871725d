//! Which commands work in a pause, when playing alone, and in the workshop's trials.

use crate::command::{Command, General, Unclear};

/// What a general command involves.
#[derive(PartialEq, Eq)]
enum Reach {
    /// Only the player and their house.
    House,
    /// The lobby, other worlds or the saved game.
    Game,
    /// Other people, or a name that is kept.
    Server,
}

fn reach(command: &General) -> Reach {
    use General as G;
    match command {
        G::Look
        | G::Who
        | G::Help(_)
        | G::Commands
        | G::Settings
        | G::Map
        | G::Goals
        | G::Hint
        | G::House
        | G::Quit => Reach::House,
        G::Lobby | G::Save | G::Load | G::Worlds => Reach::Game,
        G::Password(_)
        | G::BecomeTeacher(_)
        | G::Ignore(_)
        | G::Teams
        | G::JoinTeam { .. }
        | G::LeaveTeam => Reach::Server,
    }
}

pub(super) fn works_alone(command: &General) -> bool {
    reach(command) != Reach::Server
}

pub(super) fn works_in_a_trial(command: &Command) -> bool {
    match command {
        Command::General(general) => reach(general) == Reach::House,
        Command::Table(_) => false,
        Command::Empty
        | Command::House(_)
        | Command::Chat(_)
        | Command::Teacher(_)
        | Command::Setting(_)
        | Command::Answer(_)
        | Command::Corrected(..)
        | Command::Misread(_) => true,
    }
}

/// While the teacher has paused the game, pupils can look but change nothing.
pub(super) fn works_in_a_pause(command: &Command, is_in_house: bool) -> bool {
    use General as G;
    match command {
        // What its sentences do is known only when they have been read against the room.
        Command::House(_) => is_in_house,
        Command::General(general) => match general {
            G::Look
            | G::Who
            | G::Help(_)
            | G::Commands
            | G::Quit
            | G::Settings
            | G::Map
            | G::Goals
            | G::BecomeTeacher(_) => true,
            G::Ignore(_)
            | G::Password(_)
            | G::Hint
            | G::Save
            | G::Load
            | G::Worlds
            | G::Teams
            | G::JoinTeam { .. }
            | G::LeaveTeam
            | G::Lobby
            | G::House => false,
        },
        Command::Misread(misread) => matches!(
            misread.unclear,
            Unclear::UnknownSetting(_) | Unclear::BadSetting(_)
        ),
        Command::Setting(_) | Command::Corrected(..) | Command::Answer(_) | Command::Empty => true,
        Command::Chat(_) | Command::Table(_) | Command::Teacher(_) => false,
    }
}

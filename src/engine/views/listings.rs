//! The lists that the teacher's desk picks from. They are long and seldom change, so it asks.

use super::results;
use crate::command::List;
use crate::engine::events::{ListedName, ListedThing, Listing, TeamRefusal, ThingSpot};
use crate::engine::houses::HouseKey;
use crate::engine::state::State;
use crate::house::{Few, House};
use crate::text::{fold, undotted};
use crate::world::ThingId;

/// The rest are reached by searching.
const MAX_LISTED: usize = 200;

/// Those whose names contain `sought`, in any case and with or without the dots.
pub(in crate::engine) fn listing(
    state: &State,
    list: &List,
    sought: &str,
) -> Result<Listing, TeamRefusal> {
    let plain = |text: &str| undotted(&fold(text)).replace('_', " ");
    let sought = plain(sought);
    let fits = |name: &str| sought.is_empty() || plain(name).contains(&sought);
    let house = |picked| {
        let team = state.houses.find(&HouseKey::from(picked));
        Ok(state.houses.house(team.ok_or(TeamRefusal::NoSuchTeam)?))
    };
    Ok(match list {
        List::Rooms(picked) => {
            let world = house(picked)?.world();
            let rooms = world.room_ids().map(|room| &world[room].noun);
            let fitting = rooms.filter(|it| fits(it.name()));
            Listing::Rooms(Few::of(fitting, MAX_LISTED).map(Clone::clone))
        }
        List::Things(picked) => Listing::Things(things(state, house(picked)?, fits)),
        List::Worlds => {
            let worlds = state.catalogue.all().map(|it| it.world());
            let fitting = Few::of(worlds.filter(|it| fits(&it.name)), MAX_LISTED);
            Listing::Worlds(fitting.map(|it| (it.name.clone(), it.room_ids().len())))
        }
        List::Houses => {
            // The shared house, and then the newest first.
            let (shared, teams) = (state.houses.teams().take(1), state.houses.teams().skip(1));
            let keys = shared.chain(teams.rev()).map(|it| state.houses.key(it));
            let fitting = keys.filter(|it| fits(it.team.as_deref().unwrap_or(&it.world)));
            Listing::Houses(Few::of(fitting, MAX_LISTED))
        }
        List::Names => Listing::Names(names(state, fits)),
        List::Wins => Listing::Wins(results::latest_wins(state, MAX_LISTED)),
    })
}

/// Those that someone holds come first, since they are what a teacher is most often after.
fn things(state: &State, house: &House, fits: impl Fn(&str) -> bool) -> Few<ListedThing> {
    let world = house.world();
    let is_listed = |&it: &ThingId| world[it].kind.is_portable() && fits(world[it].noun.name());
    let mut things = Vec::from_iter(world.thing_ids().filter(is_listed));
    things.sort_by_key(|&thing| house.holder_of(thing).is_none());
    Few::of(things, MAX_LISTED).map(|thing| ListedThing {
        number: thing.index(),
        name: world[thing].noun.clone(),
        spot: match (house.holder_of(thing), house.room_with(thing)) {
            (Some(holder), _) => ThingSpot::HeldBy(state.name(holder)),
            (None, Some(room)) => ThingSpot::In(world[room].noun.clone()),
            (None, None) => ThingSpot::Gone,
        },
    })
}

fn names(state: &State, fits: impl Fn(&str) -> bool) -> Few<ListedName> {
    let mut everyone = Vec::from_iter(state.accounts.ids());
    everyone.retain(|&who| fits(state.accounts[who].name.as_str()));
    everyone.sort_unstable_by_key(|&who| &state.accounts[who].name);
    Few::of(everyone, MAX_LISTED).map(|who| ListedName {
        name: state.name(who),
        house: state.houses.key(state.houses.team_of(who)),
        is_connected: state.connections.of(who).is_some(),
        muted: state.accounts[who].muted,
        has_password: state.accounts[who].password.is_some(),
    })
}

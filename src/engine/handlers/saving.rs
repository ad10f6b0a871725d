//! What is stored, and what is read back from the store.

use super::output::tell_each;
use super::{moving, workshop, worlds};
use crate::base::PlayerId;
use crate::engine::catalogue::ServedWorld;
use crate::engine::ids::TeamId;
use crate::engine::saved::{Change, Saved, SavedWorlds};
use crate::engine::state::State;
use crate::house::House;

/// What must be stored before the outputs so far may be released.
pub(in crate::engine) fn changes(state: &State) -> Vec<Change> {
    let State {
        accounts, houses, ..
    } = state;
    // Removals come first, since a name or a team may have been taken again since.
    let mut changes: Vec<_> = accounts
        .removed_names()
        .cloned()
        .map(Change::AccountRemoved)
        .collect();
    changes.extend(houses.removed().map(Change::HouseRemoved));
    changes.extend(accounts.changed().cloned().map(Change::Account));
    changes.extend(
        houses
            .changed(|who| state.name(who))
            .into_iter()
            .map(Change::House),
    );
    let is_in_use = |who: PlayerId| accounts.named(&accounts[who].name) == Some(who);
    for who in houses.changed_members() {
        let team = Some(houses.team_of(who)).filter(|&team| team != TeamId::SHARED);
        if is_in_use(who) {
            changes.push(Change::Member(
                state.name(who),
                team.map(|it| houses.key(it)),
            ));
        }
    }
    for (listener, speaker) in state.ignoring.changed() {
        // What a deleted name had a part in goes with it.
        if is_in_use(listener) && is_in_use(speaker) {
            let pair = [listener, speaker].map(|who| state.name(who));
            changes.push(Change::Ignored(
                pair,
                state.ignoring.ignores(listener, speaker),
            ));
        }
    }
    // A round may end after the teacher has deleted one of those who began it.
    let scores = state.tables.scores().changed();
    let scores = scores.filter(|score| accounts.named(&score.player).is_some());
    changes.extend(scores.cloned().map(Change::Score));
    changes.extend(state.wins.uncommitted().iter().cloned().map(Change::Win));
    changes.extend(
        state
            .answers
            .changed()
            .map(|(key, tries)| Change::Answer(key, tries)),
    );
    changes.extend(state.classroom.changed().map(Change::Forbidden));
    changes.extend(state.drafts.changed().filter_map(|change| match change {
        [stored, Some(draft)] => Some(Change::Draft { stored, draft }),
        [stored, None] => Some(Change::DraftRemoved(stored?.id)),
    }));
    changes.extend((state.keys.changed()).map(|(digest, key)| Change::Key(digest, key)));
    changes
}

/// The changes are stored, and can no longer be taken back.
pub(in crate::engine) fn commit(state: &mut State) {
    keep(state, House::commit);
}

/// Keeps what has been changed without storing it, since it only mirrors what the store has.
pub(super) fn keep_unstored(state: &mut State) {
    keep(state, House::postpone_storing);
}

fn keep(state: &mut State, settle_house: fn(&mut House)) {
    let scorers = state.tables.scores().changed().map(|score| &score.player);
    let deleted = scorers.filter(|name| state.accounts.named(name).is_none());
    for name in deleted.cloned().collect::<Vec<_>>() {
        state.tables.scores_mut().forget(&name);
    }
    for name in state.accounts.removed_names() {
        state.wins.forget_player(name);
    }
    state.accounts.commit();
    state.locations.commit();
    state.houses.commit(settle_house);
    state.wins.commit();
    state.answers.commit();
    state.tables.commit();
    state.classroom.commit();
    state.lesson.commit();
    state.ignoring.commit();
    state.drafts.commit();
    state.keys.commit();
    state.code_locks.commit();
    state.connections.take_changed();
}

/// Builds the game up from what the store has, before anyone has connected.
pub(in crate::engine) fn restore(state: &mut State, saved: Saved) {
    if let Some(stopped_at) = saved.clock {
        state.timers.continue_from(stopped_at);
    }
    for (account, has_played) in saved.accounts {
        let who = state.accounts.add(account);
        if has_played {
            state.accounts.note_played(who);
        }
    }
    for score in saved.scores {
        state.tables.scores_mut().restore(score);
    }
    for pair in saved.ignored {
        if let [Some(listener), Some(speaker)] = pair.map(|name| state.accounts.named(&name)) {
            state.ignoring.set(listener, speaker, true);
        }
    }
    for what in saved.forbidden {
        state.classroom.set_allowed(what, false);
    }
    for (digest, key) in saved.keys {
        state.keys.restore(digest, key);
    }
    for draft in saved.drafts {
        workshop::restore(state, draft);
    }
    worlds::restore(state, saved.worlds);
    keep_unstored(state);
}

/// Adds a world with what is stored of it, or replaces the one of that name.
pub(in crate::engine) fn serve_world(state: &mut State, world: ServedWorld, saved: SavedWorlds) {
    state.catalogue.put(world);
    worlds::restore(state, saved);
    keep_unstored(state);
    state.delivery.set_cause(None);
    worlds::follow_edits(state);
}

/// Whether there was such a world, other than the shared one. Its players go to the shared house.
pub(in crate::engine) fn withdraw_world(state: &mut State, name: &str) -> bool {
    if !state.catalogue.remove(name) {
        return false;
    }
    state.delivery.set_cause(None);
    let turned_out = worlds::close_houses(state, &name.into());
    keep_unstored(state);
    for who in turned_out {
        let sight = moving::enter_house(state, who);
        tell_each(state, who, sight);
    }
    true
}

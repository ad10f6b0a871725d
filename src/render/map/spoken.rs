//! A map as sentences, for a screen reader.

use super::atlas::{Atlas, Doorway, floor_name};
use super::label;
use crate::render::house::Adjective;
use crate::render::{Page, say};
use crate::text::{Lang, tr};

/// More than this is too much to listen to.
const MAX_ROOMS: usize = 20;
const MAX_DOORS: usize = 20;
const MAX_PEOPLE: usize = 10;

/// Tells of the nearest rooms, and returns those that it told of.
pub(super) fn tell(page: &mut Page, atlas: &Atlas) -> Vec<usize> {
    let lang = page.lang();
    let has_floors = atlas.floors().len() > 1;
    let told: Vec<usize> = atlas.explored().take(MAX_ROOMS).collect();
    for &index in &told {
        let room = atlas.room(index);
        let mut name = label::shorten(atlas.name(index));
        if has_floors {
            name += &format!(", {}", floor_name(room.floor, lang).to_lowercase());
        }
        let mut sentences = vec![if room.here {
            tr!(lang, "Du är här: {name}.", "You are here: {name}.")
        } else {
            format!("{name}.")
        }];
        if room.goal {
            sentences.push(tr!(lang, "Här är målet.", "This is the goal."));
        }
        if room.head_count > 0 {
            let people = lang.and(label::people(room, MAX_PEOPLE, lang));
            sentences.push(tr!(lang, "Här finns {people}.", "People here: {people}."));
        }
        if room.characters().next().is_some() {
            let names = room
                .characters()
                .map(|it| label::shorten(&it.name.definite(lang)));
            let names = lang.and(names);
            sentences.push(tr!(lang, "Att prata med: {names}.", "To talk to: {names}."));
        }
        let doorways = atlas.doorways(index);
        sentences.extend(
            doorways
                .iter()
                .take(MAX_DOORS)
                .map(|it| door(atlas, it, lang)),
        );
        page.line(sentences.join(" "));
        if let more @ 1.. = doorways.len().saturating_sub(MAX_DOORS) {
            say!(page, "Fler dörrar: {more}.", "More doors: {more}.");
        }
    }
    told
}

fn door(atlas: &Atlas, doorway: &Doorway, lang: Lang) -> String {
    let direction = label::shorten(doorway.direction);
    let state = Adjective::of(doorway.state).plain(lang);
    let beyond = match &atlas.room(doorway.to).name {
        Some(noun) => label::shorten(&noun.definite(lang)),
        None => tr!(lang, "ett outforskat rum", "an unexplored room"),
    };
    tr!(
        lang,
        "Dörren {direction} är {state} och leder till {beyond}.",
        "The door {direction} is {state} and leads to {beyond}."
    )
}

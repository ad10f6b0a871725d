//! How the house stands: `mål`, what a latecomer is told, and the news of a step forward.

use std::sync::Arc;

use super::phrases::{Doer, NounPhrase, few};
use super::room::prose;
use crate::house::{Achievement, Aim, Breakthrough, By, Few, Goals, Recap, Standing};
use crate::render::page::{cell, widest};
use crate::render::words::and_more;
use crate::render::{Page, Style, say, span};
use crate::text::{Lang, Noun, tr};

/// A longer list of tasks is set in columns, where there is room.
const MAX_IN_ONE_COLUMN: usize = 12;
const USUAL_WIDTH: u16 = 80;

pub(super) fn task_done(page: &mut Page, by: &By, text: &str) {
    let lang = page.lang();
    let news = match by {
        By::Player(name) => tr!(
            lang,
            "{name} klarade ett uppdrag: {text}",
            "{name} has done a task: {text}"
        ),
        _ => tr!(lang, "Uppdrag klart: {text}", "Task done: {text}"),
    };
    page.news(Style::Green, news);
}

pub(super) fn breakthrough(page: &mut Page, breakthrough: &Breakthrough) {
    page.news(Style::Green, deed(breakthrough, page.lang()));
}

fn deed(Breakthrough { name, room, what }: &Breakthrough, lang: Lang) -> String {
    let there = room.location(lang);
    match what {
        Achievement::Found(thing) => {
            let thing = thing.definite(lang);
            tr!(
                lang,
                "{name} hittade {thing} {there}.",
                "{name} found {thing} {there}."
            )
        }
        Achievement::Opened(what) => {
            let what = NounPhrase::barrier(what, lang);
            tr!(
                lang,
                "{name} fick upp {what} {there}.",
                "{name} got past the lock on {what} {there}."
            )
        }
        Achievement::Solved(thing) => {
            let thing = thing.definite(lang);
            tr!(
                lang,
                "{name} kom vidare med {thing} {there}.",
                "{name} got further with {thing} {there}."
            )
        }
        Achievement::Task(text) => tr!(lang, "{name} klarade: {text}", "{name} did: {text}"),
        Achievement::Won => tr!(
            lang,
            "{name} tog det sista steget {there}.",
            "{name} took the last step {there}."
        ),
    }
}

pub(super) fn recap(
    page: &mut Page,
    Recap {
        standing,
        latest,
        win,
    }: &Recap,
) {
    let (viewer, lang) = (page.viewer, page.lang());
    page.paragraph();
    if let Some(win) = win {
        prose(page, win.ending.as_deref().unwrap_or_default());
        let took = span::in_words(win.took, lang);
        let news = tr!(
            lang,
            "Huset är vunnet! Det tog {took}.",
            "The house is won! It took {took}."
        );
        page.news(Style::Green, news);
    }
    let Standing {
        tasks_done,
        tasks,
        visited,
        rooms,
    } = standing;
    let done = (*tasks > 0).then(|| {
        tr!(
            lang,
            "{tasks_done} av {tasks} uppdrag klara",
            "{tasks_done} of {tasks} tasks done"
        )
    });
    let seen = tr!(
        lang,
        "{visited} av {rooms} rum besökta",
        "{visited} of {rooms} rooms visited"
    );
    let so_far = lang.and(done.into_iter().chain([seen]));
    let heading = tr!(lang, "Så här står det till:", "This is how things stand:");
    page.line(format_args!(
        "{} {so_far}.",
        viewer.paint(Style::HEADING, heading)
    ));
    for it in latest {
        page.item(deed(it, lang));
    }
    match win {
        Some(_) => say!(
            page,
            "Utforska vidare, eller spela igen med: börja_om ja",
            "Explore on, or play again with: restart yes"
        ),
        None => say!(
            page,
            "Se vad som återstår med: mål",
            "See what remains with: goals"
        ),
    }
    page.paragraph();
}

pub(super) fn goals(page: &mut Page, goals: &Goals) {
    let (viewer, lang) = (page.viewer, page.lang());
    let heading = |swedish, english| viewer.paint(Style::HEADING, lang.pick(swedish, english));
    tasks(page, &goals.tasks, goals.standing);
    let Goals {
        answered,
        questions,
        ..
    } = goals;
    if *questions > 0 {
        say!(
            page,
            "Frågor som du själv har svarat rätt på: {answered} av {questions}",
            "Questions that you have answered rightly yourself: {answered} of {questions}"
        );
    }
    aim(page, &goals.aim, goals.standing);
    if !goals.unexplored.first.is_empty() {
        let rooms = few(&goals.unexplored, lang, |room| room.definite(lang));
        let lead = heading("Outforskat bortom:", "Unexplored beyond:");
        page.line(format_args!("{lead} {rooms}"));
    }
    if !goals.locked_doors.first.is_empty() {
        let doors = few(&goals.locked_doors, lang, |(room, direction)| {
            format!("{direction} {}", room.location(lang))
        });
        page.line(format_args!(
            "{} {doors}",
            heading("Låsta dörrar:", "Locked doors:")
        ));
    }
    if !goals.holders.first.is_empty() {
        let holders = holders(page, &goals.holders);
        page.line(format_args!(
            "{} {holders}",
            heading("Vem har vad:", "Who has what:")
        ));
    }
    if !goals.latest.is_empty() {
        page.line(heading("Senast:", "Latest:"));
    }
    for it in &goals.latest {
        page.item(deed(it, lang));
    }
}

fn holders(page: &Page, holders: &Few<(By, Few<Noun>)>) -> String {
    let (viewer, lang) = (page.viewer, page.lang());
    let one = |(by, things): &(By, Few<Noun>)| {
        let name = viewer.paint(Style::PLAYER, Doer::of(by, lang).who);
        format!("{name} ({})", few(things, lang, |it| it.name().to_owned()))
    };
    let listed = Vec::from_iter(holders.first.iter().map(one)).join(", ");
    listed + &and_more(holders.more, lang)
}

fn tasks(page: &mut Page, listed: &[(Arc<str>, bool)], standing: Standing) {
    let (viewer, lang) = (page.viewer, page.lang());
    let (done, all) = (standing.tasks_done, standing.tasks);
    if all > 0 {
        let heading = tr!(
            lang,
            "Uppdrag: {done} av {all} klara",
            "Tasks: {done} of {all} done"
        );
        page.line(viewer.paint(Style::HEADING, heading));
    }
    let tick = |is_done: bool| match is_done {
        true => format!("{} ", viewer.paint(Style::Green, "[x]")),
        false => "[ ] ".to_owned(),
    };
    let ticked = |(text, is_done): &(Arc<str>, bool)| tick(*is_done) + text;
    let columns = widest(listed.iter().map(ticked));
    let has_room = 2 * columns + 1 < viewer.width.unwrap_or(USUAL_WIDTH).into();
    if viewer.spoken {
        for (text, is_done) in listed {
            match is_done {
                true => say!(page, "Klart: {text}", "Done: {text}"),
                false => say!(page, "Återstår: {text}", "To do: {text}"),
            }
        }
    } else if has_room && listed.len() > MAX_IN_ONE_COLUMN {
        let (left, right) = listed.split_at(listed.len().div_ceil(2));
        for (at, task) in left.iter().enumerate() {
            let beside = right.get(at).map(ticked).unwrap_or_default();
            page.row(format!("{} {beside}", cell(ticked(task), columns)).trim_end());
        }
    } else {
        for (text, is_done) in listed {
            page.labelled(tick(*is_done), text);
        }
    }
    if all > listed.len() {
        page.line(and_more(all - listed.len(), lang).trim_start());
    }
}

fn aim(
    page: &mut Page,
    aim: &Aim,
    Standing {
        tasks,
        visited,
        rooms,
        ..
    }: Standing,
) {
    let lang = page.lang();
    match aim {
        Aim::Won => say!(page, "Huset är vunnet!", "The house is won!"),
        Aim::EveryRoom => {
            return say!(
                page,
                "Huset är vunnet när alla rum är besökta. Hittills: {visited} av {rooms}.",
                "The house is won when every room has been visited. So far: {visited} of {rooms}."
            );
        }
        Aim::Room {
            room,
            with_things,
            missing,
        } => {
            let unknown = lang.pick(
                "ett visst rum, som ingen har hittat än",
                "a certain room, which no one has found yet",
            );
            let room = room.as_ref().map_or(unknown.into(), |it| it.definite(lang));
            let with = lang.pick(
                ", och rätt saker är där",
                ", and the right things are there",
            );
            let with = if *with_things { with } else { "" };
            say!(
                page,
                "Huset är vunnet när någon kommer till {room}{with}.",
                "The house is won when someone comes to {room}{with}."
            );
            if let Some(things) = missing {
                let things = few(things, lang, |it| it.definite(lang));
                say!(page, "Där saknas {things}.", "It still lacks {things}.");
            }
        }
        Aim::Rule if tasks > 0 => {}
        Aim::Rule => say!(
            page,
            "Vad som vinner huset får ni ta reda på. Undersök det ni ser, och prata med dem ni möter.",
            "What wins this house is for you to find out. Examine what you see, and talk to those you meet."
        ),
    }
    say!(
        page,
        "Besökta rum: {visited} av {rooms}",
        "Rooms visited: {visited} of {rooms}"
    );
}

//! The lines that a player may want next, for the page to show as buttons: the answers to a
//! question, and what can be done with whatever was just handled.

mod house;
mod proposal;
mod unclear;

pub(crate) use proposal::{Line, Proposal};

use self::proposal::{did_you_mean, labelled, leaving, to_type, whole};
use crate::engine::tables::TableEvent;
use crate::engine::{
    Event, GeneralEvent, GeneralRefusal, Refusal, Reply, TeacherRefusal, TeamEvent, TeamListing,
};
use crate::house::Event::{Asked, Examined, QuestionPut, Topics};
use crate::text::{Lang, tr};

const MAX_PROPOSALS: usize = 40;

pub(crate) fn after_reply(reply: &Reply, lang: Lang) -> Vec<Proposal> {
    if reply.awaits_yes {
        return yes_or_no(lang);
    }
    let handled = reply
        .context
        .as_ref()
        .and_then(|it| it.last_touched.as_ref());
    let handled = handled.filter(|_| is_still_of_interest(&reply.events));
    let of_handled = Vec::from_iter(
        handled
            .into_iter()
            .flat_map(|it| house::possibilities(it, lang)),
    );
    let mut proposals = Vec::new();
    let of_events = reply.events.iter().flat_map(|it| after_event(it, lang));
    for it in of_events.take(MAX_PROPOSALS) {
        if of_handled
            .iter()
            .chain(&proposals)
            .all(|other| other.line != it.line)
        {
            proposals.push(it);
        }
    }
    proposals.extend(of_handled);
    proposals
}

/// In a conversation what matters is what to say, and a thing that is asked for must be waited for.
fn is_still_of_interest(events: &[Event]) -> bool {
    let takes_over = |it: &Event| {
        matches!(
            it,
            Event::House(Topics(_) | QuestionPut { .. } | Asked { .. })
        )
    };
    matches!(events.first(), Some(Event::House(Examined(_)))) || !events.iter().any(takes_over)
}

pub(crate) fn after_event(event: &Event, lang: Lang) -> Vec<Proposal> {
    match event {
        Event::House(event) => house::event(event, lang),
        Event::Refused(Refusal::House(refusal)) => house::refusal(refusal, lang),
        Event::Refused(Refusal::Unclear(unclear)) => unclear::answers(unclear, lang),
        Event::Refused(Refusal::Teacher(TeacherRefusal::ConfirmationNeeded(_))) => yes_or_no(lang),
        Event::Refused(Refusal::General(GeneralRefusal::NoSuchPlayer { typed, suggestion })) => {
            did_you_mean(typed, suggestion.as_ref().map(|it| it.as_str()))
        }
        Event::Team(TeamEvent::Teams { own, teams }) => to_teams(own.as_deref(), teams, lang),
        Event::General(GeneralEvent::Ignored {
            name,
            ignores: true,
        }) => {
            let label = tr!(lang, "hör {name} igen", "hear {name} again");
            vec![labelled(
                label,
                tr!(lang, "ignorera {name}", "ignore {name}"),
            )]
        }
        Event::Table(TableEvent::TableList(lobby)) => {
            let watch = |id| leaving(tr!(lang, "titta_på {id}", "watch {id}"));
            lobby.tables.iter().map(|it| watch(it.id)).collect()
        }
        _ => Vec::new(),
    }
}

fn to_teams(own: Option<&str>, teams: &[TeamListing], lang: Lang) -> Vec<Proposal> {
    let found = Proposal {
        label: tr!(lang, "starta ett lag …", "start a team …"),
        ..to_type(tr!(lang, "lag ", "team "))
    };
    let leave = own.map(|_| leaving(tr!(lang, "lämna_lag", "leave_team")));
    let join = |TeamListing { name, world, .. }: &TeamListing| {
        let line = tr!(lang, "lag {name}", "team {name}");
        leaving(world.iter().fold(line, |line, it| format!("{line} {it}")))
    };
    // Today's teams are those with someone in them.
    let mut others = Vec::from_iter(teams.iter().filter(|it| Some(&*it.name) != own));
    others.sort_by_key(|it| it.connected == 0);
    [found]
        .into_iter()
        .chain(leave)
        .chain(others.into_iter().map(join))
        .collect()
}

fn yes_or_no(lang: Lang) -> Vec<Proposal> {
    lang.pick(["ja", "nej"], ["yes", "no"])
        .map(|it| whole(it.into()))
        .into()
}

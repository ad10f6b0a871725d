//! What to propose after something has happened in the house.

use super::proposal::{Blank, Line, Proposal, answer, enter_code, labelled, to_type, whole};
use crate::command::{HouseVerb, Verb};
use crate::house::{self, By, Instruction, Possibilities, Possibility, Post, ThingWhereabouts};
use crate::render::house::{command_line, with_spaces};
use crate::text::{Lang, Noun, tr};

pub(super) fn event(event: &house::Event, lang: Lang) -> Vec<Proposal> {
    use house::Event as E;
    let instruct = |it: Instruction| whole(command_line(&it, lang));
    let go_to = |room: &Noun| vec![instruct(Instruction::GoTo(room.name().into()))];
    let ask_for = |thing: &Noun| instruct(Instruction::AskFor(thing.name().into()));
    let take = |thing: &Noun| instruct(Instruction::Take(thing.name().into()));
    match event {
        E::Topics(topics) => ask_about(topics, lang),
        E::QuestionPut { .. } => vec![answer(lang)],
        E::QuestionWaits { asker, .. } => vec![instruct(Instruction::Examine(asker.name().into()))],
        E::Contents { things, .. }
        | E::Found {
            by: By::You,
            things,
        } => things.iter().map(take).collect(),
        E::DoorUnlocked {
            by: By::You,
            direction,
            ..
        } => {
            vec![instruct(Instruction::Open(direction.to_string()))]
        }
        E::ContainerUnlocked {
            by: By::You, thing, ..
        } => {
            vec![instruct(Instruction::Open(thing.name().into()))]
        }
        E::Hint { .. } => {
            let label = tr!(lang, "visa precis hur", "show exactly how");
            vec![labelled(label, tr!(lang, "ledtråd", "hint"))]
        }
        // All at once, since the reply to the first would take the others away.
        E::NextStep { commands, .. } if !commands.is_empty() => {
            let lines = Vec::from_iter(commands.iter().map(|it| command_line(it, lang)));
            vec![whole(lines.join(", "))]
        }
        E::CompanyCalled {
            post: Post::Visited(room) | Post::Reserve(room),
            ..
        }
        | E::MayFollow { room }
        | E::NoLongerHeld { room, .. } => go_to(room),
        E::AskedOfYou {
            thing,
            name,
            is_here,
            ..
        } => {
            let (thing, to) = (thing.name().into(), name.clone());
            let walk = (!is_here).then(|| whole(tr!(lang, "följ {name}", "follow {name}")));
            walk.into_iter()
                .chain([instruct(Instruction::Give { thing, to })])
                .collect()
        }
        E::Following { .. } => vec![whole(tr!(lang, "sluta följa", "stop following"))],
        E::PlayerExamined {
            who: By::Player(_),
            things,
            ..
        } => things.iter().map(ask_for).collect(),
        E::Located { thing, whereabouts } | E::AlreadyFound { thing, whereabouts } => {
            match whereabouts {
                ThingWhereabouts::Held {
                    by: By::Player(_), ..
                } => vec![ask_for(thing)],
                ThingWhereabouts::Lies {
                    room, here: false, ..
                } => go_to(room),
                _ => Vec::new(),
            }
        }
        E::Goals(goals) => {
            let others = goals.holders.first.iter().filter(|(by, _)| *by != By::You);
            others
                .flat_map(|(_, things)| &things.first)
                .map(ask_for)
                .collect()
        }
        _ => Vec::new(),
    }
}

pub(super) fn refusal(refusal: &house::Refusal, lang: Lang) -> Vec<Proposal> {
    use house::Refusal as R;
    match refusal {
        R::NothingToTell(topics) => ask_about(topics, lang),
        R::WrongAnswer => {
            let label = tr!(lang, "visa frågan", "show the question");
            vec![answer(lang), labelled(label, tr!(lang, "svara", "answer"))]
        }
        R::NeedsCompany {
            is_answered: true, ..
        } => vec![answer(lang)],
        R::WrongCode => vec![enter_code(lang)],
        R::NeedsCompany { .. } => {
            let label = tr!(lang, "försök igen", "try again");
            vec![labelled(label, tr!(lang, "igen", "again"))]
        }
        R::ThingNotHere {
            thing,
            holder: Some(_),
            ..
        } => {
            vec![whole(command_line(
                &Instruction::AskFor(thing.name().into()),
                lang,
            ))]
        }
        _ => Vec::new(),
    }
}

fn ask_about(topics: &house::Topics, lang: Lang) -> Vec<Proposal> {
    let ask = |word: &Noun| {
        let (to, about) = (topics.character.name().into(), Some(word.name().into()));
        let line = command_line(&Instruction::Talk { to, about }, lang);
        let word = with_spaces(word.name());
        labelled(tr!(lang, "fråga om {word}", "ask about {word}"), line)
    };
    topics.words.iter().map(ask).collect()
}

pub(super) fn possibilities(of: &Possibilities, lang: Lang) -> impl Iterator<Item = Proposal> {
    // A world's own `ge` is one of the things that "ge till …" does.
    let is_giving = |it: &&Possibility| matches!(it, Possibility::Own(verb) if Verb::House(HouseVerb::Give).is_named(verb));
    let all = of
        .all
        .iter()
        .filter(move |it| !is_giving(it) || !of.all.contains(&Possibility::GiveAway));
    all.map(move |it| Proposal {
        about: Some(with_spaces(&of.name)),
        ..possibility(it, &of.typed, lang)
    })
}

/// The label leaves out the name, which the page shows once for them all.
fn possibility(possibility: &Possibility, name: &str, lang: Lang) -> Proposal {
    use {HouseVerb as V, Possibility as P};
    let word = |verb| Verb::House(verb).name(lang);
    let own = |verb: &str| labelled(with_spaces(verb), format!("{verb} {name}"));
    let plain = |verb| own(word(verb));
    let [on, into, to] = lang.pick(["på", "i", "till"], ["on", "in", "to"]);
    let onwards = |verb, link, blank| {
        let line = Line::WithBlank(
            format!("{} {name} {link} ", word(verb)),
            blank,
            String::new(),
        );
        Proposal::new(format!("{} {link} …", word(verb)), line)
    };
    let with_held = |label: &str, verb, link| {
        let line = Line::WithBlank(
            format!("{} ", word(verb)),
            Blank::Held,
            format!(" {link} {name}"),
        );
        Proposal::new(format!("{label} …"), line)
    };
    match possibility {
        P::Go => plain(V::Go),
        P::Open => plain(V::Open),
        P::Close => plain(V::Close),
        P::Unlock => plain(V::Unlock),
        P::Lock => plain(V::Lock),
        P::Chop => plain(V::Chop),
        P::Take => plain(V::Take),
        P::Drop => plain(V::Drop),
        P::AskFor => plain(V::AskFor),
        P::Read => plain(V::Read),
        P::Eat => plain(V::Eat),
        P::Drink => plain(V::Drink),
        P::Light => plain(V::Light),
        P::Douse => plain(V::Douse),
        P::Follow => plain(V::Follow),
        P::EnterCode => enter_code(lang),
        P::Talk => own(lang.pick("prata med", "talk to")),
        P::Ignore => own(lang.pick("ignorera", "ignore")),
        P::Own(verb) => own(verb),
        P::PutAway {
            name: container,
            typed,
        } => labelled(
            format!("{} {into} {}", word(V::Put), with_spaces(container)),
            format!("{} {name} {into} {typed}", word(V::Put)),
        ),
        P::UseOn => onwards(V::Use, on, Blank::Anything),
        P::GiveAway => onwards(V::Give, to, Blank::Someone),
        P::UseToolOn => with_held(lang.pick("prova med", "try with"), V::Use, on),
        P::PutInto => with_held(lang.pick("lägg dit", "put in"), V::Put, into),
        P::GiveTo => with_held(word(V::Give), V::Give, to),
        P::Whisper => Proposal {
            label: tr!(lang, "viska …", "whisper …"),
            ..to_type(tr!(lang, "viska {name} ", "whisper {name} "))
        },
    }
}

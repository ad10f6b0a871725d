//! Types each line of `phrases.txt` into the house of `world.txt`.

mod jumbles;
mod table;

use std::sync::Arc;

use super::*;
use crate::base::{Moment, PlayerId};
use crate::house::{Action, House, Possibility, Subject};
use crate::render::{self, Page, Viewer};
use crate::text::{self, Lang};
use crate::world::{self, ThingId, World};

const ANNA: PlayerId = PlayerId(0);

/// Anna types, and Bo stands in the hall.
struct Game {
    house: House,
    conversation: Conversation,
    lang: Lang,
    follow_up: Option<FollowUp>,
}

impl Game {
    fn in_world(world: Arc<World>) -> Self {
        let mut house = House::new(world);
        for (who, name) in [(ANNA, "Anna"), (PlayerId(1), "Bo")] {
            house.enter(who, text::Name::new(name).unwrap(), None, Moment::default());
        }
        Self {
            house,
            conversation: Conversation::default(),
            lang: Lang::Sv,
            follow_up: None,
        }
    }

    /// What the line came to, in the notation of `phrases.txt`.
    fn play(&mut self, line: &str) -> String {
        if let Some(code) = line.trim().strip_prefix("språk ") {
            self.lang = Lang::parse(code).unwrap();
        }
        let follow_up = self.follow_up.take();
        let awaited = follow_up.as_ref().map(|follow_up| match follow_up {
            FollowUp::Offer(_) => Awaited::YesToOffer,
            FollowUp::Await(awaited) => *awaited,
        });
        let situation = Situation {
            awaited,
            ..Situation::in_house(self.house.world())
        };
        let mut next = Some(match (parse(line, &situation, self.lang), follow_up) {
            (Command::Answer(true), Some(FollowUp::Offer(offered))) => Understood::Other(*offered),
            (command, _) => Understood::Other(command),
        });
        let mut told = Vec::new();
        while let Some(understood) = next.take() {
            match understood {
                Understood::Other(Command::House(line)) => {
                    next = self.conversation.begin(*line, &self.house, ANNA)
                }
                Understood::Other(Command::Misread(misread)) => {
                    next = Some(Understood::Misread(*misread))
                }
                Understood::Other(Command::General(General::Look)) => {
                    self.conversation.note_look(&self.house, ANNA);
                    told.push(self.describe(&Action::Look));
                }
                Understood::Other(_) => told.push("-".to_owned()),
                Understood::Misread(Misread { unclear, follow_up }) => {
                    let mut page = Page::new(Viewer::plain(self.lang));
                    render::command::unclear(&mut page, &unclear);
                    told.push(format!("{}: {}", <&str>::from(&unclear), page.finish()));
                    self.follow_up = follow_up;
                }
                Understood::Actions(actions, corrections) => {
                    let needs_a_yes = actions == [Action::Restart { confirmed: false }];
                    told.extend(corrections.iter().map(|it| format!("({})", it.meant)));
                    for action in actions {
                        told.push(self.describe(&action));
                        let _ = self.house.perform(ANNA, action, Moment::default());
                    }
                    self.follow_up = needs_a_yes.then(FollowUp::restart);
                    next = self.conversation.go_on(&self.house, ANNA);
                }
            }
        }
        told.join(", ")
    }

    /// The kind of action, and then all that it names.
    fn describe(&self, action: &Action) -> String {
        let world = self.house.world();
        let thing = |id: ThingId| {
            let name = world[id].noun.name();
            match world
                .thing_ids()
                .filter(|&it| it < id && world[it].noun.name() == name)
                .count()
            {
                0 => name.to_owned(),
                earlier => format!("{name}#{}", earlier + 1),
            }
        };
        let target = |target| match target {
            Subject::Door(way) => world[self.house.room_of(ANNA).unwrap()].exits[way]
                .direction
                .to_string(),
            Subject::Thing(id) => thing(id),
            Subject::Player(who) => self.house.name_of(who).unwrap().to_string(),
            Subject::Room => "room".to_owned(),
        };
        let debug = format!("{action:?}").to_lowercase();
        let mut words = vec![debug.split([' ', '(']).next().unwrap().to_owned()];
        words.extend(action.object().map(target));
        match action.clone() {
            Action::Unlock { key, .. }
            | Action::Lock { key, .. }
            | Action::Chop { tool: key, .. } => words.extend(key.map(thing)),
            Action::Put { into, .. } => words.push(thing(into)),
            Action::Give { to, .. } => words.push(target(Subject::Player(to))),
            Action::Follow(leader) => words.extend(leader.map(|it| target(Subject::Player(it)))),
            Action::Enter { code, .. } => words.push(code),
            Action::Restart { confirmed } => words.push(confirmed.to_string()),
            Action::Examine(Subject::Room) => words.push("room".into()),
            Action::Own { verb, tool, target } => {
                words = vec![verb.to_string()];
                words.extend(tool.into_iter().chain(target).map(thing));
            }
            _ => {}
        }
        words.join(" ")
    }
}

fn read(text: &str) -> Arc<World> {
    Arc::new(world::read("test", text).world.unwrap())
}

/// An expected code may be followed by some of the message.
fn agrees(told: &str, expected: &str) -> bool {
    let (code, excerpt) = expected.split_once(": ").unwrap_or((expected, ""));
    let refusal = told.split_once(": ");
    told == expected || refusal.is_some_and(|(it, text)| it == code && text.contains(excerpt))
}

#[test]
fn phrases_are_understood() {
    let world = read(include_str!("world.txt"));
    let (mut setup, mut wrong) = ("", Vec::new());
    for row in include_str!("phrases.txt")
        .lines()
        .filter(|row| !row.is_empty() && !row.starts_with('#'))
    {
        if let Some(lines) = row.strip_prefix('>') {
            setup = lines;
            continue;
        }
        let (lines, expected) = row.split_once(" => ").unwrap();
        let mut game = Game::in_world(world.clone());
        let replies: Vec<_> = setup
            .split('|')
            .chain(lines.split('|'))
            .map(|line| game.play(line))
            .collect();
        let told = replies.last().unwrap();
        if !agrees(told, expected) {
            wrong.push(format!("{row}\n      but got {told}"));
        }
    }
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong.join("\n")
    );
}

#[test]
fn an_unseen_thing_gets_the_same_answer_as_no_thing() {
    let source = include_str!("world.txt");
    for name in ["diamant", "guldring", "spade", "piano"] {
        let without = read(&source.replace(name, "grunka"));
        for verb in [
            "ta",
            "släpp",
            "var",
            "undersök",
            "öppna",
            "kittla",
            "använd",
            "ge Bo",
            "dra i",
            "",
        ] {
            for typed in [name.to_owned(), format!("{name}x"), format!("{name}#1")] {
                let line = format!("{verb} {typed}");
                let [with, without] =
                    [read(source), without.clone()].map(|world| Game::in_world(world).play(&line));
                assert_eq!(with, without);
            }
        }
    }
}

#[test]
fn any_name_can_be_typed_as_it_is_written() {
    for name in [
        "allt", "den", "dörr", "upp", "i", "med", "och", "a_i_b", "???", "C++", "1", "Bo", "x.y",
        "igen", "hem", "rummet",
    ] {
        let world = read(&format!(
            "room A\nroom B\nstart A\ndoor {name}-S closed A B\nthing {name} A MOVE\nthing låda A CONSTANT\ncontainer låda open"
        ));
        let mut game = Game::in_world(world);
        for (line, expected) in [
            ("ta X", "take X"),
            ("lägg X#1 i låda", "put X låda"),
            ("lås_upp X", "unlock X"),
            ("öppna X", "open X"),
            ("gå X", "go X"),
        ] {
            assert_eq!(
                game.play(&line.replace('X', name)),
                expected.replace('X', name)
            );
        }
    }
}

#[test]
fn a_question_does_not_outlive_its_world() {
    let mut game = Game::in_world(read(include_str!("world.txt")));
    game.play("gå N");
    assert!(game.play("ta nyckeln").starts_with("which_one"));
    game.house.adopt_edit(
        &House::new(read("room Sovrum\nstart Sovrum")),
        Moment::default(),
    );
    assert!(game.play("2").starts_with("unknown_verb"));
}

#[test]
fn the_longest_line_is_refused_without_being_read() {
    let mut game = Game::in_world(read(include_str!("world.txt")));
    assert!(
        game.play(&format!("ta {}", "a i ".repeat(1000)))
            .starts_with("one_at_a_time")
    );
    assert_eq!(game.play(&format!("säg {}", "a i ".repeat(1000))), "-");
    assert!(game.play(&format!("ta {}", "å".repeat(2000))).len() < 200);
}

#[test]
fn a_crowded_room_takes_plain_sentences_but_not_endless_ones() {
    let things: String = (0..300)
        .map(|number| format!("thing sten{number} A MOVE\n"))
        .collect();
    let world = format!(
        "room A\nstart A\n{things}thing bok A MOVE\nthing låda A CONSTANT\ncontainer låda open"
    );
    let mut game = Game::in_world(read(&world));
    assert_eq!(game.play("ta den där boken från golvet"), "take bok");
    assert_eq!(game.play("lägg ner boken i lådan"), "put bok låda");
    assert!(
        game.play(&format!("ge {}", "sten i ".repeat(19)))
            .starts_with("one_at_a_time")
    );
}

#[test]
fn a_tap_names_the_thing_that_was_tapped() {
    let mut game = Game::in_world(read(
        "room A\nroom B\nstart A\ndoor lucka-ner closed A B\nthing lucka A CONSTANT\ncontainer lucka
        thing låda A CONSTANT\nthing låda A CONSTANT\ncontainer låda open
        thing bok B MOVE\nthing bok A MOVE",
    ));
    game.play("ta bok");
    let things = Vec::from_iter(game.house.world().thing_ids());
    let tap = |thing| {
        game.house
            .possibilities(ANNA, Subject::Thing(thing))
            .unwrap()
    };
    let (hatch, book) = (tap(things[0]), tap(things[4]));
    let boxes = book.all.iter().filter_map(|it| match it {
        Possibility::PutAway { typed, .. } => Some(&**typed),
        _ => None,
    });
    assert_eq!(Vec::from_iter(boxes), ["låda#1", "låda#2"]);
    assert_eq!([&*hatch.typed, &*book.typed], ["lucka#1", "bok"]);
    game.play(&format!("öppna {}", hatch.typed));
    assert_eq!(
        game.house.container_state(things[0]),
        Some(world::OpenState::Open)
    );
}

#[test]
fn a_player_can_be_followed_whatever_letters_their_name_has() {
    for name in ["Yıldız", "Strauß", "İpek"] {
        let mut game = Game::in_world(read(include_str!("world.txt")));
        let pupil = text::Name::new(name).unwrap();
        game.house
            .enter(PlayerId(2), pupil, None, Moment::default());
        assert_eq!(game.play(&format!("följ {name}")), format!("follow {name}"));
    }
}

//! Small random worlds that use every mechanism, with namesakes and odd directions.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub(super) const CODE: &str = "4711";
const DIRECTIONS: [&str; 14] = [
    "N", "S", "Ö", "V", "upp", "ner", "N1", "hem", "dörr", "nyckel", "in", "ut", "trappa", "X",
];
const NAMES: [&str; 8] = [
    "nyckel", "yxa", "låda", "röd_bok", "ljus", "äpple", "stav", "rum",
];
const PERSONS: [&str; 2] = ["troll", "Signe"];
const FLAGS: [&str; 3] = ["mätt", "vaken", "klar"];
pub(super) const TOPICS: [&str; 3] = ["hej", "bro", "gamla_nyckel"];
pub(super) const ANSWERS: [&str; 2] = ["1523", "gustav_vasa"];
/// Some are the house's own.
const VERBS: [&str; 11] = [
    "vifta",
    "vifta",
    "vifta",
    "gnid/putsa",
    "gnid/putsa",
    "undersök",
    "öppna",
    "ge",
    "lägg",
    "ta/tänd",
    "prata/svara",
];

/// A world file with at most `size` rooms and about as many things.
pub(crate) fn random_world(seed: u64, size: usize) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let exits = vec![0; rng.random_range(2..=size)];
    let mut author = Author {
        rng,
        exits,
        lines: Vec::new(),
        things: Vec::new(),
        containers: Vec::new(),
        gates: Vec::new(),
        loose: Vec::new(),
        persons: Vec::new(),
        askers: Vec::new(),
    };
    author.rooms();
    for _ in 0..author.rng.random_range(2..=size + 1) {
        author.thing();
    }
    for name in PERSONS {
        author.person(name);
    }
    author.locks();
    for _ in 0..author.rng.random_range(0..size + 2) {
        author.rule();
    }
    author.story();
    author.goal();
    author.lines.join("\n")
}

struct Author {
    rng: ChaCha8Rng,
    lines: Vec<String>,
    /// For each room, how many directions it has used.
    exits: Vec<usize>,
    /// Each as `name@room`.
    things: Vec<String>,
    containers: Vec<String>,
    /// The things that are in no container.
    loose: Vec<String>,
    persons: Vec<String>,
    /// The persons and the fixed things.
    askers: Vec<String>,
    /// The doors and containers, as statements refer to them.
    gates: Vec<String>,
}

impl Author {
    fn chance(&mut self, percent: u32) -> bool {
        self.rng.random_ratio(percent, 100)
    }

    fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.random_range(0..items.len())].clone()
    }

    fn any_room(&mut self) -> usize {
        self.rng.random_range(0..self.exits.len())
    }

    fn any_thing(&mut self) -> String {
        self.one_of(&self.things.clone())
    }

    fn sometimes(&mut self, percent: u32, line: String) {
        if self.chance(percent) {
            self.lines.push(line);
        }
    }

    fn rooms(&mut self) {
        self.lines.push("start R0".into());
        for room in 0..self.exits.len() {
            self.lines.push(format!("room R{room}"));
            self.sometimes(if room == 0 { 5 } else { 25 }, format!("dark R{room}"));
            if room > 0 && self.chance(80) {
                let from = self.rng.random_range(0..room);
                self.door(from, room);
            }
        }
        if self.chance(40) {
            let (from, to) = (self.any_room(), self.any_room());
            self.door(from, to);
        }
    }

    fn door(&mut self, from: usize, to: usize) {
        let [there, back] = [from, to].map(|room| {
            self.exits[room] += 1;
            DIRECTIONS[(room * 3 + self.exits[room]) % DIRECTIONS.len()]
        });
        let state = self.one_of(&["open", "closed", "locked", "locked"]);
        self.lines
            .push(format!("door {there}-{back} {state} R{from} R{to}"));
        self.sometimes(30, format!("sturdy R{from} {there}"));
        self.gates.push(format!("R{from} {there}"));
    }

    fn thing(&mut self) {
        let container = (!self.containers.is_empty() && self.chance(45))
            .then(|| self.one_of(&self.containers.clone()));
        let room = match &container {
            Some(container) => container.split_once('@').unwrap().1.to_owned(),
            None => format!("R{}", self.any_room().min(self.any_room())),
        };
        let name = self.one_of(&NAMES);
        let thing = format!("{name}@{room}");
        if self.things.contains(&thing) {
            return;
        }
        let kind = self.one_of(&[
            "CONSTANT",
            "CONSTANT",
            "MOVE",
            "MOVE",
            "USE lås_upp",
            "USE lås_upp",
            "USE hugg",
        ]);
        self.lines.push(format!("thing {name} {room} {kind}"));
        if kind == "CONSTANT" {
            self.askers.push(thing.clone());
        }
        self.sometimes(25, format!("lamp {thing}"));
        self.sometimes(25, format!("food {thing}"));
        self.sometimes(10, format!("drink {thing}"));
        match container {
            Some(container) => self.lines.push(format!("inside {thing} {container}")),
            None => self.hide(&thing),
        }
        if self.chance(35) {
            let state = self.one_of(&["open", "closed", "locked"]);
            self.lines.push(format!("container {thing} {state}"));
            self.containers.push(thing.clone());
            self.gates.push(thing.clone());
        }
        self.things.push(thing);
    }

    fn person(&mut self, name: &str) {
        if self.chance(45) {
            let thing = format!("{name}@R{}", self.any_room().min(self.any_room()));
            self.lines
                .push(format!("person {}", thing.replace('@', " ")));
            for list in [
                &mut self.persons,
                &mut self.askers,
                &mut self.things,
                &mut self.loose,
            ] {
                list.push(thing.clone());
            }
        }
    }

    fn hide(&mut self, thing: &str) {
        if !self.things.is_empty() && self.chance(20) {
            let cover = self.any_thing();
            self.lines.push(format!("hidden {thing} {cover}"));
        } else {
            self.sometimes(15, format!("hidden {thing}"));
        }
        self.loose.push(thing.to_owned());
    }

    fn locks(&mut self) {
        for gate in self.gates.clone() {
            let key = self.any_thing();
            let locks = [
                format!("code {gate} {CODE}"),
                format!("bolted {gate}"),
                format!("key {key} {gate}"),
            ];
            let lock = self.one_of(&locks);
            self.sometimes(55, lock);
        }
    }

    fn rule(&mut self) {
        let gate = (!self.gates.is_empty()).then(|| self.one_of(&self.gates.clone()));
        let (head, tool, text) = self.head();
        let clauses = [
            (25, Some(format!("on {}", self.any_thing()))),
            (30, Some(format!("in R{}", self.any_room()))),
            (20, Some(format!("needs {}", self.any_thing()))),
            (40, gate.map(|gate| format!("opens {gate}"))),
            (
                15,
                Some(format!("reveals {}", self.one_of(&self.loose.clone()))),
            ),
            (25, Some(format!("consumes {tool}"))),
            (20, Some(format!("consumes {}", self.any_thing()))),
            (40, Some(format!("moves R{}", self.any_room()))),
            (25, Some(format!("after {}", self.one_of(&FLAGS)))),
            (50, Some(format!("sets {}", self.one_of(&FLAGS)))),
            (10, Some(format!("players {}", self.one_of(&[2, 3])))),
            (10, Some(format!("meanwhile R{}", self.any_room()))),
            (15, Some(format!("lights R{}", self.any_room()))),
            (8, Some("wins".into())),
        ];
        let chosen: Vec<_> = clauses
            .into_iter()
            .filter(|it| self.chance(it.0))
            .filter_map(|it| it.1)
            .collect();
        self.lines
            .push(format!("{head} {} {text}", chosen.join(" ")));
    }

    /// How a rule's line begins, its subject, and its texts.
    fn head(&mut self) -> (String, String, String) {
        let text = format!("\"Rad {}.\"", self.lines.len());
        if !self.persons.is_empty() && self.chance(40) {
            let person = self.one_of(&self.persons.clone());
            (
                format!("topic {person} {}", self.one_of(&TOPICS)),
                person,
                text,
            )
        } else if !self.askers.is_empty() && self.chance(35) {
            let asker = self.one_of(&self.askers.clone());
            let head = format!("question {asker} answer {}", self.one_of(&ANSWERS));
            (head, asker, format!("{text} \"Rätt.\""))
        } else {
            let (tool, text) = (self.any_thing(), self.one_of(&[text, String::new()]));
            (format!("action {} {tool}", self.one_of(&VERBS)), tool, text)
        }
    }

    fn story(&mut self) {
        for flag in FLAGS {
            let (room, thing) = (self.any_room(), self.any_thing());
            self.sometimes(
                20,
                format!("after {flag} describe R{room} Nu är det {flag}."),
            );
            self.sometimes(10, format!("after {flag} text {thing} Nu står det {flag}."));
            self.sometimes(10, format!("after {flag} ending Slut."));
            self.sometimes(20, format!("task {flag} \"Bli {flag}\""));
        }
        self.sometimes(20, "blocked R0 NV \"Ett stup.\"".into());
        self.sometimes(5, "hints off".into());
    }

    fn goal(&mut self) {
        let mut goal = format!("goal R{}", self.any_room().max(self.any_room()));
        for thing in self.things.clone() {
            if self.chance(25) {
                goal += &format!(" {thing}");
            }
        }
        self.sometimes(70, goal);
    }
}

/// A larger world that can always be won, and in which players get in each other's way: its steps
/// share their things, take several at once, ask for company, and lead to rooms without doors.
pub(crate) fn tangled_world(seed: u64) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut lines = vec!["room R0\nstart R0\nthing lykta R0 MOVE\nlamp lykta".to_owned()];
    let (mut things, mut flags) = (Vec::new(), Vec::new());
    let has_company = !seed.is_multiple_of(3);
    let rooms = rng.random_range(4..10);
    for room in 1..=rooms {
        for _ in 0..rng.random_range(1..3) {
            let (thing, place) = (format!("sak{}", things.len()), rng.random_range(0..room));
            lines.push(format!("thing {thing} R{place} MOVE"));
            lines.extend(rng.random_bool(0.2).then(|| format!("hidden {thing}")));
            things.push(thing);
        }
        let from = rng.random_range(0..room);
        let picked = Vec::from_iter(things.sample(&mut rng, 3).cloned());
        let (tool, others) = (&picked[0], &picked[1..rng.random_range(1..=picked.len())]);
        let mut rule = format!("action verb{room} {tool} in R{from} sets f{room}");
        let clauses = [
            (!others.is_empty()).then(|| format!("needs {}", others.join(" "))),
            rng.random_bool(0.3).then(|| format!("consumes {tool}")),
            (has_company && rng.random_bool(0.3))
                .then(|| format!("players {}", rng.random_range(2..6))),
            (has_company && rng.random_bool(0.3))
                .then(|| format!("meanwhile R{}", rng.random_range(0..room))),
        ];
        clauses
            .iter()
            .flatten()
            .for_each(|it| rule += &format!(" {it}"));
        lines.push(format!("room R{room}"));
        lines.extend(rng.random_bool(0.25).then(|| format!("dark R{room}")));
        let door = format!("door D{room}-U locked R{from} R{room}");
        lines.push(match rng.random_range(0..4) {
            0 => format!("{rule} moves R{room}"),
            1 => format!("{rule}\n{door}\nkey {tool} R{from} D{room}"),
            _ => format!("{rule} opens R{from} D{room}\n{door}\nbolted R{from} D{room}"),
        });
        flags.push(format!("f{room}"));
    }
    let last = Vec::from_iter(things.sample(&mut rng, 3).cloned()).join(" ");
    lines.push(match rng.random_range(0..3) {
        0 => format!("goal R{rooms} {last}"),
        1 => format!(
            "thing gong R{rooms} CONSTANT\naction banka gong needs {last} after {} wins",
            flags.join(" ")
        ),
        _ => String::new(),
    });
    lines.join("\n")
}

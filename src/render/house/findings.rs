//! What the prover has found, as problems at their lines in the world file.

use std::mem::discriminant;

use crate::house::{Finding, Reason, WorldPart};
use crate::text::{Diagnostic, Lang, Severity, tr};
use crate::world::{Gate, Rule, RuleId, ThingId, Trigger, World};

/// How many findings of one kind are told. No one reads further.
const MAX_OF_A_KIND: usize = 20;
/// How many links of a chain of reasons are told, counted from its root.
const MAX_LINKS: usize = 8;

/// Why a world cannot be won. Each leads to the next, and the last is the root.
pub(crate) fn causes(world: &World, reasons: &[Reason]) -> Vec<Diagnostic> {
    let told = reasons.iter().skip(reasons.len().saturating_sub(MAX_LINKS));
    told.map(|&it| {
        problem(
            world,
            line_of(world, subject(it)),
            Severity::Warning,
            |names| names.reason(it),
        )
    })
    .collect()
}

/// The findings, but for those that `causes` has told already.
pub(crate) fn problems(world: &World, findings: &[Finding], reasons: &[Reason]) -> Vec<Diagnostic> {
    let told = &reasons[reasons.len().saturating_sub(MAX_LINKS)..];
    let is_news = |finding: &&Finding| match **finding {
        Finding::OutOfReach(_, reason) => !told.contains(&reason),
        Finding::LockWithoutKey(gate) => !told.contains(&Reason::NoKey(gate)),
        Finding::BoltWithoutRule(gate) => !told.contains(&Reason::NoOpener(gate)),
        _ => true,
    };
    let kind = |finding: &Finding| match finding {
        Finding::OutOfReach(part, _) => (discriminant(finding), Some(discriminant(part))),
        _ => (discriminant(finding), None),
    };
    let news: Vec<_> = findings.iter().filter(is_news).collect();
    let mut problems = Vec::new();
    for of_a_kind in news.chunk_by(|a, b| kind(a) == kind(b)) {
        for (count, finding) in of_a_kind.iter().enumerate().take(MAX_OF_A_KIND + 1) {
            let more = of_a_kind.len() - count - 1;
            let severity = match finding {
                Finding::NotMirrored(_) | Finding::MisleadingKeyhole(_) => Severity::Note,
                _ => Severity::Warning,
            };
            problems.push(problem(
                world,
                place_of(world, finding),
                severity,
                |names| match names.finding(finding) {
                    text if count < MAX_OF_A_KIND || more == 0 => text,
                    text => tr!(
                        names.lang,
                        "{text} (och {more} liknande)",
                        "{text} (and {more} like it)"
                    ),
                },
            ));
        }
    }
    problems
}

fn problem(
    world: &World,
    line: usize,
    severity: Severity,
    text: impl Fn(Names) -> String,
) -> Diagnostic {
    Diagnostic::new(line, severity, |lang| text(Names { world, lang }))
}

fn line_of(world: &World, part: WorldPart) -> usize {
    match part {
        WorldPart::Room(room) => world[room].line,
        WorldPart::Gate(Gate::Door(door)) => world[door].line,
        WorldPart::Gate(Gate::Container(thing)) | WorldPart::Thing(thing) => world[thing].line,
        WorldPart::Rule(rule) => world[rule].line,
        WorldPart::Flag(flag) => world[flag].line,
    }
}

/// How a door or a container is named in a world file.
fn as_written(world: &World, gate: Gate) -> String {
    match gate {
        Gate::Door(door) => {
            let [side, _] = &world[door].sides;
            format!("{} {}", world[side.room].noun.name(), side.direction)
        }
        Gate::Container(thing) => world[thing].noun.name().to_owned(),
    }
}

fn subject(reason: Reason) -> WorldPart {
    match reason {
        Reason::NoWayTo(room) | Reason::RoomBehind(room, _) => WorldPart::Room(room),
        Reason::OnlyByRule(part, _) => part,
        Reason::NoKey(gate) | Reason::NoOpener(gate) | Reason::NeedsKey(gate, _) => {
            WorldPart::Gate(gate)
        }
        Reason::KeyBehindItsLock(thing, _)
        | Reason::LiesInRoom(thing)
        | Reason::LiesInContainer(thing, _)
        | Reason::HiddenBehind(thing, _)
        | Reason::InTheDark(thing, _)
        | Reason::Immovable(thing) => WorldPart::Thing(thing),
        Reason::RuleNeeds(rule, _) | Reason::RuleScattered(rule) => WorldPart::Rule(rule),
        Reason::NoSetter(flag) | Reason::FlagsWait(flag, _) => WorldPart::Flag(flag),
    }
}

/// The line to show it at.
fn place_of(world: &World, finding: &Finding) -> usize {
    let part = match *finding {
        Finding::OutOfReach(part, _) => part,
        Finding::LockWithoutKey(gate)
        | Finding::BoltWithoutRule(gate)
        | Finding::MisleadingKeyhole(gate)
        | Finding::CodeWrittenNowhere(gate) => WorldPart::Gate(gate),
        Finding::IdleVerb(thing, _) => WorldPart::Thing(thing),
        Finding::IdleRule(rule) | Finding::NoWayBack(rule, _) | Finding::RuleHidden(rule, _) => {
            WorldPart::Rule(rule)
        }
        Finding::NotMirrored(door) => WorldPart::Gate(Gate::Door(door)),
        Finding::CodeReplaced(line, _)
        | Finding::TaskNeverDone(line, _)
        | Finding::TextWaitsInVain(line, _)
        | Finding::TextReplaced(line, _) => return line,
    };
    line_of(world, part)
}

/// Names the parts of a world as its file does, so that an author can search for them.
#[derive(Clone, Copy)]
struct Names<'a> {
    world: &'a World,
    lang: Lang,
}

impl Names<'_> {
    fn of(self, part: WorldPart) -> String {
        let Self { world, lang } = self;
        match part {
            WorldPart::Room(room) => world[room].noun.name().to_owned(),
            WorldPart::Gate(Gate::Container(thing)) | WorldPart::Thing(thing) => {
                world[thing].noun.name().to_owned()
            }
            WorldPart::Gate(Gate::Door(door)) => {
                let [a, b] = world[door]
                    .sides
                    .each_ref()
                    .map(|side| world[side.room].noun.name());
                tr!(
                    lang,
                    "dörren mellan {a} och {b}",
                    "the door between {a} and {b}"
                )
            }
            WorldPart::Rule(rule) => self.rule(&world[rule]),
            WorldPart::Flag(flag) => tr!(lang, "flaggan {}", "the flag {}", world[flag].name),
        }
    }

    fn rule(self, rule: &Rule) -> String {
        let (lang, subject) = (self.lang, self.thing(rule.subject));
        match &rule.trigger {
            Trigger::Action { verbs } => {
                let verb = verbs.first().map_or("", |verb| verb);
                tr!(lang, "handlingen {verb}", "the action {verb}")
            }
            Trigger::Topic { words } => {
                let word = words.first().map_or("", |word| word.name());
                tr!(
                    lang,
                    "ämnet {word} hos {subject}",
                    "the topic {word} of {subject}"
                )
            }
            Trigger::Question { .. } => {
                tr!(lang, "frågan hos {subject}", "the question of {subject}")
            }
        }
    }

    /// What a player does with a rule, as in "går att utföra" and "can be done".
    fn done(self, rule: RuleId) -> &'static str {
        match self.world[rule].is_action() {
            true => self.lang.pick("utföra", "done"),
            false => self.lang.pick("nå", "reached"),
        }
    }

    fn thing(self, thing: ThingId) -> String {
        self.of(WorldPart::Thing(thing))
    }

    fn room_of(self, thing: ThingId) -> String {
        self.of(WorldPart::Room(self.world[thing].room))
    }

    fn reason(self, reason: Reason) -> String {
        let (lang, it) = (self.lang, self.of(subject(reason)));
        match reason {
            Reason::NoWayTo(_) => tr!(
                lang,
                "{it} går inte att nå: ingen dörr leder dit från resten av huset",
                "{it} cannot be reached: no door leads there from the rest of the house"
            ),
            Reason::RoomBehind(_, gate) => tr!(
                lang,
                "{it} går inte att nå, eftersom {} aldrig går att få upp",
                "{it} cannot be reached, since {} can never be opened",
                self.of(WorldPart::Gate(gate))
            ),
            Reason::OnlyByRule(_, rule) => tr!(
                lang,
                "{it} kräver {} på rad {}, som aldrig går att {}",
                "{it} depends on {} on line {}, which can never be {}",
                self.of(WorldPart::Rule(rule)),
                self.world[rule].line,
                self.done(rule)
            ),
            Reason::NoKey(_) => tr!(
                lang,
                "{it} har ett lås, men ingen nyckel passar; lägg till en sak med USE lås_upp",
                "{it} is locked, but no key fits; add a thing with USE lås_upp"
            ),
            Reason::NoOpener(_) => tr!(
                lang,
                "{it} saknar nyckelhål, och ingen handling öppnar; lägg till en action med opens",
                "{it} is bolted, but no action opens it; add an action with opens"
            ),
            Reason::NeedsKey(_, key) => tr!(
                lang,
                "{it} låses upp med {}, som inte går att få tag i",
                "{it} is unlocked with {}, which no one can get hold of",
                self.thing(key)
            ),
            Reason::KeyBehindItsLock(key, Gate::Door(_)) => {
                let pronoun = super::phrases::NounPhrase::thing(&self.world[key].noun, Lang::Sv)
                    .agree(["den", "det", "de"]);
                tr!(
                    lang,
                    "{it} ligger i {}, bakom dörren som {pronoun} låser upp",
                    "{it} lies in {}, behind the door that it unlocks",
                    self.room_of(key)
                )
            }
            Reason::KeyBehindItsLock(_, Gate::Container(container)) => tr!(
                lang,
                "{it} ligger i {0}, men behövs för att låsa upp {0}",
                "{it} lies in {0}, but is needed to unlock {0}",
                self.thing(container)
            ),
            Reason::LiesInRoom(thing) => tr!(
                lang,
                "{it} ligger i {}, dit ingen kan komma",
                "{it} lies in {}, where no one can get",
                self.room_of(thing)
            ),
            Reason::LiesInContainer(_, container) => tr!(
                lang,
                "{it} ligger i {}, som ingen kan öppna eller nå",
                "{it} lies in {}, which no one can open or reach",
                self.thing(container)
            ),
            Reason::HiddenBehind(_, cover) => tr!(
                lang,
                "{it} göms av {}, som ingen kan undersöka",
                "{it} is hidden by {}, which no one can examine",
                self.thing(cover)
            ),
            Reason::InTheDark(thing, None) => tr!(
                lang,
                "{it} ligger i mörkret i {}, och det finns ingen lampa; lägg till en med lamp",
                "{it} lies in the dark in {}, and there is no lamp; add one with lamp",
                self.room_of(thing)
            ),
            Reason::InTheDark(thing, Some(lamp)) if thing == lamp => tr!(
                lang,
                "{it} ligger i mörkret i {}, och kan inte hittas utan ljus",
                "{it} lies in the dark in {}, and cannot be found without light",
                self.room_of(thing)
            ),
            Reason::InTheDark(thing, Some(lamp)) => tr!(
                lang,
                "{it} ligger i mörkret i {}, och ingen kan bära dit {}",
                "{it} lies in the dark in {}, and no one can bring {} there",
                self.room_of(thing),
                self.thing(lamp)
            ),
            Reason::Immovable(_) => tr!(
                lang,
                "{it} behöver bäras, men är CONSTANT; skriv MOVE eller USE",
                "{it} has to be carried, but is CONSTANT; write MOVE or USE"
            ),
            Reason::RuleNeeds(rule, flag @ WorldPart::Flag(_)) => tr!(
                lang,
                "{it} går aldrig att {}, eftersom {} aldrig kan sättas",
                "{it} can never be {}, since {} can never be set",
                self.done(rule),
                self.of(flag)
            ),
            Reason::RuleNeeds(rule, part) => tr!(
                lang,
                "{it} går aldrig att {}, eftersom ingen kan nå {}",
                "{it} can never be {}, since no one can reach {}",
                self.done(rule),
                self.of(part)
            ),
            Reason::RuleScattered(rule) => tr!(
                lang,
                "{it} går aldrig att {}: det som behövs sitter fast i olika rum",
                "{it} can never be {}: what it needs is fixed in different rooms",
                self.done(rule)
            ),
            Reason::NoSetter(flag) => tr!(
                lang,
                "ingenting sätter {it}; skriv sets {} där det händer",
                "nothing sets {it}; write sets {} where it happens",
                self.world[flag].name
            ),
            Reason::FlagsWait(one, other) if one == other => tr!(
                lang,
                "{it} väntar på sig själv: det som sätter den går inte att nå förrän den är satt",
                "{it} waits for itself: what sets it cannot be reached until it is set"
            ),
            Reason::FlagsWait(one, other) => tr!(
                lang,
                "flaggorna {} och {} väntar på varandra; ta bort ett after, så att den ena kan sättas först",
                "the flags {} and {} wait for each other; remove an after, so that one can be set first",
                self.world[one].name,
                self.world[other].name
            ),
        }
    }

    fn finding(self, finding: &Finding) -> String {
        let (world, lang) = (self.world, self.lang);
        let (rule, flag) = (
            |it| self.of(WorldPart::Rule(it)),
            |it| self.of(WorldPart::Flag(it)),
        );
        match *finding {
            Finding::OutOfReach(_, reason) => self.reason(reason),
            Finding::LockWithoutKey(gate) => self.reason(Reason::NoKey(gate)),
            Finding::BoltWithoutRule(gate) => self.reason(Reason::NoOpener(gate)),
            Finding::MisleadingKeyhole(gate) => tr!(
                lang,
                "{} har ett nyckelhål, så spelarna får höra om en nyckel som inte finns; ta bort nyckelhålet med raden `bolted {}`",
                "{} has a keyhole, so players are told of a key that does not exist; remove the keyhole with the line `bolted {}`",
                self.of(WorldPart::Gate(gate)),
                as_written(self.world, gate)
            ),
            Finding::CodeWrittenNowhere(gate) => tr!(
                lang,
                "koden till {} står inte skriven någonstans; nämn den i en text, om den inte är svaret på en gåta",
                "the code for {} is written nowhere; mention it in a text, unless it is the answer to a riddle",
                self.of(WorldPart::Gate(gate))
            ),
            Finding::CodeReplaced(_, gate) => tr!(
                lang,
                "den här texten ersätter den enda som ger koden till {}; nämn koden här också, eller i en text som står kvar",
                "this text replaces the only one that gives the code for {}; mention the code here too, or in a text that stays",
                self.of(WorldPart::Gate(gate))
            ),
            Finding::TaskNeverDone(_, it) => tr!(
                lang,
                "uppdraget kan aldrig bli klart, eftersom {} aldrig kan sättas",
                "the task can never be ticked, since {} can never be set",
                flag(it)
            ),
            Finding::TextWaitsInVain(_, it) => tr!(
                lang,
                "texten kan aldrig visas, eftersom {} aldrig kan sättas",
                "the text can never show, since {} can never be set",
                flag(it)
            ),
            Finding::TextReplaced(_, by) => tr!(
                lang,
                "texten kan aldrig visas, eftersom den på rad {by} alltid hinner ta över först; skriv texterna i den ordning som de händer, eller ta bort den här",
                "the text can never show, since the one on line {by} always takes over first; write the texts in the order that they happen, or remove this one"
            ),
            Finding::RuleHidden(it, by) => tr!(
                lang,
                "{} kommer aldrig till tals, eftersom rad {} alltid går före; ge den senare av dem ett villkor som after, eller skriv dem i den ordning som de händer",
                "{} can never be reached, since line {} always goes first; give the later of them a condition such as after, or write them in the order that they happen",
                rule(it),
                world[by].line
            ),
            Finding::IdleVerb(thing, ref verb) => tr!(
                lang,
                "handlingen {verb} gör ingenting; ge den en text eller en verkan med: action {verb} {} \"…\"",
                "the action {verb} does nothing; give it a text or an effect with: action {verb} {} \"…\"",
                self.thing(thing)
            ),
            Finding::IdleRule(it) => tr!(
                lang,
                "{} gör ingenting; ge den en text eller en verkan",
                "{} does nothing; give it a text or an effect",
                rule(it)
            ),
            Finding::NoWayBack(it, room) => tr!(
                lang,
                "{} leder till {}, och därifrån kommer man bara tillbaka med hem",
                "{} leads to {}, and only home leads back from there",
                rule(it),
                self.of(WorldPart::Room(room))
            ),
            Finding::NotMirrored(door) => {
                let [there, back] = self.world[door]
                    .sides
                    .each_ref()
                    .map(|side| &side.direction);
                tr!(
                    lang,
                    "riktningarna {there} och {back} är inte varandras motsatser; det är tillåtet, men man går lätt vilse",
                    "the directions {there} and {back} are not opposites; that is allowed, but makes it easy to get lost"
                )
            }
        }
    }
}

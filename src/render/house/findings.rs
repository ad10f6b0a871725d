//! What the prover has found, as problems at their lines in the world file.

use std::mem::discriminant;

use crate::house::{Finding, Gate, Reason, WorldPart};
use crate::text::{Diagnostic, Lang, Severity, tr};
use crate::world::{ThingId, World};

/// How many findings of one kind are told. No one reads further.
const MAX_OF_A_KIND: usize = 20;
/// How many links of a chain of reasons are told, counted from its root.
const MAX_LINKS: usize = 8;

/// Why a world cannot be won. Each leads to the next, and the last is the root.
pub(crate) fn causes(world: &World, reasons: &[Reason]) -> Vec<Diagnostic> {
    let told = reasons.iter().skip(reasons.len().saturating_sub(MAX_LINKS));
    told.map(|&it| {
        problem(world, subject(it), Severity::Warning, |names| {
            names.reason(it)
        })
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
    let kind = |finding: &Finding| (discriminant(finding), discriminant(&about(finding).0));
    let news: Vec<_> = findings.iter().filter(is_news).collect();
    let mut problems = Vec::new();
    for of_a_kind in news.chunk_by(|a, b| kind(a) == kind(b)) {
        for (count, finding) in of_a_kind.iter().enumerate().take(MAX_OF_A_KIND + 1) {
            let ((part, severity), more) = (about(finding), of_a_kind.len() - count - 1);
            problems.push(problem(world, part, severity, |names| {
                match names.finding(finding) {
                    text if count < MAX_OF_A_KIND || more == 0 => text,
                    text => tr!(
                        names.lang,
                        "{text} (och {more} liknande)",
                        "{text} (and {more} like it)"
                    ),
                }
            }));
        }
    }
    problems
}

fn problem(
    world: &World,
    part: WorldPart,
    severity: Severity,
    text: impl Fn(Names) -> String,
) -> Diagnostic {
    let line = match part {
        WorldPart::Room(room) => world[room].line,
        WorldPart::Gate(Gate::Door(door)) => world[door].line,
        WorldPart::Gate(Gate::Container(thing)) | WorldPart::Thing(thing) => world[thing].line,
        WorldPart::Rule(rule) => world[rule].line,
    };
    Diagnostic::new(line, severity, |lang| text(Names { world, lang }))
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
    }
}

fn about(finding: &Finding) -> (WorldPart, Severity) {
    match *finding {
        Finding::OutOfReach(part, _) => (part, Severity::Warning),
        Finding::LockWithoutKey(gate)
        | Finding::BoltWithoutRule(gate)
        | Finding::CodeWrittenNowhere(gate) => (WorldPart::Gate(gate), Severity::Warning),
        Finding::IdleVerb(thing, _) => (WorldPart::Thing(thing), Severity::Warning),
        Finding::IdleRule(rule) | Finding::NoWayBack(rule, _) => {
            (WorldPart::Rule(rule), Severity::Warning)
        }
        Finding::NotMirrored(door) => (WorldPart::Gate(Gate::Door(door)), Severity::Note),
    }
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
            WorldPart::Rule(rule) => tr!(lang, "handlingen {}", "the action {}", world[rule].verb),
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
                "{it} kräver {}, som aldrig går att utföra",
                "{it} depends on {}, which can never be done",
                self.of(WorldPart::Rule(rule))
            ),
            Reason::NoKey(_) => tr!(
                lang,
                "{it} har ett lås, men ingen nyckel passar; lägg till en sak med USE lås_upp",
                "{it} is locked, but no key fits; add a thing with USE lås_upp"
            ),
            Reason::NoOpener(_) => tr!(
                lang,
                "{it} har en regel, men ingen handling öppnar; lägg till en action med opens",
                "{it} is bolted, but no action opens it; add an action with opens"
            ),
            Reason::NeedsKey(_, key) => tr!(
                lang,
                "{it} låses upp med {}, som inte går att få tag i",
                "{it} is unlocked with {}, which no one can get hold of",
                self.thing(key)
            ),
            Reason::KeyBehindItsLock(key, Gate::Door(_)) => {
                let pronoun = super::phrases::Topic::thing(&self.world[key].noun, Lang::Sv)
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
            Reason::RuleNeeds(_, part) => tr!(
                lang,
                "{it} går aldrig att utföra, eftersom ingen kan nå {}",
                "{it} can never be done, since no one can reach {}",
                self.of(part)
            ),
            Reason::RuleScattered(_) => tr!(
                lang,
                "{it} går aldrig att utföra: det som behövs sitter fast i olika rum",
                "{it} can never be done: what it needs is fixed in different rooms"
            ),
        }
    }

    fn finding(self, finding: &Finding) -> String {
        let (lang, it) = (self.lang, self.of(about(finding).0));
        match *finding {
            Finding::OutOfReach(_, reason) => self.reason(reason),
            Finding::LockWithoutKey(gate) => self.reason(Reason::NoKey(gate)),
            Finding::BoltWithoutRule(gate) => self.reason(Reason::NoOpener(gate)),
            Finding::CodeWrittenNowhere(_) => tr!(
                lang,
                "koden till {it} står inte skriven någonstans; nämn den i en text, om den inte är svaret på en gåta",
                "the code for {it} is written nowhere; mention it in a text, unless it is the answer to a riddle"
            ),
            Finding::IdleVerb(_, ref verb) => tr!(
                lang,
                "handlingen {verb} gör ingenting; ge den en text eller en verkan med: action {verb} {it} \"…\"",
                "the action {verb} does nothing; give it a text or an effect with: action {verb} {it} \"…\""
            ),
            Finding::IdleRule(_) => tr!(
                lang,
                "{it} gör ingenting; ge den en text eller en verkan",
                "{it} does nothing; give it a text or an effect"
            ),
            Finding::NoWayBack(_, room) => tr!(
                lang,
                "{it} leder till {}, och därifrån kommer man bara tillbaka med hem",
                "{it} leads to {}, and only home leads back from there",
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

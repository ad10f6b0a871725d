//! What is wrong, in words.

use super::{Fault, Keyword, MAX_DEPTH, MAX_OF_ONE_SPEAKER, MAX_VERBS, short};
use crate::text::{Lang, tr};

impl Fault<'_> {
    pub(super) fn cause(&self, lang: Lang) -> String {
        match self {
            Self::NotText(format) => format.cause(lang),
            Self::UnknownKeyword(word, _) => tr!(
                lang,
                "okänt nyckelord `{}`",
                "unknown keyword `{}`",
                short(word)
            ),
            Self::TooFew(Keyword::After) => tr!(
                lang,
                "efter flaggan ska describe, text eller ending stå, och sedan en text",
                "the flag must be followed by describe, text or ending, and then a text"
            ),
            Self::TooFew(keyword) => tr!(
                lang,
                "för få fält efter `{}`",
                "too few fields after `{}`",
                keyword.name()
            ),
            Self::TooMany(Keyword::Action, extra) => tr!(
                lang,
                "`{}` passar inte in i handlingen",
                "`{}` does not fit into the action",
                short(extra)
            ),
            Self::TooMany(Keyword::Topic | Keyword::Question, extra) => tr!(
                lang,
                "`{}` passar inte in i raden",
                "`{}` does not fit into the line",
                short(extra)
            ),
            Self::TooMany(keyword, _) => tr!(
                lang,
                "för många fält efter `{}`",
                "too many fields after `{}`",
                keyword.name()
            ),
            Self::UnknownChoice { called, word, .. } => {
                format!("{} `{}`", lang.pick(called.0, called.1), short(word))
            }
            Self::TooLong => tr!(lang, "ordet är för långt", "the word is too long"),
            Self::SpaceInName(name) => tr!(
                lang,
                "namnet `{}` har mellanslag",
                "the name `{}` has a space in it",
                short(name)
            ),
            Self::NoRoom => tr!(lang, "filen har inget rum", "the file has no room"),
            Self::NoStart { .. } => tr!(
                lang,
                "filen har inget startrum",
                "the file has no start room"
            ),
            Self::Repeated(keyword, first) => tr!(
                lang,
                "`{}` står redan på rad {first}",
                "`{}` is already given on line {first}",
                keyword.name()
            ),
            Self::RoomTwice(name, first) => tr!(
                lang,
                "rummet `{name}` finns redan på rad {first}",
                "the room `{name}` is already defined on line {first}"
            ),
            Self::BadDirections(word) => tr!(
                lang,
                "`{}` är inte två riktningar med ett streck emellan",
                "`{}` is not two directions with a dash between them",
                short(word)
            ),
            Self::DirectionTwice {
                room,
                direction,
                first,
            } => tr!(
                lang,
                "{room} har redan en dörr åt `{direction}`, på rad {first}",
                "{room} already has a door `{direction}`, on line {first}"
            ),
            Self::DoorTwice(first) => tr!(
                lang,
                "dörren finns redan på rad {first}",
                "the door is already given on line {first}"
            ),
            Self::SameStart(first) => Self::Repeated(Keyword::Start, *first).cause(lang),
            Self::StateMisplaced(state) => tr!(
                lang,
                "läget `{state}` står på fel plats",
                "the state `{state}` is in the wrong place"
            ),
            Self::NoAction => tr!(
                lang,
                "för få fält: `USE` saknar handling",
                "too few fields: `USE` has no action"
            ),
            Self::UnknownRoom(name, _) => {
                tr!(lang, "okänt rum `{}`", "unknown room `{}`", short(name))
            }
            Self::UnknownThing(name, _) => {
                tr!(lang, "okänd sak `{}`", "unknown thing `{}`", short(name))
            }
            Self::UnknownName(name, _) => tr!(
                lang,
                "inget rum och ingen sak heter `{}`",
                "no room or thing is called `{}`",
                short(name)
            ),
            Self::NotARoom { name, .. } => tr!(
                lang,
                "`{name}` är en sak, inte ett rum",
                "`{name}` is a thing, not a room"
            ),
            Self::NotAThing(name) => tr!(
                lang,
                "`{name}` är ett rum, inte en sak",
                "`{name}` is a room, not a thing"
            ),
            Self::NotAContainer(name) => tr!(
                lang,
                "`{name}` är ingen behållare",
                "`{name}` is not a container"
            ),
            Self::NotAGate { name, .. } => tr!(
                lang,
                "`{name}` är varken en dörr eller en behållare",
                "`{name}` is neither a door nor a container"
            ),
            Self::OnlyDirection(direction) => tr!(
                lang,
                "för få fält: i vilket rum är dörren åt `{direction}`?",
                "too few fields: which room has the door `{direction}`?"
            ),
            Self::NoDirection(room) => tr!(
                lang,
                "för få fält: vilken dörr i {room} gäller det?",
                "too few fields: which door in {room} is meant?"
            ),
            Self::NoSuchDoor {
                room, direction, ..
            } => tr!(
                lang,
                "{room} har ingen dörr åt `{}`",
                "{room} has no door `{}`",
                short(direction)
            ),
            Self::Ambiguous { name, .. } => tr!(
                lang,
                "flera saker heter `{name}`",
                "several things are called `{name}`"
            ),
            Self::TwoLocks(first) => tr!(
                lang,
                "här sitter redan ett annat lås, från rad {first}",
                "this already has another lock, from line {first}"
            ),
            Self::TwoPlaces(name, first) => tr!(
                lang,
                "`{name}` har redan fått en plats, på rad {first}",
                "`{name}` already has a place, from line {first}"
            ),
            Self::Circle(name) => tr!(
                lang,
                "`{name}` hamnar inuti eller bakom sig själv",
                "`{name}` ends up inside or behind itself"
            ),
            Self::TooDeep => tr!(
                lang,
                "fler än {MAX_DEPTH} saker ligger inuti eller bakom varandra",
                "more than {MAX_DEPTH} things lie inside or behind each other"
            ),
            Self::TooManyVerbs => tr!(
                lang,
                "handlingen har fler än {MAX_VERBS} verb",
                "the action has more than {MAX_VERBS} verbs"
            ),
            Self::ClauseTwice(clause) => tr!(
                lang,
                "`{}` står två gånger på raden",
                "`{}` is given twice on the line",
                clause.name()
            ),
            Self::UnknownPerson(name, _) => {
                tr!(
                    lang,
                    "okänd person `{}`",
                    "unknown person `{}`",
                    short(name)
                )
            }
            Self::NotAPerson { name, .. } => tr!(
                lang,
                "`{name}` är en sak, och bara en person kan ha topic",
                "`{name}` is a thing, and only a person can have a topic"
            ),
            Self::PortableAsker(name) => tr!(
                lang,
                "`{name}` går att bära bort, och kan därför inte ställa en fråga",
                "`{name}` can be carried off, and so cannot put a question"
            ),
            Self::NoAnswerWord => tr!(
                lang,
                "efter namnet ska ordet `answer` stå",
                "the name must be followed by the word `answer`"
            ),
            Self::TooManyOfOneSpeaker(keyword, name) => tr!(
                lang,
                "`{name}` har fler än {MAX_OF_ONE_SPEAKER} rader med {}",
                "`{name}` has more than {MAX_OF_ONE_SPEAKER} lines with {}",
                keyword.name()
            ),
            Self::AfterBeforeRule(keyword, _) => tr!(
                lang,
                "`after` kan inte stå före `{}`",
                "`after` cannot come before `{}`",
                keyword.name()
            ),
            Self::ClauseAfterText(word) => tr!(
                lang,
                "`{word}` står efter texten, och visas därför bara som text",
                "`{word}` comes after the text, and so is only shown as text"
            ),
            Self::LoneQuote => tr!(
                lang,
                "ett citattecken saknar sitt par, och visas för spelarna",
                "a quote lacks its pair, and is shown to the players"
            ),
            Self::ExtraText => tr!(
                lang,
                "raden har en text för mycket, som visas ihop med den före",
                "the line has a text too many, which is shown along with the one before"
            ),
            Self::AfterInText(_, flag) => tr!(
                lang,
                "`after {flag}` står i texten, och visas därför bara som text",
                "`after {flag}` is inside the text, and so is only shown as text"
            ),
            Self::BadPlayerCount(word) => tr!(
                lang,
                "`{}` är inget antal spelare",
                "`{}` is no number of players",
                short(word)
            ),
            Self::KeywordAsFlag(word) => tr!(
                lang,
                "`{word}` är ett nyckelord, och kan inte vara en flagga",
                "`{word}` is a keyword, and cannot be a flag"
            ),
            Self::CommaAsFlag => tr!(
                lang,
                "här står ett kommatecken där det ska stå en flagga",
                "a comma stands where a flag should be"
            ),
            Self::FlagAsThing(word) => tr!(
                lang,
                "`{word}` är en flagga, inte en sak",
                "`{word}` is a flag, not a thing"
            ),
            Self::BlockedDoor {
                room,
                direction,
                first,
            } => {
                let (room, direction, first) = (*room, *direction, *first);
                Self::DirectionTwice {
                    room,
                    direction,
                    first,
                }
                .cause(lang)
            }
            Self::NotDark(room) => tr!(
                lang,
                "{room} är inte mörkt, så `lights` gör ingenting",
                "{room} is not dark, so `lights` does nothing"
            ),
            Self::FlagNeverSet(flag, _) => tr!(
                lang,
                "flaggan `{flag}` sätts aldrig",
                "the flag `{flag}` is never set"
            ),
            Self::FlagNeverUsed(flag, _) => tr!(
                lang,
                "flaggan `{flag}` sätts, men används aldrig",
                "the flag `{flag}` is set, but never used"
            ),
            Self::ForeignComment(mark) => tr!(
                lang,
                "`{mark}` börjar ingen kommentar i en värld",
                "`{mark}` does not start a comment in a world"
            ),
            Self::CommentAsVerbs(mark) => tr!(
                lang,
                "`{mark}` börjar ingen kommentar, så orden blir verb",
                "`{mark}` does not start a comment, so the words become verbs"
            ),
            Self::StrayMark(mark) => tr!(
                lang,
                "`{mark}` hör inte hemma i raden",
                "`{mark}` does not belong in the line"
            ),
            Self::PunctuationInName(name) => tr!(
                lang,
                "skiljetecknet i `{}` blir en del av namnet",
                "the punctuation in `{}` becomes part of the name",
                short(name)
            ),
            Self::PunctuationHidesName(name) => tr!(
                lang,
                "skiljetecknet i `{}` blir en del av namnet, så andra rader hittar det inte",
                "the punctuation in `{}` becomes part of the name, so other lines do not find it",
                short(name)
            ),
            Self::SeveralRooms => tr!(lang, "raden har flera rum", "the line has several rooms"),
            Self::TextAfterRoom => tr!(
                lang,
                "en text kan inte stå efter rummets namn",
                "a text cannot follow the room's name"
            ),
            Self::PasswordInDoor { code, .. } => tr!(
                lang,
                "`{}` kan inte stå på dörrens rad",
                "`{}` cannot be on the door's line",
                short(code)
            ),
            Self::TextAsVerbs { verb, .. } => tr!(
                lang,
                "orden efter `{}` blir verb, som allt efter USE",
                "the words after `{}` become verbs, like everything after USE",
                short(verb)
            ),
            Self::JoinedVerbs(word) => tr!(
                lang,
                "`{}` blir ett enda verb, precis som det står",
                "`{}` becomes a single verb, just as it is written",
                short(word)
            ),
            Self::SpaceInVerb(verb, particle) => tr!(
                lang,
                "`{} {particle}` blir två verb",
                "`{} {particle}` becomes two verbs",
                short(verb)
            ),
            Self::NoState => tr!(
                lang,
                "dörren saknar läge och blir öppen",
                "the door has no state, and will be open"
            ),
            Self::IgnoredWords { kind, .. } => tr!(
                lang,
                "orden efter `{kind}` gör ingenting",
                "the words after `{kind}` do nothing"
            ),
            Self::NotLocked(_) => tr!(
                lang,
                "låset är inte låst från början",
                "the lock is not locked to begin with"
            ),
            Self::OtherRoom {
                thing,
                holder,
                room,
            } => tr!(
                lang,
                "`{thing}` hamnar i {room}, eftersom `{holder}` finns där",
                "`{thing}` ends up in {room}, since `{holder}` is there"
            ),
            Self::GoalTakesAll { name, .. } => tr!(
                lang,
                "flera saker heter `{name}`, och målet kräver alla",
                "several things are called `{name}`, and the goal needs them all"
            ),
            Self::NothingToReveal(name) => tr!(
                lang,
                "`{name}` ligger i en behållare och är inte gömd",
                "`{name}` lies in a container and is not hidden"
            ),
            Self::AndMore => tr!(
                lang,
                "filen har fler problem än de som visas",
                "the file has more problems than are shown"
            ),
        }
    }
}

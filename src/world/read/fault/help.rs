//! The way out of each fault, in words.

use super::{ClauseWord, Fault, Keyword, Likely, MAX_NAME, MAX_PLAYERS, short};
use crate::text::{Lang, NotText, fits, fold, suggest, tr};
use crate::world::Use;
use crate::world::read::fields::{SEPARATORS, comment_mark};
use crate::world::read::vocabulary::use_named;

impl Fault<'_> {
    pub(super) fn help(&self, lang: Lang) -> String {
        let meant = |word: &str| tr!(lang, "menade du {word}?", "did you mean {word}?");
        let usage = |keyword: Keyword| tr!(lang, "skriv {}", "write {}", keyword.usage(lang));
        let comment = || {
            tr!(
                lang,
                "en kommentar börjar med //",
                "a comment starts with //"
            )
        };
        let own_line = |line: &str| {
            tr!(
                lang,
                "skriv det på en egen rad: {line}",
                "give it a line of its own: {line}"
            )
        };
        match self {
            Self::NotText(_) => NotText::remedy(lang),
            Self::UnknownKeyword(_, Some(keyword)) => meant(keyword.name()),
            Self::UnknownKeyword(word, None) if !word.starts_with(char::is_alphabetic) => comment(),
            Self::ForeignComment(_) | Self::CommentAsVerbs(_) => comment(),
            Self::UnknownRoom(word, _) | Self::UnknownThing(word, _)
                if comment_mark(word).is_some() =>
            {
                comment()
            }
            Self::UnknownRoom(word, _)
            | Self::UnknownThing(word, _)
            | Self::UnknownChoice { word, .. }
            | Self::JoinedVerbs(word)
            | Self::StrayMark(word)
            | Self::PunctuationInName(word)
            | Self::PunctuationHidesName(word)
                if word.ends_with(';') =>
            {
                tr!(
                    lang,
                    "ta bort semikolonet, som inte behövs i en värld",
                    "remove the semicolon, which a world has no need of"
                )
            }
            Self::StrayMark(_) | Self::PunctuationInName(_) | Self::PunctuationHidesName(_) => {
                tr!(lang, "ta bort tecknet", "remove the mark")
            }
            Self::SeveralRooms => tr!(
                lang,
                "skriv en rad med room för varje rum",
                "write a line with room for each"
            ),
            Self::TextAfterRoom => own_line(&Keyword::Describe.usage(lang)),
            Self::PasswordInDoor {
                room,
                direction,
                code,
            } => {
                let (direction, code) = (short(direction), short(code));
                let code = if code.contains(' ') {
                    format!("\"{code}\"").into()
                } else {
                    code
                };
                tr!(
                    lang,
                    "ett kodlås får en egen rad, `code {room} {direction} {code}`, och en särskild nyckel `key SAK {room} {direction}`",
                    "a code lock has a line of its own, `code {room} {direction} {code}`, and so has a particular key, `key THING {room} {direction}`"
                )
            }
            Self::TextAsVerbs { thing, verb } => own_line(&statement_for(thing, verb, lang)),
            Self::JoinedVerbs(word) => {
                match word.split(SEPARATORS).filter(|it| !it.is_empty()).count() {
                    2.. => tr!(
                        lang,
                        "skriv mellanslag mellan handlingarna: {}",
                        "put a space between the actions: {}",
                        short(word).replace(SEPARATORS, " ")
                    ),
                    _ => tr!(
                        lang,
                        "skriv bara mellanslag mellan handlingarna",
                        "put only a space between the actions"
                    ),
                }
            }
            Self::SpaceInVerb(verb, particle) => tr!(
                lang,
                "skriv {}_{particle}",
                "write {}_{particle}",
                short(verb)
            ),
            Self::IgnoredWords { thing, first, .. }
                if is_opening(first) || use_named(first) == Use::Read =>
            {
                own_line(&statement_for(thing, first, lang))
            }
            Self::UnknownKeyword(..) => tr!(
                lang,
                "en rad börjar med ett ord som room, door, thing eller start, och en kommentar med //",
                "a line starts with a word such as room, door, thing or start, and a comment with //"
            ),
            Self::TooMany(
                keyword @ (Keyword::Action | Keyword::Topic | Keyword::Question),
                extra,
            ) => {
                let clauses = lang.and(ClauseWord::names());
                match suggest(
                    extra.split(' ').next().unwrap_or(extra),
                    ClauseWord::names(),
                ) {
                    Some(clause) => meant(clause),
                    None if *keyword == Keyword::Action => tr!(
                        lang,
                        "texten står sist, inom citattecken, och före den kan {clauses} stå",
                        "the text comes last, in quotes, and before it may come {clauses}"
                    ),
                    None => tr!(
                        lang,
                        "skriv / mellan olika ord och _ för mellanslag, som i kung/gustav_vasa, och texten sist, inom citattecken",
                        "write / between words and _ for a space, as in king/henry_tudor, and the text last, in quotes"
                    ),
                }
            }
            Self::TooFew(keyword) => usage(*keyword),
            Self::NoAnswerWord => usage(Keyword::Question),
            Self::TooMany(keyword, extra) if begins_with_clause(extra) => tr!(
                lang,
                "bara action, topic och question kan ha villkor och verkan{}",
                "only action, topic and question can have clauses{}",
                match keyword {
                    Keyword::Code => lang.pick(
                        "; gör koden till svaret på en question",
                        "; make the code the answer to a question"
                    ),
                    _ => "",
                }
            ),
            Self::UnknownRoom(joint @ ("och" | "and"), _)
            | Self::UnknownThing(joint @ ("och" | "and"), _)
            | Self::FlagNeverSet(joint @ ("och" | "and"), _)
            | Self::FlagNeverUsed(joint @ ("och" | "and"), _) => tr!(
                lang,
                "ta bort `{joint}`, och skriv namnen efter varandra",
                "remove `{joint}`, and write the names one after the other"
            ),
            Self::TooMany(keyword, _) => tr!(
                lang,
                "{}, med _ för mellanslag i namn",
                "{}, with _ for a space in a name",
                usage(*keyword)
            ),
            Self::UnknownChoice {
                guess: Some(guess), ..
            }
            | Self::UnknownRoom(_, Some(guess))
            | Self::UnknownThing(_, Some(guess))
            | Self::UnknownPerson(_, Some(guess))
            | Self::FlagNeverSet(_, Likely::Word(guess))
            | Self::FlagNeverUsed(_, Likely::Word(guess))
            | Self::UnknownName(_, Some(guess)) => meant(guess),
            Self::UnknownChoice { choices, .. } => {
                tr!(lang, "skriv {}", "write {}", lang.or(choices))
            }
            Self::TooLong => tr!(
                lang,
                "håll det till {MAX_NAME} tecken",
                "keep it to {MAX_NAME} characters"
            ),
            Self::SpaceInName(name) => tr!(
                lang,
                "skriv {}, här och överallt där namnet står",
                "write {}, here and wherever the name is used",
                short(name).split_whitespace().collect::<Vec<_>>().join("_")
            ),
            Self::NoRoom => tr!(
                lang,
                "börja med raderna `room Hall` och `start Hall`, eller kör huset new FIL",
                "begin with the lines `room Hall` and `start Hall`, or run huset new FILE"
            ),
            Self::NoStart { first_room } => tr!(
                lang,
                "lägg till raden `start {first_room}`",
                "add the line `start {first_room}`"
            ),
            Self::Repeated(..) | Self::SameStart(_) | Self::TwoLocks(_) => {
                tr!(lang, "ta bort en av raderna", "remove one of the lines")
            }
            Self::RoomTwice(..) => tr!(
                lang,
                "ta bort raden, eller ge rummet ett annat namn",
                "remove the line, or give the room another name"
            ),
            Self::BadDirections(_) => tr!(
                lang,
                "skriv vägen dit och vägen tillbaka, som N-S eller upp-ner",
                "write the way there and the way back, as in N-S or up-down"
            ),
            Self::DirectionTwice { direction, .. } => tr!(
                lang,
                "välj en annan riktning, som {direction}2",
                "choose another direction, such as {direction}2"
            ),
            Self::DoorTwice(_) => tr!(
                lang,
                "ta bort en av raderna, eftersom en enda rad ger dörren åt båda hållen",
                "remove one of the lines, since a single line gives the door both ways"
            ),
            Self::StateMisplaced(_) => usage(Keyword::Door),
            Self::NoAction => tr!(
                lang,
                "skriv vad saken kan göra, som USE lås_upp, eller byt till MOVE",
                "say what the thing can do, as in USE unlock, or change it to MOVE"
            ),
            Self::UnknownRoom(name, None) => tr!(
                lang,
                "lägg till raden `room {}`",
                "add the line `room {}`",
                short(name)
            ),
            Self::UnknownThing(name, None) => tr!(
                lang,
                "lägg till raden `thing {} RUM MOVE`",
                "add the line `thing {} ROOM MOVE`",
                short(name)
            ),
            Self::UnknownName(_, None) => tr!(
                lang,
                "lägg till namnet med room eller thing",
                "add the name with room or thing"
            ),
            Self::NotARoom { room, .. } => tr!(
                lang,
                "skriv ett rum, som {room} där saken finns, eller se efter om fälten står i rätt ordning",
                "write a room, such as {room} where the thing is, or see that the fields are in the right order"
            ),
            Self::NotAThing(_) => tr!(
                lang,
                "se efter om fälten står i rätt ordning",
                "see that the fields are in the right order"
            ),
            Self::NotAContainer(name) => tr!(
                lang,
                "lägg till raden `container {name}`",
                "add the line `container {name}`"
            ),
            Self::NotAGate { name, room } => tr!(
                lang,
                "skriv en dörr med rum och riktning, som {room} N; ska saken gå att lägga något i, så lägg till raden `container {name}`",
                "write a door with its room and direction, as in {room} N; if the thing is to hold others, add the line `container {name}`"
            ),
            Self::OnlyDirection(direction) => tr!(
                lang,
                "skriv rummet före riktningen: RUM {direction}",
                "put the room before the direction: ROOM {direction}"
            ),
            Self::NoDirection(room) => tr!(
                lang,
                "skriv riktningen efter rummet, som {room} N",
                "put the direction after the room, as in {room} N"
            ),
            Self::NoSuchDoor { exits, .. } if exits.is_empty() => usage(Keyword::Door),
            Self::NoSuchDoor { exits, .. } => meant(&lang.or(exits)),
            Self::Ambiguous { name, room } | Self::GoalTakesAll { name, room } => tr!(
                lang,
                "välj en med {name}@{room}, eller ge dem olika namn",
                "pick one with {name}@{room}, or give them different names"
            ),
            Self::TwoPlaces(..) => tr!(
                lang,
                "en sak kan ha en enda rad med inside eller hidden",
                "a thing can have only one inside or hidden line"
            ),
            Self::Circle(_) | Self::TooDeep => tr!(
                lang,
                "låt någon av sakerna ligga framme",
                "let one of the things lie in the open"
            ),
            Self::ClauseTwice(_) | Self::TooManyVerbs => {
                tr!(lang, "dela upp raden i två", "split the line into two")
            }
            Self::UnknownPerson(name, None) => tr!(
                lang,
                "lägg till raden `person {} RUM`",
                "add the line `person {} ROOM`",
                short(name)
            ),
            Self::NotAPerson { name, room } => tr!(
                lang,
                "byt ut sakens rad mot `person {name} {room}`",
                "replace the thing's line with `person {name} {room}`"
            ),
            Self::PortableAsker(_) => tr!(
                lang,
                "gör saken CONSTANT, eller låt en person fråga",
                "make the thing CONSTANT, or let a person ask"
            ),
            Self::TooManyOfOneSpeaker(..) => tr!(
                lang,
                "dela upp dem på flera personer",
                "share them among several characters"
            ),
            Self::AfterBeforeRule(keyword, flag) => tr!(
                lang,
                "börja raden med {0}, och sätt after {1} närmast före texten",
                "begin the line with {0}, and put after {1} just before the text",
                keyword.name(),
                short(flag)
            ),
            Self::ClauseAfterText(_) => tr!(
                lang,
                "flytta villkor och verkan till före texten, som ska stå sist",
                "move the clauses to before the text, which must come last"
            ),
            Self::LoneQuote => tr!(
                lang,
                "sätt ett \" både före och efter varje text",
                "put a \" both before and after each text"
            ),
            Self::ExtraText => tr!(
                lang,
                "ta bort den; en question har en fråga och en text för rätt svar, och andra rader en enda text",
                "remove it; a question has a question and a reply to a right answer, and other lines a single text"
            ),
            Self::AfterInText(keyword, flag) => tr!(
                lang,
                "sätt det först på raden: after {flag} {} …",
                "put it first on the line: after {flag} {} …",
                keyword.name()
            ),
            Self::BadPlayerCount(_) => tr!(
                lang,
                "skriv ett tal från 1 till {MAX_PLAYERS} med siffror, som i players 2",
                "write a number from 1 to {MAX_PLAYERS} in digits, as in players 2"
            ),
            Self::KeywordAsFlag(_) | Self::CommaAsFlag => tr!(
                lang,
                "skriv ett eget ord här, som i sets mätt eller after mätt",
                "write a word of your own here, as in sets fed or after fed"
            ),
            Self::FlagAsThing(flag) => tr!(
                lang,
                "vänta på den med after {flag}, eller sätt den med sets {flag}",
                "wait for it with after {flag}, or set it with sets {flag}"
            ),
            Self::BlockedDoor { .. } => tr!(
                lang,
                "blocked är en väg som aldrig öppnas; en dörr som ska öppnas senare görs locked och bolted",
                "blocked is a way that never opens; make a door that is to open later locked and bolted"
            ),
            Self::NotDark(room) => tr!(
                lang,
                "lägg till raden `dark {room}`",
                "add the line `dark {room}`"
            ),
            Self::FlagNeverSet(name, Likely::Thing) => tr!(
                lang,
                "`{name}` är en sak; skriv needs {name} om den ska vara med, eller sets {name} där det händer",
                "`{name}` is a thing; write needs {name} if it must be brought along, or sets {name} where it happens"
            ),
            Self::FlagNeverSet(flag, _) => tr!(
                lang,
                "skriv sets {flag} i den action, topic eller question där det händer",
                "write sets {flag} in the action, topic or question where it happens"
            ),
            Self::FlagNeverUsed(flag, _) => tr!(
                lang,
                "använd den med after {flag} eller task {flag}, eller ta bort den",
                "use it with after {flag} or task {flag}, or remove it"
            ),
            Self::NoState => tr!(
                lang,
                "skriv open, closed eller locked efter riktningarna",
                "write open, closed or locked after the directions"
            ),
            Self::IgnoredWords { .. } => tr!(
                lang,
                "handlingar står efter USE, en beskrivning på en rad med describe, och en kommentar efter //",
                "actions come after USE, a description on a line with describe, and a comment after //"
            ),
            Self::NotLocked(line) => tr!(
                lang,
                "skriv locked på rad {line}",
                "write locked on line {line}"
            ),
            Self::OtherRoom { .. } => tr!(
                lang,
                "ge båda sakerna samma rum",
                "give both things the same room"
            ),
            Self::NothingToReveal(_) => tr!(
                lang,
                "öppna behållaren med opens, eller ta bort sakens inside",
                "open the container with opens, or remove the thing's inside line"
            ),
            Self::AndMore => tr!(lang, "rätta dessa först", "mend these first"),
        }
    }
}

fn begins_with_clause(words: &str) -> bool {
    words
        .split(' ')
        .next()
        .and_then(ClauseWord::named)
        .is_some()
}

/// The statement that says what an author wanted to add after a thing's verb.
fn statement_for(thing: &str, verb: &str, lang: Lang) -> String {
    let (thing, action) = (short(thing).replace(' ', "_"), short(verb));
    match use_named(&verb.replace(' ', "_")) {
        Use::Read => format!("`text {thing} TEXT`"),
        Use::Unlock => tr!(
            lang,
            "`key {thing} RUM RIKTNING`",
            "`key {thing} ROOM DIRECTION`"
        ),
        _ if is_opening(verb) => tr!(
            lang,
            "`container {thing}`, och sedan `inside SAK {thing}`",
            "`container {thing}`, and then `inside THING {thing}`"
        ),
        _ => format!("`action {action} {thing} \"TEXT\"`"),
    }
}

fn is_opening(verb: &str) -> bool {
    ["öppna", "open"].iter().any(|it| fits(&fold(verb), it))
}

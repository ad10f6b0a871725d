//! What the author of a bad file is told.

use super::BASE;
use crate::text::{Lang, Severity, report};
use crate::world::read;

fn told(text: &str) -> Vec<(usize, String)> {
    let problems = read("test", text).problems.into_iter();
    problems
        .map(|problem| (problem.line, problem.message(Lang::Sv)))
        .collect()
}

/// Lines that are added to the base, and part of the one message that they get.
const ERRORS: &[(&str, &str)] = &[
    ("action a/b/c/d/e/f/g/h/i låda", "fler än 8 verb"),
    ("thing mugg Kok MOVE", "okänt rum `Kok`; menade du Kök?"),
    (
        "thing mugg Garage MOVE\nthing bil Garage MOVE\nfood bil",
        "lägg till raden `room Garage`",
    ),
    (
        "rum Vind\ndoor upp-ner open Hall Vind",
        "okänt nyckelord `rum`; menade du room?",
    ),
    ("dorr Ö-V open Hall Kök\nsturdy Hall Ö", "menade du door?"),
    ("thnig mugg Hall MOVE\nfood mugg", "menade du thing?"),
    ("room: Vind", "menade du room?"),
    ("Startplats", "menade du start?"),
    ("xyzzy Vind\ndark Vind", "en rad börjar med"),
    ("# Rum", "en kommentar börjar med //"),
    ("#room Vind", "`#` börjar ingen kommentar"),
    (
        "/* Min värld,\n * av Bo\nroom Hall\n */",
        "`/*` börjar ingen kommentar",
    ),
    (
        "/* aldrig stängd\nroom Vind\ndark Vind",
        "`/*` börjar ingen kommentar",
    ),
    (
        "room Vind # högst upp\ndark Vind",
        "`#` börjar ingen kommentar",
    ),
    (
        "door Ö-V open Hall Kök /* ny */\nsturdy Hall Ö",
        "`/*` börjar ingen kommentar",
    ),
    ("room Vind ;\ndark Vind", "ta bort semikolonet"),
    ("dark Kök;", "ta bort semikolonet"),
    ("thing mugg Hall MOVE;\nfood mugg", "ta bort semikolonet"),
    (
        "room Vind, Bad\ndark Vind\ndark Bad",
        "en rad med room för varje rum",
    ),
    (
        "room Vind \"Dammigt här.\"\ndark Vind",
        "describe RUM|SAK TEXT",
    ),
    ("door Ö-V locked Hall Kök 1234", "`code Hall Ö 1234`"),
    ("door Ö-V locked sesam Kök Hall", "`code Kök Ö sesam`"),
    (
        "door Ö-V code Hall Kök \"öppna dig\"",
        "`code Hall Ö \"öppna dig\"`",
    ),
    ("door Ö-V open Hall Kök 1234", "för många fält"),
    ("room", "för få fält efter `room`; skriv room NAMN"),
    ("room hall", "finns redan på rad 1"),
    (
        "room Stora salen\ndoor Ö-V open Hall Stora salen\nthing tron Stora salen CONSTANT\ndark Stora_salen\nfood tron",
        "skriv Stora_salen",
    ),
    (
        "thing röd bok Hall MOVE\ntext röd bok Hej\nhidden röd bok",
        "skriv röd_bok",
    ),
    (
        "door Ö-V öppen Hall Kök\nsturdy Hall Ö",
        "okänt läge `öppen`; menade du open?",
    ),
    ("door Ö-V blå Hall Kök", "skriv open, closed eller locked"),
    ("door Ö-V Hall Kök open", "står på fel plats"),
    ("door Ö-V open Hall\nsturdy Hall Ö", "för få fält"),
    ("door open Hall Kök", "för få fält"),
    ("door Ö open Hall Kök", "inte två riktningar"),
    ("door Ö V open Hall Kök", "inte två riktningar"),
    ("door Ö- open Hall Kök", "inte två riktningar"),
    (
        "door n-V open Hall Kök",
        "Hall har redan en dörr åt `n`, på rad 3",
    ),
    ("door S-N locked Kök Hall", "dörren finns redan på rad 3"),
    ("door Ö-Ö open Hall Hall", "redan en dörr åt `Ö`, på rad 6"),
    ("thing mugg Hall", "för få fält"),
    ("thing mugg USE drick", "för få fält"),
    ("thing mugg Hall USE", "saknar handling"),
    (
        "thing mugg Hall MOEV\nfood mugg",
        "okänd sort `MOEV`; menade du MOVE?",
    ),
    ("start Kök", "`start` står redan på rad 5"),
    ("goal Hall\ngoal Kök", "`goal` står redan på rad 6"),
    ("goal låda", "är en sak, inte ett rum"),
    ("goal Hall lada", "menade du låda?"),
    ("language tyska", "skriv sv eller en"),
    ("describe Halll Stor.", "menade du Hall?"),
    ("describe Hall // inget", "för få fält"),
    ("food Kök", "är ett rum, inte en sak"),
    ("food låda@Kök", "menade du låda@Hall?"),
    ("noun låda den", "menade du en?"),
    ("sturdy Hall S", "Hall har ingen dörr åt `S`; menade du N?"),
    ("code Hall N", "för få fält"),
    ("code Hall 1234", "vilken dörr i Hall"),
    ("code låda 1234", "lägg till raden `container låda`"),
    ("code Hall N 1\nbolted Kök S", "ett annat lås, från rad 6"),
    ("thing låda Kök MOVE\nhidden låda", "låda@Hall"),
    (
        "container låda\ninside låda låda",
        "inuti eller bakom sig själv",
    ),
    (
        "thing a Hall MOVE\ncontainer a\nhidden a låda\ninside låda a",
        "inuti eller bakom sig själv",
    ),
    (
        "thing a Hall MOVE\ncontainer låda\ninside a låda\nhidden a",
        "redan fått en plats, på rad 8",
    ),
    ("action skaka låda open Hall N \"x\"", "menade du opens?"),
    ("action skaka låda Det skramlar.", "inom citattecken"),
    ("action skaka låda moves", "för få fält"),
    ("action skaka låda moves \"x\"", "okänt rum `x`"),
    ("action skaka låda needs låda set klar", "menade du sets?"),
    (
        "action skaka låda sets klar needs klar",
        "vänta på den med after klar",
    ),
    ("action skaka låda sets wins", "`wins` är ett nyckelord"),
    ("action skaka låda players två", "med siffror"),
    ("action skaka låda players 0", "från 1 till 100"),
    ("action skaka låda meanwhile Kok", "menade du Kök?"),
    ("person troll", "skriv person NAMN RUM"),
    (
        "person troll Halll\ntopic troll hej \"Hej.\"",
        "menade du Hall?",
    ),
    (
        "person Gamla Greta Hall\ntopic Gamla_Greta hej \"Hej.\"",
        "skriv Gamla_Greta",
    ),
    (
        "topic troll hej \"Hej.\"\ntopic troll bro \"Min.\"",
        "lägg till raden `person troll RUM`",
    ),
    ("topic låda hej \"Hej.\"", "mot `person låda Hall`"),
    ("person troll Hall\ntopic troll hej", "skriv topic PERSON"),
    (
        "person troll Hall\ntopic troll hej Vem där?",
        "texten sist, inom citattecken",
    ),
    (
        "person troll Hall\nämne troll hej \"Hej.\"",
        "menade du topic?",
    ),
    (
        "question låda \"Vem?\" answer jag",
        "skriv question NAMN answer",
    ),
    (
        "question låda answer Gustav Vasa \"Vem?\"",
        "_ för mellanslag",
    ),
    (
        "thing bok Hall MOVE\nquestion bok answer ja \"Nå?\"",
        "gör saken CONSTANT",
    ),
    ("after a b describe Hall Ljust.", "med en enda flagga"),
    ("after a describe Halll Ljust.", "menade du Hall?"),
    ("task klar", "skriv task FLAGGA"),
    ("blocked Hall N \"Stopp.\"", "Hall har redan en dörr åt `N`"),
    (
        "blocked Hall V \"Ett.\"\nblocked hall v \"Två.\"",
        "står redan på rad 6",
    ),
    ("hints av", "menade du off?"),
    (
        "person troll Hall\nafter a topic troll hej \"Hej.\"",
        "sätt after a närmast före texten",
    ),
    ("action dra låda opens låda", "rum och riktning, som Hall N"),
    ("action dra låda opens N", "rummet före riktningen"),
    ("mål klar \"Bli klar\"", "menade du task?"),
    ("mål Kök", "menade du goal?"),
    ("action dra låda meanwhile Hall och Kök", "ta bort `och`"),
    ("action dra låda meanwhile låda", "som Hall där saken finns"),
    ("code Hall N 47 sets klar", "svaret på en question"),
    (
        "thing röd_knapp Hall CONSTANT\naction tryck röd knapp \"Pip.\"",
        "skriv röd_knapp",
    ),
    (
        "thing röd_knapp Hall MOVE\naction dra låda needs röd knapp",
        "skriv röd_knapp",
    ),
    ("question låda svar ja \"Nå?\"", "ska ordet `answer` stå"),
    ("action skaka låda in Hall in Kök", "`in` står två gånger"),
];

const WARNINGS: &[(&str, &str)] = &[
    ("door Ö-V Hall Kök", "blir öppen"),
    ("task , \"Hitta\"", "ett kommatecken"),
    ("after , describe Hall Ny text", "ett kommatecken"),
    ("action dra låda after , \"x\"", "ett kommatecken"),
    ("action dra låda sets , \"x\"", "ett kommatecken"),
    (
        "room Vind;",
        "`Vind;` blir en del av namnet; ta bort semikolonet",
    ),
    ("thing bok Hall USE läs Koden är hemlig", "`text bok TEXT`"),
    ("thing bok Hall USE läs \"gå norrut\"", "`text bok TEXT`"),
    (
        "thing bok Hall USE läs leta under gamla mattan",
        "`text bok TEXT`",
    ),
    ("thing bok Hall MOVE läs 1234", "`text bok TEXT`"),
    ("thing dyrk Hall USE lås upp Kök", "`key dyrk RUM RIKTNING`"),
    (
        "thing horn Hall USE blås Det låter illa.",
        "`action blås horn \"TEXT\"`",
    ),
    ("thing kista Hall CONSTANT öppna guld", "`container kista`"),
    (
        "thing yxa Hall USE hugg/kasta",
        "mellan handlingarna: hugg kasta",
    ),
    ("thing yxa Hall USE hugg och kasta", "bara mellanslag"),
    ("thing dyrk Hall USE lås_upp;", "ta bort semikolonet"),
    ("thing radio Hall USE slå på", "skriv slå_på"),
    (
        "thing yxa Hall USE hugg # vass",
        "en kommentar börjar med //",
    ),
    (
        "task klar \"Bli klar\"",
        "`klar` sätts aldrig; skriv sets klar",
    ),
    (
        "action dra låda sets klar",
        "används aldrig; använd den med after klar",
    ),
    (
        "action dra låda sets mätt\ntask mätt Ät\nafter mät describe Hall Lugnt.",
        "`mät` sätts aldrig; menade du mätt?",
    ),
    (
        "action dra låda sets mätt\ntask mätt Ät\naction vrid låda sets mät",
        "används aldrig; menade du mätt?",
    ),
    (
        "action dra låda sets öppnad\ntask öpnad Dra",
        "`öpnad` sätts aldrig; menade du öppnad?",
    ),
    ("action dra låda after låda \"Nej.\"", "skriv needs låda"),
    ("action dra låda \"Klonk.\" sets klar", "står efter texten"),
    (
        "question låda answer ja \"Nå?\" opens Hall N \"Bra.\"",
        "`opens` står efter texten",
    ),
    ("action dra låda \"Klonk.", "saknar sitt par"),
    ("question låda answer ja \"Nå? \"Bra.\"", "saknar sitt par"),
    (
        "question låda answer ja \"Nå?\" \"Bra.\" \"Fel.\"",
        "en text för mycket",
    ),
    (
        "action dra låda sets klar\ndescribe Hall after klar Ljust.",
        "after klar describe …",
    ),
    (
        "action dra låda sets klar\ntext låda \"Tom.\" after klar",
        "after klar text …",
    ),
    ("action dra låda lights Kök", "lägg till raden `dark Kök`"),
    (
        "thing mugg Hall MOVE drick ur",
        "orden efter `MOVE` gör ingenting",
    ),
    ("start hall", "`start` står redan på rad 5"),
    ("container låda open\ncode låda 1", "skriv locked på rad 6"),
    ("thing a Kök MOVE\nhidden a låda", "`a` hamnar i Hall"),
    ("thing låda Kök MOVE\ngoal Hall låda", "målet kräver alla"),
    (
        "thing a Hall MOVE\ncontainer låda\ninside a låda\naction se låda reveals a",
        "inte gömd",
    ),
];

#[test]
fn one_mistake_gets_one_message() {
    for (cases, severity) in [(ERRORS, Severity::Error), (WARNINGS, Severity::Warning)] {
        for (lines, expected) in cases {
            let text = format!("{BASE}{lines}");
            let messages = told(&text);
            assert!(
                matches!(&messages[..], [(6.., only)] if only.contains(expected)),
                "{lines}: {messages:?}"
            );
            let reading = read("test", &text);
            assert_eq!(reading.problems[0].severity, severity, "{lines}");
            assert_eq!(
                reading.world.is_none(),
                severity == Severity::Error,
                "{lines}"
            );
        }
    }
}

#[test]
fn quotes_and_keywords_that_belong_to_a_text_are_no_slip() {
    for lines in [
        "action dra låda \"Hej\", sa hon. \"Kom in.\"",
        "action dra låda \"Det står \"in\" på den.\"",
        "question låda answer ja \"”Nå?”\" \"”Bra”, säger den.\"",
        "describe Hall after dark it is quiet",
    ] {
        assert_eq!(told(&format!("{BASE}{lines}")), [], "{lines}");
    }
}

#[test]
fn ordinary_actions_and_names_are_no_slip() {
    for lines in [
        "thing bok Hall USE läs, bränn",
        "thing dyrk Hall USE lås upp",
        "thing stav Hall USE vifta peka snurra kasta",
        "thing bok Hall USE Läs Bränn",
        "thing bok Hall USE \"slå upp\" läs",
        "room #1\nperson Dr. #1\ncode Hall N #12\ndescribe Hall Rum # 1; /* stort */",
    ] {
        assert_eq!(told(&format!("{BASE}{lines}")), [], "{lines}");
    }
}

#[test]
fn a_semicolon_is_blamed_and_not_the_lines_that_lack_it() {
    for lines in [
        "room Vind;\ndoor upp-ner open Hall Vind\nthing mugg Vind MOVE\nfood mugg\nsturdy Hall upp",
        "thing mugg; Hall MOVE\nfood mugg",
    ] {
        let text = format!("{BASE}{lines}");
        assert!(
            matches!(&told(&text)[..], [(6, only)] if only.contains("semikolonet")),
            "{lines}"
        );
        assert!(read("test", &text).world.is_none());
    }
}

#[test]
fn a_slip_that_is_only_warned_of_is_read_as_it_is_written() {
    let text =
        format!("{BASE}room Vind;\nthing yxa Vind; USE hugg/kasta\nthing bok Hall USE läs Hej du");
    let world = read("test", &text).world.unwrap();
    assert!(world.room_named("Vind;").is_some() && world.room_named("Vind").is_none());
    assert_eq!(
        world.own_verbs.all(),
        ["du".into(), "hej".into(), "hugg/kasta".into()]
    );
}

#[test]
fn one_asker_has_at_most_500_questions() {
    let world = |count| {
        format!(
            "{BASE}{}",
            "question låda answer ja \"Nå?\"\n".repeat(count)
        )
    };
    assert_eq!(told(&world(500)), []);
    assert!(matches!(&told(&world(600))[..], [(506, only)] if only.contains("fler än 500")));
}

#[test]
fn a_world_needs_a_room_and_a_start() {
    for (text, expected) in [
        ("", "inget rum"),
        ("// tom\n", "inget rum"),
        ("start Hall\nthing a Kök MOVE", "inget rum"),
        ("room Vind", "`start Vind`"),
        ("room Vind\nstart", "för få fält"),
        ("{\\rtf1 room Hall", "RTF"),
    ] {
        assert!(
            matches!(&told(text)[..], [(_, only)] if only.contains(expected)),
            "{text}"
        );
    }
}

#[test]
fn every_problem_is_told_at_once_in_the_order_of_the_file() {
    let lines: Vec<_> = told("thing a Hal FAST\nroom Hall\ndoor N stängd Hal Hall\nroom Hall")
        .into_iter()
        .map(|(line, _)| line)
        .collect();
    assert_eq!(lines, [1, 1, 2, 3, 3, 3, 4]);
}

#[test]
fn a_report_underlines_the_word() {
    let text = format!("{BASE}thing\tma\u{30a}tt Kok MOVE");
    let problems = read("min", &text).problems;
    let swedish = "\
fel: okänt rum `Kok`
 --> min.txt:6:12
  |
6 | thing mått Kok MOVE
  |            ^^^
  |
  = tips: menade du Kök?";
    assert_eq!(
        report("min.txt", &text, &problems, Lang::Sv, false),
        swedish
    );
    let english = report("min.txt", &text, &problems, Lang::En, false);
    assert!(
        english.starts_with("error: unknown room `Kok`") && english.ends_with("did you mean Kök?")
    );
}

#[test]
fn a_report_is_short_however_bad_the_file_is() {
    let long = "ö".repeat(20_000);
    for text in [
        "?\n".repeat(50_000),
        format!("{long}\nroom {long}\nstart {long} {long}\nroom a {long}"),
    ] {
        let problems = read("test", &text).problems;
        assert!(problems.len() <= 101);
        assert!(report("test", &text, &problems, Lang::Sv, false).len() < 30_000);
    }
}

#[test]
fn things_nest_only_so_deep() {
    let boxes = |count: usize| {
        let nest = |n| {
            format!(
                "thing a{n} Hall MOVE\ncontainer a{n}\ninside a{n} a{}\n",
                n - 1
            )
        };
        format!(
            "{BASE}thing a0 Hall MOVE\ncontainer a0\n{}",
            (1..=count).map(nest).collect::<String>()
        )
    };
    assert_eq!(told(&boxes(100)), []);
    assert!(matches!(&told(&boxes(300))[..], [(_, only)] if only.contains("fler än 100")));
}

#[test]
fn commas_may_stand_between_flags() {
    let rules = "action dra låda sets a , b\naction vrid låda after a , b wins";
    assert_eq!(told(&format!("{BASE}{rules}")), []);
}

#[test]
fn an_unknown_thing_does_not_take_the_warning_of_the_next() {
    let coin = "container låda\nthing mynt Hall MOVE\ninside mynt låda";
    let told = told(&format!("{BASE}{coin}\naction dra låda reveals xyzzy mynt"));
    let [(_, unknown), (_, warning)] = &told[..] else {
        panic!("{told:?}");
    };
    assert!(
        unknown.contains("`xyzzy`") && warning.contains("`mynt`"),
        "{told:?}"
    );
}

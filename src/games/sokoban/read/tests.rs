//! Level files as they are really written.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::level::LevelKind;
use super::fault::LevelFault;
use super::*;
use crate::text::Lang;

const BOARD: &str = "#####\n#@$.#\n#####";

fn read(name: &str, bytes: &[u8]) -> Result<Collection, Diagnostic> {
    super::read(name, bytes, &crate::text::decode(bytes))
}

fn collection(file: &str) -> Collection {
    read("test", file.replace("BOARD", BOARD).as_bytes()).unwrap()
}

fn refusal(file: &str) -> Diagnostic {
    read("test", file.as_bytes()).unwrap_err()
}

fn rows(file: &str) -> Vec<String> {
    let collection = collection(file);
    assert_eq!(collection.len(), 1, "{file}");
    collection.level(1).unwrap().unwrap().rows()
}

fn titles(file: &str) -> Vec<String> {
    let collection = collection(file);
    assert_eq!(collection.diagnostics(), [], "{file}");
    let titles = collection.playable().map(|(_, level)| level.title().into());
    titles.collect()
}

/// The number, line and fault of each bad level.
fn faults(file: &str) -> Vec<(usize, usize, LevelFault)> {
    let summary = |(number, bad): (usize, &BadLevel)| (number, bad.line, bad.fault);
    collection(file).bad_levels().map(summary).collect()
}

#[test]
fn every_way_to_write_a_board_gives_the_same_level() {
    for file in [
        "  ####\n###  #\n#+$*$#\n#   .#\n######",
        "--####\n###__#\n#PbBb#\n#---.#\n######\n",
        "2-4#|3#2-#|#+$*$#|#3-.#|6#",
        "2-4#|3#2-#|\n#+$*$#|#3 .#\n2(3#)|",
        "\u{feff}    ####  \r\n  ###\u{a0} #\r\n  #+$*$# ; here\r\n  #   .#\r\n  ######\r\n",
        "\t  ####\n\t###  #\n\t#+$*$#\n        #   .#\n\t######",
        "1\n2\n  ####\n###  #\n#+$*$#\n#   .#\n######",
    ] {
        assert_eq!(
            rows(file),
            ["  ####", "###  #", "#+$*$#", "#   .#", "######"]
        );
    }
}

#[test]
fn a_board_may_have_empty_rows_and_decoration() {
    assert_eq!(
        rows("*####\n*@$.#\n#####\n-\n * *"),
        ["*####", "*@$.#", "#####", "     ", " * * "]
    );
}

#[test]
fn titles_are_found_where_collections_put_them() {
    for file in [
        "; Set\n; Copyright: Me\n;\n; A\n\nBOARD\n\n; B\n\nBOARD",
        "A\nBOARD\nB\nBOARD",
        "Title: Set\nSome prose.\n\nBOARD\nID: 7\nTitle: A\n\nBOARD\n\ntitle:B\nAuthor: Me",
        "Title: A\nBOARD\n\nTitle: B\nAuthor: Me\nBOARD",
        "BOARD\n; A\n\nBOARD\n; B",
        ":: a remark\nA\n\nBOARD\n\nSolution\nR\n\nB\n:: another\nBOARD\nSolution/Moves\n2(lr)R",
        "##########\n# A\nBOARD\n**********\n\n-----\nB\n-----\nBOARD",
        "A\nBOARD\nComment:\nAs in\nBOARD\nComment-End:\n\nB\nBOARD\nComment: short",
    ] {
        assert_eq!(titles(file), ["A", "B"], "{file}");
    }
    assert_eq!(titles("#1\nBOARD\n#2\nBOARD"), ["1", "2"]);
    assert_eq!(
        titles("BOARD\n---\nBOARD\nA remark\nof two lines.\n\nBOARD"),
        ["", "", ""]
    );
    assert_eq!(titles("; a\tb\x1b[0m\nBOARD"), ["a b[0m"]);
}

#[test]
fn the_last_line_before_a_board_is_its_title_if_it_stands_alone() {
    for title in ["Nivå två: hörnet", "Hörnet:", "Solutions galore", "Två"] {
        for file in [
            "A\nBOARD\nTITLE\nBOARD",
            "A\nBOARD\nTITLE\n\nBOARD",
            "Collection: Mine\n\nA\n\nBOARD\nAuthor: Me\nA remark.\n\nTITLE\n\nBOARD",
            "A\r\nBOARD\r\nSolution\r\nR\r\n\r\nTITLE\r\n:: a remark\r\nBOARD",
            "; A\nBOARD\n; Author: Me\n;\n; TITLE\nBOARD",
            "BOARD\n; A\n\nBOARD\n; TITLE",
        ] {
            let file = file.replace("TITLE", title);
            assert_eq!(titles(&file), ["A", title], "{file}");
        }
        assert_eq!(titles(&format!("Prose.\n\n{title}\nBOARD")), [title]);
    }
}

#[test]
fn a_note_is_no_title() {
    for file in [
        "BOARD\nAuthor: Me\n\nBOARD\nAuthor: You",
        "Collection: Mine\n\nBOARD\n\nDate of Last Change: today\nBOARD",
        "BOARD\nID: 1\nSvårighet: lätt\n\nBOARD\nID: 2\nSvårighet: svår",
    ] {
        assert_eq!(titles(file), ["", ""], "{file}");
    }
}

#[test]
fn a_bad_level_is_reported_and_the_others_keep_their_numbers() {
    let unbalanced = LevelFault::Unbalanced {
        boxes: 2,
        targets: 1,
    };
    for (board, line, fault) in [
        ("#####\n# $.#\n#####", 5, LevelFault::NoPlayer),
        ("#####\n#@$.#\n#@  #\n#####", 7, LevelFault::SecondPlayer),
        ("######\n#@$$.#\n######", 5, unbalanced),
        ("###\n#@#\n###", 5, LevelFault::NoBoxes),
        ("#####\n#@$.#\n#\n#####", 7, LevelFault::Open),
        ("#####\n#@$.#\n    #\n#####", 7, LevelFault::Open),
        (
            "#####\n#@$.#\n# x #\n#####",
            7,
            LevelFault::UnknownSymbol('x'),
        ),
        ("5#|#@$.#|2(5#", 5, LevelFault::BadRunLength),
        ("101#|#@$.#|5#", 5, LevelFault::TooLarge),
        ("5#|#@$.#|99(5#|)", 5, LevelFault::TooLarge),
        ("999999999(999999999(#|))#@$.#", 5, LevelFault::TooLarge),
    ] {
        let file = format!("BOARD\n\n{board}\n\nBOARD");
        assert_eq!(faults(&file), [(2, line, fault)], "{board}");
        let collection = collection(&file);
        assert_eq!(
            collection.next_playable(1).map(|(number, _)| number),
            Some(3)
        );
    }
}

#[test]
fn a_goal_level_is_cut_and_padded_to_its_size() {
    let file = "4\n3\n@x$ G\n\n G\n@@@@\n7\n";
    assert_eq!(rows(file), ["@#$ ", "    ", " G  "]);
    assert_eq!(
        collection(file).level(1).unwrap().unwrap().kind(),
        LevelKind::Goal
    );
}

#[test]
fn a_goal_file_may_hold_several_levels() {
    assert_eq!(
        titles("; A\n2\n1\n@G\n\n; B\n1\n2\nG\n@\n2\n1\nG@"),
        ["A", "B", ""]
    );
}

#[test]
fn a_bad_goal_level_names_its_line() {
    let missing = LevelFault::MissingRows {
        height: 3,
        found: 1,
    };
    for (file, line, fault) in [
        ("0\n1\n@G", 1, LevelFault::BadWidth),
        ("tio\n1\n@G", 1, LevelFault::BadWidth),
        ("99999999999999999999999\n1\n@G", 1, LevelFault::BadWidth),
        ("2\n-1\n@G", 2, LevelFault::BadHeight),
        ("2\n@G", 2, LevelFault::BadHeight),
        ("2\n3\n@G\n", 2, missing),
        ("2\n3\n@G\n; Next\n2\n1\n@G", 2, missing),
        ("2\n1\n G", 1, LevelFault::NoPlayer),
        ("2\n2\n@G\n@", 4, LevelFault::SecondPlayer),
        ("2\n1\n@ G", 1, LevelFault::NoGoal),
        ("3\n1\n@GG", 3, LevelFault::SecondGoal),
    ] {
        assert_eq!(faults(file), [(1, line, fault)], "{file}");
    }
}

fn slc(encoding: &str, title: &str) -> String {
    format!(
        "<?xml version='1.0' encoding='{encoding}'?>\r\n\
         <!DOCTYPE SokobanLevels SYSTEM 'SokobanLev.dtd'>\r\n\
         <SokobanLevels><Title>Tom & Jerry</Title><LevelCollection>\r\n\
         <Level Id='{title}'><L>#####</L><L>#@$.#</L><L>#####</L></Level>\r\n\
         <Level Id='2'><L>#####</L>\r\n<L>#@$?#</L><L>#####</L></Level>\r\n\
         </LevelCollection></SokobanLevels>"
    )
}

#[test]
fn xml_is_read_in_the_encoding_that_it_declares() {
    for (encoding, saved_as, title) in [
        ("ISO-8859-1", encoding_rs::WINDOWS_1252, "Låda"),
        ("windows-1251", encoding_rs::WINDOWS_1251, "Ящик"),
        ("UTF-8", encoding_rs::UTF_8, "Låda"),
        ("UTF-8", encoding_rs::WINDOWS_1252, "Låda"),
        ("UTF-16", encoding_rs::UTF_8, "Låda"),
    ] {
        let collection = read("test", &saved_as.encode(&slc(encoding, title)).0).unwrap();
        assert_eq!(collection.level(1).unwrap().unwrap().title(), title);
    }
}

#[test]
fn a_bad_level_in_xml_names_its_line() {
    let file = format!("\n{}", slc("UTF-8", "1"));
    assert_eq!(faults(&file), [(2, 7, LevelFault::UnknownSymbol('?'))]);
}

#[test]
fn xml_that_would_be_slow_to_read_is_refused() {
    let attributes: String = (0..200).map(|n| format!(" a{n}=''")).collect();
    let namespaces = "<L xmlns:a='b'/>".repeat(200);
    for file in [
        format!("<Level{attributes}/>"),
        format!("<Level>{namespaces}</Level>"),
    ] {
        assert!(refusal(&file).message(Lang::En).contains("not valid XML"));
    }
}

#[test]
fn a_file_that_cannot_be_used_is_refused_whole() {
    for (file, line, cause) in [
        ("", 0, "no levels"),
        ("Dear diary,\n# nothing today", 0, "no levels"),
        ("<!DOCTYPE a [\n<!ENTITY b 'c'>]><a/>", 2, "entities"),
        ("\n<Level>\n<L></Level>", 3, "not valid XML"),
        ("<Level>\n<L>###</L>\n", 2, "not valid XML"),
        (&"<Level>".repeat(50_000), 1, "not valid XML"),
        (&"#@#\n\n".repeat(MAX_LEVELS + 1), 0, "more levels"),
    ] {
        let refusal = refusal(file);
        assert!(refusal.message(Lang::En).contains(cause), "{refusal:?}");
        assert_eq!(refusal.line, line, "{refusal:?}");
    }
}

/// The line of the file's first diagnostic as it is shown, with `«»` around what is pointed at.
fn marked(file: &str) -> String {
    let diagnostic = match read("test", file.as_bytes()) {
        Ok(collection) => collection.diagnostics().remove(0),
        Err(refusal) => refusal,
    };
    let mut line = clean_file_line(file.lines().nth(diagnostic.line - 1).unwrap()).into_owned();
    if let Some(span) = diagnostic.span {
        line.insert(span.end, '»');
        line.insert(span.start, '«');
    }
    line
}

#[test]
fn the_character_at_fault_is_underlined() {
    for (file, line) in [
        ("#####\n#@$.#\n#\u{a0}ö #\n#####", "# «ö» #"),
        ("######\n#@$.@#\n######", "#@$.«@»#"),
        ("#####\n#@$.#\n#+ @#\n#####", "#«+» @#"),
        ("6#|#2@$.#|6#", "6#|#2«@»$.#|6#"),
        ("  #####\n  #@$.#\n  # ###", "  #« »###"),
        ("4\n1\nG@ G", "G@ «G»"),
        ("<Level>\n\t<L>#@$?#</L></Level>", " <L>#@$«?»#</L></Level>"),
        (
            "<Level><L>#@#</L><L>#@@#</L></Level>",
            "<Level><L>#@#</L><L>#«@»@#</L></Level>",
        ),
        ("<Level>\n<L>#</Level>", "<L>#«<»/Level>"),
        (
            "<!DOCTYPE a [<!ENTITY b 'c'>]>",
            "<!DOCTYPE a [«<!ENTITY» b 'c'>]>",
        ),
    ] {
        assert_eq!(marked(file), line);
    }
}

#[test]
fn no_character_is_underlined_where_its_place_is_unsure() {
    for file in [
        "5#|#@$.#|#-3#",
        "#####\n#@$.#\n#\u{200b}  #\n#####",
        "<Level Id='A & B'><L>#@$?#</L></Level>",
        "<Level><L>&#35;@$?#</L></Level>",
    ] {
        assert!(!marked(file).contains('«'), "{file}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_has_a_player_on_the_board(file in "([#@$.*G 1-4()|;å-]{0,6}\n|5\n2\n|#@\\$\\.#\n|#####\n){0,12}") {
        for (_, level) in read("test", file.as_bytes()).iter().flat_map(Collection::playable) {
            prop_assert_eq!(level.rows().concat().matches(['@', '+']).count(), 1);
        }
    }
}

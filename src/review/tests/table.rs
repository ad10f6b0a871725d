//! The CSV file, byte for byte.

use super::{FOUR_KEYS, review};
use crate::review::{CsvRow, csv};
use crate::text::Lang;

fn table(name: &str, text: &str) -> String {
    let row = CsvRow {
        cells: vec![name.into()],
        review: &review(text),
        likeness: None,
    };
    csv(&["fil"], &[row], Lang::Sv)
}

#[test]
fn a_row_has_a_cell_for_each_heading() {
    assert_eq!(
        table(
            "a;\"b\"\n.txt",
            &format!("{FOUR_KEYS}thing yxa Kök USE hugg kasta")
        ),
        "\u{feff}fil;resultat;orsak;varningar;rum;dörrar;saker;figurer;klarar uppgiften;saknas;\
         rum (minst 6);öppna dörrar (minst 1);stängda dörrar (minst 1);låsta dörrar (minst 1);\
         CONSTANT-saker (minst 1);MOVE-saker (minst 1);USE-saker (minst 4);nycklar (minst 1);\
         egna kommandon (minst 3);egna kommandon som ändrar världen (minst 1);kommandon;satser;likhet\r\n\
         \"a;\"\"b\"\" .txt\";går att vinna på 13 kommandon;;1;6;6;7;0;nej;egna kommandon: 2 (minst 3);\
         6;2;2;2;1;1;5;4;2;1;hugg, kasta;room, door, thing, start;\r\n"
    );
}

#[test]
fn no_cell_is_a_formula() {
    for name in [
        "=1+1",
        "+1",
        "-1",
        "@A1",
        "\t=1",
        "\r=1",
        "\u{200b}=1",
        "＝1",
    ] {
        let table = table(name, &format!("{FOUR_KEYS}thing yxa Kök USE =A1"));
        assert!(
            table.contains("\r\n'") && table.contains(";'=a1;"),
            "{table}"
        );
    }
}

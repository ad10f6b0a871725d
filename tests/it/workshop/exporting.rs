//! `huset export`.

use std::fs;

use super::{CAVE, Tab};
use crate::storage::{School, WORLD, fixture};

/// The exit status, stdout with `/` in its paths, and stderr.
fn export(school: &School, args: &[&str]) -> (Option<i32>, String, String) {
    let output = school.run(&[&["export"], args].concat());
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code(), out.replace('\\', "/"), err)
}

#[test]
fn each_world_becomes_a_file_while_it_is_served_and_none_is_overwritten() {
    let school = School::new(WORLD);
    let server = school.serve();
    let [åsa, aux] = ["Åsa", "Aux"].map(|name| Tab::author(&server, name));
    let cave = åsa.create("grottan", CAVE);
    åsa.does("hand_in", cave);
    åsa.save(cave, "senare");
    aux.create("com1", "ett");
    let read = |file| fs::read_to_string(school.path(file)).unwrap();

    for _ in 0..2 {
        let (status, files, notes) = export(&school, &["ut"]);
        assert_eq!(
            (status, &*files),
            (Some(0), "ut/Åsa/grottan.txt\nut/(Aux)/(com1).txt\n")
        );
        assert!(
            notes.contains("Ändrat efter inlämningen: Åsa/grottan."),
            "{notes}"
        );
    }
    assert_eq!(read("ut/Åsa/grottan.txt"), "senare");

    let (status, files, notes) = export(&school, &["--handed-in", "ut"]);
    assert_eq!((status, &*files), (Some(1), ""));
    assert!(notes.contains("skrivs inte över"), "{notes}");
    assert_eq!(read("ut/Åsa/grottan.txt"), "senare");

    assert_eq!(
        export(&school, &["--handed-in", "in"]).1,
        "in/Åsa/grottan.txt\n"
    );
    assert_eq!(read("in/Åsa/grottan.txt"), CAVE);
    let (status, _, notes) = export(&school, &["min.txt"]);
    assert!(
        status == Some(1) && notes.contains("går inte att skapa"),
        "{notes}"
    );
}

#[test]
fn data_with_no_workshop_is_left_as_it_is() {
    let school = School::new(WORLD);
    assert_eq!(export(&school, &["ut"]).0, Some(1));
    school.write("data/huset.db", fixture("format-1.db"));
    let (status, _, notes) = export(&school, &["ut"]);
    assert!(
        status == Some(0) && notes.contains("har inga världar"),
        "{notes}"
    );
    assert!(fs::read(school.path("data/huset.db")).unwrap() == fixture("format-1.db"));
    assert!(!school.path("ut").exists());
}

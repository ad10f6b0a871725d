//! Names in, forms out, and back again.

use proptest::prelude::*;

use super::*;
use crate::text::fold;

fn noun(name: &str) -> Noun {
    Noun::new(name, Lang::Sv, Forms::default())
}

fn closeness(noun: &Noun, typed: &str) -> Option<Closeness> {
    let typed = fold(typed).replace('-', " ");
    let words: Vec<_> = typed.split(' ').collect();
    noun.fit(&words).map(|fit| fit.closeness)
}

/// Each row of `forms.txt`: a name, then its indefinite, definite and plural forms.
fn rows() -> impl Iterator<Item = Vec<&'static str>> {
    let lines = include_str!("forms.txt").lines();
    let rows = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    rows.map(|row| row.split(", ").collect())
}

#[test]
fn names_are_inflected() {
    let wrong = rows().filter_map(|row| {
        let noun = noun(row[0]);
        let forms = [
            noun.indefinite(Lang::Sv),
            noun.definite(Lang::Sv),
            noun.plural().into(),
        ];
        let right = row[1..].iter().zip(&forms).all(|(a, b)| a == b);
        (!right).then(|| format!("{row:?} became {forms:?}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong.join("\n")
    );
}

#[test]
fn every_form_is_understood() {
    let missed = rows().flat_map(|row| {
        let noun = noun(row[0]);
        let forms = row.into_iter().skip(2);
        forms.filter(move |form| closeness(&noun, form) < Some(Closeness::Inflected))
    });
    assert_eq!(missed.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn words_come_more_or_less_close() {
    use Closeness::*;
    for (name, typed, expected) in [
        ("röd_nyckel", "röd nyckel", Some(Exact)),
        ("röd_nyckel", "roda nyckeln", Some(Inflected)),
        ("röd_nyckel", "nyckelns", Some(Kind)),
        ("röd_nyckel", "röda", Some(Trait)),
        ("röd_nyckel", "blå nyckeln", None),
        ("källarnyckel", "källar nyckeln", Some(Inflected)),
        ("källarnyckel", "nyckeln till källaren", Some(Kind)),
        ("guldnyckel", "guld", Some(Hint)),
        ("nyckel2", "nyckeln", Some(Kind)),
        ("nyckel_A", "nyckel b", None),
        ("Köket", "kök", Some(Inflected)),
        ("grunk", "grunket", Some(Inflected)),
        ("gris", "ris", None),
        ("ficklampa", "klampa", None),
        ("nyckel", "nykel", None),
        ("lada", "låda", None),
    ] {
        assert_eq!(
            closeness(&noun(name), typed),
            expected,
            "{typed} for {name}"
        );
    }
}

#[test]
fn an_author_overrules_the_guess() {
    let stated = |forms| Noun::new("grunk", Lang::Sv, forms);
    let neuter = stated(Forms {
        gender: Some(Gender::Ett),
        ..Forms::default()
    });
    assert_eq!(neuter.definite(Lang::Sv), "grunket");
    let odd = stated(Forms {
        definite: Some("grunkot".into()),
        plural: Some("grynk".into()),
        aliases: vec!["manick".into()],
        ..Forms::default()
    });
    assert_eq!(odd.indefinite(Lang::Sv), "ett grunk");
    assert_eq!(
        (odd.definite(Lang::Sv).as_str(), odd.plural()),
        ("grunkot", "grynk")
    );
    assert_eq!(closeness(&odd, "grynk"), Some(Closeness::Inflected));
    assert_eq!(closeness(&odd, "manicken"), Some(Closeness::Alias));
}

#[test]
fn english_names_take_english_articles() {
    for (name, expected) in [
        ("old_key", "an old key, the old key, old keys"),
        ("boots", "some boots, the boots, boots"),
        (
            "box_of_matches",
            "a box of matches, the box of matches, boxes of matches",
        ),
        ("penknife", "a penknife, the penknife, penknives"),
    ] {
        let noun = Noun::new(name, Lang::En, Forms::default());
        let forms = [
            noun.indefinite(Lang::En),
            noun.definite(Lang::En),
            noun.plural().into(),
        ];
        assert_eq!(forms.join(", "), expected);
    }
    assert_eq!(noun("nyckel").definite(Lang::En), "the nyckel");
    assert_eq!(noun("Köket").definite(Lang::En), "Köket");
}

#[test]
fn a_room_reads_naturally_after_its_preposition() {
    use Lang::{En, Sv};
    for (name, world, reader, expected) in [
        ("Kök", Sv, Sv, "i Köket"),
        ("Tornet", Sv, Sv, "i Tornet"),
        ("Laboratorium", Sv, Sv, "i Laboratoriet"),
        ("Lönnrum", Sv, Sv, "i Lönnrummet"),
        ("Riddarborg", Sv, Sv, "i Riddarborgen"),
        ("Stora_salen", Sv, Sv, "i Stora salen"),
        ("mörk_grotta", Sv, Sv, "i den mörka grottan"),
        ("Annas_rum", Sv, Sv, "i Annas rum"),
        ("Rum_101", Sv, Sv, "i Rum 101"),
        ("Hall_väst", Sv, Sv, "i Hall väst"),
        ("Narnia", Sv, Sv, "i Narnia"),
        ("Göteborg", Sv, Sv, "i Göteborg"),
        ("Paris", Sv, Sv, "i Paris"),
        ("Vind", Sv, Sv, "på Vinden"),
        ("Skolgården", Sv, Sv, "på Skolgården"),
        ("Trädgård", Sv, Sv, "i Trädgården"),
        ("Våning_2", Sv, Sv, "på Våning 2"),
        ("Rum_på_taket", Sv, Sv, "i Rummet på taket"),
        ("Kitchen", En, En, "in the Kitchen"),
        ("Porch", En, En, "on the Porch"),
        ("Room_101", En, En, "in Room 101"),
        ("Porch", En, Sv, "i Porch"),
        ("Tornet", Sv, En, "in Tornet"),
    ] {
        let room = Noun::new(name, world, Forms::default());
        assert_eq!(room.location(reader), expected);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_name_has_forms(name in "[aeåörstnlmİßK_2'💎-]{1,12}") {
        for (world, reader) in [(Lang::Sv, Lang::Sv), (Lang::Sv, Lang::En), (Lang::En, Lang::En)] {
            let noun = Noun::new(&name, world, Forms::default());
            prop_assert!(!noun.definite(reader).is_empty() && !noun.indefinite(reader).is_empty());
            prop_assert!(noun.location(reader).ends_with(&noun.definite(reader)));
            prop_assert_eq!(noun.fit(&["xyzzy"]), None);
        }
    }
}

//! Keeps `docs/programmers/codes.md` true. A code is a variant's name, so this also catches a
//! renamed one.

use std::collections::BTreeSet;

use strum::VariantNames;

use crate::engine::{Event, Refusal, Reply};
use crate::render::fault::ConnectionFault;

fn listed_in(section: &str) -> BTreeSet<&str> {
    let rows = section.lines().filter_map(|line| line.strip_prefix("| `"));
    rows.filter_map(|row| row.split('`').next()).collect()
}

#[test]
fn the_manual_lists_every_code_and_no_other() {
    let (results, refusals) = include_str!("../../../docs/programmers/codes.md")
        .split_once("## Refusals")
        .unwrap();
    let (results, refusals) = (listed_in(results), listed_in(refusals));
    let real_results = [&Event::CODES.concat(), &[Reply::EMPTY_CODE][..]].concat();
    let real_refusals = [&Refusal::CODES.concat(), ConnectionFault::VARIANTS].concat();
    for (listed, real) in [(&results, real_results), (&refusals, real_refusals)] {
        let real = BTreeSet::from_iter(real);
        let wrong: Vec<_> = listed.symmetric_difference(&real).collect();
        assert!(
            wrong.is_empty(),
            "in only one of the code and docs/programmers/codes.md: {wrong:?}"
        );
    }
    assert!(results.is_disjoint(&refusals));
}

//! Many reviews as a table, for a spreadsheet.

use strum::VariantArray;

use super::assignment::Counted;
use super::{Likeness, Requirement, Review};
use crate::text::{self, Lang, Severity, tr};

pub(crate) struct CsvRow<'a> {
    /// One for each of the caller's headings.
    pub(crate) cells: Vec<String>,
    pub(crate) review: &'a Review,
    pub(crate) likeness: Option<&'a Likeness>,
}

/// A whole CSV file, as a Swedish Excel wants it. The caller's own columns come first.
pub(crate) fn csv(headings: &[&str], rows: &[CsvRow], lang: Lang) -> String {
    let blank = Review::default();
    let header = headings.iter().map(|&it| it.to_owned());
    let header = header.chain(columns(&blank, None, lang).into_iter().map(|it| it.0));
    let rows = rows.iter().map(|row| {
        let cells = columns(row.review, row.likeness, lang)
            .into_iter()
            .map(|it| it.1);
        row.cells.iter().cloned().chain(cells).collect()
    });
    text::csv::header(header.collect()) + &text::csv::rows(rows)
}

/// Each column's heading, and its cell for this review.
fn columns(review: &Review, likeness: Option<&Likeness>, lang: Lang) -> Vec<(String, String)> {
    let column = |swedish: &str, english, cell: String| (lang.pick(swedish, english).into(), cell);
    // A file with errors has not been counted, which is not the same as having no rooms.
    let count = |number: usize| match review.has_errors() {
        true => String::new(),
        false => number.to_string(),
    };
    let requirement = |counted| review.requirements.iter().find(|it| it.counted == counted);
    let meets = match review.meets_assignment() {
        _ if review.is_unread => "",
        true => lang.pick("ja", "yes"),
        false => lang.pick("nej", "no"),
    };
    let unmet: Vec<_> = review.unmet().map(|it| it.tally(lang)).collect();
    let obstacle = review.obstacle().map(|it| it.cited(lang));
    let warnings = review.problems_of(Severity::Warning).count();

    let mut columns = vec![
        column("resultat", "verdict", review.verdict(lang)),
        column("orsak", "cause", obstacle.unwrap_or_default()),
        column("varningar", "warnings", count(warnings)),
        column("rum", "rooms", count(review.rooms)),
        column("dörrar", "doors", count(review.doors)),
        column("saker", "things", count(review.things)),
        column("figurer", "characters", count(review.characters)),
        column("klarar uppgiften", "meets the assignment", meets.into()),
        column("saknas", "lacks", unmet.join(", ")),
    ];
    columns.extend(Counted::VARIANTS.iter().map(|&it| {
        let (label, needed) = (it.label(lang), it.needed());
        (
            tr!(
                lang,
                "{label} (minst {needed})",
                "{label} (at least {needed})"
            ),
            count(requirement(it).map_or(0, |it| it.found)),
        )
    }));
    let commands = requirement(Counted::OwnCommands).map(Requirement::command_list);
    let likeness = likeness.map(|it| it.describe(lang));
    columns.extend([
        column("kommandon", "commands", commands.unwrap_or_default()),
        column("satser", "statements", review.statements.join(", ")),
        column("likhet", "likeness", likeness.unwrap_or_default()),
    ]);
    columns
}

//! Reviews for a spreadsheet.

use super::checked::Checked;
use super::find::PassedOver;
use crate::review::{self, CsvRow, Review};
use crate::text::Lang;

/// Files that were passed over get the last rows, so that whoever handed in a Word file is not
/// taken to have handed in nothing.
pub(super) fn csv(all: &[Checked], passed_over: &[PassedOver], lang: Lang) -> String {
    let others = passed_over.iter().filter(|it| !it.is_hidden);
    let others: Vec<_> = others
        .map(|it| (&it.file, Review::unread(it.why)))
        .collect();
    let worlds = all
        .iter()
        .map(|it| (&it.file, &it.review, it.likeness.as_ref()));
    let rows = worlds
        .chain(others.iter().map(|(file, review)| (*file, review, None)))
        .map(|(file, review, likeness)| CsvRow {
            cells: vec![file.clone()],
            review,
            likeness,
        });
    review::csv(&[lang.pick("fil", "file")], &Vec::from_iter(rows), lang)
}

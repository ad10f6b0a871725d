//! The teacher's table of all that has been written in the workshop.

use std::sync::Arc;

use super::{CsvRow, Entry, Likeness, Review, csv, likenesses};
use crate::base::Moment;
use crate::engine::workshop::{Draft, Snapshot};
use crate::text::Lang;

pub(crate) struct ClassRow {
    pub(crate) draft: Arc<Draft>,
    /// Of the text that [`Draft::to_judge`] gives.
    pub(crate) review: Arc<Review>,
    pub(crate) likeness: Option<Likeness>,
}

/// By author and then by name.
pub(crate) fn class_rows(mut reviewed: Vec<(Arc<Draft>, Arc<Review>)>) -> Vec<ClassRow> {
    reviewed.sort_by_cached_key(|(draft, _)| (draft.author.key(), draft.name.key()));
    let titles = Vec::from_iter(reviewed.iter().map(|(draft, _)| draft.title()));
    let entries = reviewed
        .iter()
        .zip(&titles)
        .map(|((draft, review), label)| Entry {
            label,
            author: Some(draft.author.as_str()),
            review,
        });
    let likenesses = likenesses(&Vec::from_iter(entries));
    let rows = reviewed.into_iter().zip(likenesses);
    rows.map(|((draft, review), likeness)| ClassRow {
        draft,
        review,
        likeness,
    })
    .collect()
}

/// `local_time` writes a moment as the teacher's own clock showed it.
pub(crate) fn class_csv(rows: &[ClassRow], local_time: fn(Moment) -> String, lang: Lang) -> String {
    let headings = lang.pick(
        ["elev", "värld", "inlämnad", "publicerad", "senast ändrad"],
        ["pupil", "world", "handed in", "published", "last changed"],
    );
    let time = |copy: Option<&Snapshot>| copy.map(|it| local_time(it.at)).unwrap_or_default();
    let rows = rows.iter().map(
        |ClassRow {
             draft,
             review,
             likeness,
         }| CsvRow {
            cells: vec![
                draft.author.to_string(),
                draft.name.to_string(),
                time(draft.handed_in.as_ref()),
                time(draft.published.as_ref()),
                time(Some(&draft.latest)),
            ],
            review,
            likeness: likeness.as_ref(),
        },
    );
    csv(&headings, &Vec::from_iter(rows), lang)
}

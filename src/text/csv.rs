//! Rows as a CSV file, the way a Swedish Excel wants it.

use super::clean;

/// Without it, Excel takes UTF-8 for Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// What a spreadsheet takes for the start of a formula. The last four are the wide forms.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The start of a file, which any number of [`rows`] may follow.
pub(crate) fn header(headings: Vec<String>) -> String {
    format!("{BYTE_ORDER_MARK}{}", rows([headings]))
}

pub(crate) fn rows(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = ::csv::WriterBuilder::new()
        // The comma is the decimal sign in Swedish.
        .delimiter(b';')
        .terminator(::csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.iter().map(|cell| as_text(cell)));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// The cell on one line, with an apostrophe before whatever would be run as a formula.
fn as_text(cell: &str) -> String {
    let cell = clean(cell);
    match cell.trim_start().starts_with(FORMULA_SIGNS) {
        true => format!("'{cell}"),
        false => cell.into_owned(),
    }
}

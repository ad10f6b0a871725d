//! Text as people write it: encodings, names, spelling and word forms.

mod clean;
pub(crate) mod csv;
mod decode;
mod diagnostic;
mod doubt;
mod lang;
mod name;
mod noun;
mod punctuation;
mod report;
mod slip;
mod spelling;

pub(crate) use clean::{clean, clean_file_line, secret, shown};
pub(crate) use decode::{MAX_FILE_BYTES, NotText, decode, decode_with_doubt};
pub(crate) use diagnostic::{Diagnostic, Severity, Wording, first_few};
pub(crate) use doubt::Doubt;
pub(crate) use lang::{Lang, tr};
pub(crate) use name::{Name, NameError};
pub(crate) use noun::{
    Closeness, Fit, Forms, Gender, Noun, is_common_noun, is_listed, is_personal_name, same_word,
    starts_alike,
};
pub(crate) use punctuation::{DASHES, QUOTES, is_quote};
pub(crate) use report::report;
pub(crate) use slip::{Letters, is_likely_slip, slip_distance, suggest};
pub(crate) use spelling::{capitalised, fits, fold, is_word_letter, undotted};

//! What can be told about the format and about a file without reading it as a world.

use std::collections::HashSet;

use strum::VariantArray;

use super::clauses::{ANSWER, ClauseWord};
use super::fields::words;
use super::keyword::Keyword;
use super::vocabulary::{known_uses, values};
use crate::text::{Lang, clean_file_line, fold};

/// The fixed words of the format, for an editor to colour and complete.
#[derive(Debug)]
pub(crate) struct FormatWords {
    /// Each keyword, and its statement with the fields named.
    pub(crate) statements: Vec<(&'static str, String)>,
    pub(crate) clauses: Vec<&'static str>,
    /// The words that a field can be: `open`, `MOVE`, `lås_upp` and so on.
    pub(crate) values: Vec<&'static str>,
    /// Those of them that can follow `USE`.
    pub(crate) uses: Vec<&'static str>,
}

pub(crate) fn format_words(lang: Lang) -> FormatWords {
    let keywords = Keyword::VARIANTS.iter();
    let mut seen = HashSet::new();
    let values = values(lang).chain([ANSWER]);
    FormatWords {
        statements: keywords.map(|it| (it.name(), it.usage(lang))).collect(),
        clauses: ClauseWord::names().collect(),
        values: values.filter(|&it| seen.insert(it)).collect(),
        uses: known_uses(lang).collect(),
    }
}

/// The keywords that begin lines of the text, each once, in the order of [`format_words`].
pub(crate) fn keywords_in(text: &str) -> Vec<&'static str> {
    let keyword = |line| Keyword::named(words(&clean_file_line(line)).next()?);
    let used: HashSet<_> = text.lines().filter_map(keyword).collect();
    let keywords = Keyword::VARIANTS.iter().filter(|it| used.contains(it));
    keywords.map(|it| it.name()).collect()
}

/// Each statement with the number of its line, in lower case and without comment or spacing.
pub(crate) fn plain_lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    (1..).zip(text.lines()).filter_map(|(number, line)| {
        let line = clean_file_line(line);
        Keyword::named(words(&line).next()?)?;
        Some((number, fold(&Vec::from_iter(words(&line)).join(" "))))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_has_each_word_once_and_the_actions_in_one_language() {
        let FormatWords {
            statements,
            clauses,
            values,
            ..
        } = format_words(Lang::Sv);
        assert_eq!(statements[0], ("room", "room NAMN".into()));
        assert!(clauses.contains(&"meanwhile"));
        assert_eq!(
            values.join(" "),
            "open closed locked CONSTANT MOVE USE en ett flera plural sv off on \
             lås_upp hugg läs ät drick tänd answer"
        );
        assert!(format_words(Lang::En).uses.contains(&"unlock"));
    }
}

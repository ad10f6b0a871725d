//! Slips that leave a line readable, but with some of its words shown to the players as text.

use super::clauses::ClauseWord;
use super::draft::Draft;
use super::fault::Fault;
use super::fields::words;
use super::keyword::Keyword;
use crate::text::is_quote;

impl Draft<'_> {
    /// For a text that is a whole in itself, and so has its quotes in pairs.
    pub(super) fn check_quotes(&self, text: &str) {
        // One that was rightly quoted has lost its outer quotes by now.
        let mut parts = text.strip_prefix(is_quote).unwrap_or("").split(is_quote);
        let between = parts.nth(1);
        let next_word = between.and_then(|it| words(it).next());
        if let Some(word) = next_word.filter(|it| ClauseWord::named(it).is_some()) {
            self.tell(word, &Fault::ClauseAfterText(word));
        } else if text.matches(is_quote).count() % 2 == 1 {
            self.tell(text, &Fault::LoneQuote);
        } else if between == Some(" ") && parts.count() == 2 {
            self.tell(text, &Fault::ExtraText);
        }
    }

    /// "describe Bro after mätt Trollet sover." English has such sentences too, so it is a slip
    /// only if the word turns out to be a flag.
    pub(super) fn check_for_late_after(&mut self, keyword: Keyword, text: &str) {
        let all = Vec::from_iter(text.split(' '));
        for pair in [all.first_chunk(), all.last_chunk()].into_iter().flatten() {
            if let [after, flag] = *pair
                && Keyword::named(after) == Some(Keyword::After)
            {
                return self.suspect_flag(keyword, flag);
            }
        }
    }
}

//! The two languages.

use std::fmt::Display;

/// The language of messages, or of a world's own words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Lang {
    #[default]
    Sv,
    En,
}

impl Lang {
    /// Reads `sv` or `en`, or a language's name in either language.
    pub(crate) fn parse(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "sv" | "svenska" | "swedish" => Some(Self::Sv),
            "en" | "engelska" | "english" => Some(Self::En),
            _ => None,
        }
    }

    pub(crate) fn code(self) -> &'static str {
        self.pick("sv", "en")
    }

    pub(crate) fn pick<T>(self, swedish: T, english: T) -> T {
        match self {
            Self::Sv => swedish,
            Self::En => english,
        }
    }

    /// A number, with the singular or the plural: "1 dörr", "3 dörrar".
    pub(crate) fn count<N>(self, number: N, swedish: [&str; 2], english: [&str; 2]) -> String
    where
        N: Display + PartialEq + From<u8>,
    {
        let [one, many] = self.pick(swedish, english);
        format!("{number} {}", if number == N::from(1) { one } else { many })
    }

    /// Joins words as a sentence does: "a, b och c".
    pub(crate) fn and<T: AsRef<str>>(self, items: impl IntoIterator<Item = T>) -> String {
        join(items, self.pick(" och ", " and "))
    }

    /// Joins words as a choice: "a, b eller c".
    pub(crate) fn or<T: AsRef<str>>(self, items: impl IntoIterator<Item = T>) -> String {
        join(items, self.pick(" eller ", " or "))
    }
}

fn join<T: AsRef<str>>(items: impl IntoIterator<Item = T>, before_last: &str) -> String {
    let mut joined = String::new();
    let mut items = items.into_iter().peekable();
    while let Some(item) = items.next() {
        if !joined.is_empty() {
            joined.push_str(if items.peek().is_some() {
                ", "
            } else {
                before_last
            });
        }
        joined.push_str(item.as_ref());
    }
    joined
}

/// Formats a sentence in one of the languages. Both must be given, so none can be forgotten.
macro_rules! tr {
    ($lang:expr, $swedish:literal, $english:literal $(, $argument:expr)* $(,)?) => {
        match $lang {
            $crate::text::Lang::Sv => format!($swedish $(, $argument)*),
            $crate::text::Lang::En => format!($english $(, $argument)*),
        }
    };
}
pub(crate) use tr;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_sentences() {
        assert_eq!(Lang::Sv.and(["a"]), "a");
        assert_eq!(Lang::Sv.and(["a", "b", "c"]), "a, b och c");
        assert_eq!(Lang::En.or(["a", "b"]), "a or b");
    }
}

//! A line that is being typed, with its cursor.

use unicode_width::UnicodeWidthChar;

/// The cursor stands between the two parts, so it can never be inside a character.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct TypedLine {
    pub(super) before: String,
    pub(super) after: String,
}

/// How far the cursor moves, or how much is erased.
#[derive(Clone, Copy, Debug)]
pub(super) enum Span {
    /// With any accents on it.
    Letter,
    Word,
    All,
}

impl TypedLine {
    /// With the cursor at the end.
    pub(super) fn new(text: String) -> Self {
        Self {
            before: text,
            after: String::new(),
        }
    }

    pub(super) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub(super) fn len(&self) -> usize {
        self.before.len() + self.after.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// A star for each character.
    pub(super) fn masked(&self) -> Self {
        let stars = |text: &str| "*".repeat(text.chars().count());
        Self {
            before: stars(&self.before),
            after: stars(&self.after),
        }
    }

    pub(super) fn move_left(&mut self, span: Span) {
        let passed = self.cut_left(span);
        self.after.insert_str(0, &passed);
    }

    pub(super) fn move_right(&mut self, span: Span) {
        let passed = self.cut_right(span);
        self.before.push_str(&passed);
    }

    pub(super) fn cut_left(&mut self, span: Span) -> String {
        let kept = match span {
            Span::Letter => {
                let mut letters = self.before.trim_end_matches(is_accent).chars();
                letters.next_back();
                letters.as_str()
            }
            Span::Word => self.before.trim_end().trim_end_matches(|c| c != ' '),
            Span::All => "",
        };
        self.before.split_off(kept.len())
    }

    pub(super) fn cut_right(&mut self, span: Span) -> String {
        let kept = match span {
            Span::Letter => {
                let mut letters = self.after.chars();
                letters.next();
                letters.as_str().trim_start_matches(is_accent)
            }
            Span::Word => self.after.trim_start().trim_start_matches(|c| c != ' '),
            Span::All => "",
        };
        let length = self.after.len() - kept.len();
        self.after.drain(..length).collect()
    }
}

fn is_accent(c: char) -> bool {
    c.width() == Some(0)
}

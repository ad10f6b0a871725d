//! Where sentences are written, coloured and wrapped for one kind of reader.

use std::fmt::{self, Display, Write};

use textwrap::core::display_width;

use crate::text::Lang;

const RESET: &str = "\x1b[0m";
const CONCEALED: &str = "\x1b[8m";
/// How far in an item of a list goes on, when one line is not enough.
const RUN_ON: &str = "    ";

/// Everything about a reader that changes the text. Readers with equal viewers share a rendering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Viewer {
    pub(crate) lang: Lang,
    pub(crate) colour: bool,
    /// Prose is wrapped to this many columns, if any.
    pub(crate) width: Option<u16>,
    /// Whether line drawing and card suits can be shown. Otherwise pictures are ASCII.
    pub(crate) graphics: bool,
    /// A screen reader is listening, so boards and maps become sentences.
    pub(crate) spoken: bool,
    /// The reader is the web page, which draws boards itself and has buttons for many commands.
    pub(crate) is_page: bool,
}

impl Viewer {
    pub(crate) fn plain(lang: Lang) -> Self {
        Self {
            lang,
            colour: false,
            width: None,
            graphics: false,
            spoken: false,
            is_page: false,
        }
    }

    /// Whether a row of that many columns can be shown unbroken.
    pub(crate) fn has_room_for(self, columns: usize) -> bool {
        self.width.is_none_or(|width| columns <= width.into())
    }

    pub(crate) fn paint<T: Display>(self, style: Style, text: T) -> Painted<T> {
        Painted {
            style: self.colour.then_some(style),
            text,
        }
    }
}

/// The sixteen-colour palette, which every terminal has. Colour never carries meaning alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Bold,
    Dim,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
}

impl Style {
    pub(crate) const HEADING: Self = Self::Bold;
    pub(crate) const PLAYER: Self = Self::Magenta;
    pub(crate) const CHARACTER: Self = Self::Yellow;
    pub(crate) const THING: Self = Self::Cyan;
    /// Something that the reader can type.
    pub(crate) const COMMAND: Self = Self::Bold;

    fn escape(self) -> &'static str {
        match self {
            Self::Bold => "\x1b[1m",
            Self::Dim => "\x1b[2m",
            Self::Red => "\x1b[31m",
            Self::Green => "\x1b[32m",
            Self::Yellow => "\x1b[33m",
            Self::Blue => "\x1b[94m",
            Self::Magenta => "\x1b[35m",
            Self::Cyan => "\x1b[36m",
        }
    }
}

/// Text in a style, for a viewer who can see it.
pub(crate) struct Painted<T> {
    style: Option<Style>,
    text: T,
}

impl<T: Display> Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(style) = self.style else {
            return self.text.fmt(f);
        };
        f.write_str(style.escape())?;
        self.text.fmt(f)?;
        f.write_str(RESET)
    }
}

/// The columns that the longest of some texts takes. Colour takes none, and some letters two.
pub(super) fn widest<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> usize {
    let widths = texts.into_iter().map(|text| display_width(text.as_ref()));
    widths.max().unwrap_or(0)
}

/// The text, filled out with spaces to `columns`.
pub(super) fn cell(text: impl Display, columns: usize) -> String {
    let text = text.to_string();
    let fill = columns.saturating_sub(display_width(&text));
    text + &" ".repeat(fill)
}

/// The lines written for one viewer.
pub(crate) struct Page {
    pub(crate) viewer: Viewer,
    text: String,
    /// Where the last empty line between paragraphs ends. It is dropped if nothing follows.
    ends_paragraph: Option<usize>,
}

impl Page {
    /// Room for a typical reply, so that it is allocated once.
    const CAPACITY: usize = 512;

    pub(crate) fn new(viewer: Viewer) -> Self {
        Self {
            viewer,
            text: String::with_capacity(Self::CAPACITY),
            ends_paragraph: None,
        }
    }

    pub(crate) fn lang(&self) -> Lang {
        self.viewer.lang
    }

    /// Adds prose, wrapped to the viewer's width.
    pub(crate) fn line(&mut self, prose: impl Display) {
        self.wrap("", "", prose);
    }

    /// Adds a label and some names in one style, with commas between them.
    pub(crate) fn names<'a>(
        &mut self,
        label: &str,
        style: Style,
        names: impl IntoIterator<Item = &'a str>,
        ending: impl Display,
    ) {
        // Joined by hand: with twenty names, `format!` is a third of the work of showing a room.
        let mut line = String::with_capacity(Self::CAPACITY);
        line.push_str(label);
        for (index, name) in names.into_iter().enumerate() {
            if index > 0 {
                line.push_str(", ");
            }
            match self.viewer.colour {
                true => line.extend([style.escape(), name, RESET]),
                false => line.push_str(name),
            }
        }
        self.line(format_args!("{line}{ending}"));
    }

    /// Adds an item of a list.
    pub(crate) fn item(&mut self, item: impl Display) {
        self.wrap("  ", RUN_ON, item);
    }

    /// Adds more about the item above.
    pub(crate) fn detail(&mut self, detail: impl Display) {
        self.wrap(RUN_ON, RUN_ON, detail);
    }

    /// Adds text beside its label, where it wraps in a column of its own. If the label takes more
    /// than half the width, the text goes below it.
    pub(crate) fn labelled(&mut self, label: impl Display, text: impl Display) {
        let label = label.to_string();
        let columns = display_width(&label);
        if self.viewer.has_room_for(2 * columns) {
            self.wrap(&label, &" ".repeat(columns), text);
        } else {
            self.line(label.trim_end());
            self.detail(text);
        }
    }

    /// Adds small pictures, such as cards, as many to a line as there is room for.
    pub(crate) fn pieces(&mut self, indent: &str, gap: &str, pieces: Vec<String>) {
        let mut lines: Vec<String> = Vec::new();
        for piece in pieces {
            let more = gap.len() + display_width(&piece);
            match lines.last_mut() {
                Some(line) if self.viewer.has_room_for(display_width(line) + more) => {
                    line.extend([gap, &piece]);
                }
                _ => lines.push(format!("{indent}{piece}")),
            }
        }
        lines.iter().for_each(|line| self.line(line));
    }

    /// Adds rows that belong together, if the viewer has room for them all, and tells if so.
    #[must_use = "a narrow window must be shown something else"]
    pub(crate) fn try_rows(&mut self, rows: &[String]) -> bool {
        let has_room = self.viewer.has_room_for(widest(rows));
        if has_room {
            rows.iter().for_each(|row| self.row(row));
        }
        has_room
    }

    /// `first` starts the first line, and `rest` each of the others.
    fn wrap(&mut self, first: &str, rest: &str, prose: impl Display) {
        let Some(width) = self.viewer.width else {
            self.text.push_str(first);
            return self.row(prose);
        };
        let options = textwrap::Options::new(width.into())
            .initial_indent(first)
            .subsequent_indent(rest)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        for line in textwrap::wrap(&prose.to_string(), options) {
            self.row(line);
        }
    }

    /// Adds a row of a picture that is known to fit, which wrapping would ruin.
    pub(crate) fn row(&mut self, row: impl Display) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(self.text, "{row}");
    }

    /// Adds lines that say what a picture shows. Where it does show, they are marked as concealed.
    pub(crate) fn caption(&mut self, write: impl FnOnce(&mut Self)) {
        let start = self.text.len();
        write(self);
        if self.viewer.is_page {
            for line in self.text.split_off(start).lines() {
                self.row(format_args!("{CONCEALED}{line}"));
            }
        }
    }

    /// Adds a line that must not be missed among others, also where there is no colour.
    pub(crate) fn news(&mut self, style: Style, text: impl Display) {
        let mark = if self.viewer.spoken { "" } else { "*** " };
        self.line(self.viewer.paint(style, format_args!("{mark}{text}")));
    }

    /// Adds an empty line, unless there is one or nothing has been written.
    pub(crate) fn paragraph(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.blank();
            self.ends_paragraph = Some(self.text.len());
        }
    }

    pub(crate) fn blank(&mut self) {
        self.text.push('\n');
    }

    /// The lines, with `\n` between them and none after the last.
    pub(crate) fn finish(mut self) -> String {
        if self.ends_paragraph == Some(self.text.len()) {
            self.text.pop();
        }
        self.text.pop();
        self.text
    }
}

/// Adds a sentence to a page. Both languages must be given, so none can be forgotten.
macro_rules! say {
    ($page:expr, $swedish:literal, $english:literal $(, $argument:expr)* $(,)?) => {
        match $page.lang() {
            $crate::text::Lang::Sv => $page.line(format_args!($swedish $(, $argument)*)),
            $crate::text::Lang::En => $page.line(format_args!($english $(, $argument)*)),
        }
    };
}
pub(crate) use say;

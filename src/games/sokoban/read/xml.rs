//! Box levels in XML (`.slc`): a `Level` element a level, and an `L` element a row.

use encoding_rs::{Encoding, UTF_8};
use nom::branch::alt;
use nom::bytes::complete::{tag, take_until, take_while1};
use nom::character::complete::{char, digit1, hex_digit1, multispace0, one_of};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};
use roxmltree::{Document, Node, ParsingOptions};

use super::fault::FileFault;
use super::{Line, Shelf, board};
use crate::text::{Diagnostic, clean};

/// A full file of ordinary rows has half as many. It bounds the memory that the tree takes.
const MAX_NODES: u32 = 6_000_000;
/// For the attributes of a tag and the namespaces of a file. Both take quadratic time to read.
const MAX_ATTRIBUTES: usize = 100;
/// Nothing is underlined further into a line than this, since a whole file may be one line.
const MAX_COLUMN: usize = 400;
const ENTITY: &str = "<!ENTITY";

pub(super) fn is_xml(text: &str) -> bool {
    let start = text.trim_start();
    ["<?xml", "<!DOCTYPE", "<!--", "<SokobanLevels", "<Level"]
        .iter()
        .any(|opening| start.starts_with(opening))
}

/// `guessed` is the text as it reads with no regard to what it declares.
pub(super) fn read(bytes: &[u8], guessed: &str) -> Result<Shelf, Diagnostic> {
    let text = mend(as_declared(bytes, guessed).as_deref().unwrap_or(guessed));
    let mut lines = LineCounter::new(&text);
    // Entities can blow a small file up, and no level editor writes them.
    if let Some(offset) = text.find(ENTITY) {
        let line = lines.line_at(offset, ENTITY);
        let ends = line.span_of(0).zip(line.span_of(ENTITY.len() - 1));
        let span = ends.map(|(first, last)| first.start..last.end);
        return Err(FileFault::XmlEntities.at(line.number).underlining(span));
    }
    let xml = text.trim_start();
    let skipped = text.len() - xml.len();
    let document = parse(xml).map_err(|error| {
        let offset = offset_of(&error, xml);
        let line = lines.line_at(skipped + offset, xml.get(offset..).unwrap_or_default());
        // The parser's position is left out, since it does not count the skipped lines.
        let cause = error
            .to_string()
            .replace(&format!(" at {}", error.pos()), "");
        let fault = FileFault::NotXml(clean(&cause).chars().take(200).collect());
        fault.at(line.number).underlining(line.span_of(0))
    })?;

    let mut shelf = Shelf::default();
    for level in document.descendants().filter(|node| is(node, "Level")) {
        let first_line = lines.line_at(skipped + level.range().start, "").number;
        let rows: Vec<_> = (level.children().filter(|node| is(node, "L")))
            .map(|row| {
                let start = row.first_child().unwrap_or(row).range().start;
                lines.line_at(skipped + start, row.text().unwrap_or_default())
            })
            .collect();
        board::shelve(&mut shelf, first_line, &rows, title(level))?;
    }
    Ok(shelf)
}

/// The byte that the error is about.
fn offset_of(error: &roxmltree::Error, xml: &str) -> usize {
    use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
    // The parser gives these no position.
    if matches!(error, UnclosedRootNode | UnexpectedEndOfStream) {
        return xml.trim_end().len();
    }
    let [row, column] = [error.pos().row, error.pos().col].map(|n| n.saturating_sub(1) as usize);
    let line_start: usize = xml.split_inclusive('\n').take(row).map(str::len).sum();
    let line = xml.get(line_start..).unwrap_or_default();
    line_start + line.chars().take(column).map(char::len_utf8).sum::<usize>()
}

fn parse(xml: &str) -> Result<Document<'_>, roxmltree::Error> {
    let attributes = |piece: &str| {
        piece
            .split('=')
            .skip(1)
            .filter(|value| is_quoted(value))
            .count()
    };
    if xml
        .split('<')
        .any(|piece| attributes(piece) > MAX_ATTRIBUTES)
    {
        return Err(roxmltree::Error::AttributesLimitReached);
    }
    if xml.matches("xmlns").count() > MAX_ATTRIBUTES {
        return Err(roxmltree::Error::NamespacesLimitReached);
    }
    // With no entity resolver, a DOCTYPE is read but never fetched.
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: MAX_NODES,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(xml, options)
}

fn is_quoted(value: &str) -> bool {
    value.trim_start().starts_with(['"', '\''])
}

fn is(node: &Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

fn title<'a>(level: Node<'a, '_>) -> &'a str {
    ["Title", "Name", "Id"]
        .iter()
        .find_map(|name| {
            let mut attributes = level.attributes();
            attributes.find(|attribute| attribute.name().eq_ignore_ascii_case(name))
        })
        .map_or("", |attribute| attribute.value())
}

/// The text in its declared encoding, unless a byte order mark or the bytes themselves deny it.
fn as_declared(bytes: &[u8], guessed: &str) -> Option<String> {
    let declaration = guessed.split_once("?>")?.0;
    let before_name = (
        take_until("encoding"),
        tag("encoding"),
        multispace0,
        char('='),
    );
    let name = take_while1(|symbol| symbol != '"' && symbol != '\'');
    let parsed: IResult<&str, &str> =
        preceded((before_name, multispace0, one_of("\"'")), name).parse(declaration);
    let encoding = Encoding::for_label(parsed.ok()?.1.as_bytes())?;
    let is_bytewise = bytes.trim_ascii_start().starts_with(b"<?xml");
    if !is_bytewise || encoding.output_encoding() == UTF_8 {
        return None;
    }
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Mends what files edited by hand often have: a bare `&`, and control characters.
fn mend(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    for (index, symbol) in text.char_indices() {
        match symbol {
            '&' if reference(&text[index + 1..]).is_err() => mended.push_str("&amp;"),
            _ if symbol.is_ascii_control() && !matches!(symbol, '\n' | '\t') => {}
            _ => mended.push(symbol),
        }
    }
    mended
}

/// What may follow `&` in XML.
fn reference(input: &str) -> IResult<&str, &str> {
    let named = alt((tag("amp"), tag("lt"), tag("gt"), tag("quot"), tag("apos")));
    let numbered = alt((preceded(tag("#x"), hex_digit1), preceded(char('#'), digit1)));
    terminated(alt((named, numbered)), char(';')).parse(input)
}

/// Turns rising offsets into lines, in one pass over the text.
struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    line_start: usize,
}

impl<'a> LineCounter<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            offset: 0,
            line: 1,
            line_start: 0,
        }
    }

    /// The line of `text`, which the parser found at `offset`.
    fn line_at(&mut self, offset: usize, text: &'a str) -> Line<'a> {
        let passed = self.text.get(self.offset..offset).unwrap_or_default();
        for (index, _) in passed.match_indices('\n') {
            self.line += 1;
            self.line_start = self.offset + index + 1;
        }
        self.offset += passed.len();
        // A report quotes the file as it was before mending, and in the guessed encoding. Only plain
        // ASCII is sure to be as long there.
        let is_verbatim = self
            .text
            .get(offset..)
            .is_some_and(|rest| rest.starts_with(text));
        let before = self.text.get(self.line_start..offset).filter(|before| {
            is_verbatim && before.len() <= MAX_COLUMN && before.is_ascii() && !before.contains('&')
        });
        Line {
            number: self.line,
            text,
            before,
        }
    }
}

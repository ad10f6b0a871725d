//! The points of the compass whose letters differ between the two languages.

use crate::text::Lang;

/// The Swedish letters and word, and the English.
const POINTS: [[(&str, &str); 2]; 6] = [
    [("Ö", "öster"), ("E", "east")],
    [("V", "väster"), ("W", "west")],
    [("NÖ", "nordost"), ("NE", "northeast")],
    [("NV", "nordväst"), ("NW", "northwest")],
    [("SÖ", "sydost"), ("SE", "southeast")],
    [("SV", "sydväst"), ("SW", "southwest")],
];
const STAIRS: [[&str; 2]; 2] = [["upp", "up"], ["ner", "down"]];

/// The reader's own word for a direction that is written in the other language.
pub(super) fn own_word(direction: &str, reader: Lang) -> Option<&'static str> {
    let points = POINTS.iter().flat_map(|&[swedish, english]| {
        let ((_, own), (letters, word)) = reader.pick((swedish, english), (english, swedish));
        [(letters, own), (word, own)]
    });
    let stairs =
        STAIRS.map(|[swedish, english]| reader.pick((english, swedish), (swedish, english)));
    let mut pairs = points.chain(stairs);
    pairs
        .find(|(foreign, _)| *foreign == direction)
        .map(|(_, own)| own)
}

//! Cards, and what is done with them.

use super::{Page, Style, Viewer, cell, pointer, say, subject, widest};
use crate::engine::tables::play::blackjack::Played;
use crate::engine::tables::{Phase, TableView};
use crate::games::blackjack::{Card, Hand, Round, Status, Suit};
use crate::text::{Lang, tr};

/// With more players than this, framed cards would not fit on a screen.
const MAX_FRAMED_HANDS: usize = 3;

pub(super) fn played(page: &mut Page, who: &str, played: &Played) {
    let lang = page.lang();
    match *played {
        Played::Drew {
            card,
            total,
            status: Status::Lost,
        } => say!(
            page,
            "{who} drar {} och blir tjock på {total}.",
            "{who} drew {} and went bust with {total}.",
            spoken(card, lang)
        ),
        Played::Drew { card, total, .. } => say!(
            page,
            "{who} drar {} och har {total}.",
            "{who} drew {}, making {total}.",
            spoken(card, lang)
        ),
        Played::Stood { total } => {
            say!(page, "{who} stannar på {total}.", "{who} stood on {total}.")
        }
        Played::DealerDrew { card, total } => say!(
            page,
            "Givaren drar {} och har {total}.",
            "The dealer drew {}, making {total}.",
            spoken(card, lang)
        ),
    }
}

/// The dealer's or a player's cards, as a row of the picture.
struct Row<'a> {
    name: String,
    cards: &'a [Card],
    note: String,
    has_turn: bool,
}

pub(super) fn board(page: &mut Page, round: &Round, view: &TableView) {
    let (viewer, lang, scene) = (page.viewer, page.lang(), &view.scene);
    let bust = if round.dealer_is_bust() {
        lang.pick(", tjock", ", bust")
    } else {
        ""
    };
    let mut rows = vec![Row {
        name: lang.pick("Givaren", "Dealer").into(),
        cards: round.dealer(),
        note: format!("{}{bust}", round.dealer_total()),
        has_turn: scene.phase == Phase::Dealer,
    }];
    let hands = || scene.lineup.iter().zip(round.hands());
    rows.extend(hands().enumerate().map(|(player, (sitter, hand))| Row {
        name: sitter.name(lang),
        cards: hand.cards(),
        note: note(viewer, hand),
        has_turn: scene.phase == Phase::Turn(player),
    }));
    draw(page, &rows);
    for (sitter, hand) in hands().filter(|&(sitter, _)| view.you.as_ref() == Some(sitter)) {
        result(page, &subject(viewer, sitter, view), hand, round);
    }
}

/// The grandest picture that there is room for.
fn draw(page: &mut Page, rows: &[Row<'_>]) {
    let (viewer, lang) = (page.viewer, page.lang());
    if viewer.spoken {
        for Row {
            name, cards, note, ..
        } in rows
        {
            let cards = lang.and(cards.iter().map(|&card| spoken(card, lang)));
            say!(
                page,
                "{name} har {cards}: {note}.",
                "{name} has {cards}: {note}."
            );
        }
        return;
    }
    let columns = widest(rows.iter().map(|row| &row.name));
    let framed = rows.iter().flat_map(|row| row.framed(viewer, columns));
    let in_line = rows.iter().map(|row| row.in_line(viewer, columns));
    let may_frame = viewer.graphics && rows.len() <= MAX_FRAMED_HANDS + 1;
    let is_drawn = may_frame && page.try_rows(&Vec::from_iter(framed))
        || page.try_rows(&Vec::from_iter(in_line));
    if !is_drawn {
        for row in rows {
            page.line(format_args!("{}: {}", row.label(viewer, 0), row.note));
            page.pieces("    ", " ", row.bracketed(viewer));
        }
    }
}

impl Row<'_> {
    fn label(&self, viewer: Viewer, columns: usize) -> String {
        let name = cell(viewer.paint(Style::PLAYER, &self.name), columns);
        format!("{}{name}", pointer(viewer, self.has_turn))
    }

    fn framed(&self, viewer: Viewer, columns: usize) -> [String; 3] {
        let (label, note) = (self.label(viewer, columns), &self.note);
        let faces: Vec<_> = self.cards.iter().map(|&card| face(viewer, card)).collect();
        let edge = |edge: &str| format!("  {:columns$}  {}", "", edge.repeat(faces.len()));
        [
            edge("┌───┐"),
            format!("{label}  │{}│  {note}", faces.join("││")),
            edge("└───┘"),
        ]
    }

    fn in_line(&self, viewer: Viewer, columns: usize) -> String {
        let (label, cards) = (self.label(viewer, columns), self.bracketed(viewer));
        format!("{label}  {}  = {}", cards.join(" "), self.note)
    }

    fn bracketed(&self, viewer: Viewer) -> Vec<String> {
        let bracketed = |&card| format!("[{}]", face(viewer, card));
        self.cards.iter().map(bracketed).collect()
    }
}

/// What a hand counts, and how it stands.
fn note(viewer: Viewer, hand: &Hand) -> String {
    let (lang, low, best) = (viewer.lang, hand.low(), hand.best());
    let (style, state) = match hand.status() {
        Status::Playing if hand.is_open() && low != best => {
            return tr!(lang, "{low} eller {best}", "{low} or {best}");
        }
        Status::Playing if hand.is_open() => return best.to_string(),
        Status::Playing => (Style::Dim, lang.pick("stannar", "stands")),
        Status::Lost if hand.is_bust() => (Style::Red, lang.pick("tjock", "bust")),
        Status::Lost => (Style::Red, lang.pick("förlust", "lost")),
        Status::Won => (Style::Green, lang.pick("vinst", "won")),
        Status::Blackjack => (Style::Green, "Black Jack"),
        Status::Tie => (Style::Yellow, lang.pick("oavgjort", "tie")),
    };
    format!("{best}, {}", viewer.paint(style, state))
}

/// How it went for the reader, and why.
fn result(page: &mut Page, you: &str, hand: &Hand, round: &Round) {
    let (best, dealer) = (hand.best(), round.dealer_total());
    match hand.status() {
        Status::Playing => {}
        Status::Blackjack => say!(page, "Black Jack! {you} vinner.", "Black Jack! {you} win."),
        Status::Won if best == 21 => say!(page, "{you} vinner med 21!", "{you} win with 21!"),
        Status::Won if round.dealer_is_bust() => say!(
            page,
            "Givaren är tjock. {you} vinner!",
            "The dealer is bust. {you} win!"
        ),
        Status::Won => say!(
            page,
            "{you} vinner med {best} mot {dealer}!",
            "{you} win with {best} against {dealer}!"
        ),
        Status::Tie => say!(
            page,
            "Lika på {best} är oavgjort.",
            "Equal hands of {best} are a tie."
        ),
        Status::Lost if hand.is_bust() => say!(
            page,
            "{you} gick över 21 och förlorar.",
            "{you} went over 21, and lose."
        ),
        Status::Lost if best == dealer => say!(
            page,
            "Vid lika på {best} vinner givaren. {you} förlorar.",
            "Equal hands of {best} go to the dealer. {you} lose."
        ),
        Status::Lost => say!(
            page,
            "{you} förlorar med {best} mot {dealer}.",
            "{you} lose with {best} against {dealer}."
        ),
    }
}

/// Three columns with a suit sign, or else the suit in words.
fn face(viewer: Viewer, card: Card) -> String {
    let (sign, style) = match card.suit() {
        Suit::Clubs => ('♣', Style::Bold),
        Suit::Diamonds => ('♦', Style::Red),
        Suit::Hearts => ('♥', Style::Red),
        Suit::Spades => ('♠', Style::Bold),
    };
    let (index, suit) = (card.index(), suit(card, viewer.lang));
    let face = match viewer.graphics {
        true => format!("{index:<2}{sign}"),
        false => tr!(viewer.lang, "{suit} {index}", "{index} {suit}"),
    };
    viewer.paint(style, face).to_string()
}

fn suit(card: Card, lang: Lang) -> &'static str {
    match card.suit() {
        Suit::Clubs => lang.pick("klöver", "clubs"),
        Suit::Diamonds => lang.pick("ruter", "diamonds"),
        Suit::Hearts => lang.pick("hjärter", "hearts"),
        Suit::Spades => lang.pick("spader", "spades"),
    }
}

fn spoken(card: Card, lang: Lang) -> String {
    let suit = suit(card, lang);
    let rank = match card.index() {
        "A" => lang.pick("ess", "ace"),
        "J" => lang.pick("knekt", "jack"),
        "Q" => lang.pick("dam", "queen"),
        "K" => lang.pick("kung", "king"),
        number => number,
    };
    tr!(lang, "{suit} {rank}", "the {rank} of {suit}")
}

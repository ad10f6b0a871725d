//! The record of won houses.

use super::words::and_more;
use super::words::house_title;
use super::{Page, Style, span};
use crate::engine::{Win, WinRanking};
use crate::text::{Lang, tr};

/// A win names this many of its players.
const MAX_NAMED: usize = 6;

/// For `topplista`.
pub(super) fn rankings(page: &mut Page, rankings: &[WinRanking]) {
    let (viewer, lang) = (page.viewer, page.lang());
    for WinRanking { world, rows } in rankings {
        let heading = tr!(lang, "Vunna hus i {world}", "Houses won in {world}");
        page.line(viewer.paint(Style::HEADING, heading));
        for (place, win) in rows {
            let title = house_title(win.house.team.as_deref(), lang);
            let account = account(win, lang);
            page.labelled(
                format_args!("{place:>3}. "),
                format_args!("{title}: {account}"),
            );
        }
    }
}

/// For the teacher: the latest of `count` wins.
pub(super) fn latest(page: &mut Page, wins: &[Win], count: usize) {
    if wins.is_empty() {
        return;
    }
    let (viewer, lang) = (page.viewer, page.lang());
    page.blank();
    let heading = lang.pick(
        "Vunna hus, det senaste först",
        "Houses won, the latest first",
    );
    page.line(viewer.paint(Style::HEADING, heading));
    for win in wins {
        let (title, world) = (
            house_title(win.house.team.as_deref(), lang),
            &win.house.world,
        );
        page.item(format_args!("{title} ({world}): {}", account(win, lang)));
    }
    if count > wins.len() {
        page.item(and_more(count - wins.len(), lang).trim_start());
    }
}

fn account(win: &Win, lang: Lang) -> String {
    let mut text = span::in_words(win.took, lang);
    if let Some(count) = win.hints {
        text = format!("{text}, {}", hints_used(count, lang));
    }
    if !win.winners.is_empty() {
        let named: Vec<_> = win
            .winners
            .iter()
            .take(MAX_NAMED)
            .map(|it| it.as_str())
            .collect();
        let more = and_more(win.winners.len() - named.len(), lang);
        text = format!("{text} ({}{more})", named.join(", "));
    }
    text
}

pub(super) fn hints_used(count: u32, lang: Lang) -> String {
    match count {
        0 => tr!(lang, "utan ledtrådar", "with no hints"),
        1 => tr!(lang, "med 1 ledtråd", "with 1 hint"),
        _ => tr!(lang, "med {count} ledtrådar", "with {count} hints"),
    }
}

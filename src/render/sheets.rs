//! The results as CSV.

use super::words::house_title;
use crate::command::Sheet;
use crate::engine::{SheetPart, SheetRow};
use crate::text::{Lang, Name, csv};

/// The parts of a sheet make a whole file when they are joined.
pub(crate) fn sheet(part: &SheetPart, lang: Lang) -> String {
    let header = part
        .is_first
        .then(|| csv::header(headings(part.sheet, lang)));
    header.unwrap_or_default() + &csv::rows(part.rows.iter().map(|row| cells(row, lang)))
}

fn headings(sheet: Sheet, lang: Lang) -> Vec<String> {
    let headings = match sheet {
        Sheet::Scores => lang.pick(
            "värld,elev,rätt,frågor,rätt på första försöket,besvarade,försök",
            "world,pupil,right,questions,right at the first try,answered,tries",
        ),
        Sheet::Answers => lang.pick(
            "värld,elev,vem som frågar,fråga,rätt,försök",
            "world,pupil,asked by,question,right,tries",
        ),
        Sheet::Wins => lang.pick(
            "nummer,värld,lag,tid,sekunder,ledtrådar,elever",
            "number,world,team,time,seconds,hints,pupils",
        ),
    };
    headings.split(',').map(String::from).collect()
}

fn cells(row: &SheetRow, lang: Lang) -> Vec<String> {
    match row {
        SheetRow::Score {
            world,
            pupil,
            tally,
            question_count,
        } => vec![
            world.to_string(),
            pupil.to_string(),
            tally.right.to_string(),
            question_count.to_string(),
            tally.right_at_once.to_string(),
            tally.tried.to_string(),
            tally.tries.to_string(),
        ],
        SheetRow::Answer(key, tries) => vec![
            key.world.to_string(),
            key.player.to_string(),
            key.asker.to_string(),
            key.question.to_string(),
            // A number, so that the column can be summed.
            u8::from(tries.is_right).to_string(),
            tries.count.to_string(),
        ],
        SheetRow::Win(number, win) => {
            let seconds = win.took.as_secs();
            vec![
                number.to_string(),
                win.house.world.to_string(),
                // "Lag 1-2", since Excel would take a bare "1-2" for a date.
                house_title(win.house.team.as_deref(), lang),
                format!(
                    "{}:{:02}:{:02}",
                    seconds / 3600,
                    seconds / 60 % 60,
                    seconds % 60
                ),
                seconds.to_string(),
                win.hints.map(|it| it.to_string()).unwrap_or_default(),
                Vec::from_iter(win.winners.iter().map(Name::as_str)).join(", "),
            ]
        }
    }
}

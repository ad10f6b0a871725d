//! What a class types, anywhere in `huset`, `slottet` and `bron`.

use std::sync::LazyLock;
use std::time::Duration;

use super::Reached;
use super::class::{self, ANNA, BO, Class, NAMES};
use super::stage::{BRON, HUSET, SLOTTET, Stage, TEACHER_CODE, account, source};
use crate::command::Mode;
use crate::engine::{Change, Config, Input, Output, Saved, SavedGame, SavedHouse, SavedWorlds};
use crate::house::ProofBudget;
use crate::review::Review;
use crate::text::{Lang, Name};

static IN_HUSET: LazyLock<Walk> = LazyLock::new(|| Walk::through(&HUSET));
static IN_SLOTTET: LazyLock<Walk> = LazyLock::new(|| Walk::through(&SLOTTET));
static IN_BRON: LazyLock<Walk> = LazyLock::new(|| Walk::through(&BRON));

/// The input is a script for a [`Class`]. It begins at the start of `huset`, unless its first line
/// is such as `#from slottet 120`: Anna and Bo then stand where that many lines of the walkthrough
/// lead. ` limits` after that turns on the rate limits and the pace.
pub fn commands(bytes: &[u8]) -> Reached {
    let text = String::from_utf8_lossy(bytes);
    let with_head = text
        .strip_prefix("#from ")
        .and_then(|it| it.split_once('\n'));
    let (head, script) = with_head.unwrap_or(("", &text));
    let mut words = head.split(' ');
    let walk = match words.next() {
        Some("slottet") => &IN_SLOTTET,
        Some("bron") => &IN_BRON,
        _ => &IN_HUSET,
    };
    let lines_done = words.next().and_then(|it| it.parse::<usize>().ok());
    let lines_done = lines_done.unwrap_or(0).min(walk.lines.len());
    let mut config = walk.stage.config();
    if words.next() == Some("limits") {
        (config.rate_limits, config.pace) = (true, Duration::from_secs(1));
    }
    let server = walk.stage.serve(config, walk.saved_after(lines_done));
    let mut class = Class::new(server, TEACHER_CODE);
    (class.walkthrough, class.is_winnable) = (&walk.lines[lines_done..], true);
    class.play(script)
}

/// A walkthrough with a saved game after each line, since no fuzzer would find its own way far in.
struct Walk {
    stage: &'static Stage,
    lines: Vec<String>,
    houses: Vec<SavedHouse>,
}

impl Walk {
    fn through(stage: &'static Stage) -> Self {
        let name = &stage.world().name;
        let (review, _) = Review::of(name, source(name), ProofBudget::CHECK, Lang::Sv);
        let alone = Config {
            mode: Mode::Alone,
            ..stage.config()
        };
        let mut server = stage.serve(alone, Saved::default());
        let (session, claim) = (server.new_session(), class::claim(ANNA).into());
        server.send(session, Input::Login { session, claim });
        for line in &review.walkthrough {
            server.send_line(session, line);
            server.await_reply(session);
            server.send_line(session, "spara");
            server.step(Input::SavedGame(SavedGame::Written));
        }
        assert!(server.reached.contains(&"won"), "{name} was not won");
        Self {
            stage,
            lines: review.walkthrough,
            houses: server.outputs.into_iter().filter_map(saved_house).collect(),
        }
    }

    fn saved_after(&self, lines_done: usize) -> Saved {
        let Some(mut house) = self.houses[..lines_done].last().cloned() else {
            return Saved::default();
        };
        if let Some((_, room)) = house.rooms.first().cloned() {
            house.rooms.push((Name::accepted_before(NAMES[BO]), room));
        }
        Saved {
            accounts: [ANNA, BO].map(|it| (account(NAMES[it]), true)).into(),
            worlds: SavedWorlds {
                houses: vec![house],
                ..SavedWorlds::default()
            },
            ..Saved::default()
        }
    }
}

fn saved_house(output: Output) -> Option<SavedHouse> {
    let Output::SaveGame(changes) = output else {
        return None;
    };
    changes.into_iter().find_map(|change| match change {
        Change::House(house) => Some(house),
        _ => None,
    })
}

//! Keeps a page's map, lobby and desk up to date, at a cost that has a ceiling.
//!
//! Whenever the engine has done something, each page asks what it should show and is sent what
//! differs. Then it rests, and the more pages there are, the longer.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

use crate::server::driver::{Driver, Session};
use crate::wire::Writer;

const SHORTEST_REST: Duration = Duration::from_millis(80);
/// The overview changes with time alone.
const LONGEST_REST: Duration = Duration::from_secs(5);
/// How long a map waits to be told again where the others are, for each page that there is. In a
/// class, a message to all for each step would be most of the traffic.
const PEOPLE_PACE: Duration = Duration::from_millis(70);
const SLOWEST_PEOPLE_PACE: Duration = Duration::from_secs(2);
/// All pages together take at most one part in this many of the server's time.
const SHARE: u32 = 10;
/// A page is sent something this often, so that it can tell a quiet house from a dead network.
const HEARTBEAT: Duration = Duration::from_secs(2);

/// Never ends.
pub(super) async fn keep_fresh(driver: &Driver, session: &Session) {
    tokio::join!(send_changes(driver, session), send_heartbeats(session));
}

async fn send_changes(driver: &Driver, session: &Session) {
    let mut activity = driver.activity();
    let mut last_cost = Duration::ZERO;
    let (mut people_due, mut look_again) = (Instant::now(), Instant::now());
    loop {
        let _ = timeout_at(look_again, activity.changed()).await;
        let now = Instant::now();
        let pages = u32::try_from(driver.page_count()).unwrap_or(u32::MAX);
        let with_people = now >= people_due;
        if with_people {
            people_due = now + PEOPLE_PACE.saturating_mul(pages).min(SLOWEST_PEOPLE_PACE);
        }
        look_again = if with_people {
            now + LONGEST_REST
        } else {
            people_due
        };
        let cost = refresh(driver, session.clone(), with_people).await;
        // The lesser of two, since one may have been stretched by another program on the computer.
        let typical = cost.min(std::mem::replace(&mut last_cost, cost));
        sleep(rest(typical, pages)).await;
    }
}

/// Sends the page what has changed in its `ui`, and tells how long that kept the engine.
async fn refresh(driver: &Driver, Session { id, outbox }: Session, with_people: bool) -> Duration {
    // Written by the engine's task, so that it takes its right place among replies and events.
    let cost = driver.inspect(move |engine| {
        let began = Instant::now();
        outbox.update(|writer| {
            if let Some(ui) = engine.ui(id, writer.viewer().lang, with_people) {
                writer.ui(&ui);
            }
        });
        began.elapsed()
    });
    cost.await.unwrap_or_default()
}

async fn send_heartbeats(session: &Session) {
    loop {
        sleep(HEARTBEAT).await;
        session.outbox.update(Writer::heartbeat);
    }
}

fn rest(cost: Duration, pages: u32) -> Duration {
    cost.saturating_mul(pages.saturating_mul(SHARE))
        .max(SHORTEST_REST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_is_kept_fresh_and_a_crowd_takes_turns() {
        let cost = Duration::from_micros(100);
        assert_eq!(rest(cost, 30), SHORTEST_REST);
        assert_eq!(rest(cost, 2000), Duration::from_secs(2));
    }
}

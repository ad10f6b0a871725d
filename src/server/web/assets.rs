//! The page's files, which are part of the program.

use axum::Router;
use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::Redirect;
use axum::routing::{MethodRouter, get};

use crate::text::Lang;

/// Pairs each file under `page/` with its contents.
macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("page/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "art/forest.svg",
    "art/house.svg",
    "art/icon.svg",
    "art/stars.svg",
    "common/actions.js",
    "common/connection.js",
    "common/dialog.js",
    "common/dom.js",
    "common/download.js",
    "common/language.js",
    "common/lesson.js",
    "common/obstacle.js",
    "common/scene.js",
    "common/storage.js",
    "common/styled-text.js",
    "common/taps.js",
    "common/theme.js",
    "common/ui-state.js",
    "common/wording.js",
    "house/doors.js",
    "house/map.js",
    "house/plan.js",
    "house/room.js",
    "house/tools.js",
    "overview/cards.js",
    "overview/fit.js",
    "overview/floors.js",
    "overview/main.js",
    "overview/screen.js",
    "play/command-line.js",
    "play/completion.js",
    "play/controls.js",
    "play/entry.js",
    "play/gallery.js",
    "play/game.js",
    "play/history.js",
    "play/identity.js",
    "play/leaving.js",
    "play/levels.js",
    "play/log.js",
    "play/login.js",
    "play/main.js",
    "play/proposals.js",
    "play/secret-dialogs.js",
    "play/secrets.js",
    "play/sokoban-controls.js",
    "play/stage.js",
    "play/story.js",
    "style/base.css",
    "style/blackjack.css",
    "style/dialog.css",
    "style/editor.css",
    "style/gallery.css",
    "style/house.css",
    "style/lobby.css",
    "style/login.css",
    "style/menu.css",
    "style/overview.css",
    "style/plan.css",
    "style/play.css",
    "style/progress.css",
    "style/reference.css",
    "style/sokoban.css",
    "style/spejlaeg.css",
    "style/story.css",
    "style/tables.css",
    "style/teacher.css",
    "style/tictactoe.css",
    "style/workshop-lists.css",
    "style/workshop.css",
    "style/workspace.css",
    "tables/blackjack.js",
    "tables/buttons.js",
    "tables/games.js",
    "tables/lobby.js",
    "tables/seat.js",
    "tables/sokoban.js",
    "tables/spejlaeg.js",
    "tables/stakes.js",
    "tables/table.js",
    "tables/tictactoe.js",
    "teacher/class.js",
    "teacher/desk.js",
    "teacher/lesson-panel.js",
    "teacher/menus.js",
    "teacher/orders.js",
    "teacher/picker.js",
    "teacher/result-tables.js",
    "teacher/results.js",
    "teacher/whole-class.js",
    "workshop/account.js",
    "workshop/api.js",
    "workshop/banners.js",
    "workshop/class-table.js",
    "workshop/editor/blocks.js",
    "workshop/editor/changes.js",
    "workshop/editor/colours.js",
    "workshop/editor/editor.js",
    "workshop/editor/fields.js",
    "workshop/editor/inline-code.js",
    "workshop/editor/layer.js",
    "workshop/editor/names.js",
    "workshop/editor/popup.js",
    "workshop/editor/problems.js",
    "workshop/editor/strip.js",
    "workshop/editor/suggestions.js",
    "workshop/editor/tokens.js",
    "workshop/editor/vocabulary.js",
    "workshop/entrance.js",
    "workshop/main.js",
    "workshop/naming.js",
    "workshop/parts/marks.js",
    "workshop/parts/refusal.js",
    "workshop/parts/wording.js",
    "workshop/reference/basics.js",
    "workshop/reference/locks.js",
    "workshop/reference/people.js",
    "workshop/reference/reference.js",
    "workshop/reference/rules.js",
    "workshop/reference/sections.js",
    "workshop/reference/story.js",
    "workshop/reference/things.js",
    "workshop/reference/together.js",
    "workshop/reference/words.js",
    "workshop/route.js",
    "workshop/saving/draft.js",
    "workshop/saving/drafts.js",
    "workshop/saving/merge.js",
    "workshop/saving/stash.js",
    "workshop/sharing.js",
    "workshop/views.js",
    "workshop/workshop.js",
    "workshop/workspace/checker.js",
    "workshop/workspace/review.js",
    "workshop/workspace/toolbar.js",
    "workshop/workspace/trial.js",
    "workshop/workspace/versions.js",
    "workshop/workspace/workspace.js",
    "workshop/workspace/world-map.js",
    "workshop/world-list.js",
];

/// Each with its title in Swedish and in English.
const PAGES: [(&str, &str, [&str; 2]); 3] = [
    ("/", include_str!("page/index.html"), ["Huset", "Huset"]),
    (
        "/overview",
        include_str!("page/overview.html"),
        ["Översikt", "Overview"],
    ),
    (
        "/workshop",
        include_str!("page/workshop.html"),
        ["Verkstaden", "Workshop"],
    ),
];

/// What the pages have in common. A piece may hold those after it.
const PIECES: [(&str, &str); 8] = [
    ("{{head}}", include_str!("page/shared/head.html")),
    (
        "{{body-start}}",
        include_str!("page/shared/body-start.html"),
    ),
    (
        "{{login-picture}}",
        include_str!("page/shared/login-picture.html"),
    ),
    (
        "{{login-fields}}",
        include_str!("page/shared/login-fields.html"),
    ),
    ("{{heading}}", include_str!("page/shared/heading.html")),
    ("{{story}}", include_str!("page/shared/story.html")),
    ("{{switches}}", include_str!("page/shared/switches.html")),
    // Browsers disagree on when a symbol may come from another file.
    ("{{symbols}}", include_str!("page/art/symbols.svg")),
];

pub(super) fn routes<S: Clone + Send + Sync + 'static>(lang: Lang) -> Router<S> {
    let mut router = Router::new();
    for (path, template, [swedish, english]) in PAGES {
        let own = [
            ("{{lang}}", lang.code()),
            ("{{title}}", swedish),
            ("{{english title}}", english),
        ];
        let fill = |page: String, (mark, text)| page.replace(mark, text);
        let page = PIECES.into_iter().chain(own).fold(template.into(), fill);
        router = router.route(path, file("text/html; charset=utf-8", page.into()));
        if path != "/" {
            // A page names its files relative to itself, and so does this, to work behind a proxy.
            let back = Redirect::temporary(&format!("..{path}"));
            router = router.route(&format!("{path}/"), get(async move || back));
        }
    }
    for &(path, contents) in FILES {
        router = router.route(&format!("/{path}"), file(media_type(path), contents.into()));
    }
    let lost = lang.pick(
        "Den sidan finns inte. Spelet ligger på /, verkstaden på /workshop och lärarens översikt på /overview.\n",
        "There is no such page. The game is at /, the workshop at /workshop and the teacher's overview at /overview.\n",
    );
    router.fallback(async move || (StatusCode::NOT_FOUND, lost))
}

fn file<S: Clone + Send + Sync + 'static>(kind: &'static str, body: Bytes) -> MethodRouter<S> {
    get(move || std::future::ready(([(header::CONTENT_TYPE, kind)], body)))
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}

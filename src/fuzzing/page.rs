//! The JSON that a web page sends, with its secret fields and the teacher's orders.

use std::time::Duration;

use serde_json::Value;

use super::Reached;
use super::connection::{Connection, Fields, json_messages};
use super::stage::BRON;
use crate::engine::Client;
use crate::engine::checks::assert_consistent;
use crate::text::Lang;
use crate::wire::Profile;

/// Stands for a secret in the input. Nothing that the game says has it.
const SECRET_MARK: char = '§';

/// Each line of the input is a message from the page. Bo is in the house, and Eva has a password.
pub fn page(bytes: &[u8]) -> Reached {
    let profile = Profile::of_page();
    let client = Client::Browser(Lang::Sv);
    let mut connection = Connection::new(BRON.serve_with_eva(), client, profile);
    connection.let_bo_type("ta korv");
    let input = String::from_utf8_lossy(bytes).replace('\r', " ") + "\n";
    let mut may_show_mark = false;
    connection
        .intake
        .reader
        .receive(input.as_bytes(), || Duration::ZERO);
    while let Some(line) = connection.next_line() {
        let mut output = connection.answer(&line);
        output.extend(refresh(&mut connection));
        let line = line.unwrap_or_default();
        let mut request: Value = serde_json::from_str(&line).unwrap_or_default();
        let has = |field| request.pointer(field).is_some();
        let is_order = has("/ui/order") && !["/cmd", "/name", "/ui/password"].into_iter().any(has);
        may_show_mark |= has_mark_outside_secrets(&mut request, &line);

        let shown = String::from_utf8_lossy(&output);
        assert!(may_show_mark || !shown.contains(SECRET_MARK), "{shown}");
        if !has_given_the_code(&connection.server.reached) {
            assert!(!is_order || shown.contains(r#""ok":false"#), "{shown}");
            assert!(!has_desk(&output), "{shown}");
        } else if has_desk(&output) {
            connection.server.reached.push("desk");
        }
        assert_consistent(&connection.server.engine);
    }
    connection.server.reached
}

/// What the page is sent to keep its map, lobby or desk up to date.
fn refresh(connection: &mut Connection) -> Vec<u8> {
    let lang = connection.writer.viewer().lang;
    if let Some(ui) = connection.server.engine.ui(connection.session, lang, true) {
        connection.writer.ui(&ui);
    }
    connection.take_output()
}

/// Empties the request's secret fields, and looks at the rest.
fn has_mark_outside_secrets(request: &mut Value, line: &str) -> bool {
    if request.is_null() {
        // A request may be understood though it has a number too large for a `Value`.
        return line.contains([SECRET_MARK, '\\']);
    }
    for field in [
        "/password",
        "/code",
        "/token",
        "/ui/password",
        "/ui/teacher_code",
    ] {
        request.pointer_mut(field).map(Value::take);
    }
    // An `id` comes back as it was sent, with any field that a later one of its name hides.
    request.to_string().contains(SECRET_MARK)
        || request["id"].is_object()
        || request["id"].is_array()
}

fn has_given_the_code(reached: &Reached) -> bool {
    reached.contains(&"became_teacher") || reached.contains(&"projecting")
}

fn has_desk(output: &[u8]) -> bool {
    json_messages(output).iter().any(|message| {
        let parts = message.get("ui").map_or("{}", |it| it.get());
        let parts: Fields = serde_json::from_str(parts).expect("an object");
        parts.get("desk").is_some_and(|it| it.get() != "null")
    })
}

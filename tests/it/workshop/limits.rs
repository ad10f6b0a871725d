//! The limits on size and number, and files as they are uploaded.

use serde_json::json;

use super::{CAVE, Tab, on, start};

#[test]
fn a_world_may_have_256_kib_and_a_larger_text_changes_nothing() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    // JSON takes six bytes for each of these.
    let largest = "\x01".repeat(256 << 10);
    let world = alva.create("stor", &largest);
    for text in [format!("{largest}x"), "x".repeat(3 << 20)] {
        let refusal = alva.save(world, &text);
        assert_eq!(refusal["code"], "draft_too_large");
        assert!(refusal["text"].as_str().unwrap().contains("256 KiB"));
    }
    assert!(alva.does("read", world)["text"] == largest);
}

#[test]
fn a_name_has_twenty_worlds_with_different_names() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    let create = |name: &str| alva.code(json!({ "do": "create", "name": name }));
    for bad in ["", "x", "../min", "a/b", "=1+1", "<b>", &"x".repeat(21)] {
        assert_eq!(create(bad), "bad_draft_name", "{bad}");
    }
    let first = alva.create("Grottan", CAVE);
    assert_eq!(create("grottan"), "draft_name_taken");
    (2..=20).for_each(|number| assert_eq!(create(&format!("v{number}")), "ok"));
    assert_eq!(create("v21"), "too_many_drafts");

    let rename = |name| alva.code(json!({ "do": "rename", "world": first, "name": name }));
    assert_eq!(["V2", "grottan"].map(rename), ["draft_name_taken", "ok"]);
    alva.does("publish", first);
    assert_eq!(rename("hålan"), "draft_is_published");
    alva.does("delete", first);
    assert_eq!(create("v21"), "ok");
}

#[test]
fn ten_versions_can_be_kept() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    let world = alva.create("min", "0");
    for number in 1..=10 {
        alva.does("keep_version", world);
        alva.save(world, &number.to_string());
    }
    assert_eq!(alva.code(on("keep_version", world)), "too_many_versions");
    let release =
        |version| alva.code(json!({ "do": "release_version", "world": world, "version": version }));
    assert_eq!([99, 3].map(release), ["no_such_copy", "ok"]);
    alva.does("keep_version", world);
    assert_eq!(alva.text(world, json!({ "version": 3 })), "2");
}

#[test]
fn a_world_too_large_to_prove_or_draw_is_still_answered() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    let rooms = (1..600).map(|it| format!("room R{it}\ndoor N-S closed R{} R{it}\n", it - 1));
    let world = alva.create(
        "lång",
        &format!("room R0\nstart R0\n{}", String::from_iter(rooms)),
    );
    let review = alva.does("check", world)["review"].take();
    let shown = review["walkthrough"].as_array().unwrap().len();
    assert_eq!(
        json!([review["map"], review["walkthrough_length"], shown]),
        json!([null, 1198, 500])
    );
}

#[test]
fn an_upload_is_read_as_the_command_line_reads_a_file() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    let windows = CAVE.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{windows}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in [
        encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned(),
        utf16,
    ] {
        assert_eq!(
            alva.send("decode", &file),
            json!({ "ok": true, "text": CAVE, "warning": null })
        );
    }
    let mixed = ["room Förråd\n".as_bytes(), b"room K\xf6k"].concat();
    for (file, cause) in [
        (&b"PK\x03\x04\x14\x00"[..], "Word-dokument"),
        (&mixed, "blandar två teckenkodningar"),
        (&[b'x'; 300_000], "256 KiB"),
    ] {
        let refusal = alva.send("decode", file);
        assert!(
            refusal["text"].as_str().unwrap().contains(cause),
            "{refusal}"
        );
    }
}

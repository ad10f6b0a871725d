//! The workshop's drafts, their texts, and the keys to them.

use std::collections::BTreeMap;
use std::sync::Arc;

use rusqlite::{Connection, Result, Row, params};

use super::columns::{CopyKind, signed};
use super::{run, select, worlds};
use crate::engine::TokenDigest;
use crate::engine::workshop::{Draft, DraftId, Key, SaveNumber, Snapshot, Version, VersionKind};

/// The rows of `draft_texts` for one draft, by their copy and revision.
type Texts<'a> = BTreeMap<(CopyKind, u64), (Option<VersionKind>, &'a Snapshot)>;

fn texts_of(draft: &Draft) -> Texts<'_> {
    let copies = [
        (CopyKind::Latest, Some(&draft.latest)),
        (CopyKind::Published, draft.published.as_ref()),
        (CopyKind::HandedIn, draft.handed_in.as_ref()),
    ];
    let copies = (copies.into_iter()).filter_map(|(copy, text)| Some(((copy, 0), (None, text?))));
    let versions = draft.versions.iter().map(|it| {
        let row = (Some(it.kind), &it.snapshot);
        ((CopyKind::Version, it.revision), row)
    });
    copies.chain(versions).collect()
}

/// Writes only the texts that differ from those of `stored`.
pub(super) fn write(db: &Connection, stored: Option<&Draft>, draft: &Draft) -> Result<()> {
    let id = signed(draft.id.0);
    let saves = (draft.last_saves.iter()).map(|it| format!("{}:{}", it.editor, it.sequence));
    run(
        db,
        "INSERT INTO drafts VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
         SET name = ?3, revision = ?4, last_saves = ?5, taken_down = ?6",
        params![
            id,
            draft.author.key(),
            draft.name,
            signed(draft.revision),
            Vec::from_iter(saves).join(" "),
            draft.taken_down
        ],
    )?;
    let mut old = stored.map(texts_of).unwrap_or_default();
    for (key @ (copy, revision), row @ (kind, Snapshot { text, at })) in texts_of(draft) {
        // A text that has not changed is the very same one, so it need not be read through.
        let is_same = |(old_kind, old): (_, &Snapshot)| {
            (old_kind, old.at) == (kind, row.1.at) && Arc::ptr_eq(&old.text, text)
        };
        if !old.remove(&key).is_some_and(is_same) {
            let replace = "REPLACE INTO draft_texts VALUES (?, ?, ?, ?, ?, ?)";
            run(
                db,
                replace,
                params![id, copy, signed(revision), kind, at, text],
            )?;
        }
    }
    old.into_keys().try_for_each(|(copy, revision)| {
        let delete = "DELETE FROM draft_texts WHERE draft = ? AND copy = ? AND revision = ?";
        run(db, delete, params![id, copy, signed(revision)])
    })
}

pub(super) fn remove(db: &Connection, id: DraftId) -> Result<()> {
    run(db, "DELETE FROM drafts WHERE id = ?", [signed(id.0)])
}

pub(super) fn read(db: &Connection) -> Result<Vec<Arc<Draft>>> {
    let query = "SELECT drafts.*, players.name AS author_name, time, text FROM drafts
                 JOIN players ON key = author
                 JOIN draft_texts ON draft = drafts.id AND copy = 'latest' ORDER BY drafts.id";
    select(db, query, [], |row| {
        let mut draft = Draft {
            id: DraftId(number(row, "id")?),
            author: row.get("author_name")?,
            name: row.get("name")?,
            latest: snapshot(row)?,
            revision: number(row, "revision")?,
            last_saves: last_saves(row.get_ref("last_saves")?.as_str()?),
            published: None,
            handed_in: None,
            taken_down: row.get("taken_down")?,
            versions: Vec::new(),
        };
        read_other_texts(db, &mut draft)?;
        Ok(Arc::new(draft))
    })
}

fn read_other_texts(db: &Connection, draft: &mut Draft) -> Result<()> {
    let query = "SELECT * FROM draft_texts WHERE draft = ? ORDER BY revision";
    select(db, query, [signed(draft.id.0)], |row| {
        match row.get("copy")? {
            CopyKind::Latest => {}
            CopyKind::Published => draft.published = Some(snapshot(row)?),
            CopyKind::HandedIn => draft.handed_in = Some(snapshot(row)?),
            CopyKind::Version => draft.versions.push(Version {
                revision: number(row, "revision")?,
                kind: row.get("kind")?,
                snapshot: snapshot(row)?,
            }),
        }
        Ok(())
    })
    .map(drop)
}

/// What tells each published draft's world from all others.
pub(super) fn read_published(db: &Connection) -> Result<Vec<worlds::WorldOrigin>> {
    let query =
        "SELECT drafts.id, players.name, drafts.name FROM drafts JOIN players ON key = author
                 JOIN draft_texts ON draft = drafts.id AND copy = 'published' ORDER BY drafts.id";
    select(db, query, [], |row| {
        let title = Draft::title_of(&row.get(1)?, &row.get(2)?);
        Ok(worlds::WorldOrigin::of_draft(
            DraftId(number(row, "id")?),
            &title,
        ))
    })
}

fn last_saves(column: &str) -> Vec<SaveNumber> {
    let read = |pair: &str| {
        let (editor, sequence) = pair.split_once(':')?;
        let (editor, sequence) = (editor.parse().ok()?, sequence.parse().ok()?);
        Some(SaveNumber { editor, sequence })
    };
    column.split(' ').filter_map(read).collect()
}

fn snapshot(row: &Row<'_>) -> Result<Snapshot> {
    let (text, at) = (row.get("text")?, row.get("time")?);
    Ok(Snapshot { text, at })
}

fn number(row: &Row<'_>, column: &str) -> Result<u64> {
    row.get(column).map(i64::unsigned_abs)
}

pub(super) fn write_key(db: &Connection, digest: TokenDigest, key: Option<&Key>) -> Result<()> {
    let Some(key) = key else {
        return run(db, "DELETE FROM workshop_keys WHERE digest = ?", [digest]);
    };
    let replace = "REPLACE INTO workshop_keys VALUES (?, ?, ?)";
    run(db, replace, params![digest, key.owner.key(), key.since])
}

pub(super) fn read_keys(db: &Connection) -> Result<Vec<(TokenDigest, Key)>> {
    let query = "SELECT digest, name, since FROM workshop_keys JOIN players ON key = owner";
    select(db, query, [], |row| {
        let key = Key {
            owner: row.get(1)?,
            since: row.get(2)?,
            has_given_teacher_code: false,
        };
        Ok((row.get(0)?, key))
    })
}

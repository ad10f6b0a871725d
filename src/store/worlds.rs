//! Which stored world each served one is.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use blake2::{Blake2s256, Digest};
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::{run, select};
use crate::engine::workshop::DraftId;

/// What tells a served world from another of the same name, such as two pupils' `min.txt`.
#[derive(Clone, Debug)]
pub(crate) struct WorldOrigin {
    name: Arc<str>,
    source: Source,
    digest: [u8; 32],
}

#[derive(Clone, Debug)]
enum Source {
    BuiltIn,
    File(PathBuf),
    Workshop(DraftId),
}

impl WorldOrigin {
    pub(crate) fn new(name: &str, file: Option<&Path>, text: &str) -> Self {
        let file = file.map(|file| file.canonicalize().unwrap_or_else(|_| file.into()));
        Self {
            name: name.into(),
            source: file.map_or(Source::BuiltIn, Source::File),
            digest: Blake2s256::digest(text).into(),
        }
    }

    /// A draft is known by its id alone, whatever text it is published with.
    pub(crate) fn of_draft(id: DraftId, title: &str) -> Self {
        Self {
            source: Source::Workshop(id),
            ..Self::new(title, None, &id.0.to_string())
        }
    }

    /// Within the folder that holds the data folder, the path is relative, so both can be moved.
    fn path(&self, database: &Path) -> String {
        let file = match &self.source {
            Source::BuiltIn => return String::new(),
            Source::Workshop(DraftId(id)) => return format!("workshop:{id}"),
            Source::File(file) => file,
        };
        let database = database.canonicalize().unwrap_or_default();
        let relative = database
            .ancestors()
            .nth(2)
            .and_then(|home| file.strip_prefix(home).ok());
        relative
            .unwrap_or(file)
            .to_string_lossy()
            .replace('\\', "/")
    }
}

/// A served world, with its number in the database.
pub(super) struct StoredWorld {
    pub(super) name: Arc<str>,
    pub(super) id: i64,
}

/// A world is a stored one if it has the same name, and the same path or the same text. A
/// draft is known by its path alone, so that its houses outlast a new name.
pub(super) fn register(
    db: &Connection,
    database: &Path,
    origin: &WorldOrigin,
) -> Result<StoredWorld> {
    let path = origin.path(database);
    let query = "SELECT id FROM worlds WHERE (name = ?1 OR ?4) AND (path = ?2 OR digest = ?3)
                 ORDER BY path = ?2 DESC, id DESC";
    let is_draft = matches!(origin.source, Source::Workshop(_));
    let fields = params![origin.name, path, origin.digest, is_draft];
    let known: Option<i64> = db.query_row(query, fields, |row| row.get(0)).optional()?;
    run(
        db,
        "INSERT INTO worlds (name, path, digest, id) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET name = ?1, path = ?2, digest = ?3
         WHERE (name, path, digest) != (?1, ?2, ?3)",
        params![origin.name, path, origin.digest, known],
    )?;
    Ok(StoredWorld {
        name: origin.name.clone(),
        id: known.unwrap_or_else(|| db.last_insert_rowid()),
    })
}

/// Removes all that is stored of the worlds of deleted drafts, once they are no longer served.
pub(super) fn remove_orphans(db: &Connection, served: &[StoredWorld]) -> Result<()> {
    let query = "SELECT id FROM worlds WHERE name GLOB '*/*' AND path GLOB 'workshop:*'
                 AND path NOT IN (SELECT 'workshop:' || id FROM drafts)";
    let orphans: Vec<i64> = select(db, query, [], |row| row.get(0))?;
    for id in orphans {
        if served.iter().all(|it| it.id != id) {
            for table in ["houses", "wins", "answers"] {
                run(db, &format!("DELETE FROM {table} WHERE world = ?"), [id])?;
            }
            run(db, "DELETE FROM worlds WHERE id = ?", [id])?;
        }
    }
    Ok(())
}

pub(super) fn id_of(served: &[StoredWorld], name: &str) -> Option<i64> {
    Some(served.iter().find(|world| *world.name == *name)?.id)
}

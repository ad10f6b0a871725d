-- Format 5: the workshop. Its times are milliseconds since 1970, on the computer's clock.
-- A published draft's houses belong to the row in `worlds` whose path is `workshop:` and its id.

CREATE TABLE drafts (
    id         INTEGER PRIMARY KEY,
    author     TEXT NOT NULL REFERENCES players (key) ON DELETE CASCADE,
    name       TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    last_saves TEXT NOT NULL, -- EDITOR:SEQUENCE for each of the last few tabs, with spaces between
    taken_down INTEGER NOT NULL
) STRICT;

CREATE INDEX drafts_by_author ON drafts (author);

CREATE TABLE draft_texts (
    draft    INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
    copy     TEXT NOT NULL,    -- latest, published, handed_in or version
    revision INTEGER NOT NULL, -- of a version, and otherwise 0
    kind     TEXT,             -- of a version: automatic, kept or displaced
    time     INTEGER NOT NULL,
    text     TEXT NOT NULL,
    UNIQUE (draft, copy, revision)
) STRICT;

CREATE TABLE workshop_keys (
    digest BLOB PRIMARY KEY,
    owner  TEXT NOT NULL REFERENCES players (key) ON DELETE CASCADE,
    since  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX workshop_keys_by_owner ON workshop_keys (owner);

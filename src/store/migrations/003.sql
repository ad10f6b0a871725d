-- Format 3: rules are stored under keys that outlast edits, and worlds have flags and questions.

-- Only its world can tell what an action's new key is. So these rows stay until that world is next
-- loaded, and nothing is added to them.
ALTER TABLE rules RENAME TO actions_of_format_1;

-- A rule's key is four columns, here and below: its keyword and subject, its trigger and clauses,
-- how its text begins, and how many before it in the file are the same in those three.
CREATE TABLE rules (
    house   INTEGER NOT NULL REFERENCES houses ON DELETE CASCADE,
    subject TEXT NOT NULL,
    clauses TEXT NOT NULL,
    text    TEXT NOT NULL,
    ordinal INTEGER NOT NULL,
    turn    INTEGER NOT NULL,
    PRIMARY KEY (house, subject, clauses, text, ordinal)
) STRICT, WITHOUT ROWID;

CREATE TABLE flags (
    house INTEGER NOT NULL REFERENCES houses ON DELETE CASCADE,
    flag  TEXT NOT NULL,
    PRIMARY KEY (house, flag)
) STRICT, WITHOUT ROWID;

CREATE TABLE lit_rooms (
    house INTEGER NOT NULL REFERENCES houses ON DELETE CASCADE,
    room  TEXT NOT NULL,
    PRIMARY KEY (house, room)
) STRICT, WITHOUT ROWID;

-- The questions that each player has answered rightly since the house began.
CREATE TABLE answered (
    house   INTEGER NOT NULL REFERENCES houses ON DELETE CASCADE,
    player  TEXT NOT NULL,
    subject TEXT NOT NULL,
    clauses TEXT NOT NULL,
    text    TEXT NOT NULL,
    ordinal INTEGER NOT NULL,
    PRIMARY KEY (house, player, subject, clauses, text, ordinal)
) STRICT, WITHOUT ROWID;

-- The question that was last put to each player in each room.
CREATE TABLE questions_put (
    house   INTEGER NOT NULL REFERENCES houses ON DELETE CASCADE,
    player  TEXT NOT NULL,
    room    TEXT NOT NULL,
    subject TEXT NOT NULL,
    clauses TEXT NOT NULL,
    text    TEXT NOT NULL,
    ordinal INTEGER NOT NULL,
    PRIMARY KEY (house, player, room)
) STRICT, WITHOUT ROWID;

ALTER TABLE deeds ADD COLUMN answers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE deeds ADD COLUMN helps INTEGER NOT NULL DEFAULT 0;

-- The teacher's record. It does not refer to a house, since it outlasts it.
CREATE TABLE answers (
    player   TEXT NOT NULL REFERENCES players (key) ON DELETE CASCADE,
    world    INTEGER NOT NULL REFERENCES worlds,
    asker    TEXT NOT NULL,
    question TEXT NOT NULL,
    tries    INTEGER NOT NULL, -- up to and including the first right one
    is_right INTEGER NOT NULL,
    PRIMARY KEY (player, world, asker, question)
) STRICT, WITHOUT ROWID;

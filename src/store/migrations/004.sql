-- Format 4: the latest breakthroughs in each house, and who ignores whom.

-- A house keeps only a few. A new one takes the slot of the oldest.
CREATE TABLE breakthroughs (
    house   INTEGER NOT NULL REFERENCES houses ON DELETE CASCADE,
    slot    INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    player  TEXT NOT NULL,
    room    TEXT NOT NULL,
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL, -- a thing, a direction, a flag or nothing, by the kind
    PRIMARY KEY (house, slot)
) STRICT, WITHOUT ROWID;

CREATE TABLE ignored (
    listener TEXT NOT NULL REFERENCES players (key) ON DELETE CASCADE,
    speaker  TEXT NOT NULL REFERENCES players (key) ON DELETE CASCADE,
    PRIMARY KEY (listener, speaker)
) STRICT, WITHOUT ROWID;

CREATE INDEX ignored_by_speaker ON ignored (speaker);

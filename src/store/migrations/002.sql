-- Format 2: teams belong to their world, wins are recorded, and the game has a clock of its own.
-- The times in `houses` and `things` are on that clock from now on. It starts at the date of the
-- first start, and stands still in a pause and while no server is running.

CREATE TABLE clock (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    time INTEGER NOT NULL
) STRICT;

-- What the teacher has turned off: teams, games, hints or workshop.
CREATE TABLE forbidden (
    what TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- A player may have a team in each world. Of those that are served, the latest counts.
CREATE TABLE members (
    id     INTEGER PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players (key) ON DELETE CASCADE,
    house  INTEGER NOT NULL REFERENCES houses ON DELETE CASCADE,
    UNIQUE (player, house)
) STRICT;

-- Format 1 had only the team's name. It means the houses of that name where the player has stood
-- or, if there is none, all of that name. Format 1 let the oldest count, so that one goes last.
INSERT INTO members (player, house)
SELECT key, houses.id
FROM players JOIN houses USING (team)
WHERE EXISTS (SELECT 1 FROM places WHERE player = key AND house = houses.id)
   OR NOT EXISTS (SELECT 1 FROM places JOIN houses AS other ON other.id = house
                  WHERE player = key AND other.team = players.team)
ORDER BY houses.id DESC;

ALTER TABLE players DROP COLUMN team;

-- What a player held when they were taken out of a house, until they have been told.
CREATE TABLE left_behind (
    house      INTEGER NOT NULL REFERENCES houses ON DELETE CASCADE,
    player     TEXT NOT NULL REFERENCES players (key) ON DELETE CASCADE,
    name       TEXT NOT NULL,
    first_room TEXT NOT NULL,
    ordinal    INTEGER NOT NULL,
    PRIMARY KEY (house, player, name, first_room, ordinal)
) STRICT, WITHOUT ROWID;

ALTER TABLE houses ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;

-- A win does not refer to its house, since it outlasts it.
CREATE TABLE wins (
    id    INTEGER PRIMARY KEY,
    world INTEGER NOT NULL REFERENCES worlds,
    team  TEXT NOT NULL,    -- empty for the shared house
    took  INTEGER NOT NULL, -- in milliseconds
    hints INTEGER,          -- NULL for a win from format 1, which did not count them
    date  INTEGER NOT NULL  -- in milliseconds since 1970, on the computer's clock
) STRICT;

CREATE TABLE winners (
    win    INTEGER NOT NULL REFERENCES wins ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (key) ON DELETE CASCADE,
    PRIMARY KEY (win, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX winners_by_player ON winners (player);

INSERT INTO wins (world, team, took, date)
SELECT world, team, max(won - began, 0), won FROM houses WHERE won NOT NULL ORDER BY won;

INSERT INTO winners
SELECT wins.id, key
FROM wins
JOIN houses USING (world, team)
JOIN deeds ON house = houses.id
JOIN players ON name = deeds.player;

-- A house that is still being played goes on from its latest advance, and not from long ago.
UPDATE houses
SET began = began + unixepoch() * 1000 - last_advance, last_advance = unixepoch() * 1000
WHERE began NOT NULL AND won IS NULL;

ALTER TABLE tricks RENAME TO rules;

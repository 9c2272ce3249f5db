-- An import only adds, so it has no use for a history of names.
DROP TABLE renames;
DROP TABLE inherited;

-- A day has a puzzle as well as a challenge.
ALTER TABLE dailies RENAME TO challenges;
CREATE TABLE dailies (
    at         INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    date       TEXT NOT NULL,
    moves      TEXT NOT NULL,
    done       INTEGER NOT NULL,
    ms         INTEGER NOT NULL,
    puzzle     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player, date, puzzle)
) STRICT;
INSERT INTO dailies SELECT *, 0 FROM challenges ORDER BY rowid;
DROP TABLE challenges;

-- An import looks for each try at a daily, under whatever name.
CREATE INDEX dailies_by_time ON dailies (at);

-- What is kept in mind for a player, such as a game that they have left. A value is JSON.
CREATE TABLE memos (
    at         INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name       TEXT NOT NULL,
    value      TEXT NOT NULL,
    UNIQUE (player, name)
) STRICT;

-- An import only adds, so it has no use for a history of names.
DROP TABLE renames;
DROP TABLE inherited;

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

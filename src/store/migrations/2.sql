-- A quiz's levels may have any names, so this lists the names that are not levels.
DROP INDEX rated;
CREATE INDEX rated ON rounds (player, game, at)
    WHERE options = '' AND level NOT IN ('review', 'drill', 'custom', 'exam');

-- With the mode, figures over all of a player's rounds need not read the table.
DROP INDEX rounds_by_speed;
CREATE INDEX rounds_by_speed ON rounds (player, game, ms, mode);
CREATE INDEX hot_seat ON rounds (player, game, correct) WHERE mode = 'hot-seat';

-- Every rename, so that a file from before it can be brought up to date when it is imported.
CREATE TABLE renames (
    at         INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    old        TEXT NOT NULL,
    new        TEXT NOT NULL,
    UNIQUE (at, old, new)
) STRICT;

-- Format 1 kept no renames. Its players may have had other names, so no import takes rows from them.
CREATE TABLE inherited (player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE) STRICT;
INSERT INTO inherited SELECT id FROM players;

-- Times are milliseconds since 1970, and utc_offset is the player's, in seconds.
-- A play is one game; with a round's number, it tells the round from any on another machine.

CREATE TABLE players (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    key  TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE rounds (
    at         INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    play       INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game       TEXT NOT NULL,
    level      TEXT NOT NULL,
    options    TEXT NOT NULL,
    mode       TEXT NOT NULL,
    question   TEXT NOT NULL,
    answer     TEXT NOT NULL,
    solution   TEXT NOT NULL,
    correct    INTEGER NOT NULL,
    assisted   INTEGER NOT NULL,
    attempts   INTEGER NOT NULL,
    ms         INTEGER NOT NULL,
    UNIQUE (at, play, number)
) STRICT;

CREATE INDEX rounds_by_game ON rounds (player, game, at);
CREATE INDEX rounds_by_speed ON rounds (player, game, ms, correct);
CREATE INDEX rounds_by_day ON rounds (player, (at / 1000 + utc_offset) / 86400, at);
CREATE INDEX rounds_by_question ON rounds (player, game, question, at);
CREATE INDEX rated ON rounds (player, game, at) WHERE options = '' AND level GLOB '[0-9]*';
CREATE INDEX misses ON rounds (player, game, at) WHERE NOT correct;

CREATE TABLE results (
    at         INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    play       INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board      TEXT NOT NULL,
    level      TEXT NOT NULL,
    count      INTEGER NOT NULL,
    ms         INTEGER,
    UNIQUE (at, play, number)
) STRICT;

CREATE INDEX results_by_time ON results (board, level, ms / 1000, count, ms, at);
CREATE INDEX results_by_count ON results (board, level, count, at);

CREATE TABLE dailies (
    at         INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    date       TEXT NOT NULL,
    moves      TEXT NOT NULL,
    done       INTEGER NOT NULL,
    ms         INTEGER NOT NULL,
    UNIQUE (player, date)
) STRICT;

-- A name is only a label. A player is known by random ids, which go with them in an export.
-- They gain more of those by a merge, and by an import that finds them under their name.
CREATE TABLE identities (
    identity INTEGER NOT NULL UNIQUE,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT;
CREATE INDEX identities_by_player ON identities (player);
-- The top 16 bits are clear in the id of anything that is older than this format.
INSERT INTO identities SELECT random() & 0xffffffffffff, id FROM players;

-- A file from before this format has no ids, and may call a player by one of these.
CREATE TABLE former_names (
    key    TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    UNIQUE (player, key)
) STRICT;

-- The visits to these records. Their rowids put them in order, whatever the clock said.
CREATE TABLE visits (visit INTEGER NOT NULL UNIQUE) STRICT;

-- The number of the file in `backups` that takes back the last change to the players.
CREATE TABLE undo (number INTEGER NOT NULL) STRICT;
INSERT INTO undo VALUES (0);

-- One player's place in a daily or in an unfinished game. The deal is JSON.
-- The program moves the table `dailies` and the memos of unfinished games here.
CREATE TABLE bookmarks (
    at         INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    play       INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    slot       TEXT NOT NULL,
    deal       TEXT NOT NULL,
    rounds     INTEGER NOT NULL,
    moves      INTEGER NOT NULL,
    done       INTEGER NOT NULL,
    ms         INTEGER NOT NULL,
    bookmark   INTEGER PRIMARY KEY,
    UNIQUE (player, slot, play, seat)
) STRICT;
CREATE INDEX bookmarks_by_play ON bookmarks (play, seat);

-- A row for each, so that saving a move does not write the earlier ones again.
CREATE TABLE inputs (
    bookmark INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    input    TEXT NOT NULL,
    PRIMARY KEY (bookmark, number)
) STRICT, WITHOUT ROWID;

-- The rounds of a game show how far it has come, so a finished one needs no bookmark.
ALTER TABLE rounds ADD COLUMN begun_as INTEGER;
ALTER TABLE rounds ADD COLUMN ends_game INTEGER NOT NULL DEFAULT 0;
CREATE INDEX rounds_by_beginning ON rounds (begun_as, ends_game, number) WHERE begun_as IS NOT NULL;

-- What a quiz round was about, so that no report has to parse its question. The program fills
-- these in for the rounds that are here already.
ALTER TABLE rounds ADD COLUMN topic TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN tags TEXT NOT NULL DEFAULT '';

-- The latest answers to a topic or to a question are spread all over the table, so these two
-- indexes hold all that is read of them.
CREATE INDEX rounds_by_topic ON rounds (player, topic, at, utc_offset, game, correct, ms)
    WHERE topic <> '' AND NOT assisted AND level <> 'review';
DROP INDEX rounds_by_question;
CREATE INDEX rounds_by_question ON rounds (player, game, question, at, utc_offset, correct, assisted, ms);

-- The rounds of each game added up, since a ladder follows from every game ever played. Like an
-- index, it holds nothing that the rounds do not. The program keeps it in step with them.
CREATE TABLE attempts (
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game     TEXT NOT NULL,
    play     INTEGER NOT NULL,
    level    TEXT NOT NULL,
    at       INTEGER NOT NULL,
    rounds   INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    ms       REAL NOT NULL,
    moves    REAL NOT NULL,
    daily    INTEGER NOT NULL,
    PRIMARY KEY (player, game, play, level)
) STRICT, WITHOUT ROWID;
CREATE INDEX wins ON attempts (player, game, level, rounds, ms, moves)
    WHERE wins = rounds AND NOT assisted;

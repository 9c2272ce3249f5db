-- A quiz's levels may have any names, so this lists the names that are not levels.
DROP INDEX rated;
CREATE INDEX rated ON rounds (player, game, at)
    WHERE options = '' AND level NOT IN ('review', 'drill', 'custom');

-- With the mode and the attempts, figures over all of a player's rounds need not read the table.
DROP INDEX rounds_by_speed;
CREATE INDEX rounds_by_speed ON rounds (player, game, ms, correct, mode, attempts);
CREATE INDEX hot_seat ON rounds (player, game, correct) WHERE mode = 'hot-seat';

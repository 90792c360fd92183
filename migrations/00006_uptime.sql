-- +goose Up

-- For how long any server has been seen to run on this database. Unlike a date it never jumps, so all expiry goes by it.
CREATE TABLE uptime (
    seconds BIGINT NOT NULL,
    probed  BOOLEAN NOT NULL -- means nothing: it is turned to find out whether writes work
);
INSERT INTO uptime VALUES (0, FALSE);

-- Each of these is the uptime at a moment.
ALTER TABLE players ADD COLUMN seen_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE friend_games ADD COLUMN changed_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE friend_games ADD COLUMN settled_at BIGINT NOT NULL DEFAULT 0; -- the board or the outcome last changed

DROP INDEX players_by_last_seen;
ALTER TABLE players DROP COLUMN last_seen;
CREATE INDEX players_by_seen_at ON players (seen_at);

DROP INDEX friend_games_by_changed;
CREATE INDEX friend_games_by_changed_at ON friend_games (changed_at);

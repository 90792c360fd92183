-- +goose Up
CREATE TABLE friend_games (
    id      TEXT PRIMARY KEY,
    version INTEGER NOT NULL, -- raised by every change
    changed BIGINT NOT NULL,  -- in seconds since 1970
    going   BOOLEAN NOT NULL,
    data    BYTEA NOT NULL
);
CREATE INDEX friend_games_by_changed ON friend_games (changed);

-- The way from a player to their games. The games themselves say who holds a seat.
CREATE TABLE friend_seats (
    player TEXT NOT NULL,
    game   TEXT NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE INDEX friend_seats_by_game ON friend_seats (game);

ALTER TABLE finished_games ADD COLUMN against TEXT NOT NULL DEFAULT '';

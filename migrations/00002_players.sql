-- +goose Up

-- A player is the SHA-256 of the random id in their cookie, and nothing else.
CREATE TABLE players (
    id        TEXT PRIMARY KEY,
    last_seen TEXT NOT NULL
);

CREATE INDEX players_by_last_seen ON players (last_seen);

CREATE TABLE finished_games (
    player  TEXT NOT NULL,
    number  INTEGER NOT NULL, -- counts the player's games from 1
    game    BIGINT NOT NULL,  -- the game's random id
    day     TEXT NOT NULL,    -- when it was finished
    variant TEXT NOT NULL,
    level   TEXT NOT NULL,
    result  TEXT NOT NULL,
    daily   TEXT NOT NULL,    -- the day whose position it was, or empty
    moves   INTEGER NOT NULL,
    hints   INTEGER NOT NULL,
    undos   INTEGER NOT NULL,
    link    TEXT NOT NULL,    -- of its review, which holds the whole game
    PRIMARY KEY (player, number),
    UNIQUE (player, game)
);

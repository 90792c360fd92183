-- +goose Up
ALTER TABLE finished_games ADD COLUMN guarded BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE finished_games ADD COLUMN blunders INTEGER; -- null until the game is examined

CREATE TABLE lesson_stars (
    player  TEXT NOT NULL,
    variant TEXT NOT NULL,
    lesson  TEXT NOT NULL,
    stars   INTEGER NOT NULL,
    PRIMARY KEY (player, variant, lesson)
);

-- First tries, each with the player's rating after it.
CREATE TABLE puzzle_tries (
    player     TEXT NOT NULL,
    number     INTEGER NOT NULL, -- counts the player's tries from 1
    puzzle     TEXT NOT NULL,
    day        TEXT NOT NULL,
    outcome    TEXT NOT NULL,
    value      DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player, number),
    UNIQUE (player, puzzle)
);

CREATE TABLE puzzle_ratings (
    puzzle     TEXT PRIMARY KEY,
    value      DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL
);

CREATE TABLE mistakes (
    player TEXT NOT NULL,
    id     TEXT NOT NULL,
    game   INTEGER NOT NULL, -- its number in finished_games
    due    TEXT NOT NULL,
    misses INTEGER NOT NULL,
    solved BOOLEAN NOT NULL,
    data   BYTEA NOT NULL,
    PRIMARY KEY (player, id)
);

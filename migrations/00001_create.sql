-- +goose Up

-- Days are dates in Copenhagen, as text such as 2026-03-29.

CREATE TABLE daily_positions (
    day   TEXT PRIMARY KEY,
    moves TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The random id of each game that has been counted, and nothing else about it.
CREATE TABLE counted_games (
    id INTEGER PRIMARY KEY
) STRICT;

CREATE TABLE totals (
    variant TEXT NOT NULL,
    level   TEXT NOT NULL,
    result  TEXT NOT NULL,
    games   INTEGER NOT NULL,
    PRIMARY KEY (variant, level, result)
) STRICT, WITHOUT ROWID;

-- By the day on which the games were finished.
CREATE TABLE games_per_day (
    day   TEXT PRIMARY KEY,
    games INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- By the day whose position was played.
CREATE TABLE daily_totals (
    day    TEXT NOT NULL,
    result TEXT NOT NULL,
    games  INTEGER NOT NULL,
    PRIMARY KEY (day, result)
) STRICT, WITHOUT ROWID;

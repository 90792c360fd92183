-- The first step as PostgreSQL takes it: the same tables as in ../00001_create.sql, which says what they hold.


CREATE TABLE daily_positions (
    day   TEXT PRIMARY KEY,
    moves TEXT NOT NULL
);

CREATE TABLE counted_games (
    id BIGINT PRIMARY KEY
);

CREATE TABLE totals (
    variant TEXT NOT NULL,
    level   TEXT NOT NULL,
    result  TEXT NOT NULL,
    games   BIGINT NOT NULL,
    PRIMARY KEY (variant, level, result)
);

CREATE TABLE games_per_day (
    day   TEXT PRIMARY KEY,
    games BIGINT NOT NULL
);

CREATE TABLE daily_totals (
    day    TEXT NOT NULL,
    result TEXT NOT NULL,
    games  BIGINT NOT NULL,
    PRIMARY KEY (day, result)
);

-- +goose Up
-- What a single instance keeps in its memory and its data folder, and several must share.

CREATE TABLE uploads (
    token   TEXT PRIMARY KEY,
    added   BIGINT NOT NULL, -- in seconds since 1970
    large   BOOLEAN NOT NULL,
    content BYTEA,
    box     BYTEA            -- what goes back in the text box
);

-- The first signs. It is empty if the instances are given their keys.
CREATE TABLE cookie_keys (
    number INTEGER PRIMARY KEY,
    secret TEXT NOT NULL UNIQUE
);

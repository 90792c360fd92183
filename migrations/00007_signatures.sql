-- +goose Up

-- Whose name stands for a side of a finished game between two people, so that they can delete it from the other's list.
CREATE TABLE signatures (
    player TEXT NOT NULL,
    game   BIGINT NOT NULL,  -- as in finished_games
    side   INTEGER NOT NULL, -- 0 light, 1 dark
    PRIMARY KEY (player, game, side)
);

CREATE INDEX finished_games_between_people ON finished_games (game) WHERE level = '';

-- +goose NO TRANSACTION
-- +goose Up

-- Passes and deleted names still lie in the space that their rows have left.
VACUUM;

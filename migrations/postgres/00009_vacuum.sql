-- As ../00009_vacuum.sql. It takes FULL for PostgreSQL to write a table anew.
VACUUM FULL friend_games, finished_games;

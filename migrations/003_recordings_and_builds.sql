-- A language or a configuration.
ALTER TABLE sessions ADD COLUMN variant TEXT;
-- 0 where its name is only that of the file which it came from.
ALTER TABLE sessions ADD COLUMN named INTEGER NOT NULL DEFAULT 1 CHECK (named IN (0, 1));
-- Whether its text was left out on purpose.
ALTER TABLE sessions ADD COLUMN redacted INTEGER NOT NULL DEFAULT 0 CHECK (redacted IN (0, 1));
-- From `update`: an older recording that this one looks like a renaming of, and has regressed from.
ALTER TABLE sessions ADD COLUMN renamed_from TEXT;

-- On a scroll view: whether a finger can scroll it.
ALTER TABLE views ADD COLUMN scrolls INTEGER NOT NULL DEFAULT 1 CHECK (scrolls IN (0, 1));

-- The import that runs this packs the rows again.
DELETE FROM packed_views;
DELETE FROM packed_touches;

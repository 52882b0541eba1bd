-- On a scroll view: whether a finger can scroll it.
ALTER TABLE views ADD COLUMN scrolls INTEGER NOT NULL DEFAULT 1 CHECK (scrolls IN (0, 1));

-- The import that runs this packs the rows again.
DELETE FROM packed_views;
DELETE FROM packed_touches;

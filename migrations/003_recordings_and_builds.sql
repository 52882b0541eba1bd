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
-- Where `editor_sized_by_code` holds for one side alone.
ALTER TABLE views ADD COLUMN editor_only_side TEXT CHECK (editor_only_side IN ('width', 'height'));

CREATE TABLE builds (
  -- Builds are in the order of their ids, but those that have a time take each other's places in the order of that.
  id   INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE,
  -- Of its commit, in seconds since 1970.
  time INTEGER
);
INSERT INTO builds (name) SELECT build FROM sessions WHERE build IS NOT NULL GROUP BY build ORDER BY min(id);

CREATE TABLE runs (
  -- A build has a session. One that has not changed is stored once, and `sessions.build` is the first build that had it.
  build_id   INTEGER NOT NULL REFERENCES builds ON DELETE CASCADE,
  session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
  -- 1 if its recording was ended after this build, as for a deleted test.
  is_last    INTEGER NOT NULL DEFAULT 0 CHECK (is_last IN (0, 1)),
  PRIMARY KEY (session_id, build_id)
) WITHOUT ROWID;
INSERT INTO runs (build_id, session_id) SELECT builds.id, sessions.id FROM sessions JOIN builds ON builds.name = build;

DROP VIEW taps;
CREATE VIEW taps AS
  -- For people: every tap of every build, with the names of its session, its scene and its stored hit.
  SELECT sessions.name AS session, sessions.device, scenes.name AS scene, touches.x, touches.y,
         touches.observed IS NOT NULL AS is_observed, views.class, views.id, views.identifier, views.label,
         builds.name AS build
  FROM touches
  JOIN scenes ON scenes.id = touches.scene_id
  JOIN sessions ON sessions.id = scenes.session_id
  LEFT JOIN runs ON runs.session_id = sessions.id
  LEFT JOIN builds ON builds.id = runs.build_id
  LEFT JOIN views ON views.snapshot_id = scenes.snapshot_id
                 AND views.position = coalesce(touches.observed, touches.computed)
  WHERE touches.phase = 'began';

-- The import that runs this packs the rows again.
DELETE FROM packed_views;
DELETE FROM packed_touches;

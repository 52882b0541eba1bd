// Made from migrations/ by scripts/embed-migrations. Do not edit.
// swift-format-ignore-file

let embeddedMigrations: [String] = [
#"""
CREATE TABLE sessions (
  id     INTEGER PRIMARY KEY AUTOINCREMENT,
  name   TEXT NOT NULL,
  app    TEXT,
  build  TEXT,
  device TEXT,
  os     TEXT
);
CREATE INDEX sessions_by_name ON sessions (name, device);

CREATE TABLE snapshots (
  -- One tree of views. Scenes that look exactly alike share one.
  id INTEGER PRIMARY KEY AUTOINCREMENT
);

CREATE TABLE scenes (
  -- A session's scenes are in the order of their ids. A name may come again.
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  session_id  INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
  snapshot_id INTEGER NOT NULL REFERENCES snapshots,
  name        TEXT NOT NULL,
  source      TEXT NOT NULL DEFAULT 'capture',
  file        TEXT
);
CREATE INDEX scenes_by_session ON scenes (session_id);

CREATE TABLE views (
  snapshot_id    INTEGER NOT NULL REFERENCES snapshots ON DELETE CASCADE,
  -- The view's index: its place in pre-order, from 0, with no gaps. A window has no parent.
  position       INTEGER NOT NULL CHECK (typeof(position) = 'integer' AND position >= 0),
  parent         INTEGER CHECK (parent >= 0 AND parent < position),
  class          TEXT NOT NULL DEFAULT 'UIView',
  base_class     TEXT,
  id             TEXT,
  identifier     TEXT,
  key            TEXT,
  label          TEXT,
  controller     TEXT,
  -- Either x and y, the origin of the frame before any transform, or the centre: whichever was captured.
  x              REAL CHECK (abs(x) < 9e999 AND typeof(x) <> 'text'),
  y              REAL CHECK (abs(y) < 9e999 AND typeof(y) <> 'text'),
  center_x       REAL CHECK (abs(center_x) < 9e999 AND typeof(center_x) <> 'text'),
  center_y       REAL CHECK (abs(center_y) < 9e999 AND typeof(center_y) <> 'text'),
  width          REAL NOT NULL CHECK (width >= 0 AND width < 9e999),
  height         REAL NOT NULL CHECK (height >= 0 AND height < 9e999),
  bounds_x       REAL NOT NULL DEFAULT 0,
  bounds_y       REAL NOT NULL DEFAULT 0,
  anchor_x       REAL NOT NULL DEFAULT 0.5,
  anchor_y       REAL NOT NULL DEFAULT 0.5,
  -- JSON: [a, b, c, d, tx, ty].
  transform      TEXT,
  content_width  REAL,
  content_height REAL,
  -- JSON: [top, left, bottom, right].
  content_inset  TEXT,
  hidden         INTEGER NOT NULL DEFAULT 0 CHECK (hidden IN (0, 1)),
  interactive    INTEGER NOT NULL DEFAULT 1 CHECK (interactive IN (0, 1)),
  enabled        INTEGER NOT NULL DEFAULT 1 CHECK (enabled IN (0, 1)),
  clips          INTEGER NOT NULL DEFAULT 0 CHECK (clips IN (0, 1)),
  animating      INTEGER NOT NULL DEFAULT 0 CHECK (animating IN (0, 1)),
  overrides      INTEGER NOT NULL DEFAULT 0 CHECK (overrides IN (0, 1)),
  overflow       INTEGER NOT NULL DEFAULT 0 CHECK (overflow IN (0, 1)),
  draggable      INTEGER NOT NULL DEFAULT 0 CHECK (draggable IN (0, 1)),
  alpha          REAL NOT NULL DEFAULT 1 CHECK (typeof(alpha) = 'real'),
  level          REAL NOT NULL DEFAULT 0 CHECK (typeof(level) = 'real'),
  -- NULL where the class decides.
  role           TEXT,
  routing        TEXT NOT NULL DEFAULT 'normal',
  -- JSON, as in the capture format; a forward names its target by position.
  shape          TEXT,
  forward        TEXT,
  state          TEXT,
  -- From storyboards and xibs only.
  editor_line    INTEGER,
  editor_frame   TEXT,
  editor_constraints TEXT,
  PRIMARY KEY (snapshot_id, position),
  CHECK ((x IS NULL) = (y IS NULL) AND (center_x IS NULL) = (center_y IS NULL) AND (x IS NULL) <> (center_x IS NULL))
) WITHOUT ROWID;

CREATE TABLE tap_logs (
  id   INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL
);

CREATE TABLE touches (
  scene_id   INTEGER NOT NULL REFERENCES scenes ON DELETE CASCADE,
  position   INTEGER NOT NULL CHECK (typeof(position) = 'integer'),
  -- NULL for a touch that came with its session.
  tap_log_id INTEGER REFERENCES tap_logs,
  x          REAL NOT NULL CHECK (abs(x) < 9e999 AND typeof(x) = 'real'),
  y          REAL NOT NULL CHECK (abs(y) < 9e999 AND typeof(y) = 'real'),
  phase      TEXT NOT NULL DEFAULT 'began' CHECK (phase IN ('began', 'moved', 'ended', 'cancelled')),
  finger     INTEGER NOT NULL DEFAULT 0,
  time       REAL,
  -- What the device answered, and what the model answered at import: a view's position, or -1 for no view.
  -- NULL where there was no such answer.
  observed   INTEGER CHECK (observed >= -1 AND typeof(observed) IN ('integer', 'null')),
  computed   INTEGER CHECK (computed >= -1 AND typeof(computed) IN ('integer', 'null')),
  probe_of   INTEGER,
  probe_slot INTEGER,
  PRIMARY KEY (scene_id, position),
  CHECK ((probe_of IS NULL) = (probe_slot IS NULL))
) WITHOUT ROWID;

CREATE VIEW taps AS
  -- For people: every tap, with the names of its session, its scene and its stored hit.
  SELECT sessions.name AS session, sessions.device, scenes.name AS scene, touches.x, touches.y,
         touches.observed IS NOT NULL AS is_observed, views.class, views.id, views.identifier, views.label
  FROM touches
  JOIN scenes ON scenes.id = touches.scene_id
  JOIN sessions ON sessions.id = scenes.session_id
  LEFT JOIN views ON views.snapshot_id = scenes.snapshot_id
                 AND views.position = coalesce(touches.observed, touches.computed)
  WHERE touches.phase = 'began';

CREATE TABLE packed_views (
  -- A copy of the rows that is quick to load. Any edit of the rows drops it, and the next import makes it again.
  snapshot_id INTEGER PRIMARY KEY,
  checksum    INTEGER NOT NULL,
  bytes       BLOB NOT NULL
);
CREATE INDEX packed_views_by_checksum ON packed_views (checksum);

CREATE TABLE packed_touches (
  scene_id       INTEGER NOT NULL,
  first_position INTEGER NOT NULL,
  checksum       INTEGER NOT NULL,
  bytes          BLOB NOT NULL,
  UNIQUE (scene_id, first_position)
);

CREATE TRIGGER unpack_inserted_view AFTER INSERT ON views BEGIN
  DELETE FROM packed_views WHERE snapshot_id = new.snapshot_id;
END;
CREATE TRIGGER unpack_updated_view AFTER UPDATE ON views BEGIN
  DELETE FROM packed_views WHERE snapshot_id IN (old.snapshot_id, new.snapshot_id);
END;
CREATE TRIGGER unpack_deleted_view AFTER DELETE ON views BEGIN
  DELETE FROM packed_views WHERE snapshot_id = old.snapshot_id;
END;
CREATE TRIGGER unpack_inserted_touch AFTER INSERT ON touches BEGIN
  DELETE FROM packed_touches WHERE scene_id = new.scene_id;
END;
CREATE TRIGGER unpack_updated_touch AFTER UPDATE ON touches BEGIN
  DELETE FROM packed_touches WHERE scene_id IN (old.scene_id, new.scene_id);
END;
CREATE TRIGGER unpack_deleted_touch AFTER DELETE ON touches BEGIN
  DELETE FROM packed_touches WHERE scene_id = old.scene_id;
END;
"""#,
#"""
-- JSON: what its recorder could see, such as ["recognizers", "actions"].
ALTER TABLE sessions ADD COLUMN observes TEXT;

-- Whether the class is Apple's. NULL where its name decides.
ALTER TABLE views ADD COLUMN system INTEGER CHECK (system IN (0, 1));
ALTER TABLE views ADD COLUMN element INTEGER NOT NULL DEFAULT 0 CHECK (element IN (0, 1));
ALTER TABLE views ADD COLUMN selectable INTEGER NOT NULL DEFAULT 0 CHECK (selectable IN (0, 1));
ALTER TABLE views ADD COLUMN outlet TEXT;
-- JSON, as in the capture format. NULL actions are unknown, and [] is none.
ALTER TABLE views ADD COLUMN actions TEXT;
ALTER TABLE views ADD COLUMN recognizers TEXT;
-- Whether its layer has a 3D transform or a sublayerTransform.
ALTER TABLE views ADD COLUMN layer_transform INTEGER NOT NULL DEFAULT 0 CHECK (layer_transform IN (0, 1));
-- From a storyboard: whether some size class hides it, and whether an outlet leads to a constraint on its size.
ALTER TABLE views ADD COLUMN editor_hidden_by_size_class INTEGER NOT NULL DEFAULT 0
  CHECK (editor_hidden_by_size_class IN (0, 1));
ALTER TABLE views ADD COLUMN editor_sized_by_code INTEGER NOT NULL DEFAULT 0 CHECK (editor_sized_by_code IN (0, 1));

-- JSON: {"actions": [{"by": 3, "kind": "control", "name": "pay:"}], "changed": true}, where "by" is a view's position.
ALTER TABLE touches ADD COLUMN outcome TEXT;

CREATE TABLE seal (
  -- One row, from the latest import. While the file's header has these two counters, nothing else has written to it.
  change_counter INTEGER NOT NULL,
  schema_cookie  INTEGER NOT NULL,
  -- Of the sessions, the scenes and the checksums of the packed copies.
  checksum       INTEGER NOT NULL
);

-- The import that runs this packs the rows again.
DELETE FROM packed_views;
DELETE FROM packed_touches;
"""#,
#"""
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
"""#,
]

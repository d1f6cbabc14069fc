CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE revisions (scope TEXT PRIMARY KEY, revision INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO revisions VALUES ('rules', 0), ('settings', 0), ('library', 0), ('fight', 0), ('history', 0);

CREATE TABLE entries (
  kind TEXT NOT NULL,
  key TEXT NOT NULL,
  name TEXT NOT NULL,
  description TEXT NOT NULL,
  -- In hundredths.
  weight INTEGER NOT NULL CHECK (weight >= 0),
  enabled INTEGER NOT NULL,
  origin TEXT NOT NULL CHECK (origin IN ('bundled', 'edited', 'own')),
  tags TEXT NOT NULL,
  requires TEXT NOT NULL,
  suits TEXT NOT NULL,
  rules TEXT NOT NULL,
  fields TEXT NOT NULL,
  -- The revision that last wrote it.
  version INTEGER NOT NULL,
  PRIMARY KEY (kind, key)
) STRICT;

-- Every bundled row that has been offered. One that is here and not in entries was removed by the user.
CREATE TABLE bundled (kind TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (kind, key)) STRICT, WITHOUT ROWID;

CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL, preset TEXT NOT NULL) STRICT;
INSERT INTO profiles VALUES (1, 'House', 'house'), (2, 'Wild', 'wild'), (3, 'Book', 'book');

-- Only what differs from the profile's preset.
CREATE TABLE settings (
  profile INTEGER NOT NULL REFERENCES profiles DEFERRABLE INITIALLY DEFERRED,
  key TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (profile, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE history (id INTEGER PRIMARY KEY AUTOINCREMENT, sheet TEXT NOT NULL) STRICT;

CREATE TABLE library (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  notes TEXT NOT NULL,
  tags TEXT NOT NULL,
  saved_at INTEGER NOT NULL,
  card TEXT NOT NULL,
  snapshot TEXT NOT NULL
) STRICT;

CREATE TABLE fight (part TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;

CREATE TABLE undo_steps (id INTEGER PRIMARY KEY, scope TEXT NOT NULL, label TEXT NOT NULL, undone INTEGER NOT NULL) STRICT;

CREATE TABLE undo_rows (
  id INTEGER PRIMARY KEY,
  step INTEGER NOT NULL REFERENCES undo_steps ON DELETE CASCADE,
  table_name TEXT NOT NULL,
  -- JSON arrays of the row's columns; NULL where there was no row.
  before TEXT,
  after TEXT
) STRICT;
CREATE INDEX undo_rows_by_step ON undo_rows (step);

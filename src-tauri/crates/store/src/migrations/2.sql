-- The fields that PokeAPI has updated, which outlast a newer bundled row.
ALTER TABLE entries ADD COLUMN fetched TEXT NOT NULL DEFAULT '{}';
-- Version 1 had one set of bundled rows, written at once. A later write of a bundled species was an update.
UPDATE entries
SET fetched = (
    SELECT json_group_object(key, iif(type = 'array', json(value), value)) FROM json_each(fields)
    WHERE key IN ('types', 'hp', 'attack', 'defense', 'special_attack', 'special_defense', 'speed')
)
WHERE kind = 'species' AND origin = 'bundled' AND json_valid(fields)
    AND version > (SELECT min(version) FROM entries WHERE origin = 'bundled');

-- Counts the changes that are worth a backup.
INSERT INTO revisions VALUES ('work', 1);

CREATE TABLE pictures (hash TEXT PRIMARY KEY, svg TEXT NOT NULL) STRICT;

-- Each `pictures` column is a JSON array of the hashes that its row needs.
ALTER TABLE history ADD COLUMN pictures TEXT NOT NULL DEFAULT '[]';
-- Whose history it is: the main view's, another view's, or a library item's.
ALTER TABLE history ADD COLUMN desk TEXT NOT NULL DEFAULT '';
CREATE INDEX history_by_desk ON history (desk, id);
ALTER TABLE fight ADD COLUMN pictures TEXT NOT NULL DEFAULT '[]';

ALTER TABLE library RENAME TO library_1;
CREATE TABLE library (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The same on every device.
    uid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    notes TEXT NOT NULL,
    tags TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    card TEXT NOT NULL,
    -- Where it is filed, and its creatures' wounds.
    life TEXT NOT NULL DEFAULT '{}',
    pictures TEXT NOT NULL,
    -- Of the snapshot. That stands last, so that a list does not read through it.
    checksum TEXT NOT NULL,
    snapshot TEXT NOT NULL
) STRICT;
INSERT INTO sqlite_sequence SELECT 'library', seq FROM sqlite_sequence WHERE name = 'library_1';

-- The versions that each thing which can travel has been through. One that is here and nowhere else is a tombstone.
CREATE TABLE lineage (thing TEXT PRIMARY KEY, stamps TEXT NOT NULL) STRICT;

-- The ids of the latest writes from screens.
CREATE TABLE receipts (id INTEGER PRIMARY KEY, write TEXT NOT NULL UNIQUE) STRICT;

CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- A bit for each scope whose stack it is in.
    scopes INTEGER NOT NULL,
    label TEXT NOT NULL,
    -- 0, or else its turn among the steps that have been taken back.
    undone INTEGER NOT NULL,
    write TEXT
) STRICT;
INSERT INTO steps
SELECT id, CASE scope WHEN 'rules' THEN 1 WHEN 'settings' THEN 2 WHEN 'library' THEN 4 ELSE 8 END, label,
    iif(undone, (SELECT max(id) FROM undo_steps) + 1 - id, 0), NULL
FROM undo_steps;

CREATE TABLE step_rows (
    id INTEGER PRIMARY KEY,
    step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    table_name TEXT NOT NULL,
    -- JSON objects by column: the row's key, and what undo or redo would put in its place. NULL removes the row.
    key TEXT NOT NULL,
    other TEXT
) STRICT;
CREATE INDEX step_rows_by_step ON step_rows (step);
CREATE INDEX step_rows_by_key ON step_rows (table_name, key);

INSERT INTO profiles (id, name, preset)
SELECT (SELECT coalesce(max(id), 0) + 1 FROM (SELECT id FROM profiles UNION SELECT profile FROM settings)), 'Book 2024', 'book2024'
WHERE NOT EXISTS (SELECT 1 FROM profiles WHERE lower(name) = 'book 2024');

-- The id that a campaign entry has in a data pack, by which saves name it and a newer pack finds it.
CREATE TABLE pack_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  entryId INTEGER NOT NULL REFERENCES entries (id) ON DELETE CASCADE,
  key TEXT NOT NULL UNIQUE
) STRICT;
CREATE INDEX pack_entries_entry ON pack_entries (entryId);

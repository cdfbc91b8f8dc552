CREATE TABLE usagi_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('species', 'career', 'skill', 'gift')),
  name TEXT NOT NULL,
  description TEXT NOT NULL DEFAULT '',
  trait TEXT CHECK (trait IN ('body', 'speed', 'mind', 'will', 'career')),
  use TEXT CHECK (use IN ('melee', 'missile', 'dodge'))
) STRICT;

CREATE TABLE usagi_grants (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  entryId INTEGER NOT NULL REFERENCES usagi_entries (id) ON DELETE CASCADE,
  grantedId INTEGER NOT NULL REFERENCES usagi_entries (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX usagi_grants_by_entry ON usagi_grants (entryId);
CREATE INDEX usagi_grants_by_granted ON usagi_grants (grantedId);

CREATE TABLE usagi_characters (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('pc', 'npc')),
  speciesId INTEGER REFERENCES usagi_entries (id) ON DELETE SET NULL,
  careerId INTEGER REFERENCES usagi_entries (id) ON DELETE SET NULL,
  body INTEGER NOT NULL CHECK (body IN (4, 6, 8, 10, 12)),
  speed INTEGER NOT NULL CHECK (speed IN (4, 6, 8, 10, 12)),
  mind INTEGER NOT NULL CHECK (mind IN (4, 6, 8, 10, 12)),
  will INTEGER NOT NULL CHECK (will IN (4, 6, 8, 10, 12)),
  career INTEGER NOT NULL CHECK (career IN (4, 6, 8, 10, 12)),
  hits INTEGER NOT NULL DEFAULT 0 CHECK (hits BETWEEN 0 AND 1000),
  hitsToFall INTEGER NOT NULL DEFAULT 3 CHECK (hitsToFall BETWEEN 1 AND 20),
  notes TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX usagi_characters_by_name ON usagi_characters (kind DESC, name COLLATE NOCASE);
CREATE INDEX usagi_characters_by_species ON usagi_characters (speciesId);
CREATE INDEX usagi_characters_by_career ON usagi_characters (careerId);

CREATE TABLE usagi_gifts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES usagi_characters (id) ON DELETE CASCADE,
  giftId INTEGER NOT NULL REFERENCES usagi_entries (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX usagi_gifts_by_character ON usagi_gifts (characterId);
CREATE INDEX usagi_gifts_by_gift ON usagi_gifts (giftId);

CREATE TABLE usagi_mark_lines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES usagi_characters (id) ON DELETE CASCADE,
  skillId INTEGER NOT NULL REFERENCES usagi_entries (id) ON DELETE CASCADE,
  day INTEGER NOT NULL CHECK (day >= 0),
  amount INTEGER NOT NULL,
  what TEXT,
  reason TEXT NOT NULL DEFAULT '',
  voided INTEGER NOT NULL DEFAULT 0 CHECK (voided IN (0, 1))
) STRICT;
CREATE INDEX usagi_mark_lines_by_character ON usagi_mark_lines (characterId, day);
CREATE INDEX usagi_mark_lines_by_skill ON usagi_mark_lines (skillId);

-- A test that was made stays made: the log is outside undo, and outlives its characters.
CREATE TABLE usagi_tests (
  id INTEGER PRIMARY KEY,
  day INTEGER NOT NULL CHECK (day >= 0),
  characterId INTEGER,
  test TEXT NOT NULL
) STRICT;
CREATE INDEX usagi_tests_by_character ON usagi_tests (characterId);

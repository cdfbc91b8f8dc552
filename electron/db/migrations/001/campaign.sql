CREATE TABLE campaign (
  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id = 1),
  name TEXT NOT NULL DEFAULT '',
  today INTEGER NOT NULL DEFAULT 0 CHECK (today >= 0),
  usesL5r INTEGER NOT NULL DEFAULT 1 CHECK (usesL5r IN (0, 1)),
  usesUsagi INTEGER NOT NULL DEFAULT 0 CHECK (usesUsagi IN (0, 1)),
  woundMultiplier INTEGER NOT NULL DEFAULT 2 CHECK (woundMultiplier BETWEEN 2 AND 5),
  oddDieBonus INTEGER NOT NULL DEFAULT 0 CHECK (oddDieBonus IN (0, 1)),
  secondStrike INTEGER NOT NULL DEFAULT 1 CHECK (secondStrike IN (0, 1)),
  combatReplacesDefense INTEGER NOT NULL DEFAULT 0 CHECK (combatReplacesDefense IN (0, 1)),
  battleDiceExplode INTEGER NOT NULL DEFAULT 1 CHECK (battleDiceExplode IN (0, 1)),
  usagiLadder TEXT NOT NULL DEFAULT 'slow' CHECK (usagiLadder IN ('slow', 'published')),
  studyRequired TEXT NOT NULL DEFAULT 'none' CHECK (studyRequired IN ('none', 'lore', 'all', 'list')),
  studyFromRank INTEGER NOT NULL DEFAULT 1 CHECK (studyFromRank BETWEEN 1 AND 10)
) STRICT;

INSERT INTO campaign DEFAULT VALUES;

CREATE TABLE study_required_skills (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  skill TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE events (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  day INTEGER NOT NULL CHECK (day >= 0),
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  subjectKind TEXT,
  subjectId INTEGER,
  secret INTEGER NOT NULL DEFAULT 0 CHECK (secret IN (0, 1))
) STRICT;
CREATE INDEX events_by_day ON events (day);
CREATE INDEX events_by_kind ON events (kind, day);
CREATE INDEX events_by_subject ON events (subjectKind, subjectId, day);

CREATE TABLE history (
  id INTEGER PRIMARY KEY,
  undone INTEGER NOT NULL DEFAULT 0 CHECK (undone IN (0, 1)),
  label TEXT NOT NULL,
  field TEXT,
  at INTEGER NOT NULL,
  changes TEXT NOT NULL
) STRICT;

CREATE TABLE pictures (
  id INTEGER PRIMARY KEY,
  type TEXT NOT NULL CHECK (type IN ('image/webp', 'image/png', 'image/jpeg')),
  bytes BLOB NOT NULL
) STRICT;

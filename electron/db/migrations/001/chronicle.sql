CREATE TABLE sessions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  number INTEGER NOT NULL CHECK (number >= 0),
  title TEXT NOT NULL DEFAULT '',
  playedOn TEXT NOT NULL CHECK (playedOn GLOB '[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]'),
  day INTEGER NOT NULL CHECK (day >= 0),
  afterEvent INTEGER NOT NULL DEFAULT 0 CHECK (afterEvent >= 0),
  afterNote INTEGER NOT NULL DEFAULT 0 CHECK (afterNote >= 0),
  text TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX sessions_by_day ON sessions (day);

CREATE TABLE attendances (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  sessionId INTEGER NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
  characterId INTEGER NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  UNIQUE (sessionId, characterId)
) STRICT;
CREATE INDEX attendances_by_character ON attendances (characterId);

CREATE TABLE session_awards (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  sessionId INTEGER NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
  xpLineId INTEGER UNIQUE REFERENCES xp_lines (id) ON DELETE CASCADE,
  standingLineId INTEGER UNIQUE REFERENCES standing_lines (id) ON DELETE CASCADE,
  CHECK ((xpLineId IS NULL) <> (standingLineId IS NULL))
) STRICT;
CREATE INDEX session_awards_by_session ON session_awards (sessionId);

CREATE TABLE notes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  day INTEGER NOT NULL CHECK (day >= 0),
  secret INTEGER NOT NULL DEFAULT 1 CHECK (secret IN (0, 1)),
  text TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX notes_by_day ON notes (day);

CREATE TABLE links (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  noteId INTEGER REFERENCES notes (id) ON DELETE CASCADE,
  sessionId INTEGER REFERENCES sessions (id) ON DELETE CASCADE,
  label TEXT NOT NULL,
  characterId INTEGER REFERENCES characters (id) ON DELETE CASCADE,
  bookId INTEGER REFERENCES books (id) ON DELETE CASCADE,
  armyId INTEGER REFERENCES armies (id) ON DELETE CASCADE,
  CHECK ((noteId IS NULL) <> (sessionId IS NULL)),
  CHECK ((characterId IS NOT NULL) + (bookId IS NOT NULL) + (armyId IS NOT NULL) = 1)
) STRICT;
CREATE INDEX links_by_note ON links (noteId);
CREATE INDEX links_by_session ON links (sessionId);
CREATE INDEX links_by_character ON links (characterId);
CREATE INDEX links_by_book ON links (bookId);
CREATE INDEX links_by_army ON links (armyId);
CREATE INDEX events_kept_secret ON events (day) WHERE secret = 1;

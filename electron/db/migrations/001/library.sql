CREATE TABLE books (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  published TEXT NOT NULL DEFAULT '',
  theme TEXT NOT NULL DEFAULT '',
  thoroughness INTEGER NOT NULL CHECK (thoroughness BETWEEN 1 AND 10),
  volumes INTEGER NOT NULL DEFAULT 1 CHECK (volumes >= 1),
  notes TEXT NOT NULL DEFAULT '',
  rare INTEGER NOT NULL DEFAULT 0 CHECK (rare IN (0, 1)),
  modifiers TEXT NOT NULL DEFAULT '[]'
) STRICT;
CREATE INDEX books_by_title ON books (
  replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  replace(replace(replace(replace(replace(replace(lower(title),
  'à', 'a'), 'â', 'a'), 'À', 'a'), 'Â', 'a'), 'ç', 'c'), 'Ç', 'c'), 'é', 'e'), 'è', 'e'),
  'ê', 'e'), 'ë', 'e'), 'É', 'e'), 'È', 'e'), 'Ê', 'e'), 'î', 'i'), 'ï', 'i'), 'Î', 'i'),
  'ô', 'o'), 'ō', 'o'), 'Ô', 'o'), 'Ō', 'o'), 'ù', 'u'), 'û', 'u'), 'ū', 'u'), 'Ū', 'u'),
  'œ', 'oe'), 'Œ', 'oe')
);

CREATE TABLE book_authors (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  bookId INTEGER NOT NULL REFERENCES books (id) ON DELETE CASCADE,
  characterId INTEGER REFERENCES characters (id) ON DELETE SET NULL,
  name TEXT NOT NULL
) STRICT;
CREATE INDEX book_authors_by_book ON book_authors (bookId);
CREATE INDEX book_authors_by_character ON book_authors (characterId);

CREATE TABLE book_skills (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  bookId INTEGER NOT NULL REFERENCES books (id) ON DELETE CASCADE,
  skill TEXT NOT NULL,
  rank INTEGER NOT NULL CHECK (rank BETWEEN 1 AND 10),
  UNIQUE (bookId, skill)
) STRICT;
CREATE INDEX book_skills_by_skill ON book_skills (skill, rank);

CREATE TABLE book_emphases (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  bookId INTEGER NOT NULL REFERENCES books (id) ON DELETE CASCADE,
  skill TEXT NOT NULL,
  emphasis TEXT NOT NULL,
  UNIQUE (bookId, skill, emphasis)
) STRICT;

CREATE TABLE libraries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  withinReach INTEGER NOT NULL DEFAULT 1 CHECK (withinReach IN (0, 1))
) STRICT;

CREATE TABLE copies (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  bookId INTEGER NOT NULL REFERENCES books (id) ON DELETE CASCADE,
  libraryId INTEGER REFERENCES libraries (id) ON DELETE SET NULL,
  ownerId INTEGER REFERENCES characters (id) ON DELETE SET NULL,
  grade TEXT NOT NULL DEFAULT 'normal' CHECK (grade IN ('poor', 'normal', 'superior', 'excellent', 'luxurious', 'legendary')),
  CHECK (libraryId IS NULL OR ownerId IS NULL)
) STRICT;
CREATE INDEX copies_by_book ON copies (bookId);
CREATE INDEX copies_by_library ON copies (libraryId);
CREATE INDEX copies_by_owner ON copies (ownerId);

CREATE TABLE loans (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  copyId INTEGER NOT NULL UNIQUE REFERENCES copies (id) ON DELETE CASCADE,
  borrowerId INTEGER NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  lentDay INTEGER NOT NULL CHECK (lentDay >= 0),
  dueDay INTEGER CHECK (dueDay >= 0)
) STRICT;
CREATE INDEX loans_by_borrower ON loans (borrowerId);
CREATE INDEX loans_by_due_day ON loans (dueDay);

CREATE TABLE study_lines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  bookId INTEGER NOT NULL REFERENCES books (id) ON DELETE CASCADE,
  day INTEGER NOT NULL CHECK (day >= 0),
  amount INTEGER NOT NULL CHECK (amount > 0),
  what TEXT,
  reason TEXT NOT NULL DEFAULT '',
  voided INTEGER NOT NULL DEFAULT 0 CHECK (voided IN (0, 1))
) STRICT;
CREATE INDEX study_lines_by_character ON study_lines (characterId, day);
CREATE INDEX study_lines_by_book ON study_lines (bookId, characterId);

CREATE TABLE used_rights (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  bookId INTEGER NOT NULL REFERENCES books (id) ON DELETE CASCADE,
  skill TEXT NOT NULL,
  ranks INTEGER NOT NULL CHECK (ranks BETWEEN 1 AND 10),
  UNIQUE (characterId, bookId, skill)
) STRICT;
CREATE INDEX used_rights_by_book ON used_rights (bookId);

CREATE TABLE study_plans (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL UNIQUE REFERENCES characters (id) ON DELETE CASCADE,
  quartersPerDay INTEGER NOT NULL CHECK (quartersPerDay BETWEEN 1 AND 96),
  firstDay INTEGER NOT NULL CHECK (firstDay >= 0),
  paused INTEGER NOT NULL DEFAULT 0 CHECK (paused IN (0, 1))
) STRICT;

CREATE TABLE planned_readings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  bookId INTEGER NOT NULL REFERENCES books (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX planned_readings_by_character ON planned_readings (characterId);
CREATE INDEX planned_readings_by_book ON planned_readings (bookId);

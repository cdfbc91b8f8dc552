CREATE TABLE battle_lists (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE CHECK (name IN ('table', 'opportunities')),
  content TEXT NOT NULL
) STRICT;

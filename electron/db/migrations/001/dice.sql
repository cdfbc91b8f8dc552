-- A roll that was made stays made: the log is outside undo, and outlives its characters.
CREATE TABLE rolls (
  id INTEGER PRIMARY KEY,
  day INTEGER NOT NULL CHECK (day >= 0),
  characterId INTEGER,
  who TEXT NOT NULL,
  what TEXT NOT NULL,
  roll TEXT NOT NULL,
  rolled TEXT NOT NULL,
  target INTEGER,
  raises INTEGER NOT NULL CHECK (raises >= 0),
  voidPoint INTEGER NOT NULL CHECK (voidPoint IN (0, 1))
) STRICT;
CREATE INDEX rolls_by_character ON rolls (characterId);

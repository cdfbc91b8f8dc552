CREATE TABLE stipends (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER REFERENCES characters (id) ON DELETE CASCADE,
  name TEXT NOT NULL,
  zeni INTEGER NOT NULL CHECK (zeni <> 0),
  everyDays INTEGER NOT NULL CHECK (everyDays >= 1),
  nextDay INTEGER NOT NULL CHECK (nextDay >= 0)
) STRICT;
CREATE INDEX stipends_by_character ON stipends (characterId);
CREATE INDEX stipends_by_day ON stipends (nextDay);

CREATE TABLE reminders (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  day INTEGER NOT NULL CHECK (day >= 0),
  text TEXT NOT NULL,
  everyDays INTEGER CHECK (everyDays >= 1)
) STRICT;
CREATE INDEX reminders_by_day ON reminders (day);
CREATE INDEX reminders_that_recur ON reminders (everyDays) WHERE everyDays IS NOT NULL;

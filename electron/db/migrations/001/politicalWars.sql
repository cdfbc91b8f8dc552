CREATE TABLE political_wars (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  objective TEXT NOT NULL DEFAULT '',
  sideA TEXT NOT NULL,
  sideB TEXT NOT NULL,
  victoriesToWin INTEGER CHECK (victoriesToWin >= 1)
) STRICT;

CREATE TABLE war_battles (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  warId INTEGER NOT NULL REFERENCES political_wars (id) ON DELETE CASCADE,
  encounterId INTEGER NOT NULL UNIQUE REFERENCES encounters (id) ON DELETE CASCADE,
  swapped INTEGER NOT NULL DEFAULT 0 CHECK (swapped IN (0, 1))
) STRICT;
CREATE INDEX war_battles_by_war ON war_battles (warId);

CREATE TABLE armies (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  faction TEXT NOT NULL DEFAULT '',
  notes TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX armies_by_name ON armies (
  replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  replace(replace(replace(replace(replace(replace(lower(name),
  'à', 'a'), 'â', 'a'), 'À', 'a'), 'Â', 'a'), 'ç', 'c'), 'Ç', 'c'), 'é', 'e'), 'è', 'e'),
  'ê', 'e'), 'ë', 'e'), 'É', 'e'), 'È', 'e'), 'Ê', 'e'), 'î', 'i'), 'ï', 'i'), 'Î', 'i'),
  'ô', 'o'), 'ō', 'o'), 'Ô', 'o'), 'Ō', 'o'), 'ù', 'u'), 'û', 'u'), 'ū', 'u'), 'Ū', 'u'),
  'œ', 'oe'), 'Œ', 'oe')
);

CREATE TABLE officers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  armyId INTEGER NOT NULL REFERENCES armies (id) ON DELETE CASCADE,
  role TEXT NOT NULL CHECK (role IN ('general', 'officer')),
  characterId INTEGER REFERENCES characters (id) ON DELETE SET NULL,
  name TEXT NOT NULL,
  title TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX officers_by_army ON officers (armyId);
CREATE INDEX officers_by_character ON officers (characterId);

CREATE TABLE units (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  armyId INTEGER NOT NULL REFERENCES armies (id) ON DELETE CASCADE,
  name TEXT NOT NULL,
  elite INTEGER NOT NULL DEFAULT 0 CHECK (elite IN (0, 1)),
  supernatural INTEGER NOT NULL DEFAULT 0 CHECK (supernatural IN (0, 1)),
  shadowlands INTEGER NOT NULL DEFAULT 0 CHECK (shadowlands IN (0, 1)),
  warfare TEXT NOT NULL DEFAULT '{}',
  notes TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX units_by_army ON units (armyId);

CREATE TABLE troop_lines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  unitId INTEGER NOT NULL REFERENCES units (id) ON DELETE CASCADE,
  day INTEGER NOT NULL CHECK (day >= 0),
  amount INTEGER NOT NULL,
  what TEXT,
  reason TEXT NOT NULL DEFAULT '',
  voided INTEGER NOT NULL DEFAULT 0 CHECK (voided IN (0, 1))
) STRICT;
CREATE INDEX troop_lines_by_unit ON troop_lines (unitId, day);

CREATE TABLE unit_moves (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  unitId INTEGER NOT NULL REFERENCES units (id) ON DELETE CASCADE,
  day INTEGER NOT NULL CHECK (day >= 0),
  fromArmyId INTEGER REFERENCES armies (id) ON DELETE SET NULL
) STRICT;
CREATE INDEX unit_moves_by_unit ON unit_moves (unitId, day);
CREATE INDEX unit_moves_by_army ON unit_moves (fromArmyId);

CREATE TABLE own_unit_types (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  definition TEXT NOT NULL
) STRICT;

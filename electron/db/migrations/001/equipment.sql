CREATE TABLE items (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  ownerId INTEGER REFERENCES characters (id) ON DELETE SET NULL,
  place TEXT NOT NULL DEFAULT 'carried' CHECK (place IN ('equipped', 'carried', 'stored')),
  name TEXT NOT NULL DEFAULT '',
  base TEXT,
  kind TEXT NOT NULL,
  basePrice INTEGER CHECK (basePrice >= 0),
  notes TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX items_by_owner ON items (ownerId);

CREATE TABLE item_properties (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  itemId INTEGER NOT NULL REFERENCES items (id) ON DELETE CASCADE,
  property TEXT NOT NULL,
  skill TEXT,
  points INTEGER,
  label TEXT,
  modifiers TEXT
) STRICT;
CREATE INDEX item_properties_by_item ON item_properties (itemId);

CREATE TABLE purse_lines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER REFERENCES characters (id) ON DELETE CASCADE,
  day INTEGER NOT NULL CHECK (day >= 0),
  amount INTEGER NOT NULL,
  what TEXT,
  reason TEXT NOT NULL DEFAULT '',
  voided INTEGER NOT NULL DEFAULT 0 CHECK (voided IN (0, 1)),
  transfer INTEGER
) STRICT;
CREATE INDEX purse_lines_by_character ON purse_lines (characterId, day);
CREATE INDEX purse_lines_by_transfer ON purse_lines (transfer) WHERE transfer IS NOT NULL;

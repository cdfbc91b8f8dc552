CREATE TABLE items (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  ownerId INTEGER REFERENCES characters (id) ON DELETE SET NULL,
  place TEXT NOT NULL DEFAULT 'carried' CHECK (place IN ('equipped', 'carried', 'stored')),
  name TEXT NOT NULL DEFAULT '',
  base TEXT,
  kind TEXT NOT NULL
    CHECK (kind IN ('weapon', 'armor', 'ammunition', 'clothing', 'tool', 'mount', 'art', 'other')),
  basePrice INTEGER CHECK (basePrice >= 0),
  weapon TEXT,
  armor TEXT,
  notes TEXT NOT NULL DEFAULT '',
  inHand INTEGER NOT NULL DEFAULT 0 CHECK (inHand IN (0, 1)),
  makerId INTEGER REFERENCES characters (id) ON DELETE SET NULL,
  makerName TEXT NOT NULL DEFAULT '',
  madeDay INTEGER CHECK (madeDay >= 0),
  craftedGrade TEXT CHECK (craftedGrade IN ('poor', 'normal', 'superior', 'excellent', 'luxurious'))
) STRICT;
CREATE INDEX items_by_owner ON items (ownerId);
CREATE INDEX items_by_maker ON items (makerId);

CREATE TABLE catalogue_items (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  kind TEXT NOT NULL
    CHECK (kind IN ('weapon', 'armor', 'ammunition', 'clothing', 'tool', 'mount', 'art', 'other')),
  basePrice INTEGER CHECK (basePrice >= 0),
  weapon TEXT,
  armor TEXT,
  notes TEXT NOT NULL DEFAULT ''
) STRICT;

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
CREATE INDEX purse_lines_to_sum ON purse_lines (characterId, voided, amount);
CREATE INDEX purse_lines_by_transfer ON purse_lines (transfer) WHERE transfer IS NOT NULL;

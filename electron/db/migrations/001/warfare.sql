-- Never changed once written, and so left out of undo: an undo step holds an id, not a whole map.
CREATE TABLE battle_maps (
  id INTEGER PRIMARY KEY,
  width INTEGER NOT NULL CHECK (width BETWEEN 1 AND 100),
  height INTEGER NOT NULL CHECK (height BETWEEN 1 AND 100),
  squares TEXT NOT NULL
) STRICT;

CREATE TABLE saved_maps (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  mapId INTEGER NOT NULL REFERENCES battle_maps (id)
) STRICT;
CREATE INDEX saved_maps_by_name ON saved_maps (name COLLATE NOCASE);
CREATE INDEX saved_maps_by_map ON saved_maps (mapId);

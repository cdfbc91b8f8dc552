-- The search index is derived data. Triggers keep it, with nothing but SQLite's own functions, so
-- that it follows any program's writes. This script is named to run after those of the tables.
CREATE VIRTUAL TABLE search_index USING fts5 (
  name, text, tokenize = 'unicode61 remove_diacritics 2', prefix = '1 2 3 4 5 6 7 8', columnsize = 0
);

-- A row's key is its band (see api/search/sources.ts) and its id. No name takes it out. A name ends
-- with a word of its own, U+E000, by which a query asks for the whole name.
CREATE VIEW search_feed (band, id, name, text) AS SELECT 0, 0, '', '' WHERE 0;
CREATE TRIGGER search_fed INSTEAD OF INSERT ON search_feed BEGIN
  DELETE FROM search_index WHERE rowid = (new.band << 48) + new.id;
  INSERT INTO search_index (rowid, name, text)
  SELECT (new.band << 48) + new.id,
    replace(replace(replace(replace(new.name, 'œ', 'oe'), 'Œ', 'oe'), 'æ', 'ae'), 'Æ', 'ae') || char(32, 57344),
    replace(replace(replace(replace(new.text, 'œ', 'oe'), 'Œ', 'oe'), 'æ', 'ae'), 'Æ', 'ae')
  WHERE new.name IS NOT NULL;
END;

CREATE INDEX items_by_base ON items (base);

CREATE TRIGGER search_characters_added AFTER INSERT ON characters BEGIN
  INSERT INTO search_feed VALUES (iif(new.kind = 'pc', 1, 2), new.id, new.name, new.player || ' ' || new.clan || ' ' || new.notes);
END;
CREATE TRIGGER search_characters_changed AFTER UPDATE OF id, name, player, clan, notes, kind ON characters BEGIN
  INSERT INTO search_feed VALUES (iif(old.kind = 'pc', 1, 2), old.id, NULL, NULL),
    (iif(new.kind = 'pc', 1, 2), new.id, new.name, new.player || ' ' || new.clan || ' ' || new.notes);
END;
CREATE TRIGGER search_characters_removed AFTER DELETE ON characters BEGIN
  INSERT INTO search_feed VALUES (iif(old.kind = 'pc', 1, 2), old.id, NULL, NULL);
END;

CREATE TRIGGER search_books_added AFTER INSERT ON books BEGIN
  INSERT INTO search_feed VALUES (3, new.id, new.title, new.theme || ' ' || new.notes);
END;
CREATE TRIGGER search_books_changed AFTER UPDATE OF id, title, theme, notes ON books BEGIN
  INSERT INTO search_feed VALUES (3, old.id, NULL, NULL),
    (3, new.id, new.title, new.theme || ' ' || new.notes);
END;
CREATE TRIGGER search_books_removed AFTER DELETE ON books BEGIN
  INSERT INTO search_feed VALUES (3, old.id, NULL, NULL);
END;

CREATE TRIGGER search_libraries_added AFTER INSERT ON libraries BEGIN
  INSERT INTO search_feed VALUES (4, new.id, new.name, '');
END;
CREATE TRIGGER search_libraries_changed AFTER UPDATE OF id, name ON libraries BEGIN
  INSERT INTO search_feed VALUES (4, old.id, NULL, NULL),
    (4, new.id, new.name, '');
END;
CREATE TRIGGER search_libraries_removed AFTER DELETE ON libraries BEGIN
  INSERT INTO search_feed VALUES (4, old.id, NULL, NULL);
END;

CREATE TRIGGER search_items_added AFTER INSERT ON items BEGIN
  INSERT INTO search_feed VALUES (5, new.id, new.name, new.makerName || ' ' || new.notes);
END;
CREATE TRIGGER search_items_changed AFTER UPDATE OF id, name, makerName, notes ON items BEGIN
  INSERT INTO search_feed VALUES (5, old.id, NULL, NULL),
    (5, new.id, new.name, new.makerName || ' ' || new.notes);
END;
CREATE TRIGGER search_items_removed AFTER DELETE ON items BEGIN
  INSERT INTO search_feed VALUES (5, old.id, NULL, NULL);
END;

CREATE TRIGGER search_entries_added AFTER INSERT ON entries BEGIN
  INSERT INTO search_feed VALUES (iif(new.characterId IS NULL, 6, 7), new.id, new.name, new.notes);
END;
CREATE TRIGGER search_entries_changed AFTER UPDATE OF id, name, notes, characterId ON entries BEGIN
  INSERT INTO search_feed VALUES (iif(old.characterId IS NULL, 6, 7), old.id, NULL, NULL),
    (iif(new.characterId IS NULL, 6, 7), new.id, new.name, new.notes);
END;
CREATE TRIGGER search_entries_removed AFTER DELETE ON entries BEGIN
  INSERT INTO search_feed VALUES (iif(old.characterId IS NULL, 6, 7), old.id, NULL, NULL);
END;

CREATE TRIGGER search_armies_added AFTER INSERT ON armies BEGIN
  INSERT INTO search_feed VALUES (8, new.id, new.name, new.faction || ' ' || new.notes);
END;
CREATE TRIGGER search_armies_changed AFTER UPDATE OF id, name, faction, notes ON armies BEGIN
  INSERT INTO search_feed VALUES (8, old.id, NULL, NULL),
    (8, new.id, new.name, new.faction || ' ' || new.notes);
END;
CREATE TRIGGER search_armies_removed AFTER DELETE ON armies BEGIN
  INSERT INTO search_feed VALUES (8, old.id, NULL, NULL);
END;

CREATE TRIGGER search_units_added AFTER INSERT ON units BEGIN
  INSERT INTO search_feed VALUES (9, new.id, new.name, new.notes);
END;
CREATE TRIGGER search_units_changed AFTER UPDATE OF id, name, notes ON units BEGIN
  INSERT INTO search_feed VALUES (9, old.id, NULL, NULL),
    (9, new.id, new.name, new.notes);
END;
CREATE TRIGGER search_units_removed AFTER DELETE ON units BEGIN
  INSERT INTO search_feed VALUES (9, old.id, NULL, NULL);
END;

CREATE TRIGGER search_encounters_added AFTER INSERT ON encounters BEGIN
  INSERT INTO search_feed VALUES (10, new.id, new.name, '');
END;
CREATE TRIGGER search_encounters_changed AFTER UPDATE OF id, name ON encounters BEGIN
  INSERT INTO search_feed VALUES (10, old.id, NULL, NULL),
    (10, new.id, new.name, '');
END;
CREATE TRIGGER search_encounters_removed AFTER DELETE ON encounters BEGIN
  INSERT INTO search_feed VALUES (10, old.id, NULL, NULL);
END;

CREATE TRIGGER search_notes_added AFTER INSERT ON notes BEGIN
  INSERT INTO search_feed VALUES (11, new.id, new.title, new.text);
END;
CREATE TRIGGER search_notes_changed AFTER UPDATE OF id, title, text ON notes BEGIN
  INSERT INTO search_feed VALUES (11, old.id, NULL, NULL),
    (11, new.id, new.title, new.text);
END;
CREATE TRIGGER search_notes_removed AFTER DELETE ON notes BEGIN
  INSERT INTO search_feed VALUES (11, old.id, NULL, NULL);
END;

CREATE TRIGGER search_sessions_added AFTER INSERT ON sessions BEGIN
  INSERT INTO search_feed VALUES (12, new.id, new.title, new.number || ' ' || new.text);
END;
CREATE TRIGGER search_sessions_changed AFTER UPDATE OF id, title, number, text ON sessions BEGIN
  INSERT INTO search_feed VALUES (12, old.id, NULL, NULL),
    (12, new.id, new.title, new.number || ' ' || new.text);
END;
CREATE TRIGGER search_sessions_removed AFTER DELETE ON sessions BEGIN
  INSERT INTO search_feed VALUES (12, old.id, NULL, NULL);
END;

CREATE TRIGGER search_usagi_characters_added AFTER INSERT ON usagi_characters BEGIN
  INSERT INTO search_feed VALUES (13, new.id, new.name, new.notes);
END;
CREATE TRIGGER search_usagi_characters_changed AFTER UPDATE OF id, name, notes ON usagi_characters BEGIN
  INSERT INTO search_feed VALUES (13, old.id, NULL, NULL),
    (13, new.id, new.name, new.notes);
END;
CREATE TRIGGER search_usagi_characters_removed AFTER DELETE ON usagi_characters BEGIN
  INSERT INTO search_feed VALUES (13, old.id, NULL, NULL);
END;

CREATE TRIGGER search_usagi_entries_added AFTER INSERT ON usagi_entries BEGIN
  INSERT INTO search_feed VALUES (14, new.id, new.name, new.description);
END;
CREATE TRIGGER search_usagi_entries_changed AFTER UPDATE OF id, name, description ON usagi_entries BEGIN
  INSERT INTO search_feed VALUES (14, old.id, NULL, NULL),
    (14, new.id, new.name, new.description);
END;
CREATE TRIGGER search_usagi_entries_removed AFTER DELETE ON usagi_entries BEGIN
  INSERT INTO search_feed VALUES (14, old.id, NULL, NULL);
END;

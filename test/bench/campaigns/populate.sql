-- Adds to the sample campaign. `size` holds the totals to reach, and `n` the numbers from 1.
-- Every list is at least a page long in a usual campaign, so that pages compare like with like.
CREATE TEMP TABLE words (i INTEGER PRIMARY KEY, word);
INSERT INTO words VALUES (0, 'Doji'), (1, 'Hida'), (2, 'Isawa'), (3, 'Akodo'), (4, 'Shinjo'),
  (5, 'Bayushi'), (6, 'Mirumoto'), (7, 'Yoritomo'), (8, 'Kakita'), (9, 'Matsu'), (10, 'Kitsuki');
CREATE TEMP TABLE names (i INTEGER PRIMARY KEY, name);
INSERT INTO names SELECT n.i, word || ' ' || substr('KaMiToSuNaRiHoYuSeNo', 1 + n.i % 10 * 2, 2)
  || substr('kamitosunarihoyuseno', 1 + n.i / 10 % 10 * 2, 2)
  || substr('kamitosunarihoyuseno', 1 + n.i / 100 % 10 * 2, 2)
  FROM n JOIN words ON words.i = n.i % 11 WHERE n.i <= (SELECT characters FROM size);
CREATE TEMP TABLE past AS SELECT today - 3000 AS since FROM campaign;

-- The party stays as it is: other player characters have retired.
CREATE TEMP TABLE had AS SELECT (SELECT max(id) FROM characters) AS person,
  (SELECT characters FROM size) - (SELECT count(*) FROM characters) AS people,
  (SELECT max(id) FROM books) AS book, (SELECT books FROM size) - (SELECT count(*) FROM books) AS titles,
  (SELECT coalesce(max(id), 0) FROM armies) AS army;
INSERT INTO characters (id, kind, name, fate, fateDay, wounds)
  SELECT person + i, iif(i % 5 = 0, 'pc', 'npc'), name, iif(i % 5 = 0, 'retired', 'active'),
    iif(i % 5 = 0, since + 2999, NULL), iif(i % 20 = 1, 7, 0)
  FROM names, had, past WHERE i <= people;
INSERT INTO given_ranks (characterId, kind, subject, rank)
  SELECT id, 'skill', value, 1 + (c.id + key) % 4 FROM (SELECT id FROM characters, had WHERE id > person) c,
    (SELECT key, value FROM json_each('["kenjutsu","iaijutsu","etiquette","courtier","battle","athletics"]'));
INSERT INTO entries (characterId, kind, name)
  SELECT person + i, 'advantage', 'Ally of ' || name FROM names, had WHERE i <= people;
INSERT INTO entries (kind, name)
  SELECT 'kata', 'Way of ' || name FROM names, size WHERE i <= characters / 5;
INSERT INTO items (ownerId, name, kind, basePrice)
  SELECT person + i, thing || name, 'other', 500 FROM names, had,
    (SELECT 'Fan of ' AS thing UNION SELECT 'Seal of ') WHERE i <= people;

INSERT INTO books (id, title, theme, thoroughness)
  SELECT book + i, 'Sayings of ' || name, 'History', 1 + i % 5 FROM names, had WHERE i <= titles;
INSERT INTO book_authors (bookId, name) SELECT book + i, name FROM names, had WHERE i <= titles;
INSERT INTO book_skills (bookId, skill, rank)
  SELECT id, 'lore_history', 1 + id % 4 FROM books, had WHERE id > book;
INSERT INTO copies (bookId, libraryId)
  SELECT id, (SELECT min(id) FROM libraries) FROM books, had WHERE id > book;
INSERT INTO loans (copyId, borrowerId, lentDay, dueDay)
  SELECT id, person + 1 + id % people, since, since + 3010 + id % 300
  FROM copies, had, past WHERE bookId > book AND id % 5 < 3;

-- A quarter of the lines for each ledger, spread evenly over those who can have them.
CREATE TEMP TABLE lines AS SELECT i, since + i * 3000 / (SELECT lines FROM size) AS day,
    person + 1 + i / 4 % people AS anyone, person + 5 * (1 + i / 4 % (people / 5)) AS player
  FROM n, had, past WHERE i <= (SELECT lines FROM size) - (SELECT count(*) FROM xp_lines)
    - (SELECT count(*) FROM standing_lines) - (SELECT count(*) FROM purse_lines) - (SELECT count(*) FROM study_lines);
INSERT INTO xp_lines (characterId, day, amount, reason, kind)
  SELECT player, day, 3, 'A night at the inn', 'award' FROM lines WHERE i % 4 = 0;
INSERT INTO standing_lines (characterId, day, amount, reason, kind)
  SELECT anyone, day, 1, 'A fine poem', 'glory' FROM lines WHERE i % 4 = 1;
INSERT INTO purse_lines (characterId, day, amount, reason)
  SELECT anyone, day, 250, 'Rice' FROM lines WHERE i % 4 = 2;
INSERT INTO study_lines (characterId, bookId, day, amount)
  SELECT anyone, book + 1 + (anyone + i % 3) % titles, day, 8 FROM lines, had WHERE i % 4 = 3;
INSERT INTO events (day, kind, text, subjectKind, subjectId)
  SELECT day, 'xp', '"A night at the inn"', 'character', player FROM lines WHERE i % 4 = 0;

INSERT INTO armies (id, name) SELECT army + i, 'Host of ' || name FROM names, had, size WHERE i <= characters / 5;
INSERT INTO units (armyId, name) SELECT id, 'Spears' FROM armies, had WHERE id > army;
INSERT INTO encounters (kind, name, day, version, setup)
  SELECT 'duel', 'Challenge of ' || name, since + i % 3000, 1, '{}' FROM names, past, size WHERE i <= characters / 5;
INSERT INTO reminders (day, text)
  SELECT since + 3001 + 3 * i, 'Write to ' || name FROM names, past, size WHERE i <= characters / 5;
INSERT INTO rolls (day, characterId, who, what, roll, rolled, target, raises, voidPoint)
  SELECT day, characterId, who, what, roll, rolled, target, raises, voidPoint
  FROM (SELECT * FROM rolls LIMIT 1), names;
INSERT INTO sessions (number, title, playedOn, day)
  SELECT 100 + i, 'The letter of ' || name, '2020-01-01', since + i * 15000 / characters
  FROM names, past, size WHERE i <= characters / 5;
INSERT INTO notes (title, day, text)
  SELECT 'Rumours about ' || name, since + i % 3000, 'Seen at the ford with a letter.'
  FROM names, past, size WHERE i <= characters / 5;
INSERT INTO usagi_characters (name, kind, body, speed, mind, will, career)
  SELECT name, 'npc', 6, 6, 6, 6, 6 FROM names, size WHERE i <= characters / 5;

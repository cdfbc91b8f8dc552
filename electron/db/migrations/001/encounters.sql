CREATE TABLE encounters (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  name TEXT NOT NULL DEFAULT '',
  day INTEGER NOT NULL CHECK (day >= 0),
  status TEXT NOT NULL DEFAULT 'draft' CHECK (status IN ('draft', 'open', 'ended', 'applied')),
  parentId INTEGER REFERENCES encounters (id) ON DELETE CASCADE,
  parentKey TEXT,
  label TEXT,
  progress TEXT,
  entrants INTEGER NOT NULL DEFAULT 0 CHECK (entrants >= 0),
  version INTEGER NOT NULL CHECK (version >= 1),
  setup TEXT NOT NULL,
  state TEXT,
  CHECK ((status = 'draft') = (state IS NULL)),
  CHECK ((parentId IS NULL) = (parentKey IS NULL))
) STRICT;
CREATE INDEX encounters_by_parent ON encounters (parentId, day);
CREATE INDEX encounters_unfinished ON encounters (parentId, day) WHERE status <> 'applied';

CREATE TABLE encounter_events (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  encounterId INTEGER NOT NULL REFERENCES encounters (id) ON DELETE CASCADE,
  event TEXT NOT NULL,
  secret INTEGER NOT NULL DEFAULT 0 CHECK (secret IN (0, 1)),
  innerId INTEGER REFERENCES encounters (id) ON DELETE SET NULL
) STRICT;
CREATE INDEX encounter_events_by_encounter ON encounter_events (encounterId);
CREATE INDEX encounter_events_by_inner ON encounter_events (innerId) WHERE innerId IS NOT NULL;

CREATE TABLE encounter_steps (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  encounterId INTEGER NOT NULL REFERENCES encounters (id) ON DELETE CASCADE,
  lastEvent INTEGER NOT NULL CHECK (lastEvent >= 0),
  innerId INTEGER REFERENCES encounters (id) ON DELETE SET NULL,
  version INTEGER NOT NULL CHECK (version >= 1),
  state TEXT NOT NULL
) STRICT;
CREATE INDEX encounter_steps_by_encounter ON encounter_steps (encounterId);
CREATE INDEX encounter_steps_by_inner ON encounter_steps (innerId) WHERE innerId IS NOT NULL;

CREATE TABLE encounter_results (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  encounterId INTEGER NOT NULL REFERENCES encounters (id) ON DELETE CASCADE,
  change TEXT NOT NULL,
  receipt INTEGER
) STRICT;
CREATE INDEX encounter_results_by_encounter ON encounter_results (encounterId);

CREATE TABLE encounter_kept (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  encounterId INTEGER NOT NULL REFERENCES encounters (id) ON DELETE CASCADE,
  combatant TEXT NOT NULL,
  characterId INTEGER NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  UNIQUE (encounterId, combatant)
) STRICT;
CREATE INDEX encounter_kept_by_character ON encounter_kept (characterId);

CREATE TABLE characters (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('pc', 'npc', 'template')),
  name TEXT NOT NULL,
  player TEXT NOT NULL DEFAULT '',
  clan TEXT NOT NULL DEFAULT '',
  family TEXT,
  school TEXT,
  notes TEXT NOT NULL DEFAULT '',
  portraitId INTEGER REFERENCES pictures (id),
  fate TEXT NOT NULL DEFAULT 'active' CHECK (fate IN ('active', 'absent', 'retired', 'dead')),
  fateDay INTEGER,
  fateCause TEXT NOT NULL DEFAULT '',
  wounds INTEGER NOT NULL DEFAULT 0 CHECK (wounds >= 0),
  voidSpent INTEGER NOT NULL DEFAULT 0 CHECK (voidSpent >= 0),
  airSlotsUsed INTEGER NOT NULL DEFAULT 0 CHECK (airSlotsUsed >= 0),
  earthSlotsUsed INTEGER NOT NULL DEFAULT 0 CHECK (earthSlotsUsed >= 0),
  fireSlotsUsed INTEGER NOT NULL DEFAULT 0 CHECK (fireSlotsUsed >= 0),
  waterSlotsUsed INTEGER NOT NULL DEFAULT 0 CHECK (waterSlotsUsed >= 0),
  voidSlotsUsed INTEGER NOT NULL DEFAULT 0 CHECK (voidSlotsUsed >= 0),
  affinity TEXT CHECK (affinity IN ('air', 'earth', 'fire', 'water', 'void')),
  deficiency TEXT CHECK (deficiency IN ('air', 'earth', 'fire', 'water', 'void')),
  woundMultiplier INTEGER CHECK (woundMultiplier BETWEEN 2 AND 5),
  typedCasterRank INTEGER CHECK (typedCasterRank >= 0),
  typedInsightRank INTEGER CHECK (typedInsightRank >= 1),
  typedArmorTn INTEGER CHECK (typedArmorTn >= 0),
  typedReduction INTEGER CHECK (typedReduction >= 0),
  typedWoundLimits TEXT,
  typedInitiative TEXT,
  typedAttack TEXT,
  typedDamage TEXT
) STRICT;
CREATE INDEX characters_by_kind ON characters (kind,
  replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  replace(replace(replace(replace(replace(replace(lower(name),
  'à', 'a'), 'â', 'a'), 'À', 'a'), 'Â', 'a'), 'ç', 'c'), 'Ç', 'c'), 'é', 'e'), 'è', 'e'),
  'ê', 'e'), 'ë', 'e'), 'É', 'e'), 'È', 'e'), 'Ê', 'e'), 'î', 'i'), 'ï', 'i'), 'Î', 'i'),
  'ô', 'o'), 'ō', 'o'), 'Ô', 'o'), 'Ō', 'o'), 'ù', 'u'), 'û', 'u'), 'ū', 'u'), 'Ū', 'u'),
  'œ', 'oe'), 'Œ', 'oe')
);
CREATE INDEX characters_by_fate ON characters (kind, fate,
  replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  replace(replace(replace(replace(replace(replace(lower(name),
  'à', 'a'), 'â', 'a'), 'À', 'a'), 'Â', 'a'), 'ç', 'c'), 'Ç', 'c'), 'é', 'e'), 'è', 'e'),
  'ê', 'e'), 'ë', 'e'), 'É', 'e'), 'È', 'e'), 'Ê', 'e'), 'î', 'i'), 'ï', 'i'), 'Î', 'i'),
  'ô', 'o'), 'ō', 'o'), 'Ô', 'o'), 'Ō', 'o'), 'ù', 'u'), 'û', 'u'), 'ū', 'u'), 'Ū', 'u'),
  'œ', 'oe'), 'Œ', 'oe')
);
CREATE INDEX characters_by_portrait ON characters (portraitId) WHERE portraitId IS NOT NULL;

CREATE TABLE given_ranks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  kind TEXT NOT NULL CHECK (kind IN ('trait', 'skill')),
  subject TEXT NOT NULL,
  rank INTEGER NOT NULL CHECK (rank BETWEEN 1 AND 10),
  UNIQUE (characterId, kind, subject)
) STRICT;

CREATE TABLE given_emphases (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  skill TEXT NOT NULL,
  emphasis TEXT NOT NULL,
  UNIQUE (characterId, skill, emphasis)
) STRICT;

CREATE TABLE school_ranks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  school TEXT NOT NULL,
  day INTEGER NOT NULL CHECK (day >= 0)
) STRICT;
CREATE INDEX school_ranks_by_character ON school_ranks (characterId);

CREATE TABLE entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER REFERENCES characters (id) ON DELETE CASCADE,
  kind TEXT NOT NULL CHECK (kind IN ('technique', 'advantage', 'disadvantage', 'spell', 'kata', 'other')),
  name TEXT NOT NULL,
  notes TEXT NOT NULL DEFAULT '',
  price INTEGER NOT NULL DEFAULT 0 CHECK (price >= 0),
  modifiers TEXT NOT NULL DEFAULT '[]',
  element TEXT CHECK (element IN ('air', 'earth', 'fire', 'water', 'void')),
  mastery INTEGER CHECK (mastery BETWEEN 1 AND 10),
  school TEXT,
  schoolRank INTEGER CHECK (schoolRank >= 1)
) STRICT;
CREATE INDEX entries_by_character ON entries (characterId,
  replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
  replace(replace(replace(replace(replace(replace(lower(name),
  'à', 'a'), 'â', 'a'), 'À', 'a'), 'Â', 'a'), 'ç', 'c'), 'Ç', 'c'), 'é', 'e'), 'è', 'e'),
  'ê', 'e'), 'ë', 'e'), 'É', 'e'), 'È', 'e'), 'Ê', 'e'), 'î', 'i'), 'ï', 'i'), 'Î', 'i'),
  'ô', 'o'), 'ō', 'o'), 'Ô', 'o'), 'Ō', 'o'), 'ù', 'u'), 'û', 'u'), 'ū', 'u'), 'Ū', 'u'),
  'œ', 'oe'), 'Œ', 'oe')
);

CREATE TABLE xp_lines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  day INTEGER NOT NULL CHECK (day >= 0),
  amount INTEGER NOT NULL,
  what TEXT,
  reason TEXT NOT NULL DEFAULT '',
  voided INTEGER NOT NULL DEFAULT 0 CHECK (voided IN (0, 1)),
  kind TEXT NOT NULL CHECK (kind IN ('award', 'disadvantage', 'trait', 'skill', 'emphasis', 'entry', 'spent')),
  subject TEXT,
  rank INTEGER CHECK (rank BETWEEN 1 AND 10),
  emphasis TEXT,
  entryId INTEGER REFERENCES entries (id) ON DELETE SET NULL,
  source TEXT CHECK (source IN ('creation', 'practice', 'book', 'teacher')),
  bookId INTEGER REFERENCES books (id) ON DELETE SET NULL,
  teacher TEXT,
  CHECK (kind NOT IN ('trait', 'skill') OR (subject IS NOT NULL AND rank IS NOT NULL)),
  CHECK (kind <> 'emphasis' OR (subject IS NOT NULL AND emphasis IS NOT NULL))
) STRICT;
CREATE INDEX xp_lines_by_character ON xp_lines (characterId, day);
CREATE INDEX xp_lines_by_entry ON xp_lines (entryId) WHERE entryId IS NOT NULL;
CREATE INDEX xp_lines_by_book ON xp_lines (bookId) WHERE bookId IS NOT NULL;

CREATE TABLE standing_lines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  day INTEGER NOT NULL CHECK (day >= 0),
  amount INTEGER NOT NULL,
  what TEXT,
  reason TEXT NOT NULL DEFAULT '',
  voided INTEGER NOT NULL DEFAULT 0 CHECK (voided IN (0, 1)),
  kind TEXT NOT NULL CHECK (kind IN ('honor', 'glory', 'status', 'infamy', 'taint'))
) STRICT;
CREATE INDEX standing_lines_by_character ON standing_lines (characterId, day);

CREATE TABLE own_skills (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  trait TEXT NOT NULL,
  type TEXT NOT NULL CHECK (type IN ('high', 'bugei', 'merchant', 'low')),
  skillGroup TEXT CHECK (skillGroup IN ('lore', 'craft', 'artisan', 'games', 'perform'))
) STRICT;

CREATE TABLE own_families (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  clan TEXT NOT NULL,
  trait TEXT
) STRICT;

CREATE TABLE own_schools (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  clan TEXT NOT NULL,
  kind TEXT NOT NULL,
  tier TEXT NOT NULL CHECK (tier IN ('basic', 'advanced', 'path')),
  trait TEXT,
  honor INTEGER NOT NULL DEFAULT 0 CHECK (honor BETWEEN 0 AND 100),
  zeni INTEGER NOT NULL DEFAULT 0 CHECK (zeni >= 0),
  freeSkills INTEGER NOT NULL DEFAULT 0 CHECK (freeSkills BETWEEN 0 AND 20)
) STRICT;

CREATE TABLE own_school_skills (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  schoolId INTEGER NOT NULL REFERENCES own_schools (id) ON DELETE CASCADE,
  skill TEXT NOT NULL,
  rank INTEGER NOT NULL CHECK (rank BETWEEN 1 AND 10),
  emphasis TEXT
) STRICT;
CREATE INDEX own_school_skills_by_school ON own_school_skills (schoolId);

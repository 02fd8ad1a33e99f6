-- While a tournament runs, its object has it. This is how it is found.
CREATE TABLE tournaments (
  code TEXT PRIMARY KEY,
  organiser_id TEXT NOT NULL REFERENCES users (id),
  name TEXT NOT NULL,
  created_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id, created_at);

-- A finished tournament, as JSON.
CREATE TABLE tournament_archives (
  code TEXT PRIMARY KEY REFERENCES tournaments (code),
  archive TEXT NOT NULL
);

-- A guest who signed in to an account, which then took over all that they had.
CREATE TABLE heirs (
  guest_id TEXT PRIMARY KEY REFERENCES users (id),
  heir_id TEXT NOT NULL REFERENCES users (id)
) WITHOUT ROWID;

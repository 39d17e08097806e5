export const runs = `
CREATE TABLE runs (
  key INTEGER PRIMARY KEY,
  workspace TEXT NOT NULL,
  id TEXT NOT NULL,
  session_id TEXT,
  finished INTEGER NOT NULL DEFAULT 0,
  updated_at TEXT NOT NULL,
  UNIQUE (workspace, id)
) STRICT;
CREATE INDEX runs_by_session ON runs (session_id, updated_at);

CREATE TABLE run_files (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  path TEXT NOT NULL,
  hash TEXT NOT NULL,
  blob TEXT NOT NULL,
  current INTEGER NOT NULL,
  PRIMARY KEY (run, path, hash)
) STRICT;

CREATE TABLE run_templates (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  file TEXT NOT NULL,
  hash TEXT NOT NULL,
  PRIMARY KEY (run, file)
) STRICT;

CREATE TABLE checks (
  seq INTEGER PRIMARY KEY,
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  call_id TEXT,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX checks_by_run ON checks (run);

CREATE TABLE review_rounds (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  phase TEXT NOT NULL,
  role TEXT NOT NULL,
  number INTEGER NOT NULL,
  running_pid INTEGER,
  record TEXT NOT NULL,
  PRIMARY KEY (run, phase, role, number)
) STRICT;
CREATE INDEX review_rounds_running ON review_rounds (run) WHERE running_pid IS NOT NULL;

CREATE TABLE run_comments (
  id INTEGER PRIMARY KEY,
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX run_comments_by_run ON run_comments (run);

CREATE TABLE guard_events (
  id INTEGER PRIMARY KEY,
  workspace TEXT NOT NULL,
  run_id TEXT NOT NULL,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX guard_events_by_run ON guard_events (workspace, run_id);
`

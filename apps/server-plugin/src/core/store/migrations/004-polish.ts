export const polish = `
CREATE TABLE polish_sessions (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  workspace TEXT NOT NULL,
  phase TEXT NOT NULL,
  data TEXT NOT NULL
) STRICT;
CREATE INDEX polish_by_workspace ON polish_sessions (workspace, seq);
CREATE UNIQUE INDEX polish_open_once ON polish_sessions (workspace) WHERE phase != 'ended';

CREATE TABLE polish_agents (agent_id TEXT PRIMARY KEY, polish_id TEXT NOT NULL) STRICT;

CREATE TABLE polish_pages (
  token_hash TEXT PRIMARY KEY,
  polish_id TEXT NOT NULL,
  stream_id TEXT,
  acked INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE polish_events (
  id INTEGER PRIMARY KEY,
  polish_id TEXT NOT NULL,
  token_hash TEXT NOT NULL,
  seq INTEGER NOT NULL,
  envelope TEXT NOT NULL,
  UNIQUE (token_hash, seq)
) STRICT;
CREATE INDEX polish_events_by_session ON polish_events (polish_id);

CREATE TABLE polish_units (
  polish_id TEXT NOT NULL,
  id TEXT NOT NULL,
  number INTEGER NOT NULL,
  status TEXT NOT NULL,
  revision INTEGER NOT NULL,
  data TEXT NOT NULL,
  PRIMARY KEY (polish_id, id)
) STRICT;
CREATE INDEX polish_units_by_revision ON polish_units (polish_id, revision);
CREATE INDEX polish_units_by_status ON polish_units (polish_id, status);
CREATE UNIQUE INDEX polish_units_by_number ON polish_units (polish_id, number);

CREATE TABLE polish_evidence (
  polish_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  id TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (polish_id, kind, id)
) STRICT;

CREATE TABLE polish_edits (
  id INTEGER PRIMARY KEY,
  polish_id TEXT NOT NULL,
  agent_id TEXT NOT NULL,
  unit INTEGER,
  path TEXT NOT NULL,
  before TEXT,
  after TEXT,
  state TEXT NOT NULL
) STRICT;
CREATE INDEX polish_edits_by_unit ON polish_edits (polish_id, unit);
`

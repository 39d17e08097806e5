export const foundations = `
CREATE TABLE events (topic TEXT PRIMARY KEY, count INTEGER NOT NULL) STRICT;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE pending_files (
  id INTEGER PRIMARY KEY,
  root TEXT NOT NULL,
  path TEXT NOT NULL,
  blob TEXT,
  stamp TEXT NOT NULL,
  UNIQUE (root, path)
) STRICT;

CREATE TABLE clients (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  token_hash TEXT NOT NULL UNIQUE,
  created_at TEXT NOT NULL
) STRICT;

CREATE TABLE decisions (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL,
  scope TEXT NOT NULL,
  key TEXT NOT NULL,
  status TEXT NOT NULL,
  title TEXT NOT NULL,
  origin TEXT NOT NULL,
  session_id TEXT,
  payload TEXT NOT NULL,
  created_at TEXT NOT NULL,
  answer TEXT,
  binding TEXT,
  applying_pid INTEGER,
  closed_at TEXT,
  closed_because TEXT
) STRICT;
CREATE INDEX decisions_by_scope ON decisions (scope, kind, key);
CREATE UNIQUE INDEX decisions_open_once ON decisions (scope, kind, key) WHERE status = 'open';
CREATE INDEX decisions_open ON decisions (seq) WHERE status = 'open';
CREATE INDEX decisions_past ON decisions (closed_at) WHERE status != 'open';
CREATE INDEX decisions_applying ON decisions (seq) WHERE applying_pid IS NOT NULL;

CREATE TABLE wakeups (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  session_id TEXT NOT NULL,
  text TEXT NOT NULL,
  failures INTEGER NOT NULL DEFAULT 0,
  error TEXT
) STRICT;

CREATE TABLE session_areas (
  seq INTEGER PRIMARY KEY,
  session_id TEXT NOT NULL,
  area TEXT NOT NULL,
  UNIQUE (session_id, area)
) STRICT;
CREATE TABLE session_hosts (session_id TEXT PRIMARY KEY, pid INTEGER NOT NULL) STRICT;
`

export const learning = `
CREATE TABLE homes (
  address TEXT PRIMARY KEY COLLATE NOCASE,
  id TEXT NOT NULL UNIQUE,
  type TEXT NOT NULL,
  display_name TEXT NOT NULL,
  owner TEXT NOT NULL,
  organization TEXT,
  status TEXT NOT NULL,
  created_at TEXT NOT NULL
) STRICT;
CREATE TABLE session_homes (session_id TEXT PRIMARY KEY, home TEXT NOT NULL) STRICT;
CREATE TABLE session_frames (session_id TEXT NOT NULL, home TEXT NOT NULL, UNIQUE (session_id, home)) STRICT;

CREATE TABLE session_progress (
  session_id TEXT PRIMARY KEY,
  home TEXT NOT NULL,
  workspace TEXT NOT NULL,
  last_seq INTEGER NOT NULL,
  reviewed_seq INTEGER NOT NULL DEFAULT -1,
  failures INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX session_progress_unreviewed ON session_progress (home) WHERE last_seq > reviewed_seq;

CREATE TABLE turn_receipts (
  session_id TEXT NOT NULL,
  call_id TEXT NOT NULL,
  data TEXT NOT NULL,
  UNIQUE (session_id, call_id)
) STRICT;

CREATE TABLE worklogs (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  home TEXT NOT NULL,
  data TEXT NOT NULL
) STRICT;
CREATE INDEX worklogs_by_home ON worklogs (home, seq);

CREATE TABLE learning_reviews (
  id INTEGER PRIMARY KEY,
  home TEXT NOT NULL,
  scheduled INTEGER NOT NULL,
  state TEXT NOT NULL,
  sessions INTEGER NOT NULL,
  reviewed INTEGER NOT NULL DEFAULT 0,
  proposed INTEGER NOT NULL DEFAULT 0,
  error TEXT,
  pid INTEGER NOT NULL,
  at TEXT NOT NULL
) STRICT;
CREATE INDEX learning_reviews_by_home ON learning_reviews (home, id);
CREATE UNIQUE INDEX learning_reviews_running ON learning_reviews (home) WHERE state = 'running';

CREATE TABLE trainings (workspace TEXT PRIMARY KEY, code TEXT NOT NULL, message TEXT NOT NULL, at TEXT NOT NULL) STRICT;

CREATE TABLE home_files (
  home TEXT NOT NULL,
  file TEXT NOT NULL,
  stamp TEXT NOT NULL,
  problem TEXT,
  PRIMARY KEY (home, file)
) STRICT;
CREATE INDEX home_files_damaged ON home_files (home) WHERE problem IS NOT NULL;

CREATE TABLE assets (
  seq INTEGER PRIMARY KEY AUTOINCREMENT,
  home TEXT NOT NULL,
  id TEXT NOT NULL,
  file TEXT NOT NULL,
  hash TEXT NOT NULL,
  damaged INTEGER NOT NULL,
  kind TEXT NOT NULL,
  status TEXT NOT NULL,
  updated_at TEXT NOT NULL,
  data TEXT NOT NULL,
  UNIQUE (home, id)
) STRICT;
CREATE INDEX assets_changed ON assets (home, seq);
CREATE INDEX assets_by_file ON assets (home, file);
CREATE INDEX assets_by_time ON assets (home, updated_at);
CREATE INDEX assets_counted ON assets (home, kind, status);

CREATE TABLE asset_revisions (
  home TEXT NOT NULL,
  id TEXT NOT NULL,
  revision INTEGER NOT NULL,
  fields TEXT NOT NULL,
  author TEXT NOT NULL,
  reason TEXT NOT NULL,
  cause TEXT UNIQUE,
  at TEXT NOT NULL,
  PRIMARY KEY (home, id, revision)
) STRICT;

CREATE TABLE lesson_uses (
  seq INTEGER PRIMARY KEY,
  shelf TEXT NOT NULL,
  id TEXT NOT NULL,
  version TEXT NOT NULL,
  title TEXT NOT NULL,
  place_type TEXT NOT NULL,
  place_id TEXT NOT NULL,
  phase TEXT NOT NULL,
  place TEXT NOT NULL,
  score REAL NOT NULL,
  outcome TEXT,
  at TEXT NOT NULL,
  UNIQUE (place_type, place_id, phase, shelf, id, version)
) STRICT;
CREATE INDEX lesson_uses_by_lesson ON lesson_uses (shelf, id);

CREATE TABLE lesson_receipts (
  seq INTEGER PRIMARY KEY,
  shelf TEXT NOT NULL,
  id TEXT NOT NULL,
  version TEXT NOT NULL,
  signal TEXT NOT NULL,
  note TEXT NOT NULL,
  author TEXT NOT NULL,
  reviewed INTEGER NOT NULL DEFAULT 0,
  at TEXT NOT NULL,
  UNIQUE (shelf, id, version, author)
) STRICT;
`

export const research = `
CREATE TABLE research_runs (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  record TEXT NOT NULL,
  state TEXT NOT NULL AS (record ->> 'state') STORED,
  repository TEXT NOT NULL AS (record ->> 'repository') STORED,
  updated_at TEXT NOT NULL,
  pruned INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX research_runs_by_state ON research_runs (state);
CREATE INDEX research_runs_unpruned ON research_runs (updated_at) WHERE pruned = 0;
CREATE UNIQUE INDEX research_runs_one_at_a_time ON research_runs (repository) WHERE state = 'running';

CREATE TABLE research_tries (
  run_id TEXT NOT NULL,
  n INTEGER NOT NULL,
  record TEXT NOT NULL,
  PRIMARY KEY (run_id, n)
) STRICT;

CREATE TABLE research_evaluators (
  repository TEXT NOT NULL,
  id TEXT NOT NULL,
  record TEXT NOT NULL,
  PRIMARY KEY (repository, id)
) STRICT;
`

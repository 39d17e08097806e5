/** The kind that a search knows each table by. */
const SEARCHED = {
  decisions: 'decision',
  homes: 'home',
  assets: 'lesson',
  worklogs: 'worklog',
  work: 'work',
  projects: 'project',
  mail: 'mail',
  polish_sessions: 'polish',
  polish_units: 'unit',
  research_runs: 'research',
  research_tries: 'try',
}

const triggers = Object.entries(SEARCHED).flatMap(([table, kind]) =>
  ['insert', 'update'].map(
    (event) => `CREATE TRIGGER ${table}_${event}_unsearched AFTER ${event} ON ${table} BEGIN
  INSERT INTO unsearched VALUES ('${kind}', new.rowid) ON CONFLICT DO NOTHING;
END;`,
  ),
)

/** A row of these is replaced at each change, and gets a new rowid. */
const REPLACED = {
  assets: 'home = new.home AND id = new.id',
  polish_units: 'polish_id = new.polish_id AND id = new.id',
  research_tries: 'run_id = new.run_id AND n = new.n',
}

const unqueuing = Object.entries(REPLACED).map(
  ([table, isSame]) => `CREATE TRIGGER ${table}_replaced BEFORE INSERT ON ${table} BEGIN
  DELETE FROM unsearched WHERE kind = '${SEARCHED[table as keyof typeof REPLACED]}' AND row = (SELECT rowid FROM ${table} WHERE ${isSame});
END;`,
)

export const scale = `
-- The rows that have changed since the last search, each once.
CREATE TABLE unsearched (kind TEXT NOT NULL, row INTEGER NOT NULL, PRIMARY KEY (kind, row)) STRICT, WITHOUT ROWID;
${[...triggers, ...unqueuing].join('\n')}

-- In place of a frozen copy, which would outlive the write.
ALTER TABLE pending_files ADD COLUMN content BLOB;

CREATE INDEX runs_by_recency ON runs (workspace, finished, updated_at DESC);
CREATE INDEX runs_by_workspace ON runs (workspace);
CREATE INDEX runs_unfinished ON runs (updated_at) WHERE NOT finished;
CREATE INDEX decisions_past_by_scope ON decisions (scope, closed_at) WHERE status != 'open';
CREATE INDEX team_sessions_by_project ON team_sessions (project_id) WHERE project_id IS NOT NULL;

-- What has changed since the person's last visit.
CREATE INDEX runs_by_time ON runs (updated_at);
CREATE INDEX assets_by_change ON assets (updated_at);
CREATE INDEX work_by_time ON work (updated_at);
CREATE INDEX projects_by_time ON projects (updated_at);
CREATE INDEX mail_by_time ON mail (sent_at);
`

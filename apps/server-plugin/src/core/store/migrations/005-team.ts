export const team = `
-- Totals of the long lists, since count(*) reads every row.
CREATE TABLE team_counts (list TEXT PRIMARY KEY, n INTEGER NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE team_sessions (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  home TEXT NOT NULL,
  title TEXT NOT NULL,
  project_id TEXT,
  opened INTEGER NOT NULL,
  -- The scheduler that woke it, until that turn has ended.
  woken_by TEXT,
  thread_id TEXT,
  tokens_charged INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX team_sessions_awake ON team_sessions (home) WHERE woken_by IS NOT NULL;
CREATE INDEX team_sessions_unopened ON team_sessions (home) WHERE opened = 0 AND kind = 'inbox';
CREATE UNIQUE INDEX team_sessions_principal ON team_sessions (home) WHERE kind = 'principal';
CREATE UNIQUE INDEX team_sessions_project ON team_sessions (project_id) WHERE kind = 'project';

CREATE TABLE team_starts (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  session_id TEXT NOT NULL,
  cause TEXT NOT NULL,
  text TEXT NOT NULL,
  sent INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX team_starts_by_session ON team_starts (session_id, sent);

CREATE TABLE team_spending (
  scope TEXT NOT NULL,
  name TEXT NOT NULL,
  period TEXT NOT NULL,
  used INTEGER NOT NULL DEFAULT 0,
  granted INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (scope, name, period)
) STRICT, WITHOUT ROWID;
CREATE TABLE team_grants (decision_id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE mail_threads (
  id TEXT PRIMARY KEY,
  subject TEXT NOT NULL,
  -- These two count from the person's last message.
  hops INTEGER NOT NULL DEFAULT 0,
  spent INTEGER NOT NULL DEFAULT 0,
  messages INTEGER NOT NULL DEFAULT 0,
  closed INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- The party '*' is in every thread.
CREATE TABLE mail_parties (
  thread_id TEXT NOT NULL,
  party TEXT NOT NULL,
  last_seq INTEGER NOT NULL,
  PRIMARY KEY (thread_id, party)
) STRICT, WITHOUT ROWID;
CREATE INDEX mail_parties_recent ON mail_parties (party, last_seq);
CREATE TRIGGER mail_parties_counted AFTER INSERT ON mail_parties BEGIN
  INSERT INTO team_counts VALUES ('threads ' || new.party, 1) ON CONFLICT DO UPDATE SET n = n + 1;
END;

CREATE TABLE mail (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  thread_id TEXT NOT NULL,
  sender TEXT NOT NULL,
  session_id TEXT,
  project_id TEXT,
  subject TEXT NOT NULL,
  body TEXT NOT NULL,
  kind TEXT NOT NULL,
  urgent INTEGER NOT NULL,
  due TEXT,
  request TEXT,
  files TEXT NOT NULL,
  hop INTEGER NOT NULL,
  sent_at TEXT NOT NULL
) STRICT;
CREATE INDEX mail_by_thread ON mail (thread_id);

CREATE TABLE deliveries (
  mail_seq INTEGER NOT NULL,
  recipient TEXT NOT NULL,
  cc INTEGER NOT NULL,
  state TEXT NOT NULL,
  -- The session that is to be shown it.
  session_id TEXT,
  -- The session that waits for the answer.
  asker TEXT,
  wake_at TEXT,
  nudge_at TEXT,
  nudged INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (mail_seq, recipient)
) STRICT, WITHOUT ROWID;
CREATE INDEX deliveries_unhandled ON deliveries (recipient, mail_seq) WHERE state = 'delivered';
CREATE INDEX deliveries_to_wake ON deliveries (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX deliveries_to_nudge ON deliveries (nudge_at) WHERE nudge_at IS NOT NULL;
CREATE INDEX deliveries_to_show ON deliveries (session_id, mail_seq) WHERE session_id IS NOT NULL;
CREATE INDEX deliveries_awaited ON deliveries (asker) WHERE asker IS NOT NULL;
CREATE TRIGGER deliveries_counted AFTER INSERT ON deliveries WHEN new.state = 'delivered' BEGIN
  INSERT INTO team_counts VALUES ('unhandled ' || new.recipient, 1) ON CONFLICT DO UPDATE SET n = n + 1;
END;
CREATE TRIGGER deliveries_handled AFTER UPDATE OF state ON deliveries WHEN old.state = 'delivered' BEGIN
  UPDATE team_counts SET n = n - 1 WHERE list = 'unhandled ' || old.recipient;
END;

CREATE TABLE work (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  requester TEXT NOT NULL,
  requester_session TEXT,
  assignee TEXT NOT NULL,
  project_id TEXT,
  parent_id TEXT,
  depth INTEGER NOT NULL,
  goal TEXT NOT NULL,
  criteria TEXT NOT NULL,
  status TEXT NOT NULL,
  starts_itself INTEGER NOT NULL,
  session_id TEXT,
  resumed INTEGER NOT NULL DEFAULT 0,
  stalled_because TEXT,
  note TEXT,
  result TEXT,
  updated_at TEXT NOT NULL
) STRICT;
CREATE INDEX work_by_status ON work (status, updated_at);
CREATE INDEX work_by_assignee ON work (assignee, status);
CREATE INDEX work_by_requester ON work (requester);
CREATE INDEX work_by_project ON work (project_id, status, updated_at) WHERE project_id IS NOT NULL;
CREATE INDEX work_by_worker ON work (session_id) WHERE session_id IS NOT NULL;
CREATE INDEX work_by_requester_session ON work (requester_session) WHERE requester_session IS NOT NULL;
CREATE TRIGGER work_counted AFTER INSERT ON work BEGIN
  INSERT INTO team_counts VALUES ('work ' || new.status, 1) ON CONFLICT DO UPDATE SET n = n + 1;
END;
CREATE TRIGGER work_moved AFTER UPDATE OF status ON work BEGIN
  UPDATE team_counts SET n = n - 1 WHERE list = 'work ' || old.status;
  INSERT INTO team_counts VALUES ('work ' || new.status, 1) ON CONFLICT DO UPDATE SET n = n + 1;
END;

CREATE TABLE work_waits (
  work_id TEXT NOT NULL,
  on_id TEXT NOT NULL,
  PRIMARY KEY (work_id, on_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX work_waits_on ON work_waits (on_id);

CREATE TABLE projects (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  lead TEXT NOT NULL,
  session_id TEXT,
  title TEXT NOT NULL,
  goal TEXT NOT NULL,
  done_when TEXT NOT NULL,
  status TEXT NOT NULL,
  updated_at TEXT NOT NULL
) STRICT;
CREATE INDEX projects_by_lead ON projects (lead);

CREATE TABLE seats (
  project_id TEXT NOT NULL,
  home TEXT NOT NULL,
  address TEXT NOT NULL UNIQUE,
  responsibility TEXT NOT NULL,
  PRIMARY KEY (project_id, home)
) STRICT;

CREATE TABLE claims (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  project_id TEXT NOT NULL,
  evidence TEXT NOT NULL,
  decision_id TEXT NOT NULL,
  verdict TEXT,
  submitted_at TEXT NOT NULL
) STRICT;
CREATE INDEX claims_by_project ON claims (project_id);
`

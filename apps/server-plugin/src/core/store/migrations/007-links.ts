export const links = `
CREATE TABLE links (
  seq INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  source TEXT NOT NULL,
  source_label TEXT NOT NULL,
  target TEXT NOT NULL,
  target_label TEXT NOT NULL,
  UNIQUE (source, kind, target)
) STRICT;
CREATE INDEX links_by_target ON links (target);
`

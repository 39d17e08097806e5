/** A damaged record that is set aside leaves its list's total too. */
export const uncounted = `
CREATE TRIGGER mail_parties_uncounted AFTER DELETE ON mail_parties BEGIN
  UPDATE team_counts SET n = n - 1 WHERE list = 'threads ' || old.party;
END;
CREATE TRIGGER deliveries_uncounted AFTER DELETE ON deliveries WHEN old.state = 'delivered' BEGIN
  UPDATE team_counts SET n = n - 1 WHERE list = 'unhandled ' || old.recipient;
END;
CREATE TRIGGER work_uncounted AFTER DELETE ON work BEGIN
  UPDATE team_counts SET n = n - 1 WHERE list = 'work ' || old.status;
END;
`

import type { FileProblem } from '@workbench/shared/learning-views'
import type { Ledger } from '../ledger.ts'

/** Each query gives the hashes of the frozen copies that some records cite. */
const CITED = {
  'a run': 'SELECT blob FROM run_files WHERE current',
  'a review': "SELECT record ->> 'artifactText' FROM review_rounds",
  'a decision': "SELECT answer ->> 'seen' FROM decisions",
  'a lesson': "SELECT value ->> 'hash' FROM assets, json_each(data, '$.evidence')",
  'a Worklog': "SELECT value ->> 'hash' FROM worklogs, json_each(data, '$.files')",
  'a message': "SELECT value ->> 'hash' FROM mail, json_each(files) WHERE files != '[]'",
  'delivered Work': "SELECT value ->> 'hash' FROM work, json_each(result, '$.files')",
  'a Project': "SELECT value ->> 'hash' FROM claims, json_each(evidence, '$.files')",
  'a polish edit': 'SELECT before FROM polish_edits UNION SELECT after FROM polish_edits',
  'a polish page':
    "SELECT envelope ->> '$.payload.hash' FROM polish_events WHERE envelope ->> 'type' = 'frame'",
}

/** The frozen copies that a record cites and that are missing or altered. */
export function damagedCopies(ledger: Ledger): FileProblem[] {
  const { blobs } = ledger
  return Object.entries(CITED).flatMap(([owner, sql]) =>
    ledger
      .all<{ hash: string }>(`WITH cited (hash) AS (${sql}) SELECT DISTINCT hash FROM cited WHERE hash != ''`)
      .flatMap(({ hash }) => {
        const fault = blobs.faultOf(hash)
        const problem = `This frozen copy, which ${owner} cites, is ${fault}. Put it back from a backup.`
        return fault ? { file: blobs.pathOf(hash), problem } : []
      }),
  )
}

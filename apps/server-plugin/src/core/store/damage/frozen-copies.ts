import { setImmediate as breathe } from 'node:timers/promises'
import type { FileProblem } from '@workbench/shared/learning-views'
import type { Ledger } from '../ledger.ts'

const COPIES_A_STEP = 200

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
export async function damagedCopies(ledger: Ledger): Promise<FileProblem[]> {
  const { blobs } = ledger
  const problems: FileProblem[] = []
  for (const [owner, sql] of Object.entries(CITED)) {
    const cited = ledger.all<{ hash: string }>(
      `WITH cited (hash) AS (${sql}) SELECT DISTINCT hash FROM cited WHERE hash != ''`,
    )
    for (const [n, { hash }] of cited.entries()) {
      if (n % COPIES_A_STEP === 0) await breathe()
      const fault = blobs.faultOf(hash)
      if (!fault) continue
      const problem = `This frozen copy, which ${owner} cites, is ${fault}. Put it back from a backup.`
      problems.push({ file: blobs.pathOf(hash), problem })
    }
  }
  return problems
}

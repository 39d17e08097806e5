import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import type { FileProblem } from '@workbench/shared/learning-views'
import { diagnose } from '../learning/upkeep/doctor.ts'
import type { Runs } from '../runs/context.ts'
import { type Run, runAt } from '../runs/registry.ts'
import { inspect } from '../runs/state/inspect.ts'
import { LEDGER_FILE } from '../store/home.ts'
import type { Team } from '../team/context.ts'
import { allOrganizations } from '../team/organizations/records.ts'

const RUNS_CHECKED = 100
const DAMAGE_RULES = new Set(['unreadable', 'frozen-copy', 'receipt-damaged', 'receipt-missing'])

/** A check that cannot finish is itself a finding, and must not hide the others. */
async function checked(file: string, check: () => Promise<FileProblem[]>): Promise<FileProblem[]> {
  return check().catch((error: unknown) => [{ file, problem: messageOf(error) }])
}

async function damageIn(runs: Runs, run: Run): Promise<FileProblem[]> {
  const { findings, statuses } = await inspect(runs, run)
  return findings
    .filter(({ file, rule }) => DAMAGE_RULES.has(rule) || statuses.get(file)?.state === 'tampered')
    .map(({ file, message }) => ({ file: join(run.dir, file), problem: message }))
}

/** Checks the ledger, the Homes and the runs in progress. */
export async function damagedFiles(team: Team, runs: Runs): Promise<FileProblem[]> {
  const { ledger } = runs
  const ledgerFile = join(ledger.home, LEDGER_FILE)
  const files = await checked(ledgerFile, async () => {
    // Reading an organization's file is what reports it as a problem.
    allOrganizations(team)
    return (await diagnose(team)).problems
  })
  const ofRuns = await checked(ledgerFile, async () => {
    const found: FileProblem[] = []
    const rows = ledger.all<{ workspace: string; id: string }>(
      `SELECT workspace, id FROM runs WHERE NOT finished ORDER BY updated_at DESC LIMIT ${RUNS_CHECKED}`,
    )
    for (const { workspace, id } of rows.filter((row) => existsSync(row.workspace))) {
      const run = runAt(ledger, workspace, id)
      found.push(...(await checked(run.dir, () => damageIn(runs, run))))
    }
    return found
  })
  return [...files, ...ofRuns]
}

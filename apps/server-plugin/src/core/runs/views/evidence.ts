import { type Check } from '@workbench/shared/evidence'
import { PHASE } from '@workbench/shared/phases'
import type { EvidenceItem } from '@workbench/shared/runs'
import { evidenceFiles, IMAGE } from '../approvals.ts'
import { checksOf } from '../checks.ts'
import type { Runs } from '../context.ts'
import { citedCommands } from '../format/claims.ts'
import { sameCommand } from '../format/commands.ts'
import { recordPath } from '../format/records.ts'
import { frozenPaths } from '../state/frozen.ts'
import type { Inspection } from '../state/inspect.ts'

const MAX_FILES = 500

/** A run's checks, the newest first. One on other code is stale, unless phase 03 rests on it as RED or GREEN. */
export async function checkItems(runs: Runs, inspection: Inspection): Promise<EvidenceItem[]> {
  const checks = checksOf(runs.ledger, inspection.run)
  const tree = checks.length > 0 ? await inspection.tree().catch(() => undefined) : undefined
  const history = inspection.records.witnesses.get(recordPath('witness', PHASE.implementation))?.checks ?? []
  const holds = (check: Check): boolean =>
    (check.tree === tree && !check.treeChanged) ||
    history.some(({ id, exitCode }) => id === check.id && exitCode !== 0)
  return checks.toReversed().map((check) => ({
    standing: holds(check) ? 'witnessed' : 'stale',
    kind: 'check',
    label: check.command,
    file: check.log,
    check,
  }))
}

/** All that a run offers as evidence. Whatever this ledger did not see is a claim. */
export async function evidenceOf(runs: Runs, inspection: Inspection): Promise<EvidenceItem[]> {
  const { run, folder } = inspection
  const checks = await checkItems(runs, inspection)
  const tests = folder.artifacts.get(PHASE.tests)
  const unseen = (tests ? citedCommands(tests.doc) : []).filter(
    ({ value }) => !checks.some(({ label }) => sameCommand(label, value)),
  )
  const hosts = new Set(run.key === null ? [] : frozenPaths(runs.ledger, run.key))
  const files = evidenceFiles(run).filter(
    (file) => !hosts.has(file) && !file.startsWith('evidence/other/changed/'),
  )
  return [
    ...checks,
    ...unseen.map(({ value }): EvidenceItem => ({ standing: 'claimed', kind: 'command', label: value })),
    ...files.slice(0, MAX_FILES).map((file): EvidenceItem => ({
      standing: 'claimed',
      kind: IMAGE.test(file) ? 'screenshot' : 'file',
      label: file,
      file,
    })),
  ]
}

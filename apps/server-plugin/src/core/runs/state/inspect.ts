import { PHASE } from '@workbench/shared/phases'
import { finishPendingFiles } from '../../store/journal.ts'
import type { Runs } from '../context.ts'
import { reconcileTampering } from '../guard/tampering.ts'
import { readRecords, recordPath } from '../format/records.ts'
import { readRunFolder } from '../format/run-folder.ts'
import type { KnownRun, Run } from '../registry.ts'
import { type Assessment, assess, finalTree, type RunFiles } from './assess.ts'
import { compareWithLedger, type Comparison, forgetAway } from './changes.ts'
import { freezeAsFound } from './frozen.ts'

/** A run as its files, the ledger and the code show it at one moment. */
export interface Inspection<Subject extends Run = Run>
  extends RunFiles, Assessment, Omit<Comparison, 'pulled'> {
  run: Subject
  /** The code's snapshot: the present one, or for a finished run its last. Taken once, on first use. */
  tree(): Promise<string>
}

/** Compares a run with the ledger, takes in what a pull brought, and keeps the question to the person up to date. */
export async function checkAgainstLedger(runs: Runs, run: KnownRun): Promise<Comparison> {
  finishPendingFiles(runs.ledger)
  const comparison = await compareWithLedger(runs.ledger, run.key, run)
  if (comparison.pulled.length > 0) freezeAsFound(runs.ledger, run, comparison.pulled)
  reconcileTampering(runs, run, comparison.changes)
  return comparison
}

export async function inspect<Subject extends Run>(runs: Runs, run: Subject): Promise<Inspection<Subject>> {
  forgetAway(run)
  const { changes, away } =
    run.key === null ? { changes: [], away: false } : await checkAgainstLedger(runs, run as KnownRun)
  const files = { folder: readRunFolder(run.root, run.id), records: readRecords(run.dir) }
  const final = finalTree(files)
  let snapshot = final === undefined ? undefined : Promise.resolve(final)
  const tree = (): Promise<string> => (snapshot ??= runs.trees.snapshot(run.root))
  const tested = files.records.witnesses.has(recordPath('witness', PHASE.tests))
  // A checkout that Git cannot read still shows its run; locking reports the cause.
  const present = tested ? await tree().catch(() => undefined) : undefined
  return { run, ...files, ...assess(files, changes, present), changes, away, tree }
}

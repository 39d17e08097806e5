import { phrase } from '@workbench/shared/phrases'
import type { Runs } from '../context.ts'
import { askPerson } from '../questions.ts'
import type { KnownRun } from '../registry.ts'
import type { Change } from '../state/changes.ts'
import { guardModes } from './settings.ts'

/** Keeps one open question to the person for as long as a run differs from the ledger. */
export function reconcileTampering(runs: Runs, run: KnownRun, changes: readonly Change[]): void {
  const latest = runs.decisions.latest(run.scope, 'tamper')
  const open = latest?.status === 'open' ? latest : undefined
  if (changes.length === 0) {
    if (open) runs.decisions.close(open.id, phrase('closed.untampered'))
  } else if (!open && !latest?.applying && guardModes(runs, run.workspace).tamper !== 'off') {
    askPerson(runs, run, 'tamper')
  }
}

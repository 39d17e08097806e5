import { type Check, passed } from '@workbench/shared/evidence'
import { neverStarted } from '../evidence/witness-command.ts'
import type { Ledger } from '../store/ledger.ts'
import { sameCommand } from './format/commands.ts'
import type { Run } from './registry.ts'

/** A run's witnessed checks, the oldest first. */
export function checksOf(ledger: Ledger, run: Run): Check[] {
  return ledger
    .all<{ record: string }>('SELECT record FROM checks WHERE run = ? ORDER BY seq', run.key)
    .map((row) => JSON.parse(row.record) as Check)
}

/** The last word on a command for one tree: an earlier pass does not outlive a later failure. */
export function latestOn(checks: readonly Check[], command: string, tree: string): Check | undefined {
  return checks.findLast((check) => check.tree === tree && sameCommand(check.command, command))
}

/** A command that was stopped, or never started, says nothing about a test. */
export function failedAsTest({ exitCode }: Check): boolean {
  return exitCode !== null && exitCode !== 0 && !neverStarted(exitCode)
}

/** Whether `green` is the same command as `red`, passing later on changed code. */
export function turnedGreen(checks: readonly Check[], red: Check, green: Check): boolean {
  const inOrder = checks.indexOf(red) < checks.indexOf(green)
  return (
    failedAsTest(red) &&
    passed(green) &&
    inOrder &&
    red.tree !== green.tree &&
    sameCommand(red.command, green.command)
  )
}

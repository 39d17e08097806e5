import { join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { type Check, passed } from '@workbench/shared/evidence'
import { PHASE } from '@workbench/shared/phases'
import type { Actor } from '../../actor.ts'
import { unsandboxedCommands } from '../../evidence/unsandboxed.ts'
import { type WitnessedCommand, witnessCommand } from '../../evidence/witness-command.ts'
import { slug, textHash } from '../../store/text.ts'
import { checksOf, latestOn } from '../checks.ts'
import type { Runs } from '../context.ts'
import { citedCommands } from '../format/claims.ts'
import { sameCommand } from '../format/commands.ts'
import { recordPath } from '../format/records.ts'
import { namesIn } from '../format/run-folder.ts'
import { type KnownRun, type Run, runAt } from '../registry.ts'
import { frozenText, writeRunFiles } from '../state/frozen.ts'
import { withRun, type Work } from '../work.ts'
import { lockFile, renewWitness } from './lock.ts'

export interface CheckResult {
  check: Check
  output: string
  /** Why it did not end by itself, or which files it changed. */
  note: string | undefined
}

export interface CheckOptions {
  /** Without it, the commands that phase 04 cites are run. */
  command?: string | undefined
  /** Names the call, so that a retry of it runs nothing twice. */
  callId?: string
  signal?: AbortSignal
}

async function noteOn(runs: Runs, run: Run, seen: WitnessedCommand): Promise<string | undefined> {
  if (seen.timedOut)
    return `It was stopped at the limit of ${runs.config.checks.timeoutSeconds} seconds. A command that watches for changes never ends; run it once.`
  if (seen.exitCode === null) return 'It was stopped before it ended.'
  if (seen.tree === seen.treeAfter) return undefined
  const { files } = await runs.trees.diff(run.root, seen.tree, seen.treeAfter, { patches: false })
  return `The code changed while it ran (${files
    .slice(0, 5)
    .map(({ path }) => path)
    .join(', ')}), so it does not count as a pass. Add generated files to .gitignore, or run it again.`
}

/** The logs on disk count too: a run that came from another ledger has some that this one never saw. */
function nextNumber(runs: Runs, run: Run): number {
  const logs = ['red', 'green'].flatMap((folder) => namesIn(join(run.dir, 'evidence/logs', folder)))
  const numbers = logs.map((name) => Number(/^(\d{3,6})-[\da-f]{6}-/.exec(name)?.[1] ?? 0))
  return Math.max(checksOf(runs.ledger, run).length, ...numbers) + 1
}

function record(
  runs: Runs,
  { workspace, id: runId }: Run,
  command: string,
  seen: WitnessedCommand,
  callId: string | null,
): Check {
  const { exitCode, tree, startedAt, durationMs } = seen
  // The run may have moved to a worktree while the command ran.
  const run = runAt(runs.ledger, workspace, runId) as KnownRun
  return runs.ledger.change([], () => {
    const number = String(nextNumber(runs, run)).padStart(3, '0')
    const id = `${number}-${tree.slice(0, 6)}`
    const header = [
      `command: ${JSON.stringify(command)}`,
      `exit code: ${exitCode ?? 'none (stopped)'}`,
      `code tree: ${tree}`,
      `started: ${startedAt}`,
      `took: ${durationMs} ms`,
    ]
    const text = `${header.join('\n')}\n\n${seen.output}`
    // Not `.log`: most repositories ignore that, and the evidence would be missing from every other clone.
    const log = `evidence/logs/${exitCode === 0 ? 'green' : 'red'}/${id}-${slug(command, 32) || 'check'}.txt`
    const check: Check = {
      id,
      command,
      exitCode,
      tree,
      treeChanged: tree !== seen.treeAfter,
      startedAt,
      durationMs,
      log,
      logHash: textHash(text),
    }
    runs.ledger.run(
      'INSERT INTO checks (run, call_id, record) VALUES (?, ?, ?)',
      run.key,
      callId,
      JSON.stringify(check),
    )
    writeRunFiles(runs.ledger, run, { frozen: { [log]: text } })
    return check
  })
}

function citedIn(runs: Runs, work: Work): string[] {
  const tests = work.folder.artifacts.get(PHASE.tests)
  const checks = checksOf(runs.ledger, work.run)
  const cited = (tests ? citedCommands(tests.doc) : []).filter(({ value }) => !value.includes('[[FILL'))
  // A command of several lines is cited on one, so the spelling that was witnessed is the one to run.
  const commands = cited.map(
    ({ value }) => checks.findLast((check) => sameCommand(check.command, value))?.command ?? value,
  )
  if (commands.length > 0) return [...new Set(commands)]
  throw new WorkbenchError(
    'invalid',
    `${PHASE.tests} cites no command to run again. Pass one as command, such as "npm test".`,
  )
}

/** Brings a locked phase 04 up to date with the latest checks, and a sign-off that it outdated back to the person. */
async function renewTests(runs: Runs, work: Work): Promise<Work> {
  const tests = work.folder.artifacts.get(PHASE.tests)
  const witnessed = work.records.witnesses.has(recordPath('witness', PHASE.tests))
  if (!tests || !witnessed || work.finished || work.changes.length > 0) return work
  const [checks, tree] = [checksOf(runs.ledger, work.run), await work.tree()]
  if (!citedCommands(tests.doc).every(({ value }) => latestOn(checks, value, tree))) return work
  const renewed = await renewWitness(runs, work, tests)
  if (renewed.current !== PHASE.qa || renewed.statuses.get(PHASE.qa)!.staleBy !== 'code') return renewed
  // The checks stand whether or not the sign-off can be asked for yet; the next lock gives any refusal.
  return lockFile(runs, renewed, PHASE.qa).then(
    (outcome) => outcome.work,
    () => renewed,
  )
}

/** Runs a command in the session's sandbox and records it as evidence. */
export async function runChecks(
  runs: Runs,
  actor: Actor,
  run: Run,
  options: CheckOptions,
): Promise<{ work: Work; results: CheckResult[] }> {
  let work = await withRun(runs, actor, run, async (found) => found)
  const results: CheckResult[] = []
  for (const command of options.command ? [options.command] : citedIn(runs, work)) {
    // A provider may reuse call ids, so a retry is the same call on the same code.
    const callId = options.callId
      ? JSON.stringify([work.run.sessionId, options.callId, command, await runs.trees.snapshot(run.root)])
      : null
    const retried = runs.ledger.get<{ record: string }>(
      'SELECT record FROM checks WHERE run = ? AND call_id = ?',
      work.run.key,
      callId,
    )
    if (retried) {
      const check = JSON.parse(retried.record) as Check
      results.push({ check, output: frozenText(runs.ledger, work.run.key, check.log) ?? '', note: undefined })
      continue
    }
    const { workspace, root, sessionId } = work.run
    const sandbox = unsandboxedCommands(runs.ledger, workspace).includes(command) ? 'none' : 'session'
    // The record is made within the activity, so that a shutdown waits for it.
    const result = await runs.activities.track(run.scope, command, options.signal, async (signal) => {
      const seen = await witnessCommand(
        runs.host,
        runs.trees,
        { command, cwd: root, sandbox, sessionId, workspace, signal },
        runs.config.checks.timeoutSeconds,
      )
      const check = await runs.serial.run(run.scope, async () => record(runs, run, command, seen, callId))
      return { check, output: seen.output, note: await noteOn(runs, work.run, seen) }
    })
    results.push(result)
    if (result.check.exitCode === null) break
  }
  work = await withRun(runs, { kind: 'local' }, run, (found) => renewTests(runs, found))
  return { work, results }
}

export function allPassed(results: readonly CheckResult[]): boolean {
  return results.every(({ check }) => passed(check))
}

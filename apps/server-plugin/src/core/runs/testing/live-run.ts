import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PHASE } from '@workbench/shared/phases'
import type { Agent } from '../../actor.ts'
import { PERSON, tempRepo, testWorkbench } from '../../testing/setup.ts'
import { citation } from '../format/run-folder.ts'
import { runChecks } from '../ops/check.ts'
import { initRun, type NewRun } from '../ops/init.ts'
import { lockPhase } from '../ops/lock.ts'
import { openDecisions } from '../questions.ts'
import { inspect } from '../state/inspect.ts'
import { fill, type FillHints } from './fill.ts'

const COMMAND = 'grep fixed src/a.js'

/** A run on the core alone, in a real repository. It is a quick one unless `options` say otherwise. */
export async function liveRun(options: Partial<NewRun> = {}, repo = tempRepo()) {
  const workbench = testWorkbench()
  const { runs, decisions } = workbench
  const agent: Agent = { kind: 'agent', sessionId: 'session', workspace: repo.root }
  const { run } = (
    await initRun(runs, agent, {
      workspace: repo.root,
      title: 'Fix',
      request: '',
      track: 'quick',
      worktree: false,
      approvals: false,
      ...options,
    })
  ).work
  const hints: FillHints = { changedFiles: ['src/a.js'], commands: [COMMAND] }
  const read = (file: string) => readFileSync(join(run.dir, file), 'utf8')
  const write = (file: string, text: string | Uint8Array) => repo.write(citation(run.id, file), text)
  const check = async () => (await runChecks(runs, agent, run, { command: COMMAND })).results[0]!.check.log

  /** Completes the draft whose turn it is, and tries to lock it. */
  async function lock() {
    const { current, statuses } = await inspect(runs, run)
    if (current === PHASE.implementation && !hints.red) {
      repo.write('src/a.js', 'one\n')
      hints.red = await check()
      repo.write('src/a.js', 'fixed\n')
      hints.green = await check()
    }
    if (current && statuses.get(current)!.state === 'draft') write(current, fill(read(current), hints))
    return lockPhase(runs, agent, run, undefined)
  }

  async function decide(...options: string[]) {
    for (const { id, kind } of openDecisions(runs, run)) {
      const option = kind === 'tamper' ? options[1]! : options[0]!
      await decisions.decide(PERSON, id, {
        option,
        seen: (await decisions.detail(id)).hash,
        note: 'Seen.',
        comments: [],
      })
    }
  }

  async function finish() {
    for (let step = 0; step < 4; step++) await lock()
    await decide('approve')
    await lock()
  }

  return { repo, workbench, runs, agent, run, read, write, check, lock, decide, finish }
}

import { WorkbenchError } from '@workbench/shared/errors'
import { PHASE } from '@workbench/shared/phases'
import type { Actor } from '../../actor.ts'
import type { Runs } from '../context.ts'
import { answered, askPerson } from '../questions.ts'
import type { Run } from '../registry.ts'
import { fileNamed, withRun } from '../work.ts'
import { lockFile, type LockOutcome } from './lock.ts'

export const GATES = ['tdd-mode', 'qa-signoff', 'gate-block'] as const

export interface GateQuestion {
  gate: (typeof GATES)[number]
  reason?: string | undefined
  phase?: string | undefined
}

/** Puts one of the run's gates to the person. Nothing that an agent passes can answer it. */
export function askGate(
  runs: Runs,
  actor: Actor,
  run: Run,
  { gate, reason, phase }: GateQuestion,
): Promise<LockOutcome> {
  return withRun(runs, actor, run, async (work) => {
    if (gate === 'qa-signoff') return lockFile(runs, work, PHASE.qa, { askOnly: true })
    if (!reason)
      throw new WorkbenchError(
        'invalid',
        `Give a reason: the person needs to know why you ask about ${gate}.`,
      )
    if (gate === 'tdd-mode' && answered(runs, work.run, gate, '', 'pragmatic')) {
      throw new WorkbenchError(
        'refused',
        'The person has already allowed `TDD Mode: pragmatic` for this run.',
      )
    }
    if (gate === 'tdd-mode' && work.meta.unattended)
      throw new WorkbenchError(
        'refused',
        'An unattended run keeps strict TDD, since nobody is there to waive it.',
      )
    const file = fileNamed(work, phase)
    return {
      kind: 'waiting',
      work,
      file,
      decision: askPerson(runs, work.run, gate, { key: gate === 'gate-block' ? file : '', reason }),
    }
  })
}

import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { ResearchState } from '@workbench/shared/research'
import type { Foundations } from '../foundations.ts'
import type { Learning } from '../learning/index.ts'
import { tryLock } from '../store/file-lock.ts'
import { realPath } from '../store/files.ts'
import { Quiet } from './quiet.ts'

/** Why a run stops. It is the reason of the run's abort signal, or thrown by the loop. */
export class Stop extends Error {
  readonly state: ResearchState

  constructor(state: ResearchState, reason: string) {
    super(reason)
    this.state = state
  }
}

export interface Research extends Foundations {
  /** The runs that this process drives. `done` settles once a run's work has stopped and its end is recorded. */
  live: Map<string, { abort: AbortController; done: Promise<void> }>
  quiet: Quiet
  learning: Learning
}

export function researchContext(foundations: Foundations, learning: Learning): Research {
  return {
    ...foundations,
    learning,
    live: new Map(),
    quiet: new Quiet(join(foundations.ledger.home, 'timing.lock')),
  }
}

/** A run's logs and lock, which file tools cannot reach. */
export function recordsDir({ ledger }: Foundations, id: string): string {
  return join(ledger.home, 'research', id)
}

export function logFile(foundations: Foundations, id: string, n: number): string {
  return join(recordsDir(foundations, id), `${n}.log`)
}

/** Stands for a run's id in the folder of evaluators' trial runs. */
export const TRIALS = 'trials'

/** A run's worktrees: outside the person's checkout, and outside the ledger's folder, which is closed to agents. */
export function worktreesDir({ ledger }: Foundations, id: string): string {
  return join(`${realPath(ledger.home)}-research`, id)
}

/** Whoever works on a run holds this, so a run whose lock is free has no process behind it. */
export function lockRun(foundations: Foundations, id: string): (() => void) | undefined {
  mkdirSync(recordsDir(foundations, id), { recursive: true })
  return tryLock(join(recordsDir(foundations, id), 'lock'))
}

import { TRACK_NAMES } from '@workbench/shared/phases'
import { z } from 'zod'
import { type Run, runOf } from '../../core/runs/registry.ts'
import { keyword } from '../../core/store/json-file.ts'
import type { Call } from '../tool.ts'

export const runId = z.string().max(1000).optional()
export const phase = z.string().max(1000).optional()
export const track = keyword(TRACK_NAMES)

export const RUN_ALIASES = { run: 'runId', id: 'runId' }
export const PHASE_ALIASES = { ...RUN_ALIASES, artifact: 'phase', file: 'phase' }

export function runFor({ workbench, agent }: Call, input: { runId?: string | undefined }): Run {
  return runOf(workbench.ledger, agent, input.runId)
}

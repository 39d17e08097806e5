import { WorkbenchError } from '@workbench/shared/errors'
import { prose } from '@workbench/shared/inputs'
import { isPhaseFile } from '@workbench/shared/phases'
import { z } from 'zod'
import { isError, runFindings } from '../../core/runs/findings.ts'
import { requiredHeadings } from '../../core/runs/format/standard.ts'
import { addAddendum } from '../../core/runs/ops/addendum.ts'
import { advance } from '../../core/runs/ops/advance.ts'
import { askGate, GATES } from '../../core/runs/ops/ask.ts'
import { closeOut } from '../../core/runs/ops/closeout.ts'
import { lockPhase } from '../../core/runs/ops/lock.ts'
import { reopenPhase } from '../../core/runs/ops/reopen.ts'
import { skipPhase } from '../../core/runs/ops/skip.ts'
import { changeTrack } from '../../core/runs/ops/track.ts'
import { inspectHere } from '../../core/runs/views/detail.ts'
import { fileNamed, requireArtifact, withRun } from '../../core/runs/work.ts'
import { keyword } from '../../core/store/json-file.ts'
import { type Call, type Reply, tool } from '../tool.ts'
import { phase, PHASE_ALIASES, runFor, runId, track } from './inputs.ts'
import { findingsText, lines, lockReply, nextText, pathOf, statusText, waitingReply } from './report.ts'

const phaseInput = z.object({
  action: keyword(['show', 'skip', 'reopen', 'addendum', 'track']).optional(),
  phase,
  reason: prose.optional(),
  track: track.optional(),
  runId,
})
type PhaseInput = z.infer<typeof phaseInput>

function required<Key extends 'phase' | 'reason' | 'track'>(
  input: PhaseInput,
  key: Key,
): NonNullable<PhaseInput[Key]> {
  const value = input[key]
  if (!value) throw new WorkbenchError('invalid', `The action "${input.action}" needs a ${key}.`)
  return value
}

const PHASE_ACTIONS: Record<
  NonNullable<PhaseInput['action']>,
  (call: Call, input: PhaseInput) => Promise<Reply | string>
> = {
  async show(call, input) {
    const { runs } = call.workbench
    const work = await withRun(runs, call.agent, runFor(call, input), (found) => advance(runs, found))
    const file = fileNamed(work, input.phase)
    const { state = 'missing', reason } = work.statuses.get(file) ?? {}
    return lines(
      `${pathOf(work.run, file)}: ${state}${reason ? `. ${reason}` : '.'}`,
      `Its sections: ${requiredHeadings(isPhaseFile(file) ? file : null, work.folder.profile).join('; ')}.`,
      nextText(runs, work),
    )
  },
  async skip(call, input) {
    const outcome = await skipPhase(
      call.workbench.runs,
      call.agent,
      runFor(call, input),
      input.phase,
      required(input, 'reason'),
    )
    return outcome.kind === 'waiting'
      ? waitingReply(outcome.decision)
      : lines(`Skipped ${outcome.file}.`, nextText(call.workbench.runs, outcome.work))
  },
  async reopen(call, input) {
    const outcome = await reopenPhase(
      call.workbench.runs,
      call.agent,
      runFor(call, input),
      required(input, 'phase'),
      required(input, 'reason'),
    )
    if (outcome.kind === 'waiting') return waitingReply(outcome.decision)
    return lines(
      outcome.kind === 'already-open'
        ? `${outcome.file} is a draft, so edit it as it is.`
        : `${outcome.file} is open. Any old version is kept, and later phases must lock again.`,
      nextText(call.workbench.runs, outcome.work),
    )
  },
  async addendum(call, input) {
    const { work, file } = await addAddendum(
      call.workbench.runs,
      call.agent,
      runFor(call, input),
      input.phase,
      required(input, 'reason'),
    )
    return `Complete ${pathOf(work.run, file)}, then call recursive_lock with phase "${file}".`
  },
  async track(call, input) {
    return statusText(
      call.workbench.runs,
      await changeTrack(call.workbench.runs, call.agent, runFor(call, input), required(input, 'track')),
    )
  },
}

export const phaseTool = tool({
  name: 'recursive_phase',
  description:
    "Show a phase, skip an optional one, reopen a locked one, start an addendum to one, or change the run's track. phase is a number such as 04, and defaults to the present one.",
  input: phaseInput,
  aliases: PHASE_ALIASES,
  writes: () => true,
  run: (call, input) => PHASE_ACTIONS[input.action ?? (input.track ? 'track' : 'show')](call, input),
})

export const lintTool = tool({
  name: 'recursive_lint',
  description: 'List what keeps a phase, or the whole run, from locking.',
  input: z.object({ phase, mode: keyword(['summary', 'full']).optional(), runId }),
  aliases: PHASE_ALIASES,
  writes: () => false,
  async run(call, input) {
    const inspection = await inspectHere(call.workbench.runs, runFor(call, input))
    const file = input.phase && requireArtifact(inspection, fileNamed(inspection, input.phase)).file
    const findings = (await runFindings(call.workbench.runs, inspection)).filter(
      (finding) => !file || finding.file === file,
    )
    const errors = findings.filter(isError).length
    return lines(
      `${file || `Run ${inspection.run.id}`}: ${errors} errors, ${findings.length - errors} warnings.`,
      findingsText(findings, { full: input.mode === 'full' }),
    )
  },
})

export const lockTool = tool({
  name: 'recursive_lock',
  description:
    "Check the present phase, lock it and create the next. Where a person's approval is needed, it asks and ends your turn.",
  input: z.object({ phase, runId }),
  aliases: PHASE_ALIASES,
  writes: () => true,
  run: async (call, input) =>
    lockReply(
      call.workbench.runs,
      await lockPhase(call.workbench.runs, call.agent, runFor(call, input), input.phase),
    ),
})

export const askTool = tool({
  name: 'recursive_ask',
  description:
    'Ask the person to waive strict TDD, to sign off QA, or what to do when you are blocked. Ends your turn; only they can answer.',
  input: z.object({ gate: keyword(GATES), reason: prose.optional(), phase, runId }),
  aliases: { ...PHASE_ALIASES, question: 'reason' },
  writes: () => true,
  run: async (call, input) =>
    lockReply(
      call.workbench.runs,
      await askGate(call.workbench.runs, call.agent, runFor(call, input), input),
    ),
})

export const closeoutTool = tool({
  name: 'recursive_closeout',
  description: 'Report what a phase or the whole run lacks, and write a closeout receipt.',
  input: z.object({ phase, runId }),
  aliases: PHASE_ALIASES,
  writes: () => true,
  async run(call, input) {
    const { work, file, conforming, findings, receipts } = await closeOut(
      call.workbench.runs,
      call.agent,
      runFor(call, input),
      input.phase,
    )
    return lines(
      `${file ?? `Run ${work.run.id}`} ${conforming ? 'conforms' : 'does not conform'}. Receipt: ${receipts.map((receipt) => pathOf(work.run, receipt)).join(', ')}`,
      findingsText(findings),
      nextText(call.workbench.runs, work),
    )
  },
})

import { randomUUID } from 'node:crypto'
import { messageOf } from '@workbench/shared/errors'
import { phrase } from '@workbench/shared/phrases'
import type { Try } from '@workbench/shared/research'
import { z } from 'zod'
import { isDiskFull, requireRoom } from '../../store/disk.ts'
import { clip } from '../../store/text.ts'
import { frozenFiles } from '../evaluator/frozen.ts'
import { scrub } from '../evaluator/registry.ts'
import { Rejection } from '../evaluator/runner.ts'
import { lessonsForRun } from '../findings.ts'
import { surfaceOf } from '../surface.ts'
import { refsOf } from '../worktrees.ts'
import { briefOf, REPORT_TOOL } from './brief.ts'
import type { Candidate, Sitting } from './sitting.ts'

const MAX_FILES = 200

const reportSchema = z.object({
  hypothesis: z.string().trim().min(1).describe('One sentence: what you changed and why that should help'),
  summary: z.string().optional().describe('Details, or what kept you from changing anything'),
})

export const refOf = (runId: string, { n }: Try): string => `${refsOf(runId)}/tries/${n}`

export function messageFor(runId: string, { n, hypothesis, summary }: Try): string {
  const subject = hypothesis.length > 72 ? `${hypothesis.slice(0, 71)}…\n\n${hypothesis}` : hypothesis
  return [subject, summary, `Research run ${runId}, try ${n}`].filter(Boolean).join('\n\n')
}

/** Has a fresh agent edit the worktree, and records what it says that it did. */
async function ask(sitting: Sitting, { attempt, tree }: Candidate): Promise<void> {
  const { research, run, evaluator } = sitting
  const { proposalTimeoutSeconds } = research.config.research
  const timeout = AbortSignal.timeout(proposalTimeoutSeconds * 1000)
  const overBudget = new AbortController()
  const lessons = lessonsForRun(research, run)
  const outcome = await research.host.agents.askChild({
    sessionId: `session-${randomUUID()}`,
    resume: false,
    edits: true,
    workspace: tree.root,
    title: `Research ${run.id}, try ${attempt.n}`,
    model: run.model,
    prompt: briefOf(run, attempt.n, sitting.tries, lessons),
    report: {
      name: REPORT_TOOL,
      description: 'Report your change, once it is written. This ends your turn.',
      schema: reportSchema,
    },
    signal: AbortSignal.any([sitting.signal, timeout, overBudget.signal]),
    onUsage({ total }) {
      const more = total - attempt.tokens
      if (more === 0) return
      sitting.record(attempt, { tokens: total }, ({ tokens }) => ({ tokens: tokens + more }))
      if (sitting.run.tokens >= run.budget.tokens) overBudget.abort()
    },
  })
  sitting.signal.throwIfAborted()
  const said = async (text: string, limit: number): Promise<string> =>
    clip((await scrub(evaluator, text)).trim(), limit)
  if (outcome.kind === 'reported') {
    const { hypothesis, summary = '' } = outcome.report
    return sitting.record(attempt, {
      hypothesis: (await said(hypothesis, 500)).replace(/\s+/g, ' '),
      summary: await said(summary, 2000),
    })
  }
  if (overBudget.signal.aborted) throw new Rejection('cancelled', 'The budget of tokens ran out.')
  if (timeout.aborted)
    throw new Rejection('timed-out', `The proposer was stopped after ${proposalTimeoutSeconds} s.`)
  if (outcome.kind === 'silent')
    throw new Rejection(
      'bad-report',
      `The proposer ended without a valid ${REPORT_TOOL}. ${await said(outcome.text, 300)}`.trim(),
    )
  throw new Rejection('crashed', `The proposer failed: ${await said(outcome.reason, 300)}`)
}

/** Commits the edits, also forbidden ones, so that the person can see them. */
async function capture(sitting: Sitting, { attempt, tree }: Candidate): Promise<void> {
  const { id, run, evaluator } = sitting
  // The proposer's writes may have been cut short.
  requireRoom(tree.root)
  const { files, commit } = await tree.edits(attempt.base)
  if (files.length === 0) throw new Rejection('unchanged', phrase('reason.unchanged'))
  const closedBecause = surfaceOf(run.mutableGlobs, frozenFiles(evaluator))
  const faults = files.flatMap((file) => closedBecause(file) ?? [])
  sitting.record(attempt, {
    commit: await commit(refOf(id, attempt), messageFor(id, attempt)),
    files: files.slice(0, MAX_FILES),
    state: faults.length > 0 ? 'forbidden' : 'waiting',
    reason: faults.slice(0, 3).join('\n'),
  })
}

/** Starts the next try. It comes back `waiting` to be measured, or with the reason why it will not be. */
export async function propose(sitting: Sitting): Promise<Candidate> {
  const attempt = sitting.newTry(sitting.tries.at(-1)!.n + 1, 'proposing', sitting.run.best!.commit)
  sitting.record(attempt, {})
  const candidate = { attempt, tree: await sitting.checkout(attempt.base) }
  try {
    await ask(sitting, candidate)
    await sitting.quietly(() => capture(sitting, candidate))
  } catch (error) {
    sitting.signal.throwIfAborted()
    // No fault of the try: the run stops, and can be resumed.
    if (isDiskFull(error)) throw error
    // Git refuses some things that a proposer can write, such as a nested .git folder.
    const state = error instanceof Rejection ? error.state : 'crashed'
    sitting.record(attempt, { state, reason: clip(messageOf(error), 600) })
  }
  return candidate
}

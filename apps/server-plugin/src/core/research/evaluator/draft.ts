import { randomUUID } from 'node:crypto'
import { basename, join } from 'node:path'
import type { DecisionSummary } from '@workbench/shared/decisions'
import { WorkbenchError } from '@workbench/shared/errors'
import type { ResearchSubjects } from '@workbench/shared/research'
import { DEFAULT_TIMEOUT_MS } from '@workbench/shared/research-inputs'
import type { Agent } from '../../actor.ts'
import { failureText } from '../../evidence/error-lines.ts'
import { textDiff } from '../../evidence/text-diff.ts'
import { contain, readText } from '../../store/files.ts'
import { fenced } from '../../store/text.ts'
import type { Evaluator } from '../config.ts'
import { type Research, TRIALS, worktreesDir } from '../context.ts'
import { type Checkout, checkoutAt, startCommit } from '../start.ts'
import { removeWorktrees, Worktree } from '../worktrees.ts'
import { frozenFiles, Hasher } from './frozen.ts'
import { type Registered, saveApproved, viewOf } from './registry.ts'
import { Rejection, Runner } from './runner.ts'

type Subject = ResearchSubjects['evaluator']

interface Payload {
  registered: Registered
  /** The hash of the frozen subject, which holds whole files. */
  subject: string
}

/** Runs the evaluator and its check once, just as a run would, in a worktree that is then thrown away. */
async function trialRun(
  research: Research,
  checkout: Checkout,
  evaluator: Evaluator,
  signal: AbortSignal,
): Promise<Subject['trial']> {
  const dir = join(worktreesDir(research, TRIALS), `trial-${randomUUID().slice(0, 8)}`)
  let log = ''
  try {
    const commit = await startCommit(checkout, { evaluator })
    const tree = await Worktree.add(checkout.repository, join(dir, basename(dir)), commit)
    await tree.reset(commit)
    await tree.link(evaluator)
    const hasher = new Hasher()
    const hashes = await hasher.hashes(tree.root, frozenFiles(evaluator))
    const verify = async (root: string): Promise<void> => {
      const [changed] = await hasher.changed(root, hashes)
      if (changed) throw new Rejection('forbidden', `It changes ${changed}, which must stay as it is.`)
    }
    const runner = new Runner(research, {
      evaluator,
      timeoutMs: DEFAULT_TIMEOUT_MS,
      signal,
      log: (text) => (log += text),
      verify,
    })
    const reading = await runner.measure(tree.root, 'trial')
    runner.requireBounds(reading)
    await runner.check(tree.root)
    return { ...reading, log }
  } catch (error) {
    if (!(error instanceof Rejection)) throw error
    throw new WorkbenchError(
      'refused',
      `The trial run failed. ${error.message}\nIt ran in a clean worktree of HEAD plus the files that you named, with no ignored file but node_modules and .venv. Fix it and call again.\n${fenced(failureText(log, 2000))}`,
    )
  } finally {
    await removeWorktrees(checkout.repository, dir)
  }
}

/** Tries an agent's evaluator, and if it works asks the person to approve it. */
export async function draftEvaluator(
  research: Research,
  agent: Agent,
  evaluator: Evaluator,
  signal: AbortSignal,
): Promise<{ decision: DecisionSummary; trial: Subject['trial'] }> {
  const { config, decisions, ledger } = research
  if (config.evaluatorRegistrations.some(({ id }) => id === evaluator.id))
    throw new WorkbenchError(
      'conflict',
      `The person's configuration has an evaluator ${evaluator.id}. Use it, or choose another id.`,
    )
  const checkout = await checkoutAt(agent.workspace)
  const { repository } = checkout
  for (const file of evaluator.evaluatorFiles) contain(repository, file)
  const registered = { evaluator, approved: await new Hasher().hashes(repository, frozenFiles(evaluator)) }
  const files = evaluator.evaluatorFiles.map((file) =>
    textDiff(file, undefined, readText(join(repository, file))),
  )
  const trial = await trialRun(research, checkout, evaluator, signal)
  const subject: Subject = { repository, evaluator: await viewOf(registered), files, trial }
  const decision = decisions.ask<Payload>({
    kind: 'evaluator',
    scope: `evaluators:${repository}`,
    key: evaluator.id,
    title: `${evaluator.id}: ${evaluator.metricDirection} ${evaluator.metricName}`,
    origin: basename(repository),
    sessionId: agent.sessionId,
    payload: { registered, subject: ledger.blobs.put(JSON.stringify(subject)) },
  })
  return { decision, trial }
}

export function handleDrafts(research: Research): void {
  const subjectOf = ({ subject }: Payload): Subject =>
    JSON.parse(research.ledger.blobs.text(subject)) as Subject
  research.decisions.handle<'evaluator', Payload>('evaluator', {
    subject: async ({ payload }) => ({ subject: subjectOf(payload) }),
    async apply({ payload }, { option }) {
      if (option === 'send-back') return 'Change the evaluator, then call autoresearch_evaluator again.'
      if (option !== 'approve') return 'Do not use this evaluator.'
      saveApproved(research, subjectOf(payload).repository, payload.registered)
      return `Start the run: call autoresearch with evaluator_id "${payload.registered.evaluator.id}", objective and mutable_globs.`
    },
  })
}

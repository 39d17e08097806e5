import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { WorkbenchError } from '@workbench/shared/errors'
import { DEFAULT_BUDGET } from '@workbench/shared/research'
import { DEFAULT_TIMEOUT_MS, type StartResearchInput } from '@workbench/shared/research-inputs'
import { type Actor, requirePerson } from '../actor.ts'
import { type Git, openGit, splitNul } from '../git/git.ts'
import { changedSince, locate } from '../git/repository.ts'
import type { ModelChoice } from '../host.ts'
import { contain } from '../store/files.ts'
import { clip, fenced, slug } from '../store/text.ts'
import type { Research } from './context.ts'
import { launch, requireFree, requireUnpaused } from './control.ts'
import { datasetFiles, frozenFiles, Hasher } from './evaluator/frozen.ts'
import { findEvaluator, fingerprintOf, type Registered, scrub, viewOf } from './evaluator/registry.ts'
import { prune } from './prune.ts'
import { type RunRecord, saveRun, selectRuns } from './records.ts'
import { normalGlob, surfaceOf } from './surface.ts'
import { commitWith, refsOf } from './worktrees.ts'

export interface Checkout {
  repository: string
  head: string
  git: Git
}

/** The repository that a workspace, or a folder in it, belongs to. */
export async function checkoutAt(workspace: string, folder = '.'): Promise<Checkout> {
  const dir = contain(workspace, folder)
  if (!existsSync(dir))
    throw new WorkbenchError(
      'not-found',
      `There is no folder ${dir}. Leave repository out to use the workspace.`,
    )
  const here = await openGit(dir)
  const { top, head } = await locate(here, dir)
  return { repository: top, head: head.commit, git: top === dir ? here : await openGit(top) }
}

/** The commit to measure from: HEAD, with the evaluator's files as they are now, committed or not. */
export function startCommit({ git, head }: Checkout, { evaluator }: Registered): Promise<string> {
  return commitWith(
    git,
    head,
    { always: evaluator.evaluatorFiles, ifTracked: datasetFiles(evaluator) },
    `Add the evaluator ${evaluator.id}`,
  )
}

async function requireApproved({ repository }: Checkout, { evaluator, approved }: Registered): Promise<void> {
  const hasher = new Hasher()
  if (!approved) return void (await hasher.hashes(repository, frozenFiles(evaluator)))
  const changed = await hasher.changed(repository, approved)
  if (changed.length > 0)
    throw new WorkbenchError(
      'refused',
      `${changed.join(', ')} changed since the person approved evaluator ${evaluator.id}. Put it back, or have it approved again with autoresearch_evaluator.`,
    )
}

/** Refuses patterns that open nothing, and returns the open files whose uncommitted edits the run will not see. */
async function checkSurface({ git, head }: Checkout, globs: string[], frozen: string[]): Promise<string[]> {
  const closedBecause = surfaceOf(globs, frozen)
  const isOpen = (path: string): boolean => !closedBecause(path)
  const [tracked, changed] = await Promise.all([
    git(['ls-tree', '-r', '--name-only', '-z', head]),
    changedSince(git, head),
  ])
  if (!splitNul(tracked).some(isOpen))
    throw new WorkbenchError(
      'invalid',
      `mutable_globs ${JSON.stringify(globs)} match no committed file that may change. Give patterns from the top of the repository, such as src/**, and commit new files first.`,
    )
  return changed.filter(isOpen).slice(0, 20)
}

export interface Origin {
  workspace: string
  /** The model for proposers where the configuration names none. */
  model?: ModelChoice | undefined
}

/** Starts a run and returns its id at once. The same request again, while it runs, gives the same run. */
export async function startResearch(
  research: Research,
  actor: Actor,
  origin: Origin,
  input: StartResearchInput,
): Promise<string> {
  const { ledger, config, host } = research
  const checkout = await checkoutAt(origin.workspace, input.repository)
  const { repository, head, git } = checkout
  const registered = findEvaluator(research, repository, input.evaluator_id)
  const { evaluator } = registered
  const objective = await scrub(evaluator, input.objective)
  const mutableGlobs = input.mutable_globs.map(normalGlob)
  const [running] = selectRuns(ledger, "repository = ? AND state = 'running'", repository)
  const asked = JSON.stringify([objective, evaluator.id, mutableGlobs])
  if (
    running &&
    research.live.has(running.id) &&
    JSON.stringify([running.objective, running.evaluator.id, running.mutableGlobs]) === asked
  )
    return running.id
  requireFree(research, repository)
  await requireApproved(checkout, registered)
  const uncommitted = await checkSurface(checkout, mutableGlobs, frozenFiles(evaluator))
  await prune(research)

  const tag = slug((input.run_tag ?? objective).replace(/[^\w\s-]/g, ' '), 32) || 'research'
  const id = `${tag}-${randomBytes(3).toString('hex')}`
  const start = await startCommit(checkout, registered)
  // An agent may be at work in the checkout, and what was committed must be what was approved.
  if (registered.approved) await requireApproved(checkout, registered)
  await git(['update-ref', `${refsOf(id)}/start`, start])
  const { provider, model } = config.research
  const run: RunRecord = {
    id,
    repository,
    objective,
    mutableGlobs,
    head,
    start,
    uncommitted,
    workspace: origin.workspace,
    sessionId: actor.kind === 'agent' ? actor.sessionId : null,
    model: provider || model ? { provider, model } : (origin.model ?? {}),
    constraints: await Promise.all((input.constraints ?? []).map((text) => scrub(evaluator, text))),
    target: input.target ?? null,
    budget: {
      tries: input.max_experiments ?? DEFAULT_BUDGET.tries,
      minutes: input.max_minutes ?? DEFAULT_BUDGET.minutes,
      tokens: input.max_tokens ?? DEFAULT_BUDGET.tokens,
    },
    timeoutMs: input.timeout_ms ?? DEFAULT_TIMEOUT_MS,
    evaluator: await viewOf(registered),
    fingerprint: fingerprintOf(evaluator),
    hashes: null,
    createdAt: host.now().toISOString(),
    state: 'running',
    reason: '',
    request: null,
    notes: [],
    baseline: null,
    best: null,
    gain: null,
    elapsedMs: 0,
    tokens: 0,
    worktree: null,
  }
  launch(research, run, evaluator, () => saveRun(research, run))
  return id
}

/** For a repository with no evaluator yet: starts a session that drafts one, and then starts the run. */
export async function delegateSetup(
  { host, ledger, wakeups }: Research,
  actor: Actor,
  workspace: string,
  request: Omit<StartResearchInput, 'evaluator_id'>,
): Promise<string> {
  requirePerson(actor, 'start a session')
  requireUnpaused(ledger)
  await checkoutAt(workspace, request.repository)
  const sessionId = await host.agents.create({
    workspace,
    title: `Evaluator: ${clip(request.objective, 60)}`,
  })
  wakeups.send(
    sessionId,
    `The person wants a research run and has no evaluator for it. Call autoresearch with these arguments; it tells you how to draft one. Once they approve it, call again with its evaluator_id.\n${fenced(JSON.stringify(request), 'json')}`,
  )
  return sessionId
}

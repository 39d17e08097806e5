import { messageOf, refuse, WorkbenchError } from '@workbench/shared/errors'
import { phrase } from '@workbench/shared/phrases'
import { isSuspended, type ResearchState, RESUMABLE } from '@workbench/shared/research'
import type { ControlResearchInput } from '@workbench/shared/research-inputs'
import { type Actor, nameOf } from '../actor.ts'
import { redactSecrets } from '../learning/secrets.ts'
import { isDiskFull } from '../store/disk.ts'
import { isInside } from '../store/files.ts'
import type { Ledger } from '../store/ledger.ts'
import { isPaused } from '../store/settings.ts'
import type { Evaluator } from './config.ts'
import { lockRun, type Research, Stop } from './context.ts'
import { findEvaluator, fingerprintOf } from './evaluator/registry.ts'
import { proposeFindings } from './findings.ts'
import { askOutcome } from './outcome.ts'
import { dropWorktrees } from './prune.ts'
import { readRun, recordStop, type RunRecord, selectRuns, updateRun } from './records.ts'
import { outcomeOf } from './views.ts'

const MAX_NOTES = 100
const DSH_STOPPED = phrase('reason.dshStopped')

/** Marks the runs whose process has died, so that they can be resumed. */
export function settleInterrupted(research: Research): void {
  for (const { id } of selectRuns(research.ledger, "state = 'running'")) {
    const release = research.live.has(id) ? undefined : lockRun(research, id)
    if (!release) continue
    try {
      if (readRun(research.ledger, id).state === 'running')
        recordStop(research, id, 'interrupted', DSH_STOPPED)
    } catch (error) {
      // Runs can still be looked at, and this is done again once there is room.
      if (!isDiskFull(error)) throw error
    } finally {
      release()
    }
  }
}

export function requireUnpaused(ledger: Ledger): void {
  if (isPaused(ledger))
    refuse('Everything that starts agents is paused. The person can turn that off in Workbench, Settings.')
}

export function requireFree(research: Research, repository: string): void {
  requireUnpaused(research.ledger)
  settleInterrupted(research)
  const [other] = selectRuns(research.ledger, "repository = ? AND state = 'running'", repository)
  if (other)
    refuse(`Research run ${other.id} is running in this repository. Wait for it, or pause or cancel it.`)
}

/** Has this process drive a run. `markRunning` commits only if the run and its repository are free. */
export function launch(
  research: Research,
  { id, repository }: RunRecord,
  evaluator: Evaluator,
  markRunning: () => void,
): void {
  const release = lockRun(research, id) ?? refuse(`Research run ${id} is busy. Try again in a moment.`)
  try {
    research.ledger.change([], () => {
      requireFree(research, repository)
      markRunning()
    })
  } catch (error) {
    release()
    throw error
  }
  const abort = new AbortController()
  const done = import('./loop/drive.ts')
    .then(({ drive }) => drive(research, id, evaluator, abort))
    // Only the ledger itself can fail here. The free lock then shows the run as interrupted.
    .catch((error: unknown) => console.error(`Research run ${id} could not be recorded: ${messageOf(error)}`))
    .finally(() => {
      research.live.delete(id)
      release()
    })
  research.live.set(id, { abort, done })
}

type RunLine = Pick<RunRecord, 'id' | 'state' | 'repository'>

/** The runs that an actor may see and control, the newest first. An agent has those of its own repository. */
export function runsOf({ ledger }: Research, actor: Actor): RunLine[] {
  const all = ledger.all<RunLine>('SELECT id, state, repository FROM research_runs ORDER BY seq DESC')
  const verdicts = new Map<string, boolean>()
  return all.filter((run) => verdicts.getOrInsertComputed(run.repository, () => mayControl(actor, run)))
}

function mayControl(actor: Actor, { repository }: RunLine): boolean {
  return (
    actor.kind !== 'agent' || isInside(repository, actor.workspace) || isInside(actor.workspace, repository)
  )
}

function resume(research: Research, run: RunRecord, sessionId = run.sessionId): void {
  const { id, repository } = run
  const outcome = outcomeOf(research, id)
  if (!RESUMABLE[run.state]) return
  if (outcome?.answer) refuse(`The outcome of ${id} has been decided. Start a new run.`)
  if (research.ledger.get('SELECT 1 FROM research_runs WHERE id = ? AND pruned', id))
    refuse(`The commits of ${id} have been pruned. Start a new run.`)
  const { evaluator } = findEvaluator(research, repository, run.evaluator.id)
  if (fingerprintOf(evaluator) !== run.fingerprint)
    refuse(
      `Evaluator ${evaluator.id} has changed since ${id} began, so measurements cannot be compared. Put it back, or start a new run.`,
    )
  launch(research, run, evaluator, () => {
    if (outcome) research.decisions.close(outcome.id, phrase('closed.resumed'))
    updateRun(research, id, () => ({ state: 'running', reason: '', sessionId }))
  })
}

async function halt(research: Research, run: RunRecord, state: ResearchState, reason: string): Promise<void> {
  const { id } = run
  const live = research.live.get(id)
  if (live) {
    live.abort.abort(new Stop(state, reason))
    return live.done
  }
  if (run.state === 'running') return void updateRun(research, id, () => ({ request: { state, reason } }))
  if (!isSuspended(run.state) || (run.state === 'interrupted' && isSuspended(state))) return
  const stopped = research.ledger.change([], () =>
    askOutcome(research, recordStop(research, id, state, reason)),
  )
  if (isSuspended(state)) return
  // Only a run that stopped in good order has its worktree at the accepted commit.
  if (run.state === 'interrupted') await dropWorktrees(research, run)
  await proposeFindings(research, stopped)
}

async function steer(
  research: Research,
  actor: Actor,
  { id, state }: RunRecord,
  note: string,
): Promise<void> {
  if (state !== 'running' && !RESUMABLE[state])
    refuse(`Research run ${id} has ended, so no proposer would read a note.`)
  const added = { text: redactSecrets(note), by: nameOf(actor), at: research.host.now().toISOString() }
  updateRun(research, id, ({ notes }) => ({
    notes: notes.at(-1)?.text === added.text ? notes : [...notes, added].slice(-MAX_NOTES),
  }))
}

/** Pauses, resumes, cancels or steers a run. A stop returns once the work has ended, if this process does it. */
export async function controlResearch(
  research: Research,
  actor: Actor,
  id: string,
  { action, note }: ControlResearchInput,
): Promise<void> {
  // A run that is stopping here is waited for, or a resume would find it still locked.
  const live = research.live.get(id)
  if (live?.abort.signal.aborted || readRun(research.ledger, id).state !== 'running') await live?.done
  settleInterrupted(research)
  const run = readRun(research.ledger, id)
  if (!mayControl(actor, run))
    throw new WorkbenchError(
      'forbidden',
      `Research run ${id} belongs to another repository, ${run.repository}.`,
    )
  if (action === 'steer' && !note)
    throw new WorkbenchError('invalid', 'Give the note that proposers should read.')
  if (note && action !== 'cancel') await steer(research, actor, run, note)
  if (action === 'resume')
    resume(research, readRun(research.ledger, id), actor.kind === 'agent' ? actor.sessionId : undefined)
  const name = actor.kind === 'person' ? actor.name : nameOf(actor)
  if (action === 'pause') await halt(research, run, 'paused', phrase('reason.paused', { name }))
  if (action === 'cancel') await halt(research, run, 'cancelled', phrase('reason.cancelled', { name }))
}

/** Stops runs in a way that can be resumed, and waits until they have stopped. */
export async function interrupt({ live }: Research, ids = [...live.keys()]): Promise<void> {
  const chosen = ids.flatMap((id) => live.get(id) ?? [])
  for (const { abort } of chosen) abort.abort(new Stop('interrupted', DSH_STOPPED))
  await Promise.all(chosen.map(({ done }) => done))
}

/** Follows the pause switch, and the requests of other processes. */
export function obey(research: Research): void {
  const { ledger, live, leadership } = research
  const paused = isPaused(ledger)
  for (const [id, { abort }] of live) {
    const { request } = readRun(ledger, id)
    if (request) abort.abort(new Stop(request.state, request.reason))
    else if (paused) abort.abort(new Stop('held', phrase('reason.held')))
  }
  for (const run of paused ? [] : selectRuns(ledger, "state = 'held'")) {
    const stopping = live.get(run.id)
    if (stopping) void stopping.done.then(() => ledger.announce('research'))
    else if (leadership.leads()) {
      try {
        resume(research, run)
      } catch (error) {
        recordStop(research, run.id, 'paused', messageOf(error))
      }
    }
  }
}

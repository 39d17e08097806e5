import { WorkbenchError } from '@workbench/shared/errors'
import type { Track } from '@workbench/shared/phases'
import type { StartRunInput } from '@workbench/shared/run-inputs'
import { type Actor, isPerson, requirePerson } from '../../actor.ts'
import { openGit } from '../../git/git.ts'
import { headOf } from '../../git/repository.ts'
import { fenced, slug } from '../../store/text.ts'
import type { Runs } from '../context.ts'
import { CURRENT_PROFILE } from '../format/standard.ts'
import { runRef } from '../questions.ts'
import { listRuns, type Run, runAt, runExists } from '../registry.ts'
import { registerRun, saveMeta, withRun, type Work } from '../work.ts'
import { advance } from './advance.ts'
import { addWorktree } from './worktree.ts'

export interface NewRun {
  workspace: string
  title: string
  request: string
  track: Track
  runId?: string | undefined
  worktree: boolean
  baseBranch?: string | undefined
  approvals: boolean
  unattended?: boolean
}

export function profileFor(track: Track): string {
  return track === 'quick' ? 'legacy' : CURRENT_PROFILE
}

/** The run that a request names, or the one in progress that it repeats, or else a new numbered one. */
function chooseRun(runs: Runs, sessionId: string | null, { workspace, title, runId }: NewRun): Run {
  if (runId) {
    const named = runAt(
      runs.ledger,
      workspace,
      /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,99}$/u.test(runId) ? runId : slug(runId, 80),
    )
    if (named.id) return named
    throw new WorkbenchError(
      'invalid',
      `"${runId}" cannot be a run's id. Use letters, digits and dashes, or leave it out.`,
    )
  }
  const all = listRuns(runs.ledger, workspace)
  // A run of the person's has no session only if a fault cut its start short.
  const repeated = all
    .filter((run) => run.key !== null && !run.finished)
    .map(({ id }) => runAt(runs.ledger, workspace, id))
    .find((run) => run.sessionId === sessionId && runRef(runs, run).title === title)
  const number =
    all.reduce(
      (highest, { id }) => Math.max(highest, Number(/^(\d{1,4})-(?!\d\d-\d\d)/.exec(id)?.[1] ?? 0)),
      0,
    ) + 1
  return (
    repeated ?? runAt(runs.ledger, workspace, `${String(number).padStart(2, '0')}-${slug(title) || 'run'}`)
  )
}

/** Starts a run and writes its requirements file. Asking for one that exists takes it up instead. */
export function initRun(runs: Runs, actor: Actor, input: NewRun): Promise<{ work: Work; created: boolean }> {
  return runs.serial.run(`init:${input.workspace}`, async () => {
    const { workspace, title, request, track, approvals } = input
    const sessionId = actor.kind === 'agent' ? actor.sessionId : null
    const run = chooseRun(runs, sessionId, input)
    const created = !runExists(run)
    if (created) {
      const base = input.worktree ? await addWorktree(run, input.baseBranch) : undefined
      const head = base?.head ?? (await headOf(await openGit(workspace), workspace))
      const startTree = await runs.trees.snapshot(base?.place.root ?? workspace)
      runs.ledger.change([], () =>
        saveMeta(
          runs,
          // With its session, by which a call that is repeated after a crash finds it.
          { ...registerRun(runs, { ...run, sessionId }), ...base?.place },
          {
            format: 1,
            title,
            request,
            track,
            profile: profileFor(track),
            unattended: isPerson(actor) && input.unattended === true,
            approvals,
            abandoned: false,
            baseline: head.commit,
            baseBranch: head.branch,
            startTree,
            inherited: [],
          },
        ),
      )
    }
    return { work: await withRun(runs, actor, run, (work) => advance(runs, work)), created }
  })
}

/** Starts a run for the person, with a new session that is given their request once `prepare` has run. */
export async function startRun(
  runs: Runs,
  actor: Actor,
  input: StartRunInput,
  prepare?: (work: Work) => void,
): Promise<{ runId: string; sessionId: string }> {
  requirePerson(actor, 'start an agent on a run')
  const { work } = await initRun(runs, actor, input)
  const { run } = work
  const sessionId = await runs.host.agents.create({ workspace: input.workspace, title: input.title })
  runs.ledger.change(['runs'], () => {
    runs.ledger.run('UPDATE runs SET session_id = ? WHERE key = ?', sessionId, run.key)
    prepare?.(work)
    const mode = input.unattended ? ', unattended' : ''
    runs.wakeups.send(
      sessionId,
      `The person started run ${run.id} (${input.track} track${mode}) and asks:\n${fenced(input.request)}\nCall recursive_status, and take the run through its phases.`,
    )
  })
  return { runId: run.id, sessionId }
}

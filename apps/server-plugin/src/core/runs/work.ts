import { WorkbenchError } from '@workbench/shared/errors'
import { PHASE, PHASE_FILES, type PhaseFile, isPhaseFile, phaseIndex } from '@workbench/shared/phases'
import type { Actor } from '../actor.ts'
import { openGit } from '../git/git.ts'
import { headOf } from '../git/repository.ts'
import type { Runs } from './context.ts'
import { artifactNamed } from './format/phase-names.ts'
import { META_FILE, parseMeta, recordText, type RunMeta } from './format/records.ts'
import { type Artifact, stemOf } from './format/run-folder.ts'
import { type KnownRun, type Run, runAt } from './registry.ts'
import { authorityIn } from './state/changes.ts'
import { gitFacts } from './state/facts.ts'
import { freezeAsFound, frozenText, writeRunFiles } from './state/frozen.ts'
import { inspect, type Inspection } from './state/inspect.ts'
import { nextAction } from './state/next-action.ts'
import { titleOf } from './views/title.ts'

/** A run that is being changed. Its `meta` is the ledger's copy, which no edit of a file can loosen. */
export interface Work extends Inspection<KnownRun> {
  meta: RunMeta
}

export function registerRun(runs: Runs, run: Run): KnownRun {
  const sql = 'INSERT OR IGNORE INTO runs (workspace, id, session_id, updated_at) VALUES (?, ?, ?, ?)'
  runs.ledger.run(sql, run.workspace, run.id, run.sessionId, runs.host.now().toISOString())
  return runAt(runs.ledger, run.workspace, run.id) as KnownRun
}

export function saveMeta(runs: Runs, run: KnownRun, meta: RunMeta): void {
  writeRunFiles(runs.ledger, run, { frozen: { [META_FILE]: recordText(meta) } })
}

/** Takes up a run that was begun elsewhere. Its locks stand as they are, and count as claims. */
async function adopt(runs: Runs, run: Run, mends: boolean): Promise<KnownRun> {
  const found = await inspect(runs, run)
  if (found.state === 'broken' && !mends)
    throw new WorkbenchError('refused', `Run ${run.id} is broken. ${nextAction(found).text}`)
  const head = await headOf(await openGit(run.root), run.root)
  const last = PHASE_FILES.findLast((file) => found.folder.artifacts.has(file)) ?? PHASE.requirements
  const before = [...found.statuses.values()].filter(({ file, state }) =>
    state === 'missing'
      ? phaseIndex(file as PhaseFile) < phaseIndex(last) && file !== PHASE.worktree
      : state !== 'draft' && state !== 'skipped',
  )
  const meta: RunMeta = {
    format: 1,
    title: titleOf(found),
    request: '',
    track: found.folder.artifacts.has(PHASE.rootCause) ? 'bugfix' : 'feature',
    profile: found.folder.profile,
    approvals: false,
    abandoned: false,
    baseline: (await gitFacts(found)).baseline ?? head.commit,
    baseBranch: head.branch,
    inherited: before.map(({ file }) => file),
    ...found.records.meta,
    // Only the person of this ledger can waive their sign-off.
    unattended: false,
  }
  return runs.ledger.change([], () => {
    const known = registerRun(runs, run)
    freezeAsFound(runs.ledger, known, authorityIn(run.dir))
    saveMeta(runs, known, meta)
    return known
  })
}

/** Looks at a run again, as after a change. */
export async function reload(runs: Runs, { workspace, id }: Run): Promise<Work> {
  const run = runAt(runs.ledger, workspace, id) as KnownRun
  const inspection = await inspect(runs, run)
  const meta = frozenText(runs.ledger, run.key, META_FILE)
  if (inspection.away || meta === undefined) {
    throw new WorkbenchError(
      'refused',
      `Run ${id} is not on the branch that is checked out. Switch back to its branch.`,
    )
  }
  const work = { ...inspection, meta: parseMeta(meta) }
  const finished = Number(work.finished || work.meta.abandoned)
  runs.ledger.run('UPDATE runs SET finished = ? WHERE key = ? AND finished != ?', finished, run.key, finished)
  return work
}

/**
 * Gives `change` the run to itself. An agent that changes a run becomes the session which its answers wake.
 * A run that came broken from elsewhere is taken up only for a change that `mends` it.
 */
export function withRun<Result>(
  runs: Runs,
  actor: Actor,
  run: Run,
  change: (work: Work) => Promise<Result>,
  { mends = false } = {},
): Promise<Result> {
  return runs.serial.run(run.scope, async () => {
    const present = runAt(runs.ledger, run.workspace, run.id)
    const { key } = present.key === null ? await adopt(runs, present, mends) : present
    const sessionId = actor.kind === 'agent' ? actor.sessionId : null
    runs.ledger.run(
      'UPDATE runs SET updated_at = ?, session_id = coalesce(?, session_id) WHERE key = ?',
      runs.host.now().toISOString(),
      sessionId,
      key,
    )
    if (sessionId && sessionId !== present.sessionId) runs.decisions.handOver(run.scope, sessionId)
    const work = await reload(runs, run)
    if (work.meta.abandoned && actor.kind === 'agent')
      throw new WorkbenchError('refused', nextAction(work).text)
    return change(work)
  })
}

/** Refuses while a file that the host wrote differs from its frozen copy. */
export function requireUntampered({ run, changes }: Inspection): void {
  if (changes.length === 0) return
  const paths = changes
    .slice(0, 5)
    .map(({ path }) => path)
    .join(', ')
  throw new WorkbenchError(
    'refused',
    `Run ${run.id} has been tampered with (${paths}), so nothing in it can be locked or reopened. Undo that change, or wait until the person restores it in Review.`,
  )
}

/** The file that a caller means by a phase's name, or without one the file whose turn it is. */
export function fileNamed(inspection: Inspection, name: string | undefined): string {
  const { folder, current } = inspection
  if (!name)
    return (
      current ??
      nextAction(inspection).file ??
      PHASE_FILES.findLast((file) => folder.artifacts.has(file)) ??
      PHASE.requirements
    )
  const addendum = [...folder.artifacts.keys()].find(
    (file) => !isPhaseFile(file) && stemOf(file) === stemOf(name),
  )
  return addendum ?? artifactNamed(name, current === PHASE.worktree ? current : PHASE.requirements)
}

export function requireArtifact(inspection: Inspection, file: string): Artifact {
  const artifact = inspection.folder.artifacts.get(file)
  if (artifact) return artifact
  const cause =
    inspection.folder.unreadable.get(file) ??
    inspection.statuses.get(file)?.reason ??
    `Its turn has not come. ${nextAction(inspection).text}`
  throw new WorkbenchError('not-found', `Run ${inspection.run.id} has no ${file} to work on. ${cause}`)
}

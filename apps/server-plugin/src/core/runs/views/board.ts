import { statSync } from 'node:fs'
import { join } from 'node:path'
import { type Page, type PageQuery, toPage } from '@workbench/shared/page'
import { PHASE, PHASE_FILES } from '@workbench/shared/phases'
import type { RunSummary, Tier } from '@workbench/shared/runs'
import { fileStamp } from '../../store/files.ts'
import type { Runs } from '../context.ts'
import { holdsRun, placeOf, WORKTREES_DIR } from '../format/location.ts'
import { recordPath } from '../format/records.ts'
import { runDir, RUNS_DIR } from '../format/run-folder.ts'
import { branchOf } from '../ops/worktree.ts'
import { openDecisions, runRef } from '../questions.ts'
import { type KnownRun, type Listed, listRuns, type Run, runAt } from '../registry.ts'
import { lastVerdict, roundsOf } from '../review/rounds.ts'
import { toArtifactStatus } from '../state/assess.ts'
import { noteRunsAway } from '../state/changes.ts'
import { checkAgainstLedger, inspect, type Inspection } from '../state/inspect.ts'
import { nextAction } from '../state/next-action.ts'
import { auditClaim } from '../format/claims.ts'
import { recordedTitle, titleOf } from './title.ts'

function reviewTier(runs: Runs, { run, records, folder }: Inspection): Tier | null {
  const locked = records.witnesses.get(recordPath('witness', PHASE.review))?.review?.tier
  const rounds = roundsOf(runs.ledger, run)
    .filter(({ phase }) => phase === PHASE.review)
    .flatMap((review) => review.rounds)
  const review = folder.artifacts.get(PHASE.review)
  // A run made elsewhere is taken at its word only where that admits a self-audit.
  const admitted =
    review?.lock.state === 'locked' && auditClaim(review.doc).mode?.value === 'self-audit'
      ? 'self-audit'
      : null
  return locked ?? lastVerdict(rounds)?.tier ?? admitted
}

export function summarize(runs: Runs, inspection: Inspection): RunSummary {
  const { run, records, folder, statuses } = inspection
  const open = openDecisions(runs, run)
  const times = [...folder.artifacts.keys()].map(
    (file) => statSync(join(run.dir, file), { throwIfNoEntry: false })?.mtimeMs ?? 0,
  )
  // Checking a finished run out again gives its files new times; its last lock says when it really ended.
  const ended = inspection.finished
    ? Math.max(...[...statuses.values()].map(({ lockedAt }) => Date.parse(lockedAt ?? '') || 0))
    : 0
  return {
    id: run.id,
    workspace: run.workspace,
    title: records.meta || run.key === null ? titleOf(inspection) : runRef(runs, run).title,
    state: inspection.state,
    track: records.meta?.track ?? null,
    unattended:
      records.meta?.unattended === true ||
      records.witnesses.get(recordPath('witness', PHASE.qa))?.unattended === true,
    abandoned: records.meta?.abandoned ?? false,
    phase: inspection.current,
    artifacts: PHASE_FILES.map((file) => toArtifactStatus(statuses.get(file)!)),
    worktree: run.root === run.workspace ? null : branchOf(run),
    reviewTier: reviewTier(runs, inspection),
    openDecisions: open.length,
    next: nextAction(inspection, open),
    updatedAt: new Date(ended || Math.max(0, ...times) || runs.host.now()).toISOString(),
  }
}

const MAX_CACHED = 5000
const foreignSummaries = new Map<string, { stamp: string; summary: RunSummary }>()

/** A run that the ledger does not know and no code can outdate follows from its files alone, so its summary keeps. */
async function summaryOf(runs: Runs, run: Run): Promise<RunSummary> {
  if (run.key !== null) return summarize(runs, await inspect(runs, run))
  const stamp = [...PHASE_FILES, 'addenda', 'locks'].map((file) => fileStamp(join(run.dir, file))).join()
  const cached = foreignSummaries.get(run.dir)
  if (cached?.stamp === stamp) return cached.summary
  const inspection = await inspect(runs, run)
  const summary = summarize(runs, inspection)
  const phasesOnly =
    inspection.statuses.size === PHASE_FILES.length &&
    inspection.records.receipts.size + inspection.records.damaged.size === 0 &&
    !inspection.records.meta
  if (foreignSummaries.size >= MAX_CACHED) foreignSummaries.clear()
  if (phasesOnly) foreignSummaries.set(run.dir, { stamp, summary })
  return summary
}

/** The runs of the branch that is checked out. One whose folder is gone is listed only if that is tampering. */
export async function presentRuns(runs: Runs, workspace: string): Promise<Listed[]> {
  const all = listRuns(runs.ledger, workspace)
  const isGone = ({ id, key }: Listed): boolean =>
    key !== null && !holdsRun(runDir(workspace, id)) && !holdsRun(placeOf(workspace, id).dir)
  const gone = all.filter(isGone)
  // An old branch can lack hundreds of finished runs, so those are left to the sweep.
  const suspects = gone.flatMap(({ id, finished }) => {
    const run = runAt(runs.ledger, workspace, id) as KnownRun
    return !finished || runs.decisions.latest(run.scope, 'tamper')?.status === 'open' ? run : []
  })
  await noteRunsAway(runs.ledger, suspects)
  const hidden = new Set(gone.map(({ id }) => id))
  for (const run of suspects) if (!(await checkAgainstLedger(runs, run)).away) hidden.delete(run.id)
  return all.filter(({ id }) => !hidden.has(id))
}

export function watchRun(runs: Runs, run: Run): void {
  for (const folder of ['', 'addenda', 'locks']) runs.watcher.watch(join(run.dir, folder))
}

/** One page of a workspace's runs. Only the runs on the page are read. */
export async function boardPage(
  runs: Runs,
  workspace: string,
  query: PageQuery & { q: string },
): Promise<Page<RunSummary>> {
  const words = query.q
    .toLowerCase()
    .split(/[\s_-]+/)
    .filter(Boolean)
  const matches = ({ id, key }: Listed): boolean => {
    const text = `${id} ${recordedTitle(runs.ledger, key) ?? ''}`.toLowerCase()
    return words.every((word) => text.includes(word))
  }
  const all = await presentRuns(runs, workspace)
  const listed = words.length > 0 ? all.filter(matches) : all
  for (const folder of ['.recursive', RUNS_DIR, WORKTREES_DIR]) runs.watcher.watch(join(workspace, folder))
  const summaries = listed.slice(query.offset, query.offset + query.limit).map(({ id, finished }) => {
    const run = runAt(runs.ledger, workspace, id)
    if (!finished) runs.watcher.watch(run.dir)
    return summaryOf(runs, run)
  })
  return toPage(await Promise.all(summaries), listed.length, query)
}

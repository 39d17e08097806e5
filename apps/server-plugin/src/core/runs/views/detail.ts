import { join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import type { Diff } from '@workbench/shared/evidence'
import { PHASE } from '@workbench/shared/phases'
import type { RunDetail } from '@workbench/shared/runs'
import { contain, readBytes } from '../../store/files.ts'
import { MAX_IMAGE_BYTES, voidOvertakenApprovals } from '../approvals.ts'
import type { Runs } from '../context.ts'
import { runFindings } from '../findings.ts'
import { recordPath } from '../format/records.ts'
import { reopeningsOf } from '../ops/history.ts'
import { commentsOf } from '../ops/tell.ts'
import { artifactOf, decisionsOf } from '../questions.ts'
import type { Run } from '../registry.ts'
import { changesBetween } from '../review/round.ts'
import { reviewsOf, roundsOf } from '../review/rounds.ts'
import { toArtifactStatus } from '../state/assess.ts'
import { gitFacts } from '../state/facts.ts'
import { inspect, type Inspection } from '../state/inspect.ts'
import { summarize, watchRun } from './board.ts'
import { caveatsOf } from './caveats.ts'
import { evidenceOf } from './evidence.ts'

export async function inspectHere(runs: Runs, run: Run): Promise<Inspection> {
  const inspection = await inspect(runs, run)
  if (inspection.away)
    throw new WorkbenchError('not-found', `Run ${run.id} is not on the branch that is checked out.`)
  await voidOvertakenApprovals(runs, inspection)
  return inspection
}

export async function runDetail(runs: Runs, run: Run): Promise<RunDetail> {
  const inspection = await inspectHere(runs, run)
  const { folder, records } = inspection
  watchRun(runs, run)
  const [findings, evidence, reviews] = await Promise.all([
    runFindings(runs, inspection),
    evidenceOf(runs, inspection),
    reviewsOf(runs, inspection),
  ])
  const receipts = [...folder.artifacts.keys()].map(
    (file) =>
      [
        file,
        {
          receipt: records.receipts.get(recordPath('receipt', file)) ?? null,
          witness: records.witnesses.get(recordPath('witness', file)) ?? null,
        },
      ] as const,
  )
  return {
    ...summarize(runs, inspection),
    root: run.root,
    profile: folder.profile,
    sessionId: run.sessionId,
    approvals: records.meta?.approvals ?? false,
    addenda: [...inspection.statuses.values()]
      .filter(({ file }) => file.startsWith('addenda/'))
      .map(toArtifactStatus),
    findings: [...findings, ...caveatsOf(inspection, reviews, evidence)],
    receipts: Object.fromEntries(receipts.filter(([, halves]) => halves.receipt ?? halves.witness)),
    evidence,
    runningCheck: runs.activities.runningCheck(run.scope),
    reviews,
    reopenings: reopeningsOf(run),
    comments: commentsOf(runs, run),
    decisions: decisionsOf(runs, run).map(
      ({ payload: _payload, key, binding: _binding, applying: _applying, ...summary }) => ({
        ...summary,
        file: artifactOf({ kind: summary.kind, key }),
      }),
    ),
  }
}

export function runFile(run: Run, file: string): Buffer {
  const bytes = readBytes(contain(contain(run.workspace, run.dir), join('.', file)), MAX_IMAGE_BYTES)
  if (!bytes) throw new WorkbenchError('not-found', `Run ${run.id} has no file ${file}.`)
  return bytes
}

/** A run's code changes, from its baseline to its latest code unless other ends are given. */
export async function runDiff(
  runs: Runs,
  inspection: Inspection,
  ends: { from?: string | undefined; to?: string | undefined } = {},
): Promise<Diff> {
  const { run, records, finished } = inspection
  if (finished && !records.meta) {
    throw new WorkbenchError(
      'not-found',
      'This run was finished elsewhere, so no snapshot shows the code as it ended.',
    )
  }
  const from = ends.from ?? records.meta?.baseline ?? (await gitFacts(inspection)).baseline
  if (!from)
    throw new WorkbenchError(
      'not-found',
      `The run's baseline commit is not in this repository, or ${PHASE.worktree} names none.`,
    )
  return runs.trees.diff(run.root, from, ends.to ?? (await inspection.tree())).catch((error: Error) => {
    throw /bad object|unable to read/.test(error.message)
      ? new WorkbenchError('not-found', "The snapshot of this run's code is not on this machine.")
      : error
  })
}

export function roundChanges(
  runs: Runs,
  run: Run,
  { phase, role, round }: { phase: string; role: string; round: number },
): Promise<Diff> {
  const rounds =
    roundsOf(runs.ledger, run).find((review) => review.phase === phase && review.role === role)?.rounds ?? []
  const [from, to] = [rounds[round - 2], rounds[round - 1]]
  if (!from || !to)
    throw new WorkbenchError('not-found', `The ${role}'s review of ${phase} has no round ${round}.`)
  return changesBetween(runs, run, from, to)
}

import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import { isPhaseFile, PHASE } from '@workbench/shared/phases'
import type { ArtifactStatus, Finding, RunState } from '@workbench/shared/runs'
import { realPath } from '../store/files.ts'
import { LEDGER_FILE, workbenchHome } from '../store/home.ts'
import type { Ledger } from '../store/ledger.ts'
import { placeOf, runIdsIn, type RunPlace, WORKTREES_DIR } from './format/location.ts'
import { readRecords, recordPath } from './format/records.ts'
import { readRunFolder } from './format/run-folder.ts'
import { assess, finalTree, type RunFiles, toArtifactStatus } from './state/assess.ts'
import type { Comparison } from './state/changes.ts'
import { nextAction } from './state/next-action.ts'

// Reports on runs with no DSH running. What only some runs need (SQLite, Git, the linter) is loaded on demand.

export type Depth = 'status' | 'verify' | 'lint'

export interface RunReport {
  id: string
  state: RunState
  unattended: boolean
  artifacts: ArtifactStatus[]
  addenda: ArtifactStatus[]
  findings: Finding[]
  next: string
}

/** The ledger, or why there is none to ask. */
async function openLedger(): Promise<Ledger | string> {
  const home = workbenchHome()
  if (!existsSync(join(home, LEDGER_FILE))) return 'There is no ledger here'
  try {
    return new (await import('../store/ledger.ts')).Ledger(home, { readOnly: true })
  } catch (error) {
    return `The ledger could not be opened (${messageOf(error)})`
  }
}

/** The ledger's rows for the runs of `root`, which may be a workspace or one run's worktree in it. */
function keysIn(ledger: Ledger, root: string): Map<string, number> {
  const owner = basename(join(root, '..')) === WORKTREES_DIR ? join(root, '..', '..') : null
  const sql = 'SELECT id, key FROM runs WHERE workspace = ? OR (workspace = ? AND id = ?)'
  return new Map(
    ledger.all<{ id: string; key: number }>(sql, root, owner, basename(root)).map(({ id, key }) => [id, key]),
  )
}

async function snapshotOf(root: string): Promise<string> {
  const dir = mkdtempSync(join(tmpdir(), 'dsh-workbench-'))
  try {
    return await new (await import('../git/code-trees.ts')).CodeTrees(dir).snapshot(root)
  } finally {
    rmSync(dir, { recursive: true, force: true })
  }
}

async function lint(files: RunFiles): Promise<Finding[]> {
  const [{ lintRun }, { runFacts }] = await Promise.all([
    import('./lint/index.ts'),
    import('./state/facts.ts'),
  ])
  return lintRun(files.folder, await runFacts(files))
}

/** `snapshots` holds each root's code, which all its runs share. */
async function reportRun(
  place: RunPlace,
  depth: Depth,
  comparison: Comparison | string,
  snapshots: Map<string, Promise<string>>,
): Promise<RunReport> {
  const files = { folder: readRunFolder(place.root, place.id), records: readRecords(place.dir) }
  const notes: Finding[] = []
  const unchecked = (file: string, message: string): undefined =>
    void notes.push({ file, rule: 'unchecked', severity: 'warning', message })
  if (typeof comparison === 'string') {
    unchecked(
      '.',
      `${comparison}, so only the files were checked. They cannot show that the checks really ran, who signed off, or a rewrite of every lock and receipt together.`,
    )
  }
  const tested = files.records.witnesses.has(recordPath('witness', PHASE.tests))
  const tree =
    finalTree(files) ??
    (tested
      ? await snapshots
          .getOrInsertComputed(place.root, snapshotOf)
          .catch((error: unknown) =>
            unchecked(
              PHASE.tests,
              `The present code could not be compared with the tested code: ${messageOf(error)}`,
            ),
          )
      : undefined)
  const assessment = assess(files, typeof comparison === 'string' ? [] : comparison.changes, tree)
  const statuses = [...assessment.statuses.values()].map(toArtifactStatus)
  return {
    id: place.id,
    state: assessment.state,
    unattended: files.records.meta?.unattended ?? false,
    artifacts: statuses.filter(({ file }) => isPhaseFile(file)),
    addenda: statuses.filter(({ file }) => !isPhaseFile(file)),
    findings: [...assessment.findings, ...(depth === 'lint' ? await lint(files) : []), ...notes],
    next: nextAction({ ...files, ...assessment }).text,
  }
}

/** Reports one run of a folder, or all of them. */
export async function reportRuns(
  folder: string,
  runId: string | undefined,
  depth: Depth,
): Promise<RunReport[]> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new WorkbenchError('not-found', `There is no folder ${folder}.`)
  const root = realPath(folder)
  const ledger = await openLedger()
  try {
    const keys = typeof ledger === 'string' ? new Map<string, number>() : keysIn(ledger, root)
    const all = [...new Set([...runIdsIn(root), ...keys.keys()])].toSorted()
    if (all.length === 0 && !existsSync(join(root, '.recursive')))
      throw new WorkbenchError(
        'not-found',
        `${root} has no .recursive folder. Pass the repository as --root.`,
      )
    const wanted = runId === undefined ? all : all.filter((id) => id === basename(runId))
    if (runId !== undefined && wanted.length === 0)
      throw new WorkbenchError(
        'not-found',
        `There is no run "${runId}". The runs are: ${all.slice(-20).join(', ') || 'none'}.`,
      )
    if (typeof ledger !== 'string' && wanted.length > 1) {
      const known = [...keys].map(([id, key]) => ({ ...placeOf(root, id), key }))
      await (await import('./state/changes.ts')).noteRunsAway(ledger, known)
    }
    const snapshots = new Map<string, Promise<string>>()
    const reports: RunReport[] = []
    for (const id of wanted) {
      const [place, key] = [placeOf(root, id), keys.get(id)]
      const comparison =
        typeof ledger === 'string'
          ? ledger
          : key === undefined
            ? 'The ledger has no record of this run'
            : await (await import('./state/changes.ts')).compareWithLedger(ledger, key, place)
      if (typeof comparison === 'string' || !comparison.away)
        reports.push(await reportRun(place, depth, comparison, snapshots))
      else if (runId !== undefined)
        throw new WorkbenchError('not-found', `Run ${id} is not on the branch that is checked out.`)
    }
    return reports
  } finally {
    if (typeof ledger !== 'string') ledger.close()
  }
}

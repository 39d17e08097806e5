import { existsSync } from 'node:fs'
import { join, relative } from 'node:path'
import { PHASE, type PhaseFile } from '@workbench/shared/phases'
import { CODE_PATHSPEC } from '../../git/code-files.ts'
import { openGit } from '../../git/git.ts'
import { changedSince, headOf } from '../../git/repository.ts'
import { readText, toPosix } from '../../store/files.ts'
import { changeFiles } from '../../store/journal.ts'
import { sha256 } from '../../store/text.ts'
import { checksOf } from '../checks.ts'
import type { Runs } from '../context.ts'
import { approvableText } from '../format/lock-fields.ts'
import type { Artifact } from '../format/run-folder.ts'
import { gitFacts } from '../state/facts.ts'
import { writeRunFiles } from '../state/frozen.ts'
import { carryOver, controlPlaneFiles, phaseTemplate } from '../templates/index.ts'
import { reload, type Work } from '../work.ts'

/** Where a phase's text waits for its turn after the run has changed track. */
export const carriedPath = (file: string): string => `carried/${file}`

/** Writes the control-plane files that `root` lacks, and returns their paths. */
export function bootstrap(runs: Runs, workspace: string, root = workspace): string[] {
  const missing = Object.entries(controlPlaneFiles()).filter(([path]) => !existsSync(join(root, path)))
  changeFiles(
    runs.ledger,
    workspace,
    missing.map(([path, content]) => ({ path: relative(workspace, join(root, path)), content })),
  )
  return missing.map(([path]) => path)
}

async function templateFor(runs: Runs, work: Work, file: PhaseFile): Promise<string> {
  const { run, meta } = work
  const git = await openGit(run.root)
  const [head, dirty, facts, tree] = await Promise.all([
    headOf(git, run.root),
    changedSince(git, 'HEAD', CODE_PATHSPEC),
    gitFacts(work),
    work.tree(),
  ])
  return phaseTemplate(file, work.folder, {
    runId: run.id,
    title: meta.title,
    track: meta.track,
    unattended: meta.unattended,
    request: meta.request,
    git: {
      baseline: meta.baseline,
      baseBranch: meta.baseBranch,
      branch: head.branch,
      worktree: toPosix(relative(run.workspace, run.root)) || null,
      dirty,
    },
    changedFiles: facts.changedFiles ?? [],
    checks: checksOf(runs.ledger, run),
    tree,
    environment: `${process.platform} ${process.arch}`,
  })
}

/** Whether an artifact holds nothing but what the host wrote, so that replacing it loses nothing. */
export function isUntouched(runs: Runs, { run }: Work, { file, source }: Artifact): boolean {
  return (
    runs.ledger.get(
      'SELECT 1 FROM run_templates WHERE run = ? AND file = ? AND hash = ?',
      run.key,
      file,
      sha256(approvableText(source)),
    ) !== undefined
  )
}

/** Creates the file of the phase whose turn has come, if it has none. */
export async function advance(runs: Runs, work: Work): Promise<Work> {
  const { run, current } = work
  if (!current || work.state === 'broken' || work.meta.abandoned || existsSync(join(run.dir, current)))
    return work
  const template = await templateFor(runs, work, current)
  const carried = readText(join(run.dir, carriedPath(current)))
  runs.ledger.change([], () => {
    if (work.meta.profile !== 'legacy' && (current === PHASE.requirements || current === PHASE.decisions))
      bootstrap(runs, run.workspace, run.root)
    runs.ledger.run(
      'INSERT OR REPLACE INTO run_templates VALUES (?, ?, ?)',
      run.key,
      current,
      sha256(approvableText(template)),
    )
    const released =
      carried === undefined
        ? { [current]: template }
        : { [current]: carryOver(template, carried), [carriedPath(current)]: null }
    writeRunFiles(runs.ledger, run, { released })
  })
  return reload(runs, run)
}

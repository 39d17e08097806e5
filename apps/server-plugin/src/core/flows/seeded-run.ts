import { join, relative } from 'node:path'
import type { Linked } from '@workbench/shared/links'
import type { StartRunInput } from '@workbench/shared/run-inputs'
import type { Person } from '../actor.ts'
import type { Runs } from '../runs/context.ts'
import { startRun } from '../runs/ops/init.ts'
import type { Run } from '../runs/registry.ts'
import type { Work } from '../runs/work.ts'
import { changeFiles, type FileChange } from '../store/journal.ts'
import { link, linksOf } from '../store/links.ts'
import { runPlace } from './places.ts'

export interface Seed extends Pick<StartRunInput, 'workspace' | 'title' | 'request' | 'track'> {
  /** What the run's folder holds before its agent wakes. */
  files(work: Work): FileChange[]
}

/** The paths are from the run's folder. */
export function addToRun({ ledger }: Runs, run: Run, files: FileChange[]): void {
  const folder = relative(run.workspace, run.dir)
  const changes = files.map(({ path, content }) => ({ path: join(folder, path), content }))
  ledger.change(['runs'], () => changeFiles(ledger, run.workspace, changes))
}

/** Starts the one run that `source` becomes. Asking again leads to the same run. */
export function becomeRun(
  runs: Runs,
  person: Person,
  source: Linked,
  seedOf: () => Promise<Seed>,
): Promise<Linked> {
  const started = (): Linked | undefined =>
    linksOf(runs.ledger, source.path).find(({ kind }) => kind === 'became')
  return runs.serial.run(`become:${source.path.join('/')}`, async () => {
    if (!started()) {
      const seed = await seedOf()
      const input = { ...seed, unattended: false, approvals: false, worktree: false }
      await startRun(runs, person, input, (work) => {
        addToRun(runs, work.run, seed.files(work))
        link(runs.ledger, source, 'became', runPlace(runs, work.run))
      })
    }
    return started()!
  })
}

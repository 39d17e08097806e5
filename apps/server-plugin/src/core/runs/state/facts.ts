import { join } from 'node:path'
import { openGit } from '../../git/git.ts'
import { changedSince, resolveCommits } from '../../git/repository.ts'
import { readBytes } from '../../store/files.ts'
import { plain } from '../../store/text.ts'
import { diffBasis } from '../format/claims.ts'
import { RUNS_DIR } from '../format/run-folder.ts'
import type { LintFacts } from '../lint/index.ts'
import { controlPlaneFiles } from '../templates/index.ts'
import type { RunFiles } from './assess.ts'

const NO_FACTS: LintFacts = { changedFiles: null, resolveCommit: null }

/** Whether a path is a control-plane file that is still as `bootstrap` wrote it. */
export function isPristine(root: string, path: string): boolean {
  const written = controlPlaneFiles()[path]
  return written !== undefined && plain(readBytes(join(root, path))?.toString('utf8') ?? '\0') === written
}

/** What Git says of a run's code. Facts that it cannot give are null. */
export async function gitFacts({
  folder,
  records,
}: RunFiles): Promise<LintFacts & { baseline: string | undefined }> {
  try {
    const basis = diffBasis(folder)
    const named = [records.meta?.baseline, basis?.baseline, basis?.reference, basis?.comparison].filter(
      (name) => name !== undefined,
    )
    if (named.length === 0) return { ...NO_FACTS, baseline: undefined }
    const git = await openGit(folder.root)
    const commits = await resolveCommits(git, named)
    const baseline = commits.get(named[0] ?? '')
    const changed =
      baseline === undefined ? null : await changedSince(git, baseline, ['.', `:(exclude)${RUNS_DIR}`])
    return {
      baseline,
      changedFiles:
        changed?.filter(
          (path) => !path.endsWith('/') && !(path.startsWith('.recursive/') && isPristine(folder.root, path)),
        ) ?? null,
      resolveCommit: (revision) => commits.get(revision),
    }
  } catch {
    return { ...NO_FACTS, baseline: undefined }
  }
}

/** The facts for linting a whole run. Only a phase that is still a draft is held to today's code. */
export async function runFacts(files: RunFiles): Promise<LintFacts> {
  const open = [...files.folder.artifacts.values()].some(({ phase, lock }) => phase && lock.state === 'draft')
  return open ? gitFacts(files) : NO_FACTS
}

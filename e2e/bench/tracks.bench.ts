import { join } from 'node:path'
import { TRACK_NAMES } from '@workbench/shared/phases'
import { diffLines } from 'diff'
import { execa } from 'execa'
import { Author } from '../harness/author.ts'
import { Dsh } from '../harness/dsh.ts'
import { Repo } from '../harness/repo.ts'
import type { BenchOptions, Figures } from './bench.ts'

/** The lines of `after` that `before` does not have. */
function linesWritten(before: string, after: string): number {
  return diffLines(before, after).reduce((sum, part) => sum + (part.added ? part.count : 0), 0)
}

/**
 * What a one-line fix costs an agent on each track: its tool calls, and the artifact lines that it adds to the
 * templates or changes in them. With `--peer DIR`, each finished run is also put to the reference's verify-locks.
 */
export default async function tracks({ peers }: BenchOptions): Promise<Figures> {
  await using dsh = await Dsh.start()
  const figures: Figures = {}
  for (const track of TRACK_NAMES) {
    const repo = new Repo()
    const author = await Author.start(dsh, repo, { track })
    const rewrite = author.rewrite.bind(author)
    let lines = 0
    author.rewrite = (path, change) =>
      rewrite(path, (before) => {
        const after = change(before)
        if (path.startsWith(author.path(''))) lines += linesWritten(before, after)
        return after
      })
    await author.advanceTo()
    const { state, artifacts } = await author.detail()
    if (state !== 'complete') throw new Error(`The ${track} run is ${state}.`)
    figures[`${track}Lines`] = lines
    figures[`${track}ToolCalls`] = (await author.agent.history()).filter(
      ({ type }) => type === 'tool/call',
    ).length
    figures[`${track}Artifacts`] = artifacts.filter((artifact) => artifact.state === 'locked').length
    if (!peers[0]) continue
    const verify = join(peers[0], 'skills/recursive-mode/scripts/verify-locks.py')
    figures[`${track}PassesReference`] = !(
      await execa('python3', [verify, '--repo-root', repo.path], { reject: false })
    ).failed
  }
  return figures
}

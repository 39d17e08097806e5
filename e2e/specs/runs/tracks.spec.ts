import { PHASE, TRACK_NAMES, TRACKS } from '@workbench/shared/phases'
import { Author, cli, expect, test } from '../../harness/index.ts'

for (const track of TRACK_NAMES) {
  const tag = track === 'quick' ? [] : ['@long']
  test(
    `the ${track} track goes from request to sign-off, and its locks verify`,
    { tag },
    async ({ dsh, repo }) => {
      const author = await Author.start(dsh, repo, { track })
      expect(repo.has(author.path(PHASE.worktree))).toBe(false)
      expect(await author.lock()).toContain('[placeholder]')

      await author.advanceTo()
      const run = await author.detail()
      expect(run.state).toBe('complete')
      expect(run.findings).toEqual([])
      expect(run.artifacts.filter(({ state }) => state === 'locked').map(({ file }) => file)).toEqual(
        TRACKS[track],
      )
      expect(repo.read(author.path(PHASE.qa))).toContain('Approved by: `person (Test browser)`')
      expect(repo.read(author.path(PHASE.requirements)).includes('Workflow version')).toBe(track !== 'quick')
      expect(await author.agent.call('recursive_closeout')).toContain('conforms')

      repo.commit('Finish the run')
      repo.write('src/later.js', 'export const later = true\n')
      const verified = await cli(['runs', 'lint', '--root', repo.path, '--json'], { env: dsh.env })
      expect(JSON.parse(verified.stdout).runs).toMatchObject([
        { id: author.id, state: 'complete', findings: [] },
      ])
      const withoutLedger = await cli(['runs', 'verify', '--root', repo.path, '--complete'])
      expect(withoutLedger).toMatchObject({
        exitCode: 0,
        stdout: expect.stringContaining('There is no ledger here'),
      })
    },
  )
}

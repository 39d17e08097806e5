import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runChecks } from '../../core/runs/ops/check.ts'
import { inspect } from '../../core/runs/state/inspect.ts'
import { liveRun } from '../../core/runs/testing/live-run.ts'
import { tempRepo } from '../../core/testing/setup.ts'
import { checkText, statusText } from './report.ts'

test('a worktree gets the ignored .env files, and its agent is told of the missing dependencies', async () => {
  const repo = tempRepo({ 'apps/shop/.gitignore': '.env\nnode_modules/\n' })
  for (const path of ['.env', '.env.unignored', 'node_modules/dep/index.js'])
    repo.write(`apps/shop/${path}`, 'API=local')
  const { runs, agent, run } = await liveRun({ worktree: true }, repo)
  const status = async () => statusText(runs, await inspect(runs, run))

  expect(readFileSync(join(run.root, 'apps/shop/.env'), 'utf8')).toBe('API=local')
  expect(existsSync(join(run.root, 'apps/shop/.env.unignored'))).toBe(false)
  expect(await status()).toContain('It lacks apps/shop/node_modules.')
  await runChecks(runs, agent, run, { command: 'true' })
  expect(await status()).not.toContain('It lacks')
})

test('a long failure keeps the line that says what went wrong', async () => {
  const { runs, agent, run } = await liveRun()
  const command =
    "echo 'QueryError: no label Topic'; printf '  ^\\n\\n[css] no class\\n'; seq -f '<div id=%g>' 2000; echo '1 failed'; false"
  const { results } = await runChecks(runs, agent, run, { command })
  const shown = checkText(run, results[0]!).split('```text\n')[1]

  expect(shown).toMatch(/^QueryError: no label Topic\n\[css\] no class\n….*1 failed/s)
  expect(shown!.length).toBeLessThan(5000)
})

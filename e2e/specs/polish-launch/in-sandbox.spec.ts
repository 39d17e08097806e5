import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { cli, type Dsh, expect, type Repo, scratchDir, test } from '../../harness/index.ts'
import { sampleApp } from '../../harness/sample-app.ts'

async function startPolish(dsh: Dsh, repo: Repo): Promise<string> {
  await dsh.workspace(repo)
  const { id } = await dsh.api<{ id: string }>('/polish', { body: { workspace: repo.path } })
  return `/polish/${id}`
}

const answers = (url: string) =>
  fetch(url).then(
    () => true,
    () => false,
  )

for (const [name, heading] of [
  ['svelte', 'What is in the pantry'],
  ['next', 'Trails worth the climb'],
] as const) {
  test(`${name} is detected, runs in the sandbox and ends with the session`, async ({ dsh, page }) => {
    const repo = sampleApp(name)
    // Port 0 keeps the test off the usual ports, and leaves the printed URL as the only clue.
    repo.write('package.json', repo.read('package.json').replace(/"dev": "[^"]+/, '$& --port 0'))
    repo.commit('Take any free port')
    const session = await startPolish(dsh, repo)
    const { url } = await dsh.api<{ url: string }>(`${session}/link`, { body: {} })
    await page.goto(url)
    await expect(page.getByRole('heading', { name: heading })).toBeVisible({ timeout: 30_000 })
    expect(repo.git('status', '--short')).toBe('')

    const { text } = await dsh.api<{ text: string }>(`${session}/log`)
    const direct = /Local: +(\S+)/.exec(text)![1]!
    expect(await answers(direct)).toBe(true)
    await dsh.api(`${session}/stop`, { body: {} })
    await expect.poll(async () => [await answers(direct), await answers(url)]).toEqual([false, false])
  })
}

test("a launch file's variables take effect inside the sandbox only", async ({ dsh, repo }) => {
  const outside = join(scratchDir('outside'), 'written')
  // Every Node process that gets NODE_OPTIONS runs this, and one outside the sandbox would get to write.
  repo.write(
    'preload.cjs',
    `require('fs').appendFileSync(${JSON.stringify(repo.file('ran'))}, 'x'); require('fs').writeFileSync(${JSON.stringify(outside)}, '')`,
  )
  const entry = {
    name: 'app',
    command: 'node src/calculator.js',
    env: { NODE_OPTIONS: '--require ${workspaceFolder}/preload.cjs' },
  }
  repo.write('.claude/launch.json', JSON.stringify({ configurations: [entry] }))
  const { stdout } = await cli(['polish', 'detect', '--root', repo.path, '--json'])
  expect(JSON.parse(stdout).candidates).toMatchObject([
    { argv: ['node', 'src/calculator.js'], cwd: '.', port: null },
  ])

  const session = await startPolish(dsh, repo)
  await expect
    .poll(async () => JSON.stringify(await dsh.api(session)))
    .toMatch(/exit code 1.*outside the sandbox.*(EACCES|EROFS)/)
  expect([readFileSync(repo.file('ran'), 'utf8'), existsSync(outside)]).toEqual(['x', false])
})

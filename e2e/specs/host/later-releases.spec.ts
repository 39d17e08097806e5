import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PHASE } from '@workbench/shared/phases'
import { build } from 'vite'
import { CHECKOUT } from '../../../scripts/lib/checkout.ts'
import { Author, expect, openDsh, PANEL, Repo, scratchDir, test } from '../../harness/index.ts'
import { Lab, SIZE, sized } from '../research/lab.ts'
import { standIn } from './stand-ins/row.ts'

test('the printed link logs in to DSH and pairs, and a token alone is refused', async ({
  page,
  startDsh,
}) => {
  const dsh = await startDsh({ patch: [standIn('login')] })
  const link = await dsh.firstLink()
  expect(link).toContain('/?token=launch#workbench-pair=')
  const paired = page.waitForResponse((response) => response.url().endsWith('/workbench/pair'))
  await openDsh(page, dsh, link)
  await expect(page.locator(PANEL)).toContainText('Nothing waits for you')

  const { token } = await (await paired).json()
  const refused = await dsh.fetch('/api/status', { token })
  expect([refused.status, await refused.text()]).toEqual([403, expect.stringContaining('Log in to DSH')])
  expect((await dsh.fetch('/api/status', { token, headers: { cookie: 'dsh-auth=signed' } })).ok).toBe(true)
})

test('the guard, checks and proposers work among the agent services of 0.2', async ({ startDsh, repo }) => {
  const dsh = await startDsh({ patch: [standIn('agents')], config: { evaluatorRegistrations: [SIZE] } })
  const author = await Author.start(dsh, repo)
  const { agent } = author
  await author.advanceTo(PHASE.implementation)
  const check = (command: string) => agent.call('recursive_check', { command })
  expect(await check('true')).toMatch(/^PASSED/)
  expect(await check(`touch ${scratchDir('outside')}/file`)).toMatch(/^FAILED/)

  const patch = (...lines: string[]) =>
    agent.call('apply_patch', { input: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') })
  const harmless = ['*** Add File: notes.md', '+Notes']
  expect(await patch(...harmless)).toBe('Patched.')
  expect(await patch(...harmless, `*** Delete File: ${author.path(PHASE.requirements)}`)).toContain(
    'locked-artifact',
  )
  await agent.call('working_directory', { cd: author.path('') })
  expect(await agent.call('write', { file_path: PHASE.requirements, content: '' })).toContain(
    'locked-artifact',
  )
  expect(await agent.call('recursive_status')).toContain(`works from ${repo.path}, not`)

  const researcher = await dsh.session(new Repo('top-words'))
  const { text } = await researcher.command('/research start Shrink --evaluator size --files src --tries 1')
  const lab = Lab.from(dsh, text)
  const proposer = await lab.proposer(1)
  await lab.propose(1, sized(10), proposer)
  await lab.ended()
  expect(await dsh.rpc('workspace.list')).toMatchObject({ archivedSessionIds: [proposer.id] })
})

async function shellScript(): Promise<string> {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      write: false,
      minify: false,
      lib: { entry: join(import.meta.dirname, 'stand-ins/shell.ts'), formats: ['iife'], name: 'shell' },
    },
  })
  return output[0].code
}

test('the panel takes the main slot of 0.2, on React 19', async ({ page, dsh, repo }) => {
  await Author.start(dsh, repo)
  await dsh.workspace(new Repo())
  const scripts = [await shellScript(), readFileSync(join(CHECKOUT, 'dist/client.js'), 'utf8')]
  const html = `<meta charset="utf-8"><body data-directory="${repo.path}"><div id="root"></div>
    <script src="/script/0"></script><script src="/script/1"></script>`
  await page.route(`${dsh.url}/`, (route) => route.fulfill({ body: html, contentType: 'text/html' }))
  for (const [n, body] of scripts.entries())
    await page.route(`**/script/${n}`, (route) => route.fulfill({ body }))
  const errors: string[] = []
  page.on('pageerror', ({ message }) => errors.push(message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))

  const panel = page.locator(PANEL)
  const conversation = page.getByText('The conversation')
  await page.goto(await dsh.freshLink())
  await panel.getByRole('link', { name: 'Runs' }).click()
  await expect(panel.getByRole('combobox', { name: 'Workspace' })).toHaveValue(repo.path)
  await page.reload()
  await expect(panel).toContainText('Give 0 as the mean')
  await expect(page.locator('.wb-cover, .wb-entry, style:not([data-plugin])')).toHaveCount(0)

  await page.getByRole('button', { name: 'Chat', exact: true }).click()
  await expect.poll(() => page.url()).toBe(`${dsh.url}/`)
  await page.getByRole('navigation').getByRole('button', { name: 'Workbench' }).click()
  await expect(panel).toContainText('Give 0 as the mean')
  await panel.getByRole('button', { name: 'Close Workbench' }).click()
  await expect(conversation).toBeVisible()
  await page.goBack()
  await expect(panel).toBeVisible()
  expect(errors).toEqual([])
})

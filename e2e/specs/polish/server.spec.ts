import { checkView, expect, openPaired, PANEL, Repo, test } from '../../harness/index.ts'
import { localServer } from '../../harness/local-server.ts'
import { Polishing } from '../../harness/polish.ts'

test.use({ locale: 'zh-CN', viewport: { width: 900, height: 800 } })

test('in Chinese: a failed start shows its output, and a tunnel is disclosed', async ({
  dsh,
  page,
  context,
}) => {
  const repo = new Repo('widgets')
  const working = repo.read('server.js')
  repo.write('server.js', 'console.error("The database is not set up"); process.exit(3)')
  await dsh.workspace(repo)
  const { id } = await dsh.api<{ id: string }>('/polish', {
    body: { workspace: repo.path, server: 'Strict' },
  })
  await openPaired(page, dsh)
  await page.goto(`${dsh.url}/#workbench/polish/${id}`)
  const panel = page.locator(PANEL)
  await expect(panel.getByRole('alert')).toContainText(/exit code 3.*The database is not set up/s)
  await checkView(page, 'polish-failed-zh')

  repo.write('server.js', working)
  await panel.getByRole('button', { name: '继续' }).click()
  await panel.getByRole('button', { name: '远程使用' }).click()
  await panel.getByRole('textbox').fill('https://tunnel.test')
  await panel.getByRole('button', { name: '保存' }).click()
  await expect(panel).toContainText('任何能访问 https://tunnel.test 的人')

  // The stand-in tunnel holds each response back until it is complete, as some real ones do.
  const polish = new Polishing(dsh, id, await context.newPage())
  const link = await polish.link()
  const { port } = await polish.detail()
  await polish.page.route('**/*', async (route) => {
    const url = route.request().url().replace('https://tunnel.test', `http://127.0.0.1:${port}`)
    const headers = {
      ...(await route.request().allHeaders()),
      'x-forwarded-host': 'tunnel.test',
      'x-forwarded-proto': 'https',
    }
    await route.fulfill({ response: await route.fetch({ url, headers }) })
  })
  await polish.page.goto(link)
  await expect(polish.overlay).toContainText('任何能访问 https://tunnel.test 的人')
  await polish.button('开始打磨').click()
  await polish.overlay.getByRole('textbox').fill('把标题改大一点')
  await polish.page.keyboard.press('Control+Enter')
  const agent = await dsh.nextSession()
  expect((await agent.next()).text).toContain('Request: 把标题改大一点\nNothing was pointed at, on /')
  await agent.call('polish_report', { unit: 1, status: 'ask', note: '多大？' })
  await expect(polish.unit(1)).toContainText('多大？')
  await polish.checkView('polish-board-zh')
  await polish.page.unrouteAll({ behavior: 'ignoreErrors' })
  await polish.page.close()
  await dsh.api(`/polish/${id}/stop`, { method: 'POST' })
})

test('typing /polish with a URL opens an app that is already running, and leaves it running', async ({
  dsh,
  page,
  context,
  repo,
}) => {
  await using server = await localServer((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html><h1>Mine</h1>'),
  )
  const agent = await dsh.session(repo)
  await agent.say('Attach here')
  expect(await agent.call('polish_start')).toContain('No dev server was found')
  await agent.reply('Give me its URL.')
  await page.setViewportSize({ width: 1280, height: 800 })
  await openPaired(page, dsh)
  const asked = page.waitForResponse(`**/polish/agents/${agent.id}`)
  await page
    .getByRole('treeitem', { name: /^Attach here/ })
    .first()
    .click()
  await asked
  await page.locator('textarea').fill(`/polish ${server.url}`)
  const [app] = await Promise.all([context.waitForEvent('page'), page.keyboard.press('Enter')])
  await expect(app.getByRole('button', { name: '开始打磨' })).toBeVisible()
  await agent.command('/polish stop')
  await expect(fetch(app.url())).rejects.toThrow()
  expect((await fetch(server.url)).ok).toBe(true)
})

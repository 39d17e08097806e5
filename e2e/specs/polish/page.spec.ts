import type { Page } from '@playwright/test'
import type { PolishSummary } from '@workbench/shared/polish'
import { checkView, cli, expect, openPaired, Repo, test } from '../../harness/index.ts'
import { applied, Polishing } from '../../harness/polish.ts'

const STRICT = { server: 'strict' }

function statements(polish: Polishing) {
  return expect.poll(async () => (await polish.detail()).board.map(({ statement }) => statement))
}

async function fillSecrets(page: Page, text: string): Promise<void> {
  for (const label of ['Card number', 'Notes']) await page.getByLabel(label).fill(text)
}

test('the overlay works in shadow roots, frames and a focus trap, under a strict CSP', async ({
  dsh,
  page,
}) => {
  const requests = new Set<string>()
  page.on(
    'request',
    (request) => request.url().startsWith('http') && requests.add(new URL(request.url()).origin),
  )
  const polish = await Polishing.open(dsh, new Repo('widgets'), page, STRICT)
  await polish.accept()
  await polish.ask(page.getByText('Premium plan'), 'Make it gold')
  await polish.ask(page.frameLocator('[title=Invoice]').getByText('Amount due'), 'Say April')
  await expect(polish.unit(1)).toContainText('widgets.js:1')
  await expect(polish.unit(2)).toContainText('invoice.html:8')

  await page.getByRole('button', { name: 'Rename' }).click()
  await polish.pick(page.getByText('Rename the account'))
  const ime = await page.context().newCDPSession(page)
  await ime.send('Input.imeSetComposition', { text: 'biaoti', selectionStart: 6, selectionEnd: 6 })
  await ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 })
  await ime.send('Input.insertText', { text: '标题' })
  await page.keyboard.type(' bigger')
  await page.keyboard.press('Escape')
  await expect(polish.field).toHaveValue('标题 bigger')
  await page.keyboard.press('Enter')
  await statements(polish).toEqual(['Make it gold', 'Say April', '标题 bigger'])
  await expect(page.getByRole('dialog', { name: 'Rename' })).toBeVisible()
  await polish.picture(3)
  await page.mouse.click(700, 700)

  await test.step('pictures do not depend on what was typed', async () => {
    const pictures = []
    for (const [index, text] of ['4242 4242', 'WWWW iiii', ''].entries()) {
      await fillSecrets(page, text)
      await polish.ask(page.getByRole('heading', { level: 1 }), 'Same view')
      pictures.push(await polish.picture(4 + index))
    }
    expect(pictures[0]).toBe(pictures[1])
    expect(pictures[0]).not.toBe(pictures[2])
    // Nor on a noscript, which the person does not see.
    await page.evaluate(() =>
      document.body.insertAdjacentHTML('afterbegin', '<noscript>Turn it on</noscript>'),
    )
    await polish.ask(page.getByRole('heading', { level: 1 }), 'Same view')
    expect(await polish.picture(7)).toBe(pictures[2])
  })
  expect([...requests]).toEqual([new URL(page.url()).origin])
  await dsh.api(`/polish/${polish.id}/finish`, { body: { now: true } })
  await dsh.api(`/polish/${polish.id}/stop`, { method: 'POST' })
})

test('nothing is lost offline or in a reload, and a session can be replayed', async ({
  dsh,
  page,
  context,
}) => {
  const polish = await Polishing.open(dsh, new Repo('widgets'), page, STRICT)
  await polish.accept()
  await context.route('**/__polish/events', (route) => route.abort())
  await page.getByRole('button', { name: 'Rename' }).focus()
  await page.keyboard.press('Alt+Shift+F')
  await polish.field.fill('Say Edit')
  await polish.field.press('Enter')
  await polish.field.fill('Half a thou')
  await expect(polish.overlay).toContainText(/Offline.*resume it in the workbench/)
  await page.reload()
  await expect(polish.field).toHaveValue('Half a thou')
  await expect(polish.overlay.getByRole('listitem')).toContainText('Say Edit')
  await context.unrouteAll()
  await statements(polish).toEqual(['Say Edit'])
  await expect(polish.unit(1)).toContainText('index.html:13')

  const other = await Polishing.open(dsh, new Repo('widgets'), await context.newPage(), STRICT)
  const replay = [
    'polish',
    'replay',
    polish.id,
    '--profile',
    'anchors_transcript_only',
    '--to',
    await other.link(),
  ]
  expect((await cli(replay, { env: dsh.env })).stdout).toMatch(/^Sent \d+ envelopes/)
  await statements(other).toEqual(['Say Edit'])

  await test.step("a page's token opens nothing else", async () => {
    const token = new URLSearchParams(new URL(await polish.link()).hash.slice(1)).get('riffrec_live')!
    const status = async (from: Page, headers = {}) =>
      (
        await fetch(new URL('/__polish/session', from.url()), {
          headers: { authorization: `Bearer ${token}`, ...headers },
        })
      ).status
    expect(await status(page)).toBe(200)
    expect(await status(page, { origin: 'http://localhost:1' })).toBe(403)
    expect(await status(page, { authorization: '' })).toBe(401)
    expect(await status(other.page)).toBe(401)
    expect((await dsh.fetch('/api/polish', { token })).status).toBe(401)
  })
  for (const { id } of [polish, other]) await dsh.api(`/polish/${id}/stop`, { method: 'POST' })
})

test('/polish asks which server, saves the answer, and serves an app that keeps its origin', async ({
  dsh,
  page,
  context,
}) => {
  const repo = new Repo('widgets')
  const agent = await dsh.session(repo)
  const { tools } = await agent.say('Hello')
  await agent.reply('Hello.')
  const asked = await agent.command('/polish')
  expect(asked.text).toMatch(/Several dev servers fit.*1\. Strict.*2\. Relaxed/s)
  const started = await agent.command('/polish 2 --save --own-origin')
  expect(started.text).toContain('Open app')
  expect(started.text).not.toContain('riffrec_live')
  expect(repo.read('.dsh/launch.json')).toContain('Relaxed')

  const { session } = await dsh.api<{ session: PolishSummary }>(`/polish/agents/${agent.id}`)
  const { scriptTag, appUrl } = await new Polishing(dsh, session.id, page).detail()
  repo.write('index.html', repo.read('index.html').replace('</head>', `${scriptTag}</head>`))
  await openPaired(page, dsh)
  await page
    .getByRole('treeitem', { name: /^Hello/ })
    .first()
    .click()
  await expect(page.getByRole('button', { name: 'Open app', exact: true })).toBeVisible()
  await checkView(page, 'polish-dock', '.wb-polish-dock')
  const [app] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('button', { name: 'Open app', exact: true }).click(),
  ])
  const polish = new Polishing(dsh, session.id, app)
  await polish.accept()
  expect(app.url()).toBe(appUrl)
  await polish.ask(app.getByRole('heading', { level: 1 }), 'Say Profile')
  await polish.send()
  const sizeOf = (all: typeof tools) =>
    JSON.stringify(all.filter(({ name }) => name.startsWith('polish_'))).length
  expect(sizeOf(tools)).toBeLessThanOrEqual(350)
  expect(sizeOf((await agent.next()).tools)).toBeLessThanOrEqual(1200)
  await agent.call('polish_report', applied(1, 'index.html', 'Account settings', 'Profile'))
  await agent.reply('Done.')
  await expect(polish.unit(1)).toContainText('Applied')
  await polish.picture(1)
  expect((await agent.command('/polish stop')).text).toContain('stopped')
})

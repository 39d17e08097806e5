import { PHASE } from '@workbench/shared/phases'
import { Author, checkView, expect, type Fix, goTo, openPanel, Repo, test } from '../../harness/index.ts'
import { applied, BUILD_WAIT, Polishing } from '../../harness/polish.ts'
import { related } from './related.ts'

const RETITLE: Fix = {
  title: 'Name the page',
  requirement: 'The title is Account.',
  source: 'index.html',
  from: '<title>Widgets',
  to: '<title>Account',
  testFile: 'title-test.sh',
  test: "grep -q '<title>Account' index.html\n",
  command: 'sh title-test.sh',
}

test('manual QA opens polish on the worktree, and what polish leaves becomes a run', async ({
  dsh,
  page,
  context,
}) => {
  test.slow()
  const repo = new Repo('widgets')
  const author = await Author.start(dsh, repo, { fix: RETITLE, worktree: true })
  await expect(dsh.api('/flows/qa-polish', { body: author.ref })).rejects.toThrow('is not in manual QA')
  await author.askSignOff()
  const panel = await openPanel(page, dsh, 'review', (await author.openDecision()).id)

  await panel.getByRole('button', { name: 'Polish the app' }).click()
  await expect(page.getByRole('dialog').getByText('Relaxed')).toBeVisible()
  const opened = context.waitForEvent('page')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Start/ })
    .click()
  const app = await opened
  await expect(app).toHaveTitle('Account', BUILD_WAIT)
  const polish = new Polishing(dsh, page.url().split('/').at(-1)!, app)
  const become = () => dsh.api('/flows/run', { body: { area: 'polish', id: polish.id } })

  await test.step('an edit makes the tests stale, and its pictures are evidence', async () => {
    await polish.accept()
    await polish.ask(app.getByRole('heading', { level: 1 }), 'Say Your account')
    await polish.ask(app.getByRole('button', { name: 'Rename' }), 'Keep a history of names, at $& each')
    await polish.ask(app.getByRole('textbox', { name: 'Notes' }), 'Save notes as I type')
    await polish.picture(3)
    await polish.send()
    const agent = await dsh.nextSession(({ text }) => text.includes('Say Your account'))
    await agent.call('polish_report', applied(1, 'index.html', 'Account settings', 'Your account'))
    await agent.callAll(
      [2, 3].map((unit) => ['polish_report', { unit, status: 'blocked', note: 'A new feature.' }]),
    )
    await agent.call('memory', { action: 'save', title: 'Headings say Your', body: 'Address the reader.' })
    await agent.reply('Done.')
    expect(repo.read(`${author.root}index.html`)).toContain('Your account')
    expect(repo.read('index.html')).toContain('Account settings')
    const { artifacts } = await author.detail()
    expect(artifacts.find(({ file }) => file === PHASE.tests)!.state).toBe('stale')
    await expect.poll(async () => (await polish.unitDetail(1)).after, BUILD_WAIT).not.toBeNull()
    await expect(become()).rejects.toThrow('still open')
    await dsh.api(`/polish/${polish.id}/finish`, { body: { now: true } })
    await app.close()
    await dsh.api(`/polish/${polish.id}/stop`, { method: 'POST' })

    await expect(related(panel, /Taught the lesson.*Headings say Your/)).toBeVisible()
    await checkView(page, 'flows-polish')
    await related(panel, /Manual QA of.*Name the page/).click()
    await expect(related(panel, /Polished in QA/)).toBeVisible()
    await checkView(page, 'flows-run')
    await goTo(page, 'review', (await author.openDecision()).id)
    await expect(panel).toContainText('The code has changed since the checks passed.')
    await expect(panel).not.toContainText('recursive_check')
    await panel.getByRole('button', { name: 'Run checks again' }).click()
    await expect(panel.getByRole('button', { name: 'Run checks again' })).toBeHidden()
    await expect(panel).toContainText('1 of 1 check witnessed passing')
    await expect(panel.getByRole('region', { name: 'Screenshots' }).locator('img')).toHaveCount(2)
    await goTo(page, 'review', 'past', (await author.decide('approve')).id)
    await expect(panel.getByRole('article')).toContainText('Approved by')
    await expect(panel.getByRole('button', { name: 'Polish the app' })).toBeHidden()
    await author.agent.next()
    expect(await author.lock()).toContain(`Locked ${PHASE.qa}`)
  })

  await test.step('the residual units are requirements, with their pictures', async () => {
    await goTo(page, 'polish', polish.id)
    await panel.getByRole('button', { name: 'Start a run' }).click()
    await related(panel, /Comes from.*Polish of/).click()
    await expect(related(panel, /Became the run/)).toBeVisible()
    const agent = await dsh.nextSession(({ text }) => text.includes('left undone'))
    const next = new Author(dsh, repo, agent, await agent.call('recursive_status'))
    const requirements = repo.read(next.path(PHASE.requirements))
    expect(requirements.match(/^- R\d.*/gm)).toEqual([
      '- R1: Keep a history of names, at $& each',
      '- R2: Save notes as I type',
    ])
    const pictures = [...requirements.matchAll(/Picture: `\/(.*)`/g)].map(([, path]) => repo.read(path!))
    expect(pictures).toEqual([expect.stringContaining('JFIF'), expect.stringContaining('JFIF')])
    await next.write(PHASE.requirements)
    expect(await next.lock()).toContain(`Locked ${PHASE.requirements}`)
    await agent.reply('Locked.')
  })
})

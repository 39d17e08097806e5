import { expect, Repo, test } from '../../harness/index.ts'
import { applied, BUILD_WAIT, Polishing } from '../../harness/polish.ts'
import { sampleApp } from '../../harness/sample-app.ts'

test('on Svelte, a collected batch survives DSH being killed in its middle @long', async ({
  startDsh,
  page,
}) => {
  test.slow()
  const APP = 'src/App.svelte'
  const dsh = await startDsh()
  const repo = sampleApp('svelte')
  const polish = await Polishing.open(dsh, repo, page)
  await polish.accept()
  await polish.button('Collect').click()
  await polish.ask(page.getByRole('heading', { level: 1 }), 'End with a question mark')
  await polish.ask(page.getByRole('button', { name: 'Add item' }), 'Add "now"')
  await polish.ask(page.getByText('stocked'), 'Add "today"')
  await polish.send()
  const agent = await dsh.nextSession()
  expect((await agent.next()).text).toContain(`source ${APP}:16`)
  const first = applied(1, APP, 'pantry<', 'pantry?<')
  expect(await agent.call('polish_report', first)).toContain('In Collect nothing is edited yet')
  await agent.callAll([1, 2, 3].map((unit) => ['polish_report', { unit, status: 'accepted' }]))
  await agent.reply('Held.')
  await expect(polish.unit(3)).toContainText('Held')

  await polish.button('Smart').click()
  expect((await agent.next()).newText).toContain('3 units (mode_change)')
  await agent.call('polish_report', first)
  await agent.call('read', { file_path: APP })
  await agent.call('edit', { file_path: APP, old_string: 'Add item', new_string: 'Add item now' })
  await dsh.restart('SIGKILL')

  const again = (await agent.next()).text.split('Live polish:').at(-1)
  expect(again).toMatch(/2 units \(restart\).*already made this edit.*Add item now/s)
  expect(await agent.call('polish_report', first)).toContain('already applied; this call changed nothing')
  await agent.call('polish_report', { unit: 2, status: 'applied' })
  await agent.call('polish_report', applied(3, APP, '</em>', '</em> today'))
  await agent.reply('Done.')
  await expect(polish.unit(3)).toContainText('Applied', BUILD_WAIT)
  await expect(page.getByRole('main')).toContainText(/pantry\?\s.*stocked today\s.*Add item now$/s, {
    useInnerText: true,
    ...BUILD_WAIT,
  })
  expect((await polish.unitDetail(2)).files[0]!.patch!.match(/^\+.*/gm)).toEqual([
    expect.stringContaining('Add item now<'),
  ])

  await polish.button('Done').click()
  await polish.overlay.getByRole('checkbox', { name: /Add "now"/ }).uncheck()
  await polish.button('Finish and commit').click()
  await expect(polish.overlay).toContainText('Committed as')
  expect(repo.git('show', '--format=', '-U0').match(/^\+ .*/gm)).toHaveLength(2)
  expect(repo.git('status', '--short')).toBe('')
})

test('on Next, an edit that breaks the page goes back to the agent, and is undone @long', async ({
  dsh,
  page,
}) => {
  test.slow()
  const PAGE = 'app/page.jsx'
  const repo = sampleApp('next')
  const polish = await Polishing.open(dsh, repo, page)
  await polish.accept()
  const heading = page.getByRole('heading', { level: 1 })
  await polish.ask(heading, 'Say hills')
  await polish.send()
  const agent = await dsh.nextSession()
  expect((await agent.next()).text).toContain(`source ${PAGE}:17`)
  await agent.call(
    'polish_report',
    applied(1, PAGE, 'Trails worth the climb</h1>', 'Hills worth the climb</h2>'),
  )
  await agent.reply('Done.')

  expect((await agent.next()).newText).toMatch(/page_lost.*The page was lost after that edit.*page\.jsx/s)
  await expect(polish.unit(1)).toContainText('This broke the page')
  await polish.checkView('polish-broken')
  await agent.call('polish_report', { unit: 1, status: 'blocked', note: 'I could not mend it.' })
  await agent.reply('Undone.')
  expect(repo.git('diff')).toBe('')
  await expect(heading).toHaveText('Trails worth the climb', BUILD_WAIT)

  await polish.button('Try again').click()
  await polish.button('Answer').click()
  await agent.call('polish_report', applied(1, PAGE, 'Trails worth', 'Hills worth'))
  await agent.reply('Done.')
  await expect(heading).toHaveText('Hills worth the climb', BUILD_WAIT)
  await dsh.api(`/polish/${polish.id}/stop`, { method: 'POST' })
})

test('in Instant two agents work side by side, and a model that misbehaves is held to the rules', async ({
  dsh,
  page,
}) => {
  const repo = new Repo('widgets')
  const polish = await Polishing.open(dsh, repo, page, { server: '1' })
  await polish.accept()
  await polish.button('Instant').click()
  await polish.ask(page.getByRole('heading', { level: 1 }), 'Shorter')
  const first = await dsh.nextSession()
  await polish.ask(page.getByText('Premium plan'), 'Say Gold')
  const second = await dsh.nextSession()
  await polish.ask(page.getByRole('button', { name: 'Rename' }), 'Say Edit')
  await expect(polish.unit(3)).toContainText('With the agent')
  expect((await second.next()).text).toMatch(/## Unit 2/)

  await second.bash("sed -i 's/Premium/Gold/' widgets.js; echo KEY=1 > .env")
  expect((await second.next()).newText).toContain('.env was put back')
  expect(await second.call('write', { file_path: 'package-lock.json', content: '{}' })).toContain(
    'it is a lockfile',
  )
  await second.reply('I changed it.')
  expect((await second.next()).newText).toContain('Call polish_report for each open unit: 2')
  await second.reply('I said I changed it.')
  await expect(polish.unit(2)).toContainText('changed widgets.js and did not report')

  const report = (args: Record<string, unknown>) => first.call('polish_report', args)
  expect(await report({ unit: 1, status: 'ask', note: 'How short?' })).toContain('best reading')
  expect((await first.next()).newText).toContain('## Unit 3')
  expect(await report({ unit: 9, status: 'applied' })).toContain('Still open: 1, 3')
  expect(await report(applied(1, '../outside.txt', '', 'x'))).toContain('leads outside')
  expect(await report(applied(1, 'index.html', 'Rename', 'x'))).toContain('occurs 3 times')
  const edits = JSON.stringify({
    file_path: 'index.html',
    old_string: 'Account settings',
    new_string: 'Account',
  })
  expect(await report({ unit_id: '#1', status: 'Applied', edits, guess: 'One word' })).toContain(
    'Still open: 3',
  )
  await first.fail(400)
  await expect(polish.unit(1)).toContainText('Guess: One word')
  await expect(polish.unit(3)).toContainText('The model call failed')
  expect(repo.git('status', '--short')).toBe(' M index.html\n M widgets.js')
  await dsh.api(`/polish/${polish.id}/stop`, { method: 'POST' })
})

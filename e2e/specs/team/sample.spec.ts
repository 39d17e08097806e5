import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ProjectDetail } from '@workbench/shared/team'
import { checkView, cli, expect, goTo, openPanel, scratchDir, test } from '../../harness/index.ts'
import { ANALYST, idIn, LEAD, METRICS, Shop } from '../../harness/team.ts'

const byChannel = (filter: string) =>
  `awk -F, 'NR > 1 ${filter} { sum[$3] += $5 } END { for (c in sum) printf "%s,%.2f\\n", c, sum[c] }' orders.csv | sort | sed '1i channel,gmv' > gmv.csv`

test('the sample team goes from Project to Work to a file to rework to acceptance @long', async ({
  page,
  startDsh,
}) => {
  test.slow()
  const dsh = await startDsh()
  const shop = new Shop(dsh)
  await page.setContent('<h1 style="width: 320px; padding: 60px">GMV by channel</h1>')
  const picture = await page.locator('h1').screenshot()
  await page.setViewportSize({ width: 1600, height: 1000 })
  const panel = await openPanel(page, dsh, 'team')
  await panel.getByRole('button', { name: 'Create sample team' }).click()
  await expect(panel.getByRole('group', { name: 'Data analyst' })).toBeVisible()
  await expect(page.getByRole('treeitem', { name: /Sample Shop/ })).toBeVisible()
  await checkView(page, 'team-chart')
  const notes = join(scratchDir('notes'), 'notes.jsonl')
  writeFileSync(
    notes,
    JSON.stringify({ title: 'Lead a Project in small parts', body: 'Hand out its parts.' }),
  )
  await cli(['memory', 'import', notes, '--home', LEAD], { env: dsh.env })
  await panel.getByRole('button', { name: 'Start the sample Project' }).click()

  const lead = await dsh.nextSession()
  const opening = await lead.next()
  expect(opening.toolNames).toEqual(
    expect.arrayContaining(['team_mail', 'team_work', 'team_project', 'bash']),
  )
  expect(opening.text).toContain(`${ANALYST} (Data analyst)`)
  expect(opening.text).toContain('2. A CSV gives GMV by channel')
  const projectId = idIn(opening.text, 'p')
  await lead.call('team_project', { action: 'invite', home: METRICS, responsibility: 'Defines GMV' })
  const first = {
    action: 'Dispatch',
    to_address: 'Data analyst',
    goal: 'Sum GMV by channel',
    acceptance_criteria: ['A CSV'],
  }
  const firstId = idIn(await lead.call('team_work', first), 'w')
  await lead.reply('The analyst is on it.')

  const worker = await shop.workerOf(firstId)
  await worker.bash(byChannel(''))
  await worker.call('team_work', { action: 'deliver', body: 'GMV is **1,484.50**.', files: 'gmv.csv' })
  await worker.bash('echo spoiled > gmv.csv')
  await worker.reply('Delivered.')

  expect((await lead.next()).newText).toContain('GMV is **1,484.50**')
  await lead.call('team_work', { action: 'fetch', id: firstId })
  expect(await lead.bash(`cat received/${firstId}/gmv.csv`)).toContain('web,559.00')
  expect(await lead.call('team_project', { action: 'accept' })).toContain('Only the person accepts')
  await lead.call('team_project', {
    action: 'submit',
    summary: 'GMV is 1,484.50.',
    assessments: ['Not checked.', 'gmv.csv has it.'],
  })

  await panel.getByRole('button', { name: 'Review the claim' }).click()
  await expect(panel.getByRole('row', { name: /cancelled and refunded/ })).toContainText('Not checked.')
  await expect(panel.getByRole('table', { name: 'gmv.csv' })).toContainText('559.00')
  await page.keyboard.press('2')
  await page.keyboard.type('Cancelled orders are counted.')
  await page.keyboard.press('Control+Enter')

  await expect(page).toHaveURL(/review$/)
  expect((await lead.next()).newText).toMatch(/back for rework[^]*Cancelled orders are counted/)
  const second = {
    action: 'dispatch',
    to: ANALYST,
    goal: 'Sum paid orders only',
    criteria: 'No cancelled or refunded order',
  }
  const secondId = idIn(await lead.call('team_work', second), 'w')
  await lead.reply('Asked again.')
  const again = await shop.workerOf(secondId)
  await again.bash(byChannel('&& $4 == "paid"'))
  await shop.put(
    again,
    'query.sql',
    "SELECT channel, sum(amount)\nFROM orders\nWHERE status = 'paid' -- <b>only</b>\nGROUP BY 1;\n",
  )
  await again.call('team_work', {
    action: 'deliver',
    body: 'GMV is **1,250.50**.',
    files: ['gmv.csv', 'query.sql'],
  })
  await again.reply('Delivered.')
  await shop.put(lead, 'report.md', '# March\n\nGMV was **1,250.50**.\n')
  await shop.put(lead, 'chart.png', picture)
  await lead.call('team_project', {
    action: 'submit',
    summary: 'GMV is 1,250.50.',
    assessments: ['Only the five paid orders are summed.', 'gmv.csv has web, app and store.'],
    files: ['report.md', 'chart.png'],
  })
  await shop.put(lead, 'report.md', '# Spoiled\n')

  await goTo(page, 'review', (await shop.decision('project-claim')).id)
  await expect(panel.getByRole('heading', { name: 'March', exact: true })).toBeVisible()
  await expect(panel.locator('figure img')).not.toHaveJSProperty('naturalWidth', 0)
  await expect(panel.getByRole('table', { name: 'gmv.csv' })).toContainText('460.00')
  await expect(panel).toContainText('-- <b>only</b>')
  await panel.getByText('GROUP BY').scrollIntoViewIfNeeded()
  await checkView(page, 'team-claim')
  await page.keyboard.press('1')
  await page.keyboard.press('Control+Enter')

  await expect
    .poll(async () => (await dsh.api<ProjectDetail>(`/team/projects/${projectId}`)).status)
    .toBe('accepted')
  await expect(page).toHaveURL(/review$/)
  await goTo(page, 'team', 'projects', projectId)
  await page.reload()
  await expect(panel.locator('.wb-standing')).toHaveText('AgentIdleWork2 of 2 deliveredProjectAccepted')
  await expect(panel).toContainText('GMV was 1,250.50.')
  await checkView(page, 'team-project')

  await panel.getByRole('button', { name: 'Project chat' }).click()
  await expect(page.getByRole('treeitem', { name: /Project · March GMV report/ })).toBeVisible()
  await page.getByRole('tab', { name: 'Work & learning' }).click()
  const tab = page.getByRole('region', { name: 'Work & learning' })
  await expect(tab.getByRole('button', { name: 'Open worker' })).toHaveCount(2)
  await expect(tab.getByRole('link', { name: 'Lead a Project in small parts' })).toBeVisible()
  await checkView(page, 'team-session-tab', '.wb-session-tab')
  await tab.getByRole('button', { name: 'Open worker' }).first().click()
  await expect(page.getByText('Worker', { exact: true }).first()).toBeVisible()
})

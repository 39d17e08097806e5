import { PHASE } from '@workbench/shared/phases'
import { Author, checkView, expect, type Fix, goTo, openPanel, Repo, test } from '../../harness/index.ts'
import { ANALYST, idIn, LEAD, Shop } from '../../harness/team.ts'
import { Lab, SIZE, sized, SOURCE } from '../research/lab.ts'
import { related } from './related.ts'

const SHRINK: Fix = {
  title: 'Shrink the source',
  requirement: 'The source is under 50 bytes.',
  source: SOURCE,
  from: '',
  to: '',
  testFile: 'size.sh',
  test: `test $(wc -c < ${SOURCE}) -lt 50\n`,
  command: 'sh size.sh',
}

test('a research winner becomes a quick run, and both are evidence for a Project', async ({
  startDsh,
  page,
}) => {
  test.slow()
  const dsh = await startDsh({ config: { evaluatorRegistrations: [SIZE] } })
  const repo = new Repo('top-words')
  await dsh.workspace(repo)
  const request = {
    objective: SHRINK.title,
    mutable_globs: ['src/**'],
    evaluator_id: 'size',
    max_experiments: 1,
  }
  const { id } = await dsh.api<{ id: string }>('/research/runs', {
    body: { workspace: repo.path, ...request },
  })
  const lab = new Lab(dsh, id)
  const become = () => dsh.api<{ path: string[] }>('/flows/run', { body: { area: 'research', id } })
  await expect(become()).rejects.toThrow('has not ended')
  await lab.propose(1, sized(40))
  await lab.ended()
  const panel = await openPanel(page, dsh, 'research', id)
  const shop = await Shop.create(dsh)

  const author = await test.step('the winner becomes a quick run', async () => {
    await expect(panel.getByRole('button', { name: 'Start a quick run' })).toBeVisible()
    await checkView(page, 'flows-research')
    await panel.getByRole('button', { name: 'Start a quick run' }).click()
    await related(panel, /Comes from.*Shrink the source/).click()
    await expect(related(panel, /Became the run/)).toBeVisible()
    await expect(panel.getByRole('button', { name: 'Start a quick run' })).toBeHidden()

    const agent = await dsh.nextSession(({ text }) => text.includes('Take over the winner'))
    const apply = /git diff-tree .*\| git apply/.exec((await agent.next()).text)![0]
    const started = new Author(dsh, repo, agent, await agent.call('recursive_status'), SHRINK)
    expect((await become()).path).toEqual(['runs', repo.path, started.id])
    expect(repo.read(started.path('evidence/research/measurements.tsv'))).toContain('Shrink it to 40 bytes')
    await started.advanceTo(PHASE.implementation)
    repo.write(SHRINK.testFile, SHRINK.test)
    expect(await started.check()).toMatch(/^FAILED/)
    await agent.bash(apply)
    expect(repo.read(SOURCE)).toHaveLength(40)
    expect(await started.check()).toMatch(/^PASSED/)
    await started.write(PHASE.implementation)
    expect(await started.lock()).toContain(`Locked ${PHASE.implementation}`)
    return started
  })

  await test.step('only what the host can verify is evidence', async () => {
    const lead = await shop.chat(LEAD)
    await lead.say('Make it smaller.')
    await lead.call('team_project', {
      action: 'create',
      title: 'A smaller build',
      goal: 'Less',
      doneWhen: 'It is small',
    })
    const task = { action: 'dispatch', to: ANALYST, goal: 'Shrink it', criteria: 'A complete run' }
    const workId = idIn(await lead.call('team_work', task), 'w')
    await lead.reply('Handed out.')
    const worker = await shop.workerOf(workId)
    const deliver = (runs: string) =>
      worker.call('team_work', { action: 'deliver', body: 'It is 40 bytes.', runs })
    expect(await deliver('07-imagined')).toContain('is the id of no run')
    expect(await deliver(author.id)).toContain('only a complete run is evidence')
    await author.advanceTo()
    expect(await deliver(author.id)).toContain('Delivered')
    await worker.reply('Done.')
    expect((await lead.next()).newText).toContain(`Run ${author.id} is complete on the quick track`)
    const claim = { action: 'submit', summary: 'Smaller.', assessments: ['Met'], runs: [id] }
    ;(await lead.next()).callTools([['team_project', claim]])
    await shop.decision('project-claim')

    await related(panel, /Became the run/).click()
    await related(panel, /Evidence for.*Shrink it/).click()
    await panel.getByRole('link', { name: /its locks verify/ }).click()
    await related(panel, /Comes from/).click()
    await related(panel, /Evidence for.*A smaller build/).click()
    await expect(panel.getByRole('link', { name: /bytes went from \d+ to 40/ })).toBeVisible()
  })

  await test.step('accepting verifies it again', async () => {
    const file = author.path(PHASE.tests)
    const locked = repo.read(file)
    repo.write(file, `${locked}\nAll 900 tests pass.\n`)
    await expect(shop.answer('project-claim', 'accept')).rejects.toThrow(/no longer holds.*is broken/)
    await goTo(page, 'review', (await shop.decision('project-claim')).id)
    await expect(panel).toContainText('Its evidence no longer holds')
    const accept = panel.getByRole('button', { name: /^Accept/ })
    await expect(accept).toBeDisabled()
    await expect(accept).toContainText('fails verification')
    await page.keyboard.press('1')
    await checkView(page, 'flows-claim')
    await expect(panel.getByRole('textbox', { name: 'Note for the agent' })).toHaveCount(0)
    repo.write(file, locked)
    await page.reload()
    await expect(panel).toContainText('still verify')
    await expect(accept).toBeEnabled()
    await shop.answer('project-claim', 'accept')
  })

  await test.step('its lesson names the experiment', async () => {
    await shop.answer('proposal', 'accept')
    await goTo(page, 'research', id)
    await related(panel, /Taught the lesson.*Research findings/).click()
    await expect(related(panel, /Taught by.*Shrink the source/)).toBeVisible()
  })
})

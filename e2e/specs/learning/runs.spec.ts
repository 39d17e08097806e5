import { appendFileSync } from 'node:fs'
import { PHASE } from '@workbench/shared/phases'
import { Author, checkView, cli, expect, openPanel, test } from '../../harness/index.ts'
import { addLesson, decide, detailOf, openIn, PERSONAL } from './lessons.ts'

const ANSWER = {
  items: [
    {
      title: 'Guard empty lists',
      content: 'Reducers over samples need a case for no samples.',
      outcome: 'worked',
      applies_to: ['src/statistics.js'],
    },
    {
      title: 'Do not coerce NaN',
      content: 'Hiding NaN with `|| 0` masked bad samples.',
      outcome: 'failed',
      applies_to: ['src/statistics.js'],
    },
  ],
}

test('a run gets its lessons, settles them, and trains the memory', async ({ startDsh, repo, page }) => {
  const dsh = await startDsh({ config: { learning: { training: { minRuns: 1 } } } })
  await dsh.api('/learning/home', {
    body: { home: PERSONAL, identity: { was: '', text: 'You are the quokka.' } },
  })
  const lesson = await addLesson(
    dsh,
    PERSONAL,
    'The mean of no numbers',
    'Callers chart the mean, so it is never NaN.',
  )
  const { file } = await detailOf(dsh, lesson)
  appendFileSync(file, `\nCharts log in with ghp_${'aB3dE5gH7jK9'.repeat(3)}\n`)
  const author = await Author.start(dsh, repo, { track: 'feature' })
  const { agent } = author
  expect((await agent.next()).newText).toContain('Callers chart the mean')
  expect((await agent.command('/recursive memory')).text).toMatch(/^given .* text .*The mean of no numbers/)
  expect((await agent.command('/recursive train')).text).toContain('INSUFFICIENT_EVIDENCE')

  await author.advanceTo(PHASE.qa)
  const brief = dsh.model.requests.find(({ sessionId }) => sessionId === author.reviewer!.id)!.text
  expect(brief.split('Callers chart the mean')).toHaveLength(2)
  expect(brief).not.toContain('quokka')
  expect(brief).toContain('log in with [redacted github]')
  expect(dsh.model.requests.filter(({ text }) => text.includes('aB3dE'))).toHaveLength(0)
  await agent.call('recursive_closeout')
  const outcomes = Object.fromEntries(
    (await detailOf(dsh, lesson)).uses.map(({ phase, outcome }) => [phase, outcome]),
  )
  expect(outcomes).toMatchObject({ '03': 'applied', '03.5': 'applied', '05': 'unlocked' })

  await author.advanceTo()
  const extraction = await dsh.model.nextOneOff()
  expect(extraction.text).toContain(author.fix.requirement)
  extraction.reply(`Here they are:\n\`\`\`json\n${JSON.stringify(ANSWER)}\n\`\`\``)
  await expect.poll(() => openIn(dsh, `training:${repo.path}`)).toHaveLength(1)
  const [{ id } = { id: '' }] = await openIn(dsh, `training:${repo.path}`)
  const shard = '.recursive/memory/training/statistics-worked.md'
  expect(repo.has(shard)).toBe(false)
  const panel = await openPanel(page, dsh, 'review', id)
  await expect(panel.getByText('RB-1: Guard empty lists')).toBeVisible()
  await checkView(page, 'learning-training')
  await decide(dsh, id, 'accept')

  expect(repo.read('.recursive/memory/MEMORY.md')).toContain('training/statistics-failed.md')
  expect(await cli(['runs', 'lint', '--root', repo.path], { env: dsh.env })).toMatchObject({ exitCode: 0 })
  expect((await agent.command('/recursive memory tidy up --paths src/statistics.js')).text).toContain(
    `${shard}#rb-1`,
  )
  expect((await detailOf(dsh, lesson)).asset.fitness).toBe(0)
})

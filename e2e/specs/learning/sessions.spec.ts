import { readFileSync, writeFileSync } from 'node:fs'
import type { SessionLearning } from '@workbench/shared/learning-views'
import { cli, expect, Repo, test } from '../../harness/index.ts'
import { addLesson, decide, detailOf, idIn, openIn, PERSONAL } from './lessons.ts'

const count = (text: string, part: string): number => text.split(part).length - 1

test('change one lesson, and the model is told something different', async ({ dsh, repo }) => {
  const lesson = await addLesson(dsh, PERSONAL, 'Invoice rounding', 'Invoices round half up.', repo.path)
  const agent = await dsh.session(repo)
  expect((await agent.say('Say hello.')).text).not.toContain('half up')
  await agent.reply('Hello.')
  expect((await agent.say('Fix the invoice rounding.')).newText).toContain('Invoices round half up.')
  await agent.reply('Done. '.repeat(400))
  expect(count((await agent.say('Test the invoice rounding.')).text, 'half up')).toBe(1)
  await agent.reply('Done. '.repeat(400))

  dsh.model.answerOneOffs(() => 'Earlier work.')
  expect(await agent.command('/compact')).toMatchObject({ kind: 'success' })
  expect(count((await agent.say('Go on.')).text, 'half up')).toBe(1)
  await agent.reply('Done.')

  const { file, uses } = await detailOf(dsh, lesson)
  expect(uses).toMatchObject([{ place: { id: agent.id } }])
  writeFileSync(file, readFileSync(file, 'utf8').replace('half up', 'half even'))
  const later = (await (await dsh.session(repo)).say('Fix the invoice rounding.')).text
  expect(later).toContain('Invoices round half even.')
  expect(later).not.toContain('half up')
  expect((await (await dsh.session(new Repo())).say('Fix the invoice rounding.')).text).not.toContain(
    'round half',
  )
})

test('a correction costs one step, and an ordinary turn none', async ({ dsh, repo }) => {
  const agent = await dsh.session(repo)
  const first = await agent.say('Add a remember me checkbox')
  const entry = JSON.stringify(first.tools.filter(({ name }) => name.startsWith('memory')))
  const prompt = /Save with memory.*/.exec(first.system)![0]
  expect(entry.length + prompt.length).toBeLessThanOrEqual(800)
  await agent.reply('Added.')
  expect(agent.pending).toBeUndefined()

  await agent.say('No, use pnpm instead of npm')
  await agent.reply('Switched.')
  expect((await agent.next()).newText).toContain('Keep or skip')
  const key = `ghp_${'aB3dE5gH7jK9'.repeat(3)}`
  expect(await agent.call('memory', { action: 'save', body: `Log in with ${key}` })).toContain(
    'holds a secret',
  )
  const saved = await agent.call('memory', {
    action: 'Save',
    content: 'Use pnpm instead of npm',
    general: 'false',
  })
  expect(saved).toContain('for this repository')
  expect(await agent.call('memory', { action: 'save', body: 'Always use pnpm, not npm' })).toContain(
    `Not saved: ${idIn(saved)}`,
  )
  const all = JSON.stringify((await agent.next()).tools.filter(({ name }) => name.startsWith('memory')))
  expect(all.length + prompt.length).toBeLessThanOrEqual(2700)
  await agent.reply('Kept.')
  expect(agent.pending).toBeUndefined()

  const { asset } = await detailOf(dsh, { home: PERSONAL, id: idIn(saved) })
  expect(asset.evidence[0]!.excerpt).toContain('person: No, use pnpm instead of npm')
  expect(JSON.stringify(asset)).not.toContain(key)
  const { receipts } = await dsh.api<SessionLearning>(`/learning/session?session=${agent.id}`)
  expect(receipts).toMatchObject([{ action: 'saved' }])
  expect(await dsh.api('/learning/transcript?session=session-deleted')).toEqual({ lines: null })

  await agent.say('不对，应该用 yarn')
  await agent.call('memory', { action: 'save', body: '安装依赖要用 yarn', id: idIn(saved) })
  await agent.reply('好的。')
  expect(agent.pending).toBeUndefined()
  expect((await detailOf(dsh, asset)).asset.status).toBe('superseded')
})

test('another Home is read through a Frame, and changed only by the person', async ({ dsh, repo }) => {
  await cli(['home', 'create', 'role:metrics', '--identity', 'Owns the metric definitions.'], {
    env: dsh.env,
  })
  await cli(['home', 'create', 'personal:private'], { env: dsh.env })
  const gmv = await addLesson(dsh, 'role:metrics', 'GMV', 'GMV leaves out cancelled orders.')
  const agent = await dsh.session(repo)
  const { newText } = await agent.say('@role:metrics @personal:private how is GMV defined?')
  expect(newText).toContain('Owns the metric definitions.')
  expect(newText).toMatch(/```lessons[^]*cancelled orders/)
  expect(newText).toContain('personal Homes are private')
  await agent.call('memory', { action: 'read', id: gmv.id })
  const body = 'GMV leaves out cancelled and refunded orders.'
  expect(await agent.call('memory_change', { action: 'revise', id: gmv.id, revision: 1, body })).toContain(
    'read-only',
  )
  await agent.call('memory_change', {
    action: 'propose',
    home: 'role:metrics',
    id: gmv.id,
    title: 'GMV',
    body,
  })
  await agent.call('memory_change', {
    action: 'propose',
    to: 'shared',
    body: 'Quarters follow the fiscal calendar.',
  })
  await agent.reply('Proposed.')
  expect((await detailOf(dsh, gmv)).asset.revision).toBe(1)

  const [proposal] = await openIn(dsh, 'home:role:metrics')
  await decide(dsh, proposal!.id, 'accept')
  await decide(dsh, proposal!.id, 'accept')
  expect((await detailOf(dsh, gmv)).asset).toMatchObject({ revision: 2, body })
  await decide(dsh, (await openIn(dsh, 'home:line:common'))[0]!.id, 'accept')
  expect((await (await dsh.session(repo)).say('When do fiscal quarters start?')).text).toContain(
    'from line:common',
  )
})

import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { writeAtomic } from '../../store/files.ts'
import { searchMemory } from '../agent-reading.ts'
import { changeOwn, ownLesson, remember } from '../agent-writing.ts'
import { filesFolder } from '../homes/homes.ts'
import { lessonsFor } from '../lessons/recall.ts'
import { addReceipt } from '../lessons/receipts.ts'
import { learningRig, TOKEN } from '../testing/setup.ts'
import { assetDetail, homeProblems, listAssets } from '../views.ts'
import { fieldsOf, parseAsset, renderAsset } from './asset-file.ts'
import { restoreAsset } from './save.ts'
import { getAsset } from './store.ts'

const CLEAN = '---\nid: a\ntitle: "Refunds: who approves"\ntags: [x, y]\n---\n\nTwo people.\n'

test.each([
  ['a bare colon in the title', CLEAN.replaceAll('"', '')],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['a BOM', `\uFEFF${CLEAN}`],
  ['tags on one line', CLEAN.replace('[x, y]', 'x，y')],
  ['a comment and another letter case', CLEAN.replace('id: a', '# mine\nid: a\nstatus: Active')],
])('a file with %s reads as the clean one does', (_, text) => {
  expect(parseAsset(text, 'methods/a.md')).toEqual(parseAsset(CLEAN, 'methods/a.md'))
})

test.each([
  [`---\nid: b\n---\n${CLEAN}`, 'two front matter blocks'],
  ['---\nid: a\nTwo people.', 'no closing'],
  [CLEAN.replace('[x, y]', '[x, y'), /line \d is not valid YAML/],
  [CLEAN.replace('id: a', 'schemaVersion: 2'), 'newer release'],
])('a damaged file is refused with its cause', (text, cause) => {
  expect(() => parseAsset(text, 'memory/a.md')).toThrow(cause)
})

test('any title and id survive their file', async () => {
  const text = fc.oneof(
    fc.string({ minLength: 1, unit: 'grapheme' }),
    fc.constantFrom('null', '1e3', 'a\n---\nb', '# x'),
  )
  await fc.assert(
    fc.property(text, text, (id, title) => {
      const asset = fieldsOf({ ...parseAsset(CLEAN, 'memory/a.md'), id, title })
      expect(parseAsset(renderAsset(asset), 'memory/a.md')).toEqual(asset)
    }),
    { seed: 4, numRuns: 150 },
  )
})

test('an edit by hand is a revision that no stale edit overwrites, and unknown keys survive', async () => {
  const { learning, personal, save, act } = learningRig()
  const asset = await save('Invoices round half up')
  const { file } = assetDetail(learning, personal, asset.id)
  writeFileSync(
    file,
    readFileSync(file, 'utf8')
      .replace('kind:', 'reviewer: Kim # mine\nkind:')
      .replaceAll('half up', 'half even'),
  )
  expect(() => changeOwn(learning, act(), asset, 'revised', { body: 'Down' })).toThrow('revision 2, not 1')
  expect(restoreAsset(learning, personal, { id: asset.id, revision: 2 }, 1, 'me')).toMatchObject({
    revision: 3,
    body: asset.body,
  })
  expect(readFileSync(file, 'utf8')).toContain('reviewer: Kim # mine')

  renameSync(file, file.replace('mem-', 'renamed-'))
  await vi.waitFor(() =>
    expect(assetDetail(learning, personal, asset.id)).toMatchObject({
      file: /renamed/,
      asset: { status: 'active' },
    }),
  )
  rmSync(assetDetail(learning, personal, asset.id).file)
  expect(getAsset(learning, personal, asset.id)).toMatchObject({ status: 'retired', body: asset.body })
})

test('one bad file is named and never hides its Home', async () => {
  const { learning, personal, save, act } = learningRig()
  const [good, bad] = [await save('所有退款都要审批'), await save('退出前先保存')]
  const { file } = assetDetail(learning, personal, bad.id)
  writeFileSync(file, '---\nbroken')
  writeAtomic(join(filesFolder(learning, personal), 'methods/release.md'), '# Release\n\nTag, then publish.')
  const found = (query: string) =>
    listAssets(learning, personal, { home: '', query, offset: 0, limit: 9 }).items.map(({ id }) => id)
  await vi.waitFor(() => expect(found('publish')).toEqual(['release']))
  expect(homeProblems(learning, personal)).toMatchObject([{ file: `memory/${bad.id}.md` }])
  expect(found('退款')).toEqual([good.id])
  expect(() => changeOwn(learning, act(), bad, 'retired')).toThrow('would be overwritten')
})

test('saving refuses a secret, a duplicate and what was only recalled, and a retry has one effect', async () => {
  const { learning, agent, save, act } = learningRig()
  await expect(save(`Deploy with ${TOKEN}`)).rejects.toThrow('holds a secret')
  const [call, draft] = [
    act(),
    { title: 'Deploys', body: 'Deploys go through the canary cluster first. Rollbacks need a ticket.' },
  ]
  expect(remember(learning, call, draft)).toEqual(remember(learning, call, draft))
  await expect(save(draft.body)).rejects.toThrow('duplicate')
  lessonsFor(learning, { ...agent, text: 'canary', givenTo: { type: 'session', id: 'one', label: '' } })
  await expect(save('Rollbacks need a ticket.')).rejects.toThrow('recalled')
})

test('a candidate is published at the revision that was checked, and only then supersedes', async () => {
  const { learning, personal, agent, save, act } = learningRig()
  const old = await save('Staging runs on Heroku')
  const next = await save('Staging runs on Render', { candidate: true, supersedes: old.id })
  const told = () => lessonsFor(learning, { ...agent, text: 'staging' }).hits.map(({ id }) => id)
  const revised = changeOwn(learning, act(), next, 'revised', { body: 'Staging runs on Fly' })
  expect(() => changeOwn(learning, act(), next, 'published')).toThrow('changed meanwhile')
  expect(told()).toEqual([old.id])
  changeOwn(learning, act(), revised, 'published')
  expect(told()).toEqual([next.id])
  expect(getAsset(learning, personal, old.id)).toMatchObject({ status: 'superseded', supersededBy: next.id })
})

test('receipts nudge the rank, and two negative ones ask the person', async () => {
  const { learning, personal, agent, save, open, decide } = learningRig()
  const { id } = await save('Retries wait two seconds')
  const rate = (sessionId: string) =>
    addReceipt(learning, { ...agent, sessionId }, ownLesson(learning, agent, id), {
      signal: 'failed',
      note: '',
    })
  expect([await rate('a'), await rate('a'), await rate('b')]).toEqual([false, false, true])
  expect(lessonsFor(learning, { ...agent, text: 'retries' }).hits[0]!.parts.feedback).toBeLessThan(0)
  await decide(open()[0]!.id, 'keep')
  expect(getAsset(learning, personal, id)).toMatchObject({ fitness: 0, status: 'active', revision: 1 })
})

test('a secret typed into a lesson or a shard is given to no model, whole or cut', () => {
  const { learning, personal, agent, repo } = learningRig()
  const acrossTheCut = `${'Deploy it. '.repeat(107)}${TOKEN}`
  writeAtomic(join(filesFolder(learning, personal), 'knowledge', 'deploy.md'), `# Deploy\n\n${acrossTheCut}`)
  writeAtomic(
    join(repo.root, '.recursive/memory/deploy.md'),
    `## Deploy with ${TOKEN}\n\nDeploy with DB_PASSWORD=opensesame`,
  )
  const { text, hits } = lessonsFor(learning, { ...agent, text: 'deploy' })
  expect(hits).toHaveLength(2)
  for (const told of [text, searchMemory(learning, agent, 'deploy')]) {
    expect(told).toContain('Deploy with [redacted github]')
    expect(told).not.toMatch(/aB3dE|opensesame/i)
  }
})
